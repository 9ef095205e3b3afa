//! The formats that can be written.

use super::entry::Entry;
use super::error::WriteError;
use super::{grid, jsudoku};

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
}

impl Format {
    pub(crate) const ALL: [Format; 11] = [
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
        }
    }
}

/// The entry in that format, without a line break at the end.
pub(crate) fn write(format: Format, entry: &Entry) -> Result<String, WriteError> {
    let refuse = |lost| Err(WriteError { format: format.id(), lost });
    let puzzle = &entry.puzzle;
    match format {
        Format::Line | Format::Grid if !puzzle.cages().is_empty() => refuse("cages"),
        _ if entry.progress.is_some() => refuse("entries or notes"),
        Format::Line => Ok(puzzle.givens().to_string()),
        Format::Grid => Ok(grid::framed_grid(puzzle.givens())),
        Format::JSudoku if puzzle.givens().filled().is_empty() => Ok(jsudoku::write(puzzle)),
        _ => refuse("this puzzle"),
    }
}
