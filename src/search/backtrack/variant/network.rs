//! Applying every rule of a variant until none has more to say, the cheapest first.

use super::checks::Check;
use super::implied::Implied;
use super::state::State;
use crate::puzzle::{Cell, CellSet, Demand, DigitSet, Options, PerCell, Puzzle, Relation, Unmet};

/// For any digits in one cell, those that its partner may hold.
type Partners = [DigitSet; 512];

/// A unit or a check, with the cells that it binds.
struct Bound<T> {
    cells: CellSet,
    rule: T,
}

pub(super) struct Network {
    digits: DigitSet,
    peers: PerCell<CellSet>,
    units: Vec<Bound<Vec<Cell>>>,
    /// For each cell, its partners, each with a place in `tables`.
    pairs: PerCell<Vec<(Cell, usize)>>,
    tables: Vec<Partners>,
    checks: Vec<Bound<Check>>,
}

impl Network {
    pub(super) fn new(puzzle: &Puzzle) -> Network {
        let Implied { peers, units, demands } = Implied::new(puzzle);
        let units = units.into_iter().map(|cells| Bound { cells, rule: cells.iter().collect() });
        let (mut pairs, mut checks) = (PerCell::<Vec<_>>::default(), Vec::new());
        let mut relations: Vec<&Relation> = Vec::new();
        for demand in &demands {
            if let Demand::Pair([a, b], relation) = demand {
                let known = relations.iter().position(|&known| known == relation);
                let place = known.unwrap_or(relations.len());
                relations.extend(known.is_none().then_some(relation));
                pairs[*a].push((*b, 2 * place));
                pairs[*b].push((*a, 2 * place + 1));
            } else {
                checks.push(Bound { cells: demand.cells(), rule: Check::new(demand, &peers) });
            }
        }
        let tables = relations.iter().flat_map(|it| [0, 1].map(|side| table(it, side))).collect();
        let digits = puzzle.geometry().digits();
        Network { digits, peers, units: units.collect(), pairs, tables, checks }
    }

    /// The cells of each pair and each check.
    pub(super) fn scopes(&self) -> impl Iterator<Item = CellSet> {
        let of = |cell: Cell| self.pairs[cell].iter().map(move |it| CellSet::only(it.0).with(cell));
        Cell::all().flat_map(of).chain(self.checks.iter().map(|check| check.cells))
    }

    /// Draws what follows from a change to these cells, or gives the cells where it failed.
    pub(super) fn settle(&self, options: &mut Options, changed: CellSet) -> Result<(), CellSet> {
        let state = &mut State { options: *options, changed, peers: &self.peers };
        // A check that has no cells can only be a sum that the others contradict.
        if changed.len() > 1 {
            for check in self.checks.iter().filter(|check| check.cells.is_empty()) {
                check.rule.apply(state, check.cells).map_err(|Unmet| changed)?;
            }
        }
        let mut for_checks = CellSet::EMPTY;
        loop {
            for_checks |= self.settle_singles(state)?;
            if for_checks.is_empty() {
                *options = state.options;
                return Ok(());
            }
            let due = std::mem::take(&mut for_checks);
            let mut since = CellSet::EMPTY;
            for check in &self.checks {
                if check.cells.intersects(due | since) {
                    check.rule.apply(state, check.cells).map_err(|Unmet| check.cells)?;
                    since |= self.tell_neighbours(state)?;
                }
            }
            for_checks = since;
            self.hidden_singles(state, since)?;
        }
    }

    /// Gives every cell that has changed.
    fn settle_singles(&self, state: &mut State) -> Result<CellSet, CellSet> {
        let mut all = CellSet::EMPTY;
        while !state.changed.is_empty() {
            let changed = self.tell_neighbours(state)?;
            self.hidden_singles(state, changed)?;
            all |= changed;
        }
        Ok(all)
    }

    /// Passes each change on to the cell's peers and partners. Gives every cell that has changed.
    #[inline]
    fn tell_neighbours(&self, state: &mut State) -> Result<CellSet, CellSet> {
        let mut told = CellSet::EMPTY;
        while let Some(cell) = state.changed.first() {
            state.changed.remove(cell);
            told.insert(cell);
            let digits = state.options[cell];
            let failed = |other| move |Unmet| CellSet::only(cell).with(other);
            if digits.len() == 1 {
                for peer in self.peers[cell] {
                    state.keep(peer, !digits).map_err(failed(peer))?;
                }
            }
            for &(partner, table) in &self.pairs[cell] {
                let allowed = self.tables[table][usize::from(digits.bits()) % 512];
                state.keep(partner, allowed).map_err(failed(partner))?;
            }
        }
        Ok(told)
    }

    #[inline]
    fn hidden_singles(&self, state: &mut State, changed: CellSet) -> Result<(), CellSet> {
        for unit in self.units.iter().filter(|unit| unit.cells.intersects(changed)) {
            let [mut once, mut twice, mut placed] = [DigitSet::EMPTY; 3];
            for &cell in &unit.rule {
                let digits = state.options[cell];
                twice |= once & digits;
                once |= digits;
                placed |= if digits.single().is_some() { digits } else { DigitSet::EMPTY };
            }
            if once != self.digits {
                return Err(unit.cells);
            }
            let hidden = once - twice - placed;
            for &cell in unit.rule.iter().filter(|_| !hidden.is_empty()) {
                match (state.options[cell] & hidden).len() {
                    0 => {}
                    1 => state.keep(cell, hidden).map_err(|Unmet| unit.cells)?,
                    _ => return Err(unit.cells),
                }
            }
        }
        Ok(())
    }
}

fn table(relation: &Relation, side: usize) -> Partners {
    let mut table = [DigitSet::EMPTY; 512];
    for bits in 1..512_usize {
        let rest = bits & (bits - 1);
        table[bits] = match rest {
            0 => relation.partners(side, DigitSet::from_bits(bits as u16)),
            _ => table[rest] | table[bits ^ rest],
        };
    }
    table
}
