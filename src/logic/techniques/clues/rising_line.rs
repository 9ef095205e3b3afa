//! Rising line: each cell is above the least of the one before it, and below the most of the next.

use std::cmp::Ordering;

use crate::logic::findings::{Effort, Findings};
use crate::logic::position::Position;
use crate::logic::step::{Effect, Reasoning};
use crate::logic::tools::clues::strand::Strand;
use crate::logic::tools::clues::telling::{about, pair_rule};
use crate::logic::tools::sums::sum_words::outcome;
use crate::puzzle::{CandidateSet, Cell, CellSet, Clue, Constraint, Demand, DigitSet};
use crate::words::{and_list, joined};

const PLACES: [&str; 9] =
    ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth"];

pub(in crate::logic) fn find(position: &Position, findings: &mut Findings) {
    let puzzle = position.puzzle();
    for strand in Strand::clues(puzzle) {
        let cells = strand.cells(puzzle);
        let effort = (cells & position.open()).len() as Effort;
        if let Strand::Clue(clue, constraints) = strand
            && cells.intersects(findings.changed())
            && effort > 1
            && findings.is_after(effort, cells)
            && let Some(line) = rising(constraints)
            && let [Some(floors), Some(ceilings)] =
                [true, false].map(|it| Climb::new(position, &line, it))
        {
            let removed = floors.removed | ceilings.removed;
            findings.offer(effort, Effect::Remove(removed), || {
                let climbs = [floors, ceilings].into_iter().filter(|it| !it.removed.is_empty());
                let (words, premises): (Vec<String>, Vec<CandidateSet>) =
                    climbs.map(|it| it.told(position)).unzip();
                let ending = match outcome(position, &removed) {
                    short if short.len() < 60 => format!(": {short}"),
                    _ => ". Remove the candidates beyond those limits.".to_owned(),
                };
                Reasoning {
                    premises: premises.into_iter().fold(CandidateSet::EMPTY, |all, it| all | it),
                    text: format!("{}. {}{ending}", rule(clue), joined(words, ". ")),
                    ..about(position, strand, cells, &removed)
                }
            });
        }
    }
}

/// The cells from the lowest to the highest, if the constraints put them in order.
fn rising(constraints: &[Constraint]) -> Option<Vec<Cell>> {
    let mut line = Vec::new();
    for constraint in constraints {
        if let Demand::Pair([a, b], relation) = &constraint.demand {
            let [low, high] = if relation.order()? == Ordering::Less { [*a, *b] } else { [*b, *a] };
            if line.is_empty() {
                line.push(low);
            }
            line.last().filter(|&&last| last == low)?;
            line.push(high);
        }
    }
    Some(line).filter(|line| (2..=PLACES.len()).contains(&line.len()))
}

fn rule(clue: &Clue) -> String {
    match clue.cells[..] {
        [a, b] => pair_rule(clue, [a, b]),
        _ => format!("Digits rise along {clue}"),
    }
}

/// A walk along the line that takes the nearest digit at each cell: up from its low end, or down.
struct Climb {
    is_up: bool,
    limits: Vec<(Cell, i16)>,
    removed: CandidateSet,
}

impl Climb {
    fn new(position: &Position, line: &[Cell], is_up: bool) -> Option<Climb> {
        let mut climb = Climb { is_up, limits: Vec::new(), removed: CandidateSet::EMPTY };
        let mut limit = if is_up { 0 } else { 10 };
        for place in 0..line.len() {
            let cell = line[if is_up { place } else { line.len() - 1 - place }];
            let own = position.grid()[cell].map_or(position.candidates(cell), DigitSet::only);
            let left = Some(own & climb.past(limit)).filter(|left| !left.is_empty())?;
            limit = left.bounds()[usize::from(!is_up)].into();
            climb.removed.add(CellSet::only(cell), own - left);
            climb.limits.push((cell, limit));
        }
        Some(climb)
    }

    fn past(&self, limit: i16) -> DigitSet {
        if self.is_up { DigitSet::from_to(limit + 1, 9) } else { DigitSet::from_to(1, limit - 1) }
    }

    /// The words, from the cell before the first removal to the last, and what they rely on.
    fn told(&self, position: &Position) -> (String, CandidateSet) {
        let loses = |&(cell, _): &(Cell, i16)| self.removed.cells().contains(cell);
        let first = self.limits.iter().position(loses).unwrap_or(1);
        let last = self.limits.iter().rposition(loses).unwrap_or(first);
        let (bound, step) = if self.is_up { ("at least", 1) } else { ("at most", -1) };
        let edge = if self.is_up { 1 } else { position.geometry().digits().len() as i16 };
        let (cell, limit) = self.limits[first];
        let is_by_place = limit == edge + step * first as i16 && self.limits.len() > 2;
        let told = &self.limits[first - usize::from(!is_by_place)..=last];
        let rest = told[1..].iter().enumerate().map(|(index, (cell, limit))| {
            format!("{cell} {}{bound} {limit}", if index == 0 { "is " } else { "" })
        });
        let words = if is_by_place {
            let place = match (self.is_up, PLACES[first]) {
                (true, place) => format!("{place} on it"),
                (false, place) => format!("{place} from its tip"),
            };
            let then =
                if told.len() > 1 { format!("; then {}", and_list(rest)) } else { String::new() };
            format!("{cell} is {place}, so it is {bound} {limit}{then}")
        } else {
            let (cell, limit) = told[0];
            let bound =
                if position.open().contains(cell) { format!("{bound} ") } else { String::new() };
            format!("{cell} is {bound}{limit}, so {}", and_list(rest))
        };
        // Each limit rests on the digits that the walk passed over in its cell.
        let (mut premises, mut reached) = (CandidateSet::EMPTY, edge - step);
        for &(cell, limit) in &self.limits[..=last] {
            premises.add(CellSet::only(cell), self.past(reached) - self.past(limit - step));
            reached = limit;
        }
        (words, premises)
    }
}
