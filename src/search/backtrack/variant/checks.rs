//! The search's forms of the demands that bind more than two cells.

use super::fillings::{Fillings, Totals};
use super::state::State;
use crate::puzzle::{Cell, CellSet, Demand, DigitSet, Options, PerCell, Term, Unmet};

/// More would seldom rule anything out.
const MOST_GROUPS: usize = 12;

/// Cells of one weight that all see each other.
pub(super) struct Group {
    cells: Vec<Cell>,
    weight: i16,
}

pub(super) enum Check {
    /// With each group of a negative weight counted down from its most, the groups make `total`.
    Sum {
        groups: Vec<Group>,
        total: u32,
    },
    EqualSums(Vec<Vec<Cell>>),
    Run(Vec<Cell>),
    Other(Demand),
}

impl Group {
    const fn most(&self) -> u32 {
        (self.cells.len() * (19 - self.cells.len()) / 2) as u32
    }

    /// What a total of its digits adds to the sum.
    #[inline]
    fn share(&self, total: u32) -> u32 {
        let counted = if self.weight < 0 { self.most() - total } else { total };
        counted * u32::from(self.weight.unsigned_abs())
    }
}

#[inline]
fn each(mut totals: Totals) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let lowest = (totals != 0).then(|| totals.trailing_zeros());
        totals &= totals.wrapping_sub(1);
        lowest
    })
}

impl Check {
    pub(super) fn new(demand: &Demand, peers: &PerCell<CellSet>) -> Check {
        let listed = |cells: &CellSet| cells.iter().collect();
        match demand {
            Demand::Sum { terms, total } => {
                let groups = grouped(terms, peers);
                let below = groups.iter().map(|it| i32::from(it.weight.min(0)) * it.most() as i32);
                match u32::try_from(i32::from(*total) - below.sum::<i32>()) {
                    Ok(total) if total < Totals::BITS && groups.len() <= MOST_GROUPS => {
                        Check::Sum { groups, total }
                    }
                    _ => Check::Other(demand.clone()),
                }
            }
            Demand::EqualSums(groups) => Check::EqualSums(groups.iter().map(listed).collect()),
            Demand::Run(cells) => Check::Run(listed(cells)),
            _ => Check::Other(demand.clone()),
        }
    }

    pub(super) fn apply(&self, state: &mut State) -> Result<(), Unmet> {
        match self {
            Check::Sum { groups, total } => sum(state, groups, *total),
            Check::EqualSums(groups) => {
                let totals =
                    groups.iter().map(|cells| Fillings::of(cells, &state.options).totals());
                let shared = totals.fold(Totals::MAX, |shared, totals| shared & totals);
                groups.iter().try_for_each(|cells| with_totals(state, cells, shared))
            }
            Check::Run(cells) => {
                let mut fillings = Fillings::of(cells, &state.options);
                fillings.keep_runs();
                state.fill_from(&fillings)
            }
            Check::Other(demand) => {
                let (cells, mut narrowed) = (demand.cells(), state.options);
                demand.narrow(&mut narrowed)?;
                cells.iter().try_for_each(|cell| state.keep(cell, narrowed[cell]))?;
                let Demand::Holds { digits, .. } = demand else { return Ok(()) };
                digits.iter().try_for_each(|&digit| {
                    let places = cells.iter().filter(|&cell| state.options[cell].contains(digit));
                    state.confine(DigitSet::only(digit), places.collect())
                })
            }
        }
    }
}

/// The terms in groups, each as large as a quick look can make it.
fn grouped(terms: &[Term], peers: &PerCell<CellSet>) -> Vec<Group> {
    let (mut groups, mut taken) = (Vec::new(), CellSet::EMPTY);
    for &Term { weight, .. } in terms {
        let alike = terms.iter().filter(|term| term.weight == weight).map(|term| term.cell);
        let mut left = alike.collect::<CellSet>() - taken;
        while !left.is_empty() {
            let (mut cells, mut fitting) = (Vec::new(), left);
            let best =
                |fitting: CellSet| fitting.iter().max_by_key(|&it| (peers[it] & fitting).len());
            while let Some(cell) = best(fitting).filter(|_| cells.len() < 9) {
                cells.push(cell);
                (fitting, left, taken) =
                    (fitting & peers[cell], left.without(cell), taken.with(cell));
            }
            groups.push(Group { cells, weight });
        }
    }
    groups
}

#[inline]
fn with_totals(state: &mut State, cells: &[Cell], totals: Totals) -> Result<(), Unmet> {
    if let [cell] = *cells {
        return state.keep(cell, DigitSet::from_bits((totals >> 1) as u16));
    }
    let mut fillings = Fillings::of(cells, &state.options);
    fillings.keep_totals(totals);
    state.fill_from(&fillings)
}

/// Whether the sum is so far from its least and its most that a close look would be wasted.
#[inline]
fn has_slack(options: &Options, groups: &[Group], total: u32) -> bool {
    let (mut least, mut most, mut widest, mut open) = (0, 0, 0, 0);
    for group in groups {
        let (mut lowest, mut highest) = (DigitSet::EMPTY, DigitSet::EMPTY);
        for &cell in &group.cells {
            let digits = options[cell];
            open += usize::from(digits.single().is_none());
            let (Some(low), Some(high)) =
                ((digits - lowest).first(), (digits - highest).iter().next_back())
            else {
                return false;
            };
            (lowest, highest) = (lowest.with(low), highest.with(high));
        }
        let [a, b] = [lowest, highest].map(|digits| group.share(digits.sum().into()));
        (least, most) = (least + a.min(b), most + a.max(b));
        widest = widest.max(a.abs_diff(b));
    }
    open > 3 && least + widest <= total && total + widest <= most
}

fn sum(state: &mut State, groups: &[Group], total: u32) -> Result<(), Unmet> {
    if let [Group { cells, weight: 1 }] = groups {
        return with_totals(state, cells, 1 << total);
    }
    if has_slack(&state.options, groups, total) {
        return Ok(());
    }
    // What each group can add up to, and what those before it can make together.
    let (mut own, mut before) = ([0; MOST_GROUPS], [0; MOST_GROUPS]);
    let mut reached: Totals = 1;
    for (nth, group) in groups.iter().enumerate() {
        own[nth] = match group.cells[..] {
            [cell] => Totals::from(state.options[cell].bits()) << 1,
            _ => Fillings::of(&group.cells, &state.options).totals(),
        };
        before[nth] = reached;
        reached = each(own[nth]).fold(0, |all, it| all | reached.unbounded_shl(group.share(it)));
    }
    let mut wanted: Totals = reached & 1 << total;
    for (nth, group) in groups.iter().enumerate().rev() {
        let (mut kept, mut earlier) = (0, 0);
        for it in each(own[nth]) {
            let rest = wanted.unbounded_shr(group.share(it)) & before[nth];
            kept |= Totals::from(rest != 0) << it;
            earlier |= rest;
        }
        if kept != own[nth] || kept == 0 {
            with_totals(state, &group.cells, kept)?;
        }
        wanted = earlier;
    }
    if wanted == 0 { Err(Unmet) } else { Ok(()) }
}
