//! Random keys, mouse events, pastes and resizes across every screen must never panic.

use std::collections::BTreeSet;
use std::time::Duration;

use crossterm::event::{KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use ratatui::layout::Size;

use super::fixtures::{classic, extreme, killer, made_proper, small_killer, small_variant};
use crate::formats::Entry;
use crate::puzzle::Puzzle;
use crate::puzzle::notation::{puzzle, variant};
use crate::tui::event::Event;
use crate::tui::harness::Harness;
use crate::tui::keys::{COMMANDS, Command, Key};
use crate::tui::route::Route;

fn random_event(random: &mut Xoshiro256PlusPlus, harness: &Harness) -> Event {
    let keymap = &harness.app.context.look.keymap;
    let named = |name: &str| Event::Key(Key::parse(name).unwrap());
    match random.random_range(0..100) {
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
        _ => {
            let command = COMMANDS[random.random_range(..COMMANDS.len())].command;
            keymap
                .keys(command)
                .next()
                .filter(|_| command != Command::Quit)
                .map_or(Event::Wake, Event::Key)
        }
    }
}

/// Small grids, a jigsaw and a crowded 9x9.
fn variants() -> [Puzzle; 5] {
    let crowded = [
        "rising-diagonal",
        "anti-king",
        "thermo r1c1 r1c2 r2c3",
        "arrow r5c4 r5c5 r6c4 r7c4 r8c4 2",
        "renban r2c3 r3c3 r4c3",
        "little-killer r1c3 r2c2 r3c1 14",
        "quadruple r8c8 r8c9 r9c8 r9c9 1 2",
        "region-sum r2c6 r2c7 r2c8",
        "between r4c7 r5c8 r6c9",
        "x r9c1 r9c2",
    ];
    [
        small_killer(),
        small_variant(),
        made_proper(variant(4, "", &[])),
        made_proper(puzzle("", &[]).on("aaabb aabbb ccddd cceed ceeed")),
        made_proper(variant(9, "", &crowded)),
    ]
}

fn run(seed: u64, events: usize) -> BTreeSet<String> {
    run_on(Harness::playing(&killer()), seed, events, None)
}

/// Plays or edits the puzzle, and keeps coming back to it.
fn run_variant(puzzle: &Puzzle, seed: u64, events: usize) -> BTreeSet<String> {
    let entry = Box::new(Entry::new(puzzle.clone()));
    let (harness, way_back) = match seed % 2 {
        0 => (Harness::playing(puzzle), vec![Event::Paste(puzzle.to_string())]),
        _ => {
            let keys = ["E", "v", "down", "enter"].map(|it| Event::Key(Key::parse(it).unwrap()));
            (Harness::at(Route::Editor(Some(entry))), keys.to_vec())
        }
    };
    run_on(harness, seed, events, Some(&way_back))
}

/// Returns the first word of every title that was seen.
fn run_on(
    mut harness: Harness,
    seed: u64,
    events: usize,
    way_back: Option<&[Event]>,
) -> BTreeSet<String> {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut titles = BTreeSet::new();
    for count in 0..events {
        let event = match way_back.and_then(|events| events.get(count % 30)) {
            Some(event) => event.clone(),
            None => random_event(&mut random, &harness),
        };
        // Mostly tasks get a moment to finish, as they would between a person's keys.
        harness.send_without_waiting(event);
        harness.settle_within(Duration::from_millis(if random.random_ratio(9, 10) {
            30
        } else {
            0
        }));
        harness.skip(Duration::from_millis(400));
        titles.extend(harness.text().split_whitespace().next().map(String::from));
    }
    titles
}

fn assert_every_screen_was_seen(titles: &BTreeSet<String>) {
    let screens = "Killer Classic ninefold New Keys Commands Daily Saved Statistics Settings Learn Editor Share";
    for screen in screens.split(' ') {
        assert!(titles.contains(screen), "{screen} is not among {titles:?}");
    }
}

#[test]
fn a_few_thousand_random_events() {
    assert_every_screen_was_seen(&run(0, 2_500));
}

#[test]
#[ignore = "slow"]
fn a_hundred_thousand_random_events() {
    let seen = crate::corpus::in_parallel(&Vec::from_iter(1..=20), |&seed| run(seed, 5_000));
    assert_every_screen_was_seen(&seen.into_iter().flatten().collect());
}

#[test]
fn random_events_on_variants_and_small_grids() {
    let runs = (0..).zip(variants()).map(|(seed, puzzle)| run_variant(&puzzle, seed, 200));
    let titles: BTreeSet<String> = runs.flatten().collect();
    assert!(["6x6", "4x4", "Mixed", "Editor"].iter().all(|it| titles.contains(*it)), "{titles:?}");
}

#[test]
#[ignore = "slow"]
fn forty_thousand_random_events_on_variants_and_small_grids() {
    let (puzzles, seeds) = (variants(), Vec::from_iter(10..30));
    let run = |&seed: &u64| run_variant(&puzzles[seed as usize % puzzles.len()], seed, 2_000);
    let titles: BTreeSet<String> =
        crate::corpus::in_parallel(&seeds, run).into_iter().flatten().collect();
    assert!(["6x6", "5x5", "4x4", "Mixed", "Editor"].iter().all(|it| titles.contains(*it)));
}
