//! Grading, explaining and generating, through the library and through the program.

use std::collections::HashSet;

use ninefold::{
    AnalysisError, Cage, Candidate, Cell, GenerateError, Grade, Kind, Puzzle, Request, Solutions,
    Step, Symmetry, Technique, explain, generate, grade, solve,
};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

use crate::program::ninefold;

const CLASH: &str =
    "11...............................................................................";

fn made(kind: Kind, grade: Grade, seed: u64) -> Puzzle {
    generate(&Request::new(kind, grade), seed).unwrap()
}

/// Checks that the puzzle is proper, and that `explain` soundly takes the path that `grade` rates.
fn checked_steps(puzzle: &Puzzle, wanted: Grade) -> Vec<Step> {
    let Solutions::One(solution) = solve(puzzle) else { panic!("{puzzle} is improper") };
    let is_true = |candidate: &Candidate| solution.digit(candidate.cell) == candidate.digit;
    let mut path = explain(puzzle).unwrap();
    let steps: Vec<Step> = path.by_ref().collect();
    for step in &steps {
        assert!(step.placements().iter().all(is_true), "{puzzle}: {}", step.text());
        assert!(!step.eliminations().iter().any(is_true), "{puzzle}: {}", step.text());
    }
    let rating = grade(puzzle).unwrap();
    assert!(path.is_solved(), "{puzzle}");
    assert_eq!(rating.grade(), Some(wanted), "{puzzle}");
    assert_eq!(rating.hardest(), steps.iter().map(Step::technique).max(), "{puzzle}");
    assert!(rating.hardest() < Some(Technique::ForcingChain), "{puzzle}");
    steps
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 40,
        rng_seed: RngSeed::Fixed(3),
        failure_persistence: None,
        max_shrink_iters: 0,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_classic_has_its_grade_and_a_sound_solution(grade in select(Grade::ALL), seed: u64) {
        checked_steps(&made(Kind::Classic, grade, seed), grade);
    }

    #[test]
    fn a_killer_has_its_grade_and_a_sound_solution(
        grade in select(&[Grade::Medium, Grade::Hard, Grade::Master][..]),
        seed: u64,
    ) {
        checked_steps(&made(Kind::Killer, grade, seed), grade);
    }
}

fn is_connected(cage: &Cage) -> bool {
    let touch = |a: Cell, b: Cell| a.row().abs_diff(b.row()) + a.column().abs_diff(b.column()) == 1;
    let mut reached: HashSet<Cell> = cage.iter().take(1).collect();
    for _ in cage.iter() {
        let next: Vec<_> = cage.iter().filter(|&a| reached.iter().any(|&b| touch(a, b))).collect();
        reached.extend(next);
    }
    reached.len() == cage.iter().count()
}

fn cage_sizes(puzzle: &Puzzle) -> Vec<usize> {
    puzzle.cages().iter().map(|cage| cage.iter().count()).collect()
}

#[test]
fn killers_of_every_grade_are_well_shaped() {
    for &grade in Grade::ALL {
        let puzzle = made(Kind::Killer, grade, 1);
        checked_steps(&puzzle, grade);
        let sizes = cage_sizes(&puzzle);
        assert!(Cell::all().all(|cell| puzzle.given(cell).is_none()));
        assert!(puzzle.cages().iter().all(is_connected), "{puzzle}");
        assert_eq!(sizes.iter().sum::<usize>(), 81);
        assert!((24..=36).contains(&sizes.len()), "{sizes:?}");
        assert!(2 * sizes.iter().filter(|size| (2..=4).contains(*size)).count() > sizes.len());
        assert_eq!(sizes.contains(&1), grade == Grade::Easy);
    }
}

#[test]
fn cage_sizes_are_near_those_of_published_killers() {
    let puzzles = (0..40).map(|seed| made(Kind::Killer, Grade::Medium, seed));
    let sizes: Vec<usize> = puzzles.flat_map(|puzzle| cage_sizes(&puzzle)).collect();
    assert!((sizes.len() / 40).abs_diff(30) <= 1);
    for (size, published) in [(2, 59), (3, 23), (4, 10)] {
        let percent = 100 * sizes.iter().filter(|&&own| own == size).count() / sizes.len();
        assert!(percent.abs_diff(published) <= 5, "{percent}% have {size} cells");
    }
}

