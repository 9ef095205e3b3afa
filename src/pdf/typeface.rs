//! Helvetica, which every PDF reader has, so that no font need be embedded.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Face {
    Regular,
    Bold,
}

impl Face {
    pub(super) const ALL: [Face; 2] = [Face::Regular, Face::Bold];

    pub(super) const fn name(self) -> &'static [u8] {
        match self {
            Face::Regular => b"Helvetica",
            Face::Bold => b"Helvetica-Bold",
        }
    }
}

/// The height of a digit, as a share of the type size.
pub(super) const DIGIT_HEIGHT: f32 = 0.7;

/// The widths of the regular face from ` ` to `~`, in thousandths of the type size.
/// The digits are as wide in bold.
const WIDTHS: [u16; 95] = [
    278, 278, 355, 556, 556, 889, 667, 191, 333, 333, 389, 584, 278, 333, 278, 278, 556, 556, 556,
    556, 556, 556, 556, 556, 556, 556, 278, 278, 584, 584, 584, 556, 1015, 667, 667, 722, 722, 667,
    611, 778, 722, 278, 500, 667, 556, 833, 722, 778, 667, 778, 722, 667, 611, 722, 667, 944, 667,
    667, 611, 278, 278, 278, 469, 556, 333, 556, 556, 500, 556, 556, 278, 556, 556, 222, 222, 500,
    222, 833, 556, 556, 556, 556, 333, 500, 278, 556, 500, 722, 500, 500, 500, 334, 260, 334, 584,
];

/// The character's code in the font's Windows encoding.
fn code(c: char) -> Option<u8> {
    match c {
        ' '..='~' | '\u{a0}'..='ÿ' => u8::try_from(c).ok(),
        '…' => Some(0x85),
        '‘' => Some(0x91),
        '’' => Some(0x92),
        '“' => Some(0x93),
        '”' => Some(0x94),
        '–' => Some(0x96),
        '—' => Some(0x97),
        _ => None,
    }
}

fn without_accent(c: char) -> char {
    std::iter::once(c).nfkd().find(|&c| !is_combining_mark(c)).unwrap_or(c)
}

/// The text in the font's codes. A letter that the font lacks loses its accent, or becomes `?`.
pub(super) fn encode(text: &str) -> Vec<u8> {
    text.chars().map(|c| code(c).or_else(|| code(without_accent(c))).unwrap_or(b'?')).collect()
}

/// Whether enough of the text is in the font for it to be worth setting.
pub(super) fn can_set(text: &str) -> bool {
    let missing = text.chars().filter(|&c| code(without_accent(c)).or(code(c)).is_none()).count();
    missing * 4 < text.chars().count()
}

/// How wide the text is in the regular face. It errs on the wide side for rare characters.
pub(super) fn width(text: &str, size: f32) -> f32 {
    let of = |c: char| {
        let place = (without_accent(c) as usize).checked_sub(32).filter(|_| c != '…');
        f32::from(place.and_then(|place| WIDTHS.get(place).copied()).unwrap_or(1000))
    };
    text.chars().map(of).sum::<f32>() * size / 1000.0
}

/// The text, cut short with `…` if it is wider than `room`.
pub(super) fn fitted(text: &str, size: f32, room: f32) -> String {
    if width(text, size) <= room {
        return text.to_owned();
    }
    let mut cuts = text.char_indices().rev().map(|(end, _)| format!("{}…", text[..end].trim_end()));
    cuts.find(|cut| width(cut, size) <= room).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_title_is_cut_to_fit() {
        assert_eq!(fitted("Sunday", 10.0, 40.0), "Sunday");
        assert_eq!(fitted("Sunday special", 10.0, 45.0), "Sunday…");
    }

    #[test]
    fn letters_outside_the_font_degrade() {
        assert_eq!(encode("Zoë Dvořák"), b"Zo\xeb Dvor\xe1k");
        assert!(can_set("Zoë Dvořák") && !can_set("数独 7"));
    }
}
