//! The review of a game that is over: the player's own moves, one after another.

use jiff::Timestamp;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::cancel::Cancelled;
use crate::game::{Game, Mistake};
use crate::learn::{Finding, Moment, review};
use crate::logic::Technique;
use crate::order::Order;
use crate::puzzle::{Candidate, CandidateSet, CellSet, DigitSet, Grid, PerCell};
use crate::scene::{Accent, NoteRole, Outline, Scene, Wash};
use crate::store::{GameId, Learning};
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::input::Input;
use crate::tui::keys::{Command, Direction};
use crate::tui::lesson::{Part, Telling};
use crate::tui::route::{Route, Study};
use crate::tui::screen::{Next, Screen};
use crate::tui::task::Task;
use crate::tui::theme::Theme;
use crate::tui::widgets::bars::{KeyHint, Title, draw_keys};
use crate::tui::widgets::list::in_view;
use crate::tui::widgets::stage::draw_stage;
use crate::words::{and_list, capitalised, counted, joined};

/// So many techniques are named in the summary.
const MOST_NAMED: usize = 3;

pub(super) fn open(game: Game, id: GameId, context: &Context) -> Box<dyn Screen> {
    let copy = game.clone();
    Box::new(Review {
        game,
        id,
        working: Some(context.workers.spawn(move |cancel| review(&copy, cancel))),
        moments: Vec::new(),
        at: 0,
        telling: Telling::of_words(vec!["Going through your moves…".to_owned()]),
    })
}

struct Review {
    game: Game,
    id: GameId,
    working: Option<Task<Result<Vec<Moment>, Cancelled>>>,
    moments: Vec<Moment>,
    /// The moment on show, counted from 1. The summary comes before the first.
    at: usize,
    telling: Telling,
}

/// `5 in r1c1`, for a list.
fn label(finding: Finding) -> String {
    match finding {
        Finding::Mistake(Mistake::WrongDigit(it))
        | Finding::Unjustified(it)
        | Finding::Justified(it, _) => format!("{} in {}", it.digit, it.cell),
        Finding::Mistake(Mistake::RuledOut(it)) => format!("no {} in {}", it.digit, it.cell),
        Finding::Mistake(Mistake::Struck(_, digits)) => format!("struck out {digits}"),
        Finding::Several(count) => counted(count, "digit"),
        Finding::Erased => "erased".to_owned(),
        Finding::WentBack => "went back".to_owned(),
        Finding::Marks(_) => "marks".to_owned(),
    }
}

/// The signs differ in shape, in ASCII too.
fn sign(finding: Finding, theme: &Theme) -> Span<'static> {
    match finding {
        Finding::Mistake(_) => Span::styled("✗", theme.error),
        Finding::Unjustified(_) => Span::styled("?", theme.warning.bold()),
        _ => Span::styled("·", theme.faint),
    }
}

impl Review {
    fn moment(&self) -> Option<&Moment> {
        self.moments.get(self.at.checked_sub(1)?)
    }

    fn count(&self, test: fn(Finding) -> bool) -> usize {
        self.moments.iter().filter(|moment| test(moment.finding)).count()
    }

    /// The technique that was passed over at each marked move.
    fn overlooked(&self) -> Vec<Technique> {
        self.moments.iter().filter_map(Moment::overlooked).collect()
    }

    /// The same, each once, and the commonest first.
    fn to_practise(&self) -> Vec<Technique> {
        let mut all = self.overlooked();
        all.order();
        let mut runs: Vec<_> = all.chunk_by(|a, b| a == b).collect();
        runs.order_by_key(|run| std::cmp::Reverse(run.len()));
        runs.into_iter().map(|run| run[0]).take(MOST_NAMED).collect()
    }

    fn summary(&self) -> String {
        let mistakes = self.count(|it| matches!(it, Finding::Mistake(_)));
        let leaps = self.count(|it| matches!(it, Finding::Unjustified(_)));
        let found = [
            (mistakes > 0).then(|| counted(mistakes, "mistake")),
            (leaps > 0).then(|| counted(leaps, "right digit") + " not yet justified"),
        ];
        let moves = counted(self.game.moves_made(), "move");
        match (and_list(found.into_iter().flatten()), and_list(self.to_practise())) {
            (found, _) if found.is_empty() => {
                format!("{moves}, with no mistake, and every digit justified when it was entered.")
            }
            (found, techniques) if techniques.is_empty() => format!("{moves}: {found}."),
            (found, techniques) => format!("{moves}: {found}. Practise next: {techniques}."),
        }
    }

