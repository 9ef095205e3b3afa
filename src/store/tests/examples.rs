//! The files in saves/ must open for ever. Add to them, but never change one.

use std::collections::HashSet;
use std::fs;
use std::time::Duration;

use jiff::civil::date;

use super::fixture::{Home, edited, example, save_name, undated};
use crate::daily::{Daily, Tier};
use crate::game::{Colour, Game, Help, HintTopic, Layer, Outcome};
use crate::learn::Stage;
use crate::logic::{Grade, Path, Technique};
use crate::puzzle::notation::{cell, cells, clue, digit, digits, grid, variant};
use crate::puzzle::{Cage, ClueKind, Kind};
use crate::search::{Solutions, solve};
use crate::store::{Fingerprint, Settings, StageProgress, Store, disk, is_save};
use crate::words::joined;

fn open(name: &str) -> Game {
    Store::in_folders(None).open_copy(&example(name)).unwrap().game
}

#[test]
fn every_example_opens_and_is_written_back_as_it_was() {
    let home = Home::new();
    for name in disk::stems_in(&example(""), ".toml").map(|stem| stem + ".toml") {
        assert!(is_save(&example(&name)));
        let game = open(&name);
        if game.puzzle().drawn().is_none() {
            assert_eq!(solve(game.puzzle()), Solutions::One(game.solution()));
        }
        let written = home.read(&save_name(&home.add(&game)));
        assert_eq!(undated(&written), undated(&fs::read_to_string(example(&name)).unwrap()));
    }
}

#[test]
fn the_puzzle_that_is_played_as_drawn() {
    let game = open("as-drawn.toml");
    let drawn = game.puzzle().drawn().unwrap();
    assert_eq!(game.about.rules.as_ref(), Some(&drawn.rules));
    assert_eq!((drawn.marks.len(), drawn.boxes.len(), drawn.digits), (10, 4, digits("1234")));
    assert!(!game.puzzle().is_standard() && game.answer()[cell("r1c2")] == Some(digit(2)));
}

#[test]
fn the_classic() {
    let mut game = open("classic.toml");
    assert_eq!(game.about.title.as_deref(), Some("A classic in progress"));
    assert_eq!((game.cursor, game.elapsed()), (cell("r1c7"), Duration::from_millis(252_031)));
    let hints = vec![HintTopic::Technique(Technique::HiddenSingle), HintTopic::Mistake];
    assert_eq!(game.help(), &Help { hints, reveals: 1 });

    let board = game.board();
    assert_eq!(board.entries(), grid(".836.7"));
    assert_eq!(
        (board[cell("r2c3")].notes, board[cell("r2c3")].ruled_out),
        (digits("16"), digits("4"))
    );
    assert_eq!(board.cells_where(|square| square.corners == digits("2")), cells("r2c6 r2c9"));
    assert_eq!(board.cells_where(|s| s.colour == Some(Colour(digit(1)))), cells("r2c6 r2c9"));
    assert_eq!(board[cell("r4c6")].note_colour(digit(9)), Some(Colour(digit(2))));
    assert!(!board[cell("r6c5")].has_colours());

    game.redo();
    assert_eq!(game.board().entries(), grid(".836.72"));
    assert!(game.return_to_bookmark());
    assert_eq!(game.board().entries(), grid(".836"));
}

#[test]
fn two_colours_need_version_2_and_one_does_not() {
    let (game, home) = (open("two-colours.toml"), Home::new());
    let [a, c] = [1, 3].map(|value| Colour(digit(value)));
    let colours = ["r2c6", "r2c9"].map(|name| game.board()[cell(name)].colours());
    assert_eq!(colours, [[Some(a), Some(c)], [Some(a), None]]);

    let mut game = open("classic.toml");
    let is_first = |game: &Game| home.read(&save_name(&home.add(game))).contains("version = 1");
    assert!(game.toggle_colour(cells("r1c1"), c) && game.toggle_colour(cells("r2c9"), a));
    assert!(game.erase(cells("r1c1"), Layer::Colours) && is_first(&game));
    assert!(game.toggle_colour(cells("r2c6"), c) && !is_first(&game));
}

#[test]
fn a_daily_that_is_not_the_main_one() {
    let daily = Daily { date: date(2026, 12, 24), kind: Kind::Classic, tier: Tier::Middling };
    assert_eq!(Daily::of(&open("extra-daily.toml").about, Kind::Classic), Some(daily));
}

#[test]
fn the_dailies_and_the_courses() {
    let statistics = Home::copy_of("home").store.statistics().value;
    let gentle = Daily { date: date(2026, 12, 24), kind: Kind::Killer, tier: Tier::Gentle };
    let main = Daily::main(date(2026, 12, 20), Kind::Classic);
    assert_eq!(statistics.solved_dailies(), [gentle, main].into());

    let learning = &statistics.learning;
    let start = learning.start(Kind::Classic).unwrap();
    assert_eq!(start.technique, Technique::XWing);
    assert_eq!(learning.progress(start), StageProgress { read: true, drills: 3, solved: true });
    assert_eq!(learning.next_stage(Kind::Classic).unwrap().technique, Technique::Swordfish);
    let first = learning.progress(&Stage::all(Kind::Killer)[0]);
    assert_eq!(first, StageProgress { read: true, drills: 1, solved: false });
    let order = statistics.practice_order();
    assert_eq!(order.iter().find(|it| it.technique == Technique::XyWing).unwrap().overlooked, 2);
}

