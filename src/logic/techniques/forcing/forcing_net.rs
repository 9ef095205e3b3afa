//! Forcing net: a forcing argument in which a link may rest on several earlier ones.
//!
//! It is the last resort, so it draws on stronger inferences only while the weaker ones fail.

use crate::logic::findings::Findings;
use crate::logic::position::Position;
use crate::logic::tools::forcing::{Reach, Search};

pub(in crate::logic) fn find(position: &Position, findings: &mut Findings) {
    let mut search = Search::new(position, findings);
    for reach in [Reach::Singles, Reach::Patterns] {
        if search.offer_failures(reach) || search.offer_cases(reach) {
            return;
        }
    }
    search.offer_nested_failures();
}

#[cfg(test)]
mod tests {
    use crate::cancel::Cancel;
    use crate::logic::Technique::{ForcingChain, ForcingNet};
    use crate::logic::instances;
    use crate::logic::testing::{Sketch, shorthand};
    use crate::logic::tools::forcing::replay::easiest;

    /// A 1 in r1c1 leaves five cells of a ring with only 2 and 3, which no single shows.
    fn odd_ring() -> Sketch {
        Sketch::blank().only("r1c2 r1c5 r2c1 r4c1", "123").only("r4c5", "23")
    }

    #[test]
    fn a_link_may_rest_on_several_and_only_the_needed_ones_are_shown() {
        let sketch = Sketch::blank()
            .only("r1c5", "12")
            .only("r5c1", "13")
            .only("r5c5", "234")
            .only("r5c9", "34");
        assert_eq!(
            easiest(&sketch.position(), ForcingNet).unwrap().text(),
            "Suppose that r1c1 is 1. r1c1 is 1, so r1c5 and r5c1 are not: they see r1c1. r1c5 is \
             not 1, so it is 2, its only other candidate. r5c1 is not 1, so it is 3, its only \
             other candidate. r1c5 is 2, so r5c5 is not: they share column 5. r5c1 is 3, so r5c5 \
             and r5c9 are not: they share row 5. r5c5 is not 2 or 3, so it is 4, its only other \
             candidate. r5c9 is not 3, so it is 4, its only other candidate. r5c5 is 4, so r5c9 \
             is not: they share row 5. But now r5c9 is both 4 and not 4. If r1c1 were 1, then by \
             these links r5c9 would be both 4 and not 4. That cannot be: remove 1 from r1c1."
        );
    }

    #[test]
    fn a_second_supposition_is_the_last_resort() {
        let sketch = odd_ring();
        assert_eq!(easiest(&sketch.position(), ForcingChain), None);
        let step = easiest(&sketch.position(), ForcingNet).unwrap();
        assert_eq!(
            (step.name(), shorthand(&step.effect).as_str()),
            ("nested forcing net", "r1c1-1")
        );
    }

    #[test]
    fn the_search_ends_where_nothing_follows() {
        assert_eq!(easiest(&Sketch::blank().position(), ForcingNet), None);
    }

    #[test]
    fn a_cancelled_search_gives_no_step() {
        let cancel = Cancel::on_request();
        cancel.cancel();
        assert!(instances(&odd_ring().position(), ForcingNet, &cancel).is_err());
    }
}
