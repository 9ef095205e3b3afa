//! A chain's links in brief, kept in view while one of them is read.

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::logic::Link;
use crate::puzzle::CandidateSet;
use crate::tui::theme::Theme;
use crate::tui::widgets::list::in_view;

/// `+4 r1c7`, or else what the link says.
fn brief(link: &Link) -> String {
    let sign = if link.on.is_empty() { '−' } else { '+' };
    let written = |node: CandidateSet| format!("{sign}{} {}", node.digits(), node.cells().packed());
    link.node().map_or_else(|| link.why.clone(), written)
}

/// The link that is being read stands out, and those still to come recede.
fn style(index: usize, current: Option<usize>, theme: &Theme) -> Style {
    match current {
        Some(current) if index == current => theme.heading,
        Some(current) if index > current => theme.faint,
        _ => Style::new(),
    }
}

/// A link a line, as many as fit round the current one.
pub(super) fn list(
    links: &[Link],
    current: Option<usize>,
    height: u16,
    theme: &Theme,
) -> Vec<Line<'static>> {
    let width =
        links.iter().filter(|link| link.node().is_some()).map(|link| brief(link).chars().count());
    let width = width.max().unwrap_or(0);
    let line = |index: usize| {
        let link = &links[index];
        let pointer = if Some(index) == current { '›' } else { ' ' };
        let node = format!("{pointer}{:>2}  {:width$}  ", index + 1, brief(link));
        let why = link.node().map(|_| link.why.clone()).unwrap_or_default();
        Line::from(vec![
            Span::styled(node, style(index, current, theme)),
            Span::styled(why, theme.faint),
        ])
    };
    in_view(current.unwrap_or(0), links.len(), height).map(line).collect()
}

/// The links on one line, from as far back as leaves room for the current one and the next.
pub(super) fn strip(links: &[Link], current: usize, width: u16, theme: &Theme) -> Line<'static> {
    let item = |index: usize| {
        let [open, close] = if index == current { ['[', ']'] } else { [' ', ' '] };
        let text = format!("{open}#{} {}{close}", index + 1, brief(&links[index]));
        Span::styled(text, style(index, Some(current), theme))
    };
    let mut items: Vec<Span> = (0..links.len()).map(item).collect();
    let fits =
        |items: &[Span]| items.iter().map(Span::width).sum::<usize>() < usize::from(width) - 1;
    let first = (0..current).find(|&first| fits(&items[first..links.len().min(current + 2)]));
    let first = first.unwrap_or(current);
    let end =
        (current + 1..=links.len()).rfind(|&end| fits(&items[first..end])).unwrap_or(current + 1);
    let more = |is_cut| Span::styled(if is_cut { "…" } else { "" }, theme.faint);
    [more(first > 0)]
        .into_iter()
        .chain(items.drain(first..end))
        .chain([more(end < links.len())])
        .collect()
}
