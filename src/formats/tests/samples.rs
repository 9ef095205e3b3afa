//! Puzzles from ninefold's generator, and shorthand for laying them out and reading them.

use crate::formats::{Entry, Format, Progress, Reader, write};
use crate::puzzle::notation::{cell, digit, digits};
use crate::puzzle::{Cell, Grid, Puzzle};
use crate::reading::proving;

pub(super) const EASY: &str =
    "26.54....843126....517..2..3....2.45..6...9..18.4....6..2..548....264153....81.72";
pub(super) const EASY_SOLVED: &str =
    "267549318843126597951738264379612845426857931185493726612375489798264153534981672";
pub(super) const HARD: &str =
    "1...5......39.184...5.47....1....98...6...4...79....5....51.6...386.21......9...2";
/// Its first, fifth and last rows are empty, and so are its first and last columns.
pub(super) const HOLLOW: &str =
    "...........39.184...5.47....1....98...........79....5....51.6...386.21...........";

pub(super) const KILLER: &str = "\
a a b | b c c | d d e
a a a | b f f | f g e
h h b | b i i | g g j
------+-------+------
h k k | l l l | m n j
h o o | p p m | m n q
r r s | s t m | m q q
------+-------+------
u v v | v t w | x x y
u z A | A A w | w y y
z z A | B B w | C C y

a=30 b=28 c=10 d=10 e=8 f=10 g=17 h=14 i=5
j=17 k=5 l=17 m=27 n=8 o=15 p=12 q=13 r=12
s=9 t=4 u=6 v=24 w=23 x=11 y=15 z=14 A=17
B=13 C=11";

pub(super) fn classic(cells: &str) -> Puzzle {
    Puzzle::classic(Grid::parse(cells).unwrap())
}

pub(super) fn killer() -> Puzzle {
    only(KILLER).puzzle
}

/// The puzzle with a title, an author, an entry in r1c3 and notes in r1c6.
pub(super) fn in_play(puzzle: Puzzle) -> Entry {
    let mut progress = Progress::default();
    progress.entries[cell("r1c3")] = Some(digit(7));
    progress.notes[cell("r1c6")] = digits("389");
    Entry::new(puzzle)
        .with_progress(progress)
        .unwrap()
        .labelled(Some("Zoë's \"best\", 1"), Some("A N Other"))
}

pub(super) fn written(format: Format, puzzle: &Puzzle) -> String {
    write(format, &Entry::new(puzzle.clone())).unwrap()
}

/// Each entry of the input, as its puzzle on one line or as its error.
pub(super) fn outcomes(input: impl AsRef<[u8]>) -> Vec<String> {
    let reader = proving(Reader::new(std::io::Cursor::new(input.as_ref().to_vec())));
    reader
        .map(|read| read.map_or_else(|error| error.to_string(), |entry| entry.puzzle.to_string()))
        .collect()
}

#[track_caller]
pub(super) fn only(text: &str) -> Entry {
    match &proving(Reader::from_text(text)).collect::<Vec<_>>()[..] {
        [Ok(entry)] => entry.clone(),
        _ => panic!("{text}\nreads as {:#?}", outcomes(text)),
    }
}

/// Nine lines, with `between` between the cells and `blank` for each dot.
pub(super) fn rows(cells: &str, between: &str, blank: &str) -> Vec<String> {
    let text = |cell: Cell| cells[cell.index()..][..1].replace('.', blank);
    let texts: Vec<String> = Cell::all().map(text).collect();
    texts.chunks(9).map(|row| row.join(between)).collect()
}

/// Each row put through `dress`, with its index.
pub(super) fn dressed(rows: Vec<String>, dress: impl Fn(usize, &str) -> String) -> String {
    rows.iter().enumerate().map(|(index, row)| dress(index, row) + "\n").collect()
}

