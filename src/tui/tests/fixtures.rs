//! Puzzles from our generator, kept as text so that tuning it changes no test here.

use crate::puzzle::{Cell, Puzzle};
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

/// Types the solution into every open cell but the last few.
pub(super) fn fill_all_but(harness: &mut Harness, spared: usize) {
    let game = harness.game();
    let open: Vec<Cell> = (!game.grid().filled()).iter().collect();
    for cell in &open[..open.len() - spared] {
        harness.keys(&format!(
            "g {} {} {}",
            cell.row() + 1,
            cell.column() + 1,
            game.solution().digit(*cell)
        ));
    }
}
