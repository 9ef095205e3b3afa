//! Checks every instance of the master and extreme techniques, not only those that the solver
//! takes.

use crate::cancel::Cancel;
use crate::logic::testing::assert_sound;
use crate::logic::tools::forcing::replay::assert_links_follow;
use crate::logic::{Grade, Position, Technique, instances, next_step};
use crate::puzzle::Puzzle;
use crate::search::unique_solution;

/// Looks at each position on the solution path that needs `from` or a harder technique. Returns
/// how many instances there were.
pub(super) fn assert_every_instance_is_sound(puzzle: &Puzzle, from: Technique) -> usize {
    let solution = unique_solution(puzzle, &Cancel::NEVER).unwrap();
    let mut position = Position::new(puzzle, puzzle.givens()).known_unique();
    let mut checked = 0;
    while let Some(step) = next_step(&position, Grade::Extreme, &Cancel::NEVER).unwrap() {
        let advanced = Technique::ALL.iter().filter(|technique| technique.grade() >= Grade::Master);
        for &technique in advanced.filter(|_| step.technique >= from) {
            for instance in instances(&position, technique, &Cancel::NEVER).unwrap() {
                assert_sound(&instance, &solution);
                if technique >= Technique::ForcingChain {
                    assert_links_follow(&position, &instance);
                }
                checked += 1;
            }
        }
        position.apply(&step.effect);
    }
    assert!(position.open().is_empty());
    checked
}

#[test]
fn every_instance_in_an_extreme_classic_is_sound() {
    let puzzle =
        "...4....94856.92........6....3.9.1.2.5.2.3.6.2.9.6.8....1........49.63819....7...";
    assert!(assert_every_instance_is_sound(&puzzle.parse().unwrap(), Technique::XChain) > 1000);
}

#[test]
#[ignore = "slow"]
fn every_instance_in_an_extreme_killer_is_sound() {
    let puzzle = "3x3::k:1280:2817:2562:2562:4356:4356:3078:3078:3080:1280:2817:4107:4107:4356:\
        5134:5134:3344:3080:4114:4114:4107:3861:3861:5134:3096:3344:3344:4635:4635:41\
        07:3861:2591:5134:3096:3096:1571:4635:3877:3877:3877:2591:6953:6953:2347:1571\
        :1325:3877:2607:2864:2864:6953:3891:2347:5685:1325:7479:2607:5433:4154:6953:3\
        891:5685:5685:7479:7479:5433:5433:4154:6953:2885:2885:3143:7479:7479:2378:237\
        8:4154:4154:3143:3143:3143:";
    let puzzle = puzzle.parse().unwrap();
    assert!(assert_every_instance_is_sound(&puzzle, Technique::ForcingChain) > 100);
}
