//! Telling how a pattern's cells see each other, where that takes one of a variant's rules.

use super::position::Position;
use super::step::{Effect, Reasoning};
use super::technique::Technique;
use super::tools::clues::bars::{sees, sight};
use crate::puzzle::{Cell, CellSet};
use crate::words::{and_list, joined};

/// Beyond so many, the player has the idea.
const MOST_TOLD: usize = 3;

/// Ends the words with such lines of sight: "Here r1c1 is a knight's move from r2c3."
pub(super) fn explain(
    position: &Position,
    technique: Technique,
    effect: &Effect,
    reasoning: &mut Reasoning,
) {
    use Technique as T;
    let (puzzle, keys, removed) = (position.puzzle(), reasoning.keys, effect.removed());
    // Where the argument runs from cell to cell, the cells that it starts from.
    let (within, ends) = match technique {
        _ if puzzle.clues().is_empty() => return,
        T::XyWing | T::WWing | T::TurbotFish => (true, reasoning.cells),
        T::XyzWing | T::RemotePair | T::SimpleColouring | T::AlsXz => (true, keys.cells()),
        T::XChain | T::XyChain | T::Aic | T::GroupedAic | T::AlsXyWing => {
            (false, reasoning.other_cells)
        }
        T::Skyscraper | T::TwoStringKite => (false, reasoning.cells),
        T::EmptyRectangle => (false, reasoning.other_cells),
        finned if (T::FinnedXWing..=T::SashimiJellyfish).contains(&finned) => {
            (false, reasoning.other_cells)
        }
        T::RulePointing | T::ClueOverlap | T::StarvedClue | T::Leftovers => (false, keys.cells()),
        _ => return,
    };
    let mut told: Vec<(Cell, String, CellSet)> = Vec::new();
    let targets = removed.iter().map(|it| (it.cell, keys[it.digit] & ends));
    let links = keys
        .iter()
        .filter(|_| within)
        .map(|it| (it.cell, keys[it.digit].iter().filter(|&other| other > it.cell).collect()));
    for (cell, others) in targets.chain(links) {
        for other in others {
            let Some(how) =
                sight(puzzle, cell, other).map(|clue| sees(puzzle, clue, [cell, other]))
            else {
                continue;
            };
            match told.iter_mut().find(|it| (it.0, &it.1) == (cell, &how)) {
                Some(known) => known.2.insert(other),
                None => told.push((cell, how, CellSet::only(other))),
            }
        }
    }
    let is_said = |how: &str| reasoning.units.iter().any(|unit| how.contains(&unit.to_string()));
    told.retain(|(cell, how, others)| {
        !is_said(how)
            && position
                .geometry()
                .units_holding(others.with(*cell) | ends | removed.cells())
                .count()
                == 0
    });
    if !told.is_empty() {
        let facts = told
            .iter()
            .take(MOST_TOLD)
            .map(|(cell, how, others)| format!("{cell} {how} {}", and_list(*others)));
        reasoning.text += &format!(" Here {}.", joined(facts, "; "));
    }
}
