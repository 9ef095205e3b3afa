//! A few demands taken together, and the ways to fill their cells with no repeat between peers.
//!
//! Each search is bounded by a count of its work. One that runs out rules nothing out.

use super::layouts;
use super::totals::{self, Group};
use crate::logic::tools::slots::member_count;
use crate::puzzle::{
    CandidateSet, CellSet, Demand, DigitSet, Options, PerCell, Puzzle, Term, Unmet,
};

/// The choices that are tried for one question, and for all those about a knot's candidates.
const WORK_FOR_ONE: usize = 200;
const WORK_FOR_ALL: usize = 2_000;

#[derive(Clone, Debug)]
enum Part<'p> {
    Sum(Vec<Group>, i16),
    /// Cells that hold every digit.
    Unit(CellSet),
    Other(&'p Demand),
}

/// Its options must hold the digit of each filled cell, as `Position::options` does.
#[derive(Clone, Debug)]
pub(in crate::logic) struct Knot<'p> {
    puzzle: &'p Puzzle,
    /// Filled cells too.
    pub(in crate::logic) cells: CellSet,
    parts: Vec<Part<'p>>,
}

/// The end of a search for one filling.
pub(in crate::logic) enum Found {
    Filling(Options),
    Nothing,
    GaveUp,
}

impl<'p> Knot<'p> {
    pub(in crate::logic) fn empty(puzzle: &'p Puzzle) -> Knot<'p> {
        Knot { puzzle, cells: CellSet::EMPTY, parts: Vec::new() }
    }

    pub(in crate::logic) fn of(puzzle: &'p Puzzle, demand: &'p Demand) -> Knot<'p> {
        let mut knot = Knot::empty(puzzle);
        knot.add(demand);
        knot
    }

