//! The table of commands, shortened for the help screen.

use super::command::{COMMANDS, Command, Spec};
use super::keymap::Keymap;
use crate::words::joined;

/// A line of the key reference. Commands that differ only by a direction or a digit share one.
#[derive(Debug)]
pub(in crate::tui) struct KeyLine {
    /// The first, of a family.
    pub(in crate::tui) command: Command,
    pub(in crate::tui) group: &'static str,
    pub(in crate::tui) keys: String,
    pub(in crate::tui) description: &'static str,
}

/// The description of the whole family, for a command that is one of four or of nine.
fn family(command: Command) -> Option<&'static str> {
    match command {
        Command::Move(_) => Some("Move"),
        Command::Extend(_) => Some("Extend the selection"),
        Command::Digit(_) => Some("Write in this mode; again to remove"),
        Command::Note(_) => Some("Write a note, in any mode"),
        Command::Corner(_) => Some("Write a corner mark, in any mode"),
        _ => None,
    }
}

pub(in crate::tui) fn key_reference(keymap: &Keymap) -> Vec<KeyLine> {
    let same_family =
        |a: &Spec, b: &Spec| family(a.command).is_some() && family(a.command) == family(b.command);
    let line = |specs: &[Spec]| {
        let first = &specs[0];
        let keys = match specs {
            [only] if keymap.keys(only.command).next().is_none() => keymap.name(only.command),
            [only] => joined(keymap.keys(only.command), "  "),
            _ => joined((0..2).filter_map(|rank| nth_keys(keymap, specs, rank)), "  "),
        };
        KeyLine {
            command: first.command,
            group: first.group.title(),
            keys,
            description: family(first.command).unwrap_or(first.description),
        }
    };
    // A family that only some presets give keys to.
    COMMANDS.chunk_by(same_family).map(line).filter(|line| !line.keys.is_empty()).collect()
}

/// The family's first keys, or its second ones, run together: `Shift+↑↓←→`, `Alt+1-9`.
fn nth_keys(keymap: &Keymap, specs: &[Spec], rank: usize) -> Option<String> {
    let names: Vec<String> = specs
        .iter()
        .filter_map(|spec| Some(keymap.keys(spec.command).nth(rank)?.to_string()))
        .collect();
    let first = names.first()?;
    let modifier =
        first.rfind('+').filter(|&at| at + 1 < first.len()).map_or("", |at| &first[..=at]);
    let bare: Option<Vec<&str>> = names
        .iter()
        .map(|name| name.strip_prefix(modifier).filter(|key| key.chars().count() == 1))
        .collect();
    Some(match bare {
        Some(keys) => format!("{modifier}{}", keys.concat().replace("123456789", "1-9")),
        None => names.join(" "),
    })
}
