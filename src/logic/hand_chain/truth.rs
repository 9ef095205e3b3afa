//! Whether a single link holds among a position's candidates, and why.

use super::link::{Claim, HandLink, Strength};
use super::tie::Tie;
use crate::logic::position::Position;
use crate::logic::tools::chains::node::{Bond, Node};
use crate::logic::tools::chains::sentences::{self, claim, denial};
use crate::puzzle::{Candidate, CandidateSet, CellSet, DigitSet};
use crate::words::{and_list, capitalised, or_list};

/// Why a link holds.
pub(super) struct Reason {
    /// For a list of links: `row 3`.
    pub(super) why: String,
    /// The inference from its first end to its second.
    pub(super) text: String,
    /// The candidates whose absence it relies on.
    pub(super) premises: CandidateSet,
}

pub(super) fn node(position: &Position, claim: Claim) -> Node {
    Node::new(position, claim.digit, claim.cells)
}

/// Why the link holds, or else a clause on why it does not. Its ends must be candidates.
pub(super) fn judge(position: &Position, link: HandLink) -> Result<Reason, String> {
    match link.strength {
        Strength::Strong => {
            strong(position, link).ok_or_else(|| why_both_can_be_false(position, link))
        }
        Strength::Weak => weak(position, link),
    }
}

fn strong(position: &Position, link: HandLink) -> Option<Reason> {
    let [off, on] = [link.from, link.to].map(|end| node(position, end));
    let (cells, both) = (link.cells(), link.from.candidates() | link.to.candidates());
    let plainly = |bond, why, premises| {
        Some(Reason { why, text: sentences::forced(position, &off, bond, &on), premises })
    };
    if cells.single().is_some_and(|cell| position.candidates(cell) == both.digits()) {
        return plainly(Bond::Cell, "same cell".to_owned(), CandidateSet::of(cells, DigitSet::ALL));
    }
    let mut units = position.geometry().units_holding(cells).filter(|_| off.digit == on.digit);
    if let Some(unit) = units.find(|&unit| position.places_in(unit, on.digit) == cells) {
        let places = CandidateSet::of(position.cells_of(unit), both.digits());
        return plainly(Bond::Unit(unit), unit.to_string(), places);
    }
    // This takes in a cage or a clue that needs one of the two, and any almost locked set.
    let tie = Tie::all(position, cells).find(|it| !it.can_be_met_without(position, &both))?;
    let text = format!("{}, so {}: else {tie} could not be filled.", denial(&off), claim(&on));
    Some(Reason { why: tie.to_string(), text, premises: tie.candidates() })
}

fn why_both_can_be_false(position: &Position, link: HandLink) -> String {
    let (cells, digit) = (link.cells(), link.from.digit);
    if let Some(cell) = cells.single() {
        let others = position.candidates(cell).without(digit).without(link.to.digit);
        return format!("{cell} can also be {}", or_list(others));
    }
    let other_places = |tie: &Tie| (position.places(digit) & tie.cells()) - cells;
    match Tie::all(position, cells).min_by_key(|tie| other_places(tie).len()) {
        Some(tie) if digit == link.to.digit && !other_places(&tie).is_empty() => {
            format!("in {tie}, {digit} can also be in {}", or_list(other_places(&tie)))
        }
        Some(tie) => format!("{tie} may be filled with neither"),
        None => format!("no one rule ties {} together", and_list(cells)),
    }
}

fn weak(position: &Position, link: HandLink) -> Result<Reason, String> {
    let mut rule = None;
    for a in link.from.candidates().iter() {
        for b in link.to.candidates().iter() {
            match clashes(position, a, b).next() {
                Some(Clash::Plain) => {}
                Some(Clash::Under(tie)) => rule = Some(tie),
                None if a == b => {
                    return Err(format!("both ends have the {} in {}", a.digit, a.cell));
                }
                None if a.digit == b.digit => {
                    return Err(format!("{} and {} do not see each other", a.cell, b.cell));
                }
                None => {
                    let [a, b] = [a, b].map(|it| format!("{} in {}", it.digit, it.cell));
                    return Err(format!("no rule forbids {a} together with {b}"));
                }
            }
        }
    }
    let [on, off] = [link.from, link.to].map(|end| node(position, end));
    Ok(match rule {
        None => Reason {
            why: sentences::why_excluded(position, link.cells()),
            text: sentences::excluded(position, &on, &off),
            premises: CandidateSet::EMPTY,
        },
        Some(tie) => {
            let (claim, denial, rule) = (claim(&on), denial(&off), capitalised(tie));
            let text = format!("{claim}, so {denial}. {rule} forbids the two together.");
            Reason { why: tie.to_string(), text, premises: tie.candidates() }
        }
    })
}

/// Why two candidates cannot both be true.
enum Clash<'p> {
    /// They are in one cell, or are one digit in cells that see each other.
    Plain,
    Under(Tie<'p>),
}

/// Each reason that there is, the plainest first.
fn clashes<'p>(
    position: &Position<'p>,
    a: Candidate,
    b: Candidate,
) -> impl Iterator<Item = Clash<'p>> {
    let is_plain = match a.cell == b.cell {
        true => a != b,
        false => a.digit == b.digit && position.puzzle().peers(a.cell).contains(b.cell),
    };
    let ties = Tie::beyond_units(position, CellSet::only(a.cell).with(b.cell));
    let forbidding = ties.filter(move |tie| a.cell != b.cell && !tie.allows(position, &[a, b]));
    is_plain.then_some(Clash::Plain).into_iter().chain(forbidding.map(Clash::Under))
}

/// The candidates that are false if the claim is true.
pub(super) fn excluded_by(position: &Position, claim: Claim) -> CandidateSet {
    let members = || claim.cells.iter().map(|cell| Candidate::new(cell, claim.digit));
    let is_excluded = |&other: &Candidate| {
        // A digit that a rule does not allow at all clashes with everything there.
        let counts = |clash| match clash {
            Clash::Plain => true,
            Clash::Under(tie) => tie.allows(position, &[other]),
        };
        members().all(|member| clashes(position, member, other).any(counts))
    };
    position.all_candidates().iter().filter(is_excluded).collect()
}
