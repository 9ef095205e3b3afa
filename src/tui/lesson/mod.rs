//! Showing a step: its parts, their words, and their marks on the board. Hints, the walk through a
//! solution, the manual and the drills all show steps this way.

mod links;
mod marks;
mod part;
mod telling;

pub(super) use marks::mark_links;
pub(super) use part::Part;
pub(super) use telling::Telling;
