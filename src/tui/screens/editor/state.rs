//! The editor's state, and what typing does to it.

use super::check::Check;
use super::sketch::Sketch;
use super::totals::summed;
use crate::formats::Reader;
use crate::puzzle::{Cell, CellSet, Digit, Grid, Puzzle};
use crate::reading::proving;
use crate::store::{Draft, DraftSlot, OpenDraft};
use crate::tui::context::Context;
use crate::tui::selection::Selection;

pub(super) struct Editor {
    pub(super) sketch: Sketch,
    pub(super) selection: Selection,
    pub(super) mode: Mode,
    pub(super) sum: Sum,
    pub(super) check: Check,
    pub(super) question: Option<Question>,
    /// An answer to the last key, shown until the next.
    pub(super) reply: Option<String>,
    /// What was wrong with the draft's file, until the player has been told.
    pub(super) warnings: Vec<String>,
    pub(super) slot: DraftSlot,
    pub(super) other_drafts: usize,
    /// Whether the draft that the player expects is open in another ninefold.
    pub(super) is_second_choice: bool,
    /// The draft as the saver last had it. Its puzzle is the one that `check` is about.
    stored: Draft,
}

/// What the digit keys write.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mode {
    Givens,
    Cages,
}

/// How far the typing of a cage's sum has got.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Sum {
    #[default]
    None,
    /// One figure, which may be the sum or its tens.
    Begun(u8),
    /// The last key ended a sum. An Enter now may be habit, and so draws no complaint.
    Ended,
    /// That Enter came. It starts the game if the puzzle turns out to have one solution.
    Confirmed,
}

pub(super) enum Question {
    Clear,
    /// Whether this puzzle should take the draft's place.
    Load(Box<Puzzle>),
}

impl Mode {
    fn for_puzzle(puzzle: &Puzzle) -> Mode {
        if puzzle.has_cages() { Mode::Cages } else { Mode::Givens }
    }
}

impl Editor {
    pub(super) fn new(
        OpenDraft { draft, slot, warnings, others, is_second_choice }: OpenDraft,
        context: &Context,
    ) -> Editor {
        Editor {
            sketch: Sketch::new(draft.puzzle.clone()),
            selection: Selection::at(draft.cursor),
            mode: Mode::for_puzzle(&draft.puzzle),
            sum: Sum::None,
            check: Check::start(&draft.puzzle, &context.workers),
            question: None,
            reply: None,
            warnings,
            slot,
            other_drafts: others,
            is_second_choice,
            stored: draft,
        }
    }

    pub(super) fn puzzle(&self) -> &Puzzle {
        self.sketch.puzzle()
    }

    pub(super) fn cursor(&self) -> Cell {
        self.selection.cursor()
    }

    /// Checks and saves the puzzle, if it has changed.
    pub(super) fn follow_edits(&mut self, context: &Context) {
        if *self.puzzle() != self.stored.puzzle {
            self.check = Check::start(self.puzzle(), &context.workers);
            self.store(context);
        }
    }

    /// An editor that was only looked at leaves the file alone.
    pub(super) fn store(&mut self, context: &Context) {
        let draft = Draft { puzzle: self.puzzle().clone(), cursor: self.cursor() };
        if draft != self.stored {
            context.saver.save_draft(&self.slot, draft.clone());
            self.stored = draft;
        }
    }

    /// Goes to the next of the drafts that two editors at once have left.
    pub(super) fn turn_to_next_draft(&mut self, context: &Context) {
        self.store(context);
        match context.store.next_draft(&self.slot) {
            Some(next) => *self = Editor::new(next, context),
            None if self.other_drafts == 0 => self.reply = Some("This is the only draft.".into()),
            None => self.reply = Some("The other drafts are open in another ninefold.".into()),
        }
    }

    /// Loads the puzzle, or first asks if that would lose work.
    pub(super) fn offer(&mut self, puzzle: Puzzle) {
        if self.sketch.clued().is_empty() {
            self.load(puzzle);
        } else if puzzle != *self.puzzle() {
            self.question = Some(Question::Load(Box::new(puzzle)));
        }
    }

