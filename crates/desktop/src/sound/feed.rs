//! The mixer's stereo, in the device's own samples and channels.

use audio::Mixer;
use cpal::{FromSample, SizedSample, StreamConfig};

/// The most that is mixed in one go, whatever the device asks for.
const MIX_FRAMES: usize = 2048;

/// It allocates nothing as it plays.
pub struct Feed {
    mixer: Mixer,
    stereo: Vec<f32>,
    channels: usize,
    frames_a_second: f64,
}

impl Feed {
    pub fn new(mixer: Mixer, config: &StreamConfig) -> Self {
        Self {
            mixer,
            stereo: vec![0.0; MIX_FRAMES * 2],
            channels: usize::from(config.channels.max(1)),
            frames_a_second: config.sample_rate.into(),
        }
    }

    pub fn fill<T: SizedSample + FromSample<f32>>(&mut self, samples: &mut [T], mut heard_at: f64) {
        for block in samples.chunks_mut(MIX_FRAMES * self.channels) {
            let frames = block.len() / self.channels;
            let stereo = &mut self.stereo[..frames * 2];
            self.mixer.fill(stereo, heard_at);
            spread(stereo, block, self.channels);
            heard_at += frames as f64 / self.frames_a_second;
        }
    }
}

/// Mono gets both sides; a surround device gets them on its front pair.
fn spread<T: SizedSample + FromSample<f32>>(stereo: &[f32], samples: &mut [T], channels: usize) {
    for (frame, &[left, right]) in samples.chunks_exact_mut(channels).zip(stereo.as_chunks().0) {
        if let [first, second, others @ ..] = frame {
            (*first, *second) = (T::from_sample(left), T::from_sample(right));
            others.fill(T::EQUILIBRIUM);
        } else {
            frame.fill(T::from_sample((left + right) / 2.0));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mono_device_hears_both_sides() {
        let mut samples = [0_i16; 2];
        spread(&[0.5, 0.0, 0.0, -0.5], &mut samples, 1);
        assert_eq!(samples, [8192, -8192]);
    }

    #[test]
    fn the_other_speakers_of_a_surround_device_are_silent() {
        let mut samples = [7_u8; 4];
        spread(&[0.5, -0.5], &mut samples, 4);
        assert_eq!(samples, [192, 64, 128, 128]);
    }
}
