//! The `[puzzle.drawn]` table of a save: a puzzle whose rules we do not know.
//!
//! A mark is `FIGURE LAYER COLOUR NUMBERS…`, and then `: TEXT` or `: CELLS` or both if it has them.
//! None of this may ever change.

use serde::Deserialize;

use crate::puzzle::{
    Cell, CellSet, DigitSet, Drawn, Figure, Fill, Hue, Label, Mark, Point, Size, Stroke,
};
use crate::store::document::Writer;
use crate::store::notation::{Notation, Rows, Spelt, values};
use crate::words::joined;

const FILLS: [(Fill, &str); 4] =
    [(Fill::Open, "open"), (Fill::Hollow, "hollow"), (Fill::Pale, "pale"), (Fill::Solid, "solid")];

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub(super) struct DrawnTable {
    cells: Spelt<CellSet>,
    highest_digit: u8,
    rows_and_columns: bool,
    boxes: Vec<Spelt<CellSet>>,
    setters_solution: Spelt<Rows>,
    marks: Vec<Spelt<Mark>>,
}

impl DrawnTable {
    pub(super) fn into_drawn(self, rules: String) -> Drawn {
        Drawn {
            rules,
            marks: values(self.marks),
            cells: self.cells.0,
            digits: DigitSet::ALL.iter().take(self.highest_digit.into()).collect(),
            has_lines: self.rows_and_columns,
            boxes: values(self.boxes),
            solution: self.setters_solution.0.0,
        }
    }
}

pub(super) fn write(file: &mut Writer, drawn: &Drawn, size: Size) {
    file.table("puzzle.drawn");
    file.value("cells", drawn.cells.to_toml());
    file.value("highest-digit", drawn.digits.len());
    file.value("rows-and-columns", drawn.has_lines);
    file.list("boxes", drawn.boxes.iter().map(CellSet::to_toml));
    file.value("setters-solution", Rows(drawn.solution, size).to_toml());
    file.list("marks", drawn.marks.iter().map(Mark::to_toml));
}

impl Notation for Mark {
    const NOUN: &str = "a mark of a drawing";

    fn read(text: &str) -> Option<Mark> {
        let (head, tail) = text.split_once(':').unwrap_or((text, ""));
        let mut words = head.split_whitespace();
        let name = words.next()?;
        let is_over = words.next().filter(|layer| ["under", "over"].contains(layer))? == "over";
        let hue = match words.next()? {
            "ink" => Hue::Ink,
            "paper" => Hue::Paper,
            hex => {
                let [_, parts @ ..] = u32::from_str_radix(hex, 16).ok()?.to_be_bytes();
                Hue::Own(parts)
            }
        };
        let numbers: Vec<i16> = words.map(|word| word.parse().ok()).collect::<Option<_>>()?;
        Some(Mark { figure: read_figure(name, &numbers, tail)?, hue, is_over })
    }

    fn write(&self) -> String {
        let hue = match self.hue {
            Hue::Paper => "paper".to_owned(),
            Hue::Own([red, green, blue]) => format!("{red:02x}{green:02x}{blue:02x}"),
            // A setter's drawing has none of the theme's colours.
            _ => "ink".to_owned(),
        };
        let (name, numbers, tail) = write_figure(&self.figure);
        let head = [name, if self.is_over { "over" } else { "under" }.to_owned(), hue];
        let head = joined(head.into_iter().chain(numbers.iter().map(i16::to_string)), " ");
        if tail.is_empty() { head } else { format!("{head}: {tail}") }
    }
}

fn read_figure(name: &str, numbers: &[i16], tail: &str) -> Option<Figure> {
    let points = |numbers: &[i16]| {
        let points = numbers.chunks_exact(2).map(|it| Point { down: it[0], right: it[1] });
        numbers.len().is_multiple_of(2).then(|| points.collect())
    };
    let (fill, name) = name.split_once('-').unwrap_or(("", name));
    let fill = FILLS.iter().find(|it| it.1 == fill).map(|it| it.0);
    Some(match (name, numbers) {
        ("line", [width, rest @ ..]) => Figure::Line(points(rest)?, Stroke::Plain(*width)),
        ("dashes", [width, rest @ ..]) => Figure::Line(points(rest)?, Stroke::Dashed(*width)),
        ("arrow", _) => Figure::Line(points(numbers)?, Stroke::Arrow),
        ("polygon", _) => Figure::Polygon(points(numbers)?, fill?),
        ("circle" | "rectangle", &[down, right, high, wide, turn]) => {
            let (centre, is_round) = (Point { down, right }, name == "circle");
            Figure::Shape { centre, extent: [high, wide], is_round, turn, fill: fill? }
        }
        ("text", &[down, right, height, turn]) => {
            Figure::Text { centre: Point { down, right }, height, turn, text: Label::new(tail) }
        }
        ("sign", []) => {
            let (a, b) = tail.trim().split_once(' ')?;
            let [a, b] = [Cell::parse(a)?, Cell::parse(b)?];
            a.neighbours().contains(b).then_some(Figure::Greater([a, b]))?
        }
        ("cage", []) => {
            let (cells, label) = tail.split_once(':').unwrap_or((tail, ""));
            Figure::Cage(CellSet::read(cells)?, Label::new(label))
        }
        ("shade", []) => Figure::Shade(CellSet::read(tail)?),
        ("border", []) => Figure::Border(CellSet::read(tail)?),
        _ => return None,
    })
}

fn write_figure(figure: &Figure) -> (String, Vec<i16>, String) {
    let after = |first: &[i16], points: &[Point]| {
        first.iter().copied().chain(points.iter().flat_map(|it| [it.down, it.right])).collect()
    };
    let filled = |fill: &Fill, name: &str| {
        FILLS.iter().filter(|it| it.0 == *fill).map(|(_, fill)| format!("{fill}-{name}")).collect()
    };
    let none = String::new();
    match figure {
        Figure::Line(points, Stroke::Arrow) => ("arrow".into(), after(&[], points), none),
        Figure::Line(points, Stroke::Dashed(wide)) => {
            ("dashes".into(), after(&[*wide], points), none)
        }
        Figure::Line(points, Stroke::Plain(wide)) => ("line".into(), after(&[*wide], points), none),
        Figure::Line(points, _) => ("line".into(), after(&[20], points), none),
        Figure::Polygon(points, fill) => (filled(fill, "polygon"), after(&[], points), none),
        Figure::Shape { centre, extent: [high, wide], is_round, turn, fill } => {
            let name = filled(fill, if *is_round { "circle" } else { "rectangle" });
            (name, vec![centre.down, centre.right, *high, *wide, *turn], none)
        }
        Figure::Text { centre, height, turn, text } => {
            let numbers = vec![centre.down, centre.right, *height, *turn];
            ("text".into(), numbers, joined(text.lines(), "\n"))
        }
        Figure::Greater([a, b]) => ("sign".into(), Vec::new(), format!("{a} {b}")),
        Figure::Cage(cells, label) => {
            let tail = format!("{}: {}", cells.write(), joined(label.lines(), "\n"));
            ("cage".into(), Vec::new(), tail.trim_end().to_owned())
        }
        Figure::Shade(cells) => ("shade".into(), Vec::new(), cells.write()),
        Figure::Border(cells) => ("border".into(), Vec::new(), cells.write()),
    }
}
