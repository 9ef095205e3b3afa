//! `convert`, `print` and the `INPUT` argument, through the real program.

use std::fs;

use crate::corpus;
use crate::program::ninefold;

const EASY: &str =
    "26.54....843126....517..2..3....2.45..6...9..18.4....6..2..548....264153....81.72";
const HARD: &str =
    "1...5......39.184...5.47....1....98...6...4...79....5....51.6...386.21......9...2";

#[test]
fn the_input_is_text_a_file_or_standard_input() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("my puzzle.txt");
    fs::write(&file, EASY).unwrap();
    let read = (0, format!("{EASY}\n"), String::new());
    assert_eq!(ninefold(&["convert", EASY, "--to", "line"], ""), read);
    assert_eq!(ninefold(&["convert", file.to_str().unwrap(), "--to", "line"], ""), read);
    assert_eq!(ninefold(&["convert", "-", "--to", "line"], EASY), read);
    assert_eq!(ninefold(&["convert", "--to", "line"], EASY), read);
    for dotted in [format!(".{}", &HARD[1..]), format!("..{}", &HARD[2..])] {
        assert_eq!(
            ninefold(&["convert", &dotted.replace('.', "-"), "--to", "line"], "").1,
            dotted + "\n"
        );
    }
}

#[test]
fn a_mistyped_name_is_not_called_a_bad_puzzle() {
    let complaint = |argument| ninefold(&["convert", "--to", "line", argument], "").2;
    assert_eq!(complaint("dialy.sdk"), "ninefold: there is no such file: dialy.sdk\n");
    assert!(complaint("--fast").contains("no such option"));
    assert!(
        ninefold(&["solve", "--engin", "ilp"], "")
            .2
            .contains("argument --engin: there is no such option")
    );
    assert!(ninefold(&["solve", EASY, HARD], "").2.contains("give one input"));
    assert!(complaint(&EASY[1..]).contains("80 cells"));
}

#[test]
fn a_converted_list_reads_back() {
    let classics = format!("{EASY}\n{HARD}\n{EASY}\n");
    let killers =
        ninefold(&["generate", "--killer", "--grade", "easy", "--count", "3", "--seed", "1"], "").1;
    let both = ["csv", "json", "iss", "f-puzzles", "sudokupad", "solo"];
    for (list, home, formats) in
        [(classics, "line", &["grid", "sdk", "pencil-marks"][..]), (killers, "jsudoku", &["cages"])]
    {
        for format in formats.iter().chain(&both) {
            let (status, converted, _) = ninefold(&["convert", "--to", format], &list);
            assert_eq!(status, 0);
            assert_eq!(
                ninefold(&["convert", "--to", home], &converted),
                (0, list.clone(), String::new()),
                "{format}"
            );
        }
    }
}

#[test]
fn nothing_is_dropped_in_silence() {
    let position = format!(":0000:x:26+7{}:::", &EASY[3..]);
    let (status, out, complaint) =
        ninefold(&["convert", "--to", "line"], &format!("{position}\n{HARD}"));
    assert_eq!((status, out), (2, format!("invalid\n{HARD}\n")));
    assert!(
        complaint.contains(
            "line 1: the line format cannot hold the player's entries: add --puzzle-only"
        )
    );
    assert_eq!(
        ninefold(&["convert", "--to", "line", "--puzzle-only"], &position).1,
        format!("{EASY}\n")
    );

    let (status, _, remark) =
        ninefold(&["convert", "--to", "line"], &format!("# Title: Monday\n{EASY}"));
    assert!(status == 0 && remark.contains("no place for titles"));
    let (status, link, remark) = ninefold(&["convert", "--to", "sudokupad"], &position);
    assert!(status == 0 && remark.contains("SudokuPad opens it without them"), "{remark}");
    assert!(ninefold(&["convert", "--to", "json"], &link).1.contains("\"entries\":\"..7."));
    assert!(
        ninefold(&["convert", "--to", "lp"], &format!("{EASY}\n{HARD}"))
            .2
            .contains("more than one puzzle")
    );
    assert!(ninefold(&["convert", "--to", "lp"], EASY).1.to_lowercase().contains("subject to"));
}

