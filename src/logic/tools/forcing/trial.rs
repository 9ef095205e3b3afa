//! Following a supposition as far as it goes.

use super::inference::{Contradiction, Inference, Reason, SumUse, narrow};
use super::sums::{Sum, Verdicts};
use super::trail::Trail;
use crate::logic::position::Position;
use crate::logic::tools::sums::sum_set::Options;
use crate::puzzle::{Candidate, Cell, CellSet, Digit, PerCell};

/// Which inferences may be drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::logic) enum Reach {
    /// Those that follow from one earlier inference alone.
    Chains,
    /// Also what several earlier inferences leave between them: singles, and the fillings of sums.
    Singles,
    /// Also intersections, naked pairs and the largest balances.
    Patterns,
}

/// Working out a sum's fillings takes about as long as so many inferences.
const VERDICT_WORK: usize = 50;

type Outcome = Result<(), Contradiction>;

pub(super) struct Trial<'a> {
    pub(super) position: &'a Position<'a>,
    pub(super) trail: Trail,
    pub(super) sums: Vec<Sum<'a>>,
    /// The places in `sums` of those that have each cell.
    sums_at: PerCell<Vec<u16>>,
    verdicts: Verdicts,
    /// The inferences drawn and the sums looked at so far, rewound or not.
    steps: usize,
}

