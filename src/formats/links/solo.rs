//! A game ID of Simon Tatham's Solo: `3x3:` and the givens, or `3x3k:` givens, walls and sums.

use crate::formats::base::entry::Entry;
use crate::formats::base::error::{Fault, quoted};
use crate::formats::base::rules;
use crate::formats::killer::areas;
use crate::puzzle::{Cage, Cell, CellSet, Digit, Geometry, Grid, PerCell};

/// What the part before the colon says.
struct Parameters {
    side: usize,
    is_three_by_three: bool,
    is_killer: bool,
    variants: Vec<&'static str>,
}

impl Parameters {
    fn parse(text: &str) -> Option<Parameters> {
        let number = |text: &'_ str| -> Option<(usize, usize)> {
            let digits = text.bytes().take_while(u8::is_ascii_digit).count();
            Some((text[..digits].parse::<u8>().ok()?.into(), digits))
        };
        let (columns, digits) = number(text)?;
        let (rows, mut flags) = match text[digits..].strip_prefix(['x', 'X']) {
            Some(rest) => number(rest).map(|(rows, digits)| (rows, &rest[digits..]))?,
            None => (1, Some(&text[digits..]).filter(|flags| flags.starts_with('j'))?),
        };
        let is_three_by_three = (columns, rows) == (3, 3);
        let mut parameters = Parameters {
            side: columns * rows,
            is_three_by_three,
            is_killer: false,
            variants: Vec::new(),
        };
        while !flags.is_empty() {
            let length = match flags.as_bytes() {
                // Symmetry and difficulty only steer Solo's generator.
                [b'm', b'd', b'0'..=b'9', ..] => 3,
                [b'r' | b'm', b'0'..=b'9', ..] | [b'd', b'a'..=b'z', ..] => 2,
                [b'a' | b'k' | b'x' | b'j', ..] => 1,
                _ => return None,
            };
            match &flags[..length] {
                "k" => parameters.is_killer = true,
                "x" => parameters.variants.push("diagonal"),
                "j" => parameters.variants.push("jigsaw"),
                _ => {}
            }
            flags = &flags[length..];
        }
        Some(parameters)
    }
}

/// The parameters, and the rest from the `:` or `#` on.
fn split(text: &str) -> Option<(Parameters, &str)> {
    const LONGEST_PARAMETERS: usize = 14;
    let end = text.bytes().take(LONGEST_PARAMETERS).position(|byte| matches!(byte, b':' | b'#'))?;
    Some((Parameters::parse(&text[..end])?, &text[end..]))
}

/// Whether the text starts with a size and a colon, as a Solo ID and a JSudoku code both do.
pub(in crate::formats) fn starts_with_size(text: &str) -> bool {
    split(text).is_some()
}

/// Whether the text starts with an ID, and not with a title such as `9x9: easy`.
pub(in crate::formats) fn starts(text: &str) -> bool {
    split(text).is_some_and(|(parameters, rest)| {
        let description = description(&rest[1..]);
        let has = |test: fn(&u8) -> bool| description.as_bytes().iter().any(test);
        if rest.starts_with('#') {
            description.len() > 5
        } else {
            has(u8::is_ascii_lowercase) && (parameters.is_three_by_three || has(u8::is_ascii_digit))
                || description.contains('_') && description.len() != 81
        }
    })
}

fn description(text: &str) -> &str {
    let end = text.find(|c| !matches!(c, 'a'..='z' | '0'..='9' | '_' | ','));
    &text[..end.unwrap_or(text.len())]
}

