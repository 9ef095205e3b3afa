//! Two-string kite: a digit has two places in a row and two in a column, and one of each share a
//! box.

use crate::logic::findings::Findings;
use crate::logic::position::Position;
use crate::logic::tools::turbot::{self, Turbot};
use crate::puzzle::{Geometry, UnitKind};

pub(in crate::logic) fn find(position: &Position, findings: &mut Findings) {
    turbot::find(position, findings, is_kite);
}

fn is_kite(geometry: &Geometry, turbot: &Turbot) -> bool {
    let [a, b] = turbot.near;
    turbot.pairs.map(|pair| pair.unit.kind()) == [UnitKind::Row, UnitKind::Column]
        && geometry.box_of(a) == geometry.box_of(b)
}

#[cfg(test)]
mod tests {
    use crate::logic::Technique::TwoStringKite;
    use crate::logic::testing::Sketch;

    #[test]
    fn the_cell_where_the_strings_meet_loses_the_digit() {
        let sketch = Sketch::blank().confined("1", "row 1", "r1c2 r1c7").confined(
            "1",
            "column 1",
            "r2c1 r7c1",
        );
        assert_eq!(sketch.effects(TwoStringKite), ["r7c7-1"]);
    }

    #[test]
    fn the_near_ends_must_share_a_box() {
        let sketch = Sketch::blank().confined("1", "row 1", "r1c4 r1c7").confined(
            "1",
            "column 1",
            "r2c1 r7c1",
        );
        assert!(sketch.steps(TwoStringKite).is_empty());
    }
}
