//! What is written in the cells. Whatever a colour says here, a shape or a sign says too.

use super::font::Face;
use super::palette::{Ink, Role};
use super::place::{Area, Point};
use super::plan::Plan;
use super::shape::{Figure, Rgb};
use super::sketch::{Sketch, rounded};
use crate::game::Colour;
use crate::puzzle::{Cell, Digit, DigitSet};
use crate::scene::{Accent, NoteRole, Offer, Scene, Wash};

/// Where a cell's notes go: in rows, each digit in a place of its own.
#[derive(Clone, Copy)]
pub(super) struct Notes {
    first: Point,
    pitch: Point,
    columns: usize,
    /// The index of the digit at the bottom right, were the last row full.
    last: usize,
    height: f32,
    /// Whether they leave a strip above them, for a sum and for corner marks.
    is_lowered: bool,
}

impl Notes {
    pub(super) fn of(scene: &Scene, plan: Plan, cell: Cell) -> Notes {
        let view = &scene.cells[cell];
        let has_notes = !view.notes.is_empty() || scene.offer_in(cell) == Offer::EveryPlace;
        let is_lowered = plan.frame.has_cages || has_notes && !view.corners.is_empty();
        let highest = scene.puzzle.geometry().digits().iter().next_back();
        let count = highest.map_or(9, |digit| digit.index() + 1);
        let columns = if count > 4 { 3 } else { 2 };
        let rows = count.div_ceil(columns) as f32;
        let (top, bottom, across) = if is_lowered {
            let edge = plan.share(0.5) - plan.inset() as f32;
            (plan.sum_height() - edge - plan.share(0.012), edge - plan.share(0.022), 0.76)
        } else {
            (plan.share(-0.42), plan.share(0.42), 0.84)
        };
        let (top, bottom, across) = match plan.frame.cramped.contains(cell) {
            true => (top.max(plan.share(-0.36)), bottom.min(plan.share(0.36)), 0.6),
            false => (top, bottom, across),
        };
        let pitch = Point::new(plan.share(across) / columns as f32, (bottom - top) / rows);
        let pitch = Point::new(pitch.x.round(), (pitch.y + 0.25).floor());
        // Fewer notes can be larger.
        let most = plan.share(if count > 6 { 0.1 } else { 0.13 }) + 4.6;
        let height = (0.76 * pitch.y).min(most).round();
        let middle = plan.centre(cell) + Point::new(0.0, (top + bottom) / 2.0);
        let first =
            middle - Point::new(pitch.x * (columns - 1) as f32, pitch.y * (rows - 1.0)) * 0.5;
        // Its baseline is on a whole pixel, and its chip must be centred on that.
        let first = Point::new(first.x, (first.y + height / 2.0).round() - height / 2.0);
        Notes { first, pitch, columns, last: columns * rows as usize - 1, height, is_lowered }
    }

    pub(super) fn centre(self, digit: Digit) -> Point {
        let (row, column) = (digit.index() / self.columns, digit.index() % self.columns);
        self.first + Point::new(self.pitch.x * column as f32, self.pitch.y * row as f32)
    }

    /// Of the disc behind a note that stands out.
    pub(super) fn radius(self) -> f32 {
        0.74 * self.height
    }
}

/// The notes of the cell that the scene offers to a click, and where each is.
pub(crate) fn note_places(scene: &Scene, plan: Plan, cell: Cell) -> Vec<(Digit, Area)> {
    let offered = match scene.offer_in(cell) {
        Offer::Nothing => DigitSet::EMPTY,
        Offer::WrittenNotes | Offer::AllNotes => scene.cells[cell].notes,
        Offer::EveryPlace => scene.puzzle.geometry().digits(),
    };
    let notes = Notes::of(scene, plan, cell);
    let place = |digit| {
        let corner = notes.centre(digit) - notes.pitch * 0.5;
        let [left, top, width, height] =
            [corner.x, corner.y, notes.pitch.x, notes.pitch.y].map(|it| it.round() as i32);
        (digit, Area::new(left, top, width, height))
    };
    offered.iter().map(place).collect()
}

