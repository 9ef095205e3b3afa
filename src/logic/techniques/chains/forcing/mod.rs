//! Supposing a candidate and following what it forces, with a reason kept for every inference.

mod inference;
mod proof;
#[cfg(test)]
pub(super) mod replay;
mod search;
mod sum_sentences;
mod sums;
mod telling;
mod trail;
mod trial;

pub(super) use search::Search;
pub(super) use trial::Reach;
