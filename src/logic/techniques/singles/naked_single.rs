//! Naked single: a cell has one candidate.

use crate::logic::findings::Findings;
use crate::logic::position::Position;
use crate::logic::step::{Effect, Reasoning};
use crate::logic::tools::clues::bars::{Bar, plain_peers, sees};
use crate::puzzle::{Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet};
use crate::words::{and_list, joined, or_list};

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
    let (puzzle, grid, geometry) = (position.puzzle(), position.grid(), position.geometry());
    let seen = grid.digits_in(plain_peers(puzzle, cell));
    let in_units = grid.digits_in(geometry.cells_of_all(geometry.units_of(cell)));
    let cage = puzzle.cage_of(cell).filter(|_| seen != in_units);
    let around = if cage.is_some() { "row, column, box and cage" } else { "row, column and box" };
    let bar = |other| Some((other, Bar::of(position, Candidate::new(cell, other))?));
    let bars: Vec<(Digit, Bar)> = (all - seen - digits).iter().filter_map(bar).collect();
    let ruled_out = all - seen - digits - bars.iter().map(|&(other, _)| other).collect();
    let held = format!("its {around} already hold {}", and_list(seen));
    let unnoted = format!("its notes have no {}", or_list(ruled_out));
    let reason = match (seen.is_empty(), ruled_out.is_empty()) {
        _ if !bars.is_empty() => {
            let (mut facts, open) = barred(position, cell, &bars);
            // Of all that the units hold, only what the clues leave open matters.
            facts.extend(
                seen.intersects(open)
                    .then(|| format!("its {around} already hold {}", and_list(seen & open))),
            );
            facts.extend((!ruled_out.is_empty()).then_some(unnoted));
            joined(facts, "; ")
        }
        (true, _) => "it is the last one in its notes".to_owned(),
        (_, true) => held,
        _ => format!("{held}, and {unnoted}"),
    };
    Reasoning {
        whereabouts: format!("in {}", position.geometry().box_of(cell)),
        cells,
        other_cells: bars.iter().map(|(_, bar)| bar.cells()).collect(),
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

/// How the clues keep these digits from the cell, and the digits that those words leave open.
fn barred(position: &Position, cell: Cell, bars: &[(Digit, Bar)]) -> (Vec<String>, DigitSet) {
    let (puzzle, mut open) = (position.puzzle(), position.geometry().digits());
    let mut facts = Vec::new();
    for &(digit, bar) in bars {
        if !open.contains(digit) {
            continue;
        }
        let (allowed, noun) =
            (bar.allows(position, cell) & position.geometry().digits(), bar.clue().kind.noun);
        let verdict = match allowed.len() <= 5 {
            true => format!("allows only {}", or_list(allowed)),
            false => format!("forbids {}", and_list(position.geometry().digits() - allowed)),
        };
        facts.push(match bar {
            Bar::Own(_) => format!("its {noun} {verdict}"),
            Bar::Paired(_, other) => {
                format!("with {} in {other}, the {noun} {verdict}", position.grid().value(other))
            }
            Bar::Seen(clue, other) => {
                format!("it {} the {digit} at {other}", sees(puzzle, clue, [cell, other]))
            }
        });
        open &= allowed;
    }
    (facts, open)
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
