//! Solving by integer programming. It shares no search code with the backtracker, so each of the
//! two is a check on the other.

mod demands;
mod lp_format;
mod model;
mod solver;

pub(crate) use lp_format::lp_text;
pub(crate) use solver::solve_by_ilp;
