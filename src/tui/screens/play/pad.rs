//! The pad: how many of each digit are left, and a button for all that marking needs. In a small
//! panel, the buttons wait until the player has used the mouse.

use ratatui::layout::Size;
use ratatui::text::{Line, Span};

use super::state::Play;
use crate::game::Colour;
use crate::puzzle::{Digit, DigitSet, Grid};
use crate::tui::canvas::Look;
use crate::tui::context::Context;
use crate::tui::input::Target;
use crate::tui::keys::{Command, Mode};
use crate::tui::widgets::figures::{Stroke, figure, subscript};
use crate::tui::widgets::strip::{Strip, flow, row};
use crate::words::capitalised;

/// The least room for keys and modes side by side, and for keys with large figures.
const ROOMY: Size = Size::new(40, 24);
const AMPLE: Size = Size::new(52, 34);
const MODES: [(Mode, &str); 5] = [
    (Mode::Digits, "digit"),
    (Mode::Notes, "note"),
    (Mode::Corners, "corner"),
    (Mode::Colours, "colour"),
    (Mode::NoteColours, "note colour"),
];
const ACTIONS: [(Command, &str); 3] =
    [(Command::Erase, "erase"), (Command::Undo, "undo"), (Command::Redo, "redo")];

pub(super) struct Pad<'a> {
    play: &'a Play,
    look: &'a Look,
    grid: Grid,
    digits: DigitSet,
    has_buttons: bool,
}

