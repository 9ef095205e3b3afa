//! A thread that writes: it gathers jobs, runs them, and tries again those that fail.

use std::collections::BTreeMap;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use super::error::{Notice, WriteError};
use super::home::Store;
use super::job::Job;
use super::tidy::tidy;

/// How long a change waits for others to join it. The disk has the rest of 200 ms.
const GATHERING: Duration = Duration::from_millis(25);
const RETRY_AFTER: Duration = Duration::from_secs(1);

pub(super) enum Message {
    Job(Job),
    Flush(Sender<Vec<WriteError>>),
}

/// What a worker writes. A failure of the first matters more to the player.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Duty {
    Games,
    SharedFiles,
}

/// Speaks for all the workers, so that one's recovery does not hide another's failure.
pub(super) struct Herald {
    notify: Box<dyn Fn(Notice) + Send + Sync>,
    failures: Mutex<BTreeMap<Duty, WriteError>>,
}

impl Herald {
    pub(super) fn new(notify: impl Fn(Notice) + Send + Sync + 'static) -> Herald {
        Herald { notify: Box::new(notify), failures: Mutex::default() }
    }

    pub(super) fn tell(&self, notice: Notice) {
        surviving_panic(|| (self.notify)(notice));
    }

    /// Tells the player only if the failure that matters most is no longer the same.
    fn report(&self, duty: Duty, failure: Option<WriteError>) {
        let mut failures = self.failures.lock().unwrap_or_else(PoisonError::into_inner);
        let told = failures.values().next().cloned();
        failures.remove(&duty);
        failures.extend(failure.map(|failure| (duty, failure)));
        let worst = failures.values().next().cloned();
        if worst != told {
            self.tell(worst.map_or(Notice::Recovered, Notice::Failing));
        }
    }
}

pub(super) struct Worker {
    duty: Duty,
    store: Store,
    herald: Arc<Herald>,
    /// The worker that takes what a job leaves to be done.
    successor: Option<Sender<Message>>,
    queue: Vec<Waiting>,
}

struct Waiting {
    job: Job,
    due: Instant,
    failure: Option<WriteError>,
}

impl Worker {
    pub(super) fn for_shared_files(store: &Store, herald: &Arc<Herald>) -> Worker {
        let (store, herald) = (store.clone(), herald.clone());
        Worker { duty: Duty::SharedFiles, store, herald, successor: None, queue: Vec::new() }
    }

    pub(super) fn for_games(
        store: &Store,
        herald: &Arc<Herald>,
        results: Sender<Message>,
    ) -> Worker {
        Worker {
            duty: Duty::Games,
            successor: Some(results),
            ..Worker::for_shared_files(store, herald)
        }
    }

    pub(super) fn run(mut self, inbox: &Receiver<Message>) {
        if self.duty == Duty::Games {
            surviving_panic(|| tidy(&self.store));
        }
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
        self.queue.retain_mut(|waiting| {
            if !all && waiting.due > now {
                return true;
            }
            let outcome = surviving_panic(|| waiting.job.run(&self.store, &mut warnings));
            waiting.failure = outcome.unwrap_or(Err(WriteError::Saver("ninefold has a bug"))).err();
            waiting.due = Instant::now() + RETRY_AFTER;
            if waiting.failure.is_none()
                && let Some((sequel, successor)) = waiting.job.sequel().zip(self.successor.as_ref())
            {
                // If that thread is gone, the save stays, and still counts.
                let _ = successor.send(Message::Job(sequel));
            }
            waiting.failure.is_some()
        });
        warnings.into_iter().for_each(|warning| self.herald.tell(Notice::SetAside(warning)));
        self.herald.report(self.duty, self.failures().into_iter().next());
    }

    fn failures(&self) -> Vec<WriteError> {
        self.queue.iter().filter_map(|waiting| waiting.failure.clone()).collect()
    }
}

fn surviving_panic<T>(work: impl FnOnce() -> T) -> Option<T> {
    catch_unwind(AssertUnwindSafe(work)).ok()
}
