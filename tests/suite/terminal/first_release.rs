//! The real program in a home folder that release 1.0.0 wrote.

use std::fs::{self, File};
use std::path::Path;
use std::time::{Duration, SystemTime};

use super::home::Home;

const CLASSIC: &str = "saves/20261225-093347-c8ccebb2.toml";

/// The names that its settings could bind keys to.
const COMMANDS: &str = "\
    left down up right next-empty previous-empty go-to-box go-to-cell digit-1 digit-2 digit-3 \
    digit-4 digit-5 digit-6 digit-7 digit-8 digit-9 note-1 note-2 note-3 note-4 note-5 note-6 \
    note-7 note-8 note-9 erase switch-mode digit-mode corner-mode note-mode colour-mode \
    note-colour-mode remove-note repeat fill-notes fill-cage-notes clear-notes clear-colours \
    undo redo bookmark return-to-bookmark extend-left extend-down extend-up extend-right \
    select-cell select-row select-column select-box select-cage select-digit focus-digit \
    focus-pairs combinations calculator hint hint-back learn check reveal walk new-game pause \
    restart give-up share daily saves statistics editor settings confirm close page-up page-down \
    menu help palette redraw suspend quit";

/// Git keeps no dates, so the classic is made the last game played.
fn first_home() -> Home {
    let (home, source) = (Home::new(), Path::new(env!("CARGO_MANIFEST_DIR")).join("saves/1.0.0"));
    for folder in [".", "saves", "themes"] {
        for entry in fs::read_dir(source.join(folder)).unwrap().flatten() {
            let Ok(text) = fs::read_to_string(entry.path()) else { continue };
            let name = format!("{folder}/{}", entry.file_name().display());
            home.write(&name, &text);
            let age = Duration::from_secs(if name == CLASSIC { 60 } else { 120 });
            let file = File::options().write(true).open(home.path(&name)).unwrap();
            file.set_modified(SystemTime::now() - age).unwrap();
        }
    }
    home
}

#[test]
fn its_last_game_resumes_with_its_history_keys_and_theme() {
    let home = first_home();
    let mut game = home.run(&[]);
    game.shows("Zoë's \"first\"").shows("r1c4").shows_cells(&["5", "3", "4"]);
    let paper = vt100::Color::Rgb(0x10, 0x18, 0x20);
    game.until("the theme's paper", |view| view.look_of(79).unwrap().bgcolor() == paper);

    game.send("rr").until("the moves that were undone", |view| view.cells()[72..74] == ["3", "4"]);
    // Ctrl+U is bound to undo, and `-` is the 6 of the azerty preset.
    game.send("\x15g14-").shows_cells(&["5", "3", "4", "6"]);
    assert_ne!(game.view.cells()[73], "4");
    game.send("q").ends_with_status(0);

    assert_eq!(home.saves_ending(".toml").len(), 3);
    assert_eq!(home.number_in(CLASSIC, "made"), Some(19));
    assert_eq!(home.number_in(CLASSIC, "version"), Some(1));
    assert!(home.number_in(CLASSIC, "milliseconds") >= Some(10_307));
}

#[test]
fn its_saves_and_statistics_are_printed_as_it_printed_them() {
    let home = first_home();
    home.run_script("\"$@\" | cut -f1-7 | sort", &["saves"]).ends_with_status(0).shows(
        "20261225-093337-2b3ddf59 classic easy 2 3 2026-12-25T09:33:40Z saved \
         20261225-093340-eba5adc5 killer medium 1 6 2026-12-25T09:33:47Z saved \
         20261225-093347-c8ccebb2 classic easy 3 10 2026-12-25T09:34:17Z saved",
    );
    let mut statistics = home.run_script("\"$@\" | cat", &["stats"]);
    statistics.ends_with_status(0).shows("solved 1").shows("best-streak 1");
    statistics.shows("times classic easy assisted 1 3 3");
}

#[test]
fn every_command_that_it_named_can_still_be_bound() {
    let home = Home::new();
    let unbound = COMMANDS.split(' ').filter(|&name| name != "quit");
    let bindings: String = unbound.map(|name| format!("{name} = []\n")).collect();
    home.write("config.toml", &format!("[keys.bindings]\nquit = 'Z'\n{bindings}"));
    // With any problem in the file, the default keys would stand in.
    home.run(&[]).shows("New classic").send("Z").ends_with_status(0);
}
