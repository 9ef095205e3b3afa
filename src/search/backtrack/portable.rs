//! Vectors for any processor: a 64-bit word for each band, with four lanes in it.

use std::ops::{Add, BitAnd, BitOr, BitXor};

use super::board::{Board, LANES, Plane};
use super::lanes::{Lanes, Vector};

/// The lowest bit of each lane.
const ONES: u64 = 0x0001_0001_0001_0001;
/// The highest bit of each lane. No digit uses it, so it can stop a borrow or catch a carry.
const GUARDS: u64 = ONES << 15;

#[derive(Clone, Copy)]
pub(super) struct Words([u64; 3]);

impl Words {
    #[inline(always)]
    fn map(self, change: impl Fn(u64) -> u64) -> Words {
        let [a, b, c] = self.0;
        Words([change(a), change(b), change(c)])
    }

    #[inline(always)]
    fn zip(self, other: Words, combine: impl Fn(u64, u64) -> u64) -> Words {
        let ([a, b, c], [x, y, z]) = (self.0, other.0);
        Words([combine(a, x), combine(b, y), combine(c, z)])
    }

    /// All the bits below the guard in each lane that is not empty.
    #[inline(always)]
    fn occupied_mask(self) -> Words {
        self.map(|word| {
            let carries = (word + (GUARDS - ONES)) & GUARDS;
            carries - (carries >> 15)
        })
    }
}

macro_rules! operator {
    ($name:ident, $method:ident) => {
        impl $name for Words {
            type Output = Words;

            #[inline(always)]
            fn $method(self, other: Words) -> Words {
                self.zip(other, u64::$method)
            }
        }
    };
}

operator!(BitAnd, bitand);
operator!(BitOr, bitor);
operator!(BitXor, bitxor);
operator!(Add, add);

impl Lanes for Words {
    const BOARDS: usize = 1;

    #[inline(always)]
    fn load(boards: &[Board], plane: usize) -> Words {
        Words::from_plane(&boards[0].0[plane])
    }

    #[inline(always)]
    fn store(self, boards: &mut [Board], plane: usize) {
        boards[0].0[plane] = self.to_plane();
    }

    #[inline(always)]
    fn splat(bits: u16) -> Words {
        Words([u64::from(bits) * ONES; 3])
    }

    #[inline(always)]
    fn without(self, other: Words) -> Words {
        self.zip(other, |word, other| word & !other)
    }

    #[inline(always)]
    fn without_lowest(self) -> Words {
        self.map(|word| word & (word + (GUARDS - ONES)))
    }

    #[inline(always)]
    fn if_empty(self, then: Words, otherwise: Words) -> Words {
        then ^ ((then ^ otherwise) & self.occupied_mask())
    }

    #[inline(always)]
    fn empty_with(self, other: Words) -> Words {
        self & other.occupied_mask()
    }

    #[inline(always)]
    fn next_stack(self) -> Words {
        self.map(|word| word >> 16 | (word & 0xffff) << 32)
    }

    #[inline(always)]
    fn next_band(self) -> Words {
        let [a, b, c] = self.0;
        Words([b, c, a])
    }

    #[inline(always)]
    fn occupied_boards(self) -> u32 {
        u32::from(self.0[0] | self.0[1] | self.0[2] != 0)
    }
}

impl Vector for Words {
    #[inline(always)]
    fn from_plane(plane: &Plane) -> Words {
        let word = |band: usize| {
            let lane = |index: usize| u64::from(plane[band * 4 + index]) << (16 * index);
            lane(0) | lane(1) | lane(2) | lane(3)
        };
        Words([word(0), word(1), word(2)])
    }

    #[inline(always)]
    fn to_plane(self) -> Plane {
        let mut plane = [0; LANES];
        for (lanes, word) in plane.as_chunks_mut().0.iter_mut().zip(self.0) {
            *lanes = [word as u16, (word >> 16) as u16, (word >> 32) as u16, (word >> 48) as u16];
        }
        plane
    }

    #[inline(always)]
    fn union(self) -> u16 {
        let four = self.0[0] | self.0[1] | self.0[2];
        let two = four | four >> 32;
        (two | two >> 16) as u16
    }

    #[inline(always)]
    fn occupied_lanes(self) -> u16 {
        // The product has the lowest bits of the four lanes side by side, from bit 48 up.
        const GATHER: u64 = 1 << 48 | 1 << 33 | 1 << 18 | 1 << 3;
        let [a, b, c] = self.occupied_mask().map(|word| (word & ONES).wrapping_mul(GATHER) >> 48).0;
        (a | b << 4 | c << 8) as u16
    }
}
