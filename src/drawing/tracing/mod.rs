//! A puzzle's marks as figures, whose colours are yet to be chosen.

mod lines;
mod pen;
mod shapes;

pub(super) use pen::{Paint, Tracing};
