//! The clues and cages that a solution keeps.

use crate::generate::ground::Ground;
use crate::generate::random::Random;
use crate::generate::symmetry::Symmetry;
use crate::order::Order;
use crate::puzzle::{Cage, Cell, CellSet, Clue, ClueKind, Numbers, Place, Size};

/// How many cages are drawn for each cell of the grid.
const CAGE_DRAWS: usize = 4;
const CAGE_SIZES: [usize; 8] = [2, 2, 2, 2, 3, 3, 3, 4];

/// Every clue of the kind that is true, unless it is a path.
pub(super) fn true_clues(kind: &'static ClueKind, ground: &Ground) -> Vec<Clue> {
    let at = |cells: Vec<Cell>| {
        let reversed = cells.iter().rev().copied().collect();
        let turned = || (kind.place == Place::Wall).then(|| true_clue(kind, reversed, ground))?;
        true_clue(kind, cells, ground).or_else(turned)
    };
    places(kind, ground.size).into_iter().filter_map(at).collect()
}

fn places(kind: &ClueKind, size: Size) -> Vec<Vec<Cell>> {
    let cells = size.cells().iter();
    let rays = |steps: &[(isize, isize)]| {
        let from_the_edge = |&(down, right): &(isize, isize)| {
            let starts =
                size.cells().iter().filter(move |&it| size.offset(it, -down, -right).is_none());
            starts.map(move |start| size.ray(start, down, right))
        };
        steps.iter().flat_map(from_the_edge).collect::<Vec<_>>()
    };
    match kind.place {
        Place::Everywhere | Place::Group | Place::Path(_) => Vec::new(),
        Place::Cell => cells.map(|cell| vec![cell]).collect(),
        Place::Wall => size.walls().into_iter().map(Vec::from).collect(),
        Place::Corner => {
            let blocks = cells.map(|cell| cell.block() & size.cells());
            blocks.filter(|block| block.len() == 4).map(|block| block.iter().collect()).collect()
        }
        // Setters write these above and to the left.
        Place::Line => rays(&[(0, 1), (1, 0)]),
        Place::Diagonal => {
            let [fewest, most] = kind.taste.length;
            let mut diagonals = rays(&[(1, 1), (1, -1), (-1, 1), (-1, -1)]);
            diagonals.retain(|cells| (fewest..=most).contains(&cells.len()));
            diagonals
        }
    }
}

/// The clue on these cells with the numbers that make it true. A usual number is never changed.
fn true_clue(kind: &'static ClueKind, cells: Vec<Cell>, ground: &Ground) -> Option<Clue> {
    let mut clue = Clue::new(kind, cells);
    match kind.numbers {
        Numbers::None | Numbers::One { usual: Some(_), .. } => {}
        Numbers::One { usual: None, .. } => {
            (0..=ground.size.cells().len() as u32).find(|&number| {
                clue.numbers = vec![number];
                ground.keeps(&clue)
            })?;
        }
        Numbers::Digits(most) => {
            let values = clue.cells.iter().map(|&cell| ground.solution().value(cell).into());
            clue.numbers = values.take(most).collect();
        }
    }
    clue.checked(ground.size).ok().filter(|clue| ground.keeps(clue))
}

/// Small cages, each with its images. Those of different entries may overlap.
pub(super) fn cages(ground: &Ground, symmetry: Symmetry, random: &mut Random) -> Vec<Vec<Cage>> {
    let (size, mut found) = (ground.size, Vec::new());
    for start in size.cells().iter().flat_map(|cell| [cell; CAGE_DRAWS]) {
        let count = CAGE_SIZES[random.below(CAGE_SIZES.len())].min(size.side() - 1);
        let Some(shape) = random.shape(start, count, size.cells()) else { continue };
        let mut shapes: Vec<CellSet> = symmetry.images(size, shape).collect();
        shapes.order_by_key(|shape| shape.bits());
        shapes.dedup();
        found
            .extend(shapes.into_iter().map(|shape| ground.cage(shape)).collect::<Option<Vec<_>>>());
    }
    found
}
