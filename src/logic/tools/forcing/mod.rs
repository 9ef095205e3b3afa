//! Supposing a candidate and following what it forces, with a reason kept for every inference.

mod clues;
mod inference;
mod proof;
#[cfg(test)]
pub(in crate::logic) mod replay;
mod search;
mod sum_sentences;
mod sums;
mod telling;
mod trail;
mod trial;

pub(in crate::logic) use search::Search;
pub(in crate::logic) use trial::Reach;
