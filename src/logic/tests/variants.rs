//! Every technique under every rule: on seeded positions, and on the corpus.

use std::collections::BTreeSet;

use crate::cancel::Cancel;
use crate::formats::Reader;
use crate::logic::testing::{assert_sound, assert_well_formed};
use crate::logic::{Grade, Position, Solver, Technique, instances};
use crate::puzzle::rules::{RULES, jigsaw};
use crate::puzzle::samples::Sampler;
use crate::puzzle::{
    Cage, CandidateSet, CellSet, Clue, ClueKind, DigitSet, Grid, Place, Puzzle, Size, Solution,
};
use crate::search::{Solutions, solve_until};
use crate::{corpus, depth};

/// A solution of the rules for the whole grid that are among these kinds, with those as clues.
fn solved(
    sampler: &mut Sampler,
    size: Size,
    kinds: &[&'static ClueKind],
) -> Option<(Solution, Vec<Clue>)> {
    let (everywhere, mut clues) =
        (kinds.iter().filter(|it| it.place == Place::Everywhere), Vec::new());
    for kind in everywhere {
        clues.push(sampler.any_clue(kind, size)?);
    }
    let pattern = sampler.full_grid(size);
    let givens = Grid::from_fn(|cell| pattern[cell].filter(|_| cell.index() % 31 == 0));
    let puzzle = Puzzle::variant(size, givens, Vec::new(), clues.clone()).ok()?;
    match solve_until(&puzzle, &Cancel::NEVER).unwrap() {
        Solutions::One(solution) | Solutions::Multiple(solution, _) => Some((solution, clues)),
        Solutions::None => None,
    }
}

/// A puzzle with clues of these kinds and a few cages, and one of its solutions.
fn sample(
    sampler: &mut Sampler,
    size: Size,
    kinds: &[&'static ClueKind],
) -> Option<(Puzzle, Solution)> {
    let (solution, mut clues) = solved(sampler, size, kinds)?;
    let full = solution.to_grid();
    let with = |clues: &[Clue]| Puzzle::variant(size, Grid::BLANK, Vec::new(), clues.to_vec()).ok();
    for &kind in kinds.iter().filter(|it| it.place != Place::Everywhere && ***it != jigsaw::REGION)
    {
        let holds = |clue: &Clue| {
            with(std::slice::from_ref(clue)).is_some_and(|it| it.keeps_its_clues(&full))
        };
        clues.extend((0..200).filter_map(|_| sampler.any_clue(kind, size)).filter(holds).take(5));
    }
    let cage = |row| {
        let cells: CellSet =
            size.cells().iter().filter(|it| it.row() == row && it.column() < 3).collect();
        Cage::new(cells, Some(full.sum_of(cells).into())).unwrap()
    };
    let givens = Grid::from_fn(|cell| {
        full[cell].filter(|_| sampler.some_digits(size).len() > size.side() / 3)
    });
    let puzzle = Puzzle::variant(size, givens, vec![cage(1), cage(3)], clues).ok()?;
    puzzle.keeps_its_clues(&full).then_some((puzzle, solution))
}

/// Checks every instance in a position that has lost some false candidates at random.
fn check_all(
    sampler: &mut Sampler,
    puzzle: &Puzzle,
    solution: &Solution,
    used: &mut BTreeSet<Technique>,
) {
    let mut position = Position::new(puzzle, puzzle.givens()).known_unique();
    let mut lost = CandidateSet::EMPTY;
    for cell in position.open() {
        let digits: DigitSet = sampler.some_digits(puzzle.size());
        lost.add(CellSet::only(cell), digits.without(solution.digit(cell)));
    }
    position.remove(&lost);
    for &technique in Technique::ALL {
        // The deepest searches have thousands of instances on a large grid.
        if technique.grade() == Grade::Extreme && position.open().len() > 26 {
            continue;
        }
        let steps = instances(&position, technique, &Cancel::NEVER).unwrap();
        steps.iter().for_each(|step| assert_sound(step, solution));
        if let Some(step) = steps.last() {
            used.insert(technique);
            if technique.is_for_variants() || technique.grade() == Grade::Easy {
                assert_well_formed(&position, step);
            }
        }
    }
}

/// Each rule with each of a few others, on the sizes given. Returns the techniques that were met.
fn check_each_rule(sides: &[usize], seeds: u64) -> BTreeSet<Technique> {
    let (all, mut used): (Vec<_>, _) = (ClueKind::all().collect(), BTreeSet::new());
    for (index, rule) in RULES.iter().enumerate() {
        let mut checked = 0;
        for seed in (0..100 * seeds).map(|n| n * 100 + index as u64) {
            let sampler = &mut Sampler::new(seed);
            let size =
                Size::new(if seed > 2_000 * seeds { 9 } else { sides[checked % sides.len()] })
                    .unwrap();
            let kinds = [
                rule.kinds[(seed / 100) as usize % rule.kinds.len()],
                all[(seed % 97) as usize % all.len()],
            ];
            if let Some((puzzle, solution)) = sample(sampler, size, &kinds) {
                check_all(sampler, &puzzle, &solution, &mut used);
                checked += 1;
            }
            if checked as u64 == seeds {
                break;
            }
        }
        assert_eq!(checked as u64, seeds, "{}", rule.id);
    }
    used
}

#[test]
fn no_technique_removes_a_true_digit_under_any_rule() {
    let used = check_each_rule(&[6], 2);
    assert!(used.iter().filter(|it| it.is_for_variants()).count() >= 8, "{used:?}");
}

#[test]
#[ignore = "slow"]
fn no_technique_removes_a_true_digit_on_any_size() {
    let used = check_each_rule(&[9, 6, 8, 4], 16);
    assert!(used.iter().all(|it| it.only_for() != Some(crate::puzzle::Kind::Classic)));
}

#[test]
#[ignore = "needs the corpus"]
fn the_corpus_is_explained_without_an_unsound_step() {
    let rows: Vec<_> = corpus::rows("variant/iss.tsv").into_iter().enumerate().collect();
    // Forcing steps take most of the time, so all but a sample stop after their first.
    let gap = (rows.len() / depth::cases(96) as usize).max(1);
    let is_explained = corpus::in_parallel(&rows, |(index, row)| {
        let puzzle = Reader::from_text(&row[3]).only_entry().unwrap().puzzle;
        let solution = Solution::from_grid(&Grid::parse_cropped(&row[4]).unwrap().0).unwrap();
        let mut solver = Solver::new(Position::new(&puzzle, puzzle.givens()).known_unique());
        while let Some(step) = solver.told_step(Grade::Extreme, &Cancel::NEVER).unwrap() {
            assert_sound(&step, &solution);
            if step.technique >= Technique::ForcingChain && index % gap != 0 {
                break;
            }
        }
        solver.position().open().is_empty()
    });
    let sample: Vec<bool> = is_explained.into_iter().step_by(gap).collect();
    let explained = sample.iter().filter(|&&it| it).count();
    assert!(100 * explained >= 97 * sample.len(), "{explained} of {}", sample.len());
}
