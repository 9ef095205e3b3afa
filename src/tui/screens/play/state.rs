//! What the play screen knows beyond the game itself.

use std::time::Duration;

use super::calculator::Calculator;
use super::hinting::HintReading;
use super::milestones::Milestone;
use super::past::Lookup;
use super::pen::Pen;
use super::step_list::StepList;
use crate::cancel::Cancelled;
use crate::game::{Colour, Game, Hint, Outcome};
use crate::generate::Request;
use crate::logic::{Effect, Grade, Level, Position, Rating, rate};
use crate::puzzle::{Cell, CellSet, Digit, Grid};
use crate::scene::Flourish;
use crate::store::{OpenGame, Slot};
use crate::tui::context::Context;
use crate::tui::focus::Focus;
use crate::tui::keys::Mode;
use crate::tui::selection::Selection;
use crate::tui::task::Task;
use crate::words::{and_list, capitalised};

const SOLVED_FLOURISH: Duration = Duration::from_millis(1200);
const SMALL_FLOURISH: Duration = Duration::from_millis(500);

pub(in crate::tui::screens) struct Play {
    pub(super) game: Game,
    pub(super) slot: Slot,
    pub(super) selection: Selection,
    pub(super) mode: Mode,
    /// The colour that notes are painted in.
    pub(super) brush: Colour,
    pub(super) focus: Focus,
    pub(super) pen: Pen,
    /// The digit that a click on a cell writes, while the digit is chosen first.
    pub(super) held: Option<Digit>,
    pub(super) stroke: Option<Stroke>,
    /// Whether the player has clicked on the board, and so may have no other way to mark it.
    pub(super) uses_mouse: bool,
    pub(super) hides_notes: bool,
    /// It shows for as long as the context's animation runs.
    pub(super) flourish: Option<Flourish>,
    /// It starts when the game is over.
    pub(super) lookup: Option<Lookup>,
    pub(super) last_marking: Option<Marking>,
    pub(super) dialog: Dialog,
    /// The answer to the last key. The next key clears it.
    pub(super) reply: Option<(Tone, String)>,
    /// Asking again for the same hint does not count twice.
    pub(super) last_hint: Option<Hint>,
    /// What the hints given in a row would do, which a different one must not.
    pub(super) hints_given: Vec<Effect>,
    pub(super) grading: Option<Task<Result<Rating, Cancelled>>>,
    pub(super) rating: Option<Rating>,
    /// Whether a list of puzzles lies beneath, to go back to.
    pub(super) listed: bool,
    /// The cursor and the time in the last save.
    pub(super) saved: (Cell, Duration),
}

/// What has the player's attention in place of ordinary play.
pub(super) enum Dialog {
    None,
    /// A command that needs a digit to go with it.
    Prompt(Prompt),
    Question(Question),
    /// Only the search for a different hint can come back with none.
    Thinking(Task<Result<Option<Hint>, Cancelled>>),
    Hint(HintReading),
    Steps(StepList),
    /// Striking out the combinations of one of the sums at the cursor.
    Striking {
        list: usize,
        chosen: usize,
    },
    Calculator(Calculator),
    Reading(Reading),
    Paused,
    Summary,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Reading {
    pub(super) subject: Subject,
    pub(super) scrolled: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Subject {
    Rules,
    /// All that the clues on the cursor's cell can still hold.
    Clues,
}

/// How the press of the mouse's button began, which decides what dragging does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stroke {
    /// It made a move, on a note in the cursor's cell.
    FromNote,
    /// It added the held mark to a cell, or took it away.
    Marking { adds: bool },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Prompt {
    Focus,
    /// It stays open for one digit after another.
    FocusSeveral,
    /// Which of a selection's two sums.
    Pin,
    SelectDigit,
    RemoveNote,
    Brush,
}

/// Something that costs work or the pleasure of solving, and so is asked about first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Question {
    Reveal,
    Restart,
    GiveUp,
    Walk,
    AllSteps,
    Singles,
    Skip,
    /// Whether a full grid that nothing can check is right.
    Finish,
}

/// A change to the selected cells, which can be repeated elsewhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Marking {
    Write(Mode, Digit),
    RemoveNote(Digit),
    Erase(Mode),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Tone {
    Quiet,
    Plain,
    Good,
    Bad,
}

impl Play {
    pub(in crate::tui::screens) fn new(
        OpenGame { mut game, slot }: OpenGame,
        listed: bool,
        context: &mut Context,
    ) -> Play {
        game.assists = context.settings.assists();
        context.playing = Some(slot.id().clone());
        let puzzle = game.puzzle().clone();
        let grading = puzzle.drawn().is_none().then(|| {
            context.workers.spawn(move |cancel| {
                rate(Position::new(&puzzle, puzzle.givens()).known_unique(), Grade::Extreme, cancel)
            })
        });
        let mut play = Play { grading, listed, ..Play::unsaved(game, slot) };
        if play.game.elapsed().is_zero() && play.has_own_rules() {
            play.dialog = Dialog::Reading(Reading { subject: Subject::Rules, scrolled: 0 });
        }
        play.after_move(context);
        play
    }

