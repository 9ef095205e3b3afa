//! Themes: the look of each part of the screen, read from TOML and fitted to the terminal.

mod board;
#[cfg(test)]
mod contrast;
mod derived;
mod file;
mod fit;
mod hues;
mod inks;
mod library;
mod roles;
mod style_words;

pub(super) use fit::{Backdrop, Depth};
pub(super) use inks::Inks;
pub(super) use library::{default, load, names};
pub(super) use roles::{CageStyles, Theme};
