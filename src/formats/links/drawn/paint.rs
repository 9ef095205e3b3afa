//! Colours as drawings write them and as texts name them, and the marks for a painted shape.

use serde_json::Value;

use crate::puzzle::{Figure, Fill, Hue, Label, Mark, Point};

/// Red, green and blue, as seen on white paper.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::formats::links) struct Paint(pub(in crate::formats::links) [u8; 3]);

const NAMES: [(&str, u32); 15] = [
    ("black", 0x000000),
    ("white", 0xffffff),
    ("grey gray silver", 0xaaaaaa),
    ("red crimson maroon", 0xe6261f),
    ("orange peach amber", 0xf09030),
    ("brown beige tan", 0xa06a30),
    ("gold golden", 0xf0c030),
    ("yellow", 0xf7e038),
    ("green lime", 0x60d848),
    ("teal turquoise cyan aqua", 0x30d0c8),
    ("blue", 0x3090e6),
    ("lavender indigo", 0xb0a0f0),
    ("purple violet lilac", 0xb83be7),
    ("magenta fuchsia", 0xf040f0),
    ("pink", 0xf880d0),
];

impl Paint {
    pub(in crate::formats::links) const BLACK: Paint = Paint::of(0);
    pub(in crate::formats::links) const WHITE: Paint = Paint::of(0xffffff);
    pub(in crate::formats::links) const GREY: Paint = Paint::of(0xcfcfcf);

    pub(in crate::formats::links) const fn of(hex: u32) -> Paint {
        let [_, red, green, blue] = hex.to_be_bytes();
        Paint([red, green, blue])
    }

    pub(super) fn named(word: &str) -> Option<Paint> {
        let is_named = |names: &str| names.split(' ').any(|name| name == word);
        NAMES.iter().find(|(names, _)| is_named(names)).map(|&(_, hex)| Paint::of(hex))
    }

    /// A colour as CSS or SudokuPad writes it, unless it is transparent. One that we cannot read
    /// is grey, so that the mark is still there.
    pub(in crate::formats::links) fn read(value: &Value) -> Option<Paint> {
        let text = match value {
            Value::String(text) => text.trim().to_lowercase(),
            Value::Number(number) => number.to_string(),
            _ => return None,
        };
        if ["", "none", "transparent"].contains(&&*text) {
            return None;
        }
        let Some([red, green, blue, alpha]) = in_hex(&text).or_else(|| in_figures(&text)) else {
            return Some(Paint::named(&text).unwrap_or(Paint::GREY));
        };
        Paint([red, green, blue]).thinned(f64::from(alpha) / 255.0)
    }

    pub(in crate::formats::links) fn thinned(self, opacity: f64) -> Option<Paint> {
        let over_white = |part: u8| (255.0 - f64::from(255 - part) * opacity.min(1.0)) as u8;
        (opacity > 0.02).then(|| Paint(self.0.map(over_white)))
    }

    pub(super) fn of_hue(hue: Hue) -> Paint {
        match hue {
            Hue::Ink => Paint::BLACK,
            Hue::Paper => Paint::WHITE,
            Hue::Own(parts) => Paint(parts),
            _ => Paint::GREY,
        }
    }

    pub(in crate::formats::links) fn hue(self) -> Hue {
        Hue::drawn(self.0)
    }

    pub(super) fn is_white(self) -> bool {
        self.hue() == Hue::Paper
    }

    pub(super) fn is_black(self) -> bool {
        self.0.iter().all(|&part| part < 90)
    }

    /// Its angle on the colour wheel, unless it is a grey.
    fn angle(self) -> Option<i32> {
        let [red, green, blue] = self.0.map(i32::from);
        let most = red.max(green).max(blue);
        let spread = most - red.min(green).min(blue);
        let (start, lean) = match most {
            _ if spread < 20 => return None,
            _ if most == red => (360, green - blue),
            _ if most == green => (120, blue - red),
            _ => (240, red - green),
        };
        Some((start + 60 * lean / spread) % 360)
    }

    /// How far apart two colours are, if people might call them by one name.
    pub(super) fn likeness(self, other: Paint) -> Option<i32> {
        match (self.angle(), other.angle()) {
            (None, None) => Some((i32::from(self.0[0]) - i32::from(other.0[0])).abs() / 8),
            (Some(a), Some(b)) => Some(180 - ((a - b).abs() - 180).abs()).filter(|&by| by <= 50),
            _ => None,
        }
    }
}

