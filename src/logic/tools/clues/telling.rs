//! What the steps about clues share: their pattern, their premises and some turns of phrase.

use super::knot::Knot;
use super::strand::Strand;
use crate::logic::phrases::in_boxes;
use crate::logic::position::Position;
use crate::logic::step::Reasoning;
use crate::puzzle::{CandidateSet, Cell, CellSet, Clue, DigitSet, Options};
use crate::words::or_list;

/// The pattern of a step about these cells of a clue, which relies on all that they lack.
pub(in crate::logic) fn about(
    position: &Position,
    strand: Strand,
    cells: CellSet,
    removed: &CandidateSet,
) -> Reasoning {
    let open = cells & position.open();
    // A cell that could hold anything has nothing to show.
    let is_narrowed = |&cell: &Cell| {
        position.candidates(cell) - removed.digits_in(cell) != position.geometry().digits()
    };
    let keys = position.candidates_among(open.iter().filter(is_narrowed).collect(), DigitSet::ALL)
        - *removed;
    let mut reasoning = Reasoning {
        whereabouts: match strand {
            Strand::Clue(clue, _) if clue.cells.is_empty() => in_boxes(position.geometry(), open),
            _ => format!("at {strand}"),
        },
        cells: open,
        digits: removed.digits(),
        keys,
        premises: CandidateSet::of(open, DigitSet::ALL) - *position.all_candidates(),
        ..Reasoning::default()
    };
    strand.list_in(&mut reasoning);
    reasoning
}

/// What the cells lack, less the earlier removals of each cell that `holds` can do without.
pub(in crate::logic) fn premises(
    position: &Position,
    cells: CellSet,
    holds: &dyn Fn(&Options) -> bool,
) -> CandidateSet {
    let (mut options, mut premises) = (position.options(), CandidateSet::EMPTY);
    for cell in cells & position.open() {
        let before = options[cell];
        options[cell] |= position.puzzle().allowed_digits(position.grid(), cell);
        if options[cell] != before && !holds(&options) {
            options[cell] = before;
        }
        premises.add(CellSet::only(cell), !options[cell]);
    }
    premises
}

/// The premises on which these candidates are in no filling of the knot.
pub(in crate::logic) fn premises_of_doom(
    position: &Position,
    knot: &Knot,
    removed: &CandidateSet,
) -> CandidateSet {
    premises(position, knot.cells, &|options| {
        removed
            .cells()
            .iter()
            .all(|cell| knot.is_stuck(&supposing(options, cell, removed.digits_in(cell))))
    })
}

pub(in crate::logic) fn supposing(options: &Options, cell: Cell, digits: DigitSet) -> Options {
    let mut supposed = *options;
    supposed[cell] = digits;
    supposed
}

/// "3", "3 or 5", "from 3 to 7".
pub(in crate::logic) fn one_of(digits: DigitSet) -> String {
    let [low, high] = digits.bounds();
    match digits.len() {
        count @ 4.. if count == usize::from(high - low) + 1 => format!("from {low} to {high}"),
        _ => or_list(digits),
    }
}

/// "By the white dot, r1c1 and r1c2 differ by 1", to open a sentence.
pub(in crate::logic) fn pair_rule(clue: &Clue, cells: [Cell; 2]) -> String {
    let words = (clue.kind.pair_words)(clue, cells);
    match clue.cells.is_empty() {
        true => words,
        false => format!("By the {}, {words}", clue.kind.noun),
    }
}
