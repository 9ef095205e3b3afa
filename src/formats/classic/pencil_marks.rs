//! Writing the grid of candidates that forums use. It is read like any other grid.
//!
//! Other programs take every lone digit as placed. So that nothing is lost, a player's digit is
//! written `+5`, a lone candidate `{5}`, and a cell with none left `{}`.

use super::grid::lay_out;
use crate::formats::base::entry::{Entry, candidates};
use crate::puzzle::{Cell, DigitSet, PerCell, Size};

pub(crate) fn write(entry: &Entry) -> String {
    let digits = entry.digits();
    let candidates = candidates(&entry.puzzle, &digits);
    let texts = PerCell::from_fn(|cell| match digits[cell] {
        Some(digit) if entry.puzzle.given(cell).is_some() => digit.to_string(),
        Some(digit) => format!("+{digit}"),
        None if entry.notes(cell).is_empty() => marks(candidates[cell]),
        None => marks(entry.notes(cell)),
    });
    let mut widths = [0; 9];
    for (cell, text) in texts.iter() {
        // One more than the text needs, so that groups stand well apart.
        widths[cell.column()] = widths[cell.column()].max(text.len() + 1);
    }
    let strokes: Vec<String> =
        widths.chunks(3).map(|of_box| "-".repeat(of_box.iter().sum::<usize>() + 4)).collect();
    let rule = |end: &str, crossing: &str| format!("{end}{}{end}", strokes.join(crossing));
    let padded = |cell: Cell| format!("{:1$}", texts[cell], widths[cell.column()]);
    let framed = |row: String| if row.is_empty() { rule(":", "+") } else { format!("| {row} |") };
    let rows: Vec<String> =
        lay_out(Size::STANDARD, [3, 3], ["|", ""], padded).into_iter().map(framed).collect();
    [rule(".", "."), rows.join("\n"), rule("'", "'")].join("\n")
}

fn marks(digits: DigitSet) -> String {
    if digits.len() < 2 { format!("{{{digits}}}") } else { digits.to_string() }
}
