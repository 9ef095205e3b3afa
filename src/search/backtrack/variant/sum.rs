//! A weighted sum, in which digits may repeat, cut into groups in which they may not.

use super::fillings::{Fillings, Totals};
use super::state::State;
use crate::puzzle::{Cell, CellSet, PerCell, Term, Unmet};

/// With more open cells, a sum seldom has a gap between its bounds.
const MOST_OPEN_FOR_GAPS: usize = 5;

pub(super) struct Sum {
    groups: Vec<Group>,
    total: i32,
    /// Kept only so that it need not be allocated each time.
    parts: Vec<Part>,
}

/// Cells of one weight that all see each other.
struct Group {
    cells: Vec<Cell>,
    weight: i32,
}

/// A group whose total is still open.
struct Part {
    fillings: Fillings,
    weight: i32,
    bounds: [i32; 2],
}

impl Sum {
    pub(super) fn new(terms: &[Term], total: i16, peers: &PerCell<CellSet>) -> Sum {
        Sum { groups: grouped(terms, peers), total: total.into(), parts: Vec::new() }
    }

    pub(super) fn apply(&mut self, state: &mut State) -> Result<(), Unmet> {
        if let [Group { cells, weight: 1 }] = &self.groups[..] {
            let mut fillings = Fillings::of(cells, &state.options);
            fillings.keep_total(self.total);
            return state.fill_from(&fillings);
        }
        // How far the total is above the least that the groups make, and below the most.
        let (mut above, mut below, mut open) = (self.total, -self.total, 0);
        self.parts.clear();
        for &Group { ref cells, weight } in &self.groups {
            let fillings = Fillings::of(cells, &state.options);
            let bounds = fillings.bounds()?.map(i32::from);
            let [a, b] = bounds.map(|bound| bound * weight);
            (above, below) = (above - a.min(b), below + a.max(b));
            if a != b {
                open += fillings.open().len();
                self.parts.push(Part { fillings, weight, bounds });
            }
        }
        if above < 0 || below < 0 {
            Err(Unmet)
        } else if open > MOST_OPEN_FOR_GAPS || above >= Totals::BITS as i32 {
            self.parts.iter_mut().try_for_each(|part| part.keep_within(state, above, below))
        } else {
            make_exactly(state, &mut self.parts, above)
        }
    }
}

/// Keeps the totals with which the parts together make so much more than their least.
fn make_exactly(state: &mut State, parts: &mut [Part], excess: i32) -> Result<(), Unmet> {
    // What each part can add up to, and the excess that those before it can make together.
    let (mut own, mut before) = ([0; MOST_OPEN_FOR_GAPS], [0; MOST_OPEN_FOR_GAPS]);
    let mut reached: Totals = 1;
    for (nth, part) in parts.iter().enumerate() {
        (own[nth], before[nth]) = (part.fillings.totals(), reached);
        reached = each(own[nth]).fold(0, |all, it| all | reached.unbounded_shl(part.excess(it)));
    }
    let mut wanted = Some(reached & 1 << excess).filter(|&it| it != 0).ok_or(Unmet)?;
    for (nth, part) in parts.iter_mut().enumerate().rev() {
        let (mut kept, mut earlier) = (0, 0);
        for it in each(own[nth]) {
            let rest = wanted.unbounded_shr(part.excess(it)) & before[nth];
            kept |= Totals::from(rest != 0) << it;
            earlier |= rest;
        }
        part.drop_totals(state, own[nth] & !kept)?;
        wanted = earlier;
    }
    Ok(())
}

impl Part {
    /// What this total of its digits adds to the sum, beyond the least that it can add.
    #[inline]
    fn excess(&self, total: i32) -> u32 {
        ((total - self.bounds[usize::from(self.weight < 0)]) * self.weight) as u32
    }

    /// Keeps the totals that add at most so much above its least, and so much below its most.
    #[inline]
    fn keep_within(&mut self, state: &mut State, above: i32, below: i32) -> Result<(), Unmet> {
        let ([least, most], step) = (self.bounds, self.weight.abs());
        if above.min(below) >= (most - least) * step {
            return Ok(());
        }
        let [up, down] = if self.weight > 0 { [above, below] } else { [below, above] };
        let under = |total: i32| -> Totals { (1 << total.clamp(least, most + 1)) - (1 << least) };
        let too_high = under(most + 1) - under(least + up / step + 1);
        self.drop_totals(state, under(most - down / step) | too_high)
    }

    #[inline]
    fn drop_totals(&mut self, state: &mut State, totals: Totals) -> Result<(), Unmet> {
        if totals == 0 {
            return Ok(());
        }
        self.fillings.drop_totals(totals);
        state.fill_from(&self.fillings)
    }
}

#[inline]
fn each(mut totals: Totals) -> impl Iterator<Item = i32> {
    std::iter::from_fn(move || {
        let lowest = (totals != 0).then(|| totals.trailing_zeros() as i32);
        totals &= totals.wrapping_sub(1);
        lowest
    })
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
            groups.push(Group { cells, weight: weight.into() });
        }
    }
    groups
}
