//! Which key gives which command: the defaults, then a preset, then the player's own bindings.

use std::path::Path;

use super::command::{COMMANDS, Command, Spec};
use super::key::Key;
use super::presets;
use crate::store::{Binding, KeyPreset, Problem};

/// In order of preference: a command's first key is the one that the key bar shows.
#[derive(Clone, Debug)]
pub(in crate::tui) struct Keymap(Vec<(Key, Command)>);

impl Keymap {
    pub(in crate::tui) fn of_preset(preset: KeyPreset) -> Keymap {
        let defaults =
            COMMANDS.iter().flat_map(|spec| spec.default_keys.iter().map(|&key| (spec.name, key)));
        let mut keymap = Keymap(Vec::new());
        for (name, key) in presets::keys_of(preset).iter().copied().chain(defaults) {
            if let (Some(spec), Some(key)) = (named(name), Key::parse(key))
                && keymap.bound_to(key).is_none()
            {
                keymap.0.push((key, spec.command));
            }
        }
        keymap
    }

    /// Gives each bound command exactly its listed keys, taking them from whatever had them.
    pub(in crate::tui) fn with_bindings(
        mut self,
        bindings: &[Binding],
        file: &Path,
    ) -> Result<Keymap, Problem> {
        let mut own: Vec<(Key, &Spec)> = Vec::new();
        for Binding { command, keys, line } in bindings {
            let problem = |message: String| Problem::new(file, *line, message);
            let spec = named(command).ok_or_else(|| {
                problem(format!("there is no command \"{command}\""))
                    .suggesting("the command palette shows every command's name")
                    .suggesting_among(command, COMMANDS.iter().map(|spec| spec.name))
            })?;
            self.0.retain(|&(_, command)| command != spec.command);
            for name in keys {
                let key = Key::parse(name).ok_or_else(|| {
                    let forms =
                        r#"write keys as "u", "U", "ctrl-u", "alt-5", "shift-up" or "space""#;
                    problem(format!("\"{name}\" is not a key")).suggesting(forms)
                })?;
                if let Some((_, other)) =
                    own.iter().find(|(taken, other)| *taken == key && other.name != spec.name)
                {
                    let message =
                        format!("{key} is bound to both \"{}\" and \"{command}\"", other.name);
                    return Err(problem(message).suggesting("give one of them another key"));
                }
                own.push((key, spec));
            }
        }
        self.0.retain(|(key, _)| own.iter().all(|(taken, _)| taken != key));
        self.0.extend(own.iter().map(|(key, spec)| (*key, spec.command)));
        // Whatever else is rebound, there is always a way out.
        let way_out = Key::parse("ctrl-c").filter(|&key| self.command(key).is_none());
        self.0.extend(way_out.map(|key| (key, Command::Quit)));
        Ok(self)
    }

    pub(in crate::tui) fn command(&self, key: Key) -> Option<Command> {
        key.readings().find_map(|reading| self.bound_to(reading))
    }

    fn bound_to(&self, key: Key) -> Option<Command> {
        self.0.iter().find(|(bound, _)| *bound == key).map(|&(_, command)| command)
    }

    /// Whether some key reaches the game only from a terminal that reports modifiers in full.
    pub(in crate::tui) fn needs_full_keys(&self) -> bool {
        self.0.iter().any(|(key, _)| key.needs_full_report())
    }

    /// What to say of a key that is not bound, if it suggests a keyboard that we could serve better.
    pub(in crate::tui) fn advice(&self, key: Key) -> Option<String> {
        let character = key.character()?;
        let settings = self.name(Command::Settings);
        match presets::with_digit_on(character) {
            Some(preset) => Some(format!(
                "{key} does nothing. Try the {preset} preset in Settings ({settings}), or rebind it."
            )),
            None if character.is_ascii() => None,
            None => {
                Some(format!("{key} does nothing. Rebind it under [keys.bindings] in config.toml."))
            }
        }
    }

