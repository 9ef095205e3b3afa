//! Local search: keep each small change that brings a draft no further from the goal.

use super::goal::{Assessment, Goal, assess};
use super::needs::needless_rules;
use super::random::Random;
use super::request::Request;
use crate::cancel::{Cancel, Cancelled};
use crate::puzzle::Puzzle;

/// A puzzle in the making, over a solution that stays the same.
pub(super) trait Draft: Sized {
    /// The most work to do in all, in drafts.
    fn budget(goal: &Goal) -> usize;

    /// How many changes in a row may bring no gain before the draft with this number is given up.
    fn patience(goal: &Goal, draft: usize) -> usize;

    fn new(goal: &Goal, random: &mut Random) -> Option<Self>;

    /// The draft with one small change, unless the change that came up breaks a rule.
    fn varied(&self, goal: &Goal, assessment: &Assessment, random: &mut Random) -> Option<Self>;

    fn puzzle(&self) -> Option<Puzzle>;

    /// How many more clues it should have, to look meant.
    fn shortfall(&self, _: &Goal) -> usize {
        0
    }

    /// What a setter would still like to be rid of.
    fn clutter(&self) -> usize {
        0
    }
}

/// The work, in drafts, that goes into clearing a finished puzzle of clutter.
const POLISH: usize = 800;

/// A puzzle that meets the request, or `None` once the budget is spent.
pub(super) fn search<D: Draft>(
    request: &Request,
    seed: u64,
    cancel: &Cancel,
) -> Result<Option<Puzzle>, Cancelled> {
    let mut random = Random::new(seed, &request.ids());
    let goal = Goal::new(request, seed, cancel);
    let mut current: Option<(D, Assessment)> = None;
    let (mut idle, mut given_up) = (0, 0);
    while goal.spent() < D::budget(&goal) {
        goal.spend(1);
        if cancel.is_cancelled() {
            return Err(Cancelled);
        }
        idle += 1;
        if idle > D::patience(&goal, given_up) {
            current = None;
            given_up += 1;
        }
        let draft = match &current {
            Some((draft, assessment)) => draft.varied(&goal, assessment, &mut random),
            None => D::new(&goal, &mut random),
        };
        let Some((puzzle, draft)) = draft.and_then(|draft| Some((draft.puzzle()?, draft))) else {
            continue;
        };
        let assessment = judge(&goal, &draft, &puzzle)?;
        if assessment.is_perfect() {
            return polish(&goal, draft, &assessment, &mut random);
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

fn judge(goal: &Goal, draft: &impl Draft, puzzle: &Puzzle) -> Result<Assessment, Cancelled> {
    let mut assessment = assess(goal, puzzle)?;
    if assessment.is_perfect() {
        assessment.distance.unused = draft.shortfall(goal) + needless_rules(goal, puzzle);
    }
    Ok(assessment)
}

/// Goes on from a draft that meets the goal, through others that do.
fn polish<D: Draft>(
    goal: &Goal,
    mut best: D,
    assessment: &Assessment,
    random: &mut Random,
) -> Result<Option<Puzzle>, Cancelled> {
    let end = goal.spent() + POLISH;
    while best.clutter() > 0 && goal.spent() < end {
        goal.spend(1);
        if let Some(draft) = best.varied(goal, assessment, random)
            && draft.clutter() <= best.clutter()
            && let Some(puzzle) = draft.puzzle()
            && judge(goal, &draft, &puzzle)?.is_perfect()
        {
            best = draft;
        }
        if goal.cancel.is_cancelled() {
            return Err(Cancelled);
        }
    }
    Ok(best.puzzle())
}
