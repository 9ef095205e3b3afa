//! The courses, mixed drills, a drill's tools and the review, by keys.

use super::tests::{drill, page, steps, type_in};
use crate::learn::{Dealer, FAMILIES, Situation, Stage, examples};
use crate::logic::{Effect, Step, Technique};
use crate::puzzle::{Candidate, CandidateSet, Cell, Digit, DigitSet, Kind};
use crate::store::{StageProgress, Store};
use crate::tui::harness::Harness;
use crate::tui::route::{Route, Study};
use crate::words::capitalised;

fn course(kind: Kind) -> Harness {
    Harness::at(Route::Study(Study::Course, Some(kind)))
}

/// Gives the step in the mode that the drill started in.
fn answer(ui: &mut Harness, situation: &Situation, step: &Step) {
    let position = situation.position();
    let typed: CandidateSet = match step.effect {
        Effect::Place(placed) if ui.has(" PLACE") => [placed].into_iter().collect(),
        Effect::Remove(gone) if ui.has(" KEEP") => {
            position.candidates_among(gone.cells(), DigitSet::ALL) - gone
        }
        Effect::Remove(gone) if ui.has(" REMOVE") => gone,
        _ => panic!("{} is not for the mode of\n{}", step.text(), ui.text()),
    };
    for Candidate { cell, digit } in typed.iter() {
        ui.keys(&format!("g {} {} {digit}", cell.row() + 1, cell.column() + 1));
    }
    ui.keys("enter").shows("✓ Right");
}

/// Answers the drill that the dealer has made of this position of the stock.
fn answer_dealt(ui: &mut Harness, dealer: &mut Dealer, stage: &Stage, rank: usize) {
    let situation = dealer.disguise(&examples(stage.technique, stage.course)[rank]);
    answer(ui, &situation, &steps(&situation, stage.technique)[0]);
}

fn pass_drills(ui: &mut Harness, stage: &Stage) {
    let mut dealer = Dealer::new(0);
    for passed in 0..3 {
        answer_dealt(ui, &mut dealer, stage, stage.drill_ranks(passed)[0]);
        ui.shows(if passed < 2 { "next drill" } else { "play the puzzle" }).keys("enter");
    }
}

#[test]
fn a_stage_is_a_page_three_drills_and_a_puzzle_and_progress_is_kept() {
    let (mut ui, stage) = (Harness::at(Route::Menu), &Stage::all(Kind::Classic)[0]);
    ui.click("Course").shows("0 of 43 stages done").shows("› The rules of classic");
    ui.keys("down down down enter").shows("Stage 1 · Hidden single").shows("What it is");
    while !ui.has("start the drills") {
        ui.keys("enter");
    }
    pass_drills(ui.keys("enter"), stage);
    assert_eq!(ui.shows("Stage 1").game().puzzle(), &stage.crux.puzzle);
    ui.keys("esc").shows("page ✓ drills ✓✓✓ puzzle ·").keys("enter").solve().keys("enter");
    ui.shows("1 of 43 stages done").shows("drills ✓✓✓ puzzle ✓").shows("› 2 Naked single");
    let mut ui = ui.restart(|_| Route::Menu);
    ui.click("Classic stage 2: naked single").shows("› 2 Naked single");
    let learning = Store::at(ui.home.path()).statistics().value.learning;
    assert_eq!(learning.progress(stage), StageProgress { read: true, drills: 3, solved: true });
}

#[test]
fn the_drills_of_the_first_stages_are_answered_in_the_mode_that_they_start_in() {
    for stage in [Kind::Classic, Kind::Killer].iter().flat_map(|&it| &Stage::all(it)[..7]) {
        let mut ui = course(stage.course);
        pass_drills(ui.keys(&"down ".repeat(stage.number + 2)).keys("space"), stage);
        assert_eq!(ui.game().puzzle(), &stage.crux.puzzle);
    }
}

