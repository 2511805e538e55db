//! Pictures to a GIF. All share one palette, so that colours do not flicker and what stands still takes no room.

use color_quant::NeuQuant;
use gif::{DisposalMethod, Encoder, Frame, Repeat};
use kit::{Bitmap, IVec2};

/// The last index stands for "as in the picture before".
const UNCHANGED: u8 = 255;
/// A prime, so that no column is favoured.
const PIXELS_A_SAMPLE: usize = 53;
const BITS_A_CHANNEL: u32 = 6;

/// Some pixels of a clip, as red, green, blue and alpha.
#[derive(Default)]
pub(super) struct Samples(Vec<u8>);

impl Samples {
    pub fn add(&mut self, picture: &Bitmap) {
        let pixels = picture.pixels().iter().skip(self.0.len() % PIXELS_A_SAMPLE).step_by(PIXELS_A_SAMPLE);
        self.0.extend(pixels.flat_map(|pixel| channels(*pixel)));
    }
}

pub(super) struct GifWriter {
    encoder: Encoder<Vec<u8>>,
    palette: NeuQuant,
    /// The index for each colour that has been met, by the high bits of its channels.
    indices: Vec<Option<u8>>,
    last: Vec<u8>,
    hundredths: u16,
}

impl GifWriter {
    pub fn new(size: IVec2, hundredths: u16, samples: &Samples) -> Option<Self> {
        let palette = NeuQuant::new(1, UNCHANGED.into(), &samples.0);
        let mut encoder =
            Encoder::new(Vec::new(), size.x as u16, size.y as u16, &palette.color_map_rgb()).ok()?;
        encoder.set_repeat(Repeat::Infinite).ok()?;
        let (indices, last) =
            (vec![None; 1 << (3 * BITS_A_CHANNEL)], vec![UNCHANGED; (size.x * size.y) as usize]);
        Some(Self { encoder, palette, indices, last, hundredths })
    }

    pub fn add(&mut self, picture: &Bitmap) {
        let change = |(pixel, last): (&u32, &mut u8)| {
            let colour = channels(*pixel);
            let key = colour[..3]
                .iter()
                .fold(0, |key, channel| key << BITS_A_CHANNEL | usize::from(channel >> (8 - BITS_A_CHANNEL)));
            let index = *self.indices[key].get_or_insert_with(|| self.palette.index_of(&colour) as u8);
            if std::mem::replace(last, index) == index { UNCHANGED } else { index }
        };
        let frame = Frame {
            delay: self.hundredths,
            dispose: DisposalMethod::Keep,
            transparent: Some(UNCHANGED),
            width: picture.width() as u16,
            height: picture.height() as u16,
            buffer: picture.pixels().iter().zip(&mut self.last).map(change).collect(),
            ..Frame::default()
        };
        // Writing to memory cannot fail.
        _ = self.encoder.write_frame(&frame);
    }

    pub fn finish(self) -> Option<Vec<u8>> {
        self.encoder.into_inner().ok()
    }
}

fn channels(pixel: u32) -> [u8; 4] {
    let [_, red, green, blue] = pixel.to_be_bytes();
    [red, green, blue, u8::MAX]
}
