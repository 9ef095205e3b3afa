//! Laying thermometers, arrows and other lines in a pattern, and finding a solution that suits them.

use super::footprint::Footprint;
use crate::generate::goal::Goal;
use crate::generate::ground::Ground;
use crate::generate::random::Random;
use crate::generate::scale::{by_area, by_side};
use crate::generate::symmetry::Symmetry;
use crate::puzzle::{Cell, CellSet, Clue, ClueKind, Demand, DigitSet, Geometry, Size};

const DRAWS: usize = 6000;
/// How often a new solution may be looked for in vain, and with how many guesses.
const FAILURES: usize = 60;
const GUESSES: u64 = 150;
/// Of a 9x9's cells.
const MOST_COVERED: usize = 54;
/// Rows down and columns right, clockwise. The even ones are along a row or a column.
const HEADINGS: [(isize, isize); 8] =
    [(0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1)];

/// For each kind, from its fewest to its most lines if there is room, none of which meet. They have
/// the symmetry, unless the other rules leave too few solutions to choose from.
pub(super) fn lay(
    ground: &mut Ground,
    wanted: &[(&'static ClueKind, [usize; 2])],
    symmetry: Symmetry,
    goal: &Goal,
    random: &mut Random,
) -> Vec<Clue> {
    let size = ground.size;
    let (mut lines, mut taken) = (Vec::<Clue>::new(), Footprint::default());
    let (mut free, mut failures) = (size.cells(), 0);
    let Some(blank) = ground.puzzle(CellSet::EMPTY, Vec::new(), Vec::new()) else { return lines };
    for &(kind, [fewest, most]) in wanted.iter().cycle().take(DRAWS) {
        let laid = lines.iter().filter(|line| line.kind == kind).count();
        let may_search = failures < FAILURES;
        let has_room = (size.cells() - free).len() < by_area(MOST_COVERED, size);
        if laid >= if may_search && has_room { most } else { fewest } {
            continue;
        }
        let length = random.between(kind.taste.length.map(|cells| by_side(cells, size).max(3)));
        let Some(path) = path(free, length, random) else { continue };
        let symmetry = if may_search { symmetry } else { Symmetry::None };
        let Some(new) = with_images(Clue::new(kind, path), size, symmetry) else { continue };
        let room = new.iter().try_fold(taken, |all, line| all.beside(Footprint::of_clue(line)));
        let Some(room) = room else { continue };
        if laid + new.len() > most + 1
            || !new.iter().all(|line| is_promising(line, ground, blank.geometry()))
        {
            continue;
        }
        if !new.iter().all(|line| ground.keeps(line)) {
            let all = || [&lines[..], &new].concat();
            if !may_search || ground.refill(all(), GUESSES, goal, random).is_none() {
                failures += 1;
                continue;
            }
        }
        free -= new.iter().map(Clue::cell_set).collect();
        taken = room;
        lines.extend(new);
    }
    goal.spend(if wanted.is_empty() { 0 } else { 10 });
    lines
}

/// A path that the eye follows easily: mostly along rows and columns, with few bends and no sharp one.
fn path(free: CellSet, length: usize, random: &mut Random) -> Option<Vec<Cell>> {
    let may_slant = random.one_in(3);
    let mut heading = if may_slant { random.below(8) } else { 2 * random.below(4) };
    let mut path = vec![random.pick(free)?];
    let mut bends_left = length / 2;
    while path.len() < length {
        let last = *path.last()?;
        let step = |heading: usize| {
            let (down, right) = HEADINGS[heading];
            last.offset(down, right).filter(|&it| free.contains(it) && !path.contains(&it))
        };
        if path.len() > 1 && bends_left > 0 && (step(heading).is_none() || random.one_in(3)) {
            let turn = if may_slant { 1 } else { 2 };
            heading = (heading + if random.one_in(2) { turn } else { 8 - turn }) % 8;
            bends_left -= 1;
        }
        path.push(step(heading)?);
    }
    Some(path)
}

/// The line and its images, if it can be. One that is its own image stands alone.
fn with_images(line: Clue, size: Size, symmetry: Symmetry) -> Option<Vec<Clue>> {
    let mut lines = vec![line.checked(size).ok()?];
    loop {
        let mut image = lines.last()?.clone();
        image.cells.iter_mut().for_each(|cell| *cell = symmetry.image(size, *cell));
        if image.cell_set() == lines[0].cell_set() {
            return Some(lines);
        }
        lines.push(image);
    }
}

/// Whether it asks something, and not that two cells which see each other be alike. A search is
/// slow to see that.
fn is_promising(line: &Clue, ground: &Ground, geometry: &Geometry) -> bool {
    let demands = (line.kind.demands)(line, &ground.setting());
    let can_be_met = |demand: &Demand| match *demand {
        Demand::Pair([a, b], relation) if geometry.peers(a).contains(b) => {
            let mut digits = geometry.digits().iter().map(DigitSet::only);
            digits.any(|digit| !relation.partners(0, digit).is_subset(digit))
        }
        _ => true,
    };
    !demands.is_empty() && demands.iter().all(can_be_met)
}
