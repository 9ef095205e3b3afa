use std::cell::RefCell;
use std::collections::BTreeMap;

use proptest::prelude::*;
use proptest::test_runner::{RngSeed, TestRunner};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::truth::judge;
use super::{Checked, Claim, HandLink, Path, Strength, check_chain};
use crate::cancel::Cancel;
use crate::logic::Position;
use crate::logic::testing::{Sketch, assert_sound, shorthand};
use crate::puzzle::notation::{cells, digit, variant};
use crate::puzzle::samples::Sampler;
use crate::puzzle::{Candidate, CellSet, ClueKind, Grid, Place, Puzzle, Size, Solution};
use crate::search::{random_solution, unique_solution};
use crate::words::joined;

/// From `4 r1c1 = 4 r1c5 - 4 r5c5,r6c5`. A semicolon starts another path.
fn links(text: &str) -> Vec<HandLink> {
    let claim = |words: &[&str]| Claim {
        digit: digit(words[0].parse().unwrap()),
        cells: cells(&words[1].replace(',', " ")),
    };
    let path = |path: &str| {
        let words: Vec<&str> = path.split_whitespace().collect();
        let link = |words: &[&str]| HandLink {
            from: claim(words),
            to: claim(&words[3..]),
            strength: if words[2] == "=" { Strength::Strong } else { Strength::Weak },
        };
        words.windows(5).step_by(3).map(link).collect::<Vec<_>>()
    };
    text.split(';').flat_map(path).collect()
}

fn checked(sketch: &Sketch, text: &str) -> String {
    match check_chain(&sketch.position(), &links(text)) {
        Checked::Proves { step, is_whole: true } => shorthand(&step.effect),
        Checked::Proves { step, .. } => format!("in part {}", shorthand(&step.effect)),
        Checked::False(link, why) => format!("{link}: {why}"),
        Checked::Idle(why) => why,
    }
}

fn skyscraper() -> Sketch {
    Sketch::blank().confined("4", "row 1", "r1c1 r1c5").confined("4", "row 5", "r5c1 r5c6")
}

#[test]
fn a_chain_removes_what_both_ends_see_in_whatever_order_it_is_drawn() {
    let removed = "r2c6-4 r3c6-4 r4c5-4 r6c5-4";
    assert_eq!(checked(&skyscraper(), "4 r1c5 = 4 r1c1 - 4 r5c1 = 4 r5c6"), removed);
    assert_eq!(
        checked(&skyscraper(), "4 r5c1 - 4 r1c1; 4 r5c6 = 4 r5c1; 4 r1c1 = 4 r1c5"),
        removed
    );
    assert_eq!(checked(&skyscraper(), "4 r2c6 - 4 r1c5 = 4 r1c1 - 4 r5c1 = 4 r5c6"), removed);
    let spare = "4 r1c5 = 4 r1c1 - 4 r5c1 = 4 r5c6; 1 r9c9 - 2 r9c9";
    assert_eq!(checked(&skyscraper(), spare), format!("in part {removed}"));
}

#[test]
fn a_strong_link_serves_as_a_weak_one_but_not_the_reverse() {
    let sketch = skyscraper().confined("4", "column 1", "r1c1 r5c1");
    assert!(checked(&sketch, "4 r1c5 = 4 r1c1 = 4 r5c1 = 4 r5c6").starts_with("r2c6-4"));
    assert_eq!(
        checked(&sketch, "4 r1c5 = 4 r1c1 - 4 r5c1 - 4 r5c6"),
        "two weak links meet at (4)r5c1, which breaks the chain"
    );
}

