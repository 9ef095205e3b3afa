//! Telling a step of one of the manual's positions.

use crate::game::Advice;
use crate::learn::Situation;
use crate::logic::Step;
use crate::scene::Scene;
use crate::tui::lesson::Part;
pub(super) use crate::tui::lesson::Telling;

impl Telling {
    pub(super) fn new(situation: &Situation, step: &Step, parts: Vec<Part>) -> Telling {
        Telling::of_step(advice(situation, step), parts)
    }

    /// The pattern, then a chain's links, and last what they prove.
    pub(super) fn from_the_pattern(situation: &Situation, step: &Step) -> Telling {
        let links = (0..step.reasoning.links.len()).map(Part::Link);
        let parts = [Part::Pattern].into_iter().chain(links).chain([Part::Reasoning]);
        Telling::new(situation, step, parts.collect())
    }

    pub(super) fn from_the_result(situation: &Situation, step: &Step) -> Telling {
        Telling::of_result(advice(situation, step))
    }
}

fn advice(situation: &Situation, step: &Step) -> Advice {
    Advice { step: step.clone(), candidates: *situation.position().all_candidates() }
}

/// The situation's board. A cell that could be anything is left blank, as a player would leave it.
pub(super) fn scene_of(situation: &Situation, with_notes: bool) -> Scene<'_> {
    let position = situation.position();
    let mut scene = Scene::new(&situation.puzzle, position.grid());
    for (cell, &notes) in position.by_cell().iter() {
        if with_notes && notes != position.geometry().digits() {
            scene.cells[cell].notes = notes;
        }
    }
    scene
}
