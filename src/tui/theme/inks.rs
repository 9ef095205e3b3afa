//! A theme as a drawing's palette. Each ink is the text board's own style on the same background,
//! so the two boards have the same contrast.

use ratatui::style::{Color, Modifier, Style};

use super::fit::{Backdrop, channels_of};
use super::roles::Theme;
use crate::drawing::{Ground, Ink, Palette, Prominence, Rgb, Role};
use crate::scene::{NoteRole, Outline, Wash};

/// xterm's first 16 colours, which stand in for the terminal's own.
const BASIC: [(Color, u32); 16] = [
    (Color::Black, 0x000000),
    (Color::Red, 0xcd0000),
    (Color::Green, 0x00cd00),
    (Color::Yellow, 0xcdcd00),
    (Color::Blue, 0x0000ee),
    (Color::Magenta, 0xcd00cd),
    (Color::Cyan, 0x00cdcd),
    (Color::Gray, 0xe5e5e5),
    (Color::DarkGray, 0x7f7f7f),
    (Color::LightRed, 0xff0000),
    (Color::LightGreen, 0x00ff00),
    (Color::LightYellow, 0xffff00),
    (Color::LightBlue, 0x5c5cff),
    (Color::LightMagenta, 0xff00ff),
    (Color::LightCyan, 0x00ffff),
    (Color::White, 0xffffff),
];

/// `None` for the terminal's default colour.
pub(super) fn rgb(colour: Color) -> Option<Rgb> {
    match colour {
        Color::Rgb(red, green, blue) => Some(Rgb([red, green, blue])),
        Color::Indexed(index @ 16..) => Some(Rgb(channels_of(index))),
        Color::Indexed(index) => rgb(BASIC[usize::from(index)].0),
        _ => rgb(Color::from_u32(BASIC.iter().find(|(named, _)| *named == colour)?.1)),
    }
}

pub(super) fn colour_of(Rgb([red, green, blue]): Rgb) -> Color {
    Color::Rgb(red, green, blue)
}

#[derive(Clone, Debug)]
pub(in crate::tui) struct Inks {
    /// A picture has every colour, however few the text has.
    board: Theme,
    /// The text's own theme, so that the picture's margin is one with the screen.
    margin: Theme,
    /// The terminal's own ink and paper.
    defaults: [Rgb; 2],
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
        Inks { board, margin, defaults: [ink, background.unwrap_or(paper)] }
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
        Role::Wall => theme.wall,
        Role::Sum(tint) => theme.cage(tint).sum,
        Role::Outline(outline) => theme.outline(outline),
        // A wall's colour is made for lines, and may be too faint for small type on a wash.
        Role::OutlinedSum(Outline::Cursor) => theme.entry,
        Role::OutlinedSum(Outline::Hint) => theme.warning,
        Role::OutlinedSum(Outline::Conflict) => theme.conflict,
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

    fn ground(&self, ground: Ground) -> Rgb {
        self.colours(self.theme(ground).screen.patch(self.ground_style(ground)))[1]
    }

    fn ink(&self, role: Role, ground: Ground) -> Ink {
        let (theme, under) = (self.theme(ground), self.ground_style(ground));
        let mut own = style_of(role, theme);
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
