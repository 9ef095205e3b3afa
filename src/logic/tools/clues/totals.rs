//! Bounds on sums, sharpened by which of their cells cannot repeat.

use crate::logic::tools::slots::member_count;
use crate::puzzle::{CellSet, DigitSet, Options, Puzzle, Term, Unmet, combinations};

/// Cells of a sum that have one weight and all see each other.
#[derive(Clone, Copy, Debug)]
pub(super) struct Group {
    pub(super) cells: CellSet,
    pub(super) weight: i16,
}

/// The terms in few groups: each is the largest that is found among those left.
pub(super) fn grouped(puzzle: &Puzzle, terms: &[Term]) -> Vec<Group> {
    let mut left: CellSet = terms.iter().map(|term| term.cell).collect();
    let mut groups = Vec::new();
    loop {
        let around = |term: &Term| {
            let alike = terms.iter().filter(|it| it.weight == term.weight).map(|it| it.cell);
            let alike = alike.collect::<CellSet>() & left;
            let geometry = puzzle.geometry();
            let in_units = geometry.units_of(term.cell).map(|unit| geometry.cells_of(unit) & alike);
            let mut cells = in_units.into_iter().max_by_key(|it| it.len()).unwrap_or_default();
            for other in alike - cells {
                if cells.is_subset(puzzle.peers(other)) {
                    cells.insert(other);
                }
            }
            Group { cells, weight: term.weight }
        };
        let found = terms.iter().filter(|term| left.contains(term.cell)).map(around);
        let Some(largest) = found.max_by_key(|group| group.cells.len()) else { return groups };
        left -= largest.cells;
        groups.push(largest);
    }
}

/// The least and the most that something can be.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Span {
    pub(super) least: i16,
    pub(super) most: i16,
}

impl Span {
    #[inline]
    fn of(digits: DigitSet) -> Span {
        let [low, high] = digits.bounds();
        Span { least: low.into(), most: high.into() }
    }

    #[inline]
    fn within(self, other: Span) -> Span {
        Span { least: self.least.max(other.least), most: self.most.min(other.most) }
    }

    #[inline]
    fn plus(self, other: Span) -> Span {
        Span { least: self.least + other.least, most: self.most + other.most }
    }
}

/// For each set of digits, the sums of so many of its lowest, and of so many of its highest.
static EXTREMES: [[[u8; 2]; 10]; 512] = {
    let (mut table, mut bits) = ([[[0; 2]; 10]; 512], 1_usize);
    while bits < 512 {
        let (low, high, mut count) = (bits.trailing_zeros(), bits.ilog2(), 1);
        while count < 10 {
            table[bits][count][0] = table[bits ^ 1 << low][count - 1][0] + low as u8 + 1;
            table[bits][count][1] = table[bits ^ 1 << high][count - 1][1] + high as u8 + 1;
            count += 1;
        }
        bits += 1;
    }
    table
};

/// What a group's cells add up to, before its weight.
#[derive(Clone, Copy, Default)]
struct Tally {
    /// The sum of the cells that have one option.
    fixed: i16,
    /// The other cells: how many, their digits, and what they would make if free to repeat.
    count: usize,
    digits: DigitSet,
    plain: Span,
}

impl Tally {
    #[inline]
    fn of(options: &Options, cells: CellSet) -> Result<Tally, Unmet> {
        let (mut tally, mut used) = (Tally::default(), DigitSet::EMPTY);
        for cell in cells {
            let own = Span::of(options[cell]);
            if own.least == own.most {
                tally.fixed += own.least;
                used |= options[cell];
            } else {
                tally.count += 1;
                tally.digits |= options[cell];
                tally.plain = tally.plain.plus(own);
            }
        }
        tally.digits -= used;
        if member_count(tally.digits.bits()) < tally.count { Err(Unmet) } else { Ok(tally) }
    }

    /// What so many of its digits make, each different.
    #[inline]
    fn spread(&self, count: usize) -> Span {
        let [least, most] = EXTREMES[usize::from(self.digits.bits())][count];
        Span { least: least.into(), most: most.into() }
    }

    #[inline]
    fn reach(&self) -> Span {
        self.spread(self.count)
            .within(self.plain)
            .plus(Span { least: self.fixed, most: self.fixed })
    }

    /// Keeps the options with which the cells can make such a sum.
    fn confine(&self, options: &mut Options, cells: CellSet, sum: Span) -> Result<(), Unmet> {
        let (from, to, mut usable) = (sum.least - self.fixed, sum.most - self.fixed, self.digits);
        if from == to && self.count > 1 {
            usable = DigitSet::EMPTY;
            for &set in combinations(self.count, u8::try_from(from).map_err(|_| Unmet)?) {
                if set.is_subset(self.digits) {
                    usable |= set;
                }
            }
        }
        for cell in cells {
            let own = Span::of(options[cell]);
            if own.least < own.most {
                let plain = self.plain.plus(Span { least: -own.least, most: -own.most });
                let others = self.spread(self.count - 1).within(plain);
                options[cell] &= usable & DigitSet::from_to(from - others.most, to - others.least);
                if options[cell].is_empty() {
                    return Err(Unmet);
                }
            }
        }
        Ok(())
    }
}

/// What the groups can add up to.
pub(super) fn reach(options: &Options, groups: &[Group]) -> Result<Span, Unmet> {
    let mut all = Span::default();
    for &Group { cells, weight } in groups {
        let own = Tally::of(options, cells)?.reach();
        let (a, b) = (own.least * weight, own.most * weight);
        all = all.plus(Span { least: a.min(b), most: a.max(b) });
    }
    Ok(all)
}

/// Takes away options with which the groups cannot make the total.
pub(super) fn narrow_sum(options: &mut Options, groups: &[Group], total: i16) -> Result<(), Unmet> {
    let all = reach(options, groups)?;
    let (above, below) = (total - all.least, all.most - total);
    if above < 0 || below < 0 {
        return Err(Unmet);
    }
    for &Group { cells, weight } in groups {
        let tally = Tally::of(options, cells)?;
        if tally.count > 0 {
            let (rise, fall) = match weight {
                1 => (above, below),
                2.. => (above / weight, below / weight),
                _ => (below / -weight, above / -weight),
            };
            let own = tally.reach();
            let allowed = Span { least: own.most - fall, most: own.least + rise };
            tally.confine(options, cells, own.within(allowed))?;
        }
    }
    Ok(())
}

/// Takes away options with which the segments, none with a repeat, cannot have one sum.
pub(super) fn narrow_equal(options: &mut Options, segments: &[CellSet]) -> Result<(), Unmet> {
    let mut shared = Span { least: 0, most: i16::MAX };
    for &cells in segments {
        shared = shared.within(Tally::of(options, cells)?.reach());
    }
    if shared.least > shared.most {
        return Err(Unmet);
    }
    segments.iter().try_for_each(|&it| Tally::of(options, it)?.confine(options, it, shared))
}
