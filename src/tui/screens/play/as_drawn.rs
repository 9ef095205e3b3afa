//! What differs in a game whose rules we do not know: no help, and a finish that may be unchecked.

use super::state::{Dialog, Play, Question, Tone};
use crate::game::Verdict;
use crate::tui::keys::Command;
use crate::words::{agreeing, counted};

impl Play {
    pub(super) fn is_as_drawn(&self) -> bool {
        self.game.puzzle().drawn().is_some()
    }

    /// Answers the commands that rest on knowing the rules, and says whether this was one.
    pub(super) fn answer_as_drawn(&mut self, command: Command) -> bool {
        use Command::{
            AllSteps, Check, CheckChain, DifferentHint, FillSingles, Hint, PinSum, Redo, Reveal,
            Review, SkipToHardStep, Walk,
        };
        let is_over = self.game.is_over();
        match command {
            _ if !self.is_as_drawn() => return false,
            Check if !is_over => self.check_as_drawn(),
            Redo if !is_over => return false,
            Hint | DifferentHint | AllSteps | FillSingles | SkipToHardStep | Reveal | Walk
            | CheckChain | PinSum | Review | Redo => {
                let why = "ninefold does not know this puzzle's rules, so it cannot help with it.";
                self.say(Tone::Plain, why);
            }
            _ => return false,
        }
        true
    }

    /// Asks for the player's word once the grid is full, if nothing else can tell.
    pub(super) fn offer_to_finish(&mut self) {
        if !self.game.is_over() && self.game.may_be_solved() {
            self.dialog = Dialog::Question(Question::Finish);
        }
    }

    fn check_as_drawn(&mut self) {
        let has_solution = self.game.puzzle().drawn().is_some_and(|drawn| drawn.has_solution());
        let (tone, words) = match self.game.check() {
            Verdict::Broken(conflict) => (Tone::Bad, format!("A rule is broken: {conflict}.")),
            Verdict::Unsolvable(wrong) => {
                let differ = agreeing(wrong, "differs", "differ");
                let digits = counted(wrong, "digit");
                (Tone::Bad, format!("{digits} {differ} from the setter's solution."))
            }
            Verdict::MarksMislead => {
                (Tone::Bad, "You have ruled out a digit of the setter's solution.".to_owned())
            }
            Verdict::Solvable if has_solution => {
                (Tone::Good, "Every digit agrees with the setter's solution.".to_owned())
            }
            Verdict::Solvable => {
                let words =
                    "Nothing is certainly wrong, but the link has no solution to check against.";
                (Tone::Plain, words.to_owned())
            }
        };
        self.say(tone, words);
        self.offer_to_finish();
    }
}
