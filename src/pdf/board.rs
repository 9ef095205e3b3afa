//! Drawing one grid.

use super::canvas::{BLACK, Canvas, GREY, Point, Type};
use super::outline;
use super::typeface::DIGIT_HEIGHT;
use crate::puzzle::{Cell, CellSet, Digit, Puzzle, Solution};

/// Where a grid goes on the page.
#[derive(Clone, Copy)]
pub(super) struct Board {
    pub(super) corner: Point,
    pub(super) side: f32,
}

impl Board {
    fn cell_size(self) -> f32 {
        self.side / 9.0
    }

    /// The place on the page of a point that is counted in cells.
    fn at(self, (x, y): Point) -> Point {
        (self.corner.0 + x * self.cell_size(), self.corner.1 + y * self.cell_size())
    }

    pub(super) fn draw_puzzle(self, canvas: &mut Canvas, puzzle: &Puzzle) {
        self.draw_lines(canvas);
        let mut letters = ('a'..='z').chain('A'..='Z');
        for cage in puzzle.cages() {
            // The parts of a cage that do not touch at all are known by a letter that they share.
            let pieces = cage.cells().pieces();
            let letter = if pieces.len() > 1 { letters.next() } else { None };
            let label: String =
                cage.sum().iter().map(u8::to_string).chain(letter.map(String::from)).collect();
            for piece in pieces {
                self.draw_cage(canvas, piece, &label);
            }
        }
        let size = self.cell_size() * if puzzle.has_cages() { 0.48 } else { 0.64 };
        for cell in Cell::all() {
            if let Some(digit) = puzzle.given(cell) {
                self.draw_digit(canvas, cell, digit, Type::regular(size, BLACK));
            }
        }
    }

    pub(super) fn draw_solution(self, canvas: &mut Canvas, puzzle: &Puzzle, solution: &Solution) {
        self.draw_lines(canvas);
        let size = self.cell_size() * 0.62;
        let shade = if puzzle.has_cages() { BLACK } else { GREY };
        for cell in Cell::all() {
            let style = if puzzle.given(cell).is_some() {
                Type::bold(size)
            } else {
                Type::regular(size, shade)
            };
            self.draw_digit(canvas, cell, solution.digit(cell), style);
        }
    }

    fn draw_lines(self, canvas: &mut Canvas) {
        // Lines thicken more slowly than the grid grows, as a printer would have them.
        let unit = (self.side / 250.0).sqrt();
        let weights: [(&[u8], f32, f32); 3] =
            [(&[1, 2, 4, 5, 7, 8], 0.4, 0.45), (&[3, 6], 1.5, BLACK), (&[0, 9], 2.1, BLACK)];
        for (places, width, shade) in weights {
            canvas.pen(width * unit, shade);
            for place in places.iter().copied().map(f32::from) {
                canvas.line(self.at((place, 0.0)), self.at((place, 9.0)));
                canvas.line(self.at((0.0, place)), self.at((9.0, place)));
            }
        }
    }

    fn draw_digit(self, canvas: &mut Canvas, cell: Cell, digit: Digit, style: Type) {
        let (text, (x, y)) = (digit.to_string(), self.at(outline::centre(cell)));
        canvas.text(
            (x - style.width(&text) / 2.0, y + style.size * DIGIT_HEIGHT / 2.0),
            style,
            &text,
        );
    }

    /// A dashed outline that leaves its top left corner open for the label.
    fn draw_cage(self, canvas: &mut Canvas, cells: CellSet, label: &str) {
        let Some(first) = cells.first() else { return };
        let unit = self.cell_size().sqrt();
        let style = Type::bold(1.45 * unit);
        let corner = self.at(outline::corner(first));
        let baseline = (corner.0 - 0.04 * style.size, corner.1 + style.size * DIGIT_HEIGHT);
        let clearance = 0.25 * style.size;

        canvas.pen(0.095 * unit, BLACK);
        for tie in outline::ties(cells) {
            canvas.line(self.at(tie.from), self.at(tie.to));
        }
        for side in outline::sides(cells) {
            let (mut from, to) = (self.at(side.from), self.at(side.to));
            let is_by_label =
                !label.is_empty() && (from.0 - corner.0).hypot(from.1 - corner.1) < 0.01;
            if is_by_label && to.0 - from.0 > to.1 - from.1 {
                from.0 = baseline.0 + style.width(label) + clearance;
            } else if is_by_label {
                from.1 = baseline.1 + clearance;
            }
            canvas.dashed_line(from, to, 0.62 * unit);
        }
        canvas.text(baseline, style, label);
    }
}
