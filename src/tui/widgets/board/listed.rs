//! Marks written one after another, where they have no fixed places: corner marks, then a gap and
//! the notes, then those that a hint gives a sign.

use ratatui::style::Style;

use super::face::{Face, Glyph};
use super::marks::{Marks, SIGNED};
use crate::puzzle::{Digit, DigitSet};
use crate::scene::NoteRole;
use crate::tui::widgets::figures::subscript;

type Run = Vec<Glyph>;

/// The ways to write the notes, from the fullest to the shortest.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Form {
    Lettered,
    /// Coloured notes lose their letters.
    Whole,
    /// `₁…₉`, for notes with no gap among them.
    Range,
    /// `≠₅`, for a cell that lacks one or two, or three if clues have made it narrow.
    Lacking,
}

/// It leaves so many columns at each side to clues.
pub(super) fn face(marks: &Marks, inset: usize) -> Face {
    let mut face = Face::blank(marks.size);
    face.inset = inset;
    let (corners, signed) = (corners(marks), signed(marks));
    let forms = [Form::Lettered, Form::Whole, Form::Range, Form::Lacking];
    let with_notes = |notes| [corners.clone(), notes, signed.clone()];
    // A single row shares its ends with the letters of the cell's colours.
    let [left, right] =
        marks.cell_letters().map(|it| inset + usize::from(it.is_some() && face.height == 1));
    let (width, height) = (face.width.saturating_sub(left + right).max(1), face.height);
    let fitting = forms.into_iter().filter_map(|form| notes(marks, form, inset > 0));
    let mut fitting = fitting.filter_map(|notes| rows(with_notes(notes), width, height)).peekable();
    // A shorter form is worth it to leave room for the brackets that a hint's words refer to.
    let has_room =
        |row: &Run| marks.hint_brackets().is_none() || row.len() + 2 + 2 * inset <= face.width;
    let fullest = fitting.peek().cloned();
    let rows = fitting.find(|rows| rows.len() < height || rows.iter().any(has_room)).or(fullest);
    face.is_cut = rows.is_none();
    let rows = rows.unwrap_or_else(|| cut(marks, width, height));
    let top = (height - rows.len()).div_ceil(2);
    for (number, row) in rows.iter().enumerate() {
        let spare = width - row.len();
        // Corner marks keep to the top left, as far from the notes as the cell allows.
        if number == 0 && !corners.is_empty() {
            let bracket =
                usize::from(marks.hint_brackets().is_some() && left == inset && spare >= 2);
            face.write((0, left + bracket), row);
        } else {
            face.write((top + number, left + spare.div_ceil(2)), row);
        }
    }
    face
}

/// The three runs on at most so many rows, if they fit.
fn rows([corners, notes, signed]: [Run; 3], width: usize, height: usize) -> Option<Vec<Run>> {
    let by_sign = signed.chunk_by(|_, next| next.note.is_some());
    let runs = [&corners[..], &notes].into_iter().chain(by_sign);
    let apart: Vec<Run> = runs.flat_map(|run| run.chunks(width)).map(Vec::from).collect();
    if apart.len() <= height {
        return Some(apart);
    }
    let has_gap = !corners.is_empty() && notes.len() + signed.len() > 0;
    let gap = has_gap.then(|| Glyph::new(' ', Style::new()));
    let together: Run = corners.into_iter().chain(gap).chain(notes).chain(signed).collect();
    (together.len() <= width * height).then(|| together.chunks(width).map(Vec::from).collect())
}

/// What fits, with `…` for the rest. The notes that stand out are the last to go.
fn cut(marks: &Marks, width: usize, height: usize) -> Vec<Run> {
    let more = Glyph::new('…', marks.plain);
    let (mut corners, mut kept, mut signed) = (corners(marks), marks.unsigned(), signed(marks));
    loop {
        let notes = kept.iter().map(|digit| marks.note(digit)).chain([more]).collect();
        if let Some(rows) = rows([corners.clone(), notes, signed.clone()], width, height) {
            return rows;
        }
        let plain = kept.iter().rfind(|&digit| !stands_out(marks.view.role(digit)));
        match plain.or(kept.iter().next_back().filter(|_| corners.is_empty())) {
            Some(digit) => kept.remove(digit),
            None => _ = corners.pop().or_else(|| signed.pop()),
        }
    }
}

fn stands_out(role: NoteRole) -> bool {
    !matches!(role, NoteRole::Plain | NoteRole::Faded)
}

fn corners(marks: &Marks) -> Run {
    let mut run: Run = marks.view.corners.iter().map(|digit| marks.corner(digit)).collect();
    // ASCII has no small digits, so punctuation has to tell marks from entries.
    if marks.look.ascii && !run.is_empty() {
        run.insert(0, Glyph::new('^', marks.look.theme.corner));
    }
    run
}

fn signed(marks: &Marks) -> Run {
    let in_role = |role| {
        let digits = marks.view.notes_in_role(role);
        let sign = marks.sign(role).filter(|_| !digits.is_empty());
        sign.into_iter().chain(digits.iter().map(|digit| marks.note(digit)))
    };
    SIGNED.into_iter().flat_map(in_role).collect()
}

