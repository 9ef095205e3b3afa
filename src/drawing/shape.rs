//! What a drawing is made of.

use std::hash::{Hash, Hasher};

use super::font::Face;
use super::place::{Area, Point};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Rgb(pub(crate) [u8; 3]);

impl Rgb {
    pub(crate) const WHITE: Rgb = Rgb([255; 3]);
    pub(crate) const BLACK: Rgb = Rgb([0; 3]);

    /// The colour so many 256ths of the way to the other.
    #[inline]
    pub(crate) fn towards(self, other: Rgb, share: u16) -> Rgb {
        let mix = |index: usize| {
            let [from, to] = [self.0[index], other.0[index]].map(u16::from);
            ((from * (256 - share) + to * share) >> 8) as u8
        };
        Rgb([mix(0), mix(1), mix(2)])
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Glyph {
    pub(crate) symbol: char,
    pub(crate) face: Face,
    /// How tall a digit of this type is.
    pub(crate) height: f32,
    /// The start of its baseline.
    pub(crate) start: Point,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Figure {
    Block(Area),
    Polygon(Vec<Point>),
    /// Through these points and so wide, with round ends and corners. One point makes a disc.
    Line(Vec<Point>, f32),
    Glyph(Glyph),
}

impl Figure {
    fn bounds(&self) -> Area {
        match self {
            Figure::Block(area) => *area,
            Figure::Polygon(points) => Area::around(points, 0.0),
            Figure::Line(points, width) => Area::around(points, width / 2.0 + 0.5),
            Figure::Glyph(Glyph { symbol, face, height, start }) => {
                // The rasteriser moves it by up to a fraction of a pixel.
                Area::around(&face.bounds(*symbol).map(|corner| *start + corner * *height), 0.5)
            }
        }
    }
}

impl Shape {
    /// Calls `visit` with its bounds, or for a line with those of each stretch, which hold far less.
    pub(crate) fn visit_bounds(&self, mut visit: impl FnMut(Area)) {
        match &self.figure {
            Figure::Line(points, width) => {
                let parts = stretches(points).map(|ends| Area::around(&ends, width / 2.0 + 0.5));
                parts.filter_map(|part| part.within(self.bounds)).for_each(visit);
            }
            _ => visit(self.bounds),
        }
    }

    pub(super) fn touches(&self, area: Area) -> bool {
        let mut touches = false;
        if self.bounds.within(area).is_some() {
            self.visit_bounds(|bounds| touches |= bounds.within(area).is_some());
        }
        touches
    }

    /// Whether its bounds leave out a part of its figure.
    pub(crate) fn is_cut(&self) -> bool {
        self.bounds != self.figure.bounds()
    }
}

/// The straight parts of a line. A single point is one, of no length.
pub(super) fn stretches(points: &[Point]) -> impl Iterator<Item = [Point; 2]> {
    let alone = points.first().filter(|_| points.len() == 1).map(|&point| [point; 2]);
    points.windows(2).map(|pair| [pair[0], pair[1]]).chain(alone)
}

impl Hash for Figure {
    fn hash<H: Hasher>(&self, state: &mut H) {
        let bits = |point: &Point| [point.x.to_bits(), point.y.to_bits()];
        std::mem::discriminant(self).hash(state);
        match self {
            Figure::Block(area) => area.hash(state),
            Figure::Polygon(points) => points.iter().for_each(|point| bits(point).hash(state)),
            Figure::Line(points, width) => {
                points.iter().for_each(|point| bits(point).hash(state));
                width.to_bits().hash(state);
            }
            Figure::Glyph(Glyph { symbol, face, height, start }) => {
                (symbol, face, height.to_bits(), bits(start)).hash(state);
            }
        }
    }
}

#[derive(Clone, Debug, PartialEq, Hash)]
pub(crate) struct Shape {
    pub(crate) figure: Figure,
    pub(crate) colour: Rgb,
    /// It touches no pixel outside these.
    pub(crate) bounds: Area,
}

/// Shapes on a square of one colour. Later ones lie on top.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Drawing {
    pub(crate) side: i32,
    pub(crate) background: Rgb,
    pub(crate) shapes: Vec<Shape>,
}

impl Drawing {
    pub(crate) const fn area(&self) -> Area {
        Area::new(0, 0, self.side, self.side)
    }

    pub(super) fn add(&mut self, figure: Figure, colour: Rgb) {
        self.shapes.push(Shape { bounds: figure.bounds(), figure, colour });
    }

    /// Adds just the part of it that is in the area.
    pub(super) fn add_within(&mut self, figure: Figure, colour: Rgb, area: Area) {
        let Some(bounds) = figure.bounds().within(area) else { return };
        let figure =
            if matches!(figure, Figure::Block(_)) { Figure::Block(bounds) } else { figure };
        self.shapes.push(Shape { figure, colour, bounds });
    }
}
