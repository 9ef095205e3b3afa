//! Where a list of constraints starts and ends in other text.

use super::read::{is_part, read};
use crate::formats::base::rules;

/// Where in this word a list of constraints starts.
pub(crate) fn start(word: &str) -> Option<usize> {
    let has_arguments = word.contains('~');
    word.match_indices('.').map(|(at, _)| at).find(|&at| match word.as_bytes()[at + 1..] {
        [b'~', b'R' | b'r', ..] => true,
        [b'A'..=b'W', b'a'..=b'w', b'A'..=b'Z' | b'a'..=b'z', ..] => at == 0 || has_arguments,
        _ => false,
    })
}

/// Whether `next` goes on with the same puzzle: it was wrapped, or has a constraint a line.
/// `width` is that of the puzzle's first line.
pub(crate) fn continues(so_far: &str, width: usize, next: &str) -> bool {
    /// Wider than any text is wrapped.
    const WHOLE_PUZZLE: usize = 200;
    let is_closed = so_far.ends_with('.');
    if start(next) == Some(0) {
        let are_alike = so_far.contains("Cage~") == next.contains("Cage~");
        let are_whole = width.max(next.len()) > WHOLE_PUZZLE && next.matches('.').count() > 2;
        return !(is_closed || are_alike && are_whole);
    }
    let is_last_piece = || !is_closed && next.len() < 8 && read(&format!("{so_far}{next}")).is_ok();
    let is_rule = || next.ends_with('.') && rules::named_in(next).is_some();
    next.chars().all(is_part) && (next.contains('~') || is_rule() || is_last_piece())
}
