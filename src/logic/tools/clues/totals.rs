//! Bounds on sums, sharpened by which of their cells cannot repeat.

use crate::puzzle::{CellSet, Digit, DigitSet, Options, Puzzle, Term, Unmet, combinations};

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

/// What a group's cells add up to, before its weight.
#[derive(Clone, Copy, Default)]
struct Tally {
    /// The sum of the cells that have one option.
    fixed: i16,
    /// The other cells: how many, their digits, and the sums of their lowest and their highest.
    count: usize,
    digits: DigitSet,
    plain: [i16; 2],
}

impl Tally {
    #[inline]
    fn of(options: &Options, cells: CellSet) -> Result<Tally, Unmet> {
        let (mut tally, mut used) = (Tally::default(), DigitSet::EMPTY);
        for cell in cells {
            let [low, high] = options[cell].bounds().map(i16::from);
            if low == high {
                tally.fixed += low;
                used |= options[cell];
            } else {
                tally.count += 1;
                tally.digits |= options[cell];
                tally.plain = [tally.plain[0] + low, tally.plain[1] + high];
            }
        }
        tally.digits -= used;
        if tally.digits.len() < tally.count { Err(Unmet) } else { Ok(tally) }
    }

    /// The least and the most that so many different digits make, given their plain bounds.
    #[inline]
    fn spread(&self, count: usize, [least, most]: [i16; 2]) -> [i16; 2] {
        let value = |digit: Digit| i16::from(digit.get());
        let lowest: i16 = self.digits.iter().take(count).map(value).sum();
        let highest: i16 = self.digits.iter().rev().take(count).map(value).sum();
        [least.max(lowest), most.min(highest)]
    }

    #[inline]
    fn reach(&self) -> [i16; 2] {
        self.spread(self.count, self.plain).map(|open| self.fixed + open)
    }

    /// Keeps the options with which the cells can make a sum in this range.
    fn confine(&self, options: &mut Options, cells: CellSet, range: [i16; 2]) -> Result<(), Unmet> {
        let [from, to] = range.map(|sum| sum - self.fixed);
        let mut usable = self.digits;
        if from == to && self.count > 1 {
            let sets = combinations(self.count, u8::try_from(from).map_err(|_| Unmet)?).iter();
            usable = sets.copied().filter(|set| set.is_subset(self.digits)).collect();
        }
        for cell in cells {
            let [low, high] = options[cell].bounds().map(i16::from);
            if low < high {
                let [least, most] =
                    self.spread(self.count - 1, [self.plain[0] - low, self.plain[1] - high]);
                options[cell] &= usable & DigitSet::from_to(from - most, to - least);
                if options[cell].is_empty() {
                    return Err(Unmet);
                }
            }
        }
        Ok(())
    }
}

/// The least and the most that the groups can add up to.
pub(super) fn reach(options: &Options, groups: &[Group]) -> Result<[i16; 2], Unmet> {
    groups.iter().try_fold([0, 0], |[least, most], group| {
        let [a, b] = Tally::of(options, group.cells)?.reach().map(|sum| sum * group.weight);
        Ok([least + a.min(b), most + a.max(b)])
    })
}

/// Takes away options with which the groups cannot make the total.
pub(super) fn narrow_sum(options: &mut Options, groups: &[Group], total: i16) -> Result<(), Unmet> {
    let [least, most] = reach(options, groups)?;
    if total < least || most < total {
        return Err(Unmet);
    }
    for &Group { cells, weight } in groups {
        let tally = Tally::of(options, cells)?;
        let [low, high] = tally.reach();
        let [rise, fall] = [total - least, most - total].map(|slack| slack / weight.abs());
        let [rise, fall] = if weight > 0 { [rise, fall] } else { [fall, rise] };
        if tally.count > 0 {
            tally.confine(options, cells, [low.max(high - fall), high.min(low + rise)])?;
        }
    }
    Ok(())
}

/// Takes away options with which the segments, none with a repeat, cannot have one sum.
pub(super) fn narrow_equal(options: &mut Options, segments: &[CellSet]) -> Result<(), Unmet> {
    let mut shared = [0, i16::MAX];
    for &cells in segments {
        let [least, most] = Tally::of(options, cells)?.reach();
        shared = [shared[0].max(least), shared[1].min(most)];
    }
    if shared[0] > shared[1] {
        return Err(Unmet);
    }
    segments
        .iter()
        .try_for_each(|&cells| Tally::of(options, cells)?.confine(options, cells, shared))
}
