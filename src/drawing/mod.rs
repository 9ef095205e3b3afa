//! A scene as one vector drawing, and that drawing as pixels, a PNG or an SVG.
//!
//! A drawing is made for a size of cell, so that its straight lines and its baselines fall on whole
//! pixels. It knows nothing of terminals or of pages.

mod arrows;
mod board;
mod cages;
#[cfg(test)]
mod clue_tests;
mod clues;
mod font;
mod hues;
mod lettering;
mod marks;
mod obstacles;
mod outline;
mod palette;
mod place;
mod plan;
mod png;
mod raster;
mod regions;
mod shape;
mod sketch;
mod svg;
#[cfg(test)]
mod tests;
mod tracing;

pub(crate) use board::draw;
pub(crate) use font::{DIGIT_HEIGHT, Face, Segment, settable};
pub(crate) use hues::{Shades, Tone};
pub(crate) use marks::note_places;
pub(crate) use palette::{Ground, Ink, Palette, Print, Prominence, Role};
pub(crate) use place::{Area, Point};
pub(crate) use plan::Plan;
#[cfg(test)]
pub(crate) use png::decode_png;
pub(crate) use png::{Effort, png, png_file};
pub(crate) use raster::{Pixels, Rasteriser};
pub(crate) use shape::{Drawing, Figure, Rgb};
pub(crate) use svg::svg_file;
