//! The layers of a board, and the lowest of them: the cells' grounds, the lines and the numbers.

use super::obstacles::Obstacles;
use super::outline::{Side, sides};
use super::palette::{Ground, Palette, Prominence, Role};
use super::place::Point;
use super::plan::Plan;
use super::shape::{Drawing, Figure};
use super::sketch::Sketch;
use super::tracing::Tracing;
use crate::puzzle::{Cell, CellSet, Unit, UnitKind};
use crate::scene::Scene;

pub(crate) fn draw(scene: &Scene, plan: Plan, palette: &dyn Palette) -> Drawing {
    let mut sketch = Sketch::new(scene, plan, palette);
    let marks = if plan.has_clues { scene.marks() } else { Vec::new() };
    let tracing = Tracing::of(&marks, plan);
    sketch.draw_grounds();
    sketch.draw_clues_under(&tracing);
    sketch.draw_lines();
    sketch.draw_numbers();
    sketch.draw_regions();
    if plan.has_clues {
        sketch.draw_cages(&marks);
    }
    sketch.draw_clues_over(&tracing);
    if plan.has_clues {
        sketch.draw_sums(&marks);
    }
    let mut obstacles = Obstacles::of(&sketch);
    // An arrow that cannot get round a mark passes under it.
    sketch.draw_arrows(&mut obstacles);
    sketch.draw_marks();
    sketch.draw_names(&mut obstacles);
    sketch.drawing
}

impl Sketch<'_> {
    fn draw_grounds(&mut self) {
        for cell in self.scene.puzzle.geometry().cells() {
            let colour = self.palette.ground(self.ground(cell));
            if colour != self.drawing.background {
                self.block(self.plan.area(cell), colour);
            }
            self.draw_second_colour(cell);
        }
    }

    pub(super) fn draw_second_colour(&mut self, cell: Cell) {
        let (area, ground) = (self.plan.area(cell), self.ground(cell));
        // Two colours meet along the diagonal.
        if let (Ground::Painted(_), Some(second)) = (ground, self.scene.cells[cell].colours[1]) {
            let corners =
                [(area.right, area.top), (area.right, area.bottom), (area.left, area.bottom)];
            let half = corners.map(|(x, y)| Point::new(x as f32, y as f32));
            let colour = self.palette.ground(Ground::Painted(second));
            self.drawing.add(Figure::Polygon(half.into()), colour);
        }
    }

    fn draw_lines(&mut self) {
        let (plan, geometry) = (self.plan, self.scene.puzzle.geometry());
        let [thin, thick] = [Role::Grid, Role::Box].map(|role| self.plain_ink(role).colour);
        let grid = plan.grid();
        for at in (1..plan.count).map(|line| grid.left + line * plan.cell) {
            let level = Side { from: (grid.left, at), to: (grid.right, at) };
            let upright = Side { from: (at, grid.top), to: (at, grid.bottom) };
            [level, upright].into_iter().for_each(|line| self.block(line.solid(plan.thin()), thin));
        }
        let mut boxes: Vec<_> =
            geometry.units_of_kind(UnitKind::Box).map(|it| geometry.cells_of(it)).collect();
        let boxed: CellSet = boxes.iter().copied().collect();
        boxes.extend((boxed != geometry.cells()).then(|| geometry.cells()));
        for side in boxes.into_iter().flat_map(|cells| sides(plan, cells, 0)) {
            self.block(side.solid(plan.thick()), thick);
        }
    }

    fn draw_numbers(&mut self) {
        let (plan, scene) = (self.plan, self.scene);
        let height = plan.number_height();
        let [top, left, ..] = plan
            .outside()
            .map(|clues| (plan.grid().left - plan.thick() / 2 - clues) as f32 - 0.9 * height);
        let diagonal = (0..plan.count as usize).filter_map(|place| Cell::new(place, place));
        for cell in diagonal.filter(|_| plan.is_numbered) {
            let centre = plan.centre(cell);
            for (unit, place) in [
                (Unit::row_of(cell), Point::new(left, centre.y)),
                (Unit::column_of(cell), Point::new(centre.x, top)),
            ] {
                let prominence = match () {
                    () if scene.labelled.contains(&unit) => Prominence::Named,
                    () if scene.finished.contains(&unit) => Prominence::Finished,
                    () => Prominence::Quiet,
                };
                let ink = self.palette.ink(Role::Number(prominence), Ground::Margin);
                self.inscribe(&(unit.number() + 1).to_string(), height, place, ink);
            }
        }
    }
}
