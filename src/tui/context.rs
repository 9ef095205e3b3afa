//! What every screen shares: the settings and the look, the player's files, and the workers.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::mpsc::Sender;

use ratatui::layout::Size;

use super::animation::Animation;
use super::ascii;
use super::canvas::Look;
use super::event::Event;
use super::graphics::{Graphics, Report};
use super::host::Host;
use super::keys::Keymap;
use super::picture::Pictures;
use super::task::{Task, Workers};
use super::theme::{self, Backdrop, Depth, Inks, Theme};
use super::widgets::layout::BoardLayout;
use crate::drawing::{self, Drawing, Plan};
use crate::formats::Entry;
use crate::generate::{GenerateError, Request, fresh_seed, generate_until};
use crate::puzzle::Puzzle;
use crate::scene::{Frame, Offer, Scene};
use crate::store::{Ascii, BoardStyle, GameId, Problem, SETTINGS, Saver, Settings, Store};

/// What is known of the terminal.
#[derive(Clone, Copy, Debug)]
pub(super) struct Display {
    pub(super) size: Size,
    pub(super) depth: Depth,
    pub(super) backdrop: Backdrop,
    pub(super) needs_ascii: bool,
    pub(super) graphics: Graphics,
}

impl Display {
    pub(super) fn detect(size: Size, host: &Host) -> Display {
        Display {
            size,
            depth: Depth::detect(host),
            backdrop: Backdrop::guess(host),
            needs_ascii: ascii::is_needed(host),
            graphics: Graphics::expected_of(host),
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
    /// That of the board that was drawn last, which the layout is made for.
    pub(super) frame: Frame,
    pub(super) animation: Animation,
    /// Whether the player has used the mouse in this run.
    pub(super) has_clicked: bool,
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
            frame: Frame::CLASSIC,
            has_clicked: false,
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

    /// Takes in an answer of the terminal's.
    pub(super) fn hear(&mut self, report: Report) {
        let before = self.display.graphics;
        self.display.graphics.hear(report);
        if let Report::Background(colour) = report {
            self.display.backdrop = Backdrop::of(colour);
        }
        let (graphics, is_last) = (self.display.graphics, self.display.graphics.has_answered);
        if graphics != before && (is_last || graphics.background != before.background) {
            // Any problem was reported at the start, when both sides of the theme were read.
            self.apply_settings();
        }
    }

    /// Turns the setting with this key on or off, and stores that.
    pub(super) fn switch_setting(&mut self, key: &str) {
        self.change_setting(key, |value| if value == "on" { "off" } else { "on" });
    }

    fn change_setting(&mut self, key: &str, change: impl FnOnce(&str) -> &'static str) {
        if let Some(setting) = SETTINGS.iter().find(|setting| setting.key == key) {
            let other = change(setting.get(&self.settings));
            setting.set(&mut self.settings, other);
            self.saver.change_setting(setting, &self.settings);
        }
    }

    /// Whether the terminal should be asked what pictures it can show.
    pub(super) fn wants_pictures(&self) -> bool {
        let is_plain = self.look.ascii || self.display.depth == Depth::None;
        Pictures::are_wanted(self.settings.board, self.display.graphics, is_plain)
    }

    /// Goes from the picture to text or back, and stores that. Says why, if there is no picture.
    pub(super) fn switch_board(&mut self) -> Option<&'static str> {
        let graphics = self.display.graphics;
        let was_picture =
            self.board_layout().is_picture || self.settings.board == BoardStyle::Picture;
        let can_show = graphics.protocol().is_some() && graphics.character().is_some();
        if graphics.has_answered && !can_show {
            return Some("This terminal cannot show pictures, so the board stays text.");
        }
        // `auto` is kept wherever it will do, so that tmux and SSH still get text.
        self.settings.board = BoardStyle::Auto;
        self.apply_settings();
        let word = match (was_picture, self.board_layout().is_picture) {
            (true, _) => "text",
            (false, true) => "auto",
            (false, false) => "picture",
        };
        self.change_setting("board", |_| word);
        self.apply_settings();
        match (was_picture || self.board_layout().is_picture, can_show) {
            (true, _) => None,
            (false, true) => Some("The window is too small for a picture."),
            (false, false) => {
                Some("The board will be a picture if this terminal says that it can.")
            }
        }
    }

    pub(super) fn board_layout(&self) -> BoardLayout {
        self.layout_for(self.frame)
    }

    pub(super) fn layout_for(&self, frame: Frame) -> BoardLayout {
        let (size, pictures) = (self.display.size, self.look.pictures.as_ref());
        (pictures.and_then(|pictures| BoardLayout::for_picture(size, pictures)))
            .unwrap_or_else(|| BoardLayout::new(size, self.settings.layout, frame))
    }

    /// The scene as a picture for a file, in the player's theme.
    pub(super) fn drawing_to_share(&self, scene: Scene) -> Drawing {
        const SIDE: i32 = 1000;
        let theme = full_theme(&self.store, &self.settings, self.display.backdrop);
        let inks = Inks::new([theme.clone(), theme], self.display.backdrop, None);
        let frame = Frame::of(scene.puzzle);
        let plan = Plan::framed(SIDE, |cell| Plan::numbered(frame, cell));
        drawing::draw(&Scene { offer: Offer::Nothing, ..scene }, plan, &inks)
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
    let Display { depth, backdrop, graphics, .. } = display;
    let inks = || {
        let is_exact = matches!(depth, Depth::True | Depth::None);
        let full = if is_exact { theme.clone() } else { full_theme(store, settings, backdrop) };
        Inks::new([full, theme.clone()], backdrop, graphics.background)
    };
    let pictures = Pictures::choose(settings.board, graphics, ascii || depth == Depth::None, inks);
    Look { theme, keymap, ascii, big_digits: settings.big_digits, pictures }
}

/// The theme in its own colours. Whatever is wrong with it is reported when it is fitted.
fn full_theme(store: &Store, settings: &Settings, backdrop: Backdrop) -> Theme {
    theme::load(store, &settings.theme, None, backdrop, Depth::True)
        .unwrap_or_else(|_| theme::default(backdrop, Depth::True))
}
