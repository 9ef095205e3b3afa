//! What a terminal's answer to one of our questions says.

use ratatui::layout::Size;

use super::sequence::Sequence;
use crate::drawing::Rgb;
use crate::tui::graphics::Report;

pub(super) fn report(sequence: Sequence) -> Option<Report> {
    match sequence {
        Sequence::String(b']', text) => {
            colour(str::from_utf8(text).ok()?.strip_prefix("11;")?).map(Report::Background)
        }
        Sequence::String(b'_', b"Gi=31;OK") => Some(Report::TakesKittys),
        // Both take kitty's pictures too, but they were made for these.
        Sequence::String(b'P', name) => (name.starts_with(b">|iTerm2")
            || name.starts_with(b">|WezTerm"))
        .then_some(Report::TakesFiles),
        Sequence::Control(parameters, b'c') => {
            // The first is the kind of terminal, and the rest are what it can do.
            let mut abilities = parameters.strip_prefix('?')?.split(';').skip(1);
            Some(Report::Attributes { has_sixel: abilities.any(|ability| ability == "4") })
        }
        Sequence::Control(parameters, b'S') => {
            let count: u32 = parameters.strip_prefix("?1;0;")?.parse().ok()?;
            Some(Report::SixelColours(count.try_into().unwrap_or(u16::MAX)))
        }
        Sequence::Control(parameters, b't') => {
            let (height, width) = parameters.strip_prefix("6;")?.split_once(';')?;
            Some(Report::Character(Size::new(width.parse().ok()?, height.parse().ok()?)))
        }
        Sequence::Control("?1016;1$" | "?1016;2$", b'y') => Some(Report::FineMouse),
        _ => None,
    }
}

/// From `rgb:ffff/ffff/ffff`, with any number of figures to a channel.
fn colour(answer: &str) -> Option<Rgb> {
    let channel = |hex: &str| {
        let full = 16_f32.powi(i32::try_from(hex.len()).ok()?) - 1.0;
        Some((255.0 * f32::from(u16::from_str_radix(hex, 16).ok()?) / full).round() as u8)
    };
    let mut channels = answer.split_once(':')?.1.split('/').map(channel);
    Some(Rgb([channels.next()??, channels.next()??, channels.next()??]))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_answer_is_understood_and_no_refusal_is_taken_for_a_yes() {
        use Sequence::{Control, String};
        for (sequence, expected) in [
            (String(b'_', b"Gi=31;OK"), Some(Report::TakesKittys)),
            (String(b'_', b"Gi=31;ENOTSUPPORTED:no"), None),
            (String(b'P', b">|iTerm2 3.5.4"), Some(Report::TakesFiles)),
            (String(b'P', b">|XTerm(379)"), None),
            (Control("?63;1;2;4;6", b'c'), Some(Report::Attributes { has_sixel: true })),
            (Control("?64;1;14;42", b'c'), Some(Report::Attributes { has_sixel: false })),
            (Control("?4;6", b'c'), Some(Report::Attributes { has_sixel: false })),
            (Control("?1;0;256", b'S'), Some(Report::SixelColours(256))),
            (Control("?1;3;0", b'S'), None),
            (Control("6;20;10", b't'), Some(Report::Character(Size::new(10, 20)))),
            (Control("6;99999;10", b't'), None),
            (Control("?1016;2$", b'y'), Some(Report::FineMouse)),
            (Control("?1016;0$", b'y'), None),
            (Control("?1016;4$", b'y'), None),
        ] {
            assert_eq!(report(sequence), expected, "{sequence:?}");
        }
    }
}
