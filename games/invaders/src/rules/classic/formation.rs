//! The block of enemies and its march.

use kit::{Rng, Vec2, vec2};
use serde::{Deserialize, Serialize};

use super::enemy::Enemy;
use crate::rules::event::Event;
use crate::rules::geometry::{ENEMY_HALF_SIZE, FIELD_WIDTH, Hitbox, LANE_WIDTH, Motion};
use crate::stages::{Kind, per_second};

/// Where the first row starts, leaving room above it for the bonus ship.
pub const TOP_Y: f32 = 112.0;
/// How near a wall the centre of an enemy comes.
pub const WALL_MARGIN: f32 = LANE_WIDTH / 2.0;
pub const DESCENT_PIXELS: f32 = 16.0;
const DESCENT_SPEED: f32 = per_second(120.0);
const RETREAT_SPEED: f32 = per_second(480.0);
/// The march sounds a note, and the enemies change frame, each time they have gone this far.
const BEAT_PIXELS: f32 = 22.0;
/// How many times faster than a full formation an all but empty one marches.
const LAST_ENEMY_HASTE: f32 = 4.5;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Formation {
    pub enemies: Vec<Enemy>,
    /// The centre of the place in the first row and column, whether or not anyone lives there.
    pub origin: Motion,
    /// 1 to the right, -1 to the left.
    pub heading: f32,
    /// Notes of the march so far.
    pub beats: u32,
    pixels_since_beat: f32,
    /// The height that the origin is stepping down, or going back up, to.
    bound_for_y: f32,
    full_strength: usize,
}

impl Formation {
    /// A formation in the middle of the field, from rows of [`Kind::from_letter`]'s letters.
    pub fn new(rows: &[&str], rng: &mut Rng) -> Self {
        let mut enemies = Vec::new();
        for (row, letters) in (0..).zip(rows) {
            for (column, letter) in (0..).zip(letters.chars()) {
                enemies.extend(Kind::from_letter(letter).map(|kind| Enemy { kind, column, row }));
            }
        }
        let columns = rows.iter().map(|row| row.len()).max().unwrap_or(1);
        let left = (FIELD_WIDTH - (columns as f32 - 1.0) * LANE_WIDTH) / 2.0;
        Self {
            full_strength: enemies.len(),
            enemies,
            origin: Motion::still(vec2(left, TOP_Y)),
            heading: if rng.percent(50) { 1.0 } else { -1.0 },
            beats: 0,
            pixels_since_beat: BEAT_PIXELS,
            bound_for_y: TOP_Y,
        }
    }

    pub fn centre_of(&self, enemy: Enemy) -> Vec2 {
        self.origin.at + enemy.offset()
    }

    pub fn hitboxes(&self) -> impl Iterator<Item = Hitbox> + Clone {
        let motions = self.enemies.iter().map(|enemy| self.origin.offset(enemy.offset()));
        motions.map(|motion| Hitbox { motion, half_size: ENEMY_HALF_SIZE })
    }

    /// The lowest point of any living enemy.
    pub fn bottom(&self) -> f32 {
        self.enemies.iter().map(|&enemy| self.centre_of(enemy).y + ENEMY_HALF_SIZE.y).fold(0.0, f32::max)
    }

    /// Pixels a tick, for a wave whose full formation marches at `full_speed`.
    pub fn speed(&self, full_speed: f32) -> f32 {
        let dead = 1.0 - self.enemies.len() as f32 / self.full_strength.max(1) as f32;
        full_speed * (1.0 + (LAST_ENEMY_HASTE - 1.0) * dead * dead * dead)
    }

    /// How far it can go before a living enemy is at the wall.
    pub fn room_ahead(&self) -> f32 {
        let wall = if self.heading > 0.0 { FIELD_WIDTH - WALL_MARGIN } else { WALL_MARGIN };
        let rooms = self.enemies.iter().map(|&enemy| (wall - self.centre_of(enemy).x) * self.heading);
        rooms.fold(FIELD_WIDTH, f32::min).max(0.0)
    }

    pub fn is_retreating(&self) -> bool {
        self.bound_for_y < self.origin.at.y
    }

    pub(super) fn retreat(&mut self) {
        self.bound_for_y = TOP_Y;
    }

    pub(super) fn march(&mut self, full_speed: f32, events: &mut Vec<Event>) {
        let speed = self.speed(full_speed);
        let y = self.origin.at.y;
        if y == self.bound_for_y {
            self.march_sideways(speed, events);
        } else {
            self.origin.at.y = self.bound_for_y.clamp(y - RETREAT_SPEED, y + DESCENT_SPEED);
        }
        self.keep_time(speed, events);
    }

    fn march_sideways(&mut self, speed: f32, events: &mut Vec<Event>) {
        let room = self.room_ahead();
        self.origin.at.x += speed.min(room) * self.heading;
        // Only the wall ahead is looked at, so a turn cannot be taken twice.
        if room <= speed {
            self.heading = -self.heading;
            self.bound_for_y += DESCENT_PIXELS;
            events.push(Event::SteppedDown);
        }
    }

    fn keep_time(&mut self, speed: f32, events: &mut Vec<Event>) {
        self.pixels_since_beat += speed;
        if self.pixels_since_beat >= BEAT_PIXELS {
            self.pixels_since_beat %= BEAT_PIXELS;
            let sum: f32 = self.enemies.iter().map(|&enemy| self.centre_of(enemy).x).sum();
            events.push(Event::Marched { beat: self.beats, x: sum / self.enemies.len().max(1) as f32 });
            self.beats = self.beats.wrapping_add(1);
        }
    }

    pub(super) fn is_possible(&self) -> bool {
        self.origin.is_possible()
            && self.heading.abs() == 1.0
            && (TOP_Y..FIELD_WIDTH).contains(&self.bound_for_y)
            && self.enemies.len() <= self.full_strength
            && self.enemies.iter().all(|&enemy| Motion::still(self.centre_of(enemy)).is_possible())
    }
}
