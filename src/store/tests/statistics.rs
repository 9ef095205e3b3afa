use std::fs;
use std::thread;
use std::time::Duration;

use jiff::Timestamp;
use jiff::civil::date;

use super::fixture::{Home, begun, example, save_name, solved};
use crate::daily::Daily;
use crate::game::Outcome;
use crate::game::testing::{small_classic, small_killer};
use crate::logic::{Grade, Technique};
use crate::puzzle::Kind;
use crate::puzzle::notation::cell;
use crate::store::{Category, Fingerprint, Practice, Saver, Statistics, Streaks, Times};

#[test]
fn a_finished_game_becomes_one_result() {
    let home = Home::new();
    let mut game = begun();
    game.add_time(Duration::from_millis(61_500));
    game.reveal(cell("r3c3"));
    let (game, slot) = (solved(game), home.store.new_slot());
    for _ in 0..2 {
        home.saver.save(&slot, &game);
        assert_eq!(home.store.statistics().value.results.len(), 1);
        home.saver.flush().unwrap();
    }
    let [result] = &home.other_copy().statistics().value.results[..] else { panic!() };
    assert_eq!((&result.game, result.genre.kind, result.reveals), (slot.id(), Kind::Killer, 1));
    assert_eq!((result.outcome, result.time), (Outcome::Solved, game.elapsed()));
    assert_eq!(result.puzzle, Fingerprint::of(game.puzzle()));
    assert_ne!(result.puzzle, Fingerprint::of(small_classic().puzzle()));
    assert!(home.names_in("saves").is_empty());
}

#[test]
fn a_crash_while_finishing_neither_loses_a_game_nor_counts_it_twice() {
    let home = Home::new();
    let id = home.add(&begun());
    home.replace(&save_name(&id), "reveals = 0", "outcome = 'gave-up'");
    let finished = home.read(&save_name(&id));
    // First as if killed before the result was written, then as if killed just after.
    for _ in 0..2 {
        home.write(&save_name(&id), &finished);
        assert_eq!(home.store.last_game(), None);
        assert_eq!(home.store.statistics().value.results.len(), 1);
        assert_eq!(home.read("statistics.toml").matches("gave-up").count(), 1);
        assert!(home.names_in("saves").is_empty());
    }
}

#[test]
fn newer_statistics_are_untouched_and_the_finished_game_waits() {
    let home = Home::new();
    home.write("statistics.toml", "version = 7");
    home.saver.save(&home.store.new_slot(), &solved(begun()));
    assert!(home.saver.flush().unwrap_err()[0].to_string().contains("newer ninefold (format 7)"));
    let loaded = home.other_copy().statistics();
    assert_eq!((loaded.value.results.len(), loaded.warnings.len()), (1, 1));
    assert_eq!(home.read("statistics.toml"), "version = 7");
    assert_eq!(home.names_in("saves").len(), 1);
}

#[test]
fn damaged_statistics_give_way_to_the_previous_copy() {
    let home = Home::new();
    (0..3).for_each(|_| drop(home.add(&solved(begun()))));
    home.replace("statistics.toml", "killer", "kiler");
    let damaged = home.read("statistics.toml");
    let loaded = home.store.statistics();
    assert_eq!(loaded.value.results.len(), 2);
    assert!(loaded.warnings[0].contains("line 4") && loaded.warnings[0].contains("aside-1"));
    assert_eq!(home.read("statistics.toml.aside-1"), damaged);
    assert!(home.store.statistics().warnings.is_empty());

    home.write("statistics.toml", "");
    home.add(&solved(begun()));
    assert!(home.set_aside_notice().contains("aside-2"));
    assert_eq!(home.store.statistics().value.results.len(), 3);
}

#[test]
fn a_shared_file_cut_at_any_length_is_damaged() {
    let home = Home::new();
    for name in ["statistics.toml", "drills.toml", "draft.toml"] {
        let whole = fs::read(example("home").join(name)).unwrap();
        for length in 0..whole.len() {
            home.write(name, &whole[..length]);
            let warnings =
                [home.store.statistics().warnings, home.store.open_draft().warnings].concat();
            assert!(warnings[0].contains("is damaged"), "{name} at {length}");
            fs::remove_file(home.path(&format!("{name}.aside-1"))).unwrap();
        }
    }
}

#[test]
fn two_copies_lose_none_of_each_others_results() {
    let home = Home::new();
    let play = || {
        let store = home.other_copy();
        move || {
            let saver = Saver::start(&store, drop);
            for _ in 0..12 {
                saver.save(&store.new_slot(), &solved(small_killer()));
                saver.record_drill(Technique::XWing, true);
                saver.record_drill(Technique::XWing, false);
                // On a busy machine, one may have to wait for the other more than once.
                assert!((0..10).any(|_| saver.flush().is_ok()));
            }
        }
    };
    [play(), play()].map(thread::spawn).into_iter().for_each(|copy| copy.join().unwrap());
    let statistics = home.store.statistics().value;
    let tally = statistics.tally(Technique::XWing).unwrap();
    assert_eq!((statistics.results.len(), tally.right, tally.wrong), (24, 24, 24));
    assert_eq!(tally.recent, [true, false].repeat(5));
}

