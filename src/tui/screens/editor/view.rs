//! Drawing the editor: the board, what is known of the puzzle, and how to go on.

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::check::Check;
use super::chooser::draw_chooser;
use super::pen::{CluePen, directions};
use super::regions::is_region;
use super::state::{CLUES_KEY, CREDITS_KEY, Dialog, Editor, Mode, Question, Sum, has_enough_clues};
use super::totals::summed;
use crate::puzzle::{CellSet, Clue, DigitSet, Place, Puzzle};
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

impl Editor {
    pub(super) fn draw_view(&self, canvas: &mut Canvas, context: &Context) {
        if let Some(Dialog::Chooser) = self.dialog {
            return draw_chooser(canvas, self.choice, self.puzzle(), self.reply.as_deref());
        }
        let (layout, preview) = (context.board_layout(), self.preview());
        let scene = self.scene(preview.as_ref().unwrap_or(self.puzzle()), context);
        draw_keys(canvas, &self.keys());
        draw_stage(canvas, &layout, self.title(canvas.theme()), &scene);
        canvas.lines(layout.panel, self.panel(context));
        let (question, yes) = match &self.dialog {
            Some(Dialog::Question(Question::Clear)) => ("Clear the whole grid?", "clear"),
            Some(Dialog::Question(Question::Load(_))) => {
                ("Replace your draft with the other puzzle?", "replace")
            }
            Some(Dialog::Credits(credits)) => return credits.draw(canvas),
            _ => return,
        };
        let detail = format!(
            "The draft has {}. Until you leave the editor, {} brings it back.",
            self.contents(),
            context.look.keymap.name(Command::Undo)
        );
        draw_question(canvas, question, &detail, [yes, "keep the draft"]);
    }

    /// The puzzle with the clue that is being drawn, once that could be placed. One that stands
    /// outside the grid would move the board, and so shows only as its cells.
    fn preview(&self) -> Option<Puzzle> {
        let (Mode::Clues(pen), puzzle) = (&self.mode, self.puzzle()) else { return None };
        if pen.path.is_empty() || matches!(pen.kind.place, Place::Line | Place::Diagonal) {
            return None;
        }
        let clues = [puzzle.clues(), &pen.clues(self.cursor(), puzzle.size())].concat();
        Puzzle::variant(puzzle.size(), *puzzle.givens(), puzzle.cages().to_vec(), clues).ok()
    }

    /// The cells that the board points at. With few clues, where two solutions differ says nothing.
    pub(super) fn suspects(&self) -> CellSet {
        let too_early = matches!(self.check, Check::Several(_))
            && !(self.seems_finished && has_enough_clues(self.puzzle()));
        if too_early { CellSet::EMPTY } else { self.check.suspects(self.puzzle()) }
    }

    /// `24 givens`, or `2 givens, 12 cages, 3 clues`.
    fn contents(&self) -> String {
        let counts = self.sketch.counts().into_iter().zip(["given", "cage", "clue"]);
        let parts =
            counts.filter(|&(count, _)| count > 0).map(|(count, noun)| counted(count, noun));
        if self.sketch.has_clues() { joined(parts, ", ") } else { counted(0, "given") }
    }

    fn title(&self, theme: &Theme) -> Title {
        let mut middle = Line::from(Span::styled(self.cursor().to_string(), theme.accent));
        let total = self.puzzle().has_cages().then(|| {
            format!("sums {} of {}", summed(self.puzzle()).1, self.puzzle().geometry().total())
        });
        middle.extend(total.map(|total| Span::raw(format!("   {total:<15}"))));
        let mode = match &self.mode {
            Mode::Givens => Span::styled(" GIVENS ", theme.faint),
            Mode::Cages => Span::styled(" CAGES ", theme.chosen),
            Mode::Clues(pen) => {
                Span::styled(format!(" {} ", pen.kind.noun.to_uppercase()), theme.chosen)
            }
        };
        let left =
            [Some("Editor".to_owned()), Some(self.contents()), self.sketch.draft().title.clone()];
        Title { left: joined(left.into_iter().flatten(), " · "), middle, right: Line::from(mode) }
    }

