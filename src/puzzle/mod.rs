//! The vocabulary of the game: digits, cells, units, cages, and the puzzle that they make up.

mod bit_set;
mod cage;
mod candidate;
mod cell;
mod combinations;
mod conflict;
mod definition;
mod digit;
mod grid;
#[cfg(test)]
pub(crate) mod notation;
mod unit;

pub use cage::{Cage, CageError};
pub use candidate::Candidate;
pub(crate) use candidate::CandidateSet;
pub use cell::Cell;
pub(crate) use cell::{CellSet, PerCell};
pub(crate) use combinations::{combinations, sum_range};
pub(crate) use conflict::Conflict;
pub use definition::{Kind, Puzzle};
pub use digit::Digit;
pub(crate) use digit::DigitSet;
pub(crate) use grid::Grid;
pub use grid::Solution;
pub(crate) use unit::{Unit, UnitKind};
