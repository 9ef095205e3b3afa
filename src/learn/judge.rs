//! Judging the answer to a drill. Any instance of the technique counts.

use super::situation::Situation;
use crate::cancel::{Cancel, Cancelled};
use crate::logic::{Effect, Grade, Position, Step, Technique, instances};
use crate::order::Order;
use crate::puzzle::{Candidate, CandidateSet, Cell, Kind, Unit};
use crate::words::spelled;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Answer {
    Place(Candidate),
    /// At least one candidate.
    Strike(CandidateSet),
}

/// What an answer is worth, with the instance that is nearest to it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Verdict<'k> {
    Right(&'k Step),
    /// Every mark is right, but no instance is complete. The words say what is left to do.
    Partly(&'k Step, String),
    /// The words give the reason.
    Wrong(&'k Step, String),
}

/// Everything that the technique shows in a situation.
pub(crate) struct AnswerKey {
    situation: Situation,
    /// Easiest first, and never empty.
    steps: Vec<Step>,
    /// The steps of other techniques, which a player may have found instead.
    other_steps: Vec<Step>,
    /// What a cage technique removes when it is used again on its own results. The solver takes a
    /// sum in small pieces, and a player in one.
    further: CandidateSet,
    /// Whether the drill names no technique, so that `steps` are those of any.
    is_open: bool,
}

impl AnswerKey {
    /// Searches, so it belongs on a worker. There is no key where the technique does not apply.
    pub(crate) fn work_out(
        situation: Situation,
        technique: Technique,
        is_open: bool,
        cancel: &Cancel,
    ) -> Result<Option<AnswerKey>, Cancelled> {
        let position = situation.position();
        let mut steps = instances(&position, technique, cancel)?;
        if steps.is_empty() {
            return Ok(None);
        }
        let (mut later, mut found) = (position.clone(), steps.clone());
        for _ in 0..if technique.only_for() == Some(Kind::Killer) { 2 } else { 0 } {
            found.iter().for_each(|step| later.remove(&step.effect.removed()));
            found = instances(&later, technique, cancel)?;
        }
        let further = *position.all_candidates() - *later.all_candidates();
        // Beyond these grades there are too many instances to be worth listing.
        let cheap = if !situation.puzzle.is_plain() { Grade::Hard } else { Grade::Master };
        let mut other_steps = Vec::new();
        for &other in Technique::ALL.iter().filter(|&&other| other != technique) {
            if other.grade() <= if is_open { cheap } else { technique.grade().min(cheap) } {
                other_steps.extend(instances(&position, other, cancel)?);
            }
        }
        if is_open {
            steps.append(&mut other_steps);
            steps.order_by_key(Step::technique);
        }
        Ok(Some(AnswerKey { situation, steps, other_steps, further, is_open }))
    }

    pub(crate) fn easiest(&self) -> &Step {
        &self.steps[0]
    }

    /// The verdict on all that a player has marked. Anything false spoils it; else the best counts.
    pub(crate) fn judge_all(&self, answers: &[Answer]) -> Option<Verdict<'_>> {
        let is_false = |answer: &&Answer| match **answer {
            Answer::Place(placed) => !self.situation.is_true(placed),
            Answer::Strike(struck) => struck.iter().any(|gone| self.situation.is_true(gone)),
        };
        let rank = |verdict: &Verdict| match verdict {
            Verdict::Right(_) => 0,
            Verdict::Partly(..) => 1,
            Verdict::Wrong(..) => 2,
        };
        let spoilt = answers.iter().find(is_false).map(|&answer| self.judge(answer));
        spoilt.or_else(|| answers.iter().map(|&answer| self.judge(answer)).min_by_key(rank))
    }

    fn judge(&self, answer: Answer) -> Verdict<'_> {
        let position = self.situation.position();
        match answer {
            Answer::Place(placed) => self.judge_placement(&position, placed),
            Answer::Strike(struck) => self.judge_strikes(&position, struck),
        }
    }

    /// Whether it strikes out nothing but a digit that the technique places: a slip of the mode.
    pub(crate) fn is_placement_struck(&self, answer: Answer) -> bool {
        let as_strike = |step: &Step| Answer::Strike(step.placements().into_iter().collect());
        self.steps.iter().any(|step| as_strike(step) == answer)
    }

    /// A digit that the technique's removals leave as a single counts too: the player saw further.
    fn judge_placement(&self, position: &Position, placed: Candidate) -> Verdict<'_> {
        let Candidate { cell, digit } = placed;
        if !self.situation.is_true(placed) {
            let clash = position.puzzle().peers(cell) & position.grid().cells_holding(digit);
            let reason = match clash.first() {
                Some(holder) => {
                    format!("{cell} cannot be {digit}: it sees the {digit} in {holder}.")
                }
                None => format!(
                    "{cell} is not {digit}: in the solution it is {}.",
                    self.situation.solution.digit(cell)
                ),
            };
            return Verdict::Wrong(self.nearest_to(cell), reason);
        }
        let gives_it = |step: &&Step| match step.effect {
            Effect::Place(other) => other == placed,
            Effect::Remove(_) => {
                !is_single(position, placed) && is_single(&after(position, step), placed)
            }
        };
        self.steps.iter().find(gives_it).map_or_else(
            || self.not_shown(format!("{cell} is {digit}"), cell, gives_it),
            Verdict::Right,
        )
    }

    fn judge_strikes(&self, position: &Position, struck: CandidateSet) -> Verdict<'_> {
        if let Some(Candidate { cell, digit }) =
            struck.iter().find(|&it| self.situation.is_true(it))
        {
            let reason =
                format!("{digit} cannot be removed from {cell}: it is that cell's true digit.");
            return Verdict::Wrong(self.nearest_to(cell), reason);
        }
        for candidate @ Candidate { cell, digit } in struck.iter() {
            let removes_it = |step: &&Step| consequences(position, step).contains(candidate);
            if !self.further.contains(candidate) && !self.steps.iter().any(|it| removes_it(&it)) {
                return self.not_shown(format!("{cell} is not {digit}"), cell, removes_it);
            }
        }
        let missing = |step: &Step| (demands(position, step) - struck).len();
        let met = |step: &Step| (consequences(position, step) & struck).len();
        let begun = self.steps.iter().filter(|step| met(step) > 0);
        let best = begun.min_by_key(|step| (missing(step), std::cmp::Reverse(met(step))));
        let step = best.unwrap_or(self.easiest());
        match (missing(step), step.effect) {
            (0, _) => Verdict::Right(step),
            (_, Effect::Place(_)) => {
                Verdict::Partly(step, "The same reasoning settles a cell.".to_owned())
            }
            (1, _) => Verdict::Partly(step, "The same pattern removes one more.".to_owned()),
            (count, _) => {
                Verdict::Partly(step, format!("The same pattern removes {} more.", spelled(count)))
            }
        }
    }

    /// For a true statement that no instance makes.
    fn not_shown(&self, truth: String, cell: Cell, shows: impl Fn(&&Step) -> bool) -> Verdict<'_> {
        let reason = match self.other_steps.iter().find(shows) {
            Some(other) => {
                format!("It is true that {truth}, but by another technique: {}.", other.name())
            }
            None if self.is_open => format!("It is true that {truth}, but no one move shows it."),
            None => format!("It is true that {truth}, but this technique does not show it."),
        };
        Verdict::Wrong(self.nearest_to(cell), reason)
    }

    /// An instance that involves the cell, since the player was looking there, or else the easiest.
    fn nearest_to(&self, cell: Cell) -> &Step {
        let involves = |step: &&Step| {
            step.reasoning.cells.contains(cell)
                || step.eliminations().iter().any(|gone| gone.cell == cell)
        };
        self.steps.iter().find(involves).unwrap_or(self.easiest())
    }
}

