//! Drawing the cells: what each holds, and where a click on it lands.

use ratatui::layout::Rect;
use ratatui::style::{Color, Style};

use super::backgrounds::{Background, Backgrounds};
use super::face::{Face, Glyph, Place};
use super::marks::Marks;
use super::overlay::{At, Overlay, Sign};
use super::size::CellSize;
use super::{listed, placed};
use crate::puzzle::{Candidate, Cell, Digit, DigitSet};
use crate::scene::{Accent, CellView, NoteRole, Offer, Scene, Wash};
use crate::tui::canvas::{Canvas, Look};
use crate::tui::input::Target;
use crate::tui::theme::Theme;
use crate::tui::widgets::figures::{Stroke, figure};

pub(super) fn draw_cells(
    canvas: &mut Canvas,
    area: Rect,
    scene: &Scene,
    backgrounds: &Backgrounds,
    overlay: &Overlay,
) {
    let (size, digits) = (overlay.cell_size, scene.puzzle.geometry().digits());
    let has_givens = !scene.puzzle.givens().filled().is_empty();
    // With neither small digits nor a colour of their own, notes would drown the entries. But once
    // some are faded, the others have to stand out from those.
    let is_faded = |view: &CellView| !view.notes_in_role(NoteRole::Faded).is_empty();
    let dims_notes = canvas.look.ascii && scene.cells.cells_where(is_faded).is_empty();
    for cell in overlay.size.cells() {
        let background = backgrounds.at(cell);
        let (view, note) = (&scene.cells[cell], background.cage.note);
        let plain = if dims_notes && note.fg.is_none() { note.dim() } else { note };
        let marks = Marks { view, look: canvas.look, size, digits, plain };
        // With no givens to tell them from, entries can be as bold as the sums around them.
        let is_bold = !has_givens || scene.puzzle.given(cell).is_some();
        Painter { scene, cell, marks, background, overlay, is_bold }
            .draw(canvas, size.cell(area, cell));
    }
}

/// Whether a cell of this size has room for each of the view's marks, and for its colours' letters.
pub(in crate::tui) fn shows_whole(view: &CellView, size: CellSize, look: &Look) -> bool {
    let marks = Marks { view, look, size, digits: DigitSet::ALL, plain: Style::new() };
    let mut face = placed::face(&marks).unwrap_or_else(|| listed::face(&marks, 0));
    marks.fit_letters(&mut face);
    let letters = view.notes.iter().filter_map(|digit| marks.note_letter(digit));
    let mut letters = letters.chain(marks.cell_letters().into_iter().flatten());
    view.digit.is_some() || !face.is_cut && letters.all(|letter| face.has(letter))
}

struct Painter<'a> {
    scene: &'a Scene<'a>,
    cell: Cell,
    marks: Marks<'a>,
    background: &'a Background<'a>,
    overlay: &'a Overlay<'a>,
    is_bold: bool,
}

