//! Which step comes next, for a player who keeps every candidate and for one who does not.

use super::lead::{Cost, Lead, is_forcing};
use super::plan;
use crate::cancel::{Cancel, Cancelled};
use crate::logic::grade::Grade;
use crate::logic::position::Position;
use crate::logic::step::Step;
use crate::logic::technique::Technique;
use crate::puzzle::CandidateSet;

pub(crate) struct Coach<'a> {
    /// The puzzle's grade, if it is known. No step is above it.
    pub(crate) grade: Option<Grade>,
    /// The position before the player's last move. What that move opened is easier to see.
    pub(crate) before: Option<Position<'a>>,
    pub(crate) cancel: &'a Cancel,
}

/// A step, and those of its removals that are the reason for taking it.
pub(crate) struct Pointer {
    pub(crate) step: Step,
    pub(crate) needed: CandidateSet,
}

impl Pointer {
    fn whole(step: Step) -> Pointer {
        Pointer { needed: step.effect.removed(), step }
    }
}

impl Coach<'_> {
    pub(crate) fn limit(&self) -> Grade {
        self.grade.unwrap_or(Grade::Extreme)
    }

    /// The easiest step there is: the one of least cost in the lowest grade that has any.
    pub(crate) fn easiest(&self, position: &Position) -> Result<Option<Pointer>, Cancelled> {
        for &grade in Grade::ALL.iter().take_while(|&&grade| grade <= self.limit()) {
            let mut leads = Lead::of_grade(position, grade, self.cancel)?;
            // Among cages, a digit that a sum gives outright is worth more than any narrowing.
            if grade <= Grade::Hard && leads.iter().any(Lead::places) {
                leads.retain(Lead::places);
            }
            // With every candidate written, a lone one is the first thing that the eye finds.
            let cost = |lead: &Lead| {
                if lead.technique == Technique::NakedSingle { 1 } else { lead.cost() }
            };
            if let Some(lead) = self.cheapest(&leads, cost)? {
                return Ok(Some(Pointer::whole(lead.step(position))));
            }
        }
        let allowed = |it: &&Technique| is_forcing(**it) && it.grade() <= self.limit();
        for &technique in Technique::ALL.iter().filter(allowed) {
            if let Some(lead) = Lead::all(position, technique, self.cancel)?.first() {
                return Ok(Some(Pointer::whole(lead.step(position))));
            }
        }
        Ok(None)
    }

    /// The first step of the cheapest way to a digit; or the easiest step, if none is in sight.
    pub(crate) fn toward_a_digit(&self, position: &Position) -> Result<Option<Pointer>, Cancelled> {
        let singles = Lead::of_grade(position, Grade::Easy, self.cancel)?;
        if let Some(single) = self.cheapest(&singles, Lead::cost)? {
            return Ok(Some(Pointer::whole(single.step(position))));
        }
        // An unknown grade may be low, so harder techniques wait until they are needed.
        let usual = self.grade.unwrap_or(Grade::Medium).min(Grade::Hard);
        let planned = plan::first_step(position, [usual, self.limit()], self.cancel)?;
        let planned = planned.map(|(step, needed)| Pointer { step, needed });
        if planned
            .as_ref()
            .is_some_and(|it| !it.step.effect.digits_left(position.all_candidates()).is_empty())
        {
            return Ok(planned);
        }
        // One addition that gives a digit beats any way of several hints.
        for technique in [Technique::Rule45Unit, Technique::Rule45Multi, Technique::Rule45Clues] {
            if technique.grade() <= self.limit() {
                let mut sums = Lead::all(position, technique, self.cancel)?;
                sums.retain(Lead::places);
                if let Some(sum) = self.cheapest(&sums, Lead::cost)? {
                    return Ok(Some(Pointer::whole(sum.step(position))));
                }
            }
        }
        planned.map_or_else(|| self.easiest(position), |planned| Ok(Some(planned)))
    }

    /// Takes from the position those of the `candidates` that the simpler techniques rule out.
    /// A player whose notes lack them needs no hint to say so.
    pub(crate) fn concede(
        &self,
        position: &mut Position,
        candidates: &CandidateSet,
    ) -> Result<(), Cancelled> {
        while !(*candidates & *position.all_candidates()).is_empty() {
            let mut conceded = CandidateSet::EMPTY;
            for grade in [Grade::Medium, Grade::Hard] {
                if grade <= self.limit() && conceded.is_empty() {
                    let leads = Lead::of_grade(position, grade, self.cancel)?;
                    leads.iter().for_each(|lead| conceded |= lead.removed() & *candidates);
                }
            }
            if conceded.is_empty() {
                break;
            }
            position.remove(&conceded);
        }
        Ok(())
    }

    /// The lead of least cost, where one that the last move opened counts for a third.
    fn cheapest<'l>(
        &self,
        leads: &'l [Lead],
        cost: impl Fn(&Lead) -> Cost,
    ) -> Result<Option<&'l Lead>, Cancelled> {
        let grade = leads.first().map(|lead| lead.technique.grade()).filter(|_| leads.len() > 1);
        let old = match (&self.before, grade) {
            (Some(before), Some(grade @ (Grade::Easy | Grade::Medium | Grade::Hard))) => {
                Some(Lead::of_grade(before, grade, self.cancel)?)
            }
            _ => None,
        };
        let is_new = |lead: &Lead| {
            let was_open = |old: &Lead| match lead.places() {
                true => old.effect == lead.effect,
                false => !(old.removed() & lead.removed()).is_empty(),
            };
            old.as_ref().is_some_and(|old| !old.iter().any(was_open))
        };
        Ok(leads.iter().min_by_key(|&lead| (cost(lead) + 2) * if is_new(lead) { 1 } else { 3 }))
    }
}
