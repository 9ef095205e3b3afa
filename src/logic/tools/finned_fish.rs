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
        for (base_kind, cover_kind) in ORIENTATIONS {
            let table = crossings(position.places(digit), base_kind);
            each_choice(&table, size, size + MOST_FIN_LINES, |base, crossed| {
                // The lines across in which there is something to remove.
                let shared = members(!base & 511).fold(0, |all, line| all | table[line]);
                for cover in covers(crossed, size).filter(|cover| cover & shared != 0) {
                    let thinnest =
                        members(base).map(|line| member_count(table[line] & cover)).min();
                    let found = if thinnest > Some(1) { Body::Whole } else { Body::Sashimi };
                    if found == body {
                        let lines = [Lines(base_kind, base), Lines(cover_kind, cover)];
                        offer(position, findings, digit, lines, body);
                    }
                }
            });
        }
    }
}

/// The ways to keep `size` of the crossed lines and leave at least one over for the fins.
fn covers(crossed: Slots, size: usize) -> impl Iterator<Item = Slots> {
    let smaller = move |&cover: &Slots| cover.checked_sub(1).map(|below| below & crossed);
    std::iter::successors(smaller(&crossed), smaller)
        .filter(move |&cover| member_count(cover) == size)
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
