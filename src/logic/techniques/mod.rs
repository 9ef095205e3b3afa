//! The techniques, a file each and a folder a family. What they share is in `tools`.

mod almost_locked;
mod cages;
mod chains;
mod clues;
mod fish;
mod forcing;
mod interplay;
mod single_digit;
mod singles;
mod subsets;
mod uniqueness;
mod wings;

use super::findings::Findings;
use super::position::Position;
use super::technique::Technique;

/// The function that offers the technique's instances in a position.
pub(super) fn finder(technique: Technique) -> fn(&Position, &mut Findings) {
    match technique {
        Technique::CageSingle => cages::cage_single::find,
        Technique::HiddenSingle => singles::hidden_single::find,
        Technique::NakedSingle => singles::naked_single::find,
        Technique::CageCombinations => cages::cage_combinations::find,
        Technique::NakedSubset => subsets::naked_subset::find,
        Technique::HiddenSubset => subsets::hidden_subset::find,
        Technique::Rule45Unit => cages::rule_45_unit::find,
        Technique::CageUnitOverlap => cages::cage_unit_overlap::find,
        Technique::Intersection => subsets::intersection::find,
        Technique::CageNoRepeat => cages::cage_no_repeat::find,
        Technique::Rule45Multi => cages::rule_45_multi::find,
        Technique::CageSplitting => cages::cage_splitting::find,
        Technique::InnieOutieDifference => cages::innie_outie_difference::find,
        Technique::XWing => fish::x_wing::find,
        Technique::Swordfish => fish::swordfish::find,
        Technique::XyWing => wings::xy_wing::find,
        Technique::Jellyfish => fish::jellyfish::find,
        Technique::BlockedCombination => cages::blocked_combination::find,
        Technique::CombinedCages => cages::combined_cages::find,
        Technique::Rule45Boxes => cages::rule_45_boxes::find,
        Technique::Rule45Large => cages::rule_45_large::find,
        Technique::MultiCellDifference => cages::multi_cell_difference::find,
        Technique::Skyscraper => single_digit::skyscraper::find,
        Technique::TwoStringKite => single_digit::two_string_kite::find,
        Technique::TurbotFish => single_digit::turbot_fish::find,
        Technique::EmptyRectangle => single_digit::empty_rectangle::find,
        Technique::XyzWing => wings::xyz_wing::find,
        Technique::RemotePair => wings::remote_pair::find,
        Technique::WWing => wings::w_wing::find,
        Technique::UniqueRectangle1 => uniqueness::unique_rectangle_1::find,
        Technique::UniqueRectangle2 => uniqueness::unique_rectangle_2::find,
        Technique::UniqueRectangle3 => uniqueness::unique_rectangle_3::find,
        Technique::UniqueRectangle4 => uniqueness::unique_rectangle_4::find,
        Technique::UniqueRectangle5 => uniqueness::unique_rectangle_5::find,
        Technique::UniqueRectangle6 => uniqueness::unique_rectangle_6::find,
        Technique::HiddenRectangle => uniqueness::hidden_rectangle::find,
        Technique::BugPlusOne => uniqueness::bug_plus_1::find,
        Technique::NakedQuad => subsets::naked_quad::find,
        Technique::HiddenQuad => subsets::hidden_quad::find,
        Technique::SimpleColouring => single_digit::simple_colouring::find,
        Technique::FinnedXWing => fish::finned_x_wing::find,
        Technique::SashimiXWing => fish::sashimi_x_wing::find,
        Technique::FinnedSwordfish => fish::finned_swordfish::find,
        Technique::SashimiSwordfish => fish::sashimi_swordfish::find,
        Technique::FinnedJellyfish => fish::finned_jellyfish::find,
        Technique::SashimiJellyfish => fish::sashimi_jellyfish::find,
        Technique::ClueSingle => clues::clue_single::find,
        Technique::RisingLine => clues::rising_line::find,
        Technique::MissingPartner => clues::missing_partner::find,
        Technique::ListedDigits => clues::listed_digits::find,
        Technique::ConsecutiveRun => clues::consecutive_run::find,
        Technique::ClueSum => clues::clue_sum::find,
        Technique::BetweenEnds => clues::between_ends::find,
        Technique::SandwichFilling => clues::sandwich_filling::find,
        Technique::ClueOverlap => interplay::clue_overlap::find,
        Technique::RulePointing => interplay::rule_pointing::find,
        Technique::Leftovers => interplay::leftovers::find,
        Technique::LineFilling => interplay::line_filling::find,
        Technique::StarvedClue => interplay::starved_clue::find,
        Technique::Rule45Clues => interplay::rule_45_clues::find,
        Technique::ClueInUnit => interplay::clue_in_unit::find,
        Technique::CombinedClues => interplay::combined_clues::find,
        Technique::Rule45CluesLarge => interplay::rule_45_clues_large::find,
        Technique::CrowdedUnit => interplay::crowded_unit::find,
        Technique::XChain => chains::x_chain::find,
        Technique::XyChain => chains::xy_chain::find,
        Technique::AicLoop => chains::aic_loop::find,
        Technique::Aic => chains::aic::find,
        Technique::SueDeCoq => almost_locked::sue_de_coq::find,
        Technique::GroupedAic => chains::grouped_aic::find,
        Technique::AlsXz => almost_locked::als_xz::find,
        Technique::AlsXyWing => almost_locked::als_xy_wing::find,
        Technique::ForcingChain => forcing::forcing_chain::find,
        Technique::ForcingNet => forcing::forcing_net::find,
    }
}
