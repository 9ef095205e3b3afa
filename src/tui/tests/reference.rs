//! Keeps the tables in docs/ equal to the code's.

use crate::store::{KeyPreset, SETTINGS, Store};
use crate::tui::keys::{COMMANDS, Keymap};
use crate::tui::theme;
use crate::words::joined;

#[test]
fn the_key_table_lists_every_command() {
    let keymap = Keymap::of_preset(KeyPreset::Standard);
    let mut tables = String::new();
    for specs in COMMANDS.chunk_by(|a, b| a.group == b.group) {
        tables += &format!(
            "### {}\n\n| keys | what it does | name |\n|---|---|---|\n",
            specs[0].group.title()
        );
        for spec in specs {
            let keys = joined(keymap.keys(spec.command).map(|key| format!("`{key}`")), " ");
            tables += &format!("| {keys} | {} | `{}` |\n", spec.description, spec.name);
        }
        tables += "\n";
    }
    let page = include_str!("../../../docs/keys.md").replace("\r\n", "\n");
    assert!(
        page.contains(&format!("## Every command\n\n{tables}## ")),
        "docs/keys.md should have:\n\n{tables}"
    );
}

#[test]
fn the_settings_page_names_every_setting_and_theme() {
    let page = include_str!("../../../docs/settings.md");
    let settings = SETTINGS.iter().map(|setting| setting.key.to_owned());
    for name in settings.chain(theme::names(&Store::at("nowhere"))) {
        assert!(page.contains(&format!("`{name}`")), "{name}");
    }
}
