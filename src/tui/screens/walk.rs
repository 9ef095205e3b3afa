//! The walk through a solution, forward and back, step by step on the board.

use ratatui::text::Line;

use crate::analysis::explain_until;
use crate::game::Advice;
use crate::logic::{Grade, Position, Step};
use crate::puzzle::Puzzle;
use crate::scene::Scene;
use crate::search::Improper;
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::input::Input;
use crate::tui::keys::{Command, Direction};
use crate::tui::lesson::Part;
use crate::tui::route::{Message, Route};
use crate::tui::screen::{Next, Screen};
use crate::tui::task::Task;
use crate::tui::widgets::bars::{KeyHint, Title, draw_keys};
use crate::tui::widgets::list::in_view;
use crate::tui::widgets::pager::Pager;
use crate::tui::widgets::stage::draw_stage;
use crate::words::{capitalised, counted, joined};

pub(super) struct Walk {
    puzzle: Puzzle,
    solving: Option<Task<Result<Vec<Step>, Improper>>>,
    steps: Vec<Step>,
    /// The step on show. One past the last is the finished board.
    at: usize,
    pager: Pager,
}

impl Walk {
    pub(super) fn new(puzzle: Puzzle, context: &Context) -> Walk {
        let copy = puzzle.clone();
        let solving =
            context.workers.spawn(move |cancel| Ok(explain_until(&copy, cancel)?.collect()));
        Walk { puzzle, solving: Some(solving), steps: Vec::new(), at: 0, pager: Pager::default() }
    }

    /// The position before the step on show.
    fn position(&self) -> Position<'_> {
        let mut position = Position::new(&self.puzzle, self.puzzle.givens());
        self.steps[..self.at].iter().for_each(|step| position.apply(&step.effect));
        position
    }

    /// The step's reasoning, then its links.
    fn parts(&self) -> Vec<Part> {
        let all = self.steps.get(self.at).map(Part::all).unwrap_or_default();
        all.into_iter().filter(|&part| part >= Part::Reasoning).collect()
    }

    fn texts(&self) -> Vec<String> {
        let closing = match self.steps.get(self.at) {
            Some(step) => return self.parts().into_iter().map(|part| part.text(step)).collect(),
            None if self.solving.is_some() => "Working out the solution…".to_owned(),
            None if self.position().open().is_empty() => {
                format!("Solved in {}, with no guess.", counted(self.steps.len(), "step"))
            }
            None => "No technique that ninefold knows goes further than this.".to_owned(),
        };
        vec![closing]
    }

    fn go_to(&mut self, at: usize) {
        (self.at, self.pager) = (at.min(self.steps.len()), Pager::default());
    }

    /// Whether the step is worth stopping for when skipping.
    fn is_notable(&self, at: usize) -> bool {
        self.steps[at].technique.grade() > Grade::Easy
    }

    /// The steps around this one, for a panel with room to spare.
    fn outline(&self, canvas: &Canvas, height: u16) -> Vec<Line<'static>> {
        let line = |at: usize| {
            let (pointer, style) = if at == self.at {
                ('›', canvas.theme().heading)
            } else {
                (' ', canvas.theme().faint)
            };
            Line::styled(format!("{pointer} {:>3}  {}", at + 1, self.steps[at].name()), style)
        };
        in_view(self.at, self.steps.len(), height).map(line).collect()
    }
}

impl Screen for Walk {
    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let (layout, theme, texts) = (context.board_layout(), canvas.theme(), self.texts());
        let position = self.position();
        let mut scene = Scene::new(&self.puzzle, position.grid());
        scene.set_notes(position.all_candidates());
        scene.names_cells = true;
        let mut title = Title::new("Walk-through");
        if let (Some(step), Some(part)) =
            (self.steps.get(self.at), self.parts().get(self.pager.part))
        {
            part.mark(
                &mut scene,
                &Advice { step: step.clone(), candidates: *position.all_candidates() },
            );
            let labels = [
                Some(capitalised(step.name())),
                part.link_label(step),
                self.pager.page_label(&texts, layout.panel),
            ];
            title.middle = Line::styled(joined(labels.into_iter().flatten(), " · "), theme.warning);
            title.right = Line::raw(format!("{}/{}", self.at + 1, self.steps.len()));
        }
        texts.get(self.pager.part).inspect(|text| scene.point_out(text));
        draw_stage(canvas, &layout, title, &scene);
        let mut lines = self.pager.lines(&texts, layout.panel, theme);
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
        let keys = [
            KeyHint::left_right("read"),
            KeyHint::up_down("step"),
            KeyHint::new(Command::NextEmpty, "skip singles"),
            KeyHint::new(Command::Learn, "manual"),
            KeyHint::back(),
        ];
        draw_keys(canvas, &keys);
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> Next {
        let Input::Command(command) = input else { return Next::Unhandled };
        let (texts, panel) = (self.texts(), context.board_layout().panel);
        match command {
            Command::Move(Direction::Right)
            | Command::Confirm
            | Command::SwitchMode
            | Command::Hint => {
                if !self.pager.forward(&texts, panel) {
                    self.go_to(self.at + 1);
                }
            }
            Command::Move(Direction::Left) | Command::HintBack => {
                if !self.pager.back() {
                    self.go_to(self.at.saturating_sub(1));
                }
            }
            Command::Move(Direction::Down) => self.go_to(self.at + 1),
            Command::Move(Direction::Up) => self.go_to(self.at.saturating_sub(1)),
            Command::PageDown => self.go_to(self.at + 10),
            Command::PageUp => self.go_to(self.at.saturating_sub(10)),
            Command::NextEmpty => self.go_to(
                (self.at + 1..self.steps.len())
                    .find(|&at| self.is_notable(at))
                    .unwrap_or(usize::MAX),
            ),
            Command::PreviousEmpty => {
                self.go_to((0..self.at).rfind(|&at| self.is_notable(at)).unwrap_or(0))
            }
            Command::Learn => {
                return Next::Go(Route::Learn(self.steps.get(self.at).map(Step::technique)));
            }
            Command::Walk => return Next::Close,
            _ => return Next::Unhandled,
        }
        Next::Stay
    }

    fn update(&mut self, _context: &mut Context) -> Next {
        match self.solving.as_ref().and_then(Task::take) {
            Some(Ok(steps)) => (self.steps, self.solving) = (steps, None),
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
