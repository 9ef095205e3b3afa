//! The styles that no theme file sets. They follow from those that it does, so that any theme,
//! however old, has all of them in its own colours.

use ratatui::style::{Color, Style};

use super::fit::Depth;
use super::roles::{CageStyles, Theme};
use crate::order::Order;

type Channels = [f32; 3];

fn channels(colour: Option<Color>) -> Option<Channels> {
    let Color::Rgb(red, green, blue) = colour? else { return None };
    Some([red, green, blue].map(f32::from))
}

fn colour(channel: impl Fn(usize) -> f32) -> Color {
    let [red, green, blue] = [0, 1, 2].map(|index| channel(index).round() as u8);
    Color::Rgb(red, green, blue)
}

/// The colour so far along the way from one to the other.
fn blend(from: Option<Color>, to: Option<Color>, share: f32) -> Option<Color> {
    let (from, to) = (channels(from)?, channels(to)?);
    Some(colour(|index| from[index] + share * (to[index] - from[index])))
}

/// The way in which a colour leans from another, with each channel between 0 and 1.
#[derive(Clone, Copy)]
struct Hue(Channels);

impl Hue {
    /// All but blue, which is the cursor's.
    const PURE: [Hue; 5] = [
        Hue([1.0, 0.0, 0.0]),
        Hue([1.0, 1.0, 0.0]),
        Hue([0.0, 1.0, 0.0]),
        Hue([0.0, 1.0, 1.0]),
        Hue([1.0, 0.0, 1.0]),
    ];

    fn distance(self, other: Hue) -> f32 {
        self.0.iter().zip(other.0).map(|(a, b)| (a - b).abs()).sum()
    }

    /// `None` if it leans by less than `least`.
    fn of(colour: Option<Color>, from: Channels, least: f32) -> Option<Hue> {
        let colour = channels(colour)?;
        let lean = [0, 1, 2].map(|index| colour[index] - from[index]);
        let [low, high] = [f32::min, f32::max].map(|pick| pick(pick(lean[0], lean[1]), lean[2]));
        (high - low >= least).then(|| Hue(lean.map(|it| (it - low) / (high - low))))
    }

    /// The colour of this hue whose channels run from the one level to the other.
    fn between(self, (low, high): (f32, f32)) -> Color {
        colour(|index| low + self.0[index] * (high - low))
    }
}

/// Pairs of the levels that the 256 colours are mixed from.
const DARKEST: (f32, f32) = (0.0, 95.0);
const DUSKY: (f32, f32) = (95.0, 135.0);
const PALE: (f32, f32) = (175.0, 255.0);
const PALEST: (f32, f32) = (215.0, 255.0);

/// It would be taken for an error.
const DARK_RED: Color = Color::Indexed(52);

impl Theme {
    /// Works out the rest of the styles, for a terminal of this depth.
    pub(super) fn derive(&mut self, depth: Depth) {
        self.depth = depth;
        let edge = blend(self.grid.fg, self.wall.fg, 0.4).map_or(self.grid, |it| self.grid.fg(it));
        let (tint, lit, sum, note) = (Style::new(), self.peer, self.sum, self.note);
        self.uncaged = CageStyles { tint, lit, sum, edge, note };
        self.cages = self.tints.map(|tint| self.cage_styles(tint));
        self.glows = [0.07, 0.14, 0.21].map(|share| {
            blend(self.screen.bg, self.good.fg, share)
                .map_or(Style::new(), |it| Style::new().bg(it))
        });
        if depth == Depth::Indexed {
            self.fit_tints_to_256();
            self.keep_hues_among_256();
        }
    }

    fn is_dark(&self) -> bool {
        channels(self.screen.bg).is_some_and(|paper| paper[1] < 128.0)
    }

