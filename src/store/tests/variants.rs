//! The drafts and the results of variants, which the first release must leave alone.

use std::time::Duration;

use super::fixture::{Home, begun, example, save_name, solved};
use crate::cancel::Cancel;
use crate::game::{About, Game};
use crate::puzzle::notation::{cell, clue, variant};
use crate::puzzle::samples::wild_drawing;
use crate::search::unique_solution;
use crate::store::{BoardStyle, Draft, OpenDraft, is_save, read_draft};

#[test]
fn the_example_draft_opens_and_is_written_back_the_same() {
    let home = Home::copy_of("variant-home");
    let before = home.read("draft.toml");
    let OpenDraft { draft, slot, warnings, .. } = home.store.open_draft();
    assert_eq!((draft.title.as_deref(), warnings), (Some("Warm front"), vec![]));
    assert_eq!(draft.puzzle.genre().to_string(), "6x6 mixed variant");
    assert_eq!(draft.puzzle.clues(), ["anti-king", "thermo r1c1 r1c2 r2c3"].map(clue));
    home.saver.save_draft(&slot, Draft { cursor: cell("r6c6"), ..draft });
    home.saver.flush().unwrap();
    assert_eq!(home.read("draft.toml"), before.replace("cursor = \"r2c3", "cursor = \"r6c6"));
}

#[test]
fn the_example_settings_of_version_2_open() {
    let (settings, problems) = Home::copy_of("variant-home").store.settings();
    assert_eq!((&*settings.theme, settings.board, problems), ("dark", BoardStyle::Picture, vec![]));
}

#[test]
fn any_drawing_that_is_saved_opens_again() {
    let home = Home::new();
    for seed in 0..12 {
        let game = Game::start(wild_drawing(seed), None, About::default());
        let opened = home.other_copy().open_copy(&home.path(&save_name(&home.add(&game)))).unwrap();
        assert_eq!(opened.game.puzzle().marks().len(), game.puzzle().marks().len());
    }
}

#[test]
fn no_other_file_of_ours_is_taken_for_a_save_and_a_draft_is_read_as_one() {
    for name in ["draft.toml", "statistics.toml", "drills.toml", "config.toml"] {
        let path = example(&format!("home/{name}"));
        assert!(!is_save(&path), "{name}");
        assert_eq!(read_draft(&path).map(|it| it.is_ok()), (name == "draft.toml").then_some(true));
    }
    assert_eq!(read_draft(&example("killer.toml")), None);
    let home = Home::copy_of("variant-home");
    home.replace("draft.toml", "r1c2 r2c3", "r1c2 r7c3");
    let fault = read_draft(&home.path("draft.toml")).unwrap().unwrap_err();
    assert!(fault.contains("r7c3, which is off a 6x6 grid"), "{fault}");
}

#[test]
fn a_variants_result_goes_in_a_file_and_a_category_of_its_own() {
    let home = Home::copy_of("variant-home");
    home.saver.save(&home.store.new_slot(), &solved(begun()));
    home.saver.flush().unwrap();
    let before = home.read("statistics.toml");

    let puzzle = variant(4, ".234341221434321", &[]);
    let solution = unique_solution(&puzzle, &Cancel::NEVER).unwrap();
    let mut game = Game::new(puzzle, solution, About::default());
    game.add_time(Duration::from_secs(3));
    game.enter(cell("r1c1"), solution.digit(cell("r1c1")));
    home.saver.save(&home.store.new_slot(), &game);
    home.saver.flush().unwrap();

    assert_eq!(home.read("statistics.toml"), before);
    assert!(home.read("variant-statistics.toml").contains("kind = \"classic\", size = 4, outcome"));
    let categories = home.other_copy().statistics().value.categories();
    let names: Vec<String> = categories.iter().map(|it| it.genre.to_string()).collect();
    assert_eq!(names, ["killer", "4x4", "6x6 thermo + killer"]);
    assert_eq!(categories[2].unassisted.unwrap().best.as_millis(), 201_500);
}
