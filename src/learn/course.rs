//! The two courses. A stage is a technique, with a puzzle that needs it and nothing later.
//!
//! Each line of `data/puzzles.txt` is a technique's id and such a puzzle, frozen just before the
//! move. `rebuild` makes the file.

use std::sync::LazyLock;

use super::situation::Situation;
use super::stock::{examples, read_lines};
use super::transform::Transform;
use crate::cancel::Cancel;
use crate::logic::{Grade, Step, Technique, instances};
use crate::order::Order;
use crate::puzzle::{Kind, Puzzle};

pub(super) const PUZZLES: &str = include_str!("data/puzzles.txt");

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Stage {
    pub(crate) course: Kind,
    /// Counted from 1.
    pub(crate) number: usize,
    pub(crate) technique: Technique,
    pub(crate) crux: Situation,
}

static COURSES: LazyLock<[Vec<Stage>; 2]> = LazyLock::new(|| {
    // A page's example often comes from the same puzzle, and would give its answer away.
    let disguised = |(technique, crux)| (technique, Transform::TURNED.apply(&crux));
    let mut all: Vec<_> = read_lines(PUZZLES, |_| true).map(disguised).collect();
    all.order_by_key(|&(technique, _)| technique);
    [Kind::Classic, Kind::Killer].map(|course| {
        let own = all.iter().filter(|(_, crux)| crux.puzzle.kind() == course).cloned();
        let stage = |(number, (technique, crux))| Stage { course, number, technique, crux };
        (1..).zip(own).map(stage).collect()
    })
});

impl Stage {
    /// How many drills come between its page and its puzzle.
    pub(crate) const DRILLS: u8 = 3;

    /// The stages of the killer course, or for any other kind those of the classic one.
    pub(crate) fn all(course: Kind) -> &'static [Stage] {
        &COURSES[usize::from(course == Kind::Killer)]
    }

    /// Which of its [`examples`] may be dealt after so many right answers: a third of those after
    /// the page's. The last drill of a basic technique has another form than the page showed, such
    /// as a triple, if it can.
    pub(crate) fn drill_ranks(&self, passed: u8) -> Vec<usize> {
        let (technique, stock) = (self.technique, examples(self.technique, self.course));
        let third = ((stock.len() - 1) / usize::from(Stage::DRILLS)).max(1);
        let start = 1 + usize::from(passed) * third;
        let form = |rank: usize| {
            let steps = instances(&stock[rank].position(), technique, &Cancel::NEVER);
            steps.ok()?.first().map(Step::name)
        };
        let mut others = Vec::new();
        if passed + 1 == Stage::DRILLS && technique.grade() <= Grade::Hard {
            others.extend((1..stock.len()).rev().filter(|&rank| form(rank) != form(0)));
        }
        if others.is_empty() { (start..start + third).collect() } else { others }
    }

    /// The stage whose puzzle this is.
    pub(crate) fn with_puzzle(puzzle: &Puzzle) -> Option<&'static Stage> {
        Stage::all(puzzle.kind()).iter().find(|stage| stage.crux.puzzle == *puzzle)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::logic::{Position, next_step, rate};
    use crate::search::unique_solution;

    /// The solver always takes the earliest technique that applies, and a course is in the same
    /// order. So its hardest is needed where it is first used, and nothing later ever is.
    fn assert_each_needs_its_technique_and_nothing_later(stages: &[Stage]) {
        for Stage { technique, crux, course, .. } in stages {
            let (puzzle, never) = (&crux.puzzle, &Cancel::NEVER);
            assert_eq!(unique_solution(puzzle, never), Ok(crux.solution), "{course} {technique}");
            let start = Position::new(puzzle, puzzle.givens()).known_unique();
            let rating = rate(start, Grade::Extreme, never).unwrap();
            assert_eq!((rating.solved, rating.hardest()), (true, Some(*technique)), "{course}");
            let step = next_step(&crux.position(), Grade::Extreme, never).unwrap().unwrap();
            assert_eq!(step.technique, *technique, "{course}");
        }
    }

    #[test]
    fn every_classic_stages_puzzle_needs_its_technique_and_nothing_later() {
        assert_each_needs_its_technique_and_nothing_later(Stage::all(Kind::Classic));
    }

    #[test]
    fn every_killer_stages_puzzle_needs_its_technique_and_nothing_later() {
        assert_each_needs_its_technique_and_nothing_later(Stage::all(Kind::Killer));
    }

    #[test]
    fn no_example_on_a_stages_page_shows_its_puzzle() {
        for stage in [Kind::Classic, Kind::Killer].into_iter().flat_map(Stage::all) {
            let shown = examples(stage.technique, stage.course);
            assert!(shown.iter().all(|it| it.solution != stage.crux.solution), "{stage:?}");
        }
    }

    #[test]
    fn the_stages_on_pairs_end_with_a_triple() {
        for stage in &Stage::all(Kind::Classic)[2..4] {
            let stock = examples(stage.technique, stage.course);
            let position = stock[stage.drill_ranks(Stage::DRILLS - 1)[0]].position();
            let steps = instances(&position, stage.technique, &Cancel::NEVER).unwrap();
            assert!(steps[0].name().ends_with("triple"), "{}", steps[0].name());
        }
    }

    /// No generated killer needs a forcing net.
    #[test]
    fn each_course_has_every_technique_of_its_kind_in_the_solvers_order() {
        for (course, last) in
            [(Kind::Classic, Technique::ForcingNet), (Kind::Killer, Technique::ForcingChain)]
        {
            let stages = Stage::all(course);
            let applies = |it: &&Technique| it.applies_to(&stages[0].crux.puzzle) && **it <= last;
            assert_eq!(
                Vec::from_iter(stages.iter().map(|stage| &stage.technique)),
                Vec::from_iter(Technique::STANDARD.iter().filter(applies))
            );
        }
    }
}
