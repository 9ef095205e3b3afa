//! How deep the random tests go. `cargo test` takes a quick sample, and `.ci/run` all of it.

use proptest::test_runner::{Config, RngSeed};

/// A quarter of this many cases, for each unit of `NINEFOLD_DEPTH`.
pub(crate) fn cases(in_full: u32) -> u32 {
    let depth = std::env::var("NINEFOLD_DEPTH").map_or(1, |depth| depth.parse().unwrap());
    (in_full * depth).div_ceil(4)
}

/// The same cases on every run, and no file of past failures.
pub(crate) fn seeded(in_full: u32) -> Config {
    let (cases, rng_seed) = (cases(in_full), RngSeed::Fixed(9));
    Config { cases, rng_seed, failure_persistence: None, ..Config::default() }
}
