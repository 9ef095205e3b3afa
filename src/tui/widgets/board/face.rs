//! The characters of one cell, as they are being laid out.

use ratatui::style::Style;

use super::size::CellSize;
use crate::puzzle::Digit;

/// A character, and the style to lay over its cell's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Glyph {
    pub(super) symbol: char,
    pub(super) style: Style,
    /// The note that it is, if it is one.
    pub(super) note: Option<Digit>,
}

impl Glyph {
    pub(super) fn new(symbol: char, style: Style) -> Glyph {
        Glyph { symbol, style, note: None }
    }
}

/// A row and a column of a cell.
pub(super) type Place = (usize, usize);

const MOST_ROWS: usize = CellSize::Huge.inside().height as usize;
const MOST_COLUMNS: usize = CellSize::Huge.inside().width as usize;

/// Where there is no glyph, it is blank.
pub(super) struct Face {
    pub(super) width: usize,
    pub(super) height: usize,
    /// How many columns at each side are left to clues.
    pub(super) inset: usize,
    /// Whether some of the marks had to be left out.
    pub(super) is_cut: bool,
    rows: [[Option<Glyph>; MOST_COLUMNS]; MOST_ROWS],
}

impl Face {
    pub(super) fn blank(size: CellSize) -> Face {
        let (width, height) = (size.inside().width.into(), size.inside().height.into());
        Face { width, height, inset: 0, is_cut: false, rows: [[None; MOST_COLUMNS]; MOST_ROWS] }
    }

    /// The row that a digit is written in. Of two, the lower is further from a cage's sum.
    pub(super) fn middle_row(&self) -> usize {
        self.height / 2
    }

    pub(super) fn get(&self, (row, column): Place) -> Option<Glyph> {
        self.rows[row][column]
    }

    /// Whether the place is among the glyphs of its row, or next to them.
    pub(super) fn is_crowded(&self, (row, column): Place) -> bool {
        let is_used = |places: &[Option<Glyph>]| places.iter().any(Option::is_some);
        let row = &self.rows[row];
        is_used(&row[..MOST_COLUMNS.min(column + 2)]) && is_used(&row[column.saturating_sub(1)..])
    }

    pub(super) fn has(&self, glyph: Glyph) -> bool {
        self.rows.as_flattened().contains(&Some(glyph))
    }

    pub(super) fn is_free(&self, place @ (_, column): Place) -> bool {
        column < self.width && self.get(place).is_none()
    }

    /// Any glyphs beyond the cell's width are left out.
    pub(super) fn write(&mut self, (row, column): Place, glyphs: &[Glyph]) {
        let places = self.rows[row][..self.width].iter_mut().skip(column);
        places.zip(glyphs).for_each(|(place, glyph)| *place = Some(*glyph));
    }

    pub(super) fn write_centred(&mut self, row: usize, glyphs: &[Glyph]) {
        self.write((row, self.width.saturating_sub(glyphs.len()).div_ceil(2)), glyphs);
    }

    /// Writes the glyph in the first of the places that is free, and says whether one was.
    pub(super) fn fit(&mut self, glyph: Glyph, places: impl IntoIterator<Item = Place>) -> bool {
        let place = places.into_iter().find(|&place| self.is_free(place));
        place.inspect(|&place| self.write(place, &[glyph])).is_some()
    }

    /// Writes the pair at the two ends of a row that has room, the middle one if it can.
    pub(super) fn bracket(&mut self, [left, right]: [Glyph; 2]) {
        let (first, last) = (self.inset, self.width - 1 - self.inset);
        let mut rows = [self.middle_row()].into_iter().chain(0..self.height);
        if let Some(row) = rows.find(|&row| self.is_free((row, first)) && self.is_free((row, last)))
        {
            self.write((row, first), &[left]);
            self.write((row, last), &[right]);
        }
    }
}
