//! The one board widget. Games, hints, the manual and the editor each describe a [`Scene`], and
//! this draws it.

mod compact;
mod draw;
mod glyph;
mod large;
mod scene;
mod walls;

pub(in crate::tui) use draw::{CellSize, draw_board};
pub(in crate::tui) use scene::{Accent, Highlights, NoteRole, Outline, Scene, Wash};
