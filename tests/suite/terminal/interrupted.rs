//! A kill or a full disk in the middle of each kind of work that is stored.

use std::fs;
use std::path::Path;
use std::time::Duration;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::fixtures::{DOWN, ESC, HOME, go_to, pasted};
use super::graphics::Protocol;
use super::home::Home;
use super::pty::{Terminal, eventually};

const WARNING: &str = "Not saving";
const SAVE: &str = "saves/game.toml";
const FULL_DISK: &str = "ulimit -f 0; exec \"$@\"";

/// Something that a player does in steps, each of which is stored.
#[derive(Clone, Copy)]
struct Work {
    /// The file in `saves/` that it goes on with.
    example: Option<&'static str>,
    args: &'static [&'static str],
    /// What the screen shows once it is open.
    words: &'static str,
    picture: Option<Protocol>,
    /// The keys of the step with this number.
    step: fn(usize) -> String,
    /// A count that each step raises by one.
    stored: fn(&Home) -> usize,
}

const KINDS_BEFORE_THERMO: usize = 20;
const LESSONS_BEFORE_THE_STAGES: usize = 3;

const GAME: Work = Work {
    example: Some("variant.toml"),
    args: &[],
    words: "6x6 mixed",
    picture: None,
    step: |_| "cg133".to_owned(),
    stored: |home| home.number_in(SAVE, "made").unwrap() as usize,
};

const WORKS: [Work; 8] = [
    GAME,
    Work { picture: Some(Protocol::Kitty), ..GAME },
    Work {
        example: Some("as-drawn.toml"),
        words: "as drawn",
        picture: Some(Protocol::Sixel),
        ..GAME
    },
    Work { example: Some("extra-daily.toml"), words: "24 Dec", step: |_| "cg173".into(), ..GAME },
    Work {
        example: Some("workbench.toml"),
        words: "p=13",
        step: |step| format!("z/{}5{}5", go_to(54 + step), go_to(63 + step)),
        ..GAME
    },
    Work {
        example: None,
        args: &["edit"],
        words: "Editor",
        picture: None,
        step: |step| {
            let thermo = format!("v{}\r", DOWN.repeat(KINDS_BEFORE_THERMO));
            let take_up = if step % 3 == 0 { &thermo } else { "" };
            format!("{take_up}{}L\r", go_to(9 * step))
        },
        stored: |home| home.read("draft.toml").matches("thermo").count(),
    },
    Work {
        example: None,
        args: &["learn", "thermo"],
        words: "Thermo",
        picture: None,
        step: |step| format!("{}iiii\r", if step % 3 == 0 { " iii\r" } else { "" }),
        stored: |home| {
            let drills = home.read("drills.toml");
            let counts = drills.split("wrong = ").skip(1).map(|it| it.split(',').next().unwrap());
            counts.map(|count| count.parse::<usize>().unwrap()).sum()
        },
    },
    Work {
        example: None,
        args: &["learn", "--course"],
        words: "stages done",
        picture: None,
        // Reads a stage's page to its end, which leads to its drills.
        step: |step| {
            let onward = match step % 3 {
                0 => format!("{HOME}{}", DOWN.repeat(LESSONS_BEFORE_THE_STAGES + step)),
                _ => format!("{ESC}{DOWN}"),
            };
            format!("{onward}e{}", "\r".repeat(12))
        },
        stored: |home| home.read("learning.toml").matches("read = true").count(),
    },
];

impl Work {
    fn home(&self) -> Home {
        let (home, examples) = (Home::new(), Path::new(env!("CARGO_MANIFEST_DIR")).join("saves"));
        if let Some(name) = self.example {
            home.write(SAVE, &fs::read_to_string(examples.join(name)).unwrap());
        }
        home
    }

    fn open(&self, mut game: Terminal) -> Terminal {
        game.shows(self.words);
        if let Some(protocol) = self.picture {
            protocol.answer(&mut game, (10, 20)).shows("board as text");
        }
        game
    }

