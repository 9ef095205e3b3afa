//! No input, however mangled, makes the reader panic, go on for ever or say something unsafe.

use std::io::Cursor;
use std::sync::LazyLock;

use proptest::prelude::*;
use proptest::sample::Index;

use super::samples::*;
use crate::depth::seeded;
use crate::formats::base::lz;
use crate::formats::links::scl;
use crate::formats::{Format, Reader, write};
use crate::puzzle::Puzzle;
use crate::words::printable;

static SAMPLES: LazyLock<Vec<(String, Puzzle)>> = LazyLock::new(one_of_each);
static OTHERS: LazyLock<Vec<(String, Puzzle)>> =
    LazyLock::new(|| [super::sheets::ordinary_files(), super::links::links()].concat());

fn check(input: &[u8]) {
    let mut count = 0;
    for read in Reader::new(Cursor::new(input.to_vec())) {
        count += 1;
        assert!(count <= input.len() + 1, "the reader does not end");
        match read {
            Ok(entry) => assert_eq!(only(&write(Format::Json, &entry).unwrap()), entry.at(1)),
            Err(error) => assert_eq!(printable(&error.to_string()), error.to_string()),
        }
    }
    assert!(count > 0);
}

fn insertion() -> impl Strategy<Value = Vec<u8>> {
    let telling = r#"[\n\r\t ,;:|~.+=#"'{}\[\]<>%?x09aé…\x1b\x00-]{0,3}|99999999999|\[State\]\n"#;
    prop_oneof![3 => telling.prop_map(String::into_bytes), 1 => prop::collection::vec(any::<u8>(), 0..4)]
}

proptest! {
    #![proptest_config(seeded(4000))]

    #[test]
    fn mangled_text_is_read_or_refused(
        picks in prop::collection::vec(any::<(Index, bool)>(), 1..3),
        edits in prop::collection::vec((any::<Index>(), prop_oneof![0..3_usize, 0..200_usize], insertion()), 1..6),
    ) {
        let mut bytes = picks.iter().map(|(pick, is_other)| &*pick.get(if *is_other { &OTHERS } else { &SAMPLES }).0).collect::<Vec<_>>().join("\n").into_bytes();
        for (place, removed, inserted) in edits {
            let start = place.index(bytes.len() + 1);
            bytes.splice(start..bytes.len().min(start + removed), inserted);
        }
        check(&bytes);
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn mangled_data_in_a_link_is_read_or_refused(place: Index, removed in 0..9_usize, inserted in insertion()) {
        static DATA: LazyLock<String> = LazyLock::new(|| {
            lz::expand(OTHERS.last().unwrap().0.split_once("/scl").unwrap().1).unwrap()
        });
        let mut bytes = DATA.clone().into_bytes();
        let start = place.index(bytes.len());
        bytes.splice(start..bytes.len().min(start + removed), inserted);
        let data = scl::lengthened(&String::from_utf8_lossy(&bytes));
        check(data.as_bytes());
    }
}

#[test]
fn a_text_that_is_cut_short_is_never_another_puzzle() {
    // ISS constraints have no end by which a cut would show.
    for (text, puzzle) in SAMPLES.iter().filter(|(text, _)| !text.starts_with('.')) {
        for end in (0..text.len()).rev().step_by(3).filter(|&end| text.is_char_boundary(end)) {
            let is_same =
                Reader::from_text(&text[..end]).flatten().all(|entry| entry.puzzle == *puzzle);
            assert!(is_same, "{}", &text[..end]);
        }
    }
}

#[test]
fn a_lost_cell_never_goes_unnoticed() {
    for text in
        [EASY.to_owned(), rows(EASY, "", ".").join("\n"), written(Format::Grid, &classic(EASY))]
    {
        for (at, _) in text.match_indices(|c: char| c == '.' || c.is_ascii_digit()) {
            let slipped = format!("{}{}", &text[..at], &text[at + 1..]);
            assert!(Reader::from_text(&slipped).all(|read| read.is_err()), "{slipped}");
        }
    }
}
