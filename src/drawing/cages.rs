//! Cages: a dashed wall just inside the cells, which leaves its top left corner open for the sum.

use super::font::Face;
use super::lettering::legible;
use super::outline::{sides, ties};
use super::palette::Role;
use super::place::{Area, Point};
use super::sketch::Sketch;
use crate::puzzle::{Cell, CellSet, Figure, Hue, PerCell};
use crate::scene::{Outline, Shown};
use crate::words::joined;

/// A part of a cage that touches no other part of it.
struct Piece {
    cells: CellSet,
    label: String,
    outline: Option<Outline>,
    /// That of a cage that is only drawn.
    hue: Option<Hue>,
    /// How far inside its cells its wall runs.
    inset: i32,
}

impl Sketch<'_> {
    fn pieces(&self, marks: &[Shown]) -> Vec<Piece> {
        let (mut letters, mut all) = (('a'..='z').chain('A'..='Z'), Vec::<Piece>::new());
        let inset = self.plan.inset();
        for cage in self.scene.puzzle.cages() {
            let outline = self.scene.outlines.iter().rfind(|(cells, _)| *cells == cage.cells());
            let outline = outline.map(|&(_, outline)| outline);
            // The parts of a cage that do not touch at all are known by a letter that they share.
            let pieces = cage.cells().pieces();
            // On paper a cage without a sum needs no mark. In the editor it is one to come back to.
            let unknown = if self.plan.is_numbered { "?" } else { "" };
            let mut label = cage.sum().map_or_else(|| unknown.to_owned(), |sum| sum.to_string());
            label.extend((pieces.len() > 1).then(|| letters.next()).flatten());
            label.extend((outline == Some(Outline::Conflict)).then_some('!'));
            let piece = |cells| Piece { cells, label: label.clone(), outline, hue: None, inset };
            all.extend(pieces.into_iter().map(piece));
        }
        for Shown { mark, .. } in marks {
            let Figure::Cage(cells, label) = &mark.figure else { continue };
            let label = legible(&joined(label.lines(), " "));
            // Drawn cages may overlap, and then one runs inside the other.
            let under = all.iter().filter(|piece| piece.cells.intersects(*cells)).count().min(3);
            let inset = inset + under as i32 * self.plan.whole(0.05);
            let hue = Some(mark.hue).filter(|&hue| hue != Hue::Ink);
            all.push(Piece { cells: *cells, label, outline: None, hue, inset });
        }
        all
    }

    pub(super) fn draw_cages(&mut self, marks: &[Shown]) {
        self.pieces(marks).iter().for_each(|piece| self.draw_walls(piece));
    }

    /// A cage that is outlined has a solid wall.
    fn draw_walls(&mut self, Piece { cells, label, outline, hue, inset }: &Piece) {
        let (plan, Some(first)) = (self.plan, cells.first()) else { return };
        let role = outline.map_or(hue.map_or(Role::Wall, Role::Drawn), Role::Outline);
        let is_heavy = matches!(outline, Some(Outline::Hint | Outline::Conflict));
        let width = plan.thin() + if is_heavy { plan.whole(0.012) } else { 0 };
        let (area, taken) = (plan.area(first), self.label_area(first, label));
        let corner = (area.left + inset, area.top + inset);
        for mut side in sides(plan, *cells, *inset) {
            if side.from == corner && !label.is_empty() {
                let (right, bottom) = (taken.right.min(side.to.0), taken.bottom.min(side.to.1));
                side.from = if side.is_level() { (right, corner.1) } else { (corner.0, bottom) };
            }
            match outline {
                Some(_) => self.rule([side.solid(width)], role),
                None => self.rule(side.dashes(width, plan.share(0.085) + 2.0, 0.55), role),
            }
        }
        for tie in ties(plan, *cells) {
            self.line(tie, 1.5 * width as f32, self.plain_ink(role).colour);
        }
    }

    pub(super) fn draw_sums(&mut self, marks: &[Shown]) {
        // Of two labels in one cell, the second comes after the first.
        let mut ends = PerCell([i32::MIN; 81]);
        for Piece { cells, label, outline, hue, .. } in self.pieces(marks) {
            let Some(first) = cells.first() else { continue };
            let plain = hue.map_or(Role::Sum(self.tints[first]), Role::Drawn);
            let ink = self.ink(outline.map_or(plain, Role::OutlinedSum), first);
            let (taken, height) = (self.label_area(first, &label), self.plan.sum_height());
            let left = taken.left.max(ends[first]);
            ends[first] = left + taken.width();
            if self.frames().any(|(framed, _)| framed.contains(first)) {
                // A frame is as bright as the sum, and would swallow its top and its side.
                let gap = self.plan.thin();
                let patch = Area::new(left - gap, taken.top - gap, taken.width(), taken.height());
                self.block(patch, self.palette.ground(self.ground(first)));
            }
            let start = Point::new(left as f32, taken.top as f32 + height);
            self.write(&label, Face::Bold, height, start, ink.colour);
        }
    }

    /// The room that a cage's label takes in its first cell, with a gap after it and below it.
    pub(super) fn label_area(&self, cell: Cell, label: &str) -> Area {
        let (plan, height) = (self.plan, self.plan.sum_height());
        let (area, indent) = (plan.area(cell), plan.inset() - plan.whole(0.02));
        let [width, height] = [Face::Bold.width(label) * height, height]
            .map(|length| (length + 0.25 * height).round() as i32);
        let circle = if plan.frame.cornered.contains(cell) { plan.whole(0.23) } else { 0 };
        Area::new(area.left + indent + circle, area.top + indent, width, height)
    }
}
