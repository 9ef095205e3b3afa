//! A drawing's marks, sorted by what they might be, and where a point lies on the grid.

use super::paint::{Paint, Shape};
use crate::puzzle::{Cell, CellSet, Figure, Fill, Label, Mark, Point, Size, Stroke};
use crate::words::joined;

const CELL: i16 = Point::CELL;

pub(super) struct Track {
    pub(super) points: Vec<Point>,
    pub(super) paint: Paint,
    pub(super) has_head: bool,
}

pub(super) struct Writing {
    pub(super) centre: Point,
    pub(super) turn: i16,
    pub(super) text: String,
}

/// What is still to be explained. Whoever explains a figure takes it out.
pub(super) struct Figures {
    pub(super) size: Size,
    pub(super) tracks: Vec<Track>,
    pub(super) shapes: Vec<Shape>,
    pub(super) writings: Vec<Writing>,
    pub(super) cages: Vec<(CellSet, String)>,
    pub(super) has_others: bool,
}

impl Figures {
    /// What is white on white only hides something else, and is left out.
    pub(super) fn of(size: Size, marks: &[Mark]) -> Figures {
        let (mut tracks, mut writings, mut cages) = (Vec::new(), Vec::new(), Vec::new());
        let (mut shapes, mut has_others) = (Vec::<Shape>::new(), false);
        let words = |label: &Label| joined(label.lines(), " ");
        for mark in marks {
            let paint = Paint::of_hue(mark.hue);
            match mark.figure {
                Figure::Text { centre, turn, ref text, .. } => {
                    writings.push(Writing { centre, turn, text: words(text) });
                }
                Figure::Cage(cells, ref label) => cages.push((cells, words(label))),
                _ if paint.is_white() => {}
                Figure::Line(ref points, stroke) => {
                    let has_head = stroke == Stroke::Arrow;
                    tracks.push(Track { points: points.clone(), paint, has_head });
                }
                Figure::Shape { centre, extent, is_round, turn, fill } => {
                    let is_same = |it: &&mut Shape| (it.centre, it.extent) == (centre, extent);
                    let shape = Shape { centre, extent, is_round, turn, fill: None, rim: None };
                    match (fill, shapes.last_mut().filter(is_same)) {
                        (Fill::Open, Some(filled)) => filled.rim = Some(paint),
                        (Fill::Open | Fill::Hollow, _) => {
                            shapes.push(Shape { rim: Some(paint), ..shape });
                        }
                        _ => shapes.push(Shape { fill: Some(paint), ..shape }),
                    }
                }
                _ => has_others = true,
            }
        }
        Figures { size, tracks, shapes, writings, cages, has_others }
    }
}

pub(super) fn apart(a: Point, b: Point) -> i16 {
    f32::from(a.down - b.down).hypot(f32::from(a.right - b.right)) as i16
}

pub(super) fn midway(a: Point, b: Point) -> Point {
    Point { down: a.down.midpoint(b.down), right: a.right.midpoint(b.right) }
}

/// How far a coordinate is from the nearest line of the grid.
pub(super) fn off_line(at: i16) -> i16 {
    CELL / 2 - (at.rem_euclid(CELL) - CELL / 2).abs()
}

pub(in crate::formats::links) fn cell_at(size: Size, point: Point) -> Option<Cell> {
    let line = |at: i16| usize::try_from(at.div_euclid(CELL)).ok().filter(|&at| at < size.side());
    Cell::new(line(point.down)?, line(point.right)?)
}

/// The two cells, in reading order, at the middle of whose wall the point is.
pub(super) fn wall_at(size: Size, point: Point) -> Option<[Cell; 2]> {
    let across = match (off_line(point.down), off_line(point.right)) {
        (..=18, 30..) => [1, 0],
        (30.., ..=18) => [0, 1],
        _ => return None,
    };
    Some([cell_at(size, point.moved(across, -50))?, cell_at(size, point.moved(across, 50))?])
}

/// The four cells near whose corner the point is.
pub(super) fn corner_at(size: Size, point: Point, within: i16) -> Option<CellSet> {
    let steps = [[-1, -1], [-1, 1], [1, -1], [1, 1]];
    let cells = steps.into_iter().map(|step| cell_at(size, point.moved(step, 50)));
    cells
        .collect::<Option<_>>()
        .filter(|_| off_line(point.down).max(off_line(point.right)) <= within)
}

impl Shape {
    /// The cells that it sits on squarely: one for a circle, more for a pill or a shaded area.
    pub(super) fn cells(&self, size: Size) -> CellSet {
        let [high, wide] = self.extent;
        let [high, wide] =
            if self.turn.rem_euclid(180) == 90 { [wide, high] } else { [high, wide] };
        let spans = |centre: i16, extent: i16, at: i16| {
            let reach = ((extent + 45) / CELL - 1).max(0) * CELL / 2;
            (at - centre).abs() <= reach + 15 && off_line(centre + reach) >= 35
        };
        let covers = |cell: &Cell| {
            let at = Point::centre_of(*cell);
            spans(self.centre.down, high, at.down) && spans(self.centre.right, wide, at.right)
        };
        size.cells().iter().filter(covers).collect()
    }

    pub(super) fn width(&self) -> i16 {
        self.extent[0].min(self.extent[1])
    }

    /// Whether it colours whole cells.
    pub(super) fn is_shading(&self) -> bool {
        !self.is_round && self.width() >= 95
    }
}

impl Track {
    pub(super) fn ends(&self) -> Option<[Point; 2]> {
        Some([*self.points.first()?, *self.points.last()?])
    }

    /// Whether it keeps to the lines of the grid.
    pub(super) fn is_outline(&self) -> bool {
        let is_along = |a: i16, b: i16| off_line(a) <= 6 && (a - b).abs() <= 6;
        let mut steps = self.points.windows(2);
        steps.all(|it| is_along(it[0].down, it[1].down) || is_along(it[0].right, it[1].right))
    }

    /// The cells that it runs through, if there are several and it stays on the grid.
    pub(super) fn cells(&self, size: Size) -> Option<Vec<Cell>> {
        let last =
            self.points.len().checked_sub(1).filter(|&last| last > 0 && !self.is_outline())?;
        let mut cells: Vec<Cell> = Vec::new();
        for (index, &point) in self.points.iter().enumerate() {
            // An end may stop at a wall, but a bend near one is only on its way.
            let point = if index == 0 || index == last {
                let next = self.points[if index == 0 { 1 } else { last - 1 }];
                let inward = [next.down - point.down, next.right - point.right].map(i16::signum);
                point.moved(inward, 2)
            } else if off_line(point.down).min(off_line(point.right)) < 12 {
                continue;
            } else {
                point
            };
            let cell = cell_at(size, point)?;
            let from = cells.last().copied().unwrap_or(cell);
            let down = cell.row() as isize - from.row() as isize;
            let right = cell.column() as isize - from.column() as isize;
            if down == 0 || right == 0 || down.abs() == right.abs() {
                let ray = size.ray(from, down.signum(), right.signum());
                cells.extend(ray.into_iter().take_while(|&passed| passed != cell));
            }
            cells.push(cell);
        }
        cells.dedup();
        (cells.len() > 1).then_some(cells)
    }
}
