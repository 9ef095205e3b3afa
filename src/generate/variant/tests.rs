//! Generated variants and small grids are what was asked for.

use std::collections::HashSet;

use crate::cancel::Cancel;
use crate::generate::{GenerateError, Request, RuleSet, Symmetry, generate};
use crate::logic::{Grade, Level, Position, Technique, rate};
use crate::puzzle::rules::RULES;
use crate::puzzle::{Cage, Clue, Kind, Place, Point, Puzzle};
use crate::search::{Solutions, solve};

/// `rules` are ids, and perhaps `cages`.
fn request(side: usize, grade: Grade, rules: &str) -> Request {
    let kind = if rules.contains("cages") { Kind::Killer } else { Kind::Classic };
    let ids = rules.split_whitespace().filter(|&id| id != "cages");
    ids.fold(Request::new(kind, grade).size(side).unwrap(), |it, id| it.rule(id).unwrap())
}

fn grade_within(puzzle: &Puzzle, limit: Grade) -> Option<Grade> {
    rate(Position::new(puzzle, puzzle.givens()), limit, &Cancel::NEVER).unwrap().grade()
}

fn without(puzzle: &Puzzle, cages: &[Cage], is_lost: impl Fn(&Clue) -> bool) -> Option<Puzzle> {
    let clues = puzzle.clues().iter().filter(|clue| !is_lost(clue)).cloned().collect();
    Puzzle::variant(puzzle.size(), *puzzle.givens(), cages.to_vec(), clues).ok()
}

/// The puzzle, having checked all that is promised of it.
fn checked(request: Request, seed: u64) -> Puzzle {
    let puzzle = generate(&request, seed).unwrap_or_else(|it| panic!("{request:?}: {it}"));
    let (only, cages) = (solve(&puzzle), puzzle.cages());
    let Solutions::One(solution) = only else { panic!("{puzzle} is not proper") };
    assert!(puzzle.keeps_its_clues(&solution.to_grid()));
    assert_eq!(Request::like(&puzzle, request.grade, None), Request { symmetry: None, ..request });
    assert_eq!(grade_within(&puzzle, Grade::Extreme), Some(request.grade), "{puzzle}");

    let is_needless = |less: Option<Puzzle>| less.is_some_and(|less| solve(&less) == only);
    for rule in puzzle.rules() {
        let less = without(&puzzle, cages, |clue| rule.kinds.contains(&clue.kind));
        assert!(!is_needless(less), "{puzzle} does not need {}", rule.id);
    }
    assert!(cages.is_empty() || !is_needless(without(&puzzle, &[], |_| false)), "{puzzle}");
    for clue in puzzle.clues().iter().filter(|clue| clue.kind.place != Place::Group) {
        let less = without(&puzzle, cages, |other| other == clue).unwrap();
        assert_eq!(grade_within(&less, request.grade), None, "{clue} is idle in {puzzle}");
    }
    assert_untangled(&puzzle);
    puzzle
}

/// No two clues are drawn on one centre, wall or corner.
fn assert_untangled(puzzle: &Puzzle) {
    let caged = puzzle.cages().iter().flat_map(Cage::iter);
    let mut taken: HashSet<Point> = caged.map(Point::centre_of).collect();
    for clue in puzzle.clues() {
        let spots: Vec<Point> = match clue.kind.place {
            Place::Cell | Place::Wall | Place::Corner => vec![Point::amid(&clue.cells)],
            Place::Path(_) => {
                clue.cells.windows(1).chain(clue.cells.windows(2)).map(Point::amid).collect()
            }
            _ => Vec::new(),
        };
        assert!(spots.into_iter().all(|spot| taken.insert(spot)), "{clue} is tangled in {puzzle}");
    }
}

#[test]
fn every_rule_but_extra_region_is_generated() {
    let left_out = RULES.iter().filter(|rule| !RuleSet::generated().contains(rule));
    assert_eq!(left_out.map(|rule| rule.id).collect::<Vec<_>>(), ["extra-region"]);
}

#[test]
fn a_small_puzzle_of_each_rule_needs_it_and_has_no_idle_clue() {
    for rule in RuleSet::generated().iter() {
        checked(request(6, Grade::Medium, rule.id), 0);
    }
}

#[test]
#[ignore = "slow"]
fn a_full_size_puzzle_of_each_rule_needs_it_and_has_no_idle_clue() {
    for rule in RuleSet::generated().iter() {
        for (grade, seed) in [Grade::Easy, Grade::Medium, Grade::Hard].into_iter().zip(0..) {
            checked(request(9, grade, rule.id), seed);
        }
    }
}

