//! Statistics: totals, times by kind and grade, and the trend of each.

mod screen;
mod trend;

pub(super) use screen::open;
