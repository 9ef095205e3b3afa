//! Playing the part of a terminal that can show pictures. The benchmarks use this too.

use super::pty::Terminal;

/// What ends each frame that changes the picture.
pub(crate) const END_OF_PICTURE: &str = "\x1b[?2026l\x1b[?25l";
pub(crate) const LAST_QUESTION: &str = "\x1b[c";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Protocol {
    Kitty,
    Sixel,
    Iterm,
}

impl Protocol {
    pub(crate) const ALL: [Protocol; 3] = [Protocol::Kitty, Protocol::Sixel, Protocol::Iterm];

    /// Answers the game's questions once it has asked, for characters of this width and height.
    pub(crate) fn answer(self, game: &mut Terminal, (width, height): (u16, u16)) -> &mut Terminal {
        let (first, attributes) = match self {
            Protocol::Kitty => ("\x1b_Gi=31;OK\x1b\\", "62;"),
            Protocol::Sixel => ("\x1b[?1;0;256S", "63;1;4"),
            Protocol::Iterm => ("\x1bP>|iTerm2 3.5\x1b\\", "62;4"),
        };
        game.until("the questions", |view| view.received().contains(LAST_QUESTION));
        game.send(&format!("{first}\x1b[?1016;2$y\x1b[6;{height};{width}t\x1b[?{attributes}c"))
    }
}

/// Does something, waits for the picture that it brings, and says how many bytes came.
#[track_caller]
pub(crate) fn picture_after(
    game: &mut Terminal,
    act: impl FnOnce(&mut Terminal) -> &mut Terminal,
) -> usize {
    let (before, end) = (game.view.bytes().len(), END_OF_PICTURE.as_bytes());
    // It is nearly always at the very end, unless the clock has just ticked.
    let has_come = |bytes: &[u8]| bytes.windows(end.len()).rev().any(|window| window == end);
    act(game).until("a picture", |view| has_come(&view.bytes()[before..]));
    game.view.bytes().len() - before
}
