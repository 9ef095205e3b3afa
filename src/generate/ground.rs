//! What a puzzle is built on: the rules for the whole grid, any regions, and a solution.

use super::goal::Goal;
use super::random::Random;
use super::regions::{as_clues, look_like_a_jigsaw, reshaped, rows};
use super::symmetry::Symmetry;
use crate::puzzle::{
    Cage, CellSet, Clue, ClueKind, DigitSet, Geometry, Grid, Puzzle, Setting, Size,
};
use crate::search::random_solution;

/// Some rules together leave only a few dozen grids.
const GUESSES_FOR_A_GRID: u64 = 50_000;
const GUESSES_FOR_REGIONS: u64 = 1500;
/// The trades of cells in each try at a jigsaw. Under other rules, only small steps keep a solution.
const TRADES: [usize; 16] = [80, 80, 80, 8, 8, 4, 4, 2, 2, 2, 2, 2, 2, 2, 2, 2];

pub(super) struct Ground {
    pub(super) size: Size,
    /// Those that every draft has.
    clues: Vec<Clue>,
    boxes: Vec<CellSet>,
    solution: Grid,
}

impl Ground {
    pub(super) fn new(goal: &Goal, random: &mut Random) -> Option<Ground> {
        let (size, rules) = (goal.request.size, goal.request.rules);
        let (clues, boxes) = (rules.whole_grid_clues(), size.boxes().unwrap_or_else(|| rows(size)));
        let mut ground = Ground { size, clues, boxes, solution: Grid::BLANK };
        if let Some(kind) = rules.region_kind() {
            ground.cut_regions(kind, goal, random)?;
        } else if ground.clues.is_empty() && size == Size::STANDARD {
            ground.solution = random.solved_grid(Geometry::standard()).to_grid();
        } else {
            ground.refill(Vec::new(), GUESSES_FOR_A_GRID, goal, random)?;
        }
        Some(ground)
    }

    fn cut_regions(
        &mut self,
        kind: &'static ClueKind,
        goal: &Goal,
        random: &mut Random,
    ) -> Option<()> {
        // Some rules leave no room for a symmetry.
        let symmetry = if goal.spent() < 500 { Symmetry::HalfTurn } else { Symmetry::None };
        for trades in TRADES {
            let regions = reshaped(&self.boxes, self.size, symmetry, trades, random);
            let clues = as_clues(kind, &regions);
            goal.spend(2);
            if self.refill(clues.clone(), GUESSES_FOR_REGIONS, goal, random).is_some() {
                self.boxes = regions;
                if look_like_a_jigsaw(&self.boxes) {
                    self.clues.extend(clues);
                    return Some(());
                }
            }
        }
        None
    }

    /// Takes a new solution that keeps these clues too, if so many guesses find one.
    pub(super) fn refill(
        &mut self,
        clues: Vec<Clue>,
        guesses: u64,
        goal: &Goal,
        random: &mut Random,
    ) -> Option<()> {
        let blank = self.puzzle(CellSet::EMPTY, Vec::new(), clues)?;
        let found = random_solution(&blank, random.seed(), guesses);
        goal.spend_guesses(if found.is_some() { guesses / 8 } else { guesses });
        self.solution = found?.to_grid();
        Some(())
    }

    pub(super) fn setting(&self) -> Setting<'_> {
        Setting { size: self.size, boxes: &self.boxes, clues: &self.clues }
    }

    pub(super) fn solution(&self) -> &Grid {
        &self.solution
    }

    /// Whether the solution keeps the clue.
    pub(super) fn keeps(&self, clue: &Clue) -> bool {
        (clue.kind.holds)(clue, &self.setting(), &self.solution)
    }

    pub(super) fn digits(&self, cells: CellSet) -> DigitSet {
        self.solution.digits_in(cells)
    }

    /// A cage of these cells, unless a digit repeats in them.
    pub(super) fn cage(&self, cells: CellSet) -> Option<Cage> {
        let digits = Some(self.digits(cells)).filter(|digits| digits.len() == cells.len())?;
        Cage::new(cells, Some(digits.sum().into())).ok()
    }

    pub(super) fn puzzle(
        &self,
        given: CellSet,
        cages: Vec<Cage>,
        mut clues: Vec<Clue>,
    ) -> Option<Puzzle> {
        clues.extend_from_slice(&self.clues);
        let givens = Grid::from_fn(|cell| self.solution[cell].filter(|_| given.contains(cell)));
        Puzzle::variant(self.size, givens, cages, clues).ok()
    }
}
