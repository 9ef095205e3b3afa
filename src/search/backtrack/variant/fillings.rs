//! The sets of digits that could fill some cells which all see each other.
//!
//! Nine digits have at most 126 sets of any one size, so a set of such sets is one `u128`, and
//! tables answer a question about all of them at once.

use std::hint::select_unpredictable;
use std::sync::LazyLock;

use crate::puzzle::{Cell, CellSet, Digit, DigitSet, Options, Unmet};

/// A bit for each set of digits of one size, in the order of their sums.
type Sets = u128;

/// A bit for each total.
pub(super) type Totals = u64;

/// For the sets of one size.
struct Table {
    /// By `n` and some digits: the sets that hold more than `n` of those.
    more_than: [Vec<Sets>; 2],
    /// By some digits: the sets that hold no others.
    within: Vec<Sets>,
    by_sum: [Sets; 46],
    /// By a set's bit: its sum.
    sums: [u8; 129],
}

static TABLES: LazyLock<Vec<Table>> = LazyLock::new(|| (0..=9).map(Table::new).collect());

impl Table {
    fn new(size: usize) -> Table {
        let (mut holding, mut by_sum, mut sums) = ([0; 9], [0; 46], [0; 129]);
        let sets = (0..512).map(DigitSet::from_bits).filter(|set| set.len() == size);
        let sets: Vec<DigitSet> = sets.collect();
        let sets = (0..=45).flat_map(|sum| sets.iter().filter(move |set| set.sum() == sum));
        for (bit, set) in sets.enumerate() {
            set.iter().for_each(|digit| holding[digit.index()] |= 1 << bit);
            by_sum[usize::from(set.sum())] |= 1 << bit;
            sums[bit] = set.sum();
        }
        let (mut some, mut several) = (vec![0; 512], vec![0; 512]);
        for bits in 1..512_usize {
            let (rest, lowest) = (bits & (bits - 1), holding[bits.trailing_zeros() as usize]);
            (some[bits], several[bits]) =
                (some[rest] | lowest, several[rest] | some[rest] & lowest);
        }
        let all = by_sum.iter().fold(0, |all, sets| all | sets);
        let within = (0..512).map(|bits| all & !some[bits ^ 511]).collect();
        Table { more_than: [some, several], within, by_sum, sums }
    }

    #[inline]
    fn meeting(&self, digits: DigitSet) -> Sets {
        self.more_than[0][usize::from(digits.bits())]
    }

    #[inline]
    fn within(&self, digits: DigitSet) -> Sets {
        self.within[usize::from(digits.bits())]
    }
}

/// What a group's open cells could hold, as far as is quick to tell.
#[derive(Clone, Copy)]
pub(super) struct Fillings {
    table: &'static Table,
    sets: Sets,
    open: [Cell; 9],
    count: usize,
    placed: DigitSet,
    /// The digits that some open cell has, and those that several have.
    offered: DigitSet,
    shared: DigitSet,
}

impl Fillings {
    #[inline]
    pub(super) fn of(cells: &[Cell], options: &Options) -> Fillings {
        let (mut open, mut count) = ([Cell::FIRST; 9], 0);
        let [mut placed, mut offered, mut shared] = [DigitSet::EMPTY; 3];
        // Without a branch, since no processor can foresee which cells are open.
        for &cell in cells {
            let is_open = options[cell].single().is_none();
            let own = select_unpredictable(is_open, options[cell], DigitSet::EMPTY);
            (placed, shared) = (placed | (options[cell] - own), shared | (offered & own));
            (open[count], count, offered) = (cell, count + usize::from(is_open), offered | own);
        }
        let table = &TABLES[count];
        let mut sets = table.within(offered - placed);
        for (nth, &cell) in open[..count].iter().enumerate() {
            sets &= table.meeting(options[cell]);
            for &other in &open[..nth] {
                sets &= table.more_than[1][usize::from((options[cell] | options[other]).bits())];
            }
        }
        Fillings { table, sets, open, count, placed, offered, shared }
    }

    /// The least and the most that all of the group's cells could add up to.
    #[inline]
    pub(super) fn bounds(&self) -> Result<[u8; 2], Unmet> {
        let ends = [self.sets.trailing_zeros(), self.sets.checked_ilog2().ok_or(Unmet)?];
        Ok(ends.map(|bit| self.table.sums[bit as usize] + self.placed.sum()))
    }

    /// What they could add up to.
    #[inline]
    pub(super) fn totals(&self) -> Totals {
        let (mut sets, mut sums) = (self.sets, 0);
        while sets != 0 {
            let sum = self.table.sums[sets.trailing_zeros() as usize];
            sets &= !self.table.by_sum[usize::from(sum)];
            sums |= 1 << sum;
        }
        sums << self.placed.sum()
    }

    #[inline]
    pub(super) fn drop_totals(&mut self, totals: Totals) {
        let mut sums = totals >> self.placed.sum() & ((1 << 46) - 1);
        while sums != 0 {
            self.sets &= !self.table.by_sum[sums.trailing_zeros() as usize];
            sums &= sums - 1;
        }
    }

    #[inline]
    pub(super) fn keep_total(&mut self, total: i32) {
        let sum = usize::try_from(total - i32::from(self.placed.sum())).ok();
        self.sets &= sum.and_then(|sum| self.table.by_sum.get(sum)).unwrap_or(&0);
    }

    /// Notes what each open cell may keep. Gives the digits that one of them must hold.
    #[inline]
    pub(super) fn apply(
        &self,
        options: &Options,
        kept: &mut [DigitSet; 9],
    ) -> Result<DigitSet, Unmet> {
        if self.sets == 0 {
            return Err(Unmet);
        }
        let (mut used, mut needed) = (DigitSet::EMPTY, DigitSet::EMPTY);
        for digit in self.offered {
            let with = self.table.meeting(DigitSet::only(digit)) & self.sets;
            used |= if with != 0 { DigitSet::only(digit) } else { DigitSet::EMPTY };
            needed |= if with == self.sets { DigitSet::only(digit) } else { DigitSet::EMPTY };
        }
        for (nth, &cell) in self.open().iter().enumerate() {
            let others = used - (options[cell] - self.shared);
            // The other cells must supply the rest of the set.
            let fits = |digit: &Digit| {
                let sets = self.table.meeting(DigitSet::only(*digit)) & self.sets;
                sets & self.table.within(others.with(*digit)) != 0
            };
            let own = options[cell] & used;
            kept[nth] = if others == used { own } else { own.iter().filter(fits).collect() };
        }
        Ok(needed)
    }

    #[inline]
    pub(super) fn open(&self) -> &[Cell] {
        &self.open[..self.count]
    }

    #[inline]
    pub(super) fn places(&self, options: &Options, digit: Digit) -> CellSet {
        self.open().iter().copied().filter(|&cell| options[cell].contains(digit)).collect()
    }
}
