//! The exit status.

use std::process::ExitCode;

/// How a command ended. Of several, the greatest counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Status {
    #[default]
    Success = 0,
    /// Some puzzle has no solution or several, or ran out of time.
    Unsolved = 1,
    /// A wrong call, or unreadable input.
    Invalid = 2,
}

impl From<Status> for ExitCode {
    fn from(status: Status) -> ExitCode {
        ExitCode::from(status as u8)
    }
}
