//! The marks of a puzzle's clues, and which of them stand out.

use super::board::{Outline, Scene};
use crate::puzzle::{Clue, Figure, Hue, Mark, Place, Point, Puzzle, Stroke};

/// A mark as a scene shows it.
#[derive(Clone, Debug)]
pub(crate) struct Shown {
    pub(crate) mark: Mark,
    /// The marks of one clue have the same number, and come together.
    pub(crate) clue: usize,
    /// Whether it is part of a setter's own drawing. Such marks keep their order.
    pub(crate) is_setters: bool,
    pub(crate) emphasis: Option<Outline>,
}

impl Scene<'_> {
    pub(crate) fn marks(&self) -> Vec<Shown> {
        let clues = self.puzzle.clues();
        let guides = clues.iter().enumerate().filter(|&(index, clue)| {
            clue.kind.place == Place::Diagonal && self.emphasis(index, clue).is_some()
        });
        let guides = guides.filter_map(|(index, clue)| Some((index, guide(clue)?)));
        let shown = |(index, mark)| {
            let clue = clues.get(index).filter(|clue: &&Clue| !clue.cells.is_empty());
            let emphasis = clue.and_then(|clue| self.emphasis(index, clue));
            Shown { mark, clue: index, is_setters: self.puzzle.drawn().is_some(), emphasis }
        };
        self.puzzle.marks().into_iter().chain(guides).map(shown).collect()
    }

    /// A clue stands out by its number, or because just its cells are outlined for a hint.
    fn emphasis(&self, index: usize, clue: &Clue) -> Option<Outline> {
        let hinted = self.outlines.contains(&(clue.cell_set(), Outline::Hint));
        let named = self.clues.iter().rfind(|&&(named, _)| named == index);
        hinted.then_some(Outline::Hint).or(named.map(|&(_, outline)| outline))
    }
}

/// A line along a diagonal, which is otherwise hard to follow across the grid.
fn guide(clue: &Clue) -> Option<Mark> {
    let [first, second, ..] = clue.cells[..] else { return None };
    let step = [second.row().cmp(&first.row()), second.column().cmp(&first.column())];
    let end = |cell, by| Point::centre_of(cell).moved(step.map(|it| it as i16), by);
    let ends = vec![end(first, -50), end(*clue.cells.last()?, 50)];
    Some(Mark::new(Figure::Line(ends, Stroke::Dashed(2)), Hue::Grey))
}

/// A sentence or two for each rule, the usual ones first. One played as drawn has a notice.
pub(crate) fn stated_rules(puzzle: &Puzzle) -> Vec<String> {
    if puzzle.drawn().is_some() {
        return puzzle.rules_in_words();
    }
    let usual = format!("Each row, column and box holds 1 to {} once.", puzzle.size().highest());
    let cages =
        puzzle.has_cages().then(|| "A cage adds up to its sum, and repeats no digit.".into());
    [usual].into_iter().chain(cages).chain(puzzle.rules_in_words()).collect()
}
