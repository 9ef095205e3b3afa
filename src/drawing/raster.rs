//! Turning a drawing into pixels. A pixel comes out the same whatever area it is drawn as part of.
//!
//! Only four kinds of figure are needed, and most are whole blocks or glyphs that repeat. So this
//! takes coverage from a small library, where a general one would cost far more to build and to run.

use std::collections::HashMap;

use ab_glyph_rasterizer::{Rasterizer, point};

use super::font::{Face, Segment};
use super::place::{Area, Point};
use super::shape::{Drawing, Figure, Glyph, Rgb, stretches};

/// The steps from clear to solid at an edge. The eye needs no more, and few colours pack well.
const SOLID: u8 = 8;
/// The places within a pixel at which a glyph can start.
const PHASES: f32 = 4.0;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Pixels {
    pub(crate) width: usize,
    /// Row by row.
    pub(crate) colours: Vec<Rgb>,
}

impl Pixels {
    pub(crate) fn height(&self) -> usize {
        self.colours.len() / self.width
    }
}

/// How much of each pixel of an area a figure covers, up to [`SOLID`].
struct Mask {
    area: Area,
    levels: Vec<u8>,
}

impl Mask {
    /// `weight` below 1 strengthens the edges.
    fn of_outline(segments: &[Segment], area: Area, weight: f32) -> Mask {
        let mut cover = Rasterizer::new(area.width() as usize, area.height() as usize);
        let inside = |at: Point| point(at.x - area.left as f32, at.y - area.top as f32);
        let mut pen = point(0.0, 0.0);
        for &segment in segments {
            let (Segment::Start(end) | Segment::Line(end) | Segment::Curve(_, end)) = segment;
            match segment {
                Segment::Start(_) => {}
                Segment::Line(_) => cover.draw_line(pen, inside(end)),
                Segment::Curve(pull, _) => cover.draw_quad(pen, inside(pull), inside(end)),
            }
            pen = inside(end);
        }
        let mut levels = Vec::with_capacity((area.width() * area.height()) as usize);
        cover.for_each_pixel(|_, share| {
            levels.push(level(if (0.02..1.0).contains(&share) {
                share.powf(weight)
            } else {
                share
            }));
        });
        Mask { area, levels }
    }

    fn of_polygon(points: &[Point]) -> Mask {
        let start = points.last().copied().map(Segment::Start);
        let segments: Vec<_> =
            start.into_iter().chain(points.iter().copied().map(Segment::Line)).collect();
        Mask::of_outline(&segments, Area::around(points, 1.0), 1.0)
    }

    /// About the origin, or so far right of it.
    fn of_glyph(glyph: &Glyph, shift: f32) -> Mask {
        let place = |at: Point| at * glyph.height + Point::new(shift, 0.0);
        let placed = glyph.face.outline(glyph.symbol).into_iter().map(|segment| match segment {
            Segment::Start(at) => Segment::Start(place(at)),
            Segment::Line(end) => Segment::Line(place(end)),
            Segment::Curve(pull, end) => Segment::Curve(place(pull), place(end)),
        });
        let area = Area::around(&glyph.face.bounds(glyph.symbol).map(place), 1.0);
        // The strokes of small type are thinner than a pixel, and would fade.
        let is_small = glyph.height < 14.0 && glyph.face == Face::Regular;
        Mask::of_outline(&placed.collect::<Vec<_>>(), area, if is_small { 0.68 } else { 0.9 })
    }

    /// Only the part of it that is in the area.
    fn of_line(points: &[Point], width: f32, area: Area) -> Mask {
        let mut levels = vec![0; (area.width() * area.height()) as usize];
        for ends @ [from, to] in stretches(points) {
            let Some(near) = Area::around(&ends, width / 2.0 + 0.5).within(area) else { continue };
            let (along, length) = (to - from, (to - from).dot(to - from).max(f32::EPSILON));
            for y in near.top..near.bottom {
                for x in near.left..near.right {
                    let pixel = Point::new(x as f32 + 0.5, y as f32 + 0.5);
                    let nearest =
                        from + along * ((pixel - from).dot(along) / length).clamp(0.0, 1.0);
                    let place = &mut levels[offset(area, x, y)];
                    *place = level(width / 2.0 + 0.5 - pixel.distance(nearest)).max(*place);
                }
            }
        }
        Mask { area, levels }
    }
}

fn level(share: f32) -> u8 {
    (share.clamp(0.0, 1.0) * f32::from(SOLID) + 0.5) as u8
}

/// Where a pixel is among the area's, row by row.
#[inline]
fn offset(area: Area, x: i32, y: i32) -> usize {
    ((y - area.top) * area.width() + x - area.left) as usize
}

/// It remembers the glyphs that it has drawn.
#[derive(Default)]
pub(crate) struct Rasteriser {
    glyphs: HashMap<(char, Face, u32, u8), Mask>,
}

impl Rasteriser {
    /// The drawing's pixels in the area, which must not be empty and may reach beyond it.
    pub(crate) fn paint(&mut self, drawing: &Drawing, area: Area) -> Pixels {
        let mut colours = vec![drawing.background; (area.width() * area.height()) as usize];
        for shape in &drawing.shapes {
            let Some(part) = shape.bounds.within(area) else { continue };
            let mut blend = |mask: &Mask, [right, down]: [i32; 2]| {
                let Area { left, top, .. } = mask.area;
                let moved =
                    Area::new(left + right, top + down, mask.area.width(), mask.area.height());
                let Some(part) = moved.within(part) else { return };
                for y in part.top..part.bottom {
                    let levels =
                        &mask.levels[offset(moved, part.left, y)..][..part.width() as usize];
                    let row = colours[offset(area, part.left, y)..].iter_mut().zip(levels);
                    for (pixel, &level) in row.filter(|&(_, &level)| level > 0) {
                        *pixel =
                            pixel.towards(shape.colour, u16::from(level) * 256 / u16::from(SOLID));
                    }
                }
            };
            match &shape.figure {
                Figure::Block(_) => (part.top..part.bottom).for_each(|y| {
                    colours[offset(area, part.left, y)..][..part.width() as usize]
                        .fill(shape.colour);
                }),
                Figure::Polygon(points) => blend(&Mask::of_polygon(points), [0, 0]),
                Figure::Line(points, width) => blend(&Mask::of_line(points, *width, part), [0, 0]),
                Figure::Glyph(glyph) => {
                    let x = (glyph.start.x * PHASES).round() / PHASES;
                    let shift = x - x.floor();
                    let key =
                        (glyph.symbol, glyph.face, glyph.height.to_bits(), (shift * PHASES) as u8);
                    let mask =
                        self.glyphs.entry(key).or_insert_with(|| Mask::of_glyph(glyph, shift));
                    blend(mask, [x.floor() as i32, glyph.start.y.round() as i32]);
                }
            }
        }
        Pixels { width: area.width() as usize, colours }
    }
}
