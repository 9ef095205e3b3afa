//! When a search that learns where to guess should start again.

/// The gaps double, so some run is always long enough to finish.
pub(super) struct Restarts {
    failures: u64,
    next_review: u64,
    /// The part of the tree that this run has ruled out.
    progress: f64,
}

impl Restarts {
    const FIRST_REVIEW: u64 = 100;
    /// A run that has got this far is worth finishing.
    const FAIR_PROGRESS: f64 = 0.05;

    pub(super) fn new() -> Restarts {
        Restarts { failures: 0, next_review: Restarts::FIRST_REVIEW, progress: 0.0 }
    }

    pub(super) fn is_due_after_failure(&mut self, branch_size: f64) -> bool {
        self.failures += 1;
        self.progress += branch_size;
        let is_due = self.failures == self.next_review && self.progress < Restarts::FAIR_PROGRESS;
        if is_due {
            (self.next_review, self.progress) = (self.next_review * 2, 0.0);
        }
        is_due
    }
}
