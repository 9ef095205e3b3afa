//! How a game is named in titles and lists.

use crate::daily::today;
use crate::game::About;
use crate::puzzle::Puzzle;
use crate::words::capitalised;

/// `Killer · Medium`, and then the puzzle's day or title if it has one.
pub(in crate::tui) fn game_name(puzzle: &Puzzle, about: &About) -> String {
    let day = about.daily.or(about.extra_daily).map(|date| {
        let form = if date.year() == today().year() { "%-d %b" } else { "%-d %b %Y" };
        date.strftime(form).to_string()
    });
    let parts =
        [Some(capitalised(puzzle.genre())), about.grade.map(capitalised), day, about.title.clone()];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_daily_of_another_year_says_which() {
        let about = About { daily: Some(jiff::civil::date(2020, 12, 25)), ..About::default() };
        assert_eq!(
            game_name(&crate::puzzle::notation::puzzle("", &[]), &about),
            "Classic · 25 Dec 2020"
        );
    }
}
