//! Drills: one position after another in which there is a move to find.
//!
//! The board shows at once, and its answers are worked out meanwhile.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::article;
use super::programme::Programme;
use super::round::{Outcome, Round};
use super::student::Student;
use super::view::{Series, Topic, Turn, View};
use super::worksheet::Way;
use crate::learn::Article;
use crate::logic::Grade;
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::input::Input;
use crate::tui::keys::{Command, Direction};
use crate::tui::lesson::Part;
use crate::tui::route::OwnKeys;
use crate::tui::screen::Typing;
use crate::tui::widgets::bars::{KeyHint, Title, draw_keys};
use crate::tui::widgets::board::CellSize;
use crate::tui::widgets::stage::draw_stage;
use crate::tui::widgets::strip::{Strip, draw_strips, flow, strips};
use crate::tui::widgets::text::{prose, wrapped};
use crate::words::joined;

const KEYS: &[(Command, &str)] = &[
    (Command::SwitchMode, "Make the digits place, remove or keep"),
    (Command::Confirm, "Check your answer; then go on"),
    (Command::Hint, "Help: where, the pattern, the answer"),
    (Command::FillNotes, "Show the notes"),
    (Command::NewGame, "Skip this position"),
    (Command::Learn, "Read the technique's page"),
];

pub(super) struct Drill {
    series: Series,
    programme: Programme,
    round: Round,
    /// The answers counted since the drill was opened.
    right: usize,
    counted: usize,
}

fn deal(series: Series, programme: &mut Programme, context: &Context) -> Round {
    let (technique, situation) = programme.deal(context);
    Round::new(situation, technique, series == Series::Mixed, context)
}

fn verb(way: Way) -> &'static str {
    match way {
        Way::Place => "place",
        Way::Remove => "remove",
        Way::Keep => "keep",
    }
}

impl Drill {
    pub(super) fn new(series: Series, context: &Context, student: &Student) -> Drill {
        let mut programme = Programme::new(series, student);
        let round = deal(series, &mut programme, context);
        Drill { series, programme, round, right: 0, counted: 0 }
    }

    fn is_a_test(&self) -> bool {
        matches!(self.series, Series::Placement(_))
    }

    fn next_round(&mut self, context: &Context, student: &mut Student) -> Turn {
        if self.round.review.is_none() {
            self.programme.record(false, student, context);
        }
        if let Some((_, sequel)) = self.programme.sequel() {
            return sequel;
        }
        self.round = deal(self.series, &mut self.programme, context);
        Turn::Stay
    }

    /// Checks the answer or gives help, and counts the round if that ends it.
    fn consult_key(&mut self, command: Command, context: &Context, student: &mut Student) {
        match command {
            _ if self.round.key.is_none() => self.round.deferred = Some(command),
            Command::Hint => self.round.help(context.board_layout().panel),
            _ => self.round.check(context),
        }
        let Some((outcome, _)) = self.round.review else { return };
        let right = outcome == Outcome::Right;
        self.programme.record(right, student, context);
        // A test asks about what the player has never met, and that calls for no practice.
        if outcome != Outcome::Helped && !self.is_a_test() {
            self.right += usize::from(right);
            self.counted += 1;
            student.count_drill(self.round.technique, right, context);
        }
    }

    /// The technique's page, unless that would give a mixed drill or a test away.
    fn page(&self) -> Option<Topic> {
        match self.series {
            Series::Stage(stage) => Some(Topic::Stage(stage)),
            Series::Rule(rule) => Some(Topic::Rule(rule)),
            Series::Mixed | Series::Placement(_) if self.round.review.is_none() => None,
            _ => Some(Topic::Page(self.round.technique)),
        }
    }

    fn title(&self, context: &Context) -> Title {
        let (theme, panel) = (&context.look.theme, context.board_layout().panel);
        let (mut title, sheet) =
            (Title::new(self.programme.heading(self.round.technique)), &self.round.sheet);
        if let Some((outcome, telling)) = &self.round.review {
            let (word, style) = match outcome {
                Outcome::Right => ("✓ Right", theme.good),
                Outcome::Helped => ("✓ Right, with help", theme.good),
                Outcome::Wrong => ("✗ Not quite", theme.error),
                Outcome::Shown => ("The answer", theme.warning),
            };
            let name = (self.series == Series::Mixed).then(|| self.round.technique.to_string());
            let labels = [word.to_owned()].into_iter().chain(name).chain(telling.labels(panel));
            title.middle = Line::styled(joined(labels, " · "), style.bold());
        } else {
            title.middle = Line::styled(sheet.desk.cursor().to_string(), theme.accent);
            let mode = sheet.way().map_or(sheet.desk.mode().name(), verb).to_uppercase();
            title.right.push_span(Span::styled(format!(" {mode} "), theme.chosen));
        }
        let score = (self.counted > 0).then(|| format!("{}/{}", self.right, self.counted));
        title
            .right
            .extend(self.programme.progress().or(score).map(|it| Span::raw(format!("  {it}"))));
        title
    }

