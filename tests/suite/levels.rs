//! Levels, ratings and the variety of generated puzzles, through the program.

use std::collections::HashMap;

use ninefold::{Puzzle, Solutions, Symmetry, solve};
use serde_json::{Value, json};

use crate::program::ninefold;

const LEVELS: [&str; 3] = ["gentle", "regular", "tough"];

fn run(args: &str, input: &str) -> (i32, String, String) {
    ninefold(&args.split_whitespace().collect::<Vec<_>>(), input)
}

fn reports(puzzles: &str) -> Vec<Value> {
    let lines = run("grade --json", puzzles).1;
    lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// What `grade --json` says of so many new puzzles.
fn generated(options: &str, count: usize) -> Vec<Value> {
    let reports = reports(&run(&format!("generate --seed 1 --count {count} {options}"), "").1);
    assert_eq!(reports.len(), count, "{options}");
    reports
}

fn cage_sizes(report: &Value) -> Vec<usize> {
    let puzzle: Puzzle = report["puzzle"].as_str().unwrap().parse().unwrap();
    puzzle.cages().iter().map(|cage| cage.iter().count()).collect()
}

fn assert_each_level_is_met(kind: &str, grades: &[&str]) {
    for (grade, level) in grades.iter().flat_map(|grade| LEVELS.map(|level| (grade, level))) {
        for report in generated(&format!("{kind} --grade {grade} --level {level}"), 2) {
            assert_eq!([&report["grade"], &report["level"]], [grade, level], "{report}");
        }
    }
}

fn assert_no_technique_tops_half(options: &str, count: usize) {
    let mut counts = HashMap::new();
    for report in generated(options, count) {
        *counts.entry(report["technique"].to_string()).or_insert(0) += 1;
    }
    assert!(counts.values().all(|topped| 2 * topped <= count), "{options}: {counts:?}");
}

#[test]
fn a_generated_puzzle_grades_as_the_level_asked_for() {
    assert_each_level_is_met("", &["easy", "medium", "hard", "master"]);
    assert_each_level_is_met("--killer", &["medium", "hard"]);
}

#[test]
fn no_technique_tops_more_than_half_of_a_high_grade() {
    for grade in ["expert", "master", "extreme"] {
        assert_no_technique_tops_half(&format!("--grade {grade}"), 16);
    }
}

#[test]
#[ignore = "slow"]
fn the_puzzles_that_are_slow_to_make_have_their_levels_and_their_variety() {
    assert_each_level_is_met("", &["expert", "extreme"]);
    assert_each_level_is_met("--killer", &["easy", "expert", "master", "extreme"]);
    for grade in ["expert", "master", "extreme"] {
        assert_no_technique_tops_half(&format!("--killer --grade {grade}"), 32);
    }
}

#[test]
fn a_gentle_medium_killer_has_small_cages_under_any_symmetry() {
    for symmetry in Symmetry::ALL.iter().map(|symmetry| symmetry.id()) {
        for report in generated(&format!("--killer --level gentle --symmetry {symmetry}"), 5) {
            let sizes = cage_sizes(&report);
            let small = sizes.iter().filter(|size| (2..=3).contains(*size)).count();
            assert!(100 * small >= 85 * sizes.len() && sizes.iter().all(|&size| size <= 4));
        }
    }
}

#[test]
fn an_easy_killer_has_no_cage_over_four_cells() {
    for report in generated("--killer --grade easy", 2) {
        assert!(cage_sizes(&report).iter().all(|&size| size <= 4), "{report}");
    }
}

#[test]
fn a_tough_killers_hardest_step_is_cage_logic() {
    for grade in ["medium", "hard", "master"] {
        for report in generated(&format!("--killer --grade {grade} --level tough"), 6) {
            let id = report["technique"].as_str().unwrap();
            let words = ["cage", "rule-45", "difference", "combination"];
            assert!(words.iter().any(|word| id.contains(word)), "{report}");
        }
    }
}

#[test]
fn a_technique_that_the_level_rules_out_is_refused() {
    let (status, _, complaint) = run("generate --killer --technique skyscraper --level tough", "");
    assert_eq!(complaint, "ninefold: a puzzle that needs skyscraper cannot have that level\n");
    assert_eq!(status, 2);
}

#[test]
fn json_agrees_with_the_plain_line_and_has_null_for_what_is_unknown() {
    let report = &generated("--technique x-wing --level gentle", 1)[0];
    let puzzle = report["puzzle"].as_str().unwrap();
    let line = format!("expert\t{}\t{}\n", report["technique"].as_str().unwrap(), report["score"]);
    assert_eq!(run("grade", puzzle).1, line);
    assert!((3.2..=5.2).contains(&report["rating"].as_f64().unwrap()), "{report}");

    let stuck: Value =
        serde_json::from_str(&run("grade --json --max-grade hard", puzzle).1).unwrap();
    assert_eq!(
        json!([stuck["grade"], stuck["level"], stuck["rating"]]),
        json!(["beyond", null, null])
    );

    let Solutions::One(full) = solve(&puzzle.parse().unwrap()) else { panic!("{puzzle}") };
    let (full, blank) = (full.to_string(), ".".repeat(81));
    let expected = [
        json!({"puzzle": full, "grade": "easy", "technique": null, "score": 0, "level": "gentle", "rating": 0.0}),
        json!({"puzzle": blank, "grade": "multiple", "technique": null, "score": null, "level": null, "rating": null}),
    ];
    assert_eq!(reports(&format!("{full}\n{blank}\n")), expected);
    assert_eq!(run("grade --json", &blank).0, 1);
}

#[test]
#[ignore = "needs the corpus"]
fn the_levels_spread_the_published_medium_killers() {
    let rows = crate::corpus::rows("killer/published.tsv");
    let mediums = rows.iter().filter(|row| row[2] == "medium").map(|row| row[0].clone() + "\n");
    let reports = reports(&mediums.collect::<String>());
    let counts = LEVELS.map(|level| reports.iter().filter(|it| it["level"] == level).count());
    assert!(counts.iter().all(|&count| 10 * count >= reports.len()), "{counts:?}");
}