    fn words(&self, moment: &Moment) -> String {
        let entered = |Candidate { cell, digit }| format!("You entered {digit} in {cell}");
        let what = match moment.finding {
            Finding::Mistake(Mistake::WrongDigit(it)) => {
                format!("{}, but it is {}.", entered(it), self.game.answer().value(it.cell))
            }
            Finding::Mistake(Mistake::RuledOut(Candidate { cell, digit })) => {
                format!("You removed {digit} from {cell}, but that is its digit.")
            }
            Finding::Mistake(Mistake::Struck(sum, digits)) => {
                format!("You struck out {digits} for {sum}, but those are its digits.")
            }
            // A save does not say which digits were revealed.
            Finding::Unjustified(it) if self.game.help().reveals > 0 => {
                format!("{}, or revealed it. The position did not yet justify it.", entered(it))
            }
            Finding::Unjustified(it) => {
                format!("{}. It is right, but the position did not yet justify it.", entered(it))
            }
            Finding::Justified(it, Some(technique)) => format!("{}: {technique}.", entered(it)),
            Finding::Justified(it, None) => format!("{}, which follows by removals.", entered(it)),
            Finding::Several(count) => format!("{count} digits were filled in at once."),
            Finding::Erased => "You erased what you had entered.".to_owned(),
            Finding::WentBack => "You went back to an earlier board.".to_owned(),
            Finding::Marks(moves) => format!("You changed marks, in {}.", counted(moves, "move")),
        };
        match &moment.instead {
            Some(instead) => {
                format!("{what} The easiest move here: {}.", instead.advice.step.name())
            }
            None => what,
        }
    }

    fn go_to(&mut self, at: usize) {
        self.at = at.min(self.moments.len());
        let words = self.moment().map_or_else(|| self.summary(), |moment| self.words(moment));
        self.telling = match self.moment().and_then(|moment| moment.instead.as_ref()) {
            Some(instead) => Telling::of_result(instead.advice.clone()).after(words),
            None => Telling::of_words(vec![words]),
        };
    }

    /// Goes to the next marked move, or the one before, round by way of the summary.
    fn go_to_mark(&mut self, forward: bool) {
        let mut marked = (1..=self.moments.len()).filter(|at| self.moments[at - 1].is_marked());
        let found = match forward {
            true => marked.find(|&at| at > self.at),
            false => marked.rfind(|&at| at < self.at || self.at == 0),
        };
        self.go_to(found.unwrap_or(0));
    }

    fn board(&self, grid: &Grid, notes: &PerCell<DigitSet>) -> Scene<'_> {
        let mut scene = Scene::new(self.game.puzzle(), grid);
        notes.iter().for_each(|(cell, &notes)| scene.cells[cell].notes = notes);
        let solution = *self.game.answer();
        let wrong = grid.filled().iter().filter(|&cell| grid[cell] != solution[cell]).collect();
        scene.accent(wrong, Accent::Wrong);
        scene
    }

    fn scene(&self) -> Scene<'_> {
        let Some(moment) = self.moment() else {
            return Scene::new(self.game.puzzle(), self.game.puzzle().givens());
        };
        if let Some(instead) = moment.instead.as_ref().filter(|_| self.telling.part() != Part::Name)
        {
            return self.board(&instead.grid, &instead.notes);
        }
        let mut scene = self.board(&moment.grid, &moment.notes);
        match moment.finding {
            Finding::Mistake(Mistake::Struck(sum, _)) => scene.outline(sum.cells(), Outline::Hint),
            Finding::Mistake(Mistake::RuledOut(truth)) => {
                scene.wash(CellSet::only(truth.cell), Wash::HintCell);
                scene.mark(&CandidateSet::from_iter([truth]), NoteRole::Removed);
            }
            Finding::Mistake(Mistake::WrongDigit(it))
            | Finding::Unjustified(it)
            | Finding::Justified(it, _) => scene.wash(CellSet::only(it.cell), Wash::HintCell),
            _ => scene.wash(moment.changed, Wash::HintUnit),
        }
        scene
    }

    /// The whole game on one line. Where moves must share a place, the worst of them has it.
    fn timeline(&self, width: u16, theme: &Theme) -> Line<'static> {
        let (count, places) = (self.moments.len(), self.moments.len().min(width.into()));
        let place = |index: usize| {
            let span = index * count / places..(index + 1) * count / places;
            let run = &self.moments[span.clone()];
            let rank = |it: &&Moment| (it.is_marked(), matches!(it.finding, Finding::Mistake(_)));
            let sign = sign(run.iter().max_by_key(rank).unwrap_or(&run[0]).finding, theme);
            let is_here = self.at.checked_sub(1).is_some_and(|at| span.contains(&at));
            if is_here { sign.style(theme.chosen) } else { sign }
        };
        (0..places).map(place).collect()
    }

    /// The moves around this one, for a panel with room to spare.
    fn outline(&self, height: u16, theme: &Theme) -> Vec<Line<'static>> {
        let line = |index: usize| {
            let Moment { number, finding, .. } = self.moments[index];
            let (pointer, style) =
                if index + 1 == self.at { ('›', theme.heading) } else { (' ', theme.faint) };
            Line::from(vec![
                Span::styled(format!("{pointer} {number:>3} "), style),
                sign(finding, theme),
                Span::styled(format!(" {}", label(finding)), style),
            ])
        };
        in_view(self.at.saturating_sub(1), self.moments.len(), height).map(line).collect()
    }

    fn title(&self, panel: Rect, theme: &Theme) -> Title {
        let mut title = Title::new("Review");
        let Some(moment) = self.moment() else { return title };
        let (heading, style) = match (moment.finding, &moment.instead) {
            (_, Some(it)) if self.telling.part() != Part::Name => {
                (capitalised(it.advice.step.name()), theme.warning)
            }
            (Finding::Mistake(_), _) => ("✗ A mistake".to_owned(), theme.error),
            (Finding::Unjustified(_), _) => ("? Not yet justified".to_owned(), theme.warning),
            _ => (String::new(), theme.faint),
        };
        let labels = [heading].into_iter().chain(self.telling.labels(panel));
        title.middle = Line::styled(joined(labels, " · "), style);
        title.right = Line::raw(format!("Move {}/{}", moment.number, self.game.moves_made()));
        title
    }

    fn technique(&self) -> Option<Technique> {
        match self.moment() {
            Some(Moment { finding: Finding::Justified(_, technique), .. }) => *technique,
            Some(moment) => moment.overlooked(),
            None => self.to_practise().first().copied(),
        }
    }
}

