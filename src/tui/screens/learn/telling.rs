//! A step being told on the board, a part at a time, as a hint tells it.

use ratatui::layout::Rect;

use super::article::Lines;
use crate::game::Advice;
use crate::learn::Situation;
use crate::logic::{Effect, Step};
use crate::puzzle::DigitSet;
use crate::scene::Scene;
use crate::tui::lesson::Part;
use crate::tui::theme::Theme;
use crate::tui::widgets::pager::Pager;
use crate::tui::widgets::text::wrapped;

/// In a lower panel than this, earlier links would only make the current one hard to find.
const TALL: usize = 7;

pub(super) struct Telling {
    advice: Advice,
    parts: Vec<Part>,
    texts: Vec<String>,
    pager: Pager,
}

impl Telling {
    pub(super) fn new(situation: &Situation, step: &Step, parts: Vec<Part>) -> Telling {
        let candidates = *situation.position().all_candidates();
        Telling {
            advice: Advice { step: step.clone(), candidates },
            texts: parts.iter().map(|part| part.text(step)).collect(),
            parts,
            pager: Pager::default(),
        }
    }

    /// The pattern, then a chain's links, and last what they prove.
    pub(super) fn from_the_pattern(situation: &Situation, step: &Step) -> Telling {
        let parts = [Part::Pattern].into_iter().chain(links(step)).chain([Part::Reasoning]);
        Telling::new(situation, step, parts.collect())
    }

    /// The result, then a chain's links for whoever wants them.
    pub(super) fn from_the_result(situation: &Situation, step: &Step) -> Telling {
        Telling::new(situation, step, [Part::Reasoning].into_iter().chain(links(step)).collect())
    }

    /// Opens with these words, while the board still shows nothing of the step.
    #[must_use]
    pub(super) fn after(mut self, words: String) -> Telling {
        self.parts.insert(0, Part::Name);
        self.texts.insert(0, words);
        self
    }

    pub(super) fn part(&self) -> Part {
        self.parts[self.pager.part]
    }

    /// Returns whether there was more.
    pub(super) fn forward(&mut self, panel: Rect) -> bool {
        self.pager.forward(&self.texts, panel)
    }

    /// Returns whether there was anything before.
    pub(super) fn back(&mut self) -> bool {
        self.pager.back()
    }

    pub(super) fn has_more(&self, panel: Rect) -> bool {
        self.pager.has_more(&self.texts, panel)
    }

    /// Where the reader is within a chain or a long text: `link 2 of 7`, `page 1 of 2`.
    pub(super) fn labels(&self, panel: Rect) -> impl Iterator<Item = String> {
        let link = self.part().link_label(&self.advice.step);
        link.into_iter().chain(self.pager.page_label(&self.texts, panel))
    }

    /// The page on show. As far as there is room, the links that led to it come before, and the
    /// meaning of the board's signs after.
    pub(super) fn lines(&self, panel: Rect, theme: &Theme) -> Lines {
        let height = usize::from(panel.height);
        let mut lines = self.pager.lines(&self.texts, panel, theme);
        if let Some(legend) = self.legend().map(|signs| wrapped(signs, panel.width, theme.faint))
            && lines.len() + legend.len() <= height
        {
            lines.extend(legend);
        }
        let earlier = self.parts.iter().zip(&self.texts).take(self.pager.part).rev();
        for (_, text) in earlier.take_while(|(part, _)| matches!(part, Part::Link(_))) {
            let link = wrapped(text, panel.width, theme.faint);
            if height < TALL || lines.len() + link.len() > height {
                break;
            }
            lines.splice(..0, link);
        }
        lines
    }

    fn legend(&self) -> Option<&'static str> {
        match (self.part(), self.advice.step.effect) {
            (Part::Link(_), _) => Some("So far: + is true, − is false."),
            (Part::Reasoning, Effect::Place(_)) => Some("= marks the digit to enter."),
            (Part::Reasoning, Effect::Remove(_)) => Some("× marks what is removed."),
            _ => None,
        }
    }

    pub(super) fn mark(&self, scene: &mut Scene) {
        self.part().mark(scene, &self.advice);
        scene.point_out(&self.texts[self.pager.part]);
    }
}

/// The situation's board. A cell that could be anything is left blank, as a player would leave it.
pub(super) fn scene_of(situation: &Situation, with_notes: bool) -> Scene<'_> {
    let position = situation.position();
    let mut scene = Scene::new(&situation.puzzle, position.grid());
    for (cell, &notes) in position.by_cell().iter() {
        if with_notes && notes != DigitSet::ALL {
            scene.cells[cell].notes = notes;
        }
    }
    scene
}

fn links(step: &Step) -> impl Iterator<Item = Part> {
    Part::all(step).into_iter().filter(|part| matches!(part, Part::Link(_)))
}
