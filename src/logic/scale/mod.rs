//! A puzzle's rating on Sukaku Explainer's scale, which players quote.
//!
//! That program has its own order of patterns, and some that hints never use. So the rating comes
//! from a second solution, without words, which climbs the same ladder.

mod deadly;
mod direct;
mod ladder;
mod one_digit;
#[cfg(test)]
mod tests;
mod wings;

pub(crate) use ladder::se_rating;
