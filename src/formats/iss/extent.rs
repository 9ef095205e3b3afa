//! Where a list of constraints starts and ends in other text.

use super::read::{is_known, is_part, read};
use crate::formats::base::rules;
use crate::order::Order;
use crate::puzzle::Puzzle;

/// No text is wrapped more widely.
const WIDEST: usize = 200;
/// Hardly any is, and the whole of a variant may be little longer.
const WIDEST_FOR_VARIANT: usize = 132;

/// Where in this word a list of constraints starts.
pub(crate) fn start(word: &str) -> Option<usize> {
    let has_arguments = word.contains('~');
    let is_start = |&at: &usize| match word.as_bytes()[at + 1..] {
        [b'~', b'R' | b'r', ..] => true,
        [b'A'..=b'Z', ..] if has_arguments => {
            name(&word[at + 1..]).bytes().all(|it| it.is_ascii_alphabetic())
        }
        [b'A'..=b'W', b'a'..=b'w', b'A'..=b'Z' | b'a'..=b'z', ..] => at == 0,
        _ => false,
    };
    let dot = word.match_indices('.').map(|(at, _)| at).find(is_start);
    // A constraint that has lost its dot must not be passed over.
    let before = &word[..dot.unwrap_or(word.len())];
    let head = before.trim_end_matches(is_part).len();
    let first = &before[head..];
    let is_named = !name(first).is_empty() && is_known(name(first));
    let is_constraint = if dot.is_some() {
        is_named || first.contains('~')
    } else {
        is_named && first.contains("~R")
    };
    if is_constraint { Some(head) } else { dot }
}

fn name(constraint: &str) -> &str {
    constraint.split(['~', '.']).next().unwrap_or_default()
}

/// Whether `next` goes on with the same puzzle: it was wrapped, or has a constraint a line.
/// `width` is that of the puzzle's first line.
pub(crate) fn continues(
    so_far: &str,
    width: usize,
    next: &str,
    is_proper: &dyn Fn(&Puzzle) -> bool,
) -> bool {
    let is_closed = so_far.ends_with('.');
    // The solver itself may write an empty constraint first.
    let head = next.strip_prefix('.').filter(|rest| rest.starts_with('.')).unwrap_or(next);
    if head.starts_with('.') && start(head) == Some(0) {
        return !is_closed && !are_two_puzzles(so_far, width, next, is_proper);
    }
    let is_last_piece = || !is_closed && next.len() < 8 && read(&format!("{so_far}{next}")).is_ok();
    let is_rule = || next.ends_with('.') && rules::named_in(next).is_some();
    next.chars().all(is_part) && (next.contains('~') || is_rule() || is_last_piece())
}

/// Whether two lines that both start with a constraint are a list. Their look nearly always
/// tells, which saves solving each puzzle twice.
fn are_two_puzzles(
    first: &str,
    width: usize,
    next: &str,
    is_proper: &dyn Fn(&Puzzle) -> bool,
) -> bool {
    fn names(text: &str) -> Vec<&str> {
        let mut names: Vec<&str> = text.split('.').filter(|it| !it.is_empty()).map(name).collect();
        names.order();
        names.dedup();
        names
    }
    let (above, below) = (names(first), names(next));
    let is_standard = |name: &&str| matches!(*name, "" | "Given" | "Cage" | "Shape");
    let widest =
        if above.iter().chain(&below).all(is_standard) { WIDEST } else { WIDEST_FOR_VARIANT };
    let is_wrapped = width <= widest && next.len() <= width;
    let is_long = width.max(next.len()) > widest && next.matches('.').count() > 2;
    // One puzzle may have a line for each name, or one for its rules and one for its givens.
    let is_part = |line: &str, names: &[&str]| names == [""] || line.matches('~').count() < 8;
    let may_be_parts =
        above.len() == 1 && below.len() == 1 || is_part(first, &above) || is_part(next, &below);
    if is_long && (above == below || !may_be_parts) {
        return true;
    }
    // What follows a puzzle that is already proper may be clues to spare.
    let is_proper = |text: &str| read(text).is_ok_and(|entry| is_proper(&entry.puzzle));
    let may_be_spare = is_wrapped || first.len() > width || below == [""];
    next.contains('~')
        && is_proper(first)
        && (!may_be_spare && !is_part(next, &below) || is_proper(next))
}
