//! The key under which each kind of clue is listed.

use crate::puzzle::ClueKind;
use crate::puzzle::rules::{
    anti_king, anti_knight, arrow, between, diagonal, disjoint_groups, even_odd, extra_region,
    greater_than, kropki, little_killer, non_consecutive, palindrome, quadruple, region_sum,
    renban, sandwich, thermo, whisper, xv,
};

/// Of two keys for one kind, the first is written.
pub(super) static KEYS: [(&str, &ClueKind); 25] = [
    ("diagonal+", &diagonal::RISING),
    ("diagonal-", &diagonal::FALLING),
    ("extraregion", &extra_region::EXTRA_REGION),
    ("disjointgroups", &disjoint_groups::DISJOINT_GROUPS),
    ("antiknight", &anti_knight::ANTI_KNIGHT),
    ("antiking", &anti_king::ANTI_KING),
    ("even", &even_odd::EVEN),
    ("odd", &even_odd::ODD),
    ("difference", &kropki::WHITE_DOT),
    ("ratio", &kropki::BLACK_DOT),
    ("xv", &xv::X),
    ("xv", &xv::V),
    ("inequality", &greater_than::GREATER_THAN),
    ("nonconsecutive", &non_consecutive::NON_CONSECUTIVE),
    ("thermometer", &thermo::THERMO),
    ("whispers", &whisper::WHISPER),
    ("palindrome", &palindrome::PALINDROME),
    ("arrow", &arrow::ARROW),
    ("littlekillersum", &little_killer::LITTLE_KILLER),
    ("regionsumline", &region_sum::REGION_SUM),
    ("regionsum", &region_sum::REGION_SUM),
    ("renban", &renban::RENBAN),
    ("quadruple", &quadruple::QUADRUPLE),
    ("betweenline", &between::BETWEEN),
    ("sandwichsum", &sandwich::SANDWICH),
];

/// The keys that only draw.
pub(super) const COSMETICS: [&str; 5] = ["line", "cage", "rectangle", "circle", "text"];

/// The keys that tell about the puzzle, or hide it in fog.
pub(super) const ABOUT: [&str; 8] =
    ["metadata", "title", "author", "ruleset", "solution", "foglight", "fogofwar", "triggereffect"];

/// The words that the list under `negative` may hold.
pub(super) static NEGATIVES: [(&str, &ClueKind); 2] =
    [("ratio", &kropki::ALL_BLACK_DOTS), ("xv", &xv::ALL_XV)];

/// A little killer's direction, in rows down and columns right.
pub(super) const DIRECTIONS: [(&str, [isize; 2]); 4] =
    [("UL", [-1, -1]), ("UR", [-1, 1]), ("DL", [1, -1]), ("DR", [1, 1])];
