//! `ninefold solve`, run as a user runs it.

use std::io::{BufRead, BufReader, Write};

use crate::corpus;
use crate::program::{ninefold, start};

const ENGINES: [&str; 2] = ["backtrack", "ilp"];
pub(crate) const PUZZLE: &str =
    "2...1.3.88...3..653..5.4.7....8..2..18.....39..5..2....4.9.8..392..7...45.8.4...7";
pub(crate) const SOLUTION: &str =
    "254716398817239465396584172679853241182467539435192786741928653923675814568341927";
const KILLER: &str = "\
    3x3::k:4352:4352:2306:2306:260:4613:4613:1287:2312:4352:1290:6155:6155:6155:4613:4613:12\
    87:529:4370:4370:4370:2325:7702:7702:7702:7702:7702:4370:4370:1309:6686:6686:2080:7702:6\
    178:6178:2084:5925:550:6686:6686:6178:6178:6178:6178:1325:5925:5925:2096:2096:562:1843:4\
    404:1589:1325:5925:2872:1081:3386:3386:3386:4404:2366:6719:2872:2872:834:2627:1860:4933:\
    4933:2366:6719:6719:6719:331:2627:3917:3917:4933:4933:";
const KILLER_SOLUTION: &str =
    "387216549659874312214953867735698124862741935491532786173465298926387451548129673";
/// It has exactly two solutions.
const AMBIGUOUS: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5.........";
/// Cages so loose that backtracking must guess, and integer programming takes very long.
pub(crate) const SLOW_KILLER: &str = "\
    3x3::k:7936:7936:7682:7682:7682:7682:7682:7682:8200:7936:6154:6154:6154:6154:8462:8200:8\
    200:8200:7936:2323:6154:6154:8462:8462:8462:8200:8200:7936:7936:7965:7965:8462:5664:5664\
    :5664:5664:7972:7972:7965:7965:8462:8233:5664:8235:8235:7972:7965:7965:8233:8233:8233:56\
    64:8235:8235:7972:6455:6455:6455:6455:8233:7740:8235:3646:7972:7972:6455:6455:1859:8233:\
    7740:8235:3646:5704:5704:5704:5704:7740:7740:7740:7740:3646:";

/// Cages in many pieces, over which the search takes far longer than any test.
pub(crate) const ENDLESS_KILLER: &str = "\
    3x3::k:10500:10241:10243:8454:8968:8202:7689:10243:9218:8448:9218:10241:8968:8709:9218:1\
    0500:10500:7689:8202:7689:8711:8711:8711:10241:8448:8709:8448:7689:8711:8448:8968:10500:\
    2827:2827:9218:8711:7689:10241:8202:8711:8454:9218:9218:8711:10241:7689:8968:10243:10241\
    :8202:9218:8202:8709:2827:8968:8709:10243:8968:8709:10500:8448:8202:780:10500:7689:781:1\
    0241:10243:8968:10243:8454:8454:8454:10243:8454:8448:8448:8709:8709:8454:10500:";

struct Outcome {
    status: i32,
    answers: Vec<String>,
    remarks: String,
}

fn solve(args: &[&str], puzzles: &[&str]) -> Outcome {
    let (status, answers, remarks) = ninefold(&[&["solve"], args].concat(), &puzzles.join("\n"));
    Outcome { status, answers: answers.lines().map(String::from).collect(), remarks }
}

#[test]
fn both_engines_solve_a_classic_and_a_killer() {
    for engine in ENGINES {
        let outcome = solve(&["--engine", engine], &[PUZZLE, KILLER]);
        assert_eq!(outcome.answers, [SOLUTION, KILLER_SOLUTION]);
        assert_eq!((outcome.status, outcome.remarks.as_str()), (0, ""));
    }
}

#[test]
fn both_engines_report_improper_puzzles() {
    let clashing = format!("{:.<81}", "7.......7");
    for engine in ENGINES {
        let outcome = solve(&["--engine", engine], &[AMBIGUOUS, &clashing]);
        let fields: Vec<&str> = outcome.answers[0].split('\t').collect();
        assert!(
            matches!(fields[..], ["multiple", a, b] if a != b && a.len() == 81 && b.len() == 81)
        );
        assert_eq!((outcome.status, outcome.answers[1].as_str()), (1, "none"));
        assert!(outcome.remarks.starts_with("ninefold: line 2: "));
        assert!(outcome.remarks.ends_with("two 7s in row 1 (r1c1 and r1c9)\n"));
    }
}

#[test]
fn a_long_list_keeps_its_order_past_an_unreadable_entry() {
    let mut puzzles: Vec<&str> =
        (0..3000).map(|n| if n % 97 == 0 { KILLER } else { PUZZLE }).collect();
    let answer = |&puzzle| if puzzle == KILLER { KILLER_SOLUTION } else { SOLUTION };
    let mut expected: Vec<&str> = puzzles.iter().map(answer).collect();
    (puzzles[2000], expected[2000]) = (&PUZZLE[1..], "invalid");
    for threads in ["1", "4"] {
        let outcome = solve(&["--threads", threads], &puzzles);
        assert!(outcome.answers == expected);
        assert_eq!(outcome.status, 2);
        assert!(outcome.remarks.starts_with("ninefold: line 2001: "), "{}", outcome.remarks);
    }
}

