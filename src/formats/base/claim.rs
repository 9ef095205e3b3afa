//! A reading of a drawing, which holds only once it is proved by its solution.

use std::time::{Duration, Instant};

use super::error::Fault;
use crate::puzzle::{Grid, Puzzle};

/// No further reading is tried after so long.
const PATIENCE: Duration = Duration::from_secs(5);

/// What an entry that is a drawing may turn out to be.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Claim {
    /// The likeliest first. There may be none.
    pub(in crate::formats) readings: Vec<Puzzle>,
    /// The link's own. It is blank where the link does not say.
    pub(in crate::formats) solution: Grid,
    /// What to say if no reading holds.
    pub(in crate::formats) refusal: Fault,
    /// Whether the readings lack what seem to be clues, which a player would miss.
    pub(in crate::formats) is_better_drawn: bool,
}

impl Claim {
    pub(in crate::formats) fn new(readings: Vec<Puzzle>, solution: Grid) -> Claim {
        let refusal = Claim::failure(&readings, "is not found to have exactly one solution");
        Claim { readings, solution, refusal, is_better_drawn: false }
    }

    pub(in crate::formats) fn refused(refusal: Fault) -> Claim {
        Claim { refusal, ..Claim::new(Vec::new(), Grid::BLANK) }
    }

    /// The first reading that has exactly one solution, which agrees with the link's.
    pub(in crate::formats) fn prove(
        self,
        solver: fn(&Puzzle) -> Option<Grid>,
    ) -> Result<Puzzle, Fault> {
        let start = Instant::now();
        let agrees =
            |found: Grid| self.solution.filled().iter().all(|at| found[at] == self.solution[at]);
        let mut in_time = self.readings.into_iter().take_while(|_| start.elapsed() < PATIENCE);
        in_time.find(|reading| solver(reading).is_some_and(agrees)).ok_or(self.refusal)
    }

    pub(in crate::formats) fn failure(readings: &[Puzzle], outcome: &str) -> Fault {
        let is_standard = |puzzle: &&Puzzle| puzzle.is_standard();
        let kind = readings.first().filter(is_standard).map(|it| format!("as a {}", it.kind()));
        let kind = kind.as_deref().unwrap_or("by the rules that ninefold finds in it,");
        format!("{kind} this puzzle {outcome}, so it may have a rule that ninefold does not play")
            .into()
    }
}
