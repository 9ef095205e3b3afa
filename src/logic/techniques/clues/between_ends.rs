//! Between the ends: a line's circles must leave room for its digits, which must fit that room.

use crate::logic::findings::{Effort, Findings};
use crate::logic::position::Position;
use crate::logic::step::{Effect, Reasoning};
use crate::logic::tools::clues::knot::Knot;
use crate::logic::tools::clues::strand::{Strand, stirred};
use crate::logic::tools::clues::telling::{about, one_of, premises_of_doom, supposing};
use crate::logic::tools::sums::sum_words::outcome;
use crate::puzzle::{CandidateSet, Cell, CellSet, Demand, DigitSet, Options};
use crate::words::{and_list, or_list};

pub(in crate::logic) fn find(position: &Position, findings: &mut Findings) {
    for (clue, constraint) in stirred(position, findings.changed()) {
        let Demand::Between { ends: [a, b], middle } = constraint.demand else { continue };
        let effort = (constraint.cells & position.open()).len() as Effort;
        if !findings.is_after(effort, constraint.cells) {
            continue;
        }
        let (knot, options) = (Knot::of(position.puzzle(), &constraint.demand), position.options());
        let doomed = knot.doomed(&options);
        if doomed.is_empty() {
            continue;
        }
        let mut offer = |removed: CandidateSet, argue: &dyn Fn() -> String| {
            findings.offer(effort, Effect::Remove(removed), || Reasoning {
                premises: premises_of_doom(position, &knot, &removed),
                text: format!(
                    "The digits on {clue} lie strictly between its ends. {}: {}",
                    argue(),
                    outcome(position, &removed)
                ),
                ..about(position, Strand::of(position.puzzle(), constraint), knot.cells, &removed)
            });
        };
        let [low, high] = (options[a] | options[b]).bounds();
        let outside = position
            .candidates_among(middle, !DigitSet::from_to(i16::from(low) + 1, i16::from(high) - 1));
        offer(outside, &|| match position.open().intersects(constraint.cells - middle) {
            true => format!("Neither end is below {low} or above {high}"),
            false => format!("Those are {low} and {high}"),
        });
        for cell in (doomed - outside).cells() {
            let lost = (doomed - outside).digits_in(cell);
            offer(CandidateSet::of(CellSet::only(cell), lost), &|| match middle.contains(cell) {
                true => {
                    by_both_ends(position, &knot, &supposing(&options, cell, lost), cell, [a, b])
                }
                false => {
                    let other = if cell == a { b } else { a };
                    by_other_end(position, &knot, &supposing(&options, cell, lost), [cell, other])
                }
            });
        }
    }
}

/// Why the first end cannot be what the options suppose.
fn by_other_end(
    position: &Position,
    knot: &Knot,
    options: &Options,
    [end, other]: [Cell; 2],
) -> String {
    let (lost, middle) = (or_list(options[end]), and_list(knot.cells.without(end).without(other)));
    match knot.supported(&supposing(options, other, position.geometry().digits())) {
        Some(freed) => format!(
            "With {lost} in {end}, {other} would have to be {} to enclose {middle}, and it is not",
            one_of(freed[other])
        ),
        None => {
            format!("With {lost} in {end}, there is no room for {middle} either above it or below")
        }
    }
}

/// Why a cell on the line cannot be what the options suppose.
fn by_both_ends(
    position: &Position,
    knot: &Knot,
    options: &Options,
    cell: Cell,
    [a, b]: [Cell; 2],
) -> String {
    let left = knot.supported(&position.options()).unwrap_or(*options);
    format!(
        "To enclose the line, {a} is {} and {b} is {}, and no such pair has room for it with {} in {cell}",
        one_of(left[a]),
        one_of(left[b]),
        or_list(options[cell])
    )
}
