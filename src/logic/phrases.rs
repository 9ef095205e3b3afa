//! The turns of phrase that explanations share.

use crate::puzzle::{CandidateSet, CellSet, DigitSet, Unit};
use crate::words::{and_list, joined};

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

/// "row 3", "rows 1, 4 and 7", or "row 3 and box 1" where the kinds differ.
pub(super) fn named_units(units: &[Unit]) -> String {
    match units {
        [first, _, ..] if units.iter().all(|unit| unit.kind() == first.kind()) => {
            let numbers = and_list(units.iter().map(|unit| unit.number() + 1));
            format!("{} {numbers}", first.kind().plural())
        }
        _ => and_list(units),
    }
}

/// The word that agrees with a subject of `count` things: `agreeing(2, "is", "are")`.
pub(super) fn agreeing<'a>(count: usize, one: &'a str, several: &'a str) -> &'a str {
    if count == 1 { one } else { several }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::UnitKind;
    use crate::puzzle::notation::{cells, digits};

    #[test]
    fn a_removal_is_grouped_the_shorter_way() {
        let mut removed = CandidateSet::of(cells("r1c1 r1c2"), digits("37"));
        assert_eq!(removal(&removed), "remove 3 and 7 from r1c1 and r1c2");
        removed.add(cells("r2c2"), digits("5"));
        assert_eq!(removal(&removed), "remove 3 and 7 from r1c1 and r1c2, and 5 from r2c2");
    }

    #[test]
    fn units_of_one_kind_share_their_noun() {
        let [row, other_row] = [0, 3].map(|number| Unit::new(UnitKind::Row, number));
        assert_eq!(named_units(&[row]), "row 1");
        assert_eq!(named_units(&[row, other_row]), "rows 1 and 4");
        assert_eq!(named_units(&[row, Unit::new(UnitKind::Box, 1)]), "row 1 and box 2");
    }
}
