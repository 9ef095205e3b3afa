//! The search's forms of the demands that bind more than two cells.

use super::fillings::{Fillings, Totals};
use super::state::State;
use super::sum::Sum;
use crate::puzzle::{Cell, CellSet, Demand, DigitSet, PerCell, Unmet};

pub(super) enum Check {
    Sum(Sum),
    EqualSums(Vec<Vec<Cell>>),
    Run(Vec<Cell>),
    Other(Demand),
}

impl Check {
    pub(super) fn new(demand: &Demand, peers: &PerCell<CellSet>) -> Check {
        let listed = |cells: &CellSet| cells.iter().collect();
        match demand {
            Demand::Sum { terms, total } => Check::Sum(Sum::new(terms, *total, peers)),
            Demand::EqualSums(groups) => Check::EqualSums(groups.iter().map(listed).collect()),
            Demand::Run(cells) => Check::Run(listed(cells)),
            _ => Check::Other(demand.clone()),
        }
    }

    pub(super) fn apply(&mut self, state: &mut State) -> Result<(), Unmet> {
        match self {
            Check::Sum(sum) => sum.apply(state),
            Check::EqualSums(groups) => {
                let totals =
                    groups.iter().map(|cells| Fillings::of(cells, &state.options).totals());
                let shared = totals.fold(Totals::MAX, |shared, totals| shared & totals);
                groups.iter().try_for_each(|cells| {
                    let mut fillings = Fillings::of(cells, &state.options);
                    fillings.drop_totals(fillings.totals() & !shared);
                    state.fill_from(&fillings)
                })
            }
            Check::Run(cells) => run(state, cells),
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

fn run(state: &mut State, cells: &[Cell]) -> Result<(), Unmet> {
    let [mut once, mut twice, mut placed] = [DigitSet::EMPTY; 3];
    // A bit for the lowest digit of each run that every cell can take part in.
    let mut starts = DigitSet::ALL.bits();
    for &cell in cells {
        let digits = state.options[cell];
        (once, twice) = (once | digits, twice | once & digits);
        placed |= if digits.single().is_some() { digits } else { DigitSet::EMPTY };
        starts &= (0..cells.len()).fold(0, |starts, below| starts | digits.bits() >> below);
    }
    starts &= (0..cells.len()).fold(starts, |starts, above| starts & once.bits() >> above);
    let (mut kept, mut needed) = ([DigitSet::EMPTY; 9], DigitSet::ALL);
    for start in DigitSet::from_bits(starts) {
        let run = DigitSet::from_bits(((1 << cells.len()) - 1) << start.index());
        needed &= run;
        for (kept, &cell) in kept.iter_mut().zip(cells) {
            // A cell must take a digit of the run that no other cell has.
            let its_own = (state.options[cell] & run) - twice;
            *kept |= if its_own.is_empty() { run } else { its_own };
        }
    }
    cells.iter().zip(kept).try_for_each(|(&cell, kept)| state.keep(cell, kept))?;
    (needed - placed).iter().try_for_each(|digit| {
        let places = cells.iter().copied().filter(|&cell| state.options[cell].contains(digit));
        state.confine(DigitSet::only(digit), places.collect())
    })
}
