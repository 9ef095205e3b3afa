//! Whether the digits so far break a clue, and how to say so.

use super::cell::{Cell, CellSet, PerCell};
use super::clue::Clue;
use super::definition::Puzzle;
use super::demand::{Demand, Term};
use super::digit::DigitSet;
use super::grid::Grid;
use super::variant::Constraint;
use crate::words::{and_list, counted, spelled};

/// A way in which a grid breaks a clue.
pub(super) struct Breach {
    /// The clue's place in [`Puzzle::clues`].
    pub(super) clue: usize,
    /// The filled cells that break it.
    pub(super) cells: CellSet,
    pub(super) words: String,
}

/// A repeat within a unit is left to the unit.
pub(super) fn breaches(puzzle: &Puzzle, grid: &Grid) -> Vec<Breach> {
    let digits = puzzle.geometry().digits();
    let options = PerCell::from_fn(|cell| grid[cell].map_or(digits, DigitSet::only));
    let (filled, mut found) = (grid.filled(), Vec::<Breach>::new());
    for (index, clue) in puzzle.clues().iter().enumerate() {
        let mut own: Vec<(CellSet, String)> = Vec::new();
        for constraint in puzzle.constraints_of(index) {
            let cells = constraint.cells & filled;
            if let Demand::Distinct(_) = constraint.demand {
                for digit in grid.digits_in(cells).iter().filter(|_| grid.repeats_in(cells)) {
                    let holders = grid.cells_holding(digit) & cells;
                    let is_named = puzzle.geometry().units_holding(holders).count() > 0
                        || own.iter().any(|(named, _)| holders.is_subset(*named));
                    if holders.len() > 1 && !is_named {
                        let count = spelled(holders.len());
                        own.push((holders, format!("{count} {digit}s break {clue}")));
                    }
                }
            } else if !cells.is_empty() && constraint.demand.narrow(&mut options.clone()).is_err() {
                let words = describe(clue, constraint, grid);
                own.push((cells, words.unwrap_or_else(|| unfinishable(clue, cells, grid))));
            }
        }
        // A clue for the whole grid lists no cells: it would be a puzzle of its own.
        let cells = clue.cell_set() & filled;
        let clashes = |cell: Cell| cells.iter().any(|other| clash(puzzle, grid, [cell, other]));
        if own.is_empty()
            && !cells.is_empty()
            && !puzzle.constraints_of(index).is_empty()
            && !cells.iter().any(clashes)
            && !puzzle.can_fill(index, &[], options)
        {
            own.push((cells, unfinishable(clue, cells, grid)));
        }
        own.dedup();
        found.extend(own.into_iter().map(|(cells, words)| Breach { clue: index, cells, words }));
    }
    found
}

fn clash(puzzle: &Puzzle, grid: &Grid, [a, b]: [Cell; 2]) -> bool {
    grid[a] == grid[b] && puzzle.peers(a).contains(b)
}

fn unfinishable(clue: &Clue, filled: CellSet, grid: &Grid) -> String {
    let digits = and_list(filled.iter().map(|cell| grid.value(cell)));
    match filled.len() {
        1 if clue.cells.is_empty() => format!("{clue} leaves no digit to go with that {digits}"),
        1..=3 => format!("{clue} cannot be finished with {digits} there"),
        _ => format!("{clue} cannot be finished"),
    }
}