#[test]
fn a_miss_brings_another_drill_of_the_same_difficulty() {
    let (mut ui, stage) = (course(Kind::Classic), &Stage::all(Kind::Classic)[0]);
    ui.keys("down down down space i i i").shows("The answer").shows("···").keys("enter");
    let mut dealer = Dealer::new(0);
    dealer.disguise(&stage.crux);
    answer_dealt(&mut ui, &mut dealer, stage, 2);
    ui.keys("esc").shows("page · drills ✓·· puzzle ·").shows("Enter drill");
}

#[test]
fn nothing_is_locked() {
    let mut ui = course(Kind::Classic);
    ui.keys("right").shows("Killer course").keys("up e").shows("Stage 47 · Forcing chain");
    assert_eq!(ui.keys("esc n").game().puzzle(), &Stage::all(Kind::Killer)[46].crux.puzzle);
}

#[test]
fn the_placement_test_finds_where_to_start_and_counts_no_miss() {
    let (mut ui, stages) = (Harness::at(Route::Menu), Stage::all(Kind::Classic));
    let mut dealer = Dealer::new(0);
    ui.command("placement").shows("Placement · Naked single").hides("How to spot");
    answer_dealt(&mut ui, &mut dealer, &stages[1], 1);
    ui.keys("enter").shows("Placement · X-wing").keys("n").shows("Hidden pair");
    dealer.disguise(&stages[5].crux);
    answer_dealt(&mut ui, &mut dealer, &stages[3], 1);
    ui.keys("enter").shows("Pointing").keys("n").shows("› 5 Pointing and claiming");
    ui.shows("The test starts you here").shows("4 known").shows("known from the placement test");
    let mut ui = ui.restart(|_| Route::Learn(None));
    ui.shows("0 of 56 techniques").shows("Pointing and claiming Not practised yet");
}

#[test]
fn a_page_plays_a_puzzle_that_needs_it_from_the_beginning_or_from_the_move() {
    let mut ui = page(Technique::XWing);
    let game = ui.keys("n").shows("Expert · X-wing").game();
    assert_eq!((game.moves_made(), game.help().is_none()), (0, true));
    ui.keys("esc")
        .shows("What it is")
        .command("play-from-move")
        .keys("i")
        .shows("Hint 1/3 · X-wing");
    assert!(ui.keys("esc esc o n").game().puzzle().has_cages());
}

#[test]
fn a_mixed_drill_names_its_technique_only_afterwards() {
    let mut ui = Harness::at(Route::Menu);
    ui.resize(120, 45).command("mixed");
    let mut seen = Vec::new();
    for _ in 0..8 {
        let screen = ui.keys("e").shows("Mixed drills").text().to_lowercase();
        assert!(["single", "pair or", "pointing", "spot"].iter().all(|it| !screen.contains(it)));
        let screen = ui.keys("i i i").shows("The answer").text();
        let named = |stage: &&Stage| screen.contains(&format!("answer · {}", stage.technique));
        seen.push(Stage::all(Kind::Classic)[..5].iter().find(named).unwrap().technique);
        ui.keys("enter");
    }
    assert!(seen.windows(2).all(|pair| pair[0] != pair[1]), "{seen:?}");
}

#[test]
fn a_drill_has_the_games_tools_and_they_are_no_answer() {
    let (mut ui, situation, steps) = drill(Technique::Rule45Unit);
    ui.shows(" PLACE").hides("₁").keys("=").shows("Without").keys("1 7 esc");
    ui.keys("R R").shows("whole cage").keys("esc");
    let open = situation.position().open().first().unwrap();
    ui.keys(&format!("g {} {} o", open.row() + 1, open.column() + 1)).shows("strike");
    let plain = ui.keys("space").shows("×").keys("esc j").cell_style(open);
    assert_ne!(ui.keys("k v 3 j").shows("COLOURS").cell_style(open), plain);
    ui.keys("enter").shows("Mark your answer on the board first").keys("z");
    answer(&mut ui, &situation, &steps[0]);
}

