//! Frames round cells that stand out together, and the names that some of them have.

use super::font::Face;
use super::obstacles::{Obstacle, Obstacles};
use super::outline::sides;
use super::palette::{Ink, Role};
use super::place::Point;
use super::sketch::Sketch;
use crate::puzzle::{Cell, CellSet};
use crate::scene::Outline;

impl<'s> Sketch<'s> {
    /// The outlines that are not a cage's.
    pub(super) fn frames(&self) -> impl Iterator<Item = (CellSet, Outline)> + use<'s> {
        let cages = self.scene.puzzle.cages();
        let is_no_cage = move |&(cells, _): &_| cages.iter().all(|cage| cage.cells() != cells);
        self.scene.outlines.iter().copied().filter(is_no_cage)
    }

    /// The frames, the selection, and the named sets.
    pub(super) fn draw_regions(&mut self) {
        let (plan, scene) = (self.plan, self.scene);
        for (cells, outline) in self.frames() {
            let colour = self.plain_ink(Role::Outline(outline)).colour;
            // It covers a box's border, and is heavier on the inside.
            for side in [0, plan.thin()].into_iter().flat_map(|it| sides(plan, cells, it)) {
                self.block(side.solid(plan.thick()), colour);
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

    pub(super) fn draw_names(&mut self, obstacles: &mut Obstacles) {
        for tag in &self.scene.tags {
            self.draw_name(&tag.text, tag.cells, self.plain_ink(Role::Tag), obstacles);
        }
        for (number, set) in self.scene.sets.iter().enumerate() {
            let own = self.plain_ink(Role::Set(number)).colour;
            let ink = Ink { chip: Some(own), ..self.plain_ink(Role::Tag) };
            for part in set.cells.split(Cell::neighbours) {
                self.draw_name(&set.name.to_string(), part, ink, obstacles);
            }
        }
    }

    /// It goes where it hides least: inside a single cell, or else on the cells' top edge.
    fn draw_name(&mut self, text: &str, cells: CellSet, ink: Ink, obstacles: &mut Obstacles) {
        let (plan, height) = (self.plan, self.plan.sign_height() + 1.0);
        let reach = Point::new((Face::Bold.width(text) / 2.0 + 0.3) * height, 0.72 * height);
        let inside = Point::new(1.0, 1.0) * (plan.share(0.5) - plan.thin() as f32) - reach;
        // Each is a height in the cell, and what is against it. On an edge, a name could be
        // the next cell's.
        let levels = [(-plan.share(0.5), 1.0), (-inside.y, 0.0), (inside.y, 0.2), (0.0, 0.4)];
        let levels = &levels[..if cells.len() == 1 { levels.len() } else { 2 }];
        let top_row = cells.iter().filter(|cell| Some(cell.row()) == cells.first().map(Cell::row));
        let places = top_row.rev().flat_map(|cell| {
            let across = move |&(y, against): &(f32, f32)| {
                [inside.x, -inside.x, 0.0].map(|x| (plan.centre(cell) + Point::new(x, y), against))
            };
            levels.iter().flat_map(across)
        });
        let covered = |centre: Point| {
            let at = move |x: f32| {
                [-0.7, 0.0, 0.7].map(|y| centre + Point::new(x * reach.x, y * reach.y))
            };
            [-0.9, -0.45, 0.0, 0.45, 0.9].into_iter().flat_map(at)
        };
        let costed = places.filter(|(centre, _)| centre.y >= reach.y).map(|(centre, against)| {
            let harm = covered(centre).filter_map(|point| obstacles.harm_at(point, &[]));
            (harm.sum::<f32>() + against, centre)
        });
        let Some((_, centre)) = costed.min_by(|a, b| a.0.total_cmp(&b.0)) else { return };
        let centre = Point::new(centre.x, (centre.y + height / 2.0).round() - height / 2.0);
        covered(centre)
            .for_each(|centre| obstacles.add(Obstacle { centre, radius: reach.y, weight: 8.0 }));
        self.chip(centre, reach, ink.outer());
        self.inscribe(text, height, centre, Ink { is_bold: true, ..ink });
    }
}
