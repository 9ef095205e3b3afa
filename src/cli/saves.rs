//! `ninefold saves`.

use std::io::{self, BufWriter, IsTerminal, Write};

use super::play::show;
use super::status::Status;
use crate::logic::Grade;
use crate::store::{SavedGame, Store, UnusableSave};
use crate::tui::Route;
use crate::words::printable;

/// List the games in progress, to resume or delete them
#[derive(Debug, clap::Args)]
#[command(after_help = "\
To a pipe it prints a line for each game, last played first, with tabs between the fields: its id, \
kind or variant, grade, per cent filled, seconds played, when it was last played (UTC), `open` if another \
ninefold has it open or else `saved`, and its title. A missing grade or title is `-`. Files that \
cannot be used are named on standard error.

Examples:
  ninefold saves                  choose a game, with a preview
  ninefold saves | cut -f2-4      the kind, grade and progress of each")]
pub(super) struct Args {}

pub(super) fn run(_args: Args) -> anyhow::Result<Status> {
    if io::stdout().is_terminal() {
        return show(Route::Saves);
    }
    let list = Store::locate().list_games();
    for UnusableSave { id, reason } in &list.unusable {
        writeln!(io::stderr(), "ninefold: the save {id} {reason}")?;
    }
    let mut output = BufWriter::new(io::stdout().lock());
    list.games.iter().try_for_each(|game| writeln!(output, "{}", line(game)))?;
    output.flush()?;
    Ok(Status::Success)
}

fn line(game: &SavedGame) -> String {
    format!(
        "{}\t{}\t{}\t{}\t{}\t{:.0}\t{}\t{}",
        game.id,
        game.puzzle.genre(),
        game.about.grade.map_or("-", Grade::id),
        game.percent_filled(),
        game.elapsed.as_secs(),
        game.last_played,
        if game.open_elsewhere { "open" } else { "saved" },
        printable(game.about.title.as_deref().unwrap_or("-")),
    )
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::game::About;
    use crate::game::testing::small_killer;
    use crate::puzzle::notation::grid;

    #[test]
    fn a_game_is_one_line_of_eight_fields() {
        let game = SavedGame {
            id: Store::at("unused").new_slot().id().clone(),
            about: About { title: Some("No.\t7".to_owned()), ..About::default() },
            puzzle: small_killer().puzzle().clone(),
            entries: grid("123"),
            elapsed: Duration::from_millis(61_900),
            last_played: "2026-03-04T05:06:07.8Z".parse().unwrap(),
            open_elsewhere: false,
        };
        let fields = "killer\t-\t30\t61\t2026-03-04T05:06:07Z\tsaved\tNo. 7";
        assert_eq!(line(&game), format!("{}\t{fields}", game.id));
    }
}