/// What is wrong, if the digits show it plainly.
fn describe(clue: &Clue, constraint: &Constraint, grid: &Grid) -> Option<String> {
    let filled = grid.filled();
    let is_full = constraint.cells.is_subset(filled);
    let fault = match &constraint.demand {
        Demand::Allowed(cell, _) => format!("cannot hold {}", grid.value(*cell)),
        Demand::Pair(cells, _) if is_full => {
            format!("says that {}", (clue.kind.pair_words)(clue, *cells))
        }
        Demand::Sum { terms, total } => {
            let side = |sign: i16| -> i16 {
                let part =
                    |term: &Term| (sign * term.weight).max(0) * i16::from(grid.value(term.cell));
                terms.iter().map(part).sum()
            };
            let (placed, due) = (side(1), side(-1) + total);
            let open: Vec<&Term> = terms.iter().filter(|it| !filled.contains(it.cell)).collect();
            match counted(open.len(), "cell") {
                _ if is_full => format!("adds up to {placed}, not {due}"),
                _ if open.iter().any(|term| term.weight < 0) => return None,
                open => format!("has {placed} with {open} to go, so it cannot make {due}"),
            }
        }
        Demand::EqualSums(groups) => {
            let full = groups.iter().filter(|group| group.is_subset(filled));
            let mut sums: Vec<u16> = full.map(|&group| grid.sum_of(group)).collect();
            sums.dedup();
            (sums.len() > 1).then(|| format!("has parts that add up to {}", and_list(sums)))?
        }
        Demand::Run(cells) => {
            let held = grid.digits_in(*cells);
            let ([low, high], count) = (held.bounds(), cells.len());
            match usize::from(high - low) >= count {
                true => format!("has {low} and {high}, too far apart for {count} cells"),
                false if grid.repeats_in(*cells) => "repeats a digit".to_owned(),
                false => return None,
            }
        }
        Demand::Holds { cells, digits } => {
            format!("has no room left for {}", and_list(grid.lacking(*cells, digits)))
        }
        Demand::Between { ends, middle } => {
            let (a, b) = (grid[ends[0]]?, grid[ends[1]]?);
            let stray = grid.digits_in(*middle).iter().find(|&it| it <= a.min(b) || a.max(b) <= it);
            match stray {
                Some(stray) => format!("has {stray}, which is not between {a} and {b}"),
                None => format!("has no digit between {a} and {b}"),
            }
        }
        Demand::Sandwich { line, sum } => {
            let is_crust = |cell: &Cell| [1, line.len()].contains(&grid.value(*cell).into());
            let [first, last] = [line.iter().position(is_crust)?, line.iter().rposition(is_crust)?];
            let inside: CellSet = line.get(first + 1..last)?.iter().copied().collect();
            match (grid.sum_of(inside), (inside - filled).len()) {
                (placed, 0) if placed == u16::from(*sum) => return None,
                (placed, 0) => format!("adds up to {placed}"),
                (placed, open) => {
                    let open = counted(open, "cell");
                    format!("has {placed} with {open} to go, so it cannot make {sum}")
                }
            }
        }
        Demand::Pair(..) | Demand::Distinct(_) => return None,
    };
    Some(format!("{clue} {fault}"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::notation::variant;
    use crate::puzzle::samples::Sampler;
    use crate::puzzle::{ClueKind, Size};
    use crate::words::joined;

    fn broken(givens: &str, clue: &str) -> String {
        let puzzle = variant(6, givens, &[clue]);
        joined(breaches(&puzzle, puzzle.givens()).iter().map(|breach| &breach.words), "; ")
    }

    #[test]
    fn each_kind_of_breach_says_what_is_wrong() {
        let line = "r1c1 r1c2 r1c3";
        let row = "sandwich r1c1 r1c2 r1c3 r1c4 r1c5 r1c6 5";
        for (givens, clue, words) in [
            ("3", "even r1c1", "the even square at r1c1 cannot hold 3"),
            ("21", "thermo r1c1 r1c2", "says that r1c1 is less than r1c2"),
            ("5", &format!("thermo {line}"), "r1c3 cannot be finished with 5 there"),
            ("612", &format!("arrow {line}"), "adds up to 3, not 6"),
            ("34", &format!("arrow {line}"), "has 4 with 1 cell to go, so it cannot make 3"),
            // The two cells see each other, so they cannot both be 1.
            ("2", &format!("arrow {line}"), "cannot be finished with 2 there"),
            ("14", &format!("renban {line}"), "has 1 and 4, too far apart for 3 cells"),
            ("264", &format!("between {line}"), "has 6, which is not between 2 and 4"),
            ("146", row, "the 5 sandwich in row 1 adds up to 4"),
            (".124", "region-sum r1c2 r1c3 r1c4", "has parts that add up to 3 and 4"),
            ("12....3", "quadruple r1c1 r1c2 r2c1 r2c2 1 5 6", "has no room left for 5 and 6"),
            ("..1.......1", "anti-knight", "two 1s break the anti-knight rule"),
        ] {
            let said = broken(givens, clue);
            assert!(said.ends_with(words) && !said.contains(';'), "{clue}: {said}");
        }
        assert_eq!(broken("33", "extra-region r1c1 r1c2 r4c4"), "", "that is the row's to name");
    }

    #[test]
    fn a_full_grid_breaks_just_the_clues_that_fail_and_no_part_of_it_breaks_the_others() {
        let (mut sampler, size) = (Sampler::new(5), Size::new(6).unwrap());
        let mut seen = [0; 2];
        for kind in (0..50).flat_map(|_| ClueKind::all()) {
            let (mut grid, clue) = (sampler.full_grid(size), sampler.any_clue(kind, size));
            let Ok(puzzle) = Puzzle::variant(size, Grid::BLANK, Vec::new(), Vec::from_iter(clue))
            else {
                continue;
            };
            let is_kept = puzzle.keeps_its_clues(&grid);
            seen[usize::from(is_kept)] += 1;
            assert_eq!(crate::puzzle::Conflict::find_all(&puzzle, &grid).is_empty(), is_kept);
            for cell in puzzle.clues().iter().flat_map(|clue| &clue.cells).filter(|_| is_kept) {
                grid[*cell] = None;
                assert!(breaches(&puzzle, &grid).is_empty(), "{:?}", puzzle.clues());
            }
        }
        assert!(seen[0] > 200 && seen[1] > 200, "{seen:?}");
    }
}