fn in_hex(text: &str) -> Option<[u8; 4]> {
    let figure = |figure: char| figure.to_digit(16).map(|value| value as u8);
    let figures: Vec<u8> =
        text.trim_start_matches('#').chars().map(figure).collect::<Option<_>>()?;
    let mut parts: Vec<u8> = match figures[..] {
        [grey] if text.starts_with('#') => vec![17 * grey; 3],
        [_, _, _] | [_, _, _, _] => figures.iter().map(|figure| 17 * figure).collect(),
        _ if [6, 8].contains(&figures.len()) => {
            figures.chunks(2).map(|pair| 16 * pair[0] + pair[1]).collect()
        }
        _ => return None,
    };
    parts.resize(4, 255);
    parts.try_into().ok()
}

/// `rgb(0, 128, 255)`, perhaps with an opacity.
fn in_figures(text: &str) -> Option<[u8; 4]> {
    let inside = text.strip_prefix("rgb")?.trim_start_matches('a').trim_matches(['(', ')']);
    let mut parts = inside.split(',').map(|part| part.trim().parse::<f64>().ok());
    let [red, green, blue] = [parts.next()??, parts.next()??, parts.next()??];
    Some([red, green, blue, 255.0 * parts.next().flatten().unwrap_or(1.0)].map(|part| part as u8))
}

/// So many cells, in the unit of a mark. What is absurdly far comes nearer, so that no sum overflows.
pub(in crate::formats::links) fn length(cells: f64) -> i16 {
    (cells.clamp(-40.0, 40.0) * f64::from(Point::CELL)).round() as i16
}

/// A circle or a rectangle, which both formats let hold a text.
#[derive(Clone, Copy)]
pub(in crate::formats::links) struct Shape {
    pub(in crate::formats::links) centre: Point,
    pub(in crate::formats::links) extent: [i16; 2],
    pub(in crate::formats::links) is_round: bool,
    pub(in crate::formats::links) turn: i16,
    pub(in crate::formats::links) fill: Option<Paint>,
    pub(in crate::formats::links) rim: Option<Paint>,
}

impl Shape {
    pub(in crate::formats::links) fn circle(centre: Point, width: i16, fill: Paint) -> Shape {
        Shape { centre, extent: [width; 2], is_round: true, turn: 0, fill: Some(fill), rim: None }
    }

    pub(in crate::formats::links) fn ring(centre: Point, width: i16, rim: Paint) -> Shape {
        Shape { rim: Some(rim), ..Shape::circle(centre, width, Paint::WHITE) }
    }

    pub(in crate::formats::links) fn square(centre: Point, width: i16, fill: Paint) -> Shape {
        Shape { is_round: false, ..Shape::circle(centre, width, fill) }
    }

    pub(in crate::formats::links) fn marks(self) -> Vec<Mark> {
        let Shape { centre, extent, is_round, turn, .. } = self;
        let mark = |fill, paint: Paint| {
            Mark::new(Figure::Shape { centre, extent, is_round, turn, fill }, paint.hue())
        };
        match (self.fill, self.rim.filter(|&rim| Some(rim) != self.fill && !rim.is_white())) {
            _ if extent.iter().any(|&side| side <= 0) => Vec::new(),
            (Some(fill), Some(rim)) if fill.is_white() => vec![mark(Fill::Hollow, rim)],
            (fill, rim) => {
                let solid = fill.map(|fill| mark(Fill::Solid, fill));
                solid.into_iter().chain(rim.map(|rim| mark(Fill::Open, rim))).collect()
            }
        }
    }

    /// The text at its centre, in a font of so many cells.
    pub(in crate::formats::links) fn text(self, text: &str, font: f64, ink: Paint) -> Option<Mark> {
        let (text, height) = (Label::new(text), length(0.72 * font).max(8));
        text.lines().next()?;
        let figure = Figure::Text { centre: self.centre, height, turn: self.turn, text };
        Some(Mark::new(figure, ink.hue()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_colour_is_read_in_each_spelling_as_it_looks_on_white() {
        let read = |text: &str| Paint::read(&text.into());
        for grey in ["#ccc", "CCCCCC", "#cccf", "#0003", "#00000033", "rgba(0, 0, 0, 0.2)"] {
            assert_eq!(read(grey), Some(Paint::of(0xcccccc)), "{grey}");
        }
        assert_eq!(["#0", "#F"].map(read), [Some(Paint::BLACK), Some(Paint::WHITE)]);
        assert_eq!(["none", "#ffffff00", "#0000"].map(read), [None; 3]);
    }
}
