//! Plain grids below 9x9, which must not be confused with a 9x9 that has lost its end.

use super::samples::*;
use crate::formats::{Format, framed_grid};
use crate::puzzle::notation::variant;

const FOUR: &str = "1.3.3..2.1..4..1";
const SIX: &str = "6.42.3.2.1..3.5.1..6.4.52.6.41.5.32.";
const SIX_SOLVED: &str = "614253523164345612162435236541451326";
const EIGHT: &str = ".2345678567.1234234567.16.8123453456.8127812345.45.7812381234.67";

fn json(cells: &str) -> String {
    variant(cells.len().isqrt(), cells, &[]).to_string()
}

fn laid_out(cells: &str, between: &str, blank: &str) -> String {
    let cells: Vec<String> = cells.chars().map(|c| c.to_string().replace('.', blank)).collect();
    cells.chunks(cells.len().isqrt()).map(|row| row.join(between) + "\n").collect()
}

#[test]
fn a_small_grid_with_one_solution_is_read_in_any_layout() {
    for cells in [FOUR, SIX, EIGHT] {
        let puzzle = variant(cells.len().isqrt(), cells, &[]);
        assert_eq!(written(Format::Line, &puzzle), cells);
        for text in [
            cells.to_owned(),
            format!("7: {} # easy", cells.replace('.', "0")),
            laid_out(cells, "", "."),
            laid_out(cells, " ", "-"),
            laid_out(cells, ",", ""),
            format!("[[{}]]", laid_out(cells, ",", "0").trim().replace('\n', "],[")),
            written(Format::Grid, &puzzle),
            framed_grid(&puzzle, puzzle.givens()),
        ] {
            assert_eq!(outcomes(&text), [json(cells)], "{text}");
        }
    }
    assert_eq!(only(&format!("Monday\n{}", laid_out(SIX, " ", "."))).title.unwrap(), "Monday");
}

#[test]
fn a_list_keeps_a_place_for_each_puzzle_and_none_for_a_solution() {
    let open = format!("1{}", ".".repeat(35));
    let list =
        format!("puzzle,solution\n{SIX},{SIX_SOLVED}\n{open}\n{EASY}\n{SIX}\n{SIX_SOLVED}\n{FOUR}");
    assert_eq!(outcomes(list), [json(SIX), json(&open), EASY.to_owned(), json(SIX), json(FOUR)]);
    assert_eq!(outcomes([FOUR; 20].join("\n")), vec![json(FOUR); 20]);

    let outcomes = outcomes([&open, SIX, SIX].join("\n"));
    let cause =
        "line 1: 36 cells: too few for a 9x9, and not a plain 6x6 with exactly one solution";
    assert_eq!(outcomes, [cause.to_owned(), json(SIX), json(SIX)]);
}

#[test]
fn a_piece_of_a_9x9_is_not_a_small_puzzle() {
    // Its first sixteen cells are a proper 4x4.
    let nine = format!("{FOUR:.<81}");
    assert_eq!(outcomes(wrapped(&nine, 16)), [&*nine]);
    assert!(outcomes(format!("{EASY}\n{FOUR}"))[1].starts_with("line 2: 16 cells"));
    let sparse = ".3.....4...21.4.";
    assert!(outcomes(sparse).concat().contains("may be a 9x9 that is cut short"));
    assert_eq!(outcomes(laid_out(sparse, "", ".")), [json(sparse)]);
    assert_eq!(outcomes(format!("{sparse}\n{FOUR}")), [json(sparse), json(FOUR)]);
    for cells in [EASY, HARD, HOLLOW] {
        for end in [16, 36, 64] {
            let cut = outcomes(cells[..end].replace(['7', '8', '9'], "."));
            assert!(cut.len() == 1 && cut[0].starts_with("line 1: "), "{cut:?}");
        }
    }
}
