//! The whole board, and the ways to make parts of it stand out.

use super::cell::{Accent, CellView, NoteRole, Wash};
use super::chain::{Arrow, NamedSet};
use crate::formats::Entry;
use crate::game::{Colour, Game};
use crate::puzzle::{
    CandidateSet, Cell, CellSet, Conflict, Digit, DigitSet, Grid, PerCell, Puzzle, Unit,
};

/// Why some cells are outlined.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outline {
    Cursor,
    Hint,
    Conflict,
}

/// A name for some cells, written among them: `box 3`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Tag {
    pub(crate) cells: CellSet,
    pub(crate) text: String,
}

impl Tag {
    /// The characters that fit on the narrowest cell's wall.
    pub(crate) const LONGEST: usize = 5;
}

/// What a click can pick out within a cell: as a rule, only within the cursor's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Offer {
    Nothing,
    WrittenNotes,
    /// The place of each note, with a dot where it is not written.
    EveryPlace,
    /// The written notes of every cell.
    AllNotes,
}

/// Which of the player's faults to mark.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Faults {
    pub(crate) wrong_digits: bool,
    pub(crate) conflicts: bool,
}

/// Which of the cursor's highlights to draw.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Highlights {
    pub(crate) peers: bool,
    pub(crate) digit: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct Scene<'p> {
    pub(crate) puzzle: &'p Puzzle,
    pub(crate) cells: PerCell<CellView>,
    pub(crate) cursor: Option<Cell>,
    pub(crate) selection: CellSet,
    /// Later ones are drawn over earlier ones.
    pub(crate) outlines: Vec<(CellSet, Outline)>,
    /// The clues that stand out, by their places in the puzzle's. Of two reasons, the later shows.
    pub(crate) clues: Vec<(usize, Outline)>,
    /// The rows and columns whose numbers stand out in the margin.
    pub(crate) labelled: Vec<Unit>,
    /// The units that hold every digit, which the margin marks.
    pub(crate) finished: Vec<Unit>,
    /// Whether text beside the board names cells, so that the column numbers cannot be spared.
    pub(crate) names_cells: bool,
    pub(crate) tags: Vec<Tag>,
    pub(crate) offer: Offer,
    /// The links of a chain, in order.
    pub(crate) arrows: Vec<Arrow>,
    pub(crate) sets: Vec<NamedSet>,
}

