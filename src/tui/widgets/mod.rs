//! The pieces that screens are drawn from.

pub(super) mod bars;
pub(super) mod board;
pub(super) mod figures;
pub(super) mod layout;
pub(super) mod list;
pub(super) mod naming;
pub(super) mod page;
pub(super) mod pager;
mod picture;
pub(super) mod preview;
pub(super) mod question;
pub(super) mod stage;
pub(super) mod standing;
pub(super) mod strip;
pub(super) mod text;
