//! Exact solving: backtracking, and integer programming.
