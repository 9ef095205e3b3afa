//! Telling a paste that has no marks round it from keys that were typed ahead.
//!
//! A key that comes alone is passed on at once. Text that comes faster than anyone types is held
//! until it stops, and is then a paste if it reads as a puzzle or a link, and keys if it does not.

use std::mem::take;
use std::time::{Duration, Instant};

use super::likeness::{Likeness, is_cell, is_varied};
use super::token::Token;
use crate::tui::event::Event;
use crate::tui::keys::Key;

/// So many keys in one read start a burst. A busy line can bunch two or three from a held key.
const BURST: usize = 4;
/// The silence that ends a burst.
pub(super) const LULL: Duration = Duration::from_millis(50);
/// Nobody types `ROW` keys running with gaps as short as this.
const TRICKLE_GAP: Duration = Duration::from_millis(20);
const ROW: usize = 9;

#[derive(Debug, Default)]
pub(super) struct Bursts {
    /// The latest unbroken text. Its first `passed` bytes went on as keys before it showed itself
    /// to be a burst.
    text: String,
    passed: usize,
    held_until: Option<Instant>,
    /// Whether the next key that goes on is not the first of its burst.
    is_under_way: bool,
    last_key: Option<Instant>,
    /// How many reads running have come within `TRICKLE_GAP` of the one before.
    trickled: usize,
}

impl Bursts {
    /// When to call `sort` again, even with nothing.
    pub(super) fn deadline(&self) -> Option<Instant> {
        self.held_until
    }

    /// Takes the tokens of one read, and gives the events that are now certain.
    pub(super) fn sort(&mut self, tokens: Vec<Token>, now: Instant) -> Vec<Event> {
        let is_key = |token: &&Token| matches!(token, Token::Text(_) | Token::Event(Event::Key(_)));
        let keys = tokens.iter().filter(is_key).count();
        if keys > 0 {
            self.note_arrival(now);
        }
        let mut events = Vec::new();
        for token in tokens {
            match token {
                Token::Text(character) => self.text.push(character),
                Token::LatePasteEnd => {
                    let rest = self.text.split_off(self.passed);
                    events.extend((!rest.is_empty()).then_some(Event::Paste(rest)));
                }
                Token::Event(event) => {
                    events.extend(self.release());
                    self.forget_text();
                    events.push(if let Event::Key(key) = event { self.key(key) } else { event });
                }
            }
        }
        if keys >= BURST || keys > 0 && self.is_trickling_grid() {
            self.held_until = Some(now + LULL);
        }
        self.held_until.take_if(|deadline| *deadline <= now);
        if self.held_until.is_none() {
            events.extend(self.release());
        }
        events
    }

    /// Gives up the text that is held, as a paste or as keys.
    pub(super) fn release(&mut self) -> Vec<Event> {
        let passed = std::mem::replace(&mut self.passed, self.text.len());
        let text = take(&mut self.text);
        let held = &text[passed..];
        if held.len() >= BURST {
            let readings = (passed > 0).then_some(text.as_str()).into_iter().chain([held]);
            let best = readings.map(|text| (Likeness::of(text), text)).max_by_key(|pair| pair.0);
            if let Some((Likeness::Faulty | Likeness::Puzzle, paste)) = best {
                self.passed = 0;
                return vec![Event::Paste(paste.to_owned())];
            }
        }
        let keys = held.chars().map(|character| self.key(Key::sent_as(character))).collect();
        self.text = text;
        keys
    }

    fn note_arrival(&mut self, now: Instant) {
        let is_close = self.last_key.replace(now).is_some_and(|last| now < last + TRICKLE_GAP);
        self.trickled = if is_close { self.trickled + 1 } else { 0 };
        if self.held_until.is_none() {
            self.is_under_way = self.trickled >= ROW - 1;
            if !is_close {
                self.forget_text();
            }
        }
    }

    fn forget_text(&mut self) {
        self.text.clear();
        self.passed = 0;
    }

    /// Whether a grid is coming a character or two at a time, as it can through a console.
    fn is_trickling_grid(&self) -> bool {
        let row = || self.text.chars().rev().take(ROW);
        self.trickled > 0
            && row().filter(|&c| is_cell(c) || c.is_whitespace()).count() == ROW
            && row().any(|c| matches!(c, '0' | '.'))
            && is_varied(row(), 3)
    }

    fn key(&mut self, key: Key) -> Event {
        if std::mem::replace(&mut self.is_under_way, true) {
            Event::BurstKey(key)
        } else {
            Event::Key(key)
        }
    }
}
