//! Frames round cells that stand out together, and the names that some of them have.

use super::font::Face;
use super::outline::sides;
use super::palette::{Ink, Role};
use super::place::Point;
use super::sketch::Sketch;
use crate::puzzle::{Cell, CellSet, PerCell};

impl Sketch<'_> {
    /// The outlines that are not a cage's, the selection, and the named sets.
    pub(super) fn draw_regions(&mut self) {
        let (plan, scene) = (self.plan, self.scene);
        for &(cells, outline) in &scene.outlines {
            if scene.puzzle.cages().iter().all(|cage| cage.cells() != cells) {
                let colour = self.plain_ink(Role::Outline(outline)).colour;
                // It covers a box's border, and is heavier on the inside.
                for side in [0, plan.thin()].into_iter().flat_map(|it| sides(plan, cells, it)) {
                    self.block(side.solid(plan.thick()), colour);
                }
            }
        }
        let width = plan.whole(0.04);
        let frame = sides(plan, scene.selection, width / 2);
        self.rule(frame.into_iter().map(|side| side.solid(width)), Role::Selection);
        for (number, set) in scene.sets.iter().enumerate() {
            // Solid, dashed and dotted in turn, so that they differ without colour too.
            let pattern = [None, Some((0.24, 0.68)), Some((0.09, 0.45))][number % 3];
            let beneath = scene.sets[..number].iter().filter(|it| it.cells.intersects(set.cells));
            let inset = plan.thick() / 2 + width * (1 + beneath.count() as i32) - width / 2;
            for side in sides(plan, set.cells, inset) {
                match pattern {
                    Some((period, inked)) => {
                        self.rule(side.dashes(width, plan.share(period), inked), Role::Set(number));
                    }
                    None => self.rule([side.solid(width)], Role::Set(number)),
                }
            }
        }
    }

    /// Each name sits on its cells' top edge, at the right, where no sum or note is.
    pub(super) fn draw_names(&mut self) {
        let mut taken = PerCell::<f32>::default();
        for tag in &self.scene.tags {
            self.draw_name(&tag.text, tag.cells, self.plain_ink(Role::Tag), &mut taken);
        }
        for (number, set) in self.scene.sets.iter().enumerate() {
            let own = self.plain_ink(Role::Set(number)).colour;
            let ink = Ink { chip: Some(own), ..self.plain_ink(Role::Tag) };
            for part in set.cells.split(Cell::neighbours) {
                self.draw_name(&set.name.to_string(), part, ink, &mut taken);
            }
        }
    }

    /// `taken` is how much of each cell's edge has a name on it already.
    fn draw_name(&mut self, text: &str, cells: CellSet, ink: Ink, taken: &mut PerCell<f32>) {
        let top_row = cells.first().map(Cell::row);
        let is_summed =
            |cell| self.scene.puzzle.cage_of(cell).is_some_and(|it| it.anchor() == cell);
        // A word would reach a sum in the same cell, and a letter does not.
        let on_top = cells.iter().filter(|cell| Some(cell.row()) == top_row);
        let Some(cell) = on_top.max_by_key(|&cell| text.len() == 1 || !is_summed(cell)) else {
            return;
        };
        let (area, height) = (self.plan.area(cell), self.plan.number_height());
        let reach = Point::new((Face::Bold.width(text) / 2.0 + 0.4) * height, 0.75 * height);
        let x = area.right as f32 - taken[cell] - reach.x;
        let centre = Point::new(x, (area.top as f32 + 0.1 * height).round().max(reach.y));
        taken[cell] += 2.0 * reach.x + 1.0;
        self.chip(centre, reach, ink.outer());
        self.inscribe(text, height, centre, Ink { is_bold: true, ..ink });
    }
}
