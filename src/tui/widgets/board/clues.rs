//! A puzzle's marks as text: what each figure becomes, and the shapes and shades among them.

use super::labels::Labels;
use super::overlay::{At, Node, Overlay};
use super::size::CellSize;
use super::traces::{Heading, Trace, plain, towards};
use super::walls::Enclosures;
use crate::drawing::Tone;
use crate::puzzle::{Cell, CellSet, Figure, Fill, Hue, Point, Stroke};
use crate::scene::{Scene, Shown, Wash};

/// Anything narrower is a sign at one place, and not a shape round a digit or a line between cells.
const LEAST_SHAPE: i32 = 55;

/// How high and how wide the points' rectangle is, and its middle.
fn spread(points: &[Point]) -> (i32, Point) {
    let [(high, down), (wide, right)] = [|it: &Point| it.down, |it: &Point| it.right].map(|of| {
        let [low, high] = [Ord::min, Ord::max].map(|pick| points.iter().map(of).reduce(pick));
        let (low, high) = (low.unwrap_or(0), high.unwrap_or(0));
        (i32::from(high) - i32::from(low), low.midpoint(high))
    });
    (high.max(wide), Point { down, right })
}

/// The nearest of the eight ways from one point to the other.
fn heading(from: Point, to: Point) -> Heading {
    let (down, right) =
        (i32::from(to.down) - i32::from(from.down), i32::from(to.right) - i32::from(from.right));
    let sign = |own: i32, other: i32| if 2 * own.abs() > other.abs() { own.signum() } else { 0 };
    (sign(down, right), sign(right, down))
}

/// Whether a ray to the right of the point leaves the polygon an odd number of times.
fn is_inside(point: Point, corners: &[Point]) -> bool {
    let sides = corners.iter().zip(corners.iter().cycle().skip(1));
    let crosses = |(a, b): &(&Point, &Point)| {
        let [down, a_down, b_down] = [point.down, a.down, b.down].map(f32::from);
        let along = (down - a_down) / (b_down - a_down);
        let right = f32::from(a.right) + along * (f32::from(b.right) - f32::from(a.right));
        (a_down > down) != (b_down > down) && right > f32::from(point.right)
    };
    sides.filter(crosses).count() % 2 == 1
}

