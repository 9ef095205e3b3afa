//! Drawing on a page, in points from its top left corner.

use std::collections::BTreeSet;

use pdf_writer::types::{LineCapStyle, LineJoinStyle};
use pdf_writer::{Content, Name, Str};

use super::typeface::Font;
use crate::drawing::{Area, DIGIT_HEIGHT, Drawing, Face, Figure, Point, Rgb};

pub(super) const GREY: Rgb = Rgb([102; 3]);

/// How text is set.
#[derive(Clone, Copy)]
pub(super) struct Type {
    face: Face,
    size: f32,
    colour: Rgb,
}

impl Type {
    pub(super) const fn regular(size: f32, colour: Rgb) -> Type {
        Type { face: Face::Regular, size, colour }
    }

    pub(super) const fn bold(size: f32) -> Type {
        Type { face: Face::Bold, size, colour: Rgb::BLACK }
    }

    pub(super) fn width(self, text: &str) -> f32 {
        self.face.width(text) * self.size * DIGIT_HEIGHT
    }

    /// The text, cut short with `…` if it is wider than `room`.
    pub(super) fn fitted(self, text: &str, room: f32) -> String {
        let mut width = self.width("…");
        let fits = |&symbol: &char| {
            width += self.width(symbol.encode_utf8(&mut [0; 4]));
            width <= room
        };
        match self.width(text) <= room {
            true => text.to_owned(),
            false => format!("{}…", String::from_iter(text.chars().take_while(fits)).trim_end()),
        }
    }
}

/// A finished page: its packed drawing, and the glyphs that it needs.
pub(super) struct Page {
    pub(super) packed: Vec<u8>,
    pub(super) glyphs: BTreeSet<(Face, char)>,
}

pub(super) struct Canvas {
    content: Content,
    glyphs: BTreeSet<(Face, char)>,
    colour: Option<Rgb>,
}

impl Canvas {
    pub(super) fn new(height: f32) -> Canvas {
        let mut content = Content::new();
        content.transform([1.0, 0.0, 0.0, -1.0, 0.0, height]);
        content.set_line_join(LineJoinStyle::RoundJoin);
        Canvas { content, glyphs: BTreeSet::new(), colour: None }
    }

    pub(super) fn finish(self) -> Page {
        let packed = miniz_oxide::deflate::compress_to_vec_zlib(&self.content.finish(), 4);
        Page { packed, glyphs: self.glyphs }
    }

    /// A grey is given as one, so that a printer uses black ink alone.
    fn dip(&mut self, colour: Rgb) {
        if self.colour.replace(colour) != Some(colour) {
            match colour.0.map(|channel| rounded(f32::from(channel) / 255.0)) {
                [r, g, b] if r == g && g == b => self.content.set_fill_gray(g).set_stroke_gray(g),
                [r, g, b] => self.content.set_fill_rgb(r, g, b).set_stroke_rgb(r, g, b),
            };
        }
    }

    fn trace(&mut self, points: &[Point]) -> &mut Content {
        let mut places = points.iter().map(|point| (rounded(point.x), rounded(point.y)));
        if let Some((x, y)) = places.next() {
            // A line of no length is not drawn by every reader.
            self.content.move_to(x, y).line_to(x + 0.01, y);
        }
        places.fold(&mut self.content, |content, (x, y)| content.line_to(x, y))
    }

    /// One point makes a dot.
    pub(super) fn line(&mut self, points: &[Point], width: f32, colour: Rgb) {
        self.dip(colour);
        self.content.set_line_cap(LineCapStyle::RoundCap).set_line_width(rounded(width));
        self.trace(points).stroke();
    }

    /// As a line with flat ends: readers give lines an even weight on screen, but not rectangles.
    fn block(&mut self, area: Area) {
        let [x, y, width, height] =
            [area.left, area.top, area.width(), area.height()].map(|it| it as f32);
        self.content.set_line_cap(LineCapStyle::ButtCap).set_line_width(width.min(height));
        match width >= height {
            true => self.content.move_to(x, y + height / 2.0).line_to(x + width, y + height / 2.0),
            false => self.content.move_to(x + width / 2.0, y).line_to(x + width / 2.0, y + height),
        }
        .stroke();
    }

    /// Text whose baseline starts at the point.
    pub(super) fn text(&mut self, start: Point, style: Type, text: &str) {
        self.dip(style.colour);
        self.glyphs.extend(text.chars().map(|symbol| (style.face, symbol)));
        let (x, y) = (rounded(start.x), rounded(start.y));
        self.content.begin_text().set_text_matrix([1.0, 0.0, 0.0, -1.0, x, y]);
        let codes: Vec<_> = text.chars().map(|symbol| Font::holding(style.face, symbol)).collect();
        for run in codes.chunk_by(|a, b| a.0 == b.0) {
            self.content.set_font(Name(run[0].0.name().as_bytes()), rounded(style.size));
            self.content.show(Str(&run.iter().map(|&(_, code)| code).collect::<Vec<_>>()));
        }
        self.content.end_text();
    }

    /// The drawing on the bare paper, so many points across.
    pub(super) fn draw(&mut self, drawing: &Drawing, corner: Point, side: f32) {
        let scale = side / drawing.side as f32;
        self.content.save_state().transform([scale, 0.0, 0.0, scale, corner.x, corner.y]);
        // A setter's drawing may reach further than the board shows.
        let room = drawing.side as f32 + 2.0;
        self.content.rect(-1.0, -1.0, room, room).clip_nonzero().end_path();
        for shape in &drawing.shapes {
            self.dip(shape.colour);
            if shape.is_cut() {
                let Area { left, top, .. } = shape.bounds;
                let [x, y, width, height] =
                    [left, top, shape.bounds.width(), shape.bounds.height()].map(|it| it as f32);
                self.content.save_state().rect(x, y, width, height).clip_nonzero().end_path();
            }
            match &shape.figure {
                Figure::Block(area) => self.block(*area),
                Figure::Polygon(points) => _ = self.trace(points).fill_nonzero(),
                Figure::Line(points, width) => self.line(points, *width, shape.colour),
                Figure::Glyph(glyph) => {
                    let size = glyph.height / DIGIT_HEIGHT;
                    let style = Type { face: glyph.face, size, colour: shape.colour };
                    self.text(glyph.start, style, &glyph.symbol.to_string());
                }
            }
            if shape.is_cut() {
                self.content.restore_state();
            }
        }
        self.content.restore_state();
        self.colour = None;
    }
}

/// Far finer than any printer, and short in the file.
fn rounded(length: f32) -> f32 {
    (length * 1000.0).round() / 1000.0
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_title_is_cut_to_fit() {
        let style = Type::regular(10.0, GREY);
        assert_eq!(style.fitted("Sunday", 40.0), "Sunday");
        assert_eq!(style.fitted("Sunday special", 47.0), "Sunday…");
    }
}
