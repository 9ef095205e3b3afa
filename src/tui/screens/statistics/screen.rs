//! The totals, and the table from which a trend is chosen.

use std::time::Duration;

use ratatui::layout::{Constraint, Layout, Rect, Size};
use ratatui::text::{Line, Span};

use super::trend::draw_trend;
use crate::daily::today;
use crate::logic::Grade;
use crate::store::{Category, Loaded, Statistics, Times};
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::input::Input;
use crate::tui::keys::Command;
use crate::tui::screen::{Next, Screen};
use crate::tui::task::Task;
use crate::tui::theme::Theme;
use crate::tui::widgets::bars::{KeyHint, Title};
use crate::tui::widgets::list::{Choice, Picked};
use crate::tui::widgets::page::{draw_centred, draw_page};
use crate::tui::widgets::text::{clock, wrapped};
use crate::words::{capitalised, counted};

const LEAST_NAME_WIDTH: usize = 16;
/// The columns of a row that are not its name or its bar: the pointer, two sets of times, a margin.
const FIXED_WIDTH: u16 = 3 + 2 * 22 + 1;
const LEAST_CHART_HEIGHT: u16 = 7;

pub(in crate::tui::screens) fn open(context: &mut Context) -> Box<dyn Screen> {
    let store = context.store.clone();
    let reading = context.workers.spawn(move |_| Report::of(store.statistics()));
    Box::new(StatisticsScreen { reading, report: None, choice: Choice::default() })
}

struct StatisticsScreen {
    reading: Task<Report>,
    report: Option<Report>,
    choice: Choice,
}

/// Everything that takes a pass over the results, worked out once.
struct Report {
    statistics: Statistics,
    warnings: Vec<String>,
    categories: Vec<Category>,
    /// Each is a figure and its label.
    totals: [(String, &'static str); 5],
}

impl Report {
    fn of(Loaded { value: statistics, warnings }: Loaded<Statistics>) -> Report {
        let streaks = statistics.streaks(today());
        let unassisted = statistics.solved().filter(|game| !game.is_assisted()).count();
        let times = statistics.results.iter().map(|game| game.time);
        let totals = [
            (statistics.solved().count().to_string(), "solved"),
            (unassisted.to_string(), "without help"),
            (counted(streaks.current, "day"), "streak"),
            (counted(streaks.best, "day"), "best streak"),
            (clock(times.fold(Duration::ZERO, Duration::saturating_add)), "played"),
        ];
        Report { categories: statistics.categories(), statistics, warnings, totals }
    }

    /// The place in the table of the game that was solved last.
    fn latest_category(&self) -> Option<usize> {
        let last = self.statistics.solved().next_back()?;
        self.categories.iter().position(|row| row.is_for(&last.genre, last.grade))
    }

    fn draw_totals(&self, canvas: &mut Canvas, area: Rect) {
        let theme = canvas.theme();
        let places: [Rect; 5] = area.layout(&Layout::horizontal([Constraint::Fill(1); 5]));
        for (place, (figure, label)) in places.into_iter().zip(&self.totals) {
            let lines =
                [Line::styled(figure, theme.accent.bold()), Line::styled(*label, theme.faint)];
            canvas.lines(place, lines.map(Line::centered));
        }
    }

    fn draw_table(&self, canvas: &mut Canvas, area: Rect, choice: Choice) {
        let theme = canvas.theme();
        let room = usize::from(area.width.saturating_sub(FIXED_WIDTH));
        let longest = self.categories.iter().map(|row| name(row, room).chars().count() + 1).max();
        let name_width = longest.unwrap_or(0).max(LEAST_NAME_WIDTH).min(room);
        let (widths, indent) = ([name_width, room - name_width], " ".repeat(3 + room));
        let groups = Line::from(vec![
            Span::raw(&indent),
            Span::styled(format!("  {:─^20}", " without help "), theme.accent),
            Span::styled(format!("  {:─^20}", " with help "), theme.warning),
        ]);
        let columns = indent.clone() + &time_columns(["games", "best", "median"]).repeat(2);
        canvas.lines(area, [groups, Line::styled(columns, theme.faint)]);
        let most = self.categories.iter().map(|row| solved(row).iter().sum()).max().unwrap_or(1);
        let rows = Rect { y: area.y + 2, height: area.height.saturating_sub(2), ..area };
        choice.draw(canvas, rows, self.categories.len(), |index| {
            table_row(&self.categories[index], most, widths, theme)
        });
    }
}

/// The games without help, and those with.
fn solved(category: &Category) -> [usize; 2] {
    [category.unassisted, category.assisted].map(|times| times.map_or(0, |times| times.solved))
}

fn time_columns([games, best, median]: [&str; 3]) -> String {
    format!("{games:>7}{best:>7}{median:>8}")
}

/// `Killer hard`. A long genre is cut, so that the grade and a space fit the width.
fn name(category: &Category, width: usize) -> String {
    let (genre, grade) = (capitalised(&category.genre), category.grade.map_or("other", Grade::id));
    match width.saturating_sub(grade.len() + 2) {
        room if genre.chars().count() <= room => format!("{genre} {grade}"),
        room => format!("{genre:.0$}… {grade}", room.saturating_sub(1)),
    }
}

/// Its bar would fill its width if it had `most` games.
fn table_row(
    category: &Category,
    most: usize,
    [name_width, bar_width]: [usize; 2],
    theme: &Theme,
) -> Line<'static> {
    let name = name(category, name_width);
    let [unassisted, assisted] = solved(category);
    let [alone, all] = [unassisted, unassisted + assisted].map(|n| (n * bar_width).div_ceil(most));
    let columns = |times: Option<Times>| match times {
        Some(Times { solved, best, median }) => Span::raw(time_columns([
            &solved.to_string(),
            &format!(" {}", clock(best)),
            &clock(median),
        ])),
        None => Span::styled(time_columns(["–"; 3]), theme.faint),
    };
    Line::from(vec![
        Span::styled(format!("{name:<name_width$}"), theme.heading),
        Span::styled("■".repeat(alone), theme.accent),
        Span::styled(format!("{:<1$}", "•".repeat(all - alone), bar_width - alone), theme.warning),
        columns(category.unassisted),
        columns(category.assisted),
    ])
}

impl Screen for StatisticsScreen {
    fn draw(&self, canvas: &mut Canvas, _context: &Context) {
        let theme = canvas.theme();
        let chosen = self.report.as_ref().and_then(|report| report.categories.get(self.choice.0));
        let first_key = match chosen {
            Some(_) => KeyHint::up_down("choose a trend"),
            None => KeyHint::new(Command::NewGame, "new game"),
        };
        let keys = [first_key, KeyHint::back()];
        let area = draw_page(canvas, Title::new("Statistics"), &keys, Size::new(96, 34));
        let Some(report) = &self.report else {
            return draw_centred(canvas, area, vec![Line::raw("Reading the results…")]);
        };
        let wrap = |warning: &String| wrapped(warning, area.width, theme.warning);
        let warnings: Vec<Line> = report.warnings.iter().flat_map(wrap).collect();
        let taken =
            if warnings.is_empty() { 0 } else { area.height.min(warnings.len() as u16 + 1) };
        canvas.lines(area, warnings);
        let area = Rect { y: area.y + taken, height: area.height - taken, ..area };
        let Some(chosen) = chosen else {
            let lines = vec![
                Line::styled("No games solved yet", theme.heading),
                Line::default(),
                Line::styled("Your best times, trends and streaks will show here.", theme.faint),
            ];
            return draw_centred(canvas, area, lines);
        };
        let room = area.height.saturating_sub(6 + LEAST_CHART_HEIGHT).max(2);
        let table_height = 2 + room.min(report.categories.len() as u16);
        let heights =
            [Constraint::Length(2), Constraint::Length(table_height), Constraint::Max(14)];
        let [totals, table, chart] = area.layout(&Layout::vertical(heights).spacing(1));
        report.draw_totals(canvas, totals);
        report.draw_table(canvas, table, self.choice);
        draw_trend(canvas, chart, &report.statistics, chosen);
    }