#[test]
fn nothing_changes_a_drills_position() {
    let (mut ui, situation, _) = drill(Technique::XWing);
    let board = |ui: &Harness| Vec::from_iter(Cell::all().map(|cell| ui.cell_text(cell)));
    let start = board(&ui);
    let entered = (!situation.position().open() - situation.puzzle.givens().filled()).first();
    let at = entered.map(|it| format!("g {} {}", it.row() + 1, it.column() + 1)).unwrap();
    ui.keys(&format!("u u {at} 0 z 1 2 0 - 1 . c ! * w p g 1 1")).command("clear-notes");
    assert_eq!(board(ui.command("restart").shows("Drill ·")), start);
}

#[test]
fn a_list_of_combinations_is_whole_or_ends_in_a_sign() {
    let (mut ui, situation, _) = drill(Technique::CageCombinations);
    for cage in situation
        .puzzle
        .cages()
        .iter()
        .filter(|it| it.cells().is_subset(situation.position().open()))
    {
        let game = situation.game(Default::default(), true);
        let at = format!("g {} {}", cage.anchor().row() + 1, cage.anchor().column() + 1);
        let last = game.cage_options(cage, false).unwrap().combinations.pop().unwrap().rest;
        ui.resize(73, 23).keys(&at);
        assert!(ui.has(&last.to_string()) || ui.has(" …"), "{}", ui.text());
        ui.keys("o").shows(&last.to_string()).keys("esc");
    }
}

#[test]
fn practise_next_and_the_drills_follow_the_kind_that_is_played() {
    let mut ui = Harness::at(Route::Learn(None));
    ui.shows("Naked pair or triple Not practised")
        .keys("o")
        .shows("Last cell in a cage Not practised");
    let mut ui = Harness::playing(&Stage::all(Kind::Killer)[1].crux.puzzle);
    ui.command("give-up").keys("enter");
    let mut ui = ui.restart(|_| Route::Learn(None));
    ui.shows("Last cell in a cage Not practised").keys("4 space").shows("Drill · X-wing");
    ui.keys("G").shows("whole cage");
}

#[test]
fn a_family_lists_its_own_techniques() {
    for family in FAMILIES {
        let mut ui = Harness::at(Route::Study(Study::Family(family), None));
        family.members.iter().for_each(|member| _ = ui.shows(&capitalised(member)));
        ui.shows(family.name).hides("Glossary").keys("enter").shows("What it is");
    }
}

#[test]
fn a_review_marks_a_mistake_and_a_guess_and_they_are_practised_next() {
    let crux = &Stage::all(Kind::Classic)[1].crux;
    let mut ui = Harness::playing(&crux.puzzle);
    ui.command("review").shows("A review comes after a game");
    let start = ui.game();
    let is_a_guess = |&cell: &Cell| {
        let mut game = start.clone();
        game.enter(cell, crux.solution.digit(cell));
        crate::learn::review(&game, &crate::cancel::Cancel::NEVER).unwrap()[0].is_marked()
    };
    let cell = (!start.grid().filled()).iter().find(is_a_guess).unwrap();
    let right = crux.solution.digit(cell);
    let wrong = Digit::all().find(|&digit| digit != right).unwrap();
    type_in(&mut ui, [wrong, right].map(|digit| Candidate::new(cell, digit))).keys("a");
    ui.command("give-up").keys("enter").click("r review");
    ui.shows("3 moves: 1 mistake and 1 right digit not yet justified. Practise next:");
    ui.keys("tab")
        .shows("A mistake")
        .shows(&format!("You entered {wrong} in {cell}, but it is {right}"));
    ui.shows("The easiest move here: hidden single").keys("right").shows("= marks the digit");
    ui.keys("tab").shows("Not yet justified").keys("down").shows("You changed marks");
    ui.keys("esc r esc").shows("Given up");
    ui.restart(|_| Route::Learn(None)).shows("Hidden single 2 marks in reviews");
}