impl Screen for Review {
    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let (layout, theme, mut scene) = (context.board_layout(), canvas.theme(), self.scene());
        let (panel, height) = (layout.panel, usize::from(layout.panel.height));
        scene.names_cells = true;
        self.telling.mark(&mut scene);
        draw_stage(canvas, &layout, self.title(panel, theme), &scene);
        let mut lines = self.telling.lines(panel, theme);
        if layout.beside {
            // The list keeps its place from move to move, unless the text needs the room.
            lines.resize((lines.len() + 1).max(height / 3), Line::default());
            lines.extend([self.timeline(panel.width, theme), Line::default()]);
            lines.extend(self.outline(height.saturating_sub(lines.len()) as u16, theme));
        } else if lines.len() < height {
            lines.resize(height - 1, Line::default());
            lines.push(self.timeline(panel.width, theme));
        }
        canvas.lines(panel, lines);
        let is_marked = self.moment().is_some_and(|moment| moment.instead.is_some());
        let keys = [
            Some(match is_marked && self.telling.part() == Part::Name {
                true => KeyHint::new(Command::Move(Direction::Right), "see that move"),
                false => KeyHint::left_right("step"),
            }),
            (self.moments.iter().any(Moment::is_marked))
                .then(|| KeyHint::new(Command::NextEmpty, "next mark")),
            self.technique().map(|_| KeyHint::new(Command::Learn, "manual")),
            Some(KeyHint::back()),
        ];
        draw_keys(canvas, &keys.into_iter().flatten().collect::<Vec<_>>());
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> Next {
        let Input::Command(command) = input else { return Next::Unhandled };
        let panel = context.board_layout().panel;
        match command {
            Command::Move(Direction::Right) | Command::Confirm | Command::SwitchMode => {
                if !self.telling.forward(panel) && self.at < self.moments.len() {
                    self.go_to(self.at + 1);
                }
            }
            Command::Move(Direction::Left) if self.telling.back() => {}
            Command::Move(Direction::Left | Direction::Up) => self.go_to(self.at.saturating_sub(1)),
            Command::Move(Direction::Down) => self.go_to(self.at + 1),
            Command::PageDown => self.go_to(self.at + 10),
            Command::PageUp => self.go_to(self.at.saturating_sub(10)),
            Command::NextEmpty | Command::PreviousEmpty => {
                self.go_to_mark(command == Command::NextEmpty)
            }
            Command::Learn => {
                let study = self.technique().map_or(Study::Contents, Study::Page);
                return Next::Go(Route::Study(study, Some(self.game.puzzle().kind())));
            }
            Command::Review => {}
            _ => return Next::Unhandled,
        }
        Next::Stay
    }

    fn update(&mut self, context: &mut Context) -> Next {
        if let Some(Ok(moments)) = self.working.as_ref().and_then(Task::take) {
            (self.moments, self.working) = (moments, None);
            let news = Learning::of_review(&self.id, &self.overlooked(), Timestamp::now());
            context.saver.record_learning(news);
            self.go_to(0);
        }
        Next::Stay
    }

    fn is_waiting(&self) -> bool {
        self.working.is_some()
    }
}
