//! Tests of the whole interface, driven by keys.

mod fixtures;
mod getting_help;
mod keyboards;
mod killer_tools;
mod looks;
mod marking;
mod monkey;
mod navigation;
mod reference;
