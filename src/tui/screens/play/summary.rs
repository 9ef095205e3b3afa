//! The summary of a game that is over: what the puzzle needed, and the help that was taken.

use ratatui::layout::{Constraint, Rect};
use ratatui::style::Style;
use ratatui::text::Line;

use crate::game::{Game, Help, HintTopic, Outcome};
use crate::logic::Rating;
use crate::order::Order;
use crate::tui::canvas::Canvas;
use crate::tui::theme::Theme;
use crate::tui::widgets::naming::game_name;
use crate::tui::widgets::page::{CARD_MARGIN, draw_card};
use crate::tui::widgets::text::{clock, wrapped};
use crate::words::{capitalised, counted, joined};

const WIDTH: u16 = 65;
/// So many techniques are named in each list, which keeps the card within the smallest board.
const MOST_NEEDED: usize = 12;
const MOST_HINTED: usize = 5;

/// Draws it on a card, for a panel that has no room.
pub(super) fn draw_summary(canvas: &mut Canvas, area: Rect, game: &Game, rating: Option<&Rating>) {
    let (theme, card) = (canvas.theme(), area.centered_horizontally(Constraint::Max(WIDTH)));
    let name = game_name(game.puzzle(), &game.about);
    let mut lines = vec![Line::styled(name, theme.faint).centered()];
    lines.extend(sections(game, rating, card.width - 2 * CARD_MARGIN, theme));
    draw_card(canvas, card, lines);
}

/// Each has a blank line before it.
pub(super) fn sections(
    game: &Game,
    rating: Option<&Rating>,
    width: u16,
    theme: &Theme,
) -> Vec<Line<'static>> {
    let mut lines = Vec::new();
    let needed = game.puzzle().drawn().is_none().then(|| ("The puzzle needed", needs(rating)));
    for (heading, text) in needed.into_iter().chain([("Help taken", help_taken(game.help()))]) {
        lines.extend([Line::default(), Line::styled(heading, theme.heading)]);
        lines.extend(wrapped(&text, width, Style::new()));
    }
    lines
}

pub(super) fn headline(game: &Game) -> String {
    match game.outcome() {
        Some(Outcome::Solved) => format!("Solved in {}", clock(game.elapsed())),
        _ => format!("Given up after {}", clock(game.elapsed())),
    }
}

/// The hardest technique first.
fn needs(rating: Option<&Rating>) -> String {
    let Some(rating) = rating else { return "Still working that out…".to_owned() };
    let uses = rating.uses.iter().rev().map(|&(technique, count)| (technique.name(), count));
    let beyond = (!rating.solved).then_some(("more than ninefold knows", 1));
    tally(beyond.into_iter().chain(uses).collect(), MOST_NEEDED)
        .map_or_else(|| "Nothing: it was full already.".to_owned(), capitalised)
}

fn help_taken(help: &Help) -> String {
    let mut topics = help.hints.clone();
    topics.order_by(|a, b| b.cmp(a));
    let name = |topic| match topic {
        HintTopic::Technique(technique) => technique.name(),
        HintTopic::Mistake => "a mistake",
    };
    let hints = tally(
        topics.chunk_by(|a, b| a == b).map(|same| (name(same[0]), same.len())).collect(),
        MOST_HINTED,
    );
    let hints = hints.map(|hints| format!("{}: {hints}", counted(topics.len(), "hint")));
    let reveals = (help.reveals > 0).then(|| counted(help.reveals, "reveal") + ".");
    if help.is_none() { "None.".to_owned() } else { joined(reveals.into_iter().chain(hints), " ") }
}

/// `x-wing, naked single ×12.`
fn tally(counts: Vec<(&str, usize)>, most: usize) -> Option<String> {
    let item = |&(name, count): &(&str, usize)| {
        if count == 1 { name.to_owned() } else { format!("{name}\u{a0}×{count}") }
    };
    let more = (counts.len() > most).then(|| format!("and {} more", counts.len() - most));
    (!counts.is_empty()).then(|| joined(counts.iter().take(most).map(item).chain(more), ", ") + ".")
}
