//! A drill's board as the player works on it. It is a game with all its tools, and the answer is
//! whatever that game has more or less than the position: digits entered, and notes removed.

use super::telling::scene_of;
use crate::game::{About, Assists, Layer};
use crate::learn::{Answer, Situation, needs_notes};
use crate::logic::{Effect, Step};
use crate::puzzle::{Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet, Grid, Kind, PerCell};
use crate::scene::{Highlights, NoteRole, Scene};
use crate::tui::context::Context;
use crate::tui::input::Input;
use crate::tui::keys::{Command, Mode};
use crate::tui::screens::play::Desk;
use crate::words::joined;

/// A cell shows so many candidates whole, on the smallest board and with a mark among them.
const FEW: usize = 4;

/// What a digit key says about the digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Way {
    Place,
    Remove,
    /// That it is among the few that can stay. A sum often rules out seven digits of nine.
    Keep,
}

pub(super) struct Worksheet {
    pub(super) situation: Situation,
    pub(super) desk: Desk,
    grid: Grid,
    candidates: PerCell<DigitSet>,
    /// The moves that set the position up, which cannot be undone.
    setup: usize,
    keeps: bool,
    /// Whether the player has marked anything or chosen a mode.
    is_touched: bool,
}

impl Worksheet {
    pub(super) fn new(situation: Situation, context: &Context) -> Worksheet {
        let mut game = situation.game(About::default(), true);
        game.assists = Assists { tidy_notes: false, ..Assists::default() };
        let (grid, candidates, setup) = (game.grid(), game.notes(), game.moves_made());
        let mut desk = Desk::new(game, context);
        desk.set_mode(Mode::Notes);
        Worksheet { situation, desk, grid, candidates, setup, keeps: false, is_touched: false }
    }

    /// Takes up the mode that the step needs, and hides the notes if it needs none.
    pub(super) fn prepare_for(&mut self, step: &Step) {
        if self.is_touched {
            return;
        }
        self.desk.show_notes(needs_notes(&self.situation, step));
        self.take_up(match step.effect {
            Effect::Place(_) => Way::Place,
            Effect::Remove(gone) => {
                let had: usize = gone.cells().iter().map(|cell| self.candidates[cell].len()).sum();
                let is_a_sum = step.technique.only_for() == Some(Kind::Killer)
                    || step.technique.is_for_variants();
                if is_a_sum && 2 * gone.len() > had { Way::Keep } else { Way::Remove }
            }
        });
    }

    /// What the digit keys say, unless they are colouring or marking corners.
    pub(super) fn way(&self) -> Option<Way> {
        match self.desk.mode() {
            Mode::Digits => Some(Way::Place),
            Mode::Notes => Some(if self.keeps { Way::Keep } else { Way::Remove }),
            _ => None,
        }
    }

    pub(super) fn next_way(&self) -> Way {
        match self.way() {
            Some(Way::Remove) if !self.situation.puzzle.is_plain() => Way::Keep,
            Some(Way::Remove | Way::Keep) => Way::Place,
            Some(Way::Place) | None => Way::Remove,
        }
    }

    fn take_up(&mut self, way: Way) {
        self.desk.set_mode(if way == Way::Place { Mode::Digits } else { Mode::Notes });
        self.keeps = way == Way::Keep;
    }

    /// The notes, those beneath an entered digit included.
    fn notes(&self) -> PerCell<DigitSet> {
        PerCell::from_fn(|cell| self.desk.game().board()[cell].notes)
    }

    fn placed(&self) -> impl Iterator<Item = Candidate> {
        let grid = self.desk.game().grid();
        let cells = grid.filled() - self.grid.filled();
        cells.into_iter().filter_map(move |cell| Some(Candidate::new(cell, grid[cell]?)))
    }

    fn struck(&self) -> CandidateSet {
        let (notes, mut struck) = (self.notes(), CandidateSet::EMPTY);
        for (cell, &candidates) in self.candidates.iter() {
            struck.add(CellSet::only(cell), candidates - notes[cell]);
        }
        struck
    }

    pub(super) fn answers(&self) -> Vec<Answer> {
        let struck = Some(self.struck()).filter(|struck| !struck.is_empty());
        self.placed().map(Answer::Place).chain(struck.map(Answer::Strike)).collect()
    }

    /// Handles the input if it is work on the board, and says whether it was.
    pub(super) fn handle(&mut self, input: &Input, context: &mut Context) -> bool {
        let mode = self.desk.mode();
        let handled =
            self.desk.answer(input, context) || self.mark(input) || self.desk.obey(input, context);
        self.keep_the_position();
        self.is_touched |= self.desk.mode() != mode || self.desk.game().moves_made() > self.setup;
        handled
    }

    /// The commands that mean something else than in a game.
    fn mark(&mut self, input: &Input) -> bool {
        let Input::Command(command) = *input else { return false };
        match (command, self.way()) {
            (Command::Digit(digit), Some(Way::Keep)) => self.keep(digit),
            (Command::Digit(digit), Some(Way::Remove)) | (Command::Note(digit), _) => {
                self.strike(digit)
            }
            (Command::Digit(_), Some(Way::Place)) if self.grid[self.desk.cursor()].is_some() => {}
            (Command::SwitchMode, _) if self.desk.mode() != Mode::Links => {
                self.take_up(self.next_way())
            }
            (Command::Erase, Some(_)) => self.erase(),
            (Command::FillNotes, _) => self.desk.show_notes(true),
            // It would strike out every candidate.
            (Command::ClearNotes, _) => {}
            _ => return false,
        }
        true
    }

