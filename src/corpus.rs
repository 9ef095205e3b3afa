//! The public puzzles that the ignored tests check against. They are not part of the project.

use std::iter::from_fn;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, OnceLock};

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

/// What `work` makes of each item, in order, worked out on every core.
pub(crate) fn in_parallel<T: Sync, R: Send + Sync>(
    items: &[T],
    work: impl Fn(&T) -> R + Sync,
) -> Vec<R> {
    let results: Vec<OnceLock<R>> = items.iter().map(|_| OnceLock::new()).collect();
    let jobs = Mutex::new(items.iter().zip(&results));
    let next = || jobs.lock().unwrap().next();
    let worker = || from_fn(next).for_each(|(item, result)| _ = result.get_or_init(|| work(item)));
    std::thread::scope(|scope| {
        for _ in 0..std::thread::available_parallelism().map_or(1, usize::from) {
            scope.spawn(worker);
        }
    });
    results.into_iter().filter_map(OnceLock::into_inner).collect()
}
