//! ALS-XY-wing: an xy-wing whose three cells are almost locked sets.
//!
//! A wing without z holds x, so the pivot lacks x and holds y, so the other wing lacks y and holds
//! z.

use crate::logic::findings::Findings;
use crate::logic::position::Position;
use crate::logic::tools::chains::almost_locked::AlmostLocked;
use crate::logic::tools::chains::chain::{Chain, StrongLink};
use crate::logic::tools::chains::node::Bond;
use crate::puzzle::Digit;

pub(in crate::logic) fn find(position: &Position, findings: &mut Findings) {
    let sets = AlmostLocked::all(position);
    let link = |set: &AlmostLocked, off, on| StrongLink {
        off: set.node(position, off),
        // Even a single cell is named as a set, so that there are always A, B and C.
        bond: Bond::Set(set.cells),
        on: set.node(position, on),
    };
    for (pivot, wings) in sets.iter().zip(wings_of_each(position, &sets)) {
        if findings.is_cancelled() {
            return;
        }
        for (index, &(a, x)) in wings.iter().enumerate() {
            for &(b, y) in wings[..index].iter().filter(|&&(b, y)| y != x && b.cells != a.cells) {
                for z in (a.exposed & b.exposed).without(x).without(y) {
                    if a.seen(z).intersects(b.seen(z)) {
                        let links = vec![link(a, z, x), link(pivot, x, y), link(b, y, z)];
                        let chain = Chain { links, is_loop: false };
                        if chain.is_grouped() && chain.start() != chain.end() {
                            chain.offer(position, findings);
                        }
                    }
                }
            }
        }
    }
}

/// For each set, the others that compete with it for a digit, and that digit.
fn wings_of_each<'s>(
    position: &Position,
    sets: &'s [AlmostLocked],
) -> Vec<Vec<(&'s AlmostLocked, Digit)>> {
    let mut wings = vec![Vec::new(); sets.len()];
    for (i, a) in sets.iter().enumerate() {
        for (j, b) in sets[..i].iter().enumerate() {
            for digit in a.restricted(b, position) {
                wings[i].push((b, digit));
                wings[j].push((a, digit));
            }
        }
    }
    wings
}

#[cfg(test)]
mod tests {
    use crate::logic::Technique::AlsXyWing;
    use crate::logic::testing::Sketch;

    #[test]
    fn cells_that_see_the_digit_in_both_wings_lose_it() {
        let sketch = Sketch::blank()
            .only("r1c1", "12")
            .only("r1c5", "23")
            .only("r5c5", "34")
            .only("r5c9", "14");
        assert_eq!(sketch.effects(AlsXyWing)[0], "r1c9-1 r5c1-1");
        let reasoning = &sketch.steps(AlsXyWing)[0].reasoning;
        assert_eq!(reasoning.sets.iter().map(|set| set.name).collect::<String>(), "ABC");
        assert!(
            reasoning.text.contains("if set A has no 1 then set C holds 1"),
            "{}",
            reasoning.text
        );
        assert!(reasoning.text.contains("A and B cannot both hold "), "{}", reasoning.text);
        assert_eq!(reasoning.links[0].text, "Suppose that set A has no 1.");
    }

    #[test]
    fn a_set_with_two_spare_digits_spoils_it() {
        let sketch = Sketch::blank()
            .only("r1c1", "12")
            .only("r1c5", "23")
            .only("r5c5", "345")
            .only("r5c9", "14");
        assert!(sketch.steps(AlsXyWing).is_empty());
    }
}
