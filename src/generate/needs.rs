//! Whether a puzzle needs each of its rules.

use super::goal::Goal;
use super::rule_set::is_local;
use crate::puzzle::{Cage, Clue, Place, Puzzle};
use crate::search::{Solutions, solve_within};

/// A rule whose need so many guesses do not prove is taken for needless.
const GUESSES: u64 = 5000;

/// How many of a proper puzzle's rules it could lose and keep its one solution. Its cages count as
/// a rule, and so does each clue about the whole grid.
pub(super) fn needless_rules(goal: &Goal, puzzle: &Puzzle) -> usize {
    if puzzle.clues().is_empty() {
        return 0;
    }
    let is_needless = |cages: &[Cage], is_lost: &dyn Fn(&Clue) -> bool| {
        let clues = puzzle.clues().iter().filter(|clue| !is_lost(clue)).cloned().collect();
        let Ok(less) = Puzzle::variant(puzzle.size(), *puzzle.givens(), cages.to_vec(), clues)
        else {
            return false;
        };
        goal.spend(2);
        if is_bare(&less) {
            return false;
        }
        match solve_within(&less, GUESSES) {
            // With boxes in place of regions, it may be another puzzle's solution.
            Ok(Solutions::One(solution)) => puzzle.keeps_its_clues(&solution.to_grid()),
            Ok(_) => false,
            Err(_) => {
                goal.spend_guesses(GUESSES);
                true
            }
        }
    };
    let cages = puzzle.cages();
    let rules = puzzle.rules().filter(|rule| {
        let mut wide = puzzle.clues().iter().filter(|clue| clue.kind.place == Place::Everywhere);
        is_needless(cages, &|clue| rule.kinds.contains(&clue.kind))
            || rule.kinds.len() > 1
                && wide.any(|it| rule.kinds.contains(&it.kind) && is_needless(cages, &|c| c == it))
    });
    rules.count() + usize::from(puzzle.has_cages() && is_needless(&[], &|_| false))
}

/// Whether it has only rules for the whole grid. Then it has many solutions, though under
/// non-consecutive a search is slow to find even one.
fn is_bare(puzzle: &Puzzle) -> bool {
    let has_local_clues = puzzle.clues().iter().any(|clue| is_local(clue.kind));
    puzzle.givens().filled().is_empty() && !puzzle.has_cages() && !has_local_clues
}
