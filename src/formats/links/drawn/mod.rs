//! A link as a drawing with a rules text: our rules, if the two show them, or else the drawing.
//!
//! Each format makes a `Sketch` of marks. `told` finds the rules that the text states, `recognise`
//! turns the marks into clues by them, and `trust` decides how far to trust the result.

mod certain;
pub(super) mod figures;
mod lines;
mod outside;
pub(super) mod paint;
mod phrases;
pub(super) mod recognise;
pub(super) mod sketch;
mod spots;
mod told;
mod trust;
