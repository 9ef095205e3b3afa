//! A program written against release 1.0.0, which uses every public item of it. It must compile
//! and pass for ever: add to it, but change nothing.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::iter::FusedIterator;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::str::FromStr;

use ninefold::{
    AnalysisError, Cage, CageError, Candidate, Cell, Digit, GenerateError, Grade, Kind, Puzzle,
    Rating, ReadError, Request, Solution, Solutions, Step, Steps, Symmetry, Technique, explain,
    generate, grade, solve,
};

const CLASSIC: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const SOLVED: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

/// Compiles only if each type has the traits, and those that the compiler gives by itself.
macro_rules! implement {
    ($($($type:ty),+ => [$($bounds:tt)+];)+) => {$(
        const _: () = {
            const fn check<T>()
            where
                T: Clone + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + $($bounds)+,
            {
            }
            $(check::<$type>();)+
        };
    )+};
}

implement! {
    Cell, Digit, Grade, Kind, Technique => [Copy + Ord + Hash + Display + 'static];
    Candidate => [Copy + Ord + Hash + 'static];
    Cage, Solution, Symmetry => [Copy + Eq + Hash + Display + 'static];
    Request => [Copy + Eq + Hash + 'static];
    Solutions => [Copy + Eq + 'static];
    Puzzle => [Eq + Hash + Display + FromStr<Err = ReadError> + 'static];
    Rating, Step => [Eq + 'static];
    Steps<'static> => [FusedIterator<Item = Step>];
    AnalysisError, GenerateError => [Copy + Eq + Error + 'static];
    CageError, ReadError => [Eq + Error + 'static];
}

// The signatures.
const _: fn(&Puzzle) -> Solutions = solve;
const _: fn(&Puzzle) -> Result<Rating, AnalysisError> = grade;
const _: for<'p> fn(&'p Puzzle) -> Result<Steps<'p>, AnalysisError> = explain;
const _: fn(&Request, u64) -> Result<Puzzle, GenerateError> = generate;
const _: fn(&Puzzle, Cell) -> Option<Digit> = Puzzle::given;
const _: fn(&Puzzle) -> &[Cage] = Puzzle::cages;
const _: fn(&Solution, Cell) -> Digit = Solution::digit;
const _: fn(&str) -> Option<Grade> = Grade::from_id;
const _: fn(&str) -> Option<Technique> = Technique::from_id;
const _: fn(Kind, Grade) -> Request = Request::new;
const _: fn(Request, Technique) -> Request = Request::technique;
const _: fn(Request, Symmetry) -> Request = Request::symmetry;
const _: fn(&Rating) -> Option<Grade> = Rating::grade;
const _: fn(&Rating) -> Option<Technique> = Rating::hardest;
const _: fn(&Rating) -> u32 = Rating::score;
const _: fn(&Step) -> Technique = Step::technique;
const _: fn(&Step) -> String = Step::text;
const _: fn(&Step) -> Vec<Candidate> = Step::placements;
const _: fn(&Step) -> Vec<Candidate> = Step::eliminations;
const _: fn(&Steps<'static>) -> bool = Steps::is_solved;
const _: (&[Grade], &[Symmetry], &[Technique]) = (Grade::ALL, Symmetry::ALL, Technique::ALL);

// What can be called in a constant.
const R1C3: Cell = Cell::new(0, 2).unwrap();
const FOUR: Digit = Digit::new(4).unwrap();
const NUMBERS: (usize, usize, u8) = (R1C3.row(), R1C3.column(), FOUR.get());
const IDS: [&str; 3] = [Technique::XWing.id(), Technique::XWing.grade().id(), Symmetry::Flip.id()];

const fn sum_of(cage: &Cage) -> Option<u8> {
    cage.sum()
}

fn classic() -> Puzzle {
    CLASSIC.parse().unwrap()
}

#[test]
fn cells_digits_and_candidates() {
    assert_eq!((NUMBERS, IDS), ((0, 2, 4), ["x-wing", "expert", "flip"]));
    assert_eq!([Cell::new(9, 0), Cell::new(0, 9)], [None; 2]);
    assert_eq!([Digit::new(0), Digit::new(10)], [None; 2]);
    assert_eq!(format!("{R1C3} {FOUR}"), "r1c3 4");
    assert!(Some(FOUR) < Digit::new(5));

    let mut cells = Cell::all();
    assert!(cells.clone().is_sorted());
    assert_eq!((cells.len(), cells.nth(2), cells.next_back()), (81, Some(R1C3), Cell::new(8, 8)));

    // With no `..`, so that a new field would break it.
    let Candidate { cell, digit } = Candidate { cell: R1C3, digit: FOUR };
    assert_eq!((cell, digit), (R1C3, FOUR));
}

#[test]
fn cages_and_puzzles() {
    let pair = Cage::new(Cell::all().take(2), Some(3_u32)).unwrap();
    let lone = Cage::new([R1C3], None).unwrap();
    assert_eq!((sum_of(&pair), sum_of(&lone)), (Some(3), None));
    assert_eq!(pair.to_string(), "the 3 cage at r1c1");
    // The cells outlive their cage.
    let cells = Cage::new(vec![R1C3], None).map(|cage| cage.iter()).unwrap();
    assert_eq!(cells.collect::<Vec<Cell>>(), [R1C3]);

    let puzzle = Puzzle::new([(R1C3, Digit::new(9).unwrap()), (R1C3, FOUR)], [lone, pair]).unwrap();
    assert_eq!((puzzle.given(R1C3), puzzle.cages()), (Some(FOUR), &[pair, lone][..]));
    assert_eq!(puzzle.to_string().parse(), Ok(puzzle));
    assert_eq!(classic().to_string(), CLASSIC);

    let unreachable: CageError = Cage::new([R1C3], Some(10)).unwrap_err();
    assert!(unreachable.to_string().contains("cannot add up to 10"));
    assert!(Cage::new([], None).is_err() && Cage::new(Cell::all().take(10), None).is_err());
    assert!(Puzzle::new([], [pair, pair]).unwrap_err().to_string().contains("two cages"));
}

#[test]
fn text_with_anything_but_one_puzzle_of_givens_and_cages_is_refused() {
    let short: ReadError = Puzzle::from_str(&CLASSIC[1..]).unwrap_err();
    assert_eq!(short.to_string(), "line 1: 80 cells, but a puzzle has 81");
    let variant = format!(r#"{{"givens":"{CLASSIC}","rules":["diagonal"]}}"#);
    for text in ["", &format!("{CLASSIC}\n{CLASSIC}"), &variant] {
        assert!(text.parse::<Puzzle>().is_err(), "{text}");
    }
}

#[test]
fn solving_grading_and_explaining() {
    let puzzle = classic();
    let Solutions::One(solution) = solve(&puzzle) else { panic!("not proper") };
    assert_eq!((solution.to_string().as_str(), solution.digit(R1C3)), (SOLVED, FOUR));

    let rating = grade(&puzzle).unwrap();
    assert_eq!(rating.grade(), Some(Grade::Easy));
    assert_eq!(rating.hardest().map(Technique::grade), Some(Grade::Easy));
    assert!(rating.score() > 0);

    let mut steps = explain(&puzzle).unwrap();
    assert!(!steps.is_solved());
    let all: Vec<Step> = steps.by_ref().collect();
    assert!(steps.is_solved() && steps.next().is_none());
    assert!(all.iter().all(|step| step.technique().grade() == Grade::Easy));
    assert!(all.iter().all(|step| !step.text().is_empty() && step.eliminations().is_empty()));
    let placed: Vec<Candidate> = all.iter().flat_map(Step::placements).collect();
    assert_eq!(placed.len(), 51);
    assert!(placed.iter().all(|placed| solution.digit(placed.cell) == placed.digit));
}

#[test]
fn improper_puzzles() {
    let clashing = Puzzle::new(Cell::all().take(2).map(|cell| (cell, FOUR)), []).unwrap();
    assert_eq!(solve(&clashing), Solutions::None);
    assert_eq!(grade(&clashing), Err(AnalysisError::NoSolution));

    let blank = Puzzle::new([], []).unwrap();
    assert!(matches!(solve(&blank), Solutions::Multiple(first, second) if first != second));
    assert_eq!(explain(&blank).unwrap_err(), AnalysisError::MultipleSolutions);
}

#[test]
fn generating() {
    let request = Request::new(Kind::Killer, Grade::Medium).technique(Technique::CageCombinations);
    let killer = generate(&request, 7).unwrap();
    assert_eq!(generate(&request, 7).as_ref(), Ok(&killer));
    assert_eq!(grade(&killer).unwrap().grade(), Some(Grade::Medium));
    let Solutions::One(solution) = solve(&killer) else { panic!("not proper") };
    let removed: Vec<_> = explain(&killer).unwrap().flat_map(|step| step.eliminations()).collect();
    assert!(
        !removed.is_empty() && removed.iter().all(|gone| solution.digit(gone.cell) != gone.digit)
    );

    let easy = Request::new(Kind::Classic, Grade::Easy);
    let mirrored = generate(&easy.symmetry(Symmetry::Mirror), 7).unwrap();
    let is_given = |row, column| mirrored.given(Cell::new(row, column).unwrap()).is_some();
    assert!(
        Cell::all().all(|c| is_given(c.row(), c.column()) == is_given(c.row(), 8 - c.column()))
    );

    let extreme = Request::new(Kind::Classic, Grade::Extreme);
    for (request, technique, error) in [
        (
            easy,
            Technique::CageSingle,
            GenerateError::WrongKind(Technique::CageSingle, Kind::Classic),
        ),
        (easy, Technique::XWing, GenerateError::AboveGrade(Technique::XWing, Grade::Easy)),
        (extreme, Technique::ForcingNet, GenerateError::NeverGenerated(Technique::ForcingNet)),
    ] {
        assert_eq!(generate(&request.technique(technique), 1), Err(error));
    }
    assert_eq!(easy.rule("fog"), Err(GenerateError::UnknownRule));
    assert_eq!(generate(&easy.size(5).unwrap(), 1), Err(GenerateError::NeedsJigsaw(5)));
    let variant = generate(&easy.rule("thermo").unwrap().size(6).unwrap(), 1).unwrap();
    assert_eq!(grade(&variant).unwrap().grade(), Some(Grade::Easy));
    assert_ne!(GenerateError::NotFound.to_string(), GenerateError::Cancelled.to_string());
}

#[test]
fn kinds_grades_and_symmetries() {
    assert_eq!([Kind::Classic, Kind::Killer].map(|kind| kind.to_string()), ["classic", "killer"]);
    assert!(Kind::Classic < Kind::Killer);

    let grades = [
        (Grade::Easy, "easy"),
        (Grade::Medium, "medium"),
        (Grade::Hard, "hard"),
        (Grade::Expert, "expert"),
        (Grade::Master, "master"),
        (Grade::Extreme, "extreme"),
    ];
    assert!(grades.is_sorted() && Grade::ALL.is_sorted());
    for (grade, id) in grades {
        assert_eq!((grade.id(), &*grade.to_string(), Grade::from_id(id)), (id, id, Some(grade)));
        assert!(Grade::ALL.contains(&grade));
    }

    for (symmetry, id) in [
        (Symmetry::None, "none"),
        (Symmetry::HalfTurn, "rotate180"),
        (Symmetry::QuarterTurn, "rotate90"),
        (Symmetry::Mirror, "mirror"),
        (Symmetry::Flip, "flip"),
        (Symmetry::Diagonal, "diagonal"),
    ] {
        assert_eq!((symmetry.id(), &*symmetry.to_string()), (id, id));
        assert!(Symmetry::ALL.contains(&symmetry));
    }
}

#[test]
fn techniques() {
    assert!(Technique::ALL.is_sorted() && Technique::ALL.is_sorted_by_key(|known| known.grade()));
    for (technique, id, name, grade) in TECHNIQUES {
        assert_eq!((technique.id(), &*technique.to_string(), technique.grade()), (id, name, grade));
        assert_eq!(Technique::from_id(id), Some(technique));
    }
    assert_eq!((Technique::from_id("guess"), Grade::from_id("guess")), (None, None));
}

#[rustfmt::skip]
const TECHNIQUES: [(Technique, &str, &str, Grade); 56] = [
    (Technique::CageSingle, "cage-single", "last cell in a cage", Grade::Easy),
    (Technique::HiddenSingle, "hidden-single", "hidden single", Grade::Easy),
    (Technique::NakedSingle, "naked-single", "naked single", Grade::Easy),
    (Technique::CageCombinations, "cage-combinations", "cage combinations", Grade::Medium),
    (Technique::NakedSubset, "naked-subset", "naked pair or triple", Grade::Medium),
    (Technique::HiddenSubset, "hidden-subset", "hidden pair or triple", Grade::Medium),
    (Technique::Rule45Unit, "rule-45-unit", "45-rule (unit)", Grade::Medium),
    (Technique::CageUnitOverlap, "cage-unit-overlap", "cage/unit overlap", Grade::Medium),
    (Technique::Intersection, "intersection", "pointing and claiming", Grade::Hard),
    (Technique::CageNoRepeat, "cage-no-repeat", "cage no-repeat", Grade::Hard),
    (Technique::Rule45Multi, "rule-45-multi", "45-rule (multi)", Grade::Hard),
    (Technique::CageSplitting, "cage-splitting", "cage splitting", Grade::Hard),
    (Technique::InnieOutieDifference, "innie-outie-difference", "innie/outie difference", Grade::Hard),
    (Technique::XWing, "x-wing", "x-wing", Grade::Expert),
    (Technique::Swordfish, "swordfish", "swordfish", Grade::Expert),
    (Technique::XyWing, "xy-wing", "XY-wing", Grade::Expert),
    (Technique::Jellyfish, "jellyfish", "jellyfish", Grade::Expert),
    (Technique::BlockedCombination, "blocked-combination", "blocked combination", Grade::Master),
    (Technique::CombinedCages, "combined-cages", "combined cages", Grade::Master),
    (Technique::Rule45Boxes, "rule-45-boxes", "45-rule (boxes)", Grade::Master),
    (Technique::Rule45Large, "rule-45-large", "45-rule (large set)", Grade::Master),
    (Technique::MultiCellDifference, "multi-cell-difference", "multi-cell difference", Grade::Master),
    (Technique::RemotePair, "remote-pair", "remote pair", Grade::Master),
    (Technique::Skyscraper, "skyscraper", "skyscraper", Grade::Master),
    (Technique::TwoStringKite, "two-string-kite", "two-string kite", Grade::Master),
    (Technique::TurbotFish, "turbot-fish", "turbot fish", Grade::Master),
    (Technique::EmptyRectangle, "empty-rectangle", "empty rectangle", Grade::Master),
    (Technique::XyzWing, "xyz-wing", "XYZ-wing", Grade::Master),
    (Technique::WWing, "w-wing", "w-wing", Grade::Master),
    (Technique::UniqueRectangle1, "unique-rectangle-1", "unique rectangle type 1", Grade::Master),
    (Technique::UniqueRectangle2, "unique-rectangle-2", "unique rectangle type 2", Grade::Master),
    (Technique::UniqueRectangle3, "unique-rectangle-3", "unique rectangle type 3", Grade::Master),
    (Technique::UniqueRectangle4, "unique-rectangle-4", "unique rectangle type 4", Grade::Master),
    (Technique::UniqueRectangle5, "unique-rectangle-5", "unique rectangle type 5", Grade::Master),
    (Technique::UniqueRectangle6, "unique-rectangle-6", "unique rectangle type 6", Grade::Master),
    (Technique::HiddenRectangle, "hidden-rectangle", "hidden rectangle", Grade::Master),
    (Technique::BugPlusOne, "bug-plus-1", "BUG+1", Grade::Master),
    (Technique::NakedQuad, "naked-quad", "naked quad", Grade::Master),
    (Technique::HiddenQuad, "hidden-quad", "hidden quad", Grade::Master),
    (Technique::SimpleColouring, "simple-colouring", "simple colouring", Grade::Master),
    (Technique::FinnedXWing, "finned-x-wing", "finned x-wing", Grade::Master),
    (Technique::SashimiXWing, "sashimi-x-wing", "sashimi x-wing", Grade::Master),
    (Technique::FinnedSwordfish, "finned-swordfish", "finned swordfish", Grade::Master),
    (Technique::SashimiSwordfish, "sashimi-swordfish", "sashimi swordfish", Grade::Master),
    (Technique::FinnedJellyfish, "finned-jellyfish", "finned jellyfish", Grade::Master),
    (Technique::SashimiJellyfish, "sashimi-jellyfish", "sashimi jellyfish", Grade::Master),
    (Technique::XChain, "x-chain", "x-chain", Grade::Extreme),
    (Technique::XyChain, "xy-chain", "XY-chain", Grade::Extreme),
    (Technique::AicLoop, "aic-loop", "alternating inference loop", Grade::Extreme),
    (Technique::Aic, "aic", "alternating inference chain", Grade::Extreme),
    (Technique::SueDeCoq, "sue-de-coq", "Sue de Coq", Grade::Extreme),
    (Technique::AlsXz, "als-xz", "ALS-XZ", Grade::Extreme),
    (Technique::AlsXyWing, "als-xy-wing", "ALS-XY-wing", Grade::Extreme),
    (Technique::GroupedAic, "grouped-aic", "grouped chain or loop", Grade::Extreme),
    (Technique::ForcingChain, "forcing-chain", "forcing chain", Grade::Extreme),
    (Technique::ForcingNet, "forcing-net", "forcing net", Grade::Extreme),
];

// What was added for variants.
const _: fn(&str) -> Result<Puzzle, ReadError> = Puzzle::parse_variant;
const _: fn(&Puzzle) -> usize = Puzzle::side;
const _: fn(&Puzzle) -> Vec<&'static str> = Puzzle::rule_ids;

#[test]
fn a_variant_has_a_way_in_of_its_own() {
    let text = ".Shape~4x4.Thermo~R1C1~R1C2~R1C3~R1C4.~R2C1_3.~R2C3_1.~R3C2_1.~R3C3_4.";
    let refusal = text.parse::<Puzzle>().unwrap_err().to_string();
    assert!(refusal.contains("a grid of 4x4 and the thermo rule"), "{refusal}");

    let puzzle = Puzzle::parse_variant(text).unwrap();
    assert_eq!((puzzle.side(), puzzle.rule_ids()), (4, vec!["thermo"]));
    assert!(matches!(solve(&puzzle), Solutions::One(it) if it.to_string() == "1234341221434321"));
    assert_eq!(Puzzle::parse_variant(&puzzle.to_string()), Ok(puzzle));
    assert_eq!(Puzzle::parse_variant(CLASSIC), CLASSIC.parse());
}
