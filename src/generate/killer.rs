//! Drafts of a killer: how a solved grid is divided into cages.

use std::rc::Rc;

use super::climb::Draft;
use super::goal::{Assessment, Goal};
use super::ground::Ground;
use super::random::Random;
use super::scale::by_side;
use super::shapes::Mix;
use super::symmetry::Symmetry;
use crate::logic::Grade;
use crate::puzzle::{Cell, CellSet, Puzzle};

/// How many changes may be drawn in search of one that keeps the cages in shape.
const DRAWS: usize = 200;
const SECOND_DRAWS: usize = 6;

/// Connected cages without a repeat, which cover the grid.
#[derive(Clone)]
pub(super) struct Layout {
    ground: Rc<Ground>,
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

    fn new(goal: &Goal, random: &mut Random) -> Option<Layout> {
        let (request, all) = (&goal.request, goal.request.size.cells());
        let mut layout = Layout {
            ground: Rc::new(Ground::new(goal, random)?),
            cages: all.iter().map(CellSet::only).collect(),
            symmetry: request.pattern(),
            mix: Mix::new(request),
        };
        for _ in 0..10 * DRAWS {
            let loose: CellSet = layout.cages.iter().filter_map(|cage| cage.single()).collect();
            let focus = if loose.is_empty() { all } else { loose };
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

    fn varied(&self, _: &Goal, assessment: &Assessment, random: &mut Random) -> Option<Layout> {
        let all = self.ground.size.cells();
        let stuck = if assessment.stuck.is_empty() { all } else { assessment.stuck };
        let focus = if random.one_in(2) { all } else { stuck };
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
        let cages = self.cages.iter().map(|&cells| self.ground.cage(cells));
        self.ground.puzzle(CellSet::EMPTY, cages.collect::<Option<_>>()?, Vec::new())
    }
}

impl Layout {
    fn cage_of(&self, cell: Cell) -> CellSet {
        self.cages.iter().copied().find(|cage| cage.contains(cell)).unwrap_or_default()
    }

    fn misfit(&self) -> usize {
        self.mix.misfit(&self.cages)
    }

    /// Under a symmetry cages come in twos or fours, so the mix cannot be met as closely.
    fn is_in_shape(&self) -> bool {
        self.misfit() <= by_side(5 + 2 * self.symmetry.order(), self.ground.size)
    }

    /// The layout with a new cage at one of these cells: its own cage grown by a cell, or by a
    /// neighbouring cage, or a fresh shape.
    fn recut(&self, focus: CellSet, random: &mut Random) -> Option<Layout> {
        let (start, all) = (random.pick(focus)?, self.ground.size.cells());
        let (own, neighbour) = (self.cage_of(start), random.pick(start.neighbours() & all)?);
        let cage = match random.below(4) {
            0 => own.with(neighbour),
            1 => own | self.cage_of(neighbour),
            _ => {
                let count = self.mix.draw(random);
                random.shape(start, count, all)?
            }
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
            let beside = random.pick(orphan.surroundings() & self.ground.size.cells())?;
            self.carve(orphan | self.cage_of(beside))?;
        }
        Some(())
    }

    /// Makes cages of these connected cells and of their images, unless one would break a rule.
    /// What is left of the older cages falls into its connected pieces.
    fn carve(&mut self, cells: CellSet) -> Option<()> {
        let size = self.ground.size;
        let all: CellSet = self.symmetry.images(size, cells).collect();
        let overlaps =
            self.symmetry.images(size, cells).skip(1).any(|image| image.intersects(cells));
        let cage = if overlaps { all.area_around(cells.first()?) } else { cells };
        let is_legal = |cage: CellSet| {
            cage.len() <= self.mix.largest_cage && self.ground.digits(cage).len() == cage.len()
        };
        if !self.symmetry.images(size, cage).all(is_legal) {
            return None;
        }
        let cut: Vec<CellSet> = self.cages.extract_if(.., |old| old.intersects(all)).collect();
        for mut rest in cut.into_iter().map(|old| old - all) {
            while let Some(piece) = rest.first().map(|start| rest.area_around(start)) {
                self.cages.push(piece);
                rest -= piece;
            }
        }
        for image in self.symmetry.images(size, cage) {
            if !self.cages.contains(&image) {
                self.cages.push(image);
            }
        }
        Some(())
    }
}
