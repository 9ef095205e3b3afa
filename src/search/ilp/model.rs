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
    /// The demand with this number is met in the way with that one: `z_3_12`.
    Case(usize, usize),
}

impl fmt::Display for Variable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Variable::Holds(Candidate { cell, digit }) => write!(f, "x_{cell}_{digit}"),
            Variable::Combination(anchor, digits) => write!(f, "y_{anchor}_{digits}"),
            Variable::Case(demand, case) => write!(f, "z_{demand}_{case}"),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Bound {
    Exactly(i16),
    AtMost(i16),
    AtLeast(i16),
}

/// The sum of the variables, each times its factor, keeps to the bound.
#[derive(Debug)]
pub(super) struct Constraint {
    pub(super) name: String,
    pub(super) terms: Vec<(i16, Variable)>,
    pub(super) bound: Bound,
}

impl Constraint {
    pub(super) fn new(
        name: String,
        added: impl IntoIterator<Item = Variable>,
        bound: Bound,
    ) -> Constraint {
        Constraint { name, terms: added.into_iter().map(|variable| (1, variable)).collect(), bound }
    }

    pub(super) fn less(mut self, subtracted: impl IntoIterator<Item = Variable>) -> Constraint {
        self.terms.extend(subtracted.into_iter().map(|variable| (-1, variable)));
        self
    }
}

#[derive(Debug)]
pub(super) struct Model {
    pub(super) variables: Vec<Variable>,
    pub(super) constraints: Vec<Constraint>,
}

impl Model {
    /// The cells, units, givens and cages. `demands` adds the clues.
    pub(super) fn without_clues(puzzle: &Puzzle) -> Model {
        let geometry = puzzle.geometry();
        let digits_of = |cell| geometry.digits().iter().map(move |digit| holds(cell, digit));
        let variables = geometry.cells().iter().flat_map(digits_of).collect();
        let mut model = Model { variables, constraints: Vec::new() };
        for cell in geometry.cells() {
            model.require_one(format!("cell_{cell}"), digits_of(cell));
        }
        for unit in geometry.units() {
            for digit in geometry.digits() {
                let name = format!(
                    "{}{}_{digit}",
                    unit.kind().name().replace(' ', "_"),
                    unit.number() + 1
                );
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
        let cells = solution.size().cells();
        let its_digits = cells.iter().map(|cell| holds(cell, solution.digit(cell)));
        let all_but_one = Bound::AtMost(cells.len() as i16 - 1);
        self.constraints.push(Constraint::new("cut".into(), its_digits, all_but_one));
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
        self.constraints.extend(digits.iter().map(|digit| {
            let holding = choices().filter(|digits| digits.contains(digit));
            count(digit, Bound::Exactly(0)).less(holding.map(chosen))
        }));
    }
}

pub(super) fn holds(cell: Cell, digit: Digit) -> Variable {
    Variable::Holds(Candidate::new(cell, digit))
}

pub(super) fn places_of(digit: Digit, cells: CellSet) -> impl Iterator<Item = Variable> {
    cells.iter().map(move |cell| holds(cell, digit))
}
