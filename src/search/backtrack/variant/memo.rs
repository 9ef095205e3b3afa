//! What the checks have said before. In a long search, a check meets the same options over and over.

use super::checks::Check;
use super::state::State;
use crate::puzzle::{Cell, CellSet, DigitSet, PerCell, Unmet};

/// A short search is over before a table would pay for itself.
const USES_BEFORE_REMEMBERING: usize = 2_000;
const SLOT_BITS: u32 = 15;
/// When there are more, all is forgotten.
const MOST_EFFECTS: usize = 1 << 20;

#[derive(Clone, Copy, Default)]
struct Slot {
    /// The check's number, then nine bits for each of its cells. It is never 0.
    key: u128,
    /// Its part of `effects`.
    start: u32,
    end: u32,
}

#[derive(Default)]
pub(super) struct Memo {
    uses: usize,
    slots: Vec<Slot>,
    /// Each is what a cell may keep.
    effects: Vec<(Cell, DigitSet)>,
}

impl Memo {
    /// Applies the check with this number, which binds these cells.
    #[inline]
    pub(super) fn apply(
        &mut self,
        (number, check, cells): (usize, &Check, &[Cell]),
        state: &mut State,
    ) -> Result<(), Unmet> {
        self.uses += 1;
        // Twelve cells leave twenty bits for the number.
        if self.uses < USES_BEFORE_REMEMBERING || !(1..=12).contains(&cells.len()) {
            return check.apply(state);
        }
        if self.slots.is_empty() || self.effects.len() > MOST_EFFECTS {
            (self.slots, self.effects) = (vec![Slot::default(); 1 << SLOT_BITS], Vec::new());
        }
        let options =
            cells.iter().fold(0, |key, &it| key << 9 | u128::from(state.options[it].bits()));
        let key = options << 20 | number as u128;
        let mix = |word: u64| word.wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let place = (mix(mix((key >> 64) as u64).rotate_left(32) ^ key as u64) >> (64 - SLOT_BITS))
            as usize;
        if self.slots[place].key != key {
            let start = self.effects.len() as u32;
            self.work_out(check, cells, state);
            self.slots[place] = Slot { key, start, end: self.effects.len() as u32 };
        }
        let Slot { start, end, .. } = self.slots[place];
        let effects = &self.effects[start as usize..end as usize];
        effects.iter().try_for_each(|&(cell, digits)| state.keep(cell, digits))
    }

    /// Notes what the check does, whatever the other cells hold.
    fn work_out(&mut self, check: &Check, cells: &[Cell], state: &State) {
        let mut alone =
            State { options: PerCell([DigitSet::ALL; 81]), changed: CellSet::EMPTY, ..*state };
        cells.iter().for_each(|&cell| alone.options[cell] = state.options[cell]);
        match check.apply(&mut alone) {
            Ok(()) => self.effects.extend(alone.changed.iter().map(|it| (it, alone.options[it]))),
            Err(Unmet) => self.effects.push((cells[0], DigitSet::EMPTY)),
        }
    }
}
