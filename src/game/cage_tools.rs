//! The arithmetic that a killer player would otherwise do on paper.

use std::fmt;

use super::bag::Bag;
use super::board::Board;
use super::edit::{Edit, PinnedSum};
use super::state::Game;
use crate::order::Order;
use crate::puzzle::{Cage, CellSet, DigitSet, Geometry, Survey, UnitKind, combinations};

/// Something with combinations to strike out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sum {
    Cage(Cage),
    Pinned(PinnedSum),
}

impl Sum {
    pub(crate) fn cells(self) -> CellSet {
        match self {
            Sum::Cage(cage) => cage.cells(),
            Sum::Pinned(pin) => pin.cells,
        }
    }

    pub(super) fn is_struck(self, whole: Bag, board: &Board) -> bool {
        match self {
            Sum::Cage(cage) => board[cage.anchor()].struck().contains(&whole.digits()),
            Sum::Pinned(pin) => {
                pin.cells.first().is_some_and(|it| board[it].struck_pinned.contains(&(pin, whole)))
            }
        }
    }

    /// The edit that strikes the combination out, or brings it back.
    pub(super) fn striking(self, whole: Bag, out: bool) -> Edit {
        match (self, out) {
            (Sum::Cage(cage), true) => Edit::Strike(cage.anchor(), whole.digits()),
            (Sum::Cage(cage), false) => Edit::Unstrike(cage.anchor(), whole.digits()),
            (Sum::Pinned(pin), true) => Edit::StrikePinned(pin, whole),
            (Sum::Pinned(pin), false) => Edit::UnstrikePinned(pin, whole),
        }
    }
}

impl fmt::Display for Sum {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Sum::Cage(cage) => cage.fmt(f),
            Sum::Pinned(pin) => write!(f, "the pinned {pin}"),
        }
    }
}

/// The ways left to fill a cage or a pinned sum.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct CageOptions {
    /// The cage's sum less its placed digits. Below zero, they overshoot.
    pub(crate) left: i16,
    pub(crate) open: usize,
    pub(crate) combinations: Vec<Combination>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Combination {
    /// All of the cage's digits. A strike is kept under these, so it outlives new placements.
    pub(crate) whole: Bag,
    /// The digits for the open cells.
    pub(crate) rest: Bag,
    pub(crate) struck: bool,
}

impl CageOptions {
    fn standing(&self) -> impl Iterator<Item = DigitSet> {
        self.combinations.iter().filter(|c| !c.struck).map(|c| c.rest.digits())
    }

    /// The digits that every combination not struck out needs.
    pub(crate) fn needed(&self) -> DigitSet {
        self.standing().reduce(|a, b| a & b).unwrap_or_default()
    }

    /// The digits that some combination not struck out uses.
    pub(crate) fn usable(&self) -> DigitSet {
        self.standing().collect()
    }
}

/// The sums over a selection.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Totals {
    /// How many cages with a sum lie wholly inside.
    pub(crate) cages: usize,
    pub(crate) cage_total: u16,
    /// The digits placed in those cages.
    pub(crate) placed: u16,
    /// The selected cells in none of those cages, and the digits placed in them.
    pub(crate) loose: CellSet,
    pub(crate) loose_placed: u16,
    /// What the whole units inside add up to: 45, 90 and so on, or 0.
    pub(crate) unit_total: u16,
    /// The selected cells beyond those units.
    pub(crate) beyond_units: CellSet,
    /// Where the loose cells are all in cages with sums: those cages' other cells, and their total.
    pub(crate) crossing: Option<(CellSet, u16)>,
}

