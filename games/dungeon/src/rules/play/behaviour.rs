//! What each enemy does: it roams, sees him, warns, attacks and rests. Speeds are pixels a tick.

use kit::{Vec2, vec2};

use crate::rules::body::GRAVITY;
use crate::rules::enemy::{Enemy, Kind, Mood};
use crate::rules::event::Event;
use crate::rules::level::{Level, TILE, Tile, cell_of};
use crate::rules::missile::{Missile, MissileKind};
use crate::rules::world::World;

/// Enemies farther than this from him, across and up or down, stand still.
const WAKING_DISTANCE: Vec2 = vec2(700.0, 420.0);
/// How far a roaming walker strays from where it was placed.
const BEAT_PIXELS: f32 = 3.0 * TILE;
const HOVER_PIXELS: f32 = 40.0;
const CHARGE_SPEED: [f32; 2] = [3.8, 5.0];
const SWOOP_SPEED: [f32; 2] = [3.8, 5.0];
const HOP: [Vec2; 2] = [vec2(2.4, -6.5), vec2(3.3, -8.0)];
const FORK_SPEED: [f32; 2] = [4.6, 5.8];
const SHOCKWAVE_SPEED: [f32; 2] = [3.8, 5.0];
const PUSH_KEPT: f32 = 0.78;

struct Scene<'a> {
    level: &'a Level,
    /// His feet.
    prey: Vec2,
    missiles: &'a mut Vec<Missile>,
    events: &'a mut Vec<Event>,
}

impl World {
    pub(super) fn move_enemies(&mut self, events: &mut Vec<Event>) {
        let mut scene =
            Scene { level: &self.level, prey: self.hero.body.at, missiles: &mut self.missiles, events };
        for enemy in &mut self.enemies {
            if (enemy.at - scene.prey).abs().cmplt(WAKING_DISTANCE).all() {
                enemy.step(&mut scene);
            }
        }
    }
}

impl Enemy {
    fn step(&mut self, scene: &mut Scene) {
        let figures = self.species.figures();
        (self.age, self.flash) = (self.age.saturating_add(1), self.flash.saturating_sub(1));
        match self.mood {
            Mood::Roam if self.sees(scene) => {
                self.faces_left = scene.prey.x < self.at.x;
                scene.events.push(Event::Warned(self.at));
                self.turn_to(Mood::Warn);
            }
            Mood::Warn if self.age >= figures.warning_ticks => {
                self.turn_to(Mood::Attack);
                self.launch(scene);
            }
            Mood::Attack if self.age >= figures.attack_ticks => self.turn_to(Mood::Rest),
            Mood::Rest if self.age >= figures.rest_ticks => self.turn_to(Mood::Roam),
            Mood::Attack => self.attack(scene.level),
            Mood::Roam | Mood::Rest => self.roam(scene.level),
            Mood::Warn => {}
        }
        if self.push.abs() > 0.1 {
            self.advance(vec2(self.push, 0.0), scene.level);
            self.push *= PUSH_KEPT;
        }
        if self.species.kind != Kind::Flyer {
            self.fall(scene.level);
        }
    }

    fn turn_to(&mut self, mood: Mood) {
        (self.mood, self.age) = (mood, 0);
    }

    fn sees(&self, scene: &Scene) -> bool {
        (scene.prey - self.at).abs().cmplt(self.species.figures().sight).all()
            && scene.level.is_in_sight(self.area().centre(), scene.prey - vec2(0.0, 24.0))
    }

    fn roam(&mut self, level: &Level) {
        let speed = self.species.figures().speed;
        let from_home = self.at - self.home;
        if self.species.kind != Kind::Flyer {
            let strays = from_home.x * self.facing() > BEAT_PIXELS;
            self.faces_left ^= strays || !self.advance(vec2(self.facing() * speed, 0.0), level);
        } else if from_home.y.abs() > speed {
            self.at -= from_home.clamp_length_max(speed);
        } else {
            let strays = from_home.x * self.facing() > HOVER_PIXELS;
            self.faces_left ^= strays || !self.advance(vec2(self.facing() * speed / 2.0, 0.0), level);
        }
    }

    fn launch(&mut self, scene: &mut Scene) {
        let (form, way) = (usize::from(self.species.is_tough), self.facing());
        let hand = self.at + vec2(way * 18.0, -22.0);
        match self.species.kind {
            Kind::Runner => {}
            Kind::Hatchling => self.velocity = HOP[form] * vec2(way, 1.0),
            Kind::Flyer => self.velocity = (scene.prey - self.at).normalize_or(Vec2::Y) * SWOOP_SPEED[form],
            Kind::Cook => {
                let is_level = (scene.prey.y - self.at.y).abs() < TILE;
                if is_level || self.species.is_tough {
                    scene.missiles.push(Missile::new(
                        MissileKind::Fork,
                        hand,
                        vec2(way * FORK_SPEED[form], 0.0),
                    ));
                }
                if !is_level || self.species.is_tough {
                    scene.missiles.push(Missile::lobbed(MissileKind::Spit, hand, scene.prey, 62.0));
                }
            }
            Kind::Butcher => {
                let blade = self.at + vec2(way * 34.0, 0.0);
                let ways = [way, -way].into_iter().take(1 + form);
                scene.missiles.extend(ways.map(|way| Missile::shockwave(blade, way * SHOCKWAVE_SPEED[form])));
                return scene.events.push(Event::Slammed(blade));
            }
        }
        scene.events.push(Event::Attacked(self.at));
    }

    fn attack(&mut self, level: &Level) {
        let step = match self.species.kind {
            Kind::Runner => vec2(self.facing() * CHARGE_SPEED[usize::from(self.species.is_tough)], 0.0),
            Kind::Flyer => self.velocity,
            Kind::Hatchling => vec2(self.velocity.x, 0.0),
            Kind::Cook | Kind::Butcher => return,
        };
        if !self.advance(step, level) && self.species.kind != Kind::Hatchling {
            self.turn_to(Mood::Rest);
        }
    }

    /// Moves unless a wall, a ledge or a trap is in the way.
    fn advance(&mut self, step: Vec2, level: &Level) -> bool {
        let moved = Self { at: self.at + step, ..*self };
        let bars = |tile: Tile| {
            tile.is_solid() || matches!(tile, Tile::Web | Tile::FalseWall | Tile::Spikes | Tile::Pit)
        };
        let toes = vec2(moved.at.x + step.x.signum() * self.species.size().x / 2.0, self.home.y + 1.0);
        let has_footing = self.species.kind == Kind::Flyer || is_footing(level.tile_at(toes));
        let is_free = has_footing && !level.any(moved.area(), bars);
        if is_free {
            self.at = moved.at;
        }
        is_free
    }

    fn fall(&mut self, level: &Level) {
        if self.velocity.y == 0.0 && self.at.y == self.home.y && is_footing(level.tile_at(self.at + Vec2::Y))
        {
            return;
        }
        self.velocity.y = (self.velocity.y + GRAVITY).min(TILE / 3.0);
        self.at.y += self.velocity.y;
        let tile = level.tile_at(self.at);
        if self.velocity.y > 0.0 && self.at.y >= self.home.y && (is_footing(tile) || tile == Tile::Pit) {
            (self.at.y, self.velocity.y) = (cell_of(self.at).y as f32 * TILE, 0.0);
            self.home.y = self.at.y;
        }
    }
}

fn is_footing(tile: Tile) -> bool {
    tile == Tile::Plank || tile.is_solid()
}
