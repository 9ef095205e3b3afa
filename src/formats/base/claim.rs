//! A reading of a drawing, which holds only once it is proved by its solution.

use std::time::{Duration, Instant};

use super::error::Fault;
use crate::puzzle::{Grid, Puzzle};

/// No further reading is tried after so long.
const PATIENCE: Duration = Duration::from_secs(5);

/// What an entry that is a drawing may turn out to be.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Claim {
    /// The likeliest first, or why there is none.
    pub(in crate::formats) readings: Result<Vec<Puzzle>, Fault>,
    /// The link's own. It is blank where the link does not say.
    pub(in crate::formats) solution: Grid,
}

impl Claim {
    /// The first reading that has exactly one solution, which agrees with the link's.
    pub(in crate::formats) fn prove(
        self,
        solver: fn(&Puzzle) -> Option<Grid>,
    ) -> Result<Puzzle, Fault> {
        let (readings, start) = (self.readings?, Instant::now());
        let agrees =
            |found: Grid| self.solution.filled().iter().all(|at| found[at] == self.solution[at]);
        let mut in_time = readings.iter().take_while(|_| start.elapsed() < PATIENCE);
        let proved = in_time.find(|reading| solver(reading).is_some_and(agrees)).cloned();
        proved.ok_or_else(|| Claim::failure(&readings, "is not found to have exactly one solution"))
    }

    pub(in crate::formats) fn failure(readings: &[Puzzle], outcome: &str) -> Fault {
        let is_standard = |puzzle: &&Puzzle| puzzle.is_standard();
        let kind = readings.first().filter(is_standard).map(|it| format!("as a {}", it.kind()));
        let kind = kind.as_deref().unwrap_or("by the rules that ninefold finds in it,");
        format!("{kind} this puzzle {outcome}, so it may have a rule that ninefold does not play")
            .into()
    }
}
