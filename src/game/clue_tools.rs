//! What a variant's clue can still hold, taken by itself.

use super::cage_tools::fits;
use super::state::Game;
use crate::order::Order;
use crate::puzzle::{
    Cell, CellSet, Demand, Digit, DigitSet, Grid, Options, PerCell, Puzzle, Term, combinations,
};

/// A sum with more ways than this to try is told cell by cell.
const MOST_WAYS: usize = 250;
/// To search a longer clue for each of its digits would hold up the screen, so it is only narrowed.
const MOST_CELLS_SEARCHED: usize = 9;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum ClueOptions {
    Full,
    NoWay,
    /// Each total that is still possible, with the digits that make it.
    Totals(Vec<(u16, Vec<Vec<Digit>>)>),
    /// What is left of a fixed sum, with the digits for its open cells.
    Rest(u16, Vec<Vec<Digit>>),
    /// The digits of a run, or of a sandwich's filling.
    Sets(Vec<DigitSet>),
    /// What each of its parts can add up to.
    Sums(Vec<u16>),
    Needs(Vec<Digit>),
    /// What each cell can hold, in the clue's order.
    ByCell(Vec<(Cell, DigitSet)>),
}

impl Game {
    /// What fits the placed digits and, if `by_notes`, the notes of the cells that have any. `clue`
    /// is a place in [`Puzzle::clues`].
    pub(crate) fn clue_options(&self, clue: usize, by_notes: bool) -> ClueOptions {
        let (grid, notes) = (self.grid(), by_notes.then(|| self.notes()));
        let mut ways = Ways::new(self.puzzle(), clue, &grid);
        for cell in notes.iter().flat_map(|notes| notes.cells_where(|notes| !notes.is_empty())) {
            ways.options[cell] &= notes.map_or(DigitSet::ALL, |notes| notes[cell]);
        }
        ways.summary()
    }
}

/// One clue on one grid.
pub(super) struct Ways<'a> {
    puzzle: &'a Puzzle,
    clue: usize,
    grid: &'a Grid,
    options: Options,
}

