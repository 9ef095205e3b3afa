//! Drafts of a killer: how a solved grid is divided into cages.

use super::climb::Draft;
use super::goal::{Assessment, Goal};
use super::random::Random;
use super::request::Request;
use super::shapes::Mix;
use super::symmetry::Symmetry;
use crate::logic::Grade;
use crate::puzzle::{Cage, Cell, CellSet, DigitSet, Geometry, Grid, Puzzle, Solution};

/// How many changes may be drawn in search of one that keeps the cages in shape.
const DRAWS: usize = 200;
const SECOND_DRAWS: usize = 6;

/// Connected cages without a repeat, which cover the grid.
#[derive(Clone)]
pub(super) struct Layout {
    solution: Solution,
    cages: Vec<CellSet>,
    symmetry: Symmetry,
    mix: Mix,
}

impl Draft for Layout {
    /// An easy killer's drafts are quick to assess, and it takes many more of them.
    fn budget(goal: &Goal) -> usize {
        if goal.request.grade == Grade::Easy { 2_000_000 } else { 100_000 }
    }

    fn patience(goal: &Goal, _: usize) -> usize {
        if goal.request.grade == Grade::Easy { 3000 } else { 600 }
    }

    fn new(request: &Request, random: &mut Random) -> Option<Layout> {
        let mut layout = Layout {
            solution: random.solved_grid(Geometry::standard()),
            cages: Cell::all().map(CellSet::only).collect(),
            symmetry: request.symmetry,
            mix: Mix::new(request),
        };
        for _ in 0..10 * DRAWS {
            let loose: CellSet = layout.cages.iter().filter_map(|cage| cage.single()).collect();
            let focus = if loose.is_empty() { CellSet::ALL } else { loose };
            if let Some(next) =
                layout.recut(focus, random).filter(|next| next.misfit() <= layout.misfit())
            {
                layout = next;
            }
            if layout.is_in_shape() {
                return Some(layout);
            }
        }
        None
    }

    fn varied(&self, assessment: &Assessment, random: &mut Random) -> Option<Layout> {
        let stuck = if assessment.stuck.is_empty() { CellSet::ALL } else { assessment.stuck };
        let focus = if random.one_in(2) { CellSet::ALL } else { stuck };
        (0..DRAWS).find_map(|_| {
            let first = self.recut(focus, random)?;
            if first.is_in_shape() {
                return Some(first);
            }
            // A second cut can make up for the first, as when one cage splits and two others merge.
            (0..SECOND_DRAWS).filter_map(|_| first.recut(stuck, random)).find(Layout::is_in_shape)
        })
    }

    fn puzzle(&self) -> Option<Puzzle> {
        let cage = |&cells: &CellSet| Cage::new(cells, Some(self.digits(cells).sum().into())).ok();
        Puzzle::with_cages(Grid::BLANK, self.cages.iter().map(cage).collect::<Option<_>>()?).ok()
    }
}

impl Layout {
    fn digits(&self, cells: CellSet) -> DigitSet {
        cells.iter().map(|cell| self.solution.digit(cell)).collect()
    }

    fn cage_of(&self, cell: Cell) -> CellSet {
        self.cages.iter().copied().find(|cage| cage.contains(cell)).unwrap_or_default()
    }

    fn misfit(&self) -> usize {
        self.mix.misfit(&self.cages)
    }

    /// Under a symmetry cages come in twos or fours, so the mix cannot be met as closely.
    fn is_in_shape(&self) -> bool {
        self.misfit() <= 5 + 2 * self.symmetry.order()
    }

    /// The layout with a new cage at one of these cells: its own cage grown by a cell, or by a
    /// neighbouring cage, or a fresh shape.
    fn recut(&self, focus: CellSet, random: &mut Random) -> Option<Layout> {
        let start = random.pick(focus)?;
        let (own, neighbour) = (self.cage_of(start), random.pick(start.neighbours())?);
        let cage = match random.below(4) {
            0 => own.with(neighbour),
            1 => own | self.cage_of(neighbour),
            _ => (1..self.mix.draw(random)).try_fold(CellSet::only(start), |shape, _| {
                Some(shape.with(random.pick(shape.surroundings())?))
            })?,
        };
        if cage == own {
            return None;
        }
        let mut layout = self.clone();
        layout.carve(cage)?;
        if !self.mix.allows_single_cells() {
            layout.adopt_orphans(self, random)?;
        }
        Some(layout)
    }

    /// Joins each cell that was left alone by the change from `before` to a cage beside it.
    fn adopt_orphans(&mut self, before: &Layout, random: &mut Random) -> Option<()> {
        let is_new = |cage: &&CellSet| cage.single().is_some() && !before.cages.contains(cage);
        while let Some(&orphan) = self.cages.iter().find(is_new) {
            self.carve(orphan | self.cage_of(random.pick(orphan.surroundings())?))?;
        }
        Some(())
    }

    /// Makes cages of these connected cells and of their images, unless one would break a rule.
    /// What is left of the older cages falls into its connected pieces.
    fn carve(&mut self, cells: CellSet) -> Option<()> {
        let all: CellSet = self.symmetry.images(cells).collect();
        let overlaps = self.symmetry.images(cells).skip(1).any(|image| image.intersects(cells));
        let cage = if overlaps { all.area_around(cells.first()?) } else { cells };
        let is_legal = |cage: CellSet| {
            cage.len() <= self.mix.largest_cage && self.digits(cage).len() == cage.len()
        };
        if !self.symmetry.images(cage).all(is_legal) {
            return None;
        }
        let cut: Vec<CellSet> = self.cages.extract_if(.., |old| old.intersects(all)).collect();
        for mut rest in cut.into_iter().map(|old| old - all) {
            while let Some(piece) = rest.first().map(|start| rest.area_around(start)) {
                self.cages.push(piece);
                rest -= piece;
            }
        }
        for image in self.symmetry.images(cage) {
            if !self.cages.contains(&image) {
                self.cages.push(image);
            }
        }
        Some(())
    }
}
