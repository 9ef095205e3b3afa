//! A theme as a drawing's palette. Each ink is the text board's own style on the same background,
//! so the two boards have the same contrast.

use ratatui::style::{Modifier, Style};

use super::fit::{Backdrop, colour_of, rgb};
use super::roles::Theme;
use crate::drawing::{Ground, Ink, Palette, Prominence, Rgb, Role, Shades, Tone};
use crate::scene::{NoteRole, Wash};

#[derive(Clone, Debug)]
pub(in crate::tui) struct Inks {
    /// A picture has every colour, however few the text has.
    board: Theme,
    /// The text's own theme, so that the picture's margin is one with the screen.
    margin: Theme,
    /// The terminal's own ink and paper.
    defaults: [Rgb; 2],
    shades: Shades,
}

impl Inks {
    pub(in crate::tui) fn new(
        [board, margin]: [Theme; 2],
        backdrop: Backdrop,
        background: Option<Rgb>,
    ) -> Inks {
        let [ink, paper] = match backdrop {
            Backdrop::Dark => [Rgb([0xe5; 3]), Rgb::BLACK],
            Backdrop::Light => [Rgb::BLACK, Rgb::WHITE],
        };
        let defaults = [ink, background.unwrap_or(paper)];
        let own = [board.screen.fg, board.screen.bg];
        let shades = board.shades([0, 1].map(|it| own[it].and_then(rgb).unwrap_or(defaults[it])));
        Inks {
            shades: Shades { is_grey: board.is_monochrome(), ..shades },
            board,
            margin,
            defaults,
        }
    }

    fn theme(&self, ground: Ground) -> &Theme {
        if ground == Ground::Margin { &self.margin } else { &self.board }
    }

    /// The foreground and the background that a terminal would give the style.
    fn colours(&self, style: Style) -> [Rgb; 2] {
        let [ink, paper] = self.defaults;
        let (ink, paper) =
            (style.fg.and_then(rgb).unwrap_or(ink), style.bg.and_then(rgb).unwrap_or(paper));
        if style.add_modifier.contains(Modifier::REVERSED) { [paper, ink] } else { [ink, paper] }
    }

    /// Where a theme marks a cell with no background, as with a dot or an underline, a grey does it.
    fn ground_style(&self, ground: Ground) -> Style {
        let theme = self.theme(ground);
        let (style, grey) = match ground {
            Ground::Cursor => return theme.cursor,
            Ground::CursorOnFault => return theme.cursor_conflict,
            Ground::Margin => return Style::new(),
            Ground::Selected => (theme.selection, 44),
            Ground::Painted(colour) => (theme.painted_cell(colour.index()), 44),
            Ground::Cell(wash, tint) => {
                let grey = match wash {
                    Wash::None => 0,
                    Wash::Peer => 16,
                    Wash::CursorCage | Wash::HintUnit => 28,
                    Wash::Same | Wash::HintOther | Wash::HintCell | Wash::Glow(_) => 44,
                };
                (theme.washed(wash, theme.cage(tint)), grey)
            }
        };
        let [ink, paper] = self.colours(theme.screen);
        Style::new().bg(style.bg.unwrap_or(colour_of(paper.towards(ink, grey))))
    }
}

fn style_of(role: Role, theme: &Theme) -> Style {
    match role {
        Role::Number(Prominence::Named) => theme.accent.bold(),
        Role::Number(Prominence::Finished) => theme.good.underlined().not_bold(),
        Role::Number(Prominence::Quiet) => theme.faded,
        Role::Grid => theme.grid,
        Role::Box => theme.box_line,
        Role::Wall | Role::Drawn(_) => theme.wall,
        Role::Sum(tint) => theme.cage(tint).sum,
        Role::Outline(outline) => theme.outline(outline),
        Role::OutlinedSum(outline) => theme.outlined_sum(outline),
        Role::Selection => theme.cursor_wall,
        Role::Given(accent) => theme.accented(theme.given, accent),
        Role::Entry(accent) => theme.accented(theme.entry, accent),
        Role::Note(role) => theme.note_in_role(role).unwrap_or(theme.note),
        Role::Corner(NoteRole::Same) => theme.corner.patch(theme.same_digit),
        Role::Corner(NoteRole::Faded) => theme.faded,
        Role::Corner(_) => theme.corner,
        Role::Sign(NoteRole::Removed | NoteRole::Off) => theme.conflict,
        Role::Sign(_) => theme.good,
        Role::Bracket => theme.warning,
        Role::Arrow => theme.hint_wall,
        Role::Tag => theme.tag(),
        Role::Set(number) => {
            // Of the player's colours, those least like a hint's gold, green and red.
            const PAINTS: [usize; 4] = [2, 3, 4, 1];
            Style { fg: theme.paints[PAINTS[number % PAINTS.len()]].fg, ..Style::new() }
        }
    }
}

impl Palette for Inks {
    fn tints(&self) -> usize {
        self.board.cages.len()
    }

    fn shades(&self) -> Shades {
        self.shades
    }

    fn ground(&self, ground: Ground) -> Rgb {
        self.colours(self.theme(ground).screen.patch(self.ground_style(ground)))[1]
    }

    fn ink(&self, role: Role, ground: Ground) -> Ink {
        let (theme, under) = (self.theme(ground), self.ground_style(ground));
        let mut own = style_of(role, theme);
        if let Role::Drawn(hue) = role {
            own = Style::new().fg(colour_of(self.shades.of(hue, Tone::Text)));
        }
        // The terminal's colours are made for its own paper, and not for our greys.
        if matches!(role, Role::Note(NoteRole::Painted(_))) && own.bg.is_none() {
            let [ink, paper] = self.colours(theme.screen.patch(own).not_reversed()).map(colour_of);
            own = Style::new().fg(paper).bg(ink).not_reversed();
        }
        let style = theme.screen.patch(match ground {
            Ground::Cursor | Ground::CursorOnFault => Theme::under_cursor(own, under),
            _ => under.patch(own),
        });
        let ([colour, behind], has) = (self.colours(style), |it| style.add_modifier.contains(it));
        let dimming = if role == Role::Grid { 170 } else { 80 };
        Ink {
            colour: if has(Modifier::DIM) { colour.towards(behind, dimming) } else { colour },
            chip: Some(behind).filter(|&it| it != self.colours(theme.screen.patch(under))[1]),
            is_bold: has(Modifier::BOLD),
            is_underlined: has(Modifier::UNDERLINED),
        }
    }
}
