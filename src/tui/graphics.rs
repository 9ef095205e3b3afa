//! What a terminal has said about the pictures that it can show, and what follows from that.

use ratatui::layout::Size;

use super::host::Host;
use crate::drawing::Rgb;

/// An answer to one of our questions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(not(unix), allow(dead_code, reason = "the console passes no answer on"))]
pub(super) enum Report {
    Background(Rgb),
    /// It named itself as one whose best way is iTerm2's.
    TakesFiles,
    TakesKittys,
    /// The answer to the last question, which nearly every terminal gives.
    Attributes {
        has_sixel: bool,
    },
    SixelColours(u16),
    /// A character's size in pixels.
    Character(Size),
    /// The same, worked out from the size of the window, which may include its padding.
    CharacterByWindow(Size),
    /// It can tell where the mouse is to the pixel.
    FineMouse,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Protocol {
    Kitty,
    Iterm,
    /// With so many colours to a picture.
    Sixel(u16),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Graphics {
    /// Whether the terminal is on this machine, with nothing between it and the game.
    pub(super) is_near: bool,
    pub(super) has_answered: bool,
    pub(super) has_fine_mouse: bool,
    pub(super) background: Option<Rgb>,
    takes_files: bool,
    takes_kittys: bool,
    has_sixel: bool,
    sixel_colours: Option<u16>,
    character: Option<Size>,
    character_by_window: Option<Size>,
}

impl Graphics {
    pub(super) fn expected_of(host: &Host) -> Graphics {
        let is_remote = ["SSH_CONNECTION", "SSH_CLIENT", "SSH_TTY"].iter().any(|it| host.has(it));
        let is_direct = host.multiplexer().is_none() && !host.has("ZELLIJ");
        // The Windows console passes no answer on, so there the player has to ask for the picture.
        // Windows Terminal then scales sixel as if each character were a VT340's.
        let is_assumed = cfg!(windows) && host.has("WT_SESSION");
        Graphics {
            is_near: cfg!(unix) && is_direct && !is_remote,
            has_answered: cfg!(windows),
            has_sixel: is_assumed,
            character: is_assumed.then_some(Size::new(10, 20)),
            ..Graphics::default()
        }
    }

    pub(super) fn hear(&mut self, report: Report) {
        // Some terminals say 0 for "unknown".
        let believed = |size: Size| {
            Some(size).filter(|it| (3..=256).contains(&it.width) && (6..=512).contains(&it.height))
        };
        match report {
            Report::Background(colour) => self.background = Some(colour),
            Report::TakesFiles => self.takes_files = true,
            Report::TakesKittys => self.takes_kittys = true,
            Report::Attributes { has_sixel } => {
                (self.has_answered, self.has_sixel) = (true, has_sixel);
            }
            Report::SixelColours(count) => self.sixel_colours = Some(count),
            Report::Character(size) => self.character = believed(size),
            Report::CharacterByWindow(size) => self.character_by_window = believed(size),
            Report::FineMouse => self.has_fine_mouse = true,
        }
    }

    /// The best way to send a picture, once all the answers are in.
    pub(super) fn protocol(&self) -> Option<Protocol> {
        let sixel = Protocol::Sixel(self.sixel_colours.unwrap_or(256).clamp(2, 256));
        let ways = [
            (self.takes_files, Protocol::Iterm),
            (self.takes_kittys, Protocol::Kitty),
            (self.has_sixel, sixel),
        ];
        ways.into_iter().find(|&(works, _)| works && self.has_answered).map(|(_, way)| way)
    }

    pub(super) fn character(&self) -> Option<Size> {
        self.character.or(self.character_by_window)
    }
}

#[cfg(test)]
impl Graphics {
    /// Of a near terminal that has given these answers.
    pub(super) fn after(reports: &[Report]) -> Graphics {
        let mut graphics = Graphics { is_near: true, ..Graphics::default() };
        reports.iter().for_each(|&report| graphics.hear(report));
        graphics
    }
}

#[cfg(test)]
mod tests {
    use super::Report::*;
    use super::*;

    #[test]
    fn the_protocol_is_the_best_that_the_terminal_has_named() {
        let [plain, sixel] = [false, true].map(|has_sixel| Attributes { has_sixel });
        for (reports, expected) in [
            (&[][..], None),
            (&[plain], None),
            (&[TakesKittys], None),
            (&[TakesKittys, sixel], Some(Protocol::Kitty)),
            (&[TakesFiles, TakesKittys, sixel], Some(Protocol::Iterm)),
            (&[SixelColours(1024), sixel], Some(Protocol::Sixel(256))),
            (&[SixelColours(16), sixel], Some(Protocol::Sixel(16))),
        ] {
            assert_eq!(Graphics::after(reports).protocol(), expected, "{reports:?}");
        }
    }

    #[test]
    fn a_character_has_the_size_that_the_terminal_says_unless_that_is_absurd() {
        let (said, worked_out) = (Size::new(10, 20), CharacterByWindow(Size::new(11, 21)));
        assert_eq!(Graphics::after(&[Character(said), worked_out]).character(), Some(said));
        for absurd in [Size::new(0, 0), Size::new(9000, 20)] {
            assert_eq!(Graphics::after(&[Character(absurd)]).character(), None);
        }
    }

    #[test]
    #[cfg(unix)]
    fn a_terminal_behind_ssh_or_a_multiplexer_is_not_near() {
        let is_near = |variables| Graphics::expected_of(&Host::with(variables)).is_near;
        assert!(is_near("TERM=xterm-kitty"));
        for far in ["SSH_CONNECTION=x", "SSH_TTY=x", "TMUX=x", "STY=x", "TERM=screen", "ZELLIJ=0"] {
            assert!(!is_near(far), "{far}");
        }
    }
}
