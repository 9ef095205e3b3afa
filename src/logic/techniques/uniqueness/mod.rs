//! Arguments from the puzzle having one solution.

pub(super) mod bug_plus_1;
pub(super) mod hidden_rectangle;
pub(super) mod unique_rectangle_1;
pub(super) mod unique_rectangle_2;
pub(super) mod unique_rectangle_3;
pub(super) mod unique_rectangle_4;
pub(super) mod unique_rectangle_5;
pub(super) mod unique_rectangle_6;
