//! The built-in positions for each technique, so that a page or a drill starts at once.
//!
//! Each line of `data/stock.txt` is a technique's id and a situation. `rebuild` makes the file,
//! and `rebuild_variants` makes `data/variants.txt`, for the techniques that need clues.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::notation;
use super::situation::Situation;
use super::transform::Transform;
use crate::logic::Technique;
use crate::puzzle::Kind;

pub(super) const VARIANTS: &str = include_str!("data/variants.txt");
const STOCK: &[&str] = &[include_str!("data/stock.txt"), VARIANTS];

/// The technique's positions, the simplest first: those of the kind, if it has any of that kind.
/// There are always several.
pub(crate) fn examples(technique: Technique, kind: Kind) -> Vec<Situation> {
    filed_under(STOCK, technique, kind)
}

pub(super) fn filed_under(files: &[&str], technique: Technique, kind: Kind) -> Vec<Situation> {
    let lines = files.iter().flat_map(|file| read_lines(file, |id| id == technique.id()));
    let (own, others): (Vec<_>, _) =
        lines.map(|(_, situation)| situation).partition(|it| it.puzzle.kind() == kind);
    if own.is_empty() { others } else { own }
}

/// The lines of a file whose ids are wanted.
pub(super) fn read_lines(
    file: &str,
    is_wanted: impl Fn(&str) -> bool,
) -> impl Iterator<Item = (Technique, Situation)> {
    file.lines().filter_map(move |line| {
        let (id, rest) = line.split_once(' ').filter(|&(id, _)| is_wanted(id))?;
        Some((Technique::from_id(id)?, notation::read(rest)?))
    })
}

/// Hands out positions, each in a new disguise.
pub(crate) struct Dealer(Xoshiro256PlusPlus);

impl Dealer {
    pub(crate) fn new(seed: u64) -> Dealer {
        Dealer(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    pub(crate) fn disguise(&mut self, situation: &Situation) -> Situation {
        Transform::random(&situation.puzzle, &mut self.0).apply(situation)
    }

    /// A number below `end`.
    pub(crate) fn draw(&mut self, end: usize) -> usize {
        self.0.random_range(..end.max(1))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::cancel::Cancel;
    use crate::depth::cases;
    use crate::learn::course::PUZZLES;
    use crate::learn::{Stage, needs_notes};
    use crate::logic::Technique::{FinnedJellyfish, HiddenQuad, NakedQuad, SashimiJellyfish};
    use crate::logic::{Grade, Step, instances, next_step};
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

    fn stock() -> impl Iterator<Item = (Technique, Situation)> {
        STOCK.iter().flat_map(|file| read_lines(file, |_| true))
    }

    fn first_step(technique: Technique, situation: &Situation) -> Step {
        instances(&situation.position(), technique, &Cancel::NEVER).unwrap().swap_remove(0)
    }

    #[test]
    fn every_technique_has_several_positions_of_each_kind_and_the_stock_stays_small() {
        assert!(Technique::ALL.iter().all(|&it| examples(it, Kind::Classic).len() >= 3));
        for kind in [Kind::Classic, Kind::Killer] {
            let puzzle = &Stage::all(kind)[0].crux.puzzle;
            for &technique in Technique::STANDARD.iter().filter(|it| it.applies_to(puzzle)) {
                let examples = examples(technique, kind);
                assert!(examples.len() >= 3 && examples[0].puzzle.kind() == kind, "{technique}");
            }
        }
        assert!(STOCK.concat().len() < 340_000);
    }

    #[test]
    fn every_position_is_written_as_it_was_read() {
        let lines = STOCK.iter().chain([&PUZZLES]).flat_map(|file| file.lines());
        for (id, line) in lines.map(|line| line.split_once(' ').unwrap()) {
            assert!(Technique::from_id(id).is_some(), "{id}");
            assert_eq!(notation::write(&notation::read(line).unwrap()), line);
        }
    }

    #[test]
    fn the_technique_applies_soundly_in_every_position() {
        stock().for_each(|(technique, situation)| assert_applies_soundly(technique, &situation));
    }

    #[test]
    fn every_position_in_disguise_keeps_its_move_and_its_only_solution() {
        let mut dealer = Dealer::new(0);
        for (technique, situation) in stock().step_by(4_usize.div_ceil(cases(4) as usize)) {
            let situation = dealer.disguise(&situation);
            assert_applies_soundly(technique, &situation);
            assert_eq!(unique_solution(&situation.puzzle, &Cancel::NEVER), Ok(situation.solution));
            for cage in situation.puzzle.cages() {
                assert_eq!(cage.cells().area_around(cage.anchor()), cage.cells());
            }
        }
    }

    /// In a killer, the patterns from expert up seldom stand alone.
    #[test]
    fn no_lower_grade_has_a_move_wherever_that_can_be_had() {
        for (technique, situation) in stock().filter(|(it, _)| !UNDERCUT.contains(it)) {
            let is_a_guest = situation.puzzle.has_cages() && technique.only_for().is_none();
            if !is_a_guest || technique.grade() <= Grade::Hard {
                let step = next_step(&situation.position(), Grade::Extreme, &Cancel::NEVER);
                // The order within a grade is free to change.
                let easiest = step.unwrap().unwrap().technique;
                assert_eq!(easiest.grade(), technique.grade(), "{technique}");
            }
        }
    }

    #[test]
    fn the_first_positions_are_simple() {
        for situation in &examples(Technique::AlsXz, Kind::Classic)[..2] {
            let step = first_step(Technique::AlsXz, situation);
            let cells: usize = step.reasoning.sets.iter().map(|set| set.cells.len()).sum();
            assert!(cells <= 4 && !step.text().contains("doubly"), "{}", step.text());
        }
        for situation in &examples(Technique::Rule45Unit, Kind::Killer)[..2] {
            assert!(!needs_notes(situation, &first_step(Technique::Rule45Unit, situation)));
        }
        for technique in [Technique::NakedSubset, Technique::HiddenSubset] {
            let step = first_step(technique, &examples(technique, Kind::Classic)[0]);
            assert!(step.name().ends_with("pair"), "{}", step.name());
        }
    }

    #[test]
    fn one_position_has_many_disguises() {
        for (technique, least) in [(Technique::XWing, 100), (Technique::Rule45Unit, 15)] {
            let (mut dealer, first) = (Dealer::new(1), &examples(technique, Kind::Classic)[0]);
            let boards: HashSet<_> = (0..100).map(|_| dealer.disguise(first).puzzle).collect();
            assert!(boards.len() >= least, "{technique}: {}", boards.len());
        }
    }
}
