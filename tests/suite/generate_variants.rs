//! `--rule` and `--size`, through the program.

use crate::program::ninefold;

fn run(args: &str, input: &str) -> (i32, String, String) {
    ninefold(&args.split_whitespace().collect::<Vec<_>>(), input)
}

#[test]
fn a_variant_is_one_line_of_json_that_the_other_commands_read() {
    let args = "generate --rule thermo --rule kropki --size 6 --count 2 --seed 1";
    let (status, lines, _) = run(args, "");
    assert_eq!((status, lines.lines().count()), (0, 2));
    for line in lines.lines() {
        assert!(serde_json::from_str::<serde_json::Value>(line).is_ok_and(|it| it.is_object()));
        assert!(line.contains("thermo") && line.contains("-dot"), "{line}");
    }
    assert_eq!(run("solve", &lines).1.lines().map(str::len).collect::<Vec<_>>(), [36, 36]);
    assert_eq!(run("grade", &lines).1.matches("medium\t").count(), 2);
}

#[test]
fn a_bare_four_by_four_is_easy_unless_another_grade_is_named() {
    assert!(run("grade", &run("generate --size 4", "").1).1.starts_with("easy\t"));
}

#[test]
fn a_request_that_cannot_be_met_is_refused_with_the_reason() {
    for (args, reason) in [
        ("generate --size 5", "add --rule jigsaw"),
        ("generate --size 16", "from 4 to 9 rows, not 16"),
        ("generate --size 4 --grade hard", "can only be easy"),
        ("generate --rule extra-region", "thermo"),
        ("generate --rule xv --level tough", "leave out --level"),
        ("generate --technique rising-line", "add a --rule"),
        ("play --size 4 --rule anti-king", "no 4x4 grid can be filled"),
        ("play --rule thermo sunday.sdk", "cannot be used with"),
    ] {
        let (status, output, error) = run(args, "");
        assert!(status == 2 && output.is_empty() && error.contains(reason), "{args}: {error}");
    }
}
