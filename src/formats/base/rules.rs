//! The rules that ninefold does not play, or cannot read where they stand, and how they are refused.

use super::error::{Fault, quoted};
use super::text::Line;
use super::wording::{self, Wording};
use crate::puzzle::rules::RULES;
use crate::puzzle::{Puzzle, Rule, Size};
use crate::words::{agreeing, and_list, printable};

/// A word that gives a variant away, and the variant's name.
const VARIANTS: [(&str, &str); 18] = [
    ("diagonal", "diagonal"),
    ("diagonals", "diagonal"),
    ("sudokux", "diagonal"),
    ("jigsaw", "jigsaw"),
    ("killerjigsaw", "jigsaw"),
    ("knight", "antiknight"),
    ("antiknight", "antiknight"),
    ("antiking", "antiking"),
    ("nonconsecutive", "nonconsecutive"),
    ("windoku", "windoku"),
    ("coloursudoku", "disjoint groups"),
    ("thermo", "thermometer"),
    ("thermometer", "thermometer"),
    ("thermometers", "thermometer"),
    ("kropki", "kropki"),
    ("kenken", "KenKen"),
    ("kendoku", "KenKen"),
    ("str8ts", "Str8ts"),
];

/// How other programs' keys for rules start, beside the variants that prose names.
const RULE_KEYS: [&str; 21] = [
    "antiking",
    "antiknight",
    "arrow",
    "betweenline",
    "cage",
    "diagonal",
    "disjoint",
    "extraregion",
    "germanwhisper",
    "killercage",
    "kropki",
    "littlekiller",
    "nonconsecutive",
    "palindrome",
    "quadruple",
    "regions",
    "renban",
    "sandwich",
    "thermo",
    "whisper",
    "xv",
];

/// The keys whose value names a puzzle's rules.
const RULE_LISTS: [&str; 7] =
    ["rule", "rules", "ruleset", "variant", "variants", "constraint", "constraints"];

/// The words in which the name of a rule that ninefold plays is written, without any final `s`.
#[rustfmt::skip]
const PLAIN_WORDS: [&str; 27] = [
    "9x9", "3x3", "apply", "basic", "block", "box", "boxe", "cage", "classic", "col", "column", "default",
    "given", "killer", "no", "none", "normal", "plain", "region", "regular", "row", "rule",
    "standard", "sudoku", "sum", "traditional", "unique",
];

/// Whether a key of this name may change what a puzzle is, whatever its value.
pub(crate) fn may_name_a_rule(key: &str) -> bool {
    let word = one_word(key);
    RULE_LISTS.contains(&&*word) || word == "size" || is_rule_key(&word) || named_in(key).is_some()
}

/// In lower case, without spaces, hyphens or underscores.
pub(in crate::formats) fn one_word(key: &str) -> String {
    key.to_lowercase().replace(|c: char| c.is_whitespace() || matches!(c, '_' | '-'), "")
}

pub(in crate::formats) fn is_rule_key(word: &str) -> bool {
    RULE_KEYS.iter().any(|start| word.starts_with(start))
}

/// The rule that a key or a column of this name states with this text, if we do not play it.
pub(in crate::formats) fn rule_stated(key: &str, text: &str) -> Option<String> {
    let key = one_word(key);
    let lists_rules = RULE_LISTS.contains(&&*key);
    let known = named_in(text).filter(|_| lists_rules || key == "type");
    let words: Vec<String> = text
        .split(|c: char| !c.is_alphanumeric())
        .filter(|word| word.contains(char::is_alphabetic))
        .map(str::to_lowercase)
        .collect();
    let is_plain = |word: &String| PLAIN_WORDS.contains(&word.strip_suffix('s').unwrap_or(word));
    let mut others = words.iter().filter(|word| lists_rules && !is_plain(word));
    // A few words are a name, and count though we have never heard of it. More are a sentence.
    let other = if words.len() <= 3 && !text.ends_with('.') {
        others.next().map(|_| text.trim().to_owned())
    } else {
        match wording::judge(text) {
            Wording::Rules(mut rules) if lists_rules => Some(rules.remove(0)),
            _ => None,
        }
    };
    known.map(str::to_owned).or(other)
}

