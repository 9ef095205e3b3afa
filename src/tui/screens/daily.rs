//! The calendar of daily puzzles.

use std::collections::HashSet;

use jiff::ToSpan;
use jiff::civil::Date;
use ratatui::layout::{Constraint, Layout, Rect, Size};
use ratatui::text::{Line, Span};

use crate::daily::{Daily, Tier, today};
use crate::puzzle::{Digit, Kind};
use crate::store::{Loaded, SavedGame, Store, Streaks};
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::input::{Input, Target};
use crate::tui::keys::{Command, Direction};
use crate::tui::route::{Route, Source};
use crate::tui::screen::{Next, Screen};
use crate::tui::screens::warnings::Warnings;
use crate::tui::task::Task;
use crate::tui::theme::Theme;
use crate::tui::widgets::bars::{KeyHint, Title};
use crate::tui::widgets::page::draw_page;
use crate::tui::widgets::standing::Standing;
use crate::words::{capitalised, counted};

const DAY_WIDTH: u16 = 9;
const KIND_WIDTH: u16 = 9;
const PUZZLE_WIDTH: u16 = 18;
const MOST_WEEKS: u16 = 6;
/// Besides the weeks: the month, the weekdays, the chosen day and its puzzles.
const OTHER_ROWS: u16 = 8;

pub(super) fn open(context: &mut Context) -> Box<dyn Screen> {
    let today = today();
    Box::new(Calendar {
        today,
        day: today,
        kind: Kind::Classic,
        tier: Tier::Gentle,
        reading: Played::start_reading(context, today),
        played: Played::default(),
        warnings: Warnings::default(),
    })
}

struct Calendar {
    today: Date,
    /// The chosen day, which is never after today.
    day: Date,
    kind: Kind,
    tier: Tier,
    reading: Task<Loaded<Played>>,
    played: Played,
    warnings: Warnings,
}

#[derive(Default)]
struct Played {
    solved: HashSet<Daily>,
    started: Vec<SavedGame>,
    streaks: Streaks,
}

impl Played {
    fn start_reading(context: &Context, today: Date) -> Task<Loaded<Played>> {
        let store = context.store.clone();
        context.workers.spawn(move |_| Played::read(&store, today))
    }

    fn read(store: &Store, today: Date) -> Loaded<Played> {
        let Loaded { value: statistics, warnings } = store.statistics();
        let mut started = store.list_games().games;
        started.retain(|game| Daily::of(&game.about, game.kind()).is_some());
        let (solved, streaks) = (statistics.solved_dailies(), statistics.streaks(today));
        Loaded { value: Played { solved, started, streaks }, warnings }
    }

    fn standing(&self, daily: Daily) -> Standing {
        Standing::of_daily(daily, &self.solved, &self.started)
    }

    /// One mark for a kind's three puzzles: a star for all, or else that of the furthest.
    fn mark(&self, day: Date, kind: Kind, theme: &Theme) -> Span<'static> {
        let three = Daily::all_three(day, kind).map(|daily| self.standing(daily));
        match three.iter().filter(|&&it| it == Standing::Solved).count() {
            0 => {
                three.into_iter().find(|it| it.percent().is_some()).unwrap_or_default().mark(theme)
            }
            3 => Span::styled("★", theme.good),
            _ => Standing::Solved.mark(theme),
        }
    }
}

/// 0 for Monday.
fn column_of(day: Date) -> u16 {
    day.weekday().to_monday_zero_offset().unsigned_abs().into()
}

impl Calendar {
    fn days_of_month(&self) -> impl Iterator<Item = Date> + use<> {
        let first = self.day.first_of_month();
        first.series(1.day()).take_while(move |day| day.month() == first.month())
    }

    fn step(&mut self, span: jiff::Span) {
        self.day = self.day.saturating_add(span).min(self.today);
    }

    fn chosen(&self) -> Daily {
        Daily { date: self.day, kind: self.kind, tier: self.tier }
    }

    /// The chosen day's puzzles, in the order of their digit keys.
    fn puzzles(&self) -> Vec<Daily> {
        Daily::KINDS.map(|kind| Daily::all_three(self.day, kind)).concat()
    }

    fn choose(&mut self, places_on: usize) {
        let puzzles = self.puzzles();
        let at = puzzles.iter().position(|&it| it == self.chosen()).unwrap_or(0);
        Daily { kind: self.kind, tier: self.tier, .. } = puzzles[(at + places_on) % puzzles.len()];
    }

    fn play(&mut self, daily: Daily) -> Next {
        (self.kind, self.tier) = (daily.kind, daily.tier);
        Next::Go(Route::Open(Source::Daily(daily)))
    }

