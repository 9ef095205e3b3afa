//! The surface that screens draw on. It clips, so no size of terminal can make drawing panic.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};
use ratatui::style::{Modifier, Style};
use ratatui::text::Line;
use ratatui::widgets::Widget;

use super::input::Target;
use super::keys::Keymap;
use super::picture::{Picture, Pictures};
use super::theme::Theme;
use crate::drawing::{Area, Drawing};
use crate::scene::Frame;

/// It stands where the picture is while a frame is drawn, to show what text is later put over it.
const UNDER_PICTURE: &str = "\u{fffc}";

/// How things are drawn and named, as the settings and the terminal decide.
#[derive(Clone, Debug)]
pub(super) struct Look {
    pub(super) theme: Theme,
    pub(super) keymap: Keymap,
    pub(super) ascii: bool,
    /// Whether digits are three rows high, in cells that have the room.
    pub(super) big_digits: bool,
    /// `None` if the board is text.
    pub(super) pictures: Option<Pictures>,
}

impl Look {
    pub(super) fn has_fine_mouse(&self) -> bool {
        self.pictures.as_ref().is_some_and(|pictures| pictures.has_fine_mouse)
    }

    /// Where the mouse is, by what the terminal reported: a pixel, or else a character's middle.
    pub(super) fn spot(&self, Position { x, y }: Position) -> Spot {
        let size = self.pictures.as_ref().map_or(Size::new(1, 1), |pictures| pictures.character);
        if self.has_fine_mouse() {
            let character = Position::new(x / size.width, y / size.height);
            return Spot { character, pixel: Area::new(x.into(), y.into(), 1, 1) };
        }
        let middle = |at: u16, each: u16| i32::from(at) * i32::from(each) + i32::from(each / 2);
        let pixel = Area::new(middle(x, size.width), middle(y, size.height), 1, 1);
        Spot { character: Position { x, y }, pixel }
    }
}

/// A place on the screen.
#[derive(Clone, Copy, Debug)]
pub(super) struct Spot {
    character: Position,
    pixel: Area,
}

#[derive(Clone, Copy, Debug)]
enum Reach {
    Characters(Rect),
    Pixels(Area),
}

/// Where the clickable things of a frame are. Later ones lie on top.
#[derive(Debug, Default)]
pub(super) struct Targets(Vec<(Reach, Target)>);

impl Targets {
    pub(super) fn at(&self, spot: Spot) -> Option<Target> {
        let hit = self.0.iter().rfind(|(reach, _)| match reach {
            Reach::Characters(area) => area.contains(spot.character),
            Reach::Pixels(area) => area.within(spot.pixel).is_some(),
        });
        hit.map(|&(_, target)| target)
    }
}

pub(super) struct Canvas<'a> {
    pub(super) look: &'a Look,
    /// The room that the board on it needs, if it has one.
    pub(super) frame: Option<Frame>,
    buffer: &'a mut Buffer,
    targets: Targets,
    drawing: Option<(Drawing, Rect)>,
}

impl<'a> Canvas<'a> {
    pub(super) fn new(buffer: &'a mut Buffer, look: &'a Look) -> Canvas<'a> {
        buffer.set_style(buffer.area, look.theme.screen);
        Canvas { look, frame: None, buffer, targets: Targets::default(), drawing: None }
    }

    pub(super) fn area(&self) -> Rect {
        self.buffer.area
    }

    pub(super) fn theme(&self) -> &'a Theme {
        &self.look.theme
    }

    /// Lays the style over what the cell has.
    pub(super) fn put(&mut self, x: u16, y: u16, symbol: char, style: Style) {
        if let Some(cell) = self.buffer.cell_mut((x, y)) {
            cell.set_char(symbol).set_style(style);
        }
    }

    pub(super) fn fill(&mut self, area: Rect, style: Style) {
        self.buffer.set_style(area, style);
    }

    /// Blanks the area, and gives it this style over the screen's.
    pub(super) fn clear(&mut self, area: Rect, style: Style) {
        self.render(ratatui::widgets::Clear, area);
        self.fill(area, self.theme().screen.patch(style));
    }

    pub(super) fn render(&mut self, widget: impl Widget, area: Rect) {
        widget.render(area.intersection(self.area()), self.buffer);
    }

    /// A line that is too long for its row ends in `…`.
    pub(super) fn line(&mut self, line: Line, row: Rect) {
        let is_cut = line.width() > row.width.into() && !row.is_empty();
        self.render(line, row);
        if is_cut {
            self.put(row.right() - 1, row.y, '…', Style::new());
        }
    }

    /// Draws a line on each row of the area, as far as they fit.
    pub(super) fn lines<'l>(&mut self, area: Rect, lines: impl IntoIterator<Item = Line<'l>>) {
        area.rows().zip(lines).for_each(|(row, line)| self.render(line, row));
    }

    pub(super) fn clickable(&mut self, area: Rect, target: Target) {
        self.targets.0.push((Reach::Characters(area), target));
    }

    pub(super) fn clickable_pixels(&mut self, area: Area, target: Target) {
        self.targets.0.push((Reach::Pixels(area), target));
    }

    /// Makes the drawing the frame's one picture. Text that is drawn afterwards lies over it.
    pub(super) fn show(&mut self, drawing: Drawing, area: Rect) {
        let area = area.intersection(self.area());
        self.clear(area, Style::new());
        area.positions().for_each(|at| _ = self.buffer[at].set_symbol(UNDER_PICTURE));
        self.drawing = Some((drawing, area));
    }

    pub(super) fn finish(mut self) -> (Targets, Option<Picture>) {
        let picture = self.take_picture();
        if self.look.ascii {
            super::ascii::transliterate(self.buffer);
        }
        (self.targets, picture)
    }

    fn take_picture(&mut self) -> Option<Picture> {
        let (drawing, area) = self.drawing.take()?;
        let Pictures { character, protocol, .. } = *self.look.pictures.as_ref()?;
        let last_line = self.area().bottom().saturating_sub(1);
        let is_bare = area.positions().map(|at| {
            let cell = &mut self.buffer[at];
            // It differs from a plain space, so that one is sent to rub the picture out.
            (cell.symbol() == UNDER_PICTURE).then(|| cell.set_char(' ').modifier = Modifier::HIDDEN)
        });
        let is_bare = is_bare.map(|blanked| blanked.is_some()).collect();
        Some(Picture { drawing, area, character, protocol, is_bare, last_line })
    }
}
