//! Puzzles in several parts are read whole, or refused once.

use super::errors::assert_refused;
use super::samples::*;
use crate::formats::{Format, Reader, write};
use crate::puzzle::notation::{cell, digit, digits};
use crate::puzzle::{Cage, Cell, Grid, Puzzle};
use crate::words::joined;

const REGIONS: &str =
    "111122333111222333112222333444555666444555666444555666777888999777888999777888999";

fn sum(cage: &Cage) -> u8 {
    cage.sum().unwrap()
}

/// A line for each cage, made of its sum and of its cells as `cell` writes them.
fn listed(cell: fn(usize, usize) -> String, between: &str, line: fn(u8, &str) -> String) -> String {
    let cells = |cage: &Cage| joined(cage.iter().map(|it| cell(it.row(), it.column())), between);
    joined(killer().cages().iter().map(|cage| line(sum(cage), &cells(cage))), "\n")
}

fn facts() -> String {
    listed(
        |r, c| format!("({},{})", r + 1, c + 1),
        ",",
        |sum, cells| format!("cage({sum},[{cells}])."),
    )
}

fn laid_out(text: &dyn Fn(Cell) -> String) -> String {
    let texts: Vec<String> = Cell::all().map(text).collect();
    joined(texts.chunks(9).map(|row| row.join(" ")), "\n")
}

/// The killer with a few digits of its solution, and those as a line.
fn with_givens() -> (Puzzle, String) {
    let solution =
        crate::search::unique_solution(&killer(), &crate::cancel::Cancel::on_request()).unwrap();
    let givens = Grid::from_fn(|cell| (cell.index() % 4 == 1).then(|| solution.digit(cell)));
    (Puzzle::with_cages(givens, killer().cages().to_vec()).unwrap(), givens.to_string())
}

