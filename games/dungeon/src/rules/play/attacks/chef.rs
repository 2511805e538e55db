//! The Chef sets the floor alight and somersaults, and never looks round while he throws.

use kit::{Vec2, ticks, vec2};

use super::arena::{Arena, LOW, RAIN_GRAVITY, arc};
use crate::rules::boss::Boss;
use crate::rules::event::Event;
use crate::rules::missile::{Missile, MissileKind};
use crate::rules::tile::TILE;

const FUSE_TICKS: u32 = 56;
const CURTAIN_SPACING: f32 = 84.0;
const CURTAIN_TICKS_A_COLUMN: u32 = 9;
const BURNER_SPACING: f32 = 2.0 * TILE;
const BURNER_WARNING_TICKS: u32 = 50;
const VAULT_TICKS: u32 = 70;
const VAULT_PIXELS: f32 = 170.0;
/// He lands this far beyond where Duckgore stood.
const VAULT_PAST_PIXELS: f32 = 220.0;
const TICKS_A_SPILL: u32 = 14;
const BARRAGE_TICKS: u32 = ticks(4.5);
const TICKS_A_CLEAVER: u32 = 60;

fn light_bomb(arena: &mut Arena) {
    arena.throw(Missile::waiting(MissileKind::Blast, arena.chest(), FUSE_TICKS));
}

impl Boss {
    pub(super) fn flambe(&self, arena: &mut Arena) -> bool {
        self.beats(44, 3 + self.more(), |_| light_bomb(arena))
    }

    pub(super) fn curtain(&self, arena: &mut Arena) -> bool {
        self.beats(120, 1, |_| {
            // One column is right over him, so that he must move into a gap.
            let step = self.facing() * CURTAIN_SPACING;
            let first = arena.prey.x - step * ((arena.prey.x - self.toes().x) / step).floor();
            let columns = (0..12).map(|place| (first + step * place as f32, place * CURTAIN_TICKS_A_COLUMN));
            let inside = columns.filter(|(x, _)| self.is_inside(*x));
            arena.missiles.extend(inside.map(|(x, later)| self.falling(MissileKind::Cleaver, x, later)));
            arena.events.push(Event::Slammed(self.at));
        })
    }

    pub(super) fn burners(&self, arena: &mut Arena) -> bool {
        self.beats(84, 1 + self.more(), |beat| {
            let places =
                (beat % 2..).step_by(2).map(|place| self.walls.0 + (place as f32 + 0.5) * BURNER_SPACING);
            let flame =
                |x: f32| Missile::standing(MissileKind::Flame, vec2(x, self.floor), BURNER_WARNING_TICKS);
            arena.missiles.extend(places.take_while(|x| *x < self.walls.1).map(flame));
            arena.events.push(Event::Appeared(self.at));
        })
    }

    pub(super) fn vault(&mut self, arena: &mut Arena) -> bool {
        if self.age == 1 {
            self.leap_speed =
                (arena.prey.x + self.facing() * VAULT_PAST_PIXELS - self.at.x) / VAULT_TICKS as f32;
        }
        self.stride(self.leap_speed);
        self.at.y = self.floor - VAULT_PIXELS * arc((self.age as f32 / VAULT_TICKS as f32).min(1.0));
        if self.age.is_multiple_of(TICKS_A_SPILL) && self.age < VAULT_TICKS {
            let drop = Missile::new(MissileKind::Soup, self.area().centre(), Vec2::ZERO);
            arena.throw(Missile { pull: Vec2::Y * RAIN_GRAVITY, ..drop });
        }
        self.age < VAULT_TICKS
    }

    /// From his second phase the first shot only turns him round, and in the last he lights bombs too.
    pub(super) fn barrage(&self, arena: &mut Arena) -> bool {
        if self.pause == 0 && self.age % TICKS_A_CLEAVER == 1 {
            arena.throw(self.level_throw(MissileKind::Cleaver, LOW));
        }
        if self.is_in_last_phase() && self.age % (2 * TICKS_A_CLEAVER) == TICKS_A_CLEAVER / 2 {
            light_bomb(arena);
        }
        self.age < BARRAGE_TICKS * u32::from(self.asked())
    }
}
