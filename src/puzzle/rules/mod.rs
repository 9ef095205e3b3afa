//! The rules of the variants, a file each.

pub(crate) mod anti_king;
pub(crate) mod anti_knight;
pub(crate) mod arrow;
pub(crate) mod between;
pub(crate) mod diagonal;
pub(crate) mod disjoint_groups;
pub(crate) mod even_odd;
pub(crate) mod extra_region;
pub(crate) mod greater_than;
pub(crate) mod jigsaw;
pub(crate) mod kropki;
pub(crate) mod little_killer;
pub(crate) mod non_consecutive;
pub(crate) mod palindrome;
pub(crate) mod quadruple;
pub(crate) mod region_sum;
pub(crate) mod renban;
pub(crate) mod sandwich;
#[cfg(test)]
mod tests;
pub(crate) mod thermo;
pub(crate) mod whisper;
pub(crate) mod windoku;
pub(crate) mod xv;

use super::clue::{ClueKind, Rule};

/// In the order in which they are listed and stated.
pub(crate) static RULES: &[&Rule] = &[
    &diagonal::RULE,
    &windoku::RULE,
    &extra_region::RULE,
    &disjoint_groups::RULE,
    &jigsaw::RULE,
    &anti_knight::RULE,
    &anti_king::RULE,
    &even_odd::RULE,
    &kropki::RULE,
    &xv::RULE,
    &greater_than::RULE,
    &non_consecutive::RULE,
    &thermo::RULE,
    &whisper::RULE,
    &palindrome::RULE,
    &arrow::RULE,
    &little_killer::RULE,
    &region_sum::RULE,
    &renban::RULE,
    &quadruple::RULE,
    &between::RULE,
    &sandwich::RULE,
];

impl Rule {
    pub(crate) fn named(id: &str) -> Option<&'static Rule> {
        RULES.iter().copied().find(|rule| rule.id == id)
    }
}

impl ClueKind {
    pub(crate) fn all() -> impl Iterator<Item = &'static ClueKind> {
        RULES.iter().flat_map(|rule| rule.kinds.iter().copied())
    }

    pub(crate) fn named(id: &str) -> Option<&'static ClueKind> {
        ClueKind::all().find(|kind| kind.id == id)
    }
}

/// The kind's place in the catalogue.
pub(super) fn rank_of(kind: &ClueKind) -> Option<usize> {
    ClueKind::all().position(|listed| std::ptr::eq(listed, kind))
}
