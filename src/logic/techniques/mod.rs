//! The techniques, a file each, in four families.

mod basic;
mod cages;
mod chains;
mod patterns;

// What several of those families share.
mod choices;
mod selection;
mod slots;

#[cfg(test)]
pub(super) use chains::assert_links_follow;

use super::findings::Findings;
use super::position::Position;
use super::technique::Technique;

/// The function that offers the technique's instances in a position.
pub(super) fn finder(technique: Technique) -> fn(&Position, &mut Findings) {
    match technique {
        Technique::CageSingle => cages::cage_single::find,
        Technique::HiddenSingle => basic::hidden_single::find,
        Technique::NakedSingle => basic::naked_single::find,
        Technique::CageCombinations => cages::cage_combinations::find,
        Technique::NakedSubset => basic::naked_subset::find,
        Technique::HiddenSubset => basic::hidden_subset::find,
        Technique::Rule45Unit => cages::rule_45_unit::find,
        Technique::CageUnitOverlap => cages::cage_unit_overlap::find,
        Technique::Intersection => basic::intersection::find,
        Technique::CageNoRepeat => cages::cage_no_repeat::find,
        Technique::Rule45Multi => cages::rule_45_multi::find,
        Technique::CageSplitting => cages::cage_splitting::find,
        Technique::InnieOutieDifference => cages::innie_outie_difference::find,
        Technique::XWing => basic::x_wing::find,
        Technique::Swordfish => basic::swordfish::find,
        Technique::XyWing => basic::xy_wing::find,
        Technique::Jellyfish => basic::jellyfish::find,
        Technique::BlockedCombination => cages::blocked_combination::find,
        Technique::CombinedCages => cages::combined_cages::find,
        Technique::Rule45Boxes => cages::rule_45_boxes::find,
        Technique::Rule45Large => cages::rule_45_large::find,
        Technique::MultiCellDifference => cages::multi_cell_difference::find,
        Technique::Skyscraper => patterns::skyscraper::find,
        Technique::TwoStringKite => patterns::two_string_kite::find,
        Technique::TurbotFish => patterns::turbot_fish::find,
        Technique::EmptyRectangle => patterns::empty_rectangle::find,
        Technique::XyzWing => patterns::xyz_wing::find,
        Technique::RemotePair => patterns::remote_pair::find,
        Technique::WWing => patterns::w_wing::find,
        Technique::UniqueRectangle1 => patterns::unique_rectangle_1::find,
        Technique::UniqueRectangle2 => patterns::unique_rectangle_2::find,
        Technique::UniqueRectangle3 => patterns::unique_rectangle_3::find,
        Technique::UniqueRectangle4 => patterns::unique_rectangle_4::find,
        Technique::UniqueRectangle5 => patterns::unique_rectangle_5::find,
        Technique::UniqueRectangle6 => patterns::unique_rectangle_6::find,
        Technique::HiddenRectangle => patterns::hidden_rectangle::find,
        Technique::BugPlusOne => patterns::bug_plus_1::find,
        Technique::NakedQuad => patterns::naked_quad::find,
        Technique::HiddenQuad => patterns::hidden_quad::find,
        Technique::SimpleColouring => patterns::simple_colouring::find,
        Technique::FinnedXWing => patterns::finned_x_wing::find,
        Technique::SashimiXWing => patterns::sashimi_x_wing::find,
        Technique::FinnedSwordfish => patterns::finned_swordfish::find,
        Technique::SashimiSwordfish => patterns::sashimi_swordfish::find,
        Technique::FinnedJellyfish => patterns::finned_jellyfish::find,
        Technique::SashimiJellyfish => patterns::sashimi_jellyfish::find,
        Technique::XChain => chains::x_chain::find,
        Technique::XyChain => chains::xy_chain::find,
        Technique::AicLoop => chains::aic_loop::find,
        Technique::Aic => chains::aic::find,
        Technique::SueDeCoq => chains::sue_de_coq::find,
        Technique::GroupedAic => chains::grouped_aic::find,
        Technique::AlsXz => chains::als_xz::find,
        Technique::AlsXyWing => chains::als_xy_wing::find,
        Technique::ForcingChain => chains::forcing_chain::find,
        Technique::ForcingNet => chains::forcing_net::find,
    }
}
