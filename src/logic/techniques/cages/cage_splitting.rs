//! Cage splitting: the only cage that crosses a border falls into two parts with known sums.

use crate::logic::findings::Findings;
use crate::logic::position::Position;
use crate::logic::step::Reasoning;
use crate::logic::tools::sums::{account, overlap, rule_45, sum_steps};

pub(in crate::logic) fn find(position: &Position, findings: &mut Findings) {
    let survey = position.survey();
    for region in position.geometry().regions().plain() {
        let border = survey.border(region);
        let whole = border.innies | border.outies;
        let cage = border.outies.first().and_then(|outie| position.puzzle().cage_of(outie));
        let Some(cage) = cage.filter(|cage| whole.is_subset(cage.cells())) else { continue };
        for balance in [border.innie_sum(8), border.outie_sum(8)].iter().flatten() {
            if !rule_45::is_affected(position, balance, findings.changed()) {
                continue;
            }
            let part = balance.sum_set();
            let opening = || {
                let mut opening = account::of_balance(position, balance);
                opening.cages.retain(|counted| counted != cage);
                opening.cages.push(*cage);
                let text = format!("{} They are part of {cage}.", opening.text);
                let text = if part.cells.single().is_some() { opening.text } else { text };
                Reasoning { other_cells: whole - part.cells, text, ..opening }
            };
            sum_steps::offer(position, findings, &part, rule_45::effort(balance), opening);
            overlap::offer(position, findings, &part, rule_45::effort(balance), opening);
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::logic::Technique::CageSplitting;
    use crate::logic::testing::Sketch;

    const INSIDE: (u8, &str) = (35, "r1c1 r1c2 r1c3 r1c4 r1c5");

    #[test]
    fn each_part_acts_as_a_cage() {
        let effects = Sketch::killer("", &[INSIDE, (27, "r1c6 r1c7 r1c8 r1c9 r2c9 r3c9")])
            .effects(CageSplitting);
        let found = |effect: &str| effects.iter().any(|found| found == effect);
        assert!(found("r1c6-56789 r1c7-56789 r1c8-56789 r1c9-56789"));
        assert!(found("r2c9-1234567 r3c9-1234567"));
        assert!(found("r1c9-89 r4c9-89 r5c9-89 r6c9-89 r7c9-89 r8c9-89 r9c9-89"));
    }

    #[test]
    fn a_second_crossing_cage_or_an_uncaged_cell_spoils_it() {
        let cages = [INSIDE, (23, "r1c7 r1c8 r1c9 r2c9 r3c9"), (9, "r1c6 r2c6")];
        assert!(Sketch::killer("", &cages).effects(CageSplitting).is_empty());
        assert!(Sketch::killer("", &cages[..2]).effects(CageSplitting).is_empty());
    }
}
