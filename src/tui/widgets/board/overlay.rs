//! The characters and bands that a puzzle's clues lay over the text board.
//!
//! Marks are snapped to nodes half a cell apart: the cells' centres, the middles of their walls,
//! and their corners.

use std::collections::HashMap;

use ratatui::layout::Rect;
use ratatui::style::{Color, Style};

use super::size::{CellSize, Margins};
use crate::puzzle::{Cell, Point, Size};
use crate::tui::canvas::{Canvas, Look};

/// A column and a row, from the grid's top left corner.
pub(super) type At = (i32, i32);

/// Half cells down and right of the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Node(pub(super) i32, pub(super) i32);

impl Node {
    /// A point goes to its cell's centre unless it is within `near` of a wall.
    pub(super) fn of(point: Point, near: i32) -> Node {
        let snap = |at: i16| {
            let (cell, within) = (i32::from(at).div_euclid(100), i32::from(at).rem_euclid(100));
            2 * cell + i32::from(within > near) + i32::from(within >= 100 - near)
        };
        Node(snap(point.down), snap(point.right))
    }

    pub(super) fn is_centre(self) -> bool {
        self.0 % 2 != 0 && self.1 % 2 != 0
    }

    /// Whether it is on one of the lines that run across the board.
    pub(super) fn is_between_rows(self) -> bool {
        self.0 % 2 == 0
    }

    pub(super) fn cell(self, size: Size) -> Option<Cell> {
        let [row, column] = [self.0, self.1].map(|it| usize::try_from(it).ok());
        Cell::new(row? / 2, column? / 2).filter(|&it| self.is_centre() && size.cells().contains(it))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Sign {
    pub(super) symbol: char,
    pub(super) style: Style,
    /// Whether the clue cannot be read without it. A cell's marks make room for such a one.
    pub(super) is_firm: bool,
}

pub(super) struct Overlay<'a> {
    pub(super) look: &'a Look,
    pub(super) cell_size: CellSize,
    pub(super) size: Size,
    pub(super) margins: Margins,
    pub(super) signs: HashMap<At, Sign>,
    pub(super) bands: HashMap<At, Color>,
}

impl<'a> Overlay<'a> {
    pub(super) fn new(look: &'a Look, cell_size: CellSize, size: Size, margins: Margins) -> Self {
        Overlay { look, cell_size, size, margins, signs: HashMap::new(), bands: HashMap::new() }
    }

    pub(super) fn pitch(&self) -> At {
        let pitch = self.cell_size.pitch();
        (pitch.width.into(), pitch.height.into())
    }

    /// The grid's bottom right corner.
    pub(super) fn far(&self) -> At {
        let (side, (across, down)) = (self.size.side() as i32, self.pitch());
        (side * across, side * down)
    }

    /// Outside the grid a cell is one row high and four columns wide, as far as there is a margin.
    pub(super) fn at(&self, Node(down, right): Node) -> At {
        let last = 2 * self.size.side() as i32;
        let along = |node: i32, pitch: i32, outside: i32, [before, after]: [u16; 2]| {
            let beyond = |steps: i32, room: u16| ((steps * outside + 1) / 2).min(room.into());
            match node {
                ..0 => -beyond(-node, before),
                _ if node > last => last / 2 * pitch + beyond(node - last, after),
                _ => node / 2 * pitch + node % 2 * ((pitch + 1) / 2),
            }
        };
        let (Margins { top, left, bottom, right: after }, pitch) = (self.margins, self.pitch());
        (along(right, pitch.0, 4, [left, after]), along(down, pitch.1, 1, [top, bottom]))
    }

    /// The top left and the bottom right character of the cell.
    pub(super) fn inside(&self, cell: Cell) -> [At; 2] {
        let (across, down) = self.pitch();
        let (x, y) = (cell.column() as i32 * across, cell.row() as i32 * down);
        [(x + 1, y + 1), (x + across - 1, y + down - 1)]
    }

    fn is_in_cell(&self, (x, y): At) -> bool {
        let ((across, down), (right, bottom)) = (self.pitch(), self.far());
        (0..right).contains(&x) && (0..bottom).contains(&y) && x % across != 0 && y % down != 0
    }

    fn is_shown(&self, (x, y): At) -> bool {
        let (Margins { top, left, bottom, right }, far) = (self.margins, self.far());
        (-i32::from(left)..=far.0 + i32::from(right)).contains(&x)
            && (-i32::from(top)..=far.1 + i32::from(bottom)).contains(&y)
    }

    pub(super) fn is_free(&self, at: At) -> bool {
        self.is_shown(at) && self.signs.get(&at).is_none_or(|sign| !sign.is_firm)
    }

    /// Writes a character that gives way to any other.
    pub(super) fn sketch(&mut self, at: At, symbol: char, style: Style) {
        if self.is_free(at) {
            self.signs.insert(at, Sign { symbol, style, is_firm: false });
        }
    }

    /// Writes the text from the first of the starts where it fits, and says where. On a line across
    /// the board it has a gap at each end.
    pub(super) fn write(&mut self, text: &str, style: Style, starts: &[At]) -> Option<At> {
        let length = text.chars().count() as i32;
        let fits = |&&(x, y): &&At| (x..x + length).all(|x| self.is_free((x, y)));
        let &(x, y) = starts.iter().find(fits)?;
        for (x, symbol) in (x..).zip(text.chars()) {
            self.signs.insert((x, y), Sign { symbol, style, is_firm: true });
        }
        let (across, down) = self.pitch();
        for x in [x - 1, x + length].into_iter().filter(|x| y % down == 0 && x % across != 0) {
            self.signs.entry((x, y)).or_insert(Sign {
                symbol: ' ',
                style: Style::new(),
                is_firm: false,
            });
        }
        Some((x, y))
    }

    /// Keeps so many characters for something that is drawn later.
    pub(super) fn reserve(&mut self, (x, y): At, length: usize) {
        let blank = Sign { symbol: ' ', style: Style::new(), is_firm: true };
        self.signs.extend((x..).take(length).map(|x| ((x, y), blank)));
    }

    /// The place, and then those beside it by up to `reach`.
    pub(super) fn around((x, y): At, reach: i32) -> Vec<At> {
        (0..=reach).flat_map(|step| [(x - step, y), (x + step, y)]).skip(1).collect()
    }

    pub(super) fn tint(&mut self, [(left, top), (right, bottom)]: [At; 2], band: Option<Color>) {
        let places = (top..=bottom).flat_map(|y| (left..=right).map(move |x| (x, y)));
        self.bands.extend(places.filter_map(|at| Some((at, band?))));
    }

    /// Draws all that is not inside a cell.
    pub(super) fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let place = |at @ (x, y): At| {
            let on_screen = |corner: u16, at: i32| u16::try_from(i32::from(corner) + at).ok();
            let place = on_screen(area.x, x).zip(on_screen(area.y, y));
            place.filter(|_| self.is_shown(at) && !self.is_in_cell(at))
        };
        for ((x, y), &band) in self.bands.iter().filter_map(|(&at, it)| Some((place(at)?, it))) {
            canvas.fill(Rect::new(x, y, 1, 1), Style::new().bg(band));
        }
        for ((x, y), sign) in self.signs.iter().filter_map(|(&at, it)| Some((place(at)?, it))) {
            canvas.put(x, y, sign.symbol, sign.style);
        }
    }
}
