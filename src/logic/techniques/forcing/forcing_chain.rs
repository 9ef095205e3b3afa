//! Forcing chain: a cell's candidates, or a digit's places in a unit, each start a chain, and all
//! the chains agree. Or one candidate starts two that disagree.
//!
//! Each link follows from one earlier link alone.

use crate::logic::findings::Findings;
use crate::logic::position::Position;
use crate::logic::tools::forcing::{Reach, Search};

pub(in crate::logic) fn find(position: &Position, findings: &mut Findings) {
    let mut search = Search::new(position, findings);
    search.offer_failures(Reach::Chains);
    search.offer_cases(Reach::Chains);
}

#[cfg(test)]
mod tests {
    use crate::logic::Technique::ForcingChain;
    use crate::logic::testing::Sketch;
    use crate::logic::tools::forcing::replay::easiest;

    fn three_cases(last: &str) -> Sketch {
        let sketch = Sketch::blank().only("r1c1", "123").only("r1c5", "14").only("r5c1", "24");
        sketch.only("r2c2", "35").only("r2c5", last)
    }

    #[test]
    fn a_candidate_that_every_case_rules_out_goes() {
        let step = easiest(&three_cases("45").position(), ForcingChain).unwrap();
        let branches = step.reasoning.links.iter().filter(|link| link.starts_branch);
        assert_eq!(branches.count(), 3);
        assert_eq!(
            step.reasoning.text,
            "r1c1 is 1, 2 or 3, and in each case the links show that r5c5 is not 4. So remove 4 \
             from r5c5."
        );
    }

    #[test]
    fn one_case_that_allows_it_saves_it() {
        assert_eq!(easiest(&three_cases("456").position(), ForcingChain), None);
    }

    #[test]
    fn a_cage_passes_a_chain_on_and_shows_its_arithmetic() {
        let sketch =
            Sketch::killer("", &[(10, "r1c1 r1c2")]).only("r1c1 r1c2", "1379").only("r1c5", "37");
        assert_eq!(
            easiest(&sketch.position(), ForcingChain).unwrap().text(),
            "Suppose that r1c1 is 3. r1c1 is 3, so r1c5 is not: they share row 1. r1c1 + r1c2 = \
             10 (the 10 cage at r1c1) is now 3 + (1/3/7/9). Only 3+7 fits, so r1c2 is 7. r1c5 is \
             not 3, so it is 7, its only other candidate. r1c2 is 7, so r1c5 is not: they share \
             row 1. But now r1c5 is both 7 and not 7. If r1c1 were 3, then by these links r1c5 \
             would be both 7 and not 7. That cannot be: remove 3 from r1c1."
        );
    }

    #[test]
    fn the_45_rule_is_accounted_for_before_it_is_used() {
        let cages = [(28, "r1c1 r1c2 r1c3 r1c4 r1c5 r1c6 r1c7")];
        let sketch =
            Sketch::killer("", &cages).only("r1c1 r1c2 r1c3 r1c4 r1c5 r1c6 r1c7", "1234567");
        let sketch = sketch.only("r1c8", "189").only("r1c9", "89");
        assert_eq!(
            easiest(&sketch.position(), ForcingChain).unwrap().text(),
            "Suppose that r1c8 is 1. Row 1 adds up to 45. The cage inside it makes 28, so the \
             cells left over, r1c8 + r1c9, make 45 − 28 = 17. But r1c8 + r1c9 = 17 (the 45-rule \
             in row 1) is now 1 + (8/9), which cannot make 17. If r1c8 were 1, then by these \
             links the 45-rule in row 1 could not be met. That cannot be: remove 1 from r1c8."
        );
    }
}
