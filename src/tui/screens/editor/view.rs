//! Drawing the editor: the board, what is known of the puzzle, and how to go on.

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::check::Check;
use super::state::{Editor, Mode, Question, Sum};
use super::totals::summed;
use crate::puzzle::{CellSet, DigitSet, sum_range};
use crate::scene::{Highlights, Outline, Scene, Wash};
use crate::search::Improper;
use crate::tui::canvas::{Canvas, Look};
use crate::tui::context::Context;
use crate::tui::keys::{Command, Direction};
use crate::tui::theme::Theme;
use crate::tui::widgets::bars::{KeyHint, Title, draw_keys};
use crate::tui::widgets::question::draw_question;
use crate::tui::widgets::stage::draw_stage;
use crate::tui::widgets::text::wrapped;
use crate::words::{capitalised, counted, joined};

/// No proper puzzle of the usual kinds has clues in fewer cells. Until there are so many, where
/// two solutions differ says nothing, and would only distract.
const FEWEST_CLUES: usize = 17;

impl Editor {
    pub(super) fn draw_view(&self, canvas: &mut Canvas, context: &Context) {
        let layout = context.board_layout();
        draw_keys(canvas, &self.keys());
        draw_stage(canvas, &layout, self.title(canvas.theme()), &self.scene(context));
        canvas.lines(layout.panel, self.panel(context));
        let (question, yes) = match self.question {
            Some(Question::Clear) => ("Clear the whole grid?", "clear"),
            Some(Question::Load(_)) => ("Replace your draft with the other puzzle?", "replace"),
            None => return,
        };
        let detail = format!(
            "The draft has {}. Until you leave the editor, {} brings it back.",
            self.contents(),
            context.look.keymap.name(Command::Undo)
        );
        draw_question(canvas, question, &detail, [yes, "keep the draft"]);
    }

    /// The cells that the board points at.
    pub(super) fn suspects(&self) -> CellSet {
        let too_early =
            matches!(self.check, Check::Several(_)) && self.sketch.clued().len() < FEWEST_CLUES;
        if too_early { CellSet::EMPTY } else { self.check.suspects() }
    }

    /// `24 givens`, `12 cages`, or both.
    fn contents(&self) -> String {
        let (givens, cages) = (self.puzzle().givens().filled().len(), self.puzzle().cages().len());
        let givens = (givens > 0 || cages == 0).then(|| counted(givens, "given"));
        joined(givens.into_iter().chain((cages > 0).then(|| counted(cages, "cage"))), ", ")
    }

    fn title(&self, theme: &Theme) -> Title {
        let mut middle = Line::from(Span::styled(self.cursor().to_string(), theme.accent));
        let total = self.puzzle().has_cages().then(|| {
            format!("sums {} of {}", summed(self.puzzle()).1, self.puzzle().geometry().total())
        });
        middle.extend(total.map(|total| Span::raw(format!("   {total:<15}"))));
        let mode = match self.mode {
            Mode::Givens => Span::styled(" GIVENS ", theme.faint),
            Mode::Cages => Span::styled(" CAGES ", theme.chosen),
        };
        Title { left: format!("Editor · {}", self.contents()), middle, right: Line::from(mode) }
    }

