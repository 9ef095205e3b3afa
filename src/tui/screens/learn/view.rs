//! What the manual's parts have in common. They stack up inside one screen, so that all of them
//! share one copy of the drill results.

use crate::learn::Subject;
use crate::logic::Technique;
use crate::store::Statistics;
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::input::Input;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Topic {
    Contents,
    Primer(Subject),
    Glossary,
    Page(Technique),
    Drill(Technique),
}

/// What happens after an input or an update.
pub(super) enum Turn {
    Stay,
    Unhandled,
    Back,
    Open(Topic),
    /// Gives way to another, which then goes back to where this one would have.
    Replace(Topic),
    /// A drill was answered, rightly or not.
    Count(Technique, bool),
}

pub(super) trait View {
    fn draw(&self, canvas: &mut Canvas, context: &Context, statistics: &Statistics);

    fn handle(&mut self, input: &Input, context: &Context, statistics: &Statistics) -> Turn;

    /// Collects what its tasks have finished.
    fn update(&mut self, _context: &Context) -> Turn {
        Turn::Stay
    }

    /// Whether the last key cannot be answered until a task is done.
    fn is_waiting(&self) -> bool {
        false
    }
}
