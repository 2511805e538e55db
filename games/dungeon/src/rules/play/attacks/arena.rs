//! What the bosses' attacks reach, and the measures that they share. Speeds are pixels a tick.

use kit::Vec2;

use crate::rules::enemy::Enemy;
use crate::rules::event::Event;
use crate::rules::missile::{Missile, MissileKind};
use crate::rules::tile::TILE;

pub(super) const THROW_SPEED: f32 = 5.5;
/// Over the floor: what is thrown low must be jumped, and what is thrown high must not.
pub(super) const LOW: f32 = 22.0;
pub(super) const HIGH: f32 = 84.0;
pub(super) const LOB_TICKS: f32 = 66.0;
/// For which a thing hangs in its place, harmless, before it comes.
pub(super) const HANGING_TICKS: u32 = 45;
pub(super) const RAIN_HEIGHT: f32 = 9.0 * TILE;
pub(super) const RAIN_GRAVITY: f32 = 0.25;

/// What an attack may reach.
pub struct Arena<'a> {
    /// His feet.
    pub prey: Vec2,
    /// Whether he is moving by his own doing.
    pub prey_stirs: bool,
    pub missiles: &'a mut Vec<Missile>,
    pub enemies: &'a mut Vec<Enemy>,
    pub events: &'a mut Vec<Event>,
}

impl Arena<'_> {
    pub(super) fn chest(&self) -> Vec2 {
        self.prey - Vec2::Y * TILE / 2.0
    }

    pub(super) fn throw(&mut self, missile: Missile) {
        self.events.push(Event::Attacked(missile.at));
        self.missiles.push(missile);
    }

    pub(super) fn has(&self, kind: MissileKind) -> bool {
        self.missiles.iter().any(|missile| missile.kind == kind)
    }

    /// Takes the missiles of a kind to the places that `place` gives for their order.
    pub(super) fn lead(&mut self, kind: MissileKind, place: impl Fn(usize) -> Vec2) {
        for (index, missile) in self.missiles.iter_mut().filter(|missile| missile.kind == kind).enumerate() {
            missile.velocity = place(index) - missile.at;
        }
    }
}

/// The height of an arc, as a share of its top, `share` of the way along it.
pub(super) fn arc(share: f32) -> f32 {
    4.0 * share * (1.0 - share)
}
