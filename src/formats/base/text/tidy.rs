//! The one place where look-alike characters become the plain ones that the formats know.

use unicode_normalization::UnicodeNormalization;

/// What forums, chats and string literals put round a puzzle.
const WRAPPERS: [&str; 9] =
    ["[code]", "[/code]", "[CODE]", "[/CODE]", "<pre>", "</pre>", "<code>", "</code>", "\\n"];

/// The zero of each other script's digits that keyboards type.
const ZEROS: [char; 6] = ['\u{660}', '\u{6f0}', '\u{966}', '\u{9e6}', '\u{e50}', '\u{1040}'];

/// The line in plain characters. Spaces and tabs stay, since they can stand for empty cells.
pub(crate) fn tidy(line: &str) -> String {
    let mut text = if line.bytes().all(|byte| matches!(byte, b' '..=b'~' | b'\t')) {
        line.to_owned()
    } else {
        without_colour_codes(line).nfkc().filter_map(plain).collect()
    };
    if text.contains(['[', '<', '\\']) {
        text = WRAPPERS.iter().fold(text, |text, wrapper| text.replace(wrapper, " "));
    }
    // A quoted reply starts each line with `>`.
    let unquoted = text.trim_start_matches(['>', ' ']).len();
    text.drain(..text.len() - unquoted);
    text
}

fn without_colour_codes(line: &str) -> String {
    let mut pieces = line.split("\u{1b}[");
    let before = pieces.next().unwrap_or_default();
    let after_codes = pieces.map(|piece| {
        let rest = piece.trim_start_matches(|c: char| c.is_ascii_digit() || c == ';' || c == ':');
        rest.strip_prefix(|c: char| c.is_ascii_alphabetic()).unwrap_or(rest)
    });
    std::iter::once(before).chain(after_codes).collect()
}

/// The plain character that `c` looks like, or none if it is invisible.
fn plain(c: char) -> Option<char> {
    Some(match c {
        '\t' | ' '..='~' => c,
        '·' | '•' | '∙' | '⋅' | '・' | '。' | '‧' | '◦' | '○' | '●' | '〇' | '□' | '▢' | '☐'
        | '⬜' => '.',
        '‐'..='―' | '−' | 'ー' => '-',
        '×' | '✕' => 'x',
        '∗' => '*',
        '‘' | '’' | '‚' => '\'',
        '“' | '”' | '„' | '«' | '»' => '"',
        '、' | '،' => ',',
        '│' | '┃' | '║' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏' | '¦' | '∣' => '|',
        // The other box-drawing characters, which must not pass for the blank `-`.
        '\u{2500}'..='\u{257f}' => '=',
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' => {
            return None;
        }
        '\u{feff}' | '\u{fe0e}' | '\u{fe0f}' | '\u{20e3}' => return None,
        _ if c.is_control() => return None,
        _ if c.is_whitespace() => ' ',
        _ => ZEROS
            .iter()
            .find_map(|&zero| char::from_digit(u32::from(c).checked_sub(zero.into())?, 10))
            .unwrap_or(c),
    })
}
