//! Puzzles for the tests of both engines, and a judge that is too plain to be wrong.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IteratorRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

use super::answer::Solutions;
use crate::puzzle::{
    Cage, Cell, CellSet, Conflict, Digit, Geometry, Grid, PerCell, Puzzle, Solution, Unit, UnitKind,
};

/// A puzzle with so many givens, perhaps with cages. Some have a slip in them, and some of the
/// cages have no sum or are left out, so there may be no solution, one or several.
pub(super) fn random_puzzle(seed: u64, givens: usize, with_cages: bool) -> Puzzle {
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
    let full = random_grid(rng);
    let mut grid = Grid::BLANK;
    for cell in Cell::all().sample(rng, givens) {
        grid[cell] = full[cell];
    }
    if rng.random_ratio(1, 4) {
        let cell = Cell::all().choose(rng).unwrap();
        grid[cell] = Puzzle::classic(grid).allowed_digits(&grid, cell).iter().choose(rng);
    }
    let cages = if with_cages { random_cages(rng, &full) } else { Vec::new() };
    Puzzle::with_cages(grid, cages).unwrap()
}

fn random_grid(rng: &mut Xoshiro256PlusPlus) -> Grid {
    let mut digits: Vec<Digit> = Digit::all().collect();
    let mut grid = Grid::BLANK;
    // The boxes on a diagonal do not see each other, and any digits in them can be completed.
    for number in [0, 4, 8] {
        digits.shuffle(rng);
        for (cell, &digit) in
            Geometry::standard().cells_of(Unit::new(UnitKind::Box, number)).iter().zip(&digits)
        {
            grid[cell] = Some(digit);
        }
    }
    let mut found = Vec::new();
    try_everything(&Puzzle::classic(grid), &mut grid, &mut found);
    found[0].to_grid()
}

fn random_cages(rng: &mut Xoshiro256PlusPlus, full: &Grid) -> Vec<Cage> {
    let (mut cages, mut free) = (Vec::new(), CellSet::ALL);
    while let Some(first) = free.first() {
        let mut cells = CellSet::only(first);
        for _ in 1..if rng.random_ratio(1, 8) { 9 } else { rng.random_range(1..5) } {
            let next = (cells.iter().map(Cell::neighbours).collect::<CellSet>() & free).iter();
            let is_new = |&cell: &Cell| !full.digits_in(cells).contains(full[cell].unwrap());
            cells |= next.filter(is_new).choose(rng).into_iter().collect();
        }
        free -= cells;
        let sum = u32::from(full.sum_of(cells)) + u32::from(rng.random_ratio(1, 150));
        let cage = Cage::new(cells, rng.random_ratio(9, 10).then_some(sum));
        cages.extend(cage.ok().filter(|_| rng.random_ratio(9, 10)));
    }
    cages
}

/// The number of solutions, up to two, by trying digits in the cell that allows fewest.
pub(super) fn count_plainly(puzzle: &Puzzle) -> usize {
    let mut found = Vec::new();
    try_everything(puzzle, &mut puzzle.givens().clone(), &mut found);
    found.len()
}

fn try_everything(puzzle: &Puzzle, grid: &mut Grid, found: &mut Vec<Solution>) {
    let blank = !grid.filled();
    let has_wrong_sum = |cage: &Cage| {
        let total = grid.sum_of(cage.cells());
        !cage.cells().intersects(blank) && cage.sum().is_some_and(|sum| total != u16::from(sum))
    };
    if puzzle.cages().iter().any(has_wrong_sum) {
        return;
    }
    let choices = blank.iter().map(|cell| (cell, puzzle.allowed_digits(grid, cell)));
    let Some((cell, digits)) = choices.min_by_key(|(_, digits)| digits.len()) else {
        found.extend(Solution::from_grid(grid).filter(|solution| solves(solution, puzzle)));
        return;
    };
    for digit in digits {
        grid[cell] = Some(digit);
        if found.len() < 2 {
            try_everything(puzzle, grid, found);
        }
    }
    grid[cell] = None;
}

fn solves(solution: &Solution, puzzle: &Puzzle) -> bool {
    let with_givens = PerCell::from_fn(|cell| puzzle.given(cell).or(Some(solution.digit(cell))));
    with_givens == solution.to_grid() && Conflict::find_all(puzzle, &with_givens).is_empty()
}

/// The number of solutions in an answer, having checked that they differ and keep the rules.
pub(super) fn checked_count(solutions: Solutions, puzzle: &Puzzle) -> usize {
    let listed = match solutions {
        Solutions::None => vec![],
        Solutions::One(only) => vec![only],
        Solutions::Multiple(first, second) => vec![first, second],
    };
    assert!(listed.iter().all(|solution| solves(solution, puzzle)), "{solutions:?}");
    assert!(listed.windows(2).all(|pair| pair[0] != pair[1]), "{solutions:?}");
    listed.len()
}
