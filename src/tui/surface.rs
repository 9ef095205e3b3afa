//! Putting a frame on the real terminal: its text, and then its picture.

use std::io::{self, Write};

use crossterm::terminal::{Clear, ClearType};
use ratatui::Terminal;
use ratatui::backend::CrosstermBackend;

use super::app::App;
use super::terminal::{Output, Painter};

/// Between these a terminal holds back what it is sent, so that no half-made picture shows.
const HOLD: &[u8] = b"\x1b[?2026h";
/// Some terminals show the cursor again after a picture.
const RELEASE: &[u8] = b"\x1b[?2026l\x1b[?25l";

pub(super) struct Surface {
    text: Terminal<CrosstermBackend<Output>>,
    out: Output,
    pub(super) painter: Painter,
}

impl Surface {
    pub(super) fn new(out: &Output) -> io::Result<Surface> {
        let text = Terminal::new(CrosstermBackend::new(out.clone()))?;
        Ok(Surface { text, out: out.clone(), painter: Painter::default() })
    }

    /// Clears the screen, so that the next frame is drawn whole. ratatui's own `clear` asks where
    /// the cursor is, and waits two seconds for a terminal that does not say.
    pub(super) fn blank(&mut self) -> io::Result<()> {
        self.text.swap_buffers();
        self.text.backend_mut().write_all(self.painter.forget().as_bytes())?;
        crossterm::queue!(self.text.backend_mut(), Clear(ClearType::All))
    }

    pub(super) fn draw(&mut self, app: &mut App) -> io::Result<()> {
        let (size, mut update) = (self.text.current_buffer_mut().area, Vec::new());
        self.text.try_draw(|frame| {
            // ratatui has cleared a screen whose new size it found before we were told.
            if frame.area() != size {
                self.out.write_all(self.painter.forget().as_bytes())?;
            }
            update = self.painter.update(app.draw(frame.buffer_mut()).as_ref());
            self.out.write_all(if update.is_empty() { &[] } else { HOLD })?;
            self.out.flush()
        })?;
        if !update.is_empty() {
            self.out.write_all(&update)?;
            self.out.write_all(RELEASE)?;
        }
        self.out.flush()
    }
}