#[test]
fn a_false_link_is_named_with_its_cause() {
    let sketch = skyscraper().confined("5", "row 9", "r9c1 r9c4 r9c9").only("r7c7", "123");
    for (chain, verdict) in [
        ("5 r9c1 = 5 r9c4", "(5)r9c1 = (5)r9c4: in row 9, 5 can also be in r9c9"),
        ("1 r7c7 = 2 r7c7", "(1=2)r7c7: r7c7 can also be 3"),
        ("4 r1c1 = 4 r1c5 - 4 r5c6", "(4)r1c5 - (4)r5c6: r1c5 and r5c6 do not see each other"),
        ("1 r7c7 - 2 r7c8", "(1)r7c7 - (2)r7c8: no rule forbids 1 in r7c7 together with 2 in r7c8"),
        ("4 r1c5 = 4 r5c6", "(4)r1c5 = (4)r5c6: no one rule ties r1c5 and r5c6 together"),
        ("1 r7c7 = 2 r7c8", "(1)r7c7 = (2)r7c8: row 7 may be filled with neither"),
        ("4 r1c1 - 4 r1c2", "(4)r1c1 - (4)r1c2: r1c2 is not 4, by the notes"),
    ] {
        assert_eq!(checked(&sketch, chain), verdict);
    }
}

#[test]
fn a_sound_chain_may_remove_nothing() {
    assert_eq!(
        checked(&skyscraper(), "4 r1c1 = 4 r1c5"),
        "r1c1 is 4 or r1c5 is 4, and no candidate is false in both cases"
    );
}

#[test]
fn a_loop_removes_along_each_weak_link() {
    let sketch = Sketch::blank().only("r1c1", "12").only("r1c9", "12");
    let removed = checked(&sketch, "1 r1c1 = 2 r1c1 - 2 r1c9 = 1 r1c9 - 1 r1c1");
    assert_eq!(removed, joined((2..=8).map(|column| format!("r1c{column}-12")), " "));
}

#[test]
fn a_chain_back_to_its_start_places_it() {
    let sketch =
        Sketch::blank().confined("1", "row 1", "r1c1 r1c2").confined("1", "column 1", "r1c1 r2c1");
    assert_eq!(checked(&sketch, "1 r1c1 = 1 r1c2 - 1 r2c1 = 1 r1c1"), "r1c1=1");
}

#[test]
fn an_end_may_be_a_group() {
    let sketch = Sketch::blank().confined("4", "row 1", "r1c1 r1c2 r1c9").confined(
        "4",
        "column 3",
        "r3c3 r9c3",
    );
    assert_eq!(checked(&sketch, "4 r1c9 = 4 r1c1,r1c2 - 4 r3c3 = 4 r9c3"), "r9c9-4");
}

#[test]
fn an_almost_locked_set_makes_a_strong_link() {
    let sketch = Sketch::blank().only("r1c1", "12").only("r1c5", "23").only("r5c1", "13");
    assert_eq!(checked(&sketch, "3 r1c5 = 1 r1c1 - 1 r5c1 = 3 r5c1"), "r5c5-3");
}

#[test]
fn a_cage_makes_links_by_its_sum() {
    let sketch =
        Sketch::killer("", &[(5, "r1c1 r1c2")]).only("r1c1 r1c2", "1234").only("r1c9", "12");
    let elsewhere = joined((3..=8).map(|column| format!("r1c{column}-2")), " ");
    assert_eq!(checked(&sketch, "2 r1c9 = 1 r1c9 - 1 r1c1,r1c2 = 2 r1c1,r1c2"), elsewhere);
    let reason = judge(&sketch.position(), links("1 r1c1 - 3 r1c2")[0]).ok().map(|it| it.text);
    let text = "r1c1 is 1, so r1c2 is not 3. The 5 cage at r1c1 forbids the two together.";
    assert_eq!(reason.as_deref(), Some(text));
    assert!(checked(&sketch, "1 r1c1 - 4 r1c2").contains("no rule forbids"));
}

