//! How far a draft is from the puzzle that was asked for.

use std::cell::Cell;
use std::ops::RangeInclusive;

use super::request::Request;
use super::scale::{by_area, by_side};
use super::variety::hardest_allowed;
use crate::cancel::{Cancel, Cancelled};
use crate::logic::{Grade, Position, Solver, Technique, beyond_a_newcomer, rate};
use crate::puzzle::{CellSet, Kind, Puzzle};
use crate::search::{Solutions, solve_until, solve_within};

/// A puzzle reaches the step that sets its grade with at least so many cells open.
const OPEN_AT_CRUX: usize = 24;
const LAST_QUICK: Technique = Technique::Jellyfish;
/// A search makes about so many guesses in the time that one draft takes to assess.
const GUESSES_FOR_A_DRAFT: u64 = 32;

/// A request, with what its seed adds to it, and the work done for it so far.
pub(super) struct Goal {
    pub(super) request: Request,
    /// What the puzzle's hardest technique may be.
    hardest: RangeInclusive<Technique>,
    pub(super) cancel: Cancel,
    /// In drafts. Counting them, not seconds, keeps a seed's result fixed.
    spent: Cell<usize>,
}

impl Goal {
    pub(super) fn new(request: &Request, seed: u64, cancel: &Cancel) -> Goal {
        let hardest = hardest_allowed(request, seed);
        Goal { request: *request, hardest, cancel: cancel.clone(), spent: Cell::new(0) }
    }

    pub(super) fn spent(&self) -> usize {
        self.spent.get()
    }

    pub(super) fn spend(&self, drafts: usize) {
        self.spent.set(self.spent() + drafts);
    }

    pub(super) fn spend_guesses(&self, guesses: u64) {
        self.spend((guesses / GUESSES_FOR_A_DRAFT) as usize);
    }

    /// Cells that the techniques allowed cannot fill: none only if they finish the puzzle.
    pub(super) fn stuck(&self, puzzle: &Puzzle) -> Result<CellSet, Cancelled> {
        let last = *self.hardest.end();
        let mut solver = Solver::new(Position::new(puzzle, puzzle.givens()));
        self.spend(1);
        while solver.sweep(last.min(LAST_QUICK), &self.cancel)?.is_some() {}
        if last > LAST_QUICK && !solver.position().open().is_empty() {
            // A search is far cheaper than running every chain on a draft with two solutions.
            if let Ok(Solutions::Multiple(one, other)) = solve_within(puzzle, 500) {
                return Ok(one.differences(&other));
            }
            while let Some(used) = solver.sweep(last, &self.cancel)? {
                self.spend(if used.grade() == Grade::Extreme { 10 } else { 0 });
            }
            self.spend(if last.grade() == Grade::Extreme { 50 } else { 2 });
        }
        Ok(solver.position().open())
    }

    /// The technique to steer for, if only one will do.
    pub(super) fn technique(&self) -> Option<Technique> {
        let (&first, &last) = (self.hardest.start(), self.hardest.end());
        self.request.technique.or((first == last).then_some(first))
    }
}

/// What a draft lacks. The fields are in order of importance, and all are zero for a finished one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Distance {
    /// For a draft that may not even be proper, the cells left open.
    unproven: usize,
    /// How far the wanted technique is from being the easiest that applies.
    technique: usize,
    /// How far the hardest technique is from those allowed.
    too_easy: usize,
    /// The cells that the grade's techniques leave open.
    too_hard: usize,
    /// How far it is from being a pleasure.
    flaws: usize,
    /// How far it is from the level.
    level: usize,
    /// How far a variant is from making use of each of its rules.
    pub(super) unused: usize,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Assessment {
    pub(super) distance: Distance,
    /// The cells that the techniques leave open.
    pub(super) stuck: CellSet,
}

impl Assessment {
    pub(super) fn is_perfect(&self) -> bool {
        self.distance == Distance::default()
    }
}

/// Solves the draft with the grade's techniques. A classic must be proper; a killer is proved so.
pub(super) fn assess(goal: &Goal, puzzle: &Puzzle) -> Result<Assessment, Cancelled> {
    let cancel = &goal.cancel;
    let start = Position::new(puzzle, puzzle.givens()).known_unique();
    let (mut distance, stuck) = if goal.request.is_first_killer() {
        let stuck = beyond_a_newcomer(puzzle);
        (Distance { too_hard: stuck.len(), ..Distance::default() }, stuck)
    } else {
        let mut solver = Solver::new(start.clone());
        let distance = match goal.request.grade {
            Grade::Easy => assess_easy(&goal.request, &mut solver),
            _ => assess_harder(goal, &mut solver, cancel)?,
        };
        (distance, solver.position().open())
    };
    if distance == Distance::default() {
        distance = assess_path(goal, &start, cancel)?;
    }
    Ok(Assessment { distance, stuck })
}

