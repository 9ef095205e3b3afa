//! The formats that can be written.

use super::base::entry::Entry;
use super::base::error::WriteError;
use super::base::rules;
use super::base::wording::{Wording, judge};
use super::classic::{grid, pencil_marks, sdk};
use super::containers::csv;
use super::iss;
use super::killer::{areas, jsudoku, lettered};
use super::links::{fpuzzles, solo};
use super::own_json;
use super::recognise::labels;
use crate::puzzle::{Grid, Puzzle, Size};
use crate::words::or_list;

/// A way to write a puzzle down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Format {
    Line,
    Grid,
    Sdk,
    Csv,
    Json,
    PencilMarks,
    JSudoku,
    Iss,
    Cages,
    FPuzzles,
    SudokuPad,
    Solo,
}

impl Format {
    pub(crate) const ALL: [Format; 12] = [
        Format::Line,
        Format::Grid,
        Format::Sdk,
        Format::Csv,
        Format::Json,
        Format::PencilMarks,
        Format::JSudoku,
        Format::Iss,
        Format::Cages,
        Format::FPuzzles,
        Format::SudokuPad,
        Format::Solo,
    ];

    /// Its name after `convert --to`.
    pub(crate) const fn id(self) -> &'static str {
        match self {
            Format::Line => "line",
            Format::Grid => "grid",
            Format::Sdk => "sdk",
            Format::Csv => "csv",
            Format::Json => "json",
            Format::PencilMarks => "pencil-marks",
            Format::JSudoku => "jsudoku",
            Format::Iss => "iss",
            Format::Cages => "cages",
            Format::FPuzzles => "f-puzzles",
            Format::SudokuPad => "sudokupad",
            Format::Solo => "solo",
        }
    }

    pub(crate) const fn description(self) -> &'static str {
        match self {
            Format::Line => "81 cells on one line",
            Format::Grid => "nine rows of nine",
            Format::Sdk => "a SadMan Sudoku file, with progress",
            Format::Csv => "a puzzle a row, for spreadsheets",
            Format::Json => "one line that holds everything",
            Format::PencilMarks => "a grid of candidates, as on forums",
            Format::JSudoku => "a killer on one line (3x3::k:)",
            Format::Iss => "Interactive Sudoku Solver constraints",
            Format::Cages => "a killer as cage letters and their sums",
            Format::FPuzzles => "an f-puzzles link",
            Format::SudokuPad => "a SudokuPad link",
            Format::Solo => "a game ID for Simon Tatham's Solo",
        }
    }

    /// The line that goes before a list.
    pub(crate) fn header(self) -> Option<&'static str> {
        (self == Format::Csv).then_some(csv::HEADER)
    }

    /// Whether it has a place for a title and an author. They are no part of the puzzle, so
    /// [`write`] leaves them out of the other formats rather than refuse.
    pub(crate) const fn holds_labels(self) -> bool {
        !matches!(self, Format::Line | Format::JSudoku | Format::Iss | Format::Solo)
    }

    /// What the player should know of an entry that it holds, as a clause.
    pub(crate) fn caveat(self, entry: &Entry) -> Option<&'static str> {
        let caveat = "the link holds the player's entries, but SudokuPad opens it without them";
        (self == Format::SudokuPad && entry.has_entries()).then_some(caveat)
    }

    /// Whether it leaves out a setter's text that says more than the plain rules.
    pub(crate) fn drops_text(self, entry: &Entry) -> bool {
        self != Format::Json && entry.rules.as_ref().is_some_and(|it| judge(it) != Wording::Plain)
    }

    /// What of a variant's size and rules it has no place for.
    fn rules_lost(self, puzzle: &Puzzle) -> Vec<String> {
        match self {
            Format::Json | Format::Csv => Vec::new(),
            Format::Iss => iss::lacks(puzzle),
            Format::FPuzzles | Format::SudokuPad => fpuzzles::lacks(puzzle),
            Format::Solo => solo::lacks(puzzle),
            Format::Line | Format::Grid => rules::beyond(puzzle, &[]),
            Format::JSudoku if puzzle.size() == Size::STANDARD => {
                rules::beyond(puzzle, &["diagonal"])
            }
            _ => rules::beyond_standard(puzzle),
        }
    }

    /// What of the entry it has no place for.
    fn would_lose(self, entry: &Entry) -> Vec<String> {
        use Format::{Cages, Grid, Iss, JSudoku, Line, PencilMarks, Sdk, Solo};
        let (puzzle, cages) = (&entry.puzzle, entry.puzzle.cages());
        let lacks_progress = matches!(self, Line | Grid | JSudoku | Iss | Cages | Solo);
        let has_areas = matches!(self, Cages | Solo);
        let losses = [
            ("cages", matches!(self, Line | Grid | Sdk | PencilMarks) && puzzle.has_cages()),
            ("givens", self == JSudoku && has_givens(puzzle)),
            (
                "a cage without a sum",
                matches!(self, JSudoku | Solo) && has_cage_without_sum(puzzle),
            ),
            ("a puzzle without cages", self == Cages && !puzzle.has_cages()),
            (
                "a cage in separate pieces",
                self == Cages && !cages.iter().all(|cage| areas::is_one_piece(cage.cells())),
            ),
            ("sums that miss the grid's total", has_areas && areas::wrong_total(puzzle).is_some()),
            ("the player's entries", lacks_progress && entry.has_entries()),
            ("notes", lacks_progress && entry.has_own_notes()),
        ];
        let losses = losses.into_iter().filter(|&(_, is_lost)| is_lost);
        self.rules_lost(puzzle).into_iter().chain(losses.map(|(name, _)| name.to_owned())).collect()
    }
}

