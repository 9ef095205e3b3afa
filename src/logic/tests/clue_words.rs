//! What each technique for clues finds in a small position, in its own words, and a near miss.

use crate::logic::Technique::{self, *};
use crate::logic::testing::Sketch;
use crate::puzzle::notation::variant;

fn blank(clues: &[&str]) -> Sketch {
    Sketch::of(variant(9, "", clues))
}

#[track_caller]
fn assert_says(sketch: &Sketch, technique: Technique, words: &str) {
    let texts: Vec<String> = sketch.steps(technique).iter().map(|step| step.text()).collect();
    assert!(texts.iter().any(|text| text.contains(words)), "{texts:#?}");
}

#[track_caller]
fn assert_finds_nothing(sketch: &Sketch, technique: Technique) {
    assert_eq!(sketch.effects(technique), [""; 0]);
}

#[test]
fn singles_name_the_rule_that_they_rest_on() {
    let dot = Sketch::of(variant(9, "6", &["black-dot r1c1 r1c2"]));
    assert_says(&dot, NakedSingle, "with 6 in r1c1, the black dot allows only 3");
    let knight =
        Sketch::of(variant(9, "..5", &["anti-knight"])).confined("5", "box 2", "r2c5 r3c6");
    assert_says(&knight, HiddenSingle, "the 5 at r1c3 is a knight's move from r2c5");
    let diagonal = blank(&["falling-diagonal"]).confined("7", "the falling diagonal", "r5c5");
    assert_says(&diagonal, HiddenSingle, "the 7 of the falling diagonal goes in r5c5");
}

#[test]
fn the_last_cell_completes_a_clue() {
    let arrow = Sketch::of(variant(9, "72", &["arrow r1c1 r1c2 r1c3"]));
    assert_says(&arrow, ClueSingle, "2 + r1c3 = 7. So r1c3 is 5.");
    assert_eq!(
        Sketch::of(variant(9, "35", &["renban r1c1 r1c2 r1c3"])).effects(ClueSingle),
        ["r1c3=4"]
    );
    assert_finds_nothing(&Sketch::of(variant(9, "34", &["renban r1c1 r1c2 r1c3"])), ClueSingle);
}

#[test]
fn a_place_on_a_thermometer_bounds_a_cell() {
    let thermo = blank(&["thermo r1c2 r2c2 r3c2"]);
    assert_eq!(thermo.effects(RisingLine), ["r1c2-89 r2c2-19 r3c2-12"]);
    assert_says(
        &thermo.without("r2c2", "1"),
        RisingLine,
        "r3c2 is third on it, so it is at least 3",
    );
}

#[test]
fn a_candidate_needs_a_partner() {
    assert_eq!(
        blank(&["whisper r1c1 r1c2 r1c3"]).effects(MissingPartner)[0],
        "r1c1-5 r1c2-5 r1c3-5"
    );
    let neighbours = |digits| blank(&["non-consecutive"]).only("r1c1", digits);
    assert_eq!(neighbours("45").effects(MissingPartner), ["r1c2-45", "r2c1-45"]);
    assert_finds_nothing(&neighbours("47"), MissingPartner);
}

#[test]
fn an_arrow_repeats_a_digit_only_between_cells_that_do_not_see_each_other() {
    assert_says(&blank(&["arrow r1c1 r1c2 r1c3 r2c3"]), ClueSum, "= 6, so r1c1 is at least 6");
    assert_says(&blank(&["arrow r2c2 r3c3 r4c4"]), ClueSum, "1+1 = 2, so r2c2 is at least 2");
}

#[test]
fn runs_lists_between_lines_and_sandwiches_narrow_their_cells() {
    let renban = Sketch::of(variant(9, "2", &["renban r1c1 r1c2 r1c3"]));
    assert_says(&renban, ConsecutiveRun, "As it has 2, they are 1–3 or 2–4");
    let quadruple = blank(&["quadruple r1c1 r1c2 r2c1 r2c2 3 7"]);
    assert_finds_nothing(&quadruple, ListedDigits);
    assert_says(
        &quadruple.without("r2c1 r2c2", "37"),
        ListedDigits,
        "keep only 3 and 7 in r1c1 and r1c2",
    );
    assert_eq!(blank(&["between r1c1 r1c2 r1c3"]).effects(BetweenEnds), ["r1c2-19"]);
    let sandwich = blank(&["sandwich r1c1 r1c2 r1c3 r1c4 r1c5 r1c6 r1c7 r1c8 r1c9 35"]);
    assert_says(&sandwich, SandwichFilling, "has seven cells between its 1 and 9");
}