    fn scene(&self, context: &Context) -> Scene<'_> {
        let mut scene = Scene::new(self.puzzle(), self.puzzle().givens());
        self.selection.mark(&mut scene);
        let peers = context.settings.highlight_peers && scene.selection.is_empty();
        scene.show_cursor(self.cursor(), Highlights { peers, digit: false });
        scene.point_out(&self.verdict(&context.look.theme).0);
        let suspects = self.suspects();
        match &self.check {
            Check::Clashes(conflicts) => scene.show_conflicts(conflicts),
            Check::Misses(_) => {
                scene.wash(suspects, Wash::HintUnit);
                scene.outline(suspects, Outline::Conflict);
            }
            Check::Several(solutions) => {
                scene.wash(suspects, Wash::HintOther);
                for cell in suspects {
                    let digits = solutions.iter().map(|solution| solution.digit(cell));
                    scene.cells[cell].notes = digits.collect::<DigitSet>();
                }
            }
            _ => {}
        }
        scene
    }

    fn panel(&self, context: &Context) -> Vec<Line<'static>> {
        let (layout, theme) = (context.board_layout(), &context.look.theme);
        let (headline, style) = match (&self.reply, self.sum) {
            _ if let Some(prompt) = self.selection.prompt() => (prompt, theme.warning),
            (Some(reply), _) => (reply.clone(), theme.error),
            (None, Sum::Begun(figure)) => (format!("Sum: {figure}_"), theme.accent.bold()),
            (None, _) => self.verdict(theme),
        };
        let mut lines = wrapped(&headline, layout.panel.width, style);
        for advice in self.advice(&context.look) {
            lines.extend(layout.beside.then(Line::default));
            let advice = wrapped(&advice, layout.panel.width, theme.faint);
            if lines.len() + advice.len() > layout.panel.height.into() {
                break;
            }
            lines.extend(advice);
        }
        lines
    }

    fn verdict(&self, theme: &Theme) -> (String, Style) {
        let no_solution = |reason: String| (format!("✗ No solution: {reason}."), theme.error);
        match &self.check {
            _ if self.sketch.clued().is_empty() && self.is_second_choice => (
                "Another ninefold has the draft open, so this is a new one.".to_owned(),
                theme.heading,
            ),
            _ if self.sketch.clued().is_empty() => {
                ("Type in a puzzle, or paste one.".to_owned(), theme.heading)
            }
            Check::Clashes(conflicts) => no_solution(joined(conflicts.iter().take(2), "; ")),
            Check::Misses(misses) => no_solution(joined(misses, "; ")),
            Check::NoSolution => {
                no_solution("nothing clashes, but the grid cannot be finished".to_owned())
            }
            Check::Solving(_) => ("Counting solutions…".to_owned(), theme.faint),
            Check::Undecided => ("Counting its solutions took too long.".to_owned(), theme.warning),
            Check::Several(_) if self.suspects().is_empty() => {
                ("The puzzle has more than one solution so far.".to_owned(), theme.warning)
            }
            Check::Several(solutions) => {
                (capitalised(Improper::Multiple(Box::new(*solutions))) + ".", theme.warning)
            }
            Check::Grading(..) => ("✓ One solution. Grading…".to_owned(), theme.good),
            Check::Graded(_, rating) => {
                let grade = match (rating.grade(), rating.hardest()) {
                    (Some(grade), Some(hardest)) => {
                        format!("{} (hardest step: {})", capitalised(grade), hardest.name())
                    }
                    (Some(grade), None) => capitalised(grade),
                    (None, _) => "It is beyond the techniques that ninefold knows".to_owned(),
                };
                (format!("✓ One solution. {grade}."), theme.good)
            }
        }
    }

    /// The most pressing first, since a low panel drops the last.
    fn advice(&self, look: &Look) -> Vec<String> {
        let key = |command| look.keymap.name(command);
        let size = self.cage_cells().len();
        let is_summing = matches!(self.sum, Sum::Begun(_)) || self.selection.cells().len() > 1;
        let mut advice = match self.mode {
            _ if is_summing && size > 9 => vec!["A cage has at most 9 cells.".to_owned()],
            _ if is_summing => {
                let (least, most) = sum_range(size).into_inner();
                let cells = counted(size, "cell");
                vec![
                    format!(
                        "Type the sum of {cells}, from {least} to {most}, or 0 if it has none."
                    ),
                    format!("A sum below 5 ends with {} or the next move.", key(Command::Confirm)),
                ]
            }
            Mode::Givens => vec![
                format!(
                    "Type row by row, with 0 or {} for a blank. Backspace goes back.",
                    key(Command::Repeat)
                ),
                format!("For a killer, {} switches to cages.", key(Command::SwitchMode)),
            ],
            Mode::Cages => vec![
                format!(
                    "Select a cage's cells ({}, {} or a drag), then type its sum.",
                    key(Command::Extend(Direction::Right)),
                    key(Command::SelectCell)
                ),
                "On a cage, a new sum replaces the old, and Backspace removes it.".to_owned(),
            ],
        };
        if !self.suspects().is_empty() {
            advice.push(format!("{} goes to the next marked cell.", key(Command::Check)));
        }
        advice
    }

    /// The most useful first, since a narrow terminal drops the last.
    fn keys(&self) -> Vec<KeyHint> {
        let key = KeyHint::new;
        let other_mode = if self.mode == Mode::Givens { "cages" } else { "givens" };
        let (proper, selecting) =
            (self.check.solution().is_some(), !self.selection.cells().is_empty());
        let keys = [
            proper.then(|| key(Command::Confirm, "play")),
            proper.then(|| key(Command::Walk, "walk")),
            (self.other_drafts > 0).then(|| key(Command::PageDown, "next draft")),
            Some(key(Command::SwitchMode, other_mode)),
            Some(key(Command::Undo, "undo")),
            Some(key(Command::Share, "export")),
            Some(key(Command::ClearColours, "clear")),
            Some(key(Command::Close, if selecting { "deselect" } else { "back" })),
            Some(key(Command::Redo, "redo")),
        ];
        keys.into_iter().flatten().collect()
    }
}
