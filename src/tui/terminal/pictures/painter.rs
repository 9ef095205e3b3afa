//! Working out which characters of a picture have changed, and sending those.
//!
//! No pixels are kept. Each character has a mark, a hash of the shapes that touch it, and only the
//! characters whose marks change are drawn again.

use std::collections::BTreeSet;
use std::hash::{DefaultHasher, Hash, Hasher};

use ratatui::layout::{Position, Rect, Size};

use super::files;
use super::sixel::Indexed;
use crate::drawing::{Area, Rasteriser};
use crate::tui::graphics::Protocol;
use crate::tui::picture::{FOOT, Picture};

/// The longest side of what is sent in one piece. xterm cuts a picture off at 1000.
const LONGEST_PIECE: u16 = 512;

#[derive(Default)]
pub(in crate::tui) struct Painter {
    rasteriser: Rasteriser,
    shown: Option<Shown>,
    /// The numbers of the images that kitty holds.
    images: BTreeSet<u32>,
}

/// What the terminal shows.
struct Shown {
    place: (Rect, Size, Protocol),
    /// For each character, row by row. `None` where there is text.
    marks: Vec<Option<u64>>,
}

impl Painter {
    /// What takes the picture away, beyond clearing the screen, if there is one.
    pub(in crate::tui) fn erasure(&self) -> Option<&'static str> {
        let deletion = (!self.images.is_empty()).then_some(files::KITTY_DELETE_ALL);
        deletion.or(self.shown.as_ref().map(|_| ""))
    }

    /// Starts afresh, and returns the erasure.
    pub(in crate::tui) fn forget(&mut self) -> &'static str {
        std::mem::take(self).erasure().unwrap_or_default()
    }

    /// Has the next update send all of a sixel picture. xterm keeps only its last few pieces, and
    /// loses the others when its window has been covered.
    pub(in crate::tui) fn distrust(&mut self) {
        self.shown.take_if(|shown| matches!(shown.place, (.., Protocol::Sixel(_))));
    }

    /// What brings the terminal up to date, once it has the frame's text. Sixel and iTerm2's
    /// pictures need no erasing, since that text has taken their place.
    pub(in crate::tui) fn update(&mut self, picture: Option<&Picture>) -> Vec<u8> {
        let Some(picture) = picture else { return self.forget().into() };
        let (place, marks) = ((picture.area, picture.character, picture.protocol), marks(picture));
        let before = self.shown.take().filter(|shown| shown.place == place);
        let mut out = if before.is_none() { self.forget().into() } else { Vec::new() };
        let is_changed = |at: Position| {
            let index = picture.index(at);
            before.as_ref().and_then(|shown| shown.marks[index]) != marks[index]
        };
        let is_bare = |at| picture.is_bare[picture.index(at)];
        let pieces = || {
            let Size { width, height } = picture.character;
            let blocks =
                tiles(picture.area, Size::new(LONGEST_PIECE / width, LONGEST_PIECE / height));
            blocks.flat_map(|block| rectangles(block, |at| is_bare(at) && is_changed(at)))
        };
        match picture.protocol {
            Protocol::Kitty => tiles(picture.area, kitty_tile(picture))
                .filter(|tile| tile.positions().any(is_changed))
                .for_each(|tile| self.send_tile(&mut out, picture, tile)),
            Protocol::Iterm => pieces().for_each(|piece| {
                let pixels = self.rasteriser.paint(&picture.drawing, picture.pixels_under(piece));
                move_to(&mut out, piece);
                files::iterm(&mut out, piece.as_size(), &pixels);
            }),
            Protocol::Sixel(colours) => {
                pieces().for_each(|piece| self.send_sixel(&mut out, picture, piece, colours));
            }
        }
        self.shown = Some(Shown { place, marks });
        out
    }

    /// kitty's images pile up unless they replace each other, so its tiles stay where they are. One
    /// that is partly under text goes in several pieces. Each is numbered by its first character.
    fn send_tile(&mut self, out: &mut Vec<u8>, picture: &Picture, tile: Rect) {
        let number = |at: Position| 1 + picture.index(at) as u32;
        let pieces = rectangles(tile, |at| picture.is_bare[picture.index(at)]);
        for at in tile.positions() {
            if let Some(&piece) = pieces.iter().find(|piece| piece.as_position() == at) {
                let pixels = self.rasteriser.paint(&picture.drawing, picture.pixels_under(piece));
                move_to(out, piece);
                files::kitty(out, number(at), &pixels);
                self.images.insert(number(at));
            } else if self.images.remove(&number(at)) {
                files::kitty_delete(out, number(at));
            }
        }
    }

    /// A piece with too many colours is halved until they fit.
    fn send_sixel(&mut self, out: &mut Vec<u8>, picture: &Picture, piece: Rect, colours: u16) {
        let mut area = picture.pixels_under(piece);
        area.bottom -= if piece.bottom() >= picture.last_line { FOOT } else { 0 };
        let pixels = self.rasteriser.paint(&picture.drawing, area);
        let nearly = || (piece.area() == 1).then(|| Indexed::nearly(&pixels, colours)).flatten();
        if let Some(indexed) = Indexed::exactly(&pixels, colours).or_else(nearly) {
            move_to(out, piece);
            return indexed.write(out);
        }
        let half = match piece.as_size() {
            Size { width, height: 1 } => Size::new(width.div_ceil(2), 1),
            Size { width, height } => Size::new(width, height.div_ceil(2)),
        };
        tiles(piece, half).for_each(|half| self.send_sixel(out, picture, half, colours));
    }
}

