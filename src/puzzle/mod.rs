//! The vocabulary of the game: digits, cells, units, cages, the puzzle that they make up, and the
//! sums that follow from it.

mod bit_set;
mod border;
mod cage;
mod candidate;
mod cell;
mod combinations;
mod conflict;
mod definition;
mod digit;
mod geometry;
mod grid;
#[cfg(test)]
pub(crate) mod notation;
mod region;
mod sum_set;
mod unit;

pub(crate) use border::{Balance, Survey};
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
pub(crate) use geometry::Geometry;
pub(crate) use grid::Grid;
pub use grid::Solution;
pub(crate) use region::Region;
pub(crate) use sum_set::SumSet;
pub(crate) use unit::{Unit, UnitKind, named_units};
