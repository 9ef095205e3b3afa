//! A variant's clues as the sums of a forcing argument, and the words for what they force.

use super::inference::MOST_CELLS_OF_A_SUM;
use crate::logic::position::Position;
use crate::logic::step::Reasoning;
use crate::logic::tools::chains::sentences::are_not;
use crate::logic::tools::clues::equation::Equation;
use crate::logic::tools::clues::equation_steps::ways;
use crate::logic::tools::clues::knot::Knot;
use crate::logic::tools::clues::ledger::{Ledger, Remainder};
use crate::logic::tools::clues::needs::required;
use crate::logic::tools::clues::strand::{Strand, stirred};
use crate::logic::tools::clues::telling::{one_of, pair_rule};
use crate::logic::tools::sums::sum_words::MOST_LISTED;
use crate::puzzle::{CandidateSet, Cell, CellSet, Constraint, Demand, DigitSet, Options};
use crate::words::{and_list, joined, or_list};

/// A remainder of more cells seldom rules anything out.
const MOST_IN_A_REMAINDER: usize = 4;

#[derive(Clone, Debug)]
enum Source<'a> {
    Clue(Strand<'a>),
    Region(Remainder),
}

/// One constraint, or one remainder of the 45-rule. Its options need not have the filled cells.
#[derive(Clone, Debug)]
pub(super) struct Condition<'a> {
    position: &'a Position<'a>,
    source: Source<'a>,
    knot: Knot<'a>,
    equation: Option<Equation>,
}

