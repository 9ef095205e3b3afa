//! A clue that is being drawn. Its kind's `Place` and `Numbers` say what the cells and the figures
//! mean, so a new rule needs nothing here.

use crate::puzzle::{Cell, CellSet, Clue, ClueKind, Numbers, Place, Size};

/// No clue's one number has more.
const MOST_FIGURES: usize = 2;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct CluePen {
    pub(super) kind: &'static ClueKind,
    /// The cells picked, in order.
    pub(super) path: Vec<Cell>,
    pub(super) figures: Vec<u8>,
}

impl CluePen {
    pub(super) fn new(kind: &'static ClueKind) -> CluePen {
        CluePen { kind, path: Vec::new(), figures: Vec::new() }
    }

    /// Drops the cells and the figures, and says whether there were any.
    pub(super) fn lift(&mut self) -> bool {
        std::mem::replace(self, CluePen::new(self.kind)) != *self
    }

    /// Takes in both cells of a step. A step back along a line takes the last one back.
    pub(super) fn sweep(&mut self, from: Cell, to: Cell) {
        if self.path.ends_with(&[to, from]) && self.is_ordered() {
            self.path.pop();
            return;
        }
        for cell in [from, to] {
            self.path.extend((!self.has(cell)).then_some(cell));
        }
    }

    pub(super) fn toggle(&mut self, cell: Cell) {
        match self.path.iter().rposition(|&picked| picked == cell).filter(|_| self.has(cell)) {
            Some(place) => _ = self.path.remove(place),
            None => self.path.push(cell),
        }
    }

    /// Whether picking the cell would add nothing. A line may come back to one that it has left.
    fn has(&self, cell: Cell) -> bool {
        if self.is_ordered() { self.path.last() == Some(&cell) } else { self.path.contains(&cell) }
    }

    fn is_ordered(&self) -> bool {
        !matches!(self.kind.place, Place::Cell | Place::Group | Place::Corner)
    }

    /// A figure too many starts the number again. Returns whether the clue takes any.
    pub(super) fn type_figure(&mut self, figure: u8) -> bool {
        let most = match self.kind.numbers {
            Numbers::None => return false,
            Numbers::One { .. } => MOST_FIGURES,
            Numbers::Digits(most) => most,
        };
        if self.figures.len() == most {
            self.figures.clear();
        }
        self.figures.push(figure);
        true
    }

    /// The clues that it would place, unchecked. With no cell picked, it is at the cursor.
    pub(super) fn clues(&self, cursor: Cell, size: Size) -> Vec<Clue> {
        let path = if self.path.is_empty() { &[cursor][..] } else { &self.path };
        let (first, last) = (path[0], path[path.len() - 1]);
        let towards = |of: fn(Cell) -> usize| of(last).cmp(&of(first)) as isize;
        let across = |down: isize, right: isize| {
            let start = size.ray(first, -down, -right).pop().unwrap_or(first);
            vec![size.ray(start, down, right)]
        };
        let places: Vec<Vec<Cell>> = match (self.kind.place, path) {
            (Place::Everywhere, _) => vec![Vec::new()],
            (Place::Cell, _) => path.iter().map(|&cell| vec![cell]).collect(),
            (Place::Wall, [_, _, ..]) => path.windows(2).map(<[Cell]>::to_vec).collect(),
            (Place::Corner, [_]) => vec![Vec::from_iter(first.block() & size.cells())],
            (Place::Line | Place::Diagonal, _) if first != last => {
                across(towards(Cell::row), towards(Cell::column))
            }
            _ => vec![path.to_vec()],
        };
        let figures = self.figures.iter().map(|&figure| u32::from(figure));
        let numbers: Vec<u32> = match self.kind.numbers {
            Numbers::Digits(_) => figures.collect(),
            _ => figures.reduce(|number, figure| 10 * number + figure).into_iter().collect(),
        };
        places.into_iter().map(|cells| Clue::new(self.kind, cells).with(numbers.clone())).collect()
    }

    /// The cells to show as selected.
    pub(super) fn cells(&self, cursor: Cell, size: Size) -> CellSet {
        let cells: CellSet = self.clues(cursor, size).iter().map(Clue::cell_set).collect();
        if self.path.is_empty() && cells.len() == 1 { CellSet::EMPTY } else { cells }
    }
}

/// What to do to place a clue of this kind, up to the key that places it.
pub(super) fn directions(kind: &ClueKind) -> String {
    let cells = match kind.place {
        Place::Everywhere => return "It is for the whole grid".to_owned(),
        Place::Cell => "Go to its cell, or select several",
        Place::Group => "Select its cells",
        Place::Wall => "Select its two cells, in order",
        Place::Corner => "Go to the top left of its four cells",
        Place::Path(_) => "Select its cells in order, from its start",
        Place::Line => "Select two cells of its row or column, heading away from its number",
        Place::Diagonal => "Select two cells of its diagonal, heading away from its number",
    };
    match kind.numbers {
        Numbers::None => cells.to_owned(),
        Numbers::One { meaning, usual: None } => format!("{cells}; type its {meaning}"),
        Numbers::One { meaning, .. } => format!("{cells}; type any unusual {meaning}"),
        Numbers::Digits(_) => format!("{cells}; type its digits"),
    }
}
