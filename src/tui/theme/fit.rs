//! Fitting colours to what the terminal can show.

use std::env;
use std::io;

use ratatui::style::Color;
use termprofile::{DetectorSettings, TermProfile, TermVars};

/// How many colours the terminal has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tui) enum Depth {
    /// None, or the player set `NO_COLOR`.
    None,
    Sixteen,
    Indexed,
    True,
}

/// The terminal's own background.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tui) enum Backdrop {
    Dark,
    Light,
}

impl Depth {
    pub(in crate::tui) fn detect() -> Depth {
        let variable = |name| env::var(name).unwrap_or_default();
        if !variable("NO_COLOR").is_empty() {
            return Depth::None;
        }
        // termprofile would ask tmux about this, which costs a process at start-up. tmux reduces
        // colours for its own terminal anyway.
        if matches!(variable("COLORTERM").as_str(), "truecolor" | "24bit") {
            return Depth::True;
        }
        let mut vars =
            TermVars::from_env(&io::stdout(), DetectorSettings::new().enable_tmux_info(false));
        // These guess at build servers' log viewers, where no game is played.
        vars.special = Default::default();
        match TermProfile::detect_with_vars(vars) {
            TermProfile::NoTty | TermProfile::NoColor => Depth::None,
            TermProfile::Ansi16 => Depth::Sixteen,
            TermProfile::Ansi256 => Depth::Indexed,
            TermProfile::TrueColor => Depth::True,
        }
    }

    /// Whether the terminal has this colour, or one near enough that text stays readable on it.
    pub(super) fn can_show(self, colour: Color) -> bool {
        match self {
            Depth::None => colour == Color::Reset,
            Depth::Sixteen => !matches!(colour, Color::Rgb(..) | Color::Indexed(16..)),
            Depth::Indexed | Depth::True => true,
        }
    }

    /// The nearest colour that the terminal has.
    pub(super) fn nearest(self, colour: Color) -> Color {
        match (self, colour) {
            (Depth::Indexed, Color::Rgb(red, green, blue)) => {
                let distance = |&index: &u8| distance([red, green, blue], channels_of(index));
                Color::Indexed((16..=u8::MAX).min_by_key(distance).unwrap_or_default())
            }
            _ => colour,
        }
    }
}

/// The red, green and blue of a colour from 16 up, which are the same in every terminal: a cube of
/// six levels, and then greys.
pub(super) fn channels_of(index: u8) -> [u8; 3] {
    let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
    match index.saturating_sub(16) {
        grey @ 216.. => [8 + 10 * (grey - 216); 3],
        cube => [cube / 36, cube / 6 % 6, cube % 6].map(level),
    }
}

/// How unlike two colours look. The eye weighs green most, and red more as colours get redder.
fn distance(one: [u8; 3], other: [u8; 3]) -> u32 {
    let redness = u32::from(one[0].midpoint(other[0]));
    let weights = [512 + redness, 1024, 767 - redness];
    (0..3).map(|n| weights[n] * u32::from(one[n].abs_diff(other[n])).pow(2)).sum()
}

impl Backdrop {
    /// A guess for a terminal that has not said: some set `COLORFGBG` to "15;0" and the like.
    pub(in crate::tui) fn guess() -> Backdrop {
        match env::var("COLORFGBG").unwrap_or_default().rsplit(';').next() {
            Some("7" | "15") => Backdrop::Light,
            _ => Backdrop::Dark,
        }
    }

    /// From the terminal's answer to a query: `rgb:ffff/ffff/ffff`.
    pub(in crate::tui) fn from_answer(answer: &str) -> Option<Backdrop> {
        let channel = |hex: &str| {
            let full = 16_f32.powi(i32::try_from(hex.len()).ok()?) - 1.0;
            Some(f32::from(u16::from_str_radix(hex, 16).ok()?) / full)
        };
        let mut channels = answer.split_once(':')?.1.split('/').map(channel);
        let [red, green, blue] = [channels.next()??, channels.next()??, channels.next()??];
        let brightness = 0.3 * red + 0.59 * green + 0.11 * blue;
        Some(if brightness > 0.5 { Backdrop::Light } else { Backdrop::Dark })
    }
}
