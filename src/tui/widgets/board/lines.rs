//! Drawing the rows and columns between cells: the walls, and the sums and tags that sit on them.

use ratatui::layout::{Position, Rect};
use ratatui::style::Style;

use super::backgrounds::Backgrounds;
use super::overlay::Overlay;
use super::size::CellSize;
use super::walls::{Enclosures, Wall};
use crate::puzzle::{Cage, Cell, CellSet};
use crate::scene::{Outline, Scene, Tag};
use crate::tui::canvas::{Canvas, Look};

pub(super) struct Lines<'a> {
    pub(super) scene: &'a Scene<'a>,
    pub(super) look: &'a Look,
    pub(super) area: Rect,
    pub(super) size: CellSize,
    pub(super) backgrounds: &'a Backgrounds<'a>,
    pub(super) enclosures: Enclosures,
}

impl Lines<'_> {
    pub(super) fn draw_walls(&self, canvas: &mut Canvas) {
        let side = self.scene.puzzle.size().side();
        for (row, column) in (0..=side).flat_map(|row| (0..=side).map(move |column| (row, column)))
        {
            self.draw_walls_at(canvas, row, column);
        }
    }

    fn sums(&self) -> impl Iterator<Item = (Cell, String, Style)> {
        self.scene.puzzle.cages().iter().flat_map(|cage| self.sums_of(cage))
    }

    /// Keeps clues off the sums.
    pub(super) fn reserve_sums(&self, overlay: &mut Overlay) {
        for (cell, label, _) in self.sums() {
            let [(x, y), _] = overlay.inside(cell);
            overlay.reserve((x, y - 1), label.chars().count());
        }
    }

    pub(super) fn draw_sums_and_tags(&self, canvas: &mut Canvas, overlay: &Overlay) {
        let mut summed = CellSet::EMPTY;
        for (cell, label, style) in self.sums() {
            self.write_above(canvas, cell, 0, &label, style);
            summed.insert(cell);
        }
        let has_a_clue_on_top = |&cell: &Cell| {
            let [(left, top), (right, _)] = overlay.inside(cell);
            let mut signs = (left..=right).filter_map(|x| overlay.signs.get(&(x, top - 1)));
            signs.any(|sign| sign.is_firm && sign.symbol != ' ')
        };
        let clued = overlay.size.cells().iter().filter(has_a_clue_on_top).collect();
        self.scene.tags.iter().for_each(|tag| self.draw_tag(canvas, tag, [summed, clued]));
    }

    /// Draws one crossing, the line to its right and the line below it.
    fn draw_walls_at(&self, canvas: &mut Canvas, row: usize, column: usize) {
        let size = self.scene.puzzle.size();
        let cell = |up, left| {
            let cell = Cell::new(row.checked_sub(up)?, column.checked_sub(left)?);
            cell.filter(|&cell| size.cells().contains(cell))
        };
        let around @ [north_west, north_east, south_west, south_east] =
            [cell(1, 1), cell(1, 0), cell(0, 1), cell(0, 0)];
        let sides = [
            [north_west, north_east],
            [north_east, south_east],
            [south_west, south_east],
            [north_west, south_west],
        ];
        let arms = sides.map(|[a, b]| Wall::between(&self.enclosures, a, b, self.look.ascii));
        let [_, right, down, _] = arms;
        let Position { x, y } = self.size.corner(self.area, row, column);
        let (inside, ascii) = (self.size.inside(), self.look.ascii);
        let strongest = arms.into_iter().max().unwrap_or(Wall::None);
        let junction = Wall::junction(arms);
        canvas.put(x, y, junction, self.style(strongest, &around, true));
        if column < size.side() {
            let styles = [false, true].map(|heavy| self.style(right, &sides[1], heavy));
            for along in 0..inside.width {
                let symbol = right.level(along, inside.width, ascii);
                canvas.put(x + 1 + along, y, symbol, styles[usize::from(symbol == '━')]);
            }
        }
        if row < size.side() {
            let styles = [false, true].map(|heavy| self.style(down, &sides[2], heavy));
            for along in 0..inside.height {
                let symbol = down.upright(along, inside.height, ascii);
                canvas.put(x, y + 1 + along, symbol, styles[usize::from(symbol == '┃')]);
            }
        }
    }

    /// The style of a line, or of a crossing, with these cells around it.
    fn style(&self, wall: Wall, around: &[Option<Cell>], heavy_part: bool) -> Style {
        let (theme, bg) = (&self.look.theme, self.backgrounds.between(around));
        let outline = self.scene.outlines.iter().rfind(|(cells, _)| {
            let inside = around.iter().flatten().filter(|&&cell| cells.contains(cell)).count();
            inside > 0 && inside < around.len()
        });
        let edge = || around[0].map_or(theme.grid, |cell| self.backgrounds.at(cell).cage.edge);
        let ink = match (outline, wall) {
            (Some(&(_, outline)), _) => theme.outline(outline),
            (None, Wall::None | Wall::Grid) => theme.grid,
            (None, Wall::Edge) => edge(),
            (None, Wall::Cage) => theme.wall,
            // With no tint to run through the border, it has to open like a doorway.
            (None, Wall::Crossed) if bg.is_none() && !heavy_part => edge(),
            (None, Wall::Crossed | Wall::Box) => theme.box_line,
        };
        Style { bg, ..Style::new() }.patch(ink)
    }

    /// A cage's sum is a tab on top of its first cell, in the cage's own colours or else with a
    /// pointer. Any part that touches the rest only at a corner repeats it in brackets.
    fn sums_of(&self, cage: &Cage) -> Vec<(Cell, String, Style)> {
        let (theme, cells) = (&self.look.theme, cage.cells());
        let sum = cage.sum().map_or_else(|| "?".to_owned(), |sum| sum.to_string());
        let outline = self.scene.outlines.iter().rfind(|(outlined, _)| *outlined == cells);
        let outline = outline.map(|&(_, outline)| outline);
        let (mut unlabelled, mut labelled) = (cells, Vec::new());
        while let Some(first) = unlabelled.first() {
            let background = self.backgrounds.at(first);
            let tab = Style { bg: background.region.bg, ..Style::new() };
            let ink = background.cage.sum.patch(outline.map_or(tab, |it| theme.outline(it)));
            // Among full-size notes it would be lost.
            let ink = if self.size >= CellSize::Large { ink.bold() } else { ink };
            let sign = match outline {
                Some(Outline::Conflict) => "!",
                _ if background.cage.tint.bg.is_some() => "",
                _ if self.look.ascii => "v",
                _ => "▾",
            };
            let label =
                if first == cage.anchor() { format!("{sum}{sign}") } else { format!("({sum})") };
            labelled.push((first, label, tab.patch(ink)));
            unlabelled -= cells.area_around(first);
        }
        labelled
    }

    /// A tag sits among its cells, on a free wall that is as near their middle as can be.
    fn draw_tag(
        &self,
        canvas: &mut Canvas,
        Tag { cells, text }: &Tag,
        [summed, clued]: [CellSet; 2],
    ) {
        let middle = cells.iter().nth(cells.len() / 2);
        let unsuitability = |&cell: &Cell| {
            let on_border = cell.offset(-1, 0).is_none_or(|above| !cells.contains(above));
            let away = middle
                .map(|it| (it.column().abs_diff(cell.column()), it.row().abs_diff(cell.row())));
            let is_taken = self.scene.tags.iter().any(|tag| tag.cells.single() == Some(cell));
            (is_taken, clued.contains(cell), summed.contains(cell), on_border, away)
        };
        let Some(cell) = cells.iter().min_by_key(unsuitability) else { return };
        let spare = self.size.inside().width.saturating_sub(text.chars().count() as u16);
        let indent = if summed.contains(cell) { 2 } else { spare / 2 };
        self.write_above(canvas, cell, indent, text, self.look.theme.tag());
    }

    fn write_above(&self, canvas: &mut Canvas, cell: Cell, indent: u16, text: &str, style: Style) {
        let Position { x, y } = self.size.corner(self.area, cell.row(), cell.column());
        let style = Style::reset().patch(self.look.theme.screen).patch(style);
        (x + 1 + indent..)
            .zip(text.chars())
            .for_each(|(x, symbol)| canvas.put(x, y, symbol, style));
    }
}
