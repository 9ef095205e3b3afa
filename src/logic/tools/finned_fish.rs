//! Fish with fins, of any size. Either a fin holds the digit or the fish stands, so the fish's
//! eliminations hold for the cells that see every fin.

use super::choices::each_choice;
use super::fish::{Lines, ORIENTATIONS, crossings};
use super::slots::{Slots, member_count, members};
use crate::logic::findings::{Effort, Findings};
use crate::logic::phrases::removal;
use crate::logic::position::Position;
use crate::logic::step::{Effect, Reasoning};
#[cfg(test)]
use crate::logic::testing::Sketch;
use crate::puzzle::{CandidateSet, CellSet, Digit, DigitSet};
use crate::words::{agreeing, and_list};

/// What is left of the fish without its fins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::logic) enum Body {
    /// Two or more places in every base line.
    Whole,
    /// Fewer in some line.
    Sashimi,
}

/// Fins share a box with a cover line, which leaves them two other lines to lie in.
const MOST_FIN_LINES: usize = 2;

pub(in crate::logic) fn find(
    position: &Position,
    size: usize,
    body: Body,
    findings: &mut Findings,
) {
    for digit in Digit::all() {
        let places = position.places(digit);
        for (base_kind, cover_kind) in ORIENTATIONS {
            let table = crossings(places, base_kind);
            each_choice(&table, size, size + MOST_FIN_LINES, |base, crossed| {
                let spare = member_count(crossed).saturating_sub(size);
                if spare == 0 {
                    return;
                }
                let (base, crossed) = (Lines(base_kind, base), Lines(cover_kind, crossed));
                for fin_lines in choices_of(useful_fins(position, places, [base, crossed]), spare) {
                    let cover = crossed.1 & !fin_lines;
                    let thinnest =
                        members(base.1).map(|line| member_count(table[line] & cover)).min();
                    let found = if thinnest > Some(1) { Body::Whole } else { Body::Sashimi };
                    if found == body {
                        offer(position, findings, digit, [base, Lines(cover_kind, cover)], body);
                    }
                }
            });
        }
    }
}

/// The crossed lines whose places in the base all see some place that could be removed. There are
/// few, and only they can hold the fins.
fn useful_fins(position: &Position, places: CellSet, [base, crossed]: [Lines; 2]) -> Slots {
    let in_base = places & base.cells(position);
    let removable = (places & crossed.cells(position)) - in_base;
    let mut useful = 0;
    for (line, unit) in members(crossed.1).zip(crossed.units()) {
        let across = position.geometry().cells_of(unit);
        let seen = position.puzzle().common_peers(in_base & across);
        useful |= Slots::from(seen.intersects(removable - across)) << line;
    }
    useful
}

/// The ways to take `count` of these lines, in rising order.
fn choices_of(lines: Slots, count: usize) -> impl Iterator<Item = Slots> {
    let next = move |&some: &Slots| Some(some.wrapping_sub(lines) & lines).filter(|&it| it != 0);
    std::iter::successors(Some(0), next).filter(move |&some| member_count(some) == count)
}

fn offer(
    position: &Position,
    findings: &mut Findings,
    digit: Digit,
    [base, cover]: [Lines; 2],
    body: Body,
) {
    let (in_base, in_cover) = (base.cells(position), cover.cells(position));
    let places = position.places(digit);
    let fins: CellSet = (places & in_base) - in_cover;
    let targets = (places & in_cover & position.puzzle().common_peers(fins)) - in_base;
    if targets.is_empty() {
        return;
    }
    let digits = DigitSet::only(digit);
    let removed = CandidateSet::of(targets, digits);
    findings.offer((places & in_base).len() as Effort, Effect::Remove(removed), || {
        // The gaps in a sashimi fish are no part of the argument, but they give it its name.
        let assumed = if body == Body::Sashimi { places } else { in_cover | fins };
        let the_fins = agreeing(fins.len(), "the fin", "the fins");
        Reasoning {
            whereabouts: format!("at the {digit}s in the {}", base.0.plural()),
            cells: places & in_base & in_cover,
            other_cells: fins,
            units: base.units().collect(),
            digits,
            keys: CandidateSet::of(places & in_base, digits),
            premises: CandidateSet::of(in_base - assumed, digits),
            text: format!(
                "In {base}, {digit} fits only {cover}, but for {the_fins} {}. Either {} is \
                 {digit}, or those {} supply the {digit}s of those {}. So {}, which {} {the_fins}.",
                and_list(fins),
                agreeing(fins.len(), "the fin", "a fin"),
                base.0.plural(),
                cover.0.plural(),
                removal(&removed),
                agreeing(targets.len(), "sees", "see"),
            ),
            ..Reasoning::default()
        }
    });
}

/// A blank grid in which each of these rows has 1 only in the columns listed.
#[cfg(test)]
pub(in crate::logic) fn ones_in(rows: &[(u8, &str)]) -> Sketch {
    rows.iter().fold(Sketch::blank(), |sketch, (row, columns)| {
        let places: String = columns.chars().map(|column| format!("r{row}c{column} ")).collect();
        sketch.confined("1", &format!("row {row}"), &places)
    })
}
