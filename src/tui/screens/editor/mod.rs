//! The puzzle editor. `sketch`, `totals` and `check` hold its rules, and know nothing of the screen.

mod check;
mod screen;
mod sketch;
mod state;
#[cfg(test)]
mod tests;
mod totals;
mod view;

pub(super) use screen::open;
