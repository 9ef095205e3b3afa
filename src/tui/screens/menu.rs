//! The menu.

use ratatui::layout::{Constraint, Layout, Rect, Size};
use ratatui::text::{Line, Span};

use crate::daily::{Daily, today};
use crate::generate::Request;
use crate::learn::Stage;
use crate::puzzle::Kind;
use crate::store::{GameId, GameList, Loaded, SavedGame, Store, Streaks};
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::input::Input;
use crate::tui::keys::Command;
use crate::tui::route::{Route, Source, Study};
use crate::tui::screen::{Next, Screen};
use crate::tui::task::Task;
use crate::tui::theme::Theme;
use crate::tui::widgets::bars::{KeyHint, Title};
use crate::tui::widgets::list::{Choice, Picked};
use crate::tui::widgets::naming::game_name;
use crate::tui::widgets::page::draw_page;
use crate::tui::widgets::standing::{Standing, streak_words};
use crate::tui::widgets::text::{clock, wrapped};
use crate::words::{capitalised, counted};

#[rustfmt::skip]
const LOGO: [&str; 4] = [
    "    •         ┏╸     ╻   ╻",
    "┏━┓ ╻ ┏━┓ ┏━┓ ┣╸ ┏━┓ ┃ ┏━┫",
    "┃ ┃ ┃ ┃ ┃ ┣━┛ ┃  ┃ ┃ ┃ ┃ ┃",
    "╹ ╹ ╹ ╹ ╹ ┗━╸ ╹  ┗━┛ ╹ ┗━┛",
];

pub(super) struct Menu {
    choice: Choice,
    /// The game that Continue opens.
    last_game: Option<GameId>,
    reading: Task<Progress>,
    progress: Option<Progress>,
}

/// What the menu tells of the player's games.
struct Progress {
    games: Vec<SavedGame>,
    has_deleted: bool,
    /// The next stage of the course that the player follows.
    stage: Option<&'static Stage>,
    streaks: Streaks,
    dailies: [(Kind, [Standing; 3]); 2],
    /// What was wrong with the statistics, which may be told only to their first reader.
    warnings: Vec<String>,
}

impl Progress {
    fn read(store: &Store) -> Progress {
        let (today, Loaded { value: statistics, warnings }) = (today(), store.statistics());
        let (GameList { games, has_deleted, .. }, solved) =
            (store.list_games(), statistics.solved_dailies());
        let (course, learning) = (statistics.usual_course(), &statistics.learning);
        let stage = learning.next_stage(course).filter(|_| learning.has_begun(course));
        let standing = |daily| Standing::of_daily(daily, &solved, &games);
        let dailies = Daily::KINDS.map(|kind| (kind, Daily::all_three(today, kind).map(standing)));
        Progress {
            streaks: statistics.streaks(today),
            dailies,
            games,
            has_deleted,
            stage,
            warnings,
        }
    }

    /// `Today: classic ✓ 1 of 3, killer to do   Streak: 3 days`
    fn lines(&self, width: u16, theme: &Theme) -> Vec<Line<'static>> {
        if !self.warnings.is_empty() {
            return wrapped(&self.warnings.join(" "), width, theme.warning);
        }
        let mut line = Line::styled("Today:", theme.faint);
        for (comma, (kind, three)) in ["", ","].into_iter().zip(self.dailies) {
            line.push_span(format!("{comma} {kind} "));
            let solved = three.iter().filter(|&&it| it == Standing::Solved).count();
            line.push_span(match three.iter().find_map(|it| it.percent()) {
                Some(percent) => Span::styled(format!("{percent}%"), theme.warning),
                None if solved == 0 => Span::raw("to do"),
                None => Span::styled(format!("✓ {solved} of 3"), theme.good),
            });
        }
        if self.streaks.current > 0 {
            line.push_span(Span::styled(
                format!("   {}", streak_words(self.streaks)),
                theme.warning,
            ));
        }
        vec![line]
    }
}

struct Item {
    label: &'static str,
    detail: String,
    route: Route,
    /// The command that goes there from anywhere.
    shortcut: Option<Command>,
}

impl Menu {
    pub(super) fn new(context: &Context) -> Menu {
        let store = context.store.clone();
        Menu {
            choice: Choice::default(),
            last_game: store.last_game(),
            reading: context.workers.spawn(move |_| Progress::read(&store)),
            progress: None,
        }
    }

