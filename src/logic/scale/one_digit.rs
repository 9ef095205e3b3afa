//! Patterns on one digit, which the scale rates by their number of links whatever their names.

use crate::logic::findings::{Effort, Findings};
use crate::logic::position::Position;
use crate::logic::step::{Effect, Reasoning};
use crate::puzzle::{Candidate, CandidateSet, CellSet, Digit, DigitSet, UnitKind};

/// A unit's places for a digit, in two parts of which each is a cell or lies along another unit.
#[derive(Clone, Copy, PartialEq, Eq)]
struct StrongLink {
    kind: UnitKind,
    ends: [CellSet; 2],
    /// The places that see the whole of each end.
    seen: [CellSet; 2],
}

/// Chains of so many strong links: a skyscraper, a kite or an empty rectangle has two.
pub(super) fn strong_links<const COUNT: usize>(position: &Position, findings: &mut Findings) {
    for digit in Digit::all() {
        let links = all_links(position, digit);
        extend(&links, &mut Vec::new(), COUNT, &mut |chain| {
            let targets = chain[0].seen[0] & chain[COUNT - 1].seen[1];
            let removed = CandidateSet::of(targets, DigitSet::only(digit));
            findings.offer(tenths(chain), Effect::Remove(removed), Reasoning::default);
        });
    }
}

/// Parallel lines are the easiest to see, then mixed lines, then boxes, then groups.
fn tenths(chain: &[StrongLink]) -> Effort {
    let has = |kind| chain.iter().any(|link| link.kind == kind);
    if chain.iter().flat_map(|link| link.ends).any(|end| end.len() > 1) {
        3
    } else if has(UnitKind::Box) {
        2
    } else {
        Effort::from(has(UnitKind::Row) && has(UnitKind::Column))
    }
}

/// Each link, in both directions.
fn all_links(position: &Position, digit: Digit) -> Vec<StrongLink> {
    let (geometry, mut links) = (position.geometry(), Vec::new());
    for unit in geometry.units() {
        let places = position.places_in(unit, digit);
        for other in geometry.units() {
            let part = places & geometry.cells_of(other);
            let rest = places - part;
            if part.is_empty() || rest.is_empty() || geometry.units_holding(rest).count() < 2 {
                continue;
            }
            for ends in [[part, rest], [rest, part]] {
                let seen =
                    ends.map(|end| position.places(digit) & position.puzzle().common_peers(end));
                let link = StrongLink { kind: unit.kind(), ends, seen };
                if !links.contains(&link) {
                    links.push(link);
                }
            }
        }
    }
    links
}

fn extend(
    links: &[StrongLink],
    chain: &mut Vec<StrongLink>,
    count: usize,
    visit: &mut dyn FnMut(&[StrongLink]),
) {
    if chain.len() == count {
        return visit(chain);
    }
    let used: CellSet = chain.iter().flat_map(|link| link.ends).collect();
    let reach = chain.last().map_or(CellSet::ALL, |last| last.seen[1]) - used;
    for &link in links {
        if link.ends[0].is_subset(reach) && !link.ends[1].intersects(used) {
            chain.push(link);
            extend(links, chain, count, visit);
            chain.pop();
        }
    }
}

/// A place that, with the places that it forces, leaves a unit without the digit. The effort is
/// the argument's length.
pub(super) fn nishio(position: &Position, findings: &mut Findings) {
    /// A place forced, and the two or three places ruled out that force it.
    const NODES_IN_A_ROUND: Effort = 4;
    /// The places that the last unit loses.
    const NODES_AT_THE_END: Effort = 2;
    let geometry = position.geometry();
    for supposed @ Candidate { cell, digit } in position.all_candidates().iter() {
        let lacking = geometry.units().filter(|&unit| !position.places_in(unit, digit).is_empty());
        let (mut places, mut held) = (position.places(digit), CellSet::only(cell));
        for round in 1.. {
            places -= held.iter().map(|cell| position.puzzle().peers(cell)).collect::<CellSet>();
            let left = lacking.clone().map(|unit| places & geometry.cells_of(unit));
            if left.clone().any(CellSet::is_empty) {
                let removed = Effect::Remove([supposed].into_iter().collect());
                findings.offer(
                    NODES_IN_A_ROUND * round + NODES_AT_THE_END,
                    removed,
                    Reasoning::default,
                );
                break;
            }
            let forced: CellSet = left.filter_map(CellSet::single).collect();
            if std::mem::replace(&mut held, forced) == forced {
                break;
            }
        }
    }
}
