//! The rules that a link can go through, each taken by itself.

use std::fmt;

use crate::logic::position::Position;
use crate::puzzle::{
    Cage, Candidate, CandidateSet, CellSet, Clue, Constraint, DigitSet, PerCell, SumSet, Unit,
};

/// A rule that ties some cells together. A unit and a cage have what is left of them to fill.
#[derive(Clone, Copy)]
pub(super) enum Tie<'p> {
    Unit(Unit, SumSet),
    Cage(&'p Cage, SumSet),
    Clue(&'p Clue, &'p Constraint),
}

impl<'p> Tie<'p> {
    /// Those that hold all of the cells.
    pub(super) fn all(position: &Position<'p>, cells: CellSet) -> impl Iterator<Item = Tie<'p>> {
        let units = position.geometry().units_holding(cells).map(move |unit| {
            let placed = position.grid().sum_of(position.cells_of(unit));
            let left = i16::from(position.geometry().unit_total()) - placed.cast_signed();
            Tie::Unit(unit, SumSet::new(position.open_in(unit), left))
        });
        units.chain(Tie::beyond_units(position, cells))
    }

    pub(super) fn beyond_units(
        position: &Position<'p>,
        cells: CellSet,
    ) -> impl Iterator<Item = Tie<'p>> {
        let puzzle = position.puzzle();
        let cage = cells.first().and_then(|first| puzzle.cage_of(first));
        let cage = cage.filter(|cage| cells.is_subset(cage.cells())).and_then(|cage| {
            Some(Tie::Cage(cage, SumSet::left_of(cage, position.grid(), position.open())?))
        });
        let constraints = puzzle.constraints().iter().filter(move |it| cells.is_subset(it.cells));
        cage.into_iter().chain(constraints.map(|it| Tie::Clue(&puzzle.clues()[it.clue], it)))
    }

    pub(super) fn cells(self) -> CellSet {
        match self {
            Tie::Unit(_, left) | Tie::Cage(_, left) => left.cells,
            Tie::Clue(_, constraint) => constraint.cells,
        }
    }

    /// Every digit in each of its cells.
    pub(super) fn candidates(self) -> CandidateSet {
        CandidateSet::of(self.cells(), DigitSet::ALL)
    }

    /// A no is certain. For a clue of more than two cells, a yes may not be.
    pub(super) fn can_be_met_without(self, position: &Position, absent: &CandidateSet) -> bool {
        let mut options = PerCell::from_fn(|cell| {
            position.grid()[cell].map_or(position.candidates(cell), DigitSet::only)
        });
        absent.iter().for_each(|candidate| options[candidate.cell].remove(candidate.digit));
        match self {
            Tie::Unit(_, left) | Tie::Cage(_, left) => left.combinations(&options).next().is_some(),
            Tie::Clue(_, constraint) => {
                constraint.cells.iter().all(|cell| !options[cell].is_empty())
                    && constraint.demand.narrow(&mut options).is_ok()
            }
        }
    }

    /// Whether it can be met with all of these true.
    pub(super) fn allows(self, position: &Position, held: &[Candidate]) -> bool {
        let mut others = CandidateSet::EMPTY;
        held.iter().for_each(|it| others.add(CellSet::only(it.cell), !DigitSet::only(it.digit)));
        self.can_be_met_without(position, &others)
    }
}

impl fmt::Display for Tie<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Tie::Unit(unit, _) => unit.fmt(f),
            Tie::Cage(cage, _) => cage.fmt(f),
            Tie::Clue(clue, _) => clue.fmt(f),
        }
    }
}
