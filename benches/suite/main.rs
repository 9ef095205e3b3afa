//! The benchmarks: `cargo bench -- [TOPIC…] [--peer NAME=COMMAND]…`.

#[path = "../../src/corpus.rs"]
#[allow(dead_code, clippy::unwrap_used, reason = "it is shared with the tests")]
mod corpus;
#[cfg(unix)]
#[path = "../../tests/suite/terminal"]
#[expect(dead_code, clippy::unwrap_used, reason = "it is shared with the tests")]
mod driver {
    pub(super) mod graphics;
    pub(super) mod home;
    pub(super) mod pty;
    pub(super) mod view;
}
#[cfg(unix)]
mod course;
#[cfg(unix)]
mod game;
mod generate;
mod generate_variants;
mod logic;
#[cfg(unix)]
mod logic_variants;
mod measure;
mod memory;
#[cfg(unix)]
mod picture;
mod search;

use std::io::{self, Write};

use clap::{Parser, ValueEnum};

use measure::Options;

/// Measures ninefold, beside any other programs that you name
#[derive(Debug, Parser)]
#[command(bin_name = "cargo bench --")]
struct Cli {
    /// What to measure [default: everything]
    #[arg(value_name = "TOPIC")]
    topics: Vec<Topic>,
    #[command(flatten)]
    options: Options,
    /// Cargo passes this to every benchmark
    #[arg(long, hide = true)]
    bench: bool,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Topic {
    Search,
    Generate,
    GenerateVariants,
    Reach,
    Logic,
    #[cfg(unix)]
    LogicVariants,
    Memory,
    Game,
    #[cfg(unix)]
    Course,
    #[cfg(unix)]
    Picture,
}

fn main() -> anyhow::Result<()> {
    let Cli { topics, options, bench } = Cli::parse();
    // `cargo test --all-targets` runs this too, unoptimised and without the flag.
    if !bench {
        return Ok(());
    }
    for topic in if topics.is_empty() { Topic::value_variants() } else { &topics } {
        writeln!(io::stdout(), "\n## {topic:?}")?;
        match topic {
            Topic::Search => search::run(&options),
            Topic::Generate => generate::run(&options),
            Topic::GenerateVariants => generate_variants::speed(),
            Topic::Reach => generate_variants::reach(),
            Topic::Logic => logic::run(&options),
            #[cfg(unix)]
            Topic::LogicVariants => logic_variants::run(),
            Topic::Memory => memory::run(&options),
            #[cfg(unix)]
            Topic::Game => game::run(&options),
            #[cfg(unix)]
            Topic::Course => course::run(&options),
            #[cfg(unix)]
            Topic::Picture => picture::run(&options),
            #[cfg(not(unix))]
            Topic::Game => Ok(writeln!(io::stdout(), "\nThe game is measured on Unix only.")?),
        }?;
    }
    Ok(())
}
