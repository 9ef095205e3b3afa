//! What an escape sequence says: a key, the mouse, the focus, or a reply to a query.

use crossterm::event::{KeyCode, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};

use super::reports::report;
use super::sequence::Sequence;
use crate::tui::event::Event;
use crate::tui::keys::Key;

/// Nothing, for a sequence that the game has no use for.
pub(super) fn meaning(sequence: Sequence) -> Option<Event> {
    match sequence {
        _ if let Some(report) = report(sequence) => Some(Event::Report(report)),
        Sequence::String(..) => None,
        Sequence::Control("", b'I') => Some(Event::Focus(true)),
        Sequence::Control("", b'O') => Some(Event::Focus(false)),
        Sequence::Control(parameters, last @ (b'M' | b'm')) => {
            // SGR reports start with `<`. rxvt's do not, and add 32 to the button.
            let (parameters, offset) = match parameters.strip_prefix('<') {
                None if last == b'm' => return None,
                None => (parameters, 32),
                Some(rest) => (rest, 0),
            };
            let numbers = Numbers::read(parameters)?;
            let button = numbers.get(0, 0)?.checked_sub(offset)?;
            mouse(button, numbers.get(1, 0)?, numbers.get(2, 0)?, last == b'm')
        }
        Sequence::OldMouse(bytes) => {
            let [button, x, y] = bytes.map(|byte| u32::from(byte).checked_sub(32));
            mouse(button?, x?, y?, false)
        }
        Sequence::Control(parameters, last) => {
            control_key(&Numbers::read(parameters)?, last).map(Event::Key)
        }
        Sequence::Shifted(parameters, last) => {
            shifted_key(&Numbers::read(parameters)?, last).map(Event::Key)
        }
        Sequence::ConsoleFunction(letter) => {
            Some(Event::Key(Key::plain(KeyCode::F(letter - b'A' + 1))))
        }
    }
}

/// The key that sends ESC and then this character.
pub(super) fn with_alt(character: char) -> Key {
    Key::sent_as(character).with(KeyModifiers::ALT)
}

/// Parameters: fields parted by `;`, each of parts parted by `:`. Any part may be left out.
struct Numbers(Vec<Vec<Option<u32>>>);

impl Numbers {
    /// Nothing, if they have a private mark or an intermediate byte, as most replies do.
    fn read(parameters: &str) -> Option<Numbers> {
        let is_plain = parameters.bytes().all(|byte| matches!(byte, b'0'..=b';'));
        let parts = |field: &str| field.split(':').map(|part| part.parse().ok()).collect();
        is_plain.then(|| Numbers(parameters.split(';').map(parts).collect()))
    }

    fn get(&self, field: usize, part: usize) -> Option<u32> {
        *self.0.get(field)?.get(part)?
    }

    fn character(&self, field: usize, part: usize) -> Option<char> {
        self.get(field, part).and_then(char::from_u32)
    }

    /// Nothing, if the key is being released, or is held with Super, which no binding can name.
    fn modifiers(&self, field: usize) -> Option<KeyModifiers> {
        const RELEASE: u32 = 3;
        const SUPER_HYPER_META: u32 = 8 | 16 | 32;
        let bits = self.get(field, 0).unwrap_or(1).saturating_sub(1);
        (self.get(field, 1) != Some(RELEASE) && bits & SUPER_HYPER_META == 0).then(|| held(bits))
    }
}

/// Shift, Alt and Ctrl are the three lowest bits, for keys and for the mouse.
fn held(bits: u32) -> KeyModifiers {
    let named = [(1, KeyModifiers::SHIFT), (2, KeyModifiers::ALT), (4, KeyModifiers::CONTROL)];
    named.into_iter().filter(|(bit, _)| bits & bit != 0).map(|(_, modifier)| modifier).collect()
}

fn control_key(numbers: &Numbers, last: u8) -> Option<Key> {
    let modifiers = numbers.modifiers(1)?;
    let (code, implied) = match (numbers.get(0, 0), last) {
        (Some(_), b'u') => return kitty_key(numbers, modifiers),
        // xterm's modifyOtherKeys.
        (Some(27), b'~') => return Some(character_key(numbers.character(2, 0)?, modifiers)),
        (Some(number), b'~') => (numbered_key(number)?, KeyModifiers::NONE),
        // rxvt says what is held by the last byte.
        (Some(number), b'$') => (numbered_key(number)?, KeyModifiers::SHIFT),
        (Some(number), b'^') => (numbered_key(number)?, KeyModifiers::CONTROL),
        (None, b'a'..=b'd') => (lettered_key(last.to_ascii_uppercase())?, KeyModifiers::SHIFT),
        // This is also how the cursor's position is reported.
        (_, b'R') => return None,
        (None | Some(1), _) => (lettered_key(last)?, KeyModifiers::NONE),
        _ => return None,
    };
    Some(Key::new(code, modifiers | implied))
}

fn shifted_key(numbers: &Numbers, last: u8) -> Option<Key> {
    let is_bare = numbers.get(0, 0).is_none();
    Some(match last {
        b'a'..=b'd' if is_bare => {
            Key::new(lettered_key(last.to_ascii_uppercase())?, KeyModifiers::CONTROL)
        }
        // The number pad, if some program has left it in application mode.
        b'M' | b'X' | b'j'..=b'y' if is_bare => Key::sent_as((last - 0x40).into()),
        _ => Key::new(lettered_key(last)?, numbers.modifiers(numbers.0.len() - 1)?),
    })
}

