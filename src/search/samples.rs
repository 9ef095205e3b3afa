//! Puzzles for the tests of both engines, and a judge that is too plain to be wrong.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IteratorRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

use super::answer::Solutions;
use super::backtrack::random_solution;
use crate::puzzle::samples::Sampler;
use crate::puzzle::{
    Cage, Cell, CellSet, ClueKind, Digit, Geometry, Grid, PerCell, Place, Puzzle, Size, Solution,
    Unit, UnitKind,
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

/// Holds a solver to the plain checks, on so many small puzzles with each kind of clue.
pub(super) fn for_each_variant(seeds: u64, solve: &dyn Fn(&Puzzle) -> Solutions) {
    let mut counts_seen = [0; 3];
    for (nth, kind) in ClueKind::all().enumerate() {
        for seed in 0..seeds {
            let puzzle = random_variant(kind, seed + 1000 * nth as u64);
            let count = checked_count(solve(&puzzle), &puzzle);
            assert_eq!(count, count_plainly(&puzzle), "{puzzle:?}");
            counts_seen[count] += 1;
        }
    }
    assert!(counts_seen.iter().all(|&times| times >= seeds), "{counts_seen:?}");
}

/// Half of a grid, with clues of this kind and perhaps another. Nearly all of them are true.
fn random_variant(kind: &'static ClueKind, seed: u64) -> Puzzle {
    let (sampler, rng) = (&mut Sampler::new(seed), &mut Xoshiro256PlusPlus::seed_from_u64(seed));
    let size = Size::new([4, 6, 6, 9][seed as usize % 4]).unwrap();
    let (mut full, mut clues) = (sampler.full_grid(size), Vec::new());
    let made = |clues: &[_], cages| Puzzle::variant(size, Grid::BLANK, cages, clues.to_vec());
    if kind.unit == Some(UnitKind::Box) {
        // Two boxes swap their cells of one digit.
        let mut boxes = size.boxes().unwrap();
        let swapped = full.cells_holding(Digit::from_index(0)) & (boxes[0] | boxes[1]);
        boxes[..2].iter_mut().for_each(|cells| *cells ^= swapped);
        clues.extend(boxes.into_iter().map(|cells| crate::puzzle::Clue::new(kind, cells)));
    }
    let other = ClueKind::all().filter(|it| it.place != Place::Everywhere).choose(rng).unwrap();
    for kind in [kind; 60].into_iter().chain([other; 8]) {
        let more: Vec<_> = clues.iter().cloned().chain(sampler.any_clue(kind, size)).collect();
        let Ok(puzzle) = made(&more, Vec::new()) else { continue };
        if more.len() > clues.len() && kind.place == Place::Everywhere && clues.is_empty() {
            full = random_solution(&puzzle, seed, 500).map_or(full, Solution::to_grid);
            clues = more;
        } else if clues.len() < 12 && (puzzle.keeps_its_clues(&full) || rng.random_ratio(1, 300)) {
            clues = more;
        }
    }
    let mut givens = Grid::BLANK;
    for cell in size.cells().iter().sample(rng, size.side().pow(3) / 20) {
        givens[cell] = full[cell];
    }
    let row: CellSet = Size::STANDARD.ray(Cell::FIRST, 0, 1).into_iter().take(3).collect();
    let cage =
        Cage::new(row, Some(full.sum_of(row).into())).ok().filter(|_| seed.is_multiple_of(3));
    made(&clues, cage.into_iter().collect()).unwrap().with_givens(givens)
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
    let blank = puzzle.geometry().cells() - grid.filled();
    let has_wrong_sum = |cage: &Cage| {
        let total = grid.sum_of(cage.cells());
        !cage.cells().intersects(blank) && cage.sum().is_some_and(|sum| total != u16::from(sum))
    };
    if puzzle.cages().iter().any(has_wrong_sum) {
        return;
    }
    // Of the clues, only what makes peers is trusted. The rest waits for their plain checks.
    let unseen = |cell| puzzle.geometry().digits() - grid.digits_in(puzzle.peers(cell));
    let choices = blank.iter().map(|cell| (cell, unseen(cell)));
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
    let (full, geometry) = (solution.to_grid(), puzzle.geometry());
    let keeps = |cage: &Cage| {
        let sum = full.sum_of(cage.cells());
        !full.repeats_in(cage.cells()) && cage.sum().is_none_or(|own| u16::from(own) == sum)
    };
    full == PerCell::from_fn(|cell| puzzle.given(cell).or(full[cell]))
        && geometry.units().all(|unit| full.digits_in(geometry.cells_of(unit)) == geometry.digits())
        && puzzle.cages().iter().all(keeps)
        && puzzle.keeps_its_clues(&full)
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
