//! The catalogue of techniques: their ids, names and grades, in the order that they are tried.

use std::fmt;
use std::ops::RangeInclusive;

use super::grade::Grade;
use crate::puzzle::{Kind, Puzzle};

/// The puzzles that a technique is for.
#[derive(Clone, Copy)]
enum Scope {
    Any,
    /// Uniqueness arguments are unsound under any rule beyond the usual units.
    Classic,
    Killer,
    /// Those with clues.
    Variant,
}

/// Defines [`Technique`] from rows of: variant, id, name, grade, and its scope if it has a limit.
macro_rules! catalogue {
    (@only) => { Scope::Any };
    (@only $kind:ident) => { Scope::$kind };
    ($($variant:ident $id:literal $name:literal $grade:ident $($kind:ident)?;)*) => {
        /// A named way in which a person finds a move. It displays as its name.
        ///
        /// Techniques compare in the order that the solver tries them, easiest first. Within a
        /// grade, that order and the variants' discriminants are not part of the interface.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
        #[non_exhaustive]
        pub enum Technique {
            $(#[doc = concat!("`", $id, "`: ", $name, ".")] $variant),*
        }

        impl Technique {
            /// Every technique, easiest first.
            pub const ALL: &'static [Technique] = &[$(Technique::$variant),*];

            /// The name in files, flags and output, such as `x-wing`.
            pub const fn id(self) -> &'static str {
                match self { $(Technique::$variant => $id),* }
            }

            /// The lowest grade at which a puzzle may need it.
            #[inline]
            pub const fn grade(self) -> Grade {
                match self { $(Technique::$variant => Grade::$grade),* }
            }

            pub(crate) const fn name(self) -> &'static str {
                match self { $(Technique::$variant => $name),* }
            }

            #[inline]
            const fn scope(self) -> Scope {
                match self { $(Technique::$variant => catalogue!(@only $($kind)?)),* }
            }
        }
    };
}

catalogue! {
    CageSingle "cage-single" "last cell in a cage" Easy Killer;
    ClueSingle "clue-single" "last cell of a clue" Easy Variant;
    HiddenSingle "hidden-single" "hidden single" Easy;
    NakedSingle "naked-single" "naked single" Easy;

    CageCombinations "cage-combinations" "cage combinations" Medium Killer;
    RisingLine "rising-line" "rising line" Medium Variant;
    MissingPartner "missing-partner" "missing partner" Medium Variant;
    ListedDigits "listed-digits" "listed digits" Medium Variant;
    ConsecutiveRun "consecutive-run" "consecutive run" Medium Variant;
    ClueSum "clue-sum" "clue sum" Medium Variant;
    BetweenEnds "between-ends" "between the ends" Medium Variant;
    SandwichFilling "sandwich-filling" "sandwich filling" Medium Variant;
    NakedSubset "naked-subset" "naked pair or triple" Medium;
    HiddenSubset "hidden-subset" "hidden pair or triple" Medium;
    Rule45Unit "rule-45-unit" "45-rule (unit)" Medium Killer;
    CageUnitOverlap "cage-unit-overlap" "cage/unit overlap" Medium Killer;
    ClueOverlap "clue-overlap" "digit that a clue needs" Medium Variant;

    Intersection "intersection" "pointing and claiming" Hard;
    RulePointing "rule-pointing" "pointing through a rule" Hard Variant;
    Leftovers "leftovers" "law of leftovers" Hard Variant;
    LineFilling "line-filling" "whole line" Hard Variant;
    StarvedClue "starved-clue" "starved clue" Hard Variant;
    CageNoRepeat "cage-no-repeat" "cage no-repeat" Hard Killer;
    Rule45Multi "rule-45-multi" "45-rule (multi)" Hard Killer;
    CageSplitting "cage-splitting" "cage splitting" Hard Killer;
    Rule45Clues "rule-45-clues" "45-rule with clues" Hard Variant;
    InnieOutieDifference "innie-outie-difference" "innie/outie difference" Hard Killer;

    XWing "x-wing" "x-wing" Expert;
    ClueInUnit "clue-in-unit" "clue in a unit" Expert Variant;
    Swordfish "swordfish" "swordfish" Expert;
    XyWing "xy-wing" "XY-wing" Expert;
    Jellyfish "jellyfish" "jellyfish" Expert;

    BlockedCombination "blocked-combination" "blocked combination" Master Killer;
    CombinedCages "combined-cages" "combined cages" Master Killer;
    CombinedClues "combined-clues" "combined clues" Master Variant;
    Rule45Boxes "rule-45-boxes" "45-rule (boxes)" Master Killer;
    Rule45Large "rule-45-large" "45-rule (large set)" Master Killer;
    Rule45CluesLarge "rule-45-clues-large" "45-rule with clues (large)" Master Variant;
    CrowdedUnit "crowded-unit" "crowded unit" Master Variant;
    MultiCellDifference "multi-cell-difference" "multi-cell difference" Master Killer;
    RemotePair "remote-pair" "remote pair" Master;
    Skyscraper "skyscraper" "skyscraper" Master;
    TwoStringKite "two-string-kite" "two-string kite" Master;
    TurbotFish "turbot-fish" "turbot fish" Master;
    EmptyRectangle "empty-rectangle" "empty rectangle" Master;
    XyzWing "xyz-wing" "XYZ-wing" Master;
    WWing "w-wing" "w-wing" Master;
    UniqueRectangle1 "unique-rectangle-1" "unique rectangle type 1" Master Classic;
    UniqueRectangle2 "unique-rectangle-2" "unique rectangle type 2" Master Classic;
    UniqueRectangle3 "unique-rectangle-3" "unique rectangle type 3" Master Classic;
    UniqueRectangle4 "unique-rectangle-4" "unique rectangle type 4" Master Classic;
    UniqueRectangle5 "unique-rectangle-5" "unique rectangle type 5" Master Classic;
    UniqueRectangle6 "unique-rectangle-6" "unique rectangle type 6" Master Classic;
    HiddenRectangle "hidden-rectangle" "hidden rectangle" Master Classic;
    BugPlusOne "bug-plus-1" "BUG+1" Master Classic;
    NakedQuad "naked-quad" "naked quad" Master;
    HiddenQuad "hidden-quad" "hidden quad" Master;
    SimpleColouring "simple-colouring" "simple colouring" Master;
    FinnedXWing "finned-x-wing" "finned x-wing" Master;
    SashimiXWing "sashimi-x-wing" "sashimi x-wing" Master;
    FinnedSwordfish "finned-swordfish" "finned swordfish" Master;
    SashimiSwordfish "sashimi-swordfish" "sashimi swordfish" Master;
    FinnedJellyfish "finned-jellyfish" "finned jellyfish" Master;
    SashimiJellyfish "sashimi-jellyfish" "sashimi jellyfish" Master;

    XChain "x-chain" "x-chain" Extreme;
    XyChain "xy-chain" "XY-chain" Extreme;
    AicLoop "aic-loop" "alternating inference loop" Extreme;
    Aic "aic" "alternating inference chain" Extreme;
    SueDeCoq "sue-de-coq" "Sue de Coq" Extreme;
    AlsXz "als-xz" "ALS-XZ" Extreme;
    AlsXyWing "als-xy-wing" "ALS-XY-wing" Extreme;
    GroupedAic "grouped-aic" "grouped chain or loop" Extreme;
    ForcingChain "forcing-chain" "forcing chain" Extreme;
    ForcingNet "forcing-net" "forcing net" Extreme;
}