#[test]
fn the_time_limit_stops_each_engine_and_the_list_goes_on() {
    for engine in ENGINES {
        let outcome = solve(&["--engine", engine, "--time-limit", "1e-6"], &[SLOW_KILLER, PUZZLE]);
        assert_eq!((outcome.status, outcome.answers[0].as_str()), (1, "unknown"));
        assert_eq!(outcome.answers.len(), 2);
    }
}

#[test]
fn grading_explaining_and_printing_keep_to_the_time_limit_too() {
    let list = format!("{ENDLESS_KILLER}\n{PUZZLE}");
    let limited = |args: &[&str]| ninefold(&[args, &["--time-limit", "1"]].concat(), &list);
    let (status, grades, _) = limited(&["grade"]);
    assert!(status == 1 && grades.starts_with("unknown\nmedium\t"), "{grades}");
    let (status, steps, _) = limited(&["explain", "--json"]);
    assert!(status == 1 && steps.contains(r#""grade":"unknown","solved":false"#), "{steps}");
    assert!(steps.contains(r#""grade":"medium","solved":true"#), "{steps}");
    let (status, sheets, remarks) = limited(&["print", "--output", "-"]);
    assert_eq!(remarks, "ninefold: line 1: out of time, so it is printed without its grade\n");
    assert!(status == 1 && sheets.starts_with("%PDF"));
}

#[test]
fn a_wrong_limit_or_thread_count_is_refused() {
    for limit in ["0", "-1", "soon", "NaN"] {
        let outcome = solve(&["--time-limit", limit], &[]);
        assert!(outcome.status == 2 && outcome.remarks.contains("seconds above 0"), "{limit}");
    }
    assert_eq!(solve(&["--threads", "0"], &[PUZZLE]).status, 2);
    assert_eq!(solve(&["--time-limit", "1e300"], &[PUZZLE]).answers, [SOLUTION]);
}

#[test]
fn statistics_go_to_standard_error() {
    let outcome = solve(&["--stats"], &[SOLUTION, AMBIGUOUS]);
    let lines: Vec<&str> = outcome.remarks.lines().collect();
    assert!(lines[0].starts_with("2 puzzles: 1 guess in "), "{lines:?}");
    assert!(lines[1].starts_with("mean: 0.5 guesses in "), "{lines:?}");
    assert!(lines[2].starts_with("slowest, on line "), "{lines:?}");
    assert_eq!(outcome.answers.len(), 2);
}

#[test]
fn each_answer_comes_before_the_next_puzzle_is_sent() {
    let mut child = start(&["solve", "--threads", "1"]);
    let mut puzzles = child.stdin.take().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for (puzzle, solution) in [(PUZZLE, SOLUTION), (KILLER, KILLER_SOLUTION), (PUZZLE, SOLUTION)] {
        writeln!(puzzles, "{puzzle}").unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), solution);
    }
    drop(puzzles);
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_closed_pipe_ends_it_quietly_even_in_a_long_search() {
    let mut child = start(&["solve", "--engine", "ilp", "--threads", "2"]);
    drop(child.stdout.take());
    write!(child.stdin.take().unwrap(), "{PUZZLE}\n{SLOW_KILLER}\n").unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

/// Checks every `step`th row of a table of the corpus.
fn reproduces(table: &str, step: usize, engine: &str) {
    let rows: Vec<_> = corpus::rows(table).into_iter().step_by(step).collect();
    let column = |index: usize| rows.iter().map(|row| row[index].as_str()).collect::<Vec<_>>();
    let outcome = solve(&["--engine", engine], &column(0));
    assert!(outcome.status == 0 && outcome.answers == column(1), "{table} by {engine}");
}

#[test]
#[ignore = "needs the corpus"]
fn backtracking_reproduces_every_published_solution() {
    reproduces("classic/rated.tsv", 1, "backtrack");
    for table in ["published", "tarek", "wecoc", "mathimagics", "partly-caged"] {
        reproduces(&format!("killer/{table}.tsv"), 1, "backtrack");
    }
}

#[test]
#[ignore = "needs the corpus"]
fn integer_programming_reproduces_a_sample_of_them() {
    reproduces("classic/rated.tsv", 40, "ilp");
    reproduces("killer/published.tsv", 30, "ilp");
}

#[test]
#[ignore = "needs the corpus"]
fn puzzles_with_several_solutions_are_reported() {
    for list in ["classic/multiple.txt", "killer/multiple.txt"] {
        let outcome = solve(&[corpus::path(list).to_str().unwrap()], &[]);
        assert_eq!((outcome.status, outcome.answers.len()), (1, corpus::rows(list).len()));
        assert!(outcome.answers.iter().all(|answer| answer.starts_with("multiple\t")));
    }
}

#[test]
fn a_save_is_read_as_its_one_puzzle() {
    let save = concat!(env!("CARGO_MANIFEST_DIR"), "/saves/killer.toml");
    let (status, solution, _) = ninefold(&["solve", save], "");
    let stored: String = std::fs::read_to_string(save).unwrap().split_whitespace().collect();
    assert_eq!((status, solution.trim().len()), (0, 81));
    assert!(stored.contains(solution.trim()), "{solution}");
}
