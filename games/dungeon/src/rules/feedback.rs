//! What each event looks and sounds like.

use kit::{Cues, Particle, Popup, Vec2, ticks, vec2};

use super::body::Act;
use super::camera::SCREEN;
use super::effects::{Effects, Mark, NOTICE_TICKS, Speck, floor_under};
use super::enemy::Kind;
use super::event::Event;
use super::gear::Ammo;
use super::props::Breakable;
use super::stall::Ware;
use super::tile::TILE;
use super::world::World;

const SUM: Popup = Popup { ticks: 45, rise: 2.2 };
const NOTE_TICKS: u32 = ticks(10.0);
/// Coins taken within this many ticks of each other ring ever higher.
const COIN_STREAK_TICKS: u32 = 40;

impl Effects {
    pub fn show(&mut self, event: Event, world: &World, cues: &mut Cues) {
        let (name, at) = self.stage(event, world);
        let left = world.camera.centre.x - SCREEN.x / 2.0;
        if world.camera.view().grown(2.0 * TILE).contains(at) {
            let rise = if matches!(event, Event::Collected(..)) { self.streak } else { 0 };
            cues.sound(name).at(at.x - left).semitones(f32::from(rise));
        }
        match event {
            Event::Hurt | Event::BossKilled(..) => cues.rumble(0, 0.9, 16),
            Event::Killed { .. } | Event::Slammed(_) | Event::Fired(Ammo::Laser) => cues.rumble(0, 0.35, 6),
            _ => {}
        }
    }

