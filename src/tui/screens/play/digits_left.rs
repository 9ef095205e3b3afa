//! How many more of each digit the grid needs, in three sizes.

use ratatui::text::{Line, Span};

use crate::puzzle::{Digit, Grid};
use crate::tui::theme::Theme;
use crate::tui::widgets::text::flow;

pub(super) fn line(grid: &Grid, theme: &Theme) -> Line<'static> {
    let counts = [Line::styled("Left", theme.faint)].into_iter().chain(counts(grid, theme));
    flow(counts, u16::MAX, 3).pop().unwrap_or_default()
}

/// Three rows of three.
pub(super) fn block(grid: &Grid, theme: &Theme) -> Vec<Line<'static>> {
    flow(counts(grid, theme), 24, 3)
}

/// A row of dots for each digit.
pub(super) fn chart(grid: &Grid, theme: &Theme) -> Vec<Line<'static>> {
    let row = |(digit, left): (Digit, usize)| {
        Line::from(vec![
            Span::styled(format!("{digit}  "), if left == 0 { theme.faded } else { theme.heading }),
            Span::styled("• ".repeat(left), theme.accent),
            Span::styled("· ".repeat(9 - left), theme.faded),
            Span::styled(if left == 0 { " ✓".to_owned() } else { format!(" {left}") }, theme.faint),
        ])
    };
    left_of_each(grid).map(row).collect()
}

fn counts(grid: &Grid, theme: &Theme) -> impl Iterator<Item = Line<'static>> {
    left_of_each(grid).map(|(digit, left)| match left {
        0 => Line::styled(format!("{digit} ✓ "), theme.faded),
        _ => Line::from(vec![
            Span::styled(digit.to_string(), theme.heading),
            Span::styled(format!(" ×{left}"), theme.faint),
        ]),
    })
}

fn left_of_each(grid: &Grid) -> impl Iterator<Item = (Digit, usize)> {
    Digit::all().map(|digit| (digit, 9_usize.saturating_sub(grid.cells_holding(digit).len())))
}
