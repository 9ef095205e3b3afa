//! All that a sum rules out, told as one thought: the combinations, what spoils some of them, and
//! what each cell is left with.

use super::sum_words::{
    MOST_LISTED, by_fillings, by_one_cell, combinations_left, listed_fillings, outcome,
};
use crate::logic::position::Position;
use crate::puzzle::{CandidateSet, CellSet, DigitSet, SumSet};
use crate::words::{and_list, joined, or_list};

/// The words leave out the cells that are down to one digit, since whoever tells the step places them.
pub(super) fn words(
    position: &Position,
    set: &SumSet,
    doomed: &CandidateSet,
    premises: &CandidateSet,
) -> String {
    let left = |cell| position.candidates(cell) - doomed.digits_in(cell);
    let fillings = set.few_fillings(position.puzzle(), position.by_cell(), MOST_LISTED);
    let (reason, unexplained) = match &fillings {
        _ if set.acts_as_cage(position.puzzle()) => {
            let (reason, unexplained) = by_combinations(position, set, doomed, premises, fillings);
            (Some(reason), unexplained)
        }
        Some(fillings) => (Some(by_fillings(set, fillings)), CandidateSet::EMPTY),
        None => (None, *doomed),
    };
    let mut reasons = Vec::from_iter(reason);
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

/// The argument for a set that acts as a cage, and those of the doomed that it leaves unexplained.
fn by_combinations(
    position: &Position,
    set: &SumSet,
    doomed: &CandidateSet,
    premises: &CandidateSet,
    fillings: Option<Vec<Vec<DigitSet>>>,
) -> (String, CandidateSet) {
    let unused_by =
        |all: &[DigitSet]| CandidateSet::of(set.cells, !all.iter().copied().collect::<DigitSet>());
    let Some(fillings) = fillings else {
        let fitting: Vec<DigitSet> = set.combinations(position.by_cell()).collect();
        let words = combinations_left(position, set, |digits| fitting.contains(&digits));
        return (words, *doomed - unused_by(&fitting));
    };
    // First the combinations of the digits that some cell has, and then what each cell lacks.
    let offered = position.digits_among(set.cells);
    let named: Vec<DigitSet> =
        set.all_combinations().iter().copied().filter(|it| it.is_subset(offered)).collect();
    let words = combinations_left(position, set, |_| true);
    let lacking =
        CandidateSet::of(set.cells, DigitSet::ALL) - *position.all_candidates() - unused_by(&named);
    let (needed, listed) = (lacking & *premises, listed_fillings(set, &fillings));
    let words = match ((*doomed - unused_by(&named)).is_empty(), named.len(), fillings.len()) {
        (true, _, 2..) => words,
        (true, 1, _) => format!("{words}, and {}", gaps(position, &lacking)),
        (false, 1, 1) if !needed.is_empty() => format!("{words}, and {}", gaps(position, &needed)),
        _ if needed.is_empty() => {
            format!("{words}. In order, their candidates allow only {listed}")
        }
        _ => format!(
            "{words}. But {}, which leaves only {listed}, in that order",
            gaps(position, &needed)
        ),
    };
    (words, CandidateSet::EMPTY)
}

/// "r1c1 and r1c2 cannot be 6, and r1c3 is 4 or 9": for each cell, whichever is shorter.
fn gaps(position: &Position, lacking: &CandidateSet) -> String {
    let (mut cells, mut facts) = (lacking.cells(), Vec::new());
    while let Some(first) = cells.first() {
        let (lacks, has) = (lacking.digits_in(first), position.candidates(first));
        if has.len() < lacks.len() {
            facts.push(format!("{first} is {}", or_list(has)));
            cells.remove(first);
        } else {
            let alike: CellSet =
                cells.iter().filter(|&cell| lacking.digits_in(cell) == lacks).collect();
            facts.push(format!("{} cannot be {}", and_list(alike), or_list(lacks)));
            cells -= alike;
        }
    }
    joined(facts, ", and ")
}
