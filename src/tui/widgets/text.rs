//! Setting text: wrapping, and picking out the names of cells.

use std::time::Duration;

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::puzzle::Cell;
use crate::tui::theme::Theme;
use crate::words::joined;

/// The text wrapped to the width, all in one style.
pub(in crate::tui) fn wrapped(text: &str, width: u16, style: Style) -> Vec<Line<'static>> {
    wrap(text, width).into_iter().map(|line| Line::from(Span::styled(line, style))).collect()
}

/// The text wrapped to the width, with the names of cells picked out for the eye.
pub(in crate::tui) fn prose(text: &str, width: u16, theme: &Theme) -> Vec<Line<'static>> {
    wrap(text, width).iter().map(|line| with_cells_marked(line, theme.accent)).collect()
}

/// A sum is not broken if a line can hold it.
pub(in crate::tui) fn wrap(text: &str, width: u16) -> Vec<String> {
    const UNBROKEN: &str = "\u{202f}";
    let (width, words) = (usize::from(width.max(1)), Vec::from_iter(text.split(' ')));
    let is_sign = |word: &str| matches!(word, "+" | "−" | "=");
    let phrases = words.chunk_by(|a, b| is_sign(a) || is_sign(b)).map(|words| {
        let length: usize = words.iter().map(|word| word.chars().count() + 1).sum();
        words.join(if length <= width + 1 { UNBROKEN } else { " " })
    });
    let options =
        textwrap::Options::new(width).word_splitter(textwrap::WordSplitter::NoHyphenation);
    let text = joined(phrases, " ");
    textwrap::wrap(&text, options).iter().map(|line| line.replace(UNBROKEN, " ")).collect()
}

/// The text, ending in `…` if it is longer than the width.
pub(in crate::tui) fn cut(text: &str, width: usize) -> String {
    match text.chars().count() > width {
        true => text.chars().take(width.saturating_sub(1)).chain(['…']).collect(),
        false => text.to_owned(),
    }
}

pub(in crate::tui) fn with_cells_marked(line: &str, style: Style) -> Line<'static> {
    let mut spans = Vec::new();
    let mut plain_from = 0;
    for (start, _) in line.match_indices('r') {
        if let Some(name) = line.get(start..start + 4).filter(|name| Cell::parse(name).is_some()) {
            spans.push(Span::raw(line[plain_from..start].to_owned()));
            spans.push(Span::styled(name.to_owned(), style));
            plain_from = start + 4;
        }
    }
    spans.push(Span::raw(line[plain_from..].to_owned()));
    Line::from(spans)
}

/// `04:12`, or `1:04:12` from an hour on.
pub(in crate::tui) fn clock(time: Duration) -> String {
    let seconds = time.as_secs();
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes:02}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

/// How many columns the line takes.
pub(in crate::tui) fn width_of(line: &Line) -> u16 {
    u16::try_from(line.width()).unwrap_or(u16::MAX)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_clock_grows_an_hour_field() {
        assert_eq!(
            [59, 252, 3852].map(|s| clock(Duration::from_secs(s))),
            ["00:59", "04:12", "1:04:12"]
        );
    }

    #[test]
    fn a_sum_stays_on_one_line_if_it_can() {
        assert_eq!(wrap("so r9c7 is 45 − 37 = 8.", 16), ["so r9c7 is", "45 − 37 = 8."]);
        assert_eq!(wrap("10 + 11 + 12 = 33", 10), ["10 + 11 +", "12 = 33"]);
    }

    #[test]
    fn only_cell_names_are_marked() {
        let line = with_cells_marked("so r3c1 − or r0c1 r−", Style::new().bold());
        let parts: Vec<&str> = line.spans.iter().map(|span| span.content.as_ref()).collect();
        assert_eq!(parts, ["so ", "r3c1", " − or r0c1 r−"]);
    }
}
