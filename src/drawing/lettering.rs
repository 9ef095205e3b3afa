//! A puzzle's own text as figures. Only outlines from our font get into a drawing, never the text.

use std::collections::BTreeSet;

use super::font::{Face, Segment, settable};
use super::place::Point;
use super::shape::{Figure, Glyph};
use crate::puzzle::Label;

/// The line with a `?` for each character that the font lacks.
pub(super) fn legible(line: &str) -> String {
    let mut missing = BTreeSet::new();
    settable(line, &mut missing);
    settable(&line.replace(|symbol| missing.contains(&symbol), "?"), &mut missing)
}

/// Where it points, if it is one of the arrows, which the font lacks.
pub(super) fn arrow_in(label: &Label) -> Option<Point> {
    const ARROWS: [&str; 9] = ["↖⇖⬉🡔", "↑⇑⬆▲", "↗⇗⬈🡕", "←⇐⬅◀", "", "→⇒➡▶", "↙⇙⬋🡗", "↓⇓⬇▼", "↘⇘⬊🡖"];
    let mut symbols = label.lines().flat_map(str::chars);
    let symbol = symbols.next().filter(|_| symbols.next().is_none())?;
    let place = ARROWS.iter().position(|arrows| arrows.contains(symbol))?;
    let step = Point::new((place % 3) as f32 - 1.0, (place / 3) as f32 - 1.0);
    Some(Point::new(0.0, 0.0).heading(step))
}

/// The label in type so high, centred on the point and turned about it.
pub(super) fn lettered(label: &Label, height: f32, centre: Point, turn: i16) -> Vec<Figure> {
    let (face, pitch) = (Face::Bold, (1.22 * height).round());
    let top = centre.y + (height - pitch * (label.lines().count() as f32 - 1.0)) / 2.0;
    let mut figures = Vec::new();
    for (number, line) in label.lines().map(legible).enumerate() {
        let y = (top + pitch * number as f32).round();
        let mut start = Point::new(centre.x - face.width(&line) * height / 2.0, y);
        for symbol in line.chars() {
            let glyph = Glyph { symbol, face, height, start };
            start.x += face.advance(symbol) * height;
            match turn % 360 {
                _ if symbol == ' ' => {}
                0 => figures.push(Figure::Glyph(glyph)),
                _ => figures.extend(turned(glyph, centre, turn)),
            }
        }
    }
    figures
}

/// Its contours are joined into one, by ways there and back that enclose nothing.
fn turned(glyph: Glyph, centre: Point, turn: i16) -> Option<Figure> {
    let mut points: Vec<Point> = Vec::new();
    for segment in glyph.face.outline(glyph.symbol) {
        match (segment, points.last().copied()) {
            (Segment::Start(at), Some(_)) => points.extend([points[0], at]),
            (Segment::Curve(pull, end), Some(from)) => {
                points.extend([0.25, 0.5, 0.75, 1.0].map(|t| {
                    from * ((1.0 - t) * (1.0 - t)) + pull * (2.0 * t * (1.0 - t)) + end * (t * t)
                }))
            }
            (Segment::Start(at) | Segment::Line(at) | Segment::Curve(_, at), _) => points.push(at),
        }
    }
    let place = |point: &Point| (glyph.start + *point * glyph.height).turned_about(centre, turn);
    (!points.is_empty()).then(|| Figure::Polygon(points.iter().map(place).collect()))
}
