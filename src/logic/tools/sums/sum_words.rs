//! Why a sum rules a candidate out, in words.

use crate::logic::phrases::removal;
use crate::logic::position::Position;
use crate::puzzle::{CandidateSet, Cell, CellSet, Digit, DigitSet, SumSet};
use crate::words::{and_list, capitalised, joined, or_list, spelled};

/// More ways than this to make a sum are not listed.
pub(in crate::logic) const MOST_LISTED: usize = 4;

/// "1+5+9".
pub(in crate::logic) fn combination(digits: DigitSet) -> String {
    joined(digits, "+")
}

/// "1+5+9 or 2+4+9".
pub(in crate::logic) fn alternatives(combinations: impl IntoIterator<Item = DigitSet>) -> String {
    or_list(combinations.into_iter().map(combination))
}

/// Lists the combinations that are left, with the simplest reason why each of them passes `test`.
pub(in crate::logic) fn combinations_left(
    position: &Position,
    set: &SumSet,
    test: impl Fn(DigitSet) -> bool,
) -> String {
    let without = |absent: DigitSet| {
        let usable = position.geometry().digits() - absent;
        set.all_combinations().iter().copied().filter(move |set| set.is_subset(usable))
    };
    let mut absent = position.geometry().digits() - position.digits_among(set.cells);
    if !without(absent).all(&test) {
        let left = alternatives(set.combinations(position.by_cell()));
        return format!("Their candidates make {} only as {left}", set.sum);
    }
    // A digit goes unmentioned only if that brings back no combination, which would puzzle.
    for digit in absent {
        if without(absent.without(digit)).count() == without(absent).count() {
            absent.remove(digit);
        }
    }
    let (size, left) = (set.cells.len(), alternatives(without(absent)));
    if absent.is_empty() {
        return format!(
            "{} different digits make {} only as {left}",
            capitalised(spelled(size)),
            set.sum
        );
    }
    let none = if size == 2 { "Neither" } else { "None of them" };
    format!("{none} can be {}, so they make {} only as {left}", or_list(absent), set.sum)
}

/// Why these digits are in no combination.
pub(in crate::logic) fn by_combinations(
    position: &Position,
    set: &SumSet,
    unused: DigitSet,
) -> String {
    combinations_left(position, set, |combination| !combination.intersects(unused))
}

/// Lists every filling, each a digit for every cell in reading order.
pub(in crate::logic) fn by_fillings(set: &SumSet, fillings: &[Vec<DigitSet>]) -> String {
    let cells = match set.subtracted.is_empty() {
        true => "In order, their candidates".to_owned(),
        false => {
            format!("By the candidates, {}", expression(set, |cell| cell.to_string()))
        }
    };
    format!("{cells} can only make {}", listed_fillings(set, fillings))
}

/// "3+5+9 or 3+8+6".
pub(in crate::logic) fn listed_fillings(set: &SumSet, fillings: &[Vec<DigitSet>]) -> String {
    let written = |filling: &Vec<DigitSet>| {
        let digit = |cell| filling[set.cells.iter().take_while(|&other| other != cell).count()];
        expression(set, |cell| digit(cell).to_string()).replace(' ', "")
    };
    or_list(fillings.iter().map(written))
}

/// The set's cells as a sum, with the subtracted ones last: "r1c1 + r1c2 − r4c1".
pub(in crate::logic) fn expression(set: &SumSet, name: impl Fn(Cell) -> String) -> String {
    let added = joined((set.cells - set.subtracted).iter().map(&name), " + ");
    joined([added].into_iter().chain(set.subtracted.iter().map(name)), " − ")
}