    pub(in crate::logic) fn of_sum(puzzle: &'p Puzzle, terms: &[Term], total: i16) -> Knot<'p> {
        let mut knot = Knot::empty(puzzle);
        knot.add_sum(terms, total);
        knot
    }

    pub(in crate::logic) fn add(&mut self, demand: &'p Demand) {
        match demand {
            Demand::Sum { terms, total } => self.add_sum(terms, *total),
            // Peers and candidates already say these.
            Demand::Distinct(_) | Demand::Allowed(..) => {}
            _ => self.parts.push(Part::Other(demand)),
        }
        self.cells |= demand.cells();
    }

    pub(in crate::logic) fn add_sum(&mut self, terms: &[Term], total: i16) {
        self.cells |= terms.iter().map(|term| term.cell).collect();
        self.parts.push(Part::Sum(totals::grouped(self.puzzle, terms), total));
    }

    pub(in crate::logic) fn add_unit(&mut self, cells: CellSet) {
        self.cells |= cells;
        self.parts.push(Part::Unit(cells));
    }

    /// The options with only those left that are in some filling, if there is any.
    pub(in crate::logic) fn supported(&self, options: &Options) -> Option<Options> {
        let mut left = *options;
        match self.parts[..] {
            [Part::Other(Demand::Sandwich { line, sum })] => {
                layouts::narrow_sandwich(&mut left, line, *sum);
            }
            [Part::Other(Demand::Run(cells))] => layouts::narrow_run(&mut left, *cells),
            [Part::Other(Demand::Pair([a, b], relation))] => {
                let must_differ = self.puzzle.peers(*a).contains(*b);
                for (side, from, to) in [(0, *a, *b), (1, *b, *a)] {
                    let partners = left[from].iter().map(DigitSet::only).map(|digit| {
                        relation.partners(side, digit)
                            - if must_differ { digit } else { DigitSet::EMPTY }
                    });
                    left[to] &= partners.collect();
                }
            }
            // The only run that is as long as a unit is all its digits.
            [Part::Unit(cells)] => layouts::narrow_run(&mut left, cells),
            _ => self.try_each(&mut left).ok()?,
        }
        self.cells.iter().all(|cell| !left[cell].is_empty()).then_some(left)
    }

    /// The same, more quickly and less fully: in a large sum, only the bounds are drawn.
    pub(in crate::logic) fn narrowed(&self, options: &Options) -> Option<Options> {
        const MOST_TRIED: usize = 4;
        let undecided = self.cells.iter().filter(|&cell| options[cell].len() > 1);
        if !matches!(self.parts[..], [Part::Sum(..)]) || undecided.count() <= MOST_TRIED {
            return self.supported(options);
        }
        let mut left = *options;
        let is_broken = self.cells.iter().any(|cell| left[cell].is_empty());
        (!is_broken && self.settle(&mut left, self.cells).is_ok()).then_some(left)
    }

    /// The options that are in no filling. None, if there is no filling at all: the position is
    /// broken then, and there is nothing true to say about it.
    pub(in crate::logic) fn doomed(&self, options: &Options) -> CandidateSet {
        let mut doomed = CandidateSet::EMPTY;
        if let Some(left) = self.supported(options) {
            self.cells.iter().for_each(|it| doomed.add(CellSet::only(it), options[it] - left[it]));
        }
        doomed
    }

    pub(in crate::logic) fn find(&self, options: &Options) -> Found {
        self.search(*options, self.cells, &PerCell([DigitSet::EMPTY; 81]), &mut { WORK_FOR_ONE })
    }

    /// Whether it is proved to have no filling.
    pub(in crate::logic) fn is_stuck(&self, options: &Options) -> bool {
        match self.parts[..] {
            [Part::Other(Demand::Sandwich { line, sum })] => {
                layouts::of_sandwich(options, line, *sum).is_empty()
            }
            [Part::Other(Demand::Run(_))] => self.supported(options).is_none(),
            _ => matches!(self.find(options), Found::Nothing),
        }
    }

    /// Every filling, unless there are over `most`.
    pub(in crate::logic) fn few_fillings(
        &self,
        options: &Options,
        most: usize,
    ) -> Option<Vec<Options>> {
        let (mut found, mut waiting) = (Vec::new(), vec![(*options, self.cells)]);
        for _ in 0..WORK_FOR_ONE {
            let Some((mut options, open)) = waiting.pop() else { return Some(found) };
            let Ok(open) = self.settle(&mut options, open) else { continue };
            match open.first() {
                None if found.len() == most => return None,
                None => found.push(options),
                Some(cell) => {
                    for digit in options[cell].iter().rev() {
                        options[cell] = DigitSet::only(digit);
                        waiting.push((options, open));
                    }
                }
            }
        }
        None
    }

    /// One filling vouches for all its digits, so few options need a search of their own.
    fn try_each(&self, left: &mut Options) -> Result<(), Unmet> {
        if self.cells.iter().any(|cell| left[cell].is_empty()) {
            return Err(Unmet);
        }
        let open = self.settle(left, self.cells)?;
        let (mut vouched, mut spare) = (PerCell([DigitSet::EMPTY; 81]), WORK_FOR_ALL);
        for cell in open {
            for digit in left[cell] - vouched[cell] {
                let (mut tried, mut work) = (*left, WORK_FOR_ONE.min(spare));
                tried[cell] = DigitSet::only(digit);
                spare -= work;
                match self.search(tried, open, &vouched, &mut work) {
                    Found::Filling(filling) => {
                        open.iter().for_each(|it| vouched[it] |= filling[it])
                    }
                    Found::Nothing if left[cell] == tried[cell] => return Err(Unmet),
                    Found::Nothing => left[cell].remove(digit),
                    Found::GaveUp => {}
                }
                spare += work;
            }
        }
        Ok(())
    }

    /// Tries the digits in `last` after the others.
    fn search(
        &self,
        mut options: Options,
        open: CellSet,
        last: &Options,
        work: &mut usize,
    ) -> Found {
        if *work == 0 {
            return Found::GaveUp;
        }
        *work -= 1;
        if open.iter().any(|cell| options[cell].is_empty()) {
            return Found::Nothing;
        }
        let Ok(open) = self.settle(&mut options, open) else { return Found::Nothing };
        let Some(cell) = open.iter().min_by_key(|&cell| member_count(options[cell].bits())) else {
            return Found::Filling(options);
        };
        let digits = options[cell];
        for digit in (digits - last[cell]).iter().chain(digits & last[cell]) {
            options[cell] = DigitSet::only(digit);
            match self.search(options, open, last, work) {
                Found::Nothing => {}
                end => return end,
            }
        }
        Found::Nothing
    }

    /// Draws the plain consequences, and tells which of the `open` cells still have a choice.
    fn settle(&self, options: &mut Options, mut open: CellSet) -> Result<CellSet, Unmet> {
        let mut weight_before = u32::MAX;
        loop {
            // Options only go, so their bits add up to less after any change.
            let (mut weight, mut is_news) = (0, false);
            for cell in open {
                weight += u32::from(options[cell].bits());
                if options[cell].single().is_some() {
                    is_news = true;
                    open.remove(cell);
                    let others = !options[cell];
                    for peer in self.puzzle.peers(cell) & open {
                        options[peer] &= others;
                        if options[peer].is_empty() {
                            return Err(Unmet);
                        }
                    }
                }
            }
            if weight == weight_before && !is_news {
                return Ok(open);
            }
            weight_before = 0;
            for cell in open {
                weight_before += u32::from(options[cell].bits());
            }
            for part in &self.parts {
                match part {
                    Part::Sum(groups, total) => totals::narrow_sum(options, groups, *total),
                    Part::Unit(cells) => hidden_singles(options, *cells),
                    Part::Other(Demand::EqualSums(parts)) => totals::narrow_equal(options, parts),
                    Part::Other(demand) => demand.narrow(options),
                }?;
            }
        }
    }
}

fn hidden_singles(options: &mut Options, unit: CellSet) -> Result<(), Unmet> {
    let (mut once, mut twice) = (DigitSet::EMPTY, DigitSet::EMPTY);
    for cell in unit {
        twice |= once & options[cell];
        once |= options[cell];
    }
    if once.len() < unit.len() {
        return Err(Unmet);
    }
    for cell in unit {
        let alone = options[cell] - twice;
        match alone.single() {
            Some(_) => options[cell] = alone,
            None if alone.is_empty() => {}
            None => return Err(Unmet),
        }
    }
    Ok(())
}
