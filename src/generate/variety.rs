//! Which techniques a puzzle may turn on.
//!
//! Left to chance, nine expert classics in ten turn on an XY-wing, and other grades have their
//! favourites too. So from expert up, parts of the grade take turns.

use std::ops::RangeInclusive;

use super::request::Request;
use crate::logic::{Grade, Level, Technique};
use crate::puzzle::Kind;

/// What the puzzle's hardest technique may be.
pub(super) fn hardest_allowed(request: &Request, seed: u64) -> RangeInclusive<Technique> {
    let Request { kind, grade, level, technique, .. } = *request;
    let possible = level.map_or(Technique::of_grade(grade), |level| level.hardest(kind, grade));
    let wanted = match technique {
        None if !request.is_standard() => ANY,
        None => turn(request, seed),
        Some(Technique::ForcingChain) => Technique::CageSingle..=Technique::ForcingChain,
        Some(_) => ANY,
    };
    *possible.start().max(wanted.start())..=*possible.end().min(wanted.end())
}

/// Forcing chains are little fun unless they are asked for.
const ANY: RangeInclusive<Technique> = Technique::CageSingle..=Technique::GroupedAic;

/// The seeds of a list, like consecutive ones, go through every remainder of a power of two. So
/// even a short list is varied.
fn turn(request: &Request, seed: u64) -> RangeInclusive<Technique> {
    use Technique::*;
    let is_even = seed.is_multiple_of(2);
    // Techniques that are slow to find get few turns, and in a killer they are slower still.
    let is_rare = matches!((request.kind, seed % 16), (_, 3 | 12) | (Kind::Classic, 6 | 9));
    let is_gentle = request.level == Some(Level::Gentle);
    match (request.kind, request.grade) {
        (_, Grade::Expert) if is_rare => Swordfish..=Swordfish,
        (_, Grade::Expert) if is_even => XWing..=XWing,
        (_, Grade::Expert) => XyWing..=XyWing,
        (Kind::Classic, Grade::Master) if is_even => TwoStringKite..=SashimiJellyfish,
        (Kind::Killer, Grade::Master) if is_even => CombinedCages..=SashimiJellyfish,
        (Kind::Classic, Grade::Extreme) if is_rare && is_gentle => XChain..=XChain,
        (Kind::Classic, Grade::Extreme) if is_rare => SueDeCoq..=GroupedAic,
        (Kind::Classic, Grade::Extreme) if is_even => XChain..=AicLoop,
        (Kind::Classic, Grade::Extreme) => Aic..=GroupedAic,
        // ALS-XZ tops under half of these even by chance.
        (Kind::Killer, Grade::Extreme) if seed % 4 == 1 => XChain..=SueDeCoq,
        _ => ANY,
    }
}
