//! The event loop, and every way out of it.

use std::io::{self, IsTerminal};
use std::mem::take;
use std::ops::ControlFlow;
use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use anyhow::{Context as _, anyhow, bail, ensure};
use ratatui::layout::Size;

use super::app::{App, Errand};
use super::context::Display;
use super::event::Event;
use super::host::Host;
use super::route::Route;
use super::surface::Surface;
use super::terminal::{Clipboard, Modes, Output, Questions, Signals, listen_to_input};
use crate::formats::{self, Entry, Format};
use crate::store::{Saver, Store};
use crate::words::joined;

/// So many events of a burst are handled before the screen catches up.
const MOST_EVENTS_A_FRAME: usize = 256;
/// How long keys wait for a terminal that has yet to take the last frame.
const FRAME_PATIENCE: Duration = Duration::from_millis(20);

/// Runs the interface, starting at the route, until the player or a signal ends it.
pub(crate) fn run(store: Store, route: Route) -> anyhow::Result<()> {
    ensure!(
        io::stdout().is_terminal(),
        "the game needs a terminal, but standard output is not one"
    );
    let host = Host::detect();
    ensure!(
        !host.is_dumb(),
        "the game needs a terminal that can move its cursor, but TERM is \"{}\": play in another \
         terminal, or set TERM to this one's real type, such as xterm-256color",
        host.variable("TERM")
    );
    let (events, inbox) = mpsc::channel();
    let signals = Signals::listen(events.clone()).context("cannot listen for signals")?;
    if !signals.wait_for_foreground() {
        return Ok(());
    }
    let output = Output::start(events.clone())?;
    let mut modes = Modes::enter(output.clone(), &host).context("cannot take over the terminal")?;
    modes.ask_for_backdrop(&host)?;
    listen_to_input(events.clone()).context("cannot read the terminal")?;
    let (width, height) = crossterm::terminal::size().context("cannot tell the terminal's size")?;
    let mut app = App::new(store, route, Display::detect(Size { width, height }, &host), &events);
    let questions = Questions::new(output.clone(), &host, events.clone());
    let mut clipboard = Clipboard::new(output.clone(), host, events.clone());
    let panics = hold_back_panics(events);
    // An error means that the terminal is gone, which leaves nobody to tell.
    let saved = save_after(&mut app, |app| {
        drop(event_loop(app, &inbox, &output, &mut modes, &mut clipboard, questions, &signals))
    });
    drop(modes);
    drop(panic::take_hook());
    match (panics.try_recv(), saved) {
        (Ok(panic), Ok(())) => bail!("this is a bug, but your game is saved: {panic}"),
        (Ok(panic), Err(unsaved)) => bail!("this is a bug: {panic}\n{unsaved}"),
        (Err(_), saved) => saved,
    }
}

/// Saves however `play` ends, by a panic too. If that fails, the error holds the work.
pub(super) fn save_after(app: &mut App, play: impl FnOnce(&mut App)) -> anyhow::Result<()> {
    // The hook has the panic's message.
    let _ = panic::catch_unwind(AssertUnwindSafe(|| play(app)));
    let _ = panic::catch_unwind(AssertUnwindSafe(|| app.save()));
    app.context.saver.flush().map_err(|failures| {
        let games = app.context.positions.values().cloned();
        let drafts = app.context.store.unwritten_drafts();
        let drafts = drafts.iter().map(|draft| draft.to_entry());
        anyhow!(
            "{}{}{}",
            joined(failures, "\n"),
            to_paste(games, "game", "ninefold"),
            to_paste(drafts, "draft", "the editor")
        )
    })
}

/// A line for each piece of work that is not on disk, under advice on what to do with it.
fn to_paste(work: impl Iterator<Item = Entry>, noun: &str, place: &str) -> String {
    let (drawn, ours): (Vec<_>, Vec<_>) = work.partition(|entry| entry.puzzle.drawn().is_some());
    // No format holds a drawing, but its link and these digits bring the game back.
    let digits = |entry: &Entry| entry.digits().cropped(entry.puzzle.size());
    let drawn = drawn.iter().map(|entry| format!("\nYour digits, row by row: {}", digits(entry)));
    let drawn: String = drawn.collect();
    let lines: Vec<_> =
        ours.iter().filter_map(|entry| formats::write(Format::Json, entry).ok()).collect();
    let advice = match lines.len() {
        0 => return drawn,
        1 => format!("your {noun}, paste this line"),
        _ => format!("a {noun}, paste its line"),
    };
    let lines = joined(lines.iter().map(|line| line.trim_end()), "\n");
    format!("{drawn}\nTo go on with {advice} into {place}:\n{lines}")
}

