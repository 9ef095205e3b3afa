//! What all marks are traced with: paints, lengths and places.

use crate::drawing::hues::Tone;
use crate::drawing::palette::Role;
use crate::drawing::place::Point;
use crate::drawing::plan::Plan;
use crate::drawing::shape::Figure;
use crate::puzzle::{self, Hue};
use crate::scene::{Frame, Outline, Shown};

/// The width of a thin line, in a mark's units.
pub(super) const THIN: f32 = 4.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::drawing) enum Paint {
    /// These two suit each cell's ground.
    Hue(Hue, Tone),
    Role(Role),
    /// These are the same on any, for something small that lies across two cells.
    Fixed(Hue, Tone),
    FixedRole(Role),
    /// Of the ink and the paper. A white dot is white and a black one black, in any theme.
    Lightest,
    Darkest,
    /// Round a black dot. On a dark screen a bright one would make it a white ring.
    Rim,
}

impl Paint {
    pub(super) fn fixed(self) -> Paint {
        match self {
            Paint::Hue(hue, tone) => Paint::Fixed(hue, tone),
            Paint::Role(role) => Paint::FixedRole(role),
            paint => paint,
        }
    }
}

pub(super) const GROUND: Paint = Paint::Hue(Hue::Paper, Tone::Pale);
pub(super) const PAPER: Paint = Paint::Fixed(Hue::Paper, Tone::Pale);

pub(in crate::drawing) struct Tracing<'a> {
    pub(super) plan: Plan,
    pub(super) marks: &'a [Shown],
    /// Which of the two the next figure goes in.
    pub(super) is_over: bool,
    pub(in crate::drawing) under: Vec<(Figure, Paint)>,
    pub(in crate::drawing) over: Vec<(Figure, Paint)>,
}

impl Tracing<'_> {
    pub(super) fn add(&mut self, figure: Figure, paint: Paint) {
        if self.is_over { &mut self.over } else { &mut self.under }.push((figure, paint));
    }

    pub(super) fn length(&self, units: f32) -> f32 {
        self.plan.share(units / f32::from(puzzle::Point::CELL))
    }

    /// At least a pixel.
    pub(super) fn width(&self, units: f32) -> f32 {
        self.length(units).max(1.1)
    }

    pub(super) fn place(&self, point: puzzle::Point) -> Point {
        let far = self.plan.count as i16 * puzzle::Point::CELL + Frame::FURTHEST;
        let [y, x] =
            [point.down, point.right].map(|it| f32::from(it.clamp(-Frame::FURTHEST, far)) - 50.0);
        self.plan.centre(puzzle::Cell::FIRST) + Point::new(self.length(x), self.length(y))
    }

    pub(super) fn places(&self, points: &[puzzle::Point]) -> Vec<Point> {
        points.iter().map(|&point| self.place(point)).collect()
    }

    pub(super) fn pale(shown: &Shown) -> Paint {
        Paint::Hue(shown.mark.hue, if shown.emphasis.is_some() { Tone::Lit } else { Tone::Pale })
    }

    /// The paint of a thin line, and how many times its usual width it has.
    pub(super) fn pen(shown: &Shown) -> (Paint, f32) {
        match (shown.emphasis, shown.mark.hue) {
            (None, hue) => (Paint::Hue(hue, Tone::Line), 1.0),
            (Some(Outline::Cursor), hue) if hue != Hue::Ink => (Paint::Hue(hue, Tone::Text), 1.45),
            (Some(outline), _) => (Paint::Role(Role::OutlinedSum(outline)), 1.45),
        }
    }

    pub(super) fn arrow(&mut self, mut places: Vec<Point>, weight: f32, paint: Paint) {
        places.dedup();
        let [.., before, tip] = places[..] else { return };
        let length: f32 = places.windows(2).map(|pair| pair[0].distance(pair[1])).sum();
        let back = tip.heading(before) * self.length(15.0).min(0.42 * length);
        let width = self.width(THIN * weight * if length < self.length(50.0) { 0.75 } else { 1.0 });
        let head = vec![tip + back + back.turned() * 0.8, tip, tip + back - back.turned() * 0.8];
        [places, head].into_iter().for_each(|line| self.add(Figure::Line(line, width), paint));
    }
}
