//! An ID as a puzzle.

use super::packing;
use crate::formats::base::entry::Entry;
use crate::formats::base::error::Fault;
use crate::formats::base::parts::{self, Parts};
use crate::formats::killer::areas;
use crate::puzzle::rules::jigsaw;
use crate::puzzle::{Clue, Digit, Size};

/// What the part before the colon says.
#[derive(Default)]
struct Parameters {
    /// Of a box.
    height: usize,
    width: usize,
    is_killer: bool,
    is_jigsaw: bool,
    has_diagonals: bool,
}

impl Parameters {
    fn parse(text: &str) -> Option<Parameters> {
        let number = |text: &'_ str| -> Option<(usize, usize)> {
            let digits = text.bytes().take_while(u8::is_ascii_digit).count();
            Some((text[..digits].parse::<u8>().ok()?.into(), digits))
        };
        let (height, digits) = number(text)?;
        let (width, mut flags) = match text[digits..].strip_prefix(['x', 'X']) {
            Some(rest) => number(rest).map(|(width, digits)| (width, &rest[digits..]))?,
            None => (1, Some(&text[digits..]).filter(|flags| flags.starts_with('j'))?),
        };
        let mut parameters =
            Parameters { height, width, is_jigsaw: width == 1, ..Parameters::default() };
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
                "x" => parameters.has_diagonals = true,
                "j" => parameters.is_jigsaw = true,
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
            let Parameters { height, width, .. } = parameters;
            let fills = |size| packing::numbers(description, size).is_ok();
            let is_grid = (height, width) == (3, 3) || Size::new(height * width).is_some_and(fills);
            has(u8::is_ascii_lowercase) && (is_grid || has(u8::is_ascii_digit))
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
    let Parameters { height, width, .. } = parameters;
    let size = parts::size(height * width)?;
    let seed = "this is a Solo random seed, which holds no grid: copy the game ID instead";
    let mut fields = description(rest.strip_prefix(':').ok_or(seed)?).split(',');
    let mut field =
        |name| fields.next().ok_or_else(|| Fault::cut_short(format!("this Solo ID has no {name}")));

    let mut parts = Parts::new(size);
    for (cell, &number) in packing::numbers(field("givens")?, size)?.iter().filter(|it| *it.1 != 0)
    {
        let digit = u8::try_from(number).ok().and_then(Digit::new);
        let fault =
            || format!("{cell} is given as {number}, which is not from 1 to {}", size.side());
        parts.give(cell, digit.ok_or_else(fault)?)?;
    }
    if parameters.is_jigsaw {
        let regions = packing::areas(field("regions")?, size)?.into_iter();
        parts.clues.extend(regions.map(|cells| Clue::new(&jigsaw::REGION, cells)));
    } else if size.box_shape() != Some([height, width]) {
        let boxes = size.cells().iter().map(|it| it.row() / height * 9 + it.column() / width);
        parts.set_regions(boxes.map(|label| label as u64));
    }
    if parameters.has_diagonals {
        parts.add_diagonals();
    }
    if parameters.is_killer {
        let areas = packing::areas(field("walls")?, size)?;
        let sums = packing::numbers(field("sums")?, size)?.0;
        // Solo gives every cage a sum, and the last one may have lost a digit to a line break.
        let total: u64 = sums.iter().copied().map(u64::from).sum();
        let whole = size.side() as u64 * u64::from(size.digits().sum());
        if total != whole {
            let cause = format!("the sums of this Solo ID add up to {total}, not {whole}");
            return Err(Fault::cut_short(cause));
        }
        let cages = areas.into_iter().map(|area| areas::cage(area, &sums));
        parts.cages = cages.collect::<Result<_, _>>()?;
    }
    parts.into_entry()
}
