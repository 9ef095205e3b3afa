//! The reader asks for no more input than it needs, however the input arrives.

use std::io::{self, Read};

use super::samples::*;
use crate::formats::{Format, Reader};

/// Input that has more to come, for which a real reader would wait.
struct Unready;

impl Read for Unready {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        panic!("the reader waited for more input");
    }
}

/// Input that arrives so many bytes at a time.
struct Trickle(io::Cursor<String>, usize);

impl Read for Trickle {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let size = self.1.min(buffer.len());
        self.0.read(&mut buffer[..size])
    }
}

#[test]
fn a_one_line_puzzle_is_given_without_waiting() {
    let lines =
        [Format::Json, Format::JSudoku, Format::FPuzzles].map(|format| written(format, &killer()));
    for line in lines.into_iter().chain([EASY.to_owned(), format!("1,{EASY} # note")]) {
        for ending in ["\n", "\r\n", "\r"] {
            let input = io::Cursor::new(format!("{line}{ending}").repeat(2)).chain(Unready);
            assert_eq!(Reader::new(input).take(2).flatten().count(), 2, "{line}");
        }
    }
}

#[test]
fn line_numbers_hold_wherever_the_input_is_cut() {
    let text = format!("{EASY}\r\n{HARD}\r\n\r\n{EASY}\r{HARD}\n\n{EASY}");
    for size in 1..200 {
        let reader = Reader::new(Trickle(io::Cursor::new(text.clone()), size));
        assert_eq!(reader.map(|entry| entry.unwrap().line).collect::<Vec<_>>(), [1, 2, 4, 5, 7]);
    }
}

#[test]
fn a_line_without_end_is_given_up() {
    let errors: Vec<String> =
        Reader::new(io::repeat(0)).map(|read| read.unwrap_err().to_string()).collect();
    assert_eq!(errors.len(), 2, "{errors:?}");
}
