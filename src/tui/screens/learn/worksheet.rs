//! A drill's board as the player works on it: the cursor, the focus, and the answer so far.

use crate::learn::{Answer, Situation};
use crate::logic::{Grade, Technique};
use crate::puzzle::{Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet, combinations};
use crate::scene::{Highlights, NoteRole, Scene};
use crate::tui::focus::Focus;
use crate::tui::input::Input;
use crate::tui::keys::{Command, Mode};
use crate::tui::selection::Selection;
use crate::words::joined;

pub(super) struct Worksheet {
    pub(super) situation: Situation,
    selection: Selection,
    /// Whether a digit key enters the digit, rather than strike out its candidate.
    pub(super) placing: bool,
    /// Whether the technique can only ever enter a digit.
    pub(super) always_places: bool,
    /// Singles are found without notes.
    pub(super) shows_notes: bool,
    focus: Focus,
    /// Whether the next digit key chooses the digit to focus on.
    choosing_focus: bool,
    /// The answer after each change, for undoing.
    history: Vec<Option<Answer>>,
}

impl Worksheet {
    pub(super) fn new(situation: Situation, technique: Technique) -> Worksheet {
        let is_single = technique.grade() == Grade::Easy;
        let always_places = is_single || technique == Technique::BugPlusOne;
        Worksheet {
            situation,
            selection: Selection::at(Cell::FIRST),
            placing: always_places,
            always_places,
            shows_notes: !is_single,
            focus: Focus::default(),
            choosing_focus: false,
            history: Vec::new(),
        }
    }

    pub(super) fn answer(&self) -> Option<Answer> {
        self.history.last().copied().flatten()
    }

    pub(super) fn cursor(&self) -> Cell {
        self.selection.cursor()
    }

    /// The question that the next digit key answers.
    pub(super) fn prompt(&self) -> Option<String> {
        self.selection.prompt().or(self.choosing_focus.then(|| Focus::QUESTION.to_owned()))
    }

    /// Handles the input if it is work on the board, and says whether it was.
    pub(super) fn handle(&mut self, input: &Input) -> bool {
        if std::mem::take(&mut self.choosing_focus) {
            match *input {
                Input::Command(Command::Digit(digit)) => self.focus.choose(digit),
                Input::Command(Command::Close | Command::FocusDigit) => {}
                _ => return self.handle(input),
            }
            return true;
        }
        if self.selection.handle(input, &self.situation.puzzle) {
            return true;
        }
        let Input::Command(command) = *input else { return false };
        match command {
            Command::Digit(digit) if self.placing => self.place(digit),
            Command::Digit(digit) | Command::Note(digit) if !self.always_places => {
                self.strike(digit)
            }
            Command::SwitchMode if !self.always_places => self.placing = !self.placing,
            Command::Mode(mode) if !self.always_places => self.placing = mode == Mode::Digits,
            Command::Erase => self.erase(),
            Command::Undo => _ = self.history.pop(),
            Command::NextEmpty | Command::PreviousEmpty => {
                self.selection.jump_among(self.cells_in_focus(), command == Command::NextEmpty);
            }
            Command::FillNotes => self.shows_notes = true,
            Command::FocusDigit => (self.focus, self.choosing_focus) = (Focus::default(), true),
            Command::FocusPairs => self.focus.pairs = !self.focus.pairs,
            Command::Close => return self.selection.clear() || self.focus.end(),
            _ => return false,
        }
        true
    }

    fn place(&mut self, digit: Digit) {
        if self.situation.position().open().contains(self.cursor()) {
            let answer = Answer::Place(Candidate::new(self.cursor(), digit));
            self.change_to((self.answer() != Some(answer)).then_some(answer));
        }
    }

    /// Strikes the digit out of the selected cells, or puts it back if all have it struck.
    fn strike(&mut self, digit: Digit) {
        let position = self.situation.position();
        let chosen = position.candidates_among(self.selection.targets(), DigitSet::only(digit));
        let struck = self.struck();
        if !chosen.is_empty() {
            self.set_struck(if (chosen - struck).is_empty() {
                struck - chosen
            } else {
                struck | chosen
            });
        }
    }

    fn erase(&mut self) {
        let cells = self.selection.targets();
        match self.answer() {
            Some(Answer::Place(placed)) if !cells.contains(placed.cell) => {}
            _ => self.set_struck(self.struck() - CandidateSet::of(cells, DigitSet::ALL)),
        }
    }

    fn struck(&self) -> CandidateSet {
        if let Some(Answer::Strike(struck)) = self.answer() { struck } else { CandidateSet::EMPTY }
    }

    fn set_struck(&mut self, struck: CandidateSet) {
        self.change_to((!struck.is_empty()).then_some(Answer::Strike(struck)));
    }

    fn change_to(&mut self, answer: Option<Answer>) {
        if answer != self.answer() {
            self.history.push(answer);
        }
    }

    fn cells_in_focus(&self) -> CellSet {
        let position = self.situation.position();
        let is_by_notes = self.focus.pairs || self.focus.is_on() && self.shows_notes;
        if is_by_notes { self.focus.cells(position.by_cell()) } else { position.open() }
    }

    /// Draws the cursor. The focus and the highlights would compete with a hint's marks.
    pub(super) fn mark_cursor(&self, scene: &mut Scene, highlights: Option<Highlights>) {
        let plain = highlights.filter(|_| !self.focus.is_on());
        scene
            .show_cursor(self.cursor(), plain.unwrap_or(Highlights { peers: false, digit: false }));
        self.selection.mark(scene);
        if highlights.is_some() {
            self.focus.mark(scene, self.situation.position().by_cell());
        }
    }

    pub(super) fn mark_answer(&self, scene: &mut Scene) {
        match self.answer() {
            Some(Answer::Place(placed)) => {
                scene.mark(&CandidateSet::from_iter([placed]), NoteRole::Placed);
            }
            Some(Answer::Strike(struck)) => scene.mark(&struck, NoteRole::Removed),
            None => {}
        }
    }

    /// The cursor's candidates in full, and the combinations for what its cage still needs:
    /// `r1c1 has 1 3 4 · 8 in 3: 125 134`.
    pub(super) fn about_cursor(&self) -> Option<String> {
        let (position, cursor) = (self.situation.position(), self.cursor());
        if !self.shows_notes || !position.open().contains(cursor) {
            return None;
        }
        let mut text = format!("{cursor} has {}", joined(position.candidates(cursor), " "));
        if let Some(cage) = self.situation.puzzle.cage_of(cursor) {
            let (grid, open) = (position.grid(), cage.cells() & position.open());
            let left = cage.sum()? - grid.digits_in(cage.cells()).sum();
            let possible = position.candidates_among(open, DigitSet::ALL).digits();
            let ways = combinations(open.len(), left).iter().filter(|way| way.is_subset(possible));
            text += &format!(" · {left} in {}: {}", open.len(), joined(ways, " "));
        }
        Some(text)
    }
}
