//! A puzzle as an integer program: binary variables, linear constraints, and nothing to optimise.

use std::fmt;

use crate::puzzle::{
    Cage, Candidate, Cell, CellSet, Digit, DigitSet, Puzzle, Solution, combinations,
};

/// A variable, which is 1 if what it says is so and 0 if not. It displays as its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Variable {
    /// The cell holds the digit: `x_r1c2_7`.
    Holds(Candidate),
    /// The cage whose first cell is this holds exactly these digits: `y_r1c2_127`.
    Combination(Cell, DigitSet),
}

impl fmt::Display for Variable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Variable::Holds(Candidate { cell, digit }) => write!(f, "x_{cell}_{digit}"),
            Variable::Combination(anchor, digits) => write!(f, "y_{anchor}_{digits}"),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Bound {
    Exactly(u8),
    AtMost(u8),
}

/// The sum of the `added` variables, less the sum of the `subtracted` ones, keeps to the bound.
#[derive(Debug)]
pub(super) struct Constraint {
    pub(super) name: String,
    pub(super) added: Vec<Variable>,
    pub(super) subtracted: Vec<Variable>,
    pub(super) bound: Bound,
}

impl Constraint {
    fn new(name: String, added: impl IntoIterator<Item = Variable>, bound: Bound) -> Constraint {
        Constraint { name, added: added.into_iter().collect(), subtracted: Vec::new(), bound }
    }
}

#[derive(Debug)]
pub(super) struct Model {
    pub(super) variables: Vec<Variable>,
    pub(super) constraints: Vec<Constraint>,
}

impl Model {
    pub(super) fn new(puzzle: &Puzzle) -> Model {
        let geometry = puzzle.geometry();
        let digits_of = |cell| geometry.digits().iter().map(move |digit| holds(cell, digit));
        let variables = geometry.cells().iter().flat_map(digits_of).collect();
        let mut model = Model { variables, constraints: Vec::new() };
        for cell in geometry.cells() {
            model.require_one(format!("cell_{cell}"), digits_of(cell));
        }
        for unit in geometry.units() {
            for digit in geometry.digits() {
                let name = format!("{}{}_{digit}", unit.kind().name(), unit.number() + 1);
                model.require_one(name, places_of(digit, geometry.cells_of(unit)));
            }
        }
        for cell in geometry.cells() {
            if let Some(digit) = puzzle.given(cell) {
                model.require_one(format!("given_{cell}"), [holds(cell, digit)]);
            }
        }
        puzzle.cages().iter().for_each(|cage| model.add_cage(cage, geometry.digits()));
        model
    }

    /// Rules out this solution and no other.
    pub(super) fn cut_off(&mut self, solution: &Solution) {
        let its_digits = Cell::all().map(|cell| holds(cell, solution.digit(cell)));
        self.constraints.push(Constraint::new("cut".into(), its_digits, Bound::AtMost(80)));
    }

    fn require_one(&mut self, name: String, of: impl IntoIterator<Item = Variable>) {
        self.constraints.push(Constraint::new(name, of, Bound::Exactly(1)));
    }

    /// A cage with a sum picks one combination, and holds a digit just if that combination does.
    /// Its relaxation is much tighter than that of a weighted sum.
    fn add_cage(&mut self, cage: &Cage, digits: DigitSet) {
        let anchor = cage.anchor();
        let count = |digit, bound| {
            Constraint::new(format!("cage_{anchor}_{digit}"), places_of(digit, cage.cells()), bound)
        };
        let Some(sum) = cage.sum() else {
            self.constraints.extend(digits.iter().map(|digit| count(digit, Bound::AtMost(1))));
            return;
        };
        let choices = || {
            combinations(cage.cells().len(), sum)
                .iter()
                .copied()
                .filter(|set| set.is_subset(digits))
        };
        let chosen = |digits| Variable::Combination(anchor, digits);
        self.variables.extend(choices().map(chosen));
        self.require_one(format!("cage_{anchor}"), choices().map(chosen));
        self.constraints.extend(digits.iter().map(|digit| Constraint {
            subtracted: choices().filter(|digits| digits.contains(digit)).map(chosen).collect(),
            ..count(digit, Bound::Exactly(0))
        }));
    }
}

pub(super) fn holds(cell: Cell, digit: Digit) -> Variable {
    Variable::Holds(Candidate::new(cell, digit))
}

fn places_of(digit: Digit, cells: CellSet) -> impl Iterator<Item = Variable> {
    cells.iter().map(move |cell| holds(cell, digit))
}
