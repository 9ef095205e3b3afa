//! The one board widget. Games, hints, the manual and the editor each describe a scene, and
//! this draws it.

mod compact;
mod draw;
mod glyph;
mod large;
mod walls;

pub(in crate::tui) use draw::{CellSize, draw_board};
