//! The rules and the first lesson: passages beside a real game, some of which wait for a move.

use ratatui::text::{Line, Span};

use super::student::Student;
use super::view::{Turn, View};
use crate::game::{About, Game, Layer};
use crate::learn::{Goal, Passage, Primer, Subject};
use crate::puzzle::{Cell, CellSet, Digit};
use crate::scene::{Accent, Highlights, Outline, Scene, Wash};
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::input::Input;
use crate::tui::keys::{COMMANDS, Command, Direction, Keymap, Mode};
use crate::tui::selection::Selection;
use crate::tui::widgets::bars::{KeyHint, Title, draw_keys};
use crate::tui::widgets::pager::Pager;
use crate::tui::widgets::stage::draw_stage;
use crate::tui::widgets::text::wrapped;

pub(super) struct Reading {
    subject: Subject,
    passages: &'static [Passage],
    texts: Vec<String>,
    pager: Pager,
    /// The furthest passage reached. The goals before it have been met.
    reached: usize,
    game: Game,
    selection: Selection,
    noting: bool,
    /// What was amiss with the last key.
    remark: Option<String>,
}

/// The text with each `{command}` replaced by its key.
fn with_keys(text: &str, keymap: &Keymap) -> String {
    COMMANDS.iter().fold(text.to_owned(), |text, spec| {
        text.replace(&format!("{{{}}}", spec.name), &keymap.name(spec.command))
    })
}

impl Reading {
    pub(super) fn new(subject: Subject, context: &Context) -> Reading {
        let Primer { board, passages } = subject.primer();
        Reading {
            subject,
            passages,
            texts: passages.iter().map(|it| with_keys(&it.text, &context.look.keymap)).collect(),
            pager: Pager::default(),
            reached: 0,
            game: Game::new(board.puzzle.clone(), board.solution, About::default()),
            selection: Selection::at(Cell::FIRST),
            noting: false,
            remark: None,
        }
    }

    fn passage(&self) -> &'static Passage {
        &self.passages[self.pager.part]
    }

    /// What the passage on show is still waiting for.
    fn goal(&self) -> Option<Goal> {
        self.passage().goal.filter(|_| self.pager.part == self.reached)
    }

    /// The cell that the goal is about.
    fn target(&self) -> Cell {
        self.passage().cells.first().unwrap_or(self.selection.cursor())
    }

    fn is_met(&self, goal: Goal) -> bool {
        let (target, grid, notes) = (self.target(), self.game.grid(), self.game.notes());
        match goal {
            Goal::Reach => self.selection.cursor() == target,
            Goal::Enter(digit) => grid[target] == Some(digit),
            Goal::Empty => grid[target].is_none(),
            Goal::Notes(digits) => notes[target] == digits,
            Goal::FillNotes => notes.cells_where(|notes| notes.is_empty()) == grid.filled(),
        }
    }

    /// Turns a page, unless that would pass a goal. Says whether there was one.
    fn turn_page(&mut self, context: &Context) -> bool {
        let mut next = self.pager;
        let turned = next.forward(&self.texts, context.board_layout().panel);
        if next.part == self.pager.part || self.goal().is_none() {
            self.pager = next;
            self.arrive();
        }
        turned
    }

    fn pass_goal(&mut self, context: &Context) {
        let part = self.pager.part;
        self.reached = part + 1;
        while self.pager.part == part && self.turn_page(context) {}
    }

    fn arrive(&mut self) {
        self.reached = self.reached.max(self.pager.part);
        if self.passage().guided {
            self.selection = Selection::at(self.target());
        }
    }

    /// The keys of a game, as far as the lesson teaches them. Says whether it was one of those.
    fn play(&mut self, input: &Input, goal: Goal, keymap: &Keymap) -> bool {
        // Where the lesson has placed the cursor, the arrows go on turning its pages.
        let is_free = !self.passage().guided;
        if is_free && self.selection.handle(input, self.game.puzzle()) {
            self.selection.clear();
            return true;
        }
        let Input::Command(command) = *input else { return false };
        let cursor = CellSet::only(self.selection.cursor());
        match command {
            Command::NextEmpty | Command::PreviousEmpty if is_free => {
                self.selection
                    .jump_among(!self.game.grid().filled(), command == Command::NextEmpty);
            }
            Command::SwitchMode => self.noting = !self.noting,
            Command::Mode(mode @ (Mode::Digits | Mode::Notes)) => self.noting = mode == Mode::Notes,
            Command::Digit(digit) => self.remark = self.write(digit, self.noting, goal, keymap),
            Command::Note(digit) => self.remark = self.write(digit, true, goal, keymap),
            Command::Erase => _ = self.game.erase(cursor, Layer::Digits),
            Command::FillNotes => _ = self.game.fill_notes(CellSet::ALL),
            Command::Undo => _ = self.game.undo(),
            Command::Redo => _ = self.game.redo(),
            _ => return false,
        }
        true
    }

    /// Writes only what the passage asks for, since later passages describe the board. Otherwise
    /// it says what to do instead.
    fn write(
        &mut self,
        digit: Digit,
        as_note: bool,
        goal: Goal,
        keymap: &Keymap,
    ) -> Option<String> {
        let (target, switch) = (self.target(), keymap.name(Command::SwitchMode));
        match (goal, as_note) {
            _ if self.selection.cursor() != target => return Some(format!("Go to {target} first")),
            (Goal::Enter(wanted), false) if digit == wanted => self.game.enter(target, digit),
            (Goal::Enter(_), false) => return Some(format!("Not {digit}: try again")),
            (Goal::Enter(_), true) => return Some(format!("Press {switch} for digits")),
            (Goal::Notes(_), true) => self.game.toggle_note(CellSet::only(target), digit),
            (Goal::Notes(_), false) => return Some(format!("Press {switch} for notes")),
            _ => return Some("No digit is needed now".to_owned()),
        };
        None
    }

    fn scene(&self) -> Scene<'_> {
        let (passage, puzzle) = (self.passage(), self.game.puzzle());
        if passage.solved {
            let mut scene = Scene::new(puzzle, self.game.answer());
            scene.accent(!self.game.grid().filled(), Accent::Shown);
            return scene;
        }
        let mut scene = Scene::of_game(&self.game);
        scene.wash(
            scene.puzzle.geometry().cells_of_all(passage.units.iter().copied()),
            Wash::HintUnit,
        );
        scene.labelled.clone_from(&passage.units);
        scene.wash(passage.cells, Wash::HintCell);
        for cage in passage.cages.iter().filter_map(|cell| puzzle.cage_of(cell)) {
            scene.outline(cage.cells(), Outline::Hint);
        }
        if self.goal().is_some() {
            scene.show_cursor(self.selection.cursor(), Highlights { peers: false, digit: false });
        }
        scene.show_conflicts(&self.game.conflicts());
        scene
    }

    fn keys(&self, context: &Context) -> Vec<KeyHint> {
        let panel = context.board_layout().panel;
        let mut keys = match self.goal() {
            None if self.pager.has_more(&self.texts, panel) => {
                vec![KeyHint::new(Command::Confirm, "go on"), KeyHint::left_right("read")]
            }
            None => vec![KeyHint::new(Command::Confirm, "finish"), KeyHint::left_right("read")],
            Some(_) if self.passage().guided => vec![KeyHint::digits("answer")],
            Some(_) => vec![
                KeyHint::digits("write"),
                KeyHint::new(Command::SwitchMode, if self.noting { "digits" } else { "notes" }),
                KeyHint::new(Command::Undo, "undo"),
            ],
        };
        if self.goal().is_some() && self.pager.page_label(&self.texts, panel).is_some() {
            keys.insert(0, KeyHint::new(Command::Confirm, "more"));
        }
        keys.push(KeyHint::back());
        keys
    }
}

