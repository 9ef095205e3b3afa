//! The parts of the screen that a theme styles. Their names are the keys of a theme file.

use ratatui::style::Style;

use super::fit::Depth;

/// How one cage is drawn, so that it differs from its neighbours.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::tui) struct CageStyles {
    pub(in crate::tui) tint: Style,
    /// The tint under the cursor's row, column or box.
    pub(in crate::tui) lit: Style,
    pub(in crate::tui) sum: Style,
    /// The lines between its cells.
    pub(in crate::tui) edge: Style,
    pub(in crate::tui) note: Style,
}

/// Defines [`Theme`] with a field for each role, and the list that maps keys to fields.
macro_rules! roles {
    ($($(#[$doc:meta])* $field:ident $key:literal,)*) => {
        /// A style for each role. Each is laid over `screen`, so it names only what differs.
        #[derive(Clone, Debug, Default, PartialEq, Eq)]
        pub(in crate::tui) struct Theme {
            $($(#[$doc])* pub(in crate::tui) $field: Style,)*
            /// Backgrounds that tell neighbouring cages apart.
            pub(super) tints: [Style; 5],
            /// The player's colours: a soft background for a cell, and a strong foreground.
            pub(in crate::tui) paints: [Style; 9],
            /// No file sets this or those after it.
            pub(in crate::tui) cages: [CageStyles; 5],
            pub(in crate::tui) uncaged: CageStyles,
            /// The backgrounds of a flourish, from faint to bright.
            pub(in crate::tui) glows: [Style; 3],
            /// How many colours the clues may have.
            pub(super) depth: Depth,
        }

        impl Theme {
            /// Every role with its key.
            pub(super) fn roles(&mut self) -> Vec<(String, &mut Style)> {
                let mut roles = vec![$(($key.to_owned(), &mut self.$field)),*];
                roles.extend((1..).zip(&mut self.tints).map(|(n, s)| (format!("tint-{n}"), s)));
                roles.extend((1..).zip(&mut self.paints).map(|(n, s)| (format!("paint-{n}"), s)));
                roles
            }

            /// Every style, derived ones too.
            pub(super) fn styles(&mut self) -> impl Iterator<Item = &mut Style> {
                let lists = self.tints.iter_mut().chain(&mut self.paints).chain(&mut self.glows);
                let cages = self.cages.iter_mut().chain([&mut self.uncaged]).flat_map(|cage| {
                    [&mut cage.tint, &mut cage.lit, &mut cage.sum, &mut cage.edge, &mut cage.note]
                });
                [$(&mut self.$field),*].into_iter().chain(lists).chain(cages)
            }
        }
    };
}

roles! {
    screen "screen",
    /// The title bar and the key bar.
    bar "bar",
    /// Text that matters less.
    faint "faint",
    heading "heading",
    /// Key names, cell names, the bars of charts.
    accent "accent",
    /// The chosen line of a list, and the mode.
    chosen "chosen",
    good "good",
    warning "warning",
    error "error",

    /// The lines between cells.
    grid "grid",
    box_line "box",
    wall "wall",
    sum "sum",
    given "given",
    entry "entry",
    note "note",
    corner "corner",
    /// Whatever is outside the focus.
    faded "faded",
    conflict "conflict",
    /// Digits that match the cursor's digit or the focus, and notes that do.
    same_digit "same-digit",
    same_note "same-note",
    /// The cells that hold them.
    same_cell "same-cell",

    cursor "cursor",
    cursor_conflict "cursor-conflict",
    selection "selection",
    /// The cursor's row, column and box.
    peer "peer",
    cursor_cage "cursor-cage",
    cursor_wall "cursor-wall",

    hint_unit "hint-unit",
    hint_cell "hint-cell",
    /// Cells with a second role in a pattern.
    hint_other "hint-other",
    hint_wall "hint-wall",
    hint_key "hint-key",
    hint_true "hint-true",
    hint_false "hint-false",
}

impl Theme {
    /// Where every theme starts: nothing is styled but what cannot be done without.
    pub(super) fn bare() -> Theme {
        let reversed = Style::new().reversed();
        Theme { cursor: reversed, cursor_conflict: reversed, chosen: reversed, ..Theme::default() }
    }
}
