//! How much input is read before it is refused. docs/formats.md states these.

pub(in crate::formats) const MIB: usize = 1 << 20;

/// The bytes in a line.
pub(in crate::formats) const LINE: usize = MIB;
/// The bytes of a longer line that are skipped in search of its end.
pub(in crate::formats) const SKIPPED_LINE: usize = 64 * MIB;
/// The bytes in an XML document or a JSON object, which are parsed whole.
pub(in crate::formats) const DOCUMENT: usize = 8 * MIB;
/// The lines over which one link, code or CSV row may be wrapped.
pub(in crate::formats) const WRAPPED_LINES: usize = 200;
/// The bytes of a link or code that is wrapped.
pub(in crate::formats) const WRAPPED_TEXT: usize = MIB / 16;
/// How deep XML elements nest.
pub(in crate::formats) const XML_DEPTH: usize = 32;
/// The attributes of one XML element.
pub(in crate::formats) const XML_ATTRIBUTES: usize = 64;
/// The puzzles of one XML document, which are all held at once.
pub(in crate::formats) const XML_GAMES: usize = 100_000;
/// The characters that a compressed link expands to.
pub(in crate::formats) const EXPANDED_LINK: usize = MIB / 4;
/// The marks of a drawing.
pub(in crate::formats) const MARKS: usize = 5000;
/// The marks of a drawing that is searched for clues. A larger one is played as drawn.
pub(in crate::formats) const RECOGNISED_MARKS: usize = 1000;
/// The points of one line of a drawing that are kept.
pub(in crate::formats) const POINTS: usize = 1000;
/// The ways to read one drawing that are tried.
pub(in crate::formats) const READINGS: usize = 12;
/// The characters of a rules text that are kept.
pub(in crate::formats) const RULES_TEXT: usize = 20_000;
/// The characters of a title or an author that are kept.
pub(in crate::formats) const LABEL: usize = 200;
