//! Some of the variants' rules.

use std::fmt;

use crate::puzzle::rules::RULES;
use crate::puzzle::{Clue, ClueKind, Numbers, Place, Rule, Size, UnitKind};
use crate::words::joined;

/// A bit for each place in the catalogue. It displays as its ids.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct RuleSet(u64);

impl RuleSet {
    pub(crate) const NONE: RuleSet = RuleSet(0);

    /// Those that puzzles are generated with.
    pub(crate) fn generated() -> RuleSet {
        RULES.iter().copied().filter(|rule| generated_kinds(rule).next().is_some()).collect()
    }

    fn bit(rule: &Rule) -> u64 {
        RULES.iter().position(|listed| listed.id == rule.id).map_or(0, |place| 1 << place)
    }

    pub(crate) fn contains(self, rule: &Rule) -> bool {
        self.0 & RuleSet::bit(rule) != 0
    }

    #[must_use]
    pub(crate) fn with(self, rule: &Rule) -> RuleSet {
        RuleSet(self.0 | RuleSet::bit(rule))
    }

    #[must_use]
    pub(crate) fn toggled(self, rule: &Rule) -> RuleSet {
        RuleSet(self.0 ^ RuleSet::bit(rule))
    }

    /// The same, and the rule that makes regions if the grid has no boxes.
    #[must_use]
    pub(crate) fn fit_for(self, size: Size) -> RuleSet {
        let makes_regions = |rule: &&&Rule| rule.kinds.iter().any(|kind| is_region(kind));
        let needed = RULES.iter().find(makes_regions).filter(|_| size.box_shape().is_none());
        needed.map_or(self, |rule| self.with(rule))
    }

    pub(crate) fn iter(self) -> impl Iterator<Item = &'static Rule> {
        RULES.iter().enumerate().filter(move |(n, _)| self.0 >> n & 1 == 1).map(|(_, &rule)| rule)
    }

    fn kinds(self) -> impl Iterator<Item = &'static ClueKind> {
        self.iter().flat_map(generated_kinds)
    }

    /// What a generated puzzle's clues will ask, as a player reads it.
    pub(crate) fn in_words(self, size: Size) -> String {
        let words = |kind: &'static ClueKind| {
            let usual = match kind.numbers {
                Numbers::One { usual, .. } => usual.map(|usual| usual(size).into()),
                _ => None,
            };
            (kind.words)(&Clue::new(kind, []).with(usual), size)
        };
        let mut sentences: Vec<String> = self.kinds().map(words).collect();
        sentences.dedup();
        joined(sentences, " ")
    }

    /// Whether a rule has clues to lay here and there.
    pub(super) fn has_local_clues(self) -> bool {
        self != RuleSet::NONE && self.kinds().any(is_local)
    }

    pub(super) fn whole_grid_clues(self) -> Vec<Clue> {
        let kinds = self.kinds().filter(|kind| kind.place == Place::Everywhere);
        kinds.map(|kind| Clue::new(kind, [])).collect()
    }

    /// The kind of clue that takes the place of the boxes, if a rule has one.
    pub(super) fn region_kind(self) -> Option<&'static ClueKind> {
        self.kinds().find(|kind| is_region(kind))
    }
}

pub(super) fn generated_kinds(rule: &Rule) -> impl Iterator<Item = &'static ClueKind> + use<> {
    rule.kinds.iter().copied().filter(|kind| kind.taste.is_generated())
}

fn is_region(kind: &ClueKind) -> bool {
    kind.unit == Some(UnitKind::Box)
}

/// Whether a puzzle has as many of these clues as it needs, wherever it needs them.
pub(super) fn is_local(kind: &ClueKind) -> bool {
    kind.place != Place::Everywhere && !is_region(kind)
}

impl FromIterator<&'static Rule> for RuleSet {
    fn from_iter<I: IntoIterator<Item = &'static Rule>>(rules: I) -> RuleSet {
        rules.into_iter().fold(RuleSet::NONE, RuleSet::with)
    }
}

impl fmt::Display for RuleSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&joined(self.iter().map(|rule| rule.id), ", "))
    }
}