/// Why the cell cannot take these digits: the other cells could not make up the rest.
pub(in crate::logic) fn by_one_cell(
    position: &Position,
    set: &SumSet,
    cell: Cell,
    lost: DigitSet,
) -> String {
    let rest = Rest::new(set, cell);
    let needs = || lost.iter().map(|digit| rest.needed_for(digit));
    let (least, most) = rest.range(position);
    let others = expression(&rest.set, |other| other.to_string());
    if needs().all(|need| !(least..=most).contains(&need)) {
        let (too_low, too_high) =
            (needs().any(|need| need < least), needs().any(|need| need > most));
        let [at_least, at_most] = [least, most].map(|total| rest.digit_for(total));
        let (low, high) = (at_least.min(at_most), at_least.max(at_most));
        let (limit, bound) = match (too_low, too_high) {
            _ if least == most => (least.to_string(), low.to_string()),
            (true, true) => (format!("from {least} to {most}"), format!("from {low} to {high}")),
            (true, false) if at_least == high => {
                (format!("at least {least}"), format!("at most {high}"))
            }
            (true, false) => (format!("at least {least}"), format!("at least {low}")),
            _ if at_most == low => (format!("at most {most}"), format!("at least {low}")),
            _ => (format!("at most {most}"), format!("at most {high}")),
        };
        return format!(
            "By the candidates, {others} is {}, so {cell} is {bound}",
            limit.replace('-', "−")
        );
    }
    let repeats = needs().any(|need| rest.can_make(position, need));
    let fault = match (rest.set.cells.len(), repeats) {
        (1, false) => "which is ruled out",
        (1, true) => "which is a repeat or ruled out",
        (_, false) => "which no candidates make",
        (_, true) => "which no candidates make without a repeat",
    };
    let needs = or_list(needs()).replace('-', "−");
    format!("If {cell} were {}, {others} would be {needs}, {fault}", or_list(lost))
}

/// A sum without one of its cells, signed so that it does not start with a subtraction.
struct Rest {
    /// Its `sum` is what the rest would make if the cell were 0.
    set: SumSet,
    /// What the rest gains when the cell's digit grows by one: 1 or −1.
    slope: i16,
}

impl Rest {
    fn new(set: &SumSet, cell: Cell) -> Rest {
        let cells = set.cells.without(cell);
        let slope = if set.subtracted.contains(cell) { 1 } else { -1 };
        if cells.is_subset(set.subtracted) {
            Rest { set: SumSet::new(cells, -set.sum), slope: -slope }
        } else {
            Rest { set: SumSet { cells, subtracted: set.subtracted & cells, ..*set }, slope }
        }
    }

    fn needed_for(&self, digit: Digit) -> i16 {
        self.set.sum + self.slope * i16::from(digit.get())
    }

    fn digit_for(&self, total: i16) -> i16 {
        (total - self.set.sum) * self.slope
    }

    fn can_make(&self, position: &Position, sum: i16) -> bool {
        let unsupported =
            SumSet { sum, ..self.set }.unsupported(position.puzzle(), position.by_cell());
        unsupported != position.candidates_among(self.set.cells, DigitSet::ALL)
    }

    /// The least and the most that it can make.
    fn range(&self, position: &Position) -> (i16, i16) {
        let signed = |cells: CellSet| 9 * cells.len() as i16;
        let conceivable = -signed(self.set.subtracted)..=signed(self.set.cells);
        let mut totals = conceivable.filter(|&total| self.can_make(position, total));
        let least = totals.next().unwrap_or_default();
        (least, totals.next_back().unwrap_or(least))
    }
}

/// The end of a step: what to remove, or what to keep if that is shorter.
pub(in crate::logic) fn outcome(position: &Position, removed: &CandidateSet) -> String {
    let left = |cell| position.candidates(cell) - removed.digits_in(cell);
    let cells = removed.cells();
    let kept: DigitSet = cells.iter().map(left).collect();
    let mut action = removal(removed);
    if !kept.intersects(removed.digits()) {
        let keep = format!("keep only {} in {}", and_list(kept), and_list(cells));
        action = std::cmp::min_by_key(action, keep, String::len);
    }
    action + "."
}
