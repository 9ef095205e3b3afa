//! The search for puzzles without cages.
//!
//! In a chute, a digit has at most six *layouts*: ways to take one triad of each box and of each
//! line. The search guesses in the chute with the fewest layouts left, because a guess there
//! settles the most. Both sides of a guess are worked out at once where the processor allows.

use std::hint::select_unpredictable;
use std::ops::ControlFlow;

use super::board::{Board, LANES, lane};
use super::findings::Findings;
use super::lanes::{Lanes, Task, Vector};
use super::rules::{self, Direction};

/// The hardest proper puzzles take a few hundred guesses. A sparse grid can take millions, if it
/// has a flaw in one corner and the guesses go elsewhere, so after this many the search gives up.
pub(super) const PATIENCE: u64 = 1000;

pub(super) struct ClassicSearch<'a, 'b> {
    pub(super) start: &'a Board,
    pub(super) findings: &'a mut Findings<'b>,
}

/// The search gave up before it had the answer.
pub(super) struct Stuck;

impl Task for ClassicSearch<'_, '_> {
    type Output = Result<(), Stuck>;

    #[inline(always)]
    fn run<V: Vector, Widest: Lanes>(self) -> Result<(), Stuck> {
        let mut sides = [*self.start; 2];
        let mut postponed = Vec::new();
        let mut alive = rules::settle::<V>(&mut sides);
        loop {
            if alive == 0b11 {
                postponed.push(sides[1]);
            } else if alive == 0 {
                let Some(board) = postponed.pop() else { return Ok(()) };
                sides[0] = board;
            }
            let board = &sides[usize::from(alive == 0b10)];
            let planes = rules::load::<V>(std::slice::from_ref(board));
            let Some(guess) = Guess::choose(&planes) else {
                if self.findings.solved(board.solution()) == ControlFlow::Break(()) {
                    return Ok(());
                }
                alive = 0;
                continue;
            };
            if self.findings.attempt.guesses == PATIENCE {
                return Err(Stuck);
            } else if self.findings.guess().is_break() {
                return Ok(());
            }
            guess.split(&planes, &mut sides);
            alive = 0;
            let mut side = 0;
            while side < sides.len() {
                alive |= rules::settle::<Widest>(&mut sides[side..]) << side;
                side += Widest::BOARDS;
            }
        }
    }
}

/// The boxes in which each layout crosses a chute's first and second lines.
const LAYOUTS: [[usize; 2]; 6] = [[0, 1], [1, 2], [2, 0], [0, 2], [1, 0], [2, 1]];
/// The layouts of a chute are packed in a word, nine digits to each. These are the bits of digit 1.
const FIRST_DIGIT: u64 = 1 | 1 << 9 | 1 << 18 | 1 << 27 | 1 << 36 | 1 << 45;

/// A box has a digit in its triad on this line, or else it does not.
struct Guess {
    direction: Direction,
    line: usize,
    lane: usize,
    digit_bit: u16,
}

impl Guess {
    /// Gives `None` if each digit has one layout in each chute, which is to say one cell in each box.
    #[inline(always)]
    fn choose<V: Vector>(planes: &[V; 9]) -> Option<Guess> {
        let chutes = [layouts(planes, Direction::Across), layouts(planes, Direction::Down)];
        let chutes = chutes.as_flattened();
        let mut least = u32::MAX;
        for (index, layouts) in (0..).zip(chutes) {
            // A finished chute has nine layouts, and wraps round to the greatest rank.
            least = least.min(layouts.count_ones().wrapping_sub(10) << 3 | index);
        }
        let index = least as usize & 7;
        let layouts = chutes[index];
        if layouts.count_ones() == 9 {
            return None;
        }

        let (mut once, mut twice, mut thrice) = (0, 0, 0);
        for layout in 0..LAYOUTS.len() {
            let digits = layouts >> (9 * layout) & 511;
            (once, twice, thrice) = (once | digits, twice | once & digits, thrice | twice & digits);
        }
        let digit = select_unpredictable(twice != thrice, twice ^ thrice, twice).trailing_zeros();
        let own = layouts >> digit & FIRST_DIGIT;
        let first = LAYOUTS[own.trailing_zeros() as usize / 9];
        let last = LAYOUTS[own.ilog2() as usize / 9];
        let line = usize::from(first[0] == last[0]);
        let direction = [Direction::Across, Direction::Down][index / 3];
        let lane = box_lane(direction, index % 3, first[line]);
        Some(Guess { direction, line, lane, digit_bit: 1 << digit })
    }

    /// Writes the board with the digit in the triad, and the board with it elsewhere.
    #[inline(always)]
    fn split<V: Vector>(&self, planes: &[V; 9], sides: &mut [Board; 2]) {
        /// Each lane alone, full.
        static LANE: [[u16; LANES]; LANES] = {
            let mut planes = [[0; LANES]; LANES];
            let mut lane = 0;
            while lane < LANES {
                planes[lane][lane] = u16::MAX;
                lane += 1;
            }
            planes
        };
        let digit = V::from_plane(&LANE[self.lane]) & V::splat(self.digit_bit);
        for (index, &plane) in planes.iter().enumerate() {
            sides[0].0[index] = plane.without(digit).to_plane();
            sides[1].0[index] = plane.to_plane();
        }
        for nth in 0..3 {
            let index = self.direction.plane(self.line, nth);
            let [inside, outside] = sides;
            std::mem::swap(&mut inside.0[index], &mut outside.0[index]);
        }
    }
}

#[inline(always)]
fn box_lane(direction: Direction, chute: usize, nth: usize) -> usize {
    select_unpredictable(direction == Direction::Across, lane(chute, nth), lane(nth, chute))
}

/// For each chute, the digits that can take each of [`LAYOUTS`].
#[inline(always)]
fn layouts<V: Vector>(planes: &[V; 9], direction: Direction) -> [u64; 3] {
    let first = direction.triad(planes, 0);
    let [forwards, backwards] =
        direction.completions(direction.triad(planes, 1), direction.triad(planes, 2));
    let ways = [(first & forwards).to_plane(), (first & backwards).to_plane()];
    let mut chutes = [0; 3];
    for (chute, layouts) in chutes.iter_mut().enumerate() {
        for layout in 0..LAYOUTS.len() {
            let digits = ways[layout / 3][box_lane(direction, chute, layout % 3)];
            *layouts |= u64::from(digits) << (9 * layout);
        }
    }
    chutes
}