/// The rule that a line of text states, as `Rules: anti-knight` and the title `Jigsaw Sudoku` do.
pub(in crate::formats) fn stated_in(line: &Line) -> Option<String> {
    let text = line.trimmed().trim_start_matches(['#', '/']);
    if let Some((key, text)) = text.split_once([':', '=']) {
        let is_on = ["true", "yes", "on", "1"].contains(&&*one_word(text));
        let is_off = ["false", "off"].contains(&&*one_word(text));
        let switched = named_in(key).filter(|_| is_on).map(str::to_owned);
        return switched.or_else(|| rule_stated(key, text.trim()).filter(|_| !is_off));
    }
    let is_title = |word: &str| {
        let word = word.to_lowercase();
        !word.contains(char::is_alphabetic)
            || named_in(&word).is_some()
            || PLAIN_WORDS.contains(&&*word)
            || word == "anti"
    };
    let says_sudoku = one_word(text).contains("sudoku") || one_word(text).contains("killer");
    let is_title = says_sudoku && text.split(|c: char| !c.is_alphanumeric()).all(is_title);
    named_in(text).filter(|_| is_title).map(str::to_owned)
}

/// The first variant that a word of the text names.
pub(in crate::formats) fn named_in(text: &str) -> Option<&'static str> {
    text.split(|c: char| !c.is_ascii_alphanumeric()).find_map(|word| {
        VARIANTS.iter().find(|(sign, _)| sign.eq_ignore_ascii_case(word)).map(|&(_, name)| name)
    })
}

/// Refuses a puzzle for these rules.
pub(in crate::formats) fn unplayed<'a>(rules: impl IntoIterator<Item = &'a str>) -> Fault {
    const MOST_NAMED: usize = 8;
    let mut names: Vec<String> = Vec::new();
    for rule in rules {
        // A rule without a name comes as its sentence, in quotes.
        if rule.starts_with('"') && names.is_empty() {
            return format!("this puzzle has a rule that ninefold does not know: {rule:.110}")
                .into();
        }
        let name = printable(&rule.chars().take(30).collect::<String>());
        if names.len() < MOST_NAMED && !names.contains(&name) {
            names.push(name);
        }
    }
    let noun = agreeing(names.len(), "rule", "rules");
    let is_played = |name: &String| {
        let name = one_word(name);
        RULES.iter().any(|rule| name.starts_with(&one_word(rule.id)))
    };
    let verb = if names.iter().any(is_played) { "read in this form" } else { "play" };
    format!("this puzzle has the {} {noun}, which ninefold does not {verb}", and_list(names)).into()
}

/// Refuses a puzzle for a key or an element that was not read: as a rule, unless it holds cages.
pub(in crate::formats) fn unread(name: &str) -> Fault {
    if name.to_lowercase().contains("cage") && !name.starts_with('"') {
        format!("cannot read {} here, and the grid alone is not the puzzle", quoted(name)).into()
    } else {
        unplayed([name])
    }
}

/// What a puzzle has that a classic or a killer has not: `a grid of 6x6`, `the thermo rule`.
pub(in crate::formats) fn beyond_standard(puzzle: &Puzzle) -> Vec<String> {
    let size = Some(puzzle.size()).filter(|&size| size != Size::STANDARD);
    size.map(|size| format!("a grid of {size}")).into_iter().chain(beyond(puzzle, &[])).collect()
}

/// The puzzle's rules other than those with these ids. `diagonal` stands for both at once.
pub(in crate::formats) fn beyond(puzzle: &Puzzle, held: &[&str]) -> Vec<String> {
    let named = |rule: &Rule| match rule.id {
        id if !held.contains(&id) => Some(format!("the {} rule", rule.name)),
        "diagonal" => {
            let diagonals = puzzle.clues().iter().filter(|clue| rule.kinds.contains(&clue.kind));
            (diagonals.count() == 1).then(|| "one diagonal without the other".to_owned())
        }
        _ => None,
    };
    puzzle.rules().filter_map(named).collect()
}

/// Refuses a puzzle with so many cells a side.
pub(in crate::formats) fn other_size(side: usize) -> Fault {
    let why = match Size::new(side) {
        Some(_) => "which ninefold does not read in this form",
        None => "and ninefold plays only 4x4 to 9x9",
    };
    format!("this puzzle is {side}x{side}, {why}").into()
}

/// Refuses bare cells that would fill a grid with so many a side.
pub(in crate::formats) fn unproved_size(side: usize) -> Fault {
    if Size::new(side).is_none_or(|size| size.box_shape().is_none()) {
        return other_size(side);
    }
    Fault::cut_short(format!(
        "{} cells: too few for a 9x9, and not a plain {side}x{side} with exactly one solution",
        side * side
    ))
}
