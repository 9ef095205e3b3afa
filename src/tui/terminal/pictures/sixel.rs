//! Sixel: a palette, then bands of six rows, each painted a colour at a time.

use std::collections::BTreeMap;

use crate::drawing::{Pixels, Rgb};
use crate::order::Order;

const BAND: usize = 6;

/// Pixels as places in a palette.
pub(super) struct Indexed {
    width: usize,
    palette: Vec<Rgb>,
    places: Vec<u8>,
}

impl Indexed {
    /// `None` if they have more colours than `most`.
    pub(super) fn exactly(pixels: &Pixels, most: u16) -> Option<Indexed> {
        Indexed::with(pixels, Vec::new(), |palette, colour| {
            palette.push(colour);
            (palette.len() <= most.into()).then(|| palette.len() - 1)
        })
    }

    /// With the commonest colours, and the nearest of those for any other.
    pub(super) fn nearly(pixels: &Pixels, most: u16) -> Option<Indexed> {
        let mut sorted = pixels.colours.clone();
        sorted.sort_unstable();
        let mut runs: Vec<&[Rgb]> = sorted.chunk_by(PartialEq::eq).collect();
        runs.order_by_key(|run| std::cmp::Reverse(run.len()));
        let common = runs.iter().take(most.into()).map(|run| run[0]).collect();
        Indexed::with(pixels, common, |palette, Rgb(wanted)| {
            let apart =
                |Rgb(own): Rgb| (0..3).map(|n| u32::from(own[n].abs_diff(wanted[n]))).sum::<u32>();
            (0..palette.len()).min_by_key(|&place| apart(palette[place]))
        })
    }

    /// `place_of` is asked once for each colour.
    fn with(
        pixels: &Pixels,
        mut palette: Vec<Rgb>,
        place_of: impl Fn(&mut Vec<Rgb>, Rgb) -> Option<usize>,
    ) -> Option<Indexed> {
        let (mut known, mut places) = (BTreeMap::new(), Vec::with_capacity(pixels.colours.len()));
        for run in pixels.colours.chunk_by(PartialEq::eq) {
            let Rgb([red, green, blue]) = run[0];
            let place = known.entry(u32::from_le_bytes([red, green, blue, 0]));
            let place = (*place.or_insert_with(|| place_of(&mut palette, run[0])))?;
            places.resize(places.len() + run.len(), place as u8);
        }
        Some(Indexed { width: pixels.width, palette, places })
    }

    /// It draws at the cursor, and leaves alone the rows that fill up its last band.
    pub(super) fn write(&self, out: &mut Vec<u8>) {
        let (width, height) = (self.width, self.places.len() / self.width);
        out.extend(format!("\x1bP9;1q\"1;1;{width};{height}").as_bytes());
        for (place, colour) in self.palette.iter().enumerate() {
            let [red, green, blue] = colour.0.map(percent);
            for (sign, number) in
                [(b'#', place), (b';', 2), (b';', red), (b';', green), (b';', blue)]
            {
                write_number(out, sign, number);
            }
        }
        // For each colour, the columns of the band that have it, with the rows in which they do.
        let mut columns = vec![Vec::<(usize, u8)>::new(); self.palette.len()];
        for (number, band) in self.places.chunks(BAND * width).enumerate() {
            let rows = band.len() / width;
            for x in 0..width {
                for row in 0..rows {
                    let own = &mut columns[usize::from(band[row * width + x])];
                    match own.last_mut() {
                        Some((column, bits)) if *column == x => *bits |= 1 << row,
                        _ => own.push((x, 1 << row)),
                    }
                }
            }
            out.extend((number > 0).then_some(b'-'));
            // The commonest colour is laid on solid, in a few bytes, and the others go over it.
            let ground = (0..columns.len()).max_by_key(|&place| columns[place].len()).unwrap_or(0);
            columns[ground].clear();
            write_number(out, b'#', ground);
            write_run(out, (1 << rows) - 1, width);
            for (place, own) in columns.iter_mut().enumerate().filter(|(_, own)| !own.is_empty()) {
                out.push(b'$');
                write_number(out, b'#', place);
                let mut reached = 0;
                for run in own.chunk_by(|a, b| (a.0 + 1, a.1) == *b) {
                    write_run(out, 0, run[0].0 - reached);
                    write_run(out, run[0].1, run.len());
                    reached = run[0].0 + run.len();
                }
                own.clear();
            }
        }
        out.extend(b"\x1b\\");
    }
}

/// Sixel's channels run to 100.
fn percent(channel: u8) -> usize {
    (usize::from(channel) * 100 + 127) / 255
}

fn write_run(out: &mut Vec<u8>, bits: u8, mut count: usize) {
    if count > 3 {
        write_number(out, b'!', std::mem::replace(&mut count, 1));
    }
    out.resize(out.len() + count, b'?' + bits);
}

fn write_number(out: &mut Vec<u8>, sign: u8, number: usize) {
    out.push(sign);
    let powers = (0..=number.checked_ilog10().unwrap_or(0)).rev();
    out.extend(powers.map(|power| b'0' + (number / 10_usize.pow(power) % 10) as u8));
}
