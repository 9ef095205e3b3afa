//! Changing one setting in config.toml, and nothing else in it.

use toml_edit::{DocumentMut, Item, Value};

use super::read::{Refusal, parse};
use super::table::{Choices, SETTINGS, Setting};
use super::values::Settings;
use crate::store::disk::{self, Replacement};
use crate::store::document::{VERSION, quoted};
use crate::store::error::{Fault, WriteError, shown};
use crate::store::home::Store;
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

        let mut file: DocumentMut = text.parse().map_err(|error| refusal(Fault::damaged(error)))?;
        put(&mut file, setting, value_of(setting, word));
        let line_end = if bytes.contains(&b'\r') { "\r\n" } else { "\n" };
        Replacement::new(&path, file.to_string().replace('\n', line_end).as_bytes())?.commit()?;
        warnings.extend(aside.map(|(flaw, aside)| {
            format!("{} had {flaw}. It is set aside as {}", shown(&path), shown(&aside))
        }));
        Ok(())
    }
}

fn put(file: &mut DocumentMut, setting: &Setting, mut value: Value) {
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
    let item = &mut file[setting.section][setting.key];
    if let Some(old) = item.as_value() {
        *value.decor_mut() = old.decor().clone();
    }
    *item = Item::Value(value);
}

fn value_of(setting: &Setting, word: &str) -> Value {
    if setting.choices == Choices::Switch { (word == "on").into() } else { word.into() }
}

/// The defaults, each explained.
fn first_file() -> String {
    let defaults = Settings::default();
    let mut text = format!(
        "# ninefold: settings. Change them here or in the game, which keeps your comments.\n\
         version = {VERSION}\n"
    );
    for section in SETTINGS.chunk_by(|a, b| a.section == b.section) {
        text += &format!("\n[{}]\n", section[0].section);
        for setting in section {
            text += &format!("# {}\n", setting.description);
            if let Choices::Words(words) = setting.choices {
                text += &format!("# One of {}.\n", or_list(words.iter().map(quoted)));
            }
            text += &format!("{} = {}\n", setting.key, value_of(setting, setting.get(&defaults)));
        }
    }
    text + "\n[keys.bindings]\n\
            # A command's name, and a key or a list of keys. For example:\n\
            # undo = [\"u\", \"ctrl-u\"]\n"
}
