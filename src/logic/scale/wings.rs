//! WXYZ-wings and VWXYZ-wings: an ALS-XZ in which one of the sets is a single cell.

use crate::logic::findings::{Effort, Findings};
use crate::logic::position::Position;
use crate::logic::step::{Effect, Reasoning};
use crate::logic::tools::chains::almost_locked::AlmostLocked;
use crate::puzzle::CandidateSet;

/// A wing is hardest to see when its fullest cell has a middling number of candidates.
const HARDEST_FULLNESS: usize = 3;

pub(super) fn with_set_of<const CELLS: usize>(position: &Position, findings: &mut Findings) {
    let sets = AlmostLocked::all(position);
    let sized = |size| sets.iter().filter(move |set| set.cells.len() == size);
    for (set, cell) in sized(CELLS).flat_map(|set| sized(1).map(move |cell| (set, cell))) {
        for restricted in set.restricted(cell, position) {
            let fullest = set.cells.iter().map(|cell| position.candidates(cell).len()).max();
            let off_middle = fullest.unwrap_or(0).abs_diff(HARDEST_FULLNESS);
            let tenths = (CELLS - 2).saturating_sub(off_middle) as Effort;
            let shared = cell.digits.without(restricted);
            let seeing_all = shared.iter().map(|digit| set.seen(digit) & cell.seen(digit));
            let removed = CandidateSet::of(seeing_all.collect(), shared);
            findings.offer(tenths, Effect::Remove(removed), Reasoning::default);
        }
    }
}
