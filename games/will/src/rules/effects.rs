//! Turns what happened into sound, particles and shakes. Nothing here changes the rules.

use audio::ExtraNote;
use kit::{Cues, Particle, Particles, Shake, Spray, Vec2, vec2};
use serde::{Deserialize, Serialize};

use super::event::Event;
use super::grade::{Grade, Judgement};
use super::level::{Level, between};
use super::pieces::{Moment, Role};
use super::runner::Runner;
use super::will::Will;
use crate::controls::Move;

const NOTE_SECONDS: f32 = 0.22;
const NOTE_VELOCITY: u8 = 92;
/// The share of a walked step that the picture has yet to follow after each tick.
const STEP_LAG: f32 = 0.55;
const SPARKS: Spray = Spray { drag: 0.06, ..Spray::new((0.4, 1.0), 16..30) };
const TRAIL_POINTS: usize = 12;
const TICKS_A_PUFF: u32 = 3;
const LAYERS_A_TICK: f32 = 1.0 / 24.0;
/// The sleepers of a chain fly off in a fan, in pixels a tick.
const THROWS: [Vec2; 3] = [vec2(15.0, -11.0), vec2(8.0, -15.0), vec2(20.0, -7.0)];
const CALL_GAIN: f32 = 0.8;

/// Particles are in the level's pixels, with y down from the floor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Decor {
    Dust,
    Spark,
    /// In one of two shapes.
    Note(u8),
    Ring,
    Hit,
    BeatenSleeper,
    /// The will that a beaten minion had stolen.
    Wisp,
}

/// What the player is told of a press.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Remark {
    Judged(Moment, Judgement),
    Stumbled,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Effects {
    pub particles: Particles<Decor>,
    pub shake: Shake,
    /// Where Will is drawn, newest first, with steps smoothed. Never shorter than two.
    pub trail: Vec<Vec2>,
    pub ticks_since_pickup: u32,
    pub ticks_since_landing: u32,
    /// The latest, with its tick.
    pub remark: Option<(u32, Remark)>,
    /// The tick of the last right move.
    pub answered_at: Option<u32>,
    /// Follows the streak's layers, so that scenery fades in and out.
    pub shown_layers: f32,
}

impl Effects {
    pub fn new(seed: u64, will: &Will) -> Self {
        Self {
            particles: Particles::new(seed),
            shake: Shake::default(),
            trail: vec![vec2(will.x, will.y); 2],
            ticks_since_pickup: u32::MAX,
            ticks_since_landing: u32::MAX,
            remark: None,
            answered_at: None,
            shown_layers: 0.0,
        }
    }

    pub fn step(&mut self, will: &Will, layers: usize) {
        self.shown_layers += (layers as f32 - self.shown_layers).clamp(-LAYERS_A_TICK, LAYERS_A_TICK);
        self.particles.step();
        self.shake.step();
        self.ticks_since_pickup = self.ticks_since_pickup.saturating_add(1);
        self.ticks_since_landing = self.ticks_since_landing.saturating_add(1);
        let is_walking = will.is_grounded() && self.ticks_since_landing > 1;
        let lag = if is_walking { (self.trail[0].y - will.y) * STEP_LAG } else { 0.0 };
        self.trail.truncate(TRAIL_POINTS - 1);
        self.trail.insert(0, vec2(will.x, will.y + lag));
    }

    pub fn tell(&mut self, event: Event, level: &Level, runner: &Runner, cues: &mut Cues) {
        let will = &runner.will;
        let feet = vec2(will.x, -will.y);
        match event {
            Event::Jumped => {
                cues.sound("jump");
                self.dust(feet, 3);
            }
            Event::Bounced => {
                cues.sound("drum");
                cues.rumble(0, 0.4, 6);
                self.shake.kick(3.0);
                self.sparks(feet, 6, 6.0);
            }
            Event::Landed => {
                cues.sound("land");
                self.ticks_since_landing = 0;
                self.dust(feet, 3);
            }
            Event::Slid => _ = cues.sound("slide"),
            Event::Punched => _ = cues.sound("punch"),
            Event::Fumbled => _ = cues.sound("fumble"),
            Event::Fell => _ = cues.sound("fall"),
            Event::Stuck => {
                cues.sound("bump");
                self.shake.kick(5.0);
                self.dust(feet, 6);
            }
            Event::Judged(moment, judgement) => self.judge(moment, judgement, runner.tick, cues),
            Event::Stumbled => {
                cues.sound("slip");
                self.remark = Some((runner.tick, Remark::Stumbled));
            }
            Event::Built => {
                cues.sound("layer");
                self.sparks(feet, 18, 9.0);
            }
            Event::Defeated => self.defeat(will, cues),
            Event::Beat(minion) => self.beat(minion, level, cues),
            Event::Sounded(pickup) => cues.note(pickup as u32, note_of(pickup, level)),
            Event::Took(pickup) => self.take(pickup, level),
        }
    }

