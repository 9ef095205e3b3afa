//! One position of a drill, from the question to the verdict.

use ratatui::layout::Rect;

use super::telling::{Telling, scene_of};
use super::worksheet::Worksheet;
use crate::cancel::Cancelled;
use crate::learn::{Answer, AnswerKey, Situation, Verdict};
use crate::logic::Technique;
use crate::scene::{Highlights, Scene};
use crate::tui::context::Context;
use crate::tui::keys::Command;
use crate::tui::lesson::Part;
use crate::tui::task::Task;

pub(super) struct Round {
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
    incomplete: Option<Answer>,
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
    pub(super) fn new(situation: Situation, technique: Technique, context: &Context) -> Round {
        let copy = situation.clone();
        Round {
            sheet: Worksheet::new(situation, technique),
            working: context.workers.spawn(move |stop| AnswerKey::work_out(copy, technique, stop)),
            key: None,
            deferred: None,
            hint: None,
            helped: false,
            remark: None,
            incomplete: None,
            review: None,
        }
    }

    /// An incomplete answer gets one chance to be finished. If it is offered again it counts as
    /// right, since finding the pattern is the skill.
    pub(super) fn check(&mut self, context: &Context) {
        let name = |command| context.look.keymap.name(command);
        let (Some(key), Some(answer)) = (&self.key, self.sheet.answer()) else {
            let hint = name(Command::Hint);
            self.remark =
                Some(format!("Mark your answer on the board first, or press {hint} for help."));
            return;
        };
        let tell = |step| Telling::from_the_result(&self.sheet.situation, step);
        self.review = Some(match key.judge(answer) {
            Verdict::Partly(_, rest) if self.incomplete != Some(answer) => {
                let again = name(Command::Confirm);
                self.remark =
                    Some(format!("Right so far. {rest} Carry on, or press {again} to see."));
                self.incomplete = Some(answer);
                return;
            }
            Verdict::Wrong(..) if key.is_placement_struck(answer) => {
                let switch = name(Command::SwitchMode);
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
                self.review = Some((Outcome::Shown, Telling::from_the_result(situation, step)))
            }
        }
    }

    fn shows_pattern(&self) -> bool {
        self.hint.as_ref().is_some_and(|hint| hint.part() == Part::Pattern)
    }

    pub(super) fn scene(&self, context: &Context) -> Scene<'_> {
        let mut scene = scene_of(&self.sheet.situation, self.sheet.shows_notes);
        match &self.review {
            Some((_, telling)) if telling.part() != Part::Name => {
                telling.mark(&mut scene);
                return scene;
            }
            Some((_, telling)) => telling.mark(&mut scene),
            None => {
                let settings = &context.settings;
                let highlights =
                    Highlights { peers: settings.highlight_peers, digit: settings.highlight_digit };
                self.sheet.mark_cursor(&mut scene, (!self.shows_pattern()).then_some(highlights));
                self.hint.iter().for_each(|hint| hint.mark(&mut scene));
                self.remark.iter().for_each(|remark| scene.point_out(remark));
            }
        }
        self.sheet.mark_answer(&mut scene);
        scene
    }
}
