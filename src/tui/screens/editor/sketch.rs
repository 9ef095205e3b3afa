//! A puzzle that is being typed in: the edits that it takes, and their history.

use super::regions::{first_regions, is_region, regions_with};
use crate::puzzle::rules::RULES;
use crate::puzzle::{Cage, Cell, CellSet, Clue, ClueKind, Digit, Grid, Puzzle, Size};
use crate::store::Draft;

/// Why an edit cannot be made, as a clause.
pub(super) type Refusal = String;

/// Each draft in its history has the cursor where the edit was made.
pub(super) struct Sketch {
    draft: Draft,
    undone_by: Vec<Draft>,
    redone_by: Vec<Draft>,
}

/// A puzzle taken apart.
struct Pieces {
    size: Size,
    givens: Grid,
    cages: Vec<Cage>,
    clues: Vec<Clue>,
}

impl Pieces {
    fn of(puzzle: &Puzzle) -> Pieces {
        let (cages, clues) = (puzzle.cages().to_vec(), puzzle.clues().to_vec());
        Pieces { size: puzzle.size(), givens: *puzzle.givens(), cages, clues }
    }

    fn build(self) -> Result<Puzzle, Refusal> {
        Puzzle::variant(self.size, self.givens, self.cages, self.clues).map_err(|it| it.to_string())
    }
}

impl Sketch {
    pub(super) fn new(draft: Draft) -> Sketch {
        Sketch { draft, undone_by: Vec::new(), redone_by: Vec::new() }
    }

    pub(super) fn draft(&self) -> &Draft {
        &self.draft
    }

    pub(super) fn puzzle(&self) -> &Puzzle {
        &self.draft.puzzle
    }

    pub(super) fn caged(&self) -> CellSet {
        self.puzzle().cages().iter().map(Cage::cells).collect()
    }

    /// How many givens, cages and other clues it has. The rows of a new 5x5 or 7x7 are none.
    pub(super) fn counts(&self) -> [usize; 3] {
        let (puzzle, regions) = (self.puzzle(), first_regions(self.puzzle().size()));
        let clues = puzzle.clues().len() - regions.len();
        let is_redrawn = !regions.iter().all(|region| puzzle.clues().contains(region));
        let clues = if is_redrawn { puzzle.clues().len() } else { clues };
        [puzzle.givens().filled().len(), puzzle.cages().len(), clues]
    }

    pub(super) fn has_clues(&self) -> bool {
        self.counts() != [0; 3]
    }

    /// Givens may clash: the editor points that out, and lets the typing go on.
    pub(super) fn set_givens(
        &mut self,
        cells: CellSet,
        digit: Option<Digit>,
    ) -> Result<(), Refusal> {
        let mut parts = Pieces::of(self.puzzle());
        cells.iter().for_each(|cell| parts.givens[cell] = digit);
        self.rebuild(parts, cells)
    }

    /// Makes the cells a cage, taking them from any others. What is left of such a cage loses its
    /// sum, which was for more cells.
    pub(super) fn set_cage(&mut self, cells: CellSet, sum: Option<u32>) -> Result<(), Refusal> {
        let cage = Cage::new(cells, sum).map_err(|it| it.to_string())?;
        let others = self.puzzle().cages().iter().filter_map(|&other| {
            if other.cells().intersects(cells) {
                Cage::new(other.cells() - cells, None).ok()
            } else {
                Some(other)
            }
        });
        let cages = others.chain([cage]).collect();
        self.rebuild(Pieces { cages, ..Pieces::of(self.puzzle()) }, cells)
    }

    /// Removes the givens of the cells, or else every cage that has one of them.
    pub(super) fn erase(&mut self, cells: CellSet, cages: bool) {
        self.take_away(cells, |parts| match cages {
            true => parts.cages.retain(|cage| !cage.cells().intersects(cells)),
            false => cells.iter().for_each(|cell| parts.givens[cell] = None),
        });
    }

    /// Each takes the place of any clue of its rule on the same cells.
    pub(super) fn add_clues(&mut self, clues: Vec<Clue>) -> Result<(), Refusal> {
        let (mut parts, mut edited) = (Pieces::of(self.puzzle()), CellSet::EMPTY);
        for clue in clues {
            let clue = clue.checked(parts.size).map_err(|it| it.to_string())?;
            let rule = RULES.iter().find(|rule| rule.kinds.contains(&clue.kind));
            let is_akin = |other: &Clue| rule.is_some_and(|rule| rule.kinds.contains(&other.kind));
            edited |= clue.cell_set();
            if is_region(&clue) {
                parts.clues.retain(|other| !is_region(other));
                parts.clues.extend(regions_with(self.puzzle().geometry(), clue.cell_set()));
            } else {
                parts.clues.retain(|other| !is_akin(other) || other.cell_set() != clue.cell_set());
                parts.clues.push(clue);
            }
        }
        self.rebuild(parts, edited)
    }