fn lettered_key(letter: u8) -> Option<KeyCode> {
    Some(match letter {
        b'A' => KeyCode::Up,
        b'B' => KeyCode::Down,
        b'C' => KeyCode::Right,
        b'D' => KeyCode::Left,
        b'F' => KeyCode::End,
        b'H' => KeyCode::Home,
        b'P'..=b'S' => KeyCode::F(letter - b'P' + 1),
        b'Z' => KeyCode::BackTab,
        _ => return None,
    })
}

fn numbered_key(number: u32) -> Option<KeyCode> {
    const FUNCTION_KEYS: [u32; 20] =
        [11, 12, 13, 14, 15, 17, 18, 19, 20, 21, 23, 24, 25, 26, 28, 29, 31, 32, 33, 34];
    Some(match number {
        1 | 7 => KeyCode::Home,
        2 => KeyCode::Insert,
        3 => KeyCode::Delete,
        4 | 8 => KeyCode::End,
        5 => KeyCode::PageUp,
        6 => KeyCode::PageDown,
        _ => KeyCode::F((1..).zip(FUNCTION_KEYS).find(|&(_, sent)| sent == number)?.0),
    })
}

/// kitty's keyboard protocol: `key:shifted:key on a US keyboard ; modifiers ; text u`.
fn kitty_key(numbers: &Numbers, modifiers: KeyModifiers) -> Option<Key> {
    let key = numbers.character(0, 0)?;
    if ('\u{e000}'..='\u{f8ff}').contains(&key) {
        return Some(Key::new(number_pad_key(key)?, modifiers));
    }
    let place = numbers.character(0, 2).unwrap_or(key);
    let is_digit_key = matches!(place, '1'..='9');
    let has_shift = modifiers.contains(KeyModifiers::SHIFT);
    let shifted = numbers.character(0, 1).filter(|_| has_shift);
    let typed = numbers.character(2, 0).or(shifted).filter(|typed| !typed.is_control());
    Some(match typed {
        // On AZERTY, Shift is how the digit itself is typed.
        Some(sign) if modifiers == KeyModifiers::SHIFT && is_digit_key && !sign.is_numeric() => {
            Key::shifted_digit(place, sign)
        }
        // Ctrl+C must be Ctrl+C on a Russian keyboard too.
        _ if modifiers.contains(KeyModifiers::CONTROL) && (is_digit_key || !key.is_ascii()) => {
            character_key(place, modifiers)
        }
        Some(typed) => Key::new(KeyCode::Char(typed), modifiers),
        None => character_key(key, modifiers),
    })
}

/// kitty numbers the keys that have no character. The others, such as Shift itself, are of no use.
fn number_pad_key(key: char) -> Option<KeyCode> {
    use KeyCode::{Delete, Down, End, Home, Insert, Left, PageDown, PageUp, Right, Up};
    const FIRST: u32 = 57399;
    let typing = "0123456789./*-+\r=,".chars().map(|character| Key::sent_as(character).code);
    let moving = [Left, Right, Up, Down, PageUp, PageDown, Home, End, Insert, Delete];
    typing.chain(moving).nth(u32::from(key).checked_sub(FIRST)? as usize)
}

/// A key that was reported by its character. It means what it would in any other terminal.
fn character_key(character: char, modifiers: KeyModifiers) -> Key {
    match (character, modifiers) {
        ('[', KeyModifiers::CONTROL) => Key::ESC,
        ('i', KeyModifiers::CONTROL) => Key::plain(KeyCode::Tab),
        ('m', KeyModifiers::CONTROL) => Key::plain(KeyCode::Enter),
        // Caps Lock makes no difference to these.
        (_, KeyModifiers::CONTROL) => Key::sent_as(character.to_ascii_lowercase()).with(modifiers),
        // Shift may still be down from the key before, and other terminals pass over it here.
        ('\r' | '\x1b' | '\x08' | '\x7f', _) => {
            Key::sent_as(character).with(modifiers - KeyModifiers::SHIFT)
        }
        _ if modifiers.contains(KeyModifiers::SHIFT) => {
            Key::sent_as(character.to_ascii_uppercase()).with(modifiers)
        }
        _ => Key::sent_as(character).with(modifiers),
    }
}

/// Terminals count from 1. Motion with no button down is of no use.
fn mouse(code: u32, x: u32, y: u32, released: bool) -> Option<Event> {
    const MODIFIERS: u32 = 4 | 8 | 16;
    const BUTTONS: [MouseButton; 3] = [MouseButton::Left, MouseButton::Middle, MouseButton::Right];
    let kind = match (code & !MODIFIERS) as usize {
        button @ 0..3 if released => MouseEventKind::Up(BUTTONS[button]),
        button @ 0..3 => MouseEventKind::Down(BUTTONS[button]),
        // The older reports do not say which button it was.
        3 => MouseEventKind::Up(MouseButton::Left),
        button @ 32..35 => MouseEventKind::Drag(BUTTONS[button - 32]),
        64 => MouseEventKind::ScrollUp,
        65 => MouseEventKind::ScrollDown,
        _ => return None,
    };
    let [column, row] = [x, y].map(|at| u16::try_from(at.saturating_sub(1)).unwrap_or(u16::MAX));
    Some(Event::Mouse(MouseEvent { kind, column, row, modifiers: held(code >> 2) }))
}
