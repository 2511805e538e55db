//! Lays the columns and the minions around the route.

use super::contour::Contour;
use super::figure::{Build, Measures, reach};
use super::plan::{Plan, Style};
use crate::controls::Move;
use crate::rules::{
    BEAT_PIXELS, BOUNCE_PIXELS, COLUMN_PIXELS, FOOT_PIXELS, HURT_PIXELS, JUMP_PIXELS, Level, Minion,
    MinionKind, Press, Role, STEP_PIXELS, Visibility, walked_fall_pixels,
};

/// A melody that moves by this much is jumped after.
const LEAP_PIXELS: f32 = 2.0 * STEP_PIXELS;
const MOST_CLIMB_PIXELS: f32 = 5.0 * STEP_PIXELS;
/// Over a pit, and over a pit from a drum.
const MOST_RISE_PIXELS: (f32, f32) = (2.0 * STEP_PIXELS, 6.0 * STEP_PIXELS);
const MOST_DROP_PIXELS: f32 = 6.0 * STEP_PIXELS;
const NARROWEST_PIT_PIXELS: f32 = 3.0 * COLUMN_PIXELS;
/// A drum needs the first of these before the next move, and throws Will as far as the second.
const DRUM_BEATS: (f32, f32) = (1.9, 1.6);
/// It stands where the melody leaps up by this much.
const DRUM_SEMITONES: i32 = 5;
/// In a chain, a bounce lands this long before the next drum.
const CHAIN_LANDING_TICKS: f32 = 2.0;
const DRUM_HALF_PIXELS: f32 = 40.0;
/// Of his margin for a late jump, Will may spend this long past the rim.
const PAST_THE_RIM_TICKS: f32 = 2.0;
const FLYER_PITCH_PIXELS: f32 = 84.0;
const HOPS_BEFORE_A_PIT: usize = 2;

struct Mason<'a> {
    level: &'a mut Level,
    contour: &'a Contour,
    style: Style,
    height: f32,
    /// Since the last pit.
    hops: usize,
}

/// Replaces the level's columns and minions, and gives each jump its length.
pub fn lay(level: &mut Level, builds: &[Build], contour: &Contour, plan: &Plan) {
    (level.columns, level.minions) = Default::default();
    let mut mason = Mason { level, contour, style: plan.style, height: contour.height_at(0.0), hops: 0 };
    for (index, build) in builds.iter().enumerate() {
        mason.level.route[index] = mason.build(index, *build);
    }
    mason.follow_melody_until(mason.level.finish_x() + BEAT_PIXELS);
}

/// The nearest edge of a column at or after `x`, and at or before it.
fn edge_after(x: f32) -> f32 {
    (x / COLUMN_PIXELS).ceil() * COLUMN_PIXELS
}

fn edge_before(x: f32) -> f32 {
    (x / COLUMN_PIXELS).floor() * COLUMN_PIXELS
}