impl<'a> Trial<'a> {
    pub(super) fn new(position: &'a Position<'a>) -> Trial<'a> {
        let (sums, mut sums_at) = (Sum::all(position), PerCell::<Vec<u16>>::default());
        for (index, sum) in (0..).zip(&sums) {
            sum.set.cells.iter().for_each(|cell| sums_at[cell].push(index));
        }
        Trial {
            position,
            trail: Trail::new(position),
            sums,
            sums_at,
            verdicts: Verdicts::default(),
            steps: 0,
        }
    }

    /// The work done so far. Searches are bounded by it, so that they end alike on every machine.
    pub(super) fn work(&self) -> usize {
        self.steps + VERDICT_WORK * self.verdicts.count()
    }

    /// Adds a supposition to whatever is on the trail.
    pub(super) fn suppose(&mut self, candidate: Candidate, reach: Reach) -> Outcome {
        let from = self.trail.lines.len();
        self.trail.affirm(candidate, Reason::Supposed)?;
        self.follow(from, reach)
    }

    /// Draws the consequences of the lines from `from` on, the simplest first.
    pub(super) fn follow(&mut self, from: usize, reach: Reach) -> Outcome {
        let outcome = self.follow_until_stuck(from, reach);
        self.steps += self.trail.lines.len() - from;
        outcome
    }

    fn follow_until_stuck(&mut self, mut next: usize, reach: Reach) -> Outcome {
        let (mut summed, mut summed_large) = (next, next);
        loop {
            while let Some(&Inference { candidate, holds, .. }) = self.trail.lines.get(next) {
                match (holds, reach) {
                    (true, _) => self.exclude_rivals(candidate)?,
                    (false, Reach::Chains) => self.follow_strong_links(candidate)?,
                    (false, _) => self.find_singles(candidate)?,
                }
                if reach == Reach::Chains {
                    self.apply_sums_after(candidate, holds)?;
                }
                next += 1;
            }
            if reach != Reach::Chains {
                self.apply_sums_since(std::mem::replace(&mut summed, next), false)?;
            }
            if reach == Reach::Patterns && next == self.trail.lines.len() {
                self.find_intersections()?;
                self.find_naked_pairs()?;
            }
            if reach == Reach::Patterns && next == self.trail.lines.len() {
                self.apply_sums_since(std::mem::replace(&mut summed_large, next), true)?;
            }
            if next == self.trail.lines.len() {
                return Ok(());
            }
        }
    }

    fn exclude_rivals(&mut self, held: Candidate) -> Outcome {
        let reason = Reason::ExcludedBy(held);
        for digit in self.trail.left[held.cell].without(held.digit) {
            self.trail.deny(Candidate::new(held.cell, digit), reason)?;
        }
        self.deny_in(self.position.puzzle().peers(held.cell), held.digit, reason)
    }

    fn deny_in(&mut self, cells: CellSet, digit: Digit, reason: Reason) -> Outcome {
        let mut places = (cells & self.trail.places[digit]).iter();
        places.try_for_each(|cell| self.trail.deny(Candidate::new(cell, digit), reason))
    }

    /// Looks at the position as it stands, so that no other inference has a part in these.
    fn follow_strong_links(&mut self, Candidate { cell, digit }: Candidate) -> Outcome {
        if let Some(other) = self.position.candidates(cell).without(digit).single() {
            self.trail.affirm(Candidate::new(cell, other), Reason::LastInCell)?;
        }
        let others = self.position.places(digit).without(cell);
        for unit in self.position.units_around(cell) {
            if let Some(other) = (others & self.position.cells_of(unit)).single() {
                self.trail.affirm(Candidate::new(other, digit), Reason::LastInUnit(unit))?;
            }
        }
        Ok(())
    }

    fn find_singles(&mut self, Candidate { cell, digit }: Candidate) -> Outcome {
        let left = self.trail.left[cell];
        match left.single() {
            Some(last) => self.trail.affirm(Candidate::new(cell, last), Reason::LastInCell)?,
            None if left.is_empty() => return Err(Contradiction::EmptyCell(cell)),
            None => {}
        }
        for unit in self.position.units_around(cell) {
            let places = self.trail.places[digit] & self.position.cells_of(unit);
            match places.single() {
                Some(last) => {
                    self.trail.affirm(Candidate::new(last, digit), Reason::LastInUnit(unit))?
                }
                None if places.is_empty() => return Err(Contradiction::NoPlace(unit, digit)),
                None => {}
            }
        }
        Ok(())
    }

    /// Applies each sum to the position as it stands, with this one candidate found true or false.
    fn apply_sums_after(&mut self, candidate: Candidate, holds: bool) -> Outcome {
        for place in 0..self.sums_at[candidate.cell].len() {
            let index = self.sums_at[candidate.cell][place];
            let sum = &self.sums[usize::from(index)];
            // The loss of one candidate seldom tells on more than a single partner.
            if (holds || sum.set.cells.len() == 2) && !sum.is_large() {
                let mut options = *self.position.by_cell();
                narrow(&mut options, candidate, holds);
                self.apply_sum(SumUse { index, after: Some((candidate, holds)) }, &options)?;
            }
        }
        Ok(())
    }

    /// Applies each of the large sums, or of the others, that has a cell in the lines from `from`
    /// on.
    fn apply_sums_since(&mut self, from: usize, large: bool) -> Outcome {
        if self.sums.is_empty() {
            return Ok(());
        }
        let changed: CellSet =
            self.trail.lines[from..].iter().map(|line| line.candidate.cell).collect();
        for index in 0..self.sums.len() {
            let sum = &self.sums[index];
            if sum.set.cells.intersects(changed) && sum.is_large() == large {
                let options = self.trail.left;
                self.apply_sum(SumUse { index: index as u16, after: None }, &options)?;
            }
        }
        Ok(())
    }

    fn apply_sum(&mut self, using: SumUse, options: &Options) -> Outcome {
        let (puzzle, reason) = (self.position.puzzle(), Reason::Sum(using));
        let sum = &self.sums[usize::from(using.index)];
        let (cells, verdict) = (sum.set.cells, self.verdicts.on(using.index, sum, puzzle, options));
        self.steps += 1;
        for (cell, supported) in cells.iter().zip(verdict.supported) {
            match supported.single() {
                _ if supported.is_empty() => return Err(Contradiction::Unmet(using)),
                _ if supported == options[cell] => {}
                Some(digit) => self.trail.affirm(Candidate::new(cell, digit), reason)?,
                None => {
                    for digit in (options[cell] - supported) & self.trail.left[cell] {
                        self.trail.deny(Candidate::new(cell, digit), reason)?;
                    }
                }
            }
        }
        for digit in verdict.required {
            let places: CellSet =
                cells.iter().filter(|&cell| options[cell].contains(digit)).collect();
            if places.single().is_none() {
                self.deny_in(puzzle.common_peers(places) - cells, digit, reason)?;
            }
        }
        Ok(())
    }

    fn find_intersections(&mut self) -> Outcome {
        let puzzle = self.position.puzzle();
        for digit in Digit::all() {
            for unit in puzzle.geometry().units() {
                let places = self.trail.places[digit] & self.position.cells_of(unit);
                let has_changed = places != self.position.places_in(unit, digit);
                if has_changed && places.iter().nth(1).is_some() {
                    self.deny_in(puzzle.common_peers(places), digit, Reason::Confined(unit))?;
                }
            }
        }
        Ok(())
    }

    fn find_naked_pairs(&mut self) -> Outcome {
        let puzzle = self.position.puzzle();
        let is_pair = |&cell: &Cell| self.trail.left[cell].len() == 2;
        let mut pairs: CellSet = self.position.open().iter().filter(is_pair).collect();
        for a in pairs {
            pairs.remove(a);
            let digits = self.trail.left[a];
            for b in pairs & puzzle.peers(a) {
                if digits.len() == 2 && self.trail.left[b] == digits {
                    let (seen, reason) =
                        (puzzle.peers(a) & puzzle.peers(b), Reason::NakedPair([a, b], digits));
                    digits.iter().try_for_each(|digit| self.deny_in(seen, digit, reason))?;
                }
            }
        }
        Ok(())
    }
}
