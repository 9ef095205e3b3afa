//! From marks and what the text tells to the puzzles that they may stand for.

use super::figures::Figures;
use super::lines::{self, Choice};
use super::told::Told;
use super::{outside, spots};
use crate::formats::base::error::Fault;
use crate::formats::base::limits;
use crate::formats::base::parts::Parts;
use crate::puzzle::rules::{diagonal, extra_region, kropki, non_consecutive, xv};
use crate::puzzle::{CellSet, Clue, ClueKind, Mark, Place, Puzzle};

/// What the format names outright, and the marks that are left to be recognised.
pub(in crate::formats::links) struct Named {
    pub(in crate::formats::links) parts: Parts,
    pub(in crate::formats::links) marks: Vec<Mark>,
    /// Groups without a repeat that are not shown.
    pub(in crate::formats::links) unseen: Vec<CellSet>,
    /// Whether the format has keys for rules, so that they need no text to explain them.
    pub(in crate::formats::links) has_keys: bool,
}

pub(super) struct Recognised {
    /// The likeliest first, or why the first cannot be.
    pub(super) readings: Result<Vec<Puzzle>, Fault>,
    pub(super) leftover: Option<Leftover>,
}

/// What is drawn and has found no meaning.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Leftover {
    Cages,
    Lines,
    Shapes,
    Writing,
}

impl Leftover {
    pub(super) fn noun(self) -> &'static str {
        match self {
            Leftover::Cages => "cages",
            Leftover::Lines => "lines",
            Leftover::Shapes => "shapes",
            Leftover::Writing => "writing on the grid",
        }
    }
}

/// Adds to the parts that the format itself has named.
pub(super) fn recognise(Named { mut parts, marks, unseen, .. }: Named, told: &Told) -> Recognised {
    let mut figures = Figures::of(parts.size, &marks);
    let clues = &mut parts.clues;
    parts.cages.extend(spots::cages(&mut figures));
    outside::diagonals(&mut figures, told, clues);
    outside::in_margin(&mut figures, told, clues);
    spots::on_corners(&mut figures, told, clues);
    spots::on_walls(&mut figures, told, clues);
    let mut choices = lines::read(&mut figures, told, clues);
    spots::in_cells(&mut figures, told, clues);
    choices.extend(written_rules(told, clues));
    choices.extend(unseen_groups(&parts, &choices, &unseen));

    let mut drafts = vec![parts];
    for choice in choices {
        let with = |draft: &Parts, clues: &[Clue]| Parts {
            clues: [&draft.clues, clues].concat(),
            ..draft.clone()
        };
        let all = drafts.iter().flat_map(|draft| choice.iter().map(|clues| with(draft, clues)));
        drafts = all.take(limits::READINGS).collect();
    }
    let (mut readings, mut fault) = (Vec::new(), None);
    for draft in drafts {
        match draft.into_entry() {
            Ok(entry) if readings.contains(&entry.puzzle) => {}
            Ok(entry) => readings.push(entry.puzzle),
            Err(error) => _ = fault.get_or_insert(error),
        }
    }
    let readings = fault.filter(|_| readings.is_empty()).map_or(Ok(readings), Err);
    Recognised { readings, leftover: leftover(&figures, told) }
}

/// The rules that need no drawing. One that is merely mentioned may also be left out, and so may
/// "all are given", which is affirmed and denied in nearly the same words.
fn written_rules(told: &Told, clues: &[Clue]) -> Vec<Choice> {
    let has = |kind: &ClueKind| clues.iter().any(|clue| clue.kind == kind);
    let is_in_use = |kind: &ClueKind| has(kind) || told.states(kind);
    let mut choices: Vec<Choice> = Vec::new();
    for kind in ClueKind::all().filter(|it| it.place == Place::Everywhere && !has(it)) {
        let mut statements = told.statements.iter().filter(|it| it.kind == kind).peekable();
        let kinds = match kind {
            _ if statements.peek().is_none() => continue,
            _ if *kind == diagonal::FALLING && has(&diagonal::RISING) => continue,
            _ if *kind == diagonal::FALLING => vec![kind, &diagonal::RISING],
            _ if *kind == kropki::ALL_WHITE_DOTS && has(&non_consecutive::NON_CONSECUTIVE) => {
                continue;
            }
            _ if *kind == kropki::ALL_WHITE_DOTS && !is_in_use(&kropki::WHITE_DOT) => continue,
            _ if *kind == kropki::ALL_BLACK_DOTS && !is_in_use(&kropki::BLACK_DOT) => continue,
            _ if *kind == xv::ALL_XV && !is_in_use(&xv::X) && !has(&xv::V) => continue,
            _ if *kind == non_consecutive::NON_CONSECUTIVE && has(&kropki::WHITE_DOT) => {
                vec![&kropki::ALL_WHITE_DOTS]
            }
            _ => vec![kind],
        };
        let with = kinds.into_iter().map(|kind| Clue::new(kind, [])).collect();
        let is_firm = statements.any(|statement| statement.is_firm) && !kind.id.starts_with("all-");
        choices.push(if is_firm { vec![with] } else { vec![with, Vec::new()] });
    }
    choices
}

/// A setter's tool adds unseen groups so that repeats are marked. Most only double a rule that is
/// known, and the rest are extra regions.
fn unseen_groups(parts: &Parts, choices: &[Choice], groups: &[CellSet]) -> Option<Choice> {
    let mut likeliest = parts.clone();
    likeliest.clues.extend(choices.iter().flat_map(|choice| choice[0].iter().cloned()));
    let puzzle = likeliest.into_entry().ok().filter(|_| !groups.is_empty())?.puzzle;
    let is_news =
        |group: &&CellSet| group.iter().any(|it| !group.without(it).is_subset(puzzle.peers(it)));
    let regions =
        groups.iter().filter(is_news).map(|&it| Clue::new(&extra_region::EXTRA_REGION, it));
    Some(vec![regions.collect(), Vec::new()])
}

/// Outlines and shading are ornament unless a sentence that we do not understand may be about them.
/// For letters, there must be a text that leaves them out.
fn leftover(figures: &Figures, told: &Told) -> Option<Leftover> {
    let has_ornament = told.unexplained.is_none();
    let is_word = |text: &str| !told.is_blank && !text.contains(|c: char| c.is_ascii_digit());
    let has_lines = figures.tracks.iter().any(|it| !(has_ornament && it.is_outline()));
    let has_shapes = figures.shapes.iter().any(|it| !(has_ornament && it.is_shading()));
    let has_writing = figures.writings.iter().any(|it| !(has_ornament && is_word(&it.text)));
    let all = [
        (Leftover::Cages, !figures.cages.is_empty()),
        (Leftover::Lines, has_lines || figures.has_others),
        (Leftover::Shapes, has_shapes),
        (Leftover::Writing, has_writing),
    ];
    all.into_iter().find_map(|(leftover, is_there)| is_there.then_some(leftover))
}