/// Keeps panic messages until the terminal can show them, and ends the loop on any thread's panic
/// but the saver's, which carries on.
fn hold_back_panics(events: Sender<Event>) -> Receiver<String> {
    let (messages, panics) = mpsc::channel();
    panic::set_hook(Box::new(move |info| {
        let _ = messages.send(info.to_string());
        if std::thread::current().name() != Some(Saver::THREAD) {
            let _ = events.send(Event::End);
        }
    }));
    panics
}

fn event_loop(
    app: &mut App,
    inbox: &Receiver<Event>,
    output: &Output,
    modes: &mut Modes,
    clipboard: &mut Clipboard,
    mut questions: Questions,
    signals: &Signals,
) -> io::Result<()> {
    let mut surface = Surface::new(output)?;
    // Whether the terminal may show something other than the last frame.
    let mut disturbed = true;
    let mut may_have_new_font = false;
    let mut first = Event::Wake;
    loop {
        for event in [first].into_iter().chain(inbox.try_iter().take(MOST_EVENTS_A_FRAME)) {
            // ratatui would miss a terminal that shrank and grew back between two frames.
            disturbed |= matches!(event, Event::Resize(_));
            if event == Event::Focus(true) {
                surface.painter.distrust();
            }
            may_have_new_font |= matches!(event, Event::Resize(_) | Event::Continued);
            let character = app.context.display.graphics.character();
            app.handle(event, Instant::now());
            // A picture made for the font before may have spilt over the text.
            disturbed |=
                character.is_some() && character != app.context.display.graphics.character();
            let Some(errand) = app.take_errand() else { continue };
            if run_errand(errand, app, modes, signals)?.is_break() {
                return Ok(());
            }
            disturbed = true;
        }
        if modes.are_on() && app.context.wants_pictures() {
            disturbed |= questions.ask_about_pictures()?;
            if app.context.display.graphics.protocol().is_some() && take(&mut may_have_new_font) {
                questions.ask_for_character()?;
            }
        }
        if modes.are_on() && !app.is_between_frames(Instant::now()) {
            // A slow terminal is spared the frames that it would only have to catch up on.
            if !output.catches_up_within(FRAME_PATIENCE) {
                first = Event::Wake;
                continue;
            }
            if let Some(text) = app.context.clipboard.take() {
                clipboard.copy(text)?;
            }
            modes.capture_mouse(app.context.settings.mouse, app.context.look.has_fine_mouse())?;
            // A terminal that does not know the request may print it.
            disturbed |= modes.report_full_keys(app.context.look.keymap.needs_full_keys())?;
            if take(&mut disturbed) {
                surface.blank()?;
            }
            surface.draw(app)?;
            modes.erasure = surface.painter.erasure();
        }
        first = match app.patience() {
            Some(patience) => inbox.recv_timeout(patience).unwrap_or(Event::Wake),
            None => inbox.recv().unwrap_or(Event::End),
        };
    }
}

fn run_errand(
    errand: Errand,
    app: &mut App,
    modes: &mut Modes,
    signals: &Signals,
) -> io::Result<ControlFlow<()>> {
    match errand {
        Errand::Quit => return Ok(ControlFlow::Break(())),
        Errand::Suspend if signals.can_stop() => {
            app.save();
            // A stopped process may never run again. A failure is on screen when it does.
            let _ = app.context.saver.flush();
            modes.switch_off();
            signals.stop();
            // The modes stay off until `Event::Continued`, which may find us in the background.
            app.discard_time();
        }
        Errand::Reclaim if signals.wait_for_foreground() => {
            app.discard_time();
            modes.switch_on()?;
        }
        Errand::Reclaim => {
            modes.abandon();
            return Ok(ControlFlow::Break(()));
        }
        Errand::Suspend | Errand::Redraw => {}
    }
    Ok(ControlFlow::Continue(()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::testing::small_killer;
    use crate::puzzle::notation::{cell, digit};
    use crate::tui::harness::Harness;
    use crate::tui::keys::Key;

    #[test]
    fn a_panic_loses_neither_a_move_nor_the_cursor_nor_the_time() {
        let mut harness = Harness::playing(small_killer().puzzle());
        harness.wait(3);
        let saved = save_after(&mut harness.app, |app| {
            for key in ["1", "down"] {
                app.handle(Event::Key(Key::parse(key).unwrap()), Instant::now());
            }
            panic!("on purpose");
        });
        saved.unwrap();

        let store = Store::at(harness.home.path());
        let file = harness.home.path().join(format!("saves/{}.toml", store.last_game().unwrap()));
        let game = store.open_copy(&file).unwrap().game;
        assert_eq!((game.grid()[cell("r1c1")], game.cursor), (Some(digit(1)), cell("r2c1")));
        assert!(game.elapsed() >= Duration::from_secs(3));
    }
}
