//! What is on the board and what stands out, before any thought of size or colour.

use crate::game::{Colour, Game};
use crate::puzzle::{
    CandidateSet, Cell, CellSet, Conflict, Digit, DigitSet, Grid, PerCell, Puzzle, Unit,
};
use crate::store::Settings;

/// Why a cell's background stands out. Of several reasons, the last one here shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::tui) enum Wash {
    #[default]
    None,
    /// It shares a unit with the cursor.
    Peer,
    CursorCage,
    /// It holds the digit, or is the kind of cell, that the player is looking at.
    Same,
    HintUnit,
    HintOther,
    HintCell,
}

/// Why a cell's digit stands out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::tui) enum Accent {
    #[default]
    None,
    Faded,
    Same,
    /// It breaks a rule.
    Conflict,
    /// It is not the solution's.
    Wrong,
    /// It is the solution's, shown to the player and not entered by them.
    Shown,
}

/// Why a note stands out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::tui) enum NoteRole {
    #[default]
    Plain,
    Faded,
    Same,
    Painted(Colour),
    /// An argument turns on it.
    Key,
    /// A step places it.
    Placed,
    /// A step removes it.
    Removed,
    /// It is true, or false, under a chain's supposition.
    On,
    Off,
}

/// Why some cells are outlined.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tui) enum Outline {
    Cursor,
    Hint,
    Conflict,
}

#[derive(Clone, Copy, Debug, Default)]
pub(in crate::tui) struct CellView {
    pub(in crate::tui) digit: Option<Digit>,
    pub(in crate::tui) accent: Accent,
    pub(in crate::tui) notes: DigitSet,
    pub(in crate::tui) corners: DigitSet,
    pub(in crate::tui) colour: Option<Colour>,
    pub(super) wash: Wash,
    /// The same among the washes that cover a region, which runs on around a single cell's.
    pub(super) region: Wash,
    roles: [NoteRole; 9],
}

impl CellView {
    pub(in crate::tui) fn role(&self, digit: Digit) -> NoteRole {
        self.roles[digit.index()]
    }

    pub(super) fn notes_in_role(&self, role: NoteRole) -> DigitSet {
        self.notes.iter().filter(|&digit| self.role(digit) == role).collect()
    }

    pub(in crate::tui) fn set_role(&mut self, digit: Digit, role: NoteRole) {
        self.roles[digit.index()] = role;
    }
}

/// Which of the cursor's highlights to draw.
#[derive(Clone, Copy, Debug)]
pub(in crate::tui) struct Highlights {
    pub(in crate::tui) peers: bool,
    pub(in crate::tui) digit: bool,
}

#[derive(Clone, Debug)]
pub(in crate::tui) struct Scene<'p> {
    pub(super) puzzle: &'p Puzzle,
    pub(in crate::tui) cells: PerCell<CellView>,
    pub(in crate::tui) cursor: Option<Cell>,
    pub(in crate::tui) selection: CellSet,
    /// Later ones are drawn over earlier ones.
    pub(super) outlines: Vec<(CellSet, Outline)>,
    /// The rows and columns whose numbers stand out in the margin.
    pub(in crate::tui) labelled: Vec<Unit>,
}

impl<'p> Scene<'p> {
    /// The puzzle with these digits, givens included, and nothing else.
    pub(in crate::tui) fn new(puzzle: &'p Puzzle, grid: &Grid) -> Scene<'p> {
        Scene {
            puzzle,
            cells: PerCell::from_fn(|cell| CellView { digit: grid[cell], ..CellView::default() }),
            cursor: None,
            selection: CellSet::EMPTY,
            outlines: Vec::new(),
            labelled: Vec::new(),
        }
    }

    /// What the player has written, and nothing else.
    pub(in crate::tui) fn of_game(game: &'p Game) -> Scene<'p> {
        let mut scene = Scene::new(game.puzzle(), &game.grid());
        for (cell, &notes) in game.notes().iter() {
            let (view, square) = (&mut scene.cells[cell], &game.board()[cell]);
            (view.notes, view.corners, view.colour) = (notes, square.corners, square.colour);
            for digit in notes {
                view.set_role(
                    digit,
                    square.note_colour(digit).map_or(NoteRole::Plain, NoteRole::Painted),
                );
            }
        }
        scene
    }

    /// Marks the game's wrong digits and broken rules, as far as the settings ask for that.
    pub(in crate::tui) fn show_faults(&mut self, game: &Game, settings: &Settings) {
        if settings.mark_wrong_digits {
            self.accent(game.wrong_cells(), Accent::Wrong);
        }
        if settings.mark_conflicts {
            self.show_conflicts(&game.conflicts());
        }
    }

    /// Shows these candidates as the notes.
    pub(in crate::tui) fn set_notes(&mut self, candidates: &CandidateSet) {
        Cell::all().for_each(|cell| self.cells[cell].notes = candidates.digits_in(cell));
    }

    pub(in crate::tui) fn wash(&mut self, cells: CellSet, wash: Wash) {
        for cell in cells {
            let view = &mut self.cells[cell];
            view.wash = view.wash.max(wash);
            if matches!(wash, Wash::Peer | Wash::CursorCage | Wash::HintUnit) {
                view.region = view.region.max(wash);
            }
        }
    }

    pub(in crate::tui) fn accent(&mut self, cells: CellSet, accent: Accent) {
        cells.iter().for_each(|cell| self.cells[cell].accent = accent);
    }

    pub(in crate::tui) fn outline(&mut self, cells: CellSet, outline: Outline) {
        self.outlines.push((cells, outline));
    }

    /// Shows the candidates, whether or not they were noted, in this role.
    pub(in crate::tui) fn mark(&mut self, candidates: &CandidateSet, role: NoteRole) {
        for candidate in candidates.iter() {
            self.cells[candidate.cell].notes.insert(candidate.digit);
            self.cells[candidate.cell].set_role(candidate.digit, role);
        }
    }

    pub(in crate::tui) fn show_cursor(&mut self, cursor: Cell, highlights: Highlights) {
        self.cursor = Some(cursor);
        self.labelled.extend(Unit::of(cursor));
        if highlights.peers {
            self.wash(Unit::peers(cursor).with(cursor), Wash::Peer);
            if let Some(cage) = self.puzzle.cage_of(cursor) {
                self.wash(cage.cells(), Wash::CursorCage);
                self.outline(cage.cells(), Outline::Cursor);
            }
        }
        if let Some(digit) = self.cells[cursor].digit.filter(|_| highlights.digit) {
            self.highlight(digit);
        }
    }

    /// Makes the digit's cells and notes stand out.
    pub(in crate::tui) fn highlight(&mut self, digit: Digit) {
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
    pub(in crate::tui) fn fade_notes(&mut self, cells: CellSet) {
        for cell in cells {
            let plain = self.cells[cell].roles.iter_mut().filter(|role| **role == NoteRole::Plain);
            plain.for_each(|role| *role = NoteRole::Faded);
        }
    }

    pub(in crate::tui) fn show_conflicts(&mut self, conflicts: &[Conflict]) {
        for conflict in conflicts {
            self.accent(conflict.cells, Accent::Conflict);
            if let Some(cage) = conflict.cage() {
                self.outline(cage.cells(), Outline::Conflict);
            }
        }
    }
}
