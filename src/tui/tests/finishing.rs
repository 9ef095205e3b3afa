//! Finishing a row, and a game; and what the menu makes of it.

use std::fmt::Write;
use std::time::Duration;

use jiff::ToSpan;

use super::fixtures::{classic, fill_all_but};
use crate::daily::today;
use crate::formats::Entry;
use crate::puzzle::Cell;
use crate::puzzle::notation::cell;
use crate::tui::harness::Harness;
use crate::tui::route::{Route, Source};

const MOMENT: Duration = Duration::from_millis(400);

/// A home in which hard classics were solved in so many seconds: one yesterday, one the day
/// before, and so on. The first was today's daily.
fn home_with_times(seconds: &[u64]) -> tempfile::TempDir {
    let (home, mut results) = (tempfile::tempdir().unwrap(), String::new());
    for (number, seconds) in (1..).zip(seconds) {
        let (date, time) = (today().saturating_sub(number.days()), seconds * 1000);
        let daily = today().saturating_sub((number - 1).days());
        writeln!(
            results,
            r#"{{ date = "{date}", daily = "{daily}", kind = "classic", grade = "hard", outcome = "solved", milliseconds = {time}, finished = "{date}T12:00:00Z", game = "{number}", puzzle = "{number:016x}" }},"#
        )
        .unwrap();
    }
    let text = format!("version = 1\nresults = [\n{results}]");
    std::fs::write(home.path().join("statistics.toml"), text).unwrap();
    home
}

fn solved_in(seconds: u64, earlier: &[u64]) -> Harness {
    let route = Route::Open(Source::Entry(Box::new(Entry::new(classic())), None));
    let mut ui = Harness::in_home(home_with_times(earlier), route);
    fill_all_but(ui.wait(seconds), 0);
    ui
}

fn glowing(ui: &Harness) -> usize {
    let glows = ui.app.context.look.theme.glows.map(|glow| glow.bg);
    Cell::all().filter(|&cell| glows.contains(&ui.cell_style(cell).bg)).count()
}

#[test]
fn the_solved_grid_stays_in_view_with_the_time_the_streak_and_what_is_next() {
    let mut ui = solved_in(65, &[100, 90, 200]);
    let solution = crate::solve(&classic());
    let crate::Solutions::One(solution) = solution else { panic!() };
    assert!(Cell::all().all(|cell| ui.cell_text(cell) == solution.digit(cell).to_string()));
    for (width, height) in [(80, 24), (80, 30), (120, 30), (160, 45)] {
        let text = ui.resize(width, height).wait(2).text();
        for words in ["Solved in 01:05", "A new best", "Streak: 4 days", "today's killer"] {
            assert!(text.contains(words), "no {words} in\n{text}");
        }
    }
    ui.shows("by 00:25").shows("Usual 01:40").shows("The puzzle needed");
}

#[test]
fn a_time_is_set_against_the_players_own() {
    solved_in(5, &[]).shows("Your first hard classic.").shows("Streak: 1 day ");
    solved_in(15, &[10, 20, 30]).shows("00:05 faster than usual. Your best is 00:10.");
    solved_in(25, &[10, 20, 30]).shows("Your best is 00:10, and your usual 00:20.");
}

#[test]
fn the_summary_lists_techniques_and_hints_and_the_finish_leads_on() {
    let mut ui = Harness::playing(&classic());
    fill_all_but(ui.wait(65).keys("i esc"), 0);
    ui.wait(5).shows("Solved in 01:05").shows("Your first hard classic with help.");
    ui.keys("space").shows("Pointing and claiming").shows("1 hint: hidden single.");
    ui.keys("space").hides("The puzzle needed").keys("u 0").shows("Solved in 01:05");
    ui.click("learn hidden single").shows("How to spot it").keys("esc");
    ui.keys("enter").hides("Solved").shows("Classic · Hard").shows("00:00");
    assert_ne!(*ui.game().puzzle(), classic());
}

#[test]
fn the_flourish_ends_by_itself_or_at_any_key_and_then_nothing_moves() {
    let mut ui = solved_in(0, &[]);
    assert!(glowing(ui.skip(MOMENT)) > 9 && ui.app.patience().is_some());
    assert_eq!((glowing(ui.wait(1)), ui.app.patience()), (0, None));
    // The second has no meaning.
    for key in ["left", "f9"] {
        let mut ui = solved_in(0, &[]);
        assert_eq!((glowing(ui.skip(MOMENT).keys(key)), ui.app.patience()), (0, None));
    }
}

#[test]
fn a_setting_turns_the_flourish_off() {
    let mut ui = Harness::configured("[display]\nflourish = false", &classic());
    fill_all_but(&mut ui, 0);
    assert_eq!((glowing(ui.skip(MOMENT)), ui.app.patience()), (0, None));
}

#[test]
fn a_finished_row_is_marked_quietly_unless_it_breaks_a_rule() {
    let mut ui = Harness::playing(&classic());
    ui.keys("2 l 6 l 3 l 1 g 1 8 4").shows("✓ Row 1 finished");
    assert!((1..=9).contains(&glowing(ui.skip(MOMENT / 2))));
    assert_eq!((glowing(ui.wait(1)), ui.app.patience().map(|it| it > MOMENT)), (0, Some(true)));
    let mut number = ui.keys("j").hides("finished").middle_of(cell("r1c1"));
    number.x -= 6;
    assert_eq!(ui.style_at(number).fg, ui.app.context.look.theme.good.fg);
    ui.keys("k 0 2").shows("two 2s in row 1").hides("finished");
}

#[test]
fn the_menu_shows_the_streak_and_todays_puzzles() {
    Harness::at(Route::Menu).shows("Today: classic to do, killer to do").hides("Streak");
    Harness::in_home(home_with_times(&[60, 60]), Route::Menu)
        .shows("Today: classic ✓ 1 of 3, killer to do Streak: 2 days");
}

#[test]
fn the_menu_says_when_it_cannot_read_the_statistics() {
    let home = tempfile::tempdir().unwrap();
    std::fs::write(home.path().join("statistics.toml"), "version = 99\n").unwrap();
    Harness::in_home(home, Route::Menu).shows("newer ninefold").hides("Today:");
}
