//! lz-string in base64, the compression of f-puzzles links.

use super::error::Fault;
use super::limits;

const ALPHABET: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

pub(in crate::formats) fn compress(text: &str) -> String {
    // The library pads with one `=` too many.
    let base64 = lz_str::compress_to_base64(text);
    let base64 = base64.trim_end_matches('=');
    format!("{base64:=<0$}", base64.len().next_multiple_of(4))
}

/// The text that `base64` starts with. The data marks its own end, so anything may follow it.
pub(in crate::formats) fn expand(base64: &str) -> Result<String, Fault> {
    let value = |byte| {
        // Mail and chat programs turn `+` into a space; lz-string's URL alphabet has `-` for `/`.
        let byte = match byte {
            b' ' => b'+',
            b'-' => b'/',
            _ => byte,
        };
        ALPHABET.iter().position(|&letter| letter == byte).map(|value| value as u16)
    };
    let values = || base64.bytes().map_while(value);
    check_size(values())?;
    // The library reads one value past the last that it uses.
    let expanded = lz_str::decompress_internal(values().chain([0]), 6).ok_or_else(damaged)?;
    Ok(String::from_utf16_lossy(&expanded))
}

pub(in crate::formats) fn damaged() -> Fault {
    "the data in this link is damaged".into()
}

/// Adds up the lengths of the phrases without building them. The library has no limit of its own,
/// and its output can grow with the square of its input.
fn check_size(values: impl Iterator<Item = u16>) -> Result<(), Fault> {
    let mut bits =
        values.flat_map(|value| (0..6).rev().map(move |bit| usize::from(value >> bit & 1)));
    let mut read = |width: u32| {
        let number: Option<usize> = (0..width).map(|place| Some(bits.next()? << place)).sum();
        number.ok_or_else(|| Fault::cut_short("this link is cut short"))
    };
    // Codes 0 and 1 bring a new character of 8 or 16 bits, and 2 ends the data.
    let mut lengths = vec![0; 3];
    let (mut previous, mut total) = (None, 0);
    while total <= limits::EXPANDED_LINK {
        let width = if previous.is_none() { 2 } else { lengths.len().ilog2() + 1 };
        let length = match read(width)? {
            code @ (0 | 1) => {
                read(8 << code)?;
                lengths.push(1);
                1
            }
            2 => return Ok(()),
            code if code == lengths.len() => previous.ok_or_else(damaged)? + 1,
            code => *lengths.get(code).ok_or_else(damaged)?,
        };
        lengths.extend(previous.replace(length).map(|previous| previous + 1));
        total += length;
    }
    Err(too_large())
}

pub(in crate::formats) fn too_large() -> Fault {
    format!("this link expands to more than the limit of {} KiB", limits::EXPANDED_LINK / 1024)
        .into()
}
