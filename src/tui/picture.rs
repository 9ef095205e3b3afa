//! The board as a picture: when it is one, and what a frame holds of it.

use ratatui::layout::{Position, Rect, Size};

use super::graphics::{Graphics, Protocol};
use super::theme::Inks;
use crate::drawing::{Area, Drawing};
use crate::store::BoardStyle;

/// Sixel comes in bands of six rows, and a band that reached the screen's last line could scroll
/// it. So a picture leaves this many rows of pixels free above that line.
pub(super) const FOOT: i32 = 5;
/// The side of the largest picture, whatever the window.
pub(super) const MOST_PIXELS: i32 = 2000;

/// How pictures are shown.
#[derive(Clone, Debug)]
pub(super) struct Pictures {
    pub(super) protocol: Protocol,
    /// In pixels.
    pub(super) character: Size,
    /// Whether the mouse is reported in pixels, and not in characters.
    pub(super) has_fine_mouse: bool,
    /// The side of the least picture that is better than text.
    pub(super) least_pixels: i32,
    pub(super) inks: Inks,
}

impl Pictures {
    /// `is_plain` if the player wants no colour, or only ASCII.
    pub(super) fn are_wanted(style: BoardStyle, graphics: Graphics, is_plain: bool) -> bool {
        let is_poor = matches!(graphics.protocol(), Some(Protocol::Sixel(..64)));
        match style {
            BoardStyle::Auto => graphics.is_near && !is_plain && !is_poor,
            BoardStyle::Picture => true,
            BoardStyle::Text => false,
        }
    }

    /// `None` if the board is to be text.
    pub(super) fn choose(
        style: BoardStyle,
        graphics: Graphics,
        is_plain: bool,
        inks: impl FnOnce() -> Inks,
    ) -> Option<Pictures> {
        let protocol =
            graphics.protocol().filter(|_| Pictures::are_wanted(style, graphics, is_plain));
        let (protocol, character) = protocol.zip(graphics.character())?;
        // Below 340, a killer's notes are under six pixels high.
        let least_pixels = if style == BoardStyle::Auto { 340 } else { 180 };
        let has_fine_mouse = graphics.has_fine_mouse;
        Some(Pictures { protocol, character, has_fine_mouse, least_pixels, inks: inks() })
    }

    /// The side of the largest picture that so many characters hold.
    pub(super) fn side_within(&self, room: Size) -> i32 {
        let pixels = pixels_of(Rect::from(room), self.character);
        pixels.width().min(pixels.height() - FOOT).min(MOST_PIXELS)
    }

    /// The characters that a picture with this side takes.
    pub(super) fn room_for(&self, side: i32) -> Size {
        let count = |pixels: i32, each: u16| (pixels.max(0) as u32).div_ceil(each.into()) as u16;
        Size::new(count(side, self.character.width), count(side + FOOT, self.character.height))
    }
}

/// The pixels of these characters.
pub(super) fn pixels_of(characters: Rect, character: Size) -> Area {
    let [x, y, columns, rows, width, height] = [
        characters.x,
        characters.y,
        characters.width,
        characters.height,
        character.width,
        character.height,
    ]
    .map(i32::from);
    Area::new(x * width, y * height, columns * width, rows * height)
}

/// A frame's picture. The drawing starts at its area's corner, and is cut off at its edges.
#[derive(Clone, Debug)]
pub(super) struct Picture {
    pub(super) drawing: Drawing,
    pub(super) area: Rect,
    pub(super) character: Size,
    pub(super) protocol: Protocol,
    /// For each character of the area, row by row, whether no text lies over it.
    pub(super) is_bare: Vec<bool>,
    /// The line of the screen that no picture may touch.
    pub(super) last_line: u16,
}

impl Picture {
    /// The part of the drawing that lies under these characters of the screen.
    pub(super) fn pixels_under(&self, characters: Rect) -> Area {
        let corner = Position::new(characters.x - self.area.x, characters.y - self.area.y);
        pixels_of(Rect::from((corner, characters.as_size())), self.character)
    }

    /// Where a character of the screen is among the area's.
    pub(super) fn index(&self, at: Position) -> usize {
        usize::from(at.y - self.area.y) * usize::from(self.area.width)
            + usize::from(at.x - self.area.x)
    }
}
