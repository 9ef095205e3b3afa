//! One key press, as it is bound and as it is named on screen.

use std::fmt;

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

/// The zero of each script whose keyboards have digits of their own. The other nine follow it.
const ZEROS: &str = "０٠۰߀०০੦૦୦௦౦೦൦෦๐໐༠၀႐០᠐᱐꯰𞥐";

/// A key with its modifiers. Shift is part of a character (`H`, `?`), not a modifier of one, because
/// terminals and keyboard layouts disagree on when they report it. The digit row is the exception,
/// where a terminal reports it in full.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(in crate::tui) struct Key {
    pub(in crate::tui) code: KeyCode,
    modifiers: KeyModifiers,
    /// For Shift and a digit, what they type on the player's keyboard.
    sign: Option<char>,
}

impl Key {
    pub(in crate::tui) const ESC: Key = Key::plain(KeyCode::Esc);

    pub(in crate::tui) const fn plain(code: KeyCode) -> Key {
        Key { code, modifiers: KeyModifiers::NONE, sign: None }
    }

    /// The key that makes a terminal send this character.
    pub(in crate::tui) fn sent_as(character: char) -> Key {
        let with_ctrl = |key: u8| Key::new(KeyCode::Char(key.into()), KeyModifiers::CONTROL);
        match character {
            '\r' => Key::plain(KeyCode::Enter),
            '\t' => Key::plain(KeyCode::Tab),
            '\x1b' => Key::ESC,
            '\x7f' => Key::plain(KeyCode::Backspace),
            '\0' => with_ctrl(b' '),
            '\x01'..='\x1a' => with_ctrl(character as u8 - 0x01 + b'a'),
            '\x1c'..='\x1f' => with_ctrl(character as u8 - 0x1c + b'4'),
            _ => Key::plain(KeyCode::Char(character)),
        }
    }

    #[cfg(any(unix, test))]
    pub(in crate::tui) fn shifted_digit(digit: char, sign: char) -> Key {
        Key { code: KeyCode::Char(digit), modifiers: KeyModifiers::SHIFT, sign: Some(sign) }
    }

    #[cfg(unix)]
    pub(in crate::tui) fn with(self, modifiers: KeyModifiers) -> Key {
        Key::new(self.code, self.modifiers | modifiers)
    }

    pub(in crate::tui) fn new(code: KeyCode, modifiers: KeyModifiers) -> Key {
        let held = modifiers & (KeyModifiers::SHIFT | KeyModifiers::CONTROL | KeyModifiers::ALT);
        let (code, modifiers) = match code {
            // Some terminals send these bytes for Backspace and Enter.
            KeyCode::Char('h') if held == KeyModifiers::CONTROL => {
                (KeyCode::Backspace, KeyModifiers::NONE)
            }
            KeyCode::Char('j') if held == KeyModifiers::CONTROL => {
                (KeyCode::Enter, KeyModifiers::NONE)
            }
            // Windows reports AltGr, which only picks a character, as Ctrl+Alt.
            KeyCode::Char(c)
                if held.contains(KeyModifiers::CONTROL | KeyModifiers::ALT)
                    && !c.is_ascii_alphanumeric() =>
            {
                (code, KeyModifiers::NONE)
            }
            KeyCode::Char(_) | KeyCode::BackTab => (code, held - KeyModifiers::SHIFT),
            KeyCode::Tab if held.contains(KeyModifiers::SHIFT) => {
                (KeyCode::BackTab, held - KeyModifiers::SHIFT)
            }
            _ => (code, held),
        };
        Key { code, modifiers, sign: None }
    }

    /// The key with this name in the settings: `u`, `H`, `é`, `alt-5`, `shift-up`, `ctrl-r`.
    pub(in crate::tui) fn parse(name: &str) -> Option<Key> {
        let (mut rest, mut modifiers) = (name, KeyModifiers::NONE);
        while let Some((prefix, after)) = rest.split_once('-').filter(|_| rest != "-") {
            modifiers |= match prefix.to_ascii_lowercase().as_str() {
                "ctrl" => KeyModifiers::CONTROL,
                "alt" => KeyModifiers::ALT,
                "shift" => KeyModifiers::SHIFT,
                _ => return None,
            };
            rest = after;
        }
        let code = match (rest.parse::<char>(), modifiers.contains(KeyModifiers::SHIFT)) {
            (Ok(c), true) if c.is_ascii_alphabetic() => KeyCode::Char(c.to_ascii_uppercase()),
            (Ok(c), false) if !c.is_control() => KeyCode::Char(c),
            (Ok(digit @ '1'..='9'), true) if modifiers == KeyModifiers::SHIFT => {
                return Some(Key { code: KeyCode::Char(digit), modifiers, sign: None });
            }
            // What Shift makes of a sign depends on the layout: bind that character.
            (Ok(_), _) => return None,
            (Err(_), _) => named(&rest.to_ascii_lowercase())?,
        };
        Some(Key::new(code, modifiers))
    }

    /// The character that it types, if it is a plain one.
    pub(in crate::tui) fn character(self) -> Option<char> {
        self.sign.or(self.code.as_char().filter(|_| self.modifiers.is_empty()))
    }

    /// The keys whose binding it may take, the nearest first: `Shift+1` and then `!`, or `۴` and
    /// then `4`.
    pub(super) fn readings(self) -> impl Iterator<Item = Key> {
        let typed = self.sign.map(|sign| Key::plain(KeyCode::Char(sign)));
        let digit = self.code.as_char().and_then(ascii_digit);
        let digit = digit.map(|digit| Key { code: KeyCode::Char(digit), ..self });
        [Key { sign: None, ..self }].into_iter().chain(typed).chain(digit)
    }

