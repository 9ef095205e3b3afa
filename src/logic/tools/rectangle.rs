//! Rectangles that must not end up with only two digits.
//!
//! Four open cells in two rows, two columns and two boxes could swap two such digits without
//! touching any other cell. A puzzle with one solution never allows that. A given would stop the
//! swap, and so would a cage.

use crate::logic::findings::{Effort, Findings};
use crate::logic::phrases::{in_boxes, seeing};
use crate::logic::position::Position;
use crate::logic::step::{Effect, Reasoning};
use crate::puzzle::{CandidateSet, Cell, CellSet, Digit, DigitSet, Unit, UnitKind};
use crate::words::{and_list, or_list};

#[derive(Clone, Copy, Debug)]
pub(in crate::logic) struct Rectangle {
    pub(in crate::logic) cells: CellSet,
    pub(in crate::logic) digits: DigitSet,
    /// The corners that have other candidates too.
    pub(in crate::logic) roof: CellSet,
}

/// What one type of rectangle makes of it.
pub(in crate::logic) struct Argument {
    /// Cells beyond the corners.
    pub(in crate::logic) helpers: CellSet,
    pub(in crate::logic) units: Vec<Unit>,
    /// Premises beyond the corners that have only the two digits.
    pub(in crate::logic) premises: CandidateSet,
    /// It follows the sentence about the swap.
    pub(in crate::logic) text: String,
}

impl Rectangle {
    /// The rectangles with a corner that has only the two digits, and a corner that has others.
    /// There are none unless the puzzle is known to have one solution.
    pub(in crate::logic) fn all(position: &Position) -> Vec<Rectangle> {
        let mut found = Vec::new();
        if !position.is_known_unique() {
            return found;
        }
        for corner in position.two_candidate_cells() {
            let digits = position.candidates(corner);
            let possible: CellSet = digits.iter().map(|digit| position.places(digit)).collect();
            let [row, column, block] = position
                .geometry()
                .units_of(corner)
                .map(|unit| position.cells_of(unit).without(corner));
            for beside in possible & row {
                // Exactly one neighbour shares the box, or the corners lie in one box or in four.
                let below = if block.contains(beside) { column - block } else { column & block };
                for below in possible & below {
                    let opposite = Cell::from_index(below.row() * 9 + beside.column());
                    if !possible.contains(opposite) {
                        continue;
                    }
                    let cells = CellSet::from_iter([corner, beside, below, opposite]);
                    let has_others = |&cell: &Cell| !position.candidates(cell).is_subset(digits);
                    let roof: CellSet = cells.iter().filter(has_others).collect();
                    let first_pair = cells.iter().find(|&cell| position.candidates(cell) == digits);
                    if first_pair == Some(corner) && !roof.is_empty() {
                        found.push(Rectangle { cells, digits, roof });
                    }
                }
            }
        }
        found
    }

    /// The corners that have no other candidates.
    pub(in crate::logic) fn floor(&self) -> CellSet {
        self.cells - self.roof
    }

    /// The roof's other candidates.
    pub(in crate::logic) fn extras(&self, position: &Position) -> DigitSet {
        position.digits_among(self.roof) - self.digits
    }

    /// The units that hold the roof, if it is one side of the rectangle.
    pub(in crate::logic) fn roof_units(&self, position: &Position) -> impl Iterator<Item = Unit> {
        position.geometry().units_holding(self.roof).filter(|_| self.roof.len() == 2)
    }

    pub(in crate::logic) fn has_side_roof(&self, position: &Position) -> bool {
        self.roof_units(position).next().is_some()
    }

    /// Each of the two digits, with the other.
    pub(in crate::logic) fn digits_both_ways(&self) -> impl Iterator<Item = (Digit, Digit)> {
        self.digits.iter().zip(self.digits.iter().rev())
    }

    /// Its two rows, or its two columns.
    pub(in crate::logic) fn lines(&self, position: &Position, kind: UnitKind) -> Vec<Unit> {
        position
            .geometry()
            .units_of_kind(kind)
            .filter(|&line| position.cells_of(line).intersects(self.cells))
            .collect()
    }

    /// The cells of these units outside the rectangle, if none of them can hold the digit.
    pub(in crate::logic) fn confines(
        &self,
        position: &Position,
        digit: Digit,
        units: &[Unit],
    ) -> Option<CandidateSet> {
        let outside = position.geometry().cells_of_all(units.iter().copied()) - self.cells;
        let confined = !outside.intersects(position.places(digit))
            && units.iter().all(|&unit| !position.places_in(unit, digit).is_empty());
        confined.then(|| CandidateSet::of(outside, DigitSet::only(digit)))
    }

    pub(in crate::logic) fn offer(
        &self,
        position: &Position,
        findings: &mut Findings,
        effort: Effort,
        removed: CandidateSet,
        argue: impl FnOnce() -> Argument,
    ) {
        findings.offer(effort, Effect::Remove(removed), || {
            let Argument { helpers, units, premises, text } = argue();
            let keys = position.candidates_among(self.cells, self.digits)
                | position.candidates_among(helpers, DigitSet::ALL);
            Reasoning {
                whereabouts: format!(
                    "for a rectangle {}",
                    in_boxes(position.geometry(), self.cells)
                ),
                cells: self.floor(),
                other_cells: self.roof | helpers,
                units,
                digits: keys.digits() | removed.digits(),
                keys,
                premises: premises | CandidateSet::of(self.floor(), !self.digits),
                text: format!(
                    "If {} held only {}, those could swap, giving two solutions. {text}.",
                    and_list(self.cells),
                    and_list(self.digits)
                ),
                ..Reasoning::default()
            }
        });
    }

    /// Types 2 and 5: the roof has one other candidate, so one of its cells holds that digit.
    pub(in crate::logic) fn offer_single_extra(
        &self,
        position: &Position,
        findings: &mut Findings,
    ) {
        let extras = self.extras(position);
        let Some(extra) = extras.single() else { return };
        let removed = position.candidates_among(position.puzzle().common_peers(self.roof), extras);
        self.offer(position, findings, self.roof.len() as Effort, removed, || Argument {
            helpers: CellSet::EMPTY,
            units: Vec::new(),
            premises: CandidateSet::of(self.roof, !(self.digits | extras)),
            text: format!(
                "Their only other candidate is {extra}, so {} is {extra}. {}",
                or_list(self.roof),
                seeing(removed[extra], self.roof, extra)
            ),
        });
    }
}
