//! The formats that hold digits and no cages.

mod block;
pub(super) mod cells;
pub(super) mod grid;
pub(super) mod hodoku;
pub(super) mod line;
pub(super) mod pencil_marks;
pub(super) mod row;
pub(super) mod sdk;
