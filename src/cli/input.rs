//! Where a command's puzzles come from: an argument, a file or standard input.
