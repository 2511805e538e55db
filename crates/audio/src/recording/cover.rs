//! Cover art, made small.

use std::io::Cursor;

use serde::{Deserialize, Serialize};
use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;

const MOST_SIDE_PIXELS: usize = 320;
const MOST_SOURCE_SIDE_PIXELS: usize = 4096;

/// The middle square of a picture.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Cover {
    pub side: usize,
    /// Red, green and blue, row by row.
    pub pixels: Vec<[u8; 3]>,
}

struct Picture {
    width: usize,
    height: usize,
    samples: Vec<u8>,
}

impl Cover {
    /// Of a JPEG or a PNG.
    pub(super) fn read(bytes: &[u8]) -> Option<Self> {
        let Picture { width, height, samples } =
            if bytes.starts_with(b"\x89PNG") { png(bytes) } else { jpeg(bytes) }?;
        let (square, channels) = (width.min(height), samples.len().checked_div(width * height)?);
        let (side, left, top) = (square.min(MOST_SIDE_PIXELS), (width - square) / 2, (height - square) / 2);
        let covered =
            |index: usize, start: usize| start + index * square / side..start + (index + 1) * square / side;
        let average = |index: usize| {
            let (rows, columns) = (covered(index / side, top), covered(index % side, left));
            [0, 1, 2].map(|color| {
                let channel = if channels < 3 { 0 } else { color };
                let places =
                    rows.clone().flat_map(|y| columns.clone().map(move |x| (y * width + x) * channels));
                let sum: usize = places.map(|place| usize::from(samples[place + channel])).sum();
                (sum / (rows.len() * columns.len())) as u8
            })
        };
        (channels > 0).then(|| Self { side, pixels: (0..side * side).map(average).collect() })
    }
}

fn jpeg(bytes: &[u8]) -> Option<Picture> {
    let options = DecoderOptions::default()
        .set_max_width(MOST_SOURCE_SIDE_PIXELS)
        .set_max_height(MOST_SOURCE_SIDE_PIXELS)
        .jpeg_set_out_colorspace(ColorSpace::RGB);
    let mut decoder = JpegDecoder::new_with_options(Cursor::new(bytes), options);
    let samples = decoder.decode().ok()?;
    decoder.dimensions().map(|(width, height)| Picture { width, height, samples })
}

fn png(bytes: &[u8]) -> Option<Picture> {
    let mut decoder = png::Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    let mut reader = decoder.read_info().ok()?;
    let (width, height) = (reader.info().width as usize, reader.info().height as usize);
    let size = reader.output_buffer_size().filter(|_| width.max(height) <= MOST_SOURCE_SIDE_PIXELS)?;
    let mut samples = vec![0; size];
    reader.next_frame(&mut samples).ok()?;
    Some(Picture { width, height, samples })
}
