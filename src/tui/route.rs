//! Where a screen, or the command line, can send the player. Screens name each other only by these.

use std::path::PathBuf;

use super::keys::Command;
use crate::daily::Daily;
use crate::drawing::Drawing;
use crate::formats::{Entry, Reader};
use crate::game::Game;
use crate::generate::Request;
use crate::learn::{Family, RulePage};
use crate::logic::Technique;
use crate::puzzle::{Kind, Solution};
use crate::store::GameId;

#[derive(Clone, Debug)]
pub(crate) enum Route {
    Menu,
    /// The choice of kind, grade and level, starting on those of this request.
    NewGame(Request),
    /// Gets a game ready, and plays it.
    Open(Source),
    Collection(Collection),
    Daily,
    Saves,
    Statistics,
    /// The manual's contents, or a technique's page.
    Learn(Option<Technique>),
    /// Any part of the manual, on this kind of puzzle or else on the one that the player plays.
    Study(Study, Option<Kind>),
    /// A game that is over, move by move.
    Review(Box<Game>, GameId),
    /// The solution, step by step.
    Walk(Box<Entry>),
    /// The editor, on this puzzle or else on the draft.
    Editor(Option<Box<Entry>>),
    Share(Box<Entry>),
    /// The same, with a picture of the board as it stands.
    ShareBoard(Box<Entry>, Box<Drawing>),
    Settings,
    Help(OwnKeys),
    Palette,
    Message(Message),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Study {
    Contents,
    Page(Technique),
    Rule(&'static RulePage),
    Family(&'static Family),
    Course,
    PlacementTest,
    MixedDrills,
    PractiseNext,
}

impl Study {
    /// The part that a command leads to from anywhere. Away from a page there is no technique to
    /// play, so the player is shown them all.
    pub(super) fn for_command(command: Command) -> Option<Study> {
        Some(match command {
            Command::Course => Study::Course,
            Command::PlacementTest => Study::PlacementTest,
            Command::MixedDrills => Study::MixedDrills,
            Command::PractiseNext => Study::PractiseNext,
            Command::PlayThis | Command::PlayFromMove => Study::Contents,
            _ => return None,
        })
    }
}

/// A heading, and the commands that mean something else on a screen than in a game.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct OwnKeys(pub(super) Option<(&'static str, &'static [(Command, &'static str)])>);

/// Where a game comes from.
#[derive(Clone, Debug)]
pub(crate) enum Source {
    /// A new puzzle, from this seed or from a fresh one.
    New(Request, Option<u64>),
    Daily(Daily),
    /// A puzzle from elsewhere, with its solution if that is proved already.
    Entry(Box<Entry>, Option<Solution>),
    /// A game that is set up already.
    Game(Box<Game>),
    /// Pasted text, which may hold any number of puzzles.
    Text(String),
    Saved(GameId),
    /// The previous good copy of a damaged save.
    Previous(GameId),
    /// A save from anywhere, opened as a copy.
    SaveFile(PathBuf),
}

/// Several puzzles that came together.
#[derive(Clone, Debug)]
pub(crate) struct Collection {
    /// Safe to show.
    pub(crate) name: String,
    pub(crate) entries: Vec<Entry>,
    /// What was left out, and why.
    pub(crate) omissions: Vec<String>,
}

/// Something that the player must read before going on.
#[derive(Clone, Debug)]
pub(crate) struct Message {
    pub(super) title: String,
    pub(super) paragraphs: Vec<String>,
    /// What Enter does instead of closing: its label, and the game that it opens.
    pub(super) offer: Option<(&'static str, Source)>,
}

impl Message {
    pub(super) fn new(title: &str, paragraphs: impl IntoIterator<Item: ToString>) -> Message {
        let paragraphs = paragraphs.into_iter().map(|text| text.to_string()).collect();
        Message { title: title.to_owned(), paragraphs, offer: None }
    }
}

impl Collection {
    /// More than anyone will play, and few enough to hold in memory.
    const MOST_ENTRIES: usize = 50_000;
    const MOST_OMISSIONS: usize = 100;

    /// The puzzles that can be read, and a note of those that cannot.
    pub(crate) fn read(name: String, reader: Reader) -> Collection {
        let mut collection = Collection { name, entries: Vec::new(), omissions: Vec::new() };
        for read in reader {
            match read {
                Ok(_) if collection.entries.len() == Collection::MOST_ENTRIES => {
                    let note =
                        format!("only the first {} puzzles are listed", Collection::MOST_ENTRIES);
                    collection.omissions.push(note);
                    break;
                }
                Ok(entry) => collection.entries.push(entry),
                Err(_) if collection.omissions.len() == Collection::MOST_OMISSIONS => {
                    collection.omissions.push("too much was unreadable to read on".to_owned());
                    break;
                }
                Err(error) => collection.omissions.push(error.to_string()),
            }
        }
        collection
    }

    /// The puzzle, if there was just one and nothing else.
    pub(crate) fn take_only_entry(&mut self) -> Option<Entry> {
        if self.entries.len() == 1 && self.omissions.is_empty() { self.entries.pop() } else { None }
    }
}