/// The straight strokes of the sign that tells a note's role, about its centre and one unit across.
fn sign(role: NoteRole) -> &'static [[(f32, f32); 2]] {
    const LEVEL: [(f32, f32); 2] = [(-0.5, 0.0), (0.5, 0.0)];
    match role {
        NoteRole::Placed => &[[(-0.5, -0.25), (0.5, -0.25)], [(-0.5, 0.25), (0.5, 0.25)]],
        NoteRole::Removed => &[[(-0.42, -0.42), (0.42, 0.42)], [(-0.42, 0.42), (0.42, -0.42)]],
        NoteRole::On => &[LEVEL, [(0.0, -0.5), (0.0, 0.5)]],
        NoteRole::Off => &[LEVEL],
        _ => &[],
    }
}

impl Sketch<'_> {
    pub(super) fn draw_marks(&mut self) {
        for cell in self.scene.puzzle.geometry().cells() {
            self.draw_brackets(cell);
            match self.scene.cells[cell].digit {
                Some(digit) => self.draw_digit(cell, digit),
                None => self.draw_notes(cell),
            }
            self.draw_colour_letters(cell);
        }
    }

    /// The centre of a cell's digit, and its height. Under a sum it is smaller and lower.
    pub(super) fn digit_place(&self, cell: Cell) -> (Point, f32) {
        let is_caged = self.plan.has_clues && self.plan.frame.has_cages;
        let (drop, share) = if is_caged { (0.05, 0.45) } else { (0.0, 0.52) };
        let centre = self.plan.centre(cell) + Point::new(0.0, self.plan.share(drop));
        (centre, self.plan.share(share).round())
    }

    fn draw_digit(&mut self, cell: Cell, digit: Digit) {
        let (plan, accent) = (self.plan, self.scene.cells[cell].accent);
        let is_given = self.scene.puzzle.given(cell).is_some();
        let ink = self.ink(if is_given { Role::Given(accent) } else { Role::Entry(accent) }, cell);
        let (centre, height) = self.digit_place(cell);
        if let Some(chip) = ink.chip {
            self.disc(centre, 0.75 * height, chip);
        }
        // Its weight tells a given from an entry, whatever else is said of it.
        self.inscribe(&digit.to_string(), height, centre, Ink { is_bold: is_given, ..ink });
        if matches!(accent, Accent::Conflict | Accent::Wrong) {
            let (place, size) = (plan.centre(cell) + Point::new(1.0, -1.0) * plan.share(0.3), 0.14);
            let colour = self.palette.ground(self.ground(cell));
            self.disc(place, plan.share(size), ink.outer());
            if accent == Accent::Wrong {
                self.draw_sign(NoteRole::Removed, place, plan.share(size), colour);
            } else {
                let ink = Ink { colour, chip: None, is_bold: true, is_underlined: false };
                self.inscribe("!", plan.share(1.3 * size).round(), place, ink);
            }
        }
    }

    fn draw_notes(&mut self, cell: Cell) {
        let (view, notes) = (&self.scene.cells[cell], Notes::of(self.scene, self.plan, cell));
        if self.scene.offer_in(cell) == Offer::EveryPlace {
            let colour = self.ink(Role::Note(NoteRole::Plain), cell).colour;
            for digit in self.scene.puzzle.geometry().digits() - view.notes {
                self.disc(notes.centre(digit), 0.5 + self.plan.share(0.008), colour);
            }
        }
        // In this order, so that no chip covers a plain note or a sign.
        let plain = view.notes_in_role(NoteRole::Plain) | view.notes_in_role(NoteRole::Faded);
        (view.notes - plain).iter().chain(plain).for_each(|it| self.draw_note(cell, it, notes));
        view.notes.iter().for_each(|digit| self.draw_note_sign(cell, digit, notes));
        self.draw_corners(cell, notes);
    }

    fn draw_note(&mut self, cell: Cell, digit: Digit, notes: Notes) {
        let (role, centre) = (self.scene.cells[cell].role(digit), notes.centre(digit));
        let (mut ink, radius) = (self.ink(Role::Note(role), cell), notes.radius());
        match (role, ink.chip) {
            // What is false under a supposition is hollow, and what is true is full.
            (NoteRole::Off, _) => {
                let colour = self.ink(Role::Sign(role), cell).colour;
                let width = 0.6 + self.plan.share(0.012);
                let reach = radius - width / 2.0 + 0.5;
                self.disc(centre, radius, self.palette.ground(self.ground(cell)));
                self.line(rounded(centre, Point::new(reach, reach), reach, 6), width, colour);
                ink.colour = colour;
            }
            (NoteRole::Placed | NoteRole::On | NoteRole::Removed, Some(chip)) => {
                self.disc(centre, radius, chip);
            }
            (_, Some(chip)) => {
                let reach = Point::new(0.62 * notes.height, (0.64 * notes.height).round());
                self.chip(centre, reach, chip);
            }
            (_, None) => {}
        }
        self.inscribe(&digit.to_string(), notes.height, centre, ink);
    }

    /// The sign of a note's role, or the letter of its colour, at its shoulder.
    fn draw_note_sign(&mut self, cell: Cell, digit: Digit, notes: Notes) {
        let (role, size) = (self.scene.cells[cell].role(digit), self.plan.sign_height());
        // A sign comes before its digit and a letter after it, as they do in text.
        let right = if sign(role).is_empty() { 1.12 } else { -1.12 };
        let place = notes.centre(digit) + Point::new(right, -0.85) * notes.radius();
        if sign(role).is_empty() && !matches!(role, NoteRole::Painted(_)) {
            return;
        }
        self.disc(place, 0.46 * size, self.palette.ground(self.ground(cell)));
        if let NoteRole::Painted(colour) = role {
            let ink = self.ink(Role::Note(NoteRole::Plain), cell);
            self.inscribe(&colour.letter().to_string(), size, place, Ink { is_bold: true, ..ink });
        } else {
            // On a pixel's middle, where a thin stroke is sharpest.
            let place = Point::new(place.x.floor() + 0.5, place.y.floor() + 0.5);
            self.draw_sign(role, place, 0.7 * size, self.ink(Role::Sign(role), cell).colour);
        }
    }

    fn draw_sign(&mut self, role: NoteRole, centre: Point, size: f32, colour: Rgb) {
        for stroke in sign(role) {
            let ends = stroke.map(|(x, y)| centre + Point::new(x, y) * size);
            self.line(ends, (0.24 * size).max(1.1), colour);
        }
    }

    /// Corner marks lean, which notes never do. They share a cell with notes, or with a sum, by
    /// standing in a row above them.
    fn draw_corners(&mut self, cell: Cell, notes: Notes) {
        const PLACES: [(i8, i8); 9] =
            [(-1, -1), (1, -1), (-1, 1), (1, 1), (0, -1), (0, 1), (-1, 0), (1, 0), (0, 0)];
        let view = &self.scene.cells[cell];
        let has_notes = !view.notes.is_empty() || self.scene.offer_in(cell) == Offer::EveryPlace;
        let count = view.corners.len() as f32;
        let strip = self.free_strip(cell);
        let widest = Face::Slanted.advance('0');
        let squeezed = (strip.width() as f32 / (widest * count)).floor().min(notes.height);
        let middle =
            notes.first + (notes.centre(Digit::from_index(notes.last)) - notes.first) * 0.5;
        for (number, (digit, (right, down))) in view.corners.iter().zip(PLACES).enumerate() {
            let (start, height) = if has_notes {
                let x = strip.right as f32 - (count - number as f32) * widest * squeezed;
                (Point::new(x, strip.bottom as f32), squeezed)
            } else {
                let reach = if notes.is_lowered { notes.pitch } else { notes.pitch * 1.08 };
                let step = Point::new(f32::from(right) * reach.x, f32::from(down) * reach.y);
                (middle + step + Point::new(-widest, 1.0) * (notes.height / 2.0), notes.height)
            };
            if has_notes && self.plan.frame.has_cages {
                // The cage's wall runs through the strip.
                let ground = self.palette.ground(self.ground(cell));
                let corners = [start, start + Point::new(widest, -1.0) * height];
                self.drawing.add(Figure::Block(Area::around(&corners, 0.0)), ground);
            }
            let role = Some(view.role(digit))
                .filter(|role| matches!(role, NoteRole::Same | NoteRole::Faded));
            let ink = self.ink(Role::Corner(role.unwrap_or_default()), cell);
            self.write(&digit.to_string(), Face::Slanted, height, start, ink.colour);
        }
    }

    /// The top of the cell, between its sum and the letters of its colours.
    fn free_strip(&self, cell: Cell) -> Area {
        let cage = self.scene.puzzle.cage_of(cell).filter(|cage| cage.anchor() == cell);
        let sum = cage.and_then(|cage| cage.sum()).map(|sum| sum.to_string());
        let label = self.label_area(cell, &sum.unwrap_or_default());
        let letters = Face::Bold.width(&self.colour_letters(cell)) * self.plan.sign_height();
        let right = self.plan.area(cell).right - self.plan.inset() - letters.ceil() as i32;
        Area {
            left: label.right,
            right,
            bottom: label.top + self.plan.sum_height() as i32,
            ..label
        }
    }

    fn colour_letters(&self, cell: Cell) -> String {
        self.scene.cells[cell].colours.into_iter().flatten().map(Colour::letter).collect()
    }

    /// They name the cell's colours to those who cannot see them, and show under the cursor too.
    fn draw_colour_letters(&mut self, cell: Cell) {
        let (plan, letters) = (self.plan, self.colour_letters(cell));
        let Some(colour) = self.scene.cells[cell].colours[0] else { return };
        let (area, height) = (plan.area(cell), plan.sign_height());
        let reach = Point::new((Face::Bold.width(&letters) / 2.0 + 0.2) * height, 0.7 * height);
        let edge = (plan.thick() / 2) as f32;
        let centre = Point::new(area.right as f32 - edge - reach.x, area.top as f32 + edge + 1.0);
        let centre = centre + Point::new(0.0, reach.y);
        let ink = self.ink(Role::Note(NoteRole::Painted(colour)), cell);
        self.chip(centre, reach, ink.chip.unwrap_or(self.palette.ground(self.ground(cell))));
        self.inscribe(&letters, height, centre, Ink { is_bold: true, is_underlined: false, ..ink });
    }

    /// The `[ ]` and `{ }` that a hint's words refer to.
    fn draw_brackets(&mut self, cell: Cell) {
        const SQUARE: &[(f32, f32)] = &[(0.39, 1.0), (0.455, 1.0)];
        const CURLY: &[(f32, f32)] =
            &[(0.375, 1.0), (0.41, 0.94), (0.425, 0.75), (0.425, 0.26), (0.44, 0.09), (0.485, 0.0)];
        let half = match self.scene.cells[cell].wash {
            Wash::HintCell => SQUARE,
            Wash::HintOther => CURLY,
            _ => return,
        };
        // Among arrows they recede, or they would be taken for more of them.
        let (role, weight) = match self.scene.arrows.is_empty() {
            true => (Role::Bracket, 0.02),
            false => (Role::Note(NoteRole::Faded), 0.008),
        };
        let (plan, colour) = (self.plan, self.ink(role, cell).colour);
        // Under a sum they are shorter.
        let (drop, reach) = if self.plan.frame.has_cages { (0.1, 0.29) } else { (0.0, 0.4) };
        let centre = plan.centre(cell) + Point::new(0.0, plan.share(drop));
        for right in [-1.0, 1.0] {
            let point = |down: f32| {
                move |&(x, y): &(f32, f32)| {
                    centre + Point::new(right * x, down * y * reach) * plan.share(1.0)
                }
            };
            let points = half.iter().map(point(-1.0)).chain(half.iter().rev().map(point(1.0)));
            self.line(points.collect::<Vec<_>>(), 0.6 + plan.share(weight), colour);
        }
    }
}
