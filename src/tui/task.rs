//! Slow work, off the input path.

use std::sync::mpsc::Sender;
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;

use super::event::Event;
use crate::cancel::Cancel;

/// Starts tasks, each of which wakes the event loop when it ends.
#[derive(Clone, Debug)]
pub(super) struct Workers(Arc<Sender<Event>>);

/// Work on another thread. Dropping it cancels the work.
#[derive(Debug)]
pub(super) struct Task<T> {
    // Not a channel, whose code would be compiled again for each kind of result.
    result: Arc<Mutex<Option<T>>>,
    cancel: Cancel,
}

impl Workers {
    pub(super) fn new(events: Sender<Event>) -> Workers {
        Workers(Arc::new(events))
    }

    pub(super) fn spawn<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Cancel) -> T + Send + 'static,
    ) -> Task<T> {
        let task = Task { result: Arc::default(), cancel: Cancel::on_request() };
        let (result, cancel) = (Arc::downgrade(&task.result), task.cancel.clone());
        self.start(Box::new(move || {
            let value = work(&cancel);
            let wanted = result.upgrade();
            wanted
                .map(|it| *it.lock().unwrap_or_else(PoisonError::into_inner) = Some(value))
                .is_some()
        }));
        task
    }

    /// The job tells whether anyone still wanted its result.
    fn start(&self, job: Box<dyn FnOnce() -> bool + Send>) {
        let events = Arc::clone(&self.0);
        thread::spawn(move || {
            if job() {
                // The loop is gone only when the program is ending.
                let _ = events.send(Event::Wake);
            }
        });
    }

    /// Whether any task is still running.
    #[cfg(test)]
    pub(super) fn are_busy(&self) -> bool {
        Arc::strong_count(&self.0) > 1
    }
}

impl<T> Task<T> {
    /// The result, once, when it is ready.
    pub(super) fn take(&self) -> Option<T> {
        self.result.lock().unwrap_or_else(PoisonError::into_inner).take()
    }
}

impl<T> Drop for Task<T> {
    fn drop(&mut self) {
        self.cancel.cancel();
    }
}
