//! A chorus: on each side, a copy of the sound whose short delay slowly wavers.

use crate::dsp::{BLOCK, Block, Stereo, peak, ramp, sine};

const DELAY_SECONDS: [f32; 2] = [0.014, 0.019];
const SWING_SECONDS: f32 = 0.0025;
const SWING_HERTZ: [f32; 2] = [0.63, 0.81];
const LINE_SECONDS: f32 = 0.025;
/// At a full send, the copy is as loud as a note in the centre.
const WET: f32 = std::f32::consts::FRAC_1_SQRT_2;

pub struct Chorus {
    rate: f32,
    /// Its length is a power of two.
    line: Vec<f32>,
    cursor: usize,
    /// In turns, for each side.
    phases: [f32; 2],
    /// Until the line holds only silence, and the chorus rests.
    frames_left: usize,
}

impl Chorus {
    pub fn new(rate: f32) -> Self {
        let line = vec![0.0; ((LINE_SECONDS * rate) as usize + 2 * BLOCK).next_power_of_two()];
        Self { rate, line, cursor: 0, phases: [0.0, 0.5], frames_left: 0 }
    }

    pub fn add(&mut self, send: &Block, out: &mut Stereo) {
        let length = self.line.len();
        if peak(send) > 0.0 {
            self.frames_left = length + BLOCK;
        }
        if self.frames_left == 0 {
            return;
        }
        self.frames_left -= BLOCK;
        self.line[self.cursor..][..BLOCK].copy_from_slice(send);
        for (side, out) in out.iter_mut().enumerate() {
            let before = self.delay_frames(side);
            self.phases[side] = (self.phases[side] + SWING_HERTZ[side] * BLOCK as f32 / self.rate).fract();
            for (frame, delay) in ramp(before, self.delay_frames(side)).into_iter().enumerate() {
                let place = self.cursor + frame + length - delay as usize;
                let [newer, older] = [place, place - 1].map(|place| self.line[place & (length - 1)]);
                out[frame] += WET * (newer + (older - newer) * delay.fract());
            }
        }
        self.cursor = (self.cursor + BLOCK) % length;
    }

    fn delay_frames(&self, side: usize) -> f32 {
        (DELAY_SECONDS[side] + SWING_SECONDS * sine(self.phases[side])) * self.rate
    }
}
