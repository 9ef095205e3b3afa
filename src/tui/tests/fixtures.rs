//! Puzzles from our generator, kept as text so that tuning it changes no test here.

use crate::cancel::Cancel;
use crate::puzzle::notation::{cells, variant};
use crate::puzzle::{Cage, Cell, Grid, Puzzle, Size};
use crate::search::{Solutions, solve_until};
use crate::tui::harness::Harness;

const HARD_CLASSIC: &str = "\
    ....597.8.......91.....7.3.......5.9.4.3.8.2.1.7.......8.2.....73.......6.187....";
const EXTREME_CLASSIC: &str = "\
    ...4....9485..9....9....6....3..8152...2.3...2195..8....1....9....9..3819....7...";
const MEDIUM_KILLER: &str = "\
    3x3::k:5376:5376:5376:3075:3076:3076:5638:5638:5638:2825:2825:3075:3075:3076:3598:5638:411\
    2:4112:2825:2825:3860:3860:2838:3598:2840:4377:4112:4635:4635:1309:1309:2838:3598:2840:437\
    7:3619:6436:4635:2854:2854:3112:2345:1066:4377:3619:6436:6436:6436:5680:3112:2345:1066:158\
    8:1588:2870:6436:5680:5680:3898:3898:1852:1853:3390:2870:3392:2113:2113:2113:6212:1852:185\
    3:3390:2870:3392:2378:2378:6212:6212:6212:2639:2639:";

pub(super) fn classic() -> Puzzle {
    HARD_CLASSIC.parse().unwrap()
}

/// It needs chains.
pub(super) fn extreme() -> Puzzle {
    EXTREME_CLASSIC.parse().unwrap()
}

pub(super) fn killer() -> Puzzle {
    MEDIUM_KILLER.parse().unwrap()
}

/// A 6x6 without givens.
pub(super) fn small_killer() -> Puzzle {
    let cages = [
        (3, "r1c1 r1c2"),
        (7, "r1c3 r1c4"),
        (7, "r1c5 r2c5"),
        (1, "r2c4"),
        (9, "r1c6 r2c6"),
        (6, "r2c1 r3c1"),
        (5, "r2c2"),
        (6, "r2c3"),
        (4, "r3c2 r3c3"),
        (16, "r3c4 r3c5 r4c5 r4c4"),
        (5, "r3c6 r4c6"),
        (8, "r4c1 r5c1"),
        (10, "r4c2 r4c3"),
        (1, "r5c2"),
        (6, "r6c1"),
        (8, "r5c3 r5c4"),
        (9, "r6c2 r6c3"),
        (9, "r5c5 r5c6"),
        (4, "r6c4 r6c5"),
        (2, "r6c6"),
    ];
    let cages = cages.map(|(sum, names)| Cage::new(cells(names), Some(sum)).unwrap());
    Puzzle::variant(Size::new(6).unwrap(), Grid::BLANK, cages.to_vec(), Vec::new()).unwrap()
}

pub(super) fn small_variant() -> Puzzle {
    let sandwich = "sandwich r6c1 r6c2 r6c3 r6c4 r6c5 r6c6 9";
    made_proper(variant(6, "", &["thermo r1c1 r1c2 r2c3", "arrow r3c4 r4c5 r4c6", sandwich]))
}

pub(super) fn crowded_variant() -> Puzzle {
    let clues = [
        "rising-diagonal",
        "anti-king",
        "thermo r1c1 r1c2 r2c3",
        "arrow r5c4 r5c5 r6c4 r7c4 r8c4 2",
        "renban r2c3 r3c3 r4c3",
        "little-killer r1c3 r2c2 r3c1 14",
        "quadruple r8c8 r8c9 r9c8 r9c9 1 2",
        "region-sum r2c6 r2c7 r2c8",
        "between r4c7 r5c8 r6c9",
        "x r9c1 r9c2",
    ];
    made_proper(variant(9, "", &clues))
}

/// With as many givens as it takes to have one solution.
pub(super) fn made_proper(mut puzzle: Puzzle) -> Puzzle {
    while let Ok(Solutions::Multiple(first, second)) = solve_until(&puzzle, &Cancel::NEVER) {
        let (mut givens, cell) = (*puzzle.givens(), first.differences(&second).iter().next_back());
        cell.inspect(|&cell| givens[cell] = Some(first.digit(cell)));
        puzzle = puzzle.with_givens(givens);
    }
    puzzle
}

/// Types the solution into every open cell but the last few.
pub(super) fn fill_all_but(harness: &mut Harness, spared: usize) {
    let game = harness.game();
    let open: Vec<Cell> = game.open_cells().iter().collect();
    for cell in &open[..open.len() - spared] {
        harness.keys(&format!(
            "g {} {} {}",
            cell.row() + 1,
            cell.column() + 1,
            game.solution().digit(*cell)
        ));
    }
}
