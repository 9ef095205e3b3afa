//! Solving by deduction, guessing and going back. Start with `board`, which explains the layout
//! for classics and killers. Every other puzzle goes to `variant`.

mod board;
mod bounds;
mod cage;
mod classic;
mod constraints;
mod findings;
mod lanes;
mod portable;
mod processor;
mod restarts;
mod rules;
mod sums;
mod variant;
mod weighted;
mod weights;
#[cfg(target_arch = "x86_64")]
mod x86;

use board::{Board, Spot};
use classic::ClassicSearch;
use findings::{Findings, Wanted};
use processor::Instructions;
use variant::VariantSearch;
use weighted::WeightedSearch;

use super::answer::{Attempt, Solutions};
use crate::cancel::{Cancel, Cancelled};
use crate::puzzle::{Candidate, DigitSet, Puzzle, Solution};

/// Looks for two solutions, and counts the guesses that it takes.
pub(crate) fn solve_by_backtracking(puzzle: &Puzzle, cancel: &Cancel) -> Attempt {
    let findings = Findings::new(Wanted::Two, cancel);
    if !puzzle.is_standard() {
        if puzzle.drawn().is_some() {
            return Attempt { solutions: Err(Cancelled), guesses: 0 };
        }
        return VariantSearch::new(puzzle).run(findings, u64::MAX);
    }
    search(Instructions::fastest(), puzzle, &Board::new(puzzle.givens()), findings)
}

/// Whether some solution does not have this digit in this cell. When a given is taken from a
/// proper puzzle, this tells whether it was needed, at less cost than counting solutions.
pub(crate) fn has_solution_without(puzzle: &Puzzle, excluded: Candidate) -> bool {
    let never = Cancel::NEVER;
    let findings = Findings::new(Wanted::One, &never);
    if !puzzle.is_standard() {
        let search = VariantSearch::new(puzzle).without(excluded);
        return search.run(findings, u64::MAX).solutions != Ok(Solutions::None);
    }
    let mut start = Board::new(puzzle.givens());
    start[Spot::of(excluded.cell)] &= !DigitSet::only(excluded.digit).bits();
    search(Instructions::fastest(), puzzle, &start, findings).solutions != Ok(Solutions::None)
}

/// Looks for two solutions, but gives up after so many guesses, and so alike on every machine.
pub(crate) fn solve_within(puzzle: &Puzzle, most_guesses: u64) -> Result<Solutions, Cancelled> {
    VariantSearch::new(puzzle)
        .run(Findings::new(Wanted::Two, &Cancel::NEVER), most_guesses)
        .solutions
}

/// A solution that the seed picks, if there is one and so many guesses find it.
pub(crate) fn random_solution(puzzle: &Puzzle, seed: u64, most_guesses: u64) -> Option<Solution> {
    let search = VariantSearch::new(puzzle).shuffled(seed);
    match search.run(Findings::new(Wanted::One, &Cancel::NEVER), most_guesses).solutions {
        Ok(Solutions::One(solution)) => Some(solution),
        _ => None,
    }
}

