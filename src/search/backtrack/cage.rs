//! What a cage rules out.
//!
//! A sum has at most twelve combinations, so each takes a lane of a vector, and all of them are
//! tried at once. Here is 10 in three cells:
//!
//! ```text
//!   the cell may hold     127   136   145   235      what is left
//!   12                    1     1     1     2        12
//!   367                   7     3     -     3        37
//!   2456                  2     6     45    5        256
//!                                     ^ dropped, since a cell has none of its digits
//! ```

use super::board::{ALL_DIGITS, Board, Contradiction, LANES, Plane, Spot};
use super::lanes::Vector;
use crate::puzzle::{CellSet, Geometry, combinations};

/// Cells whose digits all differ and make a sum.
pub(super) struct CageRule {
    combinations: Plane,
    overlaps: Vec<Overlap>,
}

/// A unit that holds two or more of the cage's cells.
struct Overlap {
    /// For each of the cage's cells: every digit if it is outside the unit, and none if inside.
    outside: [u16; 9],
    /// The unit's other cells, which are at most seven. Setting up is most of an easy killer's time,
    /// so they are not on the heap.
    rest: [Spot; 7],
    rest_len: u8,
}

impl Overlap {
    fn new(cage: CellSet, unit: CellSet) -> Overlap {
        let (mut outside, mut rest) = ([0; 9], [Spot::default(); 7]);
        for (digits, cell) in outside.iter_mut().zip(cage) {
            *digits = if unit.contains(cell) { 0 } else { ALL_DIGITS };
        }
        let others = rest.iter_mut().zip(Spot::all_of(unit - cage));
        let rest_len = others.map(|(place, spot)| *place = spot).count() as u8;
        Overlap { outside, rest, rest_len }
    }

    #[inline(always)]
    fn rest_of_unit(&self) -> &[Spot] {
        &self.rest[..usize::from(self.rest_len)]
    }
}

impl CageRule {
    pub(super) fn new(geometry: &Geometry, cells: CellSet, sum: u8) -> CageRule {
        let mut lanes = [0; LANES];
        for (lane, digits) in lanes.iter_mut().zip(combinations(cells.len(), sum)) {
            *lane = digits.bits();
        }
        let (mut overlaps, mut earlier) = (Vec::new(), CellSet::EMPTY);
        for cell in cells {
            // Each unit is taken at the second of the cage's cells that it holds.
            let units = geometry.units_of(cell).map(|unit| geometry.cells_of(unit));
            let shared = units.into_iter().filter(|&unit| (unit & earlier).single().is_some());
            overlaps.extend(shared.map(|unit| Overlap::new(cells, unit)));
            earlier.insert(cell);
        }
        CageRule { combinations: lanes, overlaps }
    }

    /// The spots are those of its cells, in reading order.
    #[inline(always)]
    pub(super) fn apply<V: Vector>(
        &self,
        board: &mut Board,
        spots: &[Spot],
    ) -> Result<(), Contradiction> {
        // With the size known to the compiler, the loops unroll and the cells stay in registers.
        match spots.len() {
            1 => self.apply_to::<V, 1>(board, spots),
            2 => self.apply_to::<V, 2>(board, spots),
            3 => self.apply_to::<V, 3>(board, spots),
            4 => self.apply_to::<V, 4>(board, spots),
            5 => self.apply_to::<V, 5>(board, spots),
            6 => self.apply_to::<V, 6>(board, spots),
            7 => self.apply_to::<V, 7>(board, spots),
            8 => self.apply_to::<V, 8>(board, spots),
            _ => self.apply_to::<V, 9>(board, spots),
        }
    }

    #[inline(always)]
    fn apply_to<V: Vector, const SIZE: usize>(
        &self,
        board: &mut Board,
        spots: &[Spot],
    ) -> Result<(), Contradiction> {
        let (spots, nothing) = (&spots[..SIZE], V::splat(0));
        let all = V::from_plane(&self.combinations);
        let combinations = V::splat(self.claimed(board)).without(all).if_empty(all, nothing);
        let mut cells = [nothing; SIZE];
        for (cell, &spot) in cells.iter_mut().zip(spots) {
            *cell = combinations & V::splat(board[spot]);
        }
        let possible = fit(combinations, &mut cells);
        if possible.occupied_boards() == 0 {
            return Err(Contradiction);
        }
        let mut digits = [0; SIZE];
        for nth in 0..SIZE {
            digits[nth] = (cells[nth] & possible).union();
            board[spots[nth]] = digits[nth];
        }
        let avoidable = possible.if_empty(nothing, V::splat(ALL_DIGITS).without(possible)).union();
        self.point(board, ALL_DIGITS & !avoidable, &digits);
        Ok(())
    }

    /// The digits that the cage must hold because some unit has no other place for them.
    #[inline(always)]
    fn claimed(&self, board: &Board) -> u16 {
        let mut avoidable = ALL_DIGITS;
        for overlap in &self.overlaps {
            avoidable &=
                overlap.rest_of_unit().iter().fold(0, |digits, &spot| digits | board[spot]);
        }
        ALL_DIGITS & !avoidable
    }

    /// A digit that the cage needs, and can only hold inside a unit, leaves the rest of that unit.
    #[inline(always)]
    fn point(&self, board: &mut Board, needed: u16, digits: &[u16]) {
        if needed == 0 {
            return;
        }
        for overlap in &self.overlaps {
            let mut confined = needed;
            for (digits, outside) in digits.iter().zip(overlap.outside) {
                confined &= !(digits & outside);
            }
            if confined != 0 {
                for &spot in overlap.rest_of_unit() {
                    board[spot] &= !confined;
                }
            }
        }
    }
}

/// Places the naked and hidden singles of each combination. Gives the combinations that still
/// have a cell for each digit and a digit for each cell.
#[inline(always)]
fn fit<V: Vector>(combinations: V, cells: &mut [V]) -> V {
    let nothing = V::splat(0);
    let mut taken = nothing;
    for cell in cells.iter() {
        taken = taken | cell.only_singles();
    }
    let (mut once, mut twice) = (nothing, nothing);
    for cell in cells.iter_mut() {
        *cell = cell.without(taken) | cell.only_singles();
        (once, twice) = (once | *cell, twice | (once & *cell));
    }
    let mut emptiest = combinations;
    for cell in cells.iter_mut() {
        emptiest = emptiest.empty_with(*cell);
        *cell = cell.narrowed_to_all_but(twice);
    }
    combinations.without(once).if_empty(emptiest.if_empty(nothing, combinations), nothing)
}

/// All that a cage without a sum rules out: the only digit of a cell leaves the others.
#[inline(always)]
pub(super) fn forbid_repeats(board: &mut Board, spots: &[Spot]) -> Result<(), Contradiction> {
    let mut taken = 0;
    for &spot in spots {
        if board[spot].is_power_of_two() {
            if taken & board[spot] != 0 {
                return Err(Contradiction);
            }
            taken |= board[spot];
        }
    }
    for &spot in spots {
        if !board[spot].is_power_of_two() {
            board[spot] &= !taken;
        }
    }
    Ok(())
}