#[test]
fn a_link_goes_through_a_clue() {
    let sketch = Sketch::of(variant(6, "", &["thermo r1c1 r2c2 r3c3"]));
    let sketch = sketch.only("r1c1", "13").only("r2c2", "24").only("r2c6", "46").only("r1c6", "16");
    assert_eq!(
        checked(&sketch, "1 r1c1 = 3 r1c1 - 2 r2c2 = 4 r2c2 - 4 r2c6 = 6 r2c6 - 6 r1c6 = 1 r1c6"),
        "r1c2-1 r1c3-1 r1c4-1 r1c5-1"
    );
    assert!(checked(&sketch, "1 r1c1 - 2 r2c2").contains("no rule forbids"));
}

#[test]
fn links_are_written_as_paths() {
    let written = |text| joined(Path::all(&links(text)), "; ");
    assert_eq!(
        written("5 r5c7 - 5 r9c7; 4 r1c7 - 4 r5c7 = 5 r5c7"),
        "(4)r1c7 - (4=5)r5c7 - (5)r9c7"
    );
    assert_eq!(written("1 r1c1 = 1 r1c2; 2 r2c2 - 2 r2c3"), "(1)r1c1 = (1)r1c2; (2)r2c2 - (2)r2c3");
}

const CLASSIC: &str = "\
    ...4....9485..9....9....6....3..8152...2.3...2195..8....1....9....9..3819....7...";
const KILLER: &str = "\
    3x3::k:5376:5376:5376:3075:3076:3076:5638:5638:5638:2825:2825:3075:3075:3076:3598:5638:411\
    2:4112:2825:2825:3860:3860:2838:3598:2840:4377:4112:4635:4635:1309:1309:2838:3598:2840:437\
    7:3619:6436:4635:2854:2854:3112:2345:1066:4377:3619:6436:6436:6436:5680:3112:2345:1066:158\
    8:1588:2870:6436:5680:5680:3898:3898:1852:1853:3390:2870:3392:2113:2113:2113:6212:1852:185\
    3:3390:2870:3392:2378:2378:6212:6212:6212:2639:2639:";

/// A position that has every true candidate, and a share of the others.
fn thinned<'p>(
    puzzle: &'p Puzzle,
    solution: &Solution,
    random: &mut Xoshiro256PlusPlus,
) -> Position<'p> {
    let mut position = Position::new(puzzle, puzzle.givens());
    let share = random.random_range(0.0..0.8);
    let all = *position.all_candidates();
    let goes = |it: &Candidate| solution.digit(it.cell) != it.digit && random.random_bool(share);
    position.remove(&all.iter().filter(goes).collect());
    position
}

/// A walk among near candidates and groups. Most of its links are tried until one is accepted, so
/// that a link which is wrongly accepted has every chance to be used.
fn random_links(position: &Position, random: &mut Xoshiro256PlusPlus) -> Vec<HandLink> {
    let all: Vec<Candidate> = position.all_candidates().iter().collect();
    let near = |claim: Option<Claim>, random: &mut Xoshiro256PlusPlus| {
        let reach = |cell| position.puzzle().peers(cell).with(cell);
        let area = claim.map_or(CellSet::ALL, |it| it.cells.iter().map(reach).collect());
        let draws = std::iter::repeat_with(|| *all.choose(random).unwrap());
        let Candidate { cell, digit } =
            draws.into_iter().find(|it| area.contains(it.cell)).unwrap();
        let group = position.places(digit) & cell.neighbours();
        Claim {
            cells: if random.random_ratio(1, 5) { group } else { CellSet::EMPTY }.with(cell),
            digit,
        }
    };
    let mut links: Vec<HandLink> = Vec::new();
    let (mut from, mut strength) = (near(None, random), Strength::Strong);
    for _ in 0..random.random_range(1..12) {
        let is_careless = random.random_ratio(1, 30);
        let tries = (0..150).map(|_| HandLink { from, to: near(Some(from), random), strength });
        let is_drawn =
            |link: &HandLink| link.to != from && (is_careless || judge(position, *link).is_ok());
        let Some(link) = tries.into_iter().find(is_drawn) else { break };
        links.push(link);
        from = if random.random_ratio(1, 10) { link.from } else { link.to };
        strength = if random.random_ratio(1, 10) { strength } else { strength.other() };
    }
    links
}

