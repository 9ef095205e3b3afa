//! Changing one setting in config.toml, and nothing else in it.

use toml_edit::{Document, DocumentMut, Item, Value};

use super::read::{Refusal, parse};
use super::table::{Choices, SETTINGS, Setting};
use super::values::Settings;
use super::version::{needed_by, needed_by_file};
use crate::store::disk::{self, Replacement};
use crate::store::document::quoted;
use crate::store::error::{Fault, WriteError, shown};
use crate::store::home::Store;
use crate::store::version::Version;
use crate::words::or_list;

impl Store {
    pub(in crate::store) fn write_setting(
        &self,
        setting: &Setting,
        word: &str,
        warnings: &mut Vec<String>,
    ) -> Result<(), WriteError> {
        let folders = self.folders()?;
        let path = folders.settings();
        let _turn = folders.take_turn(&path)?;
        disk::ensure_writable(&path).map_err(|error| WriteError::at(&path, error))?;
        let refusal = |fault| WriteError::refused(&path, fault);
        let bytes = match disk::read_bytes(&path) {
            Err(Fault::Missing) => first_file().into_bytes(),
            bytes => bytes.map_err(refusal)?,
        };
        let text = disk::decode(&bytes);
        let (text, flaw) = match parse(&path, &text) {
            Ok(_) if text.contains('\u{fffd}') => (text, Some("characters that are not UTF-8")),
            Ok(_) => (text, None),
            // The game is running on the defaults, so the file starts again from them too.
            Err(Refusal::Mistakes(_)) => (first_file(), Some("a mistake")),
            Err(Refusal::File(fault)) => return Err(refusal(fault)),
        };
        let aside = flaw.map(|flaw| disk::copy_aside(&path, &bytes).map(|aside| (flaw, aside)));
        let aside = aside.transpose()?;

        // A default need not be written, and is not if that would raise the version.
        let is_costly_default = word == setting.get(&Settings::default())
            && needed_by(setting.key, word) > Version::FIRST;
        let in_its_place = with_comment_mark(&text, setting, is_costly_default);
        let text = if parse(&path, &in_its_place).is_ok() { in_its_place } else { text };
        let shorter = without(&text, setting).filter(|_| is_costly_default);
        let file = shorter.as_ref().unwrap_or(&text).parse();
        let mut file: DocumentMut = file.map_err(|error| refusal(Fault::damaged(error)))?;
        if shorter.is_none() {
            put(&mut file, setting, value_of(setting, word));
        }
        declare_version(&mut file);
        let line_end = if bytes.contains(&b'\r') { "\r\n" } else { "\n" };
        Replacement::new(&path, file.to_string().replace('\n', line_end).as_bytes())?.commit()?;
        warnings.extend(aside.map(|(flaw, aside)| {
            format!("{} had {flaw}. It is set aside as {}", shown(&path), shown(&aside))
        }));
        Ok(())
    }
}

fn put(file: &mut DocumentMut, setting: &Setting, value: Value) {
    if !file.contains_key(setting.section) {
        // Comments at the end belong to what is above them, so the new section goes below.
        let mut section = toml_edit::Table::new();
        let closing = file.trailing().as_str().unwrap_or_default().trim_end().to_owned();
        if !closing.is_empty() {
            section.decor_mut().set_prefix(closing + "\n\n");
            file.set_trailing("");
        }
        file.insert(setting.section, Item::Table(section));
    }
    overwrite(&mut file[setting.section][setting.key], value);
}

fn declare_version(file: &mut DocumentMut) {
    let version = needed_by_file(file);
    let said = file.get("version").and_then(Item::as_integer).and_then(Version::from_integer);
    if said.unwrap_or(Version::FIRST) != version {
        overwrite(&mut file["version"], version.0.cast_signed().into());
    }
}

/// A later version's setting stands in a new file as a comment. This gives its line the mark, or
/// takes the mark away, so that the setting stays beneath its description.
fn with_comment_mark(text: &str, setting: &Setting, is_marked: bool) -> String {
    let defaults = Settings::default();
    let line = |mark, word| format!("\n{mark}{} = {}\n", setting.key, value_of(setting, word));
    let default = setting.get(&defaults);
    match is_marked {
        true => setting.choices.words().iter().fold(text.to_owned(), |text, word| {
            text.replace(&line("", word), &line("# ", default))
        }),
        false => text.replacen(&line("# ", default), &line("", default), 1),
    }
}

