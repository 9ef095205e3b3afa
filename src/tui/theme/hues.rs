//! The colours of clues. No theme file sets them: they are as light or dark as its other colours.

use ratatui::style::{Color, Style};

use super::fit::{Depth, colour_of, rgb};
use super::roles::Theme;
use crate::drawing::{Rgb, Shades, Tone};
use crate::puzzle::Hue;
use crate::scene::Outline;

impl Theme {
    /// For a screen of this ink and paper.
    pub(super) fn shades(&self, [ink, paper]: [Rgb; 2]) -> Shades {
        let away = |colour: &Rgb| (colour.luminance() - paper.luminance()).abs();
        let is_inkward = |it: &Rgb| {
            (it.luminance() > paper.luminance()) == (ink.luminance() > paper.luminance())
        };
        let grounds = [self.cursor_cage, self.same_cell, self.selection, self.hint_cell];
        let grounds = grounds.iter().chain(&self.paints).filter_map(|style| rgb(style.bg?));
        let deepest = grounds.filter(is_inkward).max_by(|a, b| away(a).total_cmp(&away(b)));
        // A theme with no grounds to go by, or with odd ones, gets a soft grey's.
        let is_fit = |it: &Rgb| (0.02..0.5).contains(&(away(it) / away(&ink)));
        let deepest = deepest.filter(is_fit).unwrap_or(paper.towards(ink, 42));
        let inks = [self.entry, self.note, self.corner, self.conflict, self.good, self.warning];
        let inks = inks.iter().filter_map(|style| rgb(style.fg?)).chain([ink]);
        let weakest = inks.filter(|it| away(it) > 2.0 * away(&deepest));
        let weakest = weakest.min_by(|a, b| away(a).total_cmp(&away(b))).unwrap_or(ink);
        Shades {
            paper,
            ink,
            deepest: deepest.luminance(),
            weakest: weakest.luminance(),
            is_grey: false,
        }
    }

    /// `None` if the screen's colours are the terminal's own, and so unknown.
    fn own_shades(&self) -> Option<Shades> {
        let known = |colour| matches!(colour, Color::Rgb(..) | Color::Indexed(16..));
        let [ink, paper] =
            [self.screen.fg, self.screen.bg].map(|it| rgb(it.filter(|&it| known(it))?));
        Some(self.shades([ink?, paper?]))
    }

    /// Whether it has no colour at all.
    pub(super) fn is_monochrome(&self) -> bool {
        [self.screen, self.accent, self.entry, self.good].iter().all(|style| style.fg.is_none())
    }

    /// The characters of a clue on the text board.
    pub(in crate::tui) fn clue_ink(&self, hue: Hue, emphasis: Option<Outline>) -> Style {
        let fg = match (self.own_shades(), hue.family()) {
            (_, Hue::Ink | Hue::Paper) => None,
            (Some(shades), _) => {
                // Rounding to 256 colours can cost contrast, so it starts with more.
                let spare = if self.depth == Depth::Indexed { 80 } else { 0 };
                Some(
                    self.depth
                        .nearest(colour_of(shades.of(hue, Tone::Text).towards(shades.ink, spare))),
                )
            }
            (None, Hue::Red) => self.conflict.fg,
            (None, Hue::Orange | Hue::Yellow) => self.warning.fg,
            (None, Hue::Green) => self.good.fg,
            (None, Hue::Blue) => self.accent.fg,
            (None, Hue::Purple) => self.corner.fg,
            (None, Hue::Grey | Hue::Own(_)) => None,
        };
        let ink = Style { fg: fg.or(self.screen.fg).or(Some(Color::Reset)), ..Style::new() };
        match emphasis {
            None => ink.not_bold().not_dim(),
            Some(Outline::Cursor) if hue != Hue::Ink => ink.bold().not_dim(),
            Some(outline) => ink.patch(self.outlined_sum(outline)).bold().not_dim(),
        }
    }

    /// The background of a clue on the text board, if the theme can have one.
    pub(in crate::tui) fn clue_ground(&self, hue: Hue, tone: Tone) -> Option<Color> {
        let shades = self.own_shades().filter(|_| hue != Hue::Paper)?;
        // Among 256 colours no hue is dark enough, and its ink tells it.
        let hue = if shades.is_dark() && self.depth == Depth::Indexed { Hue::Grey } else { hue };
        Some(self.depth.nearest(colour_of(shades.of(hue, tone))))
    }

    /// A black dot on a dark screen has to be on a light patch, or it would be a white one.
    pub(in crate::tui) fn black_dot(&self, ink: Style) -> Style {
        match self.own_shades() {
            Some(shades) if shades.is_dark() => {
                let patch = self.depth.nearest(colour_of(shades.of(Hue::Grey, Tone::Line)));
                Style { fg: self.screen.bg, bg: Some(patch), ..ink }
            }
            None if !self.is_monochrome() => ink.fg(Color::Black).bg(Color::Gray).not_bold(),
            _ => ink,
        }
    }
}