    /// For what Will has run past since `from_x`: the start of a stretch, and the moves of a call.
    pub fn pass(&mut self, from_x: f32, level: &Level, runner: &Runner, cues: &mut Cues) {
        let (will, stretch) = (runner.will, level.stretch_at(runner.will.x));
        if will.is_sliding && runner.tick.is_multiple_of(TICKS_A_PUFF) {
            self.dust(vec2(will.x - 14.0, -will.y), 1);
        }
        match stretch.role {
            Role::Arrival if from_x < stretch.x => _ = cues.sound("portal"),
            Role::Chase if from_x < stretch.x => _ = cues.sound("yawn"),
            Role::Blackout if from_x < stretch.x => _ = cues.sound("lights-out"),
            Role::Call(_) => sound_call(from_x, will.x, level, cues),
            _ => {}
        }
    }

    pub fn topple_sloth(&mut self, cues: &mut Cues) {
        cues.sound("sloth-falls");
        cues.rumble(0, 1.0, 30);
        self.shake.kick(12.0);
    }

    pub fn finish(&mut self, will: &Will, cues: &mut Cues) {
        cues.sound("portal");
        self.sparks(vec2(will.x, -will.y - 30.0), 30, 9.0);
    }

    fn judge(&mut self, moment: Moment, judgement: Judgement, tick: u32, cues: &mut Cues) {
        self.remark = Some((tick, Remark::Judged(moment, judgement)));
        match judgement.grade {
            Grade::Perfect => _ = cues.sound("perfect"),
            Grade::Good => {}
            Grade::Loose | Grade::Missed => _ = cues.sound("slip"),
        }
        if judgement.is_right() && matches!(moment, Moment::Start(_)) {
            self.answered_at = Some(tick);
        }
    }

    fn dust(&mut self, at: Vec2, count: usize) {
        self.particles.add_many(count, |rng| {
            Particle::new(Decor::Dust, at, 18).moving(vec2(rng.between(-1.5, 1.5), rng.between(-0.9, -0.1)))
        });
    }

    fn sparks(&mut self, at: Vec2, count: usize, speed: f32) {
        self.particles.spray(Decor::Spark, at, count, speed, SPARKS);
    }

    pub fn defeat(&mut self, will: &Will, cues: &mut Cues) {
        cues.sound("defeat");
        cues.rumble(0, 0.9, 18);
        self.shake.kick(9.0);
        let chest = vec2(will.x, (-will.y - 24.0).min(30.0));
        self.particles.place(Decor::Hit, chest + vec2(14.0, 0.0), 14);
        self.sparks(chest, 14, 7.0);
    }

    fn beat(&mut self, index: usize, level: &Level, cues: &mut Cues) {
        let feet = vec2(level.minions[index].x, -level.minions[index].ground);
        cues.sound("hit");
        // No shake: in a chain of punches it would make the floor's edge flash.
        cues.rumble(0, 0.4, 6);
        let chest = feet - vec2(0.0, 22.0);
        self.particles.add(
            Particle::new(Decor::BeatenSleeper, feet, 28).moving(THROWS[index % THROWS.len()]).falling(0.15),
        );
        self.particles.add(Particle::new(Decor::Hit, chest, 12).moving(vec2(3.0, 0.0)));
        self.particles.add(Particle::new(Decor::Wisp, chest, 50).moving(vec2(4.0, -1.0)).falling(-0.12));
        self.sparks(chest, 6, 6.0);
    }

    fn take(&mut self, index: usize, level: &Level) {
        let pickup = level.pickups[index];
        self.ticks_since_pickup = 0;
        let at = vec2(pickup.x, -pickup.y);
        self.particles.add(Particle::new(Decor::Ring, at, 12).moving(vec2(2.0, 0.0)));
        self.particles
            .add(Particle::new(Decor::Note(pickup.pitch % 2), at, 34).moving(vec2(3.0, -2.4)).slowing(0.02));
        self.sparks(at, 1, 4.0);
    }
}

fn note_of(index: usize, level: &Level) -> ExtraNote {
    let pickup = level.pickups[index];
    let program = level.stretch_at(pickup.x).scenery.pickup_program();
    ExtraNote { at: pickup.at, seconds: NOTE_SECONDS, program, pitch: pickup.pitch, velocity: NOTE_VELOCITY }
}

/// A call makes the sound of each move that will answer it, so that it can be learned by ear.
fn sound_call(from_x: f32, to_x: f32, level: &Level, cues: &mut Cues) {
    let Some(ahead) = level.exchange_at(to_x).map(|exchange| exchange.pixels()) else { return };
    let called = between(&level.route, |press| press.x, from_x + ahead, to_x + ahead);
    for (_, press) in called.filter(|(_, press)| press.x > from_x + ahead) {
        match press.action {
            Move::Jump => cues.sound("jump"),
            Move::Slide => cues.sound("slide"),
            Move::Punch => cues.sound("hit"),
        }
        .gain(CALL_GAIN);
    }
}
