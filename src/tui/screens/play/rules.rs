//! The rules in words, and the cursor's clues in full: in the panel, or on a card if they need more
//! room.

use ratatui::layout::{Constraint, Margin, Rect};
use ratatui::style::Style;
use ratatui::text::Line;

use super::state::{Dialog, Play, Reading, Subject};
use crate::game::Game;
use crate::puzzle::Puzzle;
use crate::puzzle::rules::kropki::{BLACK_DOT, WHITE_DOT};
use crate::scene::stated_rules;
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::input::Target;
use crate::tui::keys::{Command, Direction};
use crate::tui::screen::Next;
use crate::tui::widgets::bars::KeyHint;
use crate::tui::widgets::list::draw_scroll_bar;
use crate::tui::widgets::page::{CARD_MARGIN, draw_card};
use crate::tui::widgets::strip::{Strip, draw_strips, strips};
use crate::tui::widgets::text::wrapped;

const CARD_WIDTH: u16 = 68;
/// The rows of a card that are not its text: its borders and margins, and its heading.
const CARD_ROWS: u16 = 6;

/// The puzzle's rules, a paragraph each.
fn statement(game: &Game, context: &Context) -> Vec<String> {
    let puzzle = game.puzzle();
    let mut rules = stated_rules(puzzle);
    rules.extend(key_to_dots(puzzle, context));
    if let Some(setters) = &game.about.rules {
        rules.extend(puzzle.drawn().is_none().then(|| "In the setter's words:".to_owned()));
        rules.extend(setters.lines().filter(|line| !line.trim().is_empty()).map(str::to_owned));
    }
    rules
}

/// On a dark screen a filled dot can look white and a ring black, so the text board says which is
/// which.
fn key_to_dots(puzzle: &Puzzle, context: &Context) -> Option<String> {
    let has_dots = puzzle.clues().iter().any(|it| [&WHITE_DOT, &BLACK_DOT].contains(&it.kind));
    let [white, black] = if context.look.ascii { ['o', '*'] } else { ['○', '●'] };
    (has_dots && !context.board_layout().is_picture)
        .then(|| format!("Here {white} is a white dot, and {black} a black one."))
}

impl Play {
    /// Whether there is more to read than the rules of a classic or a killer.
    pub(super) fn has_own_rules(&self) -> bool {
        !self.game.puzzle().clues().is_empty()
            || self.is_as_drawn()
            || self.game.about.rules.is_some()
    }

    pub(super) fn read(&mut self, subject: Subject) {
        self.dialog = Dialog::Reading(Reading { subject, scrolled: 0 });
    }

    fn heading(&self, subject: Subject) -> String {
        match subject {
            Subject::Rules => "Rules".to_owned(),
            Subject::Clues => format!("The clues on {}", self.cursor()),
        }
    }

    pub(super) fn text(
        &self,
        subject: Subject,
        width: u16,
        spaced: bool,
        context: &Context,
    ) -> Vec<Strip> {
        let paragraph = |rule: &String| strips(wrapped(rule, width, Style::new()));
        match subject {
            Subject::Clues => self.clues_in_full(context, width),
            Subject::Rules => {
                let gap = Vec::from_iter(spaced.then(Strip::default));
                Vec::from_iter(statement(&self.game, context).iter().map(paragraph)).join(&gap[..])
            }
        }
    }

    /// The roomiest form that the panel can hold, which leaves the board in view.
    pub(super) fn in_panel(&self, subject: Subject, context: &Context) -> Option<Vec<Strip>> {
        let (panel, theme) = (context.board_layout().panel, &context.look.theme);
        let heading = vec![Line::styled(self.heading(subject), theme.heading).into()];
        let text = |spaced| self.text(subject, panel.width, spaced, context);
        let run_on = (subject == Subject::Rules).then(|| {
            strips(wrapped(&statement(&self.game, context).join(" "), panel.width, Style::new()))
        });
        let forms = [
            [heading.clone(), vec![Strip::default()], text(true)].concat(),
            [heading, text(false)].concat(),
            text(false),
        ];
        forms.into_iter().chain(run_on).find(|rows| rows.len() <= panel.height.into())
    }

    /// The card's text and how many rows of it show, unless the panel has it.
    fn on_card(&self, subject: Subject, context: &Context) -> Option<(Vec<Strip>, usize)> {
        if self.in_panel(subject, context).is_some() {
            return None;
        }
        let room = usize::from(context.display.size.height.saturating_sub(2 + CARD_ROWS));
        let text = |spaced| self.text(subject, CARD_WIDTH - 2 * CARD_MARGIN, spaced, context);
        let rows =
            Some(text(true)).filter(|rows| rows.len() <= room).unwrap_or_else(|| text(false));
        let shown = rows.len().min(room);
        Some((rows, shown))
    }

    pub(super) fn draw_reading(&self, canvas: &mut Canvas, reading: Reading, context: &Context) {
        let Some((mut rows, shown)) = self.on_card(reading.subject, context) else { return };
        let height = Constraint::Length(shown as u16 + CARD_ROWS);
        let card = canvas.area().centered(Constraint::Length(CARD_WIDTH), height);
        let mut lines = vec![Line::default(); shown + 2];
        lines[0] = Line::styled(self.heading(reading.subject), canvas.theme().heading);
        draw_card(canvas, card, lines);
        canvas.clickable(card, Target::Command(Command::Close));
        let inner = card.inner(Margin::new(CARD_MARGIN, 2));
        let area = Rect { y: inner.y + 2, height: shown as u16, ..inner };
        let first = reading.scrolled.min(rows.len() - shown);
        let beside = Rect { width: area.width + 1, ..area };
        draw_scroll_bar(canvas, beside, first..first + shown, rows.len());
        draw_strips(canvas, area, rows.split_off(first));
    }

    /// How many rows are out of sight.
    fn overflow(&self, subject: Subject, context: &Context) -> usize {
        self.on_card(subject, context).map_or(0, |(rows, shown)| rows.len() - shown)
    }

    pub(super) fn reading_keys(&self, subject: Subject, context: &Context) -> Vec<KeyHint> {
        let keys = [
            Some(KeyHint::new(Command::Confirm, "go on")),
            (self.overflow(subject, context) > 0).then(|| KeyHint::up_down("scroll")),
            (subject == Subject::Rules).then(|| KeyHint::new(Command::Rules, "rules, at any time")),
        ];
        keys.into_iter().flatten().collect()
    }

    /// Any other key closes it, and has its usual meaning.
    pub(super) fn answer_reading(
        &mut self,
        Reading { subject, scrolled }: Reading,
        command: Command,
        context: &Context,
    ) -> Option<Next> {
        const PAGE: isize = 10;
        let rows = match (command, subject) {
            (Command::Confirm | Command::SwitchMode, _)
            | (Command::Rules, Subject::Rules)
            | (Command::Combinations, Subject::Clues) => return Some(Next::Stay),
            (Command::Move(Direction::Down), _) => 1,
            (Command::Move(Direction::Up), _) => -1,
            (Command::PageDown, _) => PAGE,
            (Command::PageUp, _) => -PAGE,
            _ => return None,
        };
        let last = Some(self.overflow(subject, context)).filter(|&last| last > 0)?;
        let scrolled = scrolled.min(last).saturating_add_signed(rows).min(last);
        self.dialog = Dialog::Reading(Reading { subject, scrolled });
        Some(Next::Stay)
    }
}
