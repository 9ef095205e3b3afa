//! A hint as the player reads it: stage by stage, in words and on the board.

use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::game::{ChainProof, Game, Hint, Mistake};
use crate::puzzle::{CandidateSet, CellSet, Geometry};
use crate::scene::{Accent, NoteRole, Outline, Scene, Wash};
use crate::tui::keys::{Command, Keymap};
use crate::tui::lesson::{Part, Telling};
use crate::tui::theme::Theme;
use crate::tui::widgets::bars::KeyHint;
use crate::words::{capitalised, counted, joined, spelled};

/// The name, the pattern and the reasoning. A chain's links come after them.
const STAGES: usize = 3;

pub(super) struct HintReading {
    pub(super) hint: Hint,
    /// If the step is no hint, but what the player's links prove.
    pub(super) own_chain: Option<Box<ChainProof>>,
    telling: Telling,
}

impl HintReading {
    pub(super) fn new(hint: Hint, game: &Game, keymap: &Keymap) -> HintReading {
        let telling = match &hint {
            Hint::Step(advice) => Telling::of_step((**advice).clone(), Part::all(&advice.step)),
            Hint::Mistake { first, count } => {
                Telling::of_words(mistake_texts(*first, *count, game, keymap))
            }
            Hint::Stuck(cell) => Telling::of_words(vec![format!(
                "No technique that ninefold knows applies here, and it will not guess. Press {} to reveal {cell}.",
                keymap.name(Command::Confirm)
            )]),
        };
        HintReading { hint, own_chain: None, telling }
    }

    pub(super) fn of_own_chain(proof: ChainProof) -> HintReading {
        HintReading {
            hint: Hint::Step(Box::new(proof.advice.clone())),
            telling: Telling::of_result(proof.advice.clone()),
            own_chain: Some(Box::new(proof)),
        }
    }

    pub(super) fn forward(&mut self, panel: Rect) {
        self.telling.forward(panel);
    }

    pub(super) fn back(&mut self) {
        self.telling.back();
    }

    pub(super) fn is_at_last_stage(&self) -> bool {
        let (at, parts) = self.telling.place();
        at + 1 >= STAGES.min(parts) || self.own_chain.is_some()
    }

    /// Whether it has marks on the board, which the cursor's highlights would compete with.
    pub(super) fn is_on_board(&self) -> bool {
        self.telling.place().0 > 0 || self.own_chain.is_some()
    }

    fn name(&self) -> String {
        match &self.hint {
            Hint::Step(advice) => capitalised(advice.step.name()),
            Hint::Mistake { .. } => "A mistake".to_owned(),
            Hint::Stuck(_) => "No step found".to_owned(),
        }
    }

    /// `Hint 2/3 · Naked pair`
    pub(super) fn heading(&self, panel: Rect) -> String {
        let (at, parts) = self.telling.place();
        let stage = self.telling.link_label().map(capitalised);
        let of_hint =
            self.own_chain.is_none().then(|| format!("Hint {}/{}", at + 1, STAGES.min(parts)));
        let labels = [stage.or(of_hint), Some(self.name()), self.telling.page_label(panel)];
        joined(labels.into_iter().flatten(), " · ")
    }

    pub(super) fn lines(&self, panel: Rect, theme: &Theme) -> Vec<Line<'static>> {
        self.telling.lines(panel, theme)
    }

    pub(super) fn keys(&self, panel: Rect) -> Vec<KeyHint> {
        let has_links = self.telling.place().1 > STAGES && self.is_at_last_stage();
        let more = KeyHint::new(Command::Hint, if has_links { "next link" } else { "more" });
        let mut keys: Vec<KeyHint> =
            self.telling.has_more(panel).then_some(more).into_iter().collect();
        match self.hint {
            _ if self.own_chain.is_some() => keys.push(KeyHint::new(Command::Confirm, "apply")),
            Hint::Step(_) => keys.extend([
                KeyHint::new(Command::Confirm, "apply"),
                KeyHint::new(Command::DifferentHint, "another"),
                KeyHint::new(Command::Learn, "manual"),
            ]),
            Hint::Stuck(_) => keys.push(KeyHint::new(Command::Confirm, "reveal")),
            Hint::Mistake { .. } => {
                keys.push(KeyHint::new(Command::Confirm, "rewind"));
                keys.extend(
                    self.is_at_last_stage()
                        .then(|| KeyHint::new(Command::Erase, "take back only this")),
                );
            }
        }
        keys.push(KeyHint::new(Command::Close, "close"));
        keys.extend((self.telling.place().0 > 0).then(|| KeyHint::new(Command::HintBack, "back")));
        keys
    }

    pub(super) fn mark(&self, scene: &mut Scene) {
        match self.hint {
            Hint::Stuck(cell) => scene.wash(CellSet::only(cell), Wash::HintCell),
            Hint::Mistake { first, .. } if self.is_at_last_stage() => mark_mistake(scene, first),
            Hint::Mistake { first, .. } if self.is_on_board() => {
                scene.wash(whereabouts(first, scene.puzzle.geometry()).1, Wash::HintCell)
            }
            _ => {}
        }
        self.telling.mark(scene);
    }
}

/// Roughly where the mistake is: in words, and as cells.
fn whereabouts(mistake: Mistake, geometry: &Geometry) -> (String, CellSet) {
    match mistake {
        Mistake::WrongDigit(at) | Mistake::RuledOut(at) => {
            let unit = geometry.box_of(at.cell);
            (unit.to_string(), geometry.cells_of(unit))
        }
        Mistake::Struck(sum, _) => (sum.to_string(), sum.cells()),
    }
}

fn mark_mistake(scene: &mut Scene, mistake: Mistake) {
    scene.wash(mistake.cells(), Wash::HintCell);
    match mistake {
        Mistake::WrongDigit(_) => scene.accent(mistake.cells(), Accent::Wrong),
        Mistake::RuledOut(truth) => scene.mark(&CandidateSet::from_iter([truth]), NoteRole::On),
        Mistake::Struck(sum, _) => scene.outline(sum.cells(), Outline::Hint),
    }
}

/// That there is one, where it is, and what it is.
fn mistake_texts(mistake: Mistake, count: usize, game: &Game, keymap: &Keymap) -> Vec<String> {
    let (that, subject) = match count {
        1 => ("There is a mistake on the board. Mend it before you go on.".to_owned(), "It"),
        _ => (
            format!(
                "There are {} mistakes on the board. Mend them before you go on.",
                spelled(count)
            ),
            "The first",
        ),
    };
    let (sort, what) = match mistake {
        Mistake::WrongDigit(entry) => {
            ("a wrong digit", format!("The {} in {} is wrong.", entry.digit, entry.cell))
        }
        Mistake::RuledOut(truth) => (
            "a note that should not have been removed",
            format!(
                "You removed {} from the notes of {}, but it cannot be ruled out.",
                truth.digit, truth.cell
            ),
        ),
        Mistake::Struck(sum, digits) => (
            "a combination that should not have been struck out",
            format!("You struck out {digits} for {sum}, but it cannot be ruled out."),
        ),
    };
    let rewind = format!(
        "{} rewinds {} to the last correct position, and can be undone.",
        keymap.name(Command::Confirm),
        counted(game.moves_since_correct(), "move")
    );
    vec![
        that,
        format!("{subject} is {sort}, in {}.", whereabouts(mistake, game.puzzle().geometry()).0),
        format!("{what} {rewind}"),
    ]
}
