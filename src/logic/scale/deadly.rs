//! Patterns that would allow a second solution: rectangles, longer loops, and the bivalue grave.
//!
//! Each is avoided only by one of its extra candidates, and the same four arguments follow.

use crate::logic::findings::{Effort, Findings};
use crate::logic::position::Position;
use crate::logic::step::{Effect, Reasoning};
use crate::logic::tools::selection::selections;
use crate::puzzle::{Candidate, CandidateSet, CellSet, Digit, DigitSet};

/// The scale rates every loop of ten or more cells alike.
const LONGEST_LOOP: usize = 12;

fn assumes_too_much(position: &Position) -> bool {
    !position.is_known_unique() || !position.puzzle().is_plain()
}

/// Cells in which two digits could swap, since each unit has none of them or two.
pub(super) fn loops(position: &Position, findings: &mut Findings) {
    if assumes_too_much(position) {
        return;
    }
    let mut unvisited = position.open();
    for start in position.two_candidate_cells() {
        let digits = position.candidates(start);
        let room = digits.iter().fold(unvisited, |room, digit| room & position.places(digit));
        grow(position, findings, digits, room, [CellSet::only(start), CellSet::EMPTY]);
        unvisited.remove(start);
    }
}

/// `halves` would hold one digit each. A unit that has a cell of one needs a cell of the other.
fn grow(
    position: &Position,
    findings: &mut Findings,
    digits: DigitSet,
    room: CellSet,
    halves: [CellSet; 2],
) {
    let cells = halves[0] | halves[1];
    let extras = position.candidates_among(cells, !digits);
    if cells.len() > LONGEST_LOOP || extras.cells().len() > 2 && extras.digits().len() > 1 {
        return;
    }
    let mut units = position.geometry().units().map(|unit| position.cells_of(unit));
    let Some(unit) = units.find(|&unit| (unit & cells).len() == 1) else {
        let tenths = if cells.len() < 10 { cells.len() as Effort / 2 - 2 } else { 5 };
        return conclude(position, findings, &extras, [tenths; 2]);
    };
    let lacking = usize::from(unit.intersects(halves[0]));
    for cell in (unit & room) - cells {
        if !position.puzzle().peers(cell).intersects(halves[lacking]) {
            let mut halves = halves;
            halves[lacking].insert(cell);
            grow(position, findings, digits, room, halves);
        }
    }
}

/// But for a few candidates, each cell has two, and each unit two places for each digit.
pub(super) fn grave(position: &Position, findings: &mut Findings) {
    let geometry = position.geometry();
    let is_extra = |&Candidate { cell, digit }: &Candidate| {
        position.candidates(cell).len() > 2
            && geometry.units_of(cell).iter().all(|&unit| position.places_in(unit, digit).len() > 2)
    };
    let extras: CandidateSet = position.all_candidates().iter().filter(is_extra).collect();
    let rest = *position.all_candidates() - extras;
    let is_paired = |unit| {
        Digit::all().all(|digit| matches!((rest[digit] & geometry.cells_of(unit)).len(), 0 | 2))
    };
    if !assumes_too_much(position)
        && position.open().iter().all(|cell| rest.digits_in(cell).len() == 2)
        && geometry.units().all(is_paired)
    {
        conclude(position, findings, &extras, [0, 1]);
    }
}

/// Offers what follows from one of the extras being true. The tenths are for a roof, which is the
/// cells that have extras, of one cell and of several.
fn conclude(
    position: &Position,
    findings: &mut Findings,
    extras: &CandidateSet,
    [for_one, tenths]: [Effort; 2],
) {
    let mut offer =
        |tenths, removed| findings.offer(tenths, Effect::Remove(removed), Reasoning::default);
    let (roof, extra_digits) = (extras.cells(), extras.digits());
    let plain = position.candidates_among(roof, DigitSet::ALL) - *extras;
    if roof.len() < 2 {
        return offer(for_one, plain);
    }
    if extra_digits.len() == 1 {
        offer(
            tenths,
            position.candidates_among(position.puzzle().common_peers(roof), extra_digits),
        );
    }
    for unit in position.geometry().units_holding(roof) {
        let rest = position.open_in(unit) - roof;
        let confined_to = |cells| !position.digits_among(rest - cells);
        // One of two cells holds a digit that has no other place, and the other holds an extra.
        for digit in confined_to(CellSet::EMPTY) {
            if roof.len() == 2 && plain[digit] == roof {
                offer(tenths, plain - CandidateSet::of(roof, DigitSet::only(digit)));
            }
        }
        // The roof counts as one cell of a naked subset, or of a hidden one.
        for others in selections(position, rest) {
            let (naked, size) = (others.digits | extra_digits, others.size as Effort);
            if naked.len() == others.size + 1 {
                offer(tenths + size, position.candidates_among(rest - others.cells, naked));
            }
            let hidden = confined_to(others.cells) & (others.digits | plain.digits());
            if roof.len() == 2
                && hidden.len() == others.size + 1
                && !hidden.intersects(extra_digits)
                && plain.digits().is_subset(hidden)
            {
                offer(tenths + size, position.candidates_among(others.cells, !hidden));
            }
        }
    }
}
