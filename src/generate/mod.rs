//! New puzzles at a grade.
