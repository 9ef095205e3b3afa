//! What arrives on the event loop's one channel.

use crossterm::event::MouseEvent;
use ratatui::layout::Size;

use super::graphics::Report;
use super::keys::Key;
use crate::store::Notice;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Event {
    Key(Key),
    /// A key that came hard behind others, faster than anyone types.
    BurstKey(Key),
    Mouse(MouseEvent),
    Paste(String),
    Resize(Size),
    Focus(bool),
    /// The terminal answered a question.
    Report(Report),
    /// Something to tell the player in passing.
    Remark(&'static str),
    /// A worker has something to hand over, or time has passed.
    Wake,
    Saver(Notice),
    /// A signal asks the process to stop until `fg`.
    #[cfg_attr(not(unix), allow(dead_code, reason = "there are no signals"))]
    Suspend,
    /// The process runs again after a stop.
    Continued,
    /// A signal asks the process to end, or the terminal is gone, or a thread has panicked.
    End,
}