impl<'p> Scene<'p> {
    /// The puzzle with these digits, givens included, and nothing else.
    pub(crate) fn new(puzzle: &'p Puzzle, grid: &Grid) -> Scene<'p> {
        Scene {
            puzzle,
            cells: PerCell::from_fn(|cell| CellView { digit: grid[cell], ..CellView::default() }),
            cursor: None,
            selection: CellSet::EMPTY,
            outlines: Vec::new(),
            clues: Vec::new(),
            labelled: Vec::new(),
            finished: Vec::new(),
            names_cells: false,
            tags: Vec::new(),
            offer: Offer::Nothing,
            arrows: Vec::new(),
            sets: Vec::new(),
        }
    }

    /// What the player has written, and nothing else.
    pub(crate) fn of_game(game: &'p Game) -> Scene<'p> {
        let notes = game.notes();
        let cells = PerCell::from_fn(|cell| CellView::of_game(game, cell, notes[cell]));
        Scene { cells, ..Scene::new(game.puzzle(), &Grid::BLANK) }
    }

    /// The puzzle with whatever digits and notes came with it.
    pub(crate) fn of_entry(entry: &'p Entry) -> Scene<'p> {
        let mut scene = Scene::new(&entry.puzzle, &entry.position().0);
        if let Some(progress) = &entry.progress {
            Cell::all().for_each(|cell| scene.cells[cell].notes = progress.notes[cell]);
        }
        scene
    }

    /// Marks the game's wrong digits and broken rules, as far as that is asked for.
    pub(crate) fn show_faults(&mut self, game: &Game, faults: Faults) {
        if faults.wrong_digits {
            self.accent(game.wrong_cells(), Accent::Wrong);
        }
        if faults.conflicts {
            self.show_conflicts(&game.conflicts());
        }
    }

    /// For each caged cell, which of `count` tints it has. Cages that touch differ where they can.
    pub(crate) fn tints(&self, count: usize) -> PerCell<Option<usize>> {
        let mut tinted = vec![CellSet::EMPTY; count];
        let mut tints = PerCell([None; 81]);
        for cage in self.puzzle.cages() {
            let around = cage.cells().surroundings();
            let best =
                (0..count).min_by_key(|&tint| ((tinted[tint] & around).len(), tinted[tint].len()));
            if let Some(tint) = best {
                tinted[tint] |= cage.cells();
                cage.iter().for_each(|cell| tints[cell] = best);
            }
        }
        tints
    }

    /// For a board that cannot outline them: each named set gets the colour of its letter, in place
    /// of the player's colours.
    pub(crate) fn paint_sets(&mut self) {
        self.cells.0.iter_mut().for_each(|view| view.colours = [None; 2]);
        for (set, colour) in self.sets.iter().zip(Digit::all().map(Colour).cycle()) {
            for cell in set.cells {
                let colours = &mut self.cells[cell].colours;
                colours[usize::from(colours[0].is_some())] = Some(colour);
            }
        }
    }

    /// Leaves out the notes and the corner marks. Those that are marked afterwards show.
    pub(crate) fn hide_notes(&mut self) {
        for view in &mut self.cells.0 {
            (view.notes, view.corners) = (DigitSet::EMPTY, DigitSet::EMPTY);
        }
    }

    /// What a click can pick out within this cell.
    pub(crate) fn offer_in(&self, cell: Cell) -> Offer {
        let is_offered = self.cursor == Some(cell) || self.offer == Offer::AllNotes;
        if is_offered && self.cells[cell].digit.is_none() { self.offer } else { Offer::Nothing }
    }

    pub(crate) fn wash(&mut self, cells: CellSet, wash: Wash) {
        for cell in cells {
            let view = &mut self.cells[cell];
            view.wash = view.wash.max(wash);
            if matches!(wash, Wash::Peer | Wash::CursorCage | Wash::HintUnit) {
                view.region = view.region.max(wash);
            }
        }
    }

    pub(crate) fn accent(&mut self, cells: CellSet, accent: Accent) {
        cells.iter().for_each(|cell| self.cells[cell].accent = accent);
    }

    pub(crate) fn outline(&mut self, cells: CellSet, outline: Outline) {
        self.outlines.push((cells, outline));
    }

    /// Shows the candidates, whether or not they were noted, in this role.
    pub(crate) fn mark(&mut self, candidates: &CandidateSet, role: NoteRole) {
        for candidate in candidates.iter() {
            self.cells[candidate.cell].notes.insert(candidate.digit);
            self.cells[candidate.cell].set_role(candidate.digit, role);
        }
    }

    pub(crate) fn show_cursor(&mut self, cursor: Cell, highlights: Highlights) {
        self.cursor = Some(cursor);
        self.labelled.extend(self.puzzle.geometry().units_of(cursor));
        if highlights.peers {
            self.wash(self.puzzle.geometry().peers(cursor).with(cursor), Wash::Peer);
            if let Some(cage) = self.puzzle.cage_of(cursor) {
                self.wash(cage.cells(), Wash::CursorCage);
                self.outline(cage.cells(), Outline::Cursor);
            }
            let clues = self.puzzle.clues().iter().enumerate();
            let here = clues.filter(|(_, clue)| clue.cells.contains(&cursor));
            self.clues.splice(0..0, here.map(|(index, _)| (index, Outline::Cursor)));
        }
        if let Some(digit) = self.cells[cursor].digit.filter(|_| highlights.digit) {
            self.highlight(digit);
        }
    }

    /// Makes the digit's cells and notes stand out.
    pub(crate) fn highlight(&mut self, digit: Digit) {
        let holders = self.cells.cells_where(|view| view.digit == Some(digit));
        self.wash(holders, Wash::Same);
        self.accent(holders, Accent::Same);
        for view in &mut self.cells.0 {
            if matches!(view.role(digit), NoteRole::Plain | NoteRole::Faded) {
                view.set_role(digit, NoteRole::Same);
            }
        }
    }

    /// Makes the plain notes of these cells recede.
    pub(crate) fn fade_notes(&mut self, cells: CellSet) {
        for cell in cells {
            let plain = self.cells[cell].roles.iter_mut().filter(|role| **role == NoteRole::Plain);
            plain.for_each(|role| *role = NoteRole::Faded);
        }
    }

    pub(crate) fn show_conflicts(&mut self, conflicts: &[Conflict]) {
        for conflict in conflicts {
            self.accent(conflict.cells, Accent::Conflict);
            self.clues.extend(conflict.clue().map(|index| (index, Outline::Conflict)));
            if let Some(cage) = conflict.cage() {
                self.outline(cage.cells(), Outline::Conflict);
            }
        }
    }
}
