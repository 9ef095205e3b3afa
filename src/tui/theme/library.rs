//! Finding a theme by name, among the player's and the built-in ones, and following what it inherits.

use toml::Spanned;

use super::file::Layer;
use super::fit::{Backdrop, Depth};
use super::roles::Theme;
use super::style_words::Palette;
use crate::store::{Problem, Store, ThemeFile};

macro_rules! built_in {
    ($($name:literal),*) => {
        [$(($name, include_str!(concat!("../../../themes/", $name, ".toml")))),*]
    };
}

pub(super) const BUILT_IN: [(&str, &str); 13] = built_in!(
    "auto",
    "dark",
    "light",
    "terminal",
    "terminal-light",
    "high-contrast",
    "high-contrast-light",
    "colour-blind",
    "colour-blind-light",
    "monochrome",
    "newsprint",
    "ember",
    "lagoon"
);

/// Every theme's name: the built-in ones, then the player's.
pub(in crate::tui) fn names(store: &Store) -> Vec<String> {
    let own = store.theme_names().into_iter().filter(|name| built_in(name).is_none());
    BUILT_IN.iter().map(|(name, _)| (*name).to_owned()).chain(own).collect()
}

/// The theme as this terminal can show it. `line` is where the settings name it.
pub(in crate::tui) fn load(
    store: &Store,
    name: &str,
    line: Option<usize>,
    backdrop: Backdrop,
    depth: Depth,
) -> Result<Theme, Problem> {
    let unknown = |message| Problem::new(&store.settings_path(), line, message);
    let shelf = Shelf(Some(store));
    let theme = shelf.resolve(shelf.find(name, &[], unknown)?, name, backdrop)?;
    Ok(fitted(theme, backdrop, depth))
}

/// What stands in for a theme with a mistake. No file of the player's can affect it.
pub(in crate::tui) fn default(backdrop: Backdrop, depth: Depth) -> Theme {
    fitted(as_built_in("auto", backdrop), backdrop, depth)
}

fn as_built_in(name: &str, backdrop: Backdrop) -> Theme {
    let layer = built_in(name).and_then(|file| Layer::parse(file).ok());
    // The tests load every built-in theme, so the bare one is never reached.
    layer
        .and_then(|layer| Shelf(None).resolve(layer, name, backdrop).ok())
        .unwrap_or_else(Theme::bare)
}

fn fitted(mut theme: Theme, backdrop: Backdrop, depth: Depth) -> Theme {
    // Soft tints have no near match among 16 colours, so a theme made for those takes over.
    if !theme
        .styles()
        .flat_map(|style| [style.fg, style.bg])
        .flatten()
        .all(|colour| depth.can_show(colour))
    {
        theme = as_built_in(if depth == Depth::None { "monochrome" } else { "terminal" }, backdrop);
    }
    theme.derive(depth);
    for style in theme.styles() {
        style.fg = style.fg.map(|colour| depth.nearest(colour));
        style.bg = style.bg.map(|colour| depth.nearest(colour));
    }
    theme
}

/// The built-in themes, and the player's if there is a store.
#[derive(Clone, Copy)]
struct Shelf<'s>(Option<&'s Store>);

impl Shelf<'_> {
    /// Both sides of the theme are read, so that a mistake in either shows on any terminal.
    fn resolve(self, top: Layer, name: &str, backdrop: Backdrop) -> Result<Theme, Problem> {
        let light_side = |other| {
            let mut taken = Vec::new();
            let layer = self.follow(&top, other, &mut taken)?;
            self.inherit(layer, taken)
        };
        let on_light = top.on_light().map(light_side).transpose()?;
        let own = self.inherit(top, vec![name.to_owned()])?;
        Ok(on_light.filter(|_| backdrop == Backdrop::Light).unwrap_or(own))
    }

    fn inherit(self, top: Layer, mut taken: Vec<String>) -> Result<Theme, Problem> {
        let mut layers = vec![top];
        while let Some((child, parent)) =
            layers.last().and_then(|child| Some((child, child.parent()?)))
        {
            let parent = self.follow(child, parent, &mut taken)?;
            layers.push(parent);
        }
        // The palette is settled first, so that a child's colours reach its parent's styles.
        let (mut theme, mut palette) = (Theme::bare(), Palette::new());
        layers.iter().rev().try_for_each(|layer| layer.add_colours(&mut palette))?;
        layers.iter().rev().try_for_each(|layer| layer.set_styles(&mut theme, &palette))?;
        Ok(theme)
    }

    /// The theme that `from` names.
    fn follow(
        self,
        from: &Layer,
        name: &Spanned<String>,
        taken: &mut Vec<String>,
    ) -> Result<Layer, Problem> {
        let (span, name) = (name.span(), name.get_ref());
        if taken.contains(name) && built_in(name).is_none() {
            let problem = from.problem(span, format!("\"{name}\" inherits from itself"));
            return Err(problem.suggesting("inherit from a built-in theme, such as \"dark\""));
        }
        let layer = self.find(name, taken, |message| from.problem(span, message))?;
        taken.push(name.clone());
        Ok(layer)
    }

    /// The player's theme of this name, unless it is taken already: so a `dark.toml` of theirs can
    /// inherit from the built-in `dark`.
    fn find(
        self,
        name: &str,
        taken: &[String],
        unknown: impl FnOnce(String) -> Problem,
    ) -> Result<Layer, Problem> {
        let store = self.0.filter(|_| taken.iter().all(|taken| taken != name));
        let own = store.map(|store| store.theme(name)).transpose()?.flatten();
        let file = own.or_else(|| built_in(name)).ok_or_else(|| {
            let known = self.0.map(names).unwrap_or_default();
            unknown(format!("there is no theme \"{name}\""))
                .suggesting("the settings screen lists the themes")
                .suggesting_among(name, known.iter().map(String::as_str))
        })?;
        Layer::parse(file)
    }
}

