//! Classic and killer sudoku: read a puzzle, solve it, grade it, explain it, or generate one.
//!
//! This is the engine of the `ninefold` terminal game. Everything here keeps working in every
//! later release. Scores, the wording of steps and the puzzle that a seed gives may change.
//!
//! # Reading and solving
//!
//! A [`Puzzle`] parses from any format that the game reads, classic or killer.
//!
//! ```
//! use ninefold::{Cell, Puzzle, Solutions};
//!
//! let puzzle: Puzzle =
//!     "....597.8.......91.....7.3.......5.9.4.3.8.2.1.7.......8.2.....73.......6.187....".parse()?;
//! let Solutions::One(solution) = ninefold::solve(&puzzle) else { panic!("not proper") };
//! assert_eq!(Cell::new(0, 0).map(|cell| solution.digit(cell).get()), Some(2));
//! # Ok::<(), ninefold::ReadError>(())
//! ```
//!
//! # Variants and small grids
//!
//! `parse` gives only givens and cages on a 9x9. [`Puzzle::parse_variant`] also reads thermometers,
//! arrows, jigsaws and the other rules, from 4x4 up. ninefold's JSON is the way to build one.
//!
//! ```
//! use ninefold::{Puzzle, Solutions};
//!
//! let puzzle = Puzzle::parse_variant(
//!     r#"{"ninefold":2, "givens":".... 3.1. .14. ....", "clues":["thermo r1c1 r1c2 r1c3 r1c4"]}"#,
//! )?;
//! let Solutions::One(solution) = ninefold::solve(&puzzle) else { panic!("not proper") };
//! assert_eq!(solution.to_string().len(), puzzle.side() * puzzle.side());
//! # Ok::<(), ninefold::ReadError>(())
//! ```
//!
//! # Building a puzzle
//!
//! ```
//! use ninefold::{Cage, Cell, Puzzle, Solutions};
//!
//! let corner = Cage::new(Cell::all().take(2), Some(3))?;
//! let puzzle = Puzzle::new([], [corner])?;
//! assert!(matches!(ninefold::solve(&puzzle), Solutions::Multiple(..)));
//! # Ok::<(), ninefold::CageError>(())
//! ```
//!
//! # Generating, grading and explaining
//!
//! ```
//! use ninefold::{Grade, Kind, Request};
//!
//! let puzzle = ninefold::generate(&Request::new(Kind::Killer, Grade::Medium), 7)?;
//! assert_eq!(ninefold::grade(&puzzle)?.grade(), Some(Grade::Medium));
//! for step in ninefold::explain(&puzzle)?.take(3) {
//!     println!("{}: {}", step.technique(), step.text());
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Features
//!
//! The default feature, `app`, is the `ninefold` program. With `default-features = false` you get
//! everything on this page, without the terminal's and the command line's dependencies.

// Much of the engine is there for the program. The default build is the one that finds dead code.
#![cfg_attr(not(feature = "app"), allow(dead_code, unused_imports))]

mod analysis;
mod cancel;
#[cfg(feature = "app")]
mod cli;
#[cfg(test)]
mod corpus;
#[cfg(feature = "app")]
mod daily;
#[cfg(test)]
mod depth;
#[cfg(feature = "app")]
mod drawing;
mod formats;
#[cfg(feature = "app")]
mod game;
mod generate;
#[cfg(feature = "app")]
mod learn;
mod logic;
mod order;
#[cfg(feature = "app")]
mod pdf;
mod puzzle;
mod reading;
#[cfg(feature = "app")]
mod scene;
mod search;
#[cfg(feature = "app")]
mod store;
#[cfg(feature = "app")]
mod tui;
mod words;

pub use analysis::{AnalysisError, Steps, explain, grade};
// The binary's way in. It is not part of the library's interface.
#[cfg(feature = "app")]
#[doc(hidden)]
pub use cli::run_command_line;
pub use formats::ReadError;
pub use generate::{GenerateError, Request, Symmetry, generate};
pub use logic::{Grade, Rating, Step, Technique};
pub use puzzle::{Cage, CageError, Candidate, Cell, Digit, Kind, Puzzle, Solution};
pub use search::{Solutions, solve};
