//! The manual, the first lesson and the drills, by keys.

use crate::cancel::Cancel;
use crate::learn::{Article, Dealer, Situation, Subject};
use crate::logic::{Grade, Step, Technique, instances};
use crate::puzzle::notation::cell;
use crate::puzzle::{Candidate, Cell, Kind};
use crate::store::Store;
use crate::tui::event::Event;
use crate::tui::harness::Harness;
use crate::tui::keys::Key;
use crate::tui::route::Route;
use crate::words::{capitalised, joined};

fn contents() -> Harness {
    Harness::at(Route::Learn(None))
}

fn examples(technique: Technique) -> Vec<Situation> {
    crate::learn::examples(technique, Kind::Classic)
}

pub(super) fn page(technique: Technique) -> Harness {
    Harness::at(Route::Learn(Some(technique)))
}

pub(super) fn steps(situation: &Situation, technique: Technique) -> Vec<Step> {
    instances(&situation.position(), technique, &Cancel::NEVER).unwrap()
}

/// A drill at its first position, with that position and its instances.
pub(super) fn drill(technique: Technique) -> (Harness, Situation, Vec<Step>) {
    let (mut ui, situation) = (page(technique), Dealer::new(0).disguise(&examples(technique)[1]));
    ui.keys("enter");
    let steps = steps(&situation, technique);
    (ui, situation, steps)
}

/// Walks the cursor from r1c1 to each candidate in turn, types its digit, and walks back.
pub(super) fn type_in(
    ui: &mut Harness,
    candidates: impl IntoIterator<Item = Candidate>,
) -> &mut Harness {
    for Candidate { cell, digit } in candidates {
        let walk =
            |down: &str, across: &str| down.repeat(cell.row()) + &across.repeat(cell.column());
        ui.keys(&format!("{} {digit} {}", walk("j ", "l "), walk("k ", "h ")));
    }
    ui
}

/// The right and wrong answers, as the next run finds them on disk.
fn tally(ui: Harness, technique: Technique) -> Option<(u32, u32)> {
    let ui = ui.restart(|_| Route::Menu);
    let statistics = Store::at(ui.home.path()).statistics().value;
    statistics.tally(technique).map(|tally| (tally.right, tally.wrong))
}

fn squeezed(text: &str) -> String {
    joined(text.split_whitespace(), " ")
}

/// Reads the technique's example to its end. Returns the panel's words, and the last screen.
fn read_example(ui: &mut Harness) -> (String, String) {
    let mut read = String::new();
    loop {
        let screen = ui.text();
        let panel = screen
            .lines()
            .skip(20)
            .take(3)
            .filter(|line| ["So far: +", "× marks", "[#"].iter().all(|it| !line.contains(it)));
        read += &(joined(panel, " ") + " ");
        if !ui.has("go on") {
            return (squeezed(&read), screen);
        }
        ui.keys("right");
    }
}

#[test]
fn every_page_tells_its_words_and_its_whole_step_at_80x24() {
    let mut ui = page(Technique::STANDARD[0]);
    for &grade in Grade::ALL {
        let mut last_stages = String::new();
        for &technique in Technique::STANDARD.iter().filter(|it| it.grade() == grade) {
            let article = Article::on(technique);
            let mut unread: Vec<&String> = article.spot.iter().chain([&article.idea]).collect();
            ui.shows(&capitalised(technique));
            while !ui.has("Example 1/") {
                let words = squeezed(&ui.text().replace(['│', '┃'], " "));
                unread.retain(|text| !words.contains(text.as_str()));
                ui.keys("right");
            }
            assert_eq!(unread, [""; 0], "{technique}");
            let (read, screen) = read_example(&mut ui);
            let step = &steps(&examples(technique)[0], technique)[0];
            assert!(
                read.contains(&squeezed(&step.text())),
                "{}\nis not all in\n{read}",
                step.text()
            );
            last_stages += &(screen + "\n");
            ui.keys("pagedown");
        }
        insta::assert_snapshot!(grade.id(), last_stages);
    }
}

#[test]
fn a_large_terminal_shows_the_words_beside_the_board() {
    let mut ui = page(Technique::XWing);
    ui.shows("How to spot it").hides("Example 1/");
    ui.resize(120, 45).shows("What it is").shows("How to spot it").shows("On this board");
    ui.shows("The pattern").keys("right").shows("The move").shows("× marks");
}

#[test]
fn a_chain_is_stepped_link_by_link_and_there_are_more_examples() {
    let mut ui = page(Technique::XChain);
    ui.keys("right right").shows("Link 1 of").shows("Suppose that");
    ui.keys("right").shows("Link 2 of").keys("left left left").shows("What it is");
    ui.resize(120, 45).keys("right right").shows("Link 2 of").shows("suppose").shows("› 2");
    ui.keys("tab").shows("Example 2/").keys("shift-tab").shows("Example 1/");
}