impl Painter<'_> {
    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let (view, theme) = (self.marks.view, canvas.theme());
        let cursor = (self.scene.cursor == Some(self.cell)).then_some(match view.accent {
            Accent::Conflict | Accent::Wrong if view.digit.is_some() => theme.cursor_conflict,
            _ => theme.cursor,
        });
        // The lines below and to the right count too, so that no click falls between cells.
        let reach = Rect { width: area.width + 1, height: area.height + 1, ..area };
        canvas.clickable(reach, Target::Cell(self.cell));
        let offer = self.scene.offer_in(self.cell);
        let face = self.face(offer == Offer::EveryPlace);
        for (row, y) in (area.top()..area.bottom()).enumerate() {
            for (column, x) in (area.left()..area.right()).enumerate() {
                let glyph = face.get((row, column)).unwrap_or(Glyph::new(' ', Style::new()));
                // Two colours meet along the diagonal.
                let across = (2 * column + 1) * face.height + (2 * row + 1) * face.width;
                let half =
                    self.background.halves[usize::from(across > 2 * face.width * face.height)];
                let half = self.band_at((row, column)).map_or(half, |band| half.bg(band));
                let style = cursor.map_or(half.patch(glyph.style), |cursor| {
                    Theme::under_cursor(glyph.style, cursor)
                });
                canvas.put(x, y, glyph.symbol, style);
                if let Some(digit) = glyph.note.filter(|_| offer != Offer::Nothing) {
                    // A place is as wide as its share of the row, where there is room between.
                    let margin = u16::from(self.marks.size >= CellSize::Large);
                    let place = Rect::new(x - margin, y, 1 + 2 * margin, 1).intersection(area);
                    canvas.clickable(place, Target::Note(Candidate::new(self.cell, digit)));
                }
            }
        }
    }

    fn on_board(&self, (row, column): Place) -> At {
        let [(left, top), _] = self.overlay.inside(self.cell);
        (left + column as i32, top + row as i32)
    }

    fn clue_at(&self, place: Place) -> Option<Sign> {
        self.overlay.signs.get(&self.on_board(place)).copied()
    }

    /// A clue's tint gives way to whatever picks out this one cell.
    fn band_at(&self, place: Place) -> Option<Color> {
        let (view, band) = (self.marks.view, *self.overlay.bands.get(&self.on_board(place))?);
        let is_plain = view.colours[0].is_none() && view.wash == view.region;
        (is_plain && !self.scene.selection.contains(self.cell)).then_some(band)
    }

    /// The characters of clues in the cell: those that it must show, and those that may give way.
    fn clues(&self) -> [Vec<(Place, Glyph)>; 2] {
        let (inside, mut clues) = (self.marks.size.inside(), [Vec::new(), Vec::new()]);
        let rows = if self.overlay.signs.is_empty() { 0 } else { inside.height.into() };
        for place in (0..rows).flat_map(|row| (0..inside.width.into()).map(move |it| (row, it))) {
            if let Some(Sign { symbol, style, is_firm }) = self.clue_at(place) {
                clues[usize::from(!is_firm)].push((place, Glyph::new(symbol, style)));
            }
        }
        clues
    }

    fn face(&self, shows_places: bool) -> Face {
        let (marks, theme) = (&self.marks, &self.marks.look.theme);
        let ([firm, mut soft], width) = (self.clues(), usize::from(marks.size.inside().width));
        let depths = firm.iter().map(|&((_, column), _)| (column + 1).min(width - column));
        let inset = depths.max().unwrap_or(0).min(2);
        let leaves_room = |face: &Face| firm.iter().all(|&(place, _)| face.is_free(place));
        let mut face = match marks.view.digit {
            Some(digit) => self.digit_face(digit),
            None if (marks.view.notes | marks.view.corners).is_empty() && !shows_places => {
                self.empty_face()
            }
            None => match placed::face(marks).filter(leaves_room) {
                Some(face) if shows_places => self.with_free_places(face),
                Some(face) => face,
                // The player's marks come before a clue, which can be seen again by hiding them.
                None => Some(listed::face(marks, inset))
                    .filter(|face| !face.is_cut)
                    .unwrap_or_else(|| listed::face(marks, 0)),
            },
        };
        if face.height == 1 && leaves_room(&face) {
            face.inset = inset;
        }
        soft.retain(|&(place, _)| !face.is_crowded(place));
        firm.iter().for_each(|&(place, glyph)| _ = face.fit(glyph, [place]));
        marks.fit_letters(&mut face);
        let is_selected = self.scene.selection.contains(self.cell);
        let selected = is_selected.then(|| ['‹', '›'].map(|it| Glyph::new(it, theme.note)));
        if let Some(brackets) = selected.or(marks.hint_brackets()) {
            face.bracket(brackets);
        }
        soft.iter().for_each(|&(place, glyph)| _ = face.fit(glyph, [place]));
        face
    }

    /// Where a theme has no background to highlight with, a dot does it.
    fn empty_face(&self) -> Face {
        let mut face = Face::blank(self.marks.size);
        let is_crossed = self.clue_at((face.middle_row(), face.width / 2)).is_some();
        let is_unmarked = self.background.halves[0].bg.is_none() && !is_crossed;
        if self.marks.view.wash != Wash::None && is_unmarked {
            face.write_centred(face.middle_row(), &[Glyph::new('·', self.marks.plain)]);
        }
        face
    }

    /// Adds a dot for each note that could be written, to click on.
    fn with_free_places(&self, mut face: Face) -> Face {
        for digit in self.marks.digits - self.marks.view.notes {
            let dot = Glyph { symbol: '·', style: self.marks.plain, note: Some(digit) };
            face.fit(dot, placed::place_of(digit, &self.marks));
        }
        face
    }

    fn digit_face(&self, digit: Digit) -> Face {
        let (look, theme) = (self.marks.look, &self.marks.look.theme);
        let ink = match self.scene.puzzle.given(self.cell) {
            Some(_) => theme.given,
            None if self.is_bold => theme.entry.bold(),
            None => theme.entry,
        };
        let style = theme.accented(ink, self.marks.view.accent);
        let mut face = Face::blank(self.marks.size);
        let (middle, centre) = (face.middle_row(), face.width / 2);
        let reach = if self.marks.has_big_digits() {
            let stroke = if self.is_bold { Stroke::Heavy } else { Stroke::Light };
            for (row, text) in (middle - 1..).zip(figure(digit.get(), stroke, look.ascii)) {
                // An underline would be one more stroke.
                let style = style.not_underlined();
                face.write_centred(row, &text.map(|symbol| Glyph::new(symbol, style)));
            }
            2
        } else {
            face.write_centred(middle, &[Glyph::new(digit.to_char(), style)]);
            1
        };
        let signs = match self.marks.view.accent {
            Accent::Conflict => Some(['!', '!'].map(|it| Glyph::new(it, theme.conflict))),
            Accent::Wrong => Some(['×', '×'].map(|it| Glyph::new(it, theme.conflict))),
            Accent::Same if reach == 2 && self.background.halves[0].bg.is_none() => {
                Some(['•', '•'].map(|it| Glyph::new(it, style.not_underlined())))
            }
            _ => None,
        };
        if let Some([left, right]) = signs {
            face.write((middle, centre - reach), &[left]);
            face.write((middle, centre + reach), &[right]);
        }
        face
    }
}