    /// A board that has yet to be saved or graded.
    pub(super) fn unsaved(game: Game, slot: Slot) -> Play {
        Play {
            selection: Selection::at(game.cursor),
            mode: Mode::Digits,
            brush: Colour(Digit::from_index(0)),
            focus: Focus::default(),
            pen: Pen::default(),
            held: None,
            stroke: None,
            uses_mouse: false,
            hides_notes: false,
            flourish: None,
            lookup: None,
            last_marking: None,
            dialog: Dialog::None,
            reply: None,
            last_hint: None,
            hints_given: Vec::new(),
            rating: None,
            saved: (game.cursor, game.elapsed()),
            grading: None,
            listed: false,
            game,
            slot,
        }
    }

    pub(super) fn cursor(&self) -> Cell {
        self.selection.cursor()
    }

    pub(super) fn say(&mut self, tone: Tone, text: impl Into<String>) {
        self.reply = Some((tone, text.into()));
    }

    /// Saves, and shows the finish if that was the last move.
    pub(super) fn after_move(&mut self, context: &mut Context) {
        self.store(context);
        if self.game.is_over() {
            self.selection.clear();
            (self.focus, self.held) = (Focus::default(), None);
            self.lookup = Some(Lookup::new(&self.game, &self.slot, context));
            if !self.listed {
                context.prepare_puzzle(self.another());
            }
        }
    }

    /// Marks what the last move has finished, on a grid that was like this before it.
    pub(super) fn celebrate(&mut self, before: &Grid, context: &mut Context) {
        let (puzzle, grid) = (self.game.puzzle(), self.game.grid());
        let changed = grid.filled() - before.filled();
        let origin = changed.single().unwrap_or(self.cursor());
        let (cells, length) = match self.game.outcome() {
            Some(Outcome::Solved) => (puzzle.geometry().cells(), SOLVED_FLOURISH),
            None if grid != *before => {
                let (mut new, old) =
                    (Milestone::reached(puzzle, &grid), Milestone::reached(puzzle, before));
                new.retain(|milestone| !old.contains(milestone));
                // One digit can finish its units and itself. More is an undo or a return.
                let units = puzzle.geometry().units_holding(CellSet::only(origin)).count();
                if !(1..=units + 1).contains(&new.len()) {
                    return;
                }
                let words = format!("✓ {} finished", capitalised(and_list(&new)));
                self.reply.get_or_insert((Tone::Quiet, words));
                (new.iter().map(|milestone| milestone.cells(&grid)).collect(), SMALL_FLOURISH)
            }
            _ => return,
        };
        if context.settings.flourish {
            self.flourish = Some(Flourish { cells, origin });
            context.animation.start(length);
        }
    }

    pub(super) fn store(&mut self, context: &mut Context) {
        self.game.cursor = self.cursor();
        self.saved = (self.game.cursor, self.game.elapsed());
        context.saver.save(&self.slot, &self.game);
        if self.game.is_over() {
            context.positions.remove(self.slot.id());
        } else {
            context.positions.insert(self.slot.id().clone(), self.game.to_entry());
        }
    }

    /// A game like this one.
    pub(super) fn another(&self) -> Request {
        let puzzle = self.game.puzzle();
        let level = self.rating.as_ref().and_then(|rating| Level::of(puzzle, rating));
        Request::like(puzzle, self.game.about.grade.unwrap_or(Grade::Extreme), level)
    }
}
