//! The sets of digits that could fill some cells which all see each other.
//!
//! Nine digits have at most 126 sets of any one size, so a set of such sets is one `u128`, and
//! tables answer a question about all of them at once.

use std::sync::LazyLock;

use crate::puzzle::{Cell, CellSet, Digit, DigitSet, Options, Unmet};

/// A bit for each set of digits of one size.
type Sets = u128;

/// A bit for each total from 0 to 127.
pub(super) type Totals = u128;

/// For the sets of one size.
struct Table {
    /// By `n` and some digits: the sets that hold more than `n` of those.
    more_than: [Vec<Sets>; 2],
    /// By some digits: the sets that hold no others.
    within: Vec<Sets>,
    by_sum: [Sets; 46],
}

static TABLES: LazyLock<Vec<Table>> = LazyLock::new(|| (0..=9).map(Table::new).collect());

impl Table {
    fn new(size: usize) -> Table {
        let (mut holding, mut by_sum) = ([0; 9], [0; 46]);
        let sets = (0..512).map(DigitSet::from_bits).filter(|set| set.len() == size);
        for (bit, set) in sets.enumerate() {
            set.iter().for_each(|digit| holding[digit.index()] |= 1 << bit);
            by_sum[usize::from(set.sum())] |= 1 << bit;
        }
        let (mut some, mut several) = (vec![0; 512], vec![0; 512]);
        for bits in 1..512_usize {
            let (rest, lowest) = (bits & (bits - 1), holding[bits.trailing_zeros() as usize]);
            (some[bits], several[bits]) =
                (some[rest] | lowest, several[rest] | some[rest] & lowest);
        }
        let all = by_sum.iter().fold(0, |all, sets| all | sets);
        let within = (0..512).map(|bits| all & !some[bits ^ 511]).collect();
        Table { more_than: [some, several], within, by_sum }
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
    /// The digits that some open cell has.
    offered: DigitSet,
}

impl Fillings {
    #[inline]
    pub(super) fn of(cells: &[Cell], options: &Options) -> Fillings {
        let (mut open, mut count) = ([Cell::FIRST; 9], 0);
        let (mut placed, mut offered) = (DigitSet::EMPTY, DigitSet::EMPTY);
        for &cell in cells {
            if options[cell].single().is_some() {
                placed |= options[cell];
            } else {
                (open[count], count, offered) = (cell, count + 1, offered | options[cell]);
            }
        }
        let table = &TABLES[count];
        let mut sets = table.within(offered - placed);
        for (nth, &cell) in open[..count].iter().enumerate() {
            sets &= table.meeting(options[cell]);
            for &other in &open[..nth] {
                sets &= table.more_than[1][usize::from((options[cell] | options[other]).bits())];
            }
        }
        Fillings { table, sets, open, count, placed, offered }
    }

    /// The sums of the open cells that are worth a look.
    #[inline]
    fn sums(&self) -> std::ops::RangeInclusive<usize> {
        self.count * (self.count + 1) / 2..=self.count * (19 - self.count) / 2
    }

    /// What all of the group's cells could add up to.
    #[inline]
    pub(super) fn totals(&self) -> Totals {
        let is_reached = |sum: usize| u64::from(self.table.by_sum[sum] & self.sets != 0) << sum;
        let sums = match self.count {
            1 => u64::from((self.offered - self.placed).bits()) << 1,
            _ => self.sums().fold(0, |sums, sum| sums | is_reached(sum)),
        };
        Totals::from(sums) << self.placed.sum()
    }

    #[inline]
    pub(super) fn keep_totals(&mut self, totals: Totals) {
        let (mut sums, mut sets) = ((totals >> self.placed.sum()) as u64 & ((1 << 46) - 1), 0);
        while sums != 0 {
            sets |= self.table.by_sum[sums.trailing_zeros() as usize];
            sums &= sums - 1;
        }
        self.sets &= sets;
    }

    /// Keeps the fillings with which the group holds consecutive digits.
    pub(super) fn keep_runs(&mut self) {
        let length = (self.count + self.placed.len()) as i16;
        let runs = (1..=10 - length).map(|lowest| DigitSet::from_to(lowest, lowest + length - 1));
        let fitting = runs.filter(|&run| self.placed.is_subset(run));
        self.sets &= fitting.fold(0, |sets, run| sets | self.table.within(run - self.placed));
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
        let open = self.open();
        for (nth, &cell) in open.iter().enumerate() {
            let others: DigitSet =
                open.iter().filter(|&&it| it != cell).map(|&it| options[it] & used).collect();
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
