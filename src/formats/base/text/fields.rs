//! The fields of a spreadsheet's row.

use std::borrow::Cow;

/// What spreadsheets put between fields.
pub(crate) const DELIMITERS: [u8; 3] = [b'\t', b';', b','];

/// The fields of one CSV record, without their quotes and the spaces round them.
pub(crate) fn fields(record: &str, delimiter: u8) -> Vec<Cow<'_, str>> {
    let pieces = record.split(char::from(delimiter)).map(str::trim);
    // Setting up a CSV parser costs more than solving a puzzle, and few records need one.
    if let Some(simple) = pieces.map(unquoted).collect() {
        return simple;
    }
    let mut builder = csv::ReaderBuilder::new();
    builder.has_headers(false).delimiter(delimiter).trim(csv::Trim::All);
    let parsed = builder.from_reader(record.as_bytes()).records().next().and_then(Result::ok);
    parsed.iter().flatten().map(|field| Cow::Owned(field.to_owned())).collect()
}

/// The piece without the quotes round it, if it has no others.
fn unquoted(piece: &str) -> Option<Cow<'_, str>> {
    let inner = piece.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).unwrap_or(piece);
    (!inner.contains('"')).then_some(Cow::Borrowed(inner.trim()))
}
