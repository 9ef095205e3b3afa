//! Simple colouring: a digit's conjugate pairs join up into two colours, of which one is all true.
//!
//! A cell that sees both colours loses the digit (a trap). So does a whole colour, if two of its
//! cells see each other (a wrap).

use crate::logic::findings::{Effort, Findings};
use crate::logic::phrases::removal;
use crate::logic::position::Position;
use crate::logic::step::{Effect, Reasoning};
use crate::logic::tools::conjugate::Conjugate;
use crate::puzzle::{CandidateSet, CellSet, Digit, DigitSet};
use crate::words::{agreeing, and_list, joined};

/// Fewer cells show nothing that an intersection does not.
const FEWEST_CELLS: usize = 4;

pub(in crate::logic) fn find(position: &Position, findings: &mut Findings) {
    for digit in Digit::all() {
        let mut pairs = Conjugate::all(position, digit);
        while let Some(first) = pairs.pop() {
            let cluster = Cluster::around(first, &mut pairs);
            if cluster.cells().len() >= FEWEST_CELLS {
                cluster.offer(position, findings);
            }
        }
    }
}

struct Cluster {
    digit: Digit,
    colours: [CellSet; 2],
    /// The pairs that each coloured a cell.
    pairs: Vec<Conjugate>,
}

impl Cluster {
    /// Takes from `rest` every pair that joins up with `first`.
    fn around(first: Conjugate, rest: &mut Vec<Conjugate>) -> Cluster {
        let colours = first.ends.map(CellSet::only);
        let mut cluster = Cluster { digit: first.digit, colours, pairs: vec![first] };
        while let Some(index) =
            rest.iter().position(|pair| pair.cells().intersects(cluster.cells()))
        {
            let pair = rest.remove(index);
            let uncoloured = pair.cells() - cluster.cells();
            if !uncoloured.is_empty() {
                let opposite = usize::from(pair.cells().intersects(cluster.colours[0]));
                cluster.colours[opposite] |= uncoloured;
                cluster.pairs.push(pair);
            }
        }
        cluster
    }

    fn cells(&self) -> CellSet {
        self.colours[0] | self.colours[1]
    }

    fn offer(&self, position: &Position, findings: &mut Findings) {
        let digits = DigitSet::only(self.digit);
        let effort = self.cells().len() as Effort;
        let peers = |cell| position.puzzle().peers(cell);
        let seen = self.colours.map(|colour| colour.iter().map(peers).collect::<CellSet>());
        for (colour, seen) in self.colours.into_iter().zip(seen) {
            let Some(cell) = (colour & seen).first() else { continue };
            findings.offer(effort, Effect::Remove(CandidateSet::of(colour, digits)), || {
                let clash = and_list([cell].into_iter().chain((peers(cell) & colour).first()));
                let digit = self.digit;
                self.explain(
                    position,
                    &format!("But {clash} see each other: remove {digit} from all their group"),
                )
            });
        }
        let removed = position.candidates_among((seen[0] & seen[1]) - self.cells(), digits);
        findings.offer(effort, Effect::Remove(removed), || {
            let sees = agreeing(removed.len(), "sees", "see");
            self.explain(position, &format!("So {}, which {sees} one of each", removal(&removed)))
        });
    }

    fn explain(&self, position: &Position, conclusion: &str) -> Reasoning {
        let (digit, digits) = (self.digit, DigitSet::only(self.digit));
        let [first, second] = self.colours.map(|colour| joined(colour, " "));
        Reasoning {
            whereabouts: format!("at the units that have two places for {digit}"),
            cells: self.colours[0],
            other_cells: self.colours[1],
            units: self.pairs.iter().map(|pair| pair.unit).collect(),
            digits,
            keys: CandidateSet::of(self.cells(), digits),
            premises: self
                .pairs
                .iter()
                .fold(CandidateSet::EMPTY, |all, pair| all | pair.premises(position)),
            text: format!(
                "Following the units that have two places for it, {digit} is either in all of \
                 {first}, or in all of {second}. {conclusion}."
            ),
            ..Reasoning::default()
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::logic::Technique::SimpleColouring;
    use crate::logic::testing::Sketch;

    #[test]
    fn a_cell_that_sees_both_colours_loses_the_digit() {
        let sketch = Sketch::blank()
            .confined("1", "row 1", "r1c1 r1c5")
            .confined("1", "column 5", "r1c5 r5c5")
            .confined("1", "box 5", "r5c5 r6c6");
        assert_eq!(sketch.effects(SimpleColouring), ["r6c1-1"]);
    }

    #[test]
    fn a_colour_that_sees_itself_is_false() {
        let sketch = Sketch::blank()
            .confined("1", "row 1", "r1c1 r1c5")
            .confined("1", "column 5", "r1c5 r5c5")
            .confined("1", "row 5", "r5c5 r5c2")
            .confined("1", "column 2", "r5c2 r2c2");
        assert_eq!(sketch.effects(SimpleColouring)[0], "r1c1-1 r2c2-1 r5c5-1");
    }

    #[test]
    fn pairs_that_do_not_meet_show_nothing() {
        let sketch =
            Sketch::blank().confined("1", "row 1", "r1c1 r1c5").confined("1", "box 5", "r5c5 r6c6");
        assert!(sketch.steps(SimpleColouring).is_empty());
    }
}
