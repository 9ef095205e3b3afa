//! Puzzles in several parts: givens, a map of cages or regions, sums, a list of cages.
//!
//! A part is taken only if it proves itself. One that is plainly data and does not is a fault of
//! the whole sheet, so that the grid beside it is never called the puzzle.

use super::cursor::Sheet;
use super::lists::{self, LONGEST_LIST};
use super::pieces::{self, Data};
use crate::formats::base::entry::{Entry, Found, placed};
use crate::formats::base::error::ReadError;
use crate::formats::base::rules;
use crate::formats::base::text::{Line, Lines};
use crate::formats::classic::cells::is_whole_grid;
use crate::formats::classic::line::is_full;
use crate::formats::classic::row::{self, Shape};
use crate::formats::containers::{json, json_lists};
use crate::formats::killer::listed;
use crate::formats::killer::mapped::Layer;
use crate::formats::killer::{areas, lettered};
use crate::formats::recognise::one_line;
use crate::puzzle::Grid;

/// The puzzle in parts that starts at this line, unless it starts with a plain grid.
pub(in crate::formats) fn read(first: &Line, lines: &mut Lines) -> Option<Found> {
    if let Some(killer) = lists::on_one_line(first) {
        return Some(killer);
    } else if let Some(killer) = below_empty_row(first, lines) {
        return Some(killer);
    } else if is_whole_grid(first.trimmed())
        || pieces::cells(first).is_none() && Data::of(first).is_none()
    {
        return None;
    }
    lines.put_back(vec![first.clone()]);
    let mut sheet = Sheet { lines, taken: Vec::new(), above: None };
    let found = sheet.parts();
    if found.is_none() {
        sheet.rewind(0);
        sheet.lines.next();
    }
    found
}

/// The cages under an empty row of a spreadsheet, if that is not as wide as a grid.
fn below_empty_row(first: &Line, lines: &mut Lines) -> Option<Found> {
    let row = first.trimmed();
    if row.len() == 8 || !row.bytes().all(|byte| matches!(byte, b',' | b';')) {
        return None;
    }
    let mut sheet = Sheet { lines, taken: Vec::new(), above: None };
    let found = sheet.parts().filter(|found| found.as_ref().is_ok_and(|it| it.puzzle.has_cages()));
    if found.is_none() {
        sheet.rewind(0);
    }
    found
}

/// The whole puzzle, if the grid that has just been read is only its first part.
pub(in crate::formats) fn complete(grid: &Entry, lines: &mut Lines) -> Option<Found> {
    let givens = grid.puzzle.givens();
    let mut sheet = Sheet { lines, taken: Vec::new(), above: Some(givens) };
    let in_one_piece = sheet.cages_in_one_piece();
    if in_one_piece.is_none() {
        sheet.skip_headings();
    }
    let is_parted = sheet.taken.iter().any(|line| line.text.contains(char::is_alphabetic));
    let rule = sheet.taken.iter().find_map(rules::stated_in);
    let found = in_one_piece.or_else(|| sheet.parts()).or_else(|| sheet.lettered());
    let whole = match found {
        Some(Ok(cages)) if cages.puzzle.is_plain() => return Some(Ok(grid.clone())),
        Some(Ok(cages)) if listed::fit(givens, &cages.puzzle) => {
            if let Some(rule) = rule.filter(|_| cages.puzzle.is_standard()) {
                return Some(Err(rules::unplayed([&*rule]).at(grid.line)));
            }
            Some(
                placed(areas::with_givens(cages, givens), grid.line)
                    .map(|whole| Entry { puzzle: whole.puzzle, ..grid.clone() }),
            )
        }
        // Under a title of their own, cages that do not fit are the next puzzle.
        Some(Ok(_)) if is_parted => None,
        Some(Ok(cages)) => {
            let cause = "these cages cannot hold the givens above them: if they are another puzzle, give it a title";
            Some(Err(ReadError::new(cages.line, cause)))
        }
        Some(Err(fault)) => Some(Err(fault)),
        None => None,
    };
    if whole.is_none() {
        sheet.rewind(0);
    }
    whole
}

/// The killer with the grid of givens that stands under it, if one does and fits.
pub(in crate::formats) fn with_givens_below(killer: Entry, lines: &mut Lines) -> Entry {
    let mut sheet = Sheet { lines, taken: Vec::new(), above: None };
    sheet.skip_headings();
    let givens = sheet.plain_grid().filter(|givens| !is_full(givens));
    let fitting = givens.filter(|givens| listed::fit(givens, &killer.puzzle));
    let whole = fitting.and_then(|givens| areas::with_givens(killer.clone(), &givens).ok());
    // The grid may instead start the next killer.
    let end = sheet.taken.len();
    sheet.skip_headings();
    let starts_next = whole.is_some() && sheet.parts().or_else(|| sheet.lettered()).is_some();
    let whole = whole.filter(|_| !starts_next);
    sheet.rewind(if whole.is_some() { end } else { 0 });
    whole.unwrap_or(killer)
}

