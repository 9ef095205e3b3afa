//! Slow work, off the input path.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use super::event::Event;
use crate::cancel::Cancel;

/// Starts tasks, each of which wakes the event loop when it ends.
#[derive(Clone, Debug)]
pub(super) struct Workers(Arc<Sender<Event>>);

/// Work on another thread. Dropping it cancels the work.
#[derive(Debug)]
pub(super) struct Task<T> {
    result: Receiver<T>,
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
        let (sender, result) = mpsc::channel();
        let cancel = Cancel::on_request();
        let (events, token) = (Arc::clone(&self.0), cancel.clone());
        thread::spawn(move || {
            // Either receiver is gone only when nobody wants the result any more.
            if sender.send(work(&token)).is_ok() {
                let _ = events.send(Event::Wake);
            }
        });
        Task { result, cancel }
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
        self.result.try_recv().ok()
    }
}

impl<T> Drop for Task<T> {
    fn drop(&mut self) {
        self.cancel.cancel();
    }
}
