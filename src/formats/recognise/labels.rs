//! Titles and authors in the text round a puzzle.

use crate::formats::base::entry::{Entry, label};
use crate::formats::base::error::ReadError;
use crate::formats::base::rules;
use crate::formats::base::text::Line;
use crate::formats::killer::lettered;

/// What the lines since the last puzzle have said about the next.
#[derive(Default)]
pub(in crate::formats) struct Labels {
    title: Option<String>,
    author: Option<String>,
    /// The last line of text. If it is the only one, it may be a title.
    heading: Option<String>,
    lines_of_text: usize,
    /// The fault of a typed killer, should one come next.
    pub(in crate::formats) stray_given: Option<ReadError>,
    /// A rule that the text states for what follows it.
    pub(in crate::formats) rule: Option<String>,
    is_used: bool,
}

impl Labels {
    /// Takes note of a line that is no part of a puzzle.
    pub(in crate::formats) fn note(&mut self, line: &Line) {
        self.is_used = true;
        self.stray_given = self.stray_given.take().or_else(|| lettered::stray_given(line));
        self.rule = self.rule.take().or_else(|| rules::stated_in(line));
        let raw = line.raw.trim_matches([' ', '\t', '\u{feff}']);
        let text = raw.trim_start_matches(['#', '/', ' ']);
        let named = |name: &str| {
            text.split_once(':')
                .filter(|(key, _)| key.trim().eq_ignore_ascii_case(name))
                .map(|(_, value)| value)
        };
        // `#D` and `#A` are those of `.sdk` files, and need no space, but `#Another` is a comment.
        let header =
            |sign| raw.strip_prefix(sign).filter(|rest| !rest.starts_with(char::is_lowercase));
        if let Some(title) = named("title").or_else(|| header("#D")) {
            self.title = label(title);
        } else if let Some(author) = named("author").or_else(|| header("#A")) {
            self.author = label(author);
        } else if !line.is_gap()
            && line.text.contains(char::is_alphabetic)
            && !line.text.contains("```")
        {
            let is_title = !line.text.contains([':', '=', '|', '\t'])
                && !line.text.contains(",,")
                && line.text.len() < 80;
            let is_columns = line.text.split_whitespace().all(|word| word.len() == 1);
            self.heading =
                label(text).filter(|_| is_title && !is_columns && !text.starts_with([';', '%']));
            self.lines_of_text += 1;
        }
    }

    /// Labels the entry, unless it has its own, and forgets what was noted. A plain heading counts
    /// only `above_grid`: above one-line puzzles it is the title of the whole list.
    #[inline]
    pub(in crate::formats) fn apply(&mut self, entry: &mut Entry, above_grid: bool) {
        if self.is_used {
            let Labels { title, author, heading, lines_of_text, .. } = std::mem::take(self);
            let heading = heading.filter(|_| above_grid && lines_of_text == 1);
            entry.title = entry.title.take().or(title).or(heading);
            entry.author = entry.author.take().or(author);
        }
    }
}

/// The text under comments that give the entry's title and author.
pub(in crate::formats) fn write(entry: &Entry, text: &str) -> String {
    let labels = [("Title", &entry.title), ("Author", &entry.author)];
    let comments = labels
        .into_iter()
        .filter_map(|(name, label)| Some(format!("# {name}: {}\n", label.as_ref()?)));
    comments.collect::<String>() + text
}
