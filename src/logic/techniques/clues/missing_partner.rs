//! Missing partner: a rule joins two cells, and a candidate of one goes with none of the other's.

use crate::logic::findings::{Effort, Findings};
use crate::logic::phrases::removal;
use crate::logic::position::Position;
use crate::logic::step::{Effect, Reasoning};
use crate::logic::tools::clues::strand::{Strand, stirred};
use crate::logic::tools::clues::telling::{about, one_of, pair_rule};
use crate::logic::tools::sums::sum_words::outcome;
use crate::puzzle::{
    CandidateSet, Cell, CellSet, Clue, Constraint, Demand, Digit, DigitSet, Relation,
};
use crate::words::{joined, or_list};

/// A digit that goes with none at all is seen without looking at the other cell.
const AT_A_GLANCE: Effort = 0;

pub(in crate::logic) fn find(position: &Position, findings: &mut Findings) {
    for (clue, constraint) in stirred(position, findings.changed()) {
        if let Demand::Pair(cells, relation) = &constraint.demand
            && constraint.cells.is_subset(position.open())
        {
            Pair { position, clue, constraint, cells: *cells, relation }.offer(findings);
        }
    }
}

struct Pair<'a> {
    position: &'a Position<'a>,
    clue: &'a Clue,
    constraint: &'a Constraint,
    cells: [Cell; 2],
    relation: &'a Relation,
}

impl Pair<'_> {
    /// What the other cell can be while this side's is one of these digits.
    fn partners(&self, side: usize, digits: DigitSet) -> DigitSet {
        let must_differ = self.position.puzzle().peers(self.cells[0]).contains(self.cells[1]);
        let of = |digit: Digit| {
            let partners = self.relation.partners(side, DigitSet::only(digit));
            if must_differ { partners.without(digit) } else { partners }
        };
        digits.iter().map(of).collect::<DigitSet>() & self.position.geometry().digits()
    }

    fn offer(&self, findings: &mut Findings) {
        let position = self.position;
        let own = self.cells.map(|cell| position.candidates(cell));
        let lost = [0, 1].map(|side| own[side] - self.partners(1 - side, own[1 - side]));
        if lost == [DigitSet::EMPTY; 2] || lost == own {
            return;
        }
        let all = position.geometry().digits();
        let lonely = all - self.partners(0, all) - self.partners(1, all);
        if (lost[0] | lost[1]).intersects(lonely) {
            self.offer_lonely(findings, lonely);
        }
        let lost = lost.map(|digits| digits - lonely);
        let [first, second] =
            [0, 1].map(|it| CandidateSet::of(CellSet::only(self.cells[it]), lost[it]));
        let removed = first | second;
        let effort = own[0].len().min(own[1].len()).div_ceil(2) as Effort;
        findings.offer(effort, Effect::Remove(removed), || {
            let sides = || (0..2).filter(|&side| !lost[side].is_empty());
            let mut premises = CandidateSet::EMPTY;
            for side in sides() {
                premises.add(CellSet::only(self.cells[1 - side]), self.partners(side, lost[side]));
            }
            let reasons = joined(sides().map(|side| self.reason(side, lost[side])), ". ");
            let rule = pair_rule(self.clue, self.cells);
            Reasoning {
                premises,
                text: format!("{rule}. {reasons}: {}", outcome(position, &removed)),
                ..self.pattern(self.constraint.cells, &removed)
            }
        });
    }

    /// Digits without any partner leave every cell that the clue pairs.
    fn offer_lonely(&self, findings: &mut Findings, lonely: DigitSet) {
        let puzzle = self.position.puzzle();
        let is_alike = |it: &&Constraint| {
            it.clue == self.constraint.clue
                && matches!(&it.demand, Demand::Pair(_, relation) if relation == self.relation)
        };
        let all = self.position.geometry().digits();
        // A digit that lacks a partner only because it may not repeat could have one elsewhere.
        let is_general =
            !lonely.intersects(self.relation.partners(0, all) | self.relation.partners(1, all));
        let cells = match is_general {
            true => puzzle.constraints().iter().filter(is_alike).map(|it| it.cells).collect(),
            false => self.constraint.cells,
        };
        let removed = self.position.candidates_among(cells, lonely);
        findings.offer(AT_A_GLANCE, Effect::Remove(removed), || Reasoning {
            keys: CandidateSet::EMPTY,
            premises: CandidateSet::EMPTY,
            text: format!(
                "{}. No digit can be the partner of {}{}: {}.",
                pair_rule(self.clue, self.cells),
                or_list(removed.digits()),
                if cells == self.constraint.cells { "" } else { ", there or anywhere on the line" },
                removal(&removed)
            ),
            ..self.pattern(cells, &removed)
        });
    }

    fn pattern(&self, cells: CellSet, removed: &CandidateSet) -> Reasoning {
        about(self.position, Strand::of(self.position.puzzle(), self.constraint), cells, removed)
    }

    /// From what the other cell has, or from what it lacks: whichever is shorter.
    fn reason(&self, side: usize, lost: DigitSet) -> String {
        let (cell, other) = (self.cells[side], self.cells[1 - side]);
        let (has, needed) = (self.position.candidates(other), self.partners(side, lost));
        let allowed = self.partners(1 - side, has);
        let by_presence = match allowed.len() <= 4 {
            true => format!("{other} is {}, so {cell} is {}", one_of(has), one_of(allowed)),
            false => format!("{other} is {}, so {cell} is not {}", one_of(has), or_list(lost)),
        };
        let by_absence = format!(
            "{other} is not {}, so {} in {cell} has no partner",
            or_list(needed),
            or_list(lost),
        );
        if needed.is_empty() || has.len() <= needed.len() { by_presence } else { by_absence }
    }
}
