//! The rows of the integer program for each kind of demand.

use super::model::{Bound, Constraint, Model, Variable, holds, places_of};
use crate::puzzle::{Cell, CellSet, Demand, Digit, DigitSet, Puzzle, Term, combinations};

/// One way to meet a demand: what it allows in each of the demand's cells.
type Case = Vec<(Cell, DigitSet)>;

/// Adds the rows of one demand, each named after it: `thermo_3_r1c1_5`.
struct Rows<'a> {
    model: &'a mut Model,
    digits: DigitSet,
    number: usize,
    name: String,
}

/// The whole program.
pub(super) fn model_of(puzzle: &Puzzle) -> Model {
    let mut model = Model::without_clues(puzzle);
    for (number, constraint) in (1..).zip(puzzle.constraints()) {
        let name =
            format!("{}_{number}", puzzle.clues()[constraint.clue].kind.id.replace('-', "_"));
        let is_covered = puzzle.geometry().units_holding(constraint.cells).next().is_some();
        let mut rows = Rows { model: &mut model, digits: puzzle.geometry().digits(), number, name };
        match &constraint.demand {
            Demand::Distinct(_) if is_covered => {}
            demand => rows.add(demand),
        }
    }
    model
}

impl Rows<'_> {
    fn add(&mut self, demand: &Demand) {
        let digits = self.digits;
        match demand {
            Demand::Distinct(cells) => self.distinct(*cells),
            Demand::Allowed(cell, allowed) => {
                let allowed = (*allowed & digits).iter().map(|digit| holds(*cell, digit));
                self.push(cell, allowed, Bound::Exactly(1));
            }
            Demand::Pair(cells, relation) => {
                for (side, digit) in
                    [0, 1].into_iter().flat_map(|it| digits.iter().map(move |d| (it, d)))
                {
                    let partners = relation.partners(side, DigitSet::only(digit)) & digits;
                    let needed = partners.iter().map(|partner| holds(cells[1 - side], partner));
                    self.only_with(cells[side], digit, needed.collect());
                }
            }
            Demand::Sum { terms, total } => self.sum("sum", terms, *total),
            Demand::EqualSums(groups) => {
                for (nth, pair) in groups.windows(2).enumerate() {
                    let side = |cells: CellSet, weight| {
                        cells.iter().map(move |cell| Term { cell, weight })
                    };
                    let terms = side(pair[0] - pair[1], 1).chain(side(pair[1] - pair[0], -1));
                    self.sum(&format!("sum{}", nth + 1), &terms.collect::<Vec<_>>(), 0);
                }
            }
            Demand::Run(cells) => {
                let length = cells.len() as i16;
                let run = |lowest| DigitSet::from_to(lowest, lowest + length - 1);
                let case = |run| cells.iter().map(|cell| (cell, run)).collect();
                self.distinct(*cells);
                self.one_of((1..=digits.len() as i16 + 1 - length).map(run).map(case).collect());
            }
            Demand::Holds { cells, digits: listed } => {
                for digit in listed.iter().copied().collect::<DigitSet>() {
                    let times = listed.iter().filter(|&&other| other == digit).count();
                    self.push(digit, places_of(digit, *cells), Bound::AtLeast(times as i16));
                }
            }
            Demand::Between { ends, middle } => self.one_of(between(digits, *ends, *middle)),
            Demand::Sandwich { line, sum } => self.one_of(sandwich(line, *sum)),
        }
    }

    fn push(
        &mut self,
        part: impl ToString,
        added: impl IntoIterator<Item = Variable>,
        bound: Bound,
    ) {
        let name = format!("{}_{}", self.name, part.to_string());
        self.model.constraints.push(Constraint::new(name, added, bound));
    }

    fn distinct(&mut self, cells: CellSet) {
        for digit in self.digits {
            self.push(digit, places_of(digit, cells), Bound::AtMost(1));
        }
    }

    fn sum(&mut self, part: &str, terms: &[Term], total: i16) {
        let digits = self.digits;
        let parts = |&Term { cell, weight }: &Term| {
            digits.iter().map(move |digit| (weight * i16::from(digit.get()), holds(cell, digit)))
        };
        let (name, terms) = (format!("{}_{part}", self.name), terms.iter().flat_map(parts));
        self.model.constraints.push(Constraint {
            name,
            terms: terms.collect(),
            bound: Bound::Exactly(total),
        });
    }

    /// The cell holds the digit only if one of these is so.
    fn only_with(&mut self, cell: Cell, digit: Digit, needed: Vec<Variable>) {
        let name = format!("{}_{cell}_{digit}", self.name);
        let row = Constraint::new(name, [holds(cell, digit)], Bound::AtMost(0));
        self.model.constraints.push(row.less(needed));
    }

    /// One of the cases is chosen, and each cell holds a digit that it allows.
    fn one_of(&mut self, cases: Vec<Case>) {
        let chosen: Vec<_> =
            (1..=cases.len()).map(|case| Variable::Case(self.number, case)).collect();
        self.model.variables.extend(&chosen);
        self.push("case", chosen.clone(), Bound::Exactly(1));
        for (nth, &(cell, _)) in cases.first().into_iter().flatten().enumerate() {
            for digit in self.digits {
                let allowing =
                    chosen.iter().zip(&cases).filter(|(_, it)| it[nth].1.contains(digit));
                self.only_with(cell, digit, allowing.map(|(&variable, _)| variable).collect());
            }
        }
    }
}

/// A case for each two digits that the ends can hold.
fn between(digits: DigitSet, [first, last]: [Cell; 2], middle: CellSet) -> Vec<Case> {
    let mut cases = Vec::new();
    for (a, b) in digits.iter().flat_map(|a| digits.iter().map(move |b| (a, b))) {
        let room = DigitSet::from_to(i16::from(a.min(b).get()) + 1, i16::from(a.max(b).get()) - 1);
        let ends = [(first, DigitSet::only(a)), (last, DigitSet::only(b))];
        if !room.is_empty() {
            cases.push(middle.iter().map(|cell| (cell, room)).chain(ends).collect());
        }
    }
    cases
}

/// A case for each place of the crusts and each filling.
fn sandwich(line: &[Cell], sum: u8) -> Vec<Case> {
    let fillings = DigitSet::from_to(2, line.len() as i16 - 1);
    let mut cases = Vec::new();
    for (first, last) in (0..line.len()).flat_map(|last| (0..last).map(move |first| (first, last)))
    {
        let fitting =
            combinations(last - first - 1, sum).iter().filter(|it| it.is_subset(fillings));
        for &filling in fitting {
            let allowed = |place: usize| match place {
                _ if place == first || place == last => !fillings,
                _ if first < place && place < last => filling,
                _ => fillings - filling,
            };
            cases.push(
                line.iter().enumerate().map(|(place, &cell)| (cell, allowed(place))).collect(),
            );
        }
    }
    cases
}
