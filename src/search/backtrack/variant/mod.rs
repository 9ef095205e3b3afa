//! The search for any size and any rules. It knows the kinds of demand, and no rule by name.

mod checks;
mod fillings;
mod guessing;
mod implied;
mod network;
mod pointing;
mod square;
mod state;
mod sum;
#[cfg(test)]
mod tests;
mod tree;

pub(super) use tree::VariantSearch;
