//! The named patterns of the master grade.

pub(super) mod bug_plus_1;
pub(super) mod empty_rectangle;
pub(super) mod finned_jellyfish;
pub(super) mod finned_swordfish;
pub(super) mod finned_x_wing;
pub(super) mod hidden_quad;
pub(super) mod hidden_rectangle;
pub(super) mod naked_quad;
pub(super) mod remote_pair;
pub(super) mod sashimi_jellyfish;
pub(super) mod sashimi_swordfish;
pub(super) mod sashimi_x_wing;
pub(super) mod simple_colouring;
pub(super) mod skyscraper;
pub(super) mod turbot_fish;
pub(super) mod two_string_kite;
pub(super) mod unique_rectangle_1;
pub(super) mod unique_rectangle_2;
pub(super) mod unique_rectangle_3;
pub(super) mod unique_rectangle_4;
pub(super) mod unique_rectangle_5;
pub(super) mod unique_rectangle_6;
pub(super) mod w_wing;
pub(super) mod xyz_wing;

mod conjugate;
mod finned_fish;
mod rectangle;
mod turbot;
