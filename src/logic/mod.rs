//! Solving as a person does: named techniques, the steps that they find, and grades.
//!
//! Nothing here guesses or sees the solution.

pub(crate) mod coach;
mod findings;
mod grade;
mod hand_chain;
mod level;
mod newcomer;
mod phrases;
mod position;
mod scale;
mod score;
mod shortcuts;
mod sight;
mod solver;
mod step;
mod technique;
mod techniques;
#[cfg(test)]
mod testing;
#[cfg(test)]
mod tests;
mod tools;

pub use grade::Grade;
pub(crate) use hand_chain::{Checked, Claim, HandLink, Path, Strength, check_chain};
pub(crate) use level::Level;
pub(crate) use newcomer::{are_small, beyond_a_newcomer};
pub(crate) use position::Position;
pub(crate) use scale::se_rating;
pub(crate) use shortcuts::{after_singles, before_the_hard_step};
pub use solver::Rating;
pub(crate) use solver::{Solver, instances, moves, next_step, rate};
pub use step::Step;
pub(crate) use step::{Effect, Link, Reasoning};
pub use technique::Technique;