pub(in crate::formats) fn read(text: &str) -> Result<Entry, Fault> {
    let (parameters, rest) = split(text).ok_or("this is not a Solo game ID")?;
    if parameters.side != 9 {
        return Err(rules::other_size(parameters.side));
    } else if !parameters.variants.is_empty() {
        return Err(rules::unplayed(parameters.variants));
    } else if !parameters.is_three_by_three {
        return Err("this puzzle's boxes are not 3x3, and ninefold plays no others".into());
    }
    let seed = "this is a Solo random seed, which holds no grid: copy the game ID instead";
    let mut parts = description(rest.strip_prefix(':').ok_or(seed)?).split(',');
    let mut part =
        |name| parts.next().ok_or_else(|| Fault::cut_short(format!("this Solo ID has no {name}")));

    let mut givens = Grid::BLANK;
    for (cell, number) in
        Cell::all().zip(numbers(part("givens")?)?).filter(|&(_, number)| number != 0)
    {
        let digit = u8::try_from(number).ok().and_then(Digit::new);
        givens[cell] = Some(
            digit
                .ok_or_else(|| format!("{cell} is given as {number}, which is not from 1 to 9"))?,
        );
    }
    if !parameters.is_killer {
        return Ok(Entry::classic(givens));
    }
    let joined = open_edges(part("walls")?)?;
    let sums = numbers(part("sums")?)?;
    // Solo gives every cage a sum, and the last one may have lost a digit to a line break.
    let total: u64 = sums.iter().copied().map(u64::from).sum();
    if total != u64::from(Geometry::standard().total()) {
        return Err(Fault::cut_short(format!(
            "the sums of this Solo ID add up to {total}, not {}",
            Geometry::standard().total()
        )));
    }
    let areas = CellSet::ALL.split(|cell| joined[cell]);
    let cages: Vec<Cage> =
        areas.into_iter().map(|area| areas::cage(area, &sums)).collect::<Result<_, _>>()?;
    Entry::with_cages(givens, cages)
}

/// A number for each cell, and 0 for those that a letter skips.
fn numbers(mut text: &str) -> Result<Vec<u32>, Fault> {
    let mut numbers = Vec::new();
    while let Some(&first) = text.as_bytes().first().filter(|_| numbers.len() <= 81) {
        let (item, rest) =
            text.split_at(text.bytes().take_while(u8::is_ascii_digit).count().max(1));
        match first {
            b'_' => {}
            b'a'..=b'z' => numbers.extend(std::iter::repeat_n(0, usize::from(first - b'a') + 1)),
            _ => numbers.push(item.parse().map_err(|_| {
                format!("the number {} in this Solo ID is too large", quoted(item))
            })?),
        }
        text = rest;
    }
    match numbers.len() {
        81 => Ok(numbers),
        82.. => Err("this Solo ID describes more than 81 cells".into()),
        count => Err(Fault::cut_short(format!("this Solo ID describes {count} of the 81 cells"))),
    }
}

/// The neighbours that no wall parts each cell from.
fn open_edges(walls: &str) -> Result<PerCell<CellSet>, Fault> {
    let mut is_open = Vec::new();
    // The edges, and one closing wall.
    const LENGTH: usize = 145;
    for byte in walls.bytes().take(LENGTH + 1) {
        let run = match byte {
            b'_' => 0,
            b'a'..=b'z' => usize::from(byte - b'a') + 1,
            _ => return Err("the walls of this Solo ID hold a digit".into()),
        };
        is_open.extend(std::iter::repeat_n(true, run).chain((byte != b'z').then_some(false)));
    }
    if is_open.len() != LENGTH {
        return Err(Fault::miscount(
            is_open.len(),
            LENGTH,
            "the walls of this Solo ID do not fit a 9x9 grid".into(),
        ));
    }
    let across =
        (0..72).map(|edge| (Cell::new(edge / 8, edge % 8), Cell::new(edge / 8, edge % 8 + 1)));
    let down =
        (0..72).map(|edge| (Cell::new(edge % 8, edge / 8), Cell::new(edge % 8 + 1, edge / 8)));
    let edges = across.chain(down).filter_map(|(a, b)| a.zip(b));
    let mut joined = PerCell::<CellSet>::default();
    for ((a, b), _) in edges.zip(is_open).filter(|&(_, is_open)| is_open) {
        joined[a].insert(b);
        joined[b].insert(a);
    }
    Ok(joined)
}
