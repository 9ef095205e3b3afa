//! The cursor and the selected cells, for every screen with a board.

use super::input::{Input, Target};
use super::keys::{Command, Direction};
use crate::puzzle::{Cell, CellSet, Digit, Geometry, Puzzle, Size, Unit, UnitKind};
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
    /// One of so many.
    Box(usize),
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
            Jump::Box(count) => {
                format!("Go to which box? They are numbered 1 to {count}, in reading order.")
            }
            Jump::Row => "Go to which row?".to_owned(),
            Jump::Column(row) => format!("Row {row}, and which column?"),
        })
    }

    /// Shows the selected cells, and the numbers that a jump is asking for.
    pub(super) fn mark(&self, scene: &mut Scene) {
        scene.selection = self.cells;
        match self.jump {
            Some(Jump::Box(_)) => scene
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
        let (geometry, size) = (puzzle.geometry(), puzzle.size());
        if self.jump.take().is_some_and(|jump| self.answer(jump, input, geometry)) {
            return true;
        }
        // From inside a selection, taking the row takes the row of every selected cell.
        let seeds =
            if self.cells.contains(self.cursor) { self.cells } else { CellSet::only(self.cursor) };
        match *input {
            Input::Command(Command::Move(direction)) => {
                self.move_to(step(self.cursor, direction, size))
            }
            Input::Command(Command::Extend(direction)) => {
                self.extend_to(step(self.cursor, direction, size))
            }
            Input::Command(Command::GoToBox) => self.jump = Some(Jump::Box(size.side())),
            Input::Command(Command::GoToCell) => self.jump = Some(Jump::Row),
            Input::Command(Command::SelectCell) => self.toggle(self.cursor),
            Input::Command(Command::SelectUnit(kind)) => {
                self.select(
                    geometry.cells_of_all(seeds.iter().map(|cell| geometry.unit_of(kind, cell))),
                );
            }
            Input::Command(Command::SelectCage) => {
                let cage = |cell| match puzzle.cage_of(cell) {
                    Some(cage) => cage.cells(),
                    None => {
                        let clues = puzzle.clues_at(cell).map(|(_, clue)| clue.cell_set());
                        clues.collect::<CellSet>().with(cell)
                    }
                };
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
        let digit = digit.filter(|&digit| digit <= geometry.size().highest());
        let target = digit.and_then(|digit| match jump {
            Jump::Box(_) => middle(geometry.cells_of(Unit::new(UnitKind::Box, digit.index()))),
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

/// The cell from which the others are the fewest keys away.
fn middle(cells: CellSet) -> Option<Cell> {
    let keys = |a: Cell, b: Cell| a.row().abs_diff(b.row()) + a.column().abs_diff(b.column());
    cells.iter().min_by_key(|&cell| cells.iter().map(|other| keys(cell, other)).sum::<usize>())
}

/// The next cell in that direction, wrapping at the edges.
fn step(cell: Cell, direction: Direction, size: Size) -> Cell {
    let side = size.side();
    let (down, right) = match direction {
        Direction::Up => (side - 1, 0),
        Direction::Down => (1, 0),
        Direction::Left => (0, side - 1),
        Direction::Right => (0, 1),
    };
    Cell::new((cell.row() + down) % side, (cell.column() + right) % side).unwrap_or(cell)
}
