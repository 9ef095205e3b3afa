//! A step that could be taken, and what it would cost a person to find and to follow.

use std::cell::OnceCell;

use crate::cancel::{Cancel, Cancelled};
use crate::logic::findings::{Effort, Findings, Want};
use crate::logic::grade::Grade;
use crate::logic::position::Position;
use crate::logic::sight;
use crate::logic::step::{Effect, Reasoning, Step};
use crate::logic::technique::Technique;
use crate::logic::techniques::finder;
use crate::puzzle::CandidateSet;

/// A measure of work that holds across techniques. A hidden single in a box costs 3.
pub(super) type Cost = u32;

/// Most leads are never shown, so their words are worked out only on demand.
#[derive(Debug)]
pub(super) struct Lead {
    pub(super) technique: Technique,
    pub(super) effect: Effect,
    effort: Effort,
    reasoning: OnceCell<Box<Reasoning>>,
}

impl Lead {
    /// The technique's instances, each effect once. A search for chains gives only its easiest.
    pub(super) fn all(
        position: &Position,
        technique: Technique,
        cancel: &Cancel,
    ) -> Result<Vec<Lead>, Cancelled> {
        if !technique.applies_to(position.puzzle()) {
            return Ok(Vec::new());
        }
        let is_deep = technique.grade() == Grade::Extreme;
        let mut findings = Findings::new(if is_deep { Want::Easiest } else { Want::Leads }, cancel);
        finder(technique)(position, &mut findings);
        if cancel.is_cancelled() {
            return Err(Cancelled);
        }
        let found =
            if is_deep { Vec::from_iter(findings.into_easiest()) } else { findings.into_all() };
        let mut leads: Vec<Lead> = Vec::new();
        for found in found {
            if leads.iter().all(|easier| easier.effect != found.effect) {
                let reasoning = found.reasoning.map_or_else(OnceCell::new, OnceCell::from);
                leads.push(Lead {
                    technique,
                    effect: found.effect,
                    effort: found.effort,
                    reasoning,
                });
            }
        }
        Ok(leads)
    }

    /// The leads of the grade's techniques, short of forcing.
    pub(super) fn of_grade(
        position: &Position,
        grade: Grade,
        cancel: &Cancel,
    ) -> Result<Vec<Lead>, Cancelled> {
        const SHORTEST_CHAIN: Effort = 3;
        let mut leads: Vec<Lead> = Vec::new();
        for &technique in
            Technique::ALL.iter().filter(|it| it.grade() == grade && !is_forcing(**it))
        {
            let is_outdone = |lead: &Lead| lead.cost() <= cost(technique, SHORTEST_CHAIN);
            if grade < Grade::Extreme || !leads.iter().any(is_outdone) {
                leads.extend(Lead::all(position, technique, cancel)?);
            }
        }
        Ok(leads)
    }

    pub(super) fn cost(&self) -> Cost {
        cost(self.technique, self.effort)
    }

    pub(super) fn places(&self) -> bool {
        matches!(self.effect, Effect::Place(_))
    }

    pub(super) fn removed(&self) -> CandidateSet {
        self.effect.removed()
    }

    /// The position must be the one in which it was found.
    pub(super) fn reasoning(&self, position: &Position) -> &Reasoning {
        self.reasoning.get_or_init(|| {
            let never = Cancel::NEVER;
            let mut findings = Findings::chosen(self.effort, self.effect, &never);
            finder(self.technique)(position, &mut findings);
            findings.into_easiest().and_then(|found| found.reasoning).unwrap_or_default()
        })
    }

    /// The position must be the one in which it was found.
    pub(super) fn step(&self, position: &Position) -> Step {
        let mut reasoning = self.reasoning(position).clone();
        sight::explain(position, self.technique, &self.effect, &mut reasoning);
        Step { technique: self.technique, effect: self.effect, reasoning }
    }
}

pub(super) fn is_forcing(technique: Technique) -> bool {
    matches!(technique, Technique::ForcingChain | Technique::ForcingNet)
}

/// What it takes to think of the technique, and then to check so much of it.
fn cost(technique: Technique, effort: Effort) -> Cost {
    use Technique as T;
    let (to_spot, to_check) = match technique {
        T::CageSingle => (2, 0),
        T::HiddenSingle => (1, 2),
        T::NakedSingle => (6, 0),
        T::ClueSingle => (3, 0),
        T::CageCombinations | T::ClueSum | T::ConsecutiveRun => (5, 1),
        T::RisingLine | T::MissingPartner | T::ListedDigits => (4, 1),
        T::BetweenEnds | T::SandwichFilling => (6, 1),
        // The 45-rule's effort is already eight for each cell, and one for each cage to add.
        T::Rule45Unit => (0, 1),
        T::NakedSubset => (6, 3),
        T::HiddenSubset => (9, 4),
        T::CageUnitOverlap | T::ClueOverlap => (10, 1),
        T::Intersection | T::RulePointing => (12, 2),
        T::Leftovers | T::LineFilling | T::StarvedClue => (14, 2),
        T::ClueInUnit => (24, 2),
        T::CombinedClues | T::CrowdedUnit => (32, 3),
        T::CageNoRepeat => (18, 1),
        T::Rule45Multi | T::CageSplitting | T::Rule45Clues => (6, 1),
        T::InnieOutieDifference => (12, 1),
        T::Rule45Boxes | T::Rule45Large | T::MultiCellDifference | T::Rule45CluesLarge => (30, 1),
        T::XChain | T::XyChain => (100, 4),
        T::AicLoop | T::Aic => (106, 4),
        T::SueDeCoq | T::GroupedAic | T::AlsXz => (116, 4),
        T::AlsXyWing => (130, 4),
        // The patterns come in the catalogue in the order that people learn them.
        _ => (25 + technique.rank() as Cost, 2),
    };
    to_spot + to_check * effort
}
