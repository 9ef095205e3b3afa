//! Which clue bars a candidate outright, where no row, column, box or cage does.

use crate::logic::position::Position;
use crate::puzzle::{Candidate, Cell, CellSet, Clue, Demand, DigitSet, Puzzle};

/// What keeps a digit from a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::logic) enum Bar<'p> {
    /// The clue in the cell itself.
    Own(&'p Clue),
    /// The digit in this cell, with which the clue pairs it.
    Paired(&'p Clue, Cell),
    /// The same digit in this cell, which it sees through the clue.
    Seen(&'p Clue, Cell),
}

impl<'p> Bar<'p> {
    pub(in crate::logic) fn of(
        position: &Position<'p>,
        Candidate { cell, digit }: Candidate,
    ) -> Option<Bar<'p>> {
        let (puzzle, grid) = (position.puzzle(), position.grid());
        let own = puzzle.constraints().iter().find(|it| {
            matches!(it.demand, Demand::Allowed(at, digits) if at == cell && !digits.contains(digit))
        });
        let paired = puzzle.pairings(cell).iter().find(|pairing| {
            let held = grid[pairing.other].map(DigitSet::only);
            held.is_some_and(|held| !pairing.allows_here(held).contains(digit))
        });
        let seen = (puzzle.peers(cell) & grid.cells_holding(digit)).iter();
        let clue = |constraint: usize| &puzzle.clues()[puzzle.constraints()[constraint].clue];
        own.map(|it| Bar::Own(&puzzle.clues()[it.clue]))
            .or(paired.map(|it| Bar::Paired(clue(it.constraint), it.other)))
            .or_else(|| seen.filter_map(|it| Some(Bar::Seen(sight(puzzle, cell, it)?, it))).next())
    }

    pub(in crate::logic) fn clue(self) -> &'p Clue {
        let (Bar::Own(clue) | Bar::Paired(clue, _) | Bar::Seen(clue, _)) = self;
        clue
    }

    /// The digits that it leaves to the cell.
    pub(in crate::logic) fn allows(self, position: &Position, cell: Cell) -> DigitSet {
        let (puzzle, held) = (position.puzzle(), position.grid().digits_in(self.cells()));
        let of_clue = puzzle.constraints().iter().filter(|it| {
            puzzle.clues()[it.clue] == *self.clue() && it.cells == self.cells().with(cell)
        });
        let allowed = of_clue.filter_map(|constraint| match &constraint.demand {
            Demand::Allowed(_, digits) => Some(*digits),
            Demand::Pair(cells, relation) => {
                Some(relation.partners(usize::from(cells[0] == cell), held))
            }
            _ => None,
        });
        match self {
            Bar::Seen(..) => !held,
            _ => allowed.fold(DigitSet::ALL, |all, digits| all & digits),
        }
    }

    /// The filled cell that it rests on, if any.
    pub(in crate::logic) fn cells(self) -> CellSet {
        match self {
            Bar::Own(_) => CellSet::EMPTY,
            Bar::Paired(_, cell) | Bar::Seen(_, cell) => CellSet::only(cell),
        }
    }
}

/// The cells that share a row, a column, a box or a cage with this one.
pub(in crate::logic) fn plain_peers(puzzle: &Puzzle, cell: Cell) -> CellSet {
    let in_units = puzzle.geometry().cells_of_all(puzzle.geometry().units_of(cell));
    (in_units | puzzle.cage_of(cell).map_or(CellSet::EMPTY, |cage| cage.cells())).without(cell)
}

/// The clue through which two cells see each other, if they are not plain peers.
pub(in crate::logic) fn sight(puzzle: &Puzzle, a: Cell, b: Cell) -> Option<&Clue> {
    let both = CellSet::only(a).with(b);
    let joins = puzzle
        .constraints()
        .iter()
        .find(|it| matches!(it.demand, Demand::Distinct(cells) if both.is_subset(cells)))?;
    (a != b && !plain_peers(puzzle, a).contains(b)).then(|| &puzzle.clues()[joins.clue])
}

/// What goes between two cells that see each other through the clue: "is a knight's move from",
/// "shares window 2 with".
pub(in crate::logic) fn sees(puzzle: &Puzzle, clue: &Clue, cells: [Cell; 2]) -> String {
    match (clue.kind.sight, puzzle.geometry().units_holding(cells.into_iter().collect()).next()) {
        (Some(distance), _) => format!("is {distance} from"),
        (None, Some(unit)) => format!("shares {unit} with"),
        (None, None) => format!("shares {clue} with"),
    }
}

/// The clue that pairs the two candidates' cells and keeps them from both being true, with those
/// cells in its own order.
pub(in crate::logic) fn clash(
    puzzle: &Puzzle,
    a: Candidate,
    b: Candidate,
) -> Option<(&Clue, [Cell; 2])> {
    let pairing = puzzle.pairings(a.cell).iter().find(|it| {
        it.other == b.cell && !it.allows_there(DigitSet::only(a.digit)).contains(b.digit)
    })?;
    let constraint = &puzzle.constraints()[pairing.constraint];
    let Demand::Pair(cells, _) = constraint.demand else { return None };
    Some((&puzzle.clues()[constraint.clue], cells))
}
