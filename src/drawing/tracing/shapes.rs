//! Circles, dots, squares and text.

use super::pen::{GROUND, PAPER, Paint, THIN, Tracing};
use crate::drawing::hues::Tone;
use crate::drawing::lettering::{arrow_in, lettered};
use crate::drawing::place::{Area, Point};
use crate::drawing::shape::Figure;
use crate::drawing::sketch::rounded;
use crate::puzzle::{self, Fill, Hue, Label};
use crate::scene::Shown;

/// Anything narrower is a dot, on which no digit has to stand.
const LEAST_SHAPE: i16 = 45;

fn is_near(a: puzzle::Point, b: puzzle::Point, reach: u16) -> bool {
    a.down.abs_diff(b.down) <= reach && a.right.abs_diff(b.right) <= reach
}

impl Tracing<'_> {
    /// The closed way round a shape or a polygon.
    pub(super) fn edge(&self, shown: &Shown) -> Vec<Point> {
        match &shown.mark.figure {
            &puzzle::Figure::Shape { centre, extent, is_round, turn, .. } => {
                let [high, wide] = extent.map(|it| self.length(f32::from(it.clamp(0, 1500))) / 2.0);
                let (centre, radius) =
                    (self.place(centre), if is_round { high.min(wide) } else { 0.0 });
                let corners = rounded(centre, Point::new(wide, high), radius, 12);
                let mut edge: Vec<Point> =
                    corners.into_iter().map(|it| it.turned_about(centre, turn)).collect();
                edge.dedup();
                edge
            }
            puzzle::Figure::Polygon(corners, _) => self.places(&[corners, &corners[..1]].concat()),
            _ => Vec::new(),
        }
    }

    pub(super) fn shape(&mut self, shown: &Shown, instead: Option<Fill>) {
        let (edge, hue) = (self.edge(shown), shown.mark.hue);
        let (fill, narrowest, is_square) = match shown.mark.figure {
            puzzle::Figure::Shape { extent, fill, is_round, .. } => {
                (fill, extent[0].min(extent[1]), !is_round)
            }
            puzzle::Figure::Polygon(_, fill) => {
                let area = Area::around(&edge, 0.0);
                (fill, (area.width().min(area.height()) * 100 / self.plan.cell) as i16, false)
            }
            _ => return,
        };
        let (fill, (pen, weight)) = (instead.unwrap_or(fill), Tracing::pen(shown));
        let is_dot = narrowest < LEAST_SHAPE;
        // What is as small as a dot, or a circle on a corner, lies across cells.
        let is_across = narrowest < 60 && shown.mark.is_over && hue != Hue::Paper;
        let inside = match (fill, hue) {
            (Fill::Open, _) => None,
            (Fill::Hollow, Hue::Ink) if is_dot => Some(Paint::Lightest),
            (Fill::Solid, Hue::Ink) if is_dot => Some(Paint::Darkest),
            (Fill::Solid, _) if is_dot && hue != Hue::Paper => Some(Paint::Fixed(hue, Tone::Line)),
            (Fill::Hollow, _) => Some(if is_across { PAPER } else { GROUND }),
            _ if is_square && narrowest >= 92 => Some(Paint::Hue(hue, Tone::Faint)),
            (Fill::Pale | Fill::Solid, _) => Some(Tracing::pale(shown)),
        };
        if let Some(inside) = inside {
            self.add(Figure::Polygon(edge.clone()), inside);
        }
        let pen = match pen {
            Paint::Hue(..) if inside == Some(Paint::Darkest) => Paint::Rim,
            pen if is_across => pen.fixed(),
            pen => pen,
        };
        if matches!(fill, Fill::Open | Fill::Hollow) || inside == Some(Paint::Darkest) {
            let width = if narrowest < 60 { 0.62 * THIN * weight * weight } else { THIN * weight };
            self.add(Figure::Line(edge, self.width(width)), pen);
        }
    }

    pub(super) fn text(
        &mut self,
        shown: &Shown,
        centre: puzzle::Point,
        [height, turn]: [i16; 2],
        text: &Label,
    ) {
        let (place, size) =
            (self.place(centre), self.length(f32::from(height.clamp(4, 200))).round());
        let holder = self.marks.iter().rev().find_map(|it| match it.mark.figure {
            puzzle::Figure::Shape { centre: at, extent, fill, .. } if fill != Fill::Open => {
                let narrowest = extent[0].min(extent[1]);
                let holds =
                    is_near(at, centre, narrowest.unsigned_abs() / 2) && it.mark.hue != Hue::Paper;
                holds.then_some((narrowest, fill, it.mark.hue))
            }
            _ => None,
        });
        let is_on_line = [centre.down, centre.right].iter().any(|it| it % puzzle::Point::CELL == 0);
        let paint = match (holder, Tracing::pen(shown).0, shown.mark.hue) {
            (Some((..LEAST_SHAPE, Fill::Hollow, Hue::Ink)), ..) => Paint::Darkest,
            (Some((..LEAST_SHAPE, Fill::Solid, Hue::Ink)), ..) => Paint::Lightest,
            (Some((..LEAST_SHAPE, Fill::Solid, _)), ..) => PAPER,
            (Some(_), _, Hue::Paper) => Paint::Hue(Hue::Ink, Tone::Text),
            (Some((..60, ..)), Paint::Role(role), _) => Paint::FixedRole(role),
            (Some((..60, ..)), _, hue) => Paint::Fixed(hue, Tone::Text),
            (_, Paint::Role(role), _) => Paint::Role(role),
            // Large letters in a cell lie behind its digit.
            (_, _, hue @ Hue::Own(_)) if height > 35 => Paint::Hue(hue, Tone::Line),
            (_, _, hue) => Paint::Hue(hue, Tone::Text),
        };
        if is_on_line && holder.is_none() && text.lines().next().is_some() {
            let reach = Point::new(0.55, 0.72) * size;
            self.add(Figure::Polygon(rounded(place, reach, 0.3 * size, 3)), GROUND);
        }
        if let Some(step) = arrow_in(text) {
            let ends = [place - step * size * 0.6, place + step * size * 0.6];
            return self.arrow(ends.map(|it| it.turned_about(place, turn)).into(), 1.0, paint);
        }
        lettered(text, size, place, turn).into_iter().for_each(|figure| self.add(figure, paint));
    }
}
