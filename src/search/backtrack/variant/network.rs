//! Applying every rule of a variant until none has more to say, the cheapest first.

use super::checks::Check;
use super::implied::Implied;
use super::pointing::Pointing;
use super::square::{SettleSquare, laid_out};
use super::state::State;
use crate::puzzle::{Cell, CellSet, Demand, DigitSet, Geometry, Options, PerCell, Relation, Unmet};
use crate::search::backtrack::processor::Instructions;

/// For any digits in one cell, those that its partner may hold.
type Partners = [DigitSet; 512];

/// A unit's or a check's cells.
struct Scope {
    set: CellSet,
    cells: Vec<Cell>,
}

impl Scope {
    fn new(set: CellSet) -> Scope {
        Scope { set, cells: set.iter().collect() }
    }

    /// A number that falls whenever one of the cells loses a digit.
    #[inline]
    fn tally(&self, options: &Options) -> u32 {
        self.cells.iter().map(|&cell| u32::from(options[cell].bits())).sum()
    }

    #[inline]
    fn is_solved(&self, options: &Options) -> bool {
        self.cells.iter().all(|&cell| options[cell].single().is_some())
    }
}

pub(super) struct Network<'a> {
    implied: &'a Implied,
    /// What settles the rows, columns and boxes, if the boxes are square.
    square: Option<Instructions>,
    /// The peers and the units that are left to plain code.
    peers: PerCell<CellSet>,
    units: Vec<Scope>,
    /// For each cell, its partners, each with a place in `tables`.
    pairs: PerCell<Vec<(Cell, usize)>>,
    tables: Vec<Partners>,
    /// The cells that have such peers or partners.
    tied: CellSet,
    checks: Vec<(Scope, Check)>,
    /// The tally of each check's cells as it left them. Its own work is no cause to run it again.
    left: Vec<u32>,
    pointing: Pointing,
}

impl<'a> Network<'a> {
    pub(super) fn new(implied: &'a Implied) -> Network<'a> {
        let (square, standard) =
            (implied.has_square_boxes.then(Instructions::fastest), Geometry::standard());
        let seen = |cell| square.map_or(CellSet::EMPTY, |_| standard.peers(cell));
        let peers = PerCell::from_fn(|cell| implied.peers[cell] - seen(cell));
        let units = &implied.units[square.map_or(0, |_| standard.units().count())..];
        let (mut pairs, mut checks) = (PerCell::<Vec<_>>::default(), Vec::new());
        let mut relations: Vec<&Relation> = Vec::new();
        for demand in &implied.demands {
            if let Demand::Pair([a, b], relation) = demand {
                let known = relations.iter().position(|&known| known == relation);
                let place = 2 * known.unwrap_or(relations.len());
                relations.extend(known.is_none().then_some(relation));
                pairs[*a].push((*b, place));
                pairs[*b].push((*a, place + 1));
            } else {
                // A sum that the others contradict may have no cells, and must still be applied.
                let cells = Some(demand.cells()).filter(|cells| !cells.is_empty());
                let scope = Scope::new(cells.unwrap_or(CellSet::only(Cell::FIRST)));
                checks.push((scope, Check::new(demand, &implied.peers)));
            }
        }
        let tables = relations.iter().flat_map(|it| [0, 1].map(|side| table(it, side))).collect();
        let tied = peers.cells_where(|it| !it.is_empty()) | pairs.cells_where(|it| !it.is_empty());
        let units = units.iter().copied().map(Scope::new).collect();
        let left = vec![0; checks.len()];
        Network {
            implied,
            left,
            square,
            peers,
            units,
            pairs,
            tables,
            tied,
            checks,
            pointing: Pointing::NEW,
        }
    }

    /// The cells of each pair and each check.
    pub(super) fn scopes(&self) -> impl Iterator<Item = CellSet> {
        let of = |cell: Cell| self.pairs[cell].iter().map(move |it| CellSet::only(it.0).with(cell));
        Cell::all().flat_map(of).chain(self.checks.iter().map(|(scope, _)| scope.set))
    }

    /// Draws what follows from a change to these cells, or gives the cells where it failed.
    pub(super) fn settle(
        &mut self,
        options: &mut Options,
        changed: CellSet,
    ) -> Result<(), CellSet> {
        let state = &mut State { options: *options, changed, peers: &self.implied.peers };
        // The cells that have changed since the vector code, and since the checks, last ran.
        let (mut for_square, mut for_checks) = (CellSet::EMPTY, CellSet::EMPTY);
        self.left.fill(0);
        let board = &mut laid_out(options);
        loop {
            let (told, _) = self.tell_neighbours(state)?;
            let changed = for_square | told;
            if let Some(instructions) = self.square.filter(|_| !changed.is_empty()) {
                instructions.run(SettleSquare { state, board, changed })?;
            }
            // The vector code has drawn all that follows from its own changes.
            let (own, further) = self.tell_neighbours(state)?;
            for_square = further;
            self.hidden_singles(state, told | own)?;
            for_checks |= told | own;
            if !(state.changed | for_square).is_empty() {
                continue;
            }
            for ((scope, check), left) in self.checks.iter_mut().zip(&mut self.left) {
                if scope.set.intersects(for_checks | state.changed) {
                    let before = scope.tally(&state.options);
                    if before != *left {
                        check.apply(state).map_err(|Unmet| scope.set)?;
                        // Only a look at the digits that it has itself settled proves them right.
                        *left = if scope.is_solved(&state.options) {
                            before
                        } else {
                            scope.tally(&state.options)
                        };
                    }
                }
            }
            for_checks = CellSet::EMPTY;
            if state.changed.is_empty() {
                self.pointing.apply(state, self.implied)?;
            }
            if state.changed.is_empty() {
                *options = state.options;
                return Ok(());
            }
        }
    }

    /// Passes each change on to the cell's peers and partners. Gives every cell that has changed,
    /// and those that did so here.
    #[inline]
    fn tell_neighbours(&self, state: &mut State) -> Result<(CellSet, CellSet), CellSet> {
        let (first, mut further) = (state.changed, CellSet::EMPTY);
        while !state.changed.is_empty() {
            let changed = std::mem::take(&mut state.changed);
            for cell in changed & self.tied {
                let digits = state.options[cell];
                let failed = |other| move |Unmet| CellSet::only(cell).with(other);
                if digits.single().is_some() {
                    for peer in self.peers[cell] {
                        state.keep(peer, !digits).map_err(failed(peer))?;
                    }
                }
                for &(partner, table) in &self.pairs[cell] {
                    let allowed = self.tables[table][usize::from(digits.bits()) % 512];
                    state.keep(partner, allowed).map_err(failed(partner))?;
                }
            }
            further |= state.changed;
        }
        Ok((first | further, further))
    }

    #[inline]
    fn hidden_singles(&self, state: &mut State, changed: CellSet) -> Result<(), CellSet> {
        for unit in self.units.iter().filter(|unit| unit.set.intersects(changed)) {
            let [mut once, mut twice, mut placed] = [DigitSet::EMPTY; 3];
            for &cell in &unit.cells {
                let digits = state.options[cell];
                twice |= once & digits;
                once |= digits;
                placed |= if digits.single().is_some() { digits } else { DigitSet::EMPTY };
            }
            if once != self.implied.digits {
                return Err(unit.set);
            }
            let hidden = once - twice - placed;
            for &cell in unit.cells.iter().filter(|_| !hidden.is_empty()) {
                match (state.options[cell] & hidden).len() {
                    0 => {}
                    1 => state.keep(cell, hidden).map_err(|Unmet| unit.set)?,
                    _ => return Err(unit.set),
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
