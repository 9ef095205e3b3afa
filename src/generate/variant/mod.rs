//! Drafts of a variant or a small classic.
//!
//! Lines are laid first, for their looks, and a solution is found to suit them. Every other clue
//! that the solution keeps goes into a stock. A draft takes from the stock until the techniques
//! finish it, givens last, and then gives back whatever they can do without.

mod footprint;
mod lines;
mod proposals;
mod selection;
mod stock;
#[cfg(test)]
mod tests;

pub(super) use selection::Selection;
