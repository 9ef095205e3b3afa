//! Parsers for the values that several commands take.

use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::logic::{Grade, Level, Technique};

/// Accepts a grade's id. Help and shell completions list them.
pub(super) fn grade_parser() -> impl TypedValueParser<Value = Grade> {
    by_id(Grade::ALL, Grade::id)
}

/// Accepts a level's id. Help and shell completions list them.
pub(super) fn level_parser() -> impl TypedValueParser<Value = Level> {
    by_id(Level::ALL, Level::id)
}

/// Accepts a technique's id. Help and shell completions list them.
pub(super) fn technique_parser() -> impl TypedValueParser<Value = Technique> {
    by_id(Technique::ALL, Technique::id)
}

/// Accepts the id of any of the values.
pub(super) fn by_id<T: Copy + Send + Sync>(
    values: &'static [T],
    id: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(values.iter().map(|&value| id(value))).try_map(move |text| {
        let named = values.iter().find(|&&value| id(value).eq_ignore_ascii_case(&text));
        named.copied().ok_or("there is no such value")
    })
}
