//! The next thing to tell a stuck player, starting from their own position.
//!
//! A player who keeps full notes is told the easiest step in those notes. Anyone else's notes may
//! be half-written, so they are never premises: the reasoning starts from the digits and from what
//! was ruled out, and the hint is the first step of the cheapest way to a digit that the notes do
//! not already show.

use super::edit::Edit;
use super::marking::by_digit;
use super::mistake::Mistake;
use super::record::HintTopic;
use super::state::Game;
use crate::cancel::{Cancel, Cancelled};
use crate::logic::coach::{Coach, Pointer};
use crate::logic::{Effect, Grade, Position, Step, next_step};
use crate::puzzle::{CandidateSet, Cell, CellSet, DigitSet, Grid};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Hint {
    /// The first of `count` mistakes.
    Mistake {
        first: Mistake,
        count: usize,
    },
    Step(Box<Advice>),
    /// No known technique applies. The cell is a good one to reveal.
    Stuck(Cell),
}

/// A step, and the candidates as they stand just before it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Advice {
    pub(crate) step: Step,
    pub(crate) candidates: CandidateSet,
}

impl Advice {
    /// The digits that the step places, or leaves alone in their cells.
    pub(crate) fn digits(&self) -> CandidateSet {
        self.step.effect.digits_left(&self.candidates)
    }
}

impl Hint {
    /// The cell that gets a digit when the hint is applied.
    pub(crate) fn cell_to_fill(&self) -> Option<Cell> {
        match self {
            Hint::Step(advice) => advice.digits().cells().first(),
            Hint::Stuck(cell) => Some(*cell),
            Hint::Mistake { .. } => None,
        }
    }

    fn topic(&self) -> Option<HintTopic> {
        match self {
            Hint::Mistake { .. } => Some(HintTopic::Mistake),
            Hint::Step(advice) => Some(HintTopic::Technique(advice.step.technique)),
            Hint::Stuck(_) => None,
        }
    }
}

impl Game {
    /// The hint for this position. It may search deeply, so run it on a worker.
    pub(crate) fn hint(&self, cancel: &Cancel) -> Result<Hint, Cancelled> {
        let mistakes = self.mistakes();
        if let Some(&first) = mistakes.first() {
            return Ok(Hint::Mistake { first, count: mistakes.len() });
        }
        let mut earlier = self.clone();
        let has_a_past = earlier.undo().is_some() && earlier.mistakes().is_empty();
        let before = has_a_past.then(|| earlier.position());
        let coach = Coach { grade: self.grade_of_hints(), before, cancel };
        let mut position = self.position();
        let noted_out = self.noted_out();
        coach.concede(&mut position, &noted_out)?;
        let next = if self.keeps_full_notes() { Coach::easiest } else { Coach::toward_a_digit };
        while let Some(Pointer { step, needed }) = next(&coach, &position)? {
            if matches!(step.effect, Effect::Place(_)) || !(needed - noted_out).is_empty() {
                let candidates = *position.all_candidates();
                return Ok(Hint::Step(Box::new(Advice { step, candidates })));
            }
            position.remove(&needed);
        }
        if let Some(advice) = self.step_from_the_start(&position, &coach)? {
            return Ok(Hint::Step(Box::new(advice)));
        }
        // Revealing the cell with the most candidates tells the most.
        let richest = position.open().iter().rev().max_by_key(|&c| position.candidates(c).len());
        Ok(Hint::Stuck(richest.unwrap_or(self.cursor)))
    }

    /// The puzzle's grade, unless that may rest on a technique that hints are to leave out.
    fn grade_of_hints(&self) -> Option<Grade> {
        match self.about.grade {
            Some(Grade::Master) if !self.assists.uniqueness_hints => Some(Grade::Extreme),
            grade => grade,
        }
    }

    /// The first step of the puzzle's own solution that the player has yet to make.
    ///
    /// A uniqueness pattern needs candidates to be present, so correct progress can wipe out the
    /// one that gave the puzzle its grade. Its conclusion still holds, and is shown as it stood.
    fn step_from_the_start(
        &self,
        now: &Position,
        coach: &Coach,
    ) -> Result<Option<Advice>, Cancelled> {
        let mut then = self.position_with(self.puzzle().givens());
        while let Some(mut step) = next_step(&then, coach.limit(), coach.cancel)? {
            let candidates = *then.all_candidates();
            then.apply(&step.effect);
            match &mut step.effect {
                Effect::Place(placed) if !now.open().contains(placed.cell) => continue,
                Effect::Remove(removed) if (*removed & *now.all_candidates()).is_empty() => {
                    continue;
                }
                Effect::Remove(removed) => *removed = *removed & *now.all_candidates(),
                Effect::Place(_) => {}
            }
            step.reasoning
                .text
                .insert_str(0, "Later moves hid this pattern, so it is shown as it stood. ");
            return Ok(Some(Advice { step, candidates }));
        }
        Ok(None)
    }

