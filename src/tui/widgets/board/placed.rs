//! Marks in fixed places, so that patterns show. A `c` is a place for a corner mark.
//!
//! ```text
//! square    large      huge
//! 12345     c1 2 3c    c    c    c
//! 6789       4 5 6       1  2  3
//!           c7 8 9c    c 4  5  6 c
//!                        7  8  9
//!                      c    c    c
//! ```

use super::face::{Face, Glyph, Place};
use super::marks::Marks;
use super::size::CellSize;
use crate::puzzle::Digit;

/// Where the note goes, if cells of this size have a place for each.
pub(super) fn place_of(digit: Digit, marks: &Marks) -> Option<Place> {
    let (index, count) = (digit.index(), marks.digits.iter().next_back().map_or(9, Digit::get));
    // The notes of a small grid take two rows, as its boxes do.
    let (row, column) = match count {
        ..=4 => (index / 2, index % 2 * 2),
        _ => (index / 3, index % 3),
    };
    match marks.size {
        CellSize::Compact => None,
        CellSize::Square if count <= 6 => Some((row, column + 1)),
        CellSize::Large if count <= 6 => Some((2 * row, 2 * column + 1)),
        CellSize::Huge if count <= 6 => Some((2 * row + 1, 3 * column + 2)),
        CellSize::Square => Some((index / 5, index % 5)),
        CellSize::Large => Some((index / 3, index % 3 * 2 + 1)),
        CellSize::Huge => Some((index / 3 + 1, index % 3 * 3 + 2)),
    }
}

/// The cell's marks in their places, unless they would get in each other's way there.
pub(super) fn face(marks: &Marks) -> Option<Face> {
    let (view, size) = (marks.view, marks.size);
    let has_notes = !view.notes.is_empty();
    // A square cell has no places to spare, and ASCII no small digits to tell corner marks by.
    let is_crowded = match size {
        CellSize::Compact => true,
        CellSize::Square => {
            marks.hint_brackets().is_some()
                || marks.unsigned() != view.notes
                || !view.corners.is_empty() && (has_notes || marks.look.ascii)
        }
        CellSize::Large => !view.corners.is_empty() && marks.look.ascii,
        CellSize::Huge => false,
    };
    if is_crowded || marks.has_ambiguous_note() {
        return None;
    }
    let mut face = Face::blank(size);
    for digit in view.notes {
        let place @ (row, column) = place_of(digit, marks)?;
        face.write(place, &[marks.note(digit)]);
        if let Some(sign) = marks.sign(view.role(digit)) {
            face.write((row, column - 1), &[sign]);
        }
    }
    for digit in view.notes {
        let (row, column) = place_of(digit, marks)?;
        marks.note_letter(digit).map(|letter| face.fit(letter, [(row, column + 1)]));
    }
    // Between the corners of a large cell, a mark would be among the notes.
    let most = if size == CellSize::Large && has_notes { 4 } else { usize::MAX };
    view.corners
        .iter()
        .all(|digit| fit_corner(&mut face, marks.corner(digit), most))
        .then_some(face)
}

/// Takes a place round the edge with nothing beside it, among so many with the corners first.
fn fit_corner(face: &mut Face, mark: Glyph, most: usize) -> bool {
    let (bottom, right) = (face.height - 1, face.width - 1);
    let (middle, centre) = (face.height / 2, face.width / 2);
    let places = [
        (0, 0),
        (0, right),
        (bottom, 0),
        (bottom, right),
        (0, centre),
        (bottom, centre),
        (middle, 0),
        (middle, right),
    ];
    let is_clear = |&(row, column): &Place| {
        (column.saturating_sub(1)..=right.min(column + 1)).all(|near| face.is_free((row, near)))
    };
    let place = places.into_iter().take(most).find(is_clear);
    face.fit(mark, place)
}
