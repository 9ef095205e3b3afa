//! Blocked combination: one that would leave a cell, another cage or a unit with nothing.

use crate::logic::findings::{Effort, Findings};
use crate::logic::position::Position;
use crate::logic::step::{Effect, Reasoning};
use crate::logic::tools::sums::overlap;
use crate::logic::tools::sums::sum_set::{common_digits, open_cages};
use crate::logic::tools::sums::sum_words::{alternatives, outcome};
use crate::puzzle::{Cage, CandidateSet, Cell, CellSet, Digit, DigitSet, SumSet, Unit};
use crate::words::{capitalised, or_list, spelled};

/// The most combinations that a person goes through one by one.
const MOST_COMBINATIONS: usize = 8;

struct OpenCage<'p> {
    cage: &'p Cage,
    set: SumSet,
    combinations: Vec<DigitSet>,
}

#[derive(Clone, Copy)]
enum Blocker<'a> {
    /// It would lose all its candidates.
    Cell(Cell),
    /// It would lose a digit of each of its combinations.
    Cage(&'a OpenCage<'a>),
    /// It has no place for the digit outside the cage, and the combination lacks it.
    Unit(Unit, Digit),
}

type Blocked<'a> = Vec<(DigitSet, Blocker<'a>)>;

pub(in crate::logic) fn find(position: &Position, findings: &mut Findings) {
    let open_cage = |(cage, set): (_, SumSet)| OpenCage {
        cage,
        set,
        combinations: set.combinations(position.by_cell()).collect(),
    };
    let cages: Vec<OpenCage> = open_cages(position).map(open_cage).collect();
    for open in
        cages.iter().filter(|open| (2..=MOST_COMBINATIONS).contains(&open.combinations.len()))
    {
        let locked = open.locked_digits(position);
        let blocker = |digits: DigitSet| {
            let lacking = locked.iter().find(|(_, digit)| !digits.contains(*digit));
            let unit = lacking.map(|&(unit, digit)| Blocker::Unit(unit, digit));
            Some((digits, unit.or_else(|| open.starved_by(position, digits, &cages))?))
        };
        let blocked: Blocked = open.combinations.iter().copied().filter_map(blocker).collect();
        if (1..open.combinations.len()).contains(&blocked.len()) {
            open.offer(position, findings, &blocked);
        }
    }
}

impl OpenCage<'_> {
    /// The digits that some unit can only put in this cage.
    fn locked_digits(&self, position: &Position) -> Vec<(Unit, Digit)> {
        let units = position
            .geometry()
            .units()
            .filter(|&unit| position.cells_of(unit).intersects(self.set.cells));
        let locked = |&(unit, digit): &(Unit, Digit)| {
            let places = position.places_in(unit, digit);
            !places.is_empty() && places.is_subset(self.set.cells)
        };
        units.flat_map(|unit| Digit::all().map(move |digit| (unit, digit))).filter(locked).collect()
    }

    /// A cell or a cage that could not be filled if this cage held these digits.
    fn starved_by<'a>(
        &self,
        position: &Position,
        digits: DigitSet,
        cages: &'a [OpenCage<'a>],
    ) -> Option<Blocker<'a>> {
        let mut left = *position.all_candidates();
        let mut hit = CellSet::EMPTY;
        for digit in digits {
            let seen =
                position.puzzle().common_peers(left[digit] & self.set.cells) - self.set.cells;
            hit |= left[digit] & seen;
            left[digit] -= seen;
        }
        let is_starved = |other: &&OpenCage| {
            let is_gone = |digit| !left[digit].intersects(other.set.cells);
            other.set.cells.intersects(hit)
                && other.combinations.iter().all(|&own| (own & digits).iter().any(is_gone))
        };
        let cell = (hit - left.cells()).first().map(Blocker::Cell);
        cell.or_else(|| cages.iter().find(is_starved).map(Blocker::Cage))
    }

    fn survivors(&self, blocked: &Blocked) -> Vec<DigitSet> {
        let survives = |digits: &DigitSet| blocked.iter().all(|(gone, _)| gone != digits);
        self.combinations.iter().copied().filter(survives).collect()
    }

    fn offer(&self, position: &Position, findings: &mut Findings, blocked: &Blocked) {
        let effort = (self.combinations.len() + 2 * blocked.len()) as Effort;
        let (options, survivors) = (position.by_cell(), self.survivors(blocked));
        let removed = self.set.unsupported_by(options, &survivors)
            - self.set.unsupported_by(options, &self.combinations);
        findings.offer(effort, Effect::Remove(removed), || {
            let follows =
                |left: &[_]| (removed - self.set.unsupported_by(options, left)).is_empty();
            self.explain(position, blocked, follows, &format!(": {}", outcome(position, &removed)))
        });
        let required = common_digits(survivors) - common_digits(self.combinations.clone());
        for (unit, removed) in overlap::pushed_out(position, self.set.cells, required) {
            findings.offer(effort + 1, Effect::Remove(removed), || {
                let follows = |left: &[_]| removed.digits().is_subset(common_digits(left.to_vec()));
                let ending = overlap::conclusion(position, self.set.cells, unit, &removed);
                self.explain(position, blocked, follows, &format!(", so its cells {ending}"))
            });
        }
    }

    /// Mentions only the blocked combinations without which the ending would not follow.
    fn explain(
        &self,
        position: &Position,
        blocked: &Blocked,
        follows: impl Fn(&[DigitSet]) -> bool,
        ending: &str,
    ) -> Reasoning {
        let mut blocked = blocked.clone();
        for index in (0..blocked.len()).rev() {
            let dropped = blocked.remove(index);
            if !follows(&self.survivors(&blocked)) {
                blocked.insert(index, dropped);
            }
        }
        let keys = position.candidates_among(self.set.cells, DigitSet::ALL);
        let mut reasoning = Reasoning {
            whereabouts: format!("at {}", self.cage),
            cells: self.set.cells,
            cages: vec![*self.cage],
            digits: keys.digits(),
            keys,
            premises: CandidateSet::of(self.set.cells, DigitSet::ALL) - keys,
            text: format!("{} {}.", capitalised(self.cage), self.needs()),
            ..Reasoning::default()
        };
        // Combinations that fail for the same reason share a sentence.
        let mut reasons: Vec<(Vec<DigitSet>, String)> = Vec::new();
        for (digits, blocker) in &blocked {
            let reason = blocker.describe(position, self.set.cells, &mut reasoning);
            match reasons.iter_mut().find(|(_, known)| *known == reason) {
                Some((combinations, _)) => combinations.push(*digits),
                None => reasons.push((vec![*digits], reason)),
            }
        }
        for (combinations, reason) in reasons {
            reasoning.text += &format!(" {} would leave {reason}.", alternatives(combinations));
        }
        let left = match self.survivors(&blocked) {
            many if many.len() > 3 => format!("the other {}", spelled(many.len())),
            few => alternatives(few),
        };
        reasoning.text += &format!(" That leaves {left}{ending}");
        reasoning
    }

    /// "can be 1+9 or 2+8", or "still needs 1+9 or 2+8" if it holds digits already.
    fn needs(&self) -> String {
        let verb = if self.set.cells == self.cage.cells() { "can be" } else { "still needs" };
        format!("{verb} {}", alternatives(self.combinations.clone()))
    }
}

