//! ASCII mode: a last pass over the frame, so that no screen can forget it.

use std::env;

use ratatui::buffer::Buffer;
use unicode_normalization::UnicodeNormalization;

/// Whether the terminal is likely to lack box lines and small digits, or to draw them wide.
pub(super) fn is_needed() -> bool {
    let variables = ["LC_ALL", "LC_CTYPE", "LANG"].map(|name| env::var(name).unwrap_or_default());
    let locale = variables.into_iter().find(|value| !value.is_empty()).unwrap_or_default();
    env::var("TERM").is_ok_and(|term| term == "linux") || has_legacy_charset(&locale)
}

/// A locale that names no charset says nothing: SSH often leaves it unset in a UTF-8 terminal.
fn has_legacy_charset(locale: &str) -> bool {
    locale.split_once('.').is_some_and(|(_, charset)| !charset.to_lowercase().starts_with("utf"))
}

pub(super) fn transliterate(buffer: &mut Buffer) {
    for cell in buffer.content.iter_mut().filter(|cell| !cell.symbol().is_ascii()) {
        let symbol = cell.symbol().chars().next().map_or(' ', nearest);
        cell.set_char(symbol);
    }
}

fn nearest(symbol: char) -> char {
    match symbol {
        '─' | '−' | '–' | '—' | '₋' | '⁻' | '╴' | '╶' => '-',
        '━' | '╸' | '╺' => '=',
        '│' | '╵' | '╷' | '▏' => '|',
        '┃' | '╹' | '╻' => '#',
        '╌' | '·' | '○' => '.',
        '\u{a0}' => ' ',
        '╎' => ':',
        '\u{2500}'..='\u{257f}' => '+',
        '▁'..='▃' => '_',
        '\u{2580}'..='\u{259f}' | '■' => '#',
        '×' | '✗' => 'x',
        '•' | '●' | '✓' | '★' => '*',
        '…' => '~',
        '→' | '›' | '▸' => '>',
        '←' | '‹' => '<',
        '↑' => '^',
        '↓' => 'v',
        '’' | '‘' => '\'',
        '“' | '”' => '"',
        // Small digits, and letters with accents, have a plain form inside them.
        _ => symbol.nfkd().find(char::is_ascii_graphic).unwrap_or('?'),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn symbols_keep_their_meaning() {
        assert_eq!(
            "₁₋₄ ⁷é×−┏数"
                .chars()
                .map(|c| if c == ' ' { c } else { nearest(c) })
                .collect::<String>(),
            "1-4 7ex-+?"
        );
    }

    #[test]
    fn only_a_named_legacy_charset_asks_for_ascii() {
        let locales = ["", "C", "en_GB.UTF-8", "C.utf8", "de_DE.ISO-8859-1", "ja_JP.eucJP"];
        assert_eq!(locales.map(has_legacy_charset), [false, false, false, false, true, true]);
    }
}