    fn cage_styles(&self, tint: Style) -> CageStyles {
        let mut cage = CageStyles { tint, ..self.uncaged };
        let (Some(paper), Some(tint)) = (channels(self.screen.bg), channels(cage.tint.bg)) else {
            return cage;
        };
        // It moves as far as `peer` moves from the screen, so that the cages still show through.
        if let Some(peer) = channels(self.peer.bg) {
            cage.lit = self.peer.bg(colour(|index| tint[index] + peer[index] - paper[index]));
        }
        // A theme that gives sums a colour of their own keeps it.
        if self.sum.fg.is_none_or(|sum| Some(sum) == self.screen.fg) {
            cage.sum.fg = self.ink_for(cage.tint).or(cage.sum.fg);
        }
        cage
    }

    fn hue_of(&self, tint: Style) -> Option<Hue> {
        Hue::of(tint.bg, channels(self.screen.bg)?, 4.0)
    }

    /// The colour of text that plainly belongs with the tint, unless that would pass for an entry.
    fn ink_for(&self, tint: Style) -> Option<Color> {
        let entry = Hue::of(self.entry.fg, [0.0; 3], 24.0);
        let hue = self.hue_of(tint).filter(|hue| entry.is_none_or(|it| hue.distance(it) > 0.6))?;
        Some(hue.between(if self.is_dark() { PALE } else { DARKEST }))
    }

    /// Among 256 colours, the nearest to every soft tint is one and the same grey. On a light
    /// screen each takes a pastel of its own. No hue is dark enough for a dark one, so there the
    /// cages are two greys, and the hue goes into what is written on them.
    fn fit_tints_to_256(&mut self) {
        let Some(paper) = channels(self.screen.bg) else { return };
        let grey =
            |steps: usize| colour(|_| ((paper[1] / 10.0).floor() + steps as f32) * 10.0 - 2.0);
        let mut pastels = Hue::PURE.to_vec();
        for (number, tint) in self.tints.into_iter().enumerate() {
            let (hue, ink, dark) = (self.hue_of(tint), self.ink_for(tint), self.is_dark());
            let cage = &mut self.cages[number];
            if dark && channels(tint.bg).is_some() {
                self.screen = self.screen.bg(grey(0));
                (cage.tint, cage.lit) = (tint.bg(grey(1 + number % 2)), cage.lit.bg(grey(3)));
                cage.note.fg = ink.or(cage.note.fg);
                cage.edge.fg = Some(hue.map_or(Color::Indexed(244), |hue| hue.between(DUSKY)));
            } else if let Some(hue) = hue {
                pastels.order_by(|a, b| hue.distance(*b).total_cmp(&hue.distance(*a)));
                let pastel = pastels.pop().unwrap_or(hue);
                cage.tint = tint.bg(pastel.between(PALEST));
                cage.lit = cage.lit.bg(Color::Indexed(254));
            }
        }
    }

    /// A dark background that means something must not round to a grey like the cages', nor a paint
    /// to a colour that means something else. Such a paint turns grey, and its letter tells it.
    fn keep_hues_among_256(&mut self) {
        let washes = [
            &mut self.cursor_cage,
            &mut self.same_cell,
            &mut self.selection,
            &mut self.hint_cell,
            &mut self.hint_other,
        ];
        for style in washes.into_iter().chain(&mut self.paints) {
            let nearest = style.bg.map(|it| Depth::Indexed.nearest(it));
            let hue = Hue::of(style.bg, [0.0; 3], 24.0).filter(|_| is_dark_grey(nearest));
            style.bg = hue.map(|hue| Depth::Indexed.nearest(hue.between(DARKEST))).or(nearest);
        }
        let taken = [self.cursor_cage.bg, self.same_cell.bg, Some(DARK_RED)];
        let grey = Color::Indexed(if self.is_dark() { 237 } else { 252 });
        for paint in self.paints.iter_mut().filter(|it| it.fg.is_some() && it.bg.is_some()) {
            paint.bg = paint.bg.filter(|_| !taken.contains(&paint.bg)).or(Some(grey));
        }
    }
}

fn is_dark_grey(colour: Option<Color>) -> bool {
    matches!(colour, Some(Color::Indexed(16 | 59 | 232..=243)))
}
