//! Whatever a format agrees to write reads back the same, alone and in a list.

use std::collections::BTreeMap;

use proptest::prelude::*;

use super::samples::only;
use crate::depth::seeded;
use crate::formats::{Entry, Format, Progress, Reader, write, write_item};
use crate::puzzle::{Cage, Cell, CellSet, Digit, DigitSet, Grid, PerCell, Puzzle, sum_range};

/// A grid with none, a few or most of its cells filled, clashes and all.
fn grid() -> impl Strategy<Value = Grid> {
    let values = prop::collection::vec((1..=9_u8, 0..100), 81);
    (prop::sample::select(&[0, 0, 3, 35, 90]), values).prop_map(|(share, values)| {
        PerCell::from_fn(|cell| {
            Digit::new(values[cell.index()].0).filter(|_| values[cell.index()].1 < share)
        })
    })
}

/// Cages as patches of random colours: large or tiny, touching or not, with or without sums.
fn cages() -> impl Strategy<Value = Vec<Cage>> {
    let cells = prop::collection::vec((0..60_usize, any::<u8>()), 81);
    (1..60_usize, any::<[bool; 2]>(), cells).prop_map(
        |(colours, [are_joined, have_sums], cells)| {
            let mut patches = BTreeMap::<usize, CellSet>::new();
            for cell in Cell::all().filter(|cell| cells[cell.index()].0 % colours != 0) {
                patches.entry(cells[cell.index()].0 % colours).or_default().insert(cell);
            }
            let cage = |area: CellSet| {
                let (sums, pick) = (sum_range(area.len().min(9)), cells[area.first()?.index()].1);
                let sum = sums.start() + pick % (sums.end() - sums.start() + 1);
                Cage::new(area, Some(sum.into()).filter(|_| have_sums || pick % 4 != 0)).ok()
            };
            let areas = |patch: CellSet| if are_joined { patch.pieces() } else { vec![patch] };
            patches.into_values().flat_map(areas).filter_map(cage).collect()
        },
    )
}

fn puzzle() -> impl Strategy<Value = Puzzle> {
    let cages = prop_oneof![Just(Vec::new()), cages()];
    (grid(), cages).prop_map(|(givens, cages)| Puzzle::with_cages(givens, cages).unwrap())
}

fn entry() -> impl Strategy<Value = Entry> {
    let label = || {
        let awkward =
            r#"[-=#'",;:{}\[\]\\ a1.é数]{1,12}|3x3:a1|\.Cage~3|\{"a"|https://bit\.ly/a|[1-9.]{81}"#;
        prop::option::of(prop_oneof![awkward, "\\PC{1,20}"])
    };
    let notes = prop::collection::vec(prop_oneof![Just(0), 0..512_u16], 81);
    let progress = prop::option::of((grid(), prop::option::of(notes)));
    (puzzle(), label(), label(), progress).prop_map(|(puzzle, title, author, work)| {
        let mut progress = Progress::default();
        if let Some((entries, notes)) = work {
            progress.entries =
                PerCell::from_fn(|cell| entries[cell].filter(|_| puzzle.given(cell).is_none()));
            progress.notes = PerCell::from_fn(|cell| {
                DigitSet::from_bits(notes.as_ref().map_or(0, |notes| notes[cell.index()]))
            });
        }
        Entry::new(puzzle)
            .with_progress(progress)
            .unwrap()
            .labelled(title.as_deref(), author.as_deref())
    })
}

fn assert_same(format: Format, read: Entry, mut entry: Entry) {
    if !format.holds_labels() {
        entry = entry.labelled(None, None);
    }
    if format == Format::PencilMarks {
        // It shows every candidate of a cell that has no notes.
        assert_eq!((read.position(), read.entries()), (entry.position(), entry.entries()));
        entry.progress.clone_from(&read.progress);
    }
    assert_eq!(read.at(1), entry, "{format:?}");
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn an_entry_reads_back(entry in entry()) {
        for format in Format::ALL {
            match write(format, &entry) {
                Ok(text) => assert_same(format, only(&text), entry.clone()),
                Err(_) => prop_assert!(!matches!(format, Format::Json | Format::Csv | Format::FPuzzles)),
            }
        }
    }

    #[test]
    fn a_puzzle_parses_from_its_display(puzzle in puzzle()) {
        let line = puzzle.to_string();
        prop_assert!(!line.contains('\n'));
        prop_assert_eq!(line.parse(), Ok(puzzle));
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn a_list_reads_back(entries in prop::collection::vec(entry(), 2..12)) {
        for format in Format::ALL {
            let item = |entry: &Entry| Some((write_item(format, entry).ok()?, entry.clone()));
            let (items, entries): (Vec<String>, Vec<Entry>) = entries.iter().filter_map(item).unzip();
            let gap = if items.iter().any(|item| item.contains('\n')) { "\n\n" } else { "\n" };
            let text = format!("{}\n{}", format.header().unwrap_or_default(), items.join(gap));
            let read: Vec<Entry> = Reader::from_text(&text).flatten().collect();
            prop_assert_eq!(read.len(), entries.len(), "{}", text);
            read.into_iter().zip(entries).for_each(|(read, entry)| assert_same(format, read, entry));
        }
    }
}
