//! Plain backtracking.

use super::answer::Solutions;
use crate::cancel::{Cancel, Cancelled};
use crate::puzzle::*;

pub(super) fn solve(
    puzzle: &Puzzle,
    excluded: Option<Candidate>,
    limit: usize,
    cancel: &Cancel,
) -> Result<Solutions, Cancelled> {
    let mut state =
        PerCell::from_fn(|cell| puzzle.given(cell).map_or(DigitSet::ALL, DigitSet::only));
    if let Some(Candidate { cell, digit }) = excluded {
        state[cell].remove(digit);
    }
    let units = puzzle.units().map(|unit| (unit.cells(), Some(Unit::SUM)));
    let cages = puzzle.cages().iter().map(|cage| (cage.cells(), cage.sum()));
    let mut groups: Vec<(Vec<Cell>, Option<u8>)> =
        units.chain(cages).map(|(cells, sum)| (cells.iter().collect(), sum)).collect();
    for unit in puzzle.units().filter(|_| !puzzle.cages().is_empty()) {
        let inside = || {
            puzzle.cages().iter().filter(|c| c.sum().is_some() && c.cells().is_subset(unit.cells()))
        };
        let rest = unit.cells() - inside().map(Cage::cells).collect::<CellSet>();
        groups.push((
            rest.iter().collect(),
            Some(45u8.wrapping_sub(inside().filter_map(Cage::sum).sum())),
        ));
    }
    let (mut stack, mut found, mut weights) = (vec![state], Vec::new(), PerCell([1u64; 81]));
    while found.len() < limit
        && let Some(mut state) = stack.pop()
    {
        if cancel.is_cancelled() {
            return Err(Cancelled);
        }
        if let Err(cells) = propagate(&mut state, &groups) {
            cells.iter().for_each(|&cell| weights[cell] += 1);
            continue;
        }
        let open = Cell::all().filter(|&cell| state[cell].len() > 1);
        match open.max_by_key(|&cell| weights[cell] * 2520 / state[cell].len() as u64) {
            None => {
                found.extend(Solution::from_grid(&PerCell::from_fn(|cell| state[cell].first())))
            }
            Some(cell) => stack.extend(state[cell].iter().map(|digit| {
                let mut next = state;
                next[cell] = DigitSet::only(digit);
                next
            })),
        }
    }
    Ok(match found[..] {
        [] => Solutions::None,
        [only] => Solutions::One(only),
        [first, second, ..] => Solutions::Multiple(first, second),
    })
}

fn propagate<'a>(
    state: &mut PerCell<DigitSet>,
    groups: &'a [(Vec<Cell>, Option<u8>)],
) -> Result<(), &'a [Cell]> {
    loop {
        let before = *state;
        for (cells, sum) in groups {
            let [mut once, mut twice, mut fixed] = [DigitSet::EMPTY; 3];
            for &cell in cells {
                twice |= once & state[cell];
                once |= state[cell];
                if state[cell].single().is_some() {
                    if fixed.intersects(state[cell]) {
                        return Err(cells);
                    }
                    fixed |= state[cell];
                }
            }
            let (mut allowed, mut needed) = (DigitSet::ALL, DigitSet::EMPTY);
            if let Some(sum) = *sum {
                (allowed, needed) = (needed, allowed);
                for &digits in combinations(cells.len(), sum) {
                    if fixed.is_subset(digits) && digits.is_subset(once) {
                        allowed |= digits;
                        needed &= digits;
                    }
                }
            }
            for &cell in cells {
                let mut digits = state[cell] & allowed;
                if state[cell].single().is_none() {
                    digits -= fixed;
                }
                if digits.intersects(needed - twice) {
                    digits &= needed - twice;
                }
                if digits.is_empty() {
                    return Err(cells);
                }
                state[cell] = digits;
            }
        }
        if *state == before {
            return Ok(());
        }
    }
}
