//! Lines of numbers in a sheet: listed cages, listed givens, or data that cannot be read.

use super::cursor::Sheet;
use super::pieces::{self, Data};
use crate::formats::base::entry::{Entry, Found};
use crate::formats::base::error::ReadError;
use crate::formats::base::text::Line;
use crate::formats::base::{limits, rules};
use crate::formats::classic::row::{self, Shape};
use crate::formats::killer::areas;
use crate::formats::killer::listed::{self, Listed};
use crate::puzzle::{Cage, Grid};
use crate::words::and_list;

/// Two lines for each cell's cage, and a few above them.
pub(super) const LONGEST_LIST: usize = 170;
/// Fewer lines of bare numbers are not taken for cages or givens.
const SHORTEST_LIST: usize = 4;
/// No proper classic has fewer.
const FEWEST_GIVENS: usize = 17;

impl Sheet<'_> {
    /// The lines of numbers from here on, up to a grid or to the end of a whole killer.
    fn data(&mut self) -> Vec<(Data, bool)> {
        let mut list: Vec<(Data, bool)> = Vec::new();
        while list.len() < LONGEST_LIST {
            let end = self.taken.len();
            self.skip(3, &|line| pieces::is_spacer(line) || pieces::is_heading(line));
            let is_whole = |found: Found| found.is_ok_and(|it| areas::are_everywhere(&it.puzzle));
            let may_be_whole = || {
                has_total(&list) && cages(&list).is_some_and(is_whole)
                    || list.len() >= FEWEST_GIVENS
                        && bodies(&list).any(|body| listed::triples(&body).is_some())
            };
            let is_over = self.taken.len() > end && may_be_whole()
                || !list.is_empty() && self.plain_grid().is_some();
            let next = if is_over { None } else { self.take(&|_| true) };
            let is_row = |line: &Line| matches!(row::shape(&line.text), Shape::Cells(cells) if matches!(cells.len(), 8..=10 | 13..));
            // To stop at a line that cannot be read would pass off the cages before it as all of them.
            let is_begun = || list.iter().any(|(data, _)| data.listed.numbers.len() >= 3);
            let data = |line: &Line| {
                Data::of(line)
                    .or_else(|| Data::unreadable(line).filter(|_| is_begun() && !may_be_whole()))
            };
            match next.and_then(|line| Some((data(line)?, is_row(line)))) {
                Some(data) => list.push(data),
                None => {
                    self.rewind(end);
                    break;
                }
            }
        }
        list
    }

    /// The cages or the givens that are listed from here on.
    pub(super) fn list(&mut self) -> Option<Found> {
        let list = self.data();
        let line = list.first()?.0.listed.line;
        let data = || list.iter().map(|(data, _)| data);
        let says_cage = data().any(|data| data.says_cage && data.listed.numbers.len() >= 3);
        let drawn: Vec<&str> = data().filter_map(Data::rule).collect();
        let fault = if !drawn.is_empty()
            && (self.above.is_some()
                || list.len() >= SHORTEST_LIST
                || data().any(|data| data.listed.named > 1))
        {
            rules::unplayed(drawn).at(line)
        } else if data().all(|data| data.listed.named == 1) {
            // These are the steps of a solution.
            return None;
        } else {
            let is_plain = data().all(|data| data.other_word.is_none());
            let is_long = list.len() >= SHORTEST_LIST
                || says_cage
                || self.above.is_some() && data().all(|data| data.listed.named > 1);
            let givens = bodies(&list)
                .filter(|body| body.len() >= 2 * SHORTEST_LIST)
                .find_map(|body| listed::triples(&body));
            match givens.filter(|_| is_plain && !says_cage) {
                Some(givens) => return Some(givens).filter(|_| self.above.is_none()),
                None => match cages(&list).filter(|_| is_plain && is_long) {
                    Some(Ok(killer)) => match lost_cage(&killer, &list) {
                        Some(cause) => ReadError::new(line, cause),
                        None => return Some(Ok(self.facing(killer))),
                    },
                    Some(Err(fault)) if says_cage || self.is_data(&list) => fault,
                    _ if says_cage || self.is_data(&list) => ReadError::new(
                        line,
                        "these lines look like cages or other rules, but cannot be read: write a cage a line, as in \"12 r1c1 r1c2\"",
                    ),
                    _ => return None,
                },
            }
        };
        // The rest of the list is refused with it, and so are its givens.
        while self
            .lines
            .next_if(|line| Data::of(line).is_some() && pieces::cells(line).is_none())
            .is_some()
        {}
        if self.above.is_none() {
            let end = self.taken.len();
            self.skip(limits::WRAPPED_LINES, &Line::is_blank);
            if self.plain_grid().is_none() {
                self.rewind(end);
            }
        }
        Some(Err(fault))
    }

    pub(super) fn facing(&self, killer: Entry) -> Entry {
        let puzzle = listed::facing(self.above.unwrap_or(&Grid::BLANK), killer.puzzle);
        Entry { puzzle, ..killer }
    }

    /// Whether the lines are data, and neither a few remarks nor the rows of a faulty grid.
    fn is_data(&self, list: &[(Data, bool)]) -> bool {
        let lengths = || list.iter().map(|(data, _)| data.listed.numbers.len());
        let is_square = lengths().all(|length| length == list.len());
        let sure =
            list.iter().filter(|(data, is_row)| !is_row && data.listed.numbers.len() >= 3).count();
        let is_small =
            list.iter().all(|(data, _)| data.listed.numbers.iter().all(|&number| number < 10));
        let is_enough = if self.above.is_some() {
            sure >= 3
                || list.iter().any(|(data, _)| data.listed.named > 1 && data.other_word.is_none())
        } else {
            sure >= 6 && !is_small
        };
        is_enough && 3 * sure >= list.len() && !(is_square && is_small)
    }
}

