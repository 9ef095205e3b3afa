//! The list itself, with a preview of the chosen puzzle.

use std::collections::HashMap;
use std::sync::Arc;

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthChar;

use super::grading::{Grading, Verdict};
use crate::formats::Entry;
use crate::puzzle::Grid;
use crate::store::{Fingerprint, Loaded, Store};
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::input::{Input, Target};
use crate::tui::keys::Command;
use crate::tui::route::{Collection, Message, Route, Source};
use crate::tui::screen::{Next, Screen, Typing};
use crate::tui::screens::warnings::Warnings;
use crate::tui::task::Task;
use crate::tui::theme::Theme;
use crate::tui::widgets::bars::{KeyHint, Title};
use crate::tui::widgets::list::{Choice, Picked, in_view};
use crate::tui::widgets::page::{body, draw_page};
use crate::tui::widgets::preview::{LIST_AND_PREVIEW, browse, draw_preview, split_for_preview};
use crate::tui::widgets::standing::Standing;
use crate::words::{counted, joined};

/// The columns of a row besides its number, title and genre.
const FIXED_WIDTH: usize = 17;
/// The least and the most columns that a genre's name takes.
const GENRE_WIDTHS: [usize; 2] = [7, 17];

pub(in crate::tui::screens) fn open(puzzles: Collection, context: &mut Context) -> Box<dyn Screen> {
    let Collection { name, entries, omissions } = puzzles;
    let entries: Arc<[Entry]> = entries.into();
    let variants = entries.iter().filter(|entry| !entry.puzzle.is_standard());
    let widest_name = variants.map(|entry| entry.puzzle.genre().to_string().len()).max();
    Box::new(PuzzleList {
        name,
        omissions,
        has_titles: entries.iter().any(|entry| entry.title.is_some()),
        genre_width: widest_name.unwrap_or(0).clamp(GENRE_WIDTHS[0], GENRE_WIDTHS[1]),
        grading: Grading::new(Arc::clone(&entries)),
        reading: start_reading(&entries, context),
        standings: vec![Standing::default(); entries.len()],
        solved: 0,
        warnings: Warnings::default(),
        choice: Choice::default(),
        number: None,
        entries,
    })
}

struct PuzzleList {
    name: String,
    entries: Arc<[Entry]>,
    omissions: Vec<String>,
    has_titles: bool,
    genre_width: usize,
    grading: Grading,
    reading: Task<Loaded<Vec<Standing>>>,
    standings: Vec<Standing>,
    solved: usize,
    warnings: Warnings,
    choice: Choice,
    /// The number of a puzzle, as far as it is typed.
    number: Option<usize>,
}

fn start_reading(entries: &Arc<[Entry]>, context: &Context) -> Task<Loaded<Vec<Standing>>> {
    let (entries, store) = (Arc::clone(entries), context.store.clone());
    context.workers.spawn(move |_| read_standings(&entries, &store))
}

fn read_standings(entries: &[Entry], store: &Store) -> Loaded<Vec<Standing>> {
    let Loaded { value: statistics, warnings } = store.statistics();
    let (solved, games) = (statistics.solved_puzzles(), store.list_games().games);
    // Reversed, so that the latest game of a puzzle is the one that stays.
    let started: HashMap<_, _> = games.iter().rev().map(|game| (&game.puzzle, game)).collect();
    let standing = |Entry { puzzle, .. }: &Entry| {
        Standing::new(solved.contains(&Fingerprint::of(puzzle)), started.get(puzzle).copied())
    };
    Loaded { value: entries.iter().map(standing).collect(), warnings }
}

/// The text, cut or padded to take exactly so many columns.
fn fitted(text: &str, width: usize) -> String {
    let (mut kept, mut room) = (String::new(), width);
    for character in text.chars() {
        let Some(left) = room.checked_sub(character.width().unwrap_or(0)) else { break };
        kept.push(character);
        room = left;
    }
    kept + &" ".repeat(room)
}

fn keys() -> [KeyHint; 7] {
    [
        KeyHint::new(Command::Confirm, "play"),
        KeyHint::new(Command::Walk, "walk"),
        KeyHint::new(Command::Editor, "edit"),
        KeyHint::new(Command::NextEmpty, "unsolved"),
        KeyHint::digits("go to"),
        KeyHint::back(),
        KeyHint::new(Command::Share, "share"),
    ]
}

