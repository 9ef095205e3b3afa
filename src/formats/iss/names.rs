//! What each kind of clue is called.

use crate::puzzle::rules::{
    anti_king, anti_knight, arrow, between, diagonal, disjoint_groups, extra_region, greater_than,
    kropki, little_killer, non_consecutive, palindrome, quadruple, region_sum, renban, sandwich,
    thermo, whisper, windoku, xv,
};
use crate::puzzle::{Cell, ClueKind, Size};

/// A name that is listed twice stands for both kinds at once.
pub(super) static NAMES: [(&str, &ClueKind); 27] = [
    ("Diagonal~1", &diagonal::RISING),
    ("Diagonal~-1", &diagonal::FALLING),
    ("Windoku", &windoku::WINDOKU),
    ("AllDifferent", &extra_region::EXTRA_REGION),
    ("DisjointSets", &disjoint_groups::DISJOINT_GROUPS),
    ("AntiKnight", &anti_knight::ANTI_KNIGHT),
    ("AntiKing", &anti_king::ANTI_KING),
    ("WhiteDot", &kropki::WHITE_DOT),
    ("BlackDot", &kropki::BLACK_DOT),
    ("StrictKropki", &kropki::ALL_WHITE_DOTS),
    ("StrictKropki", &kropki::ALL_BLACK_DOTS),
    ("X", &xv::X),
    ("V", &xv::V),
    ("StrictXV", &xv::ALL_XV),
    ("GreaterThan", &greater_than::GREATER_THAN),
    ("AntiConsecutive", &non_consecutive::NON_CONSECUTIVE),
    ("Thermo", &thermo::THERMO),
    ("Whisper", &whisper::WHISPER),
    ("Palindrome", &palindrome::PALINDROME),
    ("Arrow", &arrow::ARROW),
    ("PillArrow", &arrow::ARROW),
    ("LittleKiller", &little_killer::LITTLE_KILLER),
    ("RegionSumLine", &region_sum::REGION_SUM),
    ("Renban", &renban::RENBAN),
    ("Quad", &quadruple::QUADRUPLE),
    ("Between", &between::BETWEEN),
    ("Sandwich", &sandwich::SANDWICH),
];

/// The diagonal that a cell on the edge stands for. Each edge has its own direction.
pub(super) fn diagonal_from(cell: Cell, size: Size) -> Vec<Cell> {
    let (down, right) = match (cell.row(), cell.column()) {
        (_, 0) => (1, 1),
        (0, _) => (1, -1),
        (_, column) if column + 1 == size.side() => (-1, -1),
        _ => (-1, 1),
    };
    size.ray(cell, down, right)
}