#[test]
fn each_symmetry_holds_for_givens_and_for_cages() {
    type Image = fn(usize, usize) -> (usize, usize);
    let images: [(Symmetry, Image); 5] = [
        (Symmetry::HalfTurn, |row, column| (8 - row, 8 - column)),
        (Symmetry::QuarterTurn, |row, column| (column, 8 - row)),
        (Symmetry::Mirror, |row, column| (row, 8 - column)),
        (Symmetry::Flip, |row, column| (8 - row, column)),
        (Symmetry::Diagonal, |row, column| (column, row)),
    ];
    for (symmetry, image) in images {
        let image = |cell: Cell| image(cell.row(), cell.column());
        let image = |cell| Cell::new(image(cell).0, image(cell).1).unwrap();
        let made =
            |kind| generate(&Request::new(kind, Grade::Medium).symmetry(symmetry), 2).unwrap();
        let classic = made(Kind::Classic);
        assert!(
            Cell::all()
                .all(|cell| classic.given(cell).is_some() == classic.given(image(cell)).is_some())
        );
        let killer = made(Kind::Killer);
        let cages: Vec<HashSet<Cell>> =
            killer.cages().iter().map(|cage| cage.iter().collect()).collect();
        assert!(
            cages.iter().all(|cage| cages.contains(&cage.iter().copied().map(image).collect()))
        );
    }
    let usual = Request::new(Kind::Classic, Grade::Easy);
    assert_eq!(usual, usual.symmetry(Symmetry::HalfTurn));
}

#[test]
fn a_requested_technique_is_on_the_path() {
    for (kind, grade, technique) in [
        (Kind::Classic, Grade::Easy, Technique::NakedSingle),
        (Kind::Classic, Grade::Expert, Technique::Swordfish),
        (Kind::Classic, Grade::Master, Technique::XWing),
        (Kind::Killer, Grade::Hard, Technique::CageSplitting),
        (Kind::Killer, Grade::Master, Technique::CombinedCages),
    ] {
        let puzzle = generate(&Request::new(kind, grade).technique(technique), 1).unwrap();
        assert!(checked_steps(&puzzle, grade).iter().any(|step| step.technique() == technique));
    }
}

#[test]
fn a_request_that_cannot_be_met_is_refused() {
    use Technique::{BugPlusOne, CageSingle, ForcingNet, XWing};
    let refusal = |kind, grade, technique| {
        generate(&Request::new(kind, grade).technique(technique), 0).unwrap_err()
    };
    assert_eq!(
        refusal(Kind::Classic, Grade::Hard, CageSingle),
        GenerateError::WrongKind(CageSingle, Kind::Classic)
    );
    assert_eq!(
        refusal(Kind::Killer, Grade::Master, BugPlusOne),
        GenerateError::WrongKind(BugPlusOne, Kind::Killer)
    );
    assert_eq!(
        refusal(Kind::Classic, Grade::Easy, XWing),
        GenerateError::AboveGrade(XWing, Grade::Easy)
    );
    assert_eq!(
        refusal(Kind::Classic, Grade::Extreme, ForcingNet),
        GenerateError::NeverGenerated(ForcingNet)
    );
}

/// Players share seeds, and the day's puzzle is one, so a change here is a change that they see.
#[test]
fn a_seed_gives_the_same_puzzle_everywhere() {
    assert_eq!(
        made(Kind::Classic, Grade::Easy, 1).to_string(),
        "..57..4696.2934.....91...3...458.9...7.....1...1.736...1...65.....3591.6956..73.."
    );
    assert_eq!(
        made(Kind::Classic, Grade::Hard, 1).to_string(),
        ".3...9..7....679.....83...248....2..7932.6158..1....345...82.....639....3..7...6."
    );
    let killer = made(Kind::Killer, Grade::Hard, 1);
    let sums: Vec<u8> = killer.cages().iter().filter_map(Cage::sum).collect();
    assert_eq!(
        sums,
        [
            28, 12, 16, 9, 14, 9, 13, 39, 11, 10, 17, 13, 18, 12, 20, 12, 5, 6, 10, 10, 10, 13, 15,
            18, 13, 11, 13, 14, 14
        ]
    );
}