impl PuzzleList {
    /// The room for the list, the details beneath it, and the preview.
    fn areas(&self, page: Rect) -> [Rect; 3] {
        let width = if self.has_titles { 48 } else { 25 + self.genre_width as u16 };
        let [left, preview] = split_for_preview(page, width);
        let details = Constraint::Length(2 + u16::from(!self.omissions.is_empty()));
        let [list, details] =
            left.layout(&Layout::vertical([Constraint::Fill(1), details]).spacing(1));
        [list, details, preview]
    }

    fn row(&self, index: usize, width: u16, theme: &Theme) -> Line<'static> {
        let entry = &self.entries[index];
        let digits = self.entries.len().to_string().len();
        let room = usize::from(width).saturating_sub(FIXED_WIDTH + self.genre_width + digits);
        let title = fitted(entry.title.as_deref().unwrap_or_default(), room);
        let grade = match self.grading.verdict(index) {
            Some(verdict) if verdict.flaw().is_some() => Span::styled(verdict.word(), theme.error),
            Some(verdict) => Span::raw(verdict.word()),
            None => Span::default(),
        };
        Line::from(vec![
            self.standings[index].mark(theme),
            Span::styled(format!(" {:>digits$} ", index + 1), theme.accent),
            Span::styled(if self.has_titles { title } else { String::new() }, theme.heading),
            Span::styled(
                format!(" {} ", fitted(&entry.puzzle.genre().to_string(), self.genre_width)),
                theme.faint,
            ),
            grade,
        ])
    }

    fn details(&self, entry: &Entry, canvas: &Canvas) -> Vec<Line<'static>> {
        let (theme, index) = (canvas.theme(), self.choice.0);
        let title = entry.title.clone().unwrap_or_else(|| format!("Puzzle {}", index + 1));
        let name = joined([Some(&title), entry.author.as_ref()].into_iter().flatten(), ", by ");
        let state = match self.grading.verdict(index).and_then(Verdict::flaw) {
            Some(flaw) => Line::styled(format!("✗ {flaw}"), theme.error),
            None => self.standings[index].line(theme),
        };
        let mut lines = vec![Line::styled(name, theme.heading), state];
        if !self.omissions.is_empty() {
            let key = canvas.look.keymap.name(Command::Check);
            lines.push(Line::styled(format!("Some were left out: {key} says why"), theme.warning));
        }
        lines
    }

    fn title(&self, theme: &Theme) -> Title {
        let middle = match (self.number, self.grading.percent_done()) {
            (Some(number), _) => Line::styled(format!("Go to {number}"), theme.accent),
            (None, Some(percent)) => Line::styled(format!("grading {percent}%"), theme.faint),
            (None, None) => Line::default(),
        };
        let right = format!("{} · {} solved", counted(self.entries.len(), "puzzle"), self.solved);
        Title { left: self.name.clone(), middle, right: Line::raw(right) }
    }

    /// Goes to the number that the figure continues, or else to one that it begins.
    fn type_figure(&mut self, so_far: Option<usize>, figure: u8) {
        let numbers = [so_far.unwrap_or(0) * 10 + usize::from(figure), figure.into()];
        self.number = numbers.into_iter().find(|number| (1..=self.entries.len()).contains(number));
        self.choice.0 = self.number.map_or(self.choice.0, |number| number - 1);
    }

    fn jump_to_unsolved(&mut self, forward: bool) {
        let mut others = (self.choice.0 + 1..self.entries.len()).chain(0..self.choice.0);
        let unsolved = |&index: &usize| self.standings[index] != Standing::Solved;
        let found = if forward { others.find(unsolved) } else { others.rfind(unsolved) };
        self.choice.0 = found.unwrap_or(self.choice.0);
    }

    fn route_for(&self, command: Command) -> Option<Route> {
        let entry = Box::new(self.entries.get(self.choice.0)?.clone());
        Some(match command {
            Command::Confirm => Route::Open(Source::Entry(entry, None)),
            Command::Walk => Route::Walk(entry),
            Command::Editor => Route::Editor(Some(entry)),
            Command::Share => Route::Share(entry),
            Command::Check if !self.omissions.is_empty() => {
                Route::Message(Message::new("Left out of the list", &self.omissions))
            }
            _ => return None,
        })
    }
}

