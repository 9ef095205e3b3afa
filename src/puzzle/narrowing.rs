//! What one demand rules out, taken by itself.

use super::cell::{Cell, CellSet, PerCell};
use super::combinations::combinations;
use super::demand::{Demand, Term};
use super::digit::{Digit, DigitSet};

/// What each cell can still hold. A filled cell has just its digit.
pub(crate) type Options = PerCell<DigitSet>;

/// No digits among the options meet the demand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Unmet;

impl Demand {
    /// Takes away options that it rules out, though perhaps not all of them. Once each of its
    /// cells has one option, it fails just if they break it.
    pub(crate) fn narrow(&self, options: &mut Options) -> Result<(), Unmet> {
        match self {
            Demand::Distinct(cells) => distinct(options, *cells),
            Demand::Allowed(cell, digits) => keep(options, *cell, *digits),
            Demand::Pair([a, b], relation) => {
                keep(options, *b, relation.partners(0, options[*a]))?;
                keep(options, *a, relation.partners(1, options[*b]))
            }
            Demand::Sum { terms, total } => sum_within(options, terms, [*total; 2]),
            Demand::EqualSums(groups) => equal_sums(options, groups),
            Demand::Run(cells) => run(options, *cells),
            Demand::Holds { cells, digits } => holds(options, *cells, digits),
            Demand::Between { ends, middle } => between(options, *ends, *middle),
            Demand::Sandwich { line, sum } => sandwich(options, line, *sum),
        }
    }
}

#[inline]
fn keep(options: &mut Options, cell: Cell, digits: DigitSet) -> Result<(), Unmet> {
    options[cell] &= digits;
    if options[cell].is_empty() { Err(Unmet) } else { Ok(()) }
}

fn distinct(options: &mut Options, cells: CellSet) -> Result<(), Unmet> {
    for cell in cells {
        if options[cell].len() == 1 {
            let others = !options[cell];
            cells.without(cell).iter().try_for_each(|other| keep(options, other, others))?;
        }
    }
    Ok(())
}

/// The least and the most that the term can be.
fn reach(options: &Options, Term { cell, weight }: Term) -> [i16; 2] {
    let [a, b] = options[cell].bounds().map(|value| i16::from(value) * weight);
    [a.min(b), a.max(b)]
}

fn total_reach(options: &Options, terms: &[Term]) -> [i16; 2] {
    let reaches = terms.iter().map(|&term| reach(options, term));
    reaches.fold([0, 0], |[least, most], [low, high]| [least + low, most + high])
}

fn sum_within(options: &mut Options, terms: &[Term], [from, to]: [i16; 2]) -> Result<(), Unmet> {
    let [least, most] = total_reach(options, terms);
    if to < least || most < from {
        return Err(Unmet);
    }
    terms.iter().try_for_each(|&term| {
        let [low, high] = reach(options, term);
        let room = from - (most - high)..=to - (least - low);
        let fits = |digit: &Digit| room.contains(&(i16::from(digit.get()) * term.weight));
        keep(options, term.cell, options[term.cell].iter().filter(fits).collect())
    })
}

fn equal_sums(options: &mut Options, groups: &[CellSet]) -> Result<(), Unmet> {
    let terms = |group: &CellSet| group.iter().map(|cell| Term { cell, weight: 1 }).collect();
    let groups: Vec<Vec<Term>> = groups.iter().map(terms).collect();
    let reaches = groups.iter().map(|terms| total_reach(options, terms));
    let shared = reaches.fold([0, 45], |[from, to], [least, most]| [from.max(least), to.min(most)]);
    groups.iter().try_for_each(|terms| sum_within(options, terms, shared))
}

/// Whether each cell can take one of the digits, and each digit has a place.
fn may_fill(options: &Options, cells: impl Iterator<Item = Cell>, digits: DigitSet) -> bool {
    let mut placed = DigitSet::EMPTY;
    for cell in cells {
        if !options[cell].intersects(digits) {
            return false;
        }
        placed |= options[cell];
    }
    digits.is_subset(placed)
}

fn run(options: &mut Options, cells: CellSet) -> Result<(), Unmet> {
    distinct(options, cells)?;
    let length = cells.len() as i16;
    let runs = (1..=10 - length).map(|lowest| DigitSet::from_to(lowest, lowest + length - 1));
    let possible = runs.filter(|&run| may_fill(options, cells.iter(), run)).collect();
    cells.iter().try_for_each(|cell| keep(options, cell, possible))
}

fn holds(options: &mut Options, cells: CellSet, digits: &[Digit]) -> Result<(), Unmet> {
    let (mut missing, mut owed) = (DigitSet::EMPTY, 0);
    for digit in digits.iter().copied().collect::<DigitSet>() {
        let times = digits.iter().filter(|&&listed| listed == digit).count();
        let places: CellSet = cells.iter().filter(|&cell| options[cell].contains(digit)).collect();
        if places.len() < times {
            return Err(Unmet);
        } else if places.len() == times {
            places.iter().for_each(|cell| options[cell] = DigitSet::only(digit));
        }
        let placed = places.iter().filter(|&cell| options[cell].len() == 1).count();
        if placed < times {
            missing.insert(digit);
            owed += times - placed;
        }
    }
    let open: CellSet = cells.iter().filter(|&cell| options[cell].len() > 1).collect();
    match open.len().cmp(&owed) {
        std::cmp::Ordering::Less => Err(Unmet),
        std::cmp::Ordering::Equal => open.iter().try_for_each(|cell| keep(options, cell, missing)),
        std::cmp::Ordering::Greater => Ok(()),
    }
}

fn between(options: &mut Options, ends: [Cell; 2], middle: CellSet) -> Result<(), Unmet> {
    let (mut kept, mut inside) = ([DigitSet::EMPTY; 2], DigitSet::EMPTY);
    for a in options[ends[0]] {
        for b in options[ends[1]].without(a) {
            let [low, high] = [a.min(b), a.max(b)].map(|digit| i16::from(digit.get()));
            let room = DigitSet::from_to(low + 1, high - 1);
            if middle.iter().all(|cell| options[cell].intersects(room)) {
                kept = [kept[0].with(a), kept[1].with(b)];
                inside |= room;
            }
        }
    }
    keep(options, ends[0], kept[0])?;
    keep(options, ends[1], kept[1])?;
    middle.iter().try_for_each(|cell| keep(options, cell, inside))
}

fn sandwich(options: &mut Options, line: &[Cell], sum: u8) -> Result<(), Unmet> {
    let fillings = DigitSet::from_to(2, line.len() as i16 - 1);
    let crusts = DigitSet::from_to(1, line.len() as i16) - fillings;
    let mut kept = [DigitSet::EMPTY; 9];
    for first in 0..line.len() {
        for last in first + 1..line.len() {
            let ends = [line[first], line[last]];
            if !may_fill(options, ends.into_iter(), crusts) {
                continue;
            }
            let inside = &line[first + 1..last];
            for &filling in combinations(inside.len(), sum) {
                let outside = line[..first].iter().chain(&line[last + 1..]).copied();
                if filling.is_subset(fillings)
                    && may_fill(options, inside.iter().copied(), filling)
                    && may_fill(options, outside, fillings - filling)
                {
                    for (place, kept) in kept.iter_mut().enumerate() {
                        *kept |= match place {
                            _ if place == first || place == last => crusts,
                            _ if first < place && place < last => filling,
                            _ => fillings - filling,
                        };
                    }
                }
            }
        }
    }
    line.iter().zip(kept).try_for_each(|(&cell, kept)| keep(options, cell, kept))
}