/// Files as other programs write them, each with its puzzle.
pub(super) fn ordinary_files() -> Vec<(String, Puzzle)> {
    let (killer, (given, givens)) = (killer(), with_givens());
    let grid = rows(&givens, "", ".").join("\n");
    let id = |cell| killer.cage_index(cell).unwrap() + 1;
    let ids = laid_out(&|cell| id(cell).to_string());
    let sums = |item: fn(usize, &Cage) -> String, between| {
        joined((1..).zip(killer.cages()).map(|(id, cage)| item(id, cage)), between)
    };
    let corner = |cell| Some(killer.cage_of(cell).unwrap()).filter(|cage| cage.anchor() == cell);
    let corners =
        laid_out(&|cell| corner(cell).map_or("-".to_owned(), |cage| sum(cage).to_string()));
    let (letters, letter_sums) = KILLER.split_once("\n\n").unwrap();
    let letters: String = letters.chars().filter(char::is_ascii_alphabetic).collect();
    let pairs =
        listed(|r, c| format!("[{r},{c}]"), ",", |sum, cells| format!("[{sum},[{cells}]],"));
    let objects = listed(
        |r, c| format!(r#"{{"col":{c},"row":{r}}}"#),
        ",",
        |sum, cells| format!(r#"{{"sum":{sum},"cells":[{cells}]}},"#),
    );
    let (pairs, objects) = (pairs.trim_end_matches(','), objects.trim_end_matches(','));
    let killers = [
        listed(|r, c| format!("{},{}", r + 1, c + 1), " ", |sum, cells| format!("{sum} {cells}")),
        listed(|r, c| format!("{},{}", r + 1, c + 1), ",", |sum, cells| format!("{cells},{sum}")),
        listed(|r, c| format!("({r},{c}),0"), "+", |sum, cells| format!("{sum}={cells}")),
        listed(|r, c| format!("{}{}", r + 1, c + 1), " ", |sum, cells| format!("{sum}: {cells}")),
        listed(
            |r, c| format!("R{}C{}", r + 1, c + 1),
            " ",
            |sum, cells| format!("{cells} = {sum}"),
        ),
        format!(
            "9 29\n{}",
            listed(|r, c| (9 * r + c).to_string(), ";", |sum, cells| format!("{sum};{cells}"))
        ),
        format!("9 9\n{corners}\n{ids}"),
        facts().replacen('\n', "\nthe other cages\n", 1),
        listed(
            |r, c| format!("[{r}, {c}]"),
            ", ",
            |sum, cells| format!("- sum: {sum}\n  cells: [{cells}]"),
        ),
        listed(|r, c| format!("{r}{c}"), ",", |sum, cells| format!("{sum}:{cells}"))
            .replace('\n', ";"),
        format!("{ids}\n\n{}", sums(|_, cage| sum(cage).to_string(), " ")),
        format!("{letters}\n{}", sums(|_, cage| sum(cage).to_string(), ",")),
        format!("[\n{pairs}\n]"),
        format!("[\n{objects}\n]"),
        format!(r#"{{"areas":[{objects}]}}"#),
        format!(
            r#"{{"cages":[[{}]],"sums":[{}]}}"#,
            ids.replace(' ', ",").replace('\n', "],["),
            sums(|_, cage| sum(cage).to_string(), ",")
        ),
    ];
    let side_by_side = dressed(rows(&givens, "", "."), |row, cells| {
        format!("{cells} {}", &letters[9 * row..][..9])
    });
    let per_cell = laid_out(&|cell| format!("{}C{}", &givens[cell.index()..][..1], id(cell)));
    let turned = listed(|r, c| format!("{c} {r}"), " ", |sum, cells| format!("{sum} {cells}"));
    let with_givens = [
        format!("{grid}\n\n{}", facts()),
        format!("{givens}\n{}", facts()),
        format!("{grid}\nCages:\n{turned}"),
        format!("{grid}\n[\n{objects}\n]"),
        format!("{grid}\n[\n{}\n]", pairs.replace(',', ",\n")),
        format!(
            "{grid}\ncages = [{}]",
            pairs.replace('\n', " ").replace('[', "(").replace(']', ")")
        ),
        format!("{}\n\n{grid}", facts()),
        format!("{grid}\n\n{KILLER}"),
        format!("{KILLER}\n\n{grid}"),
        format!("{side_by_side}{letter_sums}"),
        format!("{per_cell}\n\n{}", sums(|id, cage| format!("C{id}:{}", sum(cage)), "\n")),
        format!(
            "<givens>\n{grid}\n</givens>\n<map>\n{ids}\n</map>\n{}",
            sums(|id, cage| format!("{id}, {}, {}", sum(cage), cage.iter().count()), "\n")
        ),
        format!(r#"{{"start":"{givens}","cages":[{pairs}]}}"#),
    ];
    let zeros = rows(EASY, ",", "0");
    let triple = |cell: Cell| {
        Some(format!("{},{} {}", cell.row(), cell.column(), classic(EASY).given(cell)?))
    };
    let letter = |cell: Cell| {
        Cell::new(cell.column(), cell.row())
            .and_then(|it| classic(EASY).given(it))
            .map_or('_', |it| char::from(b'a' + it.get()))
    };
    let classics = [
        rows(EASY, " ", "-1").join("\n"),
        rows(EASY, " ", "null").join("\n"),
        format!("[\n[{}]\n]", rows(EASY, ", ", "-1").join("],\n[")),
        format!("[\n[\n{}\n]\n]", rows(EASY, ",\n", "0").join("\n],\n[\n")),
        format!(r#"{{"anything":[[{}]],"solved":"{EASY_SOLVED}"}}"#, zeros.join("],[")),
        rows(EASY, "", "0").join("."),
        format!("9\n{}", joined(Cell::all().filter_map(triple), "\n")),
        format!("<sudoku>\n<row>{}</row>\n</sudoku>", zeros.join("</row>\n<row>")),
        format!(
            "{}\n\n{}",
            zeros.join("\n"),
            laid_out(&|cell| (cell.row() / 3 * 3 + cell.column() / 3).to_string())
        ),
        format!(
            "<!DOCTYPE ksudoku>\n<ksudoku><game><puzzle><graph order=\"9\" specific-type=\"Plain\"/>\n<values>{}</values></puzzle></game></ksudoku>",
            Cell::all().map(letter).collect::<String>()
        ),
    ];
    let kinds =
        [(&killers[..], killer.clone()), (&with_givens[..], given), (&classics[..], classic(EASY))];
    kinds
        .iter()
        .flat_map(|(texts, puzzle)| texts.iter().map(|text| (format!("{text}\n"), puzzle.clone())))
        .collect()
}

#[test]
fn ordinary_files_are_read_whole() {
    let wrong = ordinary_files()
        .into_iter()
        .filter(|(text, puzzle)| outcomes(text) != [puzzle.to_string()]);
    let wrong: Vec<String> = wrong
        .map(|(text, _)| format!("{text:.300}\nreads as {:.400}", outcomes(&text).join("\n")))
        .collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n\n"));
}

#[test]
fn killers_in_parts_may_follow_one_another() {
    let (given, givens) = with_givens();
    let grid = |cells| rows(cells, " ", "0").join("\n");
    let (killer, given) = (killer().to_string(), given.to_string());
    assert_eq!(outcomes(format!("{0}\n\n{0}", facts())), [&*killer, &killer]);
    assert_eq!(outcomes(format!("{0}\n\n{1}\n{0}", facts(), grid(&givens))), [&*killer, &given]);
    assert_eq!(
        outcomes(format!("{}\n\nFriday\n{KILLER}\n\n{}", grid(EASY), grid(HARD))),
        [EASY, &killer, HARD]
    );
}

#[test]
fn a_part_is_never_read_as_the_whole() {
    let grid = rows(EASY, " ", "0").join("\n");
    for (text, rule) in [
        (format!(r#"{{"grid":"{EASY}","shapes":"{REGIONS}"}}"#), "jigsaw"),
        (format!("{grid}\nthermo r1c1 r1c2 r1c3"), "thermo"),
        (format!("Rules: anti-knight\n{grid}"), "antiknight"),
        (format!("{grid}\n\nVariant: windoku"), "windoku"),
        (format!("Diagonal Sudoku\n{EASY}\n"), "diagonal"),
        (format!(r#"{{"grid":"{EASY}","snakes":[[[0,0],[0,1]]]}}"#), "snakes"),
        (format!("<sudoku grid='{EASY}'><thermo>1 2</thermo></sudoku>"), "thermo"),
    ] {
        let outcomes = outcomes(&text);
        assert!(
            matches!(&outcomes[..], [only] if only.contains(&format!("has the {rule} rule"))),
            "{text}\n{outcomes:?}"
        );
    }
    assert_refused(
        format!("{grid}\n{}", "1,1 1,2 77\n".repeat(5)),
        "line 10: these lines look like cages",
    );
    assert_refused(format!("{grid}\n{}", facts()), "line 10: these cages cannot hold the givens");
    assert_refused(
        format!("{grid}\n{}", facts().replace("(1,3)", "(1,2)")),
        "line 11: r1c2 is in two cages",
    );
    assert_refused(facts().replace("(9,9)", "(9,9z)"), "line 1: these lines look like cages");
    assert_refused(facts().replace("(30,", "(31,"), "line 1: the sums add up to 406");
    assert_refused(
        "cage 3 1,1 1,2\n4 2,1 2,2\n5 3,1 3,2\n6 4,4 4,5",
        "line 1: these cages can be read in more than one way",
    );
    assert_refused(
        "0 12 0 0 16 0 0 0 3 0 0 0 0 10 0 0\n".repeat(16),
        "line 1: this puzzle is 16x16",
    );
    assert_eq!(outcomes(format!("{grid}\n\nr1c3=7\nr1c6=9\nr1c7=3\nr1c8=1\nGivens: 38")), [EASY]);
}

#[test]
fn a_damaged_first_cage_is_not_passed_over() {
    let list =
        listed(|r, c| format!("{},{}", r + 1, c + 1), " ", |sum, cells| format!("{sum} {cells}"));
    let (first, rest) = list.split_once('\n').unwrap();
    let (_, cells) = first.split_once(' ').unwrap();
    for damaged in
        [format!("NaN {cells}"), format!("n/a {cells}"), cells.to_owned(), "lost".to_owned()]
    {
        let read: Vec<_> = Reader::from_text(&format!("{damaged}\n{rest}")).collect();
        assert!(matches!(read[..], [Err(_)]), "{damaged}: {read:?}");
    }
    assert_refused(format!("lost\n{rest}"), "line 2: no cage holds r1c1");
}

#[test]
fn json_keeps_the_order_of_its_keys() {
    assert_eq!(outcomes(format!(r#"{{"quizzes":{{"9":"{HARD}","10":"{EASY}"}}}}"#)), [HARD, EASY]);
}

#[test]
fn other_programs_saves_keep_the_players_work() {
    let played = in_play(classic(EASY)).labelled(None, None);
    let each = |text: &dyn Fn(Cell, u8, bool) -> String| -> Vec<String> {
        Cell::all()
            .map(|cell| {
                text(
                    cell,
                    played.digits()[cell].map_or(0, |it| it.get()),
                    played.puzzle.given(cell).is_some(),
                )
            })
            .collect()
    };
    let notes = |cell| joined(played.notes(cell), ",");
    let open = each(&|cell, digit, is_given| {
        format!("{digit}|{:-<1}|{}|", notes(cell), u8::from(!is_given))
    });
    let gnome = each(&|cell, digit, is_given| {
        format!(
            r#"{{"position":[{},{}],"value":{digit},"fixed":{is_given},"earmarks":[{}]}}"#,
            cell.row(),
            cell.column(),
            notes(cell)
        )
    });
    assert_eq!(
        only(&format!("<opensudoku><game data='version: 1&#10;{}'/></opensudoku>", open.concat())),
        played
    );
    assert_eq!(only(&format!(r#"{{"cells":[{}]}}"#, gnome.join(","))), played);

    let sdx = only(&write(Format::PencilMarks, &played).unwrap().replace("+7", "u7"));
    assert_eq!(
        (sdx.entries()[cell("r1c3")], sdx.notes(cell("r1c6"))),
        (Some(digit(7)), digits("389"))
    );
    let sdk = format!("#AClub\n#DMonday\n#Another remark\n{}", rows(EASY, "", ".").join("\n"));
    let entry = Reader::from_text(&sdk).next().unwrap().unwrap();
    assert_eq!((entry.title.unwrap(), entry.author.unwrap()), ("Monday".into(), "Club".into()));
}

#[test]
fn a_spreadsheet_may_have_a_title_and_an_empty_row_above_its_cages() {
    let killer = killer();
    let row = |cage: &crate::puzzle::Cage| {
        let cells = cage.iter().map(|cell| format!("{},{},", cell.row() + 1, cell.column() + 1));
        format!("{}{}\n", cells.collect::<String>(), cage.sum().unwrap())
    };
    let cages: String = killer.cages().iter().map(row).collect();
    assert_eq!(only(&format!("Monday,,,,\n,,,,\n{cages}")).puzzle, killer);
}