impl Overlay<'_> {
    /// Lays out the marks. Without `has_labels` it leaves out all that is longer than a character.
    pub(super) fn lay_out(&mut self, scene: &Scene, marks: &[Shown], has_labels: bool) {
        let (mut labels, mut traces, mut shapes) = (Labels::default(), Vec::new(), Vec::new());
        let (ascii, all) = (self.look.ascii, self.size.cells());
        let cells_where = |test: &dyn Fn(Point) -> bool| -> CellSet {
            all.iter().filter(|&cell| test(Point::centre_of(cell))).collect()
        };
        for shown in marks {
            let chevron = |heading| towards(if ascii { " ^ <.> v " } else { " ∧ <·> ∨ " }, heading);
            match &shown.mark.figure {
                Figure::Text { centre, turn, text, .. } => labels.text(*centre, *turn, text, shown),
                _ if shown.mark.hue == Hue::Paper => {}
                Figure::Line(points, stroke) => match (spread(points), &points[..], stroke) {
                    ((LEAST_SHAPE.., _), ..) => {
                        traces.push(Trace::new(self, points, *stroke, shown))
                    }
                    (_, &[.., tail, tip], Stroke::Arrow) => {
                        labels.arrow(tail, tip, heading(tail, tip), shown)
                    }
                    ((_, middle), &[first, tip, last], _) => {
                        labels.sign(middle, chevron(heading(spread(&[first, last]).1, tip)), shown);
                    }
                    ((_, middle), &[first, .., last], _) => {
                        labels.sign(middle, plain(heading(first, last), ascii), shown);
                    }
                    _ => {}
                },
                &Figure::Shape { centre, extent, is_round, turn, fill } => {
                    let [high, wide] = extent.map(|it| it.unsigned_abs() / 2);
                    let cells = cells_where(&|it| {
                        it.down.abs_diff(centre.down) + 20 <= high
                            && it.right.abs_diff(centre.right) + 20 <= wide
                    });
                    match (i32::from(extent[0].min(extent[1])), is_round, fill) {
                        (92.., false, Fill::Pale | Fill::Solid) => self.shade(scene, cells, shown),
                        (LEAST_SHAPE.., ..) if !cells.is_empty() => {
                            shapes.push((cells, is_round, fill, shown))
                        }
                        (width, ..) => labels.dot(centre, width, (is_round, turn), fill, shown),
                    }
                }
                Figure::Polygon(corners, fill) => match (spread(corners), fill) {
                    ((..LEAST_SHAPE, middle), _) => {
                        labels.dot(middle, 0, (false, 45), *fill, shown)
                    }
                    (_, Fill::Pale | Fill::Solid) => {
                        self.shade(scene, cells_where(&|it| is_inside(it, corners)), shown);
                    }
                    _ => {
                        let round = [corners, &corners[..1]].concat();
                        traces.push(Trace::new(self, &round, Stroke::Plain(2), shown));
                    }
                },
                Figure::Greater(cells) => {
                    let [from, to] = cells.map(Point::centre_of);
                    labels.sign(Point::amid(cells), chevron(heading(from, to)), shown);
                }
                Figure::Shade(cells) => self.shade(scene, *cells, shown),
                Figure::Cage(cells, text) => labels.tab(*cells, text, shown),
                Figure::Border(_) => {}
            }
        }
        shapes
            .iter()
            .for_each(|&(cells, is_round, fill, shown)| self.bracket(cells, is_round, fill, shown));
        labels.write(self, has_labels);
        self.trace(&traces, &Enclosures::of(scene.puzzle, marks));
        shapes
            .iter()
            .for_each(|&(cells, is_round, fill, shown)| self.fill(cells, is_round, fill, shown));
    }

    /// Without a tint, each cell has a hatched edge.
    fn shade(&mut self, scene: &Scene, cells: CellSet, shown: &Shown) {
        let (theme, hue) = (&self.look.theme, shown.mark.hue);
        for cell in cells & self.size.cells() {
            let is_lit = |cell| scene.cells[cell].wash != Wash::None;
            let [start @ (left, top), (right, bottom)] = self.inside(cell);
            let ground =
                |is_lit| theme.clue_ground(hue, if is_lit { Tone::Pale } else { Tone::Faint });
            self.tint([start, (right, bottom)], ground(is_lit(cell)));
            for (steps, wall) in [
                (&[(0, 1)][..], [(right + 1, top), (right + 1, bottom)]),
                (&[(1, 0)], [(left, bottom + 1), (right, bottom + 1)]),
                (&[(0, 1), (1, 0), (1, 1)], [(right + 1, bottom + 1); 2]),
            ] {
                let others = steps.iter().map(|&(down, right)| cell.offset(down, right));
                if others.clone().all(|other| other.is_some_and(|it| cells.contains(it))) {
                    self.tint(wall, ground(is_lit(cell) && others.flatten().all(is_lit)));
                }
            }
            if ground(false).is_none() {
                let (hatch, ink) =
                    (if self.look.ascii { '%' } else { '░' }, theme.clue_ink(hue, None));
                let middle = self.middle_row(cell);
                self.write(&hatch.to_string(), ink, &[(left, middle)]);
                (top..=bottom).for_each(|y| self.sketch((left, y), hatch, ink));
            }
        }
    }

    fn middle_row(&self, cell: Cell) -> i32 {
        self.at(Node::of(Point::centre_of(cell), 0)).1
    }

    /// The characters that a rectangle of cells takes, with the walls between them.
    fn span(&self, cells: CellSet) -> [At; 2] {
        let [first, last] =
            [cells.first(), cells.iter().next_back()].map(|it| it.unwrap_or(Cell::FIRST));
        [self.inside(first)[0], self.inside(last)[1]]
    }

    /// The sides of a shape, on each row that has a digit.
    fn bracket(&mut self, cells: CellSet, is_round: bool, fill: Fill, shown: &Shown) {
        let ink = self.look.theme.clue_ink(shown.mark.hue, shown.emphasis);
        let [(left, top), (right, bottom)] = self.span(cells);
        let mut rows: Vec<i32> = cells.iter().map(|cell| self.middle_row(cell)).collect();
        rows.dedup();
        let (ascii, is_full) = (self.look.ascii, matches!(fill, Fill::Pale | Fill::Solid));
        // A ring round cells of two rows is all corners.
        if is_round && !is_full && !ascii && self.cell_size == CellSize::Square {
            rows.insert(0, top);
        }
        for &y in &rows {
            let end = [rows.first(), rows.last()].iter().position(|&end| end == Some(&y));
            let end = end.filter(|_| rows.len() > 1 && (ascii || y == top || y == bottom));
            let sides = match (is_round, is_full, ascii, end) {
                (true, true, false, _) => ["◖", "◗"],
                (true, true, true, _) => ["@", "@"],
                (false, true, false, _) => ["▌", "▐"],
                (false, ..) => ["[", "]"],
                (true, false, false, Some(end)) => [["╭", "╮"], ["╰", "╯"]][end],
                (true, false, true, Some(end)) => [["/", "\\"], ["\\", "/"]][end],
                (true, false, _, None) => ["(", ")"],
            };
            // A second shape goes inside the first.
            self.write(sides[0], ink, &[(left, y), (left + 1, y)]);
            self.write(sides[1], ink, &[(right, y), (right - 1, y)]);
        }
    }

    /// The rest of a shape, which hides the lines that run into it.
    fn fill(&mut self, cells: CellSet, is_round: bool, fill: Fill, shown: &Shown) {
        let (theme, span @ [(left, top), (right, bottom)]) = (&self.look.theme, self.span(cells));
        let is_within = |&(x, y): &At| (left..=right).contains(&x) && (top..=bottom).contains(&y);
        if fill != Fill::Open {
            self.signs.retain(|at, sign| sign.is_firm || !is_within(at));
        }
        let tone = match (fill, shown.emphasis) {
            (Fill::Open, _) => None,
            (_, Some(_)) => Some(Tone::Lit),
            (Fill::Hollow, None) => Some(Tone::Faint),
            (Fill::Pale | Fill::Solid, None) => Some(Tone::Pale),
        };
        self.tint(span, tone.and_then(|tone| theme.clue_ground(shown.mark.hue, tone)));
        if matches!(fill, Fill::Open | Fill::Hollow) && top < bottom && !self.look.ascii {
            let ink = theme.clue_ink(shown.mark.hue, shown.emphasis);
            let corners = if is_round {
                [['╭', '╮'], ['╰', '╯']]
            } else {
                [['┌', '┐'], ['└', '┘']]
            };
            for y in top..=bottom {
                let end = [top, bottom].iter().position(|&end| end == y);
                let [before, after] = end.map_or(['│'; 2], |end| corners[end]);
                self.sketch((left, y), before, ink);
                self.sketch((right, y), after, ink);
            }
        }
    }
}
