//! Vectors for x86-64 processors with AVX2 or AVX-512.
//!
//! It is sound for one reason: [`Ymm`] and [`Zmm`] are private, and the only way to reach them is
//! through a [`Level`], which exists only once the processor is known to have its instructions.

#![expect(unsafe_code, reason = "vector instructions are chosen at run time")]

use std::arch::x86_64::*;
use std::mem::transmute;
use std::ops::{Add, BitAnd, BitOr, BitXor};

use super::board::{Board, Plane};
use super::lanes::{Lanes, Task, Vector};

/// Proof that this processor has AVX2, and perhaps AVX-512.
#[derive(Clone, Copy, Debug)]
pub(super) struct Level {
    avx512: bool,
}

impl Level {
    /// Every level that this processor can run, the fastest last.
    pub(super) fn available() -> impl Iterator<Item = Level> {
        use std::arch::is_x86_feature_detected as has;
        let avx2 = has!("avx2") && has!("bmi1") && has!("bmi2") && has!("lzcnt") && has!("popcnt");
        let avx512 = avx2 && has!("avx512f") && has!("avx512bw") && has!("avx512vl");
        let levels = [(avx2, Level { avx512: false }), (avx512, Level { avx512: true })];
        levels.into_iter().filter_map(|(present, level)| present.then_some(level))
    }

    pub(super) fn run<T: Task>(self, task: T) -> T::Output {
        // SAFETY: `available` found every feature that the function enables.
        unsafe { if self.avx512 { with_avx512(task) } else { with_avx2(task) } }
    }
}

#[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
fn with_avx2<T: Task>(task: T) -> T::Output {
    task.run::<Ymm, Ymm>()
}

#[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt,avx512f,avx512bw,avx512vl")]
fn with_avx512<T: Task>(task: T) -> T::Output {
    task.run::<Ymm, Zmm>()
}

/// A plane of one board.
#[derive(Clone, Copy)]
struct Ymm(__m256i);

/// A plane of each of two boards.
#[derive(Clone, Copy)]
struct Zmm(__m512i);

/// Defines methods whose bodies are intrinsics.
macro_rules! methods {
    ($(fn $name:ident($($parameters:tt)*) $(-> $output:ty)? $body:block)*) => {$(
        #[inline(always)]
        fn $name($($parameters)*) $(-> $output)? {
            // SAFETY: the processor has these instructions, as the top of the file explains. They
            // take no pointers, and each transmutation is between plain integers of equal size.
            unsafe { $body }
        }
    )*};
}

macro_rules! operators {
    ($vector:ident: $($name:ident $method:ident $intrinsic:ident),*) => {$(
        impl $name for $vector {
            type Output = $vector;
            methods! { fn $method(self, other: Self) -> Self { Self($intrinsic(self.0, other.0)) } }
        }
    )*};
}

operators!(Ymm: BitAnd bitand _mm256_and_si256, BitOr bitor _mm256_or_si256);
operators!(Ymm: BitXor bitxor _mm256_xor_si256, Add add _mm256_add_epi16);
operators!(Zmm: BitAnd bitand _mm512_and_si512, BitOr bitor _mm512_or_si512);
operators!(Zmm: BitXor bitxor _mm512_xor_si512, Add add _mm512_add_epi16);

/// The shuffle that turns three elements of four: it takes 1, 2, 0 and 3, read from the right.
const TURN: i32 = 0b11_00_10_01;

impl Lanes for Ymm {
    const BOARDS: usize = 1;

