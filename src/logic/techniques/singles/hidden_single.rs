//! Hidden single: a digit has one place in a unit.

use crate::logic::findings::{Effort, Findings};
use crate::logic::position::Position;
use crate::logic::step::{Effect, Reasoning};
use crate::logic::tools::clues::bars::{Bar, plain_peers, sees};
use crate::logic::tools::counting::units_with_one;
use crate::puzzle::{Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet, Unit, UnitKind};
use crate::words::{agreeing, and_list, capitalised, joined};

const LAST_CELL: Effort = 0;
const IN_BOX: Effort = 1;
const IN_LINE: Effort = 2;

pub(in crate::logic) fn find(position: &Position, findings: &mut Findings) {
    use UnitKind::{Box, Column, Row};
    // Each search tells whether more instances are wanted.
    let _ = last_cells(position, Box, findings)
        && last_cells(position, Row, findings)
        && last_cells(position, Column, findings)
        && last_places(position, Box, IN_BOX, findings)
        && last_places(position, Row, IN_LINE, findings)
        && last_places(position, Column, IN_LINE, findings)
        && in_added_units(position, findings);
}

fn in_added_units(position: &Position, findings: &mut Findings) -> bool {
    position.geometry().added_units().iter().all(|&unit| {
        for digit in Digit::all() {
            if let Some(cell) = position.places_in(unit, digit).single() {
                offer(position, unit, Candidate::new(cell, digit), IN_LINE, findings);
            }
        }
        findings.wants(IN_LINE)
    })
}

// These are plain loops so that `kind` is a constant in them, and with it the shifts that count.
#[inline(always)]
fn last_cells(position: &Position, kind: UnitKind, findings: &mut Findings) -> bool {
    for unit in units_with_one(position.geometry(), position.open(), kind) {
        if let Some(cell) = position.open_in(unit).first()
            && let Some(digit) = position.candidates(cell).single()
        {
            offer(position, unit, Candidate::new(cell, digit), LAST_CELL, findings);
        }
        if !findings.wants(LAST_CELL) {
            return false;
        }
    }
    true
}

#[inline(always)]
fn last_places(
    position: &Position,
    kind: UnitKind,
    effort: Effort,
    findings: &mut Findings,
) -> bool {
    for digit in Digit::all() {
        for unit in units_with_one(position.geometry(), position.places(digit), kind) {
            if let Some(cell) = position.places_in(unit, digit).first()
                && position.open_in(unit).single().is_none()
            {
                offer(position, unit, Candidate::new(cell, digit), effort, findings);
            }
            if !findings.wants(effort) {
                return false;
            }
        }
    }
    true
}

fn offer(
    position: &Position,
    unit: Unit,
    single: Candidate,
    effort: Effort,
    findings: &mut Findings,
) {
    findings.offer(effort, Effect::Place(single), || explain(position, unit, single));
}

