//! Drafts of a classic: which cells of a solved grid are given.

use super::climb::Draft;
use super::goal::{Assessment, Goal};
use super::random::Random;
use super::symmetry::Symmetry;
use crate::logic::{Grade, Level};
use crate::puzzle::{Candidate, Cell, CellSet, Geometry, Grid, Puzzle, Size, Solution};
use crate::search::has_solution_without;

/// The givens of a puzzle that always has one solution.
#[derive(Clone, Copy)]
pub(super) struct Givens {
    solution: Solution,
    cells: CellSet,
    symmetry: Symmetry,
    /// Digging stops at this many givens, and a draft may have a few more.
    fewest: usize,
    most: usize,
}

impl Draft for Givens {
    fn budget(_: &Goal) -> usize {
        4_000_000
    }

    /// Some rare techniques turn up in many short walks and others in a few long ones, so each
    /// length of walk gets a like share of the time.
    fn patience(goal: &Goal, draft: usize) -> usize {
        match (goal.technique(), goal.request.level) {
            (Some(_), _) => 200 << (draft + 1).trailing_zeros().min(4),
            (None, Some(_)) => 100,
            (None, _) => 12,
        }
    }

    fn new(goal: &Goal, random: &mut Random) -> Option<Givens> {
        let request = &goal.request;
        let (fewest, most) = match request.grade {
            Grade::Easy if request.level == Some(Level::Gentle) => (37 + random.below(3), 40),
            Grade::Easy if request.level == Some(Level::Tough) => (30 + random.below(3), 34),
            Grade::Easy => (34 + random.below(4), 40),
            Grade::Medium => (27 + random.below(4), 34),
            _ => (0, 32),
        };
        let (solution, symmetry) = (random.solved_grid(Geometry::standard()), request.pattern());
        let mut draft = Givens { solution, cells: CellSet::ALL, symmetry, fewest, most };
        draft.dig(CellSet::ALL, 81, random);
        (draft.cells.len() <= most).then_some(draft)
    }

    /// Gives some cells away, and takes others back.
    fn varied(&self, _: &Goal, assessment: &Assessment, random: &mut Random) -> Option<Givens> {
        let needs_help = !assessment.stuck.is_empty() && random.one_in(2);
        let added = random.pick(if needs_help { assessment.stuck } else { !self.cells })?;
        let mut draft =
            Givens { cells: self.cells | self.symmetry.orbit(Size::STANDARD, added), ..*self };
        if !needs_help {
            draft.dig(self.cells, 1 + random.below(2), random);
        }
        (draft.cells.len() <= self.most).then_some(draft)
    }

    fn puzzle(&self) -> Option<Puzzle> {
        Some(self.with_givens(self.cells))
    }
}

impl Givens {
    fn with_givens(&self, cells: CellSet) -> Puzzle {
        let given = |cell| cells.contains(cell).then(|| self.solution.digit(cell));
        Puzzle::classic(Grid::from_fn(given))
    }

    /// Blanks up to `count` of these cells, each with its images, where the solution stays unique.
    fn dig(&mut self, among: CellSet, mut count: usize, random: &mut Random) {
        let symmetry = self.symmetry;
        let leads_its_orbit =
            |&cell: &Cell| symmetry.orbit(Size::STANDARD, cell).first() == Some(cell);
        for cell in random.shuffled(among.iter().filter(leads_its_orbit)) {
            let orbit = symmetry.orbit(Size::STANDARD, cell);
            if count > 0 && (self.cells - orbit).len() >= self.fewest && self.can_spare(orbit) {
                self.cells -= orbit;
                count -= 1;
            }
        }
    }

    /// A second solution would have to differ in one of the blanked cells.
    fn can_spare(&self, blanked: CellSet) -> bool {
        let mut cells = self.cells;
        blanked.iter().all(|cell| {
            cells.remove(cell);
            let given = Candidate::new(cell, self.solution.digit(cell));
            !has_solution_without(&self.with_givens(cells), given)
        })
    }
}
