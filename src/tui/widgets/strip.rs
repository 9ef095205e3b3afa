//! Rows of text with parts that can be clicked.

use std::ops::Range;

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::text::width_of;
use crate::tui::canvas::Canvas;
use crate::tui::input::Target;

/// A line, and the columns of it that take a click.
#[derive(Clone, Debug, Default)]
pub(in crate::tui) struct Strip {
    line: Line<'static>,
    targets: Vec<(Range<u16>, Target)>,
}

impl From<Line<'static>> for Strip {
    /// The line's style goes to its spans, so that it does not spread to what is joined on.
    fn from(line: Line<'static>) -> Strip {
        let styled = |span: Span<'static>| Span::styled(span.content, line.style.patch(span.style));
        Strip { line: line.spans.into_iter().map(styled).collect(), targets: Vec::new() }
    }
}

impl Strip {
    pub(in crate::tui) fn button(line: Line<'static>, target: Target) -> Strip {
        Strip { targets: vec![(0..width_of(&line), target)], ..Strip::from(line) }
    }

    pub(in crate::tui) fn width(&self) -> u16 {
        width_of(&self.line)
    }

    /// This, and then the other after a gap.
    #[must_use]
    pub(in crate::tui) fn then(mut self, gap: u16, other: Strip) -> Strip {
        let start = self.width().saturating_add(gap);
        let moved = |columns: Range<u16>| start + columns.start..start + columns.end;
        self.targets.extend(other.targets.into_iter().map(|(at, target)| (moved(at), target)));
        self.line.push_span(" ".repeat(gap.into()));
        self.line.extend(other.line.spans);
        self
    }
}

/// The lines, with nothing to click.
pub(in crate::tui) fn strips(lines: impl IntoIterator<Item = Line<'static>>) -> Vec<Strip> {
    lines.into_iter().map(Strip::from).collect()
}

/// The items side by side with a gap between them.
pub(in crate::tui) fn row(items: impl IntoIterator<Item = Strip>, gap: u16) -> Strip {
    items.into_iter().reduce(|row, item| row.then(gap, item)).unwrap_or_default()
}

/// The same on as many rows as they need.
pub(in crate::tui) fn flow(
    items: impl IntoIterator<Item = Strip>,
    width: u16,
    gap: u16,
) -> Vec<Strip> {
    let mut rows: Vec<Strip> = Vec::new();
    for item in items {
        let last = rows.pop_if(|row| row.width() + gap + item.width() <= width);
        rows.push(row(last.into_iter().chain([item]), gap));
    }
    rows
}

/// Draws a strip on each row of the area, as far as they fit.
pub(in crate::tui) fn draw_strips(canvas: &mut Canvas, area: Rect, strips: Vec<Strip>) {
    for (row, Strip { line, targets }) in area.rows().zip(strips) {
        canvas.render(line, row);
        for (columns, target) in targets {
            let place =
                Rect { x: row.x + columns.start, width: columns.end - columns.start, ..row };
            canvas.clickable(place.intersection(row), target);
        }
    }
}
