//! The sets of different digits that reach a sum.

use std::ops::RangeInclusive;
use std::sync::LazyLock;

use super::digit::DigitSet;
use crate::order::Order;

/// By size, then by sum.
static COMBINATIONS: LazyLock<[[Vec<DigitSet>; 46]; 10]> = LazyLock::new(|| {
    let mut sets: Vec<DigitSet> = (0..512).map(DigitSet::from_bits).collect();
    sets.order_by(|a, b| a.iter().cmp(b.iter()));
    let mut table = [const { [const { Vec::new() }; 46] }; 10];
    for set in sets {
        table[set.len()][usize::from(set.sum())].push(set);
    }
    table
});

/// Every set of `size` different digits that adds up to `sum`, in the order of a printed table.
#[inline]
pub(crate) fn combinations(size: usize, sum: u8) -> &'static [DigitSet] {
    let sets = COMBINATIONS.get(size).and_then(|by_sum| by_sum.get(usize::from(sum)));
    sets.map_or(&[], Vec::as_slice)
}

/// The sums that `size` different digits can reach. The size must be at most 9.
pub(crate) const fn sum_range(size: usize) -> RangeInclusive<u8> {
    let size = size as u8;
    size * (size + 1) / 2..=size * (19 - size) / 2
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::joined;

    #[test]
    fn ten_in_three_has_four_combinations() {
        assert_eq!(joined(combinations(3, 10), " "), "127 136 145 235");
    }

    #[test]
    fn a_sum_has_combinations_exactly_within_its_range() {
        for size in 0..=9 {
            for sum in 0..=u8::MAX {
                assert_eq!(!combinations(size, sum).is_empty(), sum_range(size).contains(&sum));
            }
        }
    }
}
