//! ASCII mode: a last pass over the frame, so that no screen can forget it.

use ratatui::buffer::Buffer;
use unicode_normalization::UnicodeNormalization;

use super::host::{Host, Multiplexer};

/// Whether the terminal is likely to lack box lines and small digits, or to draw them wide.
pub(super) fn is_needed(host: &Host) -> bool {
    let locales = ["LC_ALL", "LC_CTYPE", "LANG"].map(|name| host.variable(name).to_lowercase());
    let locale = locales.into_iter().find(|value| !value.is_empty()).unwrap_or_default();
    // A locale that names no charset says nothing, as a rule: SSH often leaves it unset in a UTF-8
    // terminal. But GNU screen then takes the bytes of box lines for control codes.
    let is_telling = locale.contains('.') || host.multiplexer() == Some(Multiplexer::Screen);
    host.variable("TERM") == "linux" || is_telling && !locale.contains("utf")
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
        '≠' => '!',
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
    fn a_named_legacy_charset_asks_for_ascii_and_in_screen_an_unnamed_one_does_too() {
        let locales = ["", "C", "en_GB.UTF-8", "C.utf8", "de_DE.ISO-8859-1", "ja_JP.eucJP"];
        let needs =
            |terminal| locales.map(|l| is_needed(&Host::with(&format!("{terminal} LANG={l}"))));
        assert_eq!(needs("TERM=xterm"), [false, false, false, false, true, true]);
        assert_eq!(needs("TERM=screen TMUX=socket"), needs("TERM=xterm"));
        assert_eq!(needs("TERM=screen STY=1.pts"), [true, true, false, false, true, true]);
        assert_eq!(needs("TERM=linux"), [true; 6]);
    }
}
