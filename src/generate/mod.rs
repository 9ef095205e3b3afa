//! New puzzles at a grade.
//!
//! A draft is laid over a random solved grid, and changed a little at a time until the techniques
//! solve it in the way that was asked for.

mod classic;
mod climb;
mod goal;
mod ground;
mod killer;
mod needs;
mod random;
mod regions;
mod request;
mod rule_set;
mod scale;
mod shapes;
mod symmetry;
mod variant;
mod variety;

pub(crate) use random::{fresh_seed, nth_seed};
pub use request::{GenerateError, Request};
pub(crate) use rule_set::RuleSet;
pub use symmetry::Symmetry;

use crate::cancel::Cancel;
use crate::puzzle::{Kind, Puzzle};

/// A new puzzle with one solution and exactly the grade asked for.
///
/// The same request and seed give the same puzzle on every platform.
///
/// ```
/// use ninefold::{Grade, Kind, Request, Technique};
///
/// let request = Request::new(Kind::Classic, Grade::Expert).technique(Technique::XWing);
/// let puzzle = ninefold::generate(&request, 7)?;
/// assert!(ninefold::explain(&puzzle)?.any(|step| step.technique() == Technique::XWing));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// At once, if no puzzle can meet the request; or when a long search has found none.
pub fn generate(request: &Request, seed: u64) -> Result<Puzzle, GenerateError> {
    generate_until(request, seed, &Cancel::NEVER)
}

/// Like [`generate`], but gives up when told to.
pub(crate) fn generate_until(
    request: &Request,
    seed: u64,
    cancel: &Cancel,
) -> Result<Puzzle, GenerateError> {
    request.check()?;
    let found = match request.kind {
        Kind::Classic if request.is_standard() => {
            climb::search::<classic::Givens>(request, seed, cancel)
        }
        Kind::Killer if !request.rules.has_local_clues() => {
            climb::search::<killer::Layout>(request, seed, cancel)
        }
        _ => climb::search::<variant::Selection>(request, seed, cancel),
    };
    found.map_err(|_| GenerateError::Cancelled)?.ok_or(GenerateError::NotFound)
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::logic::{Grade, Position, Step, Technique, instances, next_step};

    /// At each step of the solution: how many singles are open, the step's grade, and the open cells.
    fn choices(puzzle: &Puzzle) -> Vec<(usize, Grade, usize)> {
        let mut position = Position::new(puzzle, puzzle.givens());
        let mut choices = Vec::new();
        while let Some(step) = next_step(&position, Grade::Expert, &Cancel::NEVER).unwrap() {
            let singles = [Technique::CageSingle, Technique::HiddenSingle, Technique::NakedSingle];
            let steps = singles.map(|single| instances(&position, single, &Cancel::NEVER).unwrap());
            let moves: HashSet<_> = steps.iter().flatten().flat_map(Step::placements).collect();
            choices.push((moves.len(), step.technique.grade(), position.open().len()));
            position.apply(&step.effect);
        }
        choices
    }

    #[test]
    fn an_easy_puzzle_has_several_moves_open_at_most_times() {
        for (kind, seed) in Kind::ALL.into_iter().flat_map(|kind| (0..3).map(move |n| (kind, n))) {
            let choices = choices(&generate(&Request::new(kind, Grade::Easy), seed).unwrap());
            let roomy = choices.iter().filter(|&&(moves, ..)| moves >= 3).count();
            assert!(3 * roomy >= 2 * choices.len(), "{kind}: {roomy} of {}", choices.len());
        }
    }

    #[test]
    fn the_step_that_sets_the_grade_is_not_left_to_the_very_end() {
        for seed in 0..10 {
            let puzzle = generate(&Request::new(Kind::Classic, Grade::Expert), seed).unwrap();
            let crux = choices(&puzzle).into_iter().find(|&(_, grade, _)| grade == Grade::Expert);
            assert!(crux.unwrap().2 >= 24 && puzzle.givens().filled().len() <= 32, "{puzzle}");
        }
    }

    #[test]
    fn a_cancelled_search_stops() {
        let cancel = Cancel::on_request();
        cancel.cancel();
        let stopped = generate_until(&Request::new(Kind::Killer, Grade::Expert), 0, &cancel);
        assert_eq!(stopped, Err(GenerateError::Cancelled));
    }
}
