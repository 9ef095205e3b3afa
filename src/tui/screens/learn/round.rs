//! One position of a drill, from the question to the verdict.

use ratatui::layout::Rect;

use super::telling::{Telling, scene_of};
use super::worksheet::Worksheet;
use crate::cancel::{Cancel, Cancelled};
use crate::learn::{Answer, AnswerKey, Situation, Verdict};
use crate::logic::{Grade, Technique};
use crate::scene::Scene;
use crate::tui::context::Context;
use crate::tui::keys::{Command, Mode};
use crate::tui::lesson::Part;
use crate::tui::task::Task;

pub(super) struct Round {
    /// The move to find; or once it is answered, the technique of the move that is shown.
    pub(super) technique: Technique,
    pub(super) sheet: Worksheet,
    pub(super) working: Task<Result<Option<AnswerKey>, Cancelled>>,
    pub(super) key: Option<AnswerKey>,
    /// A command that needs the key, and came before it.
    pub(super) deferred: Option<Command>,
    pub(super) hint: Option<Telling>,
    /// Whether a hint has drawn the pattern, after which a right answer proves little.
    helped: bool,
    pub(super) remark: Option<String>,
    /// The answer that was last found to be right but incomplete.
    incomplete: Vec<Answer>,
    pub(super) review: Option<(Outcome, Telling)>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Outcome {
    Right,
    Helped,
    Wrong,
    Shown,
}

impl Round {
    /// In an open round, a move by any technique will do.
    pub(super) fn new(
        situation: Situation,
        technique: Technique,
        is_open: bool,
        context: &Context,
    ) -> Round {
        let copy = situation.clone();
        let work = move |stop: &Cancel| AnswerKey::work_out(copy, technique, is_open, stop);
        let mut sheet = Worksheet::new(situation, context);
        sheet.desk.show_notes(technique.grade() > Grade::Easy);
        Round {
            technique,
            sheet,
            working: context.workers.spawn(work),
            key: None,
            deferred: None,
            hint: None,
            helped: false,
            remark: None,
            incomplete: Vec::new(),
            review: None,
        }
    }

    /// An incomplete answer gets one chance to be finished. If it is offered again it counts as
    /// right, since finding the pattern is the skill.
    pub(super) fn check(&mut self, context: &Context) {
        let name = |command| context.look.keymap.name(command);
        let (Some(key), answers) = (&self.key, self.sheet.answers()) else { return };
        let Some(verdict) = key.judge_all(&answers) else {
            let hint = name(Command::Hint);
            self.remark =
                Some(format!("Mark your answer on the board first, or press {hint} for help."));
            return;
        };
        let tell = |step| Telling::from_the_result(&self.sheet.situation, step);
        let (Verdict::Right(step) | Verdict::Partly(step, _) | Verdict::Wrong(step, _)) = verdict;
        self.review = Some(match verdict {
            Verdict::Partly(_, rest) if self.incomplete != answers => {
                let again = name(Command::Confirm);
                self.remark =
                    Some(format!("Right so far. {rest} Finish it, or press {again}: both count."));
                self.incomplete = answers;
                return;
            }
            Verdict::Wrong(..) if matches!(answers[..], [it] if key.is_placement_struck(it)) => {
                let switch = name(Command::Mode(Mode::Digits));
                self.remark = Some(format!(
                    "That marks the digit for removal. To place it, press {switch} and type it again."
                ));
                return;
            }
            Verdict::Right(step) | Verdict::Partly(step, _) => {
                (if self.helped { Outcome::Helped } else { Outcome::Right }, tell(step))
            }
            Verdict::Wrong(step, reason) => {
                let onward = name(Command::Confirm);
                (
                    Outcome::Wrong,
                    tell(step).after(format!("{reason} Press {onward} to see the move.")),
                )
            }
        });
        self.technique = step.technique;
    }

    /// Where to look, then the pattern, then the answer.
    pub(super) fn help(&mut self, panel: Rect) {
        let Some(step) = self.key.as_ref().map(AnswerKey::easiest) else { return };
        let situation = &self.sheet.situation;
        match self.hint.as_mut().map(|hint| hint.forward(panel)) {
            None => {
                self.hint = Some(Telling::new(situation, step, vec![Part::Name, Part::Pattern]))
            }
            Some(true) => self.helped |= self.shows_pattern(),
            Some(false) => {
                self.review = Some((Outcome::Shown, Telling::from_the_result(situation, step)));
                self.technique = step.technique;
            }
        }
    }

    fn shows_pattern(&self) -> bool {
        self.hint.as_ref().is_some_and(|hint| hint.part() == Part::Pattern)
    }

    pub(super) fn scene(&self, context: &Context) -> Scene<'_> {
        let mut scene = match &self.review {
            Some(_) => scene_of(&self.sheet.situation, self.sheet.desk.shows_notes()),
            None if self.shows_pattern() => self.sheet.plain_scene(),
            None => self.sheet.scene(context),
        };
        let telling = self.review.as_ref().map(|(_, telling)| telling);
        telling.or(self.hint.as_ref()).inspect(|telling| telling.mark(&mut scene));
        if telling.is_none_or(|telling| telling.part() == Part::Name) {
            self.remark.iter().for_each(|remark| scene.point_out(remark));
            self.sheet.mark_answer(&mut scene);
        }
        scene
    }
}
