//! Noto Sans, which is built in so that a drawing looks the same everywhere. It has Latin, Greek
//! and Cyrillic. Its lengths are counted in the height of a digit, with y downwards.

use std::collections::BTreeSet;
use std::sync::{LazyLock, OnceLock};

use unicode_normalization::UnicodeNormalization;

use super::place::Point;

/// The height of a digit, as a share of the type size.
pub(crate) const DIGIT_HEIGHT: f32 = 0.714;
const SLANT: f32 = 0.22;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) enum Face {
    Regular,
    Bold,
    /// The bold one, leaning.
    Slanted,
}

/// A step along a glyph's outline. Each contour ends where it began.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Segment {
    Start(Point),
    Line(Point),
    /// A quadratic curve: the point that pulls it, and its end.
    Curve(Point, Point),
}

/// What is asked of a character for every frame.
#[derive(Clone, Copy)]
struct Metrics {
    advance: f32,
    bounds: [Point; 2],
}

impl Face {
    const ALL: [Face; 3] = [Face::Regular, Face::Bold, Face::Slanted];

    fn font(self) -> &'static ttf_parser::Face<'static> {
        #[expect(clippy::expect_used, reason = "every test that draws parses them")]
        static FONTS: LazyLock<[ttf_parser::Face; 2]> = LazyLock::new(|| {
            [ttf_noto_sans::REGULAR, ttf_noto_sans::BOLD]
                .map(|file| ttf_parser::Face::parse(file, 0).expect("a built-in font"))
        });
        &FONTS[usize::from(self != Face::Regular)]
    }

    fn point(self, x: f32, y: f32) -> Point {
        let slant = if self == Face::Slanted { SLANT } else { 0.0 };
        let height = DIGIT_HEIGHT * f32::from(self.font().units_per_em());
        // It leans about its middle, and so stays centred.
        Point::new((x + slant * (y - height / 2.0)) / height, -y / height)
    }

    /// Nothing, for a space or a character that the font lacks.
    pub(crate) fn outline(self, symbol: char) -> Vec<Segment> {
        let mut pen = Pen { face: self, segments: Vec::new() };
        self.font().glyph_index(symbol).map(|glyph| self.font().outline_glyph(glyph, &mut pen));
        pen.segments
    }

    fn measure(self, symbol: char) -> Metrics {
        let (font, glyph) = (self.font(), self.font().glyph_index(symbol));
        let advance = glyph.and_then(|glyph| font.glyph_hor_advance(glyph)).unwrap_or(0);
        let bounds = glyph.and_then(|glyph| font.glyph_bounding_box(glyph));
        let [left, right, bottom, top] =
            bounds.map_or([0; 4], |it| [it.x_min, it.x_max, it.y_min, it.y_max]).map(f32::from);
        let (low, high) = (self.point(left, bottom), self.point(right, top));
        Metrics {
            advance: f32::from(advance) / (DIGIT_HEIGHT * f32::from(font.units_per_em())),
            bounds: [Point::new(low.x, high.y), Point::new(high.x, low.y)],
        }
    }

    fn metrics(self, symbol: char) -> Metrics {
        static ASCII: [[OnceLock<Metrics>; 128]; 3] =
            [const { [const { OnceLock::new() }; 128] }; 3];
        let measure = || self.measure(symbol);
        let kept = ASCII[self as usize].get(symbol as usize);
        kept.map_or_else(measure, |kept| *kept.get_or_init(measure))
    }

    /// The top left and the bottom right of its ink.
    pub(crate) fn bounds(self, symbol: char) -> [Point; 2] {
        self.metrics(symbol).bounds
    }

    pub(crate) fn advance(self, symbol: char) -> f32 {
        self.metrics(symbol).advance
    }

    pub(crate) fn width(self, text: &str) -> f32 {
        text.chars().map(|symbol| self.advance(symbol)).sum()
    }
}

struct Pen {
    face: Face,
    segments: Vec<Segment>,
}

impl ttf_parser::OutlineBuilder for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.segments.push(Segment::Start(self.face.point(x, y)));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.segments.push(Segment::Line(self.face.point(x, y)));
    }

    fn quad_to(&mut self, pull_x: f32, pull_y: f32, x: f32, y: f32) {
        self.segments.push(Segment::Curve(self.face.point(pull_x, pull_y), self.face.point(x, y)));
    }

    /// TrueType has no cubic curves.
    fn curve_to(&mut self, _: f32, _: f32, _: f32, _: f32, x: f32, y: f32) {
        self.line_to(x, y);
    }

    fn close(&mut self) {}
}

/// As much of the text as the font can set. A character that it lacks gives way to a plainer form,
/// as `７` does to `7`, or else is left out and added to `missing`.
pub(crate) fn settable(text: &str, missing: &mut BTreeSet<char>) -> String {
    let is_there = |symbol| Face::ALL.iter().all(|face| face.font().glyph_index(symbol).is_some());
    let mut kept = String::new();
    for symbol in text.nfc() {
        if is_there(symbol) {
            kept.push(symbol);
        } else if [symbol].into_iter().nfkc().all(is_there) {
            kept.extend([symbol].into_iter().nfkc());
        } else {
            missing.insert(symbol);
        }
    }
    crate::words::joined(kept.split_whitespace(), " ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn latin_greek_and_cyrillic_are_set_and_the_rest_is_reported() {
        let mut missing = BTreeSet::new();
        for text in ["Łódź €5", "Судоку", "Σουντόκου", "Zoë Dvořák", "Tiếng Việt", "“№ 1” — ß"]
        {
            assert_eq!(settable(text, &mut missing), text);
            let is_drawn = |symbol| symbol == ' ' || !Face::Bold.outline(symbol).is_empty();
            assert!(text.chars().all(is_drawn), "{text}");
        }
        assert_eq!(settable("Zoe\u{308} ７", &mut missing), "Zoë 7");
        assert!(missing.is_empty());
        assert_eq!(settable("数独 7", &mut missing), "7");
        assert_eq!(String::from_iter(missing), "数独");
    }

    #[test]
    fn a_digit_is_one_unit_high() {
        for face in Face::ALL {
            let [top_left, bottom_right] = face.bounds('7');
            assert!((top_left.y + 1.0).abs() < 0.01 && bottom_right.y.abs() < 0.01);
        }
    }
}
