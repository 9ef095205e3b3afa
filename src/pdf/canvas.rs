//! Drawing on a page, in points from its top left corner.

use pdf_writer::types::LineCapStyle;
use pdf_writer::{Content, Name, Str};

use super::typeface::{self, Face};

/// So far right and so far down.
pub(super) type Point = (f32, f32);

/// A shade of grey, from 0 for black to 1 for white.
pub(super) type Shade = f32;
pub(super) const BLACK: Shade = 0.0;
pub(super) const GREY: Shade = 0.4;

/// How text is set.
#[derive(Clone, Copy)]
pub(super) struct Type {
    pub(super) face: Face,
    pub(super) size: f32,
    pub(super) shade: Shade,
}

impl Type {
    pub(super) const fn regular(size: f32, shade: Shade) -> Type {
        Type { face: Face::Regular, size, shade }
    }

    pub(super) const fn bold(size: f32) -> Type {
        Type { face: Face::Bold, size, shade: BLACK }
    }

    pub(super) fn width(self, text: &str) -> f32 {
        typeface::width(text, self.size)
    }
}

pub(super) struct Canvas {
    content: Content,
    height: f32,
}

impl Canvas {
    pub(super) fn new(height: f32) -> Canvas {
        Canvas { content: Content::new(), height }
    }

    pub(super) fn finish(self) -> Vec<u8> {
        self.content.finish().into_vec()
    }

    /// The point as PDF counts it, from the bottom.
    fn place(&self, (x, y): Point) -> Point {
        (rounded(x), rounded(self.height - y))
    }

    /// Sets how lines are drawn from now on. Their ends are square, so that corners close.
    pub(super) fn pen(&mut self, width: f32, shade: Shade) {
        self.content.set_line_width(rounded(width)).set_stroke_gray(shade);
        self.content.set_line_cap(LineCapStyle::ProjectingSquareCap).set_dash_pattern([], 0.0);
    }

    pub(super) fn line(&mut self, from: Point, to: Point) {
        let ((x1, y1), (x2, y2)) = (self.place(from), self.place(to));
        self.content.move_to(x1, y1).line_to(x2, y2).stroke();
    }

    /// A line that starts and ends with a whole dash, with one about every `period`.
    pub(super) fn dashed_line(&mut self, from: Point, to: Point, period: f32) {
        const DASH: f32 = 0.42;
        let length = (to.0 - from.0).hypot(to.1 - from.1);
        let period = length / ((length / period - DASH).round().max(1.0) + DASH);
        self.content.set_dash_pattern([period * DASH, period * (1.0 - DASH)].map(rounded), 0.0);
        self.line(from, to);
    }

    pub(super) fn dot(&mut self, centre: Point, diameter: f32, shade: Shade) {
        self.pen(diameter, shade);
        self.content.set_line_cap(LineCapStyle::RoundCap);
        self.line(centre, (centre.0 + 0.01, centre.1));
    }

    /// Text whose baseline starts at the point.
    pub(super) fn text(&mut self, start: Point, style: Type, text: &str) {
        let (x, y) = self.place(start);
        self.content.set_fill_gray(style.shade).begin_text();
        self.content.set_font(Name(style.face.name()), rounded(style.size)).next_line(x, y);
        self.content.show(Str(&typeface::encode(text))).end_text();
    }
}

/// Far finer than any printer, and short in the file.
fn rounded(length: f32) -> f32 {
    (length * 1000.0).round() / 1000.0
}