fn after<'p>(position: &Position<'p>, step: &Step) -> Position<'p> {
    let mut after = position.clone();
    after.apply(&step.effect);
    after
}

/// The candidates that are gone once the step is made.
fn consequences(position: &Position, step: &Step) -> CandidateSet {
    *position.all_candidates() - *after(position, step).all_candidates()
}

/// The strikes that amount to the whole step. For a placement, those are its cell's other digits.
fn demands(position: &Position, step: &Step) -> CandidateSet {
    match step.effect {
        Effect::Remove(removed) => removed,
        Effect::Place(Candidate { cell, digit }) => {
            let others = position.candidates(cell).without(digit);
            others.iter().map(|other| Candidate::new(cell, other)).collect()
        }
    }
}

pub(super) fn is_single(position: &Position, Candidate { cell, digit }: Candidate) -> bool {
    let is_only_place = |&unit: &Unit| position.places_in(unit, digit).len() == 1;
    position.candidates(cell).len() == 1
        || position.geometry().units_of(cell).iter().any(is_only_place)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::learn::stock::examples;

    fn key(situation: &Situation, technique: Technique) -> AnswerKey {
        AnswerKey::work_out(situation.clone(), technique, false, &Cancel::NEVER).unwrap().unwrap()
    }

    fn keys(technique: Technique) -> impl Iterator<Item = AnswerKey> {
        examples(technique, Kind::Classic)
            .into_iter()
            .map(move |situation| key(&situation, technique))
    }

    fn strike(candidates: impl IntoIterator<Item = Candidate>) -> Answer {
        Answer::Strike(candidates.into_iter().collect())
    }

    fn reason(key: &AnswerKey, answer: Answer) -> String {
        match key.judge(answer) {
            Verdict::Wrong(_, reason) => reason,
            other => panic!("{answer:?} is {other:?}"),
        }
    }

    fn truth(key: &AnswerKey, cell: Cell) -> Candidate {
        Candidate::new(cell, key.situation.solution.digit(cell))
    }

    #[test]
    fn any_instance_of_any_technique_is_right() {
        for &technique in Technique::STANDARD {
            let key = key(&examples(technique, Kind::Classic)[0], technique);
            for step in key.steps.iter().rev().take(5) {
                let answer = match step.effect {
                    Effect::Place(placed) => Answer::Place(placed),
                    Effect::Remove(removed) => Answer::Strike(removed),
                };
                assert!(matches!(key.judge(answer), Verdict::Right(_)), "{}", step.text());
            }
        }
    }

    #[test]
    fn a_drill_that_names_no_technique_takes_any() {
        let situation = &examples(Technique::HiddenSingle, Kind::Classic)[0];
        let named = key(situation, Technique::HiddenSingle);
        let open =
            AnswerKey::work_out(situation.clone(), Technique::HiddenSingle, true, &Cancel::NEVER);
        let open = open.unwrap().unwrap();
        let removals = open.steps.iter().map(Step::eliminations).filter(|it| !it.is_empty());
        let mut answers = removals.map(strike);
        assert!(answers.clone().all(|it| matches!(open.judge(it), Verdict::Right(_))));
        assert!(answers.any(|it| matches!(named.judge(it), Verdict::Wrong(..))));
    }

    #[test]
    fn a_second_digit_does_no_harm_unless_it_is_false() {
        let key = keys(Technique::HiddenSingle).next().unwrap();
        let placed = key.easiest().placements()[0];
        let other = key.situation.position().open().without(placed.cell).first().unwrap();
        let with = |second| key.judge_all(&[Answer::Place(second), Answer::Place(placed)]);
        assert!(matches!(with(truth(&key, other)), Some(Verdict::Right(_))));
        let wrong = crate::puzzle::Digit::all().find(|&it| it != truth(&key, other).digit);
        assert!(matches!(with(Candidate::new(other, wrong.unwrap())), Some(Verdict::Wrong(..))));
    }

    #[test]
    fn half_of_an_instance_is_partly_right() {
        let has_two = |key: &AnswerKey| key.steps.iter().all(|step| step.eliminations().len() == 2);
        let key = keys(Technique::UniqueRectangle1).find(has_two).unwrap();
        assert_eq!(
            key.judge(strike([key.easiest().eliminations()[0]])),
            Verdict::Partly(key.easiest(), "The same pattern removes one more.".to_owned())
        );
    }

    #[test]
    fn a_true_digit_among_the_strikes_spoils_them() {
        let key = keys(Technique::XWing).next().unwrap();
        let removed = key.easiest().eliminations();
        let true_one @ Candidate { cell, digit } = truth(&key, removed[0].cell);
        assert_eq!(
            reason(&key, strike(removed.into_iter().chain([true_one]))),
            format!("{digit} cannot be removed from {cell}: it is that cell's true digit.")
        );
    }

    #[test]
    fn a_lucky_strike_is_not_the_technique() {
        let key = keys(Technique::XWing).next().unwrap();
        let all = *key.situation.position().all_candidates();
        let is_unexplained = |candidate: &Candidate| {
            let mut steps = key.steps.iter().chain(&key.other_steps);
            !key.situation.is_true(*candidate)
                && !steps.any(|it| it.eliminations().contains(candidate))
        };
        let lucky @ Candidate { cell, digit } = all.iter().find(is_unexplained).unwrap();
        assert_eq!(
            reason(&key, strike([lucky])),
            format!("It is true that {cell} is not {digit}, but this technique does not show it.")
        );
    }

    #[test]
    fn the_technique_that_the_player_used_instead_is_named() {
        let named = keys(Technique::HiddenSingle).any(|key| {
            let mut naked = key.other_steps.iter().flat_map(Step::placements);
            naked.any(|placed| {
                matches!(key.judge(Answer::Place(placed)), Verdict::Wrong(_, reason)
                    if reason.ends_with("but by another technique: naked single."))
            })
        });
        assert!(named);
    }

    #[test]
    fn a_wrong_digit_is_shown_what_it_clashes_with() {
        let key = keys(Technique::NakedSingle).next().unwrap();
        let Candidate { cell, digit } = key.easiest().placements()[0];
        let other = crate::puzzle::Digit::all().find(|&other| other != digit).unwrap();
        let reason = reason(&key, Answer::Place(Candidate::new(cell, other)));
        assert!(reason.starts_with(&format!("{cell} cannot be {other}: it sees the {other} in r")));
    }

    #[test]
    fn the_digit_that_a_removal_leaves_is_right_too() {
        let leaves_one = |key: AnswerKey| {
            let cell = key.easiest().eliminations()[0].cell;
            let left = after(&key.situation.position(), key.easiest()).candidates(cell);
            (left.len() == 1).then_some((key, cell))
        };
        let (key, cell) = keys(Technique::UniqueRectangle1).find_map(leaves_one).unwrap();
        assert!(matches!(key.judge(Answer::Place(truth(&key, cell))), Verdict::Right(_)));
    }

    #[test]
    fn striking_all_but_the_digit_to_place_is_right_too() {
        let places = |key: &AnswerKey| !key.easiest().placements().is_empty();
        let key = keys(Technique::Rule45Unit).find(places).unwrap();
        let others = demands(&key.situation.position(), key.easiest());
        assert!(matches!(key.judge(Answer::Strike(others)), Verdict::Right(_)));
    }
}
