//! Nine rows of nine.

use super::block::{self, Row};
use super::line;
use super::row::{self, Shape};
use crate::formats::base::entry::Found;
use crate::formats::base::text::{Line, Lines};
use crate::puzzle::rules::jigsaw;
use crate::puzzle::{Cell, Digit, Grid, Puzzle, Size};
use crate::words::joined;

/// Grids with nothing between them are settled so many rows at a time, so that they stream.
const MOST_ROWS: usize = 900;
/// A grid with a heading, and a line that looks like a row above and below each row.
const MOST_GAPPED_ROWS: usize = 20;
/// More cells than a row with a few slips has: such a line is a piece of a puzzle.
pub(crate) const PIECE: usize = 13;

/// Lines of cells and rules that follow one another with no gap.
#[derive(Default)]
struct Paragraph {
    lines: Vec<Line>,
    rows: Vec<Row>,
}

impl Paragraph {
    fn read(lines: &mut Lines) -> Paragraph {
        let mut paragraph = Paragraph::default();
        while paragraph.rows.len() < MOST_ROWS && paragraph.lines.len() < 3 * MOST_ROWS {
            let Some((line, shape)) = lines.next_as(part_of_grid) else { break };
            paragraph.push(line, shape);
        }
        paragraph
    }

    fn push(&mut self, line: Line, shape: Shape) {
        if let Shape::Cells(symbols) = shape {
            self.rows.push(Row::new(&line, symbols));
        } else if let Some(above) = self.rows.last_mut() {
            above.is_underlined = true;
        }
        self.lines.push(line);
    }
}

fn part_of_grid(line: &Line) -> Option<Shape> {
    // Even a row of pencil marks is far shorter.
    // A lone bracket is no frame: it opens a list.
    if line.is_gap()
        || line.trimmed() == "["
        || line.text.len() > 1000
        || line::read(&line.text).is_some()
    {
        return None;
    }
    Some(row::shape(&line.text)).filter(|shape| *shape != Shape::Text)
}

/// The grids that start at this line. After a list of one-line puzzles (`in_list`), a few stray
/// cells are a broken puzzle; elsewhere they are taken for a number in a title.
pub(crate) fn read(first: &Line, lines: &mut Lines, in_list: bool) -> Option<Vec<Found>> {
    if part_of_grid(first)? == Shape::Rule {
        return Some(Vec::new());
    }
    lines.put_back(vec![first.clone()]);
    let mut rows = Paragraph::read(lines).rows;
    // Blank lines may part bands or rows as well as grids, so go on until there are nine rows.
    while is_grid_like(&rows) || solid(&rows) == 0 {
        if let Some(grids) = block::grids(&rows) {
            // Column numbers and eight rows make nine too soon.
            let may_lack_row = rows.len() == 9 && rows[0].is_heading() && grids[0].is_err();
            if may_lack_row && extend(&mut rows, lines) {
                continue;
            }
            return Some(grids);
        }
        if solid(&rows) >= 9 || rows.len() > MOST_GAPPED_ROWS || !extend(&mut rows, lines) {
            break;
        }
    }
    if !is_grid_like(&rows) {
        let fewest = if in_list { 5 } else { PIECE };
        let pieces = rows.iter().filter(|row| !row.is_filler() && row.len() >= fewest);
        return Some(pieces.map(Row::alone).collect());
    }
    let is_only_heading = solid(&rows) == 1 && rows.iter().any(Row::is_heading);
    Some(if is_only_heading { Vec::new() } else { vec![Err(block::fault(&rows))] })
}

/// How many rows have something in them.
fn solid(rows: &[Row]) -> usize {
    rows.iter().filter(|row| !row.is_filler()).count()
}

/// Whether the rows are meant as a grid, of this size or another.
fn is_grid_like(rows: &[Row]) -> bool {
    rows.iter().any(|row| row.is_whole() && !row.is_filler())
        || solid(rows) >= 3 && rows.iter().all(|row| row.len() == rows[0].len())
}

/// Adds the rows after the next gap, unless there are none or they are another grid's.
fn extend(rows: &mut Vec<Row>, lines: &mut Lines) -> bool {
    let gap = lines.next_while(Line::is_gap);
    let next = Paragraph::read(lines);
    let longer = [&rows[..], &next.rows].concat();
    if next.lines.is_empty() || solid(&longer) > 9 && block::grids(&longer).is_none() {
        lines.put_back(next.lines);
        lines.put_back(gap);
        return false;
    }
    *rows = longer;
    true
}

/// A line for each row, with bars between boxes of this height and width, and `rule` between their
/// bands.
pub(crate) fn lay_out(
    size: Size,
    [height, width]: [usize; 2],
    [bar, rule]: [&str; 2],
    text: impl Fn(Cell) -> String,
) -> Vec<String> {
    let texts: Vec<String> = size.cells().iter().map(text).collect();
    let row =
        |cells: &[String]| joined(cells.chunks(width).map(|it| it.join(" ")), &format!(" {bar} "));
    let rows: Vec<String> = texts.chunks(size.side()).map(row).collect();
    rows.chunks(height).collect::<Vec<_>>().join(&rule.to_owned())
}

/// The height and width of the puzzle's boxes. A jigsaw is framed as one box.
fn boxes(puzzle: &Puzzle) -> [usize; 2] {
    let is_jigsaw = puzzle.clues().iter().any(|clue| *clue.kind == jigsaw::REGION);
    puzzle.size().box_shape().filter(|_| !is_jigsaw).unwrap_or([puzzle.size().side(); 2])
}

/// A stroke as wide as each box and its margins, with crossings between them.
fn rule(puzzle: &Puzzle, stroke: &str, crossing: &str) -> String {
    let [_, width] = boxes(puzzle);
    vec![stroke.repeat(2 * width + 1); puzzle.size().side() / width].join(crossing)
}

/// The givens in ASCII, which any other program reads.
pub(crate) fn write(puzzle: &Puzzle) -> String {
    let text = |cell: Cell| puzzle.given(cell).map_or('.', Digit::to_char).to_string();
    let rule = rule(puzzle, "-", "+");
    lay_out(puzzle.size(), boxes(puzzle), ["|", &rule[1..rule.len() - 1]], text).join("\n")
}

/// The grid in the puzzle's frame, for a terminal, without a line break at the end.
pub(crate) fn framed_grid(puzzle: &Puzzle, grid: &Grid) -> String {
    let text = |cell: Cell| grid[cell].map_or('·', Digit::to_char).to_string();
    let rule = |crossing| rule(puzzle, "─", crossing);
    let framed = |row: String| match row.as_str() {
        "" => format!("├{}┤\n", rule("┼")),
        _ => format!("│ {row} │\n"),
    };
    let rows = lay_out(puzzle.size(), boxes(puzzle), ["│", ""], text);
    format!("╭{}╮\n{}╰{}╯", rule("┬"), String::from_iter(rows.into_iter().map(framed)), rule("┴"))
}
