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

/// A colour as it would be on white paper. The theme, or the printer, chooses the shade.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Hue {
    /// That of the givens.
    Ink,
    /// That of what is behind, so that it rubs out the marks under it.
    Paper,
    Grey,
    Red,
    Orange,
    Yellow,
    Green,
    Blue,
    Purple,
    /// A setter's own red, green and blue.
    Own([u8; 3]),
}

impl Hue {
    /// The hue for a colour of a drawing.
    pub(crate) fn drawn(colour: [u8; 3]) -> Hue {
        match colour {
            [248..=255, 248..=255, 248..=255] => Hue::Paper,
            [0..=48, 0..=48, 0..=48] => Hue::Ink,
            _ => Hue::Own(colour),
        }
    }
}

/// How a line looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Stroke {
    /// Wide and pale, under the digits. The letter tells it from other bands without colour.
    Band(char),
    /// A band whose direction matters.
    Rising,
    Thin,
    /// Thin, with a head at its last point.
    Arrow,
    /// So wide. A wide one is pale.
    Plain(i16),
    Dashed(i16),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Fill {
    /// An outline, through which everything shows.
    Open,
    /// An outline, which hides the lines under it.
    Hollow,
    /// Pale enough for a digit to stand on.
    Pale,
    /// In full colour, unless it is so large that a digit has to stand on it.
    Solid,
}

/// Lines of text that are safe to show anywhere: none is empty, and nothing in them is a code.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Label(String);

impl Label {
    const LONGEST: usize = 200;

    pub(crate) fn new(text: &str) -> Label {
        let is_shown = |symbol: &char| {
            let steers =
                matches!(symbol, '\u{ad}' | '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{feff}')
                    || matches!(symbol, '\u{2028}'..='\u{202e}' | '\u{2060}'..='\u{206f}')
                    || matches!(symbol, '\u{fe00}'..='\u{fe0f}');
            *symbol == '\n' || !symbol.is_control() && !steers
        };
        let kept: String = text.chars().filter(is_shown).take(Label::LONGEST).collect();
        let lines: Vec<&str> = kept.lines().map(str::trim).filter(|it| !it.is_empty()).collect();
        Label(lines.join("\n"))
    }

    pub(crate) fn lines(&self) -> impl Iterator<Item = &str> + Clone {
        self.0.lines()
    }
}

/// Turns are in degrees, clockwise about the centre.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Figure {
    Line(Vec<Point>, Stroke),
    /// So high and so wide. A round one is a circle or a pill.
    Shape {
        centre: Point,
        extent: [i16; 2],
        is_round: bool,
        turn: i16,
        fill: Fill,
    },
    Polygon(Vec<Point>, Fill),
    /// In type whose digits are so high.
    Text {
        centre: Point,
        height: i16,
        turn: i16,
        text: Label,
    },
    /// On the wall between two cells, pointing at the second, which is the smaller.
    Greater([Cell; 2]),
    /// Cells that belong together: shaded, with a rim that tells them from the next such.
    Shade(CellSet),
    /// A dashed wall like a cage's, with a label in its corner.
    Cage(CellSet, Label),
    /// A heavy wall like a box's.
    Border(CellSet),
}

/// Of two marks on the same side of the grid's lines, the later lies on top.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Mark {
    pub(crate) figure: Figure,
    pub(crate) hue: Hue,
    /// Whether it lies over the grid's lines. The digits lie over everything.
    pub(crate) is_over: bool,
}

impl Mark {
    pub(crate) const fn new(figure: Figure, hue: Hue) -> Mark {
        Mark { figure, hue, is_over: false }
    }

    #[must_use]
    pub(crate) fn over(self) -> Mark {
        Mark { is_over: true, ..self }
    }

    pub(crate) fn line(cells: &[Cell], stroke: Stroke, hue: Hue) -> Mark {
        let points = cells.iter().copied().map(Point::centre_of).collect();
        Mark::new(Figure::Line(points, stroke), hue)
    }

    pub(crate) const fn circle(centre: Point, width: i16, fill: Fill, hue: Hue) -> Mark {
        Mark::new(Figure::Shape { centre, extent: [width; 2], is_round: true, turn: 0, fill }, hue)
    }

    pub(crate) fn text(centre: Point, height: i16, text: &str) -> Mark {
        Mark::new(Figure::Text { centre, height, turn: 0, text: Label::new(text) }, Hue::Ink).over()
    }

    pub(crate) const fn shade(cells: CellSet, hue: Hue) -> Mark {
        Mark::new(Figure::Shade(cells), hue)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_label_keeps_its_lines_and_loses_every_code() {
        let label = Label::new("\x1b[2J1\u{202e}2\r\n\n \u{9b}é\x07 ");
        assert_eq!(Vec::from_iter(label.lines()), ["[2J12", "é"]);
    }
}
