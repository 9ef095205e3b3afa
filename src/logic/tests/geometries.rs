//! The techniques on grids other than the standard one, which shows that they ask the puzzle.

use std::collections::BTreeSet;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;

use crate::cancel::Cancel;
use crate::logic::{Grade, Position, Step, Technique, instances, next_step};
use crate::puzzle::notation::geometry;
use crate::puzzle::{Cage, Candidate, Cell, CellSet, Conflict, Geometry, Grid, Kind, Puzzle};

const SIX_BY_SIX: &str = "aaabbb aaabbb cccddd cccddd eeefff eeefff";
const SMALL_JIGSAW: &str = "aaaabb acabbb ccccdb ecdddd eeedff eeffff";
const JIGSAW: &str = "aaaabbccc aaabbbccc aadbbbbcc dddeeeffc ddeeeffff dddeeefff \
                      ggghhhiii ggghhhiii ggghhhiii";

/// Fills the grid by plain trial, if that can be done.
fn fill(puzzle: &Puzzle, grid: &mut Grid, random: &mut Xoshiro256PlusPlus) -> bool {
    let open = (puzzle.geometry().cells() - grid.filled()).iter();
    let choices = open.map(|cell| (cell, puzzle.allowed_digits(grid, cell)));
    let Some((cell, digits)) = choices.min_by_key(|(_, digits)| digits.len()) else { return true };
    let mut digits: Vec<_> = digits.iter().collect();
    digits.shuffle(random);
    let is_filled = digits.into_iter().any(|digit| {
        grid[cell] = Some(digit);
        fill(puzzle, grid, random)
    });
    grid[cell] = grid[cell].filter(|_| is_filled);
    is_filled
}

/// A puzzle, perhaps with several solutions, and one of them. An odd seed gives it cages.
fn sample(geometry: &'static Geometry, seed: u64) -> (Puzzle, Grid) {
    let (random, mut full) = (&mut Xoshiro256PlusPlus::seed_from_u64(seed), Grid::BLANK);
    assert!(fill(&Puzzle::classic(full).on(geometry), &mut full, random));
    let mut cells: Vec<Cell> = geometry.cells().iter().collect();
    cells.shuffle(random);
    let (mut cages, mut free) = (Vec::new(), geometry.cells());
    for &cell in cells.iter().filter(|_| seed % 2 == 1) {
        let other = (cell.neighbours() & free).first().filter(|_| free.contains(cell));
        let pair: CellSet = other.into_iter().flat_map(|other| [cell, other]).collect();
        cages.extend(Cage::new(pair, Some(full.sum_of(pair).into())));
        free -= pair;
    }
    let given = &cells[..cells.len() / if cages.is_empty() { 3 } else { 40 }];
    let givens = given.iter().map(|&cell| (cell, full[cell].unwrap()));
    (Puzzle::new(givens, cages).unwrap().on(geometry), full)
}

#[test]
fn every_technique_is_sound_on_small_grids_and_jigsaws() {
    for (boxes, samples) in [(SIX_BY_SIX, 10), (SMALL_JIGSAW, 10), (JIGSAW, 4)] {
        let (geometry, mut used) = (geometry(boxes), BTreeSet::new());
        for (puzzle, full) in (0..samples).map(|seed| sample(geometry, seed)) {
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
        assert!(by_units.iter().all(|it| used.contains(it)) && used.len() > 20, "{used:?}");
        assert!(used.iter().all(|technique| technique.only_for() != Some(Kind::Classic)));
    }
}