    fn chosen(&self) -> Option<&'static str> {
        self.items().get(self.choice.0).map(|item| item.label)
    }

    /// Keeps to the same item, as others come and go.
    fn choose(&mut self, label: Option<&str>) {
        let at = self.items().iter().position(|item| Some(item.label) == label);
        self.choice = Choice(at.unwrap_or(0));
    }

    fn items(&self) -> Vec<Item> {
        let item = |label, detail: &str, route, shortcut| Item {
            label,
            detail: detail.to_owned(),
            route,
            shortcut,
        };
        let games = self.progress.as_ref().map_or(&[][..], |progress| &progress.games);
        let resume = self.last_game.as_ref().map(|id| {
            let detail = games.iter().find(|game| game.id == *id).map(|game| {
                format!(
                    "{} · {}% · {}",
                    game_name(&game.puzzle, &game.about),
                    game.percent_filled(),
                    clock(game.elapsed)
                )
            });
            item(
                "Continue",
                &detail.unwrap_or_default(),
                Route::Open(Source::Saved(id.clone())),
                None,
            )
        });
        let saved = match games.len() {
            0 => "Every game is saved as you play".to_owned(),
            count => format!("{} in progress", counted(count, "game")),
        };
        let course = match self.progress.as_ref().and_then(|progress| progress.stage) {
            Some(Stage { course, number, technique, .. }) => {
                format!("{} stage {number}: {technique}", capitalised(course))
            }
            None => "From the first rule to the last technique".to_owned(),
        };
        let rest = [
            item(
                "New classic",
                "Each digit once in a row, column and box",
                Route::NewGame(Request::first(Kind::Classic)),
                None,
            ),
            item(
                "New killer",
                "No givens: only cages and their sums",
                Route::NewGame(Request::first(Kind::Killer)),
                None,
            ),
            item(
                "Daily puzzles",
                "Gentle, middling and hard, for each kind",
                Route::Daily,
                Some(Command::Daily),
            ),
            item("Course", &course, Route::Study(Study::Course, None), None),
            item(
                "Learn",
                "The rules, every technique, and drills",
                Route::Learn(None),
                Some(Command::Learn),
            ),
            item("Saved games", &saved, Route::Saves, Some(Command::Saves)),
            item(
                "Editor",
                "Type in a puzzle, or paste one anywhere",
                Route::Editor(None),
                Some(Command::Editor),
            ),
            item(
                "Statistics",
                "Times, trends and streaks",
                Route::Statistics,
                Some(Command::Statistics),
            ),
            item("Settings", "Themes, assists and keys", Route::Settings, Some(Command::Settings)),
        ];
        // A newcomer has no use for an empty list.
        let has_saves =
            resume.is_some() || self.progress.as_ref().is_some_and(|progress| progress.has_deleted);
        let is_of_use = |item: &Item| has_saves || !matches!(item.route, Route::Saves);
        resume.into_iter().chain(rest).filter(is_of_use).collect()
    }
}

impl Screen for Menu {
    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let (theme, items) = (canvas.theme(), self.items());
        let mut keys = vec![KeyHint::up_down("choose"), KeyHint::new(Command::Confirm, "open")];
        keys.extend(context.playing.as_ref().map(|_| KeyHint::back()));
        let version = Line::styled(env!("CARGO_PKG_VERSION"), theme.faint);
        let title = Title { right: version, ..Title::new("ninefold") };
        let area = draw_page(canvas, title, &keys, Size::new(66, 19));
        let heights = [1, 4, 1, 1, items.len() as u16, 1, 1].map(Constraint::Length);
        let [_, logo, motto, _, list, _, foot] = area.layout(&Layout::vertical(heights));
        let logo_rows = if canvas.look.ascii { ["", "", "", "N I N E F O L D"] } else { LOGO };
        canvas.lines(logo, logo_rows.map(|row| Line::styled(row, theme.accent.bold()).centered()));

        canvas.render(Line::styled("classic and killer sudoku", theme.faint).centered(), motto);
        if let Some(progress) = &self.progress {
            let screen = canvas.area();
            let foot = Rect::new(1, foot.y, screen.width - 2, screen.height - 1 - foot.y);
            canvas.lines(foot, progress.lines(foot.width, theme).into_iter().map(Line::centered));
        }
        self.choice.draw(canvas, list, items.len(), |index| {
            let Item { label, detail, shortcut, .. } = &items[index];
            let key = shortcut.and_then(|command| context.look.keymap.keys(command).next());
            Line::from(vec![
                Span::styled(format!("{label:<16}"), theme.heading),
                Span::styled(format!("{detail:<43.43} "), theme.faint),
                Span::styled(key.map(|key| key.to_string()).unwrap_or_default(), theme.accent),
            ])
        });
    }

    fn handle(&mut self, input: Input, _context: &mut Context) -> Next {
        let mut items = self.items();
        match self.choice.handle(&input, items.len()) {
            Picked::Item(index) => Next::Go(items.swap_remove(index).route),
            Picked::Moved => Next::Stay,
            Picked::Nothing => Next::Unhandled,
        }
    }

    fn update(&mut self, _context: &mut Context) -> Next {
        if let Some(progress) = self.reading.take() {
            let chosen = self.chosen();
            self.progress = Some(progress);
            self.choose(chosen);
        }
        Next::Stay
    }

    fn uncover(&mut self, context: &mut Context) {
        // A game may have been deleted meanwhile, and Continue with it.
        let chosen = self.chosen();
        // The chosen list stays until it is known whether a deleted game is left in it.
        let progress = self
            .progress
            .take()
            .map(|it| Progress { has_deleted: it.has_deleted || !it.games.is_empty(), ..it });
        *self = Menu { progress, ..Menu::new(context) };
        self.choose(chosen);
    }
}
