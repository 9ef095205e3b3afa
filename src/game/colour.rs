//! The colours that a player paints cells and candidates with.

use crate::puzzle::Digit;

/// One of nine paints, chosen with the digit keys. The theme says how each looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Colour(pub(crate) Digit);

impl Colour {
    pub(crate) const fn index(self) -> usize {
        self.0.index()
    }

    /// The letter that stands for it where colour cannot be seen: `a` to `i`.
    pub(crate) const fn letter(self) -> char {
        (b'a' + self.index() as u8) as char
    }
}
