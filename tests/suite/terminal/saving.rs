//! Failing writes, damaged saves, and two copies at once.

use std::fs;

use super::fixtures::{CLASSIC, KILLER, SOLUTION, assert_restored, finish, pasted, playing_killer};
use super::home::Home;
use super::pty::eventually;

const WARNING: &str = "Not saving";

#[test]
fn play_goes_on_under_a_warning_until_the_folder_can_be_written() {
    let home = Home::new();
    home.write("saves", "in the way");
    let mut game = home.run(&["play", KILLER]);
    game.shows(WARNING).shows("a file stands in place of its folder");
    game.send("5l6").shows_cells(&["5", "6"]).shows(WARNING);
    game.send("?").hides("┏").shows(WARNING);

    fs::remove_file(home.path("saves")).unwrap();
    game.hides(WARNING);
    home.wait_for_moves(2);
    game.send("q").ends_with_status(0);
}

#[test]
fn quitting_unsaved_prints_a_position_that_pastes_back() {
    let home = Home::new();
    home.write("saves", "in the way");
    let mut game = home.run(&["play", KILLER]);
    game.shows(WARNING).send("5l 37q").ends_with_status(2);
    assert_restored(game.shows("cannot write").shows("paste this line"));
    let printed = game.view.text();
    let position = printed.lines().last().unwrap();

    let elsewhere = Home::new();
    let mut game = elsewhere.run(&[]);
    game.shows("New killer").send(&pasted(position)).shows("Killer").shows_cells(&["5", "₃₇", ""]);
}

#[test]
fn a_write_that_fails_halfway_leaves_the_last_good_save_whole() {
    let home = Home::new();
    home.run(&["play", CLASSIC]).shows("r1c1").send("ll7q").ends_with_status(0);
    // A block is 512 or 1,024 bytes, as the shell has it.
    let mut game = home.run_script("ulimit -f 2; exec \"$@\"", &[]);
    game.shows("r1c3").send(&format!("lll {}", "3".repeat(151))).shows(WARNING).shows("too large");
    game.shows_cells(&["2", "6", "7", "5", "4", "₃"]);

    let elsewhere = Home::new();
    elsewhere.write("copy.toml", &home.read(&home.save()));
    elsewhere.run(&["play", "copy.toml"]).shows_cells(&["2", "6", "7"]);

    // A new move drops those that were undone, and the save fits again.
    game.send(&format!("{}9", "u".repeat(151))).shows_cells(&["2", "6", "7", "5", "4", "₉"]);
    game.hides(WARNING).send("q").ends_with_status(0);
    home.run(&[]).shows_cells(&["2", "6", "7", "5", "4", "₉"]);
}

#[test]
fn a_second_copy_leaves_the_open_game_alone_until_the_first_has_gone() {
    let home = Home::new();
    let mut first = playing_killer(&home);
    first.send("5");
    home.wait_for_moves(1);
    for args in [&[][..], &["play", KILLER]] {
        home.run(args).shows("open elsewhere").send("q").ends_with_status(0);
    }
    first.send("l6");
    home.wait_for_moves(2);
    drop(first);
    home.run(&[]).shows_cells(&["5", "6"]);
}

#[test]
fn the_results_of_two_copies_are_both_kept() {
    let home = Home::new();
    let mut copies = [0, 80].map(|blank| {
        let mut puzzle = SOLUTION.to_owned();
        puzzle.replace_range(blank..=blank, ".");
        home.run(&["play", &puzzle])
    });
    copies[0].shows("r1c1");
    copies[1].shows("r1c1").send("g99").shows("r9c9");
    for copy in &mut copies {
        copy.send("2q");
    }
    for copy in &mut copies {
        copy.ends_with_status(0);
    }
    assert_eq!(home.read("statistics.toml").matches("\"solved\"").count(), 2);
}

