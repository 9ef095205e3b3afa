//! Skyscraper: a digit has two places in each of two parallel lines, and one of each is level.

use crate::logic::findings::Findings;
use crate::logic::position::Position;
use crate::logic::tools::turbot::{self, Turbot};
use crate::puzzle::{Cell, Geometry, UnitKind};

pub(in crate::logic) fn find(position: &Position, findings: &mut Findings) {
    turbot::find(position, findings, is_skyscraper);
}

fn is_skyscraper(geometry: &Geometry, turbot: &Turbot) -> bool {
    let across = match turbot.pairs.map(|pair| pair.unit.kind()) {
        [UnitKind::Row, UnitKind::Row] => UnitKind::Column,
        [UnitKind::Column, UnitKind::Column] => UnitKind::Row,
        _ => return false,
    };
    let level = |[a, b]: [Cell; 2]| geometry.unit_of(across, a) == geometry.unit_of(across, b);
    // With both ends level it is an x-wing.
    level(turbot.near) && !level(turbot.far)
}

#[cfg(test)]
mod tests {
    use crate::logic::Technique::Skyscraper;
    use crate::logic::testing::Sketch;

    #[test]
    fn the_cells_that_see_both_tops_lose_the_digit() {
        let sketch =
            Sketch::blank().confined("1", "row 1", "r1c1 r1c4").confined("1", "row 5", "r5c1 r5c5");
        assert_eq!(sketch.effects(Skyscraper), ["r2c5-1 r3c5-1 r4c4-1 r6c4-1"]);
        assert_eq!(
            sketch.text(Skyscraper),
            "Row 1 has 1 only in r1c1 and r1c4, and row 5 has 1 only in r5c1 and r5c5. As r1c1 \
             and r5c1 see each other, they are not both 1, so r1c4 or r5c5 is. Remove 1 from \
             r2c5, r3c5, r4c4 and r6c4, which see both."
        );
    }

    #[test]
    fn a_third_place_in_a_line_spoils_it() {
        let sketch = Sketch::blank().confined("1", "row 1", "r1c1 r1c4 r1c9").confined(
            "1",
            "row 5",
            "r5c1 r5c5",
        );
        assert!(sketch.steps(Skyscraper).is_empty());
    }

    #[test]
    fn an_x_wing_is_not_one() {
        let sketch =
            Sketch::blank().confined("1", "row 1", "r1c1 r1c4").confined("1", "row 5", "r5c1 r5c4");
        assert!(sketch.steps(Skyscraper).is_empty());
    }
}
