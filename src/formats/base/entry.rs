//! A puzzle with whatever came with it: a title, an author, a player's progress.

use unicode_normalization::UnicodeNormalization;

use super::claim::Claim;
use super::error::{Fault, ReadError};
use super::limits;
use crate::puzzle::{Cage, CandidateSet, Cell, CellSet, DigitSet, Grid, PerCell, Puzzle, Size};
use crate::words::{joined, printable};

/// What a stretch of the input turned out to be.
pub(in crate::formats) type Found = Result<Entry, ReadError>;

/// The entry or its fault, at this line.
pub(in crate::formats) fn placed(read: Result<Entry, Fault>, line: usize) -> Found {
    read.map(|entry| entry.at(line)).map_err(|fault| fault.at(line))
}

/// One puzzle of the input. Its title, author and rules are safe to show.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Entry {
    pub(crate) puzzle: Puzzle,
    /// The line on which it starts, counted from 1.
    pub(crate) line: usize,
    pub(crate) title: Option<String>,
    pub(crate) author: Option<String>,
    /// The setter's own words for the rules, a paragraph a line.
    pub(crate) rules: Option<String>,
    pub(crate) progress: Option<Box<Progress>>,
    /// What a drawing may be proved to be. The reader settles it before it hands the entry out.
    pub(crate) claim: Option<Box<Claim>>,
}

/// What a player has written on a puzzle.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Progress {
    /// The player's digits, without the givens.
    pub(crate) entries: Grid,
    /// Empty where the format has none.
    pub(crate) notes: PerCell<DigitSet>,
}

impl Entry {
    #[inline]
    pub(crate) fn new(puzzle: Puzzle) -> Entry {
        Entry {
            puzzle,
            line: 1,
            title: None,
            author: None,
            rules: None,
            progress: None,
            claim: None,
        }
    }

    #[inline]
    pub(in crate::formats) fn classic(givens: Grid) -> Entry {
        Entry::new(Puzzle::classic(givens))
    }

    pub(in crate::formats) fn with_cages(givens: Grid, cages: Vec<Cage>) -> Result<Entry, Fault> {
        Ok(Entry::new(Puzzle::with_cages(givens, cages)?))
    }

    #[inline]
    pub(in crate::formats) fn at(self, line: usize) -> Entry {
        Entry { line, ..self }
    }

    pub(in crate::formats) fn labelled(self, title: Option<&str>, author: Option<&str>) -> Entry {
        Entry { title: title.and_then(label), author: author.and_then(label), ..self }
    }

    /// Adds a player's work. Its entries may repeat the givens, but not contradict them.
    pub(in crate::formats) fn with_progress(self, mut progress: Progress) -> Result<Entry, Fault> {
        let size = self.puzzle.size();
        for cell in Cell::all().filter(|_| size != Size::STANDARD) {
            let written = progress.notes[cell] | progress.entries[cell].into_iter().collect();
            let digits = if size.cells().contains(cell) {
                self.puzzle.geometry().digits()
            } else {
                DigitSet::EMPTY
            };
            if let Some(digit) = (written - digits).first() {
                return Err(format!("a grid of {size} cannot have {digit} in {cell}").into());
            }
        }
        for cell in self.puzzle.givens().filled() {
            let given_and_entered = self.puzzle.given(cell).zip(progress.entries[cell].take());
            if let Some((given, entered)) = given_and_entered.filter(|(a, b)| a != b) {
                return Err(format!("{cell} is given as {given} but entered as {entered}").into());
            }
        }
        let progress = (progress != Progress::default()).then(|| Box::new(progress));
        Ok(Entry { progress, ..self })
    }

    /// The position as given: every digit, and the candidates that the notes rule out.
    /// A cell without notes rules out nothing.
    pub(crate) fn position(&self) -> (Grid, CandidateSet) {
        let digits = self.digits();
        let mut ruled_out = CandidateSet::EMPTY;
        for cell in self.puzzle.size().cells() - digits.filled() {
            let notes = self.notes(cell);
            if !notes.is_empty() {
                ruled_out
                    .add(CellSet::only(cell), self.puzzle.allowed_digits(&digits, cell) - notes);
            }
        }
        (digits, ruled_out)
    }

    /// The givens and the player's digits together.
    pub(crate) fn digits(&self) -> Grid {
        let entries = self.entries();
        Grid::from_fn(|cell| self.puzzle.given(cell).or(entries[cell]))
    }

    pub(in crate::formats) fn entries(&self) -> &Grid {
        self.progress.as_ref().map_or(&Grid::BLANK, |progress| &progress.entries)
    }

    pub(in crate::formats) fn notes(&self, cell: Cell) -> DigitSet {
        self.progress.as_ref().map_or(DigitSet::EMPTY, |progress| progress.notes[cell])
    }

    pub(in crate::formats) fn has_entries(&self) -> bool {
        *self.entries() != Grid::BLANK
    }

    pub(in crate::formats) fn noted_cells(&self) -> CellSet {
        let noted = |progress: &Progress| progress.notes.cells_where(|notes| !notes.is_empty());
        self.progress.as_deref().map_or(CellSet::EMPTY, noted)
    }

    /// Whether the notes say more than the digits do: they are not just every candidate.
    pub(in crate::formats) fn has_own_notes(&self) -> bool {
        !self.noted_cells().is_empty() && {
            let candidates = candidates(&self.puzzle, &self.digits());
            self.puzzle.size().cells().iter().any(|cell| self.notes(cell) != candidates[cell])
        }
    }
}

/// What each empty cell can take, going by the digits that it sees.
pub(in crate::formats) fn candidates(puzzle: &Puzzle, digits: &Grid) -> PerCell<DigitSet> {
    PerCell::from_fn(|cell| match digits[cell] {
        Some(_) => DigitSet::EMPTY,
        None => puzzle.allowed_digits(digits, cell),
    })
}

/// A title or an author as it is kept: safe to show, and not endless.
pub(in crate::formats) fn label(text: &str) -> Option<String> {
    let text: String = text.trim().nfc().take(limits::LABEL).collect();
    Some(printable(&text)).filter(|text| !text.is_empty())
}

/// A setter's rules as they are kept: a paragraph a line, safe to show, and not endless.
pub(crate) fn rules_text(text: &str) -> Option<String> {
    let mut kept: String = text.trim().nfc().take(limits::RULES_TEXT + 1).collect();
    if let Some((last, _)) = kept.char_indices().nth(limits::RULES_TEXT) {
        kept.replace_range(last.., "…");
    }
    let paragraphs = kept.lines().map(printable).filter(|line| !line.is_empty());
    Some(joined(paragraphs, "\n")).filter(|text| !text.is_empty())
}
