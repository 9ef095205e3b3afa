//! Reading a Unix terminal's bytes, with a time limit.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::os::fd::{AsFd, AsRawFd};
use std::time::Instant;

use rustix::event::{FdSetElement, Timespec, fd_set_insert, fd_set_num_elements, select};

use super::parser::Parser;
use super::token::Token;

pub(super) struct Keyboard {
    terminal: File,
    parser: Parser,
}

impl Keyboard {
    pub(super) fn open() -> io::Result<Keyboard> {
        // The puzzle may have come down a pipe.
        let terminal = match io::stdin() {
            input if input.is_terminal() => input.as_fd().try_clone_to_owned()?.into(),
            _ => File::open("/dev/tty")?,
        };
        Ok(Keyboard { terminal, parser: Parser::default() })
    }

    /// What comes next, which may be nothing. It returns by the deadline, and fails once the
    /// terminal is gone.
    pub(super) fn read(&mut self, deadline: Option<Instant>) -> io::Result<Vec<Token>> {
        match self.read_bytes(deadline.into_iter().chain(self.parser.deadline()).min()) {
            Ok(Some(bytes)) => Ok(self.parser.feed(&bytes, Instant::now())),
            Ok(None) => Ok(self.parser.hear_nothing(Instant::now())),
            Err(error) if is_passing(&error) => Ok(Vec::new()),
            Err(error) => Err(error),
        }
    }

    fn read_bytes(&mut self, deadline: Option<Instant>) -> io::Result<Option<Vec<u8>>> {
        if !self.has_bytes_by(deadline)? {
            return Ok(None);
        }
        let mut buffer = [0; 4096];
        match self.terminal.read(&mut buffer)? {
            0 => Err(io::ErrorKind::UnexpectedEof.into()),
            length => Ok(Some(buffer[..length].to_vec())),
        }
    }

    /// It uses `select`, because `poll` does not work on `/dev/tty` in macOS.
    #[expect(unsafe_code, reason = "select takes bare file descriptors")]
    fn has_bytes_by(&self, deadline: Option<Instant>) -> io::Result<bool> {
        let patience = deadline.map(|deadline| deadline.saturating_duration_since(Instant::now()));
        let patience = patience.and_then(|patience| Timespec::try_from(patience).ok());
        let descriptor = self.terminal.as_raw_fd();
        let mut set = vec![FdSetElement::default(); fd_set_num_elements(1, descriptor + 1)];
        fd_set_insert(&mut set, descriptor);
        // SAFETY: the set's one descriptor stays open for as long as `self` is borrowed.
        let ready =
            unsafe { select(descriptor + 1, Some(&mut set), None, None, patience.as_ref()) };
        Ok(ready? > 0)
    }
}

fn is_passing(error: &io::Error) -> bool {
    matches!(error.kind(), io::ErrorKind::Interrupted | io::ErrorKind::WouldBlock)
}