impl<'a> Condition<'a> {
    pub(super) fn all(position: &'a Position<'a>) -> Vec<Condition<'a>> {
        let (puzzle, mut all) = (position.puzzle(), Vec::new());
        let of_equation = |source, equation: Equation| {
            let knot = Knot::of_sum(puzzle, &equation.terms, equation.total);
            Condition { position, source, knot, equation: Some(equation) }
        };
        for (_, constraint) in stirred(position, CellSet::ALL) {
            let source = Source::Clue(Strand::of(puzzle, constraint));
            match &constraint.demand {
                Demand::Pair(..) if !constraint.cells.is_subset(position.open()) => {}
                Demand::Sum { .. } | Demand::EqualSums(_) => {
                    let stated = Equation::stated_by(constraint, position.grid());
                    all.extend(stated.into_iter().map(|it| of_equation(source.clone(), it)));
                }
                demand => all.push(Condition {
                    position,
                    source,
                    knot: Knot::of(puzzle, demand),
                    equation: None,
                }),
            }
        }
        if let Some(ledger) = Ledger::new(position) {
            for region in position.geometry().regions().near() {
                for remainder in ledger.remainders(region, MOST_IN_A_REMAINDER, 0) {
                    if all.iter().all(|known| known.open() != remainder.equation.cells()) {
                        let equation = remainder.equation.upright();
                        all.push(of_equation(Source::Region(remainder), equation));
                    }
                }
            }
        }
        all.retain(|it| (1..=MOST_CELLS_OF_A_SUM).contains(&it.open().len()));
        all
    }

    pub(super) fn open(&self) -> CellSet {
        self.knot.cells & self.position.open()
    }

    /// How many units have to be added up for it.
    pub(super) fn units(&self) -> usize {
        match &self.source {
            Source::Clue(_) => 0,
            Source::Region(remainder) => remainder.region.size(),
        }
    }

    fn with_digits(&self, options: &Options) -> Options {
        let mut full = *options;
        for cell in self.knot.cells - self.position.open() {
            full[cell] = self.position.grid()[cell].into_iter().collect();
        }
        full
    }

    pub(super) fn can_be_met(&self, options: &Options) -> bool {
        !self.knot.is_stuck(&self.with_digits(options))
    }

    /// The options that are in some filling, and the digits that every filling has.
    pub(super) fn verdict(&self, options: &Options) -> Option<(Options, DigitSet)> {
        const SPARE_DIGITS: usize = 2;
        let (left, open) = (self.knot.narrowed(&self.with_digits(options))?, self.open());
        let offered: DigitSet = open.iter().map(|cell| left[cell]).collect();
        let doubtful = match self.source {
            Source::Clue(strand) if strand.is_a_whole_line() => DigitSet::EMPTY,
            Source::Clue(Strand::Clue(
                _,
                [Constraint { demand: Demand::Holds { digits, .. }, .. }],
            )) => digits.iter().copied().collect::<DigitSet>() & offered,
            _ if offered.len() <= open.len() + SPARE_DIGITS => offered,
            _ => DigitSet::EMPTY,
        };
        Some((left, required(&self.knot, &left, open, doubtful)))
    }

    pub(super) fn name(&self) -> String {
        match &self.source {
            Source::Clue(strand) => strand.to_string(),
            Source::Region(remainder) => format!("the 45-rule in {}", remainder.region),
        }
    }

    /// For a list of links.
    pub(super) fn short_name(&self) -> String {
        match &self.source {
            Source::Clue(Strand::Clue(clue, _)) => clue.kind.noun.to_owned(),
            _ => self.name(),
        }
    }

    /// Names it among what the step is about, and tells how it is known, unless it is on the board.
    pub(super) fn introduce(&self, reasoning: &mut Reasoning) -> Option<String> {
        match &self.source {
            Source::Clue(strand) => {
                strand.list_in(reasoning);
                None
            }
            Source::Region(remainder) => {
                let ledger = Ledger::new(self.position)?;
                ledger.list_in(remainder, reasoning);
                Some(ledger.account(remainder))
            }
        }
    }

    /// It makes these candidates true or false. They share a cell, which may lie outside it.
    pub(super) fn inference(&self, options: &Options, found: &CandidateSet, holds: bool) -> String {
        let (cells, digits, options) =
            (found.cells(), or_list(found.digits()), self.with_digits(options));
        let (cell, not) = (and_list(cells), if holds { "" } else { "not " });
        let state = self.state(&options, cells);
        if !cells.intersects(self.knot.cells) {
            let needed = and_list(found.digits());
            return format!(
                "{state}. Every way to fill it puts {needed} in sight of {cell}, so {} {digits}.",
                are_not(cells)
            );
        } else if self.pair().is_some() {
            return format!("{state}, so {cell} is {not}{digits}.");
        }
        let fillings = self.knot.few_fillings(&options, MOST_LISTED).filter(|all| !all.is_empty());
        match (fillings, &self.equation) {
            (Some(all), Some(equation)) => {
                format!("{state}. Only {} fits, so {cell} is {not}{digits}.", ways(equation, &all))
            }
            _ if holds => format!("{state}. Every way to fill it has {digits} in {cell}."),
            _ => format!("{state}. No way to fill it has {digits} in {cell}."),
        }
    }

    pub(super) fn objection(&self, options: &Options) -> String {
        let state = self.state(&self.with_digits(options), CellSet::EMPTY);
        format!("But {}{}, which cannot be.", state[..1].to_lowercase(), &state[1..])
    }

    fn pair(&self) -> Option<String> {
        match self.source {
            Source::Clue(Strand::Clue(
                clue,
                [Constraint { demand: Demand::Pair(cells, _), .. }],
            )) => Some(pair_rule(clue, *cells)),
            _ => None,
        }
    }

    /// What the supposition has made of its cells, those `in_question` aside.
    fn state(&self, options: &Options, in_question: CellSet) -> String {
        let now = |cells: CellSet| {
            and_list(cells.iter().map(|it| format!("{it} is {}", one_of(options[it]))))
        };
        if let Some(rule) = self.pair() {
            return format!("{rule}. Now {}", now(self.open() - in_question));
        }
        let choice = |cell: Cell| match options[cell] {
            digits if digits.len() == 1 => digits.to_string(),
            digits => format!("({})", joined(digits, "/")),
        };
        let narrowed = self.open().iter().filter(|&it| options[it] != self.position.candidates(it));
        match (&self.equation, narrowed.collect::<CellSet>()) {
            (Some(equation), _) => {
                let stands = equation.as_it_stands(self.position.grid());
                format!("{stands} ({}) is now {}", self.short_name(), equation.written(&choice))
            }
            (None, CellSet::EMPTY) => format!("Look at {}", self.name()),
            (None, narrowed) => format!("On {}, {} now", self.name(), now(narrowed)),
        }
    }
}
