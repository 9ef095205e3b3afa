//! Which of our rules a text states, and whether it states anything else.
//!
//! No list of variants is ever complete, so a clause about the grid counts as understood only if it
//! fits one of our patterns and has next to no words but those in which our rules are told.

use unicode_normalization::UnicodeNormalization;

use super::paint::Paint;
use super::phrases::{self, fits, has, is_form_of};
use crate::formats::base::limits;
use crate::formats::base::wording::{self, Wording};
use crate::puzzle::ClueKind;

const DENIALS: [&str; 8] = ["no", "not", "cannot", "never", "cant", "dont", "mustnt", "doesnt"];
const NUMBERS: [&str; 7] = ["two", "three", "four", "five", "six", "seven", "eight"];

/// One rule, as one clause states it.
#[derive(Debug)]
pub(super) struct Statement {
    pub(super) kind: &'static ClueKind,
    pub(super) colours: Vec<Paint>,
    /// The least difference, if it is about whispers.
    pub(super) number: Option<u32>,
    /// Whether the whole clause is understood, so that it is no mere mention.
    pub(super) is_firm: bool,
}

#[derive(Debug, Default)]
pub(super) struct Told {
    pub(super) statements: Vec<Statement>,
    /// The first sentence about the grid that is not understood.
    pub(super) unexplained: Option<String>,
    /// The first sentence that gives the usual clues another meaning.
    pub(super) twist: Option<String>,
    /// Whether there are sentences that do not seem to be about the grid.
    pub(super) has_remarks: bool,
    pub(super) has_usual_lines: bool,
    pub(super) is_blank: bool,
    /// Whether it has only the rules of a classic or a killer.
    pub(super) is_plain: bool,
}

impl Told {
    pub(super) fn of(text: &str) -> Told {
        let is_plain = wording::judge(text) == Wording::Plain;
        let mut told = Told { is_blank: text.trim().is_empty(), is_plain, ..Told::default() };
        // What is too long to keep is too long to understand.
        let (text, rest) = text
            .split_at(text.char_indices().nth(limits::RULES_TEXT).map_or(text.len(), |it| it.0));
        told.twist = (!rest.is_empty()).then(|| rest.chars().take(100).collect());
        told.unexplained = told.twist.clone();
        for sentence in sentences(text) {
            let mut clauses = plain(&sentence);
            for joint in [", while ", ", whereas ", " but ", " while "] {
                clauses = clauses.replace(joint, ";");
            }
            for clause in clauses.split(';') {
                let words = clause.split(|c: char| !c.is_alphanumeric());
                let words = words.filter(|word| !word.is_empty() && *word != "s");
                let denied = |word| if DENIALS.contains(&word) { "not" } else { word };
                told.hear(&words.map(denied).collect::<Vec<_>>(), &sentence);
            }
        }
        told
    }

    fn hear(&mut self, words: &[&str], sentence: &str) {
        let fits_any = |patterns: &[&str]| patterns.iter().any(|pattern| fits(words, pattern));
        // One strange word may be a slip of the pen.
        let is_firm = words.iter().filter(|word| !is_familiar(word)).count() <= 1;
        let before = self.statements.len();
        let stated = phrases::RULES.iter().filter(|(_, pattern)| fits(words, pattern));
        for kind in stated.filter_map(|(id, _)| ClueKind::named(id)) {
            if self.statements[before..].iter().all(|known| known.kind != kind) {
                let colours = words.iter().filter_map(|word| Paint::named(word)).collect();
                self.statements.push(Statement { kind, colours, number: least(words), is_firm });
            }
        }
        self.has_usual_lines |= fits_any(phrases::USUAL);
        let is_rule = self.statements.len() > before;
        if fits_any(phrases::TWISTS) {
            self.twist.get_or_insert_with(|| sentence.to_owned());
            self.unexplained.get_or_insert_with(|| sentence.to_owned());
        } else if is_firm && (is_rule || fits_any(phrases::ASIDES))
            || words.iter().all(|word| wording::is_plain(word))
            || words.len() <= 3 && words.iter().all(|word| is_familiar(word))
        {
            // It is understood.
        } else if has(words, phrases::SUBJECT) && !has(words, phrases::REMARK) {
            self.unexplained.get_or_insert_with(|| sentence.to_owned());
        } else {
            self.has_remarks = true;
        }
    }

    pub(super) fn states(&self, kind: &ClueKind) -> bool {
        self.statements.iter().any(|statement| statement.kind == kind)
    }

    /// Whether the usual figure for the rule may be taken for it: the text says so, or has nothing
    /// that could give the figure another meaning.
    pub(super) fn allows(&self, kind: &ClueKind) -> bool {
        self.states(kind) || self.unexplained.is_none()
    }
}

fn sentences(text: &str) -> Vec<String> {
    let mut text = wording::without_addresses(text);
    for short in ["i.e.", "I.e.", "e.g.", "E.g.", "i.e", "e.g", "ie.", "eg."] {
        text = text.replace(short, &short.replace('.', ""));
    }
    text.split(['.', '!', '?', '\n']).map(|sentence| sentence.trim().to_owned()).collect()
}

/// In plain lower-case letters, and without the examples that it has in brackets.
fn plain(sentence: &str) -> String {
    let lower = sentence.nfkc().collect::<String>().to_lowercase().replace('’', "'");
    let mut text = lower.replace("n't", "nt").replace("non-consec", "nonconsec");
    text = text.replace("may or may not", "may").replace("might or might not", "may");
    for opening in ["(eg", "(ie", "(for example"] {
        while let Some(start) = text.find(opening) {
            let end = text[start..].find(')').map_or(text.len(), |length| start + length);
            text.replace_range(start..end, "");
        }
    }
    text.replace("non consec", "nonconsec")
}

fn is_familiar(word: &str) -> bool {
    let patterns = phrases::RULES.iter().map(|(_, pattern)| pattern).chain(phrases::ASIDES);
    let mut parts = patterns.chain([&phrases::VOCABULARY]).flat_map(|it| it.split([' ', '_', '!']));
    wording::is_plain(word)
        || word.bytes().all(|byte| byte.is_ascii_digit())
        || Paint::named(word).is_some()
        || parts.any(|part| is_form_of(word, part))
}

/// The number in "at least 4" or "four or more", or that of a Dutch whisper.
fn least(words: &[&str]) -> Option<u32> {
    let value = |word: &str| {
        let spelled = (2..).zip(NUMBERS).find(|&(_, name)| name == word).map(|(value, _)| value);
        spelled.or(word.parse().ok().filter(|value| (1..9).contains(value)))
    };
    let stated = (1..words.len()).find_map(|at| match words[at - 1] {
        "least" | "by" | "of" | "minimum" | "to" | "be" => value(words[at]),
        "than" => value(words[at]).map(|value| value + 1),
        before => value(before).filter(|_| words[at] == "or"),
    });
    stated.or(has(words, "dutch").then_some(4))
}
