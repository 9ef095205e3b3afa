//! The cursor and the selected cells, for every screen with a board.

use super::input::{Input, Target};
use super::keys::{Command, Direction};
use crate::puzzle::{Cell, CellSet, Digit, Geometry, Puzzle, Unit, UnitKind};
use crate::scene::Scene;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Selection {
    cursor: Cell,
    cells: CellSet,
    /// Cells picked one by one stay selected as the cursor travels. A sweep ends with a plain move.
    pinned: bool,
    jump: Option<Jump>,
}

/// What a jump is waiting to be told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Jump {
    Box,
    Row,
    /// The column, in this row.
    Column(Digit),
}

impl Selection {
    pub(super) fn at(cursor: Cell) -> Selection {
        Selection { cursor, cells: CellSet::EMPTY, pinned: false, jump: None }
    }

    pub(super) fn cursor(&self) -> Cell {
        self.cursor
    }

    /// The selected cells, which are often none.
    pub(super) fn cells(&self) -> CellSet {
        self.cells
    }

    /// What a marking applies to: the selected cells, or else the cursor's.
    pub(super) fn targets(&self) -> CellSet {
        if self.cells.is_empty() { CellSet::only(self.cursor) } else { self.cells }
    }

    /// Returns whether there was anything to clear.
    pub(super) fn clear(&mut self) -> bool {
        !std::mem::replace(self, Selection::at(self.cursor)).cells.is_empty()
    }

    /// Lets the next plain move end the selection, once it has served for a marking.
    pub(super) fn unpin(&mut self) {
        self.pinned = false;
    }

    pub(super) fn move_to(&mut self, cell: Cell) {
        if !self.pinned {
            self.clear();
        }
        self.cursor = cell;
    }

    pub(super) fn select(&mut self, cells: CellSet) {
        self.cells = if self.pinned { self.cells | cells } else { cells };
    }

    /// Moves to the next of these cells in reading order, or the previous, wrapping round.
    pub(super) fn jump_among(&mut self, cells: CellSet, forward: bool) {
        let found = if forward {
            cells.iter().find(|&cell| cell > self.cursor).or(cells.first())
        } else {
            cells.iter().rfind(|&cell| cell < self.cursor).or(cells.iter().next_back())
        };
        self.move_to(found.unwrap_or(self.cursor));
    }

    /// The question that a jump has asked. Its answer must reach [`Selection::handle`] first.
    pub(super) fn prompt(&self) -> Option<String> {
        Some(match self.jump? {
            Jump::Box => "Go to which box? They are numbered 1 to 9, in reading order.".to_owned(),
            Jump::Row => "Go to which row?".to_owned(),
            Jump::Column(row) => format!("Row {row}, and which column?"),
        })
    }

    /// Shows the selected cells, and the numbers that a jump is asking for.
    pub(super) fn mark(&self, scene: &mut Scene) {
        scene.selection = self.cells;
        match self.jump {
            Some(Jump::Box) => scene
                .puzzle
                .geometry()
                .units_of_kind(UnitKind::Box)
                .for_each(|unit| scene.name(unit)),
            Some(Jump::Row | Jump::Column(_)) => scene.names_cells = true,
            None => {}
        }
    }

    /// Handles the input if it moves the cursor or selects, and says whether it did.
    pub(super) fn handle(&mut self, input: &Input, puzzle: &Puzzle) -> bool {
        let geometry = puzzle.geometry();
        if self.jump.take().is_some_and(|jump| self.answer(jump, input, geometry)) {
            return true;
        }
        // From inside a selection, taking the row takes the row of every selected cell.
        let seeds =
            if self.cells.contains(self.cursor) { self.cells } else { CellSet::only(self.cursor) };
        match *input {
            Input::Command(Command::Move(direction)) => self.move_to(step(self.cursor, direction)),
            Input::Command(Command::Extend(direction)) => {
                self.extend_to(step(self.cursor, direction))
            }
            Input::Command(Command::GoToBox) => self.jump = Some(Jump::Box),
            Input::Command(Command::GoToCell) => self.jump = Some(Jump::Row),
            Input::Command(Command::SelectCell) => self.toggle(self.cursor),
            Input::Command(Command::SelectUnit(kind)) => {
                self.select(
                    geometry.cells_of_all(seeds.iter().map(|cell| geometry.unit_of(kind, cell))),
                );
            }
            Input::Command(Command::SelectCage) => {
                let cage = |cell| puzzle.cage_of(cell).map_or(CellSet::only(cell), |c| c.cells());
                self.select(seeds.iter().map(cage).collect());
            }
            Input::Click(Target::Cell(cell)) => *self = Selection::at(cell),
            Input::AddClick(cell) => {
                self.cells = self.targets();
                self.toggle(cell);
                self.cursor = cell;
            }
            Input::Drag(cell) if cell != self.cursor => self.extend_to(cell),
            _ => return false,
        }
        true
    }

    /// Goes on with the jump or calls it off, unless the input has a meaning of its own.
    fn answer(&mut self, jump: Jump, input: &Input, geometry: &Geometry) -> bool {
        let digit = match *input {
            Input::Command(Command::Digit(digit)) => Some(digit),
            Input::Figure(figure) => Digit::new(figure),
            Input::Command(Command::Close | Command::Erase) => None,
            _ => return false,
        };
        let target = digit.and_then(|digit| match jump {
            // The middle, from which every cell of the box is at most two keys away.
            Jump::Box => geometry.cells_of(Unit::new(UnitKind::Box, digit.index())).iter().nth(4),
            Jump::Column(row) => Cell::new(row.index(), digit.index()),
            Jump::Row => {
                self.jump = Some(Jump::Column(digit));
                None
            }
        });
        if let Some(cell) = target {
            self.move_to(cell);
        }
        true
    }

    fn extend_to(&mut self, cell: Cell) {
        self.cells = self.cells.with(self.cursor).with(cell);
        self.cursor = cell;
    }

    fn toggle(&mut self, cell: Cell) {
        self.cells.toggle(cell);
        self.pinned = !self.cells.is_empty();
    }
}

/// The next cell in that direction, wrapping at the edges.
fn step(cell: Cell, direction: Direction) -> Cell {
    let (down, right) = match direction {
        Direction::Up => (8, 0),
        Direction::Down => (1, 0),
        Direction::Left => (0, 8),
        Direction::Right => (0, 1),
    };
    Cell::from_index((cell.row() + down) % 9 * 9 + (cell.column() + right) % 9)
}
