//! The public puzzles that the ignored tests check against. They are not part of the project.

use std::path::{Path, PathBuf};

/// A file of the corpus: under `NINEFOLD_CORPUS` if set, else under `../shared/corpus`.
pub(crate) fn path(name: &str) -> PathBuf {
    let beside_checkout = || Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/corpus");
    std::env::var_os("NINEFOLD_CORPUS").map_or_else(beside_checkout, PathBuf::from).join(name)
}

/// The tab-separated fields of each line, without a `.tsv` file's header.
pub(crate) fn rows(name: &str) -> Vec<Vec<String>> {
    let text = std::fs::read_to_string(path(name)).unwrap();
    let lines = text.lines().skip(usize::from(name.ends_with(".tsv")));
    let rows: Vec<_> = lines.map(|line| line.split('\t').map(String::from).collect()).collect();
    assert!(!rows.is_empty(), "{name} is empty");
    rows
}
