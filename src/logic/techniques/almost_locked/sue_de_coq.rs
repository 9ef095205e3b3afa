//! Sue de Coq: cells where a box meets a line, with some more of the line and some more of the box.
//!
//! The line's extra cells and the box's share no digit of the crossing, so no such digit can be
//! used twice. If the cells are as many as the digits, every digit is used, and leaves the unit it
//! is in.

use crate::logic::findings::{Effort, Findings};
use crate::logic::phrases::removal;
use crate::logic::position::Position;
use crate::logic::step::{Effect, NamedSet, Reasoning};
use crate::logic::tools::selection::{Selection, selections};
use crate::puzzle::{CandidateSet, DigitSet, Unit, UnitKind};
use crate::words::{and_list, capitalised, spelled};

pub(in crate::logic) fn find(position: &Position, findings: &mut Findings) {
    let lines = || position.geometry().units().filter(|unit| unit.kind() != UnitKind::Box);
    for block in position.geometry().units_of_kind(UnitKind::Box) {
        for line in
            lines().filter(|&line| position.cells_of(line).intersects(position.cells_of(block)))
        {
            for core in selections(position, position.cells_of(line) & position.cells_of(block)) {
                if core.size >= 2 && core.digits.len() >= core.size + 2 {
                    offer_around(position, findings, core, [line, block]);
                }
            }
        }
    }
}

fn offer_around(position: &Position, findings: &mut Findings, core: Selection, units: [Unit; 2]) {
    // How many of the core's digits a side takes up, at the least.
    let taken = |side: &Selection| side.size.saturating_sub((side.digits - core.digits).len());
    let sides_in = |unit: Unit| {
        let mut sides = selections(position, position.cells_of(unit) - core.cells);
        sides.retain(|side| taken(side) > 0 && (core.digits - side.digits).len() >= 2);
        sides
    };
    let in_line = sides_in(units[0]);
    if in_line.is_empty() {
        return;
    }
    for b in sides_in(units[1]) {
        for &a in &in_line {
            if !(a.digits & b.digits).intersects(core.digits)
                && !a.cells.intersects(b.cells)
                && taken(&a) + taken(&b) == core.digits.len() - core.size
            {
                Pattern { core, units, sides: [a, b] }.offer(position, findings);
            }
        }
    }
}

/// The line comes first in each pair, then the box.
struct Pattern {
    core: Selection,
    units: [Unit; 2],
    sides: [Selection; 2],
}

impl Pattern {
    /// The digits that the pattern holds within its line, and within its box.
    fn locked(&self) -> [DigitSet; 2] {
        let [a, b] = self.sides.map(|side| side.digits);
        [a | (self.core.digits - b), b | (self.core.digits - a)]
    }

    fn offer(&self, position: &Position, findings: &mut Findings) {
        let mut removed = CandidateSet::EMPTY;
        for ((&unit, side), digits) in self.units.iter().zip(self.sides).zip(self.locked()) {
            removed.add(position.cells_of(unit) - self.core.cells - side.cells, digits);
        }
        let removed = removed & *position.all_candidates();
        let size = self.core.size + self.sides[0].size + self.sides[1].size;
        findings.offer(size as Effort, Effect::Remove(removed), || {
            self.explain(position, size, &removed)
        });
    }

    fn explain(&self, position: &Position, size: usize, removed: &CandidateSet) -> Reasoning {
        let ([line, block], [a, b]) = (self.units, self.sides);
        let cells = self.core.cells | a.cells | b.cells;
        let [in_line, in_box] = self.locked();
        let premises = CandidateSet::of(cells, DigitSet::ALL);
        let twice = a.digits & b.digits;
        let (shared, repeated) = if twice.is_empty() {
            ("no digit".to_owned(), String::new())
        } else {
            (format!("only {}", and_list(twice)), format!(" ({twice} twice)"))
        };
        let sets = [('A', a), ('B', b), ('C', self.core)].map(
            |(name, Selection { cells, digits, .. })| NamedSet {
                name,
                cells,
                digits,
                linking: digits & self.core.digits,
            },
        );
        let [first, second, core] = sets;
        let first = capitalised(first);
        Reasoning {
            whereabouts: format!("where {line} crosses {block}"),
            cells: self.core.cells,
            other_cells: a.cells | b.cells,
            units: self.units.to_vec(),
            digits: in_line | in_box,
            keys: premises & *position.all_candidates(),
            premises,
            sets: sets.to_vec(),
            text: format!(
                "{first} in {line} and {second} in {block} share {shared}. With {core}, in both units, \
                 that is {} cells, which need all of {}{repeated}: the {} takes {}, \
                 and the box {}. So {}.",
                spelled(size),
                in_line | in_box,
                line.kind().name(),
                and_list(in_line),
                and_list(in_box),
                removal(removed)
            ),
            ..Reasoning::default()
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::logic::Technique::SueDeCoq;
    use crate::logic::testing::Sketch;

    #[test]
    fn the_line_and_the_box_each_lose_their_digits() {
        let sketch = Sketch::blank()
            .only("r1c1 r1c2", "1234")
            .only("r1c5", "12")
            .only("r2c1", "34")
            .without("r1c4 r1c6 r1c7 r1c8", "12")
            .without("r2c2 r2c3 r3c1 r3c2", "34");
        assert_eq!(sketch.effects(SueDeCoq), ["r1c3-1234 r1c9-12 r3c3-34"]);
        assert_eq!(
            sketch.text(SueDeCoq),
            "Set A (r1c5: 1/2) in row 1 and set B (r2c1: 3/4) in box 1 share no digit. With set C \
             (r1c1 r1c2: 1/2/3/4), in both units, that is four cells, which need all of 1234: the \
             row takes 1 and 2, and the box 3 and 4. So remove 1 and 2 from r1c3 and r1c9, and 3 \
             and 4 from r1c3 and r3c3."
        );
    }

    #[test]
    fn the_two_sides_must_not_share_a_digit() {
        let sketch =
            Sketch::blank().only("r1c1 r1c2", "1234").only("r1c5", "12").only("r2c1", "23");
        assert!(sketch.steps(SueDeCoq).is_empty());
    }
}
