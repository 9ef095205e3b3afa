//! The settings, as values.

use crate::game::Assists;
use crate::scene::Faults;

/// [`SETTINGS`](crate::store::SETTINGS) describes each of the simple ones.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Settings {
    /// A theme's name, or `auto`. Whether there is such a theme is not checked.
    pub(crate) theme: String,
    /// Where the file names the theme, for reporting one that does not exist.
    pub(crate) theme_line: Option<usize>,
    pub(crate) board: BoardStyle,
    pub(crate) ascii: Ascii,
    pub(crate) layout: Layout,
    pub(crate) timer: bool,
    pub(crate) mouse: bool,
    pub(crate) big_digits: bool,
    pub(crate) flourish: bool,
    pub(crate) auto_notes: bool,
    pub(crate) tidy_notes: bool,
    pub(crate) mark_conflicts: bool,
    pub(crate) mark_wrong_digits: bool,
    pub(crate) highlight_peers: bool,
    pub(crate) highlight_digit: bool,
    pub(crate) list_combinations: bool,
    pub(crate) combinations_use_notes: bool,
    pub(crate) fill_notes_at_start: bool,
    pub(crate) uniqueness_hints: bool,
    pub(crate) preset: KeyPreset,
    /// In the file's order.
    pub(crate) bindings: Vec<Binding>,
}

impl Default for Settings {
    fn default() -> Settings {
        let Assists { auto_notes, tidy_notes, uniqueness_hints } = Assists::default();
        Settings {
            theme: "auto".to_owned(),
            theme_line: None,
            board: BoardStyle::Auto,
            ascii: Ascii::Auto,
            layout: Layout::Auto,
            timer: true,
            mouse: true,
            big_digits: true,
            flourish: true,
            auto_notes,
            tidy_notes,
            mark_conflicts: true,
            mark_wrong_digits: false,
            highlight_peers: true,
            highlight_digit: true,
            list_combinations: true,
            combinations_use_notes: false,
            fill_notes_at_start: false,
            uniqueness_hints,
            preset: KeyPreset::Standard,
            bindings: Vec::new(),
        }
    }
}

impl Settings {
    /// Those that the game itself needs.
    pub(crate) fn assists(&self) -> Assists {
        let Settings { auto_notes, tidy_notes, uniqueness_hints, .. } = *self;
        Assists { auto_notes, tidy_notes, uniqueness_hints }
    }

    pub(crate) fn faults(&self) -> Faults {
        Faults { wrong_digits: self.mark_wrong_digits, conflicts: self.mark_conflicts }
    }
}

/// Whether the board is a picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BoardStyle {
    Auto,
    Picture,
    Text,
}

/// Whether to draw with ASCII characters alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ascii {
    Auto,
    On,
    Off,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Layout {
    Auto,
    Compact,
    Square,
    Large,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum KeyPreset {
    Standard,
    Azerty,
    Laptop,
    SudokuPad,
}

/// An entry of `[keys.bindings]`, as it was written: neither the command nor the keys are checked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Binding {
    pub(crate) command: String,
    pub(crate) keys: Vec<String>,
    pub(crate) line: Option<usize>,
}
