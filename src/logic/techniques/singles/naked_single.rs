//! Naked single: a cell has one candidate.

use crate::logic::findings::Findings;
use crate::logic::position::Position;
use crate::logic::step::{Effect, Reasoning};
use crate::puzzle::{Candidate, CandidateSet, CellSet, Digit, DigitSet};
use crate::words::{and_list, or_list};

pub(in crate::logic) fn find(position: &Position, findings: &mut Findings) {
    let (mut once, mut twice) = (CellSet::EMPTY, CellSet::EMPTY);
    for places in Digit::all().map(|digit| position.places(digit)) {
        twice |= once & places;
        once |= places;
    }
    for cell in once - twice {
        if !findings.wants(0) {
            return;
        }
        if let Some(digit) = position.candidates(cell).single() {
            let single = Candidate::new(cell, digit);
            findings.offer(0, Effect::Place(single), || explain(position, single));
        }
    }
}

fn explain(position: &Position, Candidate { cell, digit }: Candidate) -> Reasoning {
    let (cells, digits) = (CellSet::only(cell), DigitSet::only(digit));
    let all = position.geometry().digits();
    let seen = all - position.puzzle().allowed_digits(position.grid(), cell);
    let in_units = position.grid().digits_in(position.geometry().peers(cell));
    let cage = position.puzzle().cage_of(cell).filter(|_| seen != in_units);
    let around = if cage.is_some() { "row, column, box and cage" } else { "row, column and box" };
    let ruled_out = all - seen - digits;
    let reason = match (seen.is_empty(), ruled_out.is_empty()) {
        (true, _) => "it is the last one in its notes".to_owned(),
        (_, true) => format!("its {around} already hold {}", and_list(seen)),
        _ => format!(
            "its {around} already hold {}, and its notes have no {}",
            and_list(seen),
            or_list(ruled_out)
        ),
    };
    Reasoning {
        whereabouts: format!("in {}", position.geometry().box_of(cell)),
        cells,
        units: if seen.is_empty() {
            Vec::new()
        } else {
            position.geometry().units_of(cell).to_vec()
        },
        cages: cage.copied().into_iter().collect(),
        digits,
        keys: CandidateSet::of(cells, digits),
        premises: CandidateSet::of(cells, !digits),
        text: format!("Only one digit fits {cell}: {reason}. So {cell} is {digit}."),
        ..Reasoning::default()
    }
}

#[cfg(test)]
mod tests {
    use crate::logic::Technique::NakedSingle;
    use crate::logic::testing::Sketch;

    #[test]
    fn the_words_tell_placed_digits_from_earlier_steps() {
        assert_eq!(
            Sketch::classic(".123456").without("r1c1", "78").text(NakedSingle),
            "Only one digit fits r1c1: its row, column and box already hold 1, 2, 3, 4, 5 and 6, \
             and its notes have no 7 or 8. So r1c1 is 9."
        );
    }

    #[test]
    fn a_digit_in_the_same_cage_counts() {
        let givens = "123.....................4";
        let cage = [(20, "r2c6 r2c7 r3c7 r1c6")];
        let only_two = |sketch: Sketch| sketch.only("r1c6", "45").effects(NakedSingle);
        assert_eq!(only_two(Sketch::killer(givens, &cage)), ["r1c6=5"]);
        assert!(only_two(Sketch::classic(givens)).is_empty());
    }
}
