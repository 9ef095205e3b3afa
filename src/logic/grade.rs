//! How hard a technique is, and so a puzzle.

use std::fmt;

/// A level of difficulty. A puzzle has the lowest grade whose techniques, with those of all lower
/// grades, finish it. Grades compare from easiest to hardest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Grade {
    /// Singles.
    Easy,
    /// Pairs and triples; cage combinations and the 45-rule in one unit.
    Medium,
    /// Intersections; the 45-rule over several lines.
    Hard,
    /// Basic fish and the xy-wing.
    Expert,
    /// Quads and the other named patterns.
    Master,
    /// Chains, almost locked sets and forcing chains.
    Extreme,
}

impl Grade {
    /// Every grade, easiest first.
    pub const ALL: &'static [Grade] =
        &[Grade::Easy, Grade::Medium, Grade::Hard, Grade::Expert, Grade::Master, Grade::Extreme];

    /// The name in files, flags and output, such as `easy`.
    pub const fn id(self) -> &'static str {
        match self {
            Grade::Easy => "easy",
            Grade::Medium => "medium",
            Grade::Hard => "hard",
            Grade::Expert => "expert",
            Grade::Master => "master",
            Grade::Extreme => "extreme",
        }
    }

    /// The grade with this id.
    pub fn from_id(id: &str) -> Option<Grade> {
        Grade::ALL.iter().copied().find(|grade| grade.id() == id)
    }
}

impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.id())
    }
}
