//! Cages: a dashed wall just inside the cells, which leaves its top left corner open for the sum.

use super::font::Face;
use super::outline::{sides, ties};
use super::palette::Role;
use super::place::{Area, Point};
use super::sketch::Sketch;
use crate::puzzle::{Cell, CellSet};
use crate::scene::Outline;

impl Sketch<'_> {
    pub(super) fn draw_cages(&mut self) {
        let mut letters = ('a'..='z').chain('A'..='Z');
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
            pieces.into_iter().for_each(|piece| self.draw_piece(piece, &label, outline));
        }
    }

    /// A cage that is outlined has a solid wall.
    fn draw_piece(&mut self, cells: CellSet, label: &str, outline: Option<Outline>) {
        let (plan, Some(first)) = (self.plan, cells.first()) else { return };
        let role = outline.map_or(Role::Wall, Role::Outline);
        let is_heavy = matches!(outline, Some(Outline::Hint | Outline::Conflict));
        let width = plan.thin() + if is_heavy { plan.whole(0.012) } else { 0 };
        let (area, taken) = (plan.area(first), self.label_area(first, label));
        let corner = (area.left + plan.inset(), area.top + plan.inset());
        for mut side in sides(plan, cells, plan.inset()) {
            if side.from == corner && !label.is_empty() {
                let (right, bottom) = (taken.right.min(side.to.0), taken.bottom.min(side.to.1));
                side.from = if side.is_level() { (right, corner.1) } else { (corner.0, bottom) };
            }
            match outline {
                Some(_) => self.rule([side.solid(width)], role),
                None => self.rule(side.dashes(width, plan.share(0.085) + 2.0, 0.55), role),
            }
        }
        for tie in ties(plan, cells) {
            self.line(tie, 1.5 * width as f32, self.plain_ink(role).colour);
        }
        let ink = self.ink(outline.map_or(Role::Sum(self.tints[first]), Role::OutlinedSum), first);
        let start = Point::new(taken.left as f32, taken.top as f32 + plan.sum_height());
        self.write(label, Face::Bold, plan.sum_height(), start, ink.colour);
    }

    /// The room that a cage's label takes in its first cell, with a gap after it and below it.
    pub(super) fn label_area(&self, cell: Cell, label: &str) -> Area {
        let (plan, height) = (self.plan, self.plan.sum_height());
        let (area, indent) = (plan.area(cell), plan.inset() - plan.whole(0.02));
        let [width, height] = [Face::Bold.width(label) * height, height]
            .map(|length| (length + 0.25 * height).round() as i32);
        Area::new(area.left + indent, area.top + indent, width, height)
    }
}