impl Blocker<'_> {
    /// Adds itself to the pattern, and completes "1+9 would leave …".
    fn describe(self, position: &Position, cage: CellSet, reasoning: &mut Reasoning) -> String {
        let mut add = |cells| {
            let keys = position.candidates_among(cells, DigitSet::ALL);
            reasoning.other_cells |= cells;
            reasoning.keys |= keys;
            reasoning.premises |= CandidateSet::of(cells, DigitSet::ALL) - keys;
        };
        match self {
            Blocker::Cell(cell) => {
                add(CellSet::only(cell));
                format!("no digit for {cell}, which is {}", or_list(position.candidates(cell)))
            }
            Blocker::Cage(other) => {
                add(other.set.cells);
                if !reasoning.cages.contains(other.cage) {
                    reasoning.cages.push(*other.cage);
                }
                format!("nothing for {}, which {}", other.cage, other.needs())
            }
            Blocker::Unit(unit, digit) => {
                reasoning.premises[digit] |= position.open_in(unit) - cage;
                if !reasoning.units.contains(&unit) {
                    reasoning.units.push(unit);
                }
                format!("no {digit} in {unit}, where it fits only this cage")
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::logic::Technique::BlockedCombination;
    use crate::logic::testing::Sketch;

    const FIVE: (u8, &str) = (5, "r1c1 r1c2");

    #[test]
    fn a_cell_blocks_the_combination_that_would_empty_it() {
        let sketch = Sketch::killer("", &[FIVE]).only("r1c1 r1c2", "1234");
        assert_eq!(
            sketch.clone().only("r1c9", "14").text(BlockedCombination),
            "The 5 cage at r1c1 can be 1+4 or 2+3. 1+4 would leave no digit for r1c9, which is 1 \
             or 4. That leaves 2+3: remove 1 and 4 from r1c1 and r1c2."
        );
        assert!(sketch.clone().only("r1c9", "13").effects(BlockedCombination).is_empty());
        assert!(sketch.only("r4c1", "14").effects(BlockedCombination).is_empty());
    }

    #[test]
    fn a_cage_blocks_the_combination_that_meets_all_its_own() {
        let sketch = Sketch::killer("", &[FIVE, (6, "r1c8 r1c9")]);
        assert_eq!(sketch.effects(BlockedCombination)[0], "r1c1-14 r1c2-14");
        let apart = Sketch::killer("", &[FIVE, (6, "r2c8 r2c9")]);
        assert!(apart.effects(BlockedCombination).is_empty());
    }

    #[test]
    fn a_unit_blocks_the_combinations_without_a_digit_that_it_needs() {
        let sketch = Sketch::killer("", &[FIVE]).confined("2", "row 1", "r1c1 r1c2");
        assert_eq!(sketch.effects(BlockedCombination)[0], "r1c1-14 r1c2-14");
    }
}
