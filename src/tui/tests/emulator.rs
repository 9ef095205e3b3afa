//! A terminal's pixels, from the bytes of all three protocols. It panics on any that it does not
//! know, and on a picture that could scroll the screen.

use std::collections::BTreeMap;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};

use crate::drawing::{Pixels, Rgb, decode_png};
use crate::tui::picture::pixels_of;

/// The colour of each pixel, by its row and then its column. `None` where text shows.
pub(super) type Glass = Vec<Vec<Option<Rgb>>>;

pub(super) struct Emulator {
    character: Size,
    text: Buffer,
    cursor: Position,
    /// Sixel and iTerm2's pictures, which become part of the screen.
    glass: Glass,
    /// kitty's, which float over it.
    images: BTreeMap<String, (Position, Pixels)>,
    /// The keys and the text of an image that is still arriving.
    arriving: Option<(String, String)>,
    most_colours: usize,
}

pub(super) fn blank_glass(screen: Rect, character: Size) -> Glass {
    let whole = pixels_of(screen, character);
    vec![vec![None; whole.width() as usize]; whole.height() as usize]
}

/// A colour as it is after sixel, which counts in hundredths.
pub(super) fn in_hundredths(Rgb(channels): Rgb) -> Rgb {
    Rgb(channels.map(|channel| (f32::from(channel) / 2.55).round() as u8))
}

/// The value of a key among `a=1,b=2` or `a=1;b=2`.
fn value<'k>(keys: &'k str, key: &str) -> &'k str {
    let mut pairs = keys.split([',', ';']).filter_map(|pair| pair.split_once('='));
    pairs.find(|&(name, _)| name == key).map_or("", |(_, value)| value)
}

impl Emulator {
    pub(super) fn new(screen: Rect, character: Size, most_colours: usize) -> Emulator {
        Emulator {
            character,
            text: Buffer::empty(screen),
            cursor: Position::ORIGIN,
            glass: blank_glass(screen, character),
            images: BTreeMap::new(),
            arriving: None,
            most_colours,
        }
    }

    /// Text rubs out what is under it, and only the characters that have changed are sent.
    pub(super) fn write_text(&mut self, text: &Buffer) {
        for at in text.area.positions().filter(|&at| text[at] != self.text[at]) {
            let area = pixels_of(Rect::from((at, Size::new(1, 1))), self.character);
            for row in &mut self.glass[area.top as usize..area.bottom as usize] {
                row[area.left as usize..area.right as usize].fill(None);
            }
        }
        self.text = text.clone();
    }

    pub(super) fn receive(&mut self, bytes: &[u8]) {
        let mut rest = str::from_utf8(bytes).unwrap();
        while !rest.is_empty() {
            let openers =
                [("\x1b[", "H"), ("\x1b_G", "\x1b\\"), ("\x1bP", "\x1b\\"), ("\x1b]", "\x07")];
            let (opener, closer) = openers.into_iter().find(|it| rest.starts_with(it.0)).unwrap();
            let body;
            (body, rest) = rest[opener.len()..].split_once(closer).unwrap();
            match opener {
                "\x1b[" => {
                    let (row, column) = body.split_once(';').unwrap();
                    let [x, y] = [column, row].map(|it| it.parse::<u16>().unwrap() - 1);
                    self.cursor = Position { x, y };
                }
                "\x1b_G" => self.kitty(body),
                "\x1bP" => self.sixel(body),
                _ => self.iterm(body),
            }
        }
    }

    fn kitty(&mut self, body: &str) {
        let (keys, text) = body.split_once(';').unwrap_or((body, ""));
        assert!(text.len() <= 4096 && value(keys, "q") == "2", "{keys}");
        match (value(keys, "a"), value(keys, "d")) {
            ("d", "A") => return self.images.clear(),
            ("d", "I") => return drop(self.images.remove(value(keys, "i")).unwrap()),
            ("T", _) => self.arriving = Some((keys.to_owned(), text.to_owned())),
            ("", _) => self.arriving.as_mut().unwrap().1.push_str(text),
            _ => panic!("{keys}"),
        }
        if let Some((keys, text)) = self.arriving.take_if(|_| value(keys, "m") == "0") {
            assert_eq!((value(&keys, "f"), value(&keys, "C")), ("100", "1"));
            let pixels = decode_png(&STANDARD.decode(text).unwrap());
            self.images.insert(value(&keys, "i").to_owned(), (self.cursor, pixels));
        }
    }

    fn iterm(&mut self, body: &str) {
        let (keys, text) = body.strip_prefix("1337;File=").unwrap().split_once(':').unwrap();
        let (file, number) = (STANDARD.decode(text).unwrap(), |key| value(keys, key).parse());
        let pixels = decode_png(&file);
        let [width, height] = [self.character.width, self.character.height].map(usize::from);
        assert_eq!(
            [number("inline"), number("size"), number("width"), number("height")],
            [1, file.len(), pixels.width / width, pixels.height() / height].map(Ok)
        );
        lay(&mut self.glass, self.cursor, self.character, &pixels);
    }

    fn sixel(&mut self, body: &str) {
        let mut bytes = body.strip_prefix("9;1q").unwrap().bytes().peekable();
        let corner = pixels_of(Rect::from((self.cursor, Size::new(1, 1))), self.character);
        let floor = self.glass.len() - usize::from(self.character.height);
        let (mut x, mut y) = (0, corner.top as usize);
        let (mut palette, mut colour, mut count) = (BTreeMap::new(), None, 1);
        while let Some(byte) = bytes.next() {
            let text = std::iter::from_fn(|| bytes.next_if(|it| matches!(it, b'0'..=b'9' | b';')));
            let text = String::from_utf8(text.collect()).unwrap();
            let numbers: Vec<usize> =
                text.split_terminator(';').map(|it| it.parse().unwrap()).collect();
            match (byte, &numbers[..]) {
                (b'"', [1, 1, ..=1000, ..=1000]) => {}
                (b'#', &[place, 2, red, green, blue]) if place < self.most_colours => {
                    palette.insert(place, Rgb([red, green, blue].map(|it| it as u8)));
                }
                (b'#', [place]) => colour = Some(palette[place]),
                (b'!', &[times]) => count = times,
                (b'$', []) => x = 0,
                (b'-', []) => (x, y) = (0, y + 6),
                (b'?'..=b'~', []) => {
                    assert!(y + 6 <= floor, "a band reaches the last line");
                    for row in (0..6).filter(|row| (byte - b'?') >> row & 1 == 1) {
                        self.glass[y + row][corner.left as usize + x..][..count].fill(colour);
                    }
                    x += std::mem::replace(&mut count, 1);
                }
                _ => panic!("{} {numbers:?}", char::from(byte)),
            }
        }
    }

    pub(super) fn seen(&self) -> Glass {
        let mut glass = self.glass.clone();
        self.images.values().for_each(|(at, pixels)| lay(&mut glass, *at, self.character, pixels));
        glass
    }
}

/// Puts the pixels on the glass, from this character on.
pub(super) fn lay(glass: &mut Glass, at: Position, character: Size, pixels: &Pixels) {
    let corner = pixels_of(Rect::from((at, Size::new(1, 1))), character);
    for (y, row) in (corner.top as usize..).zip(pixels.colours.chunks(pixels.width)) {
        let places = &mut glass[y][corner.left as usize..][..row.len()];
        places.iter_mut().zip(row).for_each(|(place, &colour)| *place = Some(colour));
    }
}
