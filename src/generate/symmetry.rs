//! The ways in which a puzzle can look the same when turned or reflected.

use std::fmt;

use crate::puzzle::{Cell, CellSet, Size};

/// A turn or a reflection that leaves a classic's pattern of givens, or a killer's cages, as they are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Symmetry {
    /// `none`: any pattern will do.
    None,
    /// `rotate180`: a half turn.
    HalfTurn,
    /// `rotate90`: a quarter turn.
    QuarterTurn,
    /// `mirror`: left and right change places.
    Mirror,
    /// `flip`: top and bottom change places.
    Flip,
    /// `diagonal`: rows and columns change places.
    Diagonal,
}

impl Symmetry {
    /// Every symmetry.
    pub const ALL: &'static [Symmetry] = &[
        Symmetry::None,
        Symmetry::HalfTurn,
        Symmetry::QuarterTurn,
        Symmetry::Mirror,
        Symmetry::Flip,
        Symmetry::Diagonal,
    ];

    /// The name in flags, such as `rotate180`.
    pub const fn id(self) -> &'static str {
        match self {
            Symmetry::None => "none",
            Symmetry::HalfTurn => "rotate180",
            Symmetry::QuarterTurn => "rotate90",
            Symmetry::Mirror => "mirror",
            Symmetry::Flip => "flip",
            Symmetry::Diagonal => "diagonal",
        }
    }

    /// How often it must be applied to bring every cell home.
    pub(super) const fn order(self) -> usize {
        match self {
            Symmetry::None => 1,
            Symmetry::QuarterTurn => 4,
            _ => 2,
        }
    }

    pub(super) fn image(self, size: Size, cell: Cell) -> Cell {
        let (row, column, last) = (cell.row(), cell.column(), size.side() - 1);
        let (row, column) = match self {
            Symmetry::None => (row, column),
            Symmetry::HalfTurn => (last - row, last - column),
            Symmetry::QuarterTurn => (column, last - row),
            Symmetry::Mirror => (row, last - column),
            Symmetry::Flip => (last - row, column),
            Symmetry::Diagonal => (column, row),
        };
        Cell::from_index(row * 9 + column)
    }

    /// The cells, and where each further application takes them.
    pub(super) fn images(self, size: Size, cells: CellSet) -> impl Iterator<Item = CellSet> {
        let next =
            move |cells: &CellSet| Some(cells.iter().map(|cell| self.image(size, cell)).collect());
        std::iter::successors(Some(cells), next).take(self.order())
    }

    /// The cell and its images.
    pub(super) fn orbit(self, size: Size, cell: Cell) -> CellSet {
        self.images(size, CellSet::only(cell)).collect()
    }
}

impl fmt::Display for Symmetry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.id())
    }
}
