//! Other keyboards' ways to the digits. A preset's keys come before a command's default ones.

/// Pairs of a command's name and a key's.
pub(super) type Preset = &'static [(&'static str, &'static str)];

/// The digit row without Shift.
#[rustfmt::skip]
pub(super) const AZERTY: Preset = &[
    ("digit-1", "&"), ("digit-2", "é"), ("digit-3", "\""),
    ("digit-4", "'"), ("digit-5", "("), ("digit-6", "-"),
    ("digit-7", "è"), ("digit-8", "_"), ("digit-9", "ç"),
    ("note-1", "alt-&"), ("note-2", "alt-é"), ("note-3", "alt-\""),
    ("note-4", "alt-'"), ("note-5", "alt-("), ("note-6", "alt--"),
    ("note-7", "alt-è"), ("note-8", "alt-_"), ("note-9", "alt-ç"),
    ("erase", "à"), ("remove-note", ")"), ("repeat", ";"),
];

/// A number pad under the right hand, below the 7, 8 and 9 keys. The commands that it displaces
/// move to the left hand or to capitals.
#[rustfmt::skip]
pub(super) const LAPTOP: Preset = &[
    ("digit-4", "u"), ("digit-5", "i"), ("digit-6", "o"),
    ("digit-1", "j"), ("digit-2", "k"), ("digit-3", "l"),
    ("note-4", "alt-u"), ("note-5", "alt-i"), ("note-6", "alt-o"),
    ("note-1", "alt-j"), ("note-2", "alt-k"), ("note-3", "alt-l"),
    ("erase", "m"),
    ("up", "w"), ("left", "a"), ("down", "s"), ("right", "d"),
    ("undo", "U"), ("hint", "h"), ("combinations", "O"), ("menu", "M"),
    ("fill-notes", "N"), ("select-cell", ";"), ("walk", "W"), ("daily", "Y"),
];
