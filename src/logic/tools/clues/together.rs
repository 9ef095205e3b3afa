//! Filling a few strands at once, and offering the candidates that are in no such filling.

use super::refutation::Refuter;
use super::strand::{Strand, stirred, tied};
use super::telling::{about, premises_of_doom, supposing};
use crate::logic::findings::{Effort, Findings};
use crate::logic::phrases::removal;
use crate::logic::position::Position;
use crate::logic::step::{Effect, Reasoning};
use crate::order::Order;
use crate::puzzle::{CandidateSet, Cell, CellSet, DigitSet, Place};
use crate::words::{and_list, or_list};

/// What an argument costs beyond its cells, if it has to go by cases.
const BY_CASES: Effort = 20;

/// Every clue and cage that has several open cells, with those cells. A rule of the whole grid
/// comes a pair at a time.
pub(in crate::logic) fn strands<'p>(position: &Position<'p>) -> Vec<(Strand<'p>, CellSet)> {
    let puzzle = position.puzzle();
    let everywhere = stirred(position, CellSet::ALL)
        .filter(|(clue, _)| clue.kind.place == Place::Everywhere)
        .map(|(_, constraint)| Strand::of(puzzle, constraint));
    let cages = puzzle.cages().iter().filter(|cage| cage.sum().is_some()).map(Strand::Cage);
    let all = Strand::clues(puzzle).chain(cages).chain(everywhere);
    all.map(|it| (it, it.cells(puzzle) & position.open())).filter(|it| it.1.len() > 1).collect()
}

/// Offers what each group of strands rules out, the groups with the fewest open cells first.
pub(in crate::logic) fn offer_each(
    position: &Position,
    findings: &mut Findings,
    groups: Vec<Vec<Strand>>,
) {
    let cells = |strands: &[Strand]| strands.iter().map(|it| it.cells(position.puzzle())).collect();
    let mut groups: Vec<(CellSet, Vec<Strand>)> =
        groups.into_iter().map(|it| (cells(&it), it)).collect();
    groups.retain(|(cells, _)| cells.intersects(findings.changed()));
    groups.order_by_key(|&(cells, _)| (cells & position.open()).len());
    for (cells, strands) in &groups {
        let effort = (*cells & position.open()).len() as Effort;
        let is_sought =
            [effort, effort + BY_CASES].into_iter().any(|it| findings.is_after(it, *cells));
        if is_sought && !findings.is_cancelled() {
            offer(position, findings, strands, effort);
        }
    }
}

fn offer(position: &Position, findings: &mut Findings, strands: &[Strand], effort: Effort) {
    let (knot, options) = (tied(position.puzzle(), strands), position.options());
    let doomed = knot.doomed(&options);
    if doomed.is_empty() || findings.is_sweep() {
        return findings.offer(effort, Effect::Remove(doomed), Reasoning::default);
    }
    let refuter = Refuter::new(position, strands);
    let mut lots: Vec<(Option<usize>, Cell, DigitSet)> = Vec::new();
    for cell in doomed.cells() {
        let lot = |digits| (refuter.length(&supposing(&options, cell, digits)), cell, digits);
        match lot(doomed.digits_in(cell)) {
            (None, _, all) if all.len() > 1 => lots.extend(all.iter().map(DigitSet::only).map(lot)),
            whole => lots.push(whole),
        }
    }
    lots.order_by_key(|&(length, ..)| length);
    for (length, cell, lost) in lots {
        let removed = CandidateSet::of(CellSet::only(cell), lost);
        let effort = if length.is_some() { effort } else { effort + BY_CASES };
        findings.offer(effort, Effect::Remove(removed), || {
            let mut reasoning = about(position, strands[0], knot.cells, &removed);
            strands[1..].iter().for_each(|strand| strand.list_in(&mut reasoning));
            let consequences = refuter.words(&supposing(&options, cell, lost));
            Reasoning {
                premises: premises_of_doom(position, &knot, &removed),
                text: format!(
                    "{}. If {cell} were {}, {consequences}. So {}.",
                    opening(strands),
                    or_list(lost),
                    removal(&removed)
                ),
                ..reasoning
            }
        });
    }
}

fn opening(strands: &[Strand]) -> String {
    const MOST_NAMED: usize = 3;
    let mut names: Vec<String> = strands.iter().map(ToString::to_string).collect();
    names.dedup();
    match &names[..] {
        [only] => format!("Take all of {only} at once"),
        [first, ..] if names.len() > MOST_NAMED => {
            format!("Take {first} with the clues that touch it")
        }
        [first, rest @ ..] => format!("Take {first} with {}", and_list(rest)),
        [] => String::new(),
    }
}
