//! Plays sound effects, and keeps them from piling up.

use std::sync::Arc;

use crate::dsp::{BLOCK, Stereo};

const SLOTS: usize = 48;
const MAX_OF_ONE_CLIP: usize = 3;
/// A repeat this soon, at the same pitch, would only double the first.
const REPEAT_SECONDS: f32 = 0.02;
const FADE_SECONDS: f32 = 0.01;

pub struct Shot {
    pub samples: Arc<[f32]>,
    pub gains: [f32; 2],
    /// The ratio asked for, before variation.
    pub pitch: f32,
    /// The clip's samples for each of ours.
    pub step: f64,
}

struct Playing {
    shot: Shot,
    frames: usize,
    level: f32,
    /// Lost each frame, once it is giving way.
    fade: f32,
}

pub struct ClipPlayer {
    rate: f32,
    /// Oldest first.
    playing: Vec<Playing>,
}

impl ClipPlayer {
    pub fn new(rate: f32) -> Self {
        Self { rate, playing: Vec::with_capacity(SLOTS) }
    }

    pub fn play(&mut self, shot: Shot) {
        let fade = 1.0 / (FADE_SECONDS * self.rate);
        let is_twin =
            |other: &&mut Playing| other.fade == 0.0 && Arc::ptr_eq(&other.shot.samples, &shot.samples);
        for (newer, twin) in self.playing.iter_mut().rev().filter(is_twin).enumerate() {
            if (twin.frames as f32) < REPEAT_SECONDS * self.rate && twin.shot.pitch == shot.pitch {
                return;
            }
            if newer + 1 >= MAX_OF_ONE_CLIP {
                twin.fade = fade;
            }
        }
        if self.playing.len() >= SLOTS * 2 / 3
            && let Some(oldest) = self.playing.iter_mut().find(|other| other.fade == 0.0)
        {
            oldest.fade = fade;
        }
        // One that gives way before it has been heard needs no fade.
        self.playing.retain(|other| other.frames > 0 || other.fade == 0.0);
        if self.playing.len() < SLOTS {
            self.playing.push(Playing { shot, frames: 0, level: 1.0, fade: 0.0 });
        }
    }

    /// Adds a block; false if nothing sounds.
    pub fn render(&mut self, out: &mut Stereo) -> bool {
        let is_sounding = !self.playing.is_empty();
        self.playing.retain_mut(|playing| playing.render(out));
        is_sounding
    }
}

impl Playing {
    /// False once it is over.
    fn render(&mut self, [left, right]: &mut Stereo) -> bool {
        let Shot { samples, gains, step, .. } = &self.shot;
        let at = |index: usize| samples.get(index).copied().unwrap_or(0.0);
        for frame in 0..BLOCK {
            let position = (self.frames + frame) as f64 * step;
            let index = position as usize;
            let t = (position - index as f64) as f32;
            let [a, b, c, d] = [at(index.wrapping_sub(1)), at(index), at(index + 1), at(index + 2)];
            let curve =
                b + 0.5 * t * (c - a + t * (2.0 * a - 5.0 * b + 4.0 * c - d + t * (3.0 * (b - c) + d - a)));
            self.level = (self.level - self.fade).max(0.0);
            left[frame] += curve * self.level * gains[0];
            right[frame] += curve * self.level * gains[1];
        }
        self.frames += BLOCK;
        self.level > 0.0 && (self.frames as f64 * step) < samples.len() as f64
    }
}
