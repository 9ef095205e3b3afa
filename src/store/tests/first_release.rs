//! saves/1.0.0 is a home folder as that release wrote it. All of it must open for ever.

use std::collections::HashSet;
use std::mem::discriminant;

use jiff::Timestamp;
use jiff::civil::date;

use super::fixture::{Home, begun, save_name, solved, undated};
use crate::daily::Daily;
use crate::game::{About, Colour, Game, Help, HintTopic, Outcome};
use crate::logic::{Grade, Technique};
use crate::puzzle::notation::{cell, cells, digit, digits, grid};
use crate::puzzle::{Cage, Cell, Kind, Puzzle};
use crate::search::{Solutions, solve};
use crate::store::{
    Draft, Fingerprint, GameId, GameResult, KeyPreset, Layout, OpenDraft, Settings,
};
use crate::words::joined;

const CLASSIC: &str = "20261225-093347-c8ccebb2";
const KILLER: &str = "20261225-093340-eba5adc5";
const DAILY: &str = "20261225-093337-2b3ddf59";

fn home() -> Home {
    Home::copy_of("1.0.0")
}

fn id(name: &str) -> GameId {
    GameId(name.to_owned())
}

fn open(name: &str) -> Game {
    home().store.open_game(&id(name)).unwrap().game
}

fn moment(time: &str) -> Timestamp {
    format!("2026-12-25T{time}Z").parse().unwrap()
}

/// The digits, and the moves made and all told, the bookmarks and the milliseconds.
fn progress(game: &Game) -> (String, usize, usize, Vec<usize>, u128) {
    let entered = Cell::all().filter_map(|c| Some(format!("{c}={}", game.board()[c].entry?)));
    let record = game.record();
    let time = record.elapsed.as_millis();
    (joined(entered, " "), record.made, record.moves.len(), record.bookmarks, time)
}

#[test]
fn every_save_is_listed_and_is_written_back_as_it_was() {
    let (home, mut edits) = (home(), HashSet::new());
    let mut list = home.store.list_games();
    list.games.sort_by_key(|game| game.last_played);
    let listed: Vec<_> =
        list.games.iter().map(|game| (game.id.clone(), game.last_played)).collect();
    let expected = [(DAILY, "09:33:40.525"), (KILLER, "09:33:47.112"), (CLASSIC, "09:34:17.759")];
    assert_eq!(listed, expected.map(|(name, time)| (id(name), moment(time))));
    assert_eq!(list.unusable, []);

    for saved in list.games {
        let (name, open) = (save_name(&saved.id), home.store.open_game(&saved.id).unwrap());
        assert_eq!(saved.entries, open.game.board().entries());
        assert_eq!(solve(open.game.puzzle()), Solutions::One(open.game.solution()));
        let previous = home.store.open_copy(&home.path(&format!("{name}.previous"))).unwrap();
        assert_eq!(previous.game.board(), open.game.board());

        let before = home.read(&name);
        home.saver.save(&open.slot, &open.game);
        home.saver.flush().unwrap();
        assert_ne!(home.read(&name), before);
        assert_eq!(undated(&home.read(&name)), undated(&before));
        edits.extend(open.game.record().moves.iter().flat_map(|m| m.edits()).map(discriminant));
    }
    assert_eq!(edits.len(), 12, "the saves hold every kind of edit that the release had");
}

