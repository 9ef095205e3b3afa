//! Cages that are listed, each as a row of numbers, in whatever order their writer chose.
//!
//! Every way to read the numbers is tried. The right one is that whose cages do not overlap and
//! can reach their sums, so nothing is guessed from the punctuation.

use super::areas;
use crate::formats::base::entry::{Entry, Found, placed};
use crate::formats::base::error::{Fault, ReadError};
use crate::puzzle::{Cage, Cell, CellSet, Digit, Grid, Puzzle, combinations};

/// The numbers of one cage.
#[derive(Clone, Debug)]
pub(in crate::formats) struct Listed {
    pub(in crate::formats) line: usize,
    pub(in crate::formats) numbers: Vec<u32>,
    /// How many of its cells were written like `r1c2`, and are now a row and a column from 1.
    pub(in crate::formats) named: usize,
}

impl Listed {
    /// Adds a word in lower case, if it is a small number, or a cell like `r1c2` or `a2`.
    pub(in crate::formats) fn add(&mut self, word: &str) -> Option<()> {
        let lettered = match *word.as_bytes() {
            [row @ b'a'..=b'i', column @ b'1'..=b'9'] => {
                Cell::new((row - b'a').into(), (column - b'1').into())
            }
            // Some skip the letter I.
            [b'j', column @ b'1'..=b'9'] => Cell::new(8, (column - b'1').into()),
            _ => None,
        };
        match Cell::parse(word).or(lettered) {
            Some(cell) => {
                self.numbers.extend([cell.row(), cell.column()].map(|place| place as u32 + 1));
                self.named += 1;
            }
            None => self.numbers.push(word.parse().ok().filter(|_| word.len() <= 2)?),
        }
        Some(())
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Order {
    SumCells,
    SumSizeCells,
    SizeSumCells,
    CellsSum,
    SizeCellsSum,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Form {
    Pair,
    /// A row, a column, and a 0 for the empty cell.
    PairAndZero,
    Index,
    /// A row and a column as the two figures of one number.
    Figures,
}

/// One way to read a list.
#[derive(Clone, Copy)]
struct Scheme {
    is_numbered: bool,
    order: Order,
    form: Form,
    counts_from: u32,
}

impl Scheme {
    fn all(list: &[Listed]) -> Vec<Scheme> {
        use Order::{CellsSum, SizeCellsSum, SizeSumCells, SumCells, SumSizeCells};
        let counts_up =
            |from: u32| (from..).zip(list).all(|(at, cage)| cage.numbers.first() == Some(&at));
        let may_be_numbered = counts_up(0) || counts_up(1);
        let has_names = list.iter().any(|cage| cage.named > 0);
        let mut schemes = Vec::new();
        for order in [SumCells, CellsSum, SumSizeCells, SizeSumCells, SizeCellsSum] {
            for form in [Form::Pair, Form::PairAndZero, Form::Index, Form::Figures] {
                for (counts_from, is_numbered) in [(1, false), (0, false), (1, true), (0, true)] {
                    let fits_names = !has_names || form == Form::Pair && counts_from == 1;
                    if fits_names && (may_be_numbered || !is_numbered) {
                        schemes.push(Scheme { is_numbered, order, form, counts_from });
                    }
                }
            }
        }
        schemes
    }

    fn cage(self, numbers: &[u32]) -> Result<Cage, Fault> {
        let unclear = || Fault::from("this is not a sum and its cells, like the other cages");
        let (sum, size, cells) = match (self.order, numbers.get(self.is_numbered.into()..)) {
            (Order::SumCells, Some([sum, cells @ ..]))
            | (Order::CellsSum, Some([cells @ .., sum])) => (sum, None, cells),
            (Order::SumSizeCells, Some([sum, size, cells @ ..]))
            | (Order::SizeSumCells, Some([size, sum, cells @ ..]))
            | (Order::SizeCellsSum, Some([size, cells @ .., sum])) => (sum, Some(*size), cells),
            _ => return Err(unclear()),
        };
        let width = match self.form {
            Form::Pair => 2,
            Form::PairAndZero => 3,
            Form::Index | Form::Figures => 1,
        };
        let cell = |numbers: &[u32]| match (self.form, numbers) {
            (Form::Pair, &[row, column]) | (Form::PairAndZero, &[row, column, 0]) => {
                cell_at(row, column, self.counts_from)
            }
            (Form::Figures, &[both]) => cell_at(both / 10, both % 10, self.counts_from),
            (Form::Index, &[index]) => {
                index.checked_sub(self.counts_from).and_then(|at| cell_at(at / 9, at % 9, 0))
            }
            _ => None,
        };
        let area: CellSet =
            cells.chunks(width).map(cell).collect::<Option<_>>().ok_or_else(unclear)?;
        if area.len() * width != cells.len() || size.is_some_and(|size| size as usize != area.len())
        {
            return Err(unclear());
        }
        Ok(Cage::new(area, Some(*sum).filter(|&sum| sum != 0))?)
    }

    /// The killer, or else how many cages made sense and the first that did not.
    fn read(self, list: &[Listed]) -> Result<Puzzle, (usize, ReadError)> {
        let (mut cages, mut covered, mut fault) = (Vec::new(), CellSet::EMPTY, None);
        for listed in list {
            let cage = self.cage(&listed.numbers).and_then(|cage| {
                let shared = (covered & cage.cells()).first();
                shared.map_or(Ok(cage), |cell| Err(format!("{cell} is in two cages").into()))
            });
            match cage {
                Ok(cage) => {
                    covered |= cage.cells();
                    cages.push(cage);
                }
                Err(cause) => drop(fault.get_or_insert_with(|| cause.at(listed.line))),
            }
        }
        let sound = cages.iter().filter(|cage| areas::is_one_piece(cage.cells())).count();
        let killer = || areas::killer(Grid::BLANK, cages).map_err(|fault| fault.at(list[0].line));
        fault.map_or_else(killer, Err).map(|entry| entry.puzzle).map_err(|fault| (sound, fault))
    }
}

fn cell_at(row: u32, column: u32, counts_from: u32) -> Option<Cell> {
    let place = |number: u32| usize::try_from(number.checked_sub(counts_from)?).ok();
    Cell::new(place(row)?, place(column)?)
}

/// The killer of the list, or its fault. Nothing, if most of it makes no sense as cages.
pub(in crate::formats) fn read(list: &[Listed]) -> Option<Found> {
    let line = list.first()?.line;
    let (mut readings, mut nearest) = (Vec::new(), (list.len() / 2, None));
    for scheme in Scheme::all(list) {
        match scheme.read(list) {
            Ok(puzzle) => readings.push(puzzle),
            Err((sound, fault)) if sound > nearest.0 => nearest = (sound, Some(fault)),
            Err(_) => {}
        }
    }
    // A few numbers can be scattered cages by chance, but hardly whole ones, or a whole grid's.
    let proof = |puzzle: &Puzzle| {
        let are_whole = puzzle.cages().iter().all(|cage| areas::is_one_piece(cage.cells()));
        (areas::are_everywhere(puzzle), are_whole || list.iter().all(|cage| cage.named > 0))
    };
    let Some(best) = readings.iter().map(proof).max().filter(|&best| best != (false, false)) else {
        return nearest.1.map(Err);
    };
    readings.retain(|puzzle| proof(puzzle) == best);
    let (first, others) = readings.split_first()?;
    if others.iter().any(|other| other != first && Some(other) != transposed(first).as_ref()) {
        let cause = "these cages can be read in more than one way: name their cells, as in r1c2";
        return Some(Err(ReadError::new(line, cause)));
    }
    Some(Ok(Entry::new(first.clone()).at(line)))
}

/// The cages with rows for columns.
pub(in crate::formats) fn transposed(killer: &Puzzle) -> Option<Puzzle> {
    let turned = |cage: &Cage| {
        let cells = cage.iter().filter_map(|cell| Cell::new(cell.column(), cell.row()));
        Cage::new(cells, cage.sum().map(u32::from)).ok()
    };
    let cages = killer.cages().iter().map(turned).collect::<Option<_>>()?;
    Puzzle::with_cages(Grid::BLANK, cages).ok()
}

/// Whether each cage can hold the givens that fall in it.
pub(in crate::formats) fn fit(givens: &Grid, killer: &Puzzle) -> bool {
    killer.cages().iter().all(|cage| {
        let digits = givens.digits_in(cage.cells());
        let reaches =
            |sum| combinations(cage.cells().len(), sum).iter().any(|&set| digits.is_subset(set));
        digits.len() == (givens.filled() & cage.cells()).len() && cage.sum().is_none_or(reaches)
    })
}

/// The killer, turned if its list gave columns first, which only the givens can show.
pub(in crate::formats) fn facing(givens: &Grid, killer: Puzzle) -> Puzzle {
    transposed(&killer)
        .filter(|turned| !fit(givens, &killer) && fit(givens, turned))
        .unwrap_or(killer)
}

/// A classic as a row, a column and a digit for each given.
pub(in crate::formats) fn triples(list: &[Listed]) -> Option<Found> {
    let grid = |counts_from: u32| {
        let (mut givens, mut seen) = (Grid::BLANK, CellSet::EMPTY);
        for listed in list {
            let [row, column, digit @ 0..=9] = listed.numbers[..] else { return None };
            let cell = cell_at(row, column, counts_from).filter(|&cell| !seen.contains(cell))?;
            seen.insert(cell);
            givens[cell] = Digit::new(digit as u8);
        }
        Some(givens)
    };
    let read = match (grid(0), grid(1)) {
        (Some(_), Some(_)) => {
            Err("it is unclear whether these rows and columns count from 0 or from 1".into())
        }
        (one, other) => Ok(Entry::classic(one.or(other)?)),
    };
    Some(placed(read, list.first()?.line))
}
