//! A combination's digits, which may repeat in a pinned sum.

use std::fmt;

use crate::puzzle::{Digit, DigitSet};

/// How many there are of each digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Bag([u8; 9]);

impl Bag {
    pub(crate) fn iter(self) -> impl Iterator<Item = Digit> {
        Digit::all().flat_map(move |it| std::iter::repeat_n(it, self.0[it.index()].into()))
    }

    pub(crate) fn digits(self) -> DigitSet {
        self.iter().collect()
    }
}

impl FromIterator<Digit> for Bag {
    fn from_iter<I: IntoIterator<Item = Digit>>(digits: I) -> Bag {
        let mut counts = [0u8; 9];
        for digit in digits {
            counts[digit.index()] = counts[digit.index()].saturating_add(1);
        }
        Bag(counts)
    }
}

impl From<DigitSet> for Bag {
    fn from(digits: DigitSet) -> Bag {
        digits.iter().collect()
    }
}

/// `188`
impl fmt::Display for Bag {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.iter().try_for_each(|digit| digit.fmt(f))
    }
}
