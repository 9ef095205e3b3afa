//! Why text is not a puzzle, and why a puzzle does not fit a format.

/// Why some text could not be read as a puzzle. It displays the line and the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct ReadError {
    pub(super) line: usize,
    pub(super) cause: String,
}

/// Why a format cannot hold a puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the {format} format cannot hold {lost}")]
pub(crate) struct WriteError {
    pub(super) format: &'static str,
    pub(super) lost: &'static str,
}
