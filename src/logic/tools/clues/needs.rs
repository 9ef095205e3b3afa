//! The digits that a clue cannot do without, and the cells outside it that must leave them to it.

use super::knot::{Found, Knot};
use super::strand::{Strand, tied};
use super::telling::{about, premises};
use crate::logic::findings::{Effort, Findings};
use crate::logic::position::Position;
use crate::logic::step::Reasoning;
use crate::logic::tools::sums::sum_words::MOST_LISTED;
use crate::order::Order;
use crate::puzzle::{CandidateSet, CellSet, Demand, Digit, DigitSet, Options};
use crate::words::{and_list, capitalised, joined, or_list};

/// A clue that could take a digit from a cell outside it.
pub(in crate::logic) struct Needy<'a> {
    pub(in crate::logic) position: &'a Position<'a>,
    pub(in crate::logic) strand: Strand<'a>,
    pub(in crate::logic) open: CellSet,
    pub(in crate::logic) effort: Effort,
    knot: Knot<'a>,
    options: Options,
}

impl<'a> Needy<'a> {
    /// Visits each clue that has changed and has several open cells. A whole line needs every
    /// digit, which says nothing new.
    pub(in crate::logic) fn each(
        position: &'a Position<'a>,
        findings: &mut Findings,
        visit: fn(&Needy, &mut Findings),
    ) {
        let puzzle = position.puzzle();
        for strand in Strand::clues(puzzle).filter(|it| !it.is_a_whole_line()) {
            let (cells, open) = (strand.cells(puzzle), strand.cells(puzzle) & position.open());
            let effort = open.len() as Effort;
            if effort > 1
                && cells.intersects(findings.changed())
                && findings.is_after(effort, !cells)
            {
                let (knot, options) = (tied(puzzle, &[strand]), position.options());
                visit(&Needy { position, strand, open, effort, knot, options }, findings);
            }
        }
    }

    /// Those of the digits that every filling has in an open cell.
    pub(in crate::logic) fn required(&self, digits: DigitSet) -> DigitSet {
        required(&self.knot, &self.options, self.open, digits)
    }

    /// Whether every filling has the digit in one of these cells.
    pub(in crate::logic) fn has_in(&self, cells: CellSet, digit: Digit) -> bool {
        self.knot.is_stuck(&without(&self.options, cells, digit))
    }

    /// The pattern for candidates that would each leave the clue no filling.
    pub(in crate::logic) fn pattern(&self, removed: &CandidateSet) -> Reasoning {
        let position = self.position;
        let starves = |options: &Options| {
            removed.iter().all(|it| {
                self.knot.is_stuck(&without(options, position.puzzle().peers(it.cell), it.digit))
            })
        };
        Reasoning {
            keys: position.candidates_among(self.open, removed.digits()),
            premises: premises(position, self.open, &starves) | self.gaps(removed),
            ..about(position, self.strand, self.open, removed)
        }
    }

    /// The places that the words deny to the digits.
    fn gaps(&self, removed: &CandidateSet) -> CandidateSet {
        CandidateSet::of(self.open, removed.digits()) - *self.position.all_candidates()
    }

    /// "r1c1, r1c2 and r1c3 are 1 2 4 or 1 4 2", if the fillings are few.
    pub(in crate::logic) fn fillings(&self) -> Option<String> {
        let fillings = self.knot.few_fillings(&self.options, MOST_LISTED)?;
        let written = |filling: &Options| joined(self.open.iter().map(|it| filling[it]), "-");
        Some(format!(
            "{} can only be {}",
            and_list(self.open),
            or_list(fillings.iter().map(written))
        ))
    }

    /// Why the clue must hold these digits, as a sentence without its full stop.
    pub(in crate::logic) fn why_required(&self, digits: DigitSet) -> String {
        const MOST_WAYS: usize = 150;
        let (name, listed) = (capitalised(self.strand), and_list(digits));
        if let Strand::Clue(_, [constraint]) = self.strand
            && let Demand::Holds { digits: shown, .. } = &constraint.demand
            && digits.iter().all(|digit| shown.contains(&digit))
        {
            return format!("{name} lists {listed}");
        }
        let sorted = |filling: &Options| {
            let mut held: Vec<DigitSet> = self.open.iter().map(|cell| filling[cell]).collect();
            held.order();
            joined(held, "")
        };
        let all = self.knot.few_fillings(&self.options, MOST_WAYS).unwrap_or_default();
        let mut sets: Vec<String> = all.iter().map(sorted).collect();
        sets.order();
        sets.dedup();
        if (1..=MOST_LISTED).contains(&sets.len()) {
            let sets = or_list(sets.iter().map(|set| format!("{{{}}}", joined(set.chars(), ","))));
            let still =
                if self.open == self.strand.cells(self.position.puzzle()) { "" } else { "still " };
            format!("{name} {still}takes {sets}, so it needs {listed}")
        } else {
            format!(
                "{name} cannot be filled without {}",
                and_list(digits.iter().map(|it| format!("its {it}")))
            )
        }
    }
}

fn without(options: &Options, cells: CellSet, digit: Digit) -> Options {
    let mut left = *options;
    cells.iter().for_each(|cell| left[cell].remove(digit));
    left
}

/// Those of the digits that every filling of the knot has in one of the cells.
pub(in crate::logic) fn required(
    knot: &Knot,
    options: &Options,
    cells: CellSet,
    mut digits: DigitSet,
) -> DigitSet {
    for digit in digits {
        if digits.contains(digit) {
            match knot.find(&without(options, cells, digit)) {
                Found::Filling(filling) => digits &= cells.iter().map(|it| filling[it]).collect(),
                Found::GaveUp => digits.remove(digit),
                Found::Nothing => {}
            }
        }
    }
    digits
}
