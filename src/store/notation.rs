//! How the game's values are spelt in stored files. None of this may ever change.

use std::fmt;

use serde::de::{Deserialize, Deserializer, Error};

use super::document::quoted;
use crate::formats::{read_clue, write_clue};
use crate::game::{Bag, Colour, Edit, HintTopic, Move, Outcome, PinnedSum};
use crate::logic::{Claim, Grade, HandLink, Strength, Technique};
use crate::order::Order;
use crate::puzzle::{
    Cage, Candidate, Cell, CellSet, Clue, Digit, DigitSet, Grid, Kind, Puzzle, Size, Solution,
};
use crate::words::joined;

/// A value that is stored as a string.
pub(super) trait Notation: Sized {
    /// What a string that cannot be read is not.
    const NOUN: &str;

    fn read(text: &str) -> Option<Self>;

    fn write(&self) -> String;

    fn to_toml(&self) -> String {
        quoted(self.write())
    }
}

/// A field in its [`Notation`].
#[derive(Debug)]
pub(super) struct Spelt<T>(pub(super) T);

impl<'de, T: Notation> Deserialize<'de> for Spelt<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Spelt<T>, D::Error> {
        let text = String::deserialize(deserializer)?;
        let refusal = || D::Error::custom(format!("not {}: \"{}\"", T::NOUN, text.trim()));
        T::read(text.trim()).map(Spelt).ok_or_else(refusal)
    }
}

pub(super) fn values<T>(spelt: Vec<Spelt<T>>) -> Vec<T> {
    spelt.into_iter().map(|Spelt(value)| value).collect()
}

/// Implements [`Notation`] from rows of: type, noun, reader, writer.
macro_rules! notations {
    ($($type:ty, $noun:literal, $read:expr, $write:expr;)*) => {$(
        impl Notation for $type {
            const NOUN: &str = $noun;

            fn read(text: &str) -> Option<$type> {
                $read(text)
            }

            fn write(&self) -> String {
                $write(*self).to_string()
            }
        }
    )*};
}

notations! {
    Cell, "a cell", Cell::parse, std::convert::identity;
    Grade, "a grade", Grade::from_id, Grade::id;
    Kind, "a kind of puzzle", |id| Kind::ALL.into_iter().find(|kind| kind.id() == id), Kind::id;
    Outcome, "an outcome", read_outcome, outcome_id;
    HintTopic, "a topic", read_topic, topic_id;
    Fingerprint, "a fingerprint", |hex| u64::from_str_radix(hex, 16).ok().map(Fingerprint), hex;
}

fn outcome_id(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Solved => "solved",
        Outcome::GaveUp => "gave-up",
    }
}

fn read_outcome(id: &str) -> Option<Outcome> {
    [Outcome::Solved, Outcome::GaveUp].into_iter().find(|&outcome| outcome_id(outcome) == id)
}

fn topic_id(topic: HintTopic) -> &'static str {
    match topic {
        HintTopic::Technique(technique) => technique.id(),
        HintTopic::Mistake => "mistake",
    }
}

/// A hint on a technique that we do not know still counts as a hint.
fn read_topic(id: &str) -> Option<HintTopic> {
    Some(Technique::from_id(id).map_or(HintTopic::Mistake, HintTopic::Technique))
}

/// A grid with its size. It is a line for each row, with `.` for a blank.
#[derive(Clone, Copy, Debug)]
pub(super) struct Rows(pub(super) Grid, pub(super) Size);

impl Notation for Rows {
    const NOUN: &str = "a grid of 81 cells or a smaller square";

    fn read(text: &str) -> Option<Rows> {
        let (grid, size) = Grid::parse_cropped(&text.split_whitespace().collect::<String>())?;
        Some(Rows(grid, size))
    }

    fn write(&self) -> String {
        let (cells, side) = (self.0.cropped(self.1), self.1.side());
        (0..side).flat_map(|row| [&cells[side * row..][..side], "\n"]).collect()
    }

    fn to_toml(&self) -> String {
        format!("\"\"\"\n{}\"\"\"", self.write())
    }
}

impl Notation for Solution {
    const NOUN: &str = "a full grid of digits";

    fn read(text: &str) -> Option<Solution> {
        let Rows(grid, size) = Rows::read(text)?;
        Solution::from_grid(&grid).filter(|solution| solution.size() == size)
    }

    fn write(&self) -> String {
        Rows(self.to_grid(), self.size()).write()
    }

    fn to_toml(&self) -> String {
        Rows(self.to_grid(), self.size()).to_toml()
    }
}

/// `whisper 4 r1c1 r1c2`.
impl Notation for Clue {
    const NOUN: &str = "a clue";

