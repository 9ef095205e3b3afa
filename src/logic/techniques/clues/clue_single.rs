//! Last cell of a clue: one digit alone completes it, or a digit that it lists has one place.

use crate::logic::findings::{Effort, Findings};
use crate::logic::position::Position;
use crate::logic::step::{Effect, Reasoning};
use crate::logic::tools::clues::equation::Equation;
use crate::logic::tools::clues::equation_steps::offer_last;
use crate::logic::tools::clues::strand::{Strand, stirred};
use crate::logic::tools::clues::telling::about;
use crate::puzzle::{Candidate, CandidateSet, CellSet, Constraint, Demand, Digit, DigitSet};
use crate::words::{and_list, capitalised, or_list};

pub(in crate::logic) fn find(position: &Position, findings: &mut Findings) {
    for (_, constraint) in stirred(position, findings.changed()) {
        let is_last = (constraint.cells & position.open()).single().is_some();
        match &constraint.demand {
            Demand::Sum { .. } if is_last => by_a_sum(position, findings, constraint),
            Demand::EqualSums(_) | Demand::Sandwich { .. } => {
                by_a_sum(position, findings, constraint)
            }
            Demand::Holds { digits, .. } => by_a_list(position, findings, constraint, digits),
            Demand::Run(_) | Demand::Between { .. } if is_last => {
                by_trial(position, findings, constraint)
            }
            _ => {}
        }
    }
}

fn by_a_sum(position: &Position, findings: &mut Findings, constraint: &Constraint) {
    let strand = Strand::of(position.puzzle(), constraint);
    for equation in Equation::stated_by(constraint, position.grid()) {
        offer_last(position, findings, &equation, equation.terms.len() as Effort, &|none| {
            Reasoning {
                other_cells: equation.cells() - position.open(),
                text: equation.stated(position, strand) + ".",
                ..about(position, strand, equation.cells(), none)
            }
        });
    }
}

fn by_a_list(
    position: &Position,
    findings: &mut Findings,
    constraint: &Constraint,
    listed: &[Digit],
) {
    let cells = constraint.cells;
    for digit in listed.iter().copied().collect::<DigitSet>() {
        let Some(cell) = (position.places(digit) & cells).single() else { continue };
        let held = cells.iter().filter(|&it| position.grid()[it] == Some(digit)).count();
        if held < listed.iter().filter(|&&it| it == digit).count() {
            let premises = CandidateSet::of(cells.without(cell), DigitSet::only(digit));
            offer(position, findings, constraint, Candidate::new(cell, digit), premises, &|name| {
                let a = if held > 0 { "a second" } else { "its" };
                format!("{name} still needs {a} {digit}, and only {cell} can take it.")
            });
        }
    }
}

fn by_trial(position: &Position, findings: &mut Findings, constraint: &Constraint) {
    let Some(cell) = (constraint.cells & position.open()).first() else { return };
    let completes = |&digit: &Digit| {
        let mut options = position.options();
        options[cell] = DigitSet::only(digit);
        constraint.demand.narrow(&mut options).is_ok()
    };
    let fitting: DigitSet = position.geometry().digits().iter().filter(completes).collect();
    let Some(digit) = (fitting & position.candidates(cell)).single() else { return };
    let others = fitting.without(digit);
    let premises = CandidateSet::of(CellSet::only(cell), others);
    offer(position, findings, constraint, Candidate::new(cell, digit), premises, &|name| {
        let held = and_list(position.grid().digits_in(constraint.cells));
        let but = if others.is_empty() {
            String::new()
        } else {
            format!(" But {cell} cannot be {}.", or_list(others))
        };
        format!("{name} holds {held}, so only {} can complete it.{but}", or_list(fitting))
    });
}

fn offer(
    position: &Position,
    findings: &mut Findings,
    constraint: &Constraint,
    single @ Candidate { cell, digit }: Candidate,
    premises: CandidateSet,
    argument: &dyn Fn(String) -> String,
) {
    findings.offer(constraint.cells.len() as Effort, Effect::Place(single), || {
        let strand = Strand::of(position.puzzle(), constraint);
        Reasoning {
            digits: DigitSet::only(digit),
            keys: [single].into_iter().collect(),
            premises,
            text: format!("{} So {cell} is {digit}.", argument(capitalised(strand))),
            ..about(position, strand, constraint.cells, &CandidateSet::EMPTY)
        }
    });
}
