//! Choosing the step to show a person: by least effort, where grading goes by the catalogue.

mod choice;
mod lead;
mod plan;

pub(crate) use choice::{Coach, Pointer};