#[test]
fn a_variant_goes_through_each_command() {
    let puzzle = ".Shape~4x4.Thermo~R1C1~R1C2~R1C3~R1C4.~R2C1_3.~R2C3_1.~R3C2_1.~R3C3_4.";
    let solved = (0, "1234341221434321\n".to_owned(), String::new());
    assert_eq!(ninefold(&["solve", puzzle, "--engine", "ilp"], ""), solved);
    for format in ["json", "csv", "iss", "f-puzzles", "sudokupad"] {
        assert_eq!(
            ninefold(&["solve"], &ninefold(&["convert", puzzle, "--to", format], "").1),
            solved
        );
    }
    let report = ninefold(&["grade", puzzle, "--json"], "").1;
    assert!(report.contains("\"grade\":\"easy\""), "{report}");
    assert_eq!(ninefold(&["solve"], &report), solved);

    let (status, _, complaint) = ninefold(&["convert", puzzle, "--to", "solo"], "");
    assert!(status == 2 && complaint.contains("cannot hold the thermo rule"), "{complaint}");
}

/// The status and the remarks of `print` with these options, and the file of this name.
fn printed(name: &str, options: &[&str], input: &str) -> (i32, String, Vec<u8>) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    let (status, _, remarks) =
        ninefold(&[&["print", "-o", path.to_str().unwrap()], options].concat(), input);
    (status, remarks, fs::read(path).unwrap_or_default())
}

/// The PDF as text, with its pages unpacked after it.
fn unpacked(pdf: &[u8]) -> String {
    let starts = (0..pdf.len()).filter_map(|at| pdf[at..].strip_prefix(b"\nstream\n"));
    let pages = starts.filter_map(|rest| miniz_oxide::inflate::decompress_to_vec_zlib(rest).ok());
    String::from_utf8_lossy(&[pdf.to_vec()].into_iter().chain(pages).flatten().collect::<Vec<_>>())
        .into_owned()
}

#[test]
fn print_fills_pages_and_adds_solutions() {
    let list = format!("# Title: Monday\n{}{HARD}", format!("{EASY}\n").repeat(6));
    for (per_page, pages) in [("1", 7), ("2", 4), ("4", 2), ("6", 2)] {
        let (status, pdf, _) = ninefold(&["print", "-o", "-", "--per-page", per_page], &list);
        assert!(
            status == 0 && pdf.starts_with("%PDF") && pdf.contains(&format!("/Count {pages}\n"))
        );
        assert!(pdf.contains("595.28 841.89"));
    }
    let pdf = unpacked(&printed("a.pdf", &["--paper", "letter", "--solutions"], &list).2);
    for expected in ["/Count 3\n", "612 792", "(Monday)", "(Easy)", "(Hard)", "(Solutions)"] {
        assert!(pdf.contains(expected), "{expected}");
    }
}

#[test]
fn a_pdf_sets_latin_greek_and_cyrillic_and_says_what_it_leaves_out() {
    let title = "Łódź €5 Судоку Ω";
    let (status, remarks, pdf) = printed("a.pdf", &["--title", title], EASY);
    assert_eq!((status, &*remarks), (0, ""));
    let pdf = unpacked(&pdf);
    assert!(title.chars().all(|it| pdf.contains(&format!("/uni{:04X} ", u32::from(it)))));

    let (status, remarks, pdf) = printed("a.pdf", &["--title", "数独"], EASY);
    assert!(status == 0 && remarks.ends_with("and leaves out 数 独\n"), "{remarks}");
    assert!(unpacked(&pdf).contains("(Sudoku) Tj"));
}