    /// Whether it is a digit with Ctrl or Shift, which terminals report only when they are asked.
    pub(super) fn needs_full_report(self) -> bool {
        matches!(self.code, KeyCode::Char('0'..='9'))
            && self.modifiers.intersects(KeyModifiers::CONTROL | KeyModifiers::SHIFT)
    }

    /// The key without Alt, if it has Alt. Esc and a key in one burst arrive as Alt and that key.
    pub(in crate::tui) fn without_alt(self) -> Option<Key> {
        let modifiers = self.modifiers - KeyModifiers::ALT;
        (modifiers != self.modifiers).then(|| Key::new(self.code, modifiers))
    }
}

fn ascii_digit(character: char) -> Option<char> {
    let from = |zero: char| char::from_digit(u32::from(character).checked_sub(zero.into())?, 10);
    ZEROS.chars().find_map(from)
}

/// The key that has this word for its name.
fn named(word: &str) -> Option<KeyCode> {
    Some(match word {
        "up" => KeyCode::Up,
        "down" => KeyCode::Down,
        "left" => KeyCode::Left,
        "right" => KeyCode::Right,
        "home" => KeyCode::Home,
        "end" => KeyCode::End,
        "pageup" => KeyCode::PageUp,
        "pagedown" => KeyCode::PageDown,
        "enter" => KeyCode::Enter,
        "esc" => KeyCode::Esc,
        "tab" => KeyCode::Tab,
        "backtab" => KeyCode::BackTab,
        "backspace" => KeyCode::Backspace,
        "delete" | "del" => KeyCode::Delete,
        "insert" | "ins" => KeyCode::Insert,
        "space" => KeyCode::Char(' '),
        "minus" | "hyphen" => KeyCode::Char('-'),
        _ => KeyCode::F((1..=24).find(|number| word == format!("f{number}"))?),
    })
}

impl From<KeyEvent> for Key {
    fn from(event: KeyEvent) -> Key {
        Key::new(event.code, event.modifiers)
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names = [
            (KeyModifiers::CONTROL, "Ctrl+"),
            (KeyModifiers::ALT, "Alt+"),
            (KeyModifiers::SHIFT, "Shift+"),
        ];
        for (modifier, name) in names {
            if self.modifiers.contains(modifier) {
                f.write_str(name)?;
            }
        }
        match self.code {
            KeyCode::Char(' ') => f.write_str("Space"),
            KeyCode::Char(c) if self.modifiers.contains(KeyModifiers::CONTROL) => {
                write!(f, "{}", c.to_ascii_uppercase())
            }
            KeyCode::Char(c) => write!(f, "{c}"),
            KeyCode::Up => f.write_str("↑"),
            KeyCode::Down => f.write_str("↓"),
            KeyCode::Left => f.write_str("←"),
            KeyCode::Right => f.write_str("→"),
            KeyCode::Enter => f.write_str("Enter"),
            KeyCode::Backspace => f.write_str("Backspace"),
            KeyCode::Delete => f.write_str("Delete"),
            KeyCode::BackTab => f.write_str("Shift+Tab"),
            KeyCode::PageUp => f.write_str("PgUp"),
            KeyCode::PageDown => f.write_str("PgDn"),
            other => write!(f, "{other}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_give_the_keys_that_a_terminal_sends() {
        let sent = |code, modifiers| Some(Key::from(KeyEvent::new(code, modifiers)));
        assert_eq!(Key::parse("H"), sent(KeyCode::Char('H'), KeyModifiers::SHIFT));
        assert_eq!(Key::parse("shift-h"), Key::parse("H"));
        assert_eq!(Key::parse("?"), sent(KeyCode::Char('?'), KeyModifiers::SHIFT));
        assert_eq!(Key::parse("alt-é"), sent(KeyCode::Char('é'), KeyModifiers::ALT));
        assert_eq!(Key::parse("alt--"), sent(KeyCode::Char('-'), KeyModifiers::ALT));
        assert_eq!(Key::parse("shift-tab"), sent(KeyCode::BackTab, KeyModifiers::SHIFT));
        assert_eq!(Key::parse("Backspace"), sent(KeyCode::Char('h'), KeyModifiers::CONTROL));
    }

    #[test]
    fn every_word_for_a_key_is_read_in_any_case() {
        let words = "up down left right home end pageup pagedown enter esc tab backtab backspace \
                     delete del insert ins space minus hyphen f1 F24 Ctrl-ALT-Left";
        let names = words.split(' ').map(|word| Key::parse(word).unwrap().code);
        assert_eq!(names.collect::<std::collections::HashSet<_>>().len(), 19);
        assert_eq!(Key::parse("ctrl-minus"), Key::parse("ctrl--"));
    }

    #[test]
    fn every_listed_script_has_its_ten_digits_in_order() {
        for zero in ZEROS.chars() {
            let digits: Vec<char> = (zero..).take(10).filter(|digit| digit.is_numeric()).collect();
            let read: String = digits.into_iter().filter_map(ascii_digit).collect();
            assert_eq!(read, "0123456789", "{zero}");
        }
        assert_eq!(['²', '₄', 'é'].map(ascii_digit), [None; 3]);
    }

    #[test]
    fn keys_that_no_terminal_sends_are_refused() {
        for name in
            ["", "shift-/", "ctrl-shift-1", "cmd-q", "a-b", "ctrl+x", "entr", "f0", "f25", "alt-"]
        {
            assert_eq!(Key::parse(name), None, "{name}");
        }
    }
}