/// Sweeps take their steps in another order than the solution path, so that has the last word.
fn assess_path(goal: &Goal, start: &Position, cancel: &Cancel) -> Result<Distance, Cancelled> {
    let Request { grade, level, technique, .. } = goal.request;
    if level.is_none() && technique.is_none() && grade < Grade::Expert && goal.request.is_standard()
    {
        return Ok(Distance::default());
    }
    let rating = rate(start.clone(), grade, cancel)?;
    let is_used = |wanted| rating.uses.iter().any(|&(used, _)| used == wanted);
    let fits = rating.grade() == Some(grade)
        && rating.hardest().is_some_and(|hardest| goal.hardest.contains(&hardest))
        && technique.is_none_or(is_used);
    let level = level.map_or(0, |level| level.distance(start.puzzle(), &rating));
    Ok(Distance { flaws: usize::from(!fits), level, ..Distance::default() })
}

/// Places the singles in waves: all that are open, then all that those open up, and so on.
fn assess_easy(request: &Request, solver: &mut Solver) -> Distance {
    // A killer has few digits to start from, so it may have a narrow moment or two.
    let (choice, forgiven) = match request.kind {
        Kind::Killer if !request.rules.has_local_clues() => (by_side(3, request.size), 3),
        Kind::Classic if request.is_standard() => (5, 0),
        // It has nothing to spare, and a variant's singles go unseen for longer.
        _ => (1, 0),
    };
    let mut narrowness = 0;
    loop {
        let (placed, open) = (solver.place_singles(), solver.position().open().len());
        if placed == 0 {
            let flaws = usize::saturating_sub(narrowness, forgiven) + 2 * open;
            return Distance { flaws, ..Distance::default() };
        }
        narrowness += usize::saturating_sub(choice, placed).min(open / choice);
    }
}

fn assess_harder(goal: &Goal, solver: &mut Solver, cancel: &Cancel) -> Result<Distance, Cancelled> {
    let (request, technique, last) = (goal.request, goal.technique(), *goal.hardest.end());
    let mut hardest = Technique::NakedSingle;
    // The hardest technique that was needed while the wanted one could have been used.
    let mut rival = Technique::ALL[0];
    let mut open_at_crux = 0;
    let mut is_proper = request.kind == Kind::Classic;
    loop {
        while let Some(used) = solver.sweep(hardest, cancel)? {
            if Some(used) == technique {
                rival = used;
            }
        }
        let open = solver.position().open().len();
        let wanted = technique.filter(|&wanted| wanted > hardest);
        let in_sight = wanted.map_or(Ok(false), |wanted| solver.could_use(wanted, cancel))?;
        let mut harder = solver.sweep(last.min(Solver::LAST_SWEPT), cancel)?;
        if harder.is_none() && open > 0 && last > Solver::LAST_SWEPT {
            // A search is far cheaper than running every chain on a draft with two solutions.
            let puzzle = solver.position().puzzle();
            is_proper = is_proper || matches!(solve_until(puzzle, cancel)?, Solutions::One(_));
            if is_proper {
                harder = solver.sweep(last, cancel)?;
            }
        }
        let Some(harder) = harder else { break };
        if harder.grade() > hardest.grade() {
            open_at_crux = open;
        }
        if in_sight {
            rival = harder;
        }
        hardest = harder;
    }
    let open = solver.position().open().len();
    let technique = technique.map_or(0, |wanted| wanted.rank() - rival.rank());
    let grades_short = request.grade as usize - hardest.grade() as usize;
    let too_easy = grades_short + usize::from(hardest < *goal.hardest.start());
    Ok(Distance {
        unproven: if is_proper || technique + too_easy == 0 { 0 } else { open },
        technique,
        too_easy: if open > 0 { too_easy.min(1) } else { 2 * too_easy },
        too_hard: open,
        flaws: if too_easy == 0 {
            by_area(OPEN_AT_CRUX, request.size).saturating_sub(open_at_crux)
        } else {
            0
        },
        ..Distance::default()
    })
}
