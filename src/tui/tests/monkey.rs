//! Random keys, mouse events, pastes and resizes across every screen must never panic.

use std::time::Duration;

use crossterm::event::{KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use ratatui::layout::Size;

use super::fixtures::{
    classic, crowded_variant, extreme, killer, made_proper, small_killer, small_variant,
};
use super::pictures::in_kitty;
use crate::depth::cases;
use crate::formats::Entry;
use crate::puzzle::notation::{puzzle, variant};
use crate::puzzle::samples::wild_drawing;
use crate::puzzle::{ClueKind, Kind, Puzzle};
use crate::store::Store;
use crate::tui::event::Event;
use crate::tui::harness::Harness;
use crate::tui::keys::{COMMANDS, Command, Key};
use crate::tui::route::{Route, Source, Study};
use crate::tui::terminal::Painter;

/// One event, or the few that run a command which has no key.
fn random_events(random: &mut Xoshiro256PlusPlus, harness: &Harness) -> Vec<Event> {
    let keymap = &harness.app.context.look.keymap;
    let named = |name: &str| Event::Key(Key::parse(name).unwrap());
    let event = match random.random_range(0..100) {
        0 => Event::Resize(Size::new(random.random_range(1..80), random.random_range(1..30))),
        1..4 => Event::Resize(Size::new(random.random_range(73..170), random.random_range(23..60))),
        4..14 => {
            let kinds = [
                MouseEventKind::Down(MouseButton::Left),
                MouseEventKind::Down(MouseButton::Right),
                MouseEventKind::Drag(MouseButton::Left),
                MouseEventKind::ScrollDown,
            ];
            let kind = kinds[random.random_range(..kinds.len())];
            let (column, row) = (random.random_range(0..130), random.random_range(0..45));
            Event::Mouse(MouseEvent { kind, column, row, modifiers: KeyModifiers::NONE })
        }
        14 => Event::Paste(match random.random_range(0..7) {
            0 => format!("{}\n{}\nnonsense 12\n{}", classic(), killer(), extreme()),
            1 => "\u{1b}[2J 数独 123".to_owned(),
            2 => extreme().to_string(),
            3 => classic().to_string(),
            4 => format!("{}\n{}", small_variant(), small_killer()),
            _ => killer().to_string(),
        }),
        15..20 => {
            // Without these, no exported file can land outside the test's own folder.
            let character = char::from(random.random_range(33..127_u8));
            named(&character.to_string().replace(['/', '\\', '~'], "x"))
        }
        20..30 => named("enter"),
        30..35 => named("esc"),
        35..42 => named("i"),
        42..54 => named(["up", "down", "down", "left", "right"][random.random_range(..5_usize)]),
        54..62 => named(&random.random_range(1..=9).to_string()),
        _ => {
            let spec = &COMMANDS[random.random_range(..COMMANDS.len())];
            match keymap.keys(spec.command).next() {
                _ if spec.command == Command::Quit => Event::Wake,
                Some(key) => Event::Key(key),
                None => return vec![named(":"), Event::Paste(spec.name.into()), named("enter")],
            }
        }
    };
    vec![event]
}

/// A screen to start on, since random keys seldom go deep: a route, the keys from there, and what
/// it shows.
struct Start(Route, &'static str, &'static str);

fn starts() -> Vec<Start> {
    let entry = |puzzle: &Puzzle| Box::new(Entry::new(puzzle.clone()));
    let play = |puzzle: &Puzzle| Route::Open(Source::Entry(entry(puzzle), None));
    let edit = |puzzle: &Puzzle| Route::Editor(Some(entry(puzzle)));
    let study = |study, kind| Route::Study(study, Some(kind));
    let example = |name| {
        let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("saves");
        Route::Open(Source::SaveFile(folder.join(name)))
    };
    let (crowded, small) = (crowded_variant(), small_variant());
    let jigsaw = made_proper(puzzle("", &[]).on("aaabb aabbb ccddd cceed ceeed"));
    let review = "l 9 l 1 : g i v e - u p enter enter : r e v i e w enter";
    let above = ClueKind::all().take_while(|kind| kind.id != "thermo").count();
    let thermo = format!("v {}enter L", "down ".repeat(above)).leak();
    vec![
        Start(Route::Menu, "n right right down down space", "Sandwich"),
        Start(Route::Menu, ",", "Settings"),
        Start(Route::Menu, "e", "Learn"),
        Start(Route::Menu, "?", "Keys"),
        Start(Route::Menu, ":", "Commands"),
        Start(Route::Open(Source::Text(format!("{}\n{small}", killer()))), "", "Pasted"),
        Start(play(&classic()), "l 9 S", "Saved games"),
        Start(play(&small_killer()), ": g i v e - u p enter enter %", "Statistics"),
        Start(Route::Editor(None), "5 3 . 7 L 1 7", "Editor"),
        Start(Route::Daily, "down", "Daily"),
        Start(study(Study::Course, Kind::Classic), "down down down", "stages done"),
        Start(study(Study::Course, Kind::Killer), "down down down enter", "Stage 1"),
        Start(study(Study::Course, Kind::Killer), "down down down down space", "PLACE"),
        Start(study(Study::PlacementTest, Kind::Classic), "", "Placement"),
        Start(study(Study::MixedDrills, Kind::Killer), "", "Mixed"),
        Start(play(&classic()), review, "Review"),
        Start(play(&small_killer()), review, "Review"),
        Start(play(&classic()), "M enter", "Step 1 of"),
        Start(play(&small), "enter M enter", "Step 1 of"),
        Start(play(&extreme()), "a / g 1 1 3 g 1 2 3", "link from"),
        Start(play(&killer()), "B # 1", "Pinned"),
        Start(example("workbench.toml"), "g 2 3", "Pinned"),
        Start(play(&small_killer()), "A", "6x6 killer"),
        Start(play(&made_proper(variant(4, "", &[]))), "", "4x4"),
        Start(play(&jigsaw), "", "5x5"),
        Start(play(&crowded), "enter A i", "Hint"),
        Start(play(&small), "enter w enter", "Walk-through"),
        Start(example("variant.toml"), "y", "Share"),
        Start(example("as-drawn.toml"), "W", "make sense of"),
        Start(play(&wild_drawing(1)), "", "rules"),
        Start(edit(&crowded), thermo, "THERMOMETER"),
        Start(edit(&jigsaw), "v down down down down down enter", "REGION"),
        Start(edit(&small), "v", "size and clues"),
        Start(edit(&small_killer()), "t", "Author"),
    ]
}

fn run(mut harness: Harness, seed: u64, events: usize) {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut painter = Painter::default();
    for _ in 0..events {
        for event in random_events(&mut random, &harness) {
            harness.send_without_waiting(event);
        }
        // Mostly tasks get a moment to finish, as they would between a person's keys.
        let moment = if random.random_ratio(9, 10) { 30 } else { 0 };
        harness.settle_within(Duration::from_millis(moment));
        harness.skip(Duration::from_millis(400));
        // Frames are dropped while a terminal is busy, too.
        if random.random_ratio(1, 8) {
            painter.update(harness.picture.as_ref());
        }
    }
    assert_all_opens_again(harness);
}

fn assert_all_opens_again(mut harness: Harness) {
    harness.app.save();
    drop(harness.app);
    let store = Store::at(harness.home.path());
    let list = store.list_games();
    assert_eq!(Vec::from_iter(list.unusable.iter().map(|it| &it.reason)), [""; 0]);
    list.games.iter().for_each(|game| drop(store.open_game(&game.id).unwrap()));
    assert_eq!(store.statistics().warnings, [""; 0]);
    assert_eq!(store.open_draft().warnings, [""; 0]);
    assert_eq!(store.settings().1, []);
}

/// Each start takes its turn at text and the picture, and at a home that cannot be written.
fn run_from(Start(route, keys, words): &Start, seed: u64, events: usize) {
    let home = tempfile::tempdir().unwrap();
    if seed % 5 == 4 {
        std::fs::write(home.path().join("locks"), "in the way").unwrap();
    }
    let mut harness = Harness::in_home(home, route.clone());
    harness.keys(keys);
    if seed % 5 != 4 {
        harness.shows(words);
    }
    println!("seed {seed}, from {words:?}");
    run(if seed % 2 == 1 { in_kitty(harness) } else { harness }, seed, events);
}

#[test]
fn random_events_from_every_start() {
    let events = cases(50) as usize;
    (0..).zip(&starts()).for_each(|(seed, start)| run_from(start, seed, events));
}

#[test]
#[ignore = "slow"]
fn long_runs_of_random_events() {
    let rounds = cases(33).into();
    let starts = starts();
    crate::corpus::in_parallel(&Vec::from_iter(0..rounds), |&round: &u64| {
        run(Harness::playing(&killer()), round + 1, 1_000);
        (0..).zip(&starts).for_each(|(number, start)| run_from(start, 101 * round + number, 60));
    });
}
