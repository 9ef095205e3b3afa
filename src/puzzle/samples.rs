//! Seeded grids and clues for the tests of the rules, the solvers and the techniques.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IndexedRandom, IteratorRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

use super::{Cell, Clue, ClueKind, Digit, DigitSet, Grid, Numbers, Place, Size};

pub(crate) struct Sampler(Xoshiro256PlusPlus);

impl Sampler {
    pub(crate) fn new(seed: u64) -> Sampler {
        Sampler(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// A solved grid with the usual boxes: a pattern, with its digits and lines shuffled.
    pub(crate) fn full_grid(&mut self, size: Size) -> Grid {
        let ([height, width], side) = (size.box_shape().unwrap(), size.side());
        let mut shuffled = |chunk: usize| {
            let mut lines: Vec<usize> = (0..side).collect();
            lines.chunks_mut(chunk).for_each(|lines| lines.shuffle(&mut self.0));
            lines
        };
        let (rows, columns, digits) = (shuffled(height), shuffled(width), shuffled(side));
        Grid::from_fn(|cell| {
            let (row, column) = (rows.get(cell.row())?, columns.get(cell.column())?);
            Some(Digit::from_index(digits[(row % height * width + row / height + column) % side]))
        })
    }

    pub(crate) fn some_digits(&mut self, size: Size) -> DigitSet {
        DigitSet::from_bits(self.0.random::<u16>() & self.0.random::<u16>()) & size.digits()
    }

    /// A clue of this kind somewhere, unless the one that was tried cannot be.
    pub(crate) fn any_clue(&mut self, kind: &'static ClueKind, size: Size) -> Option<Clue> {
        let (random, side) = (&mut self.0, size.side() as u32);
        let start = size.cells().iter().choose(random)?;
        let across = |(down, right): (isize, isize)| {
            size.ray(*size.ray(start, -down, -right).last().unwrap(), down, right)
        };
        let cells: Vec<Cell> = match kind.place {
            Place::Everywhere => Vec::new(),
            Place::Cell => vec![start],
            Place::Wall => vec![start, start.neighbours().iter().choose(random)?],
            Place::Corner => start.block().iter().collect(),
            Place::Line => across(*[(0, 1), (1, 0), (0, -1)].choose(random)?),
            Place::Diagonal => across(*[(1, 1), (1, -1), (-1, 1)].choose(random)?),
            Place::Group | Place::Path(_) => {
                let mut path = vec![start];
                for _ in 0..random.random_range(1..5) {
                    let [down, right] = [(); 2].map(|()| random.random_range(-1_i8..=1).into());
                    let next = size.offset(*path.last()?, down, right);
                    path.extend(next.filter(|next| !path.contains(next)));
                }
                path
            }
        };
        let numbers = match kind.numbers {
            Numbers::None => Vec::new(),
            Numbers::One { usual: Some(_), .. } if random.random() => Vec::new(),
            Numbers::One { usual: Some(_), .. } => vec![random.random_range(1..5)],
            Numbers::One { .. } => vec![random.random_range(0..3 * side)],
            Numbers::Digits(_) => {
                (0..random.random_range(1..4)).map(|_| random.random_range(1..=side)).collect()
            }
        };
        Clue::new(kind, cells).with(numbers).checked(size).ok()
    }
}