#[test]
fn the_classic() {
    let mut game = open(CLASSIC);
    let (title, author) = (Some("Zoë's \"first\"".to_owned()), Some("ninefold".to_owned()));
    assert_eq!(game.about, About { title, author, grade: Some(Grade::Easy), ..About::default() });
    assert_eq!(game.help(), &Help { hints: vec![HintTopic::Mistake], reveals: 1 });
    assert_eq!(progress(&game), ("r1c3=4 r5c5=5".into(), 17, 19, vec![12, 17], 10_307));
    assert_eq!((game.cursor, game.outcome()), (cell("r1c4"), None));

    let notes = game.notes();
    let shown = Cell::all().map(|cell| match game.grid()[cell] {
        Some(digit) => format!("={digit}"),
        None => notes[cell].to_string(),
    });
    let on_screen = "\
        =5 =3 =4 26 =7 268 189 129 28 \
        =6 7 27 =1 =9 =5 3478 234 2478 \
        12 =9 =8 23 34 24 13457 =6 247 \
        =8 125 1259 79 =6 147 4579 2459 =3 \
        =4 2 269 =8 =5 =3 79 29 =1 \
        =7 15 1359 9 =2 14 4589 459 =6 \
        139 =6 13579 357 3 7 =2 =8 4 \
        23 278 237 =4 =1 =9 36 3 =5 \
        123 1245 1235 2356 =8 26 1346 =7 =9";
    assert_eq!(joined(shown, " "), on_screen);

    let board = game.board();
    assert_eq!(board.cells_where(|square| !square.ruled_out.is_empty()), cells("r2c2"));
    assert_eq!(board[cell("r2c2")].ruled_out, digits("2"));
    assert_eq!(board.cells_where(|square| !square.corners.is_empty()), cells("r1c4"));
    assert_eq!(board[cell("r1c4")].corners, digits("2"));
    assert_eq!(board.cells_where(|square| square.has_colours()), cells("r2c3 r3c1"));
    assert_eq!(board[cell("r3c1")].colour, Some(Colour(digit(1))));
    assert_eq!(board[cell("r2c3")].note_colour(digit(7)), Some(Colour(digit(3))));

    // That release did not give back the notes that an erased digit had tidied.
    (0..3).for_each(|_| _ = game.undo());
    assert_eq!((game.grid()[cell("r1c6")], game.notes()[cell("r1c4")]), (None, digits("6")));
    while game.redo().is_some() {}
    assert_eq!(progress(&game).0, "r1c3=4 r5c5=5 r9c1=3 r9c2=4");
    for bookmarked in ["r1c3=4 r5c5=5", "r1c3=4"] {
        assert!(game.return_to_bookmark());
        assert_eq!(progress(&game).0, bookmarked);
    }
}

#[test]
fn the_killer() {
    let mut game = open(KILLER);
    assert_eq!(game.about, About { grade: Some(Grade::Medium), ..About::default() });
    assert_eq!(game.help(), &Help { hints: vec![HintTopic::Mistake], reveals: 0 });
    assert_eq!(progress(&game), ("r4c8=9".into(), 8, 9, vec![4, 8], 6_150));
    assert_eq!((game.cursor, game.puzzle().cages().len()), (cell("r5c8"), 31));
    let cage = Cage::new(cells("r5c1 r6c1 r6c2 r6c3 r7c2"), Some(25)).unwrap();
    assert_eq!(game.puzzle().cage_of(cell("r7c2")), Some(&cage));

    let board = game.board();
    let marked = board.cells_where(|s| (s.notes, s.ruled_out) == (digits("456789"), digits("123")));
    assert_eq!(marked, cells("r1c1 r1c2 r1c3"));
    assert_eq!(board[cell("r1c1")].struck(), [digits("489")]);
    game.redo();
    assert_eq!(progress(&game).0, "r4c8=9 r5c8=5");
}

#[test]
fn the_daily() {
    let (game, day) = (open(DAILY), date(2026, 12, 21));
    assert_eq!(home().store.find_daily(Daily::main(day, Kind::Classic)), Some(id(DAILY)));
    assert_eq!(
        game.about,
        About { grade: Some(Grade::Easy), daily: Some(day), ..About::default() }
    );
    let hints = vec![HintTopic::Technique(Technique::HiddenSingle)];
    assert_eq!(game.help(), &Help { hints, reveals: 0 });
    assert_eq!(progress(&game), ("r1c9=1".into(), 3, 3, vec![], 3_260));
    assert_eq!((game.cursor, game.notes()[cell("r2c3")]), (cell("r2c3"), digits("12")));
}

