//! The parts of the screen that a theme styles. Their names are the keys of a theme file.

use ratatui::style::{Color, Style};

/// Defines [`Theme`] with a field for each role, and the list that maps keys to fields.
macro_rules! roles {
    ($($(#[$doc:meta])* $field:ident $key:literal,)*) => {
        /// A style for each role. Each is laid over `screen`, so it names only what differs.
        #[derive(Clone, Debug, Default, PartialEq, Eq)]
        pub(in crate::tui) struct Theme {
            $($(#[$doc])* pub(in crate::tui) $field: Style,)*
            /// Backgrounds that tell neighbouring cages apart.
            pub(in crate::tui) tints: [Style; 5],
            /// The same under the cursor's row, column or box. No file sets these.
            pub(in crate::tui) lit_tints: [Style; 5],
            /// The player's colours: a soft background for a cell, and a strong foreground.
            pub(in crate::tui) paints: [Style; 9],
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
                let lists = self.tints.iter_mut().chain(&mut self.lit_tints).chain(&mut self.paints);
                [$(&mut self.$field),*].into_iter().chain(lists)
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

    /// The lines between the cells of a classic, and the dot in an empty cell.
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

    /// Works out `lit_tints`. Each moves as far as `peer` moves from `screen`, so that the cages
    /// still show through.
    pub(super) fn light_tints(&mut self) {
        self.lit_tints = self.tints.map(|tint| self.lit(tint));
    }

    fn lit(&self, tint: Style) -> Style {
        let channels = |style: Style| match style.bg {
            Some(Color::Rgb(r, g, b)) => Some([r, g, b].map(i16::from)),
            _ => None,
        };
        let (Some(tint), Some(peer), Some(screen)) =
            (channels(tint), channels(self.peer), channels(self.screen))
        else {
            return self.peer;
        };
        let moved = |i: usize| (tint[i] + peer[i] - screen[i]).clamp(0, 255) as u8;
        self.peer.bg(Color::Rgb(moved(0), moved(1), moved(2)))
    }

    /// Ink in the cursor's cell. It takes the cursor's colours, unless it has a background of its own.
    pub(in crate::tui) fn under_cursor(ink: Style, cursor: Style) -> Style {
        if ink.bg.is_some() { cursor.patch(ink) } else { ink.not_dim().patch(cursor) }
    }

    /// A cell in one of the player's colours.
    pub(in crate::tui) fn painted_cell(&self, paint: usize) -> Style {
        Style { bg: self.paints[paint].bg, ..Style::new() }
    }

    /// A note in one of the player's colours, or the letter of a coloured cell.
    pub(in crate::tui) fn painted_mark(&self, paint: usize) -> Style {
        match self.paints[paint] {
            style @ Style { fg: Some(strong), bg: Some(soft), .. } => style.fg(soft).bg(strong),
            style => style,
        }
    }
}
