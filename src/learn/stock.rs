//! The built-in positions for each technique, so that a page or a drill starts at once.
//!
//! Each line of `data/stock.txt` is a technique's id and a situation. `rebuild` makes the file.

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;

use super::notation;
use super::situation::Situation;
use super::transform::Transform;
use crate::logic::Technique;

const STOCK: &str = include_str!("data/stock.txt");

/// The technique's positions, the clearest first. There are always several.
pub(crate) fn examples(technique: Technique) -> Vec<Situation> {
    let lines = STOCK.lines().filter_map(|line| line.split_once(' '));
    lines
        .filter(|&(id, _)| id == technique.id())
        .filter_map(|(_, rest)| notation::read(rest))
        .collect()
}

/// An endless supply of a technique's positions. Each comes once before any comes again, and in a
/// new disguise every time.
pub(crate) struct Deck {
    positions: Vec<Situation>,
    dealt: usize,
    random: Xoshiro256PlusPlus,
}

impl Deck {
    pub(crate) fn new(technique: Technique, seed: u64) -> Deck {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut positions = examples(technique);
        positions.shuffle(&mut random);
        Deck { positions, dealt: 0, random }
    }

    pub(crate) fn deal(&mut self) -> Situation {
        let situation = &self.positions[self.dealt % self.positions.len()];
        self.dealt += 1;
        Transform::random(&situation.puzzle, &mut self.random).apply(situation)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::cancel::Cancel;
    use crate::logic::Technique::{FinnedJellyfish, HiddenQuad, NakedQuad, SashimiJellyfish};
    use crate::logic::{Grade, instances, next_step};
    use crate::search::unique_solution;

    /// These hardly ever apply unless something easier does too.
    const UNDERCUT: [Technique; 4] = [NakedQuad, HiddenQuad, FinnedJellyfish, SashimiJellyfish];

    fn assert_applies_soundly(technique: Technique, situation: &Situation) {
        let line = notation::write(situation);
        let steps = instances(&situation.position(), technique, &Cancel::NEVER).unwrap();
        assert!(!steps.is_empty(), "no {technique} in {line}");
        assert!(!situation.removed.iter().any(|gone| situation.is_true(gone)), "{line}");
        for step in steps {
            let sound = step.placements().into_iter().all(|placed| situation.is_true(placed))
                && !step.eliminations().into_iter().any(|gone| situation.is_true(gone));
            assert!(sound, "{} in {line}", step.text());
        }
    }

    #[test]
    fn every_technique_has_several_positions_and_the_stock_stays_small() {
        let counts = Technique::ALL.iter().map(|&technique| examples(technique).len());
        assert!(counts.clone().all(|count| count >= 4), "{:?}", counts.collect::<Vec<_>>());
        assert_eq!(counts.sum::<usize>(), STOCK.lines().count());
        assert!(STOCK.len() < 200_000);
    }

    #[test]
    fn every_position_is_written_as_it_was_read() {
        for (_, line) in STOCK.lines().filter_map(|line| line.split_once(' ')) {
            assert_eq!(notation::write(&notation::read(line).unwrap()), line);
        }
    }

    #[test]
    fn the_technique_applies_soundly_in_every_position() {
        for &technique in Technique::ALL {
            examples(technique).iter().for_each(|it| assert_applies_soundly(technique, it));
        }
    }

    #[test]
    fn every_position_in_disguise_keeps_its_move_and_its_only_solution() {
        for &technique in Technique::ALL {
            let mut deck = Deck::new(technique, technique as u64);
            for _ in 0..deck.positions.len() {
                let situation = deck.deal();
                assert_applies_soundly(technique, &situation);
                assert_eq!(
                    unique_solution(&situation.puzzle, &Cancel::NEVER),
                    Ok(situation.solution)
                );
                for cage in situation.puzzle.cages() {
                    assert_eq!(cage.cells().area_around(cage.anchor()), cage.cells());
                }
            }
        }
    }

    #[test]
    fn no_lower_grade_has_a_move_wherever_that_can_be_had() {
        for &technique in Technique::ALL.iter().filter(|technique| !UNDERCUT.contains(technique)) {
            for situation in examples(technique) {
                let step = next_step(&situation.position(), Grade::Extreme, &Cancel::NEVER);
                // The order within a grade is free to change.
                assert_eq!(
                    step.unwrap().unwrap().technique.grade(),
                    technique.grade(),
                    "{technique}"
                );
            }
        }
    }

    #[test]
    fn a_deck_keeps_giving_new_boards() {
        for (technique, least) in [(Technique::XWing, 100), (Technique::Rule45Unit, 60)] {
            let mut deck = Deck::new(technique, 1);
            let boards: HashSet<_> = (0..100).map(|_| deck.deal().puzzle).collect();
            assert!(boards.len() >= least, "{technique}: {}", boards.len());
        }
    }
}