    /// Counts the hint as taken.
    pub(crate) fn take_hint(&mut self, hint: &Hint) {
        self.help.hints.extend(hint.topic());
    }

    /// Does what the hint offers, as one move.
    pub(crate) fn apply_hint(&mut self, hint: &Hint) -> bool {
        match hint {
            Hint::Mistake { .. } => self.rewind_to_correct(),
            Hint::Stuck(cell) => self.reveal(*cell),
            Hint::Step(advice) => self.make(self.following(advice)),
        }
    }

    /// The edits that write down what the step shows.
    pub(super) fn following(&self, advice: &Advice) -> Vec<Edit> {
        let (grid, removed) = (self.grid(), advice.step.effect.removed());
        let left = advice.candidates - removed;
        let digits = advice.digits() - CandidateSet::of(grid.filled(), DigitSet::ALL);
        // A cell with no notes to trust gets them, or the move would leave no trace. So does one
        // whose candidates the argument went through, such as the rest of a cage.
        let keys = advice.step.reasoning.keys;
        let is_worked_out = |&cell: &Cell| {
            let found = left.digits_in(cell);
            !removed.is_empty()
                && keys.digits_in(cell) == found
                && found != self.puzzle().geometry().digits()
        };
        let worked_out: CellSet = keys.cells().iter().filter(is_worked_out).collect();
        let unnoted =
            (removed.cells() | worked_out) - self.trusted_notes() - grid.filled() - digits.cells();
        let notes = |cell| {
            let options =
                self.puzzle().cage_of(cell).and_then(|cage| self.cage_options(cage, false));
            let seen = digits.iter().filter(|it| self.puzzle().peers(cell).contains(it.cell));
            let in_a_sum = options.map_or(DigitSet::ALL, |options| options.usable());
            (left.digits_in(cell) & self.possible_digits(&grid, cell) & in_a_sum)
                - seen.map(|it| it.digit).collect()
        };
        let mut edits = self.setting_notes(unnoted, notes);
        edits.extend(by_digit(Edit::RuleOut, &removed));
        edits.extend(digits.iter().flat_map(|placed| self.placing(placed)));
        edits
    }

    fn position_with(&self, grid: &Grid) -> Position<'_> {
        let position = Position::new(self.puzzle(), grid);
        if self.assists.uniqueness_hints { position.known_unique() } else { position }
    }

    /// The position that a hint starts from, unless the board has a mistake. It has every true
    /// candidate.
    pub(super) fn noted_position(&self) -> Option<Position<'_>> {
        let mut position = self.mistakes().is_empty().then(|| self.position())?;
        let coach = Coach { grade: self.about.grade, before: None, cancel: &Cancel::NEVER };
        coach.concede(&mut position, &self.noted_out()).ok()?;
        Some(position)
    }

    /// The candidates that finished notes leave out.
    pub(super) fn noted_out(&self) -> CandidateSet {
        self.left_out_of(self.trusted_notes())
    }

    /// The digits, and every candidate that they allow and the player has not ruled out. Full notes
    /// rule out whatever they lack.
    fn position(&self) -> Position<'_> {
        let mut position = self.position_with(&self.grid());
        let trusted = if self.keeps_full_notes() { self.trusted_notes() } else { CellSet::EMPTY };
        let mut ruled_out = self.left_out_of(trusted);
        for cell in position.open() {
            ruled_out.add(CellSet::only(cell), self.board()[cell].ruled_out);
        }
        position.remove(&ruled_out);
        position
    }

    /// Whether every open cell has notes, and most of them look finished.
    fn keeps_full_notes(&self) -> bool {
        let open = self.puzzle().geometry().cells() - self.grid().filled();
        let noted = self.notes().cells_where(|notes| !notes.is_empty());
        open.is_subset(noted) && 2 * (open & self.trusted_notes()).len() > open.len()
    }

    /// The cells whose notes look finished. A lone mark does not, unless nothing else is possible
    /// or the player got there by ruling others out; nor do notes that lack the true digit.
    fn trusted_notes(&self) -> CellSet {
        let (notes, grid) = (self.notes(), self.grid());
        let looks_finished = |&cell: &Cell| {
            let is_whittled = !self.board()[cell].ruled_out.is_empty();
            self.answer()[cell].is_some_and(|truth| notes[cell].contains(truth))
                && (notes[cell].len() > 1
                    || is_whittled
                    || notes[cell] == self.possible_digits(&grid, cell))
        };
        Cell::all().filter(looks_finished).collect()
    }

    /// The candidates that the notes of these cells leave out.
    fn left_out_of(&self, cells: CellSet) -> CandidateSet {
        let (notes, mut absent) = (self.notes(), CandidateSet::EMPTY);
        cells.iter().for_each(|cell| absent.add(CellSet::only(cell), !notes[cell]));
        absent
    }
}
