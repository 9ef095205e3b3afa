//! The digits 1 to 9, and sets of them.

use std::fmt;
use std::num::NonZeroU8;

use super::bit_set::bit_set;

/// A digit from 1 to 9.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Digit(NonZeroU8);

impl Digit {
    /// The digit with this value, if it is from 1 to 9.
    #[inline]
    pub const fn new(value: u8) -> Option<Digit> {
        match NonZeroU8::new(value) {
            Some(value) if value.get() <= 9 => Some(Digit(value)),
            _ => None,
        }
    }

    /// The value, from 1 to 9.
    #[inline]
    pub const fn get(self) -> u8 {
        self.0.get()
    }

    pub(crate) fn all() -> Digits {
        DigitSet::ALL.iter()
    }

    /// The digit `index + 1`. The index must be below 9.
    #[inline]
    pub(crate) const fn from_index(index: usize) -> Digit {
        debug_assert!(index < 9);
        Digit(NonZeroU8::MIN.saturating_add(index as u8))
    }

    #[inline]
    pub(crate) const fn index(self) -> usize {
        self.get() as usize - 1
    }

    pub(crate) fn from_char(c: char) -> Option<Digit> {
        Digit::new(c.to_digit(10)? as u8)
    }

    pub(crate) const fn to_char(self) -> char {
        (b'0' + self.get()) as char
    }
}

impl fmt::Display for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.0, f)
    }
}

impl fmt::Debug for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

bit_set! {
    /// A set of digits. It displays as they are pencilled: `1358`.
    DigitSet, Digits, Digit, u16, 9
}

impl DigitSet {
    /// What the digits add up to.
    #[inline]
    pub(crate) const fn sum(self) -> u8 {
        const SUMS: [u8; 512] = {
            let mut sums = [0; 512];
            let mut bits = 1;
            while bits < 512 {
                sums[bits] = sums[bits & (bits - 1)] + bits.trailing_zeros() as u8 + 1;
                bits += 1;
            }
            sums
        };
        SUMS[self.0 as usize & 511]
    }

    /// The digits from `least` to `most`, which need not be digits themselves.
    #[inline]
    pub(crate) fn from_to(least: i16, most: i16) -> DigitSet {
        let up_to = |value: i16| (1 << value.clamp(0, 9)) - 1;
        DigitSet::from_bits(up_to(most) & !up_to(least - 1))
    }

    /// The values of its lowest and highest digits. It must have some.
    #[inline]
    pub(crate) const fn bounds(self) -> [u8; 2] {
        [self.0.trailing_zeros() as u8 + 1, (u16::BITS - self.0.leading_zeros()) as u8]
    }

    /// The set written as `1358`, or `None` if the text holds anything but digits from 1 to 9.
    pub(crate) fn parse(text: &str) -> Option<DigitSet> {
        text.chars().map(Digit::from_char).collect()
    }
}

impl fmt::Display for DigitSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.iter().map(Digit::to_char).collect::<String>())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_one_to_nine_are_digits() {
        let values: Vec<u8> = (0..=255).filter_map(Digit::new).map(Digit::get).collect();
        assert_eq!(values, [1, 2, 3, 4, 5, 6, 7, 8, 9]);
    }

    #[test]
    fn sets_combine_and_add_up() {
        let set = |text| DigitSet::parse(text).unwrap();
        assert_eq!((set("1358") - set("34")).to_string(), "158");
        assert_eq!(!set("1358"), set("24679"));
        assert_eq!((set("1358").sum(), DigitSet::ALL.sum()), (17, 45));
        assert_eq!((set("7").single(), set("17").single()), (Digit::new(7), None));
        assert_eq!(set("17").iter().next_back(), Digit::new(7));
        assert_eq!(DigitSet::parse("10"), None);
    }
}
