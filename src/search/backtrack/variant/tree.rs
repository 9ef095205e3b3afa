//! Guessing where the search has failed most, and starting again while it gets nowhere.

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;

use super::network::Network;
use crate::cancel::Cancelled;
use crate::puzzle::{
    Candidate, Cell, CellSet, Digit, DigitSet, Options, PerCell, Puzzle, Solution,
};
use crate::search::answer::Attempt;
use crate::search::backtrack::findings::Findings;
use crate::search::backtrack::restarts::Restarts;

pub(in crate::search) struct VariantSearch {
    network: Network,
    cells: CellSet,
    start: Options,
    /// Picks each guess's digit, in place of the lowest.
    random: Option<Xoshiro256PlusPlus>,
    weights: PerCell<f32>,
    next_failure: f32,
}

/// A part of the tree that is still to be searched.
#[derive(Clone, Copy)]
struct Branch {
    options: Options,
    /// Where they differ from those that were last settled.
    changed: CellSet,
    /// Its part of the whole tree, if the digits of each guess had equal parts.
    size: f64,
}

impl VariantSearch {
    pub(in crate::search) fn new(puzzle: &Puzzle) -> VariantSearch {
        let (network, geometry) = (Network::new(puzzle), puzzle.geometry());
        let start =
            PerCell::from_fn(|cell| puzzle.given(cell).map_or(geometry.digits(), DigitSet::only));
        let mut weights = PerCell([1.0; 81]);
        for scope in network.scopes() {
            scope.iter().for_each(|cell| weights[cell] += 4.0 / (scope.len() as f32));
        }
        let cells = geometry.cells();
        VariantSearch { network, cells, start, random: None, weights, next_failure: 1.0 }
    }

    pub(in crate::search) fn without(mut self, excluded: Candidate) -> VariantSearch {
        self.start[excluded.cell].remove(excluded.digit);
        self
    }

    pub(in crate::search) fn shuffled(self, seed: u64) -> VariantSearch {
        VariantSearch { random: Some(Xoshiro256PlusPlus::seed_from_u64(seed)), ..self }
    }

    pub(in crate::search::backtrack) fn run(
        mut self,
        mut findings: Findings,
        most_guesses: u64,
    ) -> Attempt {
        let mut root = Branch { options: self.start, changed: CellSet::EMPTY, size: 1.0 };
        let is_blocked = self.cells.iter().any(|cell| root.options[cell].is_empty());
        if is_blocked || self.network.settle(&mut root.options, self.cells).is_err() {
            return findings.attempt;
        }
        let (mut branches, mut restarts) = (vec![root], Restarts::new());
        while let Some(Branch { mut options, changed, size }) = branches.pop() {
            if let Err(failed) = self.network.settle(&mut options, changed) {
                self.blame(changed, failed, &options);
                if restarts.is_due_after_failure(size) {
                    branches = vec![root];
                }
                continue;
            }
            if branches.is_empty() {
                root.options = options;
            }
            let Some(guess) = self.choose(&options) else {
                let grid =
                    PerCell::from_fn(|it| options[it].first().filter(|_| self.cells.contains(it)));
                if Solution::from_grid(&grid).is_some_and(|it| findings.solved(it).is_break()) {
                    break;
                }
                continue;
            };
            if findings.attempt.guesses >= most_guesses {
                findings.attempt.solutions = Err(Cancelled);
                break;
            } else if findings.guess().is_break() {
                break;
            }
            let (cell, changed) = (guess.cell, CellSet::only(guess.cell));
            let part = size / options[cell].len() as f64;
            options[cell].remove(guess.digit);
            branches.push(Branch { options, changed, size: size - part });
            options[cell] = DigitSet::only(guess.digit);
            branches.push(Branch { options, changed, size: part });
        }
        findings.attempt
    }

    /// A digit of the open cell with the most failures for each of its digits.
    fn choose(&mut self, options: &Options) -> Option<Candidate> {
        let (mut best, mut best_score) = (None::<Cell>, 0.0);
        for cell in self.cells {
            let count = options[cell].len();
            if count > 1 && self.weights[cell] > best_score * count as f32 {
                (best, best_score) = (Some(cell), self.weights[cell] / count as f32);
            }
        }
        let cell = best?;
        let digit: Option<Digit> = match &mut self.random {
            Some(random) => options[cell].iter().choose(random),
            None => options[cell].first(),
        };
        Some(Candidate::new(cell, digit?))
    }

    fn blame(&mut self, guessed: CellSet, failed: CellSet, _options: &Options) {
        for (cells, blame) in [(guessed, 1.0), (failed, 2.0)] {
            let share = self.next_failure * blame / cells.len() as f32;
            cells.iter().for_each(|cell| self.weights[cell] += share);
        }
        self.next_failure *= 1.001;
        if self.next_failure > 1e15 {
            self.next_failure /= 1e15;
            self.weights.0 = self.weights.0.map(|weight| (weight / 1e15).max(1e-15));
        }
    }
}
