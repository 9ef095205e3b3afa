//! A puzzle that is ready for its page.

use crate::analysis::rate_proper;
use crate::cancel::Cancel;
use crate::formats::Entry;
use crate::logic::Grade;
use crate::puzzle::Solution;
use crate::search::{Improper, unique_solution};
use crate::words::capitalised;

/// A puzzle to print, with what was worked out about it.
#[derive(Debug)]
pub(crate) struct Printed {
    /// Its progress is printed too.
    pub(super) entry: Entry,
    pub(super) difficulty: Difficulty,
    /// It is printed at the end, if it is given.
    pub(super) solution: Option<Solution>,
}

/// How hard a puzzle is: a word, and a row of dots of which some are filled.
#[derive(Debug)]
pub(super) struct Difficulty {
    pub(super) name: String,
    pub(super) filled_dots: usize,
    pub(super) dots: usize,
}

impl Printed {
    /// Grades the puzzle. An improper one is printed too, with its fault in place of a grade.
    pub(crate) fn new(
        entry: &Entry,
        with_solution: bool,
        cancel: &Cancel,
    ) -> (Printed, Option<&'static str>) {
        let solution = unique_solution(&entry.puzzle, cancel);
        let rating =
            solution.clone().and_then(|_| Ok(rate_proper(&entry.puzzle, Grade::Extreme, cancel)?));
        let dots = Grade::ALL.len();
        let unrated = |name, fault| (name, 0, 0, Some(fault));
        let (name, filled_dots, dots, fault) = match rating.map(|rating| rating.grade()) {
            Ok(Some(grade)) => (
                grade.id(),
                Grade::ALL.iter().filter(|&&easier| easier <= grade).count(),
                dots,
                None,
            ),
            Ok(None) => ("beyond extreme", dots, dots, None),
            Err(Improper::Clash(_) | Improper::NoSolution) => {
                unrated("no solution", "the puzzle has no solution")
            }
            Err(Improper::Multiple(_)) => {
                unrated("several solutions", "the puzzle has more than one solution")
            }
            Err(Improper::UnknownRules) => unrated("not graded", "its rules are unknown"),
            Err(Improper::Cancelled) if solution.is_err() && with_solution => {
                unrated("not graded", "out of time, so it is printed without its grade or solution")
            }
            Err(Improper::Cancelled) => {
                unrated("not graded", "out of time, so it is printed without its grade")
            }
        };
        let difficulty = Difficulty { name: capitalised(name), filled_dots, dots };
        let solution = solution.ok().filter(|_| with_solution);
        (Printed { entry: entry.clone(), difficulty, solution }, fault)
    }
}