#[test]
fn print_draws_one_puzzle_or_position_as_an_svg_or_a_png() {
    let (open, blanks) = (EASY.find(['.', '0']).unwrap(), EASY.matches(['.', '0']).count());
    let notes = format!(r#"{{"r{}c{}": "123"}}"#, open / 9 + 1, open % 9 + 1);
    let position = format!(r#"{{"ninefold": 1, "givens": "{EASY}", "notes": {notes}}}"#);
    for (input, glyphs) in [(EASY, 81 - blanks), (&position, 84 - blanks)] {
        let (status, remarks, svg) = printed("a.SVG", &[], input);
        assert_eq!((status, &*remarks), (0, ""));
        assert_eq!(String::from_utf8(svg).unwrap().matches("<use ").count(), glyphs);
    }
    let sheet = |options| printed("a.pdf", options, &position).2;
    assert!(sheet(&[]) == printed("a.pdf", &[], EASY).2 && sheet(&[]) != sheet(&["--position"]));

    let png = printed("a.png", &["--pixels", "512"], EASY).2;
    assert_eq!((&png[1..4], &png[16..24]), (&b"PNG"[..], &[0, 0, 2, 0, 0, 0, 2, 0][..]));
    for (options, input, cause) in [
        (&[][..], format!("{EASY}\n{HARD}"), "holds one puzzle"),
        (&["--solutions"], EASY.to_owned(), "--solutions is for a PDF"),
        (&["--pixels", "9000"], EASY.to_owned(), "200..=3000"),
    ] {
        let (status, remarks, file) = printed("a.png", options, &input);
        assert!(status == 2 && remarks.contains(cause) && file.is_empty(), "{remarks}");
    }
}

#[test]
fn print_reports_faults_and_spares_other_files() {
    let folder = tempfile::tempdir().unwrap();
    let [sheet, list] =
        ["sheet.pdf", "list.txt"].map(|name| folder.path().join(name).display().to_string());
    assert_eq!(ninefold(&["print", "-o", &sheet], "nothing").0, 2);
    assert!(!fs::exists(&sheet).unwrap());
    let (status, _, complaint) = ninefold(&["print", "-o", &sheet], &".".repeat(81));
    assert_eq!(
        (status, &*complaint),
        (1, "ninefold: line 1: the puzzle has more than one solution\n")
    );
    assert!(fs::read(&sheet).unwrap().starts_with(b"%PDF"));

    fs::write(&list, EASY).unwrap();
    assert_eq!(ninefold(&["print", &list, "-o", &list], "").0, 2);
    assert_eq!(fs::read_to_string(&list).unwrap(), EASY);
}

#[test]
#[ignore = "needs the corpus"]
fn each_sample_file_reads_as_expected() {
    let rows = corpus::rows("formats/expected.tsv");
    assert_eq!(rows.len(), 40);
    for row in rows {
        let [file, count, expected] = &row[..] else { panic!("{row:?}") };
        let path = corpus::path("formats").join(file);
        let (status, out, complaint) = ninefold(&["solve", path.to_str().unwrap()], "");
        let causes = ["two cages", "short link", "seed"];
        if let Some(cause) = causes.into_iter().find(|cause| expected.contains(cause)) {
            assert!(
                status == 2 && out == "invalid\n" && complaint.contains(cause),
                "{file}: {complaint}"
            );
        } else if expected.starts_with("refused: ") {
            // The list is older than the variants, each of which has one solution.
            assert_eq!((status, out.lines().count()), (0, 1), "{file}: {complaint}");
        } else {
            assert!(status < 2, "{file}: {complaint}");
            assert_eq!(out.lines().count().to_string(), *count, "{file}");
            assert_eq!(out.split(['\t', '\n']).next(), Some(&**expected), "{file}");
        }
    }
}

#[test]
#[ignore = "needs the corpus"]
fn real_killers_survive_every_format_that_has_cages() {
    for name in ["published", "tarek", "wecoc", "mathimagics", "partly-caged"] {
        let path = corpus::path(&format!("killer/{name}.tsv"));
        let convert = |format| ninefold(&["convert", path.to_str().unwrap(), "--to", format], "").1;
        let list = convert("jsudoku");
        assert_eq!(list.lines().count(), corpus::rows(&format!("killer/{name}.tsv")).len());
        for format in ["csv", "json", "iss", "cages", "sudokupad"] {
            assert!(
                ninefold(&["convert", "--to", "jsudoku"], &convert(format)).1 == list,
                "{name} as {format}"
            );
        }
    }
}
