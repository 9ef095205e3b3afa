//! Techniques that go by one name.

use crate::logic::Technique::{self, *};

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Family {
    /// The name on the command line.
    pub(crate) id: &'static str,
    pub(crate) name: &'static str,
    pub(crate) members: &'static [Technique],
}

const fn family(id: &'static str, name: &'static str, members: &'static [Technique]) -> Family {
    Family { id, name, members }
}

#[rustfmt::skip]
pub(crate) static FAMILIES: &[Family] = &[
    family("singles", "Singles", &[CageSingle, HiddenSingle, NakedSingle]),
    family("subsets", "Pairs, triples and quads", &[NakedSubset, HiddenSubset, NakedQuad, HiddenQuad]),
    family("cages", "Cages", &[
        CageSingle, CageCombinations, CageUnitOverlap, CageNoRepeat, BlockedCombination, CombinedCages,
    ]),
    family("rule-45", "The 45-rule", &[
        Rule45Unit, Rule45Multi, CageSplitting, InnieOutieDifference, Rule45Boxes, Rule45Large,
        MultiCellDifference,
    ]),
    family("fish", "Fish", &[
        XWing, Swordfish, Jellyfish, FinnedXWing, SashimiXWing, FinnedSwordfish, SashimiSwordfish,
        FinnedJellyfish, SashimiJellyfish,
    ]),
    family("wings", "Wings", &[XyWing, RemotePair, XyzWing, WWing]),
    family("single-digit", "Patterns of one digit", &[
        Skyscraper, TwoStringKite, TurbotFish, EmptyRectangle, SimpleColouring,
    ]),
    family("unique-rectangle", "Unique rectangles", &[
        UniqueRectangle1, UniqueRectangle2, UniqueRectangle3, UniqueRectangle4, UniqueRectangle5,
        UniqueRectangle6, HiddenRectangle,
    ]),
    family("chains", "Chains", &[XChain, XyChain, AicLoop, Aic, GroupedAic]),
    family("als", "Almost locked sets", &[SueDeCoq, AlsXz, AlsXyWing]),
    family("forcing", "Forcing", &[ForcingChain, ForcingNet]),
];

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_family_hides_a_technique_or_lacks_one_that_bears_its_name() {
        for family in FAMILIES {
            assert_eq!(Technique::from_id(family.id), None);
            let mut named = Technique::STANDARD.iter().filter(|it| it.id().starts_with(family.id));
            assert!(named.all(|it| family.members.contains(it)), "{}", family.id);
        }
    }
}
