//! The few kinds of constraint that every rule comes down to. The solvers know only these.

use super::cell::{Cell, CellSet};
use super::digit::{Digit, DigitSet};

/// Which digits two cells can hold together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Relation {
    /// For each of the two cells, and each digit in it, what the other can hold.
    partners: [[DigitSet; 9]; 2],
}

impl Relation {
    /// The relation of the values that pass the test.
    pub(crate) fn new(allows: &dyn Fn(u8, u8) -> bool) -> Relation {
        let mut partners = [[DigitSet::EMPTY; 9]; 2];
        for a in Digit::all() {
            for b in Digit::all().filter(|b| allows(a.get(), b.get())) {
                partners[0][a.index()].insert(b);
                partners[1][b.index()].insert(a);
            }
        }
        Relation { partners }
    }

    /// What the other cell can hold while the first (0) or the second (1) holds one of `digits`.
    #[inline]
    pub(crate) fn partners(&self, side: usize, digits: DigitSet) -> DigitSet {
        digits.iter().map(|digit| self.partners[side][digit.index()]).collect()
    }
}

/// A cell's part in a sum: its digit times a weight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Term {
    pub(crate) cell: Cell,
    pub(crate) weight: i16,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Demand {
    /// No repeat. The geometry has these as peers, and perhaps as a unit.
    Distinct(CellSet),
    Allowed(Cell, DigitSet),
    Pair([Cell; 2], Relation),
    /// Each cell has one term. A digit may repeat where the cells do not see each other.
    Sum {
        terms: Vec<Term>,
        total: i16,
    },
    /// Each group, in which no digit repeats, has the same sum.
    EqualSums(Vec<CellSet>),
    /// Consecutive digits, each once, in any order.
    Run(CellSet),
    /// The cells hold each of the digits, as often as it is listed.
    Holds {
        cells: CellSet,
        digits: Vec<Digit>,
    },
    /// Each of the middle's digits lies strictly between those of the ends.
    Between {
        ends: [Cell; 2],
        middle: CellSet,
    },
    /// In a whole row or column, the sum of the digits between the lowest and the highest.
    Sandwich {
        line: Vec<Cell>,
        sum: u8,
    },
}

impl Demand {
    /// A sum of these cells and weights. A cell that is listed twice counts twice.
    pub(crate) fn sum(parts: impl IntoIterator<Item = (Cell, i16)>, total: i16) -> Demand {
        let mut terms: Vec<Term> = Vec::new();
        for (cell, weight) in parts {
            match terms.iter_mut().find(|term| term.cell == cell) {
                Some(term) => term.weight += weight,
                None => terms.push(Term { cell, weight }),
            }
        }
        terms.retain(|term| term.weight != 0);
        Demand::Sum { terms, total }
    }

    /// The values of each pair pass the test.
    pub(crate) fn pairs(pairs: Vec<[Cell; 2]>, allows: impl Fn(u8, u8) -> bool) -> Vec<Demand> {
        let relation = Relation::new(&allows);
        pairs.into_iter().map(|cells| Demand::Pair(cells, relation)).collect()
    }

    /// The values of each cell of a path and the next pass the test.
    pub(crate) fn along(path: &[Cell], allows: impl Fn(u8, u8) -> bool) -> Vec<Demand> {
        Demand::pairs(path.windows(2).map(|pair| [pair[0], pair[1]]).collect(), allows)
    }

    /// The cells of each pair differ.
    pub(crate) fn apart(pairs: Vec<[Cell; 2]>) -> Vec<Demand> {
        pairs.into_iter().map(|cells| Demand::Distinct(cells.into_iter().collect())).collect()
    }

    pub(crate) fn cells(&self) -> CellSet {
        match self {
            Demand::Distinct(cells) | Demand::Run(cells) | Demand::Holds { cells, .. } => *cells,
            Demand::Allowed(cell, _) => CellSet::only(*cell),
            Demand::Pair(cells, _) => cells.iter().copied().collect(),
            Demand::Sum { terms, .. } => terms.iter().map(|term| term.cell).collect(),
            Demand::EqualSums(groups) => groups.iter().copied().collect(),
            Demand::Between { ends: [a, b], middle } => middle.with(*a).with(*b),
            Demand::Sandwich { line, .. } => line.iter().copied().collect(),
        }
    }
}