fn explain(position: &Position, unit: Unit, Candidate { cell, digit }: Candidate) -> Reasoning {
    let (cells, digits) = (CellSet::only(cell), DigitSet::only(digit));
    let others = position.open_in(unit) - cells;
    let (blockers, unblocked) = blockers(position, digit, others);
    let blocked = format!(
        "{} at {} {} out",
        agreeing(blockers.len(), &format!("the {digit}"), &format!("the {digit}s")),
        and_list(blockers),
        agreeing(blockers.len(), "rules", "rule"),
    );
    let earlier = format!("the notes of {} have no {digit}", and_list(unblocked));
    let conclusion = format!("So the {digit} of {unit} goes in {cell}.");
    let bars: Vec<(Cell, Bar)> = unblocked
        .iter()
        .filter_map(|other| Some((other, Bar::of(position, Candidate::new(other, digit))?)))
        .collect();
    let text = match (blockers.is_empty(), unblocked.is_empty()) {
        _ if !bars.is_empty() => {
            let noted_out = unblocked - bars.iter().map(|&(other, _)| other).collect();
            let mut facts = barred(position, digit, &bars);
            if !noted_out.is_empty() {
                facts.push(format!("the notes of {} have no {digit}", and_list(noted_out)));
            }
            if !blockers.is_empty() {
                facts.push(format!("{blocked} all but one of the rest"));
            }
            format!("In {unit}, {}. {conclusion}", joined(facts, "; "))
        }
        (true, true) => format!(
            "{} has one open cell left and lacks only {digit}, so {cell} is {digit}.",
            capitalised(unit)
        ),
        (false, true) => format!("In {unit}, {blocked} every open cell but one. {conclusion}"),
        (true, false) => {
            format!("In {unit}, the notes leave only one open cell for {digit}. {conclusion}")
        }
        (false, false) => {
            format!("In {unit}, {earlier}, and {blocked} all but one of the rest. {conclusion}")
        }
    };
    Reasoning {
        whereabouts: format!("in {unit}"),
        cells,
        other_cells: blockers | bars.iter().map(|(_, bar)| bar.cells()).collect(),
        units: vec![unit],
        digits,
        keys: CandidateSet::of(cells, digits),
        premises: CandidateSet::of(others, digits),
        text,
        ..Reasoning::default()
    }
}

/// How the clues keep the digit from these cells.
fn barred(position: &Position, digit: Digit, bars: &[(Cell, Bar)]) -> Vec<String> {
    let mut facts = Vec::new();
    for &(cell, bar) in bars {
        let cells = || and_list(bars.iter().filter(|it| it.1 == bar).map(|it| it.0));
        let fact = match bar {
            Bar::Own(clue) => format!("the {} in {cell} is not {digit}", clue.kind.noun),
            Bar::Paired(clue, other) => format!(
                "the {} at {other} keeps {digit} from {} by the {}",
                position.grid().value(other),
                cells(),
                clue.kind.noun
            ),
            Bar::Seen(clue, other) => {
                let sees = sees(position.puzzle(), clue, [other, cell]);
                format!("the {digit} at {other} {sees} {}", cells())
            }
        };
        if !facts.contains(&fact) {
            facts.push(fact);
        }
    }
    facts
}

/// A few placed copies of the digit that see as many of the cells as can be, and the cells left.
fn blockers(position: &Position, digit: Digit, mut cells: CellSet) -> (CellSet, CellSet) {
    let placed = position.grid().cells_holding(digit);
    let peers = |blocker| plain_peers(position.puzzle(), blocker);
    let mut chosen = CellSet::EMPTY;
    while let Some(best) = placed.iter().max_by_key(|&blocker| (peers(blocker) & cells).len())
        && peers(best).intersects(cells)
    {
        chosen.insert(best);
        cells -= peers(best);
    }
    (chosen, cells)
}

#[cfg(test)]
mod tests {
    use crate::logic::Technique::HiddenSingle;
    use crate::logic::testing::Sketch;

    #[test]
    fn the_words_name_the_digits_that_block() {
        assert_eq!(
            Sketch::classic(".12.........5...........5").text(HiddenSingle),
            "In box 1, the 5s at r2c4 and r3c7 rule out every open cell but one. So the 5 of box 1 \
             goes in r1c1."
        );
    }

    #[test]
    fn the_last_cell_of_a_unit_comes_first() {
        let sketch = Sketch::classic("12345678").confined("5", "box 7", "r9c1");
        assert_eq!(sketch.effects(HiddenSingle).first().unwrap(), "r1c9=9");
        assert!(sketch.effects(HiddenSingle).contains(&"r9c1=5".to_owned()));
    }

    #[test]
    fn two_places_are_not_a_single() {
        let sketch = Sketch::blank().confined("5", "row 1", "r1c1 r1c9");
        assert!(sketch.effects(HiddenSingle).is_empty());
    }

    #[test]
    fn a_cage_need_not_hold_a_digit() {
        let sketch = Sketch::killer("", &[(10, "r1c1 r1c2")]).without("r1c2", "1");
        assert!(sketch.effects(HiddenSingle).is_empty());
    }
}
