//! Whether a single link holds among a position's candidates, and why.

use super::link::{Claim, HandLink, Strength};
use crate::logic::position::Position;
use crate::logic::tools::chains::node::{Bond, Node};
use crate::logic::tools::chains::sentences::{self, claim, denial};
use crate::puzzle::{Candidate, CandidateSet, CellSet, DigitSet, SumSet};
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

/// The open cells of a unit or of a cage: all different, with a known total.
struct House {
    name: String,
    set: SumSet,
}

impl House {
    fn of_cage(position: &Position, cells: CellSet) -> Option<House> {
        let cage = position.puzzle().cage_of(cells.first()?)?;
        let set = SumSet::left_of(cage, position.grid(), position.open())?;
        cells.is_subset(set.cells).then(|| House { name: cage.to_string(), set })
    }

    /// Those that hold all of the cells.
    fn all(position: &Position, cells: CellSet) -> impl Iterator<Item = House> {
        let units = position.geometry().units_holding(cells).map(move |unit| {
            let placed = position.grid().sum_of(position.cells_of(unit));
            let left = i16::from(position.geometry().unit_total()) - placed.cast_signed();
            House { name: unit.to_string(), set: SumSet::new(position.open_in(unit), left) }
        });
        units.chain(House::of_cage(position, cells))
    }

    fn can_be_filled_without(&self, position: &Position, absent: &CandidateSet) -> bool {
        let mut options = *position.by_cell();
        absent.iter().for_each(|candidate| options[candidate.cell].remove(candidate.digit));
        self.set.combinations(&options).next().is_some()
    }

    fn can_hold(&self, position: &Position, held: &[Candidate]) -> bool {
        let mut others = CandidateSet::EMPTY;
        held.iter().for_each(|it| others.add(CellSet::only(it.cell), !DigitSet::only(it.digit)));
        self.can_be_filled_without(position, &others)
    }

    fn candidates(&self) -> CandidateSet {
        CandidateSet::of(self.set.cells, DigitSet::ALL)
    }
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
    // This takes in a cage that needs the digit, and any almost locked set.
    let house =
        House::all(position, cells).find(|it| !it.can_be_filled_without(position, &both))?;
    let text =
        format!("{}, so {}: else {} could not be filled.", denial(&off), claim(&on), house.name);
    Some(Reason { text, premises: house.candidates(), why: house.name })
}

fn why_both_can_be_false(position: &Position, link: HandLink) -> String {
    let (cells, digit) = (link.cells(), link.from.digit);
    if let Some(cell) = cells.single() {
        let others = position.candidates(cell).without(digit).without(link.to.digit);
        return format!("{cell} can also be {}", or_list(others));
    }
    let other_places = |house: &House| (position.places(digit) & house.set.cells) - cells;
    match House::all(position, cells).min_by_key(|house| other_places(house).len()) {
        Some(house) if digit == link.to.digit && !other_places(&house).is_empty() => {
            format!("in {}, {digit} can also be in {}", house.name, or_list(other_places(&house)))
        }
        Some(house) => format!("{} can be filled with neither", house.name),
        None => format!("no row, column, box or cage ties {} together", and_list(cells)),
    }
}

fn weak(position: &Position, link: HandLink) -> Result<Reason, String> {
    let mut rule = None;
    for a in link.from.candidates().iter() {
        for b in link.to.candidates().iter() {
            match clash(position, a, b) {
                Some(Clash::Plain) => {}
                Some(Clash::Under { name, premises }) => rule = Some((name, premises)),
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
        Some((why, premises)) => {
            let (claim, denial, rule) = (claim(&on), denial(&off), capitalised(&why));
            Reason {
                text: format!("{claim}, so {denial}. {rule} forbids the two together."),
                why,
                premises,
            }
        }
    })
}

/// Why two candidates cannot both be true.
enum Clash {
    /// They are in one cell, or are one digit in cells that see each other.
    Plain,
    /// A rule with this name forbids it.
    Under { name: String, premises: CandidateSet },
}

fn clash(position: &Position, a: Candidate, b: Candidate) -> Option<Clash> {
    if a.cell == b.cell {
        return (a != b).then_some(Clash::Plain);
    }
    if a.digit == b.digit && position.puzzle().peers(a.cell).contains(b.cell) {
        return Some(Clash::Plain);
    }
    let cage = House::of_cage(position, CellSet::only(a.cell).with(b.cell))?;
    let is_forbidden = !cage.can_hold(position, &[a, b]);
    is_forbidden.then(|| Clash::Under { premises: cage.candidates(), name: cage.name })
}

/// The candidates that are false if the claim is true.
pub(super) fn excluded_by(position: &Position, claim: Claim) -> CandidateSet {
    let members = || claim.cells.iter().map(|cell| Candidate::new(cell, claim.digit));
    let is_excluded = |&other: &Candidate| {
        members().all(|member| match clash(position, member, other) {
            // A digit that its cage cannot hold at all clashes with everything there.
            Some(Clash::Under { .. }) => House::of_cage(position, CellSet::only(other.cell))
                .is_none_or(|cage| cage.can_hold(position, &[other])),
            clash => clash.is_some(),
        })
    };
    position.all_candidates().iter().filter(is_excluded).collect()
}
