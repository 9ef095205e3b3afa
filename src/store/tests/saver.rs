use std::fs;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Mutex, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use super::fixture::{Home, PATIENCE, begun, save_name, solved};
use crate::game::testing::small_killer;
use crate::logic::Technique;
use crate::store::{Draft, Loaded, Notice, OpenError, Saver, Settings, Store, WriteError};

#[test]
fn the_last_of_many_changes_is_written_unasked_and_the_lock_then_released() {
    let home = Home::new();
    let slot = home.store.new_slot();
    let id = slot.id().clone();
    (0..500).for_each(|_| home.saver.save(&slot, &small_killer()));
    home.saver.save(&slot, &begun());
    drop(slot);

    let (other, start) = (home.other_copy(), Instant::now());
    while other.list_games().games.first().is_none_or(|game| game.open_elsewhere) {
        assert!(start.elapsed() < PATIENCE);
        thread::sleep(Duration::from_millis(5));
    }
    assert_eq!(other.open_game(&id).unwrap().game, begun());
}

#[test]
fn a_failing_write_is_reported_and_tried_again() {
    let home = Home::new();
    home.write("saves", "in the way");
    let slot = home.store.new_slot();
    let id = slot.id().clone();
    home.saver.save(&slot, &begun());
    drop(slot);

    let failures = home.saver.flush().unwrap_err();
    let message = failures[0].to_string();
    assert!(message.contains(&save_name(&id)) && message.contains("a file stands"), "{message}");
    assert_eq!(home.saver.flush(), Err(failures.clone()));
    assert_eq!(home.notices.try_iter().collect::<Vec<_>>(), [Notice::Failing(failures[0].clone())]);

    // Meanwhile the game is ours alone, and can be found and opened again.
    assert_eq!(home.other_copy().open_game(&id).unwrap_err(), OpenError::OpenElsewhere);
    assert_eq!(home.store.open_game(&home.store.last_game().unwrap()).unwrap().game, begun());

    fs::remove_file(home.path("saves")).unwrap();
    assert_eq!(home.notices.recv_timeout(PATIENCE), Ok(Notice::Recovered));
    assert_eq!(home.other_copy().open_game(&id).unwrap().game, begun());
}

#[test]
fn a_move_is_written_while_a_result_is_stuck() {
    let home = Home::new();
    home.write("statistics.toml", "cut sh");
    // The notice of that damage holds up the thread that records results, for as long as we like.
    let (stuck, is_stuck) = mpsc::channel();
    let (release, released) = mpsc::channel::<()>();
    let released = Mutex::new(released);
    let saver = Saver::start(&home.store, move |_| {
        stuck.send(()).unwrap();
        let _ = released.lock().unwrap().recv_timeout(2 * PATIENCE);
    });
    saver.save(&home.store.new_slot(), &solved(begun()));
    is_stuck.recv_timeout(PATIENCE).unwrap();

    let (slot, start) = (home.store.new_slot(), Instant::now());
    saver.save(&slot, &begun());
    while !home.path(&save_name(slot.id())).exists() {
        assert!(start.elapsed() < PATIENCE);
        thread::sleep(Duration::from_millis(5));
    }
    drop(release);
}

#[test]
fn a_save_that_succeeds_does_not_lift_the_warning_about_another_file() {
    let home = Home::new();
    home.write("drills.toml", "version = 99");
    home.saver.record_drill(Technique::XWing, true);
    let failures = home.saver.flush().unwrap_err();
    home.saver.save(&home.store.new_slot(), &begun());
    assert_eq!(home.saver.flush(), Err(failures.clone()));
    assert_eq!(home.notices.try_iter().collect::<Vec<_>>(), [Notice::Failing(failures[0].clone())]);
}

#[test]
fn a_game_opens_where_nothing_can_be_written_and_its_save_stays_whole() {
    let home = Home::new();
    let id = home.add(&small_killer());
    fs::remove_dir(home.path("locks")).unwrap();
    home.write("locks", "in the way");
    home.saver.save(&home.store.open_game(&id).unwrap().slot, &begun());
    assert!(home.saver.flush().is_err());
    assert_eq!(home.other_copy().open_game(&id).unwrap().game, small_killer());
}

#[test]
fn without_a_home_only_the_writes_fail() {
    let store = Store::in_folders(None);
    assert_eq!((store.last_game(), store.settings()), (None, (Settings::default(), Vec::new())));
    assert_eq!(
        (store.statistics(), store.open_draft().draft),
        (Loaded::default(), Draft::default())
    );
    let saver = Saver::start(&store, drop);
    saver.save(&store.new_slot(), &solved(begun()));
    saver.record_drill(Technique::XWing, true);
    assert_eq!(saver.flush(), Err(vec![WriteError::NoHome]));
    assert_eq!(store.statistics().value.solved().count(), 1);
}

#[test]
fn a_panic_in_the_game_loses_nothing() {
    let home = Home::new();
    let slot = home.store.new_slot();
    let unwound = catch_unwind(AssertUnwindSafe(|| {
        let saver = Saver::start(&home.store, drop);
        saver.save(&slot, &begun());
        panic!("on purpose");
    }));
    assert!(unwound.is_err());
    assert_eq!(home.store.open_copy(&home.path(&save_name(slot.id()))).unwrap().game, begun());
}

#[test]
fn the_saver_outlives_a_panic_of_its_own() {
    let home = Home::new();
    home.write("saves", "in the way");
    let saver = Saver::start(&home.store, |_| panic!("on purpose"));
    saver.save(&home.store.new_slot(), &begun());
    assert!(matches!(saver.flush().unwrap_err()[..], [WriteError::File { .. }]));
    fs::remove_file(home.path("saves")).unwrap();
    assert_eq!(saver.flush(), Ok(()));
    assert_eq!(home.other_copy().list_games().games.len(), 1);
}

#[test]
fn what_a_kill_left_is_cleared_away_but_not_what_is_in_use() {
    let home = Home::new();
    let (resumed, busy) = (home.add(&begun()), home.add(&begun()));
    let store = home.other_copy();
    let _open = (store.open_game(&resumed).unwrap(), home.store.open_game(&busy).unwrap());
    let left = [
        &format!("saves/.{resumed}.toml.aB3dE9"),
        "saves/.old.toml.aB3dE9",
        ".statistics.toml.aB3dE9",
        "locks/killed.game",
    ];
    let kept = [&format!("saves/.{busy}.toml.aB3dE9"), ".config.toml.swp", ".config.toml.backup"];
    left.iter().chain(&kept).for_each(|name| home.write(name, ""));

    Saver::start(&store, drop).flush().unwrap();
    assert_eq!(left.map(|name| home.path(name).exists()), [false; 4]);
    assert_eq!(kept.map(|name| home.path(name).exists()), [true; 3]);
    assert_eq!(home.names_in("locks").len(), 2);
}
