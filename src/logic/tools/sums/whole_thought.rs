//! All that a sum rules out, told as one thought: the combinations, what spoils some of them, and
//! what each cell is left with.

use super::sum_words::{
    MOST_LISTED, alternatives, by_fillings, by_one_cell, combinations_left, listed_fillings,
    outcome,
};
use crate::logic::position::Position;
use crate::puzzle::{CandidateSet, Cell, CellSet, DigitSet, SumSet};
use crate::words::{and_list, joined, or_list};

/// The words leave out the cells that are down to one digit, since whoever tells the step places them.
pub(super) fn words(
    position: &Position,
    set: &SumSet,
    doomed: &CandidateSet,
    premises: &CandidateSet,
) -> String {
    let (puzzle, options) = (position.puzzle(), position.by_cell());
    let left = |cell| position.candidates(cell) - doomed.digits_in(cell);
    let fillings = set.few_fillings(puzzle, options, MOST_LISTED);
    let mut reasons = Vec::new();
    let mut unexplained = *doomed;
    if set.acts_as_cage(puzzle) {
        reasons.push(combinations_left(position, set, |_| true));
        let offered = position.digits_among(set.cells);
        let named: Vec<DigitSet> =
            set.all_combinations().iter().copied().filter(|it| it.is_subset(offered)).collect();
        let fitting: Vec<DigitSet> = set.combinations(options).collect();
        let in_none = |all: &[DigitSet]| {
            CandidateSet::of(set.cells, !all.iter().copied().collect::<DigitSet>())
        };
        let is_settled = set.cells.iter().all(|cell| left(cell).single().is_some());
        unexplained = unexplained - in_none(&named);
        // What one cell lacks and another has matters if it costs a candidate, or settles the order.
        let lacking = CandidateSet::of(set.cells, DigitSet::ALL)
            - *position.all_candidates()
            - in_none(&named);
        let lacking =
            if unexplained.is_empty() && is_settled { lacking } else { lacking & *premises };
        let facts = (!lacking.is_empty()).then(|| format!("But {}", gaps(position, &lacking)));
        match &fillings {
            _ if unexplained.is_empty() && !is_settled => {}
            Some(fillings) => {
                let ways = format!("only {}, in that order", listed_fillings(set, fillings));
                reasons.push(match facts {
                    Some(facts) => format!("{facts}, which leaves {ways}"),
                    None => format!("Their candidates allow {ways}"),
                });
                unexplained = CandidateSet::EMPTY;
            }
            None if fitting.len() < named.len() => {
                let ways = alternatives(fitting.iter().copied());
                reasons.push(format!("Their candidates fit only {ways}"));
                unexplained = unexplained - in_none(&fitting);
            }
            None => {}
        }
    } else if let Some(fillings) = &fillings {
        reasons.push(by_fillings(set, fillings));
        unexplained = CandidateSet::EMPTY;
    }
    let reason = |cell| by_one_cell(position, set, cell, unexplained.digits_in(cell));
    reasons.extend(unexplained.cells().iter().map(reason));
    let unsettled: CellSet = doomed.cells().iter().filter(|&cell| left(cell).len() > 1).collect();
    match unsettled.is_empty() {
        true => joined(reasons, ". ") + ".",
        false => {
            let removed = *doomed & CandidateSet::of(unsettled, DigitSet::ALL);
            let kept = unsettled.iter().map(|cell| format!("{cell} is {}", or_list(left(cell))));
            let endings = [
                format!(": {}", outcome(position, &removed)),
                format!(". So {}.", joined(kept, ", and ")),
            ];
            joined(reasons, ". ")
                + endings.iter().min_by_key(|it| it.len()).map_or("", String::as_str)
        }
    }
}

/// "r1c1 cannot be 6 or 8 and r1c2 is 4 or 9": for each cell, whichever is shorter.
fn gaps(position: &Position, lacking: &CandidateSet) -> String {
    let fact = |cell: Cell| match (lacking.digits_in(cell), position.candidates(cell)) {
        (lacks, has) if has.len() < lacks.len() => format!("{cell} is {}", or_list(has)),
        (lacks, _) => format!("{cell} cannot be {}", or_list(lacks)),
    };
    and_list(lacking.cells().iter().map(fact))
}