fn move_to(out: &mut Vec<u8>, piece: Rect) {
    out.extend(format!("\x1b[{};{}H", piece.y + 1, piece.x + 1).as_bytes());
}

fn marks(picture: &Picture) -> Vec<Option<u64>> {
    fn hash(value: impl Hash) -> u64 {
        let mut hasher = DefaultHasher::new();
        value.hash(&mut hasher);
        hasher.finish()
    }
    let first = hash(picture.drawing.background);
    let mut marks: Vec<_> = picture.is_bare.iter().map(|&bare| bare.then_some(first)).collect();
    let [width, height, columns] =
        [picture.character.width, picture.character.height, picture.area.width].map(i32::from);
    let whole = picture.pixels_under(picture.area);
    for shape in &picture.drawing.shapes {
        let own = hash(shape);
        shape.visit_bounds(|bounds| {
            let Some(Area { left, top, right, bottom }) = bounds.within(whole) else { return };
            for row in top / height..=(bottom - 1) / height {
                let [first, last] = [left, right - 1].map(|x| (row * columns + x / width) as usize);
                for mark in marks[first..=last].iter_mut().flatten() {
                    // The order of the shapes matters too.
                    *mark = (mark.rotate_left(23) ^ own).wrapping_mul(0x9e37_79b9_7f4a_7c15);
                }
            }
        });
    }
    marks
}

/// A little less than a cell of the board.
fn kitty_tile(picture: &Picture) -> Size {
    let side = (picture.drawing.side / 14).max(40) as u16;
    Size::new(side / picture.character.width, side / picture.character.height)
}

/// The area, cut into pieces of at most this size.
fn tiles(area: Rect, most: Size) -> impl Iterator<Item = Rect> {
    let (width, height) = (most.width.max(1), most.height.max(1));
    (area.top()..area.bottom()).step_by(height.into()).flat_map(move |y| {
        let lefts = (area.left()..area.right()).step_by(width.into());
        lefts.map(move |x| Rect::new(x, y, width, height).intersection(area))
    })
}

/// Rectangles that hold just the wanted characters of the area.
fn rectangles(area: Rect, is_wanted: impl Fn(Position) -> bool) -> Vec<Rect> {
    let mut found: Vec<Rect> = Vec::new();
    for row in area.rows() {
        let wanted: Vec<u16> = row.positions().filter(|&at| is_wanted(at)).map(|at| at.x).collect();
        for run in wanted.chunk_by(|a, b| a + 1 == *b) {
            let run = Rect { x: run[0], width: run.len() as u16, ..row };
            let is_above =
                |it: &&mut Rect| (it.x, it.width, it.bottom()) == (run.x, run.width, run.y);
            match found.iter_mut().find(is_above) {
                Some(above) => above.height += 1,
                None => found.push(run),
            }
        }
    }
    found
}
