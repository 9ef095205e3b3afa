//! The walk through a solution, forward and back, step by step on the board.

use ratatui::text::Line;

use crate::formats::Entry;
use crate::game::{Stage, Walk};
use crate::logic::{Grade, Step};
use crate::scene::Scene;
use crate::search::Improper;
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::input::Input;
use crate::tui::keys::{Command, Direction};
use crate::tui::lesson::Telling;
use crate::tui::route::{Message, Route};
use crate::tui::screen::{Next, Screen};
use crate::tui::task::Task;
use crate::tui::widgets::bars::{KeyHint, Title, draw_keys};
use crate::tui::widgets::list::in_view;
use crate::tui::widgets::stage::draw_stage;
use crate::words::{capitalised, counted, joined};

pub(super) struct WalkThrough {
    entry: Entry,
    solving: Option<Task<Result<Walk, Improper>>>,
    /// There is always a last one, which has no step.
    stages: Vec<Stage>,
    at: usize,
    telling: Telling,
}

impl WalkThrough {
    pub(super) fn new(entry: Entry, context: &Context) -> WalkThrough {
        let (copy, uniqueness) = (entry.clone(), context.settings.uniqueness_hints);
        let solving =
            Some(context.workers.spawn(move |cancel| Walk::of(&copy, uniqueness, cancel)));
        let start = Stage { grid: entry.position().0, notes: Default::default(), advice: None };
        let telling = Telling::of_words(vec!["Working out the solution…".to_owned()]);
        WalkThrough { entry, solving, stages: vec![start], at: 0, telling }
    }

    fn step_count(&self) -> usize {
        self.stages.len() - 1
    }

    fn step(&self, at: usize) -> Option<&Step> {
        self.stages[at].advice.as_ref().map(|advice| &advice.step)
    }

    fn go_to(&mut self, at: usize) {
        self.at = at.min(self.step_count());
        let Stage { grid, advice, .. } = &self.stages[self.at];
        let closing = match grid.filled() == self.entry.puzzle.geometry().cells() {
            true => format!("Solved in {}, with no guess.", counted(self.step_count(), "step")),
            false => "No technique that ninefold knows goes further than this.".to_owned(),
        };
        self.telling =
            advice.clone().map_or_else(|| Telling::of_words(vec![closing]), Telling::of_result);
    }

    /// Whether the step is worth stopping for when skipping.
    fn is_notable(&self, at: usize) -> bool {
        self.step(at).is_some_and(|step| step.technique.grade() > Grade::Easy)
    }

    /// The steps around this one, for a panel with room to spare.
    fn outline(&self, canvas: &Canvas, height: u16) -> Vec<Line<'static>> {
        let line = |at: usize| {
            let (pointer, style) = if at == self.at {
                ('›', canvas.theme().heading)
            } else {
                (' ', canvas.theme().faint)
            };
            let name = self.step(at).map_or("", Step::name);
            Line::styled(format!("{pointer} {:>3}  {name}", at + 1), style)
        };
        in_view(self.at, self.step_count(), height).map(line).collect()
    }
}

impl Screen for WalkThrough {
    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let (layout, theme, stage) =
            (context.board_layout(), canvas.theme(), &self.stages[self.at]);
        let mut scene = Scene::new(&self.entry.puzzle, &stage.grid);
        stage.notes.iter().for_each(|(cell, &notes)| scene.cells[cell].notes = notes);
        scene.names_cells = true;
        self.telling.mark(&mut scene);
        let mut title = Title::new("Walk-through");
        if let Some(step) = self.step(self.at) {
            let labels =
                [capitalised(step.name())].into_iter().chain(self.telling.labels(layout.panel));
            title.middle = Line::styled(joined(labels, " · "), theme.warning);
            title.right = Line::raw(format!("{}/{}", self.at + 1, self.step_count()));
        }
        draw_stage(canvas, &layout, title, &scene);
        let mut lines = self.telling.lines(layout.panel, theme);
        if layout.beside {
            // The outline keeps its place from step to step, unless the text needs the room.
            lines.resize(
                (lines.len() + 1).max(usize::from(layout.panel.height / 2)),
                Line::default(),
            );
            lines.extend(
                self.outline(canvas, layout.panel.height.saturating_sub(lines.len() as u16)),
            );
        }
        canvas.lines(layout.panel, lines);
        let mut keys = vec![
            KeyHint::left_right("read"),
            KeyHint::up_down("step"),
            KeyHint::new(Command::NextEmpty, "skip singles"),
            KeyHint::new(Command::Learn, "manual"),
            KeyHint::back(),
        ];
        if self.entry.progress.is_some() {
            keys.insert(3, KeyHint::new(Command::Restart, "from the givens"));
        }
        draw_keys(canvas, &keys);
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> Next {
        let Input::Command(command) = input else { return Next::Unhandled };
        let panel = context.board_layout().panel;
        match command {
            Command::Move(Direction::Right)
            | Command::Confirm
            | Command::SwitchMode
            | Command::Hint => {
                if !self.telling.forward(panel) {
                    self.go_to(self.at + 1);
                }
            }
            Command::Move(Direction::Left) | Command::HintBack => {
                if !self.telling.back() {
                    self.go_to(self.at.saturating_sub(1));
                }
            }
            Command::Move(Direction::Down) => self.go_to(self.at + 1),
            Command::Move(Direction::Up) => self.go_to(self.at.saturating_sub(1)),
            Command::PageDown => self.go_to(self.at + 10),
            Command::PageUp => self.go_to(self.at.saturating_sub(10)),
            Command::NextEmpty => self.go_to(
                (self.at + 1..self.step_count())
                    .find(|&at| self.is_notable(at))
                    .unwrap_or(usize::MAX),
            ),
            Command::PreviousEmpty => {
                self.go_to((0..self.at).rfind(|&at| self.is_notable(at)).unwrap_or(0))
            }
            Command::Learn => {
                return Next::Go(Route::Learn(self.step(self.at).map(Step::technique)));
            }
            Command::Restart if self.entry.progress.is_some() => {
                return Next::Replace(Route::Walk(Box::new(Entry::new(self.entry.puzzle.clone()))));
            }
            Command::Walk => return Next::Close,
            _ => return Next::Unhandled,
        }
        Next::Stay
    }

    fn update(&mut self, _context: &mut Context) -> Next {
        match self.solving.as_ref().and_then(Task::take) {
            Some(Ok(Walk { stages, wrong_digit })) => {
                (self.stages, self.solving) = (stages, None);
                self.go_to(0);
                if let Some(cell) = wrong_digit {
                    self.entry.progress = None;
                    let words =
                        format!("The digit in {cell} is wrong, so this starts from the givens.");
                    let telling =
                        std::mem::replace(&mut self.telling, Telling::of_words(Vec::new()));
                    self.telling = telling.after(words);
                }
            }
            Some(Err(improper)) => {
                return Next::Replace(Route::Message(Message::new(
                    "There is no solution to walk through",
                    [improper],
                )));
            }
            None => {}
        }
        Next::Stay
    }

    fn is_waiting(&self) -> bool {
        self.solving.is_some()
    }
}
