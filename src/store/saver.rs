//! Writing in the background, so that a slow disk never delays a key.

use std::sync::Arc;
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use jiff::Timestamp;

use super::draft_slot::{Draft, DraftSlot};
use super::error::{Notice, WriteError};
use super::home::Store;
use super::job::Job;
use super::saves::OpenError;
use super::settings::{Setting, Settings};
use super::slot::{GameId, Latest, Slot, Snapshot};
use super::statistics::Learning;
use super::worker::{Herald, Message, Worker};
use crate::game::Game;
use crate::logic::Technique;

/// A disk that never answers must not keep the process from ending.
const FLUSH_LIMIT: Duration = Duration::from_secs(10);

const STOPPED: WriteError = WriteError::Saver("the thread that saves is not running");

/// Takes changes without waiting, and writes them soon after. Dropping it flushes it.
#[derive(Debug)]
pub(crate) struct Saver {
    store: Store,
    /// Saves have a thread to themselves, so that no move waits for a long file or for another
    /// copy's turn at one.
    games: Sender<Message>,
    shared_files: Sender<Message>,
}

impl Saver {
    /// The name of its threads. They outlive a panic, so a panic hook should leave the terminal
    /// alone for these.
    pub(crate) const THREAD: &str = "saver";

    /// Starts the threads, from which `notify` is called.
    pub(crate) fn start(store: &Store, notify: impl Fn(Notice) + Send + Sync + 'static) -> Saver {
        let herald = Arc::new(Herald::new(notify));
        let start = |worker: Worker| {
            let (messages, inbox) = mpsc::channel();
            let thread = thread::Builder::new().name(Saver::THREAD.to_owned());
            if thread.spawn(move || worker.run(&inbox)).is_err() {
                herald.tell(Notice::Failing(STOPPED));
            }
            messages
        };
        let shared_files = start(Worker::for_shared_files(store, &herald));
        let games = start(Worker::for_games(store, &herald, shared_files.clone()));
        Saver { store: store.clone(), games, shared_files }
    }

    /// Saves the game. If it is over, its result is then recorded and its save removed; saving it
    /// again does not count it twice.
    pub(crate) fn save(&self, slot: &Slot, game: &Game) {
        let snapshot = Arc::new(Snapshot::of(game));
        slot.set_latest(Latest::Saved(snapshot.clone()));
        self.send(Job::Save(slot.clone(), snapshot));
    }

    /// Deletes a save, sound or not, unless its game is open elsewhere.
    /// [`Store::undelete_game`] brings it back.
    pub(crate) fn delete_game(&self, id: &GameId) -> Result<(), OpenError> {
        let slot = self.store.claim(id)?;
        let unsaved = slot.mark_deleted();
        self.send(Job::Delete(slot, unsaved));
        Ok(())
    }

    pub(crate) fn record_drill(&self, technique: Technique, right: bool) {
        self.send(Job::Drills(vec![(technique, right, Timestamp::now())]));
    }

    pub(crate) fn record_learning(&self, news: Learning) {
        self.send(Job::Learning(news));
    }

    /// A blank draft leaves no file.
    pub(crate) fn save_draft(&self, slot: &DraftSlot, draft: Draft) {
        slot.state().latest = draft;
        self.send(Job::Draft(slot.clone()));
    }

    /// Writes the value that this one setting has in `settings`.
    pub(crate) fn change_setting(&self, setting: &'static Setting, settings: &Settings) {
        self.send(Job::Setting(setting, setting.get(settings).to_owned()));
    }

    /// Tries every waiting write now, and says why any failed.
    pub(crate) fn flush(&self) -> Result<(), Vec<WriteError>> {
        let deadline = Instant::now() + FLUSH_LIMIT;
        let flush = |worker: &Sender<Message>| {
            let (reply, answer) = mpsc::channel();
            // If the thread is gone, the reply's sender goes with the message.
            let _ = worker.send(Message::Flush(reply));
            match answer.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
                Ok(failures) => failures,
                Err(RecvTimeoutError::Timeout) => {
                    vec![WriteError::Saver("the disk does not answer")]
                }
                Err(RecvTimeoutError::Disconnected) => vec![STOPPED],
            }
        };
        // The games come first, since one that is over leaves its result to be recorded.
        let mut failures = [flush(&self.games), flush(&self.shared_files)].concat();
        failures.dedup();
        if failures.is_empty() { Ok(()) } else { Err(failures) }
    }

    fn send(&self, job: Job) {
        let worker = if job.is_for_a_save() { &self.games } else { &self.shared_files };
        // If the thread is gone, `start` has said so, and `flush` will.
        let _ = worker.send(Message::Job(job));
    }
}

impl Drop for Saver {
    fn drop(&mut self) {
        let _ = self.flush();
    }
}
