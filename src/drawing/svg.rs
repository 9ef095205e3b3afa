//! SVG. The glyphs are in the file as outlines, so it needs no font.

use std::collections::BTreeSet;

use super::font::{Face, Segment};
use super::place::{Area, Point};
use super::shape::{Drawing, Figure, Glyph, Rgb, Shape};
use crate::words::joined;

/// Outlines are written this much larger, so that two decimals are enough for them too.
const GLYPH_SCALE: f32 = 100.0;

pub(crate) fn svg_file(drawing: &Drawing) -> Vec<u8> {
    let Drawing { side, background, shapes } = drawing;
    let used = shapes.iter().filter_map(|shape| match shape.figure {
        Figure::Glyph(glyph) => Some((glyph.face, glyph.symbol)),
        _ => None,
    });
    let glyphs = used.collect::<BTreeSet<_>>().into_iter().map(|(face, symbol)| {
        format!("<path id=\"{}\" d=\"{}\"/>", id(face, symbol), outline(face, symbol))
    });
    let is_block = |shape: &Shape| matches!(shape.figure, Figure::Block(_));
    let runs = shapes.chunk_by(|a, b| is_block(a) && is_block(b) && a.colour == b.colour);
    let lines = [
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\" \
             width=\"{side}\" height=\"{side}\" viewBox=\"0 0 {side} {side}\" role=\"img\" \
             stroke-linecap=\"round\" stroke-linejoin=\"round\">"
        ),
        "<title>Sudoku</title>".to_owned(),
        format!("<defs>\n{}\n</defs>", joined(glyphs, "\n")),
        format!("<rect width=\"{side}\" height=\"{side}\" fill=\"{}\"/>", hex(*background)),
        joined(runs.map(clipped), "\n"),
        "</svg>\n".to_owned(),
    ];
    lines.join("\n").into_bytes()
}

/// A picture within the picture shows nothing outside itself.
fn clipped(run: &[Shape]) -> String {
    let (bounds @ Area { left, top, .. }, true) = (run[0].bounds, run[0].is_cut()) else {
        return element(run);
    };
    let (width, height) = (bounds.width(), bounds.height());
    format!(
        "<svg x=\"{left}\" y=\"{top}\" width=\"{width}\" height=\"{height}\" \
         viewBox=\"{left} {top} {width} {height}\">{}</svg>",
        element(run)
    )
}

/// Blocks of one colour, or any other shape by itself.
fn element(run: &[Shape]) -> String {
    let colour = hex(run[0].colour);
    let through = |points: &[Point]| joined(points.iter().copied().map(place), " ");
    match &run[0].figure {
        Figure::Block(_) => {
            let blocks = run.iter().filter_map(|shape| match shape.figure {
                Figure::Block(Area { left, top, right, bottom }) => {
                    Some(format!("M{left} {top}H{right}V{bottom}H{left}z"))
                }
                _ => None,
            });
            format!("<path fill=\"{colour}\" d=\"{}\"/>", joined(blocks, ""))
        }
        Figure::Polygon(points) => {
            format!("<polygon fill=\"{colour}\" points=\"{}\"/>", through(points))
        }
        Figure::Line(points, width) => match points[..] {
            [Point { x, y }] => format!(
                "<circle fill=\"{colour}\" cx=\"{x:.2}\" cy=\"{y:.2}\" r=\"{:.2}\"/>",
                width / 2.0
            ),
            _ => format!(
                "<polyline fill=\"none\" stroke=\"{colour}\" stroke-width=\"{width:.2}\" points=\"{}\"/>",
                through(points)
            ),
        },
        Figure::Glyph(Glyph { symbol, face, height, start }) => format!(
            "<use fill=\"{colour}\" xlink:href=\"#{}\" transform=\"translate({}) scale({})\"/>",
            id(*face, *symbol),
            place(*start),
            height / GLYPH_SCALE
        ),
    }
}

fn id(face: Face, symbol: char) -> String {
    format!("{face:?}-{:x}", u32::from(symbol))
}

fn outline(face: Face, symbol: char) -> String {
    let scaled = |point: Point| place(point * GLYPH_SCALE);
    let steps = face.outline(symbol).into_iter().map(|segment| match segment {
        Segment::Start(at) => format!("M{}", scaled(at)),
        Segment::Line(end) => format!("L{}", scaled(end)),
        Segment::Curve(pull, end) => format!("Q{} {}", scaled(pull), scaled(end)),
    });
    joined(steps, "")
}

fn place(Point { x, y }: Point) -> String {
    format!("{x:.2},{y:.2}")
}

fn hex(Rgb([red, green, blue]): Rgb) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}
