//! Which version of config.toml a setting needs.
//!
//! An earlier ninefold takes a setting that it does not know for a mistake, and sets the file aside
//! at its next change. It leaves a file of a later version alone.

use toml_edit::DocumentMut;

use super::table::SETTINGS;
use crate::store::version::Version;

const SWITCH: &[&str] = &["on", "off"];
/// A theme can have any name.
const ANY: &[&str] = &[];

/// The keys and words that each released version added. Whatever is in no list needs the version
/// after the last, so a new setting needs nothing here until it is released.
const RELEASED: [&[(&str, &[&str])]; 2] = [
    &[
        ("theme", ANY),
        ("ascii", &["auto", "on", "off"]),
        ("layout", &["auto", "compact", "large"]),
        ("timer", SWITCH),
        ("mouse", SWITCH),
        ("auto-notes", SWITCH),
        ("tidy-notes", SWITCH),
        ("mark-conflicts", SWITCH),
        ("mark-wrong-digits", SWITCH),
        ("highlight-peers", SWITCH),
        ("highlight-digit", SWITCH),
        ("combinations-use-notes", SWITCH),
        ("fill-notes-at-start", SWITCH),
        ("preset", &["standard", "azerty", "laptop"]),
    ],
    &[
        ("board", &["auto", "picture", "text"]),
        ("layout", &["square"]),
        ("big-digits", SWITCH),
        ("flourish", SWITCH),
        ("list-combinations", SWITCH),
        ("uniqueness-hints", SWITCH),
        ("preset", &["sudokupad"]),
    ],
];

/// The first version in which the key can have this value.
pub(super) fn needed_by(key: &str, word: &str) -> Version {
    let has = |&(known, words): &(&str, &[&str])| {
        known == key && (words.is_empty() || words.contains(&word))
    };
    let earlier = RELEASED.iter().take_while(|added| !added.iter().any(has));
    Version(1 + earlier.count() as u64)
}

pub(super) fn newest() -> Version {
    let choices = SETTINGS.iter().flat_map(|setting| {
        setting.choices.words().iter().map(|word| needed_by(setting.key, word))
    });
    Version::holding(choices)
}

/// The lowest version that holds the file's settings.
pub(super) fn needed_by_file(file: &DocumentMut) -> Version {
    let sections = file.iter().filter_map(|(_, section)| section.as_table_like());
    let needs = sections.flat_map(|section| section.iter()).filter_map(|(key, item)| {
        let word = item.as_bool().map(|on| if on { "on" } else { "off" }).or(item.as_str())?;
        Some(needed_by(key, word))
    });
    Version::holding(needs)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_released_versions_stay_as_they_are() {
        let pairs = [("layout", "large"), ("layout", "square"), ("flourish", "off"), ("new", "on")];
        assert_eq!(pairs.map(|(key, word)| needed_by(key, word).0), [1, 2, 2, 3]);
    }

    #[test]
    fn every_released_setting_and_word_is_still_there() {
        for (key, words) in RELEASED.concat() {
            let setting = SETTINGS.iter().find(|setting| setting.key == key).unwrap();
            assert!(words.iter().all(|word| setting.choices.words().contains(word)), "{key}");
        }
    }
}