    /// What to find, and how to give it.
    fn question(&self, context: &Context) -> [String; 2] {
        let key = |command| context.look.keymap.name(command);
        let task = match self.series {
            Series::Mixed => "Find any move.".to_owned(),
            Series::Placement(_) => format!(
                "Find a move by this technique: {}. If you do not know it, press {}.",
                self.round.technique,
                key(Command::NewGame)
            ),
            Series::Rule(rule) => {
                format!("{}. Find a move by it: {}.", rule.article.gist, rule.technique)
            }
            _ => format!("{}. Find the move.", Article::on(self.round.technique).gist),
        };
        let check = format!("then press {}.", key(Command::Confirm));
        let how = match self.round.sheet.way() {
            Some(Way::Place) => format!("Type the digit in its cell, {check}"),
            Some(Way::Remove) => format!("Type the digits to remove in their cells, {check}"),
            Some(Way::Keep) => format!("Type the digits that can stay in each cell, {check}"),
            None => format!("Press {} to go back to your answer.", key(Command::SwitchMode)),
        };
        [task, how]
    }

    /// The cursor's cage's combinations, and its cell's candidates.
    fn at_the_cursor(&self, context: &Context) -> Vec<Strip> {
        let (sheet, width) = (&self.round.sheet, context.board_layout().panel.width);
        let mut rows = sheet.desk.cage_lines(context);
        let is_cramped = !context.board_layout().is_picture
            && context.board_layout().cell_size == CellSize::Compact;
        let notes = sheet
            .about_cursor()
            .filter(|_| is_cramped)
            .map(|it| Line::styled(it, context.look.theme.faint));
        let last = rows.pop();
        rows.extend(flow(last.into_iter().chain(strips(notes)), width, 3));
        rows
    }

    fn panel(&self, context: &Context) -> Vec<Strip> {
        let (theme, panel, round) =
            (&context.look.theme, context.board_layout().panel, &self.round);
        let (height, beneath) = (usize::from(panel.height), self.at_the_cursor(context));
        let lines = match (&round.review, &round.remark, &round.hint) {
            (Some((_, telling)), ..) => return strips(telling.lines(panel, theme)),
            _ if let Some((rows, _)) = round.sheet.desk.dialog(context) => return rows,
            _ if round.deferred.is_some() => wrapped("Working it out…", panel.width, theme.faint),
            (_, Some(remark), _) => wrapped(remark, panel.width, theme.warning),
            _ if let Some(status) = round.sheet.desk.status() => prose(&status, panel.width, theme),
            (.., Some(hint)) => hint.lines(panel, theme),
            _ => {
                let [task, how] = self.question(context);
                let whole = prose(&format!("{task} {how}"), panel.width, theme);
                let fits = whole.len() + beneath.len() <= height || self.page().is_none();
                if fits { whole } else { prose(&how, panel.width, theme) }
            }
        };
        let mut rows = strips(lines);
        rows.extend((height > rows.len() + beneath.len() + 1).then(Strip::default));
        rows.extend(beneath);
        // At the foot it stands still, however the lines above it change.
        let words = match self.series {
            Series::Rule(rule) => &rule.article,
            _ => Article::on(round.technique),
        };
        let spotting = article::spotting(words, panel.width, theme);
        let top = height.saturating_sub(spotting.len());
        if rows.len() < top && self.page().is_some() {
            rows.resize(top, Strip::default());
            rows.extend(strips(spotting));
        }
        rows
    }