    /// Takes the step, and waits until it is on the disk.
    fn store_step(&self, step: usize, game: &mut Terminal, home: &Home) -> usize {
        let before = (self.stored)(home);
        game.send(&(self.step)(step));
        eventually(self.words, || Some((self.stored)(home)).filter(|&now| now > before))
    }
}

/// Whatever was set aside or half written.
fn debris(home: &Home) -> Vec<String> {
    let files = ["", "saves"].into_iter().flat_map(|it| fs::read_dir(home.path(it))).flatten();
    let files = files.flatten().filter(|it| it.path().is_file());
    let names = files.map(|it| it.file_name().display().to_string());
    names.filter(|name| !name.ends_with(".toml") && !name.ends_with(".toml.previous")).collect()
}

#[test]
fn a_kill_loses_no_step_that_was_stored() {
    let rounds = std::env::var("NINEFOLD_KILLS").map_or(1, |count| count.parse().unwrap());
    let mut random = Xoshiro256PlusPlus::seed_from_u64(9);
    for work in (0..rounds).flat_map(|_| WORKS) {
        let home = work.home();
        let mut game = work.open(home.run(work.args));
        let seen = work.store_step(0, &mut game, &home);
        for step in 1..3 {
            game.send(&(work.step)(step));
            std::thread::sleep(Duration::from_micros(random.random_range(0..50_000)));
        }
        assert!(game.process().signal("KILL"));
        game.process().status();
        assert!((seen..=seen + 2).contains(&(work.stored)(&home)), "{}", work.words);

        let mut game = work.open(home.run(work.args));
        work.store_step(3, &mut game, &home);
        game.send("q").ends_with_status(0);
        assert_eq!(debris(&home), [""; 0], "{}", work.words);
    }
}

#[test]
fn on_a_full_disk_the_work_goes_on_and_what_was_stored_stays() {
    for work in WORKS {
        let home = work.home();
        let mut game = work.open(home.run(work.args));
        let seen = work.store_step(0, &mut game, &home);
        game.send("q").ends_with_status(0);

        let mut game = home.run_script(FULL_DISK, work.args);
        if let Some(protocol) = work.picture {
            protocol.answer(&mut game, (10, 20)).shows("board as text");
        }
        game.shows("q quit").send(&(work.step)(3)).shows(WARNING).send(&(work.step)(4));
        assert!(game.send("q").ends_with_status(2).view.received().contains("cannot write"));
        assert_eq!(((work.stored)(&home), debris(&home)), (seen, vec![]), "{}", work.words);
        work.open(home.run(work.args)).send("q").ends_with_status(0);
    }
}

#[test]
fn a_variant_that_cannot_be_saved_is_printed_to_paste_back() {
    let home = GAME.home();
    let mut game = home.run_script(FULL_DISK, &[]);
    game.shows("r1c2").send("g134").shows(WARNING).send("q").ends_with_status(2);
    let printed = game.shows("paste this line").view.text();

    let elsewhere = Home::new();
    let mut game = elsewhere.run(&[]);
    game.shows("New killer").send(&pasted(printed.lines().last().unwrap()));
    game.shows("6x6 mixed").shows("thermometer").send("q").ends_with_status(0);
    assert!(elsewhere.read(&elsewhere.save()).contains("entries = \"\"\"\n6.4...\n"));
}

#[test]
fn a_daily_that_is_solved_while_its_file_is_blocked_counts_once_after_a_kill() {
    let home = WORKS[3].home();
    let solution = home.read(SAVE).split("\"\"\"").nth(3).unwrap().replace('\n', "");
    fs::create_dir(home.path("dailies.toml")).unwrap();
    let mut game = home.run(&[]);
    super::fixtures::finish(&mut game, &solution);
    game.shows(WARNING);
    eventually("the outcome", || home.read(SAVE).find("outcome = "));
    drop(game);

    fs::remove_dir(home.path("dailies.toml")).unwrap();
    home.run_script("\"$@\" | cat", &["stats"]).ends_with_status(0).shows("solved 1");
    assert!(home.read("dailies.toml").contains("2026-12-24"));
    assert_eq!(home.saves_ending(".toml"), [""; 0]);
}