#[test]
fn unknown_techniques_are_kept() {
    let home = Home::new();
    for name in ["statistics.toml", "drills.toml"] {
        home.write(name, fs::read(example("home").join(name)).unwrap());
        home.replace(name, "x-wing", "exocet");
    }
    home.saver.record_drill(Technique::Swordfish, true);
    home.add(&solved(begun()));
    assert!(home.store.statistics().warnings.is_empty());
    assert!(home.read("statistics.toml").contains("exocet"));
    assert!(home.read("drills.toml").contains("exocet"));
}

/// Statistics of classics, from each one's day of March 2026, seconds, and other fields.
fn march(games: &[(u8, u32, &str)]) -> Statistics {
    let row = |(number, &(day, seconds, fields)): (usize, &(u8, u32, &str))| {
        let outcome = if fields.contains("outcome") { "" } else { "outcome = 'solved'" };
        format!(
            "[[results]]\ndate = '2026-03-{day:02}'\nfinished = '2026-03-{day:02}T12:00:00Z'\n\
             kind = 'classic'\nmilliseconds = {}\ngame = '{number}'\npuzzle = '{number}'\n\
             {outcome}\n{fields}\n",
            1000 * seconds
        )
    };
    let home = Home::new();
    let rows: String = games.iter().enumerate().map(row).collect();
    home.write("statistics.toml", format!("version = 1\n{rows}"));
    let loaded = home.store.statistics();
    assert_eq!(loaded.warnings, [""; 0]);
    loaded.value
}

#[test]
fn times_are_told_apart_by_grade_and_by_help() {
    let statistics = march(&[
        (1, 500, ""),
        (2, 90, "grade = 'easy'"),
        (3, 60, "grade = 'easy'"),
        (4, 10, "grade = 'easy'\nreveals = 1"),
        (5, 1, "grade = 'easy'\noutcome = 'gave-up'"),
        (6, 20, "grade = 'easy'\nhints = ['mistake']"),
        (7, 99, "grade = 'easy'\nhints = ['x-wing']"),
    ]);
    let times = |solved, best, median| {
        Some(Times { solved, best: Duration::from_secs(best), median: Duration::from_secs(median) })
    };
    let rows: Vec<_> = statistics
        .categories()
        .iter()
        .map(|row| (row.grade, row.unassisted, row.assisted))
        .collect();
    assert_eq!(
        rows,
        [(Some(Grade::Easy), times(2, 60, 75), times(3, 10, 20)), (None, times(1, 500, 500), None)]
    );
    let easy_classic = statistics.categories().remove(0);
    let trend = statistics.trend(&easy_classic, 3);
    assert_eq!(trend.iter().map(|game| game.time.as_secs()).collect::<Vec<_>>(), [10, 20, 99]);
    let easy_killer = Category { genre: small_killer().puzzle().genre(), ..easy_classic };
    assert!(statistics.trend(&easy_killer, 3).is_empty());
    assert_eq!((statistics.solved().count(), statistics.solved_puzzles().len()), (6, 6));
}

#[test]
fn a_streak_lasts_until_a_whole_day_is_missed() {
    let mut games = [1, 2, 2, 3, 5, 6].map(|day| (day, 1, "")).to_vec();
    games.push((4, 1, "outcome = 'gave-up'"));
    let statistics = march(&games);
    for (today, current) in [(2, 2), (6, 2), (7, 2), (8, 0), (4, 3)] {
        assert_eq!(statistics.streaks(date(2026, 3, today)), Streaks { current, best: 3 });
    }
    assert_eq!(Statistics::default().streaks(date(2026, 3, 1)), Streaks::default());
}

#[test]
fn a_daily_is_solved_for_its_own_day_whenever_it_is_played() {
    let statistics = march(&[
        (9, 1, "daily = '2026-03-01'"),
        (9, 1, "daily = '2026-03-02'\noutcome = 'gave-up'"),
    ]);
    assert_eq!(statistics.solved_dailies(), [Daily::main(date(2026, 3, 1), Kind::Classic)].into());
}

#[test]
fn hints_and_misses_call_for_practice_until_it_is_done() {
    let mut statistics = march(&[(2, 1, "hints = ['x-wing', 'x-wing', 'mistake']")]);
    let later: Timestamp = "2026-03-03T00:00:00Z".parse().unwrap();
    statistics.count_drill(Technique::Swordfish, false, later);
    statistics.count_drill(Technique::ALL[0], true, later);
    let practice = |technique, hints, misses| Practice { technique, hints, misses, overlooked: 0 };
    let order = statistics.practice_order();
    let (fish, untried) = (practice(Technique::Swordfish, 0, 1), practice(Technique::ALL[1], 0, 0));
    assert_eq!(order[..3], [practice(Technique::XWing, 2, 0), fish, untried]);
    assert_eq!(order.last().unwrap().technique, Technique::ALL[0]);

    statistics.count_drill(Technique::XWing, true, later);
    assert_eq!(statistics.practice_order()[..2], [fish, untried]);
}