#[test]
fn a_damaged_save_is_set_aside_and_its_previous_copy_restored() {
    let damages: [fn(&str) -> String; 4] = [
        |_| String::new(),
        |text| text[..text.len() / 2].to_owned(),
        |text| text[..text.len() - 1].to_owned(),
        |text| text.replace("place 5", "place 0"),
    ];
    let sound = Home::new();
    let mut game = playing_killer(&sound);
    game.send("5");
    sound.wait_for_moves(1);
    game.send("lq").ends_with_status(0);
    let (save, previous) = (sound.save(), sound.save() + ".previous");

    for damage in damages {
        let (home, damaged) = (Home::new(), damage(&sound.read(&save)));
        home.write(&save, &damaged);
        home.write(&previous, &sound.read(&previous));
        let mut game = home.run(&[]);
        game.shows(&format!("{save} is damaged")).shows(&format!("{save}.aside-1"));
        game.send("\r").shows_cells(&["5"]).send("q").ends_with_status(0);
        assert_eq!(fs::read_to_string(home.path(&format!("{save}.aside-1"))).unwrap(), damaged);
    }
}

#[test]
fn other_games_open_beside_a_damaged_one() {
    let home = Home::new();
    home.run(&["play", CLASSIC]).shows("r1c1").send("ll7q").ends_with_status(0);
    home.write("saves/cut.toml", "version = 1\n[puzz");
    // The clock that dates files may lag the one that dates saves.
    let cut = fs::File::options().write(true).open(home.path("saves/cut.toml")).unwrap();
    cut.set_modified(std::time::SystemTime::now()).unwrap();
    let mut game = home.run(&[]);
    game.shows("cut.toml is damaged").send("\r").shows("Continue").send("\r");
    game.shows_cells(&["2", "6", "7"]);
    finish(&mut game, SOLUTION);
    eventually("the result", || home.read("statistics.toml").find("\"solved\""));
}

#[test]
fn a_newer_save_is_refused_untouched() {
    let (home, newer) = (Home::new(), "version = 99\n[what]\nnext = true\n");
    home.write("saves/newer.toml", newer);
    home.run(&[]).shows("written by a newer ninefold").send("q").ends_with_status(0);
    home.run(&["play", "saves/newer.toml"]).ends_with_status(2).shows("newer ninefold");
    assert_eq!(home.saves_ending(""), ["saves/newer.toml"]);
    assert_eq!(home.read("saves/newer.toml"), newer);
}

#[test]
fn quitting_with_an_unsaved_draft_prints_it_to_paste_back() {
    let home = Home::new();
    home.write("locks", "in the way");
    let mut editor = home.run(&["edit"]);
    editor.shows("Type in a puzzle").send("53").shows(WARNING).send("q").ends_with_status(2);
    let printed = editor.shows("To go on with your draft").view.text();

    let elsewhere = Home::new();
    let mut editor = elsewhere.run(&["edit"]);
    editor.shows("Type in a puzzle").send(&pasted(printed.lines().last().unwrap()));
    editor.shows_cells(&["5", "3", ""]);
}

#[test]
fn a_save_with_a_rule_that_is_not_played_is_refused_by_every_command() {
    let home = Home::new();
    let save = include_str!("../../../saves/classic.toml");
    home.write("x.toml", &save.replace("[puzzle]", "[puzzle]\nrules = [\"diagonal\"]"));
    for command in ["solve", "grade", "explain", "play", "edit"] {
        home.run(&[command, "x.toml"]).ends_with_status(2).shows("unknown key (\"rules\")");
    }
}

#[test]
fn a_pdf_is_printed_through_a_link_that_leads_nowhere_yet() {
    let home = Home::new();
    std::os::unix::fs::symlink("target.pdf", home.path("link.pdf")).unwrap();
    home.run(&["print", CLASSIC, "--output", "link.pdf"]).ends_with_status(0);
    assert!(fs::read(home.path("target.pdf")).unwrap().starts_with(b"%PDF"));
    assert!(home.path("link.pdf").is_symlink());
}
