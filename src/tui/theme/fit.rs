//! Fitting colours to what the terminal can show.

use std::io;

use ratatui::style::Color;
use termprofile::{DetectorSettings, TermProfile, TermVars};

use crate::drawing::Rgb;
use crate::tui::host::{Host, Multiplexer};

/// How many colours the terminal has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::tui) enum Depth {
    /// None, or the player set `NO_COLOR`.
    None,
    Sixteen,
    Indexed,
    #[default]
    True,
}

/// The terminal's own background.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tui) enum Backdrop {
    Dark,
    Light,
}

impl Depth {
    pub(in crate::tui) fn detect(host: &Host) -> Depth {
        if host.has("NO_COLOR") {
            return Depth::None;
        }
        // GNU screen garbles full colour, whatever it has inherited from the terminal outside it.
        let is_limited = host.multiplexer() == Some(Multiplexer::Screen)
            && host.variable("FORCE_COLOR") != "truecolor";
        let most = if is_limited { Depth::Indexed } else { Depth::True };
        // termprofile would ask tmux about this, which costs a process at start-up. tmux reduces
        // colours for its own terminal anyway. Windows Terminal has them all, and sets no TERM.
        if matches!(host.variable("COLORTERM"), "truecolor" | "24bit")
            || host.has("WT_SESSION") && !host.has("TERM")
        {
            return most;
        }
        let settings = DetectorSettings::new().enable_tmux_info(false);
        let mut vars = TermVars::from_source(&host.variables, &io::stdout(), settings);
        vars.meta.is_terminal = true;
        // These guess at build servers' log viewers, where no game is played.
        vars.special = Default::default();
        match TermProfile::detect_with_vars(vars) {
            // A terminal that does not name itself is as likely as any to have the basic colours.
            TermProfile::NoColor if cfg!(unix) && !host.has("TERM") && !host.has("FORCE_COLOR") => {
                Depth::Sixteen
            }
            TermProfile::NoTty | TermProfile::NoColor => Depth::None,
            TermProfile::Ansi16 => Depth::Sixteen,
            TermProfile::Ansi256 => Depth::Indexed,
            TermProfile::TrueColor => most,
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
fn channels_of(index: u8) -> [u8; 3] {
    let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
    match index.saturating_sub(16) {
        grey @ 216.. => [8 + 10 * (grey - 216); 3],
        cube => [cube / 36, cube / 6 % 6, cube % 6].map(level),
    }
}

/// xterm's first 16 colours, which stand in for the terminal's own.
const BASIC: [(Color, u32); 16] = [
    (Color::Black, 0x000000),
    (Color::Red, 0xcd0000),
    (Color::Green, 0x00cd00),
    (Color::Yellow, 0xcdcd00),
    (Color::Blue, 0x0000ee),
    (Color::Magenta, 0xcd00cd),
    (Color::Cyan, 0x00cdcd),
    (Color::Gray, 0xe5e5e5),
    (Color::DarkGray, 0x7f7f7f),
    (Color::LightRed, 0xff0000),
    (Color::LightGreen, 0x00ff00),
    (Color::LightYellow, 0xffff00),
    (Color::LightBlue, 0x5c5cff),
    (Color::LightMagenta, 0xff00ff),
    (Color::LightCyan, 0x00ffff),
    (Color::White, 0xffffff),
];

/// `None` for the terminal's default colour.
pub(super) fn rgb(colour: Color) -> Option<Rgb> {
    match colour {
        Color::Rgb(red, green, blue) => Some(Rgb([red, green, blue])),
        Color::Indexed(index @ 16..) => Some(Rgb(channels_of(index))),
        Color::Indexed(index) => rgb(BASIC[usize::from(index)].0),
        _ => rgb(Color::from_u32(BASIC.iter().find(|(named, _)| *named == colour)?.1)),
    }
}

pub(super) fn colour_of(Rgb([red, green, blue]): Rgb) -> Color {
    Color::Rgb(red, green, blue)
}

/// How unlike two colours look. The eye weighs green most, and red more as colours get redder.
fn distance(one: [u8; 3], other: [u8; 3]) -> u32 {
    let redness = u32::from(one[0].midpoint(other[0]));
    let weights = [512 + redness, 1024, 767 - redness];
    (0..3).map(|n| weights[n] * u32::from(one[n].abs_diff(other[n])).pow(2)).sum()
}

impl Backdrop {
    pub(in crate::tui) fn of(background: Rgb) -> Backdrop {
        let [red, green, blue] = background.0.map(f32::from);
        let brightness = 0.3 * red + 0.59 * green + 0.11 * blue;
        if brightness > 127.5 { Backdrop::Light } else { Backdrop::Dark }
    }

    /// A guess for a terminal that has not said: some set `COLORFGBG` to "15;0" and the like.
    pub(in crate::tui) fn guess(host: &Host) -> Backdrop {
        match host.variable("COLORFGBG").rsplit(';').next() {
            Some("7" | "15") => Backdrop::Light,
            _ => Backdrop::Dark,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_depth_is_what_the_nearest_terminal_can_show() {
        for (variables, expected) in [
            ("TERM=xterm", Depth::Sixteen),
            ("TERM=xterm-256color", Depth::Indexed),
            ("TERM=xterm-256color COLORTERM=truecolor", Depth::True),
            ("TERM=xterm-kitty NO_COLOR=1", Depth::None),
            ("WT_SESSION=1", Depth::True),
            ("TERM=screen TMUX=socket COLORTERM=truecolor", Depth::True),
            ("TERM=screen STY=1.pts COLORTERM=truecolor", Depth::Indexed),
            ("TERM=xterm-256color STY=1.pts COLORTERM=truecolor", Depth::Indexed),
            ("TERM=screen.xterm-kitty", Depth::Indexed),
            ("TERM=screen STY=1.pts FORCE_COLOR=truecolor", Depth::True),
        ] {
            assert_eq!(Depth::detect(&Host::with(variables)), expected, "{variables}");
        }
    }

    #[test]
    fn a_terminal_without_a_name_has_colour() {
        assert_ne!(Depth::detect(&Host::with("")), Depth::None);
    }
}
