//! A game in progress: entries, marks, moves, history and hints.
//!
//! Nothing here knows of the terminal, files or the clock.

mod bag;
mod board;
mod cage_tools;
mod clue_tools;
mod colour;
mod edit;
mod hint;
mod history;
mod linking;
mod marking;
mod mistake;
mod pinning;
mod record;
mod state;
mod steps;
#[cfg(test)]
pub(crate) mod testing;
mod tidying;
mod walk;

pub(crate) use bag::Bag;
pub(crate) use cage_tools::{CageOptions, Combination, Sum, Totals, combinations_with};
pub(crate) use clue_tools::ClueOptions;
pub(crate) use colour::Colour;
pub(crate) use edit::{Edit, Move, PinnedSum};
pub(crate) use hint::{Advice, Hint};
pub(crate) use linking::{ChainProof, NoProof};
pub(crate) use marking::Layer;
pub(crate) use mistake::{Mistake, Verdict};
pub(crate) use record::{About, Help, HintTopic, Outcome, Record};
pub(crate) use state::{Assists, Game};
pub(crate) use steps::{NoShortcut, Shortcut};

#[cfg(test)]
mod hint_tests;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod variant_tests;
#[cfg(test)]
mod workbench_tests;
pub(crate) use walk::{Stage, Walk};