#[test]
fn a_page_closes_to_whatever_opened_it() {
    let mut ui = Harness::playing(&examples(Technique::HiddenSingle)[0].puzzle);
    ui.keys("i e").shows("How to spot it").keys("enter").shows("Drill ·");
    ui.keys("esc esc").shows("Hint 1/3");
    contents().keys("4 enter").shows("What it is").keys("esc").shows("› X-wing");
}

#[test]
fn the_contents_list_every_technique_with_its_whole_gist() {
    let mut ui = contents();
    ui.shows("The rules of classic").shows("Practise next").keys("right right");
    for topic in super::view::Topic::pages() {
        let (name, article) = match topic {
            super::view::Topic::Page(it) => (capitalised(it), Article::on(it)),
            super::view::Topic::Rule(rule) => (capitalised(rule.name), &rule.article),
            _ => unreachable!(),
        };
        ui.shows(&format!("› {name} {}", article.gist)).keys("down");
    }
    contents()
        .click("Glossary")
        .shows("Unit: A row")
        .keys("space space space space")
        .shows("ALS for short");
}

#[test]
fn the_rules_wait_for_their_answers() {
    let mut ui = contents();
    ui.keys("enter enter enter enter enter enter").shows("Type the one that is left");
    ui.keys("enter 4").shows("Not 4").keys("9 7").shows("That is the whole game");
    ui.keys("enter down enter right right right right right").shows("innie");
    ui.keys("8").shows("outies").keys("left").shows("innie").keys("right right enter");
    ui.shows("Start here");
}

#[test]
fn every_digit_that_the_rules_ask_for_is_the_solutions() {
    for subject in [Subject::Classic, Subject::Killer] {
        let primer = subject.primer();
        for passage in primer.passages.iter().filter(|passage| passage.goal.is_some()) {
            let digit = primer.board.solution.digit(passage.cells.single().unwrap());
            assert_eq!(passage.goal, Some(crate::learn::Goal::Enter(digit)));
        }
    }
}

#[test]
fn the_first_lesson_is_played_on_the_board() {
    let mut ui = contents();
    ui.click("Keys and pencil marks").shows("Move the cursor with ↑ ↓ ← →");
    ui.keys("enter 9").shows("Go to r4c1 first").keys("down down down").shows("only 9 fits");
    ui.keys("9 tab").shows("on purpose").keys("3").shows("!3!").keys("u").hides("!3!");
    ui.keys("1").shows("Press Space for notes").keys("space 1 2").shows("every note");
    assert_eq!((ui.cell_text(cell("r4c1")), ui.cell_text(cell("r4c5"))), ("9".into(), "₁₂".into()));
    ui.keys("a up right right space 5").shows("both have only 1 and 2");
    assert!(["r4c5", "r4c7"].iter().all(|name| ui.cell_text(cell(name)).contains(" ₁₂ ")));
    ui.keys("enter down right right space 1").shows("That was a naked pair");
    ui.keys("enter").shows("Start here");
}

#[test]
fn a_placement_is_typed_checked_and_counted() {
    let (mut ui, _, steps) = drill(Technique::HiddenSingle);
    ui.hides("₁").keys("enter").shows("Mark your answer on the board first");
    type_in(&mut ui, steps.last().unwrap().placements())
        .keys("enter")
        .shows("✓ Right")
        .shows("1/1");
    ui.keys("enter").shows("Find the move").keys("e e").shows("1 of 56 techniques practised");
    assert_eq!(tally(ui, Technique::HiddenSingle), Some((1, 0)));
}

#[test]
fn removals_are_struck_out_in_classics_and_killers() {
    for technique in [Technique::XWing, Technique::CageUnitOverlap, Technique::Aic] {
        let (mut ui, _, steps) = drill(technique);
        let step = steps.iter().rfind(|step| !step.eliminations().is_empty()).unwrap();
        while !ui.has("REMOVE") {
            ui.keys("space");
        }
        type_in(&mut ui, step.eliminations()).shows("×").keys("enter").shows("✓ Right");
    }
}

#[test]
fn a_digit_to_place_typed_in_the_wrong_mode_is_no_miss() {
    let (mut ui, _, steps) = drill(Technique::Rule45Unit);
    let placed = steps.iter().find_map(|step| step.placements().pop());
    type_in(ui.shows("PLACE").keys("space"), placed).keys("enter").shows("To place it, press z");
    type_in(ui.keys("u z"), placed).keys("enter").shows("✓ Right").shows("1/1");
}

