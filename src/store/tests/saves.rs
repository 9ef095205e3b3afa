use std::fs;
use std::time::Duration;

use jiff::civil::date;
use proptest::prelude::*;

use super::fixture::{Home, begun, edited, encodings, example, save_name, solved};
use crate::daily::Daily;
use crate::depth::seeded;
use crate::game::testing::{actions, small_classic, small_killer};
use crate::game::{About, Game};
use crate::logic::Grade;
use crate::puzzle::Kind;
use crate::puzzle::notation::{cell, digit};
use crate::store::{GameId, OpenError, is_save};
use crate::words::printable;

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn a_save_loads_back_equal(
        killer: bool,
        actions in actions(80),
        title in "(?s).{0,12}[\"'\\\\#]{0,4}",
        milliseconds: u32,
    ) {
        let mut game = if killer { small_killer() } else { small_classic() };
        actions.iter().for_each(|action| action.apply(&mut game));
        prop_assume!(!game.is_over());
        game.add_time(Duration::from_millis(milliseconds.into()));
        game.cursor = cell("r4c7");
        game.about = About {
            rules: None,
            title: Some(printable(&title)),
            author: killer.then(|| "Zoë".into()),
            grade: Some(Grade::Hard),
            daily: Some(date(2026, 2, 28)),
            extra_daily: killer.then(|| date(2026, 3, 1)),
        };
        let home = Home::new();
        let id = home.add(&game);
        prop_assert_eq!(home.other_copy().open_game(&id).unwrap().game, game);
    }
}

#[test]
fn a_save_cut_at_any_length_is_damaged() {
    let home = Home::new();
    for game in [begun(), small_classic()] {
        let name = save_name(&home.add(&game));
        let whole = home.read(&name);
        for length in 0..whole.len() {
            home.write(&name, &whole[..length]);
            let error = home.store.open_copy(&home.path(&name)).unwrap_err();
            assert!(matches!(error, OpenError::Damaged { .. }), "{length}: {error}");
            assert_eq!(home.store.list_games().unusable.len(), 1, "{length}");
        }
        fs::remove_file(home.path(&name)).unwrap();
    }
}

#[test]
fn a_damaged_save_is_set_aside_and_its_previous_copy_restored() {
    let home = Home::new();
    let other = home.add(&small_classic());
    let id = home.add(&small_killer());
    home.saver.save(&home.store.open_game(&id).unwrap().slot, &begun());
    home.saver.flush().unwrap();
    let name = save_name(&id);

    for (number, garbage) in [(1, "first \u{1b}[2J"), (2, "second")] {
        home.write(&name, garbage);
        let error = home.store.open_game(&id).unwrap_err();
        let aside = format!("{name}.aside-{number}");
        assert!(matches!(error, OpenError::Damaged { can_restore: true, .. }));
        assert!(error.to_string().contains(&aside), "{error}");
        assert_eq!(home.read(&aside), garbage);
        assert_eq!(home.store.restore_previous(&id).unwrap().game, small_killer());
        assert_eq!(home.other_copy().open_game(&id).unwrap().game, small_killer());
    }
    assert_eq!(home.store.open_game(&other).unwrap().game, small_classic());

    home.write(&save_name(&other), "");
    let error = home.store.open_game(&other).unwrap_err();
    assert!(matches!(error, OpenError::Damaged { can_restore: false, .. }));
}

/// Opens the save of `begun()` after a change to its text.
fn open_edited(old: &str, new: &str) -> Result<Game, String> {
    let home = Home::new();
    let id = home.add(&begun());
    home.replace(&save_name(&id), old, new);
    home.store.open_game(&id).map(|open| open.game).map_err(|error| error.to_string())
}

#[test]
fn a_hand_edit_that_is_still_a_game_is_accepted() {
    let game = open_edited("\"place 1 r1c1\"", "' place  9 R3C3 ' # mine\n").unwrap();
    assert_eq!((game.grid()[cell("r1c1")], game.grid()[cell("r3c3")]), (None, Some(digit(9))));
    assert_eq!(open_edited("made = 2", "made = 1").unwrap().moves_made(), 1);
    let game = open_edited("....56789", ". 2 . . 5 6 7 8 9").unwrap();
    assert_eq!(game.puzzle().given(cell("r1c2")), Some(digit(2)));
}