impl Screen for PuzzleList {
    fn draw(&self, canvas: &mut Canvas, _context: &Context) {
        let theme = canvas.theme();
        let page = draw_page(canvas, self.title(theme), &keys(), LIST_AND_PREVIEW);
        let [list, details, preview] = self.areas(page);
        self.choice
            .draw(canvas, list, self.entries.len(), |index| self.row(index, list.width, theme));
        if let Some(entry) = self.entries.get(self.choice.0) {
            canvas.lines(details, self.details(entry, canvas));
            canvas.clickable(details, Target::Command(Command::Check));
            let entries =
                entry.progress.as_ref().map_or(&Grid::BLANK, |progress| &progress.entries);
            draw_preview(canvas, preview, &entry.puzzle, entries);
        }
    }

    fn handle(&mut self, input: Input, _context: &mut Context) -> Next {
        let number = self.number.take();
        let go = |route: Option<Route>| route.map_or(Next::Unhandled, Next::Go);
        match input {
            Input::Figure(figure) => self.type_figure(number, figure),
            Input::Command(Command::Erase) => {
                let shorter = number.unwrap_or(0) / 10;
                self.type_figure(Some(shorter / 10), (shorter % 10) as u8);
            }
            Input::Command(Command::NextEmpty) => self.jump_to_unsolved(true),
            Input::Command(Command::PreviousEmpty) => self.jump_to_unsolved(false),
            _ => match (browse(&mut self.choice, &input, self.entries.len()), input) {
                (Picked::Moved, _) => {}
                (Picked::Item(_), _) => return go(self.route_for(Command::Confirm)),
                (Picked::Nothing, Input::Command(command)) => return go(self.route_for(command)),
                (Picked::Nothing, _) => return Next::Unhandled,
            },
        }
        Next::Stay
    }

    fn update(&mut self, context: &mut Context) -> Next {
        let [list, ..] = self.areas(body(Rect::from(context.display.size), LIST_AND_PREVIEW));
        self.grading
            .advance(in_view(self.choice.0, self.entries.len(), list.height), &context.workers);
        let Some(Loaded { value, warnings }) = self.reading.take() else { return Next::Stay };
        self.solved = value.iter().filter(|&&standing| standing == Standing::Solved).count();
        self.standings = value;
        self.warnings.tell(warnings)
    }

    fn uncover(&mut self, context: &mut Context) {
        self.reading = start_reading(&self.entries, context);
    }

    fn typing(&self) -> Typing {
        Typing::Figures
    }

    fn lists_games(&self) -> bool {
        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::testing::{small_classic, small_killer};
    use crate::puzzle::notation::puzzle;
    use crate::tui::harness::Harness;

    fn listing(entries: Vec<Entry>, omissions: &[&str]) -> Harness {
        let omissions = omissions.iter().map(ToString::to_string).collect();
        Harness::at(Route::Collection(Collection { name: "Sundays".into(), entries, omissions }))
    }

    fn mixed() -> Harness {
        let first =
            Entry { title: Some("Opener".into()), ..Entry::new(small_classic().puzzle().clone()) };
        let rest = [small_killer().puzzle().clone(), puzzle("11", &[]), puzzle("12", &[])];
        listing([first].into_iter().chain(rest.map(Entry::new)).collect(), &["line 9: too short"])
    }

    #[test]
    fn puzzles_are_graded_and_improper_ones_flagged() {
        let mut harness = mixed();
        harness.shows("1 Opener classic easy").shows("2 killer easy").shows("3 classic none");
        harness.shows("4 classic multiple").keys("up").shows("has more than one solution");
        harness.keys("!").shows("Line 9: too short");
    }

    #[test]
    fn started_and_solved_puzzles_are_marked_on_coming_back() {
        let mut harness = mixed();
        harness.keys("enter 1 esc").shows("… 1 Opener").shows("started: 10%");
        harness.keys("enter tab 2 tab 3 tab 4 tab 4 tab 5 tab 6 tab 7 tab 8 tab 9 enter");
        harness.shows("✓ 1 Opener").shows("4 puzzles · 1 solved").keys("up tab").shows("Puzzle 2");
    }

    #[test]
    fn the_chosen_puzzle_is_walked_through_or_edited() {
        mixed().keys("w").shows("Walk-through").keys("esc down E").shows("Editor").shows("2 cages");
    }

    #[test]
    fn typing_a_number_goes_to_that_puzzle() {
        let mut harness = listing(vec![Entry::new(puzzle("11", &[])); 120], &[]);
        harness.keys("1 0 5").shows("Puzzle 105").keys("backspace").shows("› · 10 classic");
        harness.keys("9 7").shows("› · 7 classic");
    }

    #[test]
    fn wide_letters_do_not_push_the_columns_out() {
        assert_eq!([fitted("数独数独", 5), fitted("ab", 3)], ["数独 ", "ab "]);
    }
}
