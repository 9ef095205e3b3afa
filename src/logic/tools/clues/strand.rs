//! One thing that a player looks at: a clue, a cage or a unit.

use std::fmt;

use super::knot::Knot;
use crate::logic::position::Position;
use crate::logic::step::Reasoning;
use crate::puzzle::{Cage, CellSet, Clue, Constraint, Demand, Place, Puzzle, Term, Unit};

#[derive(Clone, Copy, Debug)]
pub(in crate::logic) enum Strand<'p> {
    /// With all its constraints; or with one, for a rule of the whole grid.
    Clue(&'p Clue, &'p [Constraint]),
    /// One that has a sum.
    Cage(&'p Cage),
    Unit(Unit),
}

impl<'p> Strand<'p> {
    /// The clue as far as this one constraint goes.
    pub(in crate::logic) fn of(puzzle: &'p Puzzle, constraint: &'p Constraint) -> Strand<'p> {
        Strand::Clue(&puzzle.clues()[constraint.clue], std::slice::from_ref(constraint))
    }

    /// The clues that have a place on the grid, and say more than peers and candidates do.
    pub(in crate::logic) fn clues(puzzle: &'p Puzzle) -> impl Iterator<Item = Strand<'p>> {
        puzzle.constraints().chunk_by(|a, b| a.clue == b.clue).filter_map(|constraints| {
            let clue = &puzzle.clues()[constraints[0].clue];
            (clue.kind.place != Place::Everywhere && constraints.iter().any(says_more))
                .then_some(Strand::Clue(clue, constraints))
        })
    }

    pub(in crate::logic) fn cells(&self, puzzle: &Puzzle) -> CellSet {
        match self {
            Strand::Clue(_, constraints) => constraints.iter().map(|it| it.cells).collect(),
            Strand::Cage(cage) => cage.cells(),
            Strand::Unit(unit) => puzzle.geometry().cells_of(*unit),
        }
    }

    /// Whether it takes up a whole row or column, and so holds every digit.
    pub(in crate::logic) fn is_a_whole_line(&self) -> bool {
        matches!(self, Strand::Clue(clue, _) if clue.kind.place == Place::Line)
    }

    pub(in crate::logic) fn is_everywhere(&self) -> bool {
        matches!(self, Strand::Clue(clue, _) if clue.kind.place == Place::Everywhere)
    }

    /// Names it among what a step is about.
    pub(in crate::logic) fn list_in(&self, reasoning: &mut Reasoning) {
        match *self {
            Strand::Clue(clue, _) if clue.cells.is_empty() || reasoning.clues.contains(clue) => {}
            Strand::Clue(clue, _) => reasoning.clues.push(clue.clone()),
            Strand::Cage(cage) if reasoning.cages.contains(cage) => {}
            Strand::Cage(cage) => reasoning.cages.push(*cage),
            Strand::Unit(unit) => reasoning.units.push(unit),
        }
    }
}

/// Whether peers and candidates leave some of the constraint unsaid.
pub(in crate::logic) fn says_more(constraint: &Constraint) -> bool {
    !matches!(constraint.demand, Demand::Distinct(_) | Demand::Allowed(..))
}

pub(in crate::logic) fn tied<'p>(puzzle: &'p Puzzle, strands: &[Strand<'p>]) -> Knot<'p> {
    let mut knot = Knot::empty(puzzle);
    for strand in strands {
        match *strand {
            Strand::Clue(_, constraints) => constraints.iter().for_each(|it| knot.add(&it.demand)),
            Strand::Cage(cage) => {
                let terms: Vec<Term> = cage.iter().map(|cell| Term { cell, weight: 1 }).collect();
                knot.add_sum(&terms, cage.sum().unwrap_or_default().into());
            }
            Strand::Unit(_) => knot.add_unit(strand.cells(puzzle)),
        }
    }
    knot
}

/// The constraints that have an open cell and a changed one, each with its clue.
pub(in crate::logic) fn stirred<'p>(
    position: &Position<'p>,
    changed: CellSet,
) -> impl Iterator<Item = (&'p Clue, &'p Constraint)> + use<'p> {
    let (puzzle, open) = (position.puzzle(), position.open());
    let is_stirred = move |it: &&Constraint| {
        says_more(it) && it.cells.intersects(changed) && it.cells.intersects(open)
    };
    puzzle.constraints().iter().filter(is_stirred).map(|it| (&puzzle.clues()[it.clue], it))
}

impl fmt::Display for Strand<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Strand::Clue(clue, _) => clue.fmt(f),
            Strand::Cage(cage) => cage.fmt(f),
            Strand::Unit(unit) => unit.fmt(f),
        }
    }
}
