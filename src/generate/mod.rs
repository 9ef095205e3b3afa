//! New puzzles at a grade.
//!
//! A draft is laid over a random solved grid, and changed a little at a time until the techniques
//! solve it in the way that was asked for.

mod classic;
mod climb;
mod goal;
mod killer;
mod random;
mod request;
mod shapes;
mod symmetry;

pub(crate) use random::{fresh_seed, nth_seed};
pub use request::{GenerateError, Request};
pub use symmetry::Symmetry;

use crate::cancel::Cancel;
use crate::puzzle::{Kind, Puzzle};

/// A new puzzle with one solution and exactly the grade asked for.
///
/// The same request and seed give the same puzzle on every platform.
///
/// ```
/// use ninefold::{Grade, Kind, Request, Technique};
///
/// let request = Request::new(Kind::Classic, Grade::Expert).technique(Technique::XWing);
/// let puzzle = ninefold::generate(&request, 7)?;
/// assert!(ninefold::explain(&puzzle)?.any(|step| step.technique() == Technique::XWing));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// At once, if no puzzle can meet the request; or when a long search has found none.
pub fn generate(request: &Request, seed: u64) -> Result<Puzzle, GenerateError> {
    generate_until(request, seed, &Cancel::NEVER)
}

/// Like [`generate`], but gives up when told to.
pub(crate) fn generate_until(
    request: &Request,
    seed: u64,
    cancel: &Cancel,
) -> Result<Puzzle, GenerateError> {
    request.check()?;
    let found = match request.kind {
        Kind::Classic => climb::search::<classic::Givens>(request, seed, cancel),
        Kind::Killer => climb::search::<killer::Layout>(request, seed, cancel),
    };
    found.map_err(|_| GenerateError::Cancelled)?.ok_or(GenerateError::NotFound)
}
