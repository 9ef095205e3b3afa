//! The turns of phrase that explanations share.

use crate::order::Order;
use crate::puzzle::{CandidateSet, CellSet, Digit, DigitSet, Geometry, Unit, named_units};
use crate::words::{agreeing, and_list, joined};

/// "remove 3 and 7 from r1c1 and r1c2, and 5 from r2c2": by digit or by cell, whichever is shorter.
pub(super) fn removal(removed: &CandidateSet) -> String {
    let by_cell = removed.cells().iter().map(|cell| removed.digits_in(cell));
    let by_cell = by_cell.map(|digits| {
        let cells = removed.cells().iter().filter(|&cell| removed.digits_in(cell) == digits);
        (digits, cells.collect())
    });
    let by_digit = removed.digits().iter().map(|digit| removed[digit]).map(|cells| {
        (removed.digits().iter().filter(|&digit| removed[digit] == cells).collect(), cells)
    });
    let shorter = std::cmp::min_by_key(clauses(by_cell), clauses(by_digit), String::len);
    format!("remove {shorter}")
}

fn clauses(groups: impl Iterator<Item = (DigitSet, CellSet)>) -> String {
    let mut clauses: Vec<String> = Vec::new();
    for (digits, cells) in groups {
        let clause = format!("{} from {}", and_list(digits), and_list(cells));
        if !clauses.contains(&clause) {
            clauses.push(clause);
        }
    }
    match clauses.as_slice() {
        [first, second] => format!("{first}, and {second}"),
        all => joined(all, "; "),
    }
}

/// "Remove 4 from r7c2, which sees both", where `seen` are the cells of which one holds the digit.
pub(super) fn seeing(targets: CellSet, seen: CellSet, digit: Digit) -> String {
    let whom = match seen.len() {
        1 => "it",
        2 => "both",
        _ => "them all",
    };
    let sees = agreeing(targets.len(), "sees", "see");
    format!("Remove {digit} from {}, which {sees} {whom}", and_list(targets))
}

/// "in box 3", "in boxes 1, 2 and 5": the boxes that hold the cells.
pub(super) fn in_boxes(geometry: &Geometry, cells: CellSet) -> String {
    let mut boxes: Vec<Unit> = cells.iter().map(|cell| geometry.box_of(cell)).collect();
    boxes.order();
    boxes.dedup();
    format!("in {}", named_units(&boxes))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::notation::{cells, digits};

    #[test]
    fn a_removal_is_grouped_the_shorter_way() {
        let mut removed = CandidateSet::of(cells("r1c1 r1c2"), digits("37"));
        assert_eq!(removal(&removed), "remove 3 and 7 from r1c1 and r1c2");
        removed.add(cells("r2c2"), digits("5"));
        assert_eq!(removal(&removed), "remove 3 and 7 from r1c1 and r1c2, and 5 from r2c2");
    }
}