    methods! {
        fn load(boards: &[Board], plane: usize) -> Ymm {
            transmute::<Plane, Ymm>(boards[0].0[plane])
        }
        fn store(self, boards: &mut [Board], plane: usize) {
            boards[0].0[plane] = transmute::<Ymm, Plane>(self);
        }
        fn splat(bits: u16) -> Ymm {
            Ymm(_mm256_set1_epi16(bits.cast_signed()))
        }
        fn without(self, other: Ymm) -> Ymm {
            Ymm(_mm256_andnot_si256(other.0, self.0))
        }
        fn without_lowest(self) -> Ymm {
            self & Ymm(_mm256_sub_epi16(self.0, _mm256_set1_epi16(1)))
        }
        fn if_empty(self, then: Ymm, otherwise: Ymm) -> Ymm {
            let empty = _mm256_cmpeq_epi16(self.0, _mm256_setzero_si256());
            Ymm(_mm256_blendv_epi8(otherwise.0, then.0, empty))
        }
        fn empty_with(self, other: Ymm) -> Ymm {
            Ymm(_mm256_min_epu16(self.0, other.0))
        }
        fn next_stack(self) -> Ymm {
            Ymm(_mm256_shufflehi_epi16::<TURN>(_mm256_shufflelo_epi16::<TURN>(self.0)))
        }
        fn next_band(self) -> Ymm {
            Ymm(_mm256_permute4x64_epi64::<TURN>(self.0))
        }
        fn occupied_boards(self) -> u32 {
            u32::from(_mm256_testz_si256(self.0, self.0) == 0)
        }
    }
}

impl Vector for Ymm {
    methods! {
        fn from_plane(plane: &Plane) -> Ymm {
            transmute::<Plane, Ymm>(*plane)
        }
        fn to_plane(self) -> Plane {
            transmute::<Ymm, Plane>(self)
        }
        fn union(self) -> u16 {
            let high = _mm256_extracti128_si256::<1>(self.0);
            let eight = _mm_or_si128(_mm256_castsi256_si128(self.0), high);
            let four = _mm_cvtsi128_si64(_mm_or_si128(eight, _mm_srli_si128::<8>(eight)));
            let two = four | four >> 32;
            (two | two >> 16) as u16
        }
        fn occupied_lanes(self) -> u16 {
            let empty = _mm256_cmpeq_epi16(self.0, _mm256_setzero_si256());
            let high = _mm256_extracti128_si256::<1>(empty);
            !_mm_movemask_epi8(_mm_packs_epi16(_mm256_castsi256_si128(empty), high)) as u16
        }
    }
}

impl Lanes for Zmm {
    const BOARDS: usize = 2;

    methods! {
        fn load(boards: &[Board], plane: usize) -> Zmm {
            let first = _mm512_zextsi256_si512(Ymm::load(boards, plane).0);
            Zmm(_mm512_inserti64x4::<1>(first, Ymm::load(&boards[1..], plane).0))
        }
        fn store(self, boards: &mut [Board], plane: usize) {
            Ymm(_mm512_castsi512_si256(self.0)).store(boards, plane);
            Ymm(_mm512_extracti64x4_epi64::<1>(self.0)).store(&mut boards[1..], plane);
        }
        fn splat(bits: u16) -> Zmm {
            Zmm(_mm512_set1_epi16(bits.cast_signed()))
        }
        fn without(self, other: Zmm) -> Zmm {
            Zmm(_mm512_andnot_si512(other.0, self.0))
        }
        fn without_lowest(self) -> Zmm {
            self & Zmm(_mm512_sub_epi16(self.0, _mm512_set1_epi16(1)))
        }
        fn if_empty(self, then: Zmm, otherwise: Zmm) -> Zmm {
            let empty = _mm512_testn_epi16_mask(self.0, self.0);
            Zmm(_mm512_mask_blend_epi16(empty, otherwise.0, then.0))
        }
        fn empty_with(self, other: Zmm) -> Zmm {
            Zmm(_mm512_min_epu16(self.0, other.0))
        }
        fn next_stack(self) -> Zmm {
            Zmm(_mm512_shufflehi_epi16::<TURN>(_mm512_shufflelo_epi16::<TURN>(self.0)))
        }
        fn next_band(self) -> Zmm {
            Zmm(_mm512_permutex_epi64::<TURN>(self.0))
        }
        fn occupied_boards(self) -> u32 {
            let lanes = _mm512_test_epi16_mask(self.0, self.0);
            u32::from(lanes & 0xffff != 0) | u32::from(lanes >> 16 != 0) << 1
        }
    }
}