/// The classic search is the quicker by far, but knows only the units, and does not learn from
/// failure.
#[inline]
fn search(with: Instructions, puzzle: &Puzzle, start: &Board, mut findings: Findings) -> Attempt {
    debug_assert!(puzzle.is_standard(), "the board knows only the standard units, and cages");
    let answered =
        puzzle.is_plain() && with.run(ClassicSearch { start, findings: &mut findings }).is_ok();
    if !answered {
        with.run(WeightedSearch { puzzle, start, findings: &mut findings });
    }
    findings.attempt
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::corpus;
    use crate::formats::Reader;
    use crate::puzzle::notation::{digit, puzzle};
    use crate::puzzle::{Cell, Geometry};
    use crate::search::samples::{checked_count, count_plainly, random_puzzle};

    const FAILS_AT_ONCE: Attempt = Attempt { solutions: Ok(Solutions::None), guesses: 0 };

    /// The attempt, having checked that each set of instructions makes the very same one.
    fn on_every_path(puzzle: &Puzzle) -> Attempt {
        let (start, never) = (Board::new(puzzle.givens()), Cancel::NEVER);
        let attempt = |with| search(with, puzzle, &start, Findings::new(Wanted::Two, &never));
        let attempts: Vec<Attempt> = Instructions::available().map(attempt).collect();
        assert!(attempts.iter().all(|&other| other == attempts[0]), "{attempts:?}");
        attempts[0]
    }

    fn count(puzzle: &Puzzle) -> usize {
        checked_count(on_every_path(puzzle).solutions.unwrap(), puzzle)
    }

    #[test]
    fn it_counts_solutions_like_plain_trial() {
        for (givens, with_cages) in [(36, false), (28, true)] {
            let mut times_seen = [0; 3];
            for seed in 0..200 {
                let puzzle = random_puzzle(seed, givens, with_cages);
                let count = count(&puzzle);
                assert_eq!(count, count_plainly(&puzzle), "seed {seed}");
                times_seen[count] += 1;
            }
            assert!(times_seen.iter().all(|&times| times >= 10), "{times_seen:?}");
        }
    }

    #[test]
    fn both_searches_count_a_classic_alike() {
        for seed in 0..200 {
            let (puzzle, never) = (&random_puzzle(seed, 30, false), Cancel::NEVER);
            let (start, findings) =
                (&Board::new(puzzle.givens()), &mut Findings::new(Wanted::Two, &never));
            Instructions::fastest().run(WeightedSearch { puzzle, start, findings });
            assert_eq!(checked_count(findings.attempt.solutions.unwrap(), puzzle), count(puzzle));
        }
    }

    #[test]
    fn only_the_digits_of_the_one_solution_cannot_be_done_without() {
        let puzzles = (0..60).map(|seed| random_puzzle(seed, 36, seed % 2 == 0));
        let mut counts_seen = [false; 3];
        for puzzle in puzzles {
            let solutions = solve_by_backtracking(&puzzle, &Cancel::NEVER).solutions.unwrap();
            let without = |cell, digit| has_solution_without(&puzzle, Candidate::new(cell, digit));
            match solutions {
                Solutions::None => assert!(!without(Cell::FIRST, digit(1))),
                Solutions::One(only) => {
                    assert!(Cell::all().all(|cell| !without(cell, only.digit(cell))));
                    assert!(without(Cell::FIRST, digit(only.digit(Cell::FIRST).get() % 9 + 1)));
                }
                Solutions::Multiple(one, other) => {
                    assert!(
                        one.differences(&other).iter().all(|cell| without(cell, one.digit(cell)))
                    );
                }
            }
            counts_seen[checked_count(solutions, &puzzle)] = true;
        }
        assert_eq!(counts_seen, [true; 3]);
    }

    #[test]
    fn sparse_grids_that_mislead_the_classic_search_take_few_more_guesses() {
        // These were bred, by changing givens at random, to take as many guesses as possible.
        let misleading = [
            (
                ".3....8....8....3.....46.............79..2....2.....183.5.9.............19..8...6",
                0,
            ),
            ("..5........8645....4.1...5..........5................6.......95", 2),
        ];
        for (givens, solutions) in misleading {
            let puzzle = puzzle(givens, &[]);
            assert_eq!(count(&puzzle), solutions);
            let guesses = on_every_path(&puzzle).guesses;
            assert!((classic::PATIENCE..2 * classic::PATIENCE).contains(&guesses), "{guesses}");
        }
    }

    #[test]
    fn any_two_givens_that_clash_fail_without_a_guess() {
        for first in Cell::all() {
            for second in Geometry::standard().peers(first) {
                let puzzle = Puzzle::new([(first, digit(7)), (second, digit(7))], []).unwrap();
                assert_eq!(on_every_path(&puzzle), FAILS_AT_ONCE, "{first} and {second}");
            }
        }
    }

    #[test]
    fn cages_that_miss_the_total_of_a_region_fail_without_a_guess() {
        let row = [(15, "r1c1 r1c2 r1c3"), (15, "r1c4 r1c5 r1c6"), (16, "r1c7 r1c8 r1c9")];
        assert_eq!(on_every_path(&puzzle("", &row)), FAILS_AT_ONCE);
    }

    fn read(text: &str) -> Puzzle {
        Reader::from_text(text).next().unwrap().unwrap().puzzle
    }

    #[test]
    #[ignore = "needs the corpus"]
    fn every_path_finds_the_published_solutions() {
        let tables = ["published", "tarek", "wecoc", "partly-caged"]
            .map(|name| format!("killer/{name}.tsv"));
        for row in
            tables.iter().map(String::as_str).chain(["classic/rated.tsv"]).flat_map(corpus::rows)
        {
            let Ok(Solutions::One(solution)) = on_every_path(&read(&row[0])).solutions else {
                panic!("{} is not found proper", row[0]);
            };
            assert_eq!(solution.to_string(), row[1]);
        }
    }

    #[test]
    #[ignore = "needs the corpus"]
    fn every_path_counts_the_listed_puzzles_rightly() {
        let proper = ["minimal", "17-clue", "top1465", "hardest-11plus", "hardest-1106"];
        let lists = proper.map(|name| (format!("classic/{name}.txt"), 1));
        let improper = ["classic", "killer"].map(|kind| (format!("{kind}/multiple.txt"), 2));
        for (name, expected) in lists.into_iter().chain(improper) {
            for row in corpus::rows(&name) {
                assert_eq!(count(&read(&row[0])), expected, "{}", row[0]);
            }
        }
    }
}
