//! Combined cages: two or three cages within one unit share no digit, so they are filled together.

use crate::logic::findings::{Effort, Findings};
use crate::logic::position::Position;
use crate::logic::step::{Effect, Reasoning};
use crate::logic::tools::sums::sum_set::{common_digits, open_cages};
use crate::logic::tools::sums::sum_words::{combination, outcome};
use crate::puzzle::{Cage, CandidateSet, CellSet, Digit, DigitSet, SumSet, Unit};
use crate::words::{and_list, capitalised, joined};

/// The most ways of filling the cages that a person writes out.
const MOST_WAYS: usize = 6;
const MOST_CAGES: usize = 3;

pub(in crate::logic) fn find(position: &Position, findings: &mut Findings) {
    let cages: Vec<_> = open_cages(position).collect();
    for unit in position.geometry().units().rev() {
        if findings.changed().intersects(position.cells_of(unit)) {
            let inside =
                cages.iter().filter(|(_, set)| set.cells.is_subset(position.cells_of(unit)));
            let inside: Vec<_> = inside.copied().collect();
            let empty = Group { unit, cages: Vec::new(), ways: vec![Way::default()] };
            empty.grow(position, &inside, findings);
        }
    }
}

/// A combination for each cage of a group.
type Way = [DigitSet; MOST_CAGES];

fn digits_of(way: &Way) -> DigitSet {
    way.iter().copied().collect()
}

struct Group<'p> {
    unit: Unit,
    cages: Vec<(&'p Cage, SumSet)>,
    /// The ways that repeat no digit.
    ways: Vec<Way>,
}

impl<'p> Group<'p> {
    /// Offers every group that adds some of the other cages to this one.
    fn grow(&self, position: &Position, others: &[(&'p Cage, SumSet)], findings: &mut Findings) {
        if self.cages.len() == MOST_CAGES || self.cages.len() + others.len() < 2 {
            return;
        }
        for (index, &(cage, set)) in others.iter().enumerate() {
            let mut ways = Vec::new();
            for digits in set.combinations(position.by_cell()) {
                for mut way in
                    self.ways.iter().copied().filter(|way| !digits_of(way).intersects(digits))
                {
                    way[self.cages.len()] = digits;
                    ways.push(way);
                }
            }
            let cages = [&self.cages[..], &[(cage, set)]].concat();
            let larger = Group { unit: self.unit, cages, ways };
            if !self.cages.is_empty() {
                larger.offer(position, findings);
            }
            larger.grow(position, &others[index + 1..], findings);
        }
    }

    fn cells(&self) -> CellSet {
        self.cages.iter().map(|(_, set)| set.cells).collect()
    }

    fn offer(&self, position: &Position, findings: &mut Findings) {
        let rest = position.open_in(self.unit) - self.cells();
        let is_locked = |&digit: &Digit| {
            position.places(digit).intersects(self.cells())
                && !position.places(digit).intersects(rest)
        };
        let locked = Digit::all().filter(is_locked).collect::<DigitSet>()
            - common_digits(self.ways.iter().map(digits_of));
        let holds_locked = |way: &Way| locked.is_subset(digits_of(way));
        let ways: Vec<Way> = self.ways.iter().copied().filter(holds_locked).collect();
        if !(1..=MOST_WAYS).contains(&ways.len()) {
            return;
        }
        let effort = (4 * self.cages.len() + ways.len()) as Effort;
        let mut offer = |removed: CandidateSet, link: &dyn Fn() -> String| {
            findings.offer(effort, Effect::Remove(removed), || {
                let ending = format!("{}: {}", link(), outcome(position, &removed));
                self.explain(position, locked, &ways, &ending)
            });
        };

        // What one cage says by itself is left to the easier techniques.
        let options = position.by_cell();
        let mut required = common_digits(ways.iter().map(digits_of));
        let mut unused = CandidateSet::EMPTY;
        for (index, (_, set)) in self.cages.iter().enumerate() {
            let alone: Vec<_> = set.combinations(options).collect();
            let together: Vec<_> = ways.iter().map(|way| way[index]).collect();
            unused |= set.unsupported_by(options, &together) - set.unsupported_by(options, &alone);
            required -= common_digits(alone);
        }
        offer(unused, &String::new);
        let pushed_out = position.candidates_among(rest, required);
        offer(pushed_out, &|| format!(". So they use {}", and_list(pushed_out.digits())));
    }

    fn explain(
        &self,
        position: &Position,
        locked: DigitSet,
        ways: &[Way],
        ending: &str,
    ) -> Reasoning {
        let (unit, cells) = (self.unit, self.cells());
        let cages: Vec<Cage> = self.cages.iter().map(|&(cage, _)| *cage).collect();
        let keys = position.candidates_among(cells, DigitSet::ALL);
        let mut premises = CandidateSet::of(cells, DigitSet::ALL) - keys;
        premises.add(position.open_in(unit) - cells, locked);
        let subject = match cages.iter().all(|cage| cage.cells().is_subset(cells)) {
            true => capitalised(and_list(&cages)),
            false => format!("The open cells of {}", and_list(&cages)),
        };
        let must = match locked.is_empty() {
            true => String::new(),
            false => format!(", and only they can hold its {}", and_list(locked)),
        };
        let written =
            |way: &Way| joined(way[..cages.len()].iter().copied().map(combination), " with ");
        Reasoning {
            whereabouts: format!("at the cages inside {unit}"),
            text: format!(
                "{subject} lie in {unit}, so they share no digit{must}. They can only be {}{ending}",
                joined(ways.iter().map(written), ", or ")
            ),
            cells,
            units: vec![unit],
            cages,
            digits: keys.digits(),
            keys,
            premises,
            ..Reasoning::default()
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::logic::Technique::CombinedCages;
    use crate::logic::testing::Sketch;

    fn beside_a_five(other: (u8, &str)) -> Sketch {
        Sketch::killer("", &[(5, "r1c1 r1c2"), other])
    }

    #[test]
    fn a_digit_that_the_cages_always_use_between_them_leaves_the_unit() {
        assert_eq!(
            beside_a_five((7, "r1c8 r1c9")).steps(CombinedCages)[1].text(),
            "The 5 cage at r1c1 and the 7 cage at r1c8 lie in row 1, so they share no digit. They \
             can only be 2+3 with 1+6, or 1+4 with 2+5. So they use 1 and 2: remove 1 and 2 from \
             r1c3, r1c4, r1c5, r1c6 and r1c7."
        );
    }

    #[test]
    fn a_combination_with_no_partner_goes() {
        assert_eq!(beside_a_five((7, "r1c8 r1c9")).effects(CombinedCages)[0], "r1c8-34 r1c9-34");
    }

    #[test]
    fn a_cage_that_leaves_the_unit_may_share_a_digit() {
        assert!(beside_a_five((7, "r1c9 r2c9")).effects(CombinedCages).is_empty());
    }
}
