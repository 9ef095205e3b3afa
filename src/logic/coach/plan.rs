//! The cheapest way to a digit.
//!
//! Looking ahead goes in rounds. Each makes every removal that its position offers, which gives
//! the next round's position. A digit that some round can place is then traced back through what it
//! rests on, and what that rests on, to the few removals that it needs.

use super::lead::{Cost, Lead};
use crate::cancel::{Cancel, Cancelled};
use crate::logic::grade::Grade;
use crate::logic::position::Position;
use crate::logic::step::Step;
use crate::logic::technique::Technique;
use crate::puzzle::CandidateSet;

/// What reading one more hint costs, however small its step.
const ANOTHER_HINT: Cost = 12;
/// A digit that lies behind more chains than this is too far off to aim for.
const MOST_CHAINS: usize = 3;
/// A longer way may be cheaper than a broad one, so the looking goes on for so many more rounds.
const ROUNDS_PAST_A_DIGIT: usize = 2;

/// A variant's first digit can be dozens of rounds off, and each round takes a while.
const MOST_ROUNDS_WITH_CLUES: usize = 6;

struct Round<'p> {
    position: Position<'p>,
    leads: Vec<Lead>,
}

/// One lead of one round, and those of its removals that the way needs.
#[derive(Clone, Copy)]
struct Stride {
    round: usize,
    lead: usize,
    needed: CandidateSet,
}

struct Way {
    cost: Cost,
    /// A stride that rests on no other.
    first: Stride,
}

/// The first step of the cheapest way to a digit, with the removals that the way needs of it.
/// Techniques up to `usual` are always weighed, and those up to `limit` where nothing else helps.
pub(super) fn first_step(
    start: &Position,
    [usual, limit]: [Grade; 2],
    cancel: &Cancel,
) -> Result<Option<(Step, CandidateSet)>, Cancelled> {
    let (mut rounds, mut best): (Vec<Round>, Option<Way>) = (Vec::new(), None);
    let (mut position, mut chains, mut spare) = (start.clone(), 0, ROUNDS_PAST_A_DIGIT);
    let has_clues = !start.puzzle().clues().is_empty();
    loop {
        let mut leads = Vec::new();
        for &grade in Grade::ALL.iter().take_while(|&&grade| grade <= limit) {
            let is_a_last_resort = leads.is_empty() && best.is_none() && chains < MOST_CHAINS;
            if grade <= usual || is_a_last_resort {
                leads.extend(Lead::of_grade(&position, grade, cancel)?);
                chains += usize::from(grade == Grade::Extreme);
            }
        }
        let removed = leads.iter().fold(CandidateSet::EMPTY, |all, lead| all | lead.removed());
        rounds.push(Round { position: position.clone(), leads });
        improve(&mut best, &rounds);
        let can_be_beaten =
            best.as_ref().is_none_or(|way| way.cost > rounds.len() as Cost * ANOTHER_HINT);
        let is_too_far = has_clues && rounds.len() == MOST_ROUNDS_WITH_CLUES;
        if removed.is_empty() || !can_be_beaten || spare == 0 || is_too_far {
            break;
        }
        spare -= usize::from(best.is_some());
        position.remove(&removed);
    }
    best.map(|way| Ok((told_at_the_start(&rounds, way.first, cancel)?, way.first.needed)))
        .transpose()
}

/// Tries each digit that the last round is the first to offer.
fn improve(best: &mut Option<Way>, rounds: &[Round]) {
    let Some((last, earlier)) = rounds.split_last() else { return };
    for (index, lead) in last.leads.iter().enumerate().filter(|(_, lead)| lead.places()) {
        let is_same = |old: &Lead| (old.technique, old.effect) == (lead.technique, lead.effect);
        if !earlier.iter().flat_map(|round| &round.leads).any(is_same) {
            let goal = Stride { round: earlier.len(), lead: index, needed: CandidateSet::EMPTY };
            let to_beat = best.as_ref().map_or(Cost::MAX, |way| way.cost);
            *best = way_to(goal, rounds, to_beat).or(best.take());
        }
    }
}

/// The way that ends with the goal, if it costs less than `to_beat`.
fn way_to(goal: Stride, rounds: &[Round], to_beat: Cost) -> Option<Way> {
    let lead = |stride: Stride| &rounds[stride.round].leads[stride.lead];
    let candidates = |round: usize| *rounds[round].position.all_candidates();
    let rests_on = |stride: Stride| {
        let premises = lead(stride).reasoning(&rounds[stride.round].position).premises;
        premises & (candidates(0) - candidates(stride.round))
    };
    // The step that leaves a cell one digit places it too, so that takes no hint of its own.
    let comes_free = lead(goal).technique == Technique::NakedSingle && goal.round > 0;
    let mut cost = if comes_free { 0 } else { ANOTHER_HINT + lead(goal).cost() };
    let (mut needed, mut first) = (rests_on(goal), goal);
    for round in (0..goal.round).rev() {
        let mut due = needed & (candidates(round) - candidates(round + 1));
        while !due.is_empty() {
            let price = |lead: &Lead| ANOTHER_HINT + lead.cost();
            let worth = |lead: &Lead| (lead.removed() & due).len() as Cost * 1000 / price(lead);
            let (index, chosen) =
                rounds[round].leads.iter().enumerate().rev().max_by_key(|(_, lead)| worth(lead))?;
            let stride = Stride { round, lead: index, needed: chosen.removed() & due };
            cost += price(chosen);
            if cost >= to_beat || stride.needed.is_empty() {
                return None;
            }
            due = due - stride.needed;
            needed |= rests_on(stride);
            // The earliest round's strides rest on no other. The cheapest of them opens the way.
            if round < first.round || chosen.cost() < lead(first).cost() {
                first = stride;
            }
        }
    }
    (cost < to_beat).then_some(Way { cost, first })
}

/// The stride as it reads in the position that the player has. One from a later round may speak as
/// if removals that it does not need had been made.
fn told_at_the_start(rounds: &[Round], stride: Stride, cancel: &Cancel) -> Result<Step, Cancelled> {
    let (start, round) = (&rounds[0].position, &rounds[stride.round]);
    let lead = &round.leads[stride.lead];
    // A chain names only what it rests on.
    if stride.round > 0 && lead.technique.grade() < Grade::Extreme {
        let serves = |other: &Lead| match lead.places() {
            true => other.effect == lead.effect,
            false => (stride.needed - other.removed()).is_empty(),
        };
        if let Some(same) = Lead::all(start, lead.technique, cancel)?.into_iter().find(serves) {
            return Ok(same.step(start));
        }
    }
    Ok(lead.step(&round.position))
}
