//! The parts that a step is told in, and their words.

use crate::game::Advice;
use crate::logic::{Effect, Reasoning, Step, Technique};
use crate::puzzle::{CandidateSet, CellSet, DigitSet, named_units};
use crate::words::{agreeing, and_list, capitalised, counted, joined};

/// How much of a step is given away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::tui) enum Part {
    /// The technique, and roughly where to look.
    Name,
    /// The pattern on the board.
    Pattern,
    /// The whole argument, and its result marked.
    Reasoning,
    /// One link of a chain.
    Link(usize),
    /// What the links have proved.
    Conclusion,
}

impl Part {
    /// The parts of a step, in the order that they are told.
    pub(in crate::tui) fn all(step: &Step) -> Vec<Part> {
        let links = &step.reasoning.links;
        let detail = (0..links.len()).map(Part::Link).chain(links.last().map(|_| Part::Conclusion));
        [Part::Name, Part::Pattern, Part::Reasoning].into_iter().chain(detail).collect()
    }

    pub(super) fn text(self, advice: &Advice) -> String {
        let (step, reasoning) = (&advice.step, &advice.step.reasoning);
        match self {
            Part::Name => format!("{}. Look {}.", capitalised(step.name()), reasoning.whereabouts),
            Part::Pattern => pattern_in_words(&pattern_of(step)),
            Part::Link(index) => {
                reasoning.links.get(index).map(|link| link.text.clone()).unwrap_or_default()
            }
            Part::Conclusion if !reasoning.notation.is_empty() => {
                format!("In Eureka notation: {}.{}", reasoning.notation, what_is_left(advice))
            }
            Part::Reasoning | Part::Conclusion => reasoning.text.clone() + &what_is_left(advice),
        }
    }

    /// Where a chain's link stands, for a heading: `link 2 of 7`.
    pub(super) fn label(self, step: &Step) -> Option<String> {
        match self {
            Part::Link(index) => {
                Some(format!("link {} of {}", index + 1, step.reasoning.links.len()))
            }
            Part::Conclusion => Some("conclusion".to_owned()),
            _ => None,
        }
    }
}

/// A space and a sentence on the cells that a removal leaves with one digit, if there are any.
fn what_is_left(advice: &Advice) -> String {
    let digits = advice.digits();
    if digits.is_empty() || matches!(advice.step.effect, Effect::Place(_)) {
        return String::new();
    }
    format!(" Then {}.", and_list(digits.iter().map(|it| format!("{} is {}", it.cell, it.digit))))
}

/// The pattern without the answer. A step that places a digit shows which digit or which cell,
/// since both together would leave nothing to find.
pub(super) fn pattern_of(step: &Step) -> Reasoning {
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

/// What is marked on the board, and a question that leaves the conclusion to the player.
fn pattern_in_words(reasoning: &Reasoning) -> String {
    const MOST_NAMED: usize = 4;
    let sets = match reasoning.sets.as_slice() {
        [] => String::new(),
        sets => {
            let linking: DigitSet = sets.iter().map(|set| set.linking).collect();
            let tie = agreeing(sets.len(), "tie it to the rest", "tie them together");
            format!("Look at {}. The digits {} {tie}. ", and_list(sets), and_list(linking))
        }
    };
    if !reasoning.notation.is_empty() {
        return format!(
            "{sets}The chain is numbered from 1 to {}. If its start is false (−), each next node is \
             true (+) or false in turn. What follows?",
            reasoning.links.len()
        );
    } else if !sets.is_empty() {
        return sets + "What follows?";
    }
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
    let clues = match reasoning.clues.as_slice() {
        clues @ ([] | [_] | [_, _]) => clues.iter().map(ToString::to_string).collect(),
        clues => vec![format!("the {} that stand out", counted(clues.len(), "clue"))],
    };
    let cells = |cells: CellSet, marks: &str| match cells.len() {
        0 => None,
        1..=MOST_NAMED => Some(format!("{}, marked {marks}", and_list(cells))),
        count => Some(format!("the {count} cells marked {marks}")),
    };
    let caged: CellSet = reasoning.cages.iter().map(|cage| cage.cells()).collect();
    let main = Some(reasoning.cells - reasoning.other_cells).filter(|&cells| cells != caged);
    let places = Some(and_list(units.into_iter().chain(clues).chain(cages)))
        .filter(|places| !places.is_empty());
    let sentences = [
        places.map(|places| format!("Look at {places}.")),
        main.and_then(|main| cells(main, "[\u{a0}]"))
            .map(|main| format!("The pattern is in {main}.")),
        cells(reasoning.other_cells, "{\u{a0}}").map(|others| format!("The move uses {others}.")),
        Some(match reasoning.digits.len() {
            1..=MOST_NAMED => format!("Think about {}: what follows?", and_list(reasoning.digits)),
            _ => "What follows?".to_owned(),
        }),
    ];
    joined(sentences.into_iter().flatten(), " ")
}
