//! The results of finished games and of drills, and progress in the courses.

mod dailies;
mod drills;
mod learning;
mod load;
mod results;
mod summary;

pub(super) use drills::Drills;
pub(crate) use learning::{Learning, StageProgress};
pub(crate) use results::GameResult;
pub(crate) use summary::{Category, Practice, Statistics, Streaks, Times};