/// The text without the setting, unless that shares its line with others. Comments stay.
fn without(text: &str, setting: &Setting) -> Option<String> {
    let file = Document::parse(text).ok()?;
    let section = file.get(setting.section).and_then(Item::as_table_like);
    let Some((key, item)) = section.and_then(|section| section.get_key_value(setting.key)) else {
        return Some(text.to_owned());
    };
    let before = text[..key.span()?.start].trim_end_matches([' ', '\t']);
    let after = text[item.span()?.end..].trim_start_matches([' ', '\t']);
    before.ends_with('\n').then(|| format!("{before}{}", after.strip_prefix('\n').unwrap_or(after)))
}

/// Keeps the spaces and the comment around the old value.
fn overwrite(item: &mut Item, mut value: Value) {
    if let Some(old) = item.as_value() {
        *value.decor_mut() = old.decor().clone();
    }
    *item = Item::Value(value);
}

fn value_of(setting: &Setting, word: &str) -> Value {
    if setting.choices == Choices::Switch { (word == "on").into() } else { word.into() }
}

/// The defaults, each explained. Those of later versions are comments.
fn first_file() -> String {
    let defaults = Settings::default();
    let mut text = String::from(
        "# ninefold: settings. Change them here or in the game, which keeps your comments.\n\
         version = 1\n",
    );
    for section in SETTINGS.chunk_by(|a, b| a.section == b.section) {
        text += &format!("\n[{}]\n", section[0].section);
        for setting in section {
            text += &format!("# {}\n", setting.description);
            if let Choices::Words(words) = setting.choices {
                text += &format!("# One of {}.\n", or_list(words.iter().map(quoted)));
            }
            let word = setting.get(&defaults);
            let mark = if needed_by(setting.key, word) > Version::FIRST { "# " } else { "" };
            text += &format!("{mark}{} = {}\n", setting.key, value_of(setting, word));
        }
    }
    text + "\n[keys.bindings]\n\
            # A command's name, and a key or a list of keys. For example:\n\
            # undo = [\"u\", \"ctrl-u\"]\n"
}

#[cfg(test)]
mod tests {
    use super::*;

    fn declared(text: &str) -> String {
        let mut file = text.parse().unwrap();
        declare_version(&mut file);
        file.to_string()
    }

    #[test]
    fn the_version_follows_the_settings_up_and_down() {
        let first = "[display]\ntheme = 'any'\ntimer = false\n[keys.bindings]\nundo = 'z'\n";
        assert_eq!(declared(first), first);
        assert_eq!(
            declared(&format!("version = 2 # a\n{first}")),
            format!("version = 1 # a\n{first}")
        );
        for later in ["[display]\nflourish = false\n", "[keys]\npreset = 'sudokupad'\n"] {
            assert_eq!(declared(later), format!("version = 2\n{later}"));
        }
    }

    #[test]
    fn a_new_setting_is_changed_where_its_comment_stood() {
        let home = tempfile::tempdir().unwrap();
        let setting = SETTINGS.iter().find(|setting| setting.key == "flourish").unwrap();
        let written = |word| {
            Store::at(home.path()).write_setting(setting, word, &mut Vec::new()).unwrap();
            std::fs::read_to_string(home.path().join("config.toml")).unwrap()
        };
        let changed = first_file().replace("# flourish = true", "flourish = false");
        assert_eq!(written("off"), changed.replace("version = 1", "version = 2"));
        assert_eq!(written("on"), first_file());
    }

    #[test]
    fn a_setting_is_taken_out_and_its_comments_left() {
        let timer = SETTINGS.iter().find(|setting| setting.key == "timer").unwrap();
        for (text, expected) in [
            ("[display]\n# a\n timer = false\nmouse = true", Some("[display]\n# a\nmouse = true")),
            ("[display]\ntimer = false # b\n", Some("[display]\n# b\n")),
            ("[keys]\n", Some("[keys]\n")),
            ("display = { timer = false }", None),
        ] {
            assert_eq!(without(text, timer).as_deref(), expected);
        }
    }
}
