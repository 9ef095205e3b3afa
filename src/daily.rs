//! The puzzles of the day. They depend on the date alone, so everyone on a release has the same.
//!
//! Each kind has three a day. One of them is the day's main puzzle, whose grade goes by the
//! weekday: that is the one that `daily` means in flags, saves and results.

use jiff::civil::{Date, Weekday};

use crate::game::About;
use crate::generate::Request;
use crate::logic::Grade;
use crate::puzzle::Kind;

/// The player's local date.
pub(crate) fn today() -> Date {
    jiff::ZonedDateTime::now().date()
}

/// Which of a day's three puzzles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) enum Tier {
    Gentle,
    Middling,
    Hard,
}

impl Tier {
    pub(crate) const ALL: [Tier; 3] = [Tier::Gentle, Tier::Middling, Tier::Hard];

    /// The name in flags and files.
    pub(crate) const fn id(self) -> &'static str {
        match self {
            Tier::Gentle => "gentle",
            Tier::Middling => "middling",
            Tier::Hard => "hard",
        }
    }

    fn of(grade: Grade) -> Tier {
        match grade {
            Grade::Easy => Tier::Gentle,
            Grade::Medium => Tier::Middling,
            _ => Tier::Hard,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Daily {
    pub(crate) date: Date,
    pub(crate) kind: Kind,
    pub(crate) tier: Tier,
}

impl Daily {
    pub(crate) const KINDS: [Kind; 2] = [Kind::Classic, Kind::Killer];

    pub(crate) fn main(date: Date, kind: Kind) -> Daily {
        Daily { date, kind, tier: Tier::of(main_grade(date)) }
    }

    pub(crate) fn all_three(date: Date, kind: Kind) -> [Daily; 3] {
        Tier::ALL.map(|tier| Daily { date, kind, tier })
    }

    /// The daily that a game of this kind is, if it is one.
    pub(crate) fn of(about: &About, kind: Kind) -> Option<Daily> {
        let extra = || Some(Daily { date: about.extra_daily?, kind, tier: Tier::of(about.grade?) });
        about.daily.map(|date| Daily::main(date, kind)).or_else(extra)
    }

    pub(crate) fn is_main(self) -> bool {
        self == Daily::main(self.date, self.kind)
    }

    pub(crate) fn grade(self) -> Grade {
        match self.tier {
            Tier::Gentle => Grade::Easy,
            Tier::Middling => Grade::Medium,
            Tier::Hard => main_grade(self.date).max(Grade::Hard),
        }
    }

    /// What to generate, and the seed: the date written as a number, such as 20261225.
    pub(crate) fn recipe(self) -> (Request, u64) {
        let Daily { date, kind, .. } = self;
        let number =
            i64::from(date.year()) * 10_000 + i64::from(date.month()) * 100 + i64::from(date.day());
        (Request::new(kind, self.grade()), number.unsigned_abs())
    }

    /// What its game says of it.
    pub(crate) fn about(self) -> About {
        About {
            grade: Some(self.grade()),
            daily: self.is_main().then_some(self.date),
            extra_daily: (!self.is_main()).then_some(self.date),
            ..About::default()
        }
    }
}

/// As in a newspaper, the week starts gently and ends hard.
fn main_grade(date: Date) -> Grade {
    match date.weekday() {
        Weekday::Monday => Grade::Easy,
        Weekday::Tuesday | Weekday::Wednesday | Weekday::Sunday => Grade::Medium,
        Weekday::Thursday | Weekday::Friday => Grade::Hard,
        Weekday::Saturday => Grade::Expert,
    }
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;

    #[test]
    fn the_weekday_fixes_the_main_puzzles_grade_and_the_date_its_seed() {
        use Grade::{Easy, Expert, Hard, Medium};
        for (day, grade) in (21..).zip([Easy, Medium, Medium, Hard, Hard, Expert, Medium]) {
            assert_eq!(
                Daily::main(date(2026, 12, day), Kind::Killer).recipe(),
                (Request::new(Kind::Killer, grade), 20_261_200 + day as u64)
            );
        }
    }

    #[test]
    fn every_day_has_three_grades_and_each_game_knows_which_it_is() {
        for day in 21..28 {
            let three = Daily::all_three(date(2026, 12, day), Kind::Classic);
            let hard = if day == 26 { Grade::Expert } else { Grade::Hard };
            assert_eq!(three.map(Daily::grade), [Grade::Easy, Grade::Medium, hard]);
            assert_eq!(three.iter().filter(|it| it.about().daily.is_some()).count(), 1);
            assert_eq!(three.map(|it| Daily::of(&it.about(), it.kind)), three.map(Some));
        }
    }
}
