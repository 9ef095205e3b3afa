//! The event loop, and every way out of it.

use std::io::{self, BufWriter, IsTerminal, Stdout};
use std::mem::ManuallyDrop;
use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Instant;

use anyhow::{Context as _, anyhow, bail};
use crossterm::terminal::{Clear, ClearType};
use ratatui::Terminal;
use ratatui::backend::CrosstermBackend;
use ratatui::layout::Size;

use super::app::{App, Errand};
use super::context::Display;
use super::event::Event;
use super::route::Route;
use super::terminal::{Modes, copy_to_clipboard, listen_to_input, listen_to_signals, stop_process};
use crate::formats::{self, Format};
use crate::store::{Saver, Store};
use crate::words::joined;

/// So many events of a burst are handled before the screen catches up.
const MOST_EVENTS_A_FRAME: usize = 256;

/// Never dropped: its drop prints an error if the terminal is gone, and that print would panic.
/// [`Modes`] does the tidying instead.
type Surface = ManuallyDrop<Terminal<CrosstermBackend<BufWriter<Stdout>>>>;

pub(crate) fn require_terminal() -> anyhow::Result<()> {
    if !io::stdout().is_terminal() {
        bail!("the game needs a terminal, but standard output is not one");
    }
    Ok(())
}

/// Runs the interface, starting at the route, until the player or a signal ends it.
pub(crate) fn run(store: Store, route: Route) -> anyhow::Result<()> {
    require_terminal()?;
    let (events, inbox) = mpsc::channel();
    listen_to_signals(events.clone()).context("cannot listen for signals")?;
    let mut modes = Modes::enter().context("cannot take over the terminal")?;
    modes.ask_for_backdrop()?;
    listen_to_input(events.clone())?;
    let (width, height) = crossterm::terminal::size().context("cannot tell the terminal's size")?;
    let mut app = App::new(store, route, Display::detect(Size { width, height }), &events);
    let panics = hold_back_panics(events);
    // A failed write means that the terminal is gone, which leaves nobody to tell.
    let saved = save_after(&mut app, |app| drop(event_loop(app, &mut modes, &inbox)));
    drop(modes);
    drop(panic::take_hook());
    match (panics.try_recv(), saved) {
        (Ok(panic), Ok(())) => bail!("this is a bug, but your game is saved: {panic}"),
        (Ok(panic), Err(unsaved)) => bail!("this is a bug: {panic}\n{unsaved}"),
        (Err(_), saved) => saved,
    }
}

/// Saves however `play` ends, by a panic too. If that fails, the error holds the positions.
pub(super) fn save_after(app: &mut App, play: impl FnOnce(&mut App)) -> anyhow::Result<()> {
    // The hook has the panic's message.
    let _ = panic::catch_unwind(AssertUnwindSafe(|| play(app)));
    let _ = panic::catch_unwind(AssertUnwindSafe(|| app.save()));
    app.context.saver.flush().map_err(|failures| {
        let positions = app.context.positions.values();
        let positions: Vec<_> =
            positions.filter_map(|entry| formats::write(Format::Json, entry).ok()).collect();
        let advice = match positions.len() {
            0 => "",
            1 => "\nTo go on with your game, paste this line into ninefold:\n",
            _ => "\nTo go on with a game, paste its line into ninefold:\n",
        };
        anyhow!(
            "{}{advice}{}",
            joined(failures, "\n"),
            joined(positions.iter().map(|line| line.trim_end()), "\n")
        )
    })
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

fn event_loop(app: &mut App, modes: &mut Modes, inbox: &Receiver<Event>) -> io::Result<()> {
    // Large enough for a whole frame, which then reaches the terminal in one piece.
    let out = BufWriter::with_capacity(1 << 17, io::stdout());
    let mut surface = ManuallyDrop::new(Terminal::new(CrosstermBackend::new(out))?);
    blank(&mut surface)?;
    let mut first = Event::Wake;
    loop {
        for event in [first].into_iter().chain(inbox.try_iter().take(MOST_EVENTS_A_FRAME)) {
            app.handle(event, Instant::now());
            match app.take_errand() {
                None => continue,
                Some(Errand::Quit) => return Ok(()),
                Some(Errand::Suspend) if cfg!(unix) => {
                    suspend(app, modes)?;
                    modes.switch_on()?;
                }
                Some(Errand::Reclaim) => modes.switch_on()?,
                Some(Errand::Redraw | Errand::Suspend) => {}
            }
            blank(&mut surface)?;
        }
        if let Some(text) = app.context.clipboard.take() {
            copy_to_clipboard(&text)?;
        }
        modes.capture_mouse(app.context.settings.mouse)?;
        if !app.is_between_frames(Instant::now()) {
            surface.draw(|frame| app.draw(frame.buffer_mut()))?;
        }
        first = match app.patience() {
            Some(patience) => inbox.recv_timeout(patience).unwrap_or(Event::Wake),
            None => inbox.recv().unwrap_or(Event::End),
        };
    }
}

fn suspend(app: &mut App, modes: &Modes) -> io::Result<()> {
    app.save();
    // A stopped process may never run again. If this fails, the warning is on screen already.
    let _ = app.context.saver.flush();
    modes.switch_off();
    stop_process()?;
    app.discard_time();
    Ok(())
}

/// Clears the screen, so that the next frame is drawn whole. ratatui's own `clear` asks where the
/// cursor is, and waits two seconds for a terminal that does not say.
fn blank(surface: &mut Surface) -> io::Result<()> {
    surface.swap_buffers();
    crossterm::queue!(surface.backend_mut(), Clear(ClearType::All))
}
