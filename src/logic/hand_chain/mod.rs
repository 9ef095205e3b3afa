//! Links that a player draws between candidates, and the check of what they prove.

mod link;
mod proof;
#[cfg(test)]
mod tests;
mod tie;
mod truth;

pub(crate) use link::{Claim, HandLink, Path, Strength};
pub(crate) use proof::{Checked, check_chain};
