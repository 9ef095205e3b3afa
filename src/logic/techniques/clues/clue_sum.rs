//! Clue sum: a candidate is in no way of making an arrow, a little killer or equal sums add up.

use crate::logic::findings::{Effort, Findings};
use crate::logic::position::Position;
use crate::logic::step::Reasoning;
use crate::logic::tools::clues::equation::Equation;
use crate::logic::tools::clues::equation_steps;
use crate::logic::tools::clues::strand::{Strand, stirred};
use crate::logic::tools::clues::telling::about;

pub(in crate::logic) fn find(position: &Position, findings: &mut Findings) {
    for (_, constraint) in stirred(position, findings.changed()) {
        let strand = Strand::of(position.puzzle(), constraint);
        if strand.is_a_whole_line() {
            continue;
        }
        for equation in Equation::stated_by(constraint, position.grid()) {
            let cells = equation.cells();
            let effort = 2 * (cells & position.open()).len() as Effort;
            if cells.intersects(findings.changed()) {
                equation_steps::offer(position, findings, &equation, effort, &|removed| {
                    Reasoning {
                        text: equation.stated(position, strand) + ".",
                        ..about(position, strand, cells, removed)
                    }
                });
            }
        }
    }
}
