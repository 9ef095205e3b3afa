//! A save as text.

use std::path::Path;
use std::time::Duration;

use jiff::Timestamp;
use jiff::civil::Date;
use serde::Deserialize;
use toml::de::DeTable;

use super::drawn::{self, DrawnTable};
use crate::cancel::Cancel;
use crate::formats::{SAVE_HEADING, rules_text};
use crate::game::{About, Edit, Game, Help, HintTopic, Move, Outcome, Record};
use crate::logic::Grade;
use crate::puzzle::{Cage, Cell, Clue, Grid, Puzzle, Solution};
use crate::search::{Improper, unique_solution};
use crate::store::disk;
use crate::store::document::{self, Document, Writer, array, milliseconds, quoted};
use crate::store::error::Fault;
use crate::store::notation::{Fingerprint, Notation, Rows, Spelt, values};
use crate::store::slot::Snapshot;
use crate::store::unknown;
use crate::store::version::Version;
use crate::words::printable;

/// How long the search for a second solution may hold up the opening of a game.
const SEARCH_LIMIT: Duration = Duration::from_millis(30);

/// Whether the file is meant as a save, sound or not. It reads only the start, and never a pipe.
pub(crate) fn is_save(path: &Path) -> bool {
    disk::read_start(path, 4096).is_ok_and(|bytes| {
        let start = disk::decode(&bytes);
        // Drafts, statistics and settings have versions too.
        let has_a_table = |name| start.lines().any(|line| line.trim() == name);
        start.starts_with(SAVE_HEADING)
            || Version::leading(&start).is_some_and(|version| {
                version.beyond(SaveFile::NEWEST).is_some()
                    || ["[puzzle]", "[game]"].into_iter().any(has_a_table)
            })
    })
}

/// The lowest version that can hold the game, the moves that can be redone included.
fn version_for(record: &Record) -> Version {
    // Each kind of edit is named, so that a new one cannot be written without a version.
    let of_edit = |edit: &Edit| match edit {
        Edit::Place(_)
        | Edit::Clear(_)
        | Edit::Note(..)
        | Edit::Unnote(..)
        | Edit::RuleOut(..)
        | Edit::Corner(..)
        | Edit::Uncorner(..)
        | Edit::Paint(..)
        | Edit::PaintNotes(..)
        | Edit::Strike(..)
        | Edit::Unstrike(..)
        | Edit::Rewind(_) => Version::FIRST,
        Edit::PaintSecond(..)
        | Edit::Link(_)
        | Edit::Unlink(_)
        | Edit::Pin(_)
        | Edit::Unpin(_)
        | Edit::StrikePinned(..)
        | Edit::UnstrikePinned(..) => Version(2),
    };
    // The first release would pass over the clues, and play the givens as a classic.
    let of_puzzle = if record.puzzle.is_standard() && record.about.rules.is_none() {
        Version::FIRST
    } else {
        Version(2)
    };
    let others = record.about.extra_daily.map(|_| Version(2)).into_iter().chain([of_puzzle]);
    Version::holding(record.moves.iter().flat_map(Move::edits).map(of_edit).chain(others))
}

pub(super) fn encode(Snapshot { record, entries, taken }: &Snapshot) -> String {
    let Record { puzzle, about, help, .. } = record;
    let mut file = Writer::new(SAVE_HEADING, version_for(record));

    file.table("puzzle");
    file.optional("title", about.title.as_ref());
    file.optional("author", about.author.as_ref());
    file.optional("rules", about.rules.as_ref());
    file.optional("grade", about.grade.map(Grade::id));
    file.optional("daily", about.daily);
    file.optional("extra-daily", about.extra_daily);
    file.value("givens", Rows(*puzzle.givens(), puzzle.size()).to_toml());
    if puzzle.has_cages() {
        file.list("cages", puzzle.cages().iter().map(Cage::to_toml));
    }
    if !puzzle.clues().is_empty() {
        file.list("clues", puzzle.clues().iter().map(Clue::to_toml));
    }
    if let Some(solution) = record.solution {
        file.value("solution", solution.to_toml());
    }
    if let Some(drawing) = puzzle.drawn() {
        drawn::write(&mut file, drawing, puzzle.size());
    }

    file.table("game");
    file.value("last-played", quoted(format_args!("{taken:.3}")));
    file.value("milliseconds", milliseconds(record.elapsed));
    file.value("cursor", record.cursor.to_toml());
    file.value("hints", array(help.hints.iter().map(HintTopic::to_toml)));
    file.value("reveals", help.reveals);
    file.optional("outcome", record.outcome.as_ref().map(Outcome::write));

    file.table("summary");
    file.value("fingerprint", Fingerprint::of(puzzle).to_toml());
    file.value("entries", Rows(*entries, puzzle.size()).to_toml());

    file.table("history");
    file.value("made", record.made);
    file.value("bookmarks", array(&record.bookmarks));
    file.end_with("moves", record.moves.iter().map(Move::to_toml))
}

/// Where a save comes from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Provenance {
    /// Its puzzle was proved proper before we first saved it, unless it has been edited since.
    Ours,
    Elsewhere,
}

/// The game in a save, once all of it has been checked.
pub(super) fn decode(text: &str, provenance: Provenance) -> Result<Game, Fault> {
    let mut file: SaveFile = document::parse(text)?;
    let history = file.history.take().ok_or_else(|| Fault::damaged("it has no [history]"))?;
    let fingerprint = file.summary.fingerprint.take().map(|Spelt(fingerprint)| fingerprint);
    let record = Record {
        moves: values(history.moves),
        made: history.made,
        bookmarks: history.bookmarks,
        ..file.into_outline()?.record
    };
    let game = Game::restore(record).map_err(Fault::damaged)?;
    let proved =
        provenance == Provenance::Ours && fingerprint == Some(Fingerprint::of(game.puzzle()));
    if !proved
        && let Err(several @ Improper::Multiple(_)) =
            unique_solution(game.puzzle(), &Cancel::NEVER.or_after(SEARCH_LIMIT))
    {
        return Err(Fault::damaged(several));
    }
    Ok(game)
}