#[test]
fn one_seed_gives_unrelated_solutions_to_different_requests() {
    let medium = Request::new(Kind::Classic, Grade::Medium);
    let requests = [
        medium,
        medium.symmetry(Symmetry::None),
        medium.technique(Technique::NakedSubset),
        Request::new(Kind::Classic, Grade::Easy),
        Request::new(Kind::Classic, Grade::Hard),
        Request::new(Kind::Killer, Grade::Medium),
        Request::new(Kind::Killer, Grade::Hard),
    ];
    let solutions = requests.map(|request| match solve(&generate(&request, 7).unwrap()) {
        Solutions::One(solution) => solution,
        _ => panic!("{request:?} gave an improper puzzle"),
    });
    for (index, a) in solutions.iter().enumerate() {
        for b in &solutions[..index] {
            // Chance alone makes about nine cells agree.
            assert!(Cell::all().filter(|&cell| a.digit(cell) == b.digit(cell)).count() < 27);
        }
    }
}

#[test]
fn an_improper_puzzle_has_no_grade_and_no_explanation() {
    let (blank, clash) = (Puzzle::new([], []).unwrap(), CLASH.parse().unwrap());
    assert_eq!(grade(&blank), Err(AnalysisError::MultipleSolutions));
    assert_eq!(grade(&clash), Err(AnalysisError::NoSolution));
    assert_eq!(explain(&blank).err(), Some(AnalysisError::MultipleSolutions));
}

/// The program's exit status, standard output and standard error.
fn run(args: &str, input: &str) -> (i32, String, String) {
    ninefold(&Vec::from_iter(args.split(' ')), input)
}

#[test]
fn generate_gives_the_same_list_on_any_number_of_threads() {
    let list = |options: &str| run(&format!("generate --count 9 {options}"), "").1;
    let one = list("--seed 5 --threads 1");
    assert_eq!(one.lines().collect::<HashSet<_>>().len(), 9);
    assert_eq!(one.lines().next().unwrap(), made(Kind::Classic, Grade::Medium, 5).to_string());
    assert_eq!(one, list("--seed 5 --threads 4"));
    assert!(list("--seed 6").lines().all(|line| !one.contains(line)));
    assert_ne!(list("--threads 1"), list("--threads 1"));
    assert_eq!(run("generate --count 0", ""), (0, String::new(), String::new()));
}

#[test]
fn generate_takes_the_grade_from_the_technique_and_says_why_it_refuses() {
    let puzzle = run("generate --technique intersection --seed 1", "").1;
    assert!(run("grade", &puzzle).1.starts_with("hard\tintersection\t"));
    let (status, _, complaint) = run("generate --technique x-wing --grade easy", "");
    assert_eq!(
        complaint,
        "ninefold: a puzzle that needs x-wing is at least expert, so it cannot be easy\n"
    );
    assert_eq!(status, 2);
    assert!(run("generate --technique cage-single", "").2.ends_with("add --killer\n"));
}

#[test]
fn grade_prints_a_line_for_each_puzzle() {
    let hard = made(Kind::Classic, Grade::Hard, 1);
    let Solutions::One(full) = solve(&hard) else { panic!("{hard} is improper") };
    let score = grade(&hard).unwrap().score();
    let (status, lines, _) =
        run("grade", &format!("{full}\n{hard}\n{CLASH}\n{}\n", ".".repeat(81)));
    assert_eq!(lines, format!("easy\t-\t0\nhard\tintersection\t{score}\nnone\nmultiple\n"));
    assert_eq!(status, 1);
    let (status, line, _) = run("grade --max-grade medium", &hard.to_string());
    assert!(status == 0 && line.starts_with("beyond\t"));
}

#[test]
fn explain_writes_every_step_as_text_or_as_json() {
    let puzzle = made(Kind::Killer, Grade::Medium, 1);
    let steps: Vec<Step> = explain(&puzzle).unwrap().collect();
    let text = run("explain", &puzzle.to_string()).1;
    assert!(text.lines().skip(1).zip(&steps).all(|(line, step)| line.ends_with(&step.text())));
    assert!(text.contains(&format!("Solved in {} steps. Grade: medium.", steps.len())));

    let listed = |candidates: Vec<Candidate>| -> Vec<Value> {
        let written = |it: Candidate| json!({"cell": it.cell.to_string(), "digit": it.digit.get()});
        candidates.into_iter().map(written).collect()
    };
    let written = |step: &Step| {
        json!({
            "technique": step.technique().id(),
            "text": step.text(),
            "place": listed(step.placements()),
            "remove": listed(step.eliminations()),
        })
    };
    let steps: Vec<Value> = steps.iter().map(written).collect();
    let found: Value = serde_json::from_str(&run("explain --json", &puzzle.to_string()).1).unwrap();
    assert_eq!(
        found,
        json!({"puzzle": puzzle.to_string(), "grade": "medium", "solved": true, "steps": steps})
    );
}