    /// The figure that the key types where a number is wanted. An erase key that is a character
    /// stands where 0 does, in every preset.
    pub(in crate::tui) fn figure(&self, key: Key) -> Option<u8> {
        let character = key.character()?;
        match self.command(key) {
            Some(Command::Digit(digit)) => Some(digit.get()),
            Some(Command::Erase) => Some(0),
            _ => character.to_digit(10).map(|figure| figure as u8),
        }
    }

    pub(in crate::tui) fn keys(&self, command: Command) -> impl Iterator<Item = Key> {
        self.0.iter().filter(move |(_, bound)| *bound == command).map(|&(key, _)| key)
    }

    /// How to ask for the command, for use in a sentence or the key bar: its first key, or else
    /// what to type at the palette.
    pub(in crate::tui) fn name(&self, command: Command) -> String {
        self.keys(command).next().map(|key| key.to_string()).unwrap_or_else(|| {
            let spec = COMMANDS.iter().find(|spec| spec.command == command);
            format!(":{}", spec.map_or("", |spec| spec.name))
        })
    }
}

fn named(name: &str) -> Option<&'static Spec> {
    COMMANDS.iter().find(|spec| spec.name == name)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::notation::digit;

    fn bound(bindings: &[(&str, &[&str])]) -> Result<Keymap, Problem> {
        let bindings: Vec<Binding> = (1..)
            .zip(bindings)
            .map(|(line, (command, keys))| Binding {
                command: (*command).to_owned(),
                keys: keys.iter().map(|&key| key.to_owned()).collect(),
                line: Some(line),
            })
            .collect();
        Keymap::of_preset(KeyPreset::Standard).with_bindings(&bindings, Path::new("config.toml"))
    }

    fn command(keymap: &Keymap, key: &str) -> Option<Command> {
        keymap.command(Key::parse(key).unwrap())
    }

    #[test]
    fn every_default_key_gives_its_command() {
        let keymap = Keymap::of_preset(KeyPreset::Standard);
        for spec in COMMANDS {
            for key in spec.default_keys {
                assert_eq!(command(&keymap, key), Some(spec.command), "{key}");
            }
        }
    }

    #[test]
    fn a_preset_leaves_no_command_without_a_key() {
        for preset in [KeyPreset::Azerty, KeyPreset::Laptop, KeyPreset::SudokuPad] {
            let keymap = Keymap::of_preset(preset);
            for (name, key) in presets::keys_of(preset) {
                assert_eq!(command(&keymap, key), Some(named(name).unwrap().command), "{name}");
            }
            for spec in COMMANDS.iter().filter(|spec| !spec.default_keys.is_empty()) {
                assert!(keymap.keys(spec.command).next().is_some(), "{}", spec.name);
            }
        }
    }

    #[test]
    fn bindings_go_over_the_defaults() {
        let keymap = bound(&[("digit-1", &["u", "é"]), ("quit", &[])]).unwrap();
        assert_eq!(command(&keymap, "u"), Some(Command::Digit(digit(1))));
        assert_eq!((command(&keymap, "1"), command(&keymap, "q")), (None, None));
        assert_eq!(command(&keymap, "r"), Some(Command::Redo));
        assert_eq!(command(&keymap, "ctrl-c"), Some(Command::Quit));
        assert_eq!(keymap.name(Command::Undo), ":undo");
    }

    #[test]
    fn a_bad_binding_has_its_line_and_a_suggestion() {
        let bad = bound(&[("undo", &["z"]), ("rdeo", &["y"])]).unwrap_err();
        assert_eq!(
            bad.to_string(),
            r#"config.toml, line 2: there is no command "rdeo"; did you mean "redo"?"#
        );
        let twice = bound(&[("undo", &["z"]), ("redo", &["z"])]).unwrap_err();
        assert_eq!(twice.message, "z is bound to both \"undo\" and \"redo\"");
        assert_eq!(bound(&[("undo", &["ctrl+z"])]).unwrap_err().message, "\"ctrl+z\" is not a key");
    }
}
