//! The puzzle editor. `sketch`, `pen`, `regions`, `totals` and `check` hold its rules, and know
//! nothing of the screen.

mod check;
mod chooser;
mod credits;
mod dialogs;
mod pen;
mod penning;
mod regions;
mod screen;
mod sketch;
mod state;
#[cfg(test)]
mod tests;
mod totals;
#[cfg(test)]
mod variant_tests;
mod view;

pub(super) use screen::open;