impl<'a> Ways<'a> {
    pub(super) fn new(puzzle: &'a Puzzle, clue: usize, grid: &'a Grid) -> Ways<'a> {
        let mut options = PerCell([DigitSet::EMPTY; 81]);
        for &cell in &puzzle.clues()[clue].cells {
            options[cell] =
                grid[cell].map_or_else(|| puzzle.allowed_digits(grid, cell), DigitSet::only);
        }
        Ways { puzzle, clue, grid, options }
    }

    pub(super) fn can_meet(&self, further: &[Demand]) -> bool {
        self.one_way(further, self.options).is_some()
    }

    fn one_way(&self, further: &[Demand], options: Options) -> Option<Options> {
        let searches = self.puzzle.clues()[self.clue].cells.len() <= MOST_CELLS_SEARCHED;
        self.puzzle.filling(self.clue, further, options, searches)
    }

    /// The digits that each cell has in some way of filling the clue.
    pub(super) fn digits(&self) -> Options {
        let (cells, mut found) =
            (&self.puzzle.clues()[self.clue].cells, PerCell([DigitSet::EMPTY; 81]));
        for &cell in cells {
            for digit in self.options[cell] - found[cell] {
                let mut options = self.options;
                options[cell] = DigitSet::only(digit);
                let Some(way) = self.one_way(&[], options) else { continue };
                found[cell].insert(digit);
                // A whole way answers for each of its cells.
                if cells.iter().all(|&cell| way[cell].len() == 1) {
                    cells.iter().for_each(|&cell| found[cell] |= way[cell]);
                }
            }
        }
        found
    }

    fn summary(&self) -> ClueOptions {
        let clue = &self.puzzle.clues()[self.clue];
        if clue.cell_set().is_subset(self.grid.filled()) {
            return ClueOptions::Full;
        } else if !self.can_meet(&[]) {
            return ClueOptions::NoWay;
        }
        let demand = self.puzzle.constraints_of(self.clue).first().map(|it| &it.demand);
        let listed = match demand {
            Some(Demand::Sum { terms, total }) => self.sums(terms, *total),
            Some(Demand::EqualSums(groups)) => Some(self.equal_sums(groups[0])),
            Some(&Demand::Run(cells)) => Some(self.runs(cells)),
            Some(Demand::Sandwich { line, sum }) => Some(self.fillings(line, *sum)),
            Some(Demand::Holds { cells, digits }) => {
                Some(ClueOptions::Needs(self.grid.lacking(*cells, digits)))
            }
            _ => None,
        };
        listed.unwrap_or_else(|| {
            let digits = self.digits();
            ClueOptions::ByCell(clue.cells.iter().map(|&it| (it, digits[it])).collect())
        })
    }

    /// `None` if there are too many ways, or a cell counts twice.
    fn sums(&self, terms: &[Term], total: i16) -> Option<ClueOptions> {
        let (added, head): (Vec<Term>, Vec<Term>) = terms.iter().partition(|it| it.weight > 0);
        if added.iter().any(|term| term.weight != 1) {
            return None;
        }
        let cells: CellSet = added.iter().map(|term| term.cell).collect();
        let (open, placed) = (cells - self.grid.filled(), self.grid.sum_of(cells));
        let [least, most] = [0, 1].map(|end| {
            let part = |it: &Term| -it.weight * i16::from(self.options[it.cell].bounds()[end]);
            total + head.iter().map(part).sum::<i16>() - placed.cast_signed()
        });
        let digits = open.iter().map(|cell| self.options[cell]).collect();
        let mut lists = Vec::new();
        list_digits(&mut Vec::new(), open.len(), digits, [least, most], &mut lists);
        if lists.len() > MOST_WAYS {
            return None;
        }
        lists.retain(|list| self.can_meet(&[Demand::Holds { cells: open, digits: list.clone() }]));
        if head.is_empty() {
            return Some(ClueOptions::Rest(least.unsigned_abs(), lists));
        }
        let sum_of = |list: &Vec<Digit>| list.iter().map(|digit| u16::from(digit.get())).sum();
        for list in &mut lists {
            list.extend(cells.iter().filter_map(|cell| self.grid[cell]));
            list.order();
        }
        lists.order_by_key(sum_of);
        let alike = lists.chunk_by(|a, b| sum_of(a) == sum_of(b));
        Some(ClueOptions::Totals(alike.map(|lists| (sum_of(&lists[0]), lists.to_vec())).collect()))
    }

    fn equal_sums(&self, group: CellSet) -> ClueOptions {
        let has_a_way = |&sum: &u16| {
            self.can_meet(&[Demand::sum(group.iter().map(|cell| (cell, 1)), sum.cast_signed())])
        };
        let most = self.puzzle.geometry().unit_total().into();
        ClueOptions::Sums((1..=most).filter(has_a_way).collect())
    }

    fn runs(&self, cells: CellSet) -> ClueOptions {
        let (cells, length) = (Vec::from_iter(cells), cells.len() as i16);
        let runs = (1..=10 - length).map(|lowest| DigitSet::from_to(lowest, lowest + length - 1));
        ClueOptions::Sets(runs.filter(|&run| self.take(&cells, run)).collect())
    }

    fn fillings(&self, line: &[Cell], sum: u8) -> ClueOptions {
        let inner = DigitSet::from_to(2, line.len() as i16 - 1);
        let crusts = self.puzzle.geometry().digits() - inner;
        let has_a_place = |filling: &DigitSet| {
            (filling.len() + 1..line.len()).any(|last| {
                let first = last - filling.len() - 1;
                self.take(&[line[first], line[last]], crusts)
                    && self.take(&line[first + 1..last], *filling)
                    && self.take(&[&line[..first], &line[last + 1..]].concat(), inner - *filling)
            })
        };
        let sets = (0..=inner.len()).flat_map(|count| combinations(count, sum)).copied();
        ClueOptions::Sets(sets.filter(|set| set.is_subset(inner)).filter(has_a_place).collect())
    }

    /// Whether each of the cells can take a different one of the digits.
    fn take(&self, cells: &[Cell], digits: DigitSet) -> bool {
        fits(digits, &Vec::from_iter(cells.iter().map(|&cell| self.options[cell])))
    }
}

/// Lists each way to go on from `start` with `count` more digits, never falling, whose sum is in
/// the range. It stops once it has too many.
fn list_digits(
    start: &mut Vec<Digit>,
    count: usize,
    digits: DigitSet,
    [least, most]: [i16; 2],
    lists: &mut Vec<Vec<Digit>>,
) {
    if count == 0 {
        return lists.extend((least..=most).contains(&0).then(|| start.clone()));
    }
    for digit in digits {
        let (value, highest) = (i16::from(digit.get()), i16::from(digits.bounds()[1]));
        let others = count as i16 - 1;
        if lists.len() <= MOST_WAYS
            && value * (others + 1) <= most
            && value + highest * others >= least
        {
            start.push(digit);
            let rest = digits & DigitSet::from_to(value, highest);
            list_digits(start, count - 1, rest, [least - value, most - value], lists);
            start.pop();
        }
    }
}
