//! The 45-rule with clues: a region's total, less the sums that clues and cages state.

use super::equation::{Equation, added};
use super::equation_steps;
use super::strand::{Strand, stirred};
use super::telling::about;
use super::totals::{self, Span};
use crate::logic::findings::{Effort, Findings};
use crate::logic::position::Position;
use crate::logic::step::Reasoning;
use crate::puzzle::{Cell, CellSet, Constraint, Demand, Digit, DigitSet, PerCell, Region, Term};
use crate::words::{agreeing, and_list, capitalised, joined};

/// A sum that can be set against a region's.
#[derive(Clone, Debug)]
struct Entry<'p> {
    strand: Strand<'p>,
    equation: Equation,
    open: CellSet,
}

/// A region's total, less some entries and plus some others.
#[derive(Clone, Debug)]
struct Draft {
    /// Each entry's place, and how many times it is taken away.
    taken: Vec<(usize, i16)>,
    weights: PerCell<i16>,
    /// The open cells that have a weight.
    left: CellSet,
}

/// What remains of a region's total: an equation on a few open cells.
#[derive(Clone, Debug)]
pub(in crate::logic) struct Remainder {
    pub(in crate::logic) region: Region,
    pub(in crate::logic) equation: Equation,
    taken: Vec<(usize, i16)>,
}

pub(in crate::logic) struct Ledger<'a> {
    position: &'a Position<'a>,
    entries: Vec<Entry<'a>>,
}

