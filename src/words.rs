//! Small pieces of English that messages and explanations share.

use std::fmt::Display;

/// "a", "a and b", "a, b and c".
pub(crate) fn and_list(items: impl IntoIterator<Item: Display>) -> String {
    list(&texts(items), "and")
}

/// "a", "a or b", "a, b or c".
pub(crate) fn or_list(items: impl IntoIterator<Item: Display>) -> String {
    list(&texts(items), "or")
}

fn list(items: &[String], conjunction: &str) -> String {
    match items.split_last() {
        None => String::new(),
        Some((only, [])) => only.clone(),
        Some((last, rest)) => format!("{} {conjunction} {last}", rest.join(", ")),
    }
}

/// The items with `separator` between them: "17 + 10 + 12".
pub(crate) fn joined(items: impl IntoIterator<Item: Display>, separator: &str) -> String {
    texts(items).join(separator)
}

/// This is compiled for each of a hundred kinds of iterator, and a loop is far less than `collect`.
fn texts(items: impl IntoIterator<Item: Display>) -> Vec<String> {
    let mut texts = Vec::new();
    for item in items {
        texts.push(item.to_string());
    }
    texts
}

/// "1 cell", "3 cells". For nouns whose plural adds an s.
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", agreeing(count, "", "s"))
}

/// The word that agrees with a subject of `count` things: `agreeing(2, "is", "are")`.
pub(crate) fn agreeing<'a>(count: usize, one: &'a str, several: &'a str) -> &'a str {
    if count == 1 { one } else { several }
}

/// A small count as a word, for sentences that also hold sudoku digits: "two 7s".
pub(crate) fn spelled(count: usize) -> String {
    const WORDS: [&str; 10] =
        ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
    WORDS.get(count).map_or_else(|| count.to_string(), |word| (*word).to_owned())
}

/// The text with its first letter in upper case.
pub(crate) fn capitalised(text: impl Display) -> String {
    let text = text.to_string();
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// The known word that `typed` was most likely meant to be, if any is close.
pub(crate) fn closest<'a>(
    typed: &str,
    known: impl IntoIterator<Item = &'a str>,
) -> Option<&'a str> {
    let typed = typed.to_lowercase();
    known
        .into_iter()
        .map(|word| (strsim::jaro_winkler(&typed, word), word))
        .filter(|(likeness, _)| *likeness > 0.75)
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .map(|(_, word)| word)
}

/// Text from outside, made safe to show: control characters, which could carry escape
/// sequences, and characters that reorder a line become spaces.
pub(crate) fn printable(text: &str) -> String {
    let unsafe_to_show = |c: char| {
        c.is_control()
            || matches!(c, '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    text.replace(unsafe_to_show, " ").trim().to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lists_read_as_english() {
        assert_eq!(and_list([1]), "1");
        assert_eq!(or_list([1, 2]), "1 or 2");
        assert_eq!(and_list([1, 2, 3]), "1, 2 and 3");
        assert_eq!((counted(1, "cell"), counted(0, "cell")), ("1 cell".into(), "0 cells".into()));
    }

    #[test]
    fn only_a_near_word_is_suggested() {
        assert_eq!(closest("Drak", ["dark", "light"]), Some("dark"));
        assert_eq!(closest("purple", ["dark", "light"]), None);
    }

    #[test]
    fn escape_sequences_are_defused() {
        assert_eq!(printable("\u{1b}[2JDaily\u{9b}\u{202e}\n"), "[2JDaily");
    }
}
