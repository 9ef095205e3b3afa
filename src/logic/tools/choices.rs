//! The search that subsets and fish share: a few of nine things that have few options among them.

use super::slots::{Slots, member_count};

/// Visits every choice of `size` things that have at most `most` options among them, as the things
/// and their options. A thing with fewer than two options is settled, and is never chosen.
#[inline]
pub(in crate::logic) fn each_choice(
    options: &[Slots; 9],
    size: usize,
    most: usize,
    mut visit: impl FnMut(Slots, Slots),
) {
    let usable =
        |index: usize| Slots::from((2..=most).contains(&member_count(options[index]))) << index;
    let rest = (0..9).fold(0, |rest, index| rest | usable(index));
    if member_count(rest) >= size {
        Search { options, most }.extend(rest, size, (0, 0), &mut visit);
    }
}

struct Search<'a> {
    options: &'a [Slots; 9],
    most: usize,
}

impl Search<'_> {
    fn extend(
        &self,
        mut rest: Slots,
        wanted: usize,
        (chosen, union): (Slots, Slots),
        visit: &mut impl FnMut(Slots, Slots),
    ) {
        while member_count(rest) >= wanted {
            let index = rest.trailing_zeros() as usize;
            rest &= rest - 1;
            let (chosen, union) = (chosen | 1 << index, union | self.options[index]);
            if member_count(union) > self.most {
                continue;
            }
            match wanted {
                1 => visit(chosen, union),
                _ => self.extend(rest, wanted - 1, (chosen, union), visit),
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::slots::members;
    use super::*;

    #[test]
    fn only_choices_with_few_enough_options_are_visited() {
        let options = [0b011, 0b110, 0b1, 0b101, 0b1001, 0, 0, 0, 0];
        let mut found = Vec::new();
        each_choice(&options, 3, 3, |chosen, union| found.push((chosen, union)));
        assert_eq!(found, [(0b1011, 0b111)]);
        assert_eq!(members(0b1011).collect::<Vec<_>>(), [0, 1, 3]);
    }
}
