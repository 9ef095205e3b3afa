//! Figures that are larger than text, and smaller.

/// How thick the lines of a figure are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tui) enum Stroke {
    Light,
    Heavy,
}

/// From 0 to 9, with a space between. Their corners are square, or a 5 would be an S.
const LIGHT: [&str; 3] = [
    "┌─┐ ╶┐  ╶─┐ ╶─┐ ╷ ╷ ┌─╴ ┌─╴ ╶─┐ ┌─┐ ┌─┐",
    "│ │  │  ┌─┘  ─┤ └─┤ └─┐ ├─┐   │ ├─┤ └─┤",
    "└─┘ ╶┴╴ └─╴ ╶─┘   ╵ ╶─┘ └─┘   ╵ └─┘ ╶─┘",
];
const HEAVY: [&str; 3] = [
    "┏━┓ ╺┓  ╺━┓ ╺━┓ ╻ ╻ ┏━╸ ┏━╸ ╺━┓ ┏━┓ ┏━┓",
    "┃ ┃  ┃  ┏━┛  ━┫ ┗━┫ ┗━┓ ┣━┓   ┃ ┣━┫ ┗━┫",
    "┗━┛ ╺┻╸ ┗━╸ ╺━┛   ╹ ╺━┛ ┗━┛   ╹ ┗━┛ ╺━┛",
];
const ASCII: [&str; 3] = [
    " _       _   _       _   _   _   _   _ ",
    "| | /|   _|  _| |_| |_  |_    | |_| |_|",
    "|_| _|_ |_   _|   |  _| |_|   | |_|  _|",
];

/// The three rows of a large figure from 0 to 9.
pub(in crate::tui) fn figure(value: u8, stroke: Stroke, ascii: bool) -> [[char; 3]; 3] {
    let rows = match stroke {
        _ if ascii => ASCII,
        Stroke::Light => LIGHT,
        Stroke::Heavy => HEAVY,
    };
    rows.map(|row| {
        let mut symbols = row.chars().skip(4 * usize::from(value));
        [(); 3].map(|()| symbols.next().unwrap_or(' '))
    })
}

/// A small figure from 0 to 9.
pub(in crate::tui) fn subscript(value: u8) -> char {
    char::from_u32(u32::from('₀') + u32::from(value)).unwrap_or('?')
}
