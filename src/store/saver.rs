//! The thread that writes, so that a slow disk never delays a key.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use jiff::Timestamp;

use super::draft::Draft;
use super::error::{Notice, WriteError};
use super::home::Store;
use super::job::Job;
use super::saves::OpenError;
use super::settings::{Setting, Settings};
use super::slot::{GameId, Latest, Slot, Snapshot};
use super::tidy::tidy;
use crate::game::Game;
use crate::logic::Technique;

/// How long a change waits for others to join it. The disk has the rest of 200 ms.
const GATHERING: Duration = Duration::from_millis(25);
const RETRY_AFTER: Duration = Duration::from_secs(1);
/// A disk that never answers must not keep the process from ending.
const FLUSH_LIMIT: Duration = Duration::from_secs(10);

const STOPPED: WriteError = WriteError::Saver("the thread that saves is not running");

/// Takes changes without waiting, and writes them soon after. Dropping it flushes it.
#[derive(Debug)]
pub(crate) struct Saver {
    store: Store,
    messages: Sender<Message>,
}

enum Message {
    Job(Job),
    Flush(Sender<Vec<WriteError>>),
}

impl Saver {
    /// The name of its thread. It outlives a panic, so a panic hook should leave the terminal alone
    /// for this one.
    pub(crate) const THREAD: &str = "saver";

    /// Starts the thread, from which `notify` is called.
    pub(crate) fn start(store: &Store, notify: impl Fn(Notice) + Send + Sync + 'static) -> Saver {
        let (messages, inbox) = mpsc::channel();
        let notify = Arc::new(notify);
        let worker =
            Worker { store: store.clone(), notify: notify.clone(), queue: Vec::new(), told: None };
        let thread = thread::Builder::new().name(Saver::THREAD.to_owned());
        if thread.spawn(move || worker.run(&inbox)).is_err() {
            notify(Notice::Failing(STOPPED));
        }
        Saver { store: store.clone(), messages }
    }

    /// Saves the game. If it is over, its result is then recorded and its save removed; saving it
    /// again does not count it twice.
    pub(crate) fn save(&self, slot: &Slot, game: &Game) {
        let snapshot = Arc::new(Snapshot::of(game));
        slot.set_latest(Latest::Saved(snapshot.clone()));
        self.send(Job::Save(slot.clone(), snapshot));
    }

    /// Deletes a save, sound or not, unless its game is open elsewhere.
    pub(crate) fn delete_game(&self, id: &GameId) -> Result<(), OpenError> {
        let slot = self.store.claim(id)?;
        slot.set_latest(Latest::Deleted);
        self.send(Job::Delete(slot));
        Ok(())
    }

    pub(crate) fn record_drill(&self, technique: Technique, right: bool) {
        self.send(Job::Drills(vec![(technique, right, Timestamp::now())]));
    }

    pub(crate) fn save_draft(&self, draft: Draft) {
        self.send(Job::Draft(Some(Box::new(draft))));
    }

    pub(crate) fn clear_draft(&self) {
        self.send(Job::Draft(None));
    }

    /// Writes the value that this one setting has in `settings`.
    pub(crate) fn change_setting(&self, setting: &'static Setting, settings: &Settings) {
        self.send(Job::Setting(setting, setting.get(settings).to_owned()));
    }

    /// Tries every waiting write now, and says why any failed.
    pub(crate) fn flush(&self) -> Result<(), Vec<WriteError>> {
        let (reply, answer) = mpsc::channel();
        // If the thread is gone, the reply's sender goes with the message.
        let _ = self.messages.send(Message::Flush(reply));
        match answer.recv_timeout(FLUSH_LIMIT) {
            Ok(failures) if failures.is_empty() => Ok(()),
            Ok(failures) => Err(failures),
            Err(RecvTimeoutError::Timeout) => {
                Err(vec![WriteError::Saver("the disk does not answer")])
            }
            Err(RecvTimeoutError::Disconnected) => Err(vec![STOPPED]),
        }
    }

    fn send(&self, job: Job) {
        // If the thread is gone, `start` has said so, and `flush` will.
        let _ = self.messages.send(Message::Job(job));
    }
}

impl Drop for Saver {
    fn drop(&mut self) {
        let _ = self.flush();
    }
}

struct Worker {
    store: Store,
    notify: Arc<dyn Fn(Notice) + Send + Sync>,
    queue: Vec<Waiting>,
    /// The failure that the player was last told of, until it is over.
    told: Option<WriteError>,
}

struct Waiting {
    job: Job,
    due: Instant,
    failure: Option<WriteError>,
}

impl Worker {
    fn run(mut self, inbox: &Receiver<Message>) {
        surviving_panic(|| tidy(&self.store));
        loop {
            let first = match self.queue.iter().map(|waiting| waiting.due).min() {
                Some(due) => inbox.recv_timeout(due.saturating_duration_since(Instant::now())),
                None => inbox.recv().map_err(RecvTimeoutError::from),
            };
            if matches!(first, Err(RecvTimeoutError::Disconnected)) {
                return;
            }
            // All that came during a slow write is taken in before the next one.
            let mut flushes = Vec::new();
            for message in first.into_iter().chain(inbox.try_iter()) {
                match message {
                    Message::Job(job) => self.enqueue(job),
                    Message::Flush(reply) => flushes.push(reply),
                }
            }
            self.write(!flushes.is_empty());
            for reply in flushes {
                let _ = reply.send(self.failures());
            }
        }
    }

    fn enqueue(&mut self, job: Job) {
        let due = Instant::now() + GATHERING;
        match self.queue.iter_mut().find(|waiting| waiting.job.overlaps(&job)) {
            Some(waiting) => {
                waiting.job.absorb(job);
                waiting.due = waiting.due.min(due);
            }
            None => self.queue.push(Waiting { job, due, failure: None }),
        }
    }

    /// Runs the jobs that are due, or all of them, and keeps those that fail.
    fn write(&mut self, all: bool) {
        let now = Instant::now();
        let mut warnings = Vec::new();
        self.queue.sort_by_key(|waiting| !waiting.job.is_urgent());
        self.queue.retain_mut(|waiting| {
            if !all && waiting.due > now {
                return true;
            }
            let outcome = surviving_panic(|| waiting.job.run(&self.store, &mut warnings));
            waiting.failure = outcome.unwrap_or(Err(WriteError::Saver("ninefold has a bug"))).err();
            waiting.due = Instant::now() + RETRY_AFTER;
            waiting.failure.is_some()
        });

        let mut notices: Vec<Notice> = warnings.into_iter().map(Notice::SetAside).collect();
        let failure = self.failures().into_iter().next();
        if failure != self.told {
            self.told.clone_from(&failure);
            notices.push(failure.map_or(Notice::Recovered, Notice::Failing));
        }
        for notice in notices {
            surviving_panic(|| (self.notify)(notice));
        }
    }

    fn failures(&self) -> Vec<WriteError> {
        let mut failures: Vec<_> = self.queue.iter().filter_map(|w| w.failure.clone()).collect();
        failures.dedup();
        failures
    }
}

fn surviving_panic<T>(work: impl FnOnce() -> T) -> Option<T> {
    catch_unwind(AssertUnwindSafe(work)).ok()
}
