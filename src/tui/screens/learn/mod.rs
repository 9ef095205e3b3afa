//! Not written yet.

use crate::tui::context::Context;
use crate::tui::route::Message;
use crate::tui::screen::Screen;

pub(super) fn open(
    _technique: Option<crate::logic::Technique>,
    _context: &mut Context,
) -> Box<dyn Screen> {
    Box::new(super::message::Reading::new(Message::new("Not written yet", [""])))
}
