//! Fish of every size, with and without fins.

pub(super) mod finned_jellyfish;
pub(super) mod finned_swordfish;
pub(super) mod finned_x_wing;
pub(super) mod jellyfish;
pub(super) mod sashimi_jellyfish;
pub(super) mod sashimi_swordfish;
pub(super) mod sashimi_x_wing;
pub(super) mod swordfish;
pub(super) mod x_wing;
