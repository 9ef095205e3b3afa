//! The manual, the courses and the drills: their words, their positions, and the judging of
//! answers and of games.
//!
//! Nothing here knows of the terminal or of files.

mod articles;
mod course;
mod families;
mod harvest;
mod judge;
mod notation;
mod placement;
mod primers;
#[cfg(test)]
mod rebuild;
#[cfg(test)]
mod rebuild_variants;
mod review;
mod rule_pages;
mod setup;
mod situation;
mod stock;
mod transform;

pub(crate) use articles::{Article, Term, glossary};
pub(crate) use course::Stage;
pub(crate) use families::{FAMILIES, Family};
pub(crate) use harvest::{fresh_situation, needs_notes};
pub(crate) use judge::{Answer, AnswerKey, Verdict};
pub(crate) use placement::Placement;
pub(crate) use primers::{Goal, Passage, Primer, Subject};
pub(crate) use review::{Finding, Moment, review};
pub(crate) use rule_pages::RulePage;
pub(crate) use setup::{Outset, game_from, game_needing};
pub(crate) use situation::Situation;
pub(crate) use stock::{Dealer, examples};
