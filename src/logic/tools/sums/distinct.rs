//! Filling cells with different digits, in time that does not grow with the number of ways.

use crate::puzzle::{Digit, DigitSet};

/// A set of digit sets, a bit for each of the 512.
#[derive(Clone, Copy, Default)]
struct Family([u64; 8]);

/// Within a word, the sets that lack each of the first six digits.
const LACKING: [u64; 6] = [
    0x5555_5555_5555_5555,
    0x3333_3333_3333_3333,
    0x0f0f_0f0f_0f0f_0f0f,
    0x00ff_00ff_00ff_00ff,
    0x0000_ffff_0000_ffff,
    0x0000_0000_ffff_ffff,
];

impl Family {
    fn insert(&mut self, set: DigitSet) {
        self.0[usize::from(set.bits() / 64) % 8] |= 1 << (set.bits() % 64);
    }

    fn contains(&self, set: DigitSet) -> bool {
        self.0[usize::from(set.bits() / 64) % 8] >> (set.bits() % 64) & 1 == 1
    }

    fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    /// Each member that lacks the digit, with it added.
    #[inline(always)]
    fn adding(&self, digit: Digit) -> Family {
        let [a, b, c, d, e, f, g, _] = self.0;
        Family(match digit.index() {
            index @ ..6 => self.0.map(|word| (word & LACKING[index]) << (1 << index)),
            6 => [0, a, 0, c, 0, e, 0, g],
            7 => [0, 0, a, b, 0, 0, e, f],
            _ => [0, 0, 0, 0, a, b, c, d],
        })
    }

    /// Each member that has the digit, without it.
    #[inline(always)]
    fn removing(&self, digit: Digit) -> Family {
        let [_, b, c, d, e, f, g, h] = self.0;
        Family(match digit.index() {
            index @ ..6 => self.0.map(|word| word >> (1 << index) & LACKING[index]),
            6 => [b, 0, d, 0, f, 0, h, 0],
            7 => [c, d, 0, 0, g, h, 0, 0],
            _ => [e, f, g, h, 0, 0, 0, 0],
        })
    }

    #[inline]
    fn shared_with(&self, other: &Family) -> Family {
        Family(std::array::from_fn(|word| self.0[word] & other.0[word]))
    }

    #[inline]
    fn merge(&mut self, other: &Family) {
        self.0.iter_mut().zip(other.0).for_each(|(word, more)| *word |= more);
    }
}

/// The digit sets that the first cell can make, the first two, and so on, each with the empty start.
fn prefixes(options: &[DigitSet]) -> [Family; 10] {
    let mut made = [Family::default(); 10];
    made[0].insert(DigitSet::EMPTY);
    for (index, &digits) in options.iter().enumerate() {
        let before = made[index];
        digits.iter().for_each(|digit| made[index + 1].merge(&before.adding(digit)));
    }
    made
}

/// Whether cells with these options can take the digits of the combination, one each.
pub(in crate::logic) fn can_take(options: &[DigitSet], combination: DigitSet) -> bool {
    match options {
        [] => true,
        [last] => last.intersects(combination),
        [first, rest @ ..] if rest.len() < 4 => {
            (*first & combination).iter().any(|digit| can_take(rest, combination.without(digit)))
        }
        _ => prefixes(options)[options.len()].contains(combination),
    }
}

/// For each of up to nine cells, the options that it takes in some arrangement of a combination.
pub(in crate::logic) fn support(
    options: &[DigitSet],
    combinations: impl Iterator<Item = DigitSet>,
) -> [DigitSet; 9] {
    let mut support = [DigitSet::EMPTY; 9];
    if options.len() <= 4 {
        for combination in combinations {
            if arrange(options, combination, &mut support)
                && options.iter().zip(support).all(|(&all, found)| all == found)
            {
                break;
            }
        }
        return support;
    }
    // Walk back from the whole combinations, through the sets that the earlier cells can make.
    let made = prefixes(options);
    let mut wanted = Family::default();
    combinations.for_each(|combination| wanted.insert(combination));
    for (index, &digits) in options.iter().enumerate().rev() {
        let mut earlier = Family::default();
        for digit in digits {
            let rests = wanted.removing(digit).shared_with(&made[index]);
            if !rests.is_empty() {
                support[index].insert(digit);
                earlier.merge(&rests);
            }
        }
        wanted = earlier;
    }
    support
}

/// Tries every order, which is quickest for a few cells. Tells whether any fits.
fn arrange(options: &[DigitSet], digits: DigitSet, support: &mut [DigitSet]) -> bool {
    let fitting = match options {
        [] => return true,
        [last] => *last & digits,
        [first, rest @ ..] => {
            let fits = |&digit: &Digit| arrange(rest, digits.without(digit), &mut support[1..]);
            (*first & digits).iter().filter(fits).collect()
        }
    };
    support[0] |= fitting;
    !fitting.is_empty()
}

#[cfg(test)]
mod tests {
    use rand::rngs::Xoshiro256PlusPlus;
    use rand::{Rng, SeedableRng};

    use super::*;
    use crate::puzzle::combinations;

    #[test]
    fn large_sets_agree_with_trying_every_order() {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
        for round in 0..400 {
            let size = 5 + round % 3;
            let options: Vec<_> =
                (0..size).map(|_| DigitSet::from_bits(random.next_u32() as u16)).collect();
            let combinations = combinations(size, 28 + round as u8 % 7);
            let mut expected = [DigitSet::EMPTY; 9];
            for &combination in combinations {
                let fits = arrange(&options, combination, &mut expected);
                assert_eq!(can_take(&options, combination), fits);
            }
            assert_eq!(support(&options, combinations.iter().copied()), expected);
        }
    }
}
