//! Puzzles to and from text, a file a format.