/// Whether a line under a puzzle on one line can be a further part of it.
pub(in crate::formats) fn may_follow(line: &Line) -> bool {
    match pieces::cells(line) {
        Some(cells) => cells.len() != 81 || Layer(cells).is_map(),
        None => {
            Data::of(line).is_some() || pieces::is_heading(line) || rules::stated_in(line).is_some()
        }
    }
}

/// The rule that the next line of text states, unless it heads another puzzle.
pub(in crate::formats) fn rule_below(lines: &mut Lines) -> Option<String> {
    let mut sheet = Sheet { lines, taken: Vec::new(), above: None };
    sheet.skip(3, &Line::is_blank);
    let rule = sheet.take(&|_| true).and_then(rules::stated_in);
    let end = sheet.taken.len();
    let rule = rule.filter(|_| {
        sheet.skip_headings();
        let is_cells = |line: &Line| matches!(row::shape(&line.text), Shape::Cells(_));
        sheet
            .take(&|line| {
                is_cells(line) || pieces::cells(line).is_some() || one_line::holds_puzzle(line)
            })
            .is_none()
    });
    sheet.rewind(if rule.is_some() { end } else { 0 });
    rule
}

impl Sheet<'_> {
    /// The cages that come next as one list, in brackets or on one line.
    fn cages_in_one_piece(&mut self) -> Option<Found> {
        self.skip(12, &|line| {
            line.is_gap() || pieces::is_heading(line) && !line.text.contains('[')
        });
        let found = self.recorded(&|lines| {
            let first = lines.next_if(|_| true)?;
            let is_list = first.trimmed().starts_with('[');
            let listed = json_lists::read(&first, lines)
                .or_else(|| is_list.then(|| json::read_list(&first, lines))?);
            let only = |found: Vec<Found>| <[Found; 1]>::try_from(found).ok().map(|[only]| only);
            listed.and_then(only).or_else(|| lists::on_one_line(&first))
        });
        let killer = found
            .and_then(Result::ok)
            .filter(|entry| entry.puzzle.has_cages() && entry.puzzle.givens().filled().is_empty());
        if killer.is_none() {
            self.rewind(0);
        }
        Some(Ok(self.facing(killer?)))
    }

    fn lettered(&mut self) -> Option<Found> {
        let start = self.taken.len();
        let found = self.recorded(&|lines| lettered::read(&lines.next_if(|_| true)?, lines)?.pop());
        if found.is_none() {
            self.rewind(start);
        }
        found
    }

    /// Everything from here that belongs together. It takes no line if there is nothing.
    fn parts(&mut self) -> Option<Found> {
        let start = self.taken.len();
        let is_size = |line: &Line| {
            Data::of(line).is_some_and(|data| {
                data.listed.numbers.len() < 4 && pieces::is_header(&data.listed.numbers)
            })
        };
        self.skip(1, &is_size);
        let at = self.taken.len();
        let mut found = None;
        if let Some(layers) = self.layers() {
            let line = self.taken[at].number;
            match layers {
                Ok(layers) if layers.iter().all(|layer| layer.givens().is_some()) => {
                    let whole = self.joined_on(&layers, line);
                    if whole.is_none() {
                        self.rewind(start);
                    }
                    return whole;
                }
                Ok(layers) => found = self.maps(layers, line),
                Err(size) => found = Some(Err(size.at(line))).filter(|_| self.above.is_none()),
            }
        }
        if found.is_none() {
            self.rewind(start);
            found = self.list();
        }
        if found.is_none() {
            self.rewind(start);
        }
        found
    }

    /// The whole puzzle, if further parts follow a plain grid so closely that they would pass for
    /// more of its rows.
    fn joined_on(&mut self, layers: &[Layer], line: usize) -> Option<Found> {
        let [grid] = layers else { return None };
        let has_column_numbers = grid.0[..9].concat() == "123456789";
        let is_line = self.taken.last().is_some_and(|last| last.number == line);
        if self.above.is_some() || has_column_numbers || is_line {
            return None;
        }
        let next = self.lines.next_if(|next| matches!(row::shape(&next.text), Shape::Cells(_)))?;
        self.lines.put_back(vec![next]);
        let grid = Entry::classic(grid.givens()?).at(line);
        self.recorded(&|lines| complete(&grid, lines))
    }

    /// The puzzle of these grids, of any that follow them, and of their sums.
    fn maps(&mut self, mut layers: Vec<Layer>, line: usize) -> Option<Found> {
        let (start, first_layers) = (self.taken.len(), layers.len());
        loop {
            let givens = layers.iter().find_map(Layer::givens);
            let has_givens = givens.or(self.above.copied()).is_some();
            let jigsaw = layers.iter().position(|layer| layer.is_jigsaw() == Some(true));
            let is_boxes = |layer: &Layer| layer.is_jigsaw() == Some(false);
            let maps: Vec<&Layer> = layers
                .iter()
                .filter(|layer| layer.givens().is_none() && layer.is_jigsaw().is_none())
                .collect();
            let killer = match maps[..] {
                [map] => self.sums(map, line, layers.len() == 1),
                [a, b] => a.with_grid_of_sums(b).or_else(|| b.with_grid_of_sums(a)).map(Ok),
                _ => None,
            };
            let end = self.taken.len();
            if killer.is_none() && layers.len() < 4 {
                self.skip_headings();
                let is_wanted = |layer: &Layer| !has_givens || layer.givens().is_none();
                if let Some(Ok(more)) =
                    self.layers().filter(|more| more.iter().flatten().all(is_wanted))
                {
                    layers.extend(more);
                    continue;
                }
                self.rewind(end);
            }
            let givens = givens.unwrap_or(Grid::BLANK);
            let has_regions = jigsaw.is_some() || has_givens && layers.iter().any(is_boxes);
            let killer = killer.or_else(|| {
                (maps.is_empty() && has_regions).then(|| {
                    self.skip_headings();
                    self.list().unwrap_or_else(|| {
                        self.rewind(end);
                        Ok(Entry::classic(Grid::BLANK))
                    })
                })
            });
            if let Some(killer) = killer {
                let whole = |killer| match (areas::with_givens(killer, &givens)?, jigsaw) {
                    (entry, Some(at)) => layers[at].as_regions_of(entry),
                    (entry, None) => Ok(entry),
                };
                return Some(killer.and_then(|killer| placed(whole(killer), line)));
            } else if jigsaw.is_some() {
                return Some(Err(rules::unplayed(["jigsaw"]).at(line)));
            }
            // Cage letters have a reader that points at each slip, and digits alone may be a puzzle.
            let is_single = |layer: &Layer| layer.0.iter().all(|name| name.len() == 1);
            let has_digits = |layer: &Layer| {
                layer.0.iter().any(|name| name.contains(|c: char| c.is_ascii_digit()))
            };
            let is_left = first_layers == 1
                && (!has_digits(&layers[0]) && self.taken[start - 1].number != line
                    || is_single(&layers[0]) && has_digits(&layers[0]) && self.above.is_none());
            let cause = "this grid looks like a map of cages, but no sums beside it fit them";
            if is_left || !maps.iter().any(|map| map.is_map()) {
                return None;
            }
            self.skip_headings();
            self.skip(LONGEST_LIST, &|line| Data::of(line).is_some() || lettered::has_sums(line));
            return Some(Err(ReadError::new(line, cause)));
        }
    }

    /// The killer of a map and of the list of sums that comes next, if one does.
    fn sums(&mut self, map: &Layer, line: usize, is_alone: bool) -> Option<Found> {
        let start = self.taken.len();
        let is_lettered = map.0.iter().all(|name| !name.contains(|c: char| c.is_ascii_digit()));
        let is_typed = is_alone && self.taken[start - 1].number != line;
        if is_lettered && !is_typed {
            let typed = self.recorded(&|lines| lettered::with_sums(&map.0, line, lines));
            if typed.is_some() {
                return typed;
            }
        }
        self.skip_headings();
        let words_of = |line: &Line| -> Vec<String> {
            let words = line.text.split(|c: char| !c.is_alphanumeric());
            let is_kept =
                |word: &&str| word.parse::<u8>().is_ok() || !word.is_empty() && map.has_name(word);
            words.filter(is_kept).map(str::to_owned).collect()
        };
        let mut words = Vec::new();
        while words.len() <= map.most_words()
            && let Some(next) = self
                .take(&|line| !(words_of(line).is_empty() || is_typed && lettered::has_sums(line)))
        {
            words.extend(words_of(next));
            // The number of cages may come first.
            if let Some(killer) = map.with_sums(&words).or_else(|| {
                map.with_sums(&words[1..]).filter(|_| words[0].parse() == Ok(map.most_words() / 3))
            }) {
                return Some(placed(killer, line));
            }
            self.skip(3, &Line::is_gap);
        }
        self.rewind(start);
        None
    }
}