    fn keys(&self, context: &Context) -> Vec<KeyHint> {
        let (round, sheet, panel) = (&self.round, &self.round.sheet, context.board_layout().panel);
        let key = |command, label| Some(KeyHint::new(command, label));
        let keys = match &round.review {
            Some((_, telling)) => vec![
                match self.programme.sequel() {
                    _ if telling.part() == Part::Name => key(Command::Confirm, "see the move"),
                    Some((label, _)) => key(Command::Confirm, label),
                    None => key(Command::Confirm, "next drill"),
                },
                key(Command::Move(Direction::Right), "read on")
                    .filter(|_| telling.part() != Part::Name && telling.has_more(panel)),
                key(Command::Learn, "manual"),
                Some(KeyHint::back()),
            ],
            None if let Some((_, keys)) = sheet.desk.dialog(context) => return keys,
            None => {
                let is_last = round.hint.as_ref().is_some_and(|hint| !hint.has_more(panel));
                let is_a_single = round.technique.grade() == Grade::Easy
                    && self.series != Series::Mixed
                    && sheet.way() == Some(Way::Place);
                let (shows_notes, has_cages) =
                    (sheet.desk.shows_notes(), sheet.situation.puzzle.has_cages());
                let selects = has_cages && sheet.way() == Some(Way::Keep);
                vec![
                    key(Command::Confirm, "check"),
                    match self.is_a_test() {
                        true => key(Command::NewGame, "don't know"),
                        false => key(Command::Hint, if is_last { "answer" } else { "hint" }),
                    },
                    key(Command::SwitchMode, verb(sheet.next_way())).filter(|_| !is_a_single),
                    key(Command::FillNotes, "notes").filter(|_| !shows_notes && !selects),
                    Some(KeyHint::back()),
                    key(Command::SelectCage, "select cage").filter(|_| selects),
                    key(Command::FocusDigit, "focus"),
                    key(Command::NewGame, "skip").filter(|_| !self.is_a_test()),
                    key(Command::Learn, "manual").filter(|_| self.page().is_some()),
                    key(Command::Combinations, "combinations").filter(|_| has_cages),
                    key(Command::FocusPairs, "pairs").filter(|_| shows_notes),
                    key(Command::Undo, "undo"),
                ]
            }
        };
        keys.into_iter().flatten().collect()
    }
}

/// Draws as many of the rows as fit. If any is left out, the last one shown ends in a sign.
fn draw_panel(canvas: &mut Canvas, panel: Rect, rows: Vec<Strip>) {
    let is_cut = rows.len() > usize::from(panel.height);
    let last = rows.get(usize::from(panel.height).saturating_sub(1)).map_or(0, Strip::width);
    draw_strips(canvas, panel, rows);
    if is_cut {
        let x = panel.x + (last + 1).min(panel.width - 1);
        canvas.put(x, panel.bottom() - 1, '…', canvas.theme().warning);
    }
}

impl View for Drill {
    fn draw(&self, canvas: &mut Canvas, context: &Context, _: &Student) {
        let layout = context.board_layout();
        draw_stage(canvas, &layout, self.title(context), &self.round.scene(context));
        draw_panel(canvas, layout.panel, self.panel(context));
        draw_keys(canvas, &self.keys(context));
    }

    fn handle(&mut self, input: &Input, context: &mut Context, student: &mut Student) -> Turn {
        let (round, panel) = (&mut self.round, context.board_layout().panel);
        let answers = round.sheet.answers();
        if round.review.is_none() && round.sheet.handle(input, context) {
            // A remark is about the answer, so it stays while the cursor travels.
            let is_needed = round.sheet.desk.is_busy() || round.sheet.desk.status().is_some();
            round.remark.take_if(|_| round.sheet.answers() != answers || is_needed);
            return Turn::Stay;
        }
        let Input::Command(command) = *input else { return Turn::Unhandled };
        round.remark = None;
        match (command, round.review.as_mut().map(|(_, telling)| telling)) {
            (Command::Learn, _) => return self.page().map_or(Turn::Stay, Turn::Open),
            (Command::Confirm | Command::Hint, None) => self.consult_key(command, context, student),
            (Command::HintBack, None) => _ = round.hint.take_if(|hint| !hint.back()),
            (Command::Confirm, Some(telling)) if telling.part() == Part::Name => {
                telling.forward(panel);
            }
            (Command::Confirm | Command::NewGame, _) => return self.next_round(context, student),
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

    fn update(&mut self, context: &Context, student: &mut Student) -> Turn {
        match self.round.working.take() {
            Some(Ok(Some(key))) => {
                self.round.sheet.prepare_for(key.easiest());
                self.round.key = Some(key);
            }
            // A bounded search can miss in one disguise what it finds in another.
            Some(_) => self.round = deal(self.series, &mut self.programme, context),
            None => return Turn::Stay,
        }
        if let Some(command) = self.round.deferred.take() {
            self.consult_key(command, context, student);
        }
        Turn::Stay
    }

    /// Up to hard, the key comes at once, and settles the mode and whether notes show.
    fn is_waiting(&self) -> bool {
        let is_quick = self.round.technique.grade() <= Grade::Hard;
        self.round.deferred.is_some() || is_quick && self.round.key.is_none()
    }

    fn own_keys(&self) -> OwnKeys {
        OwnKeys(Some(("In a drill", KEYS)))
    }

    fn typing(&self) -> Typing {
        self.round.sheet.desk.typing()
    }
}
