//! Drawing a scene: backgrounds, lines, cage sums, and the cells' contents.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::glyph::{CELL_WIDTH, Content, Row};
use super::walls::{Wall, tints};
use super::{compact, large};
use crate::puzzle::{Cell, PerCell, Unit, UnitKind};
use crate::scene::{Accent, Outline, Scene, Wash};
use crate::tui::canvas::Canvas;
use crate::tui::input::Target;
use crate::tui::theme::Theme;

const WIDTH: u16 = CELL_WIDTH as u16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tui) enum CellSize {
    Compact,
    Large,
}

impl CellSize {
    pub(in crate::tui) const BOARD_WIDTH: u16 = 9 * (WIDTH + 1) + 1;

    pub(in crate::tui) const fn board_height(self) -> u16 {
        9 * (self.height() + 1) + 1
    }

    const fn height(self) -> u16 {
        match self {
            CellSize::Compact => 1,
            CellSize::Large => 3,
        }
    }
}

/// Draws the scene with its corner at the area's, and the row numbers just left of that.
pub(in crate::tui) fn draw_board(canvas: &mut Canvas, area: Rect, size: CellSize, scene: &Scene) {
    let theme = canvas.theme();
    let tints = tints(scene.puzzle, theme.tints.len());
    let layers = PerCell::from_fn(|cell| Layers::of(scene, cell, tints[cell], theme));
    // With no givens to tell them from, entries can be as bold as the sums around them.
    let entry =
        if scene.puzzle.givens().filled().is_empty() { theme.entry.bold() } else { theme.entry };
    let painter = Painter { scene, theme, area, size, layers, entry };
    for (row, column) in (0..=9).flat_map(|row| (0..=9).map(move |column| (row, column))) {
        painter.draw_lines_at(canvas, row, column);
    }
    painter.draw_sums(canvas);
    painter.draw_labels(canvas);
    Cell::all().for_each(|cell| painter.draw_cell(canvas, cell));
}

/// A cell's backgrounds, each as it would be without the ones before it: its own, then that of
/// the region it is highlighted with, then its cage's tint.
#[derive(Clone, Copy)]
struct Layers([Style; 3]);

impl Layers {
    fn of(scene: &Scene, cell: Cell, tint: Option<usize>, theme: &Theme) -> Layers {
        let (tint, lit) =
            tint.map_or((Style::new(), theme.peer), |n| (theme.tints[n], theme.lit_tints[n]));
        let view = &scene.cells[cell];
        let style = |wash| match wash {
            Wash::None => tint,
            Wash::Peer => lit,
            Wash::CursorCage => theme.cursor_cage,
            Wash::Same => theme.same_cell,
            Wash::HintUnit => theme.hint_unit,
            Wash::HintOther => theme.hint_other,
            Wash::HintCell => theme.hint_cell,
        };
        let own = match view.colour {
            _ if scene.selection.contains(cell) => theme.selection,
            Some(colour) if view.wash < Wash::HintUnit => theme.painted_cell(colour.index()),
            _ => style(view.wash),
        };
        Layers([own, style(view.region), tint])
    }
}

struct Painter<'a> {
    scene: &'a Scene<'a>,
    theme: &'a Theme,
    area: Rect,
    size: CellSize,
    layers: PerCell<Layers>,
    entry: Style,
}