/// The notes without a sign, if they can be written in this form.
fn notes(marks: &Marks, form: Form, is_narrow: bool) -> Option<Run> {
    let (view, unsigned) = (marks.view, marks.unsigned());
    let text = |text: &str, style| text.chars().map(|it| Glyph::new(it, style)).collect::<Run>();
    // A short form has one style: that which all the notes share, or else a plain one.
    let role = unsigned.first().map(|digit| view.role(digit));
    let shared = role.filter(|&role| view.notes_in_role(role) == unsigned);
    let is_odd = |digit: &Digit| shared.is_none() && stands_out(view.role(*digit));
    let odd: DigitSet = unsigned.iter().filter(is_odd).collect();
    let mut run = Run::new();
    match form {
        Form::Lettered | Form::Whole => {
            for digit in unsigned {
                run.push(marks.note(digit));
                run.extend(marks.note_letter(digit).filter(|_| form == Form::Lettered));
            }
            if marks.has_ambiguous_note() {
                run = [text("(", marks.plain), run, text(")", marks.plain)].concat();
            }
        }
        Form::Range => {
            let (first, last) = (unsigned.first()?, unsigned.iter().next_back()?);
            if !(first.index()..last.index()).all(|it| view.notes.contains(Digit::from_index(it))) {
                return None;
            }
            let (mut next, dots) = (first.index(), shared.unwrap_or(NoteRole::Faded));
            for digit in odd | DigitSet::only(first) | DigitSet::only(last) {
                run.extend((digit.index() > next).then(|| Glyph::new('…', marks.note_style(dots))));
                run.push(marks.note(digit));
                next = digit.index() + 1;
            }
        }
        Form::Lacking => {
            let lacking = Some(marks.digits - view.notes);
            let lacking =
                lacking.filter(|it| (1..=2 + usize::from(is_narrow)).contains(&it.len()))?;
            let not = match marks.look.ascii {
                true if is_narrow => "no",
                true => "not ",
                false => "≠",
            };
            let style = marks.note_style(shared.unwrap_or(NoteRole::Faded));
            run.extend(odd.iter().map(|digit| marks.note(digit)));
            run.extend(text(if odd.is_empty() { "" } else { " " }, marks.plain));
            run.extend(text(not, style));
            run.extend(lacking.iter().map(|digit| Glyph::new(subscript(digit.get()), style)));
        }
    }
    Some(run)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::notation::digits;
    use crate::scene::CellView;
    use crate::store::KeyPreset;
    use crate::tui::canvas::Look;
    use crate::tui::keys::Keymap;
    use crate::tui::theme::Theme;
    use crate::tui::widgets::board::size::CellSize;

    fn view(notes: DigitSet, corners: &str, (marked, role): (&str, NoteRole)) -> CellView {
        let mut view = CellView::default();
        (view.notes, view.corners) = (notes, digits(corners));
        digits(marked).iter().for_each(|digit| view.set_role(digit, role));
        view
    }

    fn laid_out(view: &CellView, size: CellSize, ascii: bool) -> Face {
        let keymap = Keymap::of_preset(KeyPreset::Standard);
        let look =
            Look { theme: Theme::default(), keymap, ascii, big_digits: true, pictures: None };
        face(&Marks { view, look: &look, size, digits: DigitSet::ALL, plain: Style::new() }, 0)
    }

    fn drawn(notes: &str, corners: &str, marked: (&str, NoteRole)) -> String {
        let face = laid_out(&view(digits(notes), corners, marked), CellSize::Compact, false);
        (0..7).map(|column| face.get((0, column)).map_or(' ', |glyph| glyph.symbol)).collect()
    }

    const PLAIN: (&str, NoteRole) = ("", NoteRole::Plain);

    #[test]
    fn any_notes_fit_whole() {
        for (bits, ascii) in (0..512).flat_map(|bits| [(bits, false), (bits, true)]) {
            let view = view(DigitSet::from_bits(bits), "", PLAIN);
            assert!(!laid_out(&view, CellSize::Compact, ascii).is_cut, "{}", view.notes);
        }
        assert_eq!(drawn("1234567", "", PLAIN), "₁₂₃₄₅₆₇");
        assert_eq!(drawn("123456789", "", PLAIN), "  ₁…₉  ");
        assert_eq!(drawn("12346789", "", PLAIN), "   ≠₅  ");
    }

    #[test]
    fn a_short_form_still_shows_the_note_that_stands_out() {
        assert_eq!(drawn("123456789", "", ("4", NoteRole::Same)), " ₁…₄…₉ ");
        assert_eq!(drawn("12346789", "", ("4", NoteRole::Same)), "  ₄ ≠₅ ");
        assert_eq!(drawn("123456789", "", ("258", NoteRole::Removed)), "₁…₉×258");
    }

    #[test]
    fn corner_marks_never_touch_notes_and_a_cut_is_marked() {
        assert_eq!(drawn("479", "47", PLAIN), "⁴⁷ ₄₇₉ ");
        assert_eq!(drawn("135789", "27", PLAIN), "²⁷ ₁₃₅…");
        assert_eq!(drawn("135789", "27", ("9", NoteRole::Same)), "²⁷ ₁₃₉…");
    }

    #[test]
    fn the_fullest_cell_is_laid_out_at_every_size() {
        let mut view = view(DigitSet::ALL, "123456789", ("12345", NoteRole::Off));
        digits("678").iter().for_each(|digit| view.set_role(digit, NoteRole::On));
        let sizes = [CellSize::Compact, CellSize::Square, CellSize::Large, CellSize::Huge];
        assert_eq!(sizes.map(|size| laid_out(&view, size, true).is_cut), [true, true, true, false]);
    }
}
