//! One clue of a variant, and what a rule must say about each kind of clue that it has.

use std::fmt;
use std::hash::{Hash, Hasher};

use super::cell::{Cell, CellSet};
use super::demand::Demand;
use super::digit::Digit;
use super::grid::Grid;
use super::mark::Mark;
use super::size::Size;
use super::taste::Taste;
use super::unit::{Unit, UnitKind};

/// A rule beyond those of a classic and a killer. Each has a file in `rules`.
#[derive(Debug)]
pub(crate) struct Rule {
    /// As `--rule` takes it.
    pub(crate) id: &'static str,
    /// What goes before "sudoku", in lower case: `little killer`.
    pub(crate) name: &'static str,
    pub(crate) kinds: &'static [&'static ClueKind],
}

/// Which cells a clue lists.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Place {
    /// None: it is about the whole grid.
    Everywhere,
    Cell,
    /// Any, in no order.
    Group,
    /// Two that share a side.
    Wall,
    /// The four around a corner.
    Corner,
    /// At least so many, in order.
    Path(usize),
    /// A whole row or column, from the clue's side.
    Line,
    /// A whole diagonal, from the clue's side.
    Diagonal,
}

/// Which numbers a clue has.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Numbers {
    None,
    /// One, such as its `sum`. Where it has a `usual` one, it may be left out.
    One {
        meaning: &'static str,
        usual: Option<fn(Size) -> u8>,
    },
    /// From one digit to so many.
    Digits(usize),
}

/// All that a clue's meaning can depend on.
#[derive(Clone, Copy)]
pub(crate) struct Setting<'a> {
    pub(crate) size: Size,
    pub(crate) boxes: &'a [CellSet],
    pub(crate) clues: &'a [Clue],
}

impl Setting<'_> {
    /// The walls that have no clue of these kinds.
    pub(super) fn walls_without(&self, kinds: [&ClueKind; 2]) -> Vec<[Cell; 2]> {
        let marked = self.clues.iter().filter(|clue| kinds.contains(&clue.kind));
        let marked: Vec<CellSet> = marked.map(Clue::cell_set).collect();
        let mut walls = self.size.walls();
        walls.retain(|&[a, b]| !marked.contains(&CellSet::only(a).with(b)));
        walls
    }
}

/// One sort of clue, and all that the rest of the program needs to know about it.
pub(crate) struct ClueKind {
    /// Its name in files: `white-dot`.
    pub(crate) id: &'static str,
    /// Its name in a sentence, after "the".
    pub(crate) noun: &'static str,
    pub(crate) place: Place,
    pub(crate) numbers: Numbers,
    /// What its groups without a repeat are called, if those that hold every digit are units.
    pub(crate) unit: Option<UnitKind>,
    pub(crate) taste: Taste,
    /// Why a clue with a fit place and fit numbers cannot be, as the rest of a sentence.
    pub(crate) fault: fn(&Clue, Size) -> Option<String>,
    pub(crate) demands: fn(&Clue, &Setting) -> Vec<Demand>,
    /// Whether a full grid keeps it. It is written plainly, and apart from the demands, so that
    /// tests can hold the solvers to it.
    pub(crate) holds: fn(&Clue, &Setting, &Grid) -> bool,
    pub(crate) marks: fn(&Clue, &Setting) -> Vec<Mark>,
    /// The rule as a player reads it, in whole sentences.
    pub(crate) words: fn(&Clue, Size) -> String,
    /// What it says of the two cells of a `Demand::Pair`, or of two that it makes peers:
    /// `r1c1 is less than r1c2`.
    pub(crate) pair_words: fn(&Clue, [Cell; 2]) -> String,
    /// How far apart the cells are that it makes peers, if it goes by that: `a knight's move`.
    pub(crate) sight: Option<&'static str>,
}

impl ClueKind {
    /// What a kind has unless it says otherwise.
    pub(super) const USUAL: ClueKind = ClueKind {
        id: "",
        noun: "",
        place: Place::Everywhere,
        numbers: Numbers::None,
        unit: None,
        taste: Taste::USUAL,
        fault: |_, _| None,
        demands: |_, _| Vec::new(),
        holds: |_, _, _| true,
        marks: |_, _| Vec::new(),
        words: |_, _| String::new(),
        pair_words: |clue, [a, b]| format!("{a} and {b} are both in {clue}"),
        sight: None,
    };
}

impl PartialEq for ClueKind {
    fn eq(&self, other: &ClueKind) -> bool {
        self.id == other.id
    }
}

impl Eq for ClueKind {}

impl Hash for ClueKind {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.id.hash(state);
    }
}

impl fmt::Debug for ClueKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.id)
    }
}

/// A thermometer, a dot, a rule for the whole grid. It is checked when a puzzle is made of it.
///
/// It displays as a player finds it on the board: `the thermometer from r1c1 to r1c4`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Clue {
    pub(crate) kind: &'static ClueKind,
    pub(crate) cells: Vec<Cell>,
    pub(crate) numbers: Vec<u32>,
}

impl Clue {
    pub(crate) fn new(kind: &'static ClueKind, cells: impl IntoIterator<Item = Cell>) -> Clue {
        Clue { kind, cells: cells.into_iter().collect(), numbers: Vec::new() }
    }

    #[must_use]
    pub(crate) fn with(mut self, numbers: impl IntoIterator<Item = u32>) -> Clue {
        self.numbers.extend(numbers);
        self
    }

    pub(crate) fn cell_set(&self) -> CellSet {
        self.cells.iter().copied().collect()
    }

    /// Its one number. A checked clue's fits.
    pub(crate) fn number(&self) -> u8 {
        self.numbers.first().map_or(0, |&number| u8::try_from(number).unwrap_or(u8::MAX))
    }

    /// Its numbers, if they are digits.
    pub(crate) fn digits(&self) -> Vec<Digit> {
        self.numbers.iter().filter_map(|&number| Digit::new(u8::try_from(number).ok()?)).collect()
    }

    /// What the grid has in each of its cells, with 0 for a blank.
    pub(super) fn values(&self, grid: &Grid) -> Vec<u8> {
        self.cells.iter().map(|&cell| grid.value(cell)).collect()
    }

    /// The row or column of a clue whose place is a line.
    pub(crate) fn line(&self) -> Option<Unit> {
        let [first, second, ..] = self.cells[..] else { return None };
        Some(if first.row() == second.row() { Unit::row_of(first) } else { Unit::column_of(first) })
    }
}

impl fmt::Display for Clue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let noun = self.kind.noun;
        match (self.kind.numbers, self.numbers.first()) {
            (Numbers::One { usual: None, .. }, Some(number)) => write!(f, "the {number} {noun}")?,
            _ => write!(f, "the {noun}")?,
        }
        match (self.kind.place, &self.cells[..], self.line()) {
            (_, [], _) => Ok(()),
            (Place::Wall, [a, b], _) => write!(f, " between {a} and {b}"),
            (Place::Path(_), [first, .., last], _) if first != last => {
                write!(f, " from {first} to {last}")
            }
            (Place::Line, _, Some(line)) => write!(f, " in {line}"),
            (Place::Diagonal, [first, ..], _) => write!(f, " from {first}"),
            (_, [first, ..], _) => write!(f, " at {first}"),
        }
    }
}
