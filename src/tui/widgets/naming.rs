//! How a game is named in titles and lists.

use crate::game::About;
use crate::puzzle::Kind;
use crate::words::capitalised;

/// `Killer · Medium`, and then the puzzle's day or title if it has one.
pub(in crate::tui) fn game_name(kind: Kind, about: &About) -> String {
    let day = about.daily.map(|date| date.strftime("%-d %b").to_string());
    let parts = [Some(capitalised(kind)), about.grade.map(capitalised), day, about.title.clone()];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}
