//! The few operations on planes that the search needs of a processor.
//!
//! Code that is generic over these traits is marked `#[inline(always)]` and avoids closures, so
//! that all of it lands inside the one function that is compiled for the chosen instructions.

use std::ops::{Add, BitAnd, BitOr, BitXor};

use super::board::{Board, Plane};

/// The same plane of one or more boards. Operators work lane by lane.
pub(super) trait Lanes:
    Copy + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self> + Add<Output = Self>
{
    /// How many boards it holds side by side.
    const BOARDS: usize;

    fn load(boards: &[Board], plane: usize) -> Self;

    fn store(self, boards: &mut [Board], plane: usize);

    /// The same bits in every lane.
    fn splat(bits: u16) -> Self;

    fn without(self, other: Self) -> Self;

    /// Each lane without its lowest digit.
    fn without_lowest(self) -> Self;

    /// The lanes of `then` where this is empty, and those of `otherwise` elsewhere.
    fn if_empty(self, then: Self, otherwise: Self) -> Self;

    /// Lanes that are empty just where those of either are.
    fn empty_with(self, other: Self) -> Self;

    /// Each box takes the lane of the box to its right, going round.
    fn next_stack(self) -> Self;

    /// Each box takes the lane of the box below it, going round.
    fn next_band(self) -> Self;

    /// A bit for each board that has a lane that is not empty.
    fn occupied_boards(self) -> u32;

    /// Empties each lane that has more than one digit.
    #[inline(always)]
    fn only_singles(self) -> Self {
        self.without_lowest().if_empty(self, Self::splat(0))
    }

    /// Takes the digits of `other` out of each lane that has any besides.
    #[inline(always)]
    fn narrowed_to_all_but(self, other: Self) -> Self {
        let rest = self.without(other);
        rest.if_empty(self, rest)
    }
}

/// A plane of just one board. Only its first twelve lanes need be kept.
pub(super) trait Vector: Lanes {
    fn from_plane(plane: &Plane) -> Self;

    fn to_plane(self) -> Plane;

    /// The digits that are in any lane.
    fn union(self) -> u16;

    /// A bit for each lane that is not empty.
    fn occupied_lanes(self) -> u16;
}

/// Work that can be done with any kind of vector.
pub(super) trait Task {
    type Output;

    /// `Widest` takes as many boards at once as the processor can.
    fn run<V: Vector, Widest: Lanes>(self) -> Self::Output;
}
