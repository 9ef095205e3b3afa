//! Looking ahead through the parts of a puzzle, with a way back.

use super::pieces;
use crate::formats::base::entry::Found;
use crate::formats::base::error::Fault;
use crate::formats::base::rules;
use crate::formats::base::text::{Line, Lines};
use crate::formats::killer::mapped::Layer;
use crate::puzzle::Grid;

/// The lines, and those that were taken from them and can still be given back.
pub(super) struct Sheet<'a> {
    pub(super) lines: &'a mut Lines,
    pub(super) taken: Vec<Line>,
    /// The grid above, which has been read already.
    pub(super) above: Option<&'a Grid>,
}

impl Sheet<'_> {
    pub(super) fn take(&mut self, accept: &dyn Fn(&Line) -> bool) -> Option<&Line> {
        let line = self.lines.next_if(accept)?;
        self.taken.push(line);
        self.taken.last()
    }

    pub(super) fn skip(&mut self, most: usize, accept: &dyn Fn(&Line) -> bool) {
        let end = self.taken.len() + most;
        while self.taken.len() < end && self.take(accept).is_some() {}
    }

    pub(super) fn skip_headings(&mut self) {
        self.skip(12, &|line| pieces::is_spacer(line) || pieces::is_heading(line));
    }

    pub(super) fn rewind(&mut self, kept: usize) {
        self.lines.put_back(self.taken.split_off(kept));
    }

    /// Lets a reader of lines go on, and keeps what it took so that it can be given back.
    pub(super) fn recorded(&mut self, read: &dyn Fn(&mut Lines) -> Option<Found>) -> Option<Found> {
        let (found, taken) = self.lines.recording(read);
        self.taken.extend(taken);
        found
    }

    /// The grids of the next nine rows: one, or two that stand side by side or share their cells.
    pub(super) fn layers(&mut self) -> Option<Result<Vec<Layer>, Fault>> {
        let start = self.taken.len();
        let layers = self.rows().map(|rows| {
            let cells = rows.concat();
            let part = |text: &dyn Fn(&String) -> &str| {
                Layer(cells.iter().map(|cell| text(cell).to_owned()).collect())
            };
            let half =
                |at: usize| Layer(rows.iter().flat_map(|row| row[at..at + 9].to_vec()).collect());
            match rows[0].len() {
                18 => Ok(vec![half(0), half(9)]),
                9 | 81 if cells.iter().all(|cell| pieces::is_given_and_name(cell)) => {
                    Ok(vec![part(&|cell| &cell[..1]), part(&|cell| &cell[1..])])
                }
                9 | 81 => Ok(vec![Layer(cells)]),
                side => Err(rules::other_size(side)),
            }
        });
        if layers.is_none() {
            self.rewind(start);
        }
        layers
    }

    fn rows(&mut self) -> Option<Vec<Vec<String>>> {
        let mut rows = vec![pieces::cells(self.take(&|_| true)?)?];
        let width = rows[0].len();
        let height = match width {
            81 => 1,
            18 => 9,
            side => side,
        };
        while rows.len() < height {
            self.skip(3, &pieces::is_spacer);
            rows.push(pieces::cells(self.take(&|_| true)?).filter(|row| row.len() == width)?);
        }
        Some(rows)
    }

    pub(super) fn plain_grid(&mut self) -> Option<Grid> {
        let start = self.taken.len();
        let givens = match self.layers()?.as_deref() {
            Ok([only]) => only.givens(),
            _ => None,
        };
        if givens.is_none() {
            self.rewind(start);
        }
        givens
    }
}
