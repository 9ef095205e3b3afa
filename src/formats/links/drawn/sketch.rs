//! One description of a link that is a drawing, whichever format it came in.

use super::certain;
use super::paint::{Paint, Shape};
use super::recognise::Named;
use super::told::Told;
use super::trust::{self, Trust};
use crate::formats::base::claim::Claim;
use crate::formats::base::entry::{Entry, Progress, rules_text};
use crate::formats::base::error::Fault;
use crate::formats::base::{limits, rules};
use crate::formats::links::about::About;
use crate::puzzle::{
    Cell, CellSet, ClueKind, Digit, DigitSet, Drawn, Grid, Mark, Point, Puzzle, Size,
};

pub(in crate::formats::links) struct Sketch {
    pub(in crate::formats::links) size: Size,
    /// Fewer than the size has, if the grid is tiny or not square.
    pub(in crate::formats::links) cells: CellSet,
    pub(in crate::formats::links) givens: Grid,
    pub(in crate::formats::links) progress: Progress,
    pub(in crate::formats::links) regions: Vec<CellSet>,
    /// All that the player sees.
    pub(in crate::formats::links) marks: Vec<Mark>,
    /// What the setter's solution has in each of the cells, if anything.
    solution: Vec<(Cell, char)>,
    /// What the player must be told if it stays a drawing, unless the text states that kind of clue.
    pub(in crate::formats::links) words: Vec<(Option<&'static ClueKind>, String)>,
    pub(in crate::formats::links) about: About,
}

impl Sketch {
    pub(in crate::formats::links) fn new(
        rows: usize,
        columns: usize,
        about: About,
    ) -> Result<Sketch, Fault> {
        if about.has_fog {
            return Err("this puzzle has fog, which ninefold does not play: to show all of its drawing would spoil it".into());
        } else if rows.min(columns) == 0 {
            return Err("this link has no grid".into());
        }
        let size = Size::new(rows.max(columns).max(4)).ok_or_else(|| match rows == columns {
            true => rules::other_size(rows),
            false => {
                format!("this puzzle is {columns}x{rows}, and ninefold plays none above 9x9").into()
            }
        })?;
        let cells = size.cells().iter().filter(|it| it.row() < rows && it.column() < columns);
        Ok(Sketch {
            size,
            cells: cells.collect(),
            givens: Grid::BLANK,
            progress: Progress::default(),
            regions: Vec::new(),
            marks: Vec::new(),
            solution: Vec::new(),
            words: about
                .switched
                .iter()
                .map(|it| (Some(it.kind), (it.kind.words)(it, size)))
                .collect(),
            about,
        })
    }

    /// Takes the setter's solution, if it has a symbol for each cell.
    pub(in crate::formats::links) fn set_solution(&mut self, symbols: &[char]) {
        if symbols.len() == self.cells.len() {
            self.solution = self.cells.iter().zip(symbols.iter().copied()).collect();
        }
    }

    pub(in crate::formats::links) fn says_usual_rules(&self) -> bool {
        Told::of(self.about.text()).has_usual_lines
    }

    /// Adds a given. One that is no digit of ours is drawn, and leaves its cell to be.
    pub(in crate::formats::links) fn give(&mut self, cell: Cell, text: &str) {
        match text.parse().ok().and_then(Digit::new) {
            Some(digit) => self.givens[cell] = Some(digit),
            None => {
                let place = Shape::circle(Point::centre_of(cell), 0, Paint::WHITE);
                self.marks.extend(place.text(text, 0.7, Paint::BLACK));
            }
        }
    }

    /// The entry as drawn, with the readings that may yet be proved to be the puzzle.
    pub(in crate::formats::links) fn into_entry(
        mut self,
        named: Result<Named, Fault>,
    ) -> Result<Entry, Fault> {
        if self.marks.len() > limits::MARKS {
            return Err(
                format!("this drawing has more than the limit of {} marks", limits::MARKS).into()
            );
        }
        let told = Told::of(self.about.text());
        let mut solution = Grid::BLANK;
        self.solution.iter().for_each(|&(cell, symbol)| solution[cell] = Digit::from_char(symbol));
        let trust = self.obstacle().map_or(named, Err).and_then(|mut named| {
            named.parts.clues.extend(self.about.switched.iter().cloned());
            trust::weigh(named, solution, &told)
        });
        let (puzzle, claim) = match trust.unwrap_or_else(|it| Trust::Claimed(Claim::refused(it))) {
            Trust::Sure(puzzle) => (puzzle, None),
            Trust::Claimed(claim) => {
                let mut drawn = self.drawn(solution, &told);
                certain::settle(&mut drawn, self.size, &self.givens, &self.regions, &told);
                (Puzzle::as_drawn(self.size, self.givens, drawn)?, Some(claim))
            }
        };
        let digits = puzzle.geometry().digits();
        for cell in Cell::all() {
            self.progress.notes[cell] &= digits;
            self.progress.entries[cell].take_if(|digit| !digits.contains(*digit));
        }
        let entry = Entry { claim: claim.map(Box::new), ..Entry::new(puzzle) };
        Ok(self.about.apply(entry.with_progress(self.progress)?))
    }

    /// Why it is none of our puzzles, whatever its marks mean.
    fn obstacle(&self) -> Option<Fault> {
        if !self.about.unplayed.is_empty() {
            Some(rules::unplayed(self.about.unplayed.iter().map(String::as_str)))
        } else if self.cells != self.size.cells() {
            Some("this puzzle's grid is not a square from 4x4 to 9x9".into())
        } else {
            let lacks_lines = self.about.lacks_lines && !self.says_usual_rules();
            lacks_lines.then(|| "this puzzle lets digits repeat in a row or a column".into())
        }
    }

    fn drawn(&mut self, mut solution: Grid, told: &Told) -> Drawn {
        let is_stale = |cell| solution[cell].is_some_and(|it| Some(it) != self.givens[cell]);
        if self.givens.filled().iter().any(is_stale) {
            solution = Grid::BLANK;
        }
        // A solution that is mostly there means its blanks: they are 0, or take no digit.
        let is_blank =
            |&&(_, symbol): &&(Cell, char)| symbol != '?' && Digit::from_char(symbol).is_none();
        let blanks: CellSet =
            self.solution.iter().filter(is_blank).map(|&(cell, _)| cell).collect();
        let is_whole = 2 * solution.filled().len() > self.cells.len();
        let cover = |cell| Shape::square(Point::centre_of(cell), Point::CELL, Paint::GREY).marks();
        self.marks.splice(..0, (self.size.cells() - self.cells).iter().flat_map(cover));
        let mut text = self.about.text().to_owned();
        for (kind, words) in &self.words {
            if !kind.is_some_and(|kind| told.states(kind)) && !text.contains(words) {
                text.extend([words, "\n"]);
            }
        }
        if self.about.has_image {
            text += "The link also has a background image, which is not shown and may hold clues.";
        }
        Drawn {
            rules: rules_text(&text).unwrap_or_default(),
            marks: std::mem::take(&mut self.marks),
            cells: if is_whole { self.cells - blanks } else { self.cells },
            digits: DigitSet::ALL,
            has_lines: !self.about.lacks_lines || is_whole,
            boxes: Vec::new(),
            solution,
        }
    }
}
