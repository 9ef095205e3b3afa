//! A demand on two cells, as one of them sees it.

use std::cmp::Ordering;

use super::cell::Cell;
use super::demand::Relation;
use super::digit::DigitSet;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Pairing {
    pub(crate) other: Cell,
    /// Its place in [`super::Puzzle::constraints`].
    pub(crate) constraint: usize,
    relation: Relation,
    side: usize,
}

impl Pairing {
    /// As the first cell sees it, and as the second does.
    pub(super) fn both(cells: [Cell; 2], relation: Relation, constraint: usize) -> [Pairing; 2] {
        [0, 1].map(|side| Pairing { other: cells[1 - side], constraint, relation, side })
    }

    /// What the other cell can hold while this one holds one of `digits`.
    #[inline]
    pub(crate) fn allows_there(&self, digits: DigitSet) -> DigitSet {
        self.relation.partners(self.side, digits)
    }

    /// What this cell can hold while the other holds one of `digits`.
    #[inline]
    pub(crate) fn allows_here(&self, digits: DigitSet) -> DigitSet {
        self.relation.partners(1 - self.side, digits)
    }
}

impl Relation {
    /// How the first cell compares with the second, if that is all that it says.
    pub(crate) fn order(&self) -> Option<Ordering> {
        static ORDERS: std::sync::LazyLock<[(Relation, Ordering); 2]> =
            std::sync::LazyLock::new(|| {
                [Ordering::Less, Ordering::Greater]
                    .map(|order| (Relation::new(&|a, b| a.cmp(&b) == order), order))
            });
        ORDERS.iter().find(|(relation, _)| relation == self).map(|&(_, order)| order)
    }
}
