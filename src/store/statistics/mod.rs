//! The results of finished games and of drills.

mod drills;
mod load;
mod results;
mod summary;

pub(super) use drills::Drills;
pub(crate) use results::GameResult;
pub(crate) use summary::{Category, Practice, Statistics, Streaks, Times};
