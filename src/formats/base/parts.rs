//! A puzzle's parts, as a reader gathers them.

use super::entry::Entry;
use super::error::{Fault, quoted};
use super::rules;
use crate::order::Order;
use crate::puzzle::rules::{diagonal, even_odd, extra_region, jigsaw, kropki, non_consecutive};
use crate::puzzle::{Cage, Cell, CellSet, Clue, Digit, DigitSet, Grid, Numbers, Puzzle, Size};

/// Nothing is checked until they are made an entry.
#[derive(Clone, Debug)]
pub(in crate::formats) struct Parts {
    pub(in crate::formats) size: Size,
    pub(in crate::formats) givens: Grid,
    pub(in crate::formats) cages: Vec<Cage>,
    pub(in crate::formats) clues: Vec<Clue>,
}

impl Parts {
    pub(in crate::formats) fn new(size: Size) -> Parts {
        Parts { size, givens: Grid::BLANK, cages: Vec::new(), clues: Vec::new() }
    }

    pub(in crate::formats) fn of(puzzle: &Puzzle) -> Parts {
        let (cages, clues) = (puzzle.cages().to_vec(), puzzle.clues().to_vec());
        Parts { size: puzzle.size(), givens: *puzzle.givens(), cages, clues }
    }

    pub(in crate::formats) fn give(&mut self, cell: Cell, digit: Digit) -> Result<(), Fault> {
        match self.givens[cell].replace(digit) {
            Some(other) if other != digit => {
                Err(format!("{cell} is given as both {other} and {digit}").into())
            }
            _ => Ok(()),
        }
    }

    /// Keeps the cell to these digits, with the clue that shows it best.
    pub(in crate::formats) fn limit(&mut self, cell: Cell, digits: DigitSet) -> Result<(), Fault> {
        let evens: DigitSet = self.size.digits().iter().filter(|it| it.get() % 2 == 0).collect();
        let clue = match digits.single() {
            Some(digit) => return self.give(cell, digit),
            None if digits == self.size.digits() => return Ok(()),
            None if digits == evens => Clue::new(&even_odd::EVEN, [cell]),
            None if digits == self.size.digits() - evens => Clue::new(&even_odd::ODD, [cell]),
            None => Clue::new(&even_odd::CANDIDATES, [cell])
                .with(digits.iter().map(|digit| digit.get().into())),
        };
        self.clues.push(clue);
        Ok(())
    }

    /// Puts regions in place of the boxes, from a label for each cell in reading order.
    pub(in crate::formats) fn set_regions(&mut self, labels: impl IntoIterator<Item = u64>) {
        let regions = groups(self.size, labels).into_iter();
        self.clues.extend(regions.map(|cells| Clue::new(&jigsaw::REGION, cells)));
    }

    pub(in crate::formats) fn add_diagonals(&mut self) {
        self.clues.extend([&diagonal::FALLING, &diagonal::RISING].map(|kind| Clue::new(kind, [])));
    }

    /// For the formats in which the non-consecutive rule, beside dots, says only that all the
    /// white ones are given.
    pub(in crate::formats) fn exempt_dots(&mut self) {
        let has_dots = self.clues.iter().any(|clue| kropki::RULE.kinds.contains(&clue.kind));
        for clue in &mut self.clues {
            if has_dots && *clue.kind == non_consecutive::NON_CONSECUTIVE {
                clue.kind = &kropki::ALL_WHITE_DOTS;
            }
        }
    }

    /// Cages cannot overlap, but one without a sum asks no more than an extra region does.
    fn part_cages(&mut self) {
        self.cages.order_by_key(|cage| (cage.sum().is_none(), cage.cells().bits(), cage.sum()));
        self.cages.dedup();
        let mut caged = CellSet::EMPTY;
        self.cages.retain(|cage| {
            let is_region = cage.sum().is_none() && !(caged & cage.cells()).is_empty();
            if is_region {
                self.clues.push(Clue::new(&extra_region::EXTRA_REGION, cage.iter()));
            } else {
                caged |= cage.cells();
            }
            !is_region
        });
    }

    pub(in crate::formats) fn into_entry(mut self) -> Result<Entry, Fault> {
        self.part_cages();
        Ok(Entry::new(Puzzle::variant(self.size, self.givens, self.cages, self.clues)?))
    }
}

/// The cells that share each label, from a label for each cell in reading order.
pub(in crate::formats) fn groups(
    size: Size,
    labels: impl IntoIterator<Item = u64>,
) -> Vec<CellSet> {
    let mut groups: Vec<(u64, CellSet)> = Vec::new();
    for (cell, label) in size.cells().iter().zip(labels) {
        match groups.iter_mut().find(|(known, _)| *known == label) {
            Some((_, cells)) => *cells = cells.with(cell),
            None => groups.push((label, CellSet::only(cell))),
        }
    }
    groups.into_iter().map(|(_, cells)| cells).collect()
}

/// The size with so many cells a side, if it is played.
pub(in crate::formats) fn size(side: usize) -> Result<Size, Fault> {
    Size::new(side).ok_or_else(|| rules::other_size(side))
}

pub(in crate::formats) fn cell(name: &str) -> Result<Cell, Fault> {
    Cell::parse(name)
        .ok_or_else(|| format!("{} is not a cell from r1c1 to r9c9", quoted(name)).into())
}

/// The rows down and columns right, each from -1 to 1, that lead from one cell towards another.
pub(in crate::formats) fn step(from: Cell, to: Cell) -> [isize; 2] {
    [to.row().cmp(&from.row()) as isize, to.column().cmp(&from.column()) as isize]
}

/// The cells that a clue in the margin looks along: in these steps, or else straight across.
pub(in crate::formats) fn seen_from(
    [row, column]: [isize; 2],
    step: Option<[isize; 2]>,
    size: Size,
) -> Option<Vec<Cell>> {
    let inward = |at: isize| isize::from(at < 0) - isize::from(at >= size.side() as isize);
    let [down, right] = step.unwrap_or([inward(row), inward(column)]);
    let first = size.offset(Cell::from_index(0), row + down, column + right)?;
    ([down, right] != [0, 0]).then(|| size.ray(first, down, right))
}

/// Whether the clue has one number, and not just the one that may be left out.
pub(in crate::formats) fn has_own_number(clue: &Clue, size: Size) -> bool {
    let Numbers::One { usual, .. } = clue.kind.numbers else { return false };
    usual.is_none_or(|usual| usual(size) != clue.number())
}

pub(in crate::formats) fn diagonals_in(puzzle: &Puzzle) -> usize {
    let is_diagonal = |clue: &&Clue| [&diagonal::FALLING, &diagonal::RISING].contains(&clue.kind);
    puzzle.clues().iter().filter(is_diagonal).count()
}

/// The classic or killer with both diagonals as well.
pub(in crate::formats) fn with_diagonals(entry: Entry) -> Result<Entry, Fault> {
    let mut parts = Parts::of(&entry.puzzle);
    parts.add_diagonals();
    Ok(Entry { puzzle: parts.into_entry()?.puzzle, ..entry })
}
