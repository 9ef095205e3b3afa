//! A step's marks on the board.

use super::part::{Part, pattern_of};
use crate::game::Advice;
use crate::logic::{Link, Reasoning};
use crate::puzzle::{CandidateSet, CellSet, DigitSet, PerCell};
use crate::scene::{Arrow, NamedSet, NoteRole, Outline, Scene, Tag, Wash};

/// A cell without notes shows at most so many candidates only to strike them out.
const MOST_STRUCK: usize = 2;

/// Whether some cell shows a removal, whatever the notes. The others show only what stays.
pub(super) fn is_sure_to_strike(removed: &CandidateSet) -> bool {
    removed.cells().iter().any(|cell| removed.digits_in(cell).len() <= MOST_STRUCK)
}

/// Draws this much of the step over the scene.
pub(super) fn mark(scene: &mut Scene, advice: &Advice, part: Part) {
    if part == Part::Name {
        return;
    }
    scene.names_cells = true;
    let Advice { step, candidates } = advice;
    let pattern = (part == Part::Pattern).then(|| pattern_of(step));
    let reasoning = pattern.as_ref().unwrap_or(&step.reasoning);
    let unnoted = scene.cells.cells_where(|view| view.notes.is_empty());
    show_premises(scene, reasoning, candidates);
    scene.labelled.clone_from(&reasoning.units);
    for cage in &reasoning.cages {
        scene.outline(cage.cells(), Outline::Hint);
    }
    let clues = scene.puzzle.clues().iter().enumerate();
    let used = clues.filter(|(_, clue)| reasoning.clues.contains(clue));
    scene.clues.extend(used.map(|(index, _)| (index, Outline::Hint)));
    let is_chain = !reasoning.notation.is_empty();
    scene.sets =
        reasoning.sets.iter().map(|set| NamedSet { name: set.name, cells: set.cells }).collect();
    // A chain's units would cover most of the board, and sets have colours of their own.
    if !is_chain && scene.sets.is_empty() {
        let units = scene.puzzle.geometry().cells_of_all(reasoning.units.iter().copied());
        scene.wash(units, Wash::HintUnit);
    }
    if let Part::Link(index) = part {
        let so_far = reasoning.links.get(..=index).unwrap_or_default();
        mark_links(scene, so_far);
        let last = so_far.last().map(|last| (last.on | last.off).cells() | last.broken);
        scene.wash(last.unwrap_or_default(), Wash::HintCell);
        return mark_contradiction(scene, so_far);
    }
    if scene.sets.is_empty() {
        scene.wash(reasoning.other_cells, Wash::HintOther);
        scene.wash(reasoning.cells - reasoning.other_cells, Wash::HintCell);
    }
    scene.mark(&(reasoning.keys & *candidates), NoteRole::Key);
    if is_chain {
        mark_links(scene, &reasoning.links);
    }
    if part != Part::Pattern {
        mark_contradiction(scene, &reasoning.links);
        let removed = step.effect.removed();
        let is_swamped = |&cell: &_| removed.digits_in(cell).len() > MOST_STRUCK;
        let swamped = CandidateSet::of(unnoted.iter().filter(is_swamped).collect(), DigitSet::ALL);
        for hidden in (removed & swamped).iter() {
            scene.cells[hidden.cell].notes.remove(hidden.digit);
        }
        scene.mark(&(removed - swamped), NoteRole::Removed);
        scene.mark(&advice.digits(), NoteRole::Placed);
    }
}

/// Makes the notes say what the argument relies on, whatever the player has or has not written.
fn show_premises(scene: &mut Scene, reasoning: &Reasoning, candidates: &CandidateSet) {
    scene.fade_notes(CellSet::ALL);
    // A step can be from before the player filled some of its cells.
    for cell in (reasoning.cells | reasoning.other_cells) & candidates.cells() {
        scene.cells[cell].digit = None;
    }
    let (grid, mut shown) = (PerCell::from_fn(|cell| scene.cells[cell].digit), reasoning.premises);
    for cell in reasoning.premises.cells() & candidates.cells() {
        let (view, relied_on) = (&mut scene.cells[cell], reasoning.premises.digits_in(cell));
        // Where no placed digit explains a gap, the cell's notes must be there to check.
        let gaps =
            (relied_on & scene.puzzle.allowed_digits(&grid, cell)) - candidates.digits_in(cell);
        if !gaps.is_empty() && !reasoning.keys.cells().contains(cell) {
            let notes = Some(view.notes - relied_on).filter(|notes| !notes.is_empty());
            shown.add(CellSet::only(cell), notes.unwrap_or(DigitSet::ALL));
        }
        // A link that narrows a cell can be checked only against all that the cell holds.
        if !reasoning.links.is_empty() && relied_on.len() > 1 {
            shown.add(CellSet::only(cell), DigitSet::ALL);
        }
        view.notes -= relied_on;
        view.corners = DigitSet::EMPTY;
    }
    scene.mark(&(shown & *candidates), NoteRole::Plain);
}

/// Marks, numbers and joins what is true and false so far in the last branch.
pub(in crate::tui) fn mark_links(scene: &mut Scene, links: &[Link]) {
    let branch = links.iter().rposition(|link| link.starts_branch).unwrap_or(0);
    let mut numbers: Vec<Tag> = Vec::new();
    for (number, link) in (1..).zip(links).skip(branch) {
        scene.mark(&link.on, NoteRole::On);
        scene.mark(&link.off, NoteRole::Off);
        let Some(node) = link.node() else { continue };
        if !link.from.is_empty() {
            scene.arrows.push(Arrow { from: link.from, to: node, is_strong: link.off.is_empty() });
        }
        // A node of several cells is numbered in its first.
        let cells: CellSet = node.cells().first().into_iter().collect();
        match numbers.iter_mut().find(|tag| tag.cells == cells) {
            Some(tag) if format!("{},{number}", tag.text).len() <= Tag::LONGEST => {
                tag.text += &format!(",{number}")
            }
            Some(tag) => tag.text = format!("#{number}"),
            None => numbers.push(Tag { cells, text: format!("#{number}") }),
        }
    }
    scene.tags.extend(numbers);
}

fn mark_contradiction(scene: &mut Scene, links: &[Link]) {
    if let Some(last) = links.last().filter(|last| !last.broken.is_empty()) {
        scene.outline(last.broken, Outline::Conflict);
    }
}
