//! The rules that ninefold does not play, and how they are refused.

use super::error::Fault;
use crate::words::{agreeing, and_list, printable};

/// A word that gives a variant away, and the variant's name.
const VARIANTS: [(&str, &str); 18] = [
    ("diagonal", "diagonal"),
    ("diagonals", "diagonal"),
    ("sudokux", "diagonal"),
    ("jigsaw", "jigsaw"),
    ("killerjigsaw", "jigsaw"),
    ("knight", "antiknight"),
    ("antiknight", "antiknight"),
    ("antiking", "antiking"),
    ("nonconsecutive", "nonconsecutive"),
    ("windoku", "windoku"),
    ("coloursudoku", "disjoint groups"),
    ("thermo", "thermometer"),
    ("thermometer", "thermometer"),
    ("thermometers", "thermometer"),
    ("kropki", "kropki"),
    ("kenken", "KenKen"),
    ("kendoku", "KenKen"),
    ("str8ts", "Str8ts"),
];

/// The first variant that a word of the text names.
pub(in crate::formats) fn named_in(text: &str) -> Option<&'static str> {
    text.split(|c: char| !c.is_ascii_alphanumeric()).find_map(|word| {
        VARIANTS.iter().find(|(sign, _)| sign.eq_ignore_ascii_case(word)).map(|&(_, name)| name)
    })
}

/// Refuses a puzzle for these rules.
pub(in crate::formats) fn unplayed<'a>(rules: impl IntoIterator<Item = &'a str>) -> Fault {
    const MOST_NAMED: usize = 8;
    let mut names: Vec<String> = Vec::new();
    for rule in rules {
        let name = printable(&rule.chars().take(30).collect::<String>());
        if names.len() < MOST_NAMED && !names.contains(&name) {
            names.push(name);
        }
    }
    let noun = agreeing(names.len(), "rule", "rules");
    format!("this puzzle has the {} {noun}, which ninefold does not play", and_list(names)).into()
}

/// Refuses a puzzle with so many cells a side.
pub(in crate::formats) fn other_size(side: usize) -> Fault {
    format!("this puzzle is {side}x{side}, and ninefold plays only 9x9").into()
}
