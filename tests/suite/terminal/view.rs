//! Reading the game off a terminal's screen.

use std::num::NonZeroU16;

use vt100::{MouseProtocolEncoding, MouseProtocolMode, Parser, Screen};

/// ratatui hides the cursor after each frame.
const END_OF_FRAME: &str = "\x1b[?25l";
const CELL_WIDTH: u16 = 7;

/// Columns, then rows.
pub(crate) type Size = (u16, u16);

/// What a terminal shows, and all that it has been sent.
pub(crate) struct View {
    parser: Parser,
    received: Vec<u8>,
}

impl View {
    pub(crate) fn new(size: Size) -> View {
        let mut view = View { parser: Parser::default(), received: Vec::new() };
        view.resize(size);
        view
    }

    pub(crate) fn resize(&mut self, (columns, rows): Size) {
        let [rows, columns] = [rows, columns].map(|length| NonZeroU16::new(length).unwrap());
        self.parser.set_size(rows, columns);
    }

    pub(crate) fn receive(&mut self, bytes: &[u8]) {
        self.parser.process(bytes);
        // Terminals ignore NUL.
        self.received.extend(bytes.iter().filter(|&&byte| byte != 0));
    }

    pub(crate) fn screen(&self) -> &Screen {
        self.parser.screen()
    }

    pub(crate) fn received(&self) -> String {
        String::from_utf8_lossy(&self.received).into_owned()
    }

    pub(crate) fn bytes(&self) -> &[u8] {
        &self.received
    }

    pub(crate) fn is_mid_frame(&self) -> bool {
        self.screen().alternate_screen() && !self.received.ends_with(END_OF_FRAME.as_bytes())
    }

    pub(crate) fn text(&self) -> String {
        self.screen().contents()
    }

    /// Whether it shows the words, wherever their lines break.
    pub(crate) fn has(&self, words: &str) -> bool {
        let squeezed = |text: &str| text.split_whitespace().collect::<String>();
        squeezed(&self.text()).contains(&squeezed(words))
    }

    /// The row and column of the middle of a compact board's cell, which is counted from 0.
    fn middle_of(&self, cell: u16) -> Option<(u16, u16)> {
        let mut lines = (0..).zip(self.screen().rows(0, u16::MAX));
        let (top, left) =
            lines.find_map(|(row, line)| Some((row, line.chars().position(|c| c == '┏')?)))?;
        Some((top + 1 + cell / 9 * 2, left as u16 + 4 + cell % 9 * (CELL_WIDTH + 1)))
    }

    /// What each cell of a compact board shows, row by row. Nothing, if there is no board.
    pub(crate) fn cells(&self) -> Vec<String> {
        let Some((top, left)) = self.middle_of(0) else { return Vec::new() };
        let text = |cell: u16| {
            let (row, middle) = (top + cell / 9 * 2, left + cell % 9 * (CELL_WIDTH + 1));
            let shown = (middle - 3..=middle + 3).filter_map(|x| self.screen().cell(row, x));
            shown.map(vt100::Cell::contents).collect::<String>().replace([' ', '·'], "")
        };
        (0..81).map(text).collect()
    }

    /// The colours and attributes of a compact board's cell.
    pub(crate) fn look_of(&self, cell: u16) -> Option<&vt100::Cell> {
        let (row, column) = self.middle_of(cell)?;
        self.screen().cell(row, column)
    }

    /// The modes that the game switches on and a shell needs off.
    pub(crate) fn modes(&self) -> Vec<&'static str> {
        let (screen, received) = (self.screen(), self.received());
        let is_on = |mode| {
            received.rfind(&format!("\x1b[?{mode}h")) > received.rfind(&format!("\x1b[?{mode}l"))
        };
        let count = |sequence| received.matches(sequence).count();
        let mouse = screen.mouse_protocol_mode() != MouseProtocolMode::None
            || screen.mouse_protocol_encoding() != MouseProtocolEncoding::Default;
        let modes = [
            ("alternate screen", screen.alternate_screen()),
            ("hidden cursor", screen.hide_cursor()),
            ("mouse", mouse),
            ("mouse in pixels", is_on(1016)),
            ("paste", screen.bracketed_paste()),
            ("focus", is_on(1004)),
            ("kitty's keys", count("\x1b[>29u") != count("\x1b[<u")),
            ("xterm's keys", received.rfind("\x1b[>4;2m") > received.rfind("\x1b[>4m")),
        ];
        modes.into_iter().filter_map(|(name, on)| on.then_some(name)).collect()
    }
}
