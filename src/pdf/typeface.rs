//! The drawing's font in a PDF. Only the glyphs that are used go in, each with its character, so
//! that the text can be searched and copied.

use std::collections::BTreeSet;

use pdf_writer::types::{SystemInfo, UnicodeCmap};
use pdf_writer::{Content, Name, Pdf, Rect, Ref, Str};

use crate::drawing::{DIGIT_HEIGHT, Face, Point, Segment};

/// A PDF's simple font holds 256 glyphs, so there is one for each face and block of Unicode.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Font(Face, u32);

impl Font {
    /// The font that has the character, and its code there.
    pub(super) fn holding(face: Face, symbol: char) -> (Font, u8) {
        (Font(face, u32::from(symbol) >> 8), u32::from(symbol) as u8)
    }

    pub(super) fn name(self) -> String {
        format!("{:?}{}", self.0, self.1)
    }
}

/// Glyphs are counted in thousandths of the type size.
const UNITS: f32 = 1000.0 * DIGIT_HEIGHT;

/// Writes the fonts of these glyphs, and returns each one's name and object.
pub(super) fn embed(
    pdf: &mut Pdf,
    next: &mut Ref,
    glyphs: &BTreeSet<(Face, char)>,
) -> Vec<(String, Ref)> {
    let glyphs: Vec<(Font, u8, char)> = (glyphs.iter())
        .map(|&(face, symbol)| (Font::holding(face, symbol), symbol))
        .map(|((font, code), symbol)| (font, code, symbol))
        .collect();
    let mut fonts = Vec::new();
    for glyphs in glyphs.chunk_by(|a, b| a.0 == b.0) {
        let (font @ Font(face, _), id, meanings) = (glyphs[0].0, next.bump(), next.bump());
        let system = SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"UCS"), supplement: 0 };
        let (mut map, mut widths) = (UnicodeCmap::<u8>::new(Name(b"Custom"), system), [0.0; 256]);
        let mut outlines = Vec::new();
        for &(_, code, symbol) in glyphs {
            let outline = next.bump();
            pdf.stream(outline, &glyph(face, symbol));
            map.pair(code, symbol);
            widths[usize::from(code)] = (face.advance(symbol) * UNITS).round();
            outlines.push((code, format!("uni{:04X}", u32::from(symbol)), outline));
        }
        pdf.cmap(meanings, &map.finish());
        let mut entry = pdf.type3_font(id);
        entry.name(Name(font.name().as_bytes())).matrix([0.001, 0.0, 0.0, 0.001, 0.0, 0.0]);
        entry.bbox(Rect::new(-700.0, -400.0, 1500.0, 1100.0)).to_unicode(meanings);
        entry.first_char(0).last_char(255).widths(widths);
        entry.char_procs().pairs(outlines.iter().map(|(_, name, id)| (Name(name.as_bytes()), *id)));
        let mut encoding = entry.encoding_custom();
        let mut differences = encoding.differences();
        for (code, name, _) in &outlines {
            differences.consecutive(*code, [Name(name.as_bytes())]);
        }
        fonts.push((font.name(), id));
    }
    fonts
}

fn glyph(face: Face, symbol: char) -> Vec<u8> {
    let place = |point: Point| ((point.x * UNITS).round(), (-point.y * UNITS).round());
    let [(left, top), (right, bottom)] = face.bounds(symbol).map(place);
    let (mut content, mut pen) = (Content::new(), None);
    content.start_shape_glyph((face.advance(symbol) * UNITS).round(), left, bottom, right, top);
    for segment in face.outline(symbol) {
        let (Segment::Start(end) | Segment::Line(end) | Segment::Curve(_, end)) = segment;
        let (start, (x, y)) = (pen.replace(end).unwrap_or(end), place(end));
        match segment {
            Segment::Start(_) => content.move_to(x, y),
            Segment::Line(_) => content.line_to(x, y),
            // PDF has only cubic curves.
            Segment::Curve(pull, _) => {
                let [a, b] = [start, end].map(|from| place(from + (pull - from) * (2.0 / 3.0)));
                content.cubic_to(a.0, a.1, b.0, b.1, x, y)
            }
        };
    }
    if pen.is_some() {
        content.fill_nonzero();
    }
    content.finish().into_vec()
}
