//! How f-puzzles and its add-ons draw each key, and what the key means.

use serde_json::Value;

use crate::formats::base::limits;
use crate::formats::links::drawn::figures::cell_at;
use crate::formats::links::drawn::paint::{Paint, Shape, length};
use crate::formats::links::json_values::{items, real, text_of};
use crate::puzzle::{Figure, Label, Mark, Point, Size, Stroke};
use crate::words::joined;

#[derive(Clone, Copy)]
pub(super) enum Look {
    Unseen,
    Diagonal,
    Band(u32),
    Thermo(u32),
    Arrow,
    /// A line with a shape at each end, which is round or not.
    Ends(u32, bool),
    Dot(Paint),
    Corner,
    Letter,
    Sign,
    /// A shape in each cell, which is round or not.
    Spot(bool),
    Shade(u32, &'static str),
    /// A number, perhaps in a shape that is round or not.
    Margin(Option<bool>),
    Cage,
}

/// Each key, with its look and its words.
#[rustfmt::skip]
pub(super) const LOOKS: &[(&str, Look, &str)] = &[
    ("extraregion", Look::Shade(0xdddddd, ""), "No digit repeats in a shaded region."),
    ("clone", Look::Shade(0xcccccc, ""), "Shaded areas of one shape are clones: they hold the same digits in the same places."),
    ("minimum", Look::Shade(0xcccccc, "min"), "A cell marked min is less than each unmarked cell beside it."),
    ("maximum", Look::Shade(0xcccccc, "max"), "A cell marked max is greater than each unmarked cell beside it."),
    ("rowindexer", Look::Shade(0xb0c0f0, ""), "The digit in a blue cell says in which row its column holds the number of the cell's row."),
    ("columnindexer", Look::Shade(0xf0b0b0, ""), "The digit in a red cell says in which column its row holds the number of the cell's column."),
    ("boxindexer", Look::Shade(0xb0e0b0, ""), "The digit in a green cell says at which place its box holds the number of the cell's place."),
    ("even", Look::Spot(false), "A grey square holds an even digit."),
    ("odd", Look::Spot(true), "A grey circle holds an odd digit."),
    ("diagonal+", Look::Diagonal, "A marked diagonal holds each digit once."),
    ("diagonal-", Look::Diagonal, "A marked diagonal holds each digit once."),
    ("antiknight", Look::Unseen, "Cells a knight's move apart never hold the same digit."),
    ("antiking", Look::Unseen, "Cells that touch, even at a corner, never hold the same digit."),
    ("disjointgroups", Look::Unseen, "A digit never has the same place in two boxes."),
    ("nonconsecutive", Look::Unseen, "Cells that share a side, and have no dot, never hold consecutive digits."),
    ("thermometer", Look::Thermo(0xcfcfcf), "Digits rise along a thermometer, from its bulb."),
    ("slowthermometer", Look::Thermo(0xb8c8d8), "Along a slow thermometer, from its bulb, digits rise or stay the same."),
    ("palindrome", Look::Band(0xcfcfcf), "A grey line reads the same from either end."),
    ("whispers", Look::Band(0x67f067), "Neighbours on a green line differ by at least half of the highest digit."),
    ("renban", Look::Band(0xf067f0), "A purple line holds consecutive digits, in any order."),
    ("regionsumline", Look::Band(0x2ecbff), "Box borders cut a blue line into parts with equal sums."),
    ("regionsum", Look::Band(0x2ecbff), "Box borders cut a blue line into parts with equal sums."),
    ("entropicline", Look::Band(0xffccaa), "Any three cells in a row on an entropic line hold a low, a middle and a high digit."),
    ("modularline", Look::Band(0x33bbaa), "Any three cells in a row on a modular line have three different remainders by 3."),
    ("zipperline", Look::Band(0xccbbff), "On a zipper line, each two digits equally far from its middle have the same sum: the middle digit, if there is one."),
    ("nabner", Look::Band(0xc9c883), "No two digits on a nabner line are equal or consecutive."),
    ("betweenline", Look::Ends(0xaaaaaa, true), "The digits on a line between two circles lie strictly between theirs."),
    ("doublearrow", Look::Ends(0xe08080, true), "The digits on a double arrow add up to the sum of its two circles."),
    ("lockout", Look::Ends(0x5080e0, false), "The diamonds of a lockout line differ by at least 4, and its other digits lie outside their range."),
    ("arrow", Look::Arrow, "The digits along an arrow add up to the number in its circle."),
    ("killercage", Look::Cage, "The digits in a cage do not repeat, and add up to its number if it has one."),
    ("difference", Look::Dot(Paint::WHITE), "Digits joined by a white dot differ by 1, or by its number."),
    ("ratio", Look::Dot(Paint::BLACK), "Across a black dot, one digit is double the other, or its number times the other."),
    ("xv", Look::Letter, "Digits joined by an X add up to 10, and by a V to 5."),
    ("inequality", Look::Sign, "A sign between two cells points at the smaller digit."),
    ("quadruple", Look::Corner, "The digits in a circle on a corner are all in the four cells around it."),
    ("littlekillersum", Look::Margin(None), "A number outside the grid with an arrow is the sum of that diagonal."),
    ("sandwichsum", Look::Margin(None), "A bare number outside the grid is the sum of the digits between its line's lowest and highest."),
    ("xsum", Look::Margin(Some(true)), "An X-sum, in a circle outside the grid, is the sum of the first X digits from there, where X is the first."),
    ("skyscraper", Look::Margin(Some(false)), "A skyscraper clue, in a square outside the grid, counts the digits from there that are higher than all before them."),
];

/// The centre of a cell such as `R0C3`, which may be in the margin.
fn centre(name: &Value) -> Option<Point> {
    let name = name.as_str()?.to_uppercase();
    let (row, column) = name.strip_prefix('R')?.split_once('C')?;
    let along = |number: &str| Some(length(number.parse::<f64>().ok()? - 0.5));
    Some(Point { down: along(row)?, right: along(column)? })
}

fn centres(names: &Value) -> Vec<Point> {
    items(names).iter().filter_map(centre).take(limits::POINTS).collect()
}

pub(super) fn ways(item: &Value) -> Vec<Vec<Point>> {
    let ways = items(&item["lines"]).iter().take(limits::MARKS).map(centres);
    ways.filter(|way| way.len() > 1).collect()
}

/// Its cells, whether it has one or a list.
fn places(item: &Value) -> Vec<Point> {
    centre(&item["cell"]).map_or_else(|| centres(&item["cells"]), |only| vec![only])
}

fn mean(points: &[Point]) -> Option<Point> {
    let along = |of: fn(&Point) -> i16| {
        let sum: i32 = points.iter().map(|point| i32::from(of(point))).sum();
        sum.checked_div(points.len() as i32).map(|mean| mean as i16)
    };
    Some(Point { down: along(|it| it.down)?, right: along(|it| it.right)? })
}

fn line(way: Vec<Point>, stroke: Stroke, paint: Paint) -> Mark {
    Mark::new(Figure::Line(way, stroke), paint.hue())
}

/// The look of a key that we have never heard of, from the places that it names.
pub(super) fn guessed(item: &Value, size: Size) -> Look {
    match places(item)[..] {
        _ if !ways(item).is_empty() => Look::Band(0xe0b060),
        [only] if cell_at(size, only).is_none() => Look::Margin(None),
        [_, _] => Look::Dot(Paint::GREY),
        _ => Look::Shade(0xf0d8a0, ""),
    }
}

/// What one item of a key's list draws. For a flag, the item is its key.
pub(super) fn marks(look: Look, item: &Value, size: Size) -> Vec<Mark> {
    let (ways, places, value) = (ways(item), places(item), text_of(&item["value"]));
    let lines = |stroke, hex| ways.iter().map(move |way| line(way.clone(), stroke, Paint::of(hex)));
    let Some(middle) = mean(&places).or(mean(&ways.concat())) else {
        let far = size.side() as i16 * Point::CELL;
        let downs = if item == "diagonal+" { [far, 0] } else { [0, far] };
        let ends = vec![Point { down: downs[0], right: 0 }, Point { down: downs[1], right: far }];
        let diagonal = line(ends, Stroke::Plain(3), Paint::of(0x34bbe6));
        return Vec::from_iter(matches!(look, Look::Diagonal).then_some(diagonal));
    };
    let ring = |width| Shape::ring(middle, width, Paint::BLACK);
    let over = |shape: Shape, text: &str, font, ink| {
        shape.marks().into_iter().chain(shape.text(text, font, ink)).map(Mark::over).collect()
    };
    let mut cells = places.iter().filter_map(|&place| cell_at(size, place));
    match look {
        Look::Unseen | Look::Diagonal => Vec::new(),
        Look::Band(hex) => lines(Stroke::Plain(20), hex).collect(),
        Look::Thermo(hex) => {
            let bulb = |way: &Vec<Point>| Shape::circle(way[0], 80, Paint::of(hex)).marks();
            lines(Stroke::Plain(28), hex).chain(ways.iter().flat_map(bulb)).collect()
        }
        Look::Ends(hex, is_round) => {
            let (width, turn) = if is_round { (80, 0) } else { (60, 45) };
            let end =
                |at| Shape { is_round, turn, ..Shape::ring(at, width, Paint::of(hex)) }.marks();
            let ends = ways.iter().flat_map(|way| [way[0], way[way.len() - 1]]);
            lines(Stroke::Plain(6), hex).chain(ends.flat_map(end)).collect()
        }
        Look::Arrow => {
            let reach = |of: fn(&Point) -> i16| {
                80 + 2 * places.iter().map(|it| of(it) - of(&middle)).max().unwrap_or(0).min(2000)
            };
            let extent = [reach(|it| it.down), reach(|it| it.right)];
            let pill = Shape { extent, ..Shape::ring(middle, 0, Paint::of(0xaaaaaa)) };
            lines(Stroke::Arrow, 0xaaaaaa).chain(pill.marks()).collect()
        }
        Look::Dot(fill) => {
            let dot = Shape { fill: Some(fill), ..ring(if value.is_empty() { 26 } else { 34 }) };
            over(dot, &value, 0.28, if fill == Paint::BLACK { Paint::WHITE } else { Paint::BLACK })
        }
        Look::Corner => over(
            ring(56),
            &joined(items(&item["values"]).iter().map(text_of), ""),
            0.25,
            Paint::BLACK,
        ),
        Look::Letter => over(Shape::square(middle, 28, Paint::WHITE), &value, 0.36, Paint::BLACK),
        Look::Sign => {
            let pair = cells.next().zip(cells.next()).filter(|(a, b)| a.neighbours().contains(*b));
            let sign = |(a, b)| Mark::new(Figure::Greater([a, b]), Paint::BLACK.hue()).over();
            Vec::from_iter(pair.map(sign))
        }
        Look::Spot(is_round) => {
            Shape { is_round, ..Shape::circle(middle, 74, Paint::GREY) }.marks()
        }
        Look::Shade(hex, word) => {
            let shade = |place: Point| {
                let square = Shape::square(place, Point::CELL, Paint::of(hex));
                let foot = Shape { centre: place.moved([1, 0], 36), ..square };
                let word =
                    foot.text(if word.is_empty() { &value } else { word }, 0.22, Paint::BLACK);
                square.marks().into_iter().chain(word)
            };
            places.iter().copied().chain(centres(&item["cloneCells"])).flat_map(shade).collect()
        }
        Look::Margin(frame) => {
            let width = if frame.is_some() { 76 } else { 0 };
            let shape = Shape { is_round: frame == Some(true), ..ring(width) };
            let mut marks: Vec<Mark> = over(shape, &value, 0.48, Paint::BLACK);
            if let Some(direction) = item["direction"].as_str() {
                let step = ['D', 'R'].map(|letter| if direction.contains(letter) { 1 } else { -1 });
                let shaft = vec![middle.moved(step, 24), middle.moved(step, 44)];
                marks.push(line(shaft, Stroke::Arrow, Paint::BLACK));
            }
            marks
        }
        Look::Cage => {
            let ink = Paint::read(&item["outlineC"]).unwrap_or(Paint::BLACK);
            let cage =
                Mark::new(Figure::Cage(cells.clone().collect(), Label::new(&value)), ink.hue());
            cells.next().map_or_else(|| over(ring(0), &value, 0.4, ink), |_| vec![cage.over()])
        }
    }
}

/// What an item of `line`, `cage`, `circle`, `rectangle` or `text` draws.
pub(super) fn cosmetic(key: &str, item: &Value, size: Size) -> Vec<Mark> {
    let measure = |key: &str, usual: f64| real(&item[key]).unwrap_or(usual);
    let (fill, rim) = (Paint::read(&item["baseC"]), Paint::read(&item["outlineC"]));
    if key == "cage" {
        return marks(Look::Cage, item, size);
    } else if key == "line" {
        let stroke = Stroke::Plain(length(measure("width", 0.25) / 2.0).clamp(1, Point::CELL));
        let ink = rim.or(item["outlineC"].is_null().then_some(Paint::GREY));
        return ways(item).into_iter().filter_map(|way| Some(line(way, stroke, ink?))).collect();
    }
    let Some(centre) = mean(&places(item)) else { return Vec::new() };
    let extent = ["height", "width"].map(|side| length(measure(side, 0.5)));
    let turn = measure("angle", 0.0).rem_euclid(360.0) as i16;
    let shape = Shape { centre, extent, is_round: key == "circle", turn, fill, rim };
    let (ink, value) =
        (Paint::read(&item["fontC"]).unwrap_or(Paint::BLACK), text_of(&item["value"]));
    let crowding = (value.chars().count() as f64 / 2.0).max(1.0);
    let font = match key {
        "text" => 0.8 * measure("size", 0.5),
        _ => 0.8 * measure("height", 0.5).min(measure("width", 0.5) / crowding).min(0.7),
    };
    let marks = shape.marks().into_iter().filter(|_| key != "text");
    marks.chain(shape.text(&value, font, ink)).map(Mark::over).collect()
}
