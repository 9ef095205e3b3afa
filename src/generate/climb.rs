//! Local search: keep each small change that brings a draft no further from the goal.

use super::goal::{Assessment, Goal, assess};
use super::random::Random;
use super::request::Request;
use crate::cancel::{Cancel, Cancelled};
use crate::puzzle::Puzzle;

/// A puzzle in the making, over a solution that stays the same.
pub(super) trait Draft: Sized {
    /// The most changes to try in all. Counting them, not seconds, keeps a seed's result fixed.
    fn budget(goal: &Goal) -> usize;

    /// How many changes in a row may bring no gain before the draft with this number is given up.
    fn patience(goal: &Goal, draft: usize) -> usize;

    fn new(request: &Request, random: &mut Random) -> Option<Self>;

    /// The draft with one small change, unless the change that came up breaks a rule.
    fn varied(&self, assessment: &Assessment, random: &mut Random) -> Option<Self>;

    fn puzzle(&self) -> Option<Puzzle>;
}

/// A puzzle that meets the request, or `None` once the budget is spent.
pub(super) fn search<D: Draft>(
    request: &Request,
    seed: u64,
    cancel: &Cancel,
) -> Result<Option<Puzzle>, Cancelled> {
    let mut random = Random::new(seed, &request.ids());
    let goal = Goal::new(request, seed);
    let mut current: Option<(D, Assessment)> = None;
    let (mut idle, mut given_up) = (0, 0);
    for _ in 0..D::budget(&goal) {
        if cancel.is_cancelled() {
            return Err(Cancelled);
        }
        idle += 1;
        if idle > D::patience(&goal, given_up) {
            current = None;
            given_up += 1;
        }
        let draft = match &current {
            Some((draft, assessment)) => draft.varied(assessment, &mut random),
            None => D::new(request, &mut random),
        };
        let Some((puzzle, draft)) = draft.and_then(|draft| Some((draft.puzzle()?, draft))) else {
            continue;
        };
        let assessment = assess(&goal, &puzzle, cancel)?;
        if assessment.is_perfect() {
            return Ok(Some(puzzle));
        }
        let best = current.as_ref().map(|(_, best)| best.distance);
        if best.is_none_or(|best| assessment.distance < best) {
            idle = 0;
        }
        if best.is_none_or(|best| assessment.distance <= best) {
            current = Some((draft, assessment));
        }
    }
    Ok(None)
}
