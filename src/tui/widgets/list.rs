//! A list with one chosen item, which scrolls to keep that item in view.

use std::ops::Range;

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::tui::canvas::Canvas;
use crate::tui::input::{Input, Target};
use crate::tui::keys::{Command, Direction};

const PAGE: usize = 10;

/// Which item of a list is chosen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::tui) struct Choice(pub(in crate::tui) usize);

/// What an input did to a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tui) enum Picked {
    Moved,
    /// Enter, or a click.
    Item(usize),
    /// The input was not for the list.
    Nothing,
}

impl Choice {
    pub(in crate::tui) fn handle(&mut self, input: &Input, count: usize) -> Picked {
        let Some(last) = count.checked_sub(1) else { return Picked::Nothing };
        let current = self.0.min(last);
        self.0 = match *input {
            Input::Command(Command::Move(Direction::Down) | Command::NextEmpty) => {
                (current + 1) % count
            }
            Input::Command(Command::Move(Direction::Up) | Command::PreviousEmpty) => {
                (current + last) % count
            }
            Input::Command(Command::PageDown) => (current + PAGE).min(last),
            Input::Command(Command::PageUp) => current.saturating_sub(PAGE),
            Input::Command(Command::Confirm) => return Picked::Item(current),
            Input::Click(Target::Item(index)) if index < count => {
                self.0 = index;
                return Picked::Item(index);
            }
            _ => return Picked::Nothing,
        };
        Picked::Moved
    }

    /// Draws `count` items, a row each. Only those in view are asked for.
    pub(in crate::tui) fn draw<'l>(
        self,
        canvas: &mut Canvas,
        area: Rect,
        count: usize,
        item: impl Fn(usize) -> Line<'l>,
    ) {
        let shown = in_view(self.0, count, area.height);
        draw_scroll_bar(canvas, area, shown.clone(), count);
        for (row, index) in area.rows().zip(shown) {
            draw_item(canvas, row, index, item(index), index == self.0);
        }
    }
}

/// The rows of a list to show, so that the row `chosen` is near the middle.
pub(in crate::tui) fn in_view(chosen: usize, count: usize, height: u16) -> Range<usize> {
    let height = usize::from(height);
    let first = chosen.saturating_sub(height / 2).min(count.saturating_sub(height));
    first..count.min(first + height)
}

/// One clickable item. The chosen one has a pointer as well as a colour.
pub(in crate::tui) fn draw_item(
    canvas: &mut Canvas,
    row: Rect,
    index: usize,
    mut line: Line,
    chosen: bool,
) {
    line.spans.insert(0, Span::raw(if chosen { " › " } else { "   " }));
    if chosen {
        line.spans.iter_mut().for_each(|span| span.style = canvas.theme().chosen);
        line.style = canvas.theme().chosen;
    }
    canvas.line(line, row);
    canvas.clickable(row, Target::Item(index));
}

/// Marks, just right of the area, which part of `count` rows is in view, unless all are.
pub(in crate::tui) fn draw_scroll_bar(
    canvas: &mut Canvas,
    area: Rect,
    shown: Range<usize>,
    count: usize,
) {
    if shown.len() >= count {
        return;
    }
    let height = usize::from(area.height);
    let thumb = shown.start * height / count..(shown.end * height).div_ceil(count);
    for (place, row) in area.rows().enumerate() {
        let theme = canvas.theme();
        let (symbol, style) =
            if thumb.contains(&place) { ('┃', theme.faint) } else { ('│', theme.grid) };
        canvas.put(area.right(), row.y, symbol, style);
    }
}

/// How far a long text is scrolled.
#[derive(Clone, Copy, Debug, Default)]
pub(in crate::tui) struct Scroll(usize);

impl Scroll {
    /// Handles the input if it scrolls `count` lines in an area so high, and says whether it did.
    pub(in crate::tui) fn handle(&mut self, input: &Input, count: usize, height: u16) -> bool {
        let (page, last) = (usize::from(height), count.saturating_sub(usize::from(height)));
        let current = self.0.min(last);
        self.0 = match input {
            Input::Command(Command::Move(Direction::Down)) => current + 1,
            Input::Command(Command::Move(Direction::Up)) => current.saturating_sub(1),
            Input::Command(Command::PageDown | Command::SwitchMode) => current + page,
            Input::Command(Command::PageUp) => current.saturating_sub(page),
            _ => return false,
        };
        true
    }

    pub(in crate::tui) fn draw(self, canvas: &mut Canvas, area: Rect, lines: Vec<Line>) {
        let (count, height) = (lines.len(), usize::from(area.height));
        let first = self.0.min(count.saturating_sub(height));
        draw_scroll_bar(canvas, area, first..count.min(first + height), count);
        canvas.lines(area, lines.into_iter().skip(first));
    }
}
