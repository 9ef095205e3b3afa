//! Reasoning about cells with a known sum, and putting it in words.

pub(in crate::logic) mod account;
pub(in crate::logic) mod distinct;
mod fillings;
mod listing;
pub(in crate::logic) mod overlap;
pub(in crate::logic) mod premises;
pub(in crate::logic) mod rule_45;
pub(in crate::logic) mod sum_set;
pub(in crate::logic) mod sum_steps;
pub(in crate::logic) mod sum_words;
mod whole_thought;
