//! Copying text. The terminal is asked to, which works over SSH too. It never says whether it did.

use std::io::{self, Write};
use std::process::{Command, Stdio};
use std::sync::mpsc::Sender;
use std::thread;

use crossterm::Command as _;
use crossterm::clipboard::CopyToClipboard;

use super::output::Output;
use crate::tui::event::Event;
use crate::tui::host::{Host, Multiplexer};

/// GNU screen drops a longer string than it has room for, and old versions have little.
const SCREEN_PIECE: usize = 200;

#[derive(Debug)]
pub(in crate::tui) struct Clipboard {
    out: Output,
    host: Host,
    events: Sender<Event>,
}

impl Clipboard {
    pub(in crate::tui) fn new(out: Output, host: Host, events: Sender<Event>) -> Clipboard {
        Clipboard { out, host, events }
    }

    pub(in crate::tui) fn copy(&mut self, text: String) -> io::Result<()> {
        let multiplexer = self.host.multiplexer();
        self.out.write_all(&request(&text, multiplexer).map_err(io::Error::other)?)?;
        if multiplexer == Some(Multiplexer::Tmux) {
            // As it comes, tmux ignores that request from a program, but obeys its own command.
            let (events, is_local) = (self.events.clone(), self.host.has("TMUX"));
            thread::Builder::new().name("clipboard".into()).spawn(move || {
                let remark = if is_local && tmux_takes(&text) {
                    "It is in tmux's paste buffer too."
                } else {
                    "tmux passes it on only with \"set -g set-clipboard on\" in tmux.conf."
                };
                // If nobody is listening, the game has ended already.
                let _ = events.send(Event::Remark(remark));
            })?;
        }
        self.out.flush()
    }
}

fn request(text: &str, multiplexer: Option<Multiplexer>) -> Result<Vec<u8>, std::fmt::Error> {
    let mut plain = String::new();
    CopyToClipboard::to_clipboard_from(text).write_ansi(&mut plain)?;
    let mut bytes = plain.clone().into_bytes();
    if multiplexer == Some(Multiplexer::Screen) {
        // screen passes on what is inside a device control string, which `ESC \` would end.
        for piece in plain.replace("\x1b\\", "\x07").as_bytes().chunks(SCREEN_PIECE) {
            bytes.extend([b"\x1bP", piece, b"\x1b\\"].concat());
        }
    }
    Ok(bytes)
}

/// With `-w`, tmux also hands the text to its own terminal's clipboard. That needs tmux 3.2.
fn tmux_takes(text: &str) -> bool {
    let load = || -> io::Result<bool> {
        let mut tmux = Command::new("tmux")
            .args(["load-buffer", "-w", "-"])
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()?;
        let sent =
            tmux.stdin.take().is_some_and(|mut pipe| pipe.write_all(text.as_bytes()).is_ok());
        Ok(tmux.wait()?.success() && sent)
    };
    load().unwrap_or(false)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn screen_is_given_the_request_in_pieces_that_it_passes_on() {
        let sent = |text: &str, to| String::from_utf8(request(text, to).unwrap()).unwrap();
        assert_eq!(sent("123", None), "\x1b]52;c;MTIz\x1b\\");

        let long = sent(&"123".repeat(300), Some(Multiplexer::Screen));
        let pieces: Vec<&str> = long
            .split("\x1bP")
            .skip(1)
            .map(|piece| piece.strip_suffix("\x1b\\").unwrap())
            .collect();
        assert!(pieces.iter().all(|piece| piece.len() <= SCREEN_PIECE));
        assert_eq!(pieces.concat(), format!("\x1b]52;c;{}\x07", "MTIz".repeat(300)));
    }
}
