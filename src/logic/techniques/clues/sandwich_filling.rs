//! Sandwich filling: where a line's lowest and highest digits can go, and what fits between them.

use crate::logic::findings::{Effort, Findings};
use crate::logic::phrases::removal;
use crate::logic::position::Position;
use crate::logic::step::{Effect, Reasoning};
use crate::logic::tools::clues::knot::Knot;
use crate::logic::tools::clues::layouts::{Layout, crusts_and_fillings, of_sandwich};
use crate::logic::tools::clues::strand::{Strand, stirred};
use crate::logic::tools::clues::telling::{about, premises_of_doom};
use crate::logic::tools::sums::sum_words::{MOST_LISTED, alternatives, outcome};
use crate::order::Order;
use crate::puzzle::{CandidateSet, Cell, CellSet, Demand, DigitSet, combinations};
use crate::words::{and_list, capitalised, joined, or_list, spelled};

const ENDS: Effort = 3;
const FILLING: Effort = 6;

pub(in crate::logic) fn find(position: &Position, findings: &mut Findings) {
    for (clue, constraint) in stirred(position, findings.changed()) {
        let Demand::Sandwich { line, sum } = &constraint.demand else { continue };
        if ![ENDS, FILLING].into_iter().any(|effort| findings.is_after(effort, constraint.cells)) {
            continue;
        }
        let knot = Knot::of(position.puzzle(), &constraint.demand);
        let (doomed, [crusts, _]) = (knot.doomed(&position.options()), crusts_and_fillings(line));
        let sandwich = Sandwich { position, line, sum: *sum };
        let pattern = |removed: &CandidateSet, argument: String| Reasoning {
            premises: premises_of_doom(position, &knot, removed),
            text: format!("{} {argument}", capitalised(clue)),
            ..about(position, Strand::of(position.puzzle(), constraint), knot.cells, removed)
        };
        let ends = doomed & CandidateSet::of(knot.cells, crusts);
        findings.offer(ENDS, Effect::Remove(ends), || Reasoning {
            keys: position.candidates_among(knot.cells, crusts) - ends,
            ..pattern(&ends, format!("{}: {}.", sandwich.by_ends(&ends), removal(&ends)))
        });
        let rest = doomed - ends;
        findings.offer(FILLING, Effect::Remove(rest), || {
            pattern(&rest, format!("{}: {}", sandwich.by_fillings(), outcome(position, &rest)))
        });
    }
}

struct Sandwich<'a> {
    position: &'a Position<'a>,
    line: &'a [Cell],
    sum: u8,
}

impl Sandwich<'_> {
    /// The layouts that are left, in groups that have their ends in the same cells.
    fn layouts(&self) -> Vec<Vec<Layout>> {
        let all = of_sandwich(&self.position.options(), self.line, self.sum);
        all.chunk_by(|a, b| a.ends == b.ends).map(<[Layout]>::to_vec).collect()
    }

    fn ends(&self, layouts: &[Layout]) -> String {
        and_list(layouts[0].ends.map(|place| self.line[place]))
    }

    /// "has two or three cells between its 1 and 9".
    fn width(&self) -> String {
        let [crusts, fillings] = crusts_and_fillings(self.line);
        let can_be =
            |&count: &usize| combinations(count, self.sum).iter().any(|it| it.is_subset(fillings));
        let counts: Vec<usize> = (0..self.line.len()).filter(can_be).collect();
        match counts[..] {
            [0] => format!("has its {} side by side", and_list(crusts)),
            [1] => format!("has one cell between its {}", and_list(crusts)),
            _ => format!(
                "has {} cells between its {}",
                or_list(counts.into_iter().map(spelled)),
                and_list(crusts)
            ),
        }
    }

    fn by_ends(&self, removed: &CandidateSet) -> String {
        let layouts = self.layouts();
        if layouts.len() <= MOST_LISTED {
            let places = joined(layouts.iter().map(|it| self.ends(it)), ", or ");
            let crusts = and_list(crusts_and_fillings(self.line)[0]);
            return format!("{}. The {crusts} can then be only in {places}", self.width());
        }
        format!(
            "{}. From {}, no cell at such a distance can be the other end of a sum of {}",
            self.width(),
            or_list(removed.cells()),
            self.sum
        )
    }

    fn by_fillings(&self) -> String {
        let layouts = self.layouts();
        let crusts = and_list(crusts_and_fillings(self.line)[0]);
        let mut fillings: Vec<DigitSet> = layouts.iter().flatten().map(|it| it.filling).collect();
        fillings.order_by(|a, b| a.iter().cmp(b.iter()));
        fillings.dedup();
        let between = |fillings: Vec<DigitSet>| match fillings[..] {
            [DigitSet::EMPTY] => "nothing".to_owned(),
            _ => alternatives(fillings),
        };
        if layouts.len() <= 2 || layouts.iter().map(Vec::len).sum::<usize>() <= MOST_LISTED {
            let told = layouts.iter().map(|alike| {
                let fillings = between(alike.iter().map(|it| it.filling).collect());
                format!("in {} with {fillings} between", self.ends(alike))
            });
            return format!(
                "has its {crusts} {}. The other digits lie outside",
                joined(told, ", or ")
            );
        }
        let inside = |it: &Vec<Layout>| {
            self.line[it[0].ends[0] + 1..it[0].ends[1]].iter().copied().collect()
        };
        let always = layouts.iter().map(inside).fold(CellSet::ALL, |all, it: CellSet| all & it);
        let always = match always.is_empty() {
            true => String::new(),
            false => format!(", which always takes in {}", and_list(always)),
        };
        let places = match layouts.len() {
            count if count > MOST_LISTED => format!("one of {} pairs of cells", spelled(count)),
            _ => joined(layouts.iter().map(|it| self.ends(it)), ", or "),
        };
        format!(
            "has {} between its {crusts}{always}, and the other digits outside. Those ends are in \
             {places}. Keep only what one of those layouts can use",
            between(fillings),
        )
    }
}
