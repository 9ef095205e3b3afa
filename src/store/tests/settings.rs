use std::fs;

use super::fixture::{Home, edited, encodings, example};
use crate::store::{Ascii, Binding, Choices, Layout, Problem, SETTINGS, Settings};

const BY_HAND: &str = "\
# Mine.
assists = { auto-notes = true }

[display]   # how it looks
  layout   =   'large'   # big screen
ascii = true

[keys.bindings]
undo = 'z'
redo = ['y', 'ctrl-y']
# The end.
";

#[test]
fn a_file_written_by_hand_reads_the_same_in_any_encoding() {
    let binding = |command: &str, keys: &[&str], line| Binding {
        command: command.into(),
        keys: keys.iter().map(|&key| key.into()).collect(),
        line: Some(line),
    };
    let expected = Settings {
        auto_notes: true,
        layout: Layout::Large,
        ascii: Ascii::On,
        bindings: vec![binding("undo", &["z"], 9), binding("redo", &["y", "ctrl-y"], 10)],
        ..Settings::default()
    };
    let home = Home::new();
    for bytes in encodings(BY_HAND) {
        home.write("config.toml", bytes);
        assert_eq!(home.store.settings(), (expected.clone(), Vec::new()));
    }
}

#[test]
fn every_choice_of_every_setting_is_kept_and_changes_no_other() {
    let home = Home::new();
    let words = |settings: &Settings| -> Vec<String> {
        SETTINGS.iter().map(|setting| setting.get(settings).to_owned()).collect()
    };
    let mut expected = words(&Settings::default());
    for (place, setting) in SETTINGS.iter().enumerate() {
        for &word in setting.choices.words() {
            home.change_setting(setting.key, word);
            expected[place] = word.to_owned();
            let (settings, problems) = home.store.settings();
            assert_eq!((words(&settings), problems), (expected.clone(), Vec::new()));
        }
    }
    assert!(SETTINGS.iter().all(|setting| home.read("config.toml").contains(setting.description)));
}

#[test]
fn a_change_keeps_the_comments_and_the_layout() {
    let home = Home::new();
    for line_end in ["\n", "\r\n"] {
        home.write("config.toml", BY_HAND.replace('\n', line_end));
        home.change_setting("layout", "compact");
        home.change_setting("auto-notes", "off");
        let expected = edited(&edited(BY_HAND, "'large'", "\"compact\""), "true }", "false }");
        assert_eq!(home.read("config.toml"), expected.replace('\n', line_end));
    }
}

#[test]
fn a_setting_can_be_added_to_any_layout() {
    let home = Home::new();
    for text in [BY_HAND, "", "# Only this.", "display.mouse = false\nkeys.bindings.undo = 'z'"] {
        home.write("config.toml", text);
        for (key, value) in [("preset", "azerty"), ("tidy-notes", "off"), ("timer", "off")] {
            let changed = home.change_setting(key, value);
            let (read, problems) = home.store.settings();
            assert_eq!((read.bindings.len(), problems), (changed.bindings.len(), Vec::new()));
            assert!(SETTINGS.iter().all(|setting| setting.get(&read) == setting.get(&changed)));
        }
        let mut comments = text.lines().filter(|line| line.starts_with('#'));
        assert!(comments.all(|comment| home.read("config.toml").contains(comment)));
    }
}

#[test]
fn a_mistake_gets_its_line_and_a_suggestion() {
    let home = Home::new();
    for (text, expected) in [
        ("[dispaly]", "line 2: there is no section \"dispaly\"; did you mean \"display\"?"),
        (
            "[display]\ntimre = true",
            "line 3: there is no setting \"timre\"; did you mean \"timer\"?",
        ),
        ("theme = 'dark'", "line 2: \"theme\" is in the wrong section; put it under [display]"),
        (
            "[display]\nlayout = 'larg'",
            "line 3: \"layout\" cannot be 'larg'; did you mean \"large\"?",
        ),
        (
            "[keys]\npreset = 1",
            "cannot be 1; use \"standard\", \"azerty\", \"laptop\" or \"sudokupad\"",
        ),
        ("[display]\nmouse = 'yes'", "line 3: \"mouse\" cannot be 'yes'; use true or false"),
        ("[display]\ntheme = true", "line 3: \"theme\" cannot be true; use a theme's name"),
        ("[display]\ntheme = dark", "line 3: string values must be quoted"),
        ("[display]\ntheme = “dark”", "replace the curly quotes"),
        ("[display]\ntimer =\u{a0}true", "one is not a plain space"),
        ("keys = 3", "line 2: \"keys\" must be a section; write [keys]"),
        ("[keys.bindings]\nundo = ['u', 5]", "line 3: \"undo\" is not given a key; write a key"),
        ("version = '1'", "line 2: there is no such version; write version = 1"),
        ("\"\\u001b[2J\" = 1", "line 2: there is no setting \" [2J\""),
    ] {
        let text = format!("assists.auto-notes = true\n{text}");
        home.write("config.toml", &text);
        let (settings, problems) = home.store.settings();
        let [problem] = &problems[..] else { panic!("{problems:?}") };
        assert!(problem.to_string().contains(expected), "{problem}");
        assert_eq!((settings, home.read("config.toml")), (Settings::default(), text));
    }
}

