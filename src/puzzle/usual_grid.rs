//! For the one screen that does not yet ask its puzzle.

impl super::unit::Unit {
    pub(crate) const GRID_SUM: u32 = 405;
}
