//! The techniques up to expert, and the killer ones above, against the corpus.

use crate::cancel::Cancel;
use crate::corpus;
use crate::logic::grade::Grade;
use crate::logic::position::Position;
use crate::logic::solver::{Solver, next_step, rate};
use crate::logic::technique::Technique;
use crate::logic::testing::{assert_sound, assert_well_formed, library_cases};
use crate::puzzle::notation::grid;
use crate::puzzle::{CandidateSet, Cell, Puzzle, Solution};
use crate::search::{Solutions, solve};

/// Each row's puzzle, solution and grade.
fn graded(table: &str) -> impl Iterator<Item = (Puzzle, Solution, Option<Grade>)> {
    corpus::rows(table).into_iter().map(|row| {
        let solution = Solution::from_grid(&grid(&row[1])).unwrap();
        (row[0].parse().unwrap(), solution, Grade::from_id(&row[2]))
    })
}

#[test]
#[ignore = "needs the corpus"]
fn every_listed_grade_is_reproduced() {
    for (puzzle, _, grade) in graded("classic/rated.tsv").chain(graded("killer/published.tsv")) {
        let rating = rate(Position::new(&puzzle, puzzle.givens()), Grade::Expert, &Cancel::NEVER);
        assert_eq!(rating.unwrap().grade(), grade, "{puzzle}");
    }
}

/// A false step would leave its mark, since no candidate comes back. Sweeps take every instance,
/// and so check those that the solution path passes over too.
#[test]
#[ignore = "needs the corpus"]
fn no_step_on_any_puzzle_loses_a_solution() {
    let classics = [
        "rated.tsv",
        "minimal.txt",
        "17-clue.txt",
        "top1465.txt",
        "hardest-1106.txt",
        "hardest-11plus.txt",
        "multiple.txt",
    ];
    let killers = [
        "published.tsv",
        "tarek.tsv",
        "wecoc.tsv",
        "mathimagics.tsv",
        "partly-caged.tsv",
        "multiple.txt",
    ];
    let classics = classics.map(|name| (format!("classic/{name}"), Technique::Jellyfish));
    let killers = killers.map(|name| (format!("killer/{name}"), Solver::LAST_SWEPT));
    for (file, last) in classics.into_iter().chain(killers) {
        for row in corpus::rows(&file) {
            let puzzle: Puzzle = row[0].parse().unwrap();
            let start = || Solver::new(Position::new(&puzzle, puzzle.givens()));
            let (mut stepped, mut swept) = (start(), start());
            while stepped.step(Grade::Expert, &Cancel::NEVER).unwrap().is_some() {}
            while swept.sweep(last, &Cancel::NEVER).unwrap().is_some() {}
            for solution in solutions(&puzzle, row.get(1)) {
                assert!(allows(stepped.position(), &solution), "{puzzle}");
                assert!(allows(swept.position(), &solution), "{puzzle}");
            }
        }
    }
}

fn solutions(puzzle: &Puzzle, listed: Option<&String>) -> Vec<Solution> {
    let listed = listed.and_then(|digits| Solution::from_grid(&grid(digits)));
    match listed.map_or_else(|| solve(puzzle), Solutions::One) {
        Solutions::None => panic!("{puzzle} has no solution"),
        Solutions::One(solution) => vec![solution],
        Solutions::Multiple(first, second) => vec![first, second],
    }
}

fn allows(position: &Position, solution: &Solution) -> bool {
    Cell::all().all(|cell| {
        let digit = solution.digit(cell);
        position.grid()[cell] == Some(digit) || position.candidates(cell).contains(digit)
    })
}

#[test]
#[ignore = "needs the corpus"]
fn every_step_follows_from_its_premises_and_is_the_one_that_grading_takes() {
    let classics = graded("classic/rated.tsv").step_by(10).map(|row| (row, Grade::Expert));
    let killers = graded("killer/published.tsv").enumerate();
    let killers = killers.filter(|(index, row)| index % 10 == 0 || row.2 != Some(Grade::Medium));
    for ((puzzle, solution, _), limit) in
        classics.chain(killers.map(|(_, row)| (row, Grade::Master)))
    {
        let mut position = Position::new(&puzzle, puzzle.givens());
        let mut wordless = Solver::new(position.clone());
        while let Some(step) = next_step(&position, limit, &Cancel::NEVER).unwrap() {
            assert_sound(&step, &solution);
            assert_well_formed(&position, &step);
            position.apply(&step.effect);
            wordless.step(limit, &Cancel::NEVER).unwrap();
            assert_eq!(wordless.position().all_candidates(), position.all_candidates(), "{puzzle}");
        }
    }
}

#[test]
#[ignore = "needs the corpus"]
fn every_library_case_is_found() {
    let mut found = 0;
    for case in library_cases() {
        let technique = match case.code.as_str() {
            "0000" | "0002" => Technique::HiddenSingle,
            "0003" => Technique::NakedSingle,
            "0100" | "0101" => Technique::Intersection,
            "0200" | "0201" => Technique::NakedSubset,
            "0210" | "0211" => Technique::HiddenSubset,
            "0300" => Technique::XWing,
            "0301" => Technique::Swordfish,
            "0302" => Technique::Jellyfish,
            "0800" => Technique::XyWing,
            _ => continue,
        };
        let matches = case.sketch.steps(technique).iter().any(|step| {
            CandidateSet::from_iter(step.placements()) == case.placements
                && CandidateSet::from_iter(step.eliminations()) == case.eliminations
        });
        assert!(matches && !case.must_fail, "{}", case.line);
        found += 1;
    }
    assert_eq!(found, 331);
}
