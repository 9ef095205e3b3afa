//! Stopping slow work from another thread, or at a deadline.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

/// A request to stop, shared by its clones. Slow searches poll it.
#[derive(Clone, Debug, Default)]
pub(crate) struct Cancel {
    requested: Option<Arc<AtomicBool>>,
    deadline: Option<Instant>,
}

impl Cancel {
    /// Lets the work run to its end.
    pub(crate) const NEVER: Cancel = Cancel { requested: None, deadline: None };

    /// Stops the work once [`Cancel::cancel`] is called on it or on a clone.
    pub(crate) fn on_request() -> Cancel {
        Cancel { requested: Some(Arc::default()), deadline: None }
    }

    /// The same token, which also stops the work after `limit`.
    pub(crate) fn or_after(&self, limit: Duration) -> Cancel {
        let deadline = self.deadline.into_iter().chain(Instant::now().checked_add(limit)).min();
        Cancel { requested: self.requested.clone(), deadline }
    }

    pub(crate) fn cancel(&self) {
        if let Some(requested) = &self.requested {
            requested.store(true, Ordering::Relaxed);
        }
    }

    pub(crate) fn is_cancelled(&self) -> bool {
        self.requested.as_ref().is_some_and(|requested| requested.load(Ordering::Relaxed))
            || self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }
}

/// The work was stopped before it had an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("stopped before there was an answer")]
pub(crate) struct Cancelled;

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_request_reaches_every_clone() {
        let cancel = Cancel::on_request();
        let worker = cancel.or_after(Duration::MAX);
        assert!(!worker.is_cancelled());
        cancel.cancel();
        assert!(worker.is_cancelled());
    }

    #[test]
    fn the_earlier_deadline_holds() {
        let cancel = Cancel::NEVER.or_after(Duration::ZERO).or_after(Duration::from_secs(3600));
        assert!(cancel.is_cancelled());
    }
}