impl<'a> Ledger<'a> {
    /// `None` if only cages state sums, since their own techniques do all that can be done then.
    pub(in crate::logic) fn new(position: &'a Position<'a>) -> Option<Ledger<'a>> {
        let (puzzle, mut entries) = (position.puzzle(), Vec::new());
        let entry = |strand, equation: Equation| {
            let open = equation.cells() & position.open();
            (!open.is_empty()).then_some(Entry { strand, equation, open })
        };
        for (_, constraint) in stirred(position, CellSet::ALL) {
            let stated = Equation::stated_by(constraint, position.grid());
            let all = stated.into_iter().chain(implied_by(constraint));
            entries.extend(all.filter_map(|it| entry(Strand::of(puzzle, constraint), it)));
        }
        entries.first()?;
        entries.extend(puzzle.cages().iter().filter_map(|cage| {
            entry(
                Strand::Cage(cage),
                Equation::new(cage.cells(), CellSet::EMPTY, cage.sum()?.into()),
            )
        }));
        Some(Ledger { position, entries })
    }

    /// The remainders of at most `most` cells: the smallest that is found, and those that come of
    /// it with up to `changes` more entries.
    pub(in crate::logic) fn remainders(
        &self,
        region: &Region,
        most: usize,
        changes: usize,
    ) -> Vec<Remainder> {
        let mut draft = Draft {
            taken: Vec::new(),
            weights: PerCell::from_fn(|cell| region.cells.contains(cell).into()),
            left: region.cells & self.position.open(),
        };
        while let Some((change, _)) =
            self.changes(&draft).filter(|it| it.1 < draft.left.len()).min_by_key(|it| it.1)
        {
            draft = self.changed(&draft, change);
        }
        let (mut drafts, mut from) = (vec![draft], 0);
        for still_to_come in (0..changes).rev() {
            for index in std::mem::replace(&mut from, drafts.len())..drafts.len() {
                // One more entry seldom clears more than two cells.
                let hopeful =
                    self.changes(&drafts[index]).filter(|it| it.1 <= most + 2 * still_to_come);
                for next in hopeful.map(|it| self.changed(&drafts[index], it.0)).collect::<Vec<_>>()
                {
                    if drafts.iter().all(|known| known.left != next.left) {
                        drafts.push(next);
                    }
                }
            }
        }
        let has_a_clue = |draft: &Draft| {
            draft
                .taken
                .iter()
                .any(|&(index, _)| matches!(self.entries[index].strand, Strand::Clue(..)))
        };
        drafts.retain(|draft| (1..=most).contains(&draft.left.len()) && has_a_clue(draft));
        drafts.into_iter().map(|draft| self.remainder(region, draft)).collect()
    }

    /// Each way to take or add an entry that clears a cell, and how many cells it would leave.
    fn changes<'s>(&'s self, draft: &'s Draft) -> impl Iterator<Item = ((usize, i16), usize)> + 's {
        let touching =
            self.entries.iter().enumerate().filter(|(_, it)| it.open.intersects(draft.left));
        touching.flat_map(move |(index, entry)| {
            let all = (draft.left | entry.open).len();
            [1, -1].into_iter().filter_map(move |times| {
                let is_cleared = |term: &&Term| {
                    entry.open.contains(term.cell)
                        && draft.weights[term.cell] == times * term.weight
                };
                let cleared = entry.equation.terms.iter().filter(is_cleared).count();
                (cleared > 0).then_some(((index, times), all - cleared))
            })
        })
    }

    fn changed(&self, draft: &Draft, (index, times): (usize, i16)) -> Draft {
        let (mut next, entry) = (draft.clone(), &self.entries[index]);
        entry.equation.terms.iter().for_each(|term| next.weights[term.cell] -= times * term.weight);
        next.left = (draft.left | entry.open).iter().filter(|&it| next.weights[it] != 0).collect();
        match next.taken.iter_mut().find(|taken| taken.0 == index) {
            Some(taken) => taken.1 += times,
            None => next.taken.push((index, times)),
        }
        next.taken.retain(|taken| taken.1 != 0);
        next
    }

    fn remainder(&self, region: &Region, Draft { taken, weights, left }: Draft) -> Remainder {
        let grid = self.position.grid();
        let placed: i16 =
            (!self.position.open()).iter().map(|it| weights[it] * i16::from(grid.value(it))).sum();
        let stated: i16 =
            taken.iter().map(|&(it, times)| times * self.entries[it].equation.total).sum();
        let terms = left.iter().map(|cell| Term { cell, weight: weights[cell] }).collect();
        let equation = Equation { terms, total: region.total - stated - placed };
        Remainder { region: *region, equation, taken }
    }

    /// Whether the total is near enough to the least or the most of its cells to tell on them.
    pub(in crate::logic) fn is_tight(&self, remainder: &Remainder) -> bool {
        const WIDEST_CELL: i16 = 8;
        let Equation { terms, total } = &remainder.equation;
        let groups = totals::grouped(self.position.puzzle(), terms);
        totals::reach(self.position.by_cell(), &groups).is_ok_and(|Span { least, most }| {
            terms.iter().any(|it| (total - least).min(most - total) < WIDEST_CELL * it.weight.abs())
        })
    }

    pub(in crate::logic) fn offer(&self, findings: &mut Findings, remainder: &Remainder) {
        let (position, cells) = (self.position, remainder.equation.cells());
        // A digit placed anywhere may have altered which cells it is about.
        if findings.changed().intersects(cells | !position.open()) {
            let effort =
                (8 * cells.len() + 2 * remainder.region.size() + remainder.taken.len()) as Effort;
            equation_steps::offer(
                position,
                findings,
                &remainder.equation.upright(),
                effort,
                &|removed| {
                    let mut reasoning =
                        about(position, self.entries[remainder.taken[0].0].strand, cells, removed);
                    self.list_in(remainder, &mut reasoning);
                    Reasoning {
                        whereabouts: format!("at the sums in {}", remainder.region),
                        units: remainder.region.units().collect(),
                        text: self.account(remainder),
                        ..reasoning
                    }
                },
            );
        }
    }

    /// Names its clues and cages among what a step is about.
    pub(in crate::logic) fn list_in(&self, remainder: &Remainder, reasoning: &mut Reasoning) {
        remainder
            .taken
            .iter()
            .for_each(|&(index, _)| self.entries[index].strand.list_in(reasoning));
    }

    /// The sentences that lead to the remainder.
    pub(in crate::logic) fn account(
        &self,
        Remainder { region, equation, taken }: &Remainder,
    ) -> String {
        let name = |cell: Cell| cell.to_string();
        let (mut facts, mut cages, mut sum) = (Vec::new(), Vec::new(), region.total.to_string());
        let mut placed = region.total - equation.total;
        for &(index, times) in taken {
            let Entry { strand, equation, .. } = &self.entries[index];
            match strand {
                Strand::Clue(clue, _) => facts.push(format!(
                    "{} ({})",
                    equation.written(&name).replace(" + ", "+"),
                    clue.kind.noun
                )),
                _ => cages.push(equation.total),
            }
            sum += &less(times * equation.total);
            placed -= times * equation.total;
        }
        if !cages.is_empty() {
            facts.push(format!(
                "the outlined {} {}",
                agreeing(cages.len(), "cage makes", "cages make"),
                and_list(cages)
            ));
        }
        if placed != 0 {
            sum += &format!("{} (placed digits)", less(placed));
        }
        let mut rest = added(&equation.side(1), &name);
        equation.side(-1).iter().for_each(|term| rest += &format!(" − {}", added(&[*term], &name)));
        let turned = match equation.side(1).is_empty() {
            true => format!(", so {}", equation.upright().written(&name)),
            false => String::new(),
        };
        let total = equation.total.to_string().replace('-', "−");
        format!(
            "{} {} up to {}. Put in what the clues say: {}. What remains is {} = {}{turned}.",
            capitalised(region),
            agreeing(region.size(), "adds", "add"),
            region.total,
            joined(facts, ", "),
            rest.trim_start(),
            if sum == total { total } else { format!("{sum} = {total}") }
        )
    }
}

/// " − 5", " + 5" for −5, and nothing for 0.
fn less(amount: i16) -> String {
    match amount {
        0 => String::new(),
        1.. => format!(" − {amount}"),
        _ => format!(" + {}", -amount),
    }
}

/// The sum of two cells that always make the same, of two that are equal, or of a full list.
fn implied_by(constraint: &Constraint) -> Option<Equation> {
    match &constraint.demand {
        Demand::Holds { cells, digits } if digits.len() == cells.len() => {
            let total = digits.iter().map(|digit| i16::from(digit.get())).sum();
            Some(Equation::new(*cells, CellSet::EMPTY, total))
        }
        Demand::Pair([a, b], relation) => [1, -1].into_iter().find_map(|weight| {
            let mut totals = Digit::all().flat_map(|first| {
                let seconds = relation.partners(0, DigitSet::only(first)).iter();
                seconds.map(move |second| i16::from(first.get()) + weight * i16::from(second.get()))
            });
            let total = totals.next()?;
            let terms = || vec![Term { cell: *a, weight: 1 }, Term { cell: *b, weight }];
            totals.all(|other| other == total).then(|| Equation { terms: terms(), total })
        }),
        _ => None,
    }
}
