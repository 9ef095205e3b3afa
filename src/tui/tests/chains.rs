//! How chains, almost locked sets and forcing steps are shown, and where a walk starts.

use ratatui::layout::Position;

use super::fixtures::classic;
use crate::formats::{Entry, Progress};
use crate::learn::examples;
use crate::logic::Technique;
use crate::puzzle::notation::{cell, digit};
use crate::puzzle::{Cell, PerCell};
use crate::tui::harness::Harness;
use crate::tui::route::Route;
use crate::words::capitalised;

/// The walk from the first of the manual's positions in which the technique is the easiest.
fn walking(technique: Technique) -> Harness {
    let walks = examples(technique, crate::puzzle::Kind::Classic).into_iter().map(|situation| {
        let position = situation.position();
        let entries = PerCell::from_fn(|it| {
            position.grid()[it].filter(|_| situation.puzzle.given(it).is_none())
        });
        let progress = Some(Box::new(Progress { entries, notes: *position.by_cell() }));
        Harness::at(Route::Walk(Box::new(Entry {
            progress,
            ..Entry::new(situation.puzzle.clone())
        })))
    });
    let name = capitalised(technique.name());
    walks.into_iter().find(|walk| walk.has(&name)).expect("no example opens with it")
}

fn read_to(harness: &mut Harness, words: &str) {
    assert!((0..200).any(|_| harness.keys("right").has(words)), "{}", harness.text());
}

#[test]
fn a_chains_nodes_are_numbered_and_its_links_stay_in_view() {
    let mut harness = walking(Technique::XChain);
    harness.shows("#1").shows("#6").shows("−").shows("+");
    read_to(&mut harness, "link 3 of");
    harness.shows("#2 +").shows("[#3 −").shows("#4 +");
    harness.resize(160, 45).shows("suppose").shows("› 3").shows(" 6  +").shows(" => ");
    read_to(&mut harness, "conclusion");
    harness.resize(80, 24).shows("In Eureka notation: (").shows("×");
}

#[test]
fn almost_locked_sets_have_names_and_looks_of_their_own() {
    let mut harness = walking(Technique::AlsXz);
    harness.resize(160, 45).shows("Set A (").shows("set B (");
    let first_cell = |name: &str| {
        let text = harness.text().replace("Set", "set");
        cell(&text.split_once(&format!("set {name} (")).unwrap().1[..4])
    };
    let looks = ["A", "B"].map(|name| {
        let middle = harness.middle_of(first_cell(name));
        harness.style_at(Position::new(middle.x - 3, middle.y)).bg
    });
    assert_ne!(looks[0], looks[1]);
}

#[test]
fn a_forcing_step_ends_on_its_conclusion_and_not_on_what_was_supposed() {
    let mut harness = walking(Technique::ForcingChain);
    read_to(&mut harness, "conclusion");
    let text = harness.resize(160, 45).text();
    let board = Cell::all().flat_map(|it| harness.cell_rows(it)).collect::<String>();
    assert!(board.contains('×') && !board.contains('+'), "{text}");
}

#[test]
fn a_walk_starts_from_the_positions_marks_unless_a_digit_is_wrong() {
    let mut harness = walking(Technique::XWing);
    harness
        .shows("X-wing")
        .shows("1/")
        .shows("from the givens")
        .command("restart")
        .hides("X-wing ");
    harness.hides("from the givens");

    let (cell, digit) = (cell("r1c1"), digit(3));
    let mut progress = Progress::default();
    progress.entries[cell] = Some(digit);
    let entry = Entry { progress: Some(Box::new(progress)), ..Entry::new(classic()) };
    let mut harness = Harness::at(Route::Walk(Box::new(entry)));
    harness.shows("The digit in r1c1 is wrong, so this starts from the givens.");
    assert_eq!(harness.cell_text(cell).trim(), "");
}
