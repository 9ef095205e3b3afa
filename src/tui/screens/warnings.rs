//! Telling the player, once, what was wrong with the statistics behind a list of puzzles.

use crate::tui::route::{Message, Route};
use crate::tui::screen::Next;

/// The last ones told. A list reads the statistics again whenever it is uncovered.
#[derive(Debug, Default)]
pub(super) struct Warnings(Vec<String>);

impl Warnings {
    /// Shows the warnings, unless they are the last ones again.
    pub(super) fn tell(&mut self, warnings: Vec<String>) -> Next {
        if warnings.is_empty() || warnings == self.0 {
            return Next::Stay;
        }
        self.0 = warnings;
        Next::Go(Route::Message(Message::new("Some solved puzzles may not be marked", &self.0)))
    }
}
