//! PNG, of the one plain kind that is needed: eight bits of red, green and blue.

use miniz_oxide::deflate::compress_to_vec_zlib;

use super::raster::{Pixels, Rasteriser};
use super::shape::Drawing;

const SIGNATURE: &[u8] = b"\x89PNG\r\n\x1a\n";

/// How hard to try to make it small. The numbers are zlib's levels.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Effort {
    Quick = 1,
    Thorough = 6,
}

pub(crate) fn png_file(drawing: &Drawing) -> Vec<u8> {
    png(&Rasteriser::default().paint(drawing, drawing.area()), Effort::Thorough)
}

pub(crate) fn png(pixels: &Pixels, effort: Effort) -> Vec<u8> {
    // Each row starts with its filter. With so few colours, none packs best.
    let stride = 1 + 3 * pixels.width;
    let mut rows = vec![0; stride * pixels.height()];
    for (row, colours) in rows.chunks_mut(stride).zip(pixels.colours.chunks(pixels.width)) {
        let places = row[1..].as_chunks_mut().0.iter_mut();
        places.zip(colours).for_each(|(place, colour)| *place = colour.0);
    }
    let [width, height] = [pixels.width, pixels.height()].map(|it| (it as u32).to_be_bytes());
    let header = [&width[..], &height, &[8, 2, 0, 0, 0]].concat();
    let packed = compress_to_vec_zlib(&rows, effort as u8);
    let mut file = SIGNATURE.to_vec();
    for (name, content) in [(b"IHDR", &header[..]), (b"IDAT", &packed), (b"IEND", &[])] {
        file.extend((content.len() as u32).to_be_bytes());
        let start = file.len();
        file.extend(name);
        file.extend(content);
        file.extend(crc32fast::hash(&file[start..]).to_be_bytes());
    }
    file
}

/// Reads what [`png`] writes, and panics on anything else.
#[cfg(test)]
pub(crate) fn decode_png(file: &[u8]) -> Pixels {
    let number = |bytes: &[u8]| u32::from_be_bytes(bytes[..4].try_into().unwrap());
    let (mut rest, mut chunks) = (file.strip_prefix(SIGNATURE).unwrap(), Vec::new());
    while !rest.is_empty() {
        let (chunk, after) = rest[4..].split_at(4 + number(rest) as usize);
        assert_eq!(crc32fast::hash(chunk), number(after));
        chunks.push(chunk.split_at(4));
        rest = &after[4..];
    }
    let [(b"IHDR", header), (b"IDAT", packed), (b"IEND", [])] = chunks[..] else { panic!() };
    let (width, height) = (number(header) as usize, number(&header[4..]) as usize);
    let rows = miniz_oxide::inflate::decompress_to_vec_zlib(packed).unwrap();
    assert_eq!((&header[8..], rows.len()), (&[8, 2, 0, 0, 0][..], height * (1 + 3 * width)));
    let colours =
        rows.chunks(1 + 3 * width).flat_map(|row| row.strip_prefix(&[0]).unwrap().as_chunks().0);
    Pixels { width, colours: colours.copied().map(super::shape::Rgb).collect() }
}
