//! Where a character or an escape sequence ends. What it means is another matter.

pub(super) const ESC: u8 = 0x1b;
const BELL: u8 = 0x07;
/// No terminal sends a control sequence this long. Strings have no such limit.
const LONGEST_CONTROL: usize = 256;

/// A whole escape sequence, without the bytes that open it or close a string.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Sequence<'a> {
    /// CSI, `ESC [`: its parameters, with any private mark and intermediates, and its last byte.
    Control(&'a str, u8),
    /// SS3, `ESC O`: the same.
    Shifted(&'a str, u8),
    /// `ESC [ [` and a letter: F1 to F5 on the Linux console.
    ConsoleFunction(u8),
    /// `ESC [ M` and three bytes: the mouse, in a terminal that has no better way to report it.
    OldMouse([u8; 3]),
    /// OSC, DCS or APC: which of `]`, `P` and `_` opened it, and its text.
    String(u8, &'a [u8]),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Scan<'a> {
    Partial,
    Character(char),
    /// ESC and a character that opens no sequence.
    Alt(char),
    Whole(Sequence<'a>),
    /// It can never be whole. So many bytes at its end belong to whatever comes next.
    Broken {
        others: usize,
    },
}

/// Judges bytes that were `Partial` without the last one. It looks only at their two ends, so a
/// long string costs no more for each byte than a short one.
pub(super) fn scan(bytes: &[u8]) -> Scan<'_> {
    match *bytes {
        [ESC] | [ESC, b'[' | b'O' | b']' | b'P' | b'_'] => Scan::Partial,
        [ESC, ESC] => Scan::Broken { others: 1 },
        [ESC, b'[', b'['] => Scan::Partial,
        [ESC, b'[', b'[', last @ b'A'..=b'E'] => Scan::Whole(Sequence::ConsoleFunction(last)),
        [ESC, b'[', b'[', _] => Scan::Broken { others: 2 },
        [ESC, b'[', b'M', .., 1..b' '] => Scan::Broken { others: 1 },
        [ESC, b'[', b'M', button, x, y] => Scan::Whole(Sequence::OldMouse([button, x, y])),
        [ESC, b'[', b'M', ..] => Scan::Partial,
        [ESC, b'[', ref parameters @ .., last] => control(parameters, last, Sequence::Control),
        [ESC, b'O', ref parameters @ .., last] => {
            match control(parameters, last, Sequence::Shifted) {
                Scan::Broken { .. } => Scan::Broken { others: bytes.len() - 2 },
                scan => scan,
            }
        }
        [ESC, opener @ (b']' | b'P' | b'_'), ref text @ ..] => string(opener, text),
        [ESC, ref rest @ ..] => character(rest, Scan::Alt),
        _ => character(bytes, Scan::Character),
    }
}

fn character(bytes: &[u8], whole: fn(char) -> Scan<'static>) -> Scan<'static> {
    match str::from_utf8(bytes) {
        Ok(text) => text.chars().next().map_or(Scan::Partial, whole),
        Err(error) if error.error_len().is_none() => Scan::Partial,
        Err(_) => Scan::Broken { others: usize::from(bytes.len() > 1) },
    }
}

fn control<'a>(parameters: &'a [u8], last: u8, whole: fn(&'a str, u8) -> Sequence<'a>) -> Scan<'a> {
    // rxvt ends a shifted key with `$`, which elsewhere comes just before the end.
    let ends_key = last == b'$' && matches!(parameters, [b'1'..=b'9'] | [b'1'..=b'9', b'0'..=b'9']);
    match (last, str::from_utf8(parameters)) {
        (b' '..=b'?', _) if !ends_key && parameters.len() < LONGEST_CONTROL => Scan::Partial,
        (b'@'..=b'~' | b'$', Ok(parameters)) => Scan::Whole(whole(parameters, last)),
        _ => Scan::Broken { others: 1 },
    }
}

fn string(opener: u8, text: &[u8]) -> Scan<'_> {
    // The opener is also a key with Alt: Alt+_ writes a note on AZERTY.
    let is_reply = matches!(
        (opener, text),
        (b']', [b'0'..=b'9' | b'l' | b'L', ..])
            | (b'P', [b'0'..=b'9' | b'>' | b'!' | b'=', ..])
            | (b'_', [b'G', ..])
    );
    match text {
        _ if !is_reply => Scan::Broken { others: text.len() },
        [text @ .., ESC, b'\\'] => Scan::Whole(Sequence::String(opener, text)),
        [.., ESC, _] => Scan::Broken { others: 2 },
        [text @ .., BELL] => Scan::Whole(Sequence::String(opener, text)),
        [.., ESC | b' '..=u8::MAX] => Scan::Partial,
        _ => Scan::Broken { others: 1 },
    }
}