impl Painter<'_> {
    /// Where the lines before this row and this column cross.
    fn corner(&self, row: usize, column: usize) -> (u16, u16) {
        (
            self.area.x + column as u16 * (WIDTH + 1),
            self.area.y + row as u16 * (self.size.height() + 1),
        )
    }

    /// Draws one crossing, the line to its right and the line below it.
    fn draw_lines_at(&self, canvas: &mut Canvas, row: usize, column: usize) {
        let cell = |up, left| Cell::new(row.checked_sub(up)?, column.checked_sub(left)?);
        let [north_west, north_east, south_west, south_east] =
            [cell(1, 1), cell(1, 0), cell(0, 1), cell(0, 0)];
        let sides = [
            [north_west, north_east],
            [north_east, south_east],
            [south_west, south_east],
            [north_west, south_west],
        ];
        let arms = sides.map(|[a, b]| Wall::between(self.scene.puzzle, a, b));
        let [_, right, down, _] = arms;
        let (x, y) = self.corner(row, column);
        let strongest = arms.into_iter().max().unwrap_or(Wall::None);
        let around = [north_west, north_east, south_west, south_east];
        canvas.put(x, y, Wall::junction(arms), self.line_style(strongest, &around));
        if column < 9 {
            let style = self.line_style(right, &sides[1]);
            (x + 1..)
                .zip(right.level().chars())
                .for_each(|(x, symbol)| canvas.put(x, y, symbol, style));
        }
        if row < 9 {
            let style = self.line_style(down, &sides[2]);
            (y + 1..=y + self.size.height()).for_each(|y| canvas.put(x, y, down.upright(), style));
        }
    }

    /// The style of a line, or of a crossing, with these cells around it.
    fn line_style(&self, wall: Wall, around: &[Option<Cell>]) -> Style {
        let theme = self.theme;
        let outline = self.scene.outlines.iter().rfind(|(cells, _)| {
            let inside = around.iter().flatten().filter(|&&cell| cells.contains(cell)).count();
            inside > 0 && inside < around.len()
        });
        let ink = match (outline, wall) {
            (Some(&(_, outline)), _) => self.outline_style(outline),
            (None, Wall::None | Wall::Faint) => theme.grid,
            (None, Wall::Cage) => theme.wall,
            (None, Wall::Crossed | Wall::Box) => theme.box_line,
        };
        // Only a background carries over: an underline would look like one more line.
        Style { bg: self.shared_background(around).and_then(|style| style.bg), ..Style::new() }
            .patch(ink)
    }

    fn outline_style(&self, outline: Outline) -> Style {
        match outline {
            Outline::Cursor => self.theme.cursor_wall,
            Outline::Hint => self.theme.hint_wall,
            Outline::Conflict => self.theme.conflict,
        }
    }

    /// The background that runs under a line, so that a cage or a highlight looks like one shape.
    fn shared_background(&self, around: &[Option<Cell>]) -> Option<Style> {
        let (first, puzzle) = (around[0]?, self.scene.puzzle);
        let shared = |layer: usize| {
            let alike = |cell: Cell| {
                puzzle.cage_index(cell) == puzzle.cage_index(first)
                    && self.layers[cell].0[layer] == self.layers[first].0[layer]
            };
            around.iter().all(|cell| cell.is_some_and(alike)).then_some(self.layers[first].0[layer])
        };
        (0..3).find_map(shared)
    }

    /// A cage's sum sits on the wall above its first cell. Any part that touches the rest only at
    /// a corner repeats it in brackets.
    fn draw_sums(&self, canvas: &mut Canvas) {
        for cage in self.scene.puzzle.cages() {
            let sum = cage.sum().map_or_else(|| "?".to_owned(), |sum| sum.to_string());
            let outline = self.scene.outlines.iter().rfind(|(cells, _)| *cells == cage.cells());
            let style = outline
                .map_or(self.theme.sum, |&(_, o)| self.theme.sum.patch(self.outline_style(o)));
            let alarm = if matches!(outline, Some((_, Outline::Conflict))) { "!" } else { "" };
            let mut unlabelled = cage.cells();
            while let Some(first) = unlabelled.first() {
                let label = if first == cage.anchor() {
                    format!("{sum}{alarm}")
                } else {
                    format!("({sum})")
                };
                let (x, y) = self.corner(first.row(), first.column());
                self.write_on_line(canvas, x + 1, y, &label, style);
                unlabelled -= cage.cells().area_around(first);
            }
        }
    }

    /// Row numbers go in the left margin. Column numbers go on the bottom line, which no sum uses.
    fn draw_labels(&self, canvas: &mut Canvas) {
        for (number, label) in ('1'..='9').enumerate() {
            let style = |kind| {
                let lit = self.scene.labelled.contains(&Unit::new(kind, number));
                if lit { self.theme.accent.bold() } else { self.theme.faded }
            };
            let (x, y) = self.corner(number, 0);
            if let Some(x) = x.checked_sub(2) {
                canvas.put(x, y + 1 + self.size.height() / 2, label, style(UnitKind::Row));
            }
            let (x, y) = self.corner(9, number);
            self.write_on_line(
                canvas,
                x + WIDTH / 2,
                y,
                &format!(" {label} "),
                style(UnitKind::Column),
            );
        }
    }

    fn write_on_line(&self, canvas: &mut Canvas, x: u16, y: u16, text: &str, style: Style) {
        let style = Style::reset().patch(self.theme.screen).patch(style);
        (x..).zip(text.chars()).for_each(|(x, symbol)| canvas.put(x, y, symbol, style));
    }

    fn draw_cell(&self, canvas: &mut Canvas, cell: Cell) {
        let (view, theme) = (&self.scene.cells[cell], self.theme);
        let cursor = (self.scene.cursor == Some(cell)).then_some(match view.accent {
            Accent::Conflict | Accent::Wrong if view.digit.is_some() => theme.cursor_conflict,
            _ => theme.cursor,
        });
        let background = self.layers[cell].0[0];
        let content = self.content(canvas, cell);
        let rows: &[Row] = match self.size {
            CellSize::Compact => &[compact::row(&content)],
            CellSize::Large => &large::rows(&content),
        };
        let (left, top) = self.corner(cell.row(), cell.column());
        for (y, row) in (top + 1..).zip(rows) {
            for (x, glyph) in (left + 1..).zip(row) {
                let (symbol, ink) = glyph.unwrap_or((' ', Style::new()));
                let style =
                    cursor.map_or(background.patch(ink), |cursor| Theme::under_cursor(ink, cursor));
                canvas.put(x, y, symbol, style);
            }
        }
        // The lines below and to the right count too, so that no click falls between cells.
        canvas.clickable(
            Rect::new(left + 1, top + 1, WIDTH + 1, self.size.height() + 1),
            Target::Cell(cell),
        );
    }

    fn content<'c>(&'c self, canvas: &Canvas<'c>, cell: Cell) -> Content<'c> {
        let (view, theme) = (&self.scene.cells[cell], self.theme);
        let brackets = match view.wash {
            _ if self.scene.selection.contains(cell) => Some(['‹', '›'].map(|c| (c, theme.note))),
            Wash::HintCell => Some(['[', ']'].map(|c| (c, theme.warning.bold()))),
            Wash::HintOther => Some(['{', '}'].map(|c| (c, theme.warning.bold()))),
            _ => None,
        };
        // Where a theme has no background to highlight with, a larger dot does it.
        let needs_dot = view.wash != Wash::None && self.layers[cell].0[0].bg.is_none();
        let blank = if needs_dot { ('•', theme.note) } else { ('·', theme.faded) };
        let ink = if self.scene.puzzle.given(cell).is_some() { theme.given } else { self.entry };
        Content { view, look: canvas.look, ink, blank, brackets }
    }
}
