//! A drill: one position after another in which a technique is the move to find.
//!
//! The board shows at once, and its answers are worked out meanwhile.

use std::time::Duration;

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::article::{self, Lines};
use super::round::{Outcome, Round};
use super::view::{Topic, Turn, View};
use crate::generate::fresh_seed;
use crate::learn::{Article, Deck, Situation, fresh_situation};
use crate::logic::Technique;
use crate::store::Statistics;
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::input::Input;
use crate::tui::keys::{Command, Direction};
use crate::tui::lesson::Part;
use crate::tui::task::Task;
use crate::tui::widgets::bars::{KeyHint, Title, draw_keys};
use crate::tui::widgets::stage::draw_stage;
use crate::tui::widgets::text::{prose, wrapped};
use crate::words::{capitalised, joined};

pub(super) const KEYS: &[(Command, &str)] = &[
    (Command::SwitchMode, "Make the digits remove, or place"),
    (Command::Confirm, "Check your answer; then go on"),
    (Command::Hint, "Help: where, the pattern, the answer"),
    (Command::FillNotes, "Show the notes"),
    (Command::NewGame, "Skip this position"),
    (Command::Learn, "Read the technique's page"),
];

/// A technique that takes longer than this to generate is drilled from the stock alone.
const GENERATING_TIME: Duration = Duration::from_secs(1);

pub(super) struct Drill {
    technique: Technique,
    deck: Deck,
    /// A newly generated position, for every other round.
    fresh: Option<Task<Option<Situation>>>,
    round: Round,
    /// The answers counted since the drill was opened.
    right: usize,
    counted: usize,
}

impl Drill {
    pub(super) fn new(technique: Technique, context: &Context) -> Drill {
        // Tests need to know the first position.
        let mut deck = Deck::new(technique, if cfg!(test) { 0 } else { fresh_seed() });
        let round = Round::new(deck.deal(), technique, context);
        Drill { technique, deck, fresh: None, round, right: 0, counted: 0 }
    }

    /// Stock and fresh positions take turns. A search that found nothing is not started again.
    fn next_round(&mut self, context: &Context) {
        let technique = self.technique;
        let fresh = self.fresh.as_ref().and_then(Task::take).flatten();
        if fresh.is_some() {
            self.fresh = None;
        } else if self.fresh.is_none() {
            self.fresh = Some(context.workers.spawn(move |cancel| {
                fresh_situation(technique, fresh_seed(), &cancel.or_after(GENERATING_TIME))
            }));
        }
        self.round = Round::new(fresh.unwrap_or_else(|| self.deck.deal()), technique, context);
    }

    /// Checks the answer or gives help, and counts the round if that ends it.
    fn consult_key(&mut self, command: Command, context: &Context) -> Turn {
        match command {
            _ if self.round.key.is_none() => self.round.deferred = Some(command),
            Command::Hint => self.round.help(context.board_layout().panel),
            _ => self.round.check(context),
        }
        let right = match self.round.review {
            None | Some((Outcome::Helped, _)) => return Turn::Stay,
            Some((outcome, _)) => outcome == Outcome::Right,
        };
        self.right += usize::from(right);
        self.counted += 1;
        Turn::Count(self.technique, right)
    }

    fn title(&self, context: &Context) -> Title {
        let (theme, panel) = (&context.look.theme, context.board_layout().panel);
        let mut title = Title::new(format!("Drill · {}", capitalised(self.technique)));
        if let Some((outcome, telling)) = &self.round.review {
            let (word, style) = match outcome {
                Outcome::Right => ("✓ Right", theme.good),
                Outcome::Helped => ("✓ Right, with help", theme.good),
                Outcome::Wrong => ("✗ Not quite", theme.error),
                Outcome::Shown => ("The answer", theme.warning),
            };
            let labels = [word.to_owned()].into_iter().chain(telling.labels(panel));
            title.middle = Line::styled(joined(labels, " · "), style.bold());
        } else {
            title.middle = Line::styled(self.round.sheet.cursor().to_string(), theme.accent);
            let mode = if self.round.sheet.placing { " DIGITS " } else { " REMOVE " };
            title.right.push_span(Span::styled(mode, theme.chosen));
        }
        if self.counted > 0 {
            title.right.push_span(format!("  {}/{}", self.right, self.counted));
        }
        title
    }

    fn question(&self, context: &Context) -> String {
        let [check, switch] =
            [Command::Confirm, Command::SwitchMode].map(|it| context.look.keymap.name(it));
        let (gist, sheet) = (&Article::on(self.technique).gist, &self.round.sheet);
        match sheet.placing {
            _ if let Some(prompt) = sheet.prompt() => prompt,
            true => {
                format!("{gist}. Find the move, type the digit in its cell, then press {check}.")
            }
            false => format!(
                "{gist}. Find the move, type the digits to remove in their cells ({switch} to place \
                 one), then press {check}."
            ),
        }
    }

