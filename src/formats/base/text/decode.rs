//! Character encodings.

use std::io::{self, Cursor, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;

pub(super) type Bytes = Box<dyn Read + Send>;

/// How files that are not text begin.
const NOT_TEXT: [(&[u8], &str); 7] = [
    (b"%PDF", "a PDF"),
    (b"\x89PNG", "a picture"),
    (b"\xff\xd8\xff", "a picture"),
    (b"GIF8", "a picture"),
    (b"PK\x03\x04", "a zip archive or an office document"),
    (b"\xd0\xcf\x11\xe0", "an office document"),
    (b"\x1f\x8b", "a compressed file"),
];

/// The source without its byte-order mark, and as UTF-8 if it was UTF-16. It reads the first bytes.
pub(super) fn without_utf16(mut source: Bytes) -> io::Result<Bytes> {
    let mut start = Vec::new();
    source.by_ref().take(4).read_to_end(&mut start)?;
    if let Some((_, kind)) = NOT_TEXT.iter().find(|(sign, _)| start.starts_with(sign)) {
        return Err(io::Error::other(format!("it is {kind}, not text")));
    }
    // UTF-16 without a mark shows in the zero half of each ASCII character.
    let missing_mark: &[u8] = match start[..] {
        [1..=127, 0, ..] => b"\xff\xfe",
        [0, 1..=127, ..] => b"\xfe\xff",
        _ => b"",
    };
    // A terminal that has signalled the end would wait for more if it were asked again.
    let rest: Bytes = if start.len() < 4 { Box::new(io::empty()) } else { source };
    let whole = Cursor::new([missing_mark, &start].concat()).chain(rest);
    Ok(Box::new(DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(whole)))
}

/// The bytes as UTF-8 or, where they are not, as an older Windows editor meant them.
pub(super) fn to_text(bytes: Vec<u8>) -> String {
    let windows_1252 = |&byte: &u8| match byte {
        0x85 => '…',
        0x91 | 0x92 => '\'',
        0x93 | 0x94 => '"',
        0x95 => '•',
        0x96 | 0x97 => '-',
        _ => char::from(byte),
    };
    String::from_utf8(bytes)
        .unwrap_or_else(|error| error.as_bytes().iter().map(windows_1252).collect())
}