fn built_in(name: &str) -> Option<ThemeFile> {
    let (name, text) = BUILT_IN.iter().find(|(known, _)| *known == name)?;
    Some(ThemeFile { path: format!("{name}.toml").into(), text: (*text).to_owned() })
}

#[cfg(test)]
mod tests {
    use ratatui::style::{Color, Style};

    use super::*;

    fn with_files(files: &[(&str, &str)], name: &str, depth: Depth) -> Result<Theme, String> {
        let home = tempfile::tempdir().unwrap();
        std::fs::create_dir(home.path().join("themes")).unwrap();
        for (name, text) in files {
            std::fs::write(home.path().join(format!("themes/{name}.toml")), text).unwrap();
        }
        let loaded = load(&Store::at(home.path()), name, Some(7), Backdrop::Dark, depth);
        loaded.map_err(|problem| problem.to_string().rsplit(['/', '\\']).next().unwrap().to_owned())
    }

    #[test]
    fn a_theme_inherits_styles_and_recolours_them() {
        let text = "inherits = 'dark'\n[palette]\nblue = '#010203'\n[styles]\nnote = 'italic blue'";
        for name in ["mine", "dark"] {
            let theme = with_files(&[(name, text)], name, Depth::True).unwrap();
            assert_eq!(theme.note, Style::new().italic().fg(Color::Rgb(1, 2, 3)));
            assert_eq!(theme.entry.fg, Some(Color::Rgb(1, 2, 3)));
        }
    }

    #[test]
    fn the_example_of_format_1_opens_whole() {
        let store = Store::at(concat!(env!("CARGO_MANIFEST_DIR"), "/saves/home"));
        let theme = |name, backdrop| load(&store, name, None, backdrop, Depth::True).unwrap();
        let dusk = theme("dusk", Backdrop::Dark);
        assert_eq!(dusk.screen.bg, Some(Color::Rgb(0x14, 0x12, 0x1c)));
        assert_eq!(dusk.entry, Style::new().fg(Color::Rgb(0xff, 0xb3, 0xd1)));
        assert_eq!(dusk.cursor, Style::new().bold().fg(Color::Black).bg(Color::Indexed(218)));
        assert_eq!(theme("dusk", Backdrop::Light), theme("newsprint", Backdrop::Light));
    }

    #[test]
    fn the_styles_that_no_file_sets_follow_a_players_own() {
        let text = "inherits = 'dark'\n[palette]\npaper = '#fff0e0'\n[styles]\nsum = 'cyan'";
        let theme = with_files(&[("mine", text)], "mine", Depth::True).unwrap();
        assert!(theme.cages.iter().all(|cage| cage.sum.fg == Some(Color::Cyan)));
        assert!(theme.glows.iter().all(|glow| matches!(glow.bg, Some(Color::Rgb(220.., ..)))));
    }

    #[test]
    fn an_empty_theme_still_shows_the_cursor() {
        let theme = with_files(&[("mine", "")], "mine", Depth::True).unwrap();
        assert_eq!(theme.cursor, Style::new().reversed());
    }

    #[test]
    fn each_mistake_has_its_file_line_and_a_suggestion() {
        let error = |text| with_files(&[("mine", text)], "mine", Depth::True).unwrap_err();
        assert_eq!(
            error("\ninherits = 'drak'"),
            r#"mine.toml, line 2: there is no theme "drak"; did you mean "dark"?"#
        );
        assert_eq!(
            error("[styles]\ncursr = 'red'"),
            r#"mine.toml, line 2: there is no style "cursr"; did you mean "cursor"?"#
        );
        assert_eq!(
            error("[styles]\nnote = 'gren'"),
            r#"mine.toml, line 2: "gren" is not a colour; did you mean "green"?"#
        );
        assert_eq!(
            error("inherit = 'dark'"),
            r#"mine.toml, line 1: there is no key "inherit" here; did you mean "inherits"?"#
        );
        assert!(error("inherits = 'mine'").contains("inherits from itself"));
        assert!(error("version = 2").contains("format 1, not 2"));
        assert!(error("[styles]\n\nnote = 3").starts_with("mine.toml, line 3: "));
        assert!(
            with_files(&[], "ligth", Depth::True).unwrap_err().starts_with("config.toml, line 7: ")
        );
    }

    #[test]
    fn colours_degrade_to_what_the_terminal_has() {
        for (name, _) in BUILT_IN {
            for depth in [Depth::Indexed, Depth::Sixteen, Depth::None] {
                let mut theme = with_files(&[], name, depth).unwrap();
                for colour in theme.styles().flat_map(|style| [style.fg, style.bg]).flatten() {
                    assert!(depth.can_show(colour) && !matches!(colour, Color::Rgb(..)), "{name}");
                }
            }
        }
    }

    #[test]
    fn the_default_follows_the_terminal() {
        let store = Store::at("nowhere");
        let theme = |name, backdrop| load(&store, name, None, backdrop, Depth::True).unwrap();
        assert_eq!(theme("auto", Backdrop::Light), theme("light", Backdrop::Dark));
        assert_eq!(theme("auto", Backdrop::Dark), theme("dark", Backdrop::Light));
    }
}
