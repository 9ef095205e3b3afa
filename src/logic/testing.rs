//! Positions for the techniques' tests, and the checks that every step must pass.

use super::position::Position;
use super::solver::instances;
use super::step::{Effect, Step};
use super::technique::Technique;
use crate::cancel::Cancel;
use crate::puzzle::notation::{cells, digit, digits, grid, puzzle};
use crate::puzzle::{Candidate, CandidateSet, Cell, Puzzle, Solution};
use crate::words::joined;

/// A position drawn up by stating what matters. Every other candidate is still there.
#[derive(Clone, Debug)]
pub(super) struct Sketch {
    puzzle: Puzzle,
    removed: CandidateSet,
}

impl Sketch {
    pub(super) fn blank() -> Sketch {
        Sketch::classic("")
    }

    /// From the first cells of the grid; the rest are blank.
    pub(super) fn classic(givens: &str) -> Sketch {
        Sketch::killer(givens, &[])
    }

    /// From the first cells of the grid, and cages that are each a sum and cell names.
    pub(super) fn killer(givens: &str, cages: &[(u8, &str)]) -> Sketch {
        Sketch::of(puzzle(givens, cages))
    }

    pub(super) fn of(puzzle: Puzzle) -> Sketch {
        Sketch { puzzle, removed: CandidateSet::EMPTY }
    }

    /// Leaves these cells no other candidates: `.only("r1c1 r1c2", "37")`.
    pub(super) fn only(mut self, names: &str, kept: &str) -> Sketch {
        self.removed.add(cells(names), !digits(kept));
        self
    }

    /// Takes these candidates from these cells.
    pub(super) fn without(mut self, names: &str, lost: &str) -> Sketch {
        self.removed.add(cells(names), digits(lost));
        self
    }

    /// Leaves the digits no other places in the unit: `.confined("37", "row 1", "r1c1 r1c5")`.
    pub(super) fn confined(mut self, which: &str, unit: &str, names: &str) -> Sketch {
        let geometry = self.puzzle.geometry();
        let unit = geometry.units().find(|known| known.to_string() == unit).unwrap();
        self.removed.add(geometry.cells_of(unit) - cells(names), digits(which));
        self
    }

    /// The position, with uniqueness arguments allowed.
    pub(super) fn position(&self) -> Position<'_> {
        let mut position = Position::new(&self.puzzle, self.puzzle.givens()).known_unique();
        position.remove(&self.removed);
        position
    }

    /// Every instance of the technique, easiest first, each checked by [`assert_well_formed`].
    pub(super) fn steps(&self, technique: Technique) -> Vec<Step> {
        let position = self.position();
        let steps = instances(&position, technique, &Cancel::NEVER).unwrap();
        steps.iter().for_each(|step| assert_well_formed(&position, step));
        steps
    }

    /// What each instance does, in the notation of [`shorthand`].
    pub(super) fn effects(&self, technique: Technique) -> Vec<String> {
        self.steps(technique).iter().map(|step| shorthand(&step.effect)).collect()
    }

    /// The words of the easiest instance.
    pub(super) fn text(&self, technique: Technique) -> String {
        self.steps(technique).first().expect("the technique finds nothing").text()
    }
}

/// `r1c1=5` for a placement; `r1c3-12 r1c4-1` for eliminations.
pub(super) fn shorthand(effect: &Effect) -> String {
    match effect {
        Effect::Place(candidate) => format!("{candidate:?}"),
        Effect::Remove(removed) => {
            let lost = |cell| format!("{cell}-{}", removed.digits_in(cell));
            joined(removed.cells().iter().map(lost), " ")
        }
    }
}

/// The position with every candidate restored that the step's premises do not name.
pub(super) fn from_premises<'p>(position: &Position<'p>, step: &Step) -> Position<'p> {
    let mut restored = Position::new(position.puzzle(), position.grid());
    restored.remove(&(step.reasoning.premises - *position.all_candidates()));
    if position.is_known_unique() { restored.known_unique() } else { restored }
}

/// Checks that the step has a pattern and words, touches only candidates that are there, and
/// still follows once every candidate outside its premises is restored.
pub(super) fn assert_well_formed(position: &Position, step: &Step) {
    let reasoning = &step.reasoning;
    assert!(!reasoning.cells.is_empty() && !reasoning.whereabouts.is_empty(), "{step:?}");
    assert!(reasoning.text.ends_with('.'), "{step:?}");
    let touched: CandidateSet = step.placements().into_iter().chain(step.eliminations()).collect();
    assert!((touched - *position.all_candidates()).is_empty(), "{step:?}");

    let again = instances(&from_premises(position, step), step.technique, &Cancel::NEVER).unwrap();
    let found = again.iter().flat_map(|step| [step.placements(), step.eliminations()].concat());
    assert!((touched - found.collect()).is_empty(), "the premises are too few: {step:?}");
}

/// Checks that the step places no false digit and removes no true one.
pub(super) fn assert_sound(step: &Step, solution: &Solution) {
    let is_true = |candidate: &Candidate| solution.digit(candidate.cell) == candidate.digit;
    let sound = step.placements().iter().all(is_true) && !step.eliminations().iter().any(is_true);
    assert!(sound, "{} contradicts {solution}: {}", step.technique.id(), step.text());
}

/// A line of HoDoKu's regression library.
pub(super) struct LibraryCase {
    /// The four digits of the technique's code.
    pub(super) code: String,
    /// Whether the technique must find nothing here.
    pub(super) must_fail: bool,
    pub(super) sketch: Sketch,
    pub(super) eliminations: CandidateSet,
    pub(super) placements: CandidateSet,
    pub(super) line: String,
}

/// Every case of the corpus's `hodoku-reglib.txt`.
pub(super) fn library_cases() -> Vec<LibraryCase> {
    let candidate = |item: &str| {
        let [value, row, column] = [0, 1, 2].map(|at| item.as_bytes()[at] - b'0');
        let cell = Cell::new(usize::from(row - 1), usize::from(column - 1)).unwrap();
        Candidate::new(cell, digit(value))
    };
    let candidates = |list: &str| list.split_whitespace().map(candidate).collect();
    let lines = crate::corpus::rows("classic/hodoku-reglib.txt").into_iter().flatten();
    let cases = lines.filter(|line| line.starts_with(':')).map(|line| {
        let fields: Vec<&str> = line.split(':').collect();
        let puzzle = Puzzle::classic(grid(&fields[3].replace('+', "").replace('0', ".")));
        LibraryCase {
            code: fields[1][..4].to_owned(),
            must_fail: fields[1].ends_with('x'),
            sketch: Sketch { puzzle, removed: candidates(fields[4]) },
            eliminations: candidates(fields[5]),
            placements: candidates(fields[6]),
            line,
        }
    });
    cases.collect()
}
