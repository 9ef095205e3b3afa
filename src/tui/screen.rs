//! What a screen is. Screens form a stack, and only the top one draws and takes input.

use std::time::Duration;

use super::canvas::Canvas;
use super::context::Context;
use super::input::Input;
use super::keys::Command;
use super::route::{OwnKeys, Route};

pub(super) trait Screen {
    /// Draws the whole frame. The canvas is never smaller than the smallest layout.
    fn draw(&self, canvas: &mut Canvas, context: &Context);

    fn handle(&mut self, input: Input, context: &mut Context) -> Next;

    /// Runs after every event: the place to collect what its tasks have finished.
    fn update(&mut self, _context: &mut Context) -> Next {
        Next::Stay
    }

    /// Runs when it is the top screen again, after others covered it.
    fn uncover(&mut self, _context: &mut Context) {}

    /// Hands whatever is unsaved to the saver. Runs before it is covered or closed, and before
    /// the process stops or ends.
    fn save(&mut self, _context: &mut Context) {}

    /// Whether it cannot go on until a task is done. Meanwhile keys are kept for it, except that
    /// Esc gets through, to cancel.
    fn is_waiting(&self) -> bool {
        false
    }

    /// Whether Enter would now agree to something that is hard to take back. Such an Enter counts
    /// only if it is pressed by itself, once the question is on screen.
    fn is_asking(&self) -> bool {
        false
    }

    /// What the help screen lists first.
    fn own_keys(&self) -> OwnKeys {
        OwnKeys::default()
    }

    fn typing(&self) -> Typing {
        Typing::Commands
    }

    /// The time on its timer, if that should run now.
    fn timer(&self) -> Option<Duration> {
        None
    }

    fn add_time(&mut self, _played: Duration) {}

    /// Whether it stays beneath a game that it opens, to be returned to.
    fn lists_games(&self) -> bool {
        false
    }
}

/// What plain keys mean to a screen just now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Typing {
    Commands,
    /// The digit keys and 0 give [`Input::Figure`].
    Figures,
    /// Characters give [`Input::Text`].
    Text,
}

/// What happens after an input or an update.
pub(super) enum Next {
    Stay,
    /// The input means nothing here, so it has the meaning that it has anywhere: Esc closes the
    /// screen, `q` quits, a paste opens as a puzzle.
    Unhandled,
    Close,
    /// Closes, and gives the command to the screen beneath.
    CloseAndRun(Command),
    Go(Route),
    /// Gives way to another, which then closes to the screen beneath.
    Replace(Route),
    /// Closes everything, and starts a game's screen.
    Begin(Start),
}

/// Makes a game's screen, given whether a list of games stays beneath it.
pub(super) type Start = Box<dyn FnOnce(&mut Context, bool) -> Box<dyn Screen>>;
