//! What sort of puzzle it is, in a few words.

use std::fmt;

use super::clue::Rule;
use super::definition::{Kind, Puzzle};
use super::size::Size;
use crate::words::joined;

/// With more rules than this, cages included, a name would not fit a title or a list.
const MOST_NAMED: usize = 2;
/// What stands for rules that we do not know.
static AS_DRAWN: Rule = Rule { id: "as-drawn", name: "as drawn", kinds: &[] };

/// It displays as a short name: `classic`, `6x6 killer`, `thermo + arrow`, `mixed variant`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Genre {
    pub(crate) kind: Kind,
    pub(crate) size: Size,
    /// Their ids. They stay text, so that a stored one keeps those of a later release.
    pub(crate) rules: Vec<String>,
}

impl Puzzle {
    pub(crate) fn genre(&self) -> Genre {
        let ids = self.rules().map(|rule| rule.id).chain(self.drawn().map(|_| AS_DRAWN.id));
        let rules = ids.map(str::to_owned).collect();
        Genre { kind: self.kind(), size: self.size(), rules }
    }
}

impl Genre {
    /// Whether it is a classic or a killer, and no more.
    pub(crate) fn is_standard(&self) -> bool {
        self.size == Size::STANDARD && self.rules.is_empty()
    }
}

impl fmt::Display for Genre {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let named = |id: &str| Rule::named(id).or((id == AS_DRAWN.id).then_some(&AS_DRAWN));
        let rules = self.rules.iter().map(|id| named(id).map_or(id.as_str(), |it| it.name));
        let mut names: Vec<&str> = rules.collect();
        if self.kind == Kind::Killer || self.is_standard() {
            names.push(self.kind.id());
        }
        let name = match names.len() {
            0 => None,
            1..=MOST_NAMED => Some(joined(names, " + ")),
            _ => Some("mixed variant".to_owned()),
        };
        let size = (self.size != Size::STANDARD).then(|| self.size.to_string());
        f.pad(&joined(size.into_iter().chain(name), " "))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::notation::{puzzle, variant};

    #[test]
    fn a_name_has_the_size_and_at_most_two_rules() {
        let name = |side, clues: &[&str], kind| {
            Genre { kind, ..variant(side, "", clues).genre() }.to_string()
        };
        let (thermo, arrow) = ("thermo r1c1 r1c2", "arrow r2c1 r2c2 r2c3");
        assert_eq!(puzzle("", &[]).genre().to_string(), "classic");
        assert_eq!(puzzle("", &[(3, "r1c1")]).genre().to_string(), "killer");
        assert_eq!(name(6, &[], Kind::Classic), "6x6");
        assert_eq!(name(6, &[], Kind::Killer), "6x6 killer");
        assert_eq!(name(9, &[thermo], Kind::Killer), "thermo + killer");
        assert_eq!(name(9, &[arrow, thermo], Kind::Classic), "thermo + arrow");
        assert_eq!(name(4, &[arrow, thermo], Kind::Killer), "4x4 mixed variant");
    }
}