impl View for Reading {
    fn draw(&self, canvas: &mut Canvas, context: &Context, _: &Student) {
        let (layout, theme) = (context.board_layout(), canvas.theme());
        let mut title = Title::new(self.subject.title());
        if self.goal().is_some() {
            let cursor = Line::styled(self.selection.cursor().to_string(), theme.accent);
            title.middle = self.remark.clone().map_or(cursor, |it| Line::styled(it, theme.warning));
            title.right.push_span(match self.noting {
                true => Span::styled(" NOTES ", theme.chosen),
                false => Span::styled(" DIGITS ", theme.faint),
            });
        }
        title.right.push_span(format!("  {}/{}", self.pager.part + 1, self.passages.len()));
        let mut scene = self.scene();
        scene.point_out(&self.texts[self.pager.part]);
        // The lesson is where cells' names are learnt, so the numbers never leave.
        scene.names_cells = true;
        draw_stage(canvas, &layout, title, &scene);
        let mut lines = Vec::new();
        if layout.beside {
            // The passage before stays in view, since a move turns the page without warning.
            let before = self.texts[..self.pager.part].last();
            lines.extend(
                before.into_iter().flat_map(|text| {
                    wrapped(&format!("{text}\n"), layout.panel.width, theme.faint)
                }),
            );
        }
        lines.extend(self.pager.lines(&self.texts, layout.panel, theme));
        canvas.lines(layout.panel, lines);
        draw_keys(canvas, &self.keys(context));
    }

    fn handle(&mut self, input: &Input, context: &mut Context, _: &mut Student) -> Turn {
        self.remark = None;
        if let Some(goal) = self.goal()
            && self.play(input, goal, &context.look.keymap)
        {
            if self.is_met(goal) {
                self.pass_goal(context);
            }
            return Turn::Stay;
        }
        let Input::Command(command) = *input else { return Turn::Unhandled };
        match command {
            Command::Confirm if !self.turn_page(context) => return Turn::Back,
            Command::Confirm => {}
            Command::Move(Direction::Right | Direction::Down)
            | Command::SwitchMode
            | Command::PageDown => _ = self.turn_page(context),
            Command::Move(Direction::Left | Direction::Up) | Command::PageUp => {
                self.pager.back();
            }
            _ => return Turn::Unhandled,
        }
        Turn::Stay
    }
}
