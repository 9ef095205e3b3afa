//! Drawing the play screen: its bars, and where the board and the panel go.

use ratatui::layout::{Constraint, Rect};
use ratatui::text::{Line, Span};

use super::cage_panel::cage_label;
use super::state::{Dialog, Play, Prompt};
use super::summary::draw_summary;
use crate::game::Outcome;
use crate::puzzle::{Digit, Puzzle};
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::input::Target;
use crate::tui::keys::{Command, Mode};
use crate::tui::widgets::bars::{KeyHint, Title, draw_keys};
use crate::tui::widgets::naming::game_name;
use crate::tui::widgets::page::draw_card;
use crate::tui::widgets::stage::{draw_empty_stage, draw_stage};
use crate::tui::widgets::strip::draw_strips;
use crate::tui::widgets::text::clock;
use crate::words::counted;

impl Play {
    pub(super) fn draw_view(&self, canvas: &mut Canvas, context: &Context) {
        let layout = context.board_layout();
        draw_keys(canvas, &self.keys(context));
        draw_strips(canvas, layout.panel, self.panel(context));
        if matches!(self.dialog, Dialog::Paused) {
            return draw_pause(canvas, self.title(context), self.game.puzzle(), context);
        }
        draw_stage(canvas, &layout, self.title(context), &self.scene(context));
        if let Dialog::Reading(reading) = self.dialog {
            self.draw_reading(canvas, reading, context);
        }
        if matches!(self.dialog, Dialog::Summary) {
            draw_summary(canvas, layout.board, &self.game, self.rating.as_ref());
        }
    }

    fn title(&self, context: &Context) -> Title {
        let theme = &context.look.theme;
        let middle = match &self.dialog {
            Dialog::Hint(reading) => {
                Line::styled(reading.heading(context.board_layout().panel), theme.warning)
            }
            Dialog::Steps(list) => {
                Line::styled(list.heading(context.board_layout().panel), theme.warning)
            }
            Dialog::Paused => Line::default(),
            _ if self.game.is_over() => Line::default(),
            _ => self.whereabouts(context),
        };
        let mut right = Vec::new();
        if self.game.bookmark_count() > 0 && !self.game.is_over() {
            right.push(Span::styled(format!("★{} ", self.game.bookmark_count()), theme.warning));
        }
        right.push(match (self.game.outcome(), self.mode) {
            (Some(Outcome::Solved), _) => Span::styled("Solved ", theme.good),
            (Some(Outcome::GaveUp), _) => Span::styled("Given up ", theme.faint),
            (None, Mode::Digits) => Span::styled(" DIGITS ", theme.faint),
            (None, mode) => Span::styled(format!(" {} ", mode.name().to_uppercase()), theme.chosen),
        });
        if context.settings.timer || self.game.is_over() {
            right.push(Span::raw(format!("  {}", clock(self.game.elapsed()))));
        }
        Title {
            left: game_name(self.game.puzzle(), &self.game.about),
            middle,
            right: Line::from(right),
        }
    }

