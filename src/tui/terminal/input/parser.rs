//! From a terminal's bytes to tokens, however the bytes were cut into reads.
//!
//! Only silence tells Esc from the start of an arrow, and Alt+[ from the start of a report. So after
//! a short silence such bytes count as that key. They are still remembered until a longer one, in
//! case the rest of a sequence is only late: it must not be played as digits.

use std::mem::take;
use std::time::{Duration, Instant};

use super::meaning::{meaning, with_alt};
use super::sequence::{ESC, Scan, Sequence, scan};
use super::token::Token;
use crate::tui::event::Event;
use crate::tui::keys::Key;

/// After this silence, bytes that are a key as they stand count as that key.
pub(super) const KEY_WAIT: Duration = Duration::from_millis(50);
/// After this silence, a sequence or a paste that has not ended never will.
pub(super) const LAST_WAIT: Duration = Duration::from_millis(400);

const PASTE_START: Sequence = Sequence::Control("200", b'~');
const PASTE_END: Sequence = Sequence::Control("201", b'~');
const PASTE_END_BYTES: &[u8] = b"\x1b[201~";
const CTRL_C: u8 = 0x03;

#[derive(Debug, Default)]
pub(super) struct Parser {
    /// The start of a character or a sequence; or, while `in_paste`, the paste so far.
    pending: Vec<u8>,
    /// How many of those bytes have counted as a key already.
    spent: usize,
    in_paste: bool,
    /// Whether a paste was given up, and its end mark may yet come.
    awaits_paste_end: bool,
    last_heard: Option<Instant>,
    tokens: Vec<Token>,
}

impl Parser {
    pub(super) fn feed(&mut self, bytes: &[u8], now: Instant) -> Vec<Token> {
        self.last_heard = Some(now);
        self.push_all(bytes);
        take(&mut self.tokens)
    }

    /// When to call `hear_nothing`, if no byte has come by then.
    pub(super) fn deadline(&self) -> Option<Instant> {
        let wait = match self.pending[..] {
            [.., CTRL_C] if self.in_paste => KEY_WAIT,
            _ if self.in_paste => LAST_WAIT,
            [] => return None,
            _ if self.unspent_key().is_some() => KEY_WAIT,
            _ => LAST_WAIT,
        };
        Some(self.last_heard? + wait)
    }

    /// Takes it that nothing has come up to now.
    pub(super) fn hear_nothing(&mut self, now: Instant) -> Vec<Token> {
        while self.deadline().is_some_and(|deadline| deadline <= now) {
            if self.in_paste {
                // Nothing followed it, so it was typed at a game that seemed stuck.
                let interruption = self.pending.pop_if(|byte| *byte == CTRL_C);
                self.end_paste();
                self.awaits_paste_end = true;
                self.push_all(interruption.as_slice());
            } else if let Some(key) = self.unspent_key() {
                self.emit(Event::Key(key));
                self.spent = self.pending.len();
            } else {
                self.give_up(0);
            }
        }
        take(&mut self.tokens)
    }

    fn push_all(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            self.pending.push(byte);
            if !self.in_paste {
                self.advance();
            } else if self.pending.ends_with(PASTE_END_BYTES) {
                self.pending.truncate(self.pending.len() - PASTE_END_BYTES.len());
                self.end_paste();
            }
        }
    }

    fn advance(&mut self) {
        match scan(&self.pending) {
            Scan::Partial => return,
            Scan::Broken { others } => return self.give_up(others),
            Scan::Character(character) if is_text(character) => {
                self.tokens.push(Token::Text(character));
            }
            Scan::Character(character) => self.emit(Event::Key(Key::sent_as(character))),
            Scan::Alt(_) if self.spent > 0 => return self.give_up(0),
            Scan::Alt(character) => self.emit(Event::Key(with_alt(character))),
            Scan::Whole(PASTE_START) => self.in_paste = true,
            Scan::Whole(PASTE_END) => {
                self.tokens.extend(take(&mut self.awaits_paste_end).then_some(Token::LatePasteEnd));
            }
            Scan::Whole(sequence) => match (meaning(sequence), sequence) {
                (Some(event), _) => self.emit(event),
                (None, Sequence::Shifted(..)) => return self.give_up(self.pending.len() - 2),
                (None, _) if self.was_typed() => return self.give_up(0),
                (None, _) => {}
            },
        }
        self.pending.clear();
        self.spent = 0;
    }

    /// Whether a person typed what is pending, key by key. A report's numbers have `;` between them.
    fn was_typed(&self) -> bool {
        self.spent > 0 && !self.pending.contains(&b';')
    }

    /// Drops a sequence that went wrong, but reads again the bytes at its end that are others'.
    fn give_up(&mut self, others: usize) {
        let own = if self.was_typed() { self.spent } else { self.pending.len() - others };
        let rest = self.pending.split_off(own);
        if let Some(key) = self.unspent_key() {
            self.emit(Event::Key(key));
        }
        self.pending.clear();
        self.spent = 0;
        self.push_all(&rest);
    }

    fn unspent_key(&self) -> Option<Key> {
        match self.pending[..] {
            _ if self.spent > 0 => None,
            [ESC] => Some(Key::ESC),
            [ESC, opener] if opener.is_ascii() => Some(with_alt(opener.into())),
            _ => None,
        }
    }

    fn end_paste(&mut self) {
        self.in_paste = false;
        let text = String::from_utf8_lossy(&take(&mut self.pending)).into_owned();
        if !text.is_empty() {
            self.emit(Event::Paste(text));
        }
    }

    fn emit(&mut self, event: Event) {
        self.tokens.push(Token::Event(event));
    }
}

fn is_text(character: char) -> bool {
    !character.is_control() || matches!(character, '\r' | '\n' | '\t')
}
