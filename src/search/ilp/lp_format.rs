//! The model in the LP format that HiGHS, CBC, GLPK, Gurobi and CPLEX read.

use std::fmt;

use super::demands::model_of;
use super::model::{Bound, Constraint, Model, Variable};
use crate::puzzle::Puzzle;
use crate::words::joined;

/// Keeps lines below 255 characters, where some readers stop.
const TERMS_A_LINE: usize = 9;

/// The integer program that `--engine ilp` solves, as the text of an LP file.
pub(crate) fn lp_text(puzzle: &Puzzle) -> String {
    model_of(puzzle).to_string()
}

impl fmt::Display for Model {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "\\ A sudoku. x_r1c2_7 is 1 if row 1, column 2 holds 7.")?;
        writeln!(f, "\\ y_r1c2_127 is 1 if the cage that starts there holds 1, 2 and 7.")?;
        if self.variables.iter().any(|variable| matches!(variable, Variable::Case(..))) {
            writeln!(
                f,
                "\\ z_3_12 is 1 if the clue whose rows are numbered 3 is met in its 12th way."
            )?;
        }
        // Any solution will do, but some readers refuse an objective without a term.
        writeln!(f, "Minimize\n nothing: 0 {}\nSubject To", self.variables[0])?;
        for constraint in &self.constraints {
            writeln!(f, " {constraint}")?;
        }
        writeln!(f, "Binary")?;
        for line in self.variables.chunks(TERMS_A_LINE) {
            writeln!(f, " {}", joined(line, " "))?;
        }
        writeln!(f, "End")
    }
}

impl fmt::Display for Constraint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:", self.name)?;
        let sides = self.terms.chunk_by(|(a, _), (b, _)| a.signum() == b.signum());
        for (nth, line) in sides.flat_map(|side| side.chunks(TERMS_A_LINE)).enumerate() {
            f.write_str(if nth == 0 { "" } else { "\n  " })?;
            for (place, (factor, variable)) in line.iter().enumerate() {
                f.write_str(if *factor < 0 {
                    " -"
                } else if nth + place > 0 {
                    " +"
                } else {
                    ""
                })?;
                match factor.abs() {
                    1 => write!(f, " {variable}")?,
                    factor => write!(f, " {factor} {variable}")?,
                }
            }
        }
        match self.bound {
            Bound::Exactly(total) => write!(f, " = {total}"),
            Bound::AtMost(total) => write!(f, " <= {total}"),
            Bound::AtLeast(total) => write!(f, " >= {total}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::notation::{cells, puzzle, variant};
    use crate::puzzle::{Cage, Grid};

    #[test]
    fn a_classic_has_729_variables_and_324_rows_besides_its_givens() {
        let text = lp_text(&puzzle(".7", &[]));
        let (rows, variables) = text.split_once("Binary\n").unwrap();
        assert_eq!(rows.matches(" = 1\n").count(), 325);
        assert!(rows.contains("\n given_r1c2: x_r1c2_7 = 1\n"));
        assert_eq!(variables.matches("x_").count(), 729);
        assert!(variables.ends_with("x_r9c9_9\nEnd\n"));
    }

    #[test]
    fn a_cage_chooses_a_combination() {
        let text = lp_text(&puzzle("", &[(5, "r1c1 r1c2")]));
        assert!(text.contains("\n cage_r1c1: y_r1c1_14 + y_r1c1_23 = 1\n"));
        assert!(text.contains("\n cage_r1c1_4: x_r1c1_4 + x_r1c2_4\n   - y_r1c1_14 = 0\n"));
        assert!(text.contains("\n cage_r1c1_5: x_r1c1_5 + x_r1c2_5 = 0\n"));
    }

    #[test]
    fn a_cage_without_a_sum_only_forbids_repeats() {
        let cage = Cage::new(cells("r1c1 r5c5"), None).unwrap();
        let text = lp_text(&Puzzle::with_cages(Grid::BLANK, vec![cage]).unwrap());
        assert!(text.contains("\n cage_r1c1_4: x_r1c1_4 + x_r5c5_4 <= 1\n"));
    }

    #[test]
    fn a_clue_has_rows_under_its_own_name() {
        let text = lp_text(&variant(4, "", &["thermo r1c1 r2c2", "arrow r4c1 r4c2 r4c3"]));
        assert!(text.contains("\n thermo_1_r1c1_2: x_r1c1_2\n   - x_r2c2_3 - x_r2c2_4 <= 0\n"));
        assert!(text.contains("\n arrow_3_sum: x_r4c2_1 + 2 x_r4c2_2 + 3 x_r4c2_3 + 4 x_r4c2_4 +"));
        assert!(text.contains("\n   - x_r4c1_1 - 2 x_r4c1_2 - 3 x_r4c1_3 - 4 x_r4c1_4 = 0\n"));
    }

    #[test]
    fn the_cage_with_most_combinations_keeps_its_lines_short() {
        let text = lp_text(&puzzle("", &[(25, "r1c1 r1c2 r1c3 r1c4 r1c5")]));
        assert!(text.lines().all(|line| line.len() < 255));
    }
}
