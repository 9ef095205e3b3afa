//! The marks of a puzzle's clues, in two layers: under the grid's lines, and over them.
//!
//! Nothing in a drawing is translucent. So a cell with a ground of its own has its part of each
//! mark drawn again, in shades that suit that ground.

use super::hues::Tone;
use super::palette::Ground;
use super::shape::{Drawing, Figure, Rgb, Shape};
use super::sketch::Sketch;
use super::tracing::{Paint, Tracing};
use crate::order::Order;
use crate::puzzle::{Cell, Hue};

impl Sketch<'_> {
    pub(super) fn draw_clues_under(&mut self, tracing: &Tracing) {
        self.draw_layer(&tracing.under, true);
    }

    pub(super) fn draw_clues_over(&mut self, tracing: &Tracing) {
        self.draw_layer(&tracing.over, false);
    }

    fn draw_layer(&mut self, layer: &[(Figure, Paint)], is_on_grounds: bool) {
        let start = self.drawing.shapes.len();
        for (figure, paint) in layer {
            self.drawing.add(figure.clone(), self.mixed(*paint, Ground::PAPER));
        }
        let shapes = self.drawing.shapes[start..].to_vec();
        let paper = self.palette.ground(Ground::PAPER);
        for cell in self.scene.puzzle.geometry().cells().iter().filter(|_| !layer.is_empty()) {
            let is_plain = self.palette.ground(self.ground(cell)) == paper;
            if !is_plain || self.has_notes(cell) {
                self.draw_part(cell, shapes.iter().zip(layer.iter().map(|it| it.1)), is_on_grounds);
            }
        }
    }

    fn has_notes(&self, cell: Cell) -> bool {
        let view = &self.scene.cells[cell];
        view.digit.is_none() && !(view.notes | view.corners).is_empty()
    }

    fn draw_part<'s>(
        &mut self,
        cell: Cell,
        shapes: impl Iterator<Item = (&'s Shape, Paint)>,
        is_on_ground: bool,
    ) {
        let (area, ground) = (self.plan.area(cell), self.ground(cell));
        let mut part = Drawing { shapes: Vec::new(), ..self.drawing };
        let mut differs = false;
        for (shape, paint) in shapes.filter(|(shape, _)| shape.touches(area)) {
            let mut colour = self.mixed(paint, ground);
            // A thin line recedes where it would strike through notes, or a digit of its own ink.
            let is_strong =
                matches!(paint, Paint::Role(_) | Paint::Hue(_, Tone::Line | Tone::Text));
            let is_thin = matches!(&shape.figure, Figure::Line(points, width)
                if *width < self.plan.share(0.13) && points.first() != points.last());
            let is_inked =
                self.scene.cursor == Some(cell) && self.scene.cells[cell].digit.is_some();
            if is_strong && is_thin && is_on_ground && (self.has_notes(cell) || is_inked) {
                let share = if matches!(paint, Paint::Hue(_, Tone::Line)) { 95 } else { 125 };
                colour = colour.towards(self.palette.ground(ground), share);
            }
            // Over the lines, what is drawn already stays unless something has to cover it.
            differs |= colour != shape.colour;
            if differs || is_on_ground {
                part.add_within(shape.figure.clone(), colour, area);
            }
        }
        if differs && is_on_ground {
            self.block(area, self.palette.ground(ground));
            self.draw_second_colour(cell);
        }
        if differs {
            self.drawing.shapes.append(&mut part.shapes);
        }
    }

    fn mixed(&self, paint: Paint, ground: Ground) -> Rgb {
        let shades = self.palette.shades();
        match paint {
            Paint::Hue(hue, tone) => self.palette.shade(hue, tone, ground),
            Paint::Fixed(hue, tone) => shades.of(hue, tone),
            Paint::Role(role) => self.palette.ink(role, ground).colour,
            Paint::FixedRole(role) => self.plain_ink(role).colour,
            Paint::Rim if shades.is_dark() => shades.of(Hue::Grey, Tone::Line),
            Paint::Darkest if shades.is_dark() => Rgb::BLACK,
            Paint::Lightest | Paint::Darkest | Paint::Rim => {
                let mut both = [Hue::Paper, Hue::Ink].map(|hue| shades.of(hue, Tone::Text));
                both.order_by(|a, b| a.luminance().total_cmp(&b.luminance()));
                both[usize::from(paint == Paint::Lightest)]
            }
        }
    }
}
