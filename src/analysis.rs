//! Grading and explaining a puzzle: exact search proves that it has one solution, then logic solves it.
