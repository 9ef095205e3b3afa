//! The patterns in Sukaku Explainer's order, each with its rating in tenths.

use super::{deadly, direct, one_digit, wings};
use crate::cancel::{Cancel, Cancelled};
use crate::logic::findings::{Effort, Findings, Want};
use crate::logic::position::Position;
use crate::logic::step::Effect;
use crate::logic::technique::Technique::{self, *};
use crate::logic::techniques::finder;
use crate::logic::tools::chains::graph::Links;
use crate::logic::tools::chains::search::{Shape, offer_chains};
use crate::logic::tools::forcing::{Reach, Search};
use crate::logic::tools::subset::{find_hidden, find_naked};
use crate::puzzle::Puzzle;

pub(super) type Tenths = u32;

/// What a step adds to its rung's rating, from the effort that it was offered at.
type Extra = fn(Effort) -> Tenths;

enum Pattern {
    Named(Technique),
    Other(fn(&Position, &mut Findings)),
}

use Pattern::{Named, Other};

const NOTHING: Extra = |_| 0;
/// For the searches in this folder, whose efforts are tenths already.
const AS_OFFERED: Extra = |tenths| tenths;
/// The 45-rule's effort is about eight for each cell.
const BY_CELLS: Extra = |effort| (effort / 8).min(5);
/// A chain's length is its nodes, which are one more than its links.
const BY_NODES: Extra = |links| for_length(links + 1);
/// Neither a loop nor a forcing argument counts the two nodes at which it starts and ends.
const BY_LOOP: Extra = |links| for_length(links.saturating_sub(1));
const BY_INFERENCES: Extra = |inferences| for_length(inferences.saturating_sub(2));

/// The rungs of each stage compete, and the first stage that has a step takes its lowest. The scale
/// has no cages, so their techniques stand beside the patterns that are about as hard to see.
const LADDER: &[&[(Pattern, Tenths, Extra)]] = &[
    &[(Named(CageSingle), 10, NOTHING)],
    &[(Named(HiddenSingle), 10, |effort| [0, 2, 5][effort.min(2) as usize])],
    &[(Other(direct::intersections), 17, AS_OFFERED)],
    &[(Other(direct::hidden_subsets::<2>), 20, NOTHING)],
    &[(Named(NakedSingle), 23, NOTHING)],
    &[(Named(CageCombinations), 24, NOTHING)],
    &[(Other(direct::hidden_subsets::<3>), 25, NOTHING)],
    &[(Named(Intersection), 26, |claiming| 2 * claiming)],
    &[(Named(Rule45Unit), 25, BY_CELLS)],
    &[(Named(CageUnitOverlap), 29, NOTHING), (Named(CageNoRepeat), 29, NOTHING)],
    &[(Other(|position, findings| find_naked(position, 2, findings)), 30, NOTHING)],
    &[(Named(XWing), 32, NOTHING)],
    &[(Other(|position, findings| find_hidden(position, 2, findings)), 34, NOTHING)],
    &[(Other(|position, findings| find_naked(position, 3, findings)), 36, NOTHING)],
    &[(Named(Rule45Multi), 35, BY_CELLS), (Named(Swordfish), 38, NOTHING)],
    &[(Other(|position, findings| find_hidden(position, 3, findings)), 40, NOTHING)],
    &[(Named(CageSplitting), 40, NOTHING), (Named(InnieOutieDifference), 40, NOTHING)],
    &[(Other(one_digit::strong_links::<2>), 40, AS_OFFERED)],
    &[(Named(XyWing), 42, NOTHING)],
    &[(Named(XyzWing), 44, NOTHING)],
    &[(Other(deadly::loops), 45, AS_OFFERED)],
    &[(Named(Rule45Boxes), 43, BY_CELLS), (Named(BlockedCombination), 46, NOTHING)],
    &[(Named(NakedQuad), 50, NOTHING), (Named(CombinedCages), 50, NOTHING)],
    &[(Named(Jellyfish), 52, NOTHING)],
    &[(Named(HiddenQuad), 54, NOTHING)],
    &[(Other(one_digit::strong_links::<3>), 54, AS_OFFERED)],
    &[(Other(wings::with_set_of::<3>), 55, AS_OFFERED)],
    &[(Other(deadly::grave), 56, AS_OFFERED)],
    &[(Named(Rule45Large), 52, BY_CELLS), (Named(MultiCellDifference), 55, BY_CELLS)],
    &[(Other(one_digit::strong_links::<4>), 58, AS_OFFERED)],
    &[(Other(wings::with_set_of::<4>), 62, AS_OFFERED)],
    &[
        (Other(|position, findings| loops(position, findings, Links::OneDigit)), 65, BY_LOOP),
        (Other(|at, findings| loops(at, findings, Links::TwoCandidateCells)), 65, BY_LOOP),
        (Named(XChain), 66, BY_NODES),
        (Named(AicLoop), 70, BY_LOOP),
        (Named(Aic), 70, BY_NODES),
    ],
    &[(Other(one_digit::nishio), 75, for_length)],
    &[(Named(ForcingChain), 80, BY_INFERENCES)],
    &[(Other(|position, findings| nets(position, findings, Reach::Singles)), 85, BY_INFERENCES)],
    &[(Other(|position, findings| nets(position, findings, Reach::Patterns)), 90, BY_INFERENCES)],
    &[(Named(ForcingNet), 95, BY_INFERENCES)],
];

/// The rating of the hardest step, when each is the easiest on the scale. `None` if they get stuck,
/// and for a variant or a small grid, which the scale does not cover.
pub(crate) fn se_rating(proper: &Puzzle, cancel: &Cancel) -> Result<Option<f64>, Cancelled> {
    if !proper.is_standard() {
        return Ok(None);
    }
    let mut position = Position::new(proper, proper.givens()).known_unique();
    let mut hardest = 0;
    while !position.open().is_empty() {
        let Some((tenths, effect)) = lowest_step(&position, cancel)? else { return Ok(None) };
        hardest = tenths.max(hardest);
        position.apply(&effect);
    }
    Ok(Some(f64::from(hardest) / 10.0))
}

pub(super) fn lowest_step(
    position: &Position,
    cancel: &Cancel,
) -> Result<Option<(Tenths, Effect)>, Cancelled> {
    let step = |(pattern, base, extra): &(Pattern, Tenths, Extra)| {
        let mut findings = Findings::new(Want::EasiestEffect, cancel);
        match *pattern {
            Named(technique) if !technique.applies_to(position.puzzle()) => {}
            Named(technique) => finder(technique)(position, &mut findings),
            Other(find) => find(position, &mut findings),
        }
        findings.easiest().map(|found| (base + extra(found.effort), found.effect))
    };
    let lowest =
        LADDER.iter().find_map(|stage| stage.iter().filter_map(step).min_by_key(|step| step.0));
    if cancel.is_cancelled() { Err(Cancelled) } else { Ok(lowest) }
}

/// A tenth for each of 4, 6, 8, 12, 16, 24, 32 and so on that the length is over.
pub(super) fn for_length(length: Effort) -> Tenths {
    let limits = (0..16).flat_map(|doublings| [4 << doublings, 6 << doublings]);
    limits.take_while(|&limit| length > limit).count() as Tenths
}

fn loops(position: &Position, findings: &mut Findings, links: Links) {
    offer_chains(position, findings, links, &[Shape::Loop], |_| true);
}

fn nets(position: &Position, findings: &mut Findings, reach: Reach) {
    let mut search = Search::new(position, findings);
    search.offer_failures(reach);
    search.offer_cases(reach);
}