    /// A jigsaw's regions go together.
    pub(super) fn remove_clue(&mut self, clue: &Clue) {
        self.take_away(clue.cell_set(), |parts| {
            parts.clues.retain(|other| other != clue && !(is_region(clue) && is_region(other)));
            parts.clues.extend(first_regions(parts.size).into_iter().filter(|_| is_region(clue)));
        });
    }

    /// Switches a rule for the whole grid on or off.
    pub(super) fn toggle_rule(&mut self, kind: &'static ClueKind) -> Result<(), Refusal> {
        let mut parts = Pieces::of(self.puzzle());
        match parts.clues.iter().position(|clue| clue.kind == kind) {
            Some(place) => drop(parts.clues.remove(place)),
            None => parts.clues.push(Clue::new(kind, [])),
        }
        self.rebuild(parts, CellSet::EMPTY)
    }

    /// Keeps what fits the new size, and returns how many givens, cages and clues do not.
    pub(super) fn set_size(&mut self, size: Size) -> usize {
        if size == self.puzzle().size() {
            return 0;
        }
        let before: usize = self.counts().iter().sum();
        self.take_away(CellSet::EMPTY, |parts| {
            let fits =
                |cell, digit: &Digit| size.cells().contains(cell) && *digit <= size.highest();
            parts.size = size;
            parts.givens = Grid::from_fn(|cell| parts.givens[cell].filter(|it| fits(cell, it)));
            parts.cages.retain(|cage| {
                cage.cells().is_subset(size.cells()) && cage.can_be_filled_from(size.digits())
            });
            parts.clues.retain(|clue| !is_region(clue) && clue.clone().checked(size).is_ok());
            parts.clues.extend(first_regions(size));
        });
        before - self.counts().iter().sum::<usize>()
    }

    pub(super) fn set_credits(&mut self, [title, author]: [Option<String>; 2], cursor: Cell) {
        self.replace(Draft { title, author, cursor, ..self.draft.clone() });
    }

    /// Puts another draft in its place, as one edit.
    pub(super) fn replace(&mut self, draft: Draft) {
        if !draft.is_same_work(&self.draft) {
            let cursor = draft.cursor;
            self.undone_by.push(Draft { cursor, ..std::mem::replace(&mut self.draft, draft) });
            self.redone_by.clear();
        }
    }

    /// Returns where the edit was, if there was one.
    pub(super) fn undo(&mut self) -> Option<Cell> {
        step(&mut self.draft, &mut self.undone_by, &mut self.redone_by)
    }

    pub(super) fn redo(&mut self) -> Option<Cell> {
        step(&mut self.draft, &mut self.redone_by, &mut self.undone_by)
    }

    /// For a change that leaves only parts that fit, and so cannot be refused.
    fn take_away(&mut self, edited: CellSet, change: impl FnOnce(&mut Pieces)) {
        let mut parts = Pieces::of(self.puzzle());
        change(&mut parts);
        let rebuilt = self.rebuild(parts, edited);
        debug_assert_eq!(rebuilt, Ok(()));
    }

    fn rebuild(&mut self, parts: Pieces, edited: CellSet) -> Result<(), Refusal> {
        let (puzzle, cursor) = (parts.build()?, edited.first().unwrap_or(Cell::FIRST));
        self.replace(Draft { puzzle, cursor, ..self.draft.clone() });
        Ok(())
    }
}

fn step(draft: &mut Draft, from: &mut Vec<Draft>, to: &mut Vec<Draft>) -> Option<Cell> {
    let other = from.pop()?;
    let cursor = other.cursor;
    to.push(Draft { cursor, ..std::mem::replace(draft, other) });
    Some(cursor)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::notation::{cell, cells, digit, puzzle};

    #[test]
    fn a_cage_that_loses_cells_loses_its_sum() {
        let puzzle = puzzle("", &[(12, "r1c1 r1c2 r1c3"), (5, "r2c3")]);
        let mut sketch = Sketch::new(Draft { puzzle, ..Draft::default() });
        sketch.set_cage(cells("r1c3 r2c3"), Some(9)).unwrap();
        let cages = sketch.puzzle().cages().iter().map(|cage| (cage.cells(), cage.sum()));
        let expected = [(cells("r1c1 r1c2"), None), (cells("r1c3 r2c3"), Some(9))];
        assert_eq!(cages.collect::<Vec<_>>(), expected);
    }

    #[test]
    fn only_a_change_is_a_step_of_history() {
        let mut sketch = Sketch::new(Draft::default());
        sketch.set_givens(cells("r1c2"), Some(digit(4))).unwrap();
        sketch.set_givens(cells("r1c3"), None).unwrap();
        assert!(sketch.set_cage(cells("r1c1"), Some(10)).is_err());
        assert_eq!((sketch.undo(), sketch.undo()), (Some(cell("r1c2")), None));
        assert_eq!((sketch.redo(), sketch.puzzle()), (Some(cell("r1c2")), &puzzle(".4", &[])));
    }
}