/// All of a save but its history, which is neither read nor checked if the file ends as ours do.
pub(super) fn decode_outline(text: &str) -> Result<Snapshot, Fault> {
    if text.trim_end().ends_with("\n]")
        && let Some((head, _)) = text.split_once("\n[history]\n")
        && let Ok(file) = document::parse::<SaveFile>(head)
        && file.summary.entries.is_some()
    {
        return file.into_outline();
    }
    let entries = decode(text, Provenance::Ours)?.board().entries();
    Ok(Snapshot { entries, ..document::parse::<SaveFile>(text)?.into_outline()? })
}

#[derive(Deserialize)]
struct SaveFile {
    puzzle: PuzzleTable,
    game: GameTable,
    #[serde(default)]
    summary: SummaryTable,
    history: Option<HistoryTable>,
}

impl Document for SaveFile {
    const NEWEST: Version = Version(2);

    fn check_keys(keys: &DeTable) -> Result<(), Fault> {
        const PUZZLE: &[&str] = &[
            "title",
            "author",
            "grade",
            "daily",
            "extra-daily",
            "givens",
            "cages",
            "clues",
            "drawn",
            "solution",
            "rules",
        ];
        unknown::refuse_rules_but(&["puzzle", "game", "summary", "history"], keys)?;
        for (name, table) in keys {
            let Some(table) = table.get_ref().as_table() else { continue };
            match name.get_ref().as_ref() {
                // Ours is the setter's text. A list of rules is one that nothing would keep.
                "puzzle" if table.get("rules").is_some_and(|it| !it.get_ref().is_str()) => {
                    unknown::refuse_all_but(&PUZZLE[..PUZZLE.len() - 1], table)?;
                }
                "puzzle" => unknown::refuse_all_but(PUZZLE, table)?,
                // Their other keys are plain values, and so pass as a remark does.
                _ => unknown::refuse_rules_but(&["hints", "bookmarks", "moves"], table)?,
            }
        }
        Ok(())
    }
}

#[derive(Deserialize)]
struct PuzzleTable {
    title: Option<String>,
    author: Option<String>,
    grade: Option<Spelt<Grade>>,
    daily: Option<Date>,
    #[serde(rename = "extra-daily")]
    extra_daily: Option<Date>,
    givens: Spelt<Rows>,
    #[serde(default)]
    cages: Vec<Spelt<Cage>>,
    #[serde(default)]
    clues: Vec<Spelt<Clue>>,
    rules: Option<String>,
    solution: Option<Spelt<Solution>>,
    drawn: Option<DrawnTable>,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
struct GameTable {
    last_played: Timestamp,
    milliseconds: u64,
    cursor: Spelt<Cell>,
    #[serde(default)]
    hints: Vec<Spelt<HintTopic>>,
    #[serde(default)]
    reveals: u32,
    outcome: Option<Spelt<Outcome>>,
}

/// What could be worked out from the rest, but not quickly.
#[derive(Default, Deserialize)]
struct SummaryTable {
    fingerprint: Option<Spelt<Fingerprint>>,
    entries: Option<Spelt<Rows>>,
}

#[derive(Deserialize)]
struct HistoryTable {
    made: usize,
    #[serde(default)]
    bookmarks: Vec<usize>,
    moves: Vec<Spelt<Move>>,
}

impl SaveFile {
    /// The save without its history.
    fn into_outline(self) -> Result<Snapshot, Fault> {
        let SaveFile { puzzle, game, summary, .. } = self;
        let Spelt(Rows(givens, size)) = puzzle.givens;
        let (cages, clues) = (values(puzzle.cages), values(puzzle.clues));
        let rules = puzzle.rules.as_deref().and_then(rules_text);
        let solution = puzzle.solution.map(|Spelt(solution)| solution);
        let built = match (puzzle.drawn, solution) {
            (Some(table), None) if cages.is_empty() && clues.is_empty() => {
                Puzzle::as_drawn(size, givens, table.into_drawn(rules.clone().unwrap_or_default()))
            }
            (Some(_), _) => return Err(Fault::damaged("it has both a drawing and rules of ours")),
            (None, None) => return Err(Fault::damaged("it has no solution")),
            (None, Some(solution)) if solution.size() != size => {
                return Err(Fault::damaged("its givens and its solution differ in size"));
            }
            (None, Some(_)) => Puzzle::variant(size, givens, cages, clues),
        };
        let record = Record {
            puzzle: built.map_err(Fault::damaged)?,
            solution,
            about: About {
                title: puzzle.title.as_deref().map(printable),
                author: puzzle.author.as_deref().map(printable),
                rules,
                grade: puzzle.grade.map(|Spelt(grade)| grade),
                daily: puzzle.daily,
                extra_daily: puzzle.extra_daily,
            },
            moves: Vec::new(),
            made: 0,
            bookmarks: Vec::new(),
            cursor: game.cursor.0,
            elapsed: Duration::from_millis(game.milliseconds),
            help: Help { hints: values(game.hints), reveals: game.reveals as usize },
            outcome: game.outcome.map(|Spelt(outcome)| outcome),
        };
        let entries = summary.entries.map_or(Grid::BLANK, |Spelt(Rows(entries, _))| entries);
        Ok(Snapshot { record, entries, taken: game.last_played })
    }
}
