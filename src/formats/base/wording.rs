//! What a rules text asks for beyond the rules of classic and killer sudoku.
//!
//! No list of variants is ever complete, so the test is the other way round: a sentence about the
//! grid passes only if it has no word but those in which the plain rules are told.

use crate::words::joined;

/// What a rules text comes to.
#[derive(Debug, PartialEq, Eq)]
pub(in crate::formats) enum Wording {
    /// It says nothing but the plain rules, or nothing at all.
    Plain,
    /// It also has sentences that do not seem to be about the grid.
    Remarks,
    /// The rules that it adds: their names, or else a sentence in quotes.
    Rules(Vec<String>),
}

/// The words of the plain rules, without any final `s`.
const PLAIN: &str = "1 3 9 3x3 9x9 a above add added addition additionally all allowed also alway \
    an and any appear applie apply are area at attached basic be block bold bordered box boxe but \
    by cage caged can cannot cell classic clue column complete contain corner dashed digit \
    displayed distinct do doe don dotted duplicate each empty enter equal every exactly fill \
    filled follow for from give given grid has have i if in indicate indicated inside into it \
    killer left little marked may more must nine no nonet normal not number occur of on once one \
    only or ordinary outlined per place present provided puzzle region regular repeat repeated \
    repeating repetition respective row rule set shown show small so square standard such sudoku \
    sum t than that the their there these thi those through time to top total traditional twice \
    unique up upper use using usual value when where which with within without written \
    they them will should shall need ha been itself own hand side tiny light \
    contained containing placed appearing located specified stated summing adding \
    heavy thick lined broken single integer numeral game solve fit goe go you your";
/// What a rule is about.
const SUBJECTS: &str = "box boxe cage cell circle clue column constraint diagonal digit dot grid \
    line move number region row rule square sum total value";
const NEGATIONS: &str = "cannot no not t without";
const REPEATS: &str = "duplicate repeat repeated repeating repetition twice more";

/// A word that can only mean a variant, and the variant's name.
const NAMES: [(&str, &str); 18] = [
    ("knight", "antiknight"),
    ("antiknight", "antiknight"),
    ("king", "antiking"),
    ("antiking", "antiking"),
    ("nonconsecutive", "nonconsecutive"),
    ("jigsaw", "jigsaw"),
    ("irregular", "jigsaw"),
    ("windoku", "windoku"),
    ("thermo", "thermometer"),
    ("thermometer", "thermometer"),
    ("arrow", "arrow"),
    ("kropki", "kropki"),
    ("renban", "renban"),
    ("whisper", "whisper"),
    ("palindrome", "palindrome"),
    ("sandwich", "sandwich"),
    ("skyscraper", "skyscraper"),
    ("fog", "fog"),
];

fn is_among(list: &str, word: &str) -> bool {
    list.split(' ').any(|listed| listed == word || Some(listed) == word.strip_suffix('s'))
}

pub(in crate::formats) fn is_plain(word: &str) -> bool {
    is_among(PLAIN, word)
}

/// The text without its web addresses, whose dots end no sentence.
pub(in crate::formats) fn without_addresses(text: &str) -> String {
    let is_address = |word: &&str| word.contains("://") || word.starts_with("www.");
    let words = |line: &str| joined(line.split_whitespace().filter(|word| !is_address(word)), " ");
    joined(text.lines().map(words), "\n")
}

pub(in crate::formats) fn judge(text: &str) -> Wording {
    let (mut names, mut sentence_quoted, mut has_remarks) = (Vec::new(), None, false);
    for sentence in without_addresses(text).split(['.', '!', '?', ';', '\n']) {
        let lower = sentence.to_lowercase();
        // A list of rules may be numbered.
        let unnumbered = lower.trim_start().trim_start_matches(|c: char| c.is_ascii_digit());
        let lower = unnumbered.strip_prefix(')').unwrap_or(&lower);
        let words: Vec<&str> =
            lower.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
        let has = |list: &str| words.iter().any(|word| is_among(list, word));
        let allows_repeats = has(REPEATS) && !has(NEGATIONS);
        let takes_away = has(NEGATIONS) && !has(REPEATS) && has("apply applie sum add");
        if words.iter().all(|word| is_among(PLAIN, word)) && !allows_repeats && !takes_away {
            continue;
        }
        let named = NAMES.iter().filter(|(word, _)| has(word));
        // An arrow may also only point at something.
        let named = named.filter(|(word, _)| *word != "arrow" || has("circle circled bulb"));
        names.extend(named.map(|(_, name)| (*name).to_owned()));
        has_remarks = true;
        if has(SUBJECTS) {
            sentence_quoted.get_or_insert_with(|| in_quotes(sentence.trim()));
        }
    }
    if names.is_empty() {
        names.extend(sentence_quoted);
    }
    match (names.is_empty(), has_remarks) {
        (false, _) => Wording::Rules(names),
        (true, true) => Wording::Remarks,
        (true, false) => Wording::Plain,
    }
}

pub(in crate::formats) fn in_quotes(sentence: &str) -> String {
    const SHOWN: usize = 100;
    let cut = if sentence.chars().count() > SHOWN { "…" } else { "" };
    format!("\"{sentence:.SHOWN$}{cut}\"")
}