/// Returns how often each outcome was met.
fn check_random_chains(
    puzzle: &Puzzle,
    solution: Solution,
    cases: u32,
) -> BTreeMap<&'static str, usize> {
    let is_true = |claim: Claim| claim.cells.iter().any(|cell| solution.digit(cell) == claim.digit);
    let holds = |link: &HandLink| match link.strength {
        Strength::Strong => is_true(link.from) || is_true(link.to),
        Strength::Weak => !(is_true(link.from) && is_true(link.to)),
    };
    let config = ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(9),
        failure_persistence: None,
        ..ProptestConfig::default()
    };
    let met = RefCell::new(BTreeMap::new());
    let check = |seed| {
        let random = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
        let position = thinned(puzzle, &solution, random);
        let links = random_links(&position, random);
        let outcome = match check_chain(&position, &links) {
            Checked::False(..) => "false",
            _ if !links.iter().all(holds) => panic!("a false link passes among {links:?}"),
            Checked::Idle(_) => "idle",
            Checked::Proves { step, .. } => {
                assert_sound(&step, &solution);
                if step.reasoning.links.len() > 2 { "chain" } else { "one link" }
            }
        };
        *met.borrow_mut().entry(outcome).or_default() += 1;
        Ok(())
    };
    TestRunner::new(config).run(&any::<u64>(), check).unwrap();
    met.into_inner()
}

fn assert_no_true_digit_goes(cases: u32) {
    for puzzle in [CLASSIC, KILLER] {
        let puzzle: Puzzle = puzzle.parse().unwrap();
        let met =
            check_random_chains(&puzzle, unique_solution(&puzzle, &Cancel::NEVER).unwrap(), cases);
        for outcome in ["false", "idle", "chain"] {
            assert!(met[outcome] > cases as usize / 25, "{met:?}");
        }
    }
}

/// A blank 6x6 with clues of this kind, and one of its solutions.
fn with_clues_of(kind: &'static ClueKind) -> Option<(Puzzle, Solution)> {
    let (mut sampler, size) = (Sampler::new(1), Size::new(6)?);
    let with = |clues: &[_]| Puzzle::variant(size, Grid::BLANK, Vec::new(), clues.to_vec()).ok();
    let (full, mut clues) = (sampler.full_grid(size), Vec::new());
    if kind.place == Place::Everywhere {
        let puzzle = with(&[sampler.any_clue(kind, size)?])?;
        return random_solution(&puzzle, 1, 5000).map(|solution| (puzzle, solution));
    }
    for clue in (0..200).filter_map(|_| sampler.any_clue(kind, size)) {
        clues.push(clue);
        clues.truncate(
            clues.len() - usize::from(!with(&clues).is_some_and(|it| it.keeps_its_clues(&full))),
        );
        if clues.len() == 8 {
            break;
        }
    }
    with(&clues).filter(|_| !clues.is_empty()).zip(Solution::from_grid(&full))
}

fn assert_no_true_digit_goes_in_variants(cases: u32) {
    let variants: Vec<_> = ClueKind::all().filter_map(with_clues_of).collect();
    let met =
        variants.iter().map(|(puzzle, solution)| check_random_chains(puzzle, *solution, cases));
    let chains: usize = met.filter_map(|met| met.get("chain").copied()).sum();
    assert!(
        variants.len() >= 18 && chains > cases as usize,
        "{} kinds, {chains} chains",
        variants.len()
    );
}

#[test]
fn the_check_never_accepts_a_removal_of_a_true_digit() {
    assert_no_true_digit_goes(400);
    assert_no_true_digit_goes_in_variants(20);
}

#[test]
#[ignore = "slow"]
fn nor_does_it_in_many_more_chains() {
    assert_no_true_digit_goes(10_000);
    assert_no_true_digit_goes_in_variants(500);
}
