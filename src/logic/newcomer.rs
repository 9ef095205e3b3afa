//! The killer that a newspaper prints first: small cages, and only the two best-known tricks.

use super::findings::Findings;
use super::position::Position;
use super::solver::Solver;
use super::step::{Effect, Reasoning};
use super::tools::sums::rule_45;
use super::tools::sums::sum_set::open_cages;
use crate::puzzle::{CellSet, Puzzle};

const LARGEST_CAGE: usize = 4;
const PERCENT_OF_TWO_OR_THREE: usize = 85;

/// Whether nearly all the cages have two or three cells, and none is large.
pub(crate) fn are_small(cages: impl ExactSizeIterator<Item = CellSet> + Clone) -> bool {
    let small = cages.clone().filter(|cage| matches!(cage.len(), 2 | 3)).count();
    100 * small >= PERCENT_OF_TWO_OR_THREE * cages.len()
        && cages.map(CellSet::len).all(|size| size <= LARGEST_CAGE)
}

/// The cells left open by singles, cages with one combination, and one-cell 45-rules.
pub(crate) fn beyond_a_newcomer(puzzle: &Puzzle) -> CellSet {
    let mut solver = Solver::new(Position::new(puzzle, puzzle.givens()));
    while solver.place_singles() > 0
        || solver.sweep_by(only_combinations)
        || solver.sweep_by(lone_innies_and_outies)
    {}
    solver.position().open()
}

/// A combination is out only if the cage has no place at all for one of its digits.
fn only_combinations(position: &Position, findings: &mut Findings) {
    for (_, open) in open_cages(position) {
        let offered = position.digits_among(open.cells);
        let mut left = open.all_combinations().iter().filter(|digits| digits.is_subset(offered));
        if let (Some(&only), None) = (left.next(), left.next()) {
            let removed = position.candidates_among(open.cells, !only);
            findings.offer(0, Effect::Remove(removed), Reasoning::default);
        }
    }
}

fn lone_innies_and_outies(position: &Position, findings: &mut Findings) {
    rule_45::find(position, position.geometry().regions().single_units(), 1..=1, findings);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::notation::{cells, puzzle};

    fn solved(givens: &str, cages: &[(u8, &str)]) -> CellSet {
        let puzzle = puzzle(givens, cages);
        CellSet::ALL - beyond_a_newcomer(&puzzle) - puzzle.givens().filled()
    }

    #[test]
    fn a_cage_with_two_combinations_tells_a_newcomer_nothing() {
        assert_eq!(solved("1", &[(4, "r4c1 r4c2")]), cells("r4c1 r4c2"));
        // Only 4+1 can be arranged, but 2 and 3 both still have a place in the cage.
        assert_eq!(solved("1........2........3", &[(5, "r4c1 r4c2")]), CellSet::EMPTY);
    }

    #[test]
    fn a_newcomer_finds_one_innie() {
        let cages = [(20, "r1c1 r1c2 r1c3 r1c4"), (20, "r1c5 r1c6 r1c7 r1c8")];
        assert_eq!(solved("", &cages), cells("r1c9"));
    }

    #[test]
    fn small_cages_are_mostly_of_two_or_three_cells_and_never_of_five() {
        let sized = |twos: usize, others: &[usize]| {
            let sizes = [&vec![2; twos], others].concat();
            are_small(sizes.into_iter().map(|size| CellSet::ALL.iter().take(size).collect()))
        };
        assert!(sized(17, &[4, 4, 1]) && !sized(16, &[4, 4, 1]) && !sized(30, &[5]));
    }
}
