//! Patterns made of one digit's conjugate pairs.

pub(super) mod empty_rectangle;
pub(super) mod simple_colouring;
pub(super) mod skyscraper;
pub(super) mod turbot_fish;
pub(super) mod two_string_kite;
