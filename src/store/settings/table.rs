//! The one table of settings, which drives the file's reader and writer and the settings screen.

use super::values::{Ascii, BoardStyle, KeyPreset, Layout, Settings};

/// One setting. Its value is a word: `on` or `off` for a switch.
#[derive(Debug)]
pub(crate) struct Setting {
    pub(crate) section: &'static str,
    pub(crate) key: &'static str,
    /// Empty if the screen has it only in one of the [`PAIRS`].
    pub(crate) label: &'static str,
    pub(crate) description: &'static str,
    pub(crate) choices: Choices,
    get: fn(&Settings) -> &str,
    set: fn(&mut Settings, &str),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Choices {
    /// On or off.
    Switch,
    Words(&'static [&'static str]),
    /// `auto`, or the name of any theme.
    Theme,
}

impl Choices {
    /// The values to choose from. The interface adds the names of the themes.
    pub(crate) fn words(self) -> &'static [&'static str] {
        match self {
            Choices::Switch => &["on", "off"],
            Choices::Words(words) => words,
            Choices::Theme => &["auto"],
        }
    }
}

impl Setting {
    /// The rows of the settings screen.
    pub(crate) fn rows() -> Vec<&'static Setting> {
        let row = |it: &'static Setting| PAIRS.iter().find(|pair| pair.key == it.key).unwrap_or(it);
        SETTINGS.iter().map(row).filter(|it| !it.label.is_empty()).collect()
    }

    pub(crate) fn get<'a>(&self, settings: &'a Settings) -> &'a str {
        (self.get)(settings)
    }

    /// A value that is not among the choices changes nothing.
    pub(crate) fn set(&self, settings: &mut Settings, value: &str) {
        (self.set)(settings, value);
    }
}

/// A setting that is a switch, or else one of the words given with their values.
macro_rules! setting {
    ($section:literal $key:literal $field:ident $label:literal $description:literal) => {
        Setting {
            choices: Choices::Switch,
            ..setting!($section $key $field $label $description "on" => true, "off" => false)
        }
    };
    ($section:literal $key:literal $field:ident $label:literal $description:literal
        $($word:literal => $value:expr),+) => {
        Setting {
            section: $section,
            key: $key,
            label: $label,
            description: $description,
            choices: Choices::Words(&[$($word),+]),
            get: |settings| {
                let mut words = [$(($word, $value)),+].into_iter();
                words.find(|(_, value)| *value == settings.$field).map_or("", |(word, _)| word)
            },
            set: |settings, word| match word {
                $($word => settings.$field = $value,)+
                _ => {}
            },
        }
    };
}

/// Every setting but the key bindings, section by section.
pub(crate) static SETTINGS: &[Setting] = &[
    Setting {
        section: "display",
        key: "theme",
        label: "Theme",
        description: "The colours. Auto chooses to suit the terminal.",
        choices: Choices::Theme,
        get: |settings| &settings.theme,
        set: |settings, name| name.clone_into(&mut settings.theme),
    },
    setting!("display" "board" board "Board"
        "A picture or text. Auto takes the picture in a terminal that says it can show one."
        "auto" => BoardStyle::Auto, "picture" => BoardStyle::Picture, "text" => BoardStyle::Text),
    setting!("display" "layout" layout "Layout"
        "The size of the text board's cells. Auto takes the largest that fits."
        "auto" => Layout::Auto, "compact" => Layout::Compact, "square" => Layout::Square,
        "large" => Layout::Large),
    setting!("display" "big-digits" big_digits "Big digits"
        "Draw digits three rows high, and notes at full size, where the cells have room."),
    setting!("display" "ascii" ascii "ASCII only"
        "Draw with plain characters, for fonts that lack lines or small digits."
        "auto" => Ascii::Auto, "on" => Ascii::On, "off" => Ascii::Off),
    setting!("display" "flourish" flourish "Flourish"
        "Send a ripple of light through a finished row, box, digit or puzzle."),
    setting!("display" "timer" timer "Timer" "Show the time while you play. It counts either way."),
    setting!("display" "mouse" mouse "Mouse" "Click and drag on the board and in menus."),
    setting!("assists" "auto-notes" auto_notes ""
        "Keep every cell's notes up to date. Your own eliminations stay."),
    setting!("assists" "tidy-notes" tidy_notes "Tidy notes"
        "Placing a digit removes it from the notes of the cells that see it."),
    setting!("assists" "mark-conflicts" mark_conflicts ""
        "Mark the digits that break a rule."),
    setting!("assists" "mark-wrong-digits" mark_wrong_digits ""
        "Mark a digit that differs from the solution as soon as it is entered."),
    setting!("assists" "highlight-peers" highlight_peers ""
        "Highlight the cursor's row, column, box and cage."),
    setting!("assists" "highlight-digit" highlight_digit ""
        "Highlight the cells and notes that hold the cursor's digit."),
    setting!("assists" "list-combinations" list_combinations ""
        "List the combinations of the cursor's cage without being asked."),
    setting!("assists" "combinations-use-notes" combinations_use_notes ""
        "Narrow a cage's combinations by your notes as well as by its digits."),
    setting!("assists" "fill-notes-at-start" fill_notes_at_start ""
        "Start each new game with all its notes filled in."),
    setting!("assists" "uniqueness-hints" uniqueness_hints "Uniqueness in hints"
        "Let hints use unique rectangles and BUG+1, which assume one solution."),
    setting!("keys" "preset" preset "Keyboard"
        "The keys that enter digits: for AZERTY, for a laptop, or as in SudokuPad."
        "standard" => KeyPreset::Standard, "azerty" => KeyPreset::Azerty,
        "laptop" => KeyPreset::Laptop, "sudokupad" => KeyPreset::SudokuPad),
];

/// Two switches as one row, under the first one's key. The word that fits them best is shown.
macro_rules! pair {
    ($key:literal $first:ident $second:ident $label:literal $description:literal
        $($word:literal => $on:literal $also:literal),+) => {
        Setting {
            section: "assists",
            key: $key,
            label: $label,
            description: $description,
            choices: Choices::Words(&[$($word),+]),
            get: |it| {
                let words = [$(($word, it.$first == $on, it.$second == $also)),+].into_iter();
                words.max_by_key(|&(_, first, second)| (first, second)).map_or("", |it| it.0)
            },
            set: |it, word| match word {
                $($word => (it.$first, it.$second) = ($on, $also),)+
                _ => {}
            },
        }
    };
}

/// The switches that overlap. The file keeps each under its own key.
static PAIRS: [Setting; 4] = [
    pair!("auto-notes" auto_notes fill_notes_at_start "Notes"
        "Write them yourself, have them filled in at the start, or have them kept up to date."
        "by hand" => false false, "at the start" => false true, "automatic" => true false),
    pair!("mark-conflicts" mark_conflicts mark_wrong_digits "Mark mistakes"
        "Mark the digits that break a rule, those that differ from the solution, or both."
        "conflicts" => true false, "both" => true true, "wrong" => false true, "off" => false false),
    pair!("highlight-peers" highlight_peers highlight_digit "Highlight"
        "The cursor's row, column, box and cage, the cells and notes with its digit, or both."
        "both" => true true, "peers" => true false, "digit" => false true, "off" => false false),
    pair!("list-combinations" list_combinations combinations_use_notes "Combinations"
        "List those of the cursor's cage, narrow that by your notes too, or wait to be asked."
        "listed" => true false, "by notes" => true true, "on request" => false false),
];
