//! What is drawn for a clue, in terms that every kind of board can follow.

use super::cell::{Cell, CellSet};

/// A place on or beside the grid, in hundredths of a cell from its top left corner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Point {
    pub(crate) down: i16,
    pub(crate) right: i16,
}

impl Point {
    /// The side of a cell.
    pub(crate) const CELL: i16 = 100;

    pub(crate) const fn centre_of(cell: Cell) -> Point {
        let (row, column) = (cell.row() as i16, cell.column() as i16);
        Point { down: row * 100 + 50, right: column * 100 + 50 }
    }

    /// The middle of some cells: of two, their wall; of four, their corner.
    pub(crate) fn amid(cells: &[Cell]) -> Point {
        let count = cells.len().max(1) as i32;
        let mean = |of: fn(Point) -> i16| {
            let sum: i32 = cells.iter().map(|&cell| i32::from(of(Point::centre_of(cell)))).sum();
            (sum / count) as i16
        };
        Point { down: mean(|point| point.down), right: mean(|point| point.right) }
    }

    #[must_use]
    pub(crate) const fn moved(self, [down, right]: [i16; 2], by: i16) -> Point {
        Point { down: self.down + down * by, right: self.right + right * by }
    }
}

/// A family of colours. The theme, or the printer, chooses the shade.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Hue {
    /// That of the givens.
    Ink,
    Grey,
    Red,
    Orange,
    Yellow,
    Green,
    Blue,
    Purple,
}

/// How a line looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Stroke {
    /// Wide and pale, under the digits. The letter tells it from other bands without colour.
    Band(Option<char>),
    /// A band whose direction matters.
    Rising,
    Thin,
    /// Thin, with a head at its last point.
    Arrow,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Fill {
    /// An outline, which hides the lines under it.
    Hollow,
    /// Pale enough for a digit to stand on.
    Pale,
    Solid,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Figure {
    Line(Vec<Point>, Stroke),
    /// So high and so wide. A round one is a circle or a pill.
    Shape {
        centre: Point,
        extent: [i16; 2],
        is_round: bool,
        fill: Fill,
    },
    /// Safe to show, in type so high.
    Text {
        centre: Point,
        height: i16,
        text: String,
    },
    /// On the wall between two cells, pointing at the second, which is the smaller.
    Greater([Cell; 2]),
    /// Cells that belong together.
    Shade(CellSet),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Mark {
    pub(crate) figure: Figure,
    pub(crate) hue: Hue,
}

impl Mark {
    pub(crate) fn line(cells: &[Cell], stroke: Stroke, hue: Hue) -> Mark {
        let points = cells.iter().copied().map(Point::centre_of).collect();
        Mark { figure: Figure::Line(points, stroke), hue }
    }

    pub(crate) const fn circle(centre: Point, width: i16, fill: Fill, hue: Hue) -> Mark {
        Mark { figure: Figure::Shape { centre, extent: [width; 2], is_round: true, fill }, hue }
    }

    pub(crate) const fn text(centre: Point, height: i16, text: String) -> Mark {
        Mark { figure: Figure::Text { centre, height, text }, hue: Hue::Ink }
    }

    pub(crate) const fn shade(cells: CellSet, hue: Hue) -> Mark {
        Mark { figure: Figure::Shade(cells), hue }
    }
}
