//! The chart of the latest times in one kind and grade.

use std::time::Duration;

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::store::{Category, GameResult, Statistics};
use crate::tui::canvas::Canvas;
use crate::tui::widgets::text::clock;

const EIGHTHS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
/// The columns that the times on the axis take, with the axis.
const AXIS: u16 = 10;
/// Two columns and a gap.
const BAR_PITCH: u16 = 3;
/// So many games are compared with as many before them.
const RECENT: usize = 5;

/// A heading, a bar for each game with the latest at the right, and the axis.
pub(super) fn draw_trend(canvas: &mut Canvas, area: Rect, all: &Statistics, category: &Category) {
    let theme = canvas.theme();
    let most = area.width.saturating_sub(AXIS) / BAR_PITCH;
    let games = all.trend(category, most.into());
    let (Some(longest), Some(height @ 1..)) =
        (games.iter().map(|game| game.time).max(), area.height.checked_sub(2))
    else {
        return;
    };
    let mut heading = Line::from(Span::styled(
        match games.len() {
            1 => "   The last game".to_owned(),
            count => format!("   Last {count} games"),
        },
        theme.heading,
    ));
    heading.extend(change(&games).map(|words| Span::raw(format!(" · {words}"))));
    let scale = (0..height).map(|row| match row {
        0 => format!("{:>8} ┤", clock(longest)),
        _ => format!("{:>8} │", ""),
    });
    let foot = format!("{:>8} └{}", clock(Duration::ZERO), "─".repeat((most * BAR_PITCH).into()));
    let axis = scale.chain([foot]).map(|text| Line::from(Span::styled(text, theme.faint)));
    canvas.lines(area, [heading].into_iter().chain(axis));

    let floor = area.bottom() - 1;
    for (x, game) in (area.x + AXIS + 1..).step_by(BAR_PITCH.into()).zip(&games) {
        let style = if game.is_assisted() { theme.warning } else { theme.accent };
        let full = u128::from(height) * 8;
        let eighths = (full * game.time.as_millis() / longest.as_millis().max(1)).max(1) as usize;
        for (level, y) in (floor - height..floor).rev().enumerate() {
            let symbol = EIGHTHS[eighths.saturating_sub(level * 8).min(8)];
            (x..x + 2).for_each(|x| canvas.put(x, y, symbol, style));
        }
        if game.is_assisted() {
            (x..x + 2).for_each(|x| canvas.put(x, floor, '•', style));
        }
    }
    if games.iter().any(|game| game.is_assisted()) {
        let legend = Line::from(Span::styled("•• with help", theme.warning));
        canvas.render(legend.right_aligned(), Rect { height: 1, ..area });
    }
}

/// How the latest games without help compare with those before, once there are enough to say.
fn change(games: &[&GameResult]) -> Option<String> {
    let unassisted = games.iter().rev().filter(|game| !game.is_assisted());
    let mut times: Vec<Duration> = unassisted.map(|game| game.time).collect();
    let (latest, earlier) = times.get_mut(..2 * RECENT)?.split_at_mut(RECENT);
    let [latest, earlier] =
        [latest, earlier].map(|times| times.select_nth_unstable(RECENT / 2).1.as_secs());
    let difference = clock(Duration::from_secs(latest.abs_diff(earlier)));
    Some(match latest.cmp(&earlier) {
        std::cmp::Ordering::Less => format!("lately {difference} quicker"),
        std::cmp::Ordering::Equal => "steady".to_owned(),
        std::cmp::Ordering::Greater => format!("lately {difference} slower"),
    })
}
