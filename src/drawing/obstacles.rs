//! What is on the board that an arrow or a name should not hide.

use super::marks::Notes;
use super::place::Point;
use super::plan::Plan;
use super::sketch::Sketch;
use crate::puzzle::PerCell;
use crate::scene::NoteRole;

/// A round place to keep off, and how much that matters.
#[derive(Clone, Copy)]
pub(super) struct Obstacle {
    pub(super) centre: Point,
    pub(super) radius: f32,
    pub(super) weight: f32,
}

/// Each is kept with the cell that its centre is in.
pub(super) struct Obstacles {
    plan: Plan,
    by_cell: PerCell<Vec<Obstacle>>,
}

impl Obstacles {
    /// The digits, the notes and the sums.
    pub(super) fn of(sketch: &Sketch) -> Obstacles {
        let (plan, scene) = (sketch.plan, sketch.scene);
        let by_cell = PerCell::from_fn(|cell| {
            let (view, notes) = (&scene.cells[cell], Notes::of(scene, plan, cell));
            let note = |digit| {
                let (size, weight) = match view.role(digit) {
                    NoteRole::Faded => (0.8, 1.0),
                    NoteRole::Plain => (0.8, 2.0),
                    _ => (1.3, 8.0),
                };
                Obstacle { centre: notes.centre(digit), radius: size * notes.radius(), weight }
            };
            let (centre, height) = sketch.digit_place(cell);
            let mut obstacles: Vec<Obstacle> = match view.digit {
                Some(_) => vec![Obstacle { centre, radius: 0.62 * height, weight: 1.5 }],
                None => view.notes.iter().map(note).collect(),
            };
            if scene.puzzle.cage_of(cell).is_some_and(|cage| cage.anchor() == cell) {
                let centre = plan.centre(cell) - Point::new(0.3, 0.34) * plan.share(1.0);
                obstacles.push(Obstacle { centre, radius: 0.9 * plan.sum_height(), weight: 4.0 });
            }
            obstacles
        });
        Obstacles { plan, by_cell }
    }

    pub(super) fn add(&mut self, obstacle: Obstacle) {
        if let Some(cell) = self.plan.cell_at(obstacle.centre) {
            self.by_cell[cell].push(obstacle);
        }
    }

    /// What it costs to cover the point, apart from the obstacles that are centred on `spared`.
    /// `None` if it is off the grid.
    pub(super) fn harm_at(&self, point: Point, spared: &[Point]) -> Option<f32> {
        let covers = |it: &&Obstacle| {
            (it.centre - point).dot(it.centre - point) < it.radius * it.radius
                && !spared.contains(&it.centre)
        };
        Some(
            self.by_cell[self.plan.cell_at(point)?].iter().filter(covers).map(|it| it.weight).sum(),
        )
    }
}
