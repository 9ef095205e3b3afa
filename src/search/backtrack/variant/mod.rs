//! The search for any size and any rules. It knows the kinds of demand, and no rule by name.

mod checks;
mod fillings;
mod guessing;
mod implied;
mod memo;
mod network;
mod square;
mod state;
#[cfg(test)]
mod tests;
mod tree;

pub(super) use tree::VariantSearch;
