//! The vocabulary of the game: digits, cells, units, cages, the puzzle that they make up, and the
//! sums that follow from it.

mod bit_set;
mod border;
mod breach;
mod cage;
mod candidate;
mod cell;
mod clue;
mod clue_check;
mod combinations;
mod conflict;
mod definition;
mod demand;
mod digit;
mod drawn;
mod filling;
mod genre;
mod geometry;
mod grid;
mod mark;
mod narrowing;
#[cfg(test)]
pub(crate) mod notation;
mod pairing;
mod region;
pub(crate) mod rules;
#[cfg(test)]
pub(crate) mod samples;
mod size;
mod sum_set;
mod taste;
mod unit;
mod variant;

pub(crate) use border::{Balance, Survey};
pub use cage::{Cage, CageError};
pub use candidate::Candidate;
pub(crate) use candidate::CandidateSet;
pub use cell::Cell;
pub(crate) use cell::{CellSet, PerCell};
pub(crate) use clue::{Clue, ClueKind, Numbers, Place, Rule, Setting};
pub(crate) use clue_check::ClueError;
pub(crate) use combinations::{combinations, sum_range};
pub(crate) use conflict::Conflict;
pub use definition::{Kind, Puzzle};
pub(crate) use demand::{Demand, Relation, Term};
pub use digit::Digit;
pub(crate) use digit::DigitSet;
pub(crate) use drawn::Drawn;
pub(crate) use genre::Genre;
pub(crate) use geometry::Geometry;
pub(crate) use grid::Grid;
pub use grid::Solution;
pub(crate) use mark::{Figure, Fill, Hue, Label, Mark, Point, Stroke};
pub(crate) use narrowing::{Options, Unmet};
pub(crate) use region::Region;
pub(crate) use size::Size;
pub(crate) use sum_set::SumSet;
pub(crate) use unit::{Unit, UnitKind, named_units};
pub(crate) use variant::Constraint;
