//! Finding links and codes in a line: the formats that announce themselves.

use crate::formats::base::entry::Entry;
use crate::formats::base::error::Fault;
use crate::formats::classic::hodoku;
use crate::formats::iss;
use crate::formats::killer::jsudoku;
use crate::formats::links::{address, solo};
use crate::puzzle::Puzzle;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::formats) enum Code {
    Link,
    JSudoku,
    Solo,
    Iss,
    Hodoku,
}

impl Code {
    /// Each code of the line, with the place at which it starts.
    pub(in crate::formats) fn find_all(line: &str) -> Vec<(usize, Code)> {
        let mut codes = Vec::new();
        let mut start = 0;
        for word in line.split([' ', '\t', '"', '\'', '<', '>', '`']) {
            if let Some((at, code)) = Code::find(word) {
                // Constraints may have spaces between them.
                let goes_on = code == Code::Iss
                    && matches!(codes.last(), Some((_, Code::Iss)))
                    && !line[..start].trim_end().ends_with(['.', '"', '\'']);
                codes.extend((!goes_on).then_some((start + at, code)));
            }
            start += word.len() + 1;
        }
        codes
    }

    fn find(word: &str) -> Option<(usize, Code)> {
        // Most words of a long list are cells, which none of the searches below need see.
        if !word.bytes().any(|byte| byte > b'9' || byte == b'#') {
            return None;
        }
        let bytes = word.as_bytes();
        let starts_field = |&at: &usize| {
            word.is_char_boundary(at) && (at == 0 || !bytes[at - 1].is_ascii_alphanumeric())
        };
        let by_head = (0..word.len())
            .filter(starts_field)
            .find_map(|at| Some((at, Code::by_head(&word[at..])?)));
        let link = address::start(word).map(|at| (at, Code::Link));
        let iss = iss::start(word).map(|at| (at, Code::Iss));
        [link, by_head, iss].into_iter().flatten().min_by_key(|&(at, _)| at)
    }

    fn by_head(text: &str) -> Option<Code> {
        // Only the head matters, and a line may be long.
        let head = &text[..text.floor_char_boundary(120)];
        if hodoku::starts(head) {
            Some(Code::Hodoku)
        } else if !solo::starts_with_size(head) {
            None
        } else if jsudoku::parts(head).is_some() {
            Some(Code::JSudoku)
        } else {
            solo::starts(head).then_some(Code::Solo)
        }
    }

    /// The puzzle that the text starts with, unless it is a link that has nothing to do with one.
    pub(in crate::formats) fn read(self, text: &str) -> Option<Result<Entry, Fault>> {
        match self {
            Code::Link => address::read(text),
            Code::JSudoku => jsudoku::parts(text).map(jsudoku::read),
            Code::Solo => Some(solo::read(text)),
            Code::Iss => Some(iss::read(text)),
            Code::Hodoku => Some(hodoku::read(text)),
        }
    }

    /// Whether a code that reads well may still go on in the next line.
    pub(in crate::formats) fn is_open_ended(self, so_far: &str) -> bool {
        match self {
            Code::Iss => true,
            Code::JSudoku => so_far.matches(':').count() < 84,
            Code::Hodoku => so_far.matches(':').count() < 7,
            Code::Link | Code::Solo => false,
        }
    }

    /// Whether the `next` line belongs to an open-ended code.
    pub(in crate::formats) fn continues(
        self,
        so_far: &str,
        width: usize,
        next: &str,
        is_proper: &dyn Fn(&Puzzle) -> bool,
    ) -> bool {
        let is_last_fields = |text: &str| {
            text.ends_with(':') && text.chars().all(|c| matches!(c, '0'..='9' | ' ' | ':'))
        };
        match self {
            Code::Iss => iss::continues(so_far, width, next, is_proper),
            _ => is_last_fields(next),
        }
    }
}
