//! A list under headings, with a line beneath it about the chosen entry.

use ratatui::layout::{Constraint, Layout, Size};
use ratatui::text::Line;

use crate::tui::canvas::Canvas;
use crate::tui::widgets::bars::{KeyHint, Title};
use crate::tui::widgets::list::{draw_item, draw_scroll_bar, in_view};
use crate::tui::widgets::page::draw_page;

const WIDTH: u16 = 76;

/// The heading of each entry.
pub(super) struct Sections(pub(super) Vec<String>);

enum Row {
    Blank,
    /// Of the section that starts at this entry.
    Heading(usize),
    Entry(usize),
}

impl Sections {
    /// The index of the first entry of each section.
    pub(super) fn starts(&self) -> impl DoubleEndedIterator<Item = usize> {
        (0..self.0.len()).filter(|&at| at == 0 || self.0[at] != self.0[at - 1])
    }

    fn rows(&self) -> Vec<Row> {
        let starts: Vec<usize> = self.starts().collect();
        let rows = (0..self.0.len()).flat_map(|at| match starts.contains(&at) {
            true => vec![Row::Blank, Row::Heading(at), Row::Entry(at)],
            false => vec![Row::Entry(at)],
        });
        rows.skip(1).collect()
    }

    /// Draws the whole screen. `entry` gives an entry's line, for a list so wide.
    pub(super) fn draw(
        &self,
        canvas: &mut Canvas,
        (title, keys): (Title, &[KeyHint]),
        (chosen, about): (usize, Option<Line<'static>>),
        entry: &dyn Fn(usize, u16) -> Line<'static>,
    ) {
        let (theme, rows) = (canvas.theme(), self.rows());
        let area = draw_page(canvas, title, keys, Size::new(WIDTH, rows.len() as u16 + 2));
        let parts = Layout::vertical([Constraint::Fill(1), Constraint::Length(1)]).spacing(1);
        let [list, foot] = area.layout(&parts);
        let at = rows.iter().position(|row| matches!(row, Row::Entry(at) if *at == chosen));
        let shown = in_view(at.unwrap_or(0), rows.len(), list.height);
        draw_scroll_bar(canvas, list, shown.clone(), rows.len());
        for (place, row) in list.rows().zip(&rows[shown]) {
            match *row {
                Row::Blank => {}
                Row::Heading(at) => {
                    canvas.render(Line::styled(self.0[at].clone(), theme.heading), place);
                }
                Row::Entry(at) => draw_item(canvas, place, at, entry(at, list.width), at == chosen),
            }
        }
        canvas.lines(foot, about);
    }
}