#[test]
fn links_and_pinned_sums() {
    let mut game = open("workbench.toml");
    let pins = |game: &Game| joined(game.pins(), "; ");
    assert_eq!(pins(&game), "13 in r23c3");
    assert_eq!(joined(Path::all(&game.links()), "; "), "(1=3)r5c7 - (3)r23c7");
    assert!(game.undo().and(game.undo()).is_some());
    assert_eq!((pins(&game).as_str(), game.links().len()), ("13 in r23c3; 14 in r123c4", 3));
}

#[test]
fn a_pinned_sum_that_is_not_so_is_refused() {
    let (text, home) =
        (fs::read_to_string(example("workbench.toml")).unwrap(), tempfile::tempdir().unwrap());
    let path = home.path().join("edited.toml");
    fs::write(&path, text.replace("pin 13", "pin 12")).unwrap();
    let refusal = Store::in_folders(None).open_copy(&path).err().unwrap().to_string();
    assert!(refusal.contains("move 2 pins a sum that its cells do not have"), "{refusal}");
}

#[test]
fn the_killer() {
    let game = open("killer.toml");
    assert_eq!(game.puzzle().cages().len(), 36);
    let cage = Cage::new(cells("r2c8 r2c9 r3c9"), Some(24)).unwrap();
    assert_eq!(game.puzzle().cage_of(cell("r3c9")), Some(&cage));
    assert_eq!(game.grid(), grid("8759"));
    assert_eq!(game.board()[cell("r4c3")].struck(), [digits("58")]);
    let record = game.record();
    assert_eq!((record.made, record.moves.len(), record.bookmarks), (21, 22, vec![16]));
}

#[test]
fn the_variant() {
    let game = open("variant.toml");
    let puzzle = game.puzzle();
    assert_eq!((puzzle.size().side(), puzzle.cages().len(), puzzle.clues().len()), (6, 1, 6));
    assert!(puzzle.clues().contains(&clue("arrow 1 r5c3 r6c2 r6c3")));
    assert_eq!(game.board().entries(), grid("6"));
}

#[test]
fn a_save_whose_clues_have_been_spoilt_is_refused_with_the_cause() {
    let (home, text) = (Home::new(), fs::read_to_string(example("variant.toml")).unwrap());
    for (old, new, cause) in [
        ("thermo r3c5 r3c6", "thermo r3c6 r3c5", "solution"),
        ("thermo r3c5", "thermo r3c7", "r3c7, which is off a 6x6 grid"),
        ("thermo", "zipper", "not a clue: \"zipper r3c5"),
        ("v r5c5 r5c6", "v r5c5 r6c6", "the V between r5c5 and r6c6"),
        ("451326\n", "", "not a full grid"),
    ] {
        home.write("spoilt.toml", edited(&text, old, new));
        let error = home.store.open_copy(&home.path("spoilt.toml")).err().unwrap().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn each_kind_of_clue_that_a_save_may_hold_keeps_its_name() {
    let names = "falling-diagonal rising-diagonal windoku extra-region disjoint-groups region \
        anti-knight anti-king even odd candidates white-dot black-dot all-white-dots all-black-dots \
        x v all-xv greater-than non-consecutive thermo whisper palindrome arrow little-killer \
        region-sum renban quadruple between sandwich";
    assert_eq!(names.split(' ').find(|name| ClueKind::named(name).is_none()), None);
}

#[test]
fn fingerprints_tell_sizes_and_clues_apart() {
    let clues = ["anti-king", "anti-knight", "thermo r1c1 r1c2", "thermo r1c2 r1c1"];
    let clues = clues.into_iter().chain(["whisper 2 r1c1 r1c2", "whisper 3 r1c1 r1c2"]);
    let puzzles = clues.map(|clue| variant(9, "", &[clue]));
    let puzzles = puzzles.chain([4, 6, 9].map(|side| variant(side, "", &[])));
    assert_eq!(puzzles.map(|it| Fingerprint::of(&it)).collect::<HashSet<_>>().len(), 9);
}

#[test]
fn the_other_files() {
    let home = Home::copy_of("home");
    let (settings, problems) = home.store.settings();
    assert_eq!(settings.bindings[0].keys, ["r", "ctrl-r"]);
    let rest = Settings { theme_line: None, bindings: Vec::new(), ..settings };
    assert_eq!(
        (rest, problems),
        (Settings { theme: "dark".into(), ..Settings::default() }, vec![])
    );

    let draft = home.store.open_draft().draft;
    assert_eq!((draft.cursor, *draft.puzzle.givens()), (cell("r2c4"), grid(".......55")));
    let sums: Vec<_> = draft.puzzle.cages().iter().map(Cage::sum).collect();
    assert_eq!(sums, [Some(17), Some(11), Some(6), None]);

    let statistics = home.store.statistics().value;
    let [first, second] = &statistics.results[..] else { panic!("{statistics:?}") };
    assert_eq!(
        (first.genre.kind, first.grade, first.outcome),
        (Kind::Killer, None, Outcome::GaveUp)
    );
    assert_eq!((second.grade, second.time.as_millis()), (Some(Grade::Expert), 754_250));
    assert_eq!((second.date, second.daily), (date(2026, 12, 24), Some(date(2026, 12, 20))));
    assert_eq!((first.is_assisted(), second.is_assisted()), (false, true));
    let tally = statistics.tally(Technique::XWing).unwrap();
    assert_eq!((tally.right, tally.wrong), (3, 2));
    assert_eq!(tally.recent, [false, false, true, true, true]);
}
