//! No variant, however mangled, makes a reader or a writer panic. Links are mangled before they
//! are packed, or nearly all would fail at their unpacking.

use std::sync::LazyLock;

use proptest::prelude::*;
use proptest::sample::Index;

use super::links::coach;
use super::variant_trips::variants;
use crate::depth::seeded;
use crate::formats::base::lz;
use crate::formats::{Entry, Format, Reader, write};
use crate::words::printable;

const COACH: &str = r#"{"gridSize":4,"givenDigits":"1000000000000000","userCellCandidates":"0-6",
    "regions":[0,0,0,1,2,0,1,1,2,2,3,1,2,3,3,3],"givenConstraints":[
    {"type":"arrow","segments":[{"cells":[4,5,6]}]},{"type":"odd","segments":[{"cells":[9,10]}]},
    {"type":"quadruple","segments":[{"cells":[10],"parameters":{"digits":"12"}}]},
    {"type":"ratio","segments":[{"cells":[2,3]}],"settings":{"negativeConstraint":true}},
    {"type":"cage","segments":[{"cells":[14,15],"parameters":{"sum":5}}]}]}"#;

static TEXTS: LazyLock<Vec<String>> = LazyLock::new(|| {
    let mut texts = vec![COACH.to_owned(); 20];
    for entry in variants(2).into_iter().map(Entry::new) {
        for format in [Format::Json, Format::Iss, Format::FPuzzles, Format::Solo, Format::Grid] {
            let Ok(text) = write(format, &entry) else { continue };
            let data = text.split_once("?load=").map(|(_, data)| lz::expand(data).unwrap());
            texts.push(data.unwrap_or(text));
        }
    }
    texts
});

/// Puts one word or number in the place of another, which leaves the syntax whole.
fn swap_word(text: &mut String, place: Index, word: &str) {
    let pieces: Vec<&str> = text.split(|c: char| !c.is_ascii_alphanumeric()).collect();
    let at = place.index(pieces.len());
    let start: usize = pieces[..at].iter().map(|piece| piece.len() + 1).sum();
    let end = start + pieces[at].len();
    text.replace_range(start..end, word);
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn a_mangled_variant_is_read_or_refused(
        pick: Index,
        swaps in prop::collection::vec(
            (any::<Index>(), "|[0-9]|R[0-9]C[0-9]|R10C10|25[56]|4294967295|null|\\[\\]|[UD][LR]|[a-z_]"),
            1..4,
        ),
    ) {
        let mut text = pick.get(&TEXTS).clone();
        let is_packed = text == COACH;
        swaps.iter().for_each(|(place, word)| swap_word(&mut text, *place, word));
        let text = if is_packed { coach(&text) } else { text };
        let read: Vec<_> = Reader::from_text(&text).collect();
        prop_assert!(!read.is_empty());
        for read in read {
            match read {
                Ok(entry) => {
                    let json = write(Format::Json, &entry).unwrap();
                    prop_assert_eq!(&Reader::from_text(&json).only_entry().unwrap().puzzle, &entry.puzzle);
                    Format::ALL.into_iter().for_each(|format| drop(write(format, &entry)));
                }
                Err(error) => prop_assert_eq!(printable(&error.to_string()), error.to_string()),
            }
        }
    }
}
