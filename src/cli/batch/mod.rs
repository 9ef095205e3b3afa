//! Running a job over a list of puzzles, on every core and in order.
