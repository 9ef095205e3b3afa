//! The shades of a mark's hue. A palette says only how light they may be, so every theme has them,
//! and what can be read on its other grounds can be read on these.

use super::shape::Rgb;
use crate::puzzle::Hue;

/// What a shade is for, from the nearest to the paper to the furthest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tone {
    /// The ground of whole cells.
    Faint,
    /// A band or a shape that digits stand on.
    Pale,
    /// The same while it stands out.
    Lit,
    Line,
    Text,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Shades {
    pub(crate) paper: Rgb,
    pub(crate) ink: Rgb,
    /// The luminance furthest from the paper's on which all text can be read.
    pub(crate) deepest: f32,
    /// The luminance nearest to the paper's that text can have.
    pub(crate) weakest: f32,
    /// Whether every hue is a grey.
    pub(crate) is_grey: bool,
}

impl Hue {
    /// The hues that have names, for a terminal that has only named colours.
    pub(crate) const NAMED: [Hue; 7] =
        [Hue::Grey, Hue::Red, Hue::Orange, Hue::Yellow, Hue::Green, Hue::Blue, Hue::Purple];

    fn channels(self) -> [u8; 3] {
        match self {
            Hue::Ink | Hue::Paper | Hue::Grey => [0x8c; 3],
            Hue::Red => [0xe8, 0x48, 0x60],
            Hue::Orange => [0xf0, 0x8c, 0x28],
            Hue::Yellow => [0xd8, 0xc0, 0x20],
            Hue::Green => [0x30, 0xb8, 0x58],
            Hue::Blue => [0x38, 0x98, 0xf0],
            Hue::Purple => [0xb8, 0x58, 0xf0],
            Hue::Own(channels) => channels,
        }
    }

    /// The named hue that a setter's own is most like.
    pub(crate) fn family(self) -> Hue {
        let Hue::Own(channels @ [red, green, blue]) = self else { return self };
        let lean = |channels: [u8; 3]| {
            let [low, high] = [Ord::min, Ord::max].map(|pick| channels.into_iter().reduce(pick));
            let (low, high) = (i32::from(low.unwrap_or(0)), i32::from(high.unwrap_or(0)));
            channels.map(|it| (i32::from(it) - low) * 100 / (high - low).max(1))
        };
        let distance = |hue: &&Hue| -> i32 {
            lean(hue.channels()).into_iter().zip(lean(channels)).map(|(a, b)| (a - b).pow(2)).sum()
        };
        let has_colour = red.abs_diff(green).max(green.abs_diff(blue)).max(blue.abs_diff(red)) > 20;
        *Hue::NAMED[1..].iter().filter(|_| has_colour).min_by_key(distance).unwrap_or(&Hue::Grey)
    }
}

impl Shades {
    pub(crate) fn is_dark(self) -> bool {
        self.paper.luminance() < self.deepest
    }

    /// The shade on bare paper.
    pub(crate) fn of(self, hue: Hue, tone: Tone) -> Rgb {
        let (colour, paper) = (Rgb(hue.channels()), self.paper.luminance());
        // A setter's light grey has to differ from their dark one.
        let is_own = matches!(hue, Hue::Own(_));
        let depth = if is_own { 1.2 * (1.0 - colour.luminance()).powf(0.35) } else { 1.0 };
        let ground = |share: f32| between(paper, self.deepest, (share * depth).min(0.97));
        let is_dark = self.is_dark();
        let luminance = match (hue, tone) {
            (Hue::Paper, _) => return self.paper,
            (Hue::Ink, Tone::Line | Tone::Text) => return self.ink,
            (_, Tone::Faint) => ground(if is_own { 0.6 } else { 0.38 }),
            (_, Tone::Pale) => ground(0.74),
            (_, Tone::Lit) => ground(1.0),
            (Hue::Own(_), Tone::Line) => {
                let (low, high) = (self.deepest.min(self.weakest), self.deepest.max(self.weakest));
                colour.luminance().clamp(low, high)
            }
            (_, Tone::Line) => between(self.deepest, self.weakest, if is_dark { 0.7 } else { 0.6 }),
            (_, Tone::Text) => between(self.deepest, self.weakest, 1.02),
        };
        let colour = if self.is_grey { Rgb(Hue::Grey.channels()) } else { colour };
        // Deep colours glare on a dark screen.
        let is_soft = is_dark && matches!(tone, Tone::Faint | Tone::Pale);
        colour.towards(Rgb([0x90; 3]), if is_soft { 70 } else { 0 }).at_luminance(luminance)
    }