    fn read(text: &str) -> Option<Clue> {
        read_clue(text)
    }

    fn write(&self) -> String {
        write_clue(self)
    }
}

/// A word for each row: `r1c23 r2c2`.
impl Notation for CellSet {
    const NOUN: &str = "a list of cells";

    fn read(text: &str) -> Option<CellSet> {
        let mut cells = CellSet::EMPTY;
        for word in text.split_whitespace() {
            let (row, columns) = word.strip_prefix(['r', 'R'])?.split_once(['c', 'C'])?;
            let row = read_digit(row)?;
            for column in read_digits(columns)? {
                cells.insert(Cell::new(row.index(), column.index())?);
            }
        }
        (!cells.is_empty()).then_some(cells)
    }

    fn write(&self) -> String {
        let mut text = String::new();
        let mut row = None;
        for cell in *self {
            if row != Some(cell.row()) {
                text.extend(row.replace(cell.row()).map(|_| ' '));
                text.extend(['r', Digit::from_index(cell.row()).to_char(), 'c']);
            }
            text.push(Digit::from_index(cell.column()).to_char());
        }
        text
    }
}

/// `17 r1c12 r2c1`, with `?` in place of a sum that is not given.
impl Notation for Cage {
    const NOUN: &str = "a cage with a sum that it can reach";

    fn read(text: &str) -> Option<Cage> {
        let (sum, cells) = first_word(text);
        let sum = if sum == "?" { None } else { Some(sum.parse().ok()?) };
        Cage::new(CellSet::read(cells)?, sum).ok()
    }

    fn write(&self) -> String {
        let sum = self.sum().map_or("?".to_owned(), |sum| sum.to_string());
        format!("{sum} {}", self.cells().write())
    }
}

/// Its edits, parted by semicolons.
impl Notation for Move {
    const NOUN: &str = "a move";

    fn read(text: &str) -> Option<Move> {
        text.split(';').map(read_edit).collect()
    }

    fn write(&self) -> String {
        joined(self.edits().iter().map(|&edit| write_edit(edit)), "; ")
    }
}

fn write_edit(edit: Edit) -> String {
    let action = match edit {
        Edit::Place(candidate) => format!("place {}", candidate.digit),
        Edit::Clear(_) => "clear".to_owned(),
        Edit::Note(_, digits) => format!("note {digits}"),
        Edit::Unnote(_, digits) => format!("unnote {digits}"),
        Edit::RuleOut(_, digits) => format!("rule-out {digits}"),
        Edit::Corner(_, digits) => format!("corner {digits}"),
        Edit::Uncorner(_, digits) => format!("uncorner {digits}"),
        Edit::Paint(_, Some(colour)) => format!("paint {}", colour.letter()),
        Edit::Paint(_, None) => "unpaint".to_owned(),
        Edit::PaintSecond(_, Some(colour)) => format!("paint-second {}", colour.letter()),
        Edit::PaintSecond(_, None) => "unpaint-second".to_owned(),
        Edit::PaintNotes(_, digits, Some(colour)) => {
            format!("paint-notes {} {digits}", colour.letter())
        }
        Edit::PaintNotes(_, digits, None) => format!("unpaint-notes {digits}"),
        Edit::Strike(_, digits) => format!("strike {digits}"),
        Edit::Unstrike(_, digits) => format!("unstrike {digits}"),
        Edit::Link(link) => return format!("link {}", write_link(link)),
        Edit::Unlink(link) => return format!("unlink {}", write_link(link)),
        Edit::Pin(pin) => return format!("pin {}", write_pin(pin)),
        Edit::Unpin(pin) => return format!("unpin {}", write_pin(pin)),
        Edit::StrikePinned(pin, digits) => {
            return format!("strike-pinned {digits} {}", write_pin(pin));
        }
        Edit::UnstrikePinned(pin, digits) => {
            return format!("unstrike-pinned {digits} {}", write_pin(pin));
        }
        Edit::Rewind(moves) => return format!("rewind {moves}"),
    };
    action + " " + &edit.cells().write()
}

