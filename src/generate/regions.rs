//! The shapes of a jigsaw's regions.

use super::random::Random;
use super::symmetry::Symmetry;
use crate::puzzle::{Cell, CellSet, Clue, ClueKind, Size};

/// How many trades are drawn for each that is wanted.
const DRAWS: usize = 40;

pub(super) fn rows(size: Size) -> Vec<CellSet> {
    let row = |row| size.cells().iter().filter(|cell| cell.row() == row).collect();
    (0..size.side()).map(row).collect()
}

pub(super) fn as_clues(kind: &'static ClueKind, regions: &[CellSet]) -> Vec<Clue> {
    regions.iter().map(|&cells| Clue::new(kind, cells)).collect()
}

/// Whether the regions are compact, and at most one is a plain rectangle.
pub(super) fn look_like_a_jigsaw(regions: &[CellSet]) -> bool {
    let is_rectangle = |cells: &&CellSet| {
        let lines = |of: fn(Cell) -> usize| cells.iter().fold(0_u16, |all, it| all | 1 << of(it));
        (lines(Cell::row).count_ones() * lines(Cell::column).count_ones()) as usize == cells.len()
    };
    regions.iter().filter(is_rectangle).count() <= 1
        && regions.iter().all(|&cells| outline(cells) <= longest_outline(cells))
}

/// The regions after neighbours have traded a cell so many times. They keep a symmetry that they
/// have.
pub(super) fn reshaped(
    regions: &[CellSet],
    size: Size,
    symmetry: Symmetry,
    mut trades: usize,
    random: &mut Random,
) -> Vec<CellSet> {
    let mut regions = regions.to_vec();
    for _ in 0..trades * DRAWS {
        if let Some(next) = traded(&regions, size, symmetry, random) {
            regions = next;
            trades -= 1;
        }
        if trades == 0 {
            break;
        }
    }
    regions
}

fn traded(
    regions: &[CellSet],
    size: Size,
    symmetry: Symmetry,
    random: &mut Random,
) -> Option<Vec<CellSet>> {
    let own = regions[random.below(regions.len())];
    let mut taken = random.pick(own.surroundings() & size.cells())?;
    let other = regions.iter().find(|cells| cells.contains(taken))?;
    let mut given = random.pick(other.surroundings() & own)?;
    let mut next = regions.to_vec();
    for _ in 0..symmetry.order() {
        for cells in next.iter_mut().filter(|it| it.contains(taken) != it.contains(given)) {
            cells.toggle(taken);
            cells.toggle(given);
        }
        [taken, given] = [taken, given].map(|cell| symmetry.image(size, cell));
    }
    let is_in_shape = |(&new, &old): (&CellSet, &CellSet)| {
        new.first().is_some_and(|first| new.area_around(first) == new)
            && outline(new) <= longest_outline(new).max(outline(old))
    };
    next.iter().zip(regions).all(is_in_shape).then_some(next)
}

fn outline(cells: CellSet) -> usize {
    cells.iter().map(|cell| 4 - (CellSet::only(cell).surroundings() & cells).len()).sum()
}

/// A region of seven cells or more is no mere snake.
fn longest_outline(cells: CellSet) -> usize {
    (2 * cells.len()).max(14)
}
