//! Setting the words of a page.

use ratatui::text::{Line, Span};

use crate::learn::{Article, Term};
use crate::tui::theme::Theme;
use crate::tui::widgets::text::{wrap, wrapped};
use crate::words::capitalised;

pub(super) type Lines = Vec<Line<'static>>;

/// The terms, the idea, and how to spot it.
pub(super) fn whole(article: &Article, terms: &[&Term], width: u16, theme: &Theme) -> Lines {
    let terms = terms.iter().flat_map(|term| definition(term, width, theme));
    let idea = wrap(&article.idea, width).into_iter().map(Line::raw);
    spaced([
        section("Terms", terms, theme),
        section("What it is", idea, theme),
        spotting(article, width, theme),
    ])
}

/// The lines under their heading, or nothing if there are none.
fn section(
    heading: &'static str,
    lines: impl IntoIterator<Item = Line<'static>>,
    theme: &Theme,
) -> Lines {
    let mut lines: Lines = lines.into_iter().collect();
    if !lines.is_empty() {
        lines.insert(0, Line::styled(heading, theme.heading));
    }
    lines
}

pub(super) fn spotting(article: &Article, width: u16, theme: &Theme) -> Lines {
    let mut lines = Vec::new();
    for (number, step) in (1..).zip(&article.spot) {
        for (row, text) in wrap(step, width.saturating_sub(2)).into_iter().enumerate() {
            let margin = if row == 0 { format!("{number} ") } else { "  ".to_owned() };
            lines.push(Line::from(vec![Span::styled(margin, theme.accent), Span::raw(text)]));
        }
    }
    section("How to spot it", lines, theme)
}

/// `Unit: A row, a column or a box.`, with the term picked out.
pub(super) fn definition(term: &Term, width: u16, theme: &Theme) -> Lines {
    let name = format!("{}:", capitalised(&term.name));
    let mut lines = wrapped(&format!("{name} {}", term.meaning), width, theme.faint);
    if let Some(rest) = lines[0].to_string().strip_prefix(&name) {
        let rest = Span::styled(rest.to_owned(), theme.faint);
        lines[0] = Line::from(vec![Span::styled(name, theme.accent), rest]);
    }
    lines
}

/// The blocks that have any lines, with a blank line between them.
pub(super) fn spaced(blocks: impl IntoIterator<Item = Lines>) -> Lines {
    let blocks: Vec<Lines> = blocks.into_iter().filter(|block| !block.is_empty()).collect();
    blocks.join(&Line::default())
}