#[test]
fn a_hand_edit_that_is_no_game_is_refused_with_its_cause() {
    for (old, new, cause) in [
        ("place 1 r1c1", "place 1 r9c9", "move 1 changes a given"),
        ("place 1 r1c1", "place 12 r1c1", "not a move: \"place 12 r1c1\""),
        ("place 1 r1c1", "jump \\u001b[2J", "not a move: \"jump  [2J\""),
        ("place 1 r1c1", "rewind 5", "rewinds to a later move"),
        ("made = 2", "made = 3", "there are only 2"),
        ("version = 1", "version\u{a0}= 1", "line 2: retype the spaces"),
        ("made = 2", "made = -1", "line "),
        ("123456789", "213456789", "the solution does not solve the puzzle"),
        ("7 r1c34", "70 r1c34", "not a cage"),
        ("7 r1c34", "7 r1c14", "r1c1 is in two cages"),
        ("reveals = 0", "outcome = 'solved'", "outcome does not match"),
        ("version = 1", "", "does not say \"version = 1\""),
        ("version = 1", "version = 0", "does not say \"version = 1\""),
    ] {
        let message = open_edited(old, new).unwrap_err();
        assert!(message.contains(cause) && message.contains("set aside"), "{message}");
    }
}

#[test]
fn a_hand_edit_that_allows_a_second_solution_is_refused() {
    let rows = "231564897\n564897231\n";
    // The search has a time limit, which a busy machine can use up.
    let refusal = (0..20).find_map(|_| open_edited(rows, &".".repeat(18)).err()).unwrap();
    assert!(refusal.contains("more than one solution"), "{refusal}");
}

#[test]
fn a_title_never_carries_an_escape_sequence() {
    let game = open_edited("[puzzle]", "[puzzle]\ntitle = \"a\\u001b[2Jb\"\nauthor = \"c\\nd\"");
    let About { title, author, .. } = game.unwrap().about;
    assert_eq!((title.unwrap(), author.unwrap()), ("a [2Jb".into(), "c d".into()));
}

#[test]
fn a_hint_on_an_unknown_technique_still_counts() {
    assert_eq!(open_edited("hints = []", "hints = ['exocet']").unwrap().help().hints.len(), 1);
}

#[test]
fn a_newer_save_is_refused_untouched() {
    let home = Home::new();
    for text in ["version = 99\n[puzzle]\nsize = 16", "# later\nversion = 99\n<not TOML>"] {
        home.write("saves/later.toml", text);
        let error = home.store.open_game(&home.store.last_game().unwrap()).unwrap_err();
        assert!(matches!(error, OpenError::Newer { version: 99, .. }), "{error}");
        assert!(home.store.list_games().unusable[0].reason.contains("newer ninefold"));
        assert_eq!(home.names_in("saves"), ["later.toml"]);
        assert_eq!(home.read("saves/later.toml"), text);
    }
}

#[test]
fn a_key_that_may_change_the_puzzle_is_refused_and_its_save_left_alone() {
    let home = Home::new();
    let (id, sound) = (home.add(&begun()), home.add(&begun()));
    for (after, added, key) in [
        ("[puzzle]", "rules = [\"diagonal\"]", "rules"),
        ("[puzzle]", "size = 6", "size"),
        ("[puzzle]", "anything = 'at all'", "anything"),
        ("[puzzle]", "cage = ['3 r2c23']", "cage"),
        ("version = 1", "rules = 'diagonal'", "rules"),
        ("version = 1", "puzzle-rules.diagonal = true", "puzzle-rules"),
        ("[game]", "anti-knight = true", "anti-knight"),
        ("[summary]", "variant = 'x'", "variant"),
        ("r2c2\",\n]", "cages = ['3 r2c23']", "cages"),
        ("r2c2\",\n]", "[puzzle.thermo]\ncells = 'r1c123'", "thermo"),
        ("r2c2\",\n]", "[[arrow]]\ncells = 'r1c123'", "arrow"),
    ] {
        let text = edited(&home.read(&save_name(&sound)), after, &format!("{after}\n{added}"));
        home.write(&save_name(&id), &text);
        let cause = format!("unknown key (\"{key}\")");
        let opened = home.store.open_game(&id).unwrap_err().to_string();
        let copied = home.store.open_copy(&home.path(&save_name(&id))).unwrap_err().to_string();
        let listed = home.store.list_games().unusable.remove(0).reason;
        assert!([&opened, &copied, &listed].iter().all(|said| said.contains(&cause)), "{opened}");
        assert_eq!(home.read(&save_name(&id)), text);
    }
}

#[test]
fn a_remark_outside_the_puzzle_is_let_pass() {
    assert_eq!(open_edited("[game]", "[game]\nmood = 'stuck'\ncoffees = 2"), Ok(begun()));
}

#[test]
fn a_game_is_open_in_one_copy_at_a_time() {
    let home = Home::new();
    let id = home.add(&begun());
    let other = home.other_copy();
    let open = other.open_game(&id).unwrap();
    assert_eq!(home.store.open_game(&id).unwrap_err(), OpenError::OpenElsewhere);
    assert_eq!(home.saver.delete_game(&id), Err(OpenError::OpenElsewhere));
    assert!(home.store.list_games().games[0].open_elsewhere);
    assert!(!other.list_games().games[0].open_elsewhere);

    drop(open);
    assert!(home.names_in("locks").is_empty());
    assert_eq!(home.store.open_game(&id).unwrap().game, begun());
}

