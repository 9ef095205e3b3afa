use crate::cancel::Cancel;
use crate::corpus;
use crate::formats::Reader;
use crate::puzzle::notation::variant;
use crate::search::samples::for_each_variant;
use crate::search::{Solutions, random_solution, solve_by_backtracking, solve_within};

#[test]
fn it_agrees_with_the_plain_check_of_each_rule() {
    for_each_variant(24, &|puzzle| crate::search::solve(puzzle));
}

#[test]
fn each_seed_picks_a_grid_that_keeps_the_rules() {
    let puzzle = variant(9, "", &["anti-knight", "falling-diagonal"]);
    let grids = [1, 2].map(|seed| random_solution(&puzzle, seed, 100_000).unwrap().to_grid());
    assert!(grids[0] != grids[1] && grids.iter().all(|grid| puzzle.keeps_its_clues(grid)));
    assert!(solve_within(&puzzle, 3).is_err());
}

#[test]
#[ignore = "needs the corpus"]
fn it_finds_the_solution_of_each_variant() {
    for row in corpus::rows("variant/iss.tsv") {
        let puzzle = Reader::from_text(&row[3]).next().unwrap().unwrap().puzzle;
        let attempt = solve_by_backtracking(&puzzle, &Cancel::NEVER);
        let Ok(Solutions::One(solution)) = attempt.solutions else { panic!("{}", row[0]) };
        assert_eq!(solution.to_string(), row[4], "{}", row[0]);
    }
}