#[test]
fn a_line_keeps_a_digit_that_it_needs_from_the_cells_around() {
    let five = blank(&["renban r1c1 r1c2 r1c3 r1c4 r1c5"]);
    assert_eq!(five.effects(ClueOverlap), ["r1c6-5 r1c7-5 r1c8-5 r1c9-5"]);
    assert_finds_nothing(&blank(&["renban r1c1 r1c2 r1c3 r1c4"]), ClueOverlap);
    let arrow = blank(&["arrow r3c4 r3c3 r2c2 r1c1"]).only("r3c4", "67");
    assert_says(&arrow, StarvedClue, "has 1 in r1c1, r2c2 or r3c3");
}

#[test]
fn a_digit_points_through_a_knights_move() {
    let knight = blank(&["anti-knight"]).confined("4", "box 1", "r1c3 r3c3");
    assert_says(&knight, RulePointing, "r2c5 is a knight's move from r1c3 and r3c3");
    assert_finds_nothing(&blank(&["odd r9c9"]).confined("4", "box 1", "r1c3 r3c3"), RulePointing);
}

#[test]
fn what_sticks_out_of_a_jigsaw_matches_what_is_left_over() {
    let jigsaw = variant(6, "", &[]).on("aaaabb aaccbb ccccbb dddeee dddeee ffffff");
    let sketch = Sketch::of(jigsaw).only("r3c5 r3c6", "12");
    assert_says(&sketch, Leftovers, "Rows 1 and 2 hold the same digits as boxes 1 and 2");
    assert!(sketch.effects(Leftovers).contains(&"r2c3-3456 r2c4-3456".to_owned()));
    let windoku = Sketch::of(variant(9, ".........5", &["windoku"]));
    assert!(windoku.effects(Leftovers).contains(&"r3c5-5 r3c9-5 r4c5-5 r4c9-5".to_owned()));
}

#[test]
fn clues_are_filled_whole_and_together() {
    let whisper = blank(&["whisper r1c1 r1c2 r1c3"]).without("r1c1 r1c2 r1c3", "5");
    assert_says(&whisper, LineFilling, "which see each other, would both be");
    let renban = blank(&["renban r1c1 r1c2 r1c3"]).confined("9", "box 1", "r1c1 r1c2 r1c3");
    assert_says(&renban, ClueInUnit, "box 1 would have no place for 9");
    let arrows = blank(&["arrow r1c4 r1c3 r1c2", "arrow r2c4 r2c3 r2c2"]).only("r1c4", "4");
    assert_says(&arrows, CombinedClues, "So remove 3 from r2c3.");
    let pairs = blank(&["v r1c1 r1c2", "v r2c1 r2c2"]);
    assert_says(&pairs, CrowdedUnit, "from r3c3.");
}

#[test]
fn the_45_rule_counts_what_clues_state() {
    let tens = blank(&["x r1c1 r1c2", "x r1c3 r1c4", "x r1c5 r1c6", "x r1c7 r1c8"]);
    assert_says(&tens, Rule45Clues, "r1c9 = 45 − 10 − 10 − 10 − 10 = 5. So r1c9 is 5.");
    let arrows = blank(&["arrow r1c4 r1c3 r1c2", "arrow r2c4 r2c3 r2c2", "arrow r4c3 r3c3 r3c2"]);
    assert_says(&arrows, Rule45CluesLarge, "so r4c3 is at least 4");
}

#[test]
fn a_chain_links_through_a_pair() {
    let sketch = blank(&["palindrome r1c1 r2c2 r3c3 r4c4"]).only("r1c1 r4c4 r4c9", "12");
    assert_says(&sketch, Aic, "By the palindrome, r1c1 and r4c4 hold the same digit.");
    let forcing = Sketch::of(variant(4, "", &["arrow r1c1 r1c2 r2c3"]));
    assert_says(&forcing, ForcingChain, "(arrow) is now");
}