    fn handle(&mut self, input: Input, _context: &mut Context) -> Next {
        let count = self.report.as_ref().map_or(0, |report| report.categories.len());
        match self.choice.handle(&input, count) {
            Picked::Nothing => Next::Unhandled,
            Picked::Moved | Picked::Item(_) => Next::Stay,
        }
    }

    fn update(&mut self, _context: &mut Context) -> Next {
        if let Some(report) = self.reading.take() {
            self.choice = Choice(report.latest_category().unwrap_or_default());
            self.report = Some(report);
        }
        Next::Stay
    }

    fn is_waiting(&self) -> bool {
        self.report.is_none()
    }
}

#[cfg(test)]
mod tests {
    use crate::tui::harness::Harness;
    use crate::tui::route::Route;

    fn with_file(text: &str) -> Harness {
        let home = tempfile::tempdir().unwrap();
        std::fs::write(home.path().join("statistics.toml"), text).unwrap();
        Harness::in_home(home, Route::Statistics)
    }

    /// A game a day, each a kind, its minutes and its reveals.
    fn with_games(games: impl IntoIterator<Item = (&'static str, u32, u32)>) -> Harness {
        let rows = (10..).zip(games).map(|(day, (kind, minutes, reveals))| {
            format!(
                "{{ date = '2020-03-{day}', kind = '{kind}', grade = 'hard', outcome = 'solved', \
                 milliseconds = {}, reveals = {reveals}, finished = '2020-03-{day}T12:00:00Z', \
                 game = '{day}', puzzle = '00000000000000{day}' }},\n",
                minutes * 60_000
            )
        });
        with_file(&format!("version = 1\nresults = [\n{}]\n", rows.collect::<String>()))
    }

    #[test]
    fn games_with_help_are_told_apart() {
        let mut harness = with_games([
            ("classic", 4, 0),
            ("classic", 8, 0),
            ("classic", 2, 1),
            ("killer", 20, 0),
        ]);
        harness.shows("4 3 0 days 4 days 34:00").shows("2 04:00 06:00 1 02:00 02:00");
        harness.shows("› Killer hard").shows("The last game").shows("20:00 ┤ ██").hides("•• with");
        harness.keys("up").shows("Last 3 games").shows("08:00 ┤").shows("└───────••─");
    }

    #[test]
    fn the_trend_compares_the_latest_games_with_those_before() {
        with_games((1..=10).rev().map(|minutes| ("classic", minutes, 0))).shows("05:00 quicker");
        with_games((1..=10).map(|minutes| ("classic", minutes, 0))).shows("05:00 slower");
        with_games((1..=9).map(|minutes| ("classic", minutes, 0))).hides("lately");
    }

    #[test]
    fn a_damaged_file_is_named() {
        with_file("version = 1\nresults = [{").shows("is damaged").shows("No games solved yet");
    }
}