impl Game {
    /// The combinations that fit the placed digits and, if `by_notes`, the notes of the cells that
    /// have any. `None` for a cage without a sum.
    pub(crate) fn cage_options(&self, cage: &Cage, by_notes: bool) -> Option<CageOptions> {
        let (sum, grid) = (cage.sum()?, self.grid());
        let notes = by_notes.then(|| self.notes());
        let choices = |cell| {
            let noted = notes.map(|notes| notes[cell]).filter(|notes| !notes.is_empty());
            self.puzzle().allowed_digits(&grid, cell) & noted.unwrap_or(DigitSet::ALL)
        };
        let open: Vec<DigitSet> = (cage.cells() - grid.filled()).iter().map(choices).collect();
        let placed = grid.digits_in(cage.cells());
        let fit = |whole: DigitSet, rest: DigitSet| {
            placed.is_subset(whole) && rest.len() == open.len() && fits(rest, &open)
        };
        let combinations = combinations(cage.cells().len(), sum)
            .iter()
            .filter(|&&whole| fit(whole, whole - placed))
            .map(|&whole| Combination {
                whole: whole.into(),
                rest: (whole - placed).into(),
                struck: Sum::Cage(*cage).is_struck(whole.into(), self.board()),
            })
            .collect();
        let left = i16::from(sum).saturating_sub_unsigned(grid.sum_of(cage.cells()));
        Some(CageOptions { left, open: open.len(), combinations })
    }

    /// Strikes the combinations out, or brings them back if all are struck.
    pub(crate) fn toggle_struck(&mut self, sum: Sum, combinations: &[Bag]) -> bool {
        let is_struck = |whole| sum.is_struck(whole, self.board());
        let out = !combinations.iter().copied().all(is_struck);
        let changed = combinations.iter().filter(|&&whole| is_struck(whole) != out);
        self.make(Vec::from_iter(changed.map(|&whole| sum.striking(whole, out))))
    }

    pub(crate) fn totals(&self, selection: CellSet) -> Totals {
        let (grid, geometry) = (self.grid(), self.puzzle().geometry());
        let survey = Survey::of_sums(self.puzzle());
        let (inside, crossing) = (survey.enclosed(selection), survey.crossing(selection));
        let units = whole_units(geometry, selection);
        Totals {
            cages: inside.cages,
            cage_total: inside.sum.cast_unsigned(),
            placed: grid.sum_of(inside.cells),
            loose: selection - inside.cells,
            loose_placed: grid.sum_of(selection - inside.cells),
            unit_total: (units.len() / geometry.digits().len()) as u16
                * u16::from(geometry.unit_total()),
            beyond_units: selection - units,
            crossing: (!survey.loose().intersects(selection))
                .then(|| (crossing - selection, survey.enclosed(crossing).sum.cast_unsigned())),
        }
    }
}

/// As many cells as can be covered by whole units inside the selection that do not overlap.
fn whole_units(geometry: &Geometry, selection: CellSet) -> CellSet {
    let cover_starting_with = |first: UnitKind| {
        let units = geometry.units_of_kind(first).chain(geometry.units());
        units.map(|unit| geometry.cells_of(unit)).fold(CellSet::EMPTY, |covered, unit| {
            if unit.is_subset(selection - covered) { covered | unit } else { covered }
        })
    };
    UnitKind::ALL.map(cover_starting_with).into_iter().max_by_key(|c| c.len()).unwrap_or_default()
}

/// Whether each cell can take a different one of the digits.
pub(super) fn fits(digits: DigitSet, cells: &[DigitSet]) -> bool {
    // The sets of digits that the cells so far can use up. Trying orders would take 9! steps.
    let mut used = vec![DigitSet::EMPTY];
    for &choices in cells {
        let extended =
            |&set: &DigitSet| ((choices & digits) - set).iter().map(move |d| set.with(d));
        used = used.iter().flat_map(extended).collect();
        used.order();
        used.dedup();
    }
    !used.is_empty()
}

/// The calculator: the combinations of a sum and a size that have every required digit and no
/// excluded one.
pub(crate) fn combinations_with(
    size: usize,
    sum: u8,
    required: DigitSet,
    excluded: DigitSet,
) -> impl Iterator<Item = DigitSet> {
    let allowed = move |set: &DigitSet| required.is_subset(*set) && !set.intersects(excluded);
    combinations(size, sum).iter().copied().filter(allowed)
}
