use std::fs;

use super::fixture::Home;
use crate::puzzle::notation::{cell, puzzle};
use crate::store::{Draft, Saver};

fn draft(givens: &str) -> Draft {
    Draft { puzzle: puzzle(givens, &[]), cursor: cell("r2c2"), ..Draft::default() }
}

#[test]
fn a_draft_that_clashes_is_kept_until_it_is_cleared() {
    let home = Home::new();
    let clashing = Draft {
        puzzle: puzzle("55", &[(3, "r1c1 r2c2")]),
        cursor: cell("r2c2"),
        ..Draft::default()
    };
    for draft in [draft("1"), clashing, Draft::default()] {
        home.saver.save_draft(&home.store.open_draft().slot, draft.clone());
        home.saver.flush().unwrap();
        let open = home.other_copy().open_draft();
        assert_eq!((open.draft, open.warnings, open.is_second_choice), (draft, vec![], false));
    }
    assert_eq!(home.names_in(""), ["locks"]);
}

#[test]
fn two_editors_keep_a_draft_and_a_previous_copy_each() {
    let home = Home::new();
    let other = home.other_copy();
    let saver = Saver::start(&other, drop);
    let (first, second) = (home.store.open_draft(), other.open_draft());
    assert_eq!((first.is_second_choice, second.is_second_choice), (false, true));
    for (mine, theirs) in [("1", "7"), ("12", "78")] {
        home.saver.save_draft(&first.slot, draft(mine));
        home.saver.flush().unwrap();
        saver.save_draft(&second.slot, draft(theirs));
        saver.flush().unwrap();
    }
    for (name, row) in [
        ("draft.toml", "12......."),
        ("draft.toml.previous", "1........"),
        ("draft-2.toml", "78......."),
        ("draft-2.toml.previous", "7........"),
    ] {
        assert!(home.read(name).contains(row), "{name}");
    }
    assert!(home.store.next_draft(&first.slot).is_none());

    drop((first, second));
    home.date("draft.toml", "2001-01-01T00:00:00Z");
    let open = home.store.open_draft();
    assert_eq!((&open.draft, open.others), (&draft("78"), 1));
    assert_eq!(home.store.next_draft(&open.slot).unwrap().draft, draft("12"));
}

#[test]
fn a_draft_changed_by_one_who_takes_no_lock_is_kept_as_another() {
    let home = Home::copy_of("1.0.0");
    let slot = home.store.open_draft().slot;
    home.replace("draft.toml", "53..7", "53.67");
    let theirs = home.read("draft.toml");
    for givens in ["1", "12"] {
        home.saver.save_draft(&slot, draft(givens));
        home.saver.flush().unwrap();
    }
    assert!(home.set_aside_notice().contains("draft-2.toml"));
    assert_eq!(home.read("draft-2.toml"), theirs);
    assert!(home.read("draft.toml").contains("12.......") && !home.path("draft-3.toml").exists());
}

#[test]
fn a_draft_that_cannot_be_written_is_still_ours() {
    let home = Home::new();
    home.write("locks", "in the way");
    home.saver.save_draft(&home.store.open_draft().slot, draft("12"));
    assert!(home.saver.flush().is_err());
    assert_eq!(home.store.unwritten_drafts(), [draft("12")]);
    let open = home.store.open_draft();
    assert_eq!(open.draft, draft("12"));

    fs::remove_file(home.path("locks")).unwrap();
    home.saver.flush().unwrap();
    assert_eq!(home.store.unwritten_drafts(), []);
}

#[test]
fn a_draft_that_is_newer_or_has_an_unknown_key_is_left_alone_and_another_begun() {
    for (old, new, cause) in [
        ("version = 1", "version = 99", "newer ninefold"),
        ("cages", "rules = ['diagonal']\ncages", "unknown key (\"rules\")"),
    ] {
        let home = Home::copy_of("1.0.0");
        home.replace("draft.toml", old, new);
        let (text, open) = (home.read("draft.toml"), home.store.open_draft());
        assert!(open.warnings[0].contains(cause), "{open:?}");
        assert_eq!((open.draft, open.others), (Draft::default(), 0));
        for draft in [draft("1"), Draft::default()] {
            home.saver.save_draft(&open.slot, draft);
            home.saver.flush().unwrap();
            assert_eq!(home.read("draft.toml"), text);
        }
    }
}