    /// Shows an event, and gives its sound and where that comes from.
    fn stage(&mut self, event: Event, world: &World) -> (&'static str, Vec2) {
        let (feet, hero, level) = (world.hero.body.at, world.hero.centre(), &*world.level);
        match event {
            Event::Moved(act) => (self.show_act(act, feet), feet),
            Event::Stepped => {
                self.specks.place(Speck::Dust, feet - vec2(world.hero.body.facing() * 8.0, 0.0), 12);
                ("step", feet)
            }
            Event::Fired(ammo) => {
                let throw = vec2(-world.hero.body.facing() * self.specks.rng.between(0.8, 2.0), -3.5);
                self.specks.add(Particle::new(Speck::Casing, hero, 40).moving(throw).falling(0.35));
                self.shake.kick([0.0, 1.5, 1.5, 4.0][ammo as usize]);
                (["shot", "sine", "waterfall", "laser"][ammo as usize], hero)
            }
            Event::PetFired => ("pet-shot", hero),
            Event::Emptied => ("empty", hero),
            Event::Reloaded => ("reload", hero),
            Event::Hurt => {
                self.shake.kick(8.0);
                self.butcher(hero, 0.0, level);
                ("hurt", hero)
            }
            Event::Shielded => (self.flourish(Speck::Ring, hero, "shield"), hero),
            Event::Fell => (self.flourish(Speck::Puff, hero, "fall"), world.camera.centre),
            Event::Died => {
                self.shake.kick(14.0);
                self.spray(hero, 0.0, 40, 8.0);
                ("death", hero)
            }
            Event::Won => (self.flourish(Speck::Ring, hero, "door"), hero),
            Event::ShotSpent(at) => {
                self.specks.place(Speck::Puff, at, 12);
                ("ricochet", at)
            }
            Event::Hit { at, way } => {
                self.specks.place(Speck::Hit, at, 10);
                self.spray(at, way, 5, 4.0);
                ("hit", at)
            }
            Event::Warned(at) => ("warn", at),
            Event::Attacked(at) => ("swish", at),
            Event::Slammed(at) => {
                self.shake.kick(5.0);
                self.scatter(Speck::Dust, at, 5, 1.6, 0.0);
                ("slam", at)
            }
            Event::Killed { species, at, way, .. } => {
                self.shake.kick(if species.kind == Kind::Butcher { 7.0 } else { 3.5 });
                self.butcher(at, way, level);
                if let Some(floor) = floor_under(at, level) {
                    self.stain(Mark::Corpse(species, way > 0.0), floor);
                }
                ("splat", at)
            }
            Event::Guarded(at) => {
                self.specks.place(Speck::Spark, at, 9);
                ("clang", at)
            }
            Event::Appeared(at) => (self.flourish(Speck::Puff, at - Vec2::Y * TILE / 2.0, "raise"), at),
            Event::Exploded(at) => (self.jolt(9.0, "blast"), at),
            Event::Locked => (self.jolt(8.0, "gate"), hero),
            Event::Unlocked | Event::Escaped => (self.flourish(Speck::Ring, hero, "unlock"), hero),
            Event::SurgeBegan => (self.jolt(12.0, "rumble"), hero),
            Event::Swapped => {
                self.swapped = 0;
                ("swap", hero)
            }
            Event::Scored(at) => (self.flourish(Speck::Ring, at, "score"), at),
            Event::BossDazed(at) => (self.flourish(Speck::Ring, at, "daze"), at),
            Event::Found(_) => (self.flourish(Speck::Ring, hero, "found"), hero),
            Event::TookKey(_) => {
                self.key_left = NOTICE_TICKS;
                ("secret", hero)
            }
            Event::BossWoke => {
                self.shake.kick(12.0);
                ("roar", hero)
            }
            Event::BossKilled(_, at) => {
                self.shake.kick(16.0);
                self.spray(at, 0.0, 60, 10.0);
                ("boss-death", at)
            }
            Event::Chipped(kind, at) => {
                self.scatter(Speck::Debris(kind), at, 2, 3.0, 0.35);
                ("chip", at)
            }
            Event::Broke(kind, at) => {
                self.specks.place(Speck::Puff, at, 15);
                self.scatter(Speck::Debris(kind), at, 8, 4.5, 0.35);
                (breaking_sound(kind), at)
            }
            Event::Collected(money, at) => {
                self.streak =
                    if self.paid < COIN_STREAK_TICKS { self.streak.saturating_add(1).min(12) } else { 0 };
                self.paid = 0;
                self.specks.place(Speck::Sparkle, at, 16);
                if money.worth() >= 5 {
                    self.specks.pop_up(Speck::Sum(money.worth()), at, SUM);
                }
                (if money.worth() >= 10 { "treasure" } else { "money" }, at)
            }
            Event::Healed(at) => (self.flourish(Speck::Ring, at, "heal"), at),
            Event::ReadNote(_) => {
                self.note_left = NOTE_TICKS;
                (self.flourish(Speck::Puff, hero, "note"), hero)
            }
            Event::OpenedCache(at) => (self.flourish(Speck::Ring, at, "secret"), at),
            Event::Bought(ware) => {
                (self.flourish(Speck::Ring, hero, if ware == Ware::Heal { "heal" } else { "buy" }), hero)
            }
            Event::Refused => {
                self.shake.kick(2.0);
                ("ui-deny", hero)
            }
        }
    }

    fn show_act(&mut self, act: Act, feet: Vec2) -> &'static str {
        match act {
            Act::Land => self.landed = 0,
            Act::DoubleJump => self.flipped = 0,
            _ => {}
        }
        let (speck, sound) = match act {
            Act::Jump => (Speck::Dust, "jump"),
            Act::Land => (Speck::Dust, "land"),
            Act::Dodge => (Speck::Dust, "dodge"),
            Act::DoubleJump => (Speck::Ring, "double-jump"),
            Act::Spring => (Speck::Ring, "spring"),
            Act::Dash => (Speck::Puff, "dash"),
            Act::Glide => (Speck::Puff, "glide"),
            Act::Stroke => (Speck::Ring, "stroke"),
        };
        self.specks.place(speck, feet, 14);
        sound
    }
}

fn breaking_sound(kind: Breakable) -> &'static str {
    match kind {
        Breakable::Corpse => "splat",
        Breakable::Vase | Breakable::Crystal => "break-glass",
        Breakable::Crate | Breakable::Barrel | Breakable::Chest => "break-wood",
        Breakable::Skull | Breakable::Bones | Breakable::Stone | Breakable::Statue => "break-stone",
    }
}