    /// The shade on a cell that has a colour of its own, such as a highlight.
    pub(crate) fn on(self, ground: Rgb, hue: Hue, tone: Tone) -> Rgb {
        let (bare, paper) = (self.of(hue, tone), self.paper.luminance());
        let depth = |colour: Rgb| (colour.luminance() - paper) / (self.deepest - paper);
        match tone {
            Tone::Line | Tone::Text => bare,
            _ if ground == self.paper => bare,
            _ if depth(ground) < 0.6 => {
                let depth = (depth(bare) + depth(ground).max(0.0)).min(0.97);
                bare.towards(ground, 40).at_luminance(paper + depth * (self.deepest - paper))
            }
            Tone::Faint => ground,
            // There is no going deeper, so it shows by being nearer to the paper.
            Tone::Pale | Tone::Lit => bare.at_luminance(between(paper, self.deepest, 0.2)),
        }
    }

    /// The shade in the cursor's cell, which has this ink and this ground.
    pub(crate) fn on_cursor(self, [ink, ground]: [Rgb; 2], hue: Hue, tone: Tone) -> Rgb {
        let (own, written) = (ground.luminance(), ink.luminance());
        let contrast = (own.max(written) + 0.05) / (own.min(written) + 0.05);
        // It moves away from the ink, unless there is contrast to spare.
        let away = if contrast > 11.0 { 0.17 } else { -0.26 };
        match tone {
            Tone::Faint => ground,
            Tone::Pale | Tone::Lit => ground
                .towards(self.of(hue, Tone::Line), 70)
                .at_luminance(between(own, written, away)),
            Tone::Line => ground.towards(ink, 150),
            Tone::Text => ink,
        }
    }
}

/// The luminance so far from one to the other, in equal steps of contrast.
fn between(from: f32, to: f32, share: f32) -> f32 {
    (from + 0.05) * ((to + 0.05) / (from + 0.05)).powf(share) - 0.05
}

impl Rgb {
    fn light(self) -> [f32; 3] {
        self.0.map(|channel| match f32::from(channel) / 255.0 {
            low if low <= 0.04045 => low / 12.92,
            high => ((high + 0.055) / 1.055).powf(2.4),
        })
    }

    /// As WCAG counts it, from 0 to 1.
    pub(crate) fn luminance(self) -> f32 {
        let [red, green, blue] = self.light();
        0.2126 * red + 0.7152 * green + 0.0722 * blue
    }

    /// The colour with as much black or white in it as gives this luminance.
    fn at_luminance(self, wanted: f32) -> Rgb {
        let (own, wanted) = (self.luminance().clamp(0.001, 0.999), wanted.clamp(0.0, 1.0));
        Rgb(self.light().map(|light| {
            let light = match wanted < own {
                true => light * wanted / own,
                false => light + (1.0 - light) * (wanted - own) / (1.0 - own),
            };
            let level = if light <= 0.0031308 {
                12.92 * light
            } else {
                1.055 * light.powf(1.0 / 2.4) - 0.055
            };
            (255.0 * level).round() as u8
        }))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_band_stands_out_from_any_ground() {
        for (paper, ink, deepest) in [(Rgb::WHITE, Rgb::BLACK, 0.6), (Rgb::BLACK, Rgb::WHITE, 0.06)]
        {
            let shades = Shades { paper, ink, deepest, weakest: 0.2, is_grey: false };
            let range = deepest - paper.luminance();
            for tenths in 0..=10_u8 {
                let own = paper.luminance() + range * f32::from(tenths) / 10.0;
                let ground = Rgb([0x80, 0x90, 0xc0]).at_luminance(own);
                let step = shades.on(ground, Hue::Red, Tone::Pale).luminance() - own;
                assert!((step / range).abs() > 0.3, "{tenths} tenths deep on {paper:?}");
            }
        }
    }

    #[test]
    fn a_setters_colour_belongs_to_the_nearest_family() {
        let colours = [[0xcf; 3], [0x67, 0xf0, 0x67], [0xf0, 0x67, 0xf0], [0x2e, 0xcb, 0xff]];
        let families = [Hue::Grey, Hue::Green, Hue::Purple, Hue::Blue];
        assert_eq!(colours.map(|it| Hue::Own(it).family()), families);
    }
}
