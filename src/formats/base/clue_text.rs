//! A clue in words: its kind, its numbers and its cells, as in `whisper 4 r1c1 r1c2`.
//! Saves hold these, so their meaning may never change.

use super::error::{Fault, quoted};
use super::{parts, rules};
use crate::puzzle::{Clue, ClueKind, Rule};
use crate::words::{closest, joined, or_list};

pub(crate) fn write_clue(clue: &Clue) -> String {
    let numbers = clue.numbers.iter().map(u32::to_string);
    let cells = clue.cells.iter().map(ToString::to_string);
    joined(std::iter::once(clue.kind.id.to_owned()).chain(numbers).chain(cells), " ")
}

pub(crate) fn read_clue(text: &str) -> Option<Clue> {
    read(text).ok()
}

pub(in crate::formats) fn read(text: &str) -> Result<Clue, Fault> {
    let mut words = text.split([' ', '\t', ',', ':']).filter(|word| !word.is_empty());
    let mut clue = Clue::new(kind(words.next().unwrap_or_default())?, []);
    for word in words {
        match word.parse() {
            Ok(number) => clue.numbers.push(number),
            Err(_) => clue.cells.push(parts::cell(word)?),
        }
    }
    Ok(clue)
}

/// The kind of this name, in any case and with or without its hyphens.
pub(in crate::formats) fn kind(name: &str) -> Result<&'static ClueKind, Fault> {
    let word = rules::one_word(name);
    let is_named = |kind: &&ClueKind| [kind.id, kind.noun].map(rules::one_word).contains(&word);
    ClueKind::all().find(is_named).ok_or_else(|| {
        let ids = || ClueKind::all().map(|kind| kind.id);
        match (Rule::named(name), closest(name, ids())) {
            _ if word.is_empty() => "a clue does not say its \"kind\"".into(),
            (Some(rule), _) => {
                let kinds = or_list(rule.kinds.iter().map(|kind| quoted(kind.id)));
                format!("{} is a rule, whose kinds of clue are {kinds}", quoted(name)).into()
            }
            (_, Some(id)) => {
                format!("no kind of clue is called {}: is it \"{id}\"?", quoted(name)).into()
            }
            _ => rules::unplayed([name]),
        }
    })
}
