//! What lies behind the cells and their lines: the cages' tints, highlights, the player's colours.

use ratatui::style::{Color, Style};

use crate::puzzle::{Cell, PerCell, Puzzle};
use crate::scene::{Scene, Wash};
use crate::tui::theme::{CageStyles, Theme};

pub(super) struct Backgrounds<'a> {
    puzzle: &'a Puzzle,
    cells: PerCell<Background<'a>>,
}

#[derive(Clone, Copy)]
pub(super) struct Background<'a> {
    /// Its left half and its right half, which differ if it has two colours.
    pub(super) halves: [Style; 2],
    /// What it would be without that: the highlight of a region that it is in, or else its tint.
    pub(super) region: Style,
    pub(super) cage: &'a CageStyles,
    glows: bool,
}

impl<'a> Backgrounds<'a> {
    pub(super) fn of(scene: &Scene<'a>, theme: &'a Theme) -> Backgrounds<'a> {
        let tints = scene.tints(theme.cages.len());
        let background = |cell| {
            let (view, cage) = (&scene.cells[cell], theme.cage(tints[cell]));
            let washed = |wash| theme.washed(wash, cage);
            let halves = match view.colours {
                _ if scene.selection.contains(cell) => [theme.selection; 2],
                [Some(first), second] if view.wash < Wash::HintUnit => {
                    [first, second.unwrap_or(first)].map(|it| theme.painted_cell(it.index()))
                }
                _ => [washed(view.wash); 2],
            };
            let glows = matches!(view.wash, Wash::Glow(_));
            Background { halves, region: washed(view.region), cage, glows }
        };
        Backgrounds { puzzle: scene.puzzle, cells: PerCell::from_fn(background) }
    }

    pub(super) fn at(&self, cell: Cell) -> &Background<'a> {
        &self.cells[cell]
    }

    /// The colour that runs under a line with these cells around it, so that a cage or a highlight
    /// looks like one shape. Nothing else carries over: an underline would look like one more line.
    pub(super) fn between(&self, around: &[Option<Cell>]) -> Option<Color> {
        let first = around[0]?;
        let all = |test: &dyn Fn(Cell) -> bool| around.iter().all(|cell| cell.is_some_and(test));
        if !all(&|cell| self.puzzle.cage_index(cell) == self.puzzle.cage_index(first)) {
            return None;
        }
        let Background { halves: [own, _], region, cage, .. } = self.cells[first];
        if all(&|cell| self.cells[cell].halves == [own; 2]) || all(&|cell| self.cells[cell].glows) {
            own.bg
        } else if all(&|cell| self.cells[cell].region == region) {
            region.bg
        } else {
            cage.tint.bg
        }
    }
}
