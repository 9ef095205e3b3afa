//! The lines and shapes of an `scl` drawing as marks.

use serde_json::Value;

use super::drawn::paint::{Paint, Shape, length};
use super::json_values::{is_set, items, real, text_of};
use crate::formats::base::limits;
use crate::puzzle::{Figure, Fill, Mark, Point, Stroke};

/// SudokuPad's widths and fonts are in pixels, of which a cell has so many.
const PIXELS: f64 = 64.0;
/// The straight pieces that stand for a curve.
const PIECES: u8 = 6;

/// Where the grid starts on the canvas, in rows and columns.
#[derive(Clone, Copy)]
pub(super) struct Origin(pub(super) [f64; 2]);

/// The first of these colours that the item names, unless it is transparent.
pub(super) fn paint(item: &Value, keys: &[&str]) -> Option<Paint> {
    let named = keys.iter().map(|&key| &item[key]).find(|value| !value.is_null())?;
    Paint::read(named)?.thinned(real(&item["opacity"]).unwrap_or(1.0))
}

impl Origin {
    pub(super) fn at(self, down: f64, right: f64) -> Point {
        Point { down: length(down - self.0[0]), right: length(right - self.0[1]) }
    }

    fn point(self, pair: &Value) -> Option<Point> {
        Some(self.at(real(&pair[0])?, real(&pair[1])?))
    }

    /// What one item of the list `key` draws.
    pub(super) fn marks(self, key: &str, item: &Value) -> Vec<Mark> {
        let mut marks = match key {
            "lines" | "arrows" => self.line(item, key == "arrows"),
            _ => self.shape(item),
        };
        let is_over = match item["target"].as_str() {
            Some(layer) => ["overlay", "cell-grids", "cages"].contains(&layer),
            None => key == "overlays",
        };
        marks.iter_mut().for_each(|mark| mark.is_over = is_over);
        marks
    }

    fn line(self, item: &Value, has_head: bool) -> Vec<Mark> {
        let way = items(&item["wayPoints"]).iter().filter_map(|pair| self.point(pair));
        let mut ways = vec![way.take(limits::POINTS).collect()];
        ways.extend(self.traced(item["d"].as_str().unwrap_or_default()));
        let pixels = real(&item["thickness"]).or(real(&item["stroke-width"])).unwrap_or(2.0);
        let stroke = match length(pixels / PIXELS).clamp(1, Point::CELL) {
            _ if has_head => Stroke::Arrow,
            width if is_set(&item["stroke-dasharray"]) => Stroke::Dashed(width),
            width => Stroke::Plain(width),
        };
        let (ink, fill) = (paint(item, &["color", "stroke"]), paint(item, &["fill"]));
        // A line that names no colour may still be a clue.
        let is_bare = ["color", "stroke", "fill"].iter().all(|&key| item[key].is_null());
        let ink = ink.or(is_bare.then_some(Paint::GREY));
        let mut marks = Vec::new();
        for points in ways.into_iter().filter(|points: &Vec<Point>| points.len() > 1) {
            let inside = fill.filter(|_| points.len() > 2);
            let area =
                |it: Paint| Mark::new(Figure::Polygon(points.clone(), Fill::Solid), it.hue());
            marks.extend(inside.map(area));
            let ink = ink.filter(|_| pixels > 0.0);
            marks.extend(ink.map(|ink| Mark::new(Figure::Line(points, stroke), ink.hue())));
        }
        marks
    }

    fn shape(self, item: &Value) -> Vec<Mark> {
        let Some(centre) = self.point(&item["center"]) else { return Vec::new() };
        let shape = Shape {
            centre,
            extent: ["height", "width"].map(|side| length(real(&item[side]).unwrap_or(0.0))),
            is_round: is_set(&item["rounded"]),
            turn: real(&item["angle"]).unwrap_or(0.0).rem_euclid(360.0) as i16,
            fill: paint(item, &["backgroundColor", "fill"]),
            rim: paint(item, &["borderColor"]).filter(|_| real(&item["thickness"]) != Some(0.0)),
        };
        let font = real(&item["fontSize"]).unwrap_or(24.0) / PIXELS;
        let ink = paint(item, &["textColor", "color"]).unwrap_or(Paint::BLACK);
        shape.marks().into_iter().chain(shape.text(&text_of(&item["text"]), font, ink)).collect()
    }

    /// The strokes of an SVG path. An arc is taken for the straight line to its end.
    fn traced(self, path: &str) -> Vec<Vec<Point>> {
        let mut ways: Vec<Vec<[f64; 2]>> = Vec::new();
        let (mut pen, mut drawn) = ([0.0; 2], 0);
        for (at, letter) in path.match_indices(|c: char| c.is_ascii_alphabetic() && c != 'e') {
            let rest = &path[at + 1..];
            let rest = rest.split(|c: char| c.is_ascii_alphabetic() && c != 'e').next();
            let spaced = rest.unwrap_or_default().replace('-', " -").replace("e -", "e-");
            let numbers = spaced.split([' ', ',', '\n']).filter_map(|number| number.parse().ok());
            let numbers: Vec<f64> = numbers.collect();
            let command = letter.to_ascii_uppercase();
            let count = match &*command {
                "H" | "V" => 1,
                "Q" | "S" => 4,
                "C" => 6,
                "A" => 7,
                _ => 2,
            };
            if let ("Z", Some(way)) = (&*command, ways.last_mut()) {
                pen = way[0];
                way.push(pen);
            }
            for (index, numbers) in numbers.chunks_exact(count).enumerate() {
                let from = if letter == command { [0.0; 2] } else { pen };
                let place = |pair: &[f64]| [from[0] + pair[0], from[1] + pair[1]];
                let controls: Vec<[f64; 2]> = match &*command {
                    "H" => vec![[from[0] + numbers[0], pen[1]]],
                    "V" => vec![[pen[0], from[1] + numbers[0]]],
                    "A" => vec![place(&numbers[5..])],
                    _ => numbers.chunks(2).map(place).collect(),
                };
                match ways.last_mut().filter(|_| command != "M" || index > 0) {
                    Some(way) => way.extend(curve(pen, &controls)),
                    None => ways.push(controls[controls.len() - 1..].to_vec()),
                }
                pen = controls[controls.len() - 1];
                drawn += 1;
            }
            if drawn > limits::POINTS {
                break;
            }
        }
        let point = |[x, y]: [f64; 2]| self.at(y / PIXELS, x / PIXELS);
        ways.into_iter()
            .map(|way| way.into_iter().take(limits::POINTS).map(point).collect())
            .collect()
    }
}

/// Points along the Bézier curve, without its start.
fn curve(start: [f64; 2], controls: &[[f64; 2]]) -> Vec<[f64; 2]> {
    let pieces = if controls.len() > 1 { PIECES } else { 1 };
    let at = |piece: u8| {
        let share = f64::from(piece) / f64::from(pieces);
        let between =
            |ends: &[[f64; 2]]| [0, 1].map(|n| ends[0][n] + share * (ends[1][n] - ends[0][n]));
        let mut points = [&[start], controls].concat();
        while points.len() > 1 {
            points = points.windows(2).map(between).collect();
        }
        points[0]
    };
    (1..=pieces).map(at).collect()
}