    fn scene<'p>(&self, puzzle: &'p Puzzle, context: &Context) -> Scene<'p> {
        let mut scene = Scene::new(puzzle, puzzle.givens());
        self.selection.mark(&mut scene);
        if let Mode::Clues(pen) = &self.mode {
            scene.selection = pen.cells(self.cursor(), puzzle.size());
            scene.wash(self.regions_drawn, Wash::HintUnit);
        }
        if !scene.selection.is_empty() && puzzle != self.puzzle() {
            // What is known is of the puzzle without this clue.
            scene.cursor = Some(self.cursor());
            return scene;
        }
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
            _ if matches!(self.dialog, Some(Dialog::Pasting(_))) => {
                ("Reading the paste…".to_owned(), theme.faint)
            }
            (Some(reply), _) => (reply.clone(), theme.error),
            (None, Sum::Begun(figure)) => (format!("Sum: {figure}_"), theme.accent.bold()),
            (None, _) if let Some(words) = self.pen_words() => (words, theme.accent.bold()),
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

    /// `Sandwich of 9 cells: 12_`, while a clue is under way.
    fn pen_words(&self) -> Option<String> {
        let Mode::Clues(pen) = &self.mode else { return None };
        let cells = pen.cells(self.cursor(), self.puzzle().size()).len().max(1);
        let name = format!("{} on {}", capitalised(pen.kind.noun), counted(cells, "cell"));
        match pen.figures.is_empty() {
            true => (!pen.path.is_empty()).then_some(name),
            false => Some(format!("{name}: {}_", joined(&pen.figures, ""))),
        }
    }

    fn verdict(&self, theme: &Theme) -> (String, Style) {
        let no_solution = |reason: String| (format!("✗ No solution: {reason}."), theme.error);
        match &self.check {
            _ if !self.sketch.has_clues() && self.is_second_choice => (
                "Another ninefold has the draft open, so this is a new one.".to_owned(),
                theme.heading,
            ),
            _ if !self.sketch.has_clues() => {
                ("Type in a puzzle, or paste one.".to_owned(), theme.heading)
            }
            Check::Clashes(conflicts) => no_solution(joined(conflicts.iter().take(2), "; ")),
            Check::Misses(misses) => no_solution(joined(misses, "; ")),
            Check::NoSolution => {
                no_solution("nothing clashes, but the grid cannot be finished".to_owned())
            }
            Check::Solving(_) | Check::Undecided | Check::Several(_) if !self.seems_finished => {
                ("Nothing clashes so far.".to_owned(), theme.faint)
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
        let (size, geometry) = (self.cage_cells().len(), self.puzzle().geometry());
        let (digits, tens) = (geometry.digits(), geometry.unit_total() / 10);
        let is_summing = matches!(self.sum, Sum::Begun(_)) || self.selection.cells().len() > 1;
        let mut advice = match &self.mode {
            Mode::Clues(pen) => self.pen_advice(pen, look),
            _ if is_summing && size > digits.len() => {
                vec![format!("A cage has at most {} cells.", digits.len())]
            }
            _ if is_summing => {
                let least = digits.iter().take(size).collect::<DigitSet>().sum();
                let most = digits.iter().rev().take(size).collect::<DigitSet>().sum();
                let (cells, enter) = (counted(size, "cell"), key(Command::Confirm));
                vec![
                    format!(
                        "Type the sum of {cells}, from {least} to {most}, or 0 if it has none."
                    ),
                    format!("A sum below {} ends with {enter} or the next move.", tens + 1),
                ]
            }
            Mode::Givens => vec![
                format!(
                    "Type row by row, with 0 or {} for a blank. Backspace goes back.",
                    key(Command::Repeat)
                ),
                format!(
                    "For a killer, {} switches to cages. For a variant or a small grid, press {}.",
                    key(Command::SwitchMode),
                    key(CLUES_KEY)
                ),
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
        } else if !self.seems_finished && matches!(self.sketch.counts(), [.., clues] if clues > 0) {
            advice.push(format!("{} says whether it has one solution yet.", key(Command::Check)));
        }
        advice
    }

    fn pen_advice(&self, pen: &CluePen, look: &Look) -> Vec<String> {
        let key = |command| look.keymap.name(command);
        let (sweep, pick) = (key(Command::Extend(Direction::Right)), key(Command::SelectCell));
        let mut advice = vec![format!("{}; then {}.", directions(pen.kind), key(Command::Confirm))];
        if is_region(&Clue::new(pen.kind, [])) {
            advice.push("The other regions make room, and the last one draws itself.".to_owned());
        }
        advice.extend([
            format!("{sweep} or a drag selects; {pick} or a right click adds any other cell."),
            "Backspace removes the clue at the cursor.".to_owned(),
        ]);
        advice
    }

    /// The most useful first, since a narrow terminal drops the last.
    fn keys(&self) -> Vec<KeyHint> {
        let key = KeyHint::new;
        match (&self.dialog, &self.mode) {
            (Some(Dialog::Pasting(_)), _) => return vec![key(Command::Close, "cancel")],
            (_, Mode::Clues(pen)) => {
                return vec![
                    key(Command::Confirm, "place"),
                    key(Command::Erase, "remove"),
                    key(CLUES_KEY, "other clues"),
                    key(Command::Close, if pen.path.is_empty() { "givens" } else { "deselect" }),
                    key(Command::Undo, "undo"),
                ];
            }
            _ => {}
        }
        let other_mode = if self.mode == Mode::Givens { "cages" } else { "givens" };
        let (proper, selecting) =
            (self.check.solution().is_some(), !self.selection.cells().is_empty());
        let keys = [
            proper.then(|| key(Command::Confirm, "play")),
            proper.then(|| key(Command::Walk, "walk")),
            (self.other_drafts > 0).then(|| key(Command::PageDown, "next draft")),
            Some(key(Command::SwitchMode, other_mode)),
            Some(key(Command::Undo, "undo")),
            Some(key(Command::Share, "share")),
            Some(key(Command::ClearColours, "clear")),
            Some(key(Command::Close, if selecting { "deselect" } else { "back" })),
            Some(key(CLUES_KEY, "variants")),
            Some(key(CREDITS_KEY, "title")),
            Some(key(Command::Redo, "redo")),
        ];
        keys.into_iter().flatten().collect()
    }
}