#[test]
fn rules_combine_with_each_other_and_with_cages() {
    for rules in ["thermo kropki", "arrow cages", "jigsaw sandwich", "diagonal cages"] {
        checked(request(6, Grade::Medium, rules), 1);
    }
}

#[test]
#[ignore = "slow"]
fn each_rule_combines_with_cages_and_with_the_next_but_four() {
    let ids: Vec<&str> = RuleSet::generated().iter().map(|rule| rule.id).collect();
    for (id, other) in ids.iter().zip(ids.iter().cycle().skip(5)) {
        checked(request(9, Grade::Medium, &format!("{id} {other}")), 0);
        checked(request(9, Grade::Medium, &format!("{id} cages")), 0);
    }
}

#[test]
fn cages_count_as_needed_where_the_bare_grid_is_slow_to_fill() {
    checked(request(9, Grade::Medium, "non-consecutive cages"), 0);
}

#[test]
fn each_size_has_classics_and_killers_and_a_jigsaw_has_whole_regions() {
    for side in 4..=8 {
        let rules = if side % 2 == 1 { "jigsaw" } else { "" };
        let classic = checked(request(side, Grade::Easy, rules), 2);
        assert!(
            classic.clues().iter().all(|region| {
                region.cell_set().area_around(region.cells[0]) == region.cell_set()
            })
        );
        let killer = checked(request(side, Grade::Medium, &format!("{rules} cages")), 2);
        let caged: usize = killer.cages().iter().map(|cage| cage.cells().len()).sum();
        assert_eq!((caged, killer.givens().filled().len()), (side * side, 0));
    }
}

#[test]
fn no_given_is_idle_among_clues() {
    let puzzle = checked(request(6, Grade::Medium, "even-odd"), 3);
    assert!(!puzzle.givens().filled().is_empty());
    for cell in puzzle.givens().filled() {
        let mut givens = *puzzle.givens();
        givens[cell] = None;
        assert_eq!(grade_within(&puzzle.with_givens(givens), Grade::Medium), None, "{cell}");
    }
}

#[test]
fn a_small_grid_has_the_symmetry_asked_for() {
    for &symmetry in Symmetry::ALL {
        let puzzle = checked(request(6, Grade::Easy, "").symmetry(symmetry), 4);
        let given = puzzle.givens().filled();
        assert!(symmetry.images(puzzle.size(), given).all(|image| image == given), "{symmetry}");
    }
}

#[test]
fn a_seed_gives_one_puzzle_whatever_the_order_of_the_rules() {
    let made = |rules, seed| generate(&request(6, Grade::Easy, rules), seed).unwrap();
    assert_eq!(made("xv thermo", 5), made("thermo xv thermo", 5));
    assert_ne!(made("xv thermo", 5), made("xv thermo", 6));
}

#[test]
fn what_cannot_be_is_refused_with_the_reason() {
    let refusal = |request: Request| generate(&request, 0).unwrap_err().to_string();
    let medium = |side, rules| request(side, Grade::Medium, rules);
    assert_eq!(refusal(medium(7, "thermo")), "a 7x7 has no boxes, so it must be a jigsaw");
    assert_eq!(refusal(medium(5, "jigsaw windoku")), "windoku does not fit a 5x5");
    assert_eq!(refusal(medium(4, "anti-king")), "no 4x4 grid can be filled under those rules");
    assert_eq!(refusal(medium(4, "")), GenerateError::OnlyEasy.to_string());
    let gentle = Request { level: Some(Level::Gentle), ..medium(6, "") };
    assert_eq!(refusal(gentle), GenerateError::NoLevels.to_string());
    let unsound = request(9, Grade::Master, "diagonal").technique(Technique::UniqueRectangle1);
    assert!(refusal(unsound).starts_with("unique-rectangle-1 never applies"));
    assert_eq!(medium(9, "").size(16), Err(GenerateError::UnknownSize(16)));
    assert_eq!(medium(9, "").rule("extra-region"), Err(GenerateError::UnknownRule));
}

#[test]
#[ignore = "slow"]
fn a_search_for_what_does_not_turn_up_ends() {
    let hopeless = request(4, Grade::Extreme, "diagonal");
    assert_eq!(generate(&hopeless, 0), Err(GenerateError::NotFound));
}
