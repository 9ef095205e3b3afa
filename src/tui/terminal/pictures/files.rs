//! The two protocols that carry a PNG: kitty's and iTerm2's. Each draws at the cursor.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use ratatui::layout::Size;

use crate::drawing::{Effort, Pixels, png};

/// Takes away every image of ours, and frees its memory. Text has no effect on them.
pub(super) const KITTY_DELETE_ALL: &str = "\x1b_Ga=d,d=A,q=2\x1b\\";
/// The most that one of kitty's sequences may carry.
const CHUNK: usize = 4096;

/// It takes the place of any image with the same number. The terminal is told not to answer.
pub(super) fn kitty(out: &mut Vec<u8>, number: u32, pixels: &Pixels) {
    let text = STANDARD.encode(png(pixels, Effort::Quick));
    let mut keys = format!("a=T,f=100,i={number},p=1,C=1,");
    let mut chunks = text.as_bytes().chunks(CHUNK).peekable();
    while let Some(chunk) = chunks.next() {
        let more = u8::from(chunks.peek().is_some());
        out.extend(format!("\x1b_G{}q=2,m={more};", std::mem::take(&mut keys)).as_bytes());
        out.extend(chunk);
        out.extend(b"\x1b\\");
    }
}

pub(super) fn kitty_delete(out: &mut Vec<u8>, number: u32) {
    out.extend(format!("\x1b_Ga=d,d=I,i={number},q=2\x1b\\").as_bytes());
}

/// Its size is given in characters, since iTerm2's pixels are not those of a dense screen.
pub(super) fn iterm(out: &mut Vec<u8>, Size { width, height }: Size, pixels: &Pixels) {
    let file = png(pixels, Effort::Quick);
    let keys = format!("size={};width={width};height={height}", file.len());
    let fixed = "inline=1;preserveAspectRatio=0;doNotMoveCursor=1";
    out.extend(format!("\x1b]1337;File={keys};{fixed}:{}\x07", STANDARD.encode(file)).as_bytes());
}