impl Mason<'_> {
    fn laid_x(&self) -> f32 {
        self.level.columns.len() as f32 * COLUMN_PIXELS
    }

    fn fill_until(&mut self, x: f32, top: Option<i16>) {
        let length = ((x / COLUMN_PIXELS).round() as usize).max(self.level.columns.len());
        self.level.columns.resize(length, top);
    }

    fn level_until(&mut self, x: f32) {
        self.fill_until(edge_after(x), Some(self.height as i16));
    }

    /// In steps that can be walked.
    fn follow_melody_until(&mut self, end: f32) {
        while self.laid_x() + COLUMN_PIXELS <= end {
            // A note's height is reached by its start, so the stairs begin as many columns before it.
            let wanted = (0..4).rev().find_map(|ahead| {
                let gap = self.contour.height_at(self.laid_x() + ahead as f32 * COLUMN_PIXELS) - self.height;
                (gap.abs() > ahead as f32 * STEP_PIXELS).then_some(gap)
            });
            self.step_by(wanted.unwrap_or(0.0));
        }
    }

    /// Stairs that end at `end`, at the height of the note at `mark`, or as near to it as there is room for.
    fn approach(&mut self, mark: f32, end: f32) {
        let wanted = self.contour.height_at(mark);
        while self.laid_x() + COLUMN_PIXELS <= end {
            let (gap, left) = (wanted - self.height, (end - self.laid_x()) / COLUMN_PIXELS);
            if gap.abs() / STEP_PIXELS + 2.0 > left {
                self.step_by(gap);
            } else {
                self.follow_melody_until(self.laid_x() + COLUMN_PIXELS);
            }
        }
    }

    fn step_by(&mut self, rise: f32) {
        self.height += rise.clamp(-STEP_PIXELS, STEP_PIXELS);
        self.level.columns.push(Some(self.height as i16));
    }

    fn build(&mut self, index: usize, build: Build) -> Press {
        let mut press = Press { has_drum: false, ..self.level.route[index] };
        let measures = Measures::of(self.level, index, self.style.margin_ticks);
        // Once Sloth has fallen, his minions are only phantoms.
        let is_won = self.level.stretch_at(press.x + 1.0).role == Role::Finale;
        let is_harmless = build == Build::Harmless || press.visibility >= Visibility::Dark || is_won;
        let hurt = |pixels: f32| if is_harmless { 0.0 } else { pixels };
        // The run-up to a jump is level.
        let run_up = if press.action == Move::Jump { measures.margin.max(DRUM_HALF_PIXELS) } else { 0.0 };
        self.approach(press.x, press.x - run_up);
        match press.action {
            Move::Punch => self.post(MinionKind::Sleepy, press.x + measures.sleeper(), hurt(HURT_PIXELS)),
            Move::Slide => {
                let (first, last, pixels) = measures.flyers(press.end_x - press.x);
                self.post_flyers(press.x + first, press.x + last, hurt(pixels), build == Build::Suited);
            }
            Move::Jump => {
                // The shape of the ground would give a hidden move away.
                let is_free =
                    build == Build::Suited && press.visibility == Visibility::Plain && index > 0 && !is_won;
                press.end_x = press.x + measures.jump();
                match is_free.then(|| self.shape(index, press, measures)).flatten() {
                    Some(shaped) => press = shaped,
                    None => self.hop(press, measures, hurt(measures.spiky_hurt())),
                }
            }
        }
        if build != Build::Suited {
            self.level_until(press.x + measures.room.min(BEAT_PIXELS + measures.margin));
        }
        press
    }

    fn post(&mut self, kind: MinionKind, x: f32, hurt_pixels: f32) {
        self.level_until(x + HURT_PIXELS);
        self.level.minions.push(Minion { kind, x, ground: self.height, hurt_pixels });
    }

    /// Between two flyers the ground may take a step after the melody.
    fn post_flyers(&mut self, first: f32, last: f32, hurt_pixels: f32, may_step: bool) {
        let gaps = ((last - first) / FLYER_PITCH_PIXELS) as usize;
        let pitch = (last - first) / gaps.max(1) as f32;
        for flyer in 0..=gaps {
            let x = first + pitch * flyer as f32;
            if flyer > 0 && may_step {
                self.level_until(x - pitch / 2.0 - COLUMN_PIXELS / 2.0);
                self.step_by(self.contour.height_at(last + BEAT_PIXELS) - self.height);
            }
            self.post(MinionKind::Flyer, x, hurt_pixels);
        }
        self.level_until(last + HURT_PIXELS + FOOT_PIXELS);
    }

    fn hop(&mut self, jump: Press, measures: Measures, hurt_pixels: f32) {
        self.hops += 1;
        self.post(MinionKind::Spiky, (jump.x + jump.end_x) / 2.0, hurt_pixels);
        self.level_until(jump.end_x - measures.margin);
    }

    /// Two beats on, so that a bounce can land on its mark.
    fn is_followed_by_a_jump(&self, index: usize) -> bool {
        let (press, next) = (self.level.route[index], self.level.route.get(index + 1));
        next.is_some_and(|next| next.action == Move::Jump && next.x - press.x < 2.1 * BEAT_PIXELS)
    }

    fn lands_on_a_mark(&self, index: usize) -> bool {
        self.level.route[index].has_drum && self.is_followed_by_a_jump(index)
    }

    /// A drum, a climb or a pit, if the music suggests one and there is room for it.
    fn shape(&mut self, index: usize, jump: Press, measures: Measures) -> Option<Press> {
        let rise_at = |beats: f32| {
            self.contour.height_at(jump.x + measures.room.min(beats * BEAT_PIXELS)) - self.height
        };
        let pitch_at = |x: f32| self.contour.heard_at(x).map_or(0, |mark| i32::from(mark.tone.pitch));
        let leap = pitch_at(jump.x + 2.0 * BEAT_PIXELS) - pitch_at(jump.x);
        let bounces_on = index.checked_sub(1).is_some_and(|last| self.lands_on_a_mark(last));
        let has_room = measures.room >= DRUM_BEATS.0 * BEAT_PIXELS;
        if self.style.has_drums && has_room && (leap >= DRUM_SEMITONES || bounces_on) {
            let rise = rise_at(2.0).clamp(-MOST_DROP_PIXELS, MOST_RISE_PIXELS.1);
            let is_chained = self.is_followed_by_a_jump(index);
            let to_the_next =
                (measures.room - CHAIN_LANDING_TICKS * measures.tick) / reach(1.0, BOUNCE_PIXELS, rise);
            let length = if is_chained { to_the_next } else { DRUM_BEATS.1 * BEAT_PIXELS };
            return self.dig(Press { end_x: jump.x + length, has_drum: true, ..jump }, measures, rise);
        }
        match rise_at(1.0) {
            rise if rise >= LEAP_PIXELS => {
                self.level_until(jump.x + measures.margin + measures.tick / 2.0);
                self.height += rise.min(MOST_CLIMB_PIXELS);
                self.level_until(jump.end_x - measures.margin);
                Some(jump)
            }
            rise if rise <= -LEAP_PIXELS || self.hops >= HOPS_BEFORE_A_PIT => {
                self.dig(jump, measures, rise.min(MOST_RISE_PIXELS.0))
            }
            _ => None,
        }
    }

    /// A pit that cannot be run across, with its far rim as near to `rise` as that and the next move allow.
    fn dig(&mut self, jump: Press, measures: Measures, rise: f32) -> Option<Press> {
        let (length, height) = (jump.end_x - jump.x, if jump.has_drum { BOUNCE_PIXELS } else { JUMP_PIXELS });
        let late = measures.margin - PAST_THE_RIM_TICKS * measures.tick - FOOT_PIXELS;
        let near_rim = edge_after(
            jump.x
                + if jump.has_drum { measures.margin.max(DRUM_HALF_PIXELS) } else { late.max(COLUMN_PIXELS) },
        );
        let far_rim =
            |rise: f32| edge_before(jump.x + reach(length, height, rise) - measures.margin + FOOT_PIXELS);
        let fits = |rise: &f32| {
            let width = far_rim(*rise) - near_rim;
            width >= NARROWEST_PIT_PIXELS
                && walked_fall_pixels(width) > STEP_PIXELS - rise
                && reach(length, height, *rise) <= measures.room
        };
        let toward_level = |rise: &f32| (*rise != 0.0).then(|| rise - STEP_PIXELS.copysign(*rise));
        let rise = std::iter::successors(Some(rise.max(-MOST_DROP_PIXELS)), toward_level).find(fits)?;
        self.level_until(near_rim);
        self.fill_until(far_rim(rise), None);
        (self.height, self.hops) = (self.height + rise, 0);
        self.level_until(far_rim(rise) + 2.0 * COLUMN_PIXELS);
        Some(jump)
    }
}