    /// `r3c1   cage 22 in 4`
    fn whereabouts(&self, context: &Context) -> Line<'static> {
        let detail = match self.selection.cells().len() {
            0 => self.game.puzzle().cage_of(self.cursor()).map(cage_label).unwrap_or_default(),
            count => format!("{} selected", counted(count, "cell")),
        };
        // Padded, so that the cell's name stands still as the cursor moves.
        Line::from(vec![
            Span::styled(self.cursor().to_string(), context.look.theme.accent),
            Span::raw(format!("   {detail:<12}")),
        ])
    }

    pub(super) fn keys(&self, context: &Context) -> Vec<KeyHint> {
        let (key, cancel) = (KeyHint::new, KeyHint::new(Command::Close, "cancel"));
        let close = KeyHint::new(Command::Close, "close");
        let digits = |label| KeyHint::digits_to(self.game.puzzle().geometry().highest(), label);
        match &self.dialog {
            _ if self.selection.prompt().is_some() => vec![digits("choose"), cancel],
            Dialog::Prompt(Prompt::FocusSeveral) => {
                vec![digits("add or drop"), key(Command::Confirm, "done")]
            }
            Dialog::Prompt(Prompt::Pin) => {
                let sum = |index, name| key(Command::Digit(Digit::from_index(index)), name);
                vec![sum(0, "innies"), sum(1, "outies"), cancel]
            }
            Dialog::Prompt(Prompt::Brush) => vec![KeyHint::digits("choose"), cancel],
            Dialog::Prompt(_) => vec![digits("choose"), cancel],
            Dialog::Question(_) => vec![key(Command::Confirm, "yes"), key(Command::Close, "no")],
            Dialog::Thinking(_) => vec![cancel],
            Dialog::Reading(reading) => self.reading_keys(reading.subject, context),
            Dialog::Hint(reading) => reading.keys(context.board_layout().panel),
            Dialog::Steps(list) => list.keys(context.board_layout().panel),
            Dialog::Striking { list, .. } => self.striking_keys(*list, context),
            Dialog::Calculator(_) => vec![
                KeyHint::left_right("field"),
                KeyHint::digits("type"),
                KeyHint::up_down("adjust"),
                close,
            ],
            Dialog::Paused => vec![
                key(Command::Pause, "resume"),
                key(Command::Menu, "menu"),
                key(Command::NewGame, "new game"),
            ],
            // The panel has what comes next.
            Dialog::None | Dialog::Summary if self.game.is_over() => vec![
                key(Command::NewGame, "new"),
                match self.is_as_drawn() {
                    true => key(Command::Rules, "rules"),
                    false => key(Command::Walk, "walk through"),
                },
                key(
                    Command::SwitchMode,
                    if matches!(self.dialog, Dialog::None) { "summary" } else { "board" },
                ),
                key(Command::Menu, "menu"),
            ],
            Dialog::None if self.mode == Mode::Links => self.link_keys(),
            Dialog::None | Dialog::Summary => self.playing_keys(),
        }
    }

    /// The most useful first, since a narrow terminal drops the last.
    fn playing_keys(&self) -> Vec<KeyHint> {
        let key = KeyHint::new;
        let killer = self.game.puzzle().has_cages();
        let selecting = !self.selection.cells().is_empty();
        let keys = [
            // The pad has the modes, and the palette is the mouse's way to everything else.
            Some(match self.mode {
                _ if self.uses_mouse => key(Command::Palette, "commands"),
                Mode::Digits => key(Command::SwitchMode, "notes"),
                _ => key(Command::SwitchMode, "digits"),
            }),
            (self.mode == Mode::NoteColours)
                .then(|| key(Command::Mode(Mode::NoteColours), "colour")),
            self.hides_notes.then(|| key(Command::HideNotes, "show notes")),
            selecting.then(|| key(Command::Close, "deselect")),
            (!self.sums_to_pin().is_empty()).then(|| key(Command::PinSum, "pin sum")),
            (self.game.bookmark_count() > 0).then(|| key(Command::ReturnToBookmark, "return")),
            Some(key(Command::FillNotes, "add all notes")),
            Some(key(Command::Undo, "undo")),
            (!self.is_as_drawn()).then(|| key(Command::Hint, "hint")),
            self.has_own_rules().then(|| key(Command::Rules, "rules")),
            killer.then(|| key(Command::Combinations, "cage")),
            (self.listed && !selecting).then(|| key(Command::Close, "back")),
            Some(key(Command::Menu, "menu")),
            Some(key(Command::Pause, "pause")),
            Some(key(Command::NewGame, "new")),
            Some(key(Command::FocusDigit, "focus")),
            Some(key(Command::Check, "check")),
            (!self.uses_mouse).then(|| key(Command::Palette, "commands")),
        ];
        keys.into_iter().flatten().collect()
    }
}

/// No picture, or as text an empty grid, which gives nothing away, not even the cages.
fn draw_pause(canvas: &mut Canvas, title: Title, puzzle: &Puzzle, context: &Context) {
    let (layout, theme) = (context.board_layout(), canvas.theme());
    let area = if layout.is_picture { layout.board.union(layout.panel) } else { layout.board };
    draw_empty_stage(canvas, &layout, title, puzzle);
    let resume = format!("Press {} to go on", context.look.keymap.name(Command::Pause));
    let lines = vec![
        Line::styled("Paused", theme.heading).centered(),
        Line::default(),
        Line::styled(resume, theme.faint).centered(),
    ];
    let card: Rect = area.centered_horizontally(Constraint::Length(33));
    draw_card(canvas, card, lines);
    canvas.clickable(area, Target::Item(0));
}