    fn draw_month_name(&self, canvas: &mut Canvas, row: Rect) {
        let theme = canvas.theme();
        let widths = [Constraint::Length(3), Constraint::Fill(1), Constraint::Length(3)];
        let [earlier, name, later] =
            row.centered_horizontally(Constraint::Length(25)).layout(&Layout::horizontal(widths));
        let month = self.day.strftime("%B %Y").to_string();
        canvas.render(Line::styled(month, theme.heading).centered(), name);
        canvas.render(Line::styled(" ‹ ", theme.accent.bold()), earlier);
        canvas.clickable(earlier, Target::Command(Command::PageUp));
        if self.day.last_of_month() < self.today {
            canvas.render(Line::styled(" › ", theme.accent.bold()), later);
            canvas.clickable(later, Target::Command(Command::PageDown));
        }
    }

    fn draw_weekdays(&self, canvas: &mut Canvas, area: Rect) {
        let theme = canvas.theme();
        for day in self.days_of_month().take(7) {
            let place = Rect { x: area.x + column_of(day) * DAY_WIDTH, width: DAY_WIDTH, ..area };
            let name = Line::styled(day.strftime("%a").to_string(), theme.accent);
            canvas.lines(place, [name.centered()]);
        }
    }

    fn draw_days(&self, canvas: &mut Canvas, area: Rect) {
        let (theme, week_height) = (canvas.theme(), (area.height + 1) / MOST_WEEKS);
        let slots = column_of(self.day.first_of_month())..;
        for ((index, day), slot) in self.days_of_month().enumerate().zip(slots) {
            let (x, y) = (area.x + slot % 7 * DAY_WIDTH, area.y + slot / 7 * week_height);
            let place = Rect::new(x, y, DAY_WIDTH, 1);
            if day > self.today {
                canvas.render(Line::styled(format!(" {:>2}", day.day()), theme.faded), place);
                continue;
            }
            let style =
                if day == self.today { theme.accent.bold().underlined() } else { theme.heading };
            let [classic, killer] = Daily::KINDS.map(|kind| self.played.mark(day, kind, theme));
            let [before, after] = if day == self.day { ["[", "]"] } else { [" ", " "] };
            let number = Span::styled(format!("{:>2}", day.day()), style);
            let mut spans =
                vec![before.into(), number, " ".into(), classic, " ".into(), killer, after.into()];
            if day == self.day {
                spans.iter_mut().for_each(|span| span.style = theme.chosen);
            }
            canvas.render(Line::from(spans), place);
            canvas.clickable(Rect { height: week_height, ..place }, Target::Item(index));
        }
    }

    fn draw_chosen_day(&self, canvas: &mut Canvas, area: Rect) {
        let (theme, chosen) = (canvas.theme(), self.chosen());
        let mut heading = Line::styled(self.day.strftime(" %A %-d %B").to_string(), theme.heading);
        heading.extend((self.day == self.today).then(|| Span::styled(" · today", theme.accent)));
        let kinds = Daily::KINDS.map(|kind| Line::raw(format!(" {}", capitalised(kind))));
        let grade = format!(" {} {}  ", capitalised(chosen.grade()), chosen.kind);
        let mut about = Line::styled(grade, theme.faint);
        about.extend(self.played.standing(chosen).line(theme));
        canvas.lines(area, [heading].into_iter().chain(kinds).chain([about]));
        for ((daily, digit), at) in self.puzzles().into_iter().zip(Digit::all()).zip(0..) {
            let key = canvas.look.keymap.name(Command::Digit(digit));
            let (pointer, style) =
                if daily == chosen { ('›', theme.chosen) } else { (' ', theme.screen) };
            let label = format!(" {pointer} {key} {} ", capitalised(daily.tier.id()));
            let mark = self.played.standing(daily).mark(theme);
            let x = area.x + KIND_WIDTH + at % 3 * PUZZLE_WIDTH;
            let place = Rect::new(x, area.y + 1 + at / 3, PUZZLE_WIDTH, 1).intersection(area);
            canvas.render(Line::from(vec![Span::styled(label, style), " ".into(), mark]), place);
            canvas.clickable(place, Target::Command(Command::Digit(digit)));
        }
    }
}

impl Screen for Calendar {
    fn draw(&self, canvas: &mut Canvas, _context: &Context) {
        let keys = [
            KeyHint::new(Command::Confirm, "play"),
            KeyHint::left_right("day"),
            KeyHint::new(Command::NextEmpty, "puzzle"),
            KeyHint::new(Command::PageUp, "month"),
            KeyHint::back(),
            KeyHint::new(Command::Daily, "today"),
        ];
        let Streaks { current, best } = self.played.streaks;
        let right =
            Line::raw(format!("Streak, any game: {} · best {best}", counted(current, "day")));
        let most = Size::new(7 * DAY_WIDTH, OTHER_ROWS + 3 * MOST_WEEKS);
        let area = draw_page(canvas, Title { right, ..Title::new("Daily puzzles") }, &keys, most);
        let gap = u16::from(area.height >= OTHER_ROWS + 2 * MOST_WEEKS);
        let [month, weekdays, days, _, chosen] = area.layout(&Layout::vertical([
            Constraint::Length(1 + gap),
            Constraint::Length(2),
            Constraint::Fill(1),
            Constraint::Length(1),
            Constraint::Length(4),
        ]));
        self.draw_month_name(canvas, Rect { height: 1, ..month });
        self.draw_weekdays(canvas, weekdays);
        self.draw_days(canvas, days);
        self.draw_chosen_day(canvas, chosen);
    }

