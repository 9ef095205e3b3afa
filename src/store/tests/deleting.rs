use std::fs;

use super::fixture::{Home, begun, save_name};
use crate::game::testing::{small_classic, small_killer};
use crate::store::{Saver, UndeleteError};

#[test]
fn a_deleted_game_is_gone_until_it_is_brought_back_with_its_previous_copy() {
    let home = Home::new();
    let id = home.add(&small_killer());
    home.saver.save(&home.store.open_game(&id).unwrap().slot, &begun());
    home.saver.flush().unwrap();
    let (names, text) = (home.names_in("saves"), home.read(&save_name(&id)));
    assert_eq!((names.len(), home.store.list_games().has_deleted), (2, false));

    home.saver.delete_game(&id).unwrap();
    assert_eq!(home.store.last_game(), None);
    assert!(home.store.open_game(&id).unwrap_err().to_string().ends_with("does not exist"));
    home.saver.flush().unwrap();
    assert!(home.names_in("saves").is_empty() && home.names_in("locks").is_empty());

    let later = home.other_copy();
    assert!(later.list_games().has_deleted);
    assert_eq!(later.undelete_game(), Ok(id.clone()));
    assert_eq!((home.names_in("saves"), home.read(&save_name(&id))), (names, text));
    assert_eq!(later.undelete_game(), Err(UndeleteError::Nothing));
}

#[test]
fn moves_that_were_not_yet_written_come_back_whether_or_not_the_saver_got_there_first() {
    for saver_is_first in [false, true] {
        let home = Home::new();
        let slot = home.store.new_slot();
        let id = slot.id().clone();
        home.saver.save(&slot, &begun());
        drop(slot);
        home.saver.delete_game(&id).unwrap();
        if saver_is_first {
            home.saver.flush().unwrap();
        }
        assert_eq!(home.store.undelete_game(), Ok(id.clone()));
        home.saver.flush().unwrap();
        assert_eq!(home.other_copy().open_game(&id).unwrap().game, begun());
        assert!(home.names_in("deleted").is_empty());
    }
}

#[test]
fn a_game_never_comes_back_over_another_of_its_name() {
    let home = Home::new();
    let (id, other) = (home.add(&begun()), home.add(&small_classic()));
    home.saver.delete_game(&id).unwrap();
    home.saver.flush().unwrap();
    fs::rename(home.path(&save_name(&other)), home.path(&save_name(&id))).unwrap();
    let back = home.store.undelete_game().unwrap();
    assert_eq!(home.store.open_game(&back).unwrap().game, begun());
    assert_eq!(home.store.open_game(&id).unwrap().game, small_classic());
}

#[test]
fn a_game_deleted_over_thirty_days_ago_goes_for_good() {
    let home = Home::new();
    let [old, recent] = [31, 29].map(|days| {
        let moment = jiff::Timestamp::now() - jiff::SignedDuration::from_hours(24 * days);
        format!("{}-game.toml", moment.as_microsecond())
    });
    for name in [&old, &format!("{old}.previous"), &recent, "mine.txt"] {
        home.write(&format!("deleted/{name}"), "");
    }
    Saver::start(&home.store, drop).flush().unwrap();
    assert_eq!(home.names_in("deleted"), [&recent, "mine.txt"]);
}
