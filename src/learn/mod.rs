//! The manual and the drills: their words, their positions, and the judging of answers.
//!
//! Nothing here knows of the terminal or of files.

mod articles;
mod harvest;
mod judge;
mod notation;
mod primers;
#[cfg(test)]
mod rebuild;
mod situation;
mod stock;
mod transform;

pub(crate) use articles::{Article, Term, glossary};
pub(crate) use harvest::fresh_situation;
pub(crate) use judge::{Answer, AnswerKey, Verdict};
pub(crate) use primers::{Goal, Passage, Primer, Subject};
pub(crate) use situation::Situation;
pub(crate) use stock::{Deck, examples};