fn has_givens(puzzle: &Puzzle) -> bool {
    *puzzle.givens() != Grid::BLANK
}

fn has_cage_without_sum(puzzle: &Puzzle) -> bool {
    puzzle.cages().iter().any(|cage| cage.sum().is_none())
}

/// The puzzle in the most widely read one-line format that holds all of it.
pub(super) fn on_one_line(puzzle: &Puzzle) -> String {
    if puzzle.is_plain() {
        puzzle.givens().to_string()
    } else if !puzzle.is_standard() {
        own_json::write(&Entry::new(puzzle.clone()))
    } else if has_givens(puzzle) || has_cage_without_sum(puzzle) {
        iss::write(puzzle)
    } else {
        jsudoku::write(puzzle)
    }
}

/// The entry in that format, whole in itself and without a line break at the end.
pub(crate) fn write(format: Format, entry: &Entry) -> Result<String, WriteError> {
    let item = write_item(format, entry)?;
    Ok(format.header().map(|header| format!("{header}\n")).unwrap_or_default() + &item)
}

/// Like [`write`], but as one of a list, which has the format's header only once.
pub(crate) fn write_item(format: Format, entry: &Entry) -> Result<String, WriteError> {
    let lost = match entry.puzzle.drawn() {
        Some(_) => vec!["a drawing whose rules ninefold does not know".into()],
        None => format.would_lose(entry),
    };
    if !lost.is_empty() {
        return Err(WriteError { format: format.id(), lost: or_list(lost) });
    }
    let puzzle = &entry.puzzle;
    Ok(match format {
        Format::Line => puzzle.givens().cropped(puzzle.size()),
        Format::Grid => labels::write(entry, &grid::write(puzzle)),
        Format::Sdk => sdk::write(entry),
        Format::Csv => csv::write(on_one_line(puzzle), entry),
        Format::Json => own_json::write(entry),
        Format::PencilMarks => labels::write(entry, &pencil_marks::write(entry)),
        Format::JSudoku => jsudoku::write(puzzle),
        Format::Iss => iss::write(puzzle),
        Format::Cages => labels::write(entry, &lettered::write(puzzle)),
        Format::FPuzzles => fpuzzles::write(fpuzzles::F_PUZZLES, entry),
        Format::SudokuPad => fpuzzles::write(fpuzzles::SUDOKUPAD, entry),
        Format::Solo => solo::write(puzzle),
    })
}