/// A damaged first line of bare numbers passes for a title, and leaves a gap the size of a cage.
fn lost_cage(killer: &Entry, list: &[(Data, bool)]) -> Option<String> {
    let geometry = killer.puzzle.geometry();
    let gap = geometry.cells() - killer.puzzle.cages().iter().map(Cage::cells).collect();
    let is_bare = list.iter().all(|(data, _)| data.listed.named == 0);
    (is_bare && (1..=geometry.digits().len()).contains(&gap.len())).then(|| {
        format!(
            "no cage holds {}, so a line may be damaged: if that is meant, name the cells, as in \"12 r1c1 r1c2\"",
            and_list(gap)
        )
    })
}

/// The list, and then the list without each further line at its start that can be a header.
fn bodies(list: &[(Data, bool)]) -> impl Iterator<Item = Vec<Listed>> {
    let headers =
        list.iter().take(3).take_while(|(data, _)| pieces::is_header(&data.listed.numbers));
    (0..=headers.count())
        .map(|skipped| list[skipped..].iter().map(|(data, _)| data.listed.clone()).collect())
}

fn cages(list: &[(Data, bool)]) -> Option<Found> {
    if 3 * list.iter().filter(|(data, _)| data.listed.numbers.len() > 2).count() < list.len() {
        return None;
    }
    // A cage may have its sum on one line and its cells on another.
    let joined = |pair: &[Listed]| Listed {
        line: pair[0].line,
        numbers: pair.iter().flat_map(|half| half.numbers.clone()).collect(),
        named: pair.iter().map(|half| half.named).sum(),
    };
    let in_pairs = bodies(list).filter(|body| {
        body.chunks(2)
            .all(|pair| matches!(pair, [a, b] if a.numbers.len() == 1 || b.numbers.len() == 1))
    });
    let in_pairs = in_pairs.map(|body| body.chunks(2).map(joined).collect());
    let readings: Vec<Found> =
        in_pairs.chain(bodies(list)).filter_map(|body: Vec<Listed>| listed::read(&body)).collect();
    readings.iter().find(|found| found.is_ok()).or(readings.last()).cloned()
}

/// The killer of a line that lists all its cages.
pub(super) fn on_one_line(line: &Line) -> Option<Found> {
    let cage = |text: &str| {
        Data::of(&Line { number: line.number, raw: String::new(), text: text.to_owned() })
    };
    let numbers = |text| {
        cage(text)
            .filter(|it| it.other_word.is_none() && it.listed.numbers.len() > 1)
            .map(|it| it.listed)
    };
    let sign =
        [';', '|'].into_iter().find(|&sign| (8..=81).contains(&line.text.matches(sign).count()))?;
    let list: Vec<Listed> =
        line.trimmed().split_terminator(sign).map(numbers).collect::<Option<_>>()?;
    listed::read(&list)
        .filter(|found| found.as_ref().is_ok_and(|it| areas::are_everywhere(&it.puzzle)))
}

/// Whether the numbers at one place of each line come to about a grid's total, a header included.
/// It is quick, unlike trying every reading.
fn has_total(list: &[(Data, bool)]) -> bool {
    let total = |pick: &dyn Fn(&[u32]) -> Option<&u32>| -> u32 {
        list.iter().filter_map(|(data, _)| pick(&data.listed.numbers)).sum()
    };
    let mut totals =
        (0..3).map(|at| total(&|numbers| numbers.get(at))).chain([total(&<[u32]>::last)]);
    totals.any(|total| (405..=505).contains(&total))
}
