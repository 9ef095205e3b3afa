//! A drawing of a scene while it is being made, and the strokes that all its parts use.

use std::f32::consts::TAU;

use super::font::Face;
use super::palette::{Ground, Ink, Palette, Role};
use super::place::{Area, Point};
use super::plan::Plan;
use super::shape::{Drawing, Figure, Glyph, Rgb};
use crate::puzzle::{Cell, PerCell};
use crate::scene::{Accent, Scene, Wash};

pub(super) struct Sketch<'a> {
    pub(super) scene: &'a Scene<'a>,
    pub(super) plan: Plan,
    pub(super) palette: &'a dyn Palette,
    pub(super) tints: PerCell<Option<usize>>,
    pub(super) drawing: Drawing,
}

impl<'a> Sketch<'a> {
    pub(super) fn new(scene: &'a Scene<'a>, plan: Plan, palette: &'a dyn Palette) -> Sketch<'a> {
        let background = palette.ground(Ground::Margin);
        let drawing = Drawing { side: plan.side(), background, shapes: Vec::new() };
        Sketch { scene, plan, palette, tints: scene.tints(palette.tints()), drawing }
    }

    /// What the cell's marks are on. Of two colours, it is the first.
    pub(super) fn ground(&self, cell: Cell) -> Ground {
        let view = &self.scene.cells[cell];
        let is_cursor = self.scene.cursor == Some(cell);
        match (view.accent, view.colours[0]) {
            (Accent::Conflict | Accent::Wrong, _) if is_cursor && view.digit.is_some() => {
                Ground::CursorOnFault
            }
            _ if is_cursor => Ground::Cursor,
            _ if self.scene.selection.contains(cell) => Ground::Selected,
            (_, Some(colour)) if view.wash < Wash::HintUnit => Ground::Painted(colour),
            _ => Ground::Cell(view.wash, self.tints[cell]),
        }
    }

    pub(super) fn ink(&self, role: Role, cell: Cell) -> Ink {
        self.palette.ink(role, self.ground(cell))
    }

    /// For what runs across cells.
    pub(super) fn plain_ink(&self, role: Role) -> Ink {
        self.palette.ink(role, Ground::PAPER)
    }

    pub(super) fn block(&mut self, area: Area, colour: Rgb) {
        self.drawing.add(Figure::Block(area), colour);
    }

    /// Blocks that take the cursor's ink where they cross it, so that they never vanish there.
    pub(super) fn rule(&mut self, areas: impl IntoIterator<Item = Area>, role: Role) {
        let colour = self.plain_ink(role).colour;
        let cursor = self.scene.cursor.map(|it| (self.plan.area(it), self.ink(role, it).colour));
        for area in areas {
            self.block(area, colour);
            if let Some((crossing, colour)) = cursor.and_then(|it| Some((area.within(it.0)?, it.1)))
            {
                self.block(crossing, colour);
            }
        }
    }

    pub(super) fn line(&mut self, points: impl Into<Vec<Point>>, width: f32, colour: Rgb) {
        self.drawing.add(Figure::Line(points.into(), width), colour);
    }

    pub(super) fn disc(&mut self, centre: Point, radius: f32, colour: Rgb) {
        self.line([centre], 2.0 * radius, colour);
    }

    /// A rectangle that reaches so far from its centre, with rounded corners.
    pub(super) fn chip(&mut self, centre: Point, reach: Point, colour: Rgb) {
        let radius = 0.45 * reach.x.min(reach.y);
        self.drawing.add(Figure::Polygon(rounded(centre, reach, radius, 6)), colour);
    }

    /// Text whose baseline starts at the point.
    pub(super) fn write(&mut self, text: &str, face: Face, height: f32, start: Point, colour: Rgb) {
        let mut start = Point::new(start.x, start.y.round());
        for symbol in text.chars() {
            self.drawing.add(Figure::Glyph(Glyph { symbol, face, height, start }), colour);
            start.x += face.advance(symbol) * height;
        }
    }

    /// Text that is centred on the point, in the ink's face and with its underline.
    pub(super) fn inscribe(&mut self, text: &str, height: f32, centre: Point, ink: Ink) {
        let face = if ink.is_bold { Face::Bold } else { Face::Regular };
        let width = face.width(text) * height;
        let start = centre + Point::new(-width, height) * 0.5;
        self.write(text, face, height, start, ink.colour);
        if ink.is_underlined {
            let weight = (height / 12.0).round().max(1.0) as i32;
            let [left, baseline, width] = [start.x, start.y, width].map(|it| it.round() as i32);
            self.block(Area::new(left, baseline + weight, width, weight), ink.colour);
        }
    }
}

/// The closed way round a rectangle with corners of this radius, each in so many steps.
pub(super) fn rounded(centre: Point, reach: Point, radius: f32, steps: u8) -> Vec<Point> {
    let corners = [(1.0, 1.0), (-1.0, 1.0), (-1.0, -1.0), (1.0, -1.0)];
    let arcs = (0u8..).zip(corners).flat_map(|(quarter, (right, down))| {
        let pivot = centre + Point::new(right * (reach.x - radius), down * (reach.y - radius));
        (0..=steps).map(move |step| {
            let turn = (f32::from(quarter) + f32::from(step) / f32::from(steps)) * TAU / 4.0;
            pivot + Point::new(turn.cos(), turn.sin()) * radius
        })
    });
    let mut points: Vec<Point> = arcs.collect();
    points.push(points[0]);
    points
}
