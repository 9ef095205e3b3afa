//! Text that is read a page at a time in the board's panel.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::text::{prose, wrap};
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
        let height = usize::from(panel.height.max(1));
        // The terminal may have grown since the page was turned.
        let page = self.page.min(self.page_count(texts, panel) - 1);
        prose(self.text(texts), panel.width, theme)
            .into_iter()
            .skip(page * height)
            .take(height)
            .collect()
    }

    fn text(self, texts: &[String]) -> &str {
        texts.get(self.part).map_or("", String::as_str)
    }

    fn page_count(self, texts: &[String], panel: Rect) -> usize {
        let lines = wrap(self.text(texts), panel.width).len();
        lines.div_ceil(usize::from(panel.height.max(1))).max(1)
    }
}
