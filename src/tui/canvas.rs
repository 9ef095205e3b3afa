//! The surface that screens draw on. It clips, so no size of terminal can make drawing panic.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::Widget;

use super::input::Target;
use super::keys::Keymap;
use super::theme::Theme;

/// How things are drawn and named, as the settings and the terminal decide.
#[derive(Clone, Debug)]
pub(super) struct Look {
    pub(super) theme: Theme,
    pub(super) keymap: Keymap,
    pub(super) ascii: bool,
    /// Whether digits are three rows high, in cells that have the room.
    pub(super) big_digits: bool,
}

/// Where the clickable things of a frame are. Later ones lie on top.
#[derive(Debug, Default)]
pub(super) struct Targets(Vec<(Rect, Target)>);

impl Targets {
    pub(super) fn at(&self, position: Position) -> Option<Target> {
        self.0.iter().rfind(|(area, _)| area.contains(position)).map(|&(_, target)| target)
    }
}

pub(super) struct Canvas<'a> {
    pub(super) look: &'a Look,
    buffer: &'a mut Buffer,
    targets: Targets,
}

impl<'a> Canvas<'a> {
    pub(super) fn new(buffer: &'a mut Buffer, look: &'a Look) -> Canvas<'a> {
        buffer.set_style(buffer.area, look.theme.screen);
        Canvas { look, buffer, targets: Targets::default() }
    }

    pub(super) fn area(&self) -> Rect {
        self.buffer.area
    }

    pub(super) fn theme(&self) -> &'a Theme {
        &self.look.theme
    }

    /// Lays the style over what the cell has.
    pub(super) fn put(&mut self, x: u16, y: u16, symbol: char, style: Style) {
        if let Some(cell) = self.buffer.cell_mut((x, y)) {
            cell.set_char(symbol).set_style(style);
        }
    }

    pub(super) fn fill(&mut self, area: Rect, style: Style) {
        self.buffer.set_style(area, style);
    }

    /// Blanks the area, and gives it this style over the screen's.
    pub(super) fn clear(&mut self, area: Rect, style: Style) {
        self.render(ratatui::widgets::Clear, area);
        self.fill(area, self.theme().screen.patch(style));
    }

    pub(super) fn render(&mut self, widget: impl Widget, area: Rect) {
        widget.render(area.intersection(self.area()), self.buffer);
    }

    /// Draws a line on each row of the area, as far as they fit.
    pub(super) fn lines<'l>(&mut self, area: Rect, lines: impl IntoIterator<Item = Line<'l>>) {
        area.rows().zip(lines).for_each(|(row, line)| self.render(line, row));
    }

    pub(super) fn clickable(&mut self, area: Rect, target: Target) {
        self.targets.0.push((area, target));
    }

    pub(super) fn finish(self) -> Targets {
        if self.look.ascii {
            super::ascii::transliterate(self.buffer);
        }
        self.targets
    }
}
