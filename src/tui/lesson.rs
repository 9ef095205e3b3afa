//! Showing a step: its parts, their words, and their marks on the board. Hints, the walk through a
//! solution, the manual and the drills all show steps this way.

use crate::game::Advice;
use crate::logic::{Effect, Link, Reasoning, Step, Technique};
use crate::puzzle::{CandidateSet, CellSet, DigitSet, named_units};
use crate::scene::{NoteRole, Outline, Scene, Wash};
use crate::words::{and_list, capitalised, counted, joined};

/// How much of a step is given away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Part {
    /// The technique, and roughly where to look.
    Name,
    /// The pattern on the board.
    Pattern,
    /// The whole argument, and its result marked.
    Reasoning,
    /// One link of a chain.
    Link(usize),
}

impl Part {
    /// The parts of a step, in the order that they are told.
    pub(super) fn all(step: &Step) -> Vec<Part> {
        let links = (0..step.reasoning.links.len()).map(Part::Link);
        [Part::Name, Part::Pattern, Part::Reasoning].into_iter().chain(links).collect()
    }

    pub(super) fn text(self, step: &Step) -> String {
        let (name, reasoning) = (capitalised(step.name()), &step.reasoning);
        match self {
            Part::Name => format!("{name}. Look {}.", reasoning.whereabouts),
            Part::Pattern => pattern_in_words(&pattern_of(step)),
            Part::Reasoning => reasoning.text.clone(),
            Part::Link(index) => {
                reasoning.links.get(index).map(|link| link.text.clone()).unwrap_or_default()
            }
        }
    }

    /// Where a chain's link stands, for a heading: `link 2 of 7`.
    pub(super) fn link_label(self, step: &Step) -> Option<String> {
        let Part::Link(index) = self else { return None };
        Some(format!("link {} of {}", index + 1, step.reasoning.links.len()))
    }

    /// Draws this much of the step over the scene.
    pub(super) fn mark(self, scene: &mut Scene, advice: &Advice) {
        if self == Part::Name {
            return;
        }
        scene.names_cells = true;
        let Advice { step, candidates } = advice;
        let pattern = (self == Part::Pattern).then(|| pattern_of(step));
        let reasoning = pattern.as_ref().unwrap_or(&step.reasoning);
        show_premises(scene, reasoning, candidates);
        scene.wash(
            scene.puzzle.geometry().cells_of_all(reasoning.units.iter().copied()),
            Wash::HintUnit,
        );
        scene.labelled.clone_from(&reasoning.units);
        for cage in &reasoning.cages {
            scene.outline(cage.cells(), Outline::Hint);
        }
        if let Part::Link(index) = self {
            return mark_links(scene, reasoning.links.get(..=index).unwrap_or_default());
        }
        scene.wash(reasoning.other_cells, Wash::HintOther);
        scene.wash(reasoning.cells - reasoning.other_cells, Wash::HintCell);
        scene.mark(&(reasoning.keys & *candidates), NoteRole::Key);
        match step.effect {
            _ if self == Part::Pattern => {}
            Effect::Place(placed) => scene.mark(&[placed].into_iter().collect(), NoteRole::Placed),
            Effect::Remove(removed) => scene.mark(&removed, NoteRole::Removed),
        }
    }
}

/// The pattern without the answer. A step that places a digit shows which digit or which cell,
/// since both together would leave nothing to find.
fn pattern_of(step: &Step) -> Reasoning {
    let mut pattern = step.reasoning.clone();
    if let Effect::Place(placed) = step.effect
        && pattern.links.is_empty()
    {
        let answer = CandidateSet::from_iter([placed]);
        pattern.keys = pattern.keys - answer;
        if step.technique == Technique::HiddenSingle {
            pattern.cells.remove(placed.cell);
            pattern.premises = pattern.premises - answer;
        } else {
            pattern.digits = DigitSet::EMPTY;
        }
    }
    pattern
}

/// Makes the notes say what the argument relies on, whatever the player has or has not written.
fn show_premises(scene: &mut Scene, reasoning: &Reasoning, candidates: &CandidateSet) {
    scene.fade_notes(CellSet::ALL);
    // A step can be from before the player filled some of its cells.
    for cell in (reasoning.cells | reasoning.other_cells) & candidates.cells() {
        scene.cells[cell].digit = None;
    }
    for cell in reasoning.premises.cells() {
        let (view, relied_on) = (&mut scene.cells[cell], reasoning.premises.digits_in(cell));
        view.notes -= relied_on;
        view.corners = DigitSet::EMPTY;
    }
    scene.mark(&(reasoning.premises & *candidates), NoteRole::Plain);
}

/// Marks what is true and false so far in the current branch, and brackets the last link's cells.
fn mark_links(scene: &mut Scene, links: &[Link]) {
    let branch = links.iter().rposition(|link| link.starts_branch).unwrap_or(0);
    for link in &links[branch..] {
        scene.mark(&link.on, NoteRole::On);
        scene.mark(&link.off, NoteRole::Off);
    }
    if let Some(last) = links.last() {
        scene.wash((last.on | last.off).cells(), Wash::HintCell);
    }
}

/// What is marked on the board, and a question that leaves the conclusion to the player.
fn pattern_in_words(reasoning: &Reasoning) -> String {
    const MOST_NAMED: usize = 4;
    let units = match reasoning.units.as_slice() {
        [] => Vec::new(),
        units @ [first, ..] if units.iter().all(|unit| unit.kind() == first.kind()) => {
            vec![named_units(units)]
        }
        units => units.iter().map(ToString::to_string).collect(),
    };
    let cages = match reasoning.cages.as_slice() {
        [] => None,
        [cage] => Some(cage.to_string()),
        cages => Some(format!("the {} outlined", counted(cages.len(), "cage"))),
    };
    let cells = |cells: CellSet, marks: &str| match cells.len() {
        0 => None,
        1..=MOST_NAMED => Some(format!("{}, marked {marks}", and_list(cells))),
        count => Some(format!("the {count} cells marked {marks}")),
    };
    let caged: CellSet = reasoning.cages.iter().map(|cage| cage.cells()).collect();
    let main = Some(reasoning.cells - reasoning.other_cells).filter(|&cells| cells != caged);
    let places = Some(and_list(units.into_iter().chain(cages))).filter(|places| !places.is_empty());
    let sentences = [
        places.map(|places| format!("Look at {places}.")),
        main.and_then(|main| cells(main, "[\u{a0}]"))
            .map(|main| format!("The pattern is in {main}.")),
        cells(reasoning.other_cells, "{\u{a0}}").map(|others| format!("It uses {others}.")),
        Some(match reasoning.digits.len() {
            1..=MOST_NAMED => format!("Think about {}: what follows?", and_list(reasoning.digits)),
            _ => "What follows?".to_owned(),
        }),
    ];
    joined(sentences.into_iter().flatten(), " ")
}