#[test]
fn games_are_listed_and_found_latest_first() {
    let home = Home::new();
    let day = date(2026, 3, 1);
    let mut daily = begun();
    daily.about.daily = Some(day);
    daily.add_time(Duration::from_secs(75));
    let (first, second) = (home.add(&daily), home.add(&small_classic()));
    home.add(&solved(small_classic()));

    let store = home.other_copy();
    let games = store.list_games().games;
    let ids: Vec<&GameId> = games.iter().map(|game| &game.id).collect();
    assert_eq!(ids, [&second, &first]);
    let game = &games[1];
    assert_eq!(
        (game.kind(), game.percent_filled(), game.elapsed.as_secs()),
        (Kind::Killer, 10, 75)
    );
    assert_eq!((&game.about, game.entries), (&daily.about, daily.board().entries()));
    assert_eq!(store.last_game(), Some(second.clone()));
    assert_eq!(store.find_puzzle(small_classic().puzzle()), Some(second));
    assert_eq!(store.find_daily(Daily::main(day, Kind::Killer)), Some(first.clone()));
    assert_eq!(store.find_daily(Daily::main(day, Kind::Classic)), None);

    home.saver.save(&home.store.open_game(&first).unwrap().slot, &daily);
    home.saver.flush().unwrap();
    assert_eq!(store.last_game(), Some(first));
}

#[test]
fn a_save_dated_in_the_future_is_placed_by_when_it_was_really_played() {
    const FUTURE: &str = "2999-01-01T00:00:00Z";
    let home = Home::new();
    let ids = [(); 3].map(|()| home.add(&begun()));
    let order = || {
        let listed = home.store.list_games().games.into_iter().map(|game| game.id);
        let places = listed.map(|id| ids.iter().position(|known| *known == id).unwrap());
        (home.store.last_game().unwrap(), places.collect::<Vec<_>>())
    };
    let play = |id: &GameId, time: &str| {
        let text = home.read(&save_name(id));
        let line = text.lines().find(|line| line.starts_with("last-played")).unwrap();
        home.replace(&save_name(id), line, &format!("last-played = '{time}'"));
        home.date(&save_name(id), time);
    };
    (1..).zip(&ids).for_each(|(day, id)| play(id, &format!("2001-01-0{day}T00:00:00Z")));
    for id in [&ids[0], &ids[2]] {
        home.date(&save_name(id), FUTURE);
        assert_eq!(order(), (ids[2].clone(), vec![2, 1, 0]));
    }
    // Played under a wrong clock, it has no true time at all.
    play(&ids[2], FUTURE);
    assert_eq!(order(), (ids[1].clone(), vec![1, 0, 2]));
}

#[test]
fn a_game_whose_save_was_set_aside_lives_on_until_its_previous_copy_fails_too() {
    let home = Home::new();
    let id = home.add(&small_killer());
    home.saver.save(&home.store.open_game(&id).unwrap().slot, &begun());
    home.saver.flush().unwrap();
    let name = save_name(&id);
    fs::remove_file(home.path(&name)).unwrap();
    assert_eq!(home.store.last_game(), None, "a save removed by hand stays removed");

    home.write(&name, "torn");
    home.store.open_game(&id).unwrap_err();
    let later = home.other_copy();
    assert_eq!((later.list_games().games.len(), later.last_game()), (1, Some(id.clone())));
    assert_eq!(later.open_game(&id).unwrap().game, small_killer());

    fs::remove_file(home.path(&name)).unwrap();
    home.write(&format!("{name}.previous"), "torn too");
    assert!(later.open_game(&id).unwrap_err().to_string().contains("previous.aside-1"));
    assert_eq!(later.last_game(), None);
}

#[test]
fn a_save_changed_while_open_is_not_overwritten() {
    let home = Home::new();
    let id = home.add(&small_killer());
    let slot = home.store.open_game(&id).unwrap().slot;
    home.write(&save_name(&id), "by hand");
    home.saver.save(&slot, &begun());
    home.saver.flush().unwrap();
    assert!(home.set_aside_notice().contains("aside-1"));
    assert_eq!(home.read(&format!("{}.aside-1", save_name(&id))), "by hand");
}

#[test]
fn a_save_from_anywhere_opens_as_a_copy_in_any_encoding() {
    let home = Home::new();
    let text = fs::read_to_string(example("killer.toml")).unwrap();
    let original = home.store.open_copy(&example("killer.toml")).unwrap();
    for bytes in encodings(&edited(&text, "version", "\n version")) {
        home.write("sent.txt", &bytes);
        assert!(is_save(&home.path("sent.txt")));
        let copy = home.store.open_copy(&home.path("sent.txt")).unwrap();
        assert_eq!(copy.game, original.game);
        assert_ne!(copy.slot.id(), original.slot.id());
    }
    home.write("puzzle.txt", format!("# version = 1\n{}", begun().puzzle().givens()));
    assert!(["puzzle.txt", "missing", "."].iter().all(|name| !is_save(&home.path(name))));
}
