//! The techniques on grids other than the standard one, which shows that they ask the puzzle.

use std::collections::BTreeSet;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;

use crate::cancel::Cancel;
use crate::logic::{Grade, Position, Step, Technique, instances, next_step};
use crate::puzzle::{Cage, Candidate, Cell, CellSet, Conflict, Digit, Grid, Kind, Puzzle};

/// The boxes of a small jigsaw, a 6x6 and a large jigsaw, each with a solved grid.
const GRIDS: [(&str, &str); 3] = [
    ("aaabbb aaabbb dddddd cccccc eeefff eeefff", "432156 516342 325614 164523 253461 641235"),
    ("aaabbb aaabbb cccddd cccddd eeefff eeefff", "123456 456123 231564 564231 312645 645312"),
    (
        "aaabbbccc aaabbbbcc aaabbcccf dddeeecff dddeeefff dddeeeffi ggghhhfii ggghhhiii ggghhhiii",
        "254716398 817239465 396584172 679853241 182467539 435192786 741928653 923675814 568341927",
    ),
];

/// A puzzle, perhaps with several solutions, and one of them. An odd seed gives it cages.
fn sample(boxes: &str, solved: &str, seed: u64) -> (Puzzle, Grid) {
    let size = Puzzle::classic(Grid::BLANK).on(boxes).size();
    let (random, mut full) = (&mut Xoshiro256PlusPlus::seed_from_u64(seed), Grid::BLANK);
    for (cell, digit) in size.cells().iter().zip(solved.chars().filter_map(Digit::from_char)) {
        full[cell] = Some(digit);
    }
    let mut cells: Vec<Cell> = size.cells().iter().collect();
    cells.shuffle(random);
    let (mut cages, mut free) = (Vec::new(), size.cells());
    for &cell in cells.iter().filter(|_| seed % 2 == 1) {
        let other = (cell.neighbours() & free).first().filter(|_| free.contains(cell));
        let pair: CellSet = other.into_iter().flat_map(|other| [cell, other]).collect();
        cages.extend(Cage::new(pair, Some(full.sum_of(pair).into())));
        free -= pair;
    }
    let given = &cells[..cells.len() / if cages.is_empty() { 3 } else { 40 }];
    let givens = given.iter().map(|&cell| (cell, full[cell].unwrap()));
    (Puzzle::new(givens, cages).unwrap().on(boxes), full)
}

#[test]
fn every_technique_is_sound_on_small_grids_and_jigsaws() {
    for (boxes, solved) in GRIDS {
        let mut used = BTreeSet::new();
        for (puzzle, full) in (0..6).map(|seed| sample(boxes, solved, seed)) {
            assert_eq!(Conflict::find_all(&puzzle, &full), []);
            let is_true = |candidate: &Candidate| full[candidate.cell] == Some(candidate.digit);
            let mut check = |step: &Step| {
                assert!(step.placements().iter().all(is_true), "{}", step.text());
                assert!(!step.eliminations().iter().any(is_true), "{}", step.text());
                used.insert(step.technique);
            };
            let mut position = Position::new(&puzzle, puzzle.givens()).known_unique();
            let all =
                |position: &Position, technique| instances(position, technique, &Cancel::NEVER);
            for nth in 0..40 {
                for &technique in Technique::ALL.iter().filter(|_| nth % 13 == 0) {
                    // Forcing is slow while much is open.
                    if technique < Technique::ForcingChain || position.open().len() < 20 {
                        all(&position, technique).unwrap().iter().for_each(&mut check);
                    }
                }
                let next = next_step(&position, Grade::Hard, &Cancel::NEVER).unwrap();
                let Some(step) = next else { break };
                check(&step);
                position.apply(&step.effect);
            }
        }
        let by_units = [Technique::HiddenSingle, Technique::Intersection, Technique::Rule45Unit];
        assert!(by_units.iter().all(|it| used.contains(it)) && used.len() > 15, "{used:?}");
        assert!(used.iter().all(|technique| technique.only_for() != Some(Kind::Classic)));
    }
}