#[test]
fn a_file_with_a_mistake_is_copied_aside_before_a_change() {
    let home = Home::new();
    home.write("config.toml", "[display]\ntimre = false");
    home.change_setting("theme", "dark");
    assert!(home.set_aside_notice().contains("config.toml.aside-1"));
    assert_eq!(home.read("config.toml.aside-1"), "[display]\ntimre = false");
    let (settings, problems) = home.store.settings();
    assert_eq!((settings.theme.as_str(), problems), ("dark", Vec::new()));
    let text = home.read("config.toml");
    assert_eq!(text.lines().nth(settings.theme_line.unwrap() - 1), Some("theme = \"dark\""));
}

#[test]
fn newer_settings_are_refused_untouched() {
    let home = Home::new();
    home.write("config.toml", "version = 99\n[sound]");
    let (settings, problems) = home.store.settings();
    assert!(problems[0].to_string().contains("newer ninefold"));
    home.saver.change_setting(&SETTINGS[0], &settings);
    assert!(home.saver.flush().is_err());
    assert_eq!(home.read("config.toml"), "version = 99\n[sound]");
}

#[cfg(unix)]
#[test]
fn a_linked_file_stays_linked_though_it_is_yet_to_be_made() {
    let home = Home::new();
    fs::create_dir(home.path("dotfiles")).unwrap();
    std::os::unix::fs::symlink("dotfiles/ninefold.toml", home.path("config.toml")).unwrap();
    for key in ["timer", "mouse"] {
        home.change_setting(key, "off");
        assert!(home.read("dotfiles/ninefold.toml").contains(&format!("{key} = false")));
        assert!(home.path("config.toml").is_symlink());
    }
}

#[test]
fn a_read_only_file_is_left_as_it_is() {
    for text in ["[display]\ntheme = 'dark'", "a mistake"] {
        let home = Home::new();
        home.write("config.toml", text);
        let mut permissions = fs::metadata(home.path("config.toml")).unwrap().permissions();
        permissions.set_readonly(true);
        fs::set_permissions(home.path("config.toml"), permissions).unwrap();
        home.saver.change_setting(&SETTINGS[0], &Settings::default());
        assert!(home.saver.flush().unwrap_err()[0].to_string().ends_with("it is read-only"));
        assert_eq!(home.read("config.toml"), text);
        assert_eq!(home.names_in(""), ["config.toml", "locks"]);
    }
}

#[test]
fn a_file_is_of_the_first_version_while_it_has_only_what_that_could_hold() {
    let (home, released) = (Home::new(), fs::read_to_string(example("1.0.0/config.toml")).unwrap());
    let is_released = |line: &str| released.contains(line.split('=').next().unwrap());
    for setting in SETTINGS {
        let default = setting.get(&Settings::default()).to_owned();
        for word in setting.choices.words().iter().copied().chain([&*default]) {
            home.change_setting(setting.key, word);
            // The released file names every word that it knew.
            let is_old_word =
                setting.choices == Choices::Switch || released.contains(&format!("\"{word}\""));
            let is_old = word == default || is_released(setting.key) && is_old_word;
            let text = home.read("config.toml");
            assert_eq!(text.contains("\nversion = 1\n"), is_old, "{text}");
            let mut lines = text.lines().filter(|line| !line.starts_with('#'));
            assert!(!is_old || lines.all(is_released), "{text}");
        }
    }
}

#[test]
fn themes_are_listed_and_read_from_their_own_folder_alone() {
    let home = Home::new();
    for name in ["themes/sea.toml", "themes/ash.toml", "themes/notes.txt", "config.toml"] {
        home.write(name, "\u{feff}a = 1\r\nb = ?\r\n");
    }
    fs::create_dir(home.path("themes/folder.toml")).unwrap();
    assert_eq!(home.store.theme_names(), ["ash", "folder", "sea"]);
    assert_eq!(home.store.theme("../config"), Ok(None));
    assert!(home.store.theme("folder").unwrap_err().message.contains("not an ordinary file"));

    let theme = home.store.theme("sea").unwrap().unwrap();
    assert_eq!(theme.text, "a = 1\nb = ?\n");
    let error = theme.text.parse::<toml::Table>().unwrap_err();
    let problem = Problem::from_toml(&theme.path, &theme.text, &error);
    assert_eq!((problem.file, problem.line), (home.path("themes/sea.toml"), Some(2)));
}