    pub(super) fn paste(&mut self, text: &str) {
        let mut pasted = proving(Reader::from_text(text));
        match (pasted.next(), pasted.next()) {
            (Some(Ok(entry)), None) => self.offer(entry.puzzle),
            (Some(Err(error)), _) | (_, Some(Err(error))) => {
                self.reply = Some(format!("That paste is not a puzzle: {error}."));
            }
            _ => self.reply = Some("Paste one puzzle at a time.".to_owned()),
        }
    }

    pub(super) fn go_ahead(&mut self, question: Question) {
        match question {
            Question::Clear => self.load(Puzzle::classic(Grid::BLANK)),
            Question::Load(puzzle) => self.load(*puzzle),
        }
    }

    fn load(&mut self, puzzle: Puzzle) {
        self.mode = Mode::for_puzzle(&puzzle);
        self.selection = Selection::at(Cell::FIRST);
        self.sketch.replace(puzzle);
    }

    /// Writes a given or a blank, and moves on. The cursor stops at the last cell, so that one key
    /// too many does not spoil the first.
    pub(super) fn type_given(&mut self, digit: Option<Digit>) {
        let cursor = self.cursor();
        self.sketch.set_givens(CellSet::only(cursor), digit);
        self.selection = Selection::at(Cell::all().nth(cursor.index() + 1).unwrap_or(cursor));
    }

    /// `begun` is the figure typed just before, if it is waiting for another.
    pub(super) fn type_figure(&mut self, begun: Option<u8>, figure: u8) {
        // Several cells cannot take one given, so the figure can only be meant as a sum.
        if self.selection.cells().len() > 1 {
            self.mode = Mode::Cages;
        }
        match (self.mode, begun) {
            (Mode::Givens, _) => self.type_given(Digit::new(figure)),
            (Mode::Cages, None)
                if (1..=self.puzzle().geometry().unit_total() / 10).contains(&figure) =>
            {
                self.sum = Sum::Begun(figure)
            }
            (Mode::Cages, _) => {
                self.make_cage(begun.unwrap_or(0) * 10 + figure);
                self.sum = Sum::Ended;
            }
        }
    }

    /// The cells that a sum is for: the selected ones, or else the cursor's cage or cell.
    pub(super) fn cage_cells(&self) -> CellSet {
        let cage =
            self.puzzle().cage_of(self.cursor()).filter(|_| self.selection.cells().is_empty());
        cage.map_or(self.selection.targets(), |cage| cage.cells())
    }

    /// Makes a cage, without a sum if that is 0, and moves to where the next one starts. Returns
    /// whether it could.
    pub(super) fn make_cage(&mut self, sum: u8) -> bool {
        let (cells, caged) = (self.cage_cells(), self.sketch.caged());
        if let Err(refusal) = self.sketch.set_cage(cells, (sum > 0).then_some(sum.into())) {
            self.reply = Some(format!("Refused, since {refusal}."));
            return false;
        }
        self.selection.clear();
        if let Some(first) = cells.first().filter(|_| !cells.is_subset(caged)) {
            self.selection.move_to(first);
            self.selection.jump_among(!self.sketch.caged(), true);
        }
        true
    }

    /// On an empty cell it works like a typist's Backspace, and erases the cell before.
    pub(super) fn erase(&mut self) {
        if self.mode == Mode::Cages {
            return self.sketch.remove_cages(self.selection.targets());
        }
        let cursor = self.cursor();
        if self.selection.cells().is_empty() && self.puzzle().given(cursor).is_none() {
            self.selection.move_to(Cell::from_index(cursor.index().saturating_sub(1)));
        }
        self.sketch.set_givens(self.selection.targets(), None);
    }

    /// The cells that still lack what the mode writes.
    pub(super) fn bare_cells(&self) -> CellSet {
        match self.mode {
            Mode::Givens => !self.puzzle().givens().filled(),
            Mode::Cages => !summed(self.puzzle()).0,
        }
    }
}
