//! The sums that clues state, and how they are written.

use super::layouts::crusts_and_fillings;
use super::strand::Strand;
use crate::logic::position::Position;
use crate::puzzle::{Cell, CellSet, Constraint, Demand, Grid, Term};
use crate::words::joined;

/// The terms, filled cells among them, add up to `total`.
#[derive(Clone, Debug)]
pub(in crate::logic) struct Equation {
    pub(in crate::logic) terms: Vec<Term>,
    pub(in crate::logic) total: i16,
}

impl Equation {
    /// The first cells, less the second, make the total.
    pub(in crate::logic) fn new(added: CellSet, subtracted: CellSet, total: i16) -> Equation {
        let terms = |cells: CellSet, weight| cells.iter().map(move |cell| Term { cell, weight });
        let all = terms(added - subtracted, 1).chain(terms(subtracted - added, -1));
        Equation { terms: all.collect(), total }
    }

    /// Those that a sum, equal sums, or a sandwich with both its ends placed, states.
    pub(in crate::logic) fn stated_by(constraint: &Constraint, grid: &Grid) -> Vec<Equation> {
        match &constraint.demand {
            Demand::Sum { terms, total } => vec![Equation { terms: terms.clone(), total: *total }],
            Demand::EqualSums(segments) => {
                let with_earlier = |(index, &segment): (usize, &CellSet)| {
                    segments[..index].iter().map(move |&other| Equation::new(other, segment, 0))
                };
                segments.iter().enumerate().flat_map(with_earlier).collect()
            }
            Demand::Sandwich { line, sum } => {
                let [crusts, _] = crusts_and_fillings(line);
                let parts: Vec<&[Cell]> =
                    line.split(|&cell| grid[cell].is_some_and(|it| crusts.contains(it))).collect();
                let [_, inside, _] = parts[..] else { return Vec::new() };
                vec![Equation::new(inside.iter().copied().collect(), CellSet::EMPTY, (*sum).into())]
            }
            _ => Vec::new(),
        }
    }

    pub(in crate::logic) fn cells(&self) -> CellSet {
        self.terms.iter().map(|term| term.cell).collect()
    }

    /// The same fact, turned so that some terms count towards a total that is not negative.
    pub(in crate::logic) fn upright(&self) -> Equation {
        let sign = if self.total < 0 || self.side(1).is_empty() { -1 } else { 1 };
        let terms = self.terms.iter().map(|term| Term { weight: term.weight * sign, ..*term });
        Equation { terms: terms.collect(), total: self.total * sign }
    }

    /// The terms that count towards the total (1), or against it (−1), with positive weights.
    pub(in crate::logic) fn side(&self, sign: i16) -> Vec<Term> {
        let signed = self.terms.iter().map(|term| Term { weight: term.weight * sign, ..*term });
        signed.filter(|term| term.weight > 0).collect()
    }

    /// "r1c2 + r1c3 = r1c1", with each cell written as `name` has it.
    pub(in crate::logic) fn written(&self, name: &dyn Fn(Cell) -> String) -> String {
        let side = |sign: i16| {
            let (terms, constant) = (self.side(sign), -sign * self.total);
            match (terms.is_empty(), constant) {
                (true, _) => constant.max(0).to_string(),
                (false, 1..) => format!("{} + {constant}", added(&terms, name)),
                (false, _) => added(&terms, name),
            }
        };
        format!("{} = {}", side(1), side(-1))
    }

    /// The same, with the digits so far in place of their cells.
    pub(in crate::logic) fn as_it_stands(&self, grid: &Grid) -> String {
        self.written(&|cell| grid[cell].map_or_else(|| cell.to_string(), |it| it.to_string()))
    }

    /// "On the arrow from r1c1 to r1c3, r1c2 + 4 = r1c1".
    pub(in crate::logic) fn stated(&self, position: &Position, strand: Strand) -> String {
        let written = self.as_it_stands(position.grid());
        match strand {
            Strand::Clue(_, [Constraint { demand: Demand::EqualSums(_), .. }]) => {
                format!("The parts of {strand} have equal sums: {written}")
            }
            _ if strand.is_a_whole_line() => format!("Between the ends of {strand}, {written}"),
            _ => format!("On {strand}, {written}"),
        }
    }
}

/// "r1c1 + 2×r1c2".
pub(in crate::logic) fn added(terms: &[Term], name: &dyn Fn(Cell) -> String) -> String {
    let written = |term: &Term| match term.weight {
        1 => name(term.cell),
        weight => format!("{weight}×{}", name(term.cell)),
    };
    joined(terms.iter().map(written), " + ")
}