#[test]
fn a_strike_can_be_taken_back_in_three_ways() {
    let (mut ui, situation, _) = drill(Technique::NakedSubset);
    let position = situation.position();
    let open = position.open().iter().find(|&open| open != Cell::FIRST).unwrap();
    let digit = position.candidates(open).first().unwrap().to_string();
    ui.keys("tab");
    for way in [digit.as_str(), "0", "u"] {
        ui.keys(&digit).shows(&format!("×{digit}")).keys(way).hides("×");
    }
}

#[test]
fn part_of_an_answer_may_be_finished_or_left() {
    for finish in [true, false] {
        let (mut ui, _, steps) = drill(Technique::UniqueRectangle1);
        let [first, second] = steps[0].eliminations()[..] else { panic!("{steps:?}") };
        type_in(&mut ui, [first]).keys("enter").shows("Right so far").shows("removes one more");
        type_in(&mut ui, finish.then_some(second)).keys("enter").shows("✓ Right");
        assert_eq!(tally(ui, Technique::UniqueRectangle1), Some((1, 0)));
    }
}

#[test]
fn a_wrong_answer_gets_its_reason_then_the_move_and_is_practised_next() {
    let (mut ui, situation, steps) = drill(Technique::XyWing);
    let cell = steps[0].eliminations()[0].cell;
    type_in(&mut ui, [Candidate::new(cell, situation.solution.digit(cell))]).keys("enter");
    ui.shows("Not quite").shows("it is that cell's true digit").hides("The pivot");
    ui.keys("enter").shows("The pivot").keys("e e").shows("XY-wing 1 drill missed 0/1");
    assert_eq!(tally(ui, Technique::XyWing), Some((0, 1)));
}

#[test]
fn help_comes_in_stages_and_the_last_is_a_miss() {
    let (mut ui, _, steps) = drill(Technique::XWing);
    ui.keys("i").shows(&format!("Look {}.", steps[0].reasoning.whereabouts)).hides("[");
    ui.keys("i").shows("what follows?").shows("[").hides("×");
    ui.keys("i").shows("The answer").shows(&steps[0].text());
    assert_eq!(tally(ui, Technique::XWing), Some((0, 1)));
}

#[test]
fn an_answer_after_the_pattern_is_not_counted() {
    let (mut ui, _, steps) = drill(Technique::XWing);
    type_in(ui.keys("i i"), steps[0].eliminations()).keys("enter").shows("Right, with help");
    assert_eq!(tally(ui, Technique::XWing), None);
}

#[test]
fn skipping_gives_board_after_board_and_the_manual_keeps_the_one_in_hand() {
    let (mut ui, ..) = drill(Technique::NakedSubset);
    let boards: std::collections::HashSet<String> = (0..6).map(|_| ui.keys("n").text()).collect();
    assert_eq!(boards.len(), 6);
    let before = ui.keys("f 3 tab").text();
    assert_eq!(ui.keys("e").shows("What it is").keys("enter").text(), before);
}

#[test]
fn the_board_and_the_keys_do_not_wait_for_the_search() {
    let mut ui = page(Technique::ForcingNet);
    for key in ["enter", "down", "right"] {
        ui.send_without_waiting(Event::Key(Key::parse(key).unwrap()));
    }
    ui.draw().shows("Drill · Forcing net").shows("r2c2");
    ui.keys("i").shows("Look");
}

#[test]
fn everything_fits_the_smallest_terminal_and_reads_in_ascii() {
    let home = tempfile::tempdir().unwrap();
    std::fs::write(home.path().join("config.toml"), "[display]\nascii = \"on\"").unwrap();
    let mut ui = Harness::in_home(home, Route::Learn(None));
    ui.resize(73, 23);
    for key in "down enter right right esc 2 enter right right right enter i i i enter".split(' ') {
        let screen = ui.keys(key).text();
        assert!(screen.is_ascii() && screen.contains("Esc back"), "after {key}:\n{screen}");
    }
}

#[test]
fn each_variant_rule_and_technique_has_a_page_with_a_board_and_a_drill() {
    let mut ui = page(Technique::ForcingNet);
    let rules = crate::learn::RulePage::all().iter().map(|rule| rule.name.to_owned());
    let techniques = Technique::ALL.iter().filter(|it| it.is_for_variants());
    for name in rules.chain(techniques.map(ToString::to_string)).map(capitalised) {
        ui.keys("pagedown").shows(&name).shows("What it is").hides("Terms");
        while !ui.has("Example 1/") {
            ui.keys("right");
        }
        ui.shows("The pattern").keys("enter").shows("Drill ·").shows("Type the digit").keys("esc");
    }
}
