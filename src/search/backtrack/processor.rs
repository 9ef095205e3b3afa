//! Choosing the instructions to search with, at run time.

use std::sync::LazyLock;

use super::lanes::Task;
use super::portable::Words;
#[cfg(target_arch = "x86_64")]
use super::x86::Level;

/// A set of instructions that this processor has. All give the same answers by the same guesses.
#[derive(Clone, Copy, Debug)]
pub(super) enum Instructions {
    Portable,
    #[cfg(target_arch = "x86_64")]
    X86(Level),
}

impl Instructions {
    /// From the slowest to the fastest.
    pub(super) fn available() -> impl Iterator<Item = Instructions> {
        let sets = std::iter::once(Instructions::Portable);
        #[cfg(target_arch = "x86_64")]
        let sets = sets.chain(Level::available().map(Instructions::X86));
        sets
    }

    pub(super) fn fastest() -> Instructions {
        static FASTEST: LazyLock<Instructions> =
            LazyLock::new(|| Instructions::available().last().unwrap_or(Instructions::Portable));
        *FASTEST
    }

    pub(super) fn run<T: Task>(self, task: T) -> T::Output {
        match self {
            Instructions::Portable => task.run::<Words, Words>(),
            #[cfg(target_arch = "x86_64")]
            Instructions::X86(level) => level.run(task),
        }
    }
}
