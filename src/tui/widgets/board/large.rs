//! A cell of three rows, in which each note has a fixed place so that patterns show.
//!
//! ```text
//! c1 2 3c      c: corner marks, which take the free places round the edge
//! c4 5 6c
//! c7 8 9c
//! ```

use super::glyph::{CELL_WIDTH, Content, Row, centred, sign};
use crate::scene::NoteRole;

const LAST: usize = CELL_WIDTH - 1;

/// Rows and columns, in the order that corner marks take them.
const CORNER_PLACES: [(usize, usize); 12] = [
    (0, 0),
    (0, LAST),
    (2, 0),
    (2, LAST),
    (0, 2),
    (0, 4),
    (2, 2),
    (2, 4),
    (1, 0),
    (1, LAST),
    (1, 2),
    (1, 4),
];

pub(super) fn rows(content: &Content) -> [Row; 3] {
    let view = content.view;
    let mut rows = [[None; CELL_WIDTH]; 3];
    if let Some(glyphs) = content.centrepiece() {
        rows[1] = centred(&glyphs);
    } else {
        draw_notes(content, &mut rows);
    }
    if let Some([left, right]) = content.brackets {
        rows[1][0].get_or_insert(left);
        rows[1][LAST].get_or_insert(right);
    }
    if let Some(colour) = view.colour {
        rows[2][0].get_or_insert(content.letter(colour));
    }
    if view.digit.is_none() {
        let free: Vec<_> =
            CORNER_PLACES.into_iter().filter(|&(y, x)| rows[y][x].is_none()).collect();
        for (digit, (y, x)) in view.corners.iter().zip(free) {
            rows[y][x] = Some(content.corner(digit));
        }
    }
    rows
}

fn draw_notes(content: &Content, rows: &mut [Row; 3]) {
    let view = content.view;
    for digit in view.notes {
        let (y, x) = (digit.index() / 3, digit.index() % 3 * 2 + 1);
        let note @ (_, style) = content.note(digit);
        rows[y][x] = Some(note);
        match (view.role(digit), sign(view.role(digit))) {
            (_, Some(sign)) => rows[y][x - 1] = Some((sign, style)),
            (NoteRole::Painted(colour), _) => rows[y][x + 1] = Some(content.letter(colour)),
            // ASCII has no small digits, and a lone 5 sits where an entry would.
            _ if content.look.ascii && view.notes.len() == 1 => {
                (rows[y][x - 1], rows[y][x + 1]) = (Some(('(', style)), Some((')', style)));
            }
            _ => {}
        }
    }
}
