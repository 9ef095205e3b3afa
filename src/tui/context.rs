//! What every screen shares: the settings and the look, the player's files, and the workers.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::mpsc::Sender;

use ratatui::layout::Size;

use super::animation::Animation;
use super::ascii;
use super::canvas::Look;
use super::event::Event;
use super::host::Host;
use super::keys::Keymap;
use super::task::{Task, Workers};
use super::theme::{self, Backdrop, Depth};
use super::widgets::layout::BoardLayout;
use crate::formats::Entry;
use crate::generate::{GenerateError, Request, fresh_seed, generate_until};
use crate::puzzle::Puzzle;
use crate::store::{Ascii, GameId, Problem, SETTINGS, Saver, Settings, Store};

/// What is known of the terminal.
#[derive(Clone, Copy, Debug)]
pub(super) struct Display {
    pub(super) size: Size,
    pub(super) depth: Depth,
    pub(super) backdrop: Backdrop,
    pub(super) needs_ascii: bool,
}

impl Display {
    pub(super) fn detect(size: Size, host: &Host) -> Display {
        Display {
            size,
            depth: Depth::detect(host),
            backdrop: Backdrop::guess(host),
            needs_ascii: ascii::is_needed(host),
        }
    }
}

pub(super) type NewPuzzle = Task<Result<Puzzle, GenerateError>>;

pub(super) struct Context {
    pub(super) store: Store,
    pub(super) saver: Saver,
    pub(super) workers: Workers,
    /// After changing these or `display`, call [`Context::apply_settings`].
    pub(super) settings: Settings,
    pub(super) display: Display,
    pub(super) look: Look,
    pub(super) animation: Animation,
    /// The game that is open, on top or beneath other screens. Taking it away closes that game.
    pub(super) playing: Option<GameId>,
    /// The unfinished games of this run, to print if they cannot be saved.
    pub(super) positions: BTreeMap<GameId, Entry>,
    /// Where a file that the player names goes. Empty for the process's own folder.
    pub(super) working_folder: PathBuf,
    /// Text for the terminal to copy after this event.
    pub(super) clipboard: Option<String>,
    /// The puzzle that the player is likely to ask for next.
    pub(super) prepared: Option<(Request, NewPuzzle)>,
}

impl Context {
    /// Reads the settings. Whatever has a problem starts on its defaults.
    pub(super) fn new(
        store: Store,
        display: Display,
        events: &Sender<Event>,
    ) -> (Context, Vec<Problem>) {
        let notices = events.clone();
        // If the loop has ended, the last flush reports instead.
        let saver = Saver::start(&store, move |notice| drop(notices.send(Event::Saver(notice))));
        let (settings, mut problems) = store.settings();
        let look = look(&store, &settings, display, &mut problems);
        let context = Context {
            workers: Workers::new(events.clone()),
            animation: Animation::default(),
            playing: None,
            positions: BTreeMap::new(),
            working_folder: PathBuf::new(),
            clipboard: None,
            prepared: None,
            store,
            saver,
            settings,
            display,
            look,
        };
        (context, problems)
    }

    /// Brings the look up to date, and returns what is wrong with the theme or the bindings.
    pub(super) fn apply_settings(&mut self) -> Vec<Problem> {
        let mut problems = Vec::new();
        self.look = look(&self.store, &self.settings, self.display, &mut problems);
        problems
    }

    /// Turns the setting with this key on or off, and stores that.
    pub(super) fn switch_setting(&mut self, key: &str) {
        if let Some(setting) = SETTINGS.iter().find(|setting| setting.key == key) {
            let other = if setting.get(&self.settings) == "on" { "off" } else { "on" };
            setting.set(&mut self.settings, other);
            self.saver.change_setting(setting, &self.settings);
        }
    }

    pub(super) fn board_layout(&self) -> BoardLayout {
        BoardLayout::new(self.display.size, self.settings.layout)
    }

    /// Starts on a puzzle that the player is likely to ask for next.
    pub(super) fn prepare_puzzle(&mut self, request: Request) {
        let task = self.new_puzzle(request);
        self.prepared = Some((request, task));
    }

    /// A new puzzle: the prepared one if it fits.
    pub(super) fn new_puzzle(&mut self, request: Request) -> NewPuzzle {
        match self.prepared.take() {
            Some((prepared, task)) if prepared == request => task,
            _ => self.workers.spawn(move |cancel| generate_until(&request, fresh_seed(), cancel)),
        }
    }
}

fn look(store: &Store, settings: &Settings, display: Display, problems: &mut Vec<Problem>) -> Look {
    let theme =
        theme::load(store, &settings.theme, settings.theme_line, display.backdrop, display.depth)
            .unwrap_or_else(|problem| {
                problems.push(problem);
                theme::default(display.backdrop, display.depth)
            });
    let preset = Keymap::of_preset(settings.preset);
    let keymap = preset
        .clone()
        .with_bindings(&settings.bindings, &store.settings_path())
        .unwrap_or_else(|problem| {
            problems.push(problem);
            preset
        });
    let ascii = match settings.ascii {
        Ascii::Auto => display.needs_ascii,
        Ascii::On => true,
        Ascii::Off => false,
    };
    Look { theme, keymap, ascii, big_digits: settings.big_digits }
}
