//! Consecutive run: a candidate is in no run of digits that a renban line can take.

use crate::logic::findings::{Effort, Findings};
use crate::logic::position::Position;
use crate::logic::step::{Effect, Reasoning};
use crate::logic::tools::clues::knot::Knot;
use crate::logic::tools::clues::layouts::runs;
use crate::logic::tools::clues::strand::{Strand, stirred};
use crate::logic::tools::clues::telling::{about, one_of, premises_of_doom};
use crate::logic::tools::sums::sum_words::outcome;
use crate::puzzle::{CandidateSet, Cell, CellSet, Demand, DigitSet, Options};
use crate::words::{and_list, capitalised, joined, or_list, spelled};

pub(in crate::logic) fn find(position: &Position, findings: &mut Findings) {
    for (clue, constraint) in stirred(position, findings.changed()) {
        let Demand::Run(cells) = constraint.demand else { continue };
        let effort = (cells & position.open()).len() as Effort;
        if !findings.is_after(effort, cells) {
            continue;
        }
        let (knot, options) = (Knot::of(position.puzzle(), &constraint.demand), position.options());
        let doomed = knot.doomed(&options);
        if doomed.is_empty() {
            continue;
        }
        let line = Line { position, knot: &knot, options };
        let mut offer = |effort, removed: CandidateSet, argue: &dyn Fn() -> String| {
            findings.offer(effort, Effect::Remove(removed), || Reasoning {
                premises: premises_of_doom(position, &knot, &removed),
                text: format!(
                    "{} holds {} consecutive digits. {}: {}",
                    capitalised(clue),
                    spelled(cells.len()),
                    argue(),
                    outcome(position, &removed)
                ),
                ..about(position, Strand::of(position.puzzle(), constraint), cells, &removed)
            });
        };
        let used = (position.candidates_among(cells, DigitSet::ALL) - doomed).digits();
        let unused = position.candidates_among(cells, !used);
        offer(effort, unused, &|| line.by_runs());
        for cell in (doomed - unused).cells() {
            let lost = (doomed - unused).digits_in(cell);
            offer(effort, CandidateSet::of(CellSet::only(cell), lost), &|| {
                line.by_one_cell(cell, lost)
            });
        }
    }
}

struct Line<'a> {
    position: &'a Position<'a>,
    knot: &'a Knot<'a>,
    options: Options,
}

impl Line<'_> {
    /// The runs that fit, and those that do not.
    fn runs(&self) -> (Vec<DigitSet>, Vec<DigitSet>) {
        runs(self.knot.cells.len(), self.position.geometry().digits()).partition(|&run| {
            !self.knot.is_stuck(&Options::from_fn(|cell| self.options[cell] & run))
        })
    }

    /// The runs that are left, after the few facts that spoil the others.
    fn by_runs(&self) -> String {
        let (cells, (fitting, mut spoilt)) = (self.knot.cells, self.runs());
        let (held, mut facts) = (self.position.grid().digits_in(cells), Vec::new());
        if spoilt.extract_if(.., |run| !held.is_subset(*run)).count() > 0 {
            facts.push(format!("it has {}", and_list(held)));
        }
        let offered: DigitSet = cells.iter().map(|cell| self.options[cell]).collect();
        let spoils = |&digit: &_| spoilt.extract_if(.., |run| run.contains(digit)).count() > 0;
        let absent: DigitSet = (!offered).iter().filter(spoils).collect();
        if !absent.is_empty() {
            facts.push(format!("none of its cells can be {}", or_list(absent)));
        }
        for cell in cells {
            if spoilt.extract_if(.., |run| !run.intersects(self.options[cell])).count() > 0 {
                facts.push(format!("{cell} is {}", one_of(self.options[cell])));
            }
        }
        if !spoilt.is_empty() {
            facts.push(format!("its candidates cannot be arranged as {}", named(&spoilt)));
        }
        format!("As {}, they are {}", joined(facts, ", and "), named(&fitting))
    }

    fn by_one_cell(&self, cell: Cell, lost: DigitSet) -> String {
        let others = self.knot.cells.without(cell);
        let mut with_it = self.runs().0;
        with_it.retain(|run| run.intersects(lost));
        let offered: DigitSet = others.iter().map(|it| self.options[it]).collect();
        let left_to_it: DigitSet = with_it.iter().map(|&run| run - offered).collect();
        let needs_it = with_it.iter().all(|&run| !(run - offered - lost).is_empty());
        let fault = match others.single() {
            Some(other) => format!("{other} could not take the other digit"),
            None if needs_it => {
                format!("no other cell could take the {}", or_list(left_to_it - lost))
            }
            None => "the other cells could not take the rest".to_owned(),
        };
        format!("With {} in {cell} they would be {}, but {fault}", or_list(lost), named(&with_it))
    }
}

/// "1–4 or 2–5".
fn named(runs: &[DigitSet]) -> String {
    or_list(runs.iter().map(|run| joined(run.bounds(), "–")))
}
