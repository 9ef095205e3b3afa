//! What the terminal sent, before it is known whether its text was typed or pasted.

use crate::tui::event::Event;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Token {
    /// A character that a paste could hold, line ends and tabs included.
    Text(char),
    Event(Event),
    /// The mark that ends a paste, which stalled for so long that its start was given up.
    #[cfg_attr(not(unix), expect(dead_code, reason = "the console marks no paste"))]
    LatePasteEnd,
}