#[test]
fn the_results_and_the_drills() {
    let home = home();
    let statistics = home.store.statistics();
    assert_eq!(statistics.warnings, [""; 0]);
    let results = &statistics.value.results;
    let read = |r: &GameResult| {
        (
            r.genre.kind,
            r.grade.unwrap(),
            r.outcome,
            r.time.as_millis(),
            r.reveals,
            r.daily,
            r.finished,
        )
    };
    let eve = Some(date(2026, 12, 24));
    assert_eq!(
        results.iter().map(read).collect::<Vec<_>>(),
        [
            (Kind::Classic, Grade::Easy, Outcome::Solved, 3_221, 1, None, moment("09:33:32")),
            (Kind::Killer, Grade::Easy, Outcome::GaveUp, 2_872, 0, None, moment("09:33:36")),
            (Kind::Killer, Grade::Hard, Outcome::GaveUp, 2_264, 0, eve, moment("09:34:31")),
        ]
    );
    assert!(results.iter().all(|result| result.date == date(2026, 12, 25)));
    let mut givens = open(CLASSIC).solution().to_grid();
    cells("r1c1 r1c2").iter().for_each(|cell| givens[cell] = None);
    let puzzle = Fingerprint::of(&Puzzle::classic(givens));
    assert_eq!((&results[0].game, results[0].puzzle), (&id("20261225-093329-4a36c61e"), puzzle));

    for (technique, right, wrong, recent, time) in [
        (Technique::HiddenSingle, 1, 1, vec![true, false], "09:34:11"),
        (Technique::XWing, 0, 1, vec![false], "09:34:15"),
    ] {
        let tally = statistics.value.tally(technique).unwrap();
        assert_eq!((tally.right, tally.wrong, &tally.recent), (right, wrong, &recent));
        assert_eq!(tally.last_practised, moment(time));
    }

    // Each file gains a line, and keeps all the others as they were, its version included.
    let before = ["statistics.toml", "drills.toml"].map(|name| (name, home.read(name)));
    home.add(&solved(begun()));
    home.saver.record_drill(Technique::XyWing, true);
    home.saver.flush().unwrap();
    for (name, before) in before {
        let after = home.read(name);
        assert!(after.starts_with(before.trim_end_matches(']')), "{after}");
        assert_eq!(after.lines().count(), before.lines().count() + 1);
    }
}

#[test]
fn the_draft() {
    let home = home();
    let before = home.read("draft.toml");
    let OpenDraft { draft, slot, warnings, .. } = home.store.open_draft();
    assert_eq!(warnings, [""; 0]);
    let cages = [("r2c1 r2c2", Some(13)), ("r2c3 r2c4 r3c4", None)];
    assert_eq!(
        draft.puzzle.cages(),
        cages.map(|(names, sum)| Cage::new(cells(names), sum).unwrap())
    );
    assert_eq!((draft.cursor, *draft.puzzle.givens()), (cell("r4c4"), grid("53..7")));

    home.saver.save_draft(&slot, Draft { cursor: cell("r9c9"), ..draft });
    home.saver.flush().unwrap();
    assert_eq!(home.read("draft.toml"), before.replace("r4c4", "r9c9"));
}

#[test]
fn the_settings() {
    let home = home();
    let (settings, problems) = home.store.settings();
    let bound = settings.bindings.iter().map(|b| format!("{}:{}", b.command, b.keys.join(",")));
    assert_eq!((joined(bound, " ").as_str(), problems), ("undo:u,ctrl-u give-up:Q walk:", vec![]));
    let expected = Settings {
        theme: "mine".into(),
        layout: Layout::Compact,
        mark_conflicts: false,
        highlight_digit: false,
        preset: KeyPreset::Azerty,
        ..Settings::default()
    };
    assert_eq!(Settings { theme_line: None, bindings: Vec::new(), ..settings }, expected);

    let before = home.read("config.toml");
    home.change_setting("timer", "off");
    assert_eq!(home.read("config.toml"), before.replace("timer = true", "timer = false"));
}