    fn panel(&self, context: &Context) -> Lines {
        let (theme, panel, round) =
            (&context.look.theme, context.board_layout().panel, &self.round);
        let mut lines = match (&round.review, &round.remark, &round.hint) {
            (Some((_, telling)), ..) => return telling.lines(panel, theme),
            _ if round.deferred.is_some() => wrapped("Working it out…", panel.width, theme.faint),
            (_, Some(remark), _) => wrapped(remark, panel.width, theme.warning),
            (.., Some(hint)) if round.sheet.prompt().is_none() => hint.lines(panel, theme),
            _ => prose(&self.question(context), panel.width, theme),
        };
        if usize::from(panel.height) > lines.len() + 2 {
            lines.push(Line::default());
        }
        let about = round.sheet.about_cursor().unwrap_or_default();
        lines.extend(wrapped(&about, panel.width, theme.faint));
        // At the foot it stands still, however the lines above it change.
        let spotting = article::spotting(self.technique, panel.width, theme);
        let top = usize::from(panel.height).saturating_sub(spotting.len());
        if lines.len() < top {
            lines.resize(top, Line::default());
            lines.extend(spotting);
        }
        lines
    }

    fn keys(&self, panel: Rect) -> Vec<KeyHint> {
        let (round, sheet) = (&self.round, &self.round.sheet);
        let key = |command, label| Some(KeyHint::new(command, label));
        let keys = match &round.review {
            Some((_, telling)) => vec![
                key(
                    Command::Confirm,
                    if telling.part() == Part::Name { "see the move" } else { "next drill" },
                ),
                key(Command::Move(Direction::Right), "read on").filter(|_| telling.has_more(panel)),
                key(Command::Learn, "manual"),
                Some(KeyHint::back()),
            ],
            None => {
                let is_last = round.hint.as_ref().is_some_and(|hint| !hint.has_more(panel));
                let other_mode = if sheet.placing { "remove" } else { "place" };
                vec![
                    key(Command::Confirm, "check"),
                    key(Command::Hint, if is_last { "answer" } else { "hint" }),
                    key(Command::SwitchMode, other_mode).filter(|_| !sheet.always_places),
                    key(Command::FillNotes, "notes").filter(|_| !sheet.shows_notes),
                    key(Command::FocusDigit, "focus"),
                    Some(KeyHint::back()),
                    key(Command::NewGame, "skip"),
                    key(Command::Learn, "manual"),
                    key(Command::FocusPairs, "pairs").filter(|_| sheet.shows_notes),
                    key(Command::Undo, "undo"),
                ]
            }
        };
        keys.into_iter().flatten().collect()
    }
}

impl View for Drill {
    fn draw(&self, canvas: &mut Canvas, context: &Context, _: &Statistics) {
        let layout = context.board_layout();
        draw_stage(canvas, &layout, self.title(context), &self.round.scene(context));
        canvas.lines(layout.panel, self.panel(context));
        draw_keys(canvas, &self.keys(layout.panel));
    }

    fn handle(&mut self, input: &Input, context: &Context, _: &Statistics) -> Turn {
        let (round, panel) = (&mut self.round, context.board_layout().panel);
        let answer = round.sheet.answer();
        if round.review.is_none() && round.sheet.handle(input) {
            // A remark is about the answer, so it stays while the cursor travels.
            round
                .remark
                .take_if(|_| round.sheet.answer() != answer || round.sheet.prompt().is_some());
            return Turn::Stay;
        }
        let Input::Command(command) = *input else { return Turn::Unhandled };
        round.remark = None;
        match (command, round.review.as_mut().map(|(_, telling)| telling)) {
            (Command::Learn, _) => return Turn::Open(Topic::Page(self.technique)),
            (Command::Confirm | Command::Hint, None) => return self.consult_key(command, context),
            (Command::HintBack, None) => _ = round.hint.take_if(|hint| !hint.back()),
            (Command::Confirm, Some(telling)) if telling.part() == Part::Name => {
                telling.forward(panel);
            }
            (Command::Confirm | Command::NewGame, _) => self.next_round(context),
            (
                Command::Move(Direction::Right) | Command::Hint | Command::SwitchMode,
                Some(telling),
            ) => {
                telling.forward(panel);
            }
            (Command::Move(Direction::Left) | Command::HintBack, Some(telling)) => {
                _ = telling.back()
            }
            _ => return Turn::Unhandled,
        }
        Turn::Stay
    }

    fn update(&mut self, context: &Context) -> Turn {
        match self.round.working.take() {
            Some(Ok(Some(key))) => self.round.key = Some(key),
            // A bounded search can miss in one disguise what it finds in another.
            Some(_) => self.round = Round::new(self.deck.deal(), self.technique, context),
            None => return Turn::Stay,
        }
        self.round.deferred.take().map_or(Turn::Stay, |command| self.consult_key(command, context))
    }

    fn is_waiting(&self) -> bool {
        self.round.deferred.is_some()
    }
}
