//! Random keys, mouse events, pastes and resizes across every screen must never panic.

use std::collections::BTreeSet;
use std::time::Duration;

use crossterm::event::{KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use ratatui::layout::Size;

use super::fixtures::{classic, extreme, killer};
use crate::tui::event::Event;
use crate::tui::harness::Harness;
use crate::tui::keys::{COMMANDS, Command, Key};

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
        14 => Event::Paste(match random.random_range(0..6) {
            0 => format!("{}\n{}\nnonsense 12\n{}", classic(), killer(), extreme()),
            1 => "\u{1b}[2J 数独 123".to_owned(),
            2 => extreme().to_string(),
            3 => classic().to_string(),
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

/// Returns the first word of every title that was seen.
fn run(seed: u64, events: usize) -> BTreeSet<String> {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut harness = Harness::playing(&killer());
    let mut titles = BTreeSet::new();
    for _ in 0..events {
        let event = random_event(&mut random, &harness);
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