#[test]
fn explain_lists_all_steps_which_do_what_each_technique_does_alone() {
    let puzzle = made(Kind::Classic, Grade::Hard, 1).to_string();
    let results = |id: &str| {
        let listed = run(&format!("explain --json --technique {id}"), &puzzle).1;
        let listed: Value = serde_json::from_str(&listed).unwrap();
        let result =
            |step: &Value| format!("{} {} {}", step["technique"], step["place"], step["remove"]);
        listed["steps"].as_array().unwrap().iter().map(result).collect::<Vec<_>>()
    };
    let all = results("all");
    for id in ["hidden-single", "intersection", "aic"] {
        let alone: std::collections::BTreeSet<String> = results(id).into_iter().collect();
        let among = all.iter().filter(|result| result.starts_with(&format!("\"{id}\"")));
        assert!(!alone.is_empty() && among.clone().all(|it| alone.contains(it)), "{id}");
        assert_eq!(among.count(), alone.len(), "{id}");
    }
    let (status, text, _) = run("explain --technique all", &puzzle);
    assert!(status == 0 && text.contains(&format!("\n{} steps by ", all.len())), "{text}");
}

#[test]
fn explain_gives_each_link_of_a_chain_a_line() {
    let puzzle =
        generate(&Request::new(Kind::Classic, Grade::Extreme).technique(Technique::XyChain), 1);
    let puzzle = puzzle.unwrap().to_string();
    let found: Value = serde_json::from_str(&run("explain --json", &puzzle).1).unwrap();
    let chain =
        found["steps"].as_array().unwrap().iter().find(|it| it["technique"] == "xy-chain").unwrap();
    let links = chain["links"].as_array().unwrap().iter().map(|link| link.as_str().unwrap());
    let lines: String =
        (1..).zip(links).map(|(number, link)| format!("     {number:3}) {link}\n")).collect();
    let expected = format!("{lines}     Eureka: {}\n", chain["eureka"].as_str().unwrap());
    assert!(
        expected.lines().count() > 6 && run("explain", &puzzle).1.contains(&expected),
        "{expected}"
    );
}

#[test]
fn explain_starts_from_pencil_marks_when_asked_and_says_when_it_has_not() {
    // The solution's first row is 254716398.
    let givens =
        "2...1.3.88...3..653..5.4.7....8..2..18.....39..5..2....4.9.8..392..7...45.8.4...7";
    let without = |candidates: &str| format!(":0000:x:{givens}:{candidates}::");
    let (status, plain, remark) = run("explain", &without("123 132 133"));
    assert_eq!((status, &plain), (0, &run("explain", givens).1));
    assert!(remark.contains("pencil marks are left out: add --from-position"), "{remark}");
    let (status, marked, remark) = run("explain --from-position", &without("123 132 133"));
    assert!(status == 0 && remark.is_empty() && marked != plain && marked.contains("Solved in"));
    let (status, _, remark) = run("explain --from-position", &without("512"));
    assert!(status == 1 && remark.contains("the pencil marks of r1c2 lack its digit"), "{remark}");
    assert_eq!(run("explain", givens).2, "");
}

#[test]
fn explain_lists_instances_even_where_there_are_several_solutions() {
    let position = format!("{:.<81}", "12345678.");
    let (status, text, _) = run("explain --technique hidden-single", &position);
    assert!(text.contains("so r1c9 is 9.\n1 instance of hidden-single."), "{text}");
    assert_eq!(status, 1);
    let (status, json, _) = run("explain --json --technique hidden-single", CLASH);
    let expected = json!({"puzzle": CLASH, "grade": "none", "solved": false, "steps": []});
    assert_eq!((status, serde_json::from_str::<Value>(&json).unwrap()), (1, expected));
}
