//! A home folder to test in.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use tempfile::TempDir;

use crate::game::Game;
use crate::game::testing::small_killer;
use crate::puzzle::Cell;
use crate::puzzle::notation::{cell, cells, digit};
use crate::store::{GameId, Notice, SETTINGS, Saver, Settings, Store, disk};

/// How long to wait for what should come at once, before failing the test.
pub(super) const PATIENCE: Duration = Duration::from_secs(30);

pub(super) struct Home {
    pub(super) saver: Saver,
    pub(super) store: Store,
    pub(super) notices: Receiver<Notice>,
    folder: TempDir,
}

impl Home {
    pub(super) fn new() -> Home {
        let folder = TempDir::new().unwrap();
        let store = Store::at(&folder);
        let (sender, notices) = mpsc::channel();
        let saver = Saver::start(&store, move |notice| drop(sender.send(notice)));
        saver.flush().unwrap();
        Home { saver, store, notices, folder }
    }

    /// A copy of a home folder in saves/.
    pub(super) fn copy_of(name: &str) -> Home {
        let home = Home::new();
        for folder in ["", "saves", "themes"] {
            for file in disk::names_in(&example(name).join(folder)) {
                let file = Path::new(folder).join(file);
                if let Ok(content) = fs::read(example(name).join(&file)) {
                    home.write(file.to_str().unwrap(), content);
                }
            }
        }
        home
    }

    /// The same files, as another running copy has them.
    pub(super) fn other_copy(&self) -> Store {
        Store::at(&self.folder)
    }

    pub(super) fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub(super) fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub(super) fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
    }

    pub(super) fn replace(&self, name: &str, old: &str, new: &str) {
        self.write(name, edited(&self.read(name), old, new));
    }

    /// Sets the time at which the file was last changed.
    pub(super) fn date(&self, name: &str, time: &str) {
        let time = time.parse::<jiff::Timestamp>().unwrap().try_into().unwrap();
        let path = self.path(name);
        // Unix opens a folder only for reading, and Windows dates only what it may write.
        let file = fs::File::options().write(true).open(&path).or_else(|_| fs::File::open(&path));
        file.unwrap().set_modified(time).unwrap();
    }

    pub(super) fn names_in(&self, folder: &str) -> Vec<String> {
        let mut names: Vec<_> = disk::names_in(&self.path(folder)).collect();
        names.sort();
        names
    }

    /// Saves a new game and closes it.
    pub(super) fn add(&self, game: &Game) -> GameId {
        let slot = self.store.new_slot();
        self.saver.save(&slot, game);
        self.saver.flush().unwrap();
        slot.id().clone()
    }

    /// Changes a setting as the settings screen does.
    pub(super) fn change_setting(&self, key: &str, value: &str) -> Settings {
        let setting = SETTINGS.iter().find(|setting| setting.key == key).unwrap();
        let (mut settings, _) = self.store.settings();
        setting.set(&mut settings, value);
        self.saver.change_setting(setting, &settings);
        self.saver.flush().unwrap();
        settings
    }

    /// The message of the next notice, which must be of a file set aside.
    pub(super) fn set_aside_notice(&self) -> String {
        match self.notices.try_recv() {
            Ok(Notice::SetAside(message)) => message,
            other => panic!("{other:?}"),
        }
    }
}

pub(super) fn save_name(id: &GameId) -> String {
    format!("saves/{id}.toml")
}

/// A save's lines, but for the one that changes whenever it is written.
pub(super) fn undated(save: &str) -> Vec<&str> {
    save.lines().filter(|line| !line.starts_with("last-played")).collect()
}

pub(super) fn edited(text: &str, old: &str, new: &str) -> String {
    assert!(text.contains(old), "no {old} in {text}");
    text.replacen(old, new, 1)
}

pub(super) fn example(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("saves").join(name)
}

/// A killer with a digit in r1c1 and a note in r2c2.
pub(super) fn begun() -> Game {
    let mut game = small_killer();
    game.enter(cell("r1c1"), digit(1));
    game.toggle_note(cells("r2c2"), digit(5));
    game
}

pub(super) fn solved(mut game: Game) -> Game {
    for cell in Cell::all() {
        let digit = game.solution().digit(cell);
        if game.grid()[cell] != Some(digit) {
            game.enter(cell, digit);
        }
    }
    game
}

/// The text as other editors and systems save it.
pub(super) fn encodings(text: &str) -> Vec<Vec<u8>> {
    let windows = text.replace('\n', "\r\n");
    let marked = format!("\u{feff}{windows}");
    let utf16 =
        |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    vec![
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        utf16(text, u16::to_le_bytes),
        text.replace('\n', "\r").into(),
        windows.into(),
        marked.into(),
    ]
}
