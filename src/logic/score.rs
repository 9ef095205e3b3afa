//! The work that a solution takes, as a number.

use super::findings::Effort;
use super::technique::Technique;

/// What any step costs, however small its pattern.
const LEAST_WORK: Effort = 4;

/// How many times more a step costs than one of the same size in the grade below.
const GRADE_FACTOR: u32 = 3;

/// Adds up the work of a solution. A step costs more the larger its pattern, sum or chain, and the
/// higher its grade.
#[derive(Clone, Debug, Default)]
pub(super) struct Score {
    total: u32,
}

impl Score {
    pub(super) fn add(&mut self, technique: Technique, effort: Effort) {
        let work = GRADE_FACTOR.pow(technique.grade() as u32).saturating_mul(LEAST_WORK + effort);
        self.total = self.total.saturating_add(work);
    }

    pub(super) fn total(&self) -> u32 {
        self.total
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn score(steps: &[(Technique, Effort)]) -> u32 {
        let mut score = Score::default();
        steps.iter().for_each(|&(technique, effort)| score.add(technique, effort));
        score.total()
    }

    #[test]
    fn each_step_costs_its_size_and_four_tripled_for_each_grade() {
        assert_eq!(score(&[(Technique::NakedSingle, 0)]), 4);
        assert_eq!(score(&[(Technique::XWing, 4)]), 216);
        assert_eq!(score(&[(Technique::Aic, 7), (Technique::NakedSingle, 0)]), 2673 + 4);
    }
}
