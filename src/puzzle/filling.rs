//! Whether one clue's cells can be filled, whatever becomes of the rest of the grid.

use super::cell::{Cell, CellSet};
use super::clue::Clue;
use super::definition::Puzzle;
use super::demand::Demand;
use super::digit::DigitSet;
use super::narrowing::{Options, Unmet};
use super::unit::UnitKind;
use super::variant::Constraint;

/// It runs for every frame, so after so many tries a clue gets the benefit of the doubt.
const MOST_TRIES: usize = 150;

impl Puzzle {
    /// The clues that are drawn on the cell, with their places in [`Puzzle::clues`]. A jigsaw's
    /// regions are its boxes, and are left out.
    pub(crate) fn clues_at(&self, cell: Cell) -> impl Iterator<Item = (usize, &Clue)> {
        self.clues().iter().enumerate().filter(move |(_, clue)| {
            clue.cells.contains(&cell) && clue.kind.unit != Some(UnitKind::Box)
        })
    }

    /// What the clue at this place in [`Puzzle::clues`] demands.
    pub(crate) fn constraints_of(&self, clue: usize) -> &[Constraint] {
        let all = self.constraints();
        &all[all.partition_point(|it| it.clue < clue)..all.partition_point(|it| it.clue <= clue)]
    }

    /// Whether the options can meet the clue and these further demands on its cells, with no repeat
    /// between those of them that see each other.
    pub(crate) fn can_fill(&self, clue: usize, further: &[Demand], options: Options) -> bool {
        self.filling(clue, further, options, true).is_some()
    }

    /// One way in which they can. Cells are left open in it if the search gave up, or if it only
    /// narrows and `searches` no further.
    pub(crate) fn filling(
        &self,
        clue: usize,
        further: &[Demand],
        options: Options,
        searches: bool,
    ) -> Option<Options> {
        let own = self.constraints_of(clue).iter().map(|constraint| &constraint.demand);
        let (demands, cells) = (own.chain(further).collect(), self.clues()[clue].cell_set());
        let tries = if searches { 0 } else { MOST_TRIES };
        Filling { puzzle: self, demands, cells, tries }.find(options)
    }
}

struct Filling<'a> {
    puzzle: &'a Puzzle,
    demands: Vec<&'a Demand>,
    cells: CellSet,
    tries: usize,
}

impl Filling<'_> {
    fn find(&mut self, mut options: Options) -> Option<Options> {
        self.tries += 1;
        self.narrow(&mut options).ok()?;
        let open = self.cells.iter().filter(|&cell| options[cell].len() > 1);
        let next = open.min_by_key(|&cell| options[cell].len());
        let Some(cell) = next.filter(|_| self.tries <= MOST_TRIES) else { return Some(options) };
        options[cell].iter().find_map(|digit| {
            options[cell] = DigitSet::only(digit);
            self.find(options)
        })
    }

    fn narrow(&self, options: &mut Options) -> Result<(), Unmet> {
        loop {
            let before = *options;
            for cell in self.cells.iter().filter(|&cell| before[cell].len() == 1) {
                for peer in self.cells & self.puzzle.peers(cell) {
                    options[peer] -= before[cell];
                }
            }
            if self.cells.iter().any(|cell| options[cell].is_empty()) {
                return Err(Unmet);
            }
            self.demands.iter().try_for_each(|demand| demand.narrow(options))?;
            if *options == before {
                return Ok(());
            }
        }
    }
}
