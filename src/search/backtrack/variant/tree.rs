//! Guessing and going back, and starting again while that gets nowhere.

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;

use super::guessing::Guessing;
use super::implied::Implied;
use super::network::Network;
use crate::cancel::Cancelled;
use crate::puzzle::{Candidate, CellSet, Digit, DigitSet, Options, PerCell, Puzzle, Solution};
use crate::search::answer::Attempt;
use crate::search::backtrack::findings::Findings;
use crate::search::backtrack::restarts::Restarts;

pub(in crate::search::backtrack) struct VariantSearch {
    implied: Implied,
    cells: CellSet,
    start: Options,
    /// Picks each guess's digit, in place of the lowest.
    random: Option<Xoshiro256PlusPlus>,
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
    pub(in crate::search::backtrack) fn new(puzzle: &Puzzle) -> VariantSearch {
        let cells = puzzle.size().cells();
        // A cell off the grid passes for solved.
        let open = |cell| {
            if cells.contains(cell) {
                puzzle.size().digits()
            } else {
                DigitSet::only(Digit::from_index(0))
            }
        };
        let start = PerCell::from_fn(|cell| puzzle.given(cell).map_or(open(cell), DigitSet::only));
        VariantSearch { implied: Implied::new(puzzle), cells, start, random: None }
    }

    pub(in crate::search::backtrack) fn without(mut self, excluded: Candidate) -> VariantSearch {
        self.start[excluded.cell].remove(excluded.digit);
        self
    }

    pub(in crate::search::backtrack) fn shuffled(self, seed: u64) -> VariantSearch {
        VariantSearch { random: Some(Xoshiro256PlusPlus::seed_from_u64(seed)), ..self }
    }

    pub(in crate::search::backtrack) fn run(
        mut self,
        mut findings: Findings,
        most_guesses: u64,
    ) -> Attempt {
        let mut network = Network::new(&self.implied);
        let mut root = Branch { options: self.start, changed: CellSet::EMPTY, size: 1.0 };
        let is_blocked = self.cells.iter().any(|cell| root.options[cell].is_empty());
        if is_blocked || network.settle(&mut root.options, self.cells).is_err() {
            return findings.attempt;
        }
        let mut guessing = Guessing::new(&network, &self.implied.units);
        let (mut branches, mut restarts) = (vec![root], Restarts::new());
        while let Some(Branch { mut options, changed, size }) = branches.pop() {
            if let Err(failed) = network.settle(&mut options, changed) {
                guessing.blame(changed, failed, &options);
                if restarts.is_due_after_failure(size) {
                    branches = vec![root];
                }
                continue;
            }
            // With nothing else left to search, what is known here holds for good.
            if branches.is_empty() {
                root.options = options;
            }
            let guess =
                guessing.choose(&options).and_then(|(cell, digits)| match &mut self.random {
                    Some(random) => Some((cell, options[cell].iter().choose(random)?)),
                    None => Some((cell, digits.first()?)),
                });
            let Some((cell, digit)) = guess else {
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
            let (changed, part) = (CellSet::only(cell), size / options[cell].len() as f64);
            options[cell].remove(digit);
            branches.push(Branch { options, changed, size: size - part });
            options[cell] = DigitSet::only(digit);
            branches.push(Branch { options, changed, size: part });
        }
        findings.attempt
    }
}