/// The text with a line break after every `width` characters of each line.
pub(super) fn wrapped(text: &str, width: usize) -> String {
    let wrap = |line: &str| {
        let characters: Vec<char> = line.chars().collect();
        characters.chunks(width).map(|piece| String::from_iter(piece) + "\n").collect::<String>()
    };
    text.lines().map(wrap).collect()
}

/// Solo's run-length form of a number for each cell.
fn solo_numbers(numbers: impl Iterator<Item = u8>) -> String {
    numbers.map(|number| if number == 0 { "a".to_owned() } else { format!("{number}_") }).collect()
}

fn sum_at(puzzle: &Puzzle, cell: Cell) -> u8 {
    puzzle
        .cage_of(cell)
        .filter(|cage| cage.anchor() == cell)
        .and_then(|cage| cage.sum())
        .unwrap_or(0)
}

pub(super) fn solo_id(puzzle: &Puzzle) -> String {
    let givens =
        solo_numbers(Cell::all().map(|cell| puzzle.given(cell).map_or(0, |digit| digit.get())));
    if puzzle.is_plain() {
        return format!("3x3:{givens}");
    }
    let cage = |row, column| puzzle.cage_index(Cell::new(row, column).unwrap());
    let pairs = || (0..9).flat_map(|line| (0..8).map(move |place| (line, place)));
    let across = pairs().map(|(row, column)| cage(row, column) == cage(row, column + 1));
    let down = pairs().map(|(column, row)| cage(row, column) == cage(row + 1, column));
    let is_open: Vec<bool> = across.chain(down).collect();
    let walls: String = is_open
        .split(|open| !open)
        .map(|run| char::from(b"_abcdefghijklmnopqrstuvwxy"[run.len()]))
        .collect();
    format!("3x3k:{givens},{walls},{}", solo_numbers(Cell::all().map(|cell| sum_at(puzzle, cell))))
}

pub(super) fn sudokuwiki_link(puzzle: &Puzzle) -> String {
    let mut colours = [0; 81];
    for cage in puzzle.cages() {
        let beside: Vec<u8> =
            cage.iter().flat_map(Cell::neighbours).map(|cell| colours[cell.index()]).collect();
        let colour = (1..).find(|colour| !beside.contains(colour)).unwrap();
        cage.iter().for_each(|cell| colours[cell.index()] = colour);
    }
    let colours: String = colours.map(|colour| colour.to_string()).concat();
    let sums: String = Cell::all().map(|cell| format!("{:02}", sum_at(puzzle, cell))).collect();
    format!("https://www.sudokuwiki.org/killersudoku.aspx?bd={colours},{sums}")
}

pub(super) fn opensudoku(puzzles: &[&str]) -> String {
    let games: String = puzzles
        .iter()
        .map(|cells| format!("  <game data='{}'/>\n", cells.replace('.', "0")))
        .collect();
    format!(
        "<?xml version=\"1.0\"?>\n<opensudoku>\n  <name>Week &amp; end</name><author>Club</author>\n{games}</opensudoku>\n"
    )
}

/// A text in each format that can be read, with the puzzle that it holds.
pub(super) fn one_of_each() -> Vec<(String, Puzzle)> {
    let (easy, killer) = (classic(EASY), killer());
    let mut texts = vec![
        (solo_id(&easy), easy.clone()),
        (solo_id(&killer), killer.clone()),
        (sudokuwiki_link(&killer), killer.clone()),
        (opensudoku(&[EASY]), easy.clone()),
        (format!(":0300:5:26+7{}:316 916 317:548::", &EASY[3..]), easy.clone()),
        (format!("https://sudoku.coach/en/play/{}", EASY.replace('.', "0")), easy.clone()),
    ];
    for puzzle in [easy, killer] {
        for entry in [Entry::new(puzzle.clone()), in_play(puzzle)] {
            let written = Format::ALL.into_iter().filter_map(|format| write(format, &entry).ok());
            texts.extend(written.map(|text| (text, entry.puzzle.clone())));
        }
    }
    texts
}
