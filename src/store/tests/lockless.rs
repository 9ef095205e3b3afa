//! A file system whose locks fail, as on some NFS mounts.

use std::fs::{self, TryLockError};
use std::{io, thread};

use super::fixture::{Home, begun, solved};
use crate::logic::Technique;
use crate::store::home::Folders;
use crate::store::lock::Locker;
use crate::store::{Draft, SETTINGS, Saver, Settings, Store};

fn lockless(home: &Home) -> (Store, Saver) {
    // ENOLCK, on Linux.
    let locker = Locker(|_| Err(TryLockError::Error(io::Error::from_raw_os_error(37))));
    let store = Store::in_folders(Some(Folders { locker, ..Folders::all_in(&home.path("")) }));
    let saver = Saver::start(&store, drop);
    (store, saver)
}

#[test]
fn everything_is_saved() {
    let home = Home::new();
    let (store, saver) = lockless(&home);
    let draft = Draft { puzzle: begun().puzzle().clone(), ..Draft::default() };
    saver.save(&store.new_slot(), &begun());
    saver.save(&store.new_slot(), &solved(begun()));
    saver.save_draft(&store.open_draft().slot, draft.clone());
    saver.change_setting(&SETTINGS[0], &Settings { theme: "ember".into(), ..Settings::default() });
    saver.flush().unwrap();
    assert_eq!(home.names_in("locks"), [""; 0]);

    let (store, _) = lockless(&home);
    assert_eq!(store.open_game(&store.last_game().unwrap()).unwrap().game, begun());
    assert_eq!(store.statistics().value.results.len(), 1);
    assert_eq!((store.open_draft().draft, store.settings().0.theme), (draft, "ember".into()));
}

#[test]
fn two_copies_still_take_turns_and_a_turn_that_a_crash_left_runs_out() {
    let home = Home::new();
    fs::create_dir_all(home.path("locks/drills.lock.turn")).unwrap();
    home.date("locks/drills.lock.turn", "2001-01-01T00:00:00Z");
    let drill = |saver: &Saver| {
        saver.record_drill(Technique::XWing, true);
        // On a busy machine, one may have to wait for the other more than once.
        assert!((0..10).any(|_| saver.flush().is_ok()));
    };
    let savers = [lockless(&home).1, lockless(&home).1];
    drill(&savers[0]);
    thread::scope(|scope| {
        for saver in &savers {
            scope.spawn(|| (0..20).for_each(|_| drill(saver)));
        }
    });
    assert_eq!(home.store.statistics().value.tally(Technique::XWing).unwrap().right, 41);
}