impl<'a> Pad<'a> {
    pub(super) fn new(play: &'a Play, context: &'a Context) -> Pad<'a> {
        let (grid, digits) = (play.game.grid(), play.game.puzzle().geometry().digits());
        Pad { play, look: &context.look, grid, digits, has_buttons: context.has_clicked }
    }

    /// One row for under the board, with the colours above it while they are in use.
    pub(super) fn low(&self, width: u16) -> Vec<Strip> {
        let key = |digit: Digit| match self.left(digit) {
            0 => self.key(digit, format!(" {digit}"), "✓".to_owned()),
            left if self.look.ascii => self.key(digit, digit.to_string(), format!("×{left}")),
            left => self.key(digit, format!(" {digit}"), subscript(left as u8).to_string()),
        };
        let modes = MODES[..4].iter().map(|&(mode, word)| {
            let is_on = self.play.mode == mode || mode == Mode::Colours && self.is_colouring();
            self.switch(Command::Mode(mode), word, is_on)
        });
        let (erase, modes) = (self.switch(Command::Erase, "erase", false), row(modes, 0));
        let rest = row([erase, modes, self.hold_switch()], 0);
        let gap =
            u16::from(self.look.ascii || width >= self.digits.len() as u16 * 4 + rest.width());
        let left = || Line::styled(" left to place", self.look.theme.faint).into();
        let rest = if self.has_buttons { rest } else { left() };
        let keys = row(self.digits.iter().map(key), gap).then(gap, rest);
        let colours = self.is_colouring().then(|| {
            let targets = [(Mode::Colours, "on cells"), (Mode::NoteColours, "on notes")];
            let targets = targets.map(|(mode, word)| self.mode_switch(mode, word));
            row(self.swatches().chain(targets), 0)
        });
        colours.into_iter().chain([keys]).collect()
    }

    /// A block for beside the board.
    pub(super) fn beside(&self, room: Size) -> Vec<Strip> {
        let holds = |size: Size| room.width >= size.width && room.height >= size.height;
        if holds(ROOMY) {
            return self.roomy(holds(AMPLE) && !self.look.ascii);
        }
        let key = |digit| self.key(digit, format!(" {digit}"), format!(" {} ", self.count(digit)));
        let gap = (room.height >= ROOMY.height).then(Strip::default);
        let swatches = self.swatches().filter(|_| self.is_colouring());
        let mut rows = flow(swatches, room.width, 0);
        // The keys are last, so that they stand still when the rest appears.
        if self.has_buttons {
            let modes = MODES.map(|(mode, word)| self.mode_switch(mode, word));
            rows.extend(flow(modes.into_iter().chain([self.hold_switch()]), room.width.min(29), 0));
            rows.extend(gap);
            rows.push(row(ACTIONS.map(|(command, word)| self.switch(command, word, false)), 0));
        }
        rows.extend(flow(self.digits.iter().map(key), 20, 1));
        rows
    }

    /// Tall keys, with the modes and their own keys beside them.
    fn roomy(&self, large: bool) -> Vec<Strip> {
        let play = self.play;
        let (width, height) = if large { (9, 3) } else { (7, 2) };
        let part = |digit: Digit, row: usize| {
            let count = self.count(digit);
            match (large, row) {
                (false, 0) => self.key(digit, format!("{:^7}", digit.get()), String::new()),
                (false, _) => self.key(digit, String::new(), format!("{count:^7}")),
                (true, _) => {
                    let figure = figure(digit.get(), Stroke::Light, self.look.ascii)[row];
                    let count = if row == 2 { count.as_str() } else { "" };
                    self.key(
                        digit,
                        format!("  {}", String::from_iter(figure)),
                        format!(" {count:3}"),
                    )
                }
            }
        };
        let mut keys = Vec::new();
        for three in Vec::from_iter(self.digits).chunks(3) {
            keys.extend((0..height).map(|at| row(three.iter().map(|&digit| part(digit, at)), 1)));
            keys.push(Strip::default());
        }
        let action = |(command, word)| {
            let label = Line::styled(format!("{:^width$}", capitalised(word)), self.look.theme.bar);
            Strip::button(label, Target::Command(command))
        };
        keys.extend([row(ACTIONS.map(action), 1), Strip::default()]);
        let modes =
            MODES.map(|(mode, _)| Some((Command::Mode(mode), mode.name(), play.mode == mode)));
        let others = [
            None,
            Some((Command::DigitFirst, "Digit first", play.held.is_some())),
            Some((Command::HideNotes, "Hide notes", play.hides_notes)),
        ];
        for (keys, switch) in keys.iter_mut().zip(modes.into_iter().chain(others)) {
            if let Some((command, name, is_on)) = switch {
                let (theme, key) = (&self.look.theme, self.look.keymap.name(command));
                let styles = if is_on { [theme.chosen; 2] } else { [theme.accent, theme.faint] };
                let key = Span::styled(format!(" {key}"), styles[0]);
                let label = Line::from(vec![key, Span::styled(format!(" {name} "), styles[1])]);
                let gap = 3 * width as u16 + 3 + 2 * u16::from(large) - keys.width();
                *keys =
                    std::mem::take(keys).then(gap, Strip::button(label, Target::Command(command)));
            }
        }
        keys.push(row(self.swatches(), 0));
        keys
    }

    fn is_colouring(&self) -> bool {
        matches!(self.play.mode, Mode::Colours | Mode::NoteColours)
    }

    fn left(&self, digit: Digit) -> usize {
        self.digits.len().saturating_sub(self.grid.cells_holding(digit).len())
    }

    fn count(&self, digit: Digit) -> String {
        match self.left(digit) {
            0 => "✓ ".to_owned(),
            left => format!("×{left}"),
        }
    }

    /// A key, or a row of one, with its figure and its count.
    fn key(&self, digit: Digit, figure: String, count: String) -> Strip {
        let theme = &self.look.theme;
        let [figure_style, count_style] = match self.left(digit) {
            _ if self.play.held == Some(digit) => [theme.chosen; 2],
            0 => [theme.faded, theme.good].map(|ink| theme.bar.patch(ink)),
            _ => [theme.heading, theme.faint].map(|ink| theme.bar.patch(ink)),
        };
        let spans = vec![Span::styled(figure, figure_style), Span::styled(count, count_style)];
        Strip::button(Line::from(spans), Target::Command(Command::Digit(digit)))
    }

    fn switch(&self, command: Command, word: &str, is_on: bool) -> Strip {
        let theme = &self.look.theme;
        let style = if is_on { theme.chosen } else { theme.faint };
        Strip::button(Line::styled(format!(" {word} "), style), Target::Command(command))
    }

    fn mode_switch(&self, mode: Mode, word: &str) -> Strip {
        self.switch(Command::Mode(mode), word, self.play.mode == mode)
    }

    fn hold_switch(&self) -> Strip {
        self.switch(Command::DigitFirst, "hold", self.play.held.is_some())
    }

    /// Each with its digit and its letter. The one that notes are painted in is in brackets.
    fn swatches(&self) -> impl Iterator<Item = Strip> {
        Digit::all().map(|digit| {
            let (colour, theme) = (Colour(digit), &self.look.theme);
            let is_brush = self.play.mode == Mode::NoteColours && colour == self.play.brush;
            let letter = colour.letter();
            let label =
                if is_brush { format!("[{digit}{letter}]") } else { format!(" {digit}{letter} ") };
            let style = match self.is_colouring() {
                true => theme.painted_mark(colour.index()),
                false => theme.paints[colour.index()],
            };
            Strip::button(Line::styled(label, style), Target::Colour(colour))
        })
    }
}
