//! Text that is read a page at a time in the board's panel.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::text::{with_cells_marked, wrap};
use crate::tui::theme::Theme;

/// A reader's place in some texts, each of which may take several pages of the panel.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::tui) struct Pager {
    /// Which text.
    pub(in crate::tui) part: usize,
    page: usize,
}

impl Pager {
    /// Turns to the next page or text, and says whether there was one.
    pub(in crate::tui) fn forward(&mut self, texts: &[String], panel: Rect) -> bool {
        if self.page + 1 < self.page_count(texts, panel) {
            self.page += 1;
        } else if self.part + 1 < texts.len() {
            *self = Pager { part: self.part + 1, page: 0 };
        } else {
            return false;
        }
        true
    }

    /// Turns to the previous page or text, and says whether there was one.
    pub(in crate::tui) fn back(&mut self) -> bool {
        let before = *self;
        match self.page.checked_sub(1) {
            Some(page) => self.page = page,
            None => self.part = self.part.saturating_sub(1),
        }
        *self != before
    }

    /// Whether [`Pager::forward`] has anywhere to go.
    pub(in crate::tui) fn has_more(mut self, texts: &[String], panel: Rect) -> bool {
        self.forward(texts, panel)
    }

    /// `page 1 of 2`, if the text has several.
    pub(in crate::tui) fn page_label(self, texts: &[String], panel: Rect) -> Option<String> {
        let count = self.page_count(texts, panel);
        (count > 1).then(|| format!("page {} of {count}", self.page.min(count - 1) + 1))
    }

    pub(in crate::tui) fn lines(
        self,
        texts: &[String],
        panel: Rect,
        theme: &Theme,
    ) -> Vec<Line<'static>> {
        let pages = self.pages(texts, panel);
        // The terminal may have grown since the page was turned.
        let page = pages.get(self.page).or(pages.last()).into_iter().flatten();
        page.map(|line| with_cells_marked(line, theme.accent)).collect()
    }

    fn page_count(self, texts: &[String], panel: Rect) -> usize {
        self.pages(texts, panel).len().max(1)
    }

    /// The lines of each page. Pages break between sentences, unless that makes more of them.
    fn pages(self, texts: &[String], panel: Rect) -> Vec<Vec<String>> {
        let height = usize::from(panel.height.max(1));
        let mut passages: Vec<String> = Vec::new();
        for sentence in texts.get(self.part).into_iter().flat_map(|text| text.split_inclusive(". "))
        {
            match passages.last_mut() {
                Some(last) if wrap(&format!("{last}{sentence}"), panel.width).len() <= height => {
                    *last += sentence
                }
                _ => passages.push(sentence.to_owned()),
            }
        }
        let pages = |passage: &String| {
            wrap(passage, panel.width).chunks(height).map(<[_]>::to_vec).collect::<Vec<_>>()
        };
        let by_sentence: Vec<_> = passages.iter().flat_map(pages).collect();
        let filled = texts.get(self.part).map(pages).unwrap_or_default();
        if filled.len() < by_sentence.len() { filled } else { by_sentence }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_conclusion_is_not_cut_in_two() {
        let texts = ["One two three. So remove 5 from r1c9.".to_owned()];
        let pages = Pager::default().pages(&texts, Rect::new(0, 0, 18, 2));
        assert_eq!(pages, [vec!["One two three."], vec!["So remove 5 from", "r1c9."]]);
    }

    #[test]
    fn no_page_is_added_for_the_sake_of_a_sentence() {
        let texts = ["One. Two three four five six. Seven.".to_owned()];
        let pages = Pager::default().pages(&texts, Rect::new(0, 0, 12, 2));
        assert_eq!(pages, [["One. Two", "three four"], ["five six.", "Seven."]]);
    }
}
