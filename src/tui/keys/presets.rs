//! Other keyboards' ways to the digits. A preset's keys come before a command's default ones.

use crate::store::KeyPreset;

/// Pairs of a command's name and a key's.
type Preset = &'static [(&'static str, &'static str)];

pub(super) fn keys_of(preset: KeyPreset) -> Preset {
    match preset {
        KeyPreset::Standard => &[],
        KeyPreset::Azerty => AZERTY,
        KeyPreset::Laptop => LAPTOP,
        KeyPreset::SudokuPad => SUDOKUPAD,
    }
}

/// The name of a preset in which this sign of the digit row writes something.
pub(super) fn with_digit_on(sign: char) -> Option<&'static str> {
    let has_it = |keys: Preset| {
        keys.iter().any(|(command, key)| key.parse() == Ok(sign) && writes_or_erases(command))
    };
    [("azerty", AZERTY), ("sudokupad", SUDOKUPAD)]
        .into_iter()
        .find_map(|(name, keys)| has_it(keys).then_some(name))
}

fn writes_or_erases(command: &str) -> bool {
    command == "erase" || command.ends_with(|last: char| last.is_ascii_digit())
}

/// The digit row without Shift. Mac French and Belgian keyboards have `§` and `!` for 6 and 8.
#[rustfmt::skip]
const AZERTY: Preset = &[
    ("digit-1", "&"), ("digit-2", "é"), ("digit-3", "\""),
    ("digit-4", "'"), ("digit-5", "("), ("digit-6", "-"),
    ("digit-7", "è"), ("digit-8", "_"), ("digit-9", "ç"),
    ("note-1", "alt-&"), ("note-2", "alt-é"), ("note-3", "alt-\""),
    ("note-4", "alt-'"), ("note-5", "alt-("), ("note-6", "alt--"),
    ("note-7", "alt-è"), ("note-8", "alt-_"), ("note-9", "alt-ç"),
    ("digit-6", "§"), ("digit-8", "!"), ("note-6", "alt-§"), ("note-8", "alt-!"),
    ("erase", "à"), ("remove-note", ")"), ("repeat", ";"), ("check", "/"),
    ("link-mode", "\\"),
];

/// A number pad under the right hand, below the 7, 8 and 9 keys. The commands that it displaces
/// move to the left hand or to capitals.
#[rustfmt::skip]
const LAPTOP: Preset = &[
    ("digit-4", "u"), ("digit-5", "i"), ("digit-6", "o"),
    ("digit-1", "j"), ("digit-2", "k"), ("digit-3", "l"),
    ("note-4", "alt-u"), ("note-5", "alt-i"), ("note-6", "alt-o"),
    ("note-1", "alt-j"), ("note-2", "alt-k"), ("note-3", "alt-l"),
    ("erase", "m"),
    ("up", "w"), ("left", "a"), ("down", "s"), ("right", "d"),
    ("undo", "U"), ("hint", "h"), ("combinations", "O"), ("menu", "M"),
    ("fill-notes", "N"), ("select-cell", ";"), ("walk", "W"), ("daily", "Y"),
    ("all-steps", "["), ("skip-to-hard-step", "}"),
];

/// SudokuPad's modifiers. The signs are what Shift makes of the digits on US and UK keyboards, for
/// terminals that report no more than that.
#[rustfmt::skip]
const SUDOKUPAD: Preset = &[
    ("note-1", "ctrl-1"), ("note-2", "ctrl-2"), ("note-3", "ctrl-3"),
    ("note-4", "ctrl-4"), ("note-5", "ctrl-5"), ("note-6", "ctrl-6"),
    ("note-7", "ctrl-7"), ("note-8", "ctrl-8"), ("note-9", "ctrl-9"),
    ("corner-1", "shift-1"), ("corner-2", "shift-2"), ("corner-3", "shift-3"),
    ("corner-4", "shift-4"), ("corner-5", "shift-5"), ("corner-6", "shift-6"),
    ("corner-7", "shift-7"), ("corner-8", "shift-8"), ("corner-9", "shift-9"),
    ("corner-1", "!"), ("corner-2", "@"), ("corner-3", "#"),
    ("corner-4", "$"), ("corner-5", "%"), ("corner-6", "^"),
    ("corner-7", "&"), ("corner-8", "*"), ("corner-9", "("),
    ("corner-2", "\""), ("corner-3", "£"),
    ("check", ";"), ("reveal", "W"), ("statistics", "Y"),
    ("pin-sum", "|"),
];
