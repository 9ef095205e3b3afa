//! The calendar of daily puzzles.

use std::collections::HashSet;

use jiff::ToSpan;
use jiff::civil::Date;
use ratatui::layout::{Constraint, Layout, Rect, Size};
use ratatui::text::{Line, Span};

use crate::daily::{grade, today};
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
use crate::tui::widgets::bars::{KeyHint, Title};
use crate::tui::widgets::page::draw_page;
use crate::tui::widgets::standing::Standing;
use crate::words::{capitalised, counted};

const DAY_WIDTH: u16 = 9;
const MOST_WEEKS: u16 = 6;
/// Besides the weeks: the month, the weekdays and their grades, the chosen day and its puzzles.
const OTHER_ROWS: u16 = 8;

pub(super) fn open(context: &mut Context) -> Box<dyn Screen> {
    let today = today();
    Box::new(Calendar {
        today,
        day: today,
        kind: Kind::Classic,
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
    reading: Task<Loaded<Played>>,
    played: Played,
    warnings: Warnings,
}

#[derive(Default)]
struct Played {
    solved: HashSet<(Date, Kind)>,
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
        started.retain(|game| game.about.daily.is_some());
        let (solved, streaks) = (statistics.solved_dailies(), statistics.streaks(today));
        Loaded { value: Played { solved, started, streaks }, warnings }
    }

    fn standing(&self, day: Date, kind: Kind) -> Standing {
        Standing::of_daily(day, kind, &self.solved, &self.started)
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

    fn play(&mut self, kind: Kind) -> Next {
        self.kind = kind;
        Next::Go(Route::Open(Source::Daily(self.day, kind)))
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

    /// A weekday always has the same grade, so that heads its column.
    fn draw_weekdays(&self, canvas: &mut Canvas, area: Rect) {
        let theme = canvas.theme();
        for day in self.days_of_month().take(7) {
            let place = Rect { x: area.x + column_of(day) * DAY_WIDTH, width: DAY_WIDTH, ..area };
            let name = Line::styled(day.strftime("%a").to_string(), theme.accent);
            let grade = Line::styled(grade(day).id(), theme.faint);
            canvas.lines(place, [name.centered(), grade.centered()]);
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
            let [classic, killer] =
                Kind::ALL.map(|kind| self.played.standing(day, kind).mark(theme));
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
        let theme = canvas.theme();
        let mut heading = Line::from(vec![
            Span::styled(self.day.strftime(" %A %-d %B").to_string(), theme.heading),
            Span::raw(format!(" · {}", capitalised(grade(self.day)))),
        ]);
        heading.extend((self.day == self.today).then(|| Span::styled(" · today", theme.accent)));
        canvas.lines(area, [heading]);
        let puzzles = area.rows().skip(1).zip(Kind::ALL).zip(Digit::all());
        for ((row, kind), digit) in puzzles {
            let key = canvas.look.keymap.name(Command::Digit(digit));
            let (pointer, style) =
                if kind == self.kind { ('›', theme.chosen) } else { (' ', theme.screen) };
            let label = format!(" {pointer} {key} {:<8}", capitalised(kind));
            let mut line = Line::from(vec![Span::styled(label, style), Span::raw("  ")]);
            line.extend(self.played.standing(self.day, kind).line(theme));
            canvas.render(line, row);
            canvas.clickable(row, Target::Command(Command::Digit(digit)));
        }
    }
}

impl Screen for Calendar {
    fn draw(&self, canvas: &mut Canvas, _context: &Context) {
        let keys = [
            KeyHint::new(Command::Confirm, "play"),
            KeyHint::left_right("day"),
            KeyHint::new(Command::SwitchMode, "kind"),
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
            Constraint::Length(3),
            Constraint::Fill(1),
            Constraint::Length(1),
            Constraint::Length(3),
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
            Command::SwitchMode | Command::NextEmpty | Command::PreviousEmpty => {
                self.kind = if self.kind == Kind::Classic { Kind::Killer } else { Kind::Classic };
            }
            Command::Confirm => return self.play(self.kind),
            Command::Digit(digit) => {
                return Kind::ALL.get(digit.index()).map_or(Next::Stay, |&kind| self.play(kind));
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
        format!("{} · {}", day.strftime("%A %-d %B"), capitalised(grade(day)))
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
        // Monday's is easy, and so quick to make.
        harness.keys("up").keys(&"left ".repeat(column_of(today()).into()));
        let monday = today() - i64::from(7 + column_of(today())).days();
        harness.keys("enter");
        let game = harness.game();
        assert_eq!((game.about.daily, game.puzzle().kind()), (Some(monday), Kind::Classic));
        harness.keys("esc").shows(&format!("{} … ·]", monday.day())).shows("started: 0%");
        harness.keys("1");
        for cell in !game.puzzle().givens().filled() {
            let (row, column) = (cell.row() + 1, cell.column() + 1);
            harness.keys(&format!("g {row} {column} {}", game.solution().digit(cell)));
        }
        harness.keys("enter").shows(&format!("{} ✓ ·]", monday.day())).shows("any game: 1 day");
        harness.keys("space").shows("› 2 Killer · not started");
    }

    #[test]
    fn unreadable_statistics_are_mentioned_once() {
        let home = tempfile::tempdir().unwrap();
        std::fs::write(home.path().join("statistics.toml"), "version = 99\n").unwrap();
        let mut harness = Harness::in_home(home, Route::Daily);
        harness.shows("may not be marked").keys("enter").shows("Daily puzzles");
    }
}
