//! A step being told on the board, a part at a time and a page at a time.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::part::Part;
use super::{links, marks};
use crate::game::Advice;
use crate::logic::{Effect, Link};
use crate::scene::Scene;
use crate::tui::theme::Theme;
use crate::tui::widgets::pager::Pager;
use crate::tui::widgets::text::{wrap, wrapped};

/// In a lower panel than this, a chain's links share one line.
const TALL: u16 = 9;
/// The rows that a tall panel keeps free for a heading.
const HEADING: usize = 2;

pub(in crate::tui) struct Telling {
    advice: Option<Box<Advice>>,
    parts: Vec<Part>,
    texts: Vec<String>,
    pager: Pager,
}

impl Telling {
    pub(in crate::tui) fn of_step(advice: Advice, parts: Vec<Part>) -> Telling {
        let texts = parts.iter().map(|part| part.text(&advice)).collect();
        Telling { advice: Some(Box::new(advice)), parts, texts, pager: Pager::default() }
    }

    /// The result, then a chain's links for whoever wants them.
    pub(in crate::tui) fn of_result(advice: Advice) -> Telling {
        let parts = Part::all(&advice.step).into_iter().filter(|&part| part >= Part::Reasoning);
        Telling::of_step(advice.clone(), parts.collect())
    }

    /// Words that mark nothing on the board.
    pub(in crate::tui) fn of_words(texts: Vec<String>) -> Telling {
        Telling {
            advice: None,
            parts: vec![Part::Name; texts.len()],
            texts,
            pager: Pager::default(),
        }
    }

    /// Opens with these words, while the board still shows nothing of the step.
    #[must_use]
    pub(in crate::tui) fn after(mut self, words: String) -> Telling {
        self.parts.insert(0, Part::Name);
        self.texts.insert(0, words);
        self
    }

    pub(in crate::tui) fn part(&self) -> Part {
        self.parts[self.pager.part]
    }

    /// Which part is on show, counted from 0, and how many there are.
    pub(in crate::tui) fn place(&self) -> (usize, usize) {
        (self.pager.part, self.parts.len())
    }

    /// Returns whether there was more.
    pub(in crate::tui) fn forward(&mut self, panel: Rect) -> bool {
        self.pager.forward(&self.texts, self.text_area(panel))
    }

    /// Returns whether there was anything before.
    pub(in crate::tui) fn back(&mut self) -> bool {
        self.pager.back()
    }

    pub(in crate::tui) fn has_more(&self, panel: Rect) -> bool {
        self.pager.has_more(&self.texts, self.text_area(panel))
    }

    /// Where the reader is within a chain: `link 2 of 7`.
    pub(in crate::tui) fn link_label(&self) -> Option<String> {
        self.part().label(&self.advice.as_ref()?.step)
    }

    pub(in crate::tui) fn page_label(&self, panel: Rect) -> Option<String> {
        self.pager.page_label(&self.texts, self.text_area(panel))
    }

    pub(in crate::tui) fn labels(&self, panel: Rect) -> impl Iterator<Item = String> {
        self.link_label().into_iter().chain(self.page_label(panel))
    }

    /// The page on show, and as far as there is room, the meaning of the board's signs and a chain's
    /// links.
    pub(in crate::tui) fn lines(&self, panel: Rect, theme: &Theme) -> Vec<Line<'static>> {
        let mut lines = self.pager.lines(&self.texts, self.text_area(panel), theme);
        let current = if let Part::Link(index) = self.part() { Some(index) } else { None };
        if let Some(current) = current.filter(|_| panel.height < TALL) {
            lines.insert(0, links::strip(self.links(), current, panel.width, theme));
        }
        if let Some(legend) = self.legend().map(|signs| wrapped(signs, panel.width, theme.faint))
            && lines.len() + legend.len() <= usize::from(panel.height)
        {
            lines.extend(legend);
        }
        if panel.height >= TALL && self.part() != Part::Name && !self.links().is_empty() {
            self.add_links(&mut lines, current, panel, theme);
        }
        lines
    }

    fn add_links(
        &self,
        lines: &mut Vec<Line<'static>>,
        current: Option<usize>,
        panel: Rect,
        theme: &Theme,
    ) {
        let (links, height) = (self.links(), usize::from(panel.height) - HEADING);
        // The list stays where it is from link to link.
        let longest = links.iter().map(|link| wrap(&link.text, panel.width).len() + 1).max();
        lines.resize(lines.len().max(longest.unwrap_or(0).min(height / 2)) + 1, Line::default());
        let is_unsaid = self.part() != Part::Pattern && self.part() != Part::Conclusion;
        let notation = self.advice.iter().map(|it| it.step.reasoning.notation.as_str());
        let notation = notation.filter(|it| is_unsaid && !it.is_empty());
        let notation: Vec<_> =
            notation.flat_map(|it| wrapped(it, panel.width, theme.faint)).collect();
        let room = height.saturating_sub(lines.len());
        if room > 0 {
            lines.extend(links::list(links, current, room as u16, theme));
        }
        if !notation.is_empty() && lines.len() + notation.len() < height {
            lines.extend([Line::default()].into_iter().chain(notation));
        }
    }

    fn links(&self) -> &[Link] {
        self.advice.as_ref().map_or(&[], |advice| &advice.step.reasoning.links)
    }

    /// What the panel has left for the words.
    fn text_area(&self, panel: Rect) -> Rect {
        let has_strip = matches!(self.part(), Part::Link(_)) && panel.height < TALL;
        Rect { height: panel.height.saturating_sub(u16::from(has_strip)), ..panel }
    }

    fn legend(&self) -> Option<&'static str> {
        let advice = self.advice.as_ref()?;
        Some(match (self.part(), advice.step.effect) {
            (Part::Name | Part::Pattern, _) => return None,
            (Part::Link(_), _) => "So far: + is true, − is false.",
            (_, Effect::Place(_)) => "= marks the digit to enter.",
            (_, Effect::Remove(gone)) if !marks::is_sure_to_strike(&gone) => return None,
            (_, Effect::Remove(_)) if advice.digits().is_empty() => "× marks what is removed.",
            (_, Effect::Remove(_)) => "× marks what is removed, = what to enter.",
        })
    }

    pub(in crate::tui) fn mark(&self, scene: &mut Scene) {
        if let Some(advice) = &self.advice {
            marks::mark(scene, advice, self.part());
        }
        scene.point_out(&self.texts[self.pager.part]);
    }
}
