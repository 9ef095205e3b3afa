//! A cell of one row: corner marks, then notes, then whatever a hint has to say, in seven columns.

use super::glyph::{CELL_WIDTH, Content, Glyph, Row, centred, note_style, sign};
use crate::puzzle::{Digit, DigitSet};
use crate::scene::NoteRole;

/// How far the marks are shortened to fit.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Squeeze {
    None,
    /// Coloured notes lose their letters.
    NoLetters,
    /// Runs that look alike become ranges: `₁₋₄`.
    Ranges,
    /// So do runs with a note that stands out, which the dash then stands for.
    AllRanges,
}

pub(super) fn row(content: &Content) -> Row {
    let letter = content.view.colour.map(|colour| content.letter(colour));
    let room = CELL_WIDTH - usize::from(letter.is_some());
    let glyphs = content.centrepiece().unwrap_or_else(|| {
        let inside_brackets =
            content.brackets.and_then(|_| marks_within(content, CELL_WIDTH - 2, Squeeze::Ranges));
        let whole = || marks_within(content, room, Squeeze::AllRanges);
        inside_brackets.or_else(whole).unwrap_or_else(|| cut_marks(content, room))
    });
    let mut row = centred(&glyphs);
    if let Some([left, right]) = content.brackets.filter(|_| glyphs.len() <= CELL_WIDTH - 2) {
        (row[0], row[CELL_WIDTH - 1]) = (Some(left), Some(right));
    }
    row[0] = letter.or(row[0]);
    row
}

fn marks_within(content: &Content, room: usize, most: Squeeze) -> Option<Vec<Glyph>> {
    let squeezes = [Squeeze::None, Squeeze::NoLetters, Squeeze::Ranges, Squeeze::AllRanges];
    let allowed = squeezes.into_iter().filter(|&squeeze| squeeze <= most);
    allowed.map(|squeeze| parts(content, squeeze).concat()).find(|glyphs| glyphs.len() <= room)
}

/// What fits, with `…` for the rest. What a hint marks is the last to go.
fn cut_marks(content: &Content, room: usize) -> Vec<Glyph> {
    let [corners, notes, mut signed] = parts(content, Squeeze::AllRanges);
    let more = ('…', content.look.theme.note);
    if signed.len() >= room {
        if signed.len() > room {
            signed.truncate(room - 1);
            signed.push(more);
        }
        return signed;
    }
    let mut glyphs: Vec<Glyph> =
        corners.into_iter().chain(notes).take(room - signed.len() - 1).collect();
    glyphs.push(more);
    glyphs.extend(signed);
    glyphs
}

/// The corner marks, the plain notes, and the notes that have a sign.
fn parts(content: &Content, squeeze: Squeeze) -> [Vec<Glyph>; 3] {
    let (view, look) = (content.view, content.look);
    let mut corners = run_together(view.corners, '⁻', squeeze, |digit| content.corner(digit));
    let plain: DigitSet =
        view.notes.iter().filter(|&digit| sign(view.role(digit)).is_none()).collect();
    let mut notes = run_together(plain, '₋', squeeze, |digit| {
        match (content.note(digit), view.role(digit)) {
            // A range that is part key and part not would be a patchwork.
            ((symbol, _), NoteRole::Key | NoteRole::Faded) if squeeze == Squeeze::AllRanges => {
                (symbol, look.theme.note)
            }
            (glyph, _) => glyph,
        }
    });
    if squeeze == Squeeze::None {
        for (place, digit) in plain.iter().enumerate().rev() {
            if let NoteRole::Painted(colour) = view.role(digit) {
                notes.insert(place + 1, content.letter(colour));
            }
        }
    }
    // ASCII has no small digits, so punctuation has to tell marks from entries.
    if look.ascii && !corners.is_empty() {
        corners.push(('^', look.theme.corner));
    } else if look.ascii && notes.len() == 1 {
        notes = vec![('(', look.theme.note), notes[0], (')', look.theme.note)];
    }
    let mut signed = Vec::new();
    for role in [NoteRole::Placed, NoteRole::On, NoteRole::Removed, NoteRole::Off] {
        let digits = view.notes_in_role(role);
        if let Some(sign) = sign(role).filter(|_| !digits.is_empty()) {
            signed.push((sign, note_style(role, &look.theme)));
            signed.extend(run_together(digits, '₋', squeeze, |digit| content.note(digit)));
        }
    }
    [corners, notes, signed]
}

/// The digits side by side, with runs of four or more as ranges if the squeeze allows.
fn run_together(
    digits: DigitSet,
    dash: char,
    squeeze: Squeeze,
    glyph: impl Fn(Digit) -> Glyph,
) -> Vec<Glyph> {
    let digits: Vec<(Digit, Glyph)> = digits.iter().map(|digit| (digit, glyph(digit))).collect();
    let same_run = |(a, (_, a_style)): &(Digit, Glyph), (b, (_, b_style)): &(Digit, Glyph)| {
        a.get() + 1 == b.get() && (a_style == b_style || squeeze == Squeeze::AllRanges)
    };
    let mut glyphs = Vec::new();
    for run in digits.chunk_by(same_run) {
        match run {
            [(_, first), inner @ .., (_, last)]
                if inner.len() >= 2 && squeeze >= Squeeze::Ranges =>
            {
                let odd_one =
                    inner.iter().map(|(_, (_, style))| *style).find(|style| *style != first.1);
                glyphs.extend([*first, (dash, odd_one.unwrap_or(first.1)), *last]);
            }
            _ => glyphs.extend(run.iter().map(|(_, glyph)| *glyph)),
        }
    }
    glyphs
}

#[cfg(test)]
mod tests {
    use ratatui::style::Style;

    use super::*;
    use crate::puzzle::notation::digits;
    use crate::scene::CellView;
    use crate::store::KeyPreset;
    use crate::tui::canvas::Look;
    use crate::tui::keys::Keymap;
    use crate::tui::theme::Theme;

    fn drawn(notes: DigitSet, corners: &str, removed: &str) -> String {
        let mut view = CellView::default();
        (view.notes, view.corners) = (notes, digits(corners));
        digits(removed).iter().for_each(|digit| view.set_role(digit, NoteRole::Removed));
        let look = Look {
            theme: Theme::default(),
            keymap: Keymap::of_preset(KeyPreset::Standard),
            ascii: false,
        };
        let content = Content {
            view: &view,
            look: &look,
            ink: Style::new(),
            blank: ('·', Style::new()),
            brackets: None,
        };
        row(&content).iter().map(|glyph| glyph.map_or(' ', |(symbol, _)| symbol)).collect()
    }

    #[test]
    fn any_notes_fit_whole() {
        assert!((0..512).all(|bits| !drawn(DigitSet::from_bits(bits), "", "").contains('…')));
        assert_eq!(drawn(digits("1234567"), "", ""), "₁₂₃₄₅₆₇");
        assert_eq!(drawn(digits("12346789"), "", ""), " ₁₋₄₆₋₉");
    }

    #[test]
    fn what_does_not_fit_is_marked_as_cut() {
        assert_eq!(drawn(digits("135"), "27", ""), " ²⁷₁₃₅ ");
        assert_eq!(drawn(digits("135789"), "27", ""), "²⁷₁₃₅₇…");
        assert_eq!(drawn(DigitSet::ALL, "", "258"), "₁₃…×258");
    }
}
