//! Tests that span techniques. Each technique's own are in its file.

mod above_expert;
mod clue_words;
mod geometries;
mod soundness;
mod up_to_expert;
mod variants;
