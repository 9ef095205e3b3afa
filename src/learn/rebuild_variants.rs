//! Makes `data/variants.txt` and `data/rules.txt` from newly generated puzzles.

use std::collections::BTreeMap;

use super::harvest::needs_notes;
use super::notation;
use super::rule_pages::RulePage;
use super::situation::Situation;
use crate::cancel::Cancel;
use crate::generate::{Request, generate};
use crate::logic::{Grade, Position, Solver, Step, Technique, instances};
use crate::puzzle::rules::{extra_region, windoku};
use crate::puzzle::{Clue, Kind, Puzzle, Solution};
use crate::search::unique_solution;

const KEPT: usize = 4;
/// A grid that is nearly full has nothing to look for.
const LEAST_OPEN: usize = 25;
/// More instances than this leave a drill nothing to find.
const MOST_INSTANCES: usize = 6;

/// Under each id, the best position of each puzzle, with how hard it is to take in.
type Shelf = BTreeMap<&'static str, Vec<(usize, String)>>;

/// An extra region is never generated, but a window is one.
fn generated(rule: &str, grade: Grade, seed: u64) -> Option<Puzzle> {
    let id = if rule == "extra-region" { "windoku" } else { rule };
    let puzzle = generate(&Request::new(Kind::Classic, grade).rule(id).ok()?, seed).ok()?;
    if id == rule {
        return Some(puzzle);
    }
    let regions = windoku::windows(puzzle.size()).into_iter();
    let clues = regions.map(|cells| Clue::new(&extra_region::EXTRA_REGION, cells)).collect();
    Puzzle::variant(puzzle.size(), *puzzle.givens(), Vec::new(), clues).ok()
}

/// The puzzle without the givens that it can spare, which brings out harder moves.
fn thinned(mut puzzle: Puzzle) -> Puzzle {
    for cell in puzzle.givens().filled() {
        let mut givens = *puzzle.givens();
        givens[cell] = None;
        if unique_solution(&puzzle.with_givens(givens), &Cancel::NEVER).is_ok() {
            puzzle = puzzle.with_givens(givens);
        }
    }
    puzzle
}

/// How hard the technique's first instance is to take in, if it makes a fair example.
fn burden(position: &Position, technique: Technique, solution: Solution) -> Option<usize> {
    let steps: Vec<Step> = instances(position, technique, &Cancel::NEVER).ok()?;
    let (first, situation) = (steps.first()?, Situation::of(position, solution));
    let removed = situation.removed;
    let is_by_the_rule = technique.is_for_variants() || first.text().contains("allows only");
    let is_fair = technique.grade() > Grade::Easy || removed.is_empty();
    // A step that runs out of words for its cases is short, but teaches nothing.
    let is_untold =
        ["every way to go on", "could not be filled"].iter().any(|it| first.text().contains(it));
    (is_by_the_rule && is_fair).then(|| {
        first.text().len()
            + removed.len()
            + 60 * usize::from(needs_notes(&situation, first))
            + 500 * usize::from(is_untold)
            + 25 * steps.len().saturating_sub(MOST_INSTANCES)
    })
}

/// Walks the solution, and shelves the best position for each technique of each step's grade.
fn harvest(puzzle: &Puzzle, page: &RulePage, [techniques, rules]: &mut [Shelf; 2]) {
    let Ok(solution) = unique_solution(puzzle, &Cancel::NEVER) else { return };
    let mut solver = Solver::new(Position::new(puzzle, puzzle.givens()).known_unique());
    let mut best: BTreeMap<Technique, (usize, String)> = BTreeMap::new();
    while solver.position().open().len() >= LEAST_OPEN {
        let position = solver.position().clone();
        let Ok(Some(step)) = solver.told_step(Grade::Master, &Cancel::NEVER) else { break };
        let is_wanted = |it: &&Technique| {
            it.grade() == step.technique.grade() && (it.is_for_variants() || **it == page.technique)
        };
        for &technique in Technique::ALL.iter().filter(is_wanted) {
            // One that an easier move of its grade undercuts is a last resort.
            let undercut = if technique == step.technique { 0 } else { 150 };
            if let Some(burden) = burden(&position, technique, solution).map(|it| it + undercut)
                && best.get(&technique).is_none_or(|known| burden < known.0)
            {
                let line = notation::write(&Situation::of(&position, solution));
                best.insert(technique, (burden, line));
            }
        }
    }
    for (technique, found) in best {
        if technique == page.technique {
            rules.entry(page.id).or_default().push(found.clone());
        }
        if technique.is_for_variants() {
            techniques.entry(technique.id()).or_default().push(found);
        }
    }
}

#[test]
#[ignore = "rewrites the variants' positions, if NINEFOLD_VARIANT_ROUNDS is set"]
fn rebuild() {
    let Ok(rounds) = std::env::var("NINEFOLD_VARIANT_ROUNDS") else { return };
    let (rounds, mut shelves): (u64, [Shelf; 2]) = (rounds.parse().unwrap(), Default::default());
    for seed in 0..4 * rounds {
        for page in RulePage::all() {
            if seed >= rounds && shelves[1].get(page.id).is_some_and(|it| it.len() >= KEPT) {
                continue;
            }
            let Some(puzzle) = generated(page.id, page.technique.grade(), seed) else { continue };
            let is_thinned = seed % 2 == 1 && page.technique.grade() > Grade::Easy;
            harvest(&if is_thinned { thinned(puzzle) } else { puzzle }, page, &mut shelves);
        }
    }
    for (shelf, name) in shelves.into_iter().zip(["variants", "rules"]) {
        let mut text = String::new();
        for (id, mut found) in shelf {
            found.sort();
            found.iter().take(KEPT).for_each(|(_, line)| text += &format!("{id} {line}\n"));
        }
        let path = format!("{}/src/learn/data/{name}.txt", env!("CARGO_MANIFEST_DIR"));
        std::fs::write(path, text).unwrap();
    }
}
