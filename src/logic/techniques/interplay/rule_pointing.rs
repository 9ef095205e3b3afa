//! Pointing through a rule: each place for a digit in a unit would rule out the same candidate.

use crate::logic::findings::{Effort, Findings};
use crate::logic::phrases::{removal, seeing};
use crate::logic::position::Position;
use crate::logic::step::{Effect, Reasoning};
use crate::logic::tools::clues::bars::clash;
use crate::puzzle::{Candidate, CandidateSet, Digit, DigitSet, Unit, UnitKind};
use crate::words::{joined, or_list};

pub(in crate::logic) fn find(position: &Position, findings: &mut Findings) {
    let geometry = position.geometry();
    let changed = findings.changed();
    for unit in geometry.units().filter(|&unit| changed.intersects(geometry.cells_of(unit))) {
        for digit in geometry.digits() {
            let places = position.places_in(unit, digit);
            let effort = places.len() as Effort;
            if effort < 2 || !findings.wants(effort) {
                continue;
            }
            let mut removed = position.excluded_by_all(places, digit);
            if UnitKind::ALL.contains(&unit.kind()) {
                // That is plain pointing or claiming.
                let plain =
                    geometry.units_holding(places).filter(|it| UnitKind::ALL.contains(&it.kind()));
                removed[digit] -= geometry.cells_of_all(plain);
            }
            findings.offer(effort, Effect::Remove(removed), || {
                explain(position, unit, digit, &removed)
            });
        }
    }
}

fn explain(position: &Position, unit: Unit, digit: Digit, removed: &CandidateSet) -> Reasoning {
    let (places, digits) = (position.places_in(unit, digit), DigitSet::only(digit));
    let seen = CandidateSet::of(position.puzzle().common_peers(places), digits);
    let shared = position.geometry().units_holding(places | removed.cells()).next();
    let conclusion = match shared {
        _ if !(*removed - seen).is_empty() => {
            let mut rules: Vec<String> = Vec::new();
            for (place, target) in
                places.iter().flat_map(|place| removed.iter().map(move |it| (place, it)))
            {
                let rule = clash(position.puzzle(), Candidate::new(place, digit), target);
                rules.extend(
                    rule.map(|(clue, _)| format!("the {}", clue.kind.noun))
                        .filter(|it| !rules.contains(it)),
                );
            }
            format!(
                "Wherever it goes, it rules out {} in {}, by sight or by {}: {}.",
                or_list(removed.digits()),
                or_list(removed.cells()),
                joined(rules, " and "),
                removal(removed)
            )
        }
        Some(other) => format!("That is the {digit} of {other} too, so {}.", removal(removed)),
        None => seeing(removed.cells(), places, digit) + ".",
    };
    Reasoning {
        whereabouts: format!("at the {digit}s in {unit}"),
        cells: places,
        units: vec![unit],
        digits,
        keys: CandidateSet::of(places, digits),
        premises: CandidateSet::of(position.open_in(unit) - places, digits),
        text: format!("In {unit}, {digit} fits only {}. {conclusion}", or_list(places)),
        ..Reasoning::default()
    }
}
