//! Finding which missing candidates an argument about sums really needs.

use super::sum_set::Options;
use crate::logic::position::Position;
use crate::puzzle::{Candidate, CandidateSet, CellSet, DigitSet};

/// The missing candidates of these cells that cannot be restored without breaking `holds`.
///
/// Those that earlier steps removed are tried first, so that the argument leans on placed digits
/// where it can, and a hint needs as few earlier steps as possible.
pub(in crate::logic) fn needed(
    position: &Position,
    cells: CellSet,
    holds: impl Fn(&Options) -> bool,
) -> CandidateSet {
    let missing = CandidateSet::of(cells, DigitSet::ALL) - *position.all_candidates();
    let allowed = |&Candidate { cell, digit }: &Candidate| {
        position.puzzle().allowed_digits(position.grid(), cell).contains(digit)
    };
    let (removed, seen): (Vec<_>, Vec<_>) = missing.iter().partition(allowed);
    let mut options = *position.by_cell();
    let is_needed = |&Candidate { cell, digit }: &Candidate| {
        options[cell].insert(digit);
        let needed = !holds(&options);
        if needed {
            options[cell].remove(digit);
        }
        needed
    };
    removed.into_iter().chain(seen).filter(is_needed).collect()
}
