//! The puzzles of the day. They depend on the date alone, so everyone on a release has the same.

use jiff::civil::{Date, Weekday};

use crate::generate::Request;
use crate::logic::Grade;
use crate::puzzle::Kind;

/// The player's local date.
pub(crate) fn today() -> Date {
    jiff::ZonedDateTime::now().date()
}

/// As in a newspaper, the week starts gently and ends hard.
pub(crate) fn grade(date: Date) -> Grade {
    match date.weekday() {
        Weekday::Monday => Grade::Easy,
        Weekday::Tuesday | Weekday::Wednesday | Weekday::Sunday => Grade::Medium,
        Weekday::Thursday | Weekday::Friday => Grade::Hard,
        Weekday::Saturday => Grade::Expert,
    }
}

/// What to generate for the day, and the seed: the date written as a number, such as 20261225.
pub(crate) fn recipe(date: Date, kind: Kind) -> (Request, u64) {
    let number =
        i64::from(date.year()) * 10_000 + i64::from(date.month()) * 100 + i64::from(date.day());
    (Request::new(kind, grade(date)), number.unsigned_abs())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_date_fixes_the_grade_and_the_seed() {
        let saturday = jiff::civil::date(2026, 12, 26);
        assert_eq!(
            recipe(saturday, Kind::Killer),
            (Request::new(Kind::Killer, Grade::Expert), 20_261_226)
        );
    }
}
