//! The editor's state, and what typing does to it.

use super::check::Check;
use super::credits::Credits;
use super::pen::CluePen;
use super::sketch::{Refusal, Sketch};
use super::totals::summed;
use crate::formats::{Entry, Reader};
use crate::puzzle::{Cell, CellSet, Digit, Puzzle};
use crate::reading::proving;
use crate::store::{Draft, DraftSlot, OpenDraft};
use crate::tui::context::Context;
use crate::tui::keys::{self, Command};
use crate::tui::selection::Selection;
use crate::tui::task::Task;
use crate::tui::widgets::list::Choice;

/// Two commands of the editor's own borrow the keys of these, which have no other use in it.
pub(super) const CLUES_KEY: Command = Command::Mode(keys::Mode::Colours);
pub(super) const CREDITS_KEY: Command = Command::Bookmark;

pub(super) struct Editor {
    pub(super) sketch: Sketch,
    pub(super) selection: Selection,
    pub(super) mode: Mode,
    pub(super) sum: Sum,
    pub(super) check: Check,
    /// Whether it has looked finished, or the player has asked about it. Until then a second
    /// solution is no news.
    pub(super) seems_finished: bool,
    pub(super) dialog: Option<Dialog>,
    /// The place on the page of clues.
    pub(super) choice: Choice,
    /// The cells of the regions drawn since that tool was taken up.
    pub(super) regions_drawn: CellSet,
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
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Mode {
    Givens,
    Cages,
    Clues(CluePen),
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

pub(super) enum Dialog {
    Question(Question),
    Chooser,
    Credits(Credits),
    /// Reading a link can take a search. It gives the one puzzle, or what to reply.
    Pasting(Task<Result<Entry, String>>),
}

pub(super) enum Question {
    Clear,
    /// Whether this puzzle should take the draft's place.
    Load(Box<Draft>),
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
            sketch: Sketch::new(draft.clone()),
            selection: Selection::at(draft.cursor),
            mode: Mode::for_puzzle(&draft.puzzle),
            sum: Sum::None,
            check: Check::start(&draft.puzzle, &context.workers),
            seems_finished: looks_finished(&draft),
            dialog: None,
            choice: Choice::default(),
            regions_drawn: CellSet::EMPTY,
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

    fn draft(&self) -> Draft {
        Draft { cursor: self.cursor(), ..self.sketch.draft().clone() }
    }

    pub(super) fn refuse(&mut self, refusal: Refusal) {
        self.reply = Some(format!("Refused, since {refusal}."));
    }

    /// Checks and saves the puzzle, if it has changed.
    pub(super) fn follow_edits(&mut self, context: &Context) {
        self.seems_finished |= looks_finished(&self.draft());
        if *self.puzzle() != self.stored.puzzle {
            self.check = Check::start(self.puzzle(), &context.workers);
        }
        if !self.sketch.draft().is_same_work(&self.stored) {
            self.store(context);
        }
    }

    /// An editor that was only looked at leaves the file alone.
    pub(super) fn store(&mut self, context: &Context) {
        let draft = self.draft();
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

    /// Whether replacing the draft would lose anything.
    pub(super) fn has_work(&self) -> bool {
        let Draft { title, author, .. } = self.sketch.draft();
        self.sketch.has_clues() || title.is_some() || author.is_some()
    }

    /// Loads the puzzle, or first asks if that would lose work.
    pub(super) fn offer(&mut self, entry: Entry) {
        let Entry { puzzle, title, author, .. } = entry;
        let draft = Draft { puzzle, title, author, cursor: Cell::FIRST };
        if draft.puzzle.drawn().is_some() {
            let reply =
                "ninefold does not know that puzzle's rules, so it can be played but not edited.";
            self.reply = Some(reply.to_owned());
        } else if !self.has_work() {
            self.load(draft);
        } else if !draft.is_same_work(self.sketch.draft()) {
            self.dialog = Some(Dialog::Question(Question::Load(Box::new(draft))));
        }
    }

    pub(super) fn paste(&mut self, text: &str, context: &Context) {
        let text = text.to_owned();
        self.dialog = Some(Dialog::Pasting(context.workers.spawn(move |_| {
            let mut pasted = proving(Reader::from_text(&text));
            match (pasted.next(), pasted.next()) {
                (Some(Ok(entry)), None) => Ok(entry),
                (Some(Err(error)), _) | (_, Some(Err(error))) => {
                    Err(format!("That paste is not a puzzle: {error}."))
                }
                _ => Err("Paste one puzzle at a time.".to_owned()),
            }
        })));
    }

    pub(super) fn go_ahead(&mut self, question: Question) {
        match question {
            Question::Clear => self.load(Draft::default()),
            Question::Load(draft) => self.load(*draft),
        }
    }

    fn load(&mut self, draft: Draft) {
        self.sketch.replace(draft);
        self.start_afresh();
        // A puzzle from elsewhere is not half typed.
        self.seems_finished = self.sketch.has_clues();
    }

    /// For a grid that has just taken another's place.
    pub(super) fn start_afresh(&mut self) {
        self.mode = Mode::for_puzzle(self.puzzle());
        self.selection = Selection::at(Cell::FIRST);
        (self.seems_finished, self.regions_drawn) = (false, CellSet::EMPTY);
    }

    /// Writes a given or a blank, and moves on. The cursor stops at the last cell, so that one key
    /// too many does not spoil the first.
    pub(super) fn type_given(&mut self, digit: Option<Digit>) {
        let cursor = self.cursor();
        if let Err(refusal) = self.sketch.set_givens(CellSet::only(cursor), digit) {
            return self.refuse(refusal);
        }
        let next = self.puzzle().geometry().cells().iter().find(|&cell| cell > cursor);
        self.selection = Selection::at(next.unwrap_or(cursor));
    }

    /// `begun` is the figure typed just before, if it is waiting for another.
    pub(super) fn type_figure(&mut self, begun: Option<u8>, figure: u8) {
        // Several cells cannot take one given, so the figure can only be meant as a sum.
        if self.selection.cells().len() > 1 {
            self.mode = Mode::Cages;
        }
        match (&self.mode, begun) {
            (Mode::Givens, _) => self.type_given(Digit::new(figure)),
            (_, None) if (1..=self.puzzle().geometry().unit_total() / 10).contains(&figure) => {
                self.sum = Sum::Begun(figure)
            }
            _ => {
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
            self.refuse(refusal);
            return false;
        }
        self.selection.clear();
        if let Some(first) = cells.first().filter(|_| !cells.is_subset(caged)) {
            self.selection.move_to(first);
            let free = self.puzzle().geometry().cells() - self.sketch.caged();
            self.selection.jump_among(free, true);
        }
        true
    }

    /// On an empty cell it works like a typist's Backspace, and erases the cell before.
    pub(super) fn erase(&mut self) {
        let (cursor, cages) = (self.cursor(), self.mode == Mode::Cages);
        if !cages && self.selection.cells().is_empty() && self.puzzle().given(cursor).is_none() {
            let before = self.puzzle().geometry().cells().iter().rfind(|&cell| cell < cursor);
            self.selection.move_to(before.unwrap_or(cursor));
        }
        self.sketch.erase(self.selection.targets(), cages);
    }

    /// The cells that still lack what the mode writes.
    pub(super) fn bare_cells(&self) -> CellSet {
        let clues = self.puzzle().clues().iter();
        self.puzzle().geometry().cells()
            - match &self.mode {
                Mode::Givens => self.puzzle().givens().filled(),
                Mode::Cages => summed(self.puzzle()).0,
                Mode::Clues(pen) => {
                    clues.filter(|clue| clue.kind == pen.kind).map(|it| it.cell_set()).collect()
                }
            }
    }
}

/// Whether the puzzle has enough clues to have one solution. No classic has a given in fewer than
/// a fifth of its cells. A variant needs none.
pub(super) fn has_enough_clues(puzzle: &Puzzle) -> bool {
    let caged: CellSet = puzzle.cages().iter().map(|cage| cage.cells()).collect();
    let clued = caged | puzzle.givens().filled();
    !puzzle.clues().is_empty() || clued.len() > puzzle.geometry().cells().len() / 5
}

/// A killer does once every cell is in a cage, and a classic once the typing has reached its end.
/// Of a variant there is no telling.
fn looks_finished(Draft { puzzle, cursor, .. }: &Draft) -> bool {
    let (cells, last) = (puzzle.geometry().cells(), puzzle.size().side() - 1);
    if puzzle.has_cages() {
        return puzzle.clues().is_empty() && cells.iter().all(|it| puzzle.cage_of(it).is_some());
    }
    let has_last_row = puzzle.givens().filled().iter().any(|cell| cell.row() == last);
    let is_through = if cursor.row() == last { cursor.column() == last } else { has_last_row };
    puzzle.clues().is_empty() && has_enough_clues(puzzle) && is_through
}