    /// Takes back any move that changes the position itself, or writes a note that it rules out.
    fn keep_the_position(&mut self) {
        let (grid, notes) = (self.desk.game().grid(), self.notes());
        let is_kept = |cell: Cell| {
            self.grid[cell].is_none_or(|digit| grid[cell] == Some(digit))
                && notes[cell].is_subset(self.candidates[cell])
        };
        if self.desk.game().moves_made() < self.setup {
            self.desk.game_mut().redo();
        } else if !Cell::all().all(is_kept) {
            self.desk.game_mut().undo();
        }
    }

    fn targets(&mut self) -> CellSet {
        self.desk.targets() - self.grid.filled()
    }

    /// Changes, as one move, the notes of those targets that have the digit as a candidate. The
    /// change is told whether they all still have it, and is given a cell's notes and candidates.
    fn rewrite(&mut self, digit: Digit, change: impl Fn(bool, DigitSet, DigitSet) -> DigitSet) {
        let cells = self.targets() & self.candidates.cells_where(|it| it.contains(digit));
        let mut notes = self.notes();
        let all_have_it = cells.iter().all(|cell| notes[cell].contains(digit));
        for cell in cells {
            notes[cell] = change(all_have_it, notes[cell], self.candidates[cell]);
        }
        self.desk.game_mut().bring_in(&Grid::BLANK, &notes);
    }

    /// Strikes the digit out, or puts it back.
    fn strike(&mut self, digit: Digit) {
        let noted = self.notes().cells_where(|notes| notes.contains(digit));
        let is_left = self.targets().intersects(noted);
        self.rewrite(digit, |_, notes, _| match is_left {
            true => notes.without(digit),
            false => notes.with(digit),
        });
    }

    /// The first digit kept in a cell strikes out the rest. Later ones come back, or go again.
    fn keep(&mut self, digit: Digit) {
        self.rewrite(digit, |all_have_it, notes, candidates| match notes.without(digit) {
            _ if notes == candidates => DigitSet::only(digit),
            rest if all_have_it => Some(rest).filter(|it| !it.is_empty()).unwrap_or(candidates),
            _ => notes.with(digit),
        });
    }

    fn erase(&mut self) {
        let (cells, mut notes) = (self.targets(), self.notes());
        cells.iter().for_each(|cell| notes[cell] = self.candidates[cell]);
        let game = self.desk.game_mut();
        let layers = [Layer::Digits, Layer::Corners, Layer::Colours];
        _ = game.erase_layers(cells, &layers[..1])
            || game.bring_in(&Grid::BLANK, &notes)
            || game.erase_layers(cells, &layers[1..]);
    }

    /// The board with the player's cursor, colours and focus, but not yet the answer.
    pub(super) fn scene(&self, context: &Context) -> Scene<'_> {
        let mut scene = self.desk.scene(context);
        for cell in
            self.candidates.cells_where(|&it| it == self.situation.puzzle.geometry().digits())
        {
            scene.cells[cell].notes = DigitSet::EMPTY;
        }
        scene.finished.clear();
        scene
    }

    /// The same with only the cursor, since the rest would compete with a hint's marks.
    pub(super) fn plain_scene(&self) -> Scene<'_> {
        let mut scene = scene_of(&self.situation, self.desk.shows_notes());
        scene.show_cursor(self.desk.cursor(), Highlights { peers: false, digit: false });
        scene
    }

    /// A cell that loses most of its candidates shows those that stay, and any other those that go.
    pub(super) fn mark_answer(&self, scene: &mut Scene) {
        let (struck, notes) = (self.struck(), self.notes());
        for cell in struck.cells() {
            let (only, gone) = (CellSet::only(cell), struck.digits_in(cell));
            if self.candidates[cell].len() > FEW && gone.len() > notes[cell].len() {
                scene.cells[cell].notes = DigitSet::EMPTY;
                scene.mark(&CandidateSet::of(only, notes[cell]), NoteRole::Key);
            } else {
                scene.mark(&CandidateSet::of(only, gone), NoteRole::Removed);
            }
        }
        for placed in self.placed() {
            scene.cells[placed.cell].digit = None;
            scene.mark(&CandidateSet::from_iter([placed]), NoteRole::Placed);
        }
    }

    /// The cursor's candidates, if their marks may leave no room for them: `r1c1 has 1 3 4 6 7`.
    pub(super) fn about_cursor(&self) -> Option<String> {
        let (cursor, all) = (self.desk.cursor(), self.situation.puzzle.geometry().digits());
        let candidates = self.candidates[cursor];
        (self.desk.shows_notes()
            && self.struck().cells().contains(cursor)
            && candidates.len() > FEW
            && candidates != all)
            .then(|| format!("{cursor} has {}", joined(candidates, " ")))
    }
}