impl Technique {
    /// Those that a classic or a killer can need, easiest first.
    pub(crate) const STANDARD: &'static [Technique] = {
        const PICKED: ([Technique; Technique::ALL.len()], usize) = {
            let (mut picked, mut count, mut next) =
                ([Technique::CageSingle; Technique::ALL.len()], 0, 0);
            while next < picked.len() {
                picked[count] = Technique::ALL[next];
                count += !Technique::ALL[next].is_for_variants() as usize;
                next += 1;
            }
            (picked, count)
        };
        PICKED.0.split_at(PICKED.1).0
    };

    /// Those that are worth trying on the puzzle, easiest first.
    #[inline]
    pub(crate) fn tried_on(puzzle: &Puzzle) -> &'static [Technique] {
        if puzzle.clues().is_empty() { Technique::STANDARD } else { Technique::ALL }
    }

    /// How many of the standard techniques are easier.
    pub(crate) fn rank(self) -> usize {
        Technique::STANDARD.partition_point(|&easier| easier < self)
    }

    /// Whether it needs a variant's clues.
    pub(crate) const fn is_for_variants(self) -> bool {
        matches!(self.scope(), Scope::Variant)
    }

    /// The kind that it is limited to: cage techniques need cages, and uniqueness arguments are
    /// unsound with them.
    pub(crate) const fn only_for(self) -> Option<Kind> {
        match self.scope() {
            Scope::Classic => Some(Kind::Classic),
            Scope::Killer => Some(Kind::Killer),
            Scope::Any | Scope::Variant => None,
        }
    }

    /// The technique with this id.
    pub fn from_id(id: &str) -> Option<Technique> {
        Technique::ALL.iter().copied().find(|technique| technique.id() == id)
    }

    /// The grade's own techniques, from its easiest to its hardest.
    pub(crate) fn of_grade(grade: Grade) -> RangeInclusive<Technique> {
        let start = Technique::ALL.partition_point(|technique| technique.grade() < grade);
        let end = Technique::ALL.partition_point(|technique| technique.grade() <= grade);
        Technique::ALL[start]..=Technique::ALL[end - 1]
    }

    /// Whether it can apply to a puzzle of this kind that has no clues.
    pub(crate) fn suits(self, kind: Kind) -> bool {
        !self.is_for_variants() && self.only_for().is_none_or(|only| only == kind)
    }

    /// Whether it is sound in this puzzle, and could find something there.
    #[inline]
    pub(crate) fn applies_to(self, puzzle: &Puzzle) -> bool {
        match self.scope() {
            Scope::Any => true,
            Scope::Killer => puzzle.has_cages(),
            Scope::Classic => puzzle.is_plain(),
            Scope::Variant => !puzzle.clues().is_empty(),
        }
    }
}

impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_catalogue_is_in_order_of_grade_and_its_ids_are_unique() {
        assert!(Technique::ALL.is_sorted_by_key(|technique| technique.grade()));
        assert!(Technique::ALL.iter().all(|&t| Technique::from_id(t.id()) == Some(t)));
    }

    #[test]
    fn the_table_in_the_docs_is_the_catalogue() {
        let rows =
            include_str!("../../docs/techniques.md").lines().filter(|line| line.starts_with("| `"));
        let listed: Vec<Vec<&str>> =
            rows.map(|row| row.split('|').skip(1).take(4).map(str::trim).collect()).collect();
        let row = |technique: &Technique| {
            let usual = if technique.is_for_variants() { "variant" } else { "any" };
            let kind = technique.only_for().map_or(usual, Kind::id);
            [&format!("`{}`", technique.id()), technique.name(), technique.grade().id(), kind]
                .map(String::from)
        };
        assert_eq!(listed, Technique::ALL.iter().map(row).collect::<Vec<_>>());
    }
}
