//! The ladder's steps are sound, and its rungs have the scale's numbers.

use super::ladder::{for_length, lowest_step, se_rating};
use crate::cancel::Cancel;
use crate::logic::testing::Sketch;
use crate::logic::{Effect, Grade, Position};
use crate::puzzle::{Candidate, Kind, Puzzle};
use crate::search::unique_solution;
use crate::{Request, generate};

fn tenths(sketch: Sketch) -> u32 {
    lowest_step(&sketch.position(), &Cancel::NEVER).unwrap().unwrap().0
}

#[test]
fn a_chain_gains_a_tenth_at_each_limit_of_length() {
    assert_eq!([4, 5, 6, 7, 8, 9, 12, 13, 17, 25].map(for_length), [0, 1, 1, 2, 2, 3, 3, 4, 5, 6]);
}

#[test]
fn a_pattern_that_gives_a_digit_at_once_rates_lower() {
    let pointing = || Sketch::blank().confined("5", "box 1", "r1c1 r1c2");
    assert_eq!(tenths(pointing()), 26);
    assert_eq!(tenths(pointing().confined("5", "box 2", "r1c4 r2c5")), 17);
    let pair = || Sketch::blank().confined("37", "row 1", "r1c1 r1c5");
    assert_eq!(tenths(pair()), 34);
    assert_eq!(tenths(pair().confined("2", "row 1", "r1c1 r1c9")), 20);
}

#[test]
fn two_strong_links_rate_by_their_units() {
    let with = |unit, cells| {
        Sketch::blank().confined("5", "row 1", "r1c1 r1c5").confined("5", unit, cells)
    };
    assert_eq!(tenths(with("row 5", "r5c1 r5c6")), 40);
    assert_eq!(tenths(with("column 2", "r2c2 r7c2")), 41);
    assert_eq!(tenths(with("box 4", "r4c1 r5c2")), 42);
    assert_eq!(tenths(with("box 4", "r4c1 r5c2 r5c3")), 43);
}

#[test]
fn a_longer_deadly_loop_rates_higher() {
    // The pairs have done their work, so that nothing easier is left.
    let nearly = |pairs: &str, last: &str| {
        let sketch = Sketch::blank().only(pairs, "12").only(last, "1234");
        let mut position = sketch.position();
        loop {
            let (tenths, effect) = lowest_step(&position, &Cancel::NEVER).unwrap().unwrap();
            if tenths > 40 {
                return tenths;
            }
            position.apply(&effect);
        }
    };
    assert_eq!(nearly("r1c1 r1c4 r2c1", "r2c4"), 45);
    assert_eq!(nearly("r1c1 r2c1 r1c4 r3c4 r2c7", "r3c7"), 46);
}

#[test]
fn every_step_is_sound_and_the_steps_finish() {
    let classics = (0..24).map(|seed| (Kind::Classic, Grade::ALL[4 + seed as usize % 2], seed / 2));
    for (kind, grade, seed) in classics.chain([(Kind::Killer, Grade::Master, 1)]) {
        let puzzle = generate(&Request::new(kind, grade), seed).unwrap();
        let solution = unique_solution(&puzzle, &Cancel::NEVER).unwrap();
        let is_true = |candidate: Candidate| solution.digit(candidate.cell) == candidate.digit;
        let mut position = Position::new(&puzzle, puzzle.givens()).known_unique();
        while !position.open().is_empty() {
            let (tenths, effect) = lowest_step(&position, &Cancel::NEVER).unwrap().unwrap();
            let is_sound = match effect {
                Effect::Place(placed) => is_true(placed),
                Effect::Remove(removed) => !removed.iter().any(is_true),
            };
            assert!(is_sound, "{puzzle}: {effect:?} at {tenths}");
            position.apply(&effect);
        }
    }
}

#[test]
fn a_cancelled_rating_has_no_number() {
    let puzzle: Puzzle = generate(&Request::new(Kind::Classic, Grade::Hard), 1).unwrap();
    let cancel = Cancel::on_request();
    cancel.cancel();
    assert!(se_rating(&puzzle, &cancel).is_err());
}
