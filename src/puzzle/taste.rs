//! How a setter uses a kind of clue.

/// What the generator lays of one kind of clue. The figures are for a 9x9 with no other rule.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Taste {
    /// The fewest clues that make a theme, and the most that leave the grid clear. The kinds of
    /// one rule pool theirs. Neither limits a clue about the whole grid.
    pub(crate) count: [usize; 2],
    /// The fewest and the most cells of a path or a diagonal.
    pub(crate) length: [usize; 2],
}

impl Taste {
    pub(super) const USUAL: Taste = Taste { count: [6, 10], length: [4, 6] };
    /// For a kind that only puzzles from elsewhere have.
    pub(super) const NEVER: Taste = Taste::count(0, 0);

    pub(super) const fn count(fewest: usize, most: usize) -> Taste {
        Taste { count: [fewest, most], ..Taste::USUAL }
    }

    pub(super) const fn length(self, fewest: usize, most: usize) -> Taste {
        Taste { length: [fewest, most], ..self }
    }

    pub(crate) const fn is_generated(self) -> bool {
        self.count[1] > 0
    }
}