fn read_edit(text: &str) -> Option<Edit> {
    let (verb, rest) = first_word(text);
    Some(match verb {
        "clear" => Edit::Clear(CellSet::read(rest)?),
        "unpaint" => Edit::Paint(CellSet::read(rest)?, None),
        "unpaint-second" => Edit::PaintSecond(CellSet::read(rest)?, None),
        "rewind" => Edit::Rewind(rest.parse().ok()?),
        "link" => Edit::Link(read_link(rest)?),
        "unlink" => Edit::Unlink(read_link(rest)?),
        "pin" => Edit::Pin(read_pin(rest)?),
        "unpin" => Edit::Unpin(read_pin(rest)?),
        "strike-pinned" | "unstrike-pinned" => {
            let edit =
                if verb == "strike-pinned" { Edit::StrikePinned } else { Edit::UnstrikePinned };
            let (digits, pin) = first_word(rest);
            edit(read_pin(pin)?, digits.chars().map(Digit::from_char).collect::<Option<Bag>>()?)
        }
        "paint" | "paint-second" => {
            let edit = if verb == "paint" { Edit::Paint } else { Edit::PaintSecond };
            let (colour, cells) = first_word(rest);
            edit(CellSet::read(cells)?, Some(read_colour(colour)?))
        }
        "paint-notes" => {
            let (colour, rest) = first_word(rest);
            let (cells, digits) = digits_in_cells(rest)?;
            Edit::PaintNotes(cells, digits, Some(read_colour(colour)?))
        }
        _ => {
            let (cells, digits) = digits_in_cells(rest)?;
            match verb {
                "place" => Edit::Place(Candidate::new(cells.single()?, digits.single()?)),
                "note" => Edit::Note(cells, digits),
                "unnote" => Edit::Unnote(cells, digits),
                "rule-out" => Edit::RuleOut(cells, digits),
                "corner" => Edit::Corner(cells, digits),
                "uncorner" => Edit::Uncorner(cells, digits),
                "unpaint-notes" => Edit::PaintNotes(cells, digits, None),
                "strike" => Edit::Strike(cells.single()?, digits),
                "unstrike" => Edit::Unstrike(cells.single()?, digits),
                _ => return None,
            }
        }
    })
}

/// `strong 4 r1c2, 4 r1c78`
fn write_link(HandLink { from, to, strength }: HandLink) -> String {
    let [from, to] = [from, to].map(|end| format!("{} {}", end.digit, end.cells.write()));
    format!("{} {from}, {to}", strength.name())
}

fn read_link(text: &str) -> Option<HandLink> {
    let (name, ends) = first_word(text);
    let strength = [Strength::Strong, Strength::Weak].into_iter().find(|it| it.name() == name)?;
    let claim = |text| {
        let (cells, digits) = digits_in_cells(text)?;
        Some(Claim { cells, digit: digits.single()? })
    };
    let (from, to) = ends.split_once(',')?;
    Some(HandLink { from: claim(from)?, to: claim(to)?, strength })
}

fn write_pin(pin: PinnedSum) -> String {
    format!("{} {}", pin.sum, pin.cells.write())
}

fn read_pin(text: &str) -> Option<PinnedSum> {
    let (sum, cells) = first_word(text);
    Some(PinnedSum { cells: CellSet::read(cells)?, sum: sum.parse().ok()? })
}

/// The first word, and the rest.
fn first_word(text: &str) -> (&str, &str) {
    let text = text.trim();
    text.split_once(char::is_whitespace).map_or((text, ""), |(word, rest)| (word, rest.trim()))
}

fn digits_in_cells(text: &str) -> Option<(CellSet, DigitSet)> {
    let (digits, cells) = first_word(text);
    Some((CellSet::read(cells)?, read_digits(digits)?))
}

fn read_digits(text: &str) -> Option<DigitSet> {
    DigitSet::parse(text).filter(|digits| !digits.is_empty())
}

fn read_digit(text: &str) -> Option<Digit> {
    Digit::from_char(text.parse().ok()?)
}

fn read_colour(letter: &str) -> Option<Colour> {
    let letter: char = letter.parse().ok()?;
    Digit::all().map(Colour).find(|colour| colour.letter() == letter)
}

/// Stands for a puzzle, the same on every machine and in every release.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Fingerprint(u64);

impl Fingerprint {
    /// The 64-bit FNV-1a hash of the cells, followed by each cage and then each clue after a
    /// semicolon. The clues go by the alphabet, so that a new rule cannot change their order.
    /// A drawing goes by the count of its marks, its solution and its rules.
    pub(crate) fn of(puzzle: &Puzzle) -> Fingerprint {
        let mut clues: Vec<String> = puzzle.clues().iter().map(Clue::write).collect();
        clues.order();
        let drawing =
            puzzle.drawn().map(|it| format!("{};{};{}", it.marks.len(), it.solution, it.rules));
        let parts = puzzle.cages().iter().map(Cage::write).chain(clues).chain(drawing);
        let cells = puzzle.givens().cropped(puzzle.size());
        let text = joined(std::iter::once(cells).chain(parts), ";");
        let mix = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        Fingerprint(text.bytes().fold(0xcbf2_9ce4_8422_2325, mix))
    }
}

fn hex(Fingerprint(hash): Fingerprint) -> impl fmt::Display {
    format!("{hash:016x}")
}
