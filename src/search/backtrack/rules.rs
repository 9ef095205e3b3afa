//! What rows, columns and boxes rule out, worked out for the whole board at once.
//!
//! A *triad* is the three cells that a box shares with a row or a column, and a *chute* is a band
//! or a stack. Singles are looked for only in boxes. Rows and columns are kept by one rule on
//! triads: in a chute, a digit takes one triad of each box and one of each line.

use super::board::Board;
use super::lanes::Lanes;

/// Whether triads lie along rows, and so chutes are bands, or down columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Direction {
    Across,
    Down,
}

impl Direction {
    /// The plane of the `nth` cell of a box's triad on this line.
    #[inline(always)]
    pub(super) const fn plane(self, line: usize, nth: usize) -> usize {
        match self {
            Direction::Across => line * 3 + nth,
            Direction::Down => nth * 3 + line,
        }
    }

    /// The digits of each box's triad on this line.
    #[inline(always)]
    pub(super) fn triad<L: Lanes>(self, planes: &[L; 9], line: usize) -> L {
        planes[self.plane(line, 0)] | planes[self.plane(line, 1)] | planes[self.plane(line, 2)]
    }

    /// The digits that the chute's other two boxes can take on these two lines: first with the
    /// next box on line `a`, then with the next box on line `b`.
    #[inline(always)]
    pub(super) fn completions<L: Lanes>(self, a: L, b: L) -> [L; 2] {
        let (next_a, next_b) = (self.next_box(a), self.next_box(b));
        [next_a & self.next_box(next_b), next_b & self.next_box(next_a)]
    }

    #[inline(always)]
    fn next_box<L: Lanes>(self, lanes: L) -> L {
        match self {
            Direction::Across => lanes.next_stack(),
            Direction::Down => lanes.next_band(),
        }
    }
}

/// Repeats the statement for each plane, written out so that the planes stay in registers.
macro_rules! for_each_plane {
    ($plane:ident => $statement:expr) => {
        for_each_plane!($plane => $statement; 0 1 2 3 4 5 6 7 8)
    };
    ($plane:ident => $statement:expr; $($number:literal)*) => {
        $({ let $plane: usize = $number; $statement; })*
    };
}

#[inline(always)]
pub(super) fn load<L: Lanes>(boards: &[Board]) -> [L; 9] {
    let mut planes = [L::splat(0); 9];
    for_each_plane!(plane => planes[plane] = L::load(boards, plane));
    planes
}

/// Applies the rules to `L::BOARDS` boards until nothing changes.
/// Gives a bit for each board that may still have a solution.
#[inline(always)]
pub(super) fn settle<L: Lanes>(boards: &mut [Board]) -> u32 {
    let mut planes = load::<L>(boards);
    let mut before = checksum(&planes);
    loop {
        let repeats = naked_singles(&mut planes);
        let rows = possible_triads(&planes, Direction::Across);
        let columns = possible_triads(&planes, Direction::Down);
        for_each_plane!(plane => planes[plane] = planes[plane] & rows[plane / 3] & columns[plane % 3]);
        let faults = repeats | hidden_singles(&mut planes);

        let after = checksum(&planes);
        let alive = !faults.occupied_boards() & ((1 << L::BOARDS) - 1);
        if (before ^ after).occupied_boards() & alive == 0 {
            for_each_plane!(plane => planes[plane].store(boards, plane));
            return alive;
        }
        before = after;
    }
}

/// Digits only ever go, so a board has changed just if this has.
#[inline(always)]
fn checksum<L: Lanes>(&[a, b, c, d, e, f, g, h, i]: &[L; 9]) -> L {
    (a + b + c) + (d + e + f) + (g + h + i)
}

/// The only digit of a cell leaves the rest of its box. Gives those that two cells lay claim to.
#[inline(always)]
fn naked_singles<L: Lanes>(planes: &mut [L; 9]) -> L {
    let mut singles = *planes;
    for_each_plane!(plane => singles[plane] = planes[plane].only_singles());
    let taken = Occurrences::of(&singles);
    for_each_plane!(plane => planes[plane] = planes[plane].without(taken.once) | singles[plane]);
    taken.twice
}

/// A digit with one place in a box takes it. Gives lanes that are empty unless the box has lost a
/// digit or has a cell with none.
#[inline(always)]
fn hidden_singles<L: Lanes>(planes: &mut [L; 9]) -> L {
    let places = Occurrences::of(planes);
    let [a, b, c, d, e, f, g, h, i] = *planes;
    let emptiest = (a.empty_with(b).empty_with(c))
        .empty_with(d.empty_with(e).empty_with(f))
        .empty_with(g.empty_with(h).empty_with(i));
    for_each_plane!(plane => planes[plane] = planes[plane].narrowed_to_all_but(places.twice));
    let real_boxes = L::load(&[Board::OPEN; 2], 0);
    real_boxes.without(emptiest.if_empty(L::splat(0), places.once))
}

/// The digits that are in at least one, and in at least two, of the cells of each box.
struct Occurrences<L> {
    once: L,
    twice: L,
}

impl<L: Lanes> Occurrences<L> {
    #[inline(always)]
    fn of(&[a, b, c, d, e, f, g, h, i]: &[L; 9]) -> Occurrences<L> {
        let (top, middle, bottom) = (
            Occurrences::of_three(a, b, c),
            Occurrences::of_three(d, e, f),
            Occurrences::of_three(g, h, i),
        );
        let Occurrences { once, twice } = Occurrences::of_three(top.once, middle.once, bottom.once);
        Occurrences { once, twice: top.twice | middle.twice | bottom.twice | twice }
    }

    #[inline(always)]
    fn of_three(a: L, b: L, c: L) -> Occurrences<L> {
        Occurrences { once: a | b | c, twice: (a & b) | (c & (a | b)) }
    }
}

/// The digits that each of a box's three triads can still take.
#[inline(always)]
fn possible_triads<L: Lanes>(planes: &[L; 9], direction: Direction) -> [L; 3] {
    let (a, b, c) =
        (direction.triad(planes, 0), direction.triad(planes, 1), direction.triad(planes, 2));
    [
        unless_full(a, b | c) & completable(direction, b, c),
        unless_full(b, a | c) & completable(direction, a, c),
        unless_full(c, a | b) & completable(direction, a, b),
    ]
}

/// Three digits that have no other place in the box fill the triad, and drive out the rest.
#[inline(always)]
fn unless_full<L: Lanes>(triad: L, rest_of_box: L) -> L {
    let confined = triad.without(rest_of_box);
    confined.without_lowest().without_lowest().if_empty(triad, confined)
}

#[inline(always)]
fn completable<L: Lanes>(direction: Direction, a: L, b: L) -> L {
    let [one_way, other_way] = direction.completions(a, b);
    one_way | other_way
}
