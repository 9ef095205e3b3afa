//! Turning a known sum into steps, each small enough to check by eye.

use super::sum_words::{MOST_LISTED, by_combinations, by_fillings, by_one_cell, outcome};
use super::{premises, whole_thought};
use crate::logic::findings::{Effort, Findings};
use crate::logic::position::Position;
use crate::logic::step::{Effect, Reasoning};
use crate::puzzle::{Candidate, CandidateSet, CellSet, Digit, DigitSet, SumSet};

/// Offers what the sum rules out. `opening` gives the pattern and says where the sum comes from.
pub(in crate::logic) fn offer(
    position: &Position,
    findings: &mut Findings,
    set: &SumSet,
    effort: Effort,
    opening: impl Fn() -> Reasoning,
) {
    if !findings.wants(effort) {
        return;
    }
    if let Some(cell) = set.cells.single() {
        let is_the_sum = |digit: &Digit| i16::from(digit.get()) == set.sum;
        if let Some(digit) = position.candidates(cell).iter().find(is_the_sum) {
            let digits = DigitSet::only(digit);
            let keys = CandidateSet::of(set.cells, digits);
            let explain = || Reasoning { digits, keys, ..opening() };
            findings.offer(effort, Effect::Place(Candidate::new(cell, digit)), explain);
        }
        return;
    }
    let (puzzle, options) = (position.puzzle(), position.by_cell());
    let mut doomed = set.unsupported(puzzle, options);
    if doomed.is_empty() {
        return;
    }
    let keys = position.candidates_among(set.cells, DigitSet::ALL) - doomed;
    // With no filling at all the position is broken, and there is nothing true to say about it.
    if keys.is_empty() {
        return;
    }
    let told = |removed: CandidateSet, argue: &dyn Fn(&CandidateSet) -> String| {
        let still_doomed = |options: &_| (removed - set.unsupported(puzzle, options)).is_empty();
        let (opening, premises) = (opening(), premises::needed(position, set.cells, still_doomed));
        let text = format!("{} {}", opening.text, argue(&premises));
        Reasoning { digits: keys.digits(), keys, premises, text, ..opening }
    };
    if findings.wants_whole_thoughts() {
        let argue = |premises: &_| whole_thought::words(position, set, &doomed, premises);
        return findings.offer(effort, Effect::Remove(doomed), || told(doomed, &argue));
    }
    let offer = |findings: &mut Findings, removed: CandidateSet, argue: &dyn Fn() -> String| {
        let argue = |_: &_| format!("{}: {}", argue(), outcome(position, &removed));
        findings.offer(effort, Effect::Remove(removed), || told(removed, &argue));
    };
    if findings.is_sweep() {
        return offer(findings, doomed, &String::new);
    }
    if set.acts_as_cage(puzzle) {
        let unused = position.candidates_among(set.cells, !keys.digits());
        offer(findings, unused, &|| by_combinations(position, set, unused.digits()));
        doomed = doomed - unused;
    }
    if doomed.is_empty() || !findings.wants(effort) {
        return;
    }
    let is_simple_pair = set.cells.len() == 2 && doomed.cells().single().is_some();
    match set.few_fillings(puzzle, options, MOST_LISTED).filter(|_| !is_simple_pair) {
        Some(fillings) => offer(findings, doomed, &|| by_fillings(set, &fillings)),
        None => {
            for cell in doomed.cells() {
                let digits = doomed.digits_in(cell);
                let removed = CandidateSet::of(CellSet::only(cell), digits);
                offer(findings, removed, &|| by_one_cell(position, set, cell, digits));
            }
        }
    }
}