    fn handle(&mut self, input: Input, _context: &mut Context) -> Next {
        let command = match input {
            Input::Command(command) => command,
            Input::Click(Target::Item(index)) => {
                self.day = self.days_of_month().nth(index).unwrap_or(self.day).min(self.today);
                return Next::Stay;
            }
            _ => return Next::Unhandled,
        };
        match command {
            Command::Move(Direction::Left) => self.step(-1.day()),
            Command::Move(Direction::Right) => self.step(1.day()),
            Command::Move(Direction::Up) => self.step(-1.week()),
            Command::Move(Direction::Down) => self.step(1.week()),
            Command::PageUp | Command::Extend(Direction::Left) => self.step(-1.month()),
            Command::PageDown | Command::Extend(Direction::Right) => self.step(1.month()),
            Command::Daily => self.day = self.today,
            Command::NextEmpty => self.choose(1),
            Command::PreviousEmpty => self.choose(self.puzzles().len() - 1),
            Command::SwitchMode => self.choose(Tier::ALL.len()),
            Command::Confirm => return self.play(self.chosen()),
            Command::Digit(digit) => {
                return self.puzzles().get(digit.index()).map_or(Next::Stay, |&it| self.play(it));
            }
            _ => return Next::Unhandled,
        }
        Next::Stay
    }

    fn update(&mut self, _context: &mut Context) -> Next {
        // The calendar may be left open past midnight.
        self.today = today();
        self.day = self.day.min(self.today);
        let Some(Loaded { value, warnings }) = self.reading.take() else { return Next::Stay };
        self.played = value;
        self.warnings.tell(warnings)
    }

    fn uncover(&mut self, context: &mut Context) {
        self.reading = Played::start_reading(context, today());
    }

    fn lists_games(&self) -> bool {
        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tui::harness::Harness;

    fn named(day: Date) -> String {
        day.strftime("%A %-d %B").to_string()
    }

    #[test]
    fn the_choice_goes_back_by_days_weeks_and_months_but_never_past_today() {
        let mut harness = Harness::at(Route::Daily);
        let now = format!("{} · today", named(today()));
        harness.shows(&now).keys("right down pagedown").shows(&now);
        let day = today() - 8.days();
        harness.keys("left up").shows(&named(day)).keys("pageup").shows(&named(day - 1.month()));
        let month = (day - 1.month()).first_of_month();
        harness.click(" 1 · ·").shows(&named(month)).click("‹").shows(&named(month - 1.month()));
        harness.keys("d").shows(&now);
    }

    #[test]
    fn a_past_puzzle_is_marked_as_started_and_then_as_solved() {
        let mut harness = Harness::at(Route::Daily);
        // Monday's gentle one is its main one.
        harness.keys("up").keys(&"left ".repeat(column_of(today()).into()));
        let monday = today() - i64::from(7 + column_of(today())).days();
        harness.keys("enter");
        let game = harness.game();
        assert_eq!((game.about.daily, game.puzzle().kind()), (Some(monday), Kind::Classic));
        harness.keys("esc").shows(&format!("{} … ·]", monday.day())).shows("started: 0%");
        harness.keys("1");
        harness.solve();
        harness.keys("enter").shows(&format!("{} ✓ ·]", monday.day())).shows("any game: 1 day");
        harness.keys("space").shows("› 4 Gentle").shows("Easy killer · not started");
    }

    #[test]
    fn each_of_a_days_three_is_resumed_and_marked_by_itself() {
        let mut harness = Harness::at(Route::Daily);
        harness.keys("up").keys(&"left ".repeat(column_of(today()).into()));
        let middling = harness.keys("2").shows("Classic · Medium").game();
        harness.keys("esc").shows("1 Gentle · › 2 Middling … 3 Hard ·");
        assert_ne!(harness.keys("tab enter").game().puzzle(), middling.puzzle());
        assert_eq!(harness.keys("esc 2").game().puzzle(), middling.puzzle());
        harness.solve().keys("enter").shows("1 Gentle · › 2 Middling ✓ 3 Hard …");

        // The day's own record still means its main puzzle alone.
        let harness = harness.restart(|_| Route::Daily);
        let statistics = Store::at(harness.home.path()).statistics().value;
        assert_eq!(statistics.results[0].daily, None);
        let solved = Daily::of(&middling.about, Kind::Classic).unwrap();
        assert_eq!((statistics.solved_dailies(), solved.tier), ([solved].into(), Tier::Middling));
        assert_eq!(Store::at(harness.home.path()).list_games().games.len(), 1);
    }

    #[test]
    fn unreadable_statistics_are_mentioned_once() {
        let home = tempfile::tempdir().unwrap();
        std::fs::write(home.path().join("statistics.toml"), "version = 99\n").unwrap();
        let mut harness = Harness::in_home(home, Route::Daily);
        harness.shows("may not be marked").keys("enter").shows("Daily puzzles");
    }
}
