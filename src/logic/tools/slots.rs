//! Sets of the numbers 0 to 8, which stand for digits, the cells of a unit, or parallel lines.

/// Bit `n` stands for the number `n`.
pub(in crate::logic) type Slots = u16;

/// The numbers in the set, in ascending order.
pub(in crate::logic) fn members(slots: Slots) -> impl Iterator<Item = usize> + Clone {
    let without_lowest = |&rest: &Slots| Some(rest & rest.wrapping_sub(1));
    let tails = std::iter::successors(Some(slots), without_lowest).take_while(|&rest| rest != 0);
    tails.map(|rest| rest.trailing_zeros() as usize)
}

/// A table, since the baseline x86-64 has no instruction to count bits.
static SIZES: [u8; 512] = {
    let mut sizes = [0; 512];
    let mut slots = 0;
    while slots < 512 {
        sizes[slots] = slots.count_ones() as u8;
        slots += 1;
    }
    sizes
};

#[inline]
pub(in crate::logic) fn member_count(slots: Slots) -> usize {
    usize::from(SIZES[usize::from(slots) % 512])
}
