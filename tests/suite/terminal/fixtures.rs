//! Puzzles from our own generator, and the keys that the tests share.

use super::home::Home;
use super::pty::Terminal;

pub(crate) const CLASSIC: &str =
    "26.54....843126....517..2..3....2.45..6...9..18.4....6..2..548....264153....81.72";
pub(crate) const SOLUTION: &str =
    "267549318843126597951738264379612845426857931185493726612375489798264153534981672";
/// It has no givens, so every cell takes digits and notes.
pub(crate) const KILLER: &str = "3x3::k:\
    3584:3584:3584:5635:5635:5635:5635:3591:3591:4361:4361:9483:2316:4365:782:3591:3591:2833:\
    1554:4361:9483:4365:4365:5399:5399:5399:2833:2075:2075:9483:286:2335:5399:8481:8481:8481:\
    292:9483:9483:1063:2088:8481:8481:811:8481:9483:9483:1839:2864:2353:2353:2355:811:1333:\
    1078:1847:2616:2864:2864:571:3644:3644:3644:1343:2880:2616:4418:4675:4420:4420:3142:3142:\
    1343:2880:4418:4418:4675:4675:4675:2383:3142:";

pub(crate) const ESC: &str = "\x1b";
pub(crate) const DOWN: &str = "\x1b[B";
pub(crate) const RIGHT: &str = "\x1b[C";
pub(crate) const HOME: &str = "\x1b[H";
pub(crate) const CTRL_C: &str = "\x03";
pub(crate) const CTRL_L: &str = "\x0c";
pub(crate) const CTRL_Z: &str = "\x1a";

/// The modes that are on with the default settings.
pub(crate) const GAME_MODES: [&str; 5] =
    ["alternate screen", "hidden cursor", "mouse", "paste", "focus"];

/// The killer's board, with the cursor on r1c1.
pub(crate) fn playing_killer(home: &Home) -> Terminal {
    let mut game = home.run(&["play", KILLER]);
    game.shows("r1c1");
    game
}

pub(crate) fn pasted(text: &str) -> String {
    format!("\x1b[200~{text}\x1b[201~")
}

/// The keys that go to a cell, which is counted from 0.
pub(crate) fn go_to(cell: usize) -> String {
    format!("g{}{}", cell / 9 + 1, cell % 9 + 1)
}

/// Writes the solution's digit into each cell that lacks it, in digit mode.
pub(crate) fn finish(game: &mut Terminal, solution: &str) {
    game.shows("DIGITS");
    let cells = game.view.cells().into_iter().zip(solution.chars()).enumerate();
    let lacking = cells.filter(|(_, (shown, digit))| *shown != digit.to_string());
    let keys: String =
        lacking.map(|(cell, (_, digit))| format!("{}{digit}", go_to(cell))).collect();
    game.send(&keys).shows("Solved in");
}

#[track_caller]
pub(crate) fn assert_restored(terminal: &Terminal) {
    assert_eq!(terminal.view.modes(), [""; 0]);
    assert!(terminal.has_its_first_termios());
}
