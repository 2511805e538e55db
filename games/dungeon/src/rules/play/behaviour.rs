//! What each enemy does: it roams, sees him, warns, attacks and rests. Speeds are pixels a tick.

use kit::{Vec2, vec2};

use crate::rules::enemy::{Enemy, Kind, Mood, Remains};
use crate::rules::event::Event;
use crate::rules::level::Level;
use crate::rules::missile::{Missile, MissileKind};
use crate::rules::motion::GRAVITY;
use crate::rules::tile::TILE;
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
const SHOVE_SPEED: [f32; 2] = [3.0, 4.0];
const BITE: [Vec2; 2] = [vec2(4.2, -8.5), vec2(5.2, -9.0)];
const DRIP_GRAVITY: f32 = 0.3;
/// How long he can be behind a lid before it turns.
const LID_TURNING_TICKS: [u8; 2] = [75, 50];
/// A doll stays open for as long as his back was turned, up to this.
const DOLL_OPEN_TICKS: u8 = 70;
/// From how far a dripper, a doll or a wounded mimic comes for him, across and up or down.
const STALKING_PIXELS: Vec2 = vec2(330.0, 260.0);
const PUSH_KEPT: f32 = 0.78;

struct Scene<'a> {
    level: &'a Level,
    /// His feet.
    prey: Vec2,
    /// -1 or 1.
    prey_faces: f32,
    remains: &'a mut Vec<Remains>,
    raised: Vec<Enemy>,
    missiles: &'a mut Vec<Missile>,
    events: &'a mut Vec<Event>,
}

impl World {
    pub(super) fn move_enemies(&mut self, events: &mut Vec<Event>) {
        let mut scene = Scene {
            level: &self.level,
            prey: self.hero.body.at,
            prey_faces: self.hero.body.facing(),
            remains: &mut self.remains,
            raised: Vec::new(),
            missiles: &mut self.missiles,
            events,
        };
        for enemy in &mut self.enemies {
            if (enemy.at - scene.prey).abs().cmplt(WAKING_DISTANCE).all() {
                enemy.step(&mut scene);
            }
        }
        self.enemies.append(&mut scene.raised);
    }
}

impl Enemy {
    fn step(&mut self, scene: &mut Scene) {
        let figures = self.species.figures();
        (self.age, self.flash) = (self.age.saturating_add(1), self.flash.saturating_sub(1));
        self.mind_his_back(scene);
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
            Mood::Attack if self.age >= figures.attack_ticks => self.end_attack(),
            Mood::Rest if self.age >= figures.rest_ticks => self.turn_to(Mood::Roam),
            Mood::Attack => self.attack(scene),
            Mood::Roam | Mood::Rest => self.roam(scene),
            Mood::Warn => {}
        }
        if self.push.abs() > 0.1 {
            self.advance(vec2(self.push, 0.0), scene.level);
            self.push *= PUSH_KEPT;
        }
        if self.species.kind.walks() {
            self.fall(scene.level);
        }
    }

    fn turn_to(&mut self, mood: Mood) {
        (self.mood, self.age) = (mood, 0);
    }

    /// -1 or 1.
    fn way_to(&self, prey: Vec2) -> f32 {
        (prey.x - self.at.x).signum()
    }

    fn mind_his_back(&mut self, scene: &Scene) {
        let way = self.way_to(scene.prey);
        match self.species.kind {
            Kind::Lid if way == self.facing() || self.mood == Mood::Attack => self.unwatched = 0,
            Kind::Lid => {
                self.unwatched = self.unwatched.saturating_add(1);
                self.faces_left ^= self.unwatched >= LID_TURNING_TICKS[usize::from(self.species.is_tough)];
            }
            Kind::Doll if way == scene.prey_faces => {
                self.unwatched = self.unwatched.saturating_add(1).min(DOLL_OPEN_TICKS)
            }
            Kind::Doll => self.unwatched = self.unwatched.saturating_sub(1),
            _ => {}
        }
    }

    fn sees(&self, scene: &Scene) -> bool {
        let (sight, way) = (self.species.figures().sight, self.way_to(scene.prey));
        let sight = match self.species.kind {
            Kind::Priest if self.would_raise(scene.remains).is_some() => return true,
            Kind::Lid if way != self.facing() => return false,
            Kind::Doll if way != scene.prey_faces => return false,
            Kind::Dripper if scene.prey.y < self.at.y => return false,
            Kind::Mimic if !self.is_disguised() || self.is_summoned => vec2(STALKING_PIXELS.x, sight.y),
            _ => sight,
        };
        (scene.prey - self.at).abs().cmplt(sight).all()
            && scene.level.is_in_sight(self.area().centre(), scene.prey - vec2(0.0, 24.0))
    }

    fn roam(&mut self, scene: &Scene) {
        let (level, speed) = (scene.level, self.species.figures().speed);
        let (from_home, way) = (self.at - self.home, self.way_to(scene.prey));
        let apart = (scene.prey - self.at).abs();
        // A dripper crawls between drips, or it would drip beside him for ever.
        let is_up = self.mood == Mood::Roam || self.species.kind == Kind::Dripper;
        let stalks = is_up && apart.cmplt(STALKING_PIXELS).all() && apart.x > speed;
        match self.species.kind {
            Kind::Priest | Kind::Mimic => {}
            Kind::Doll if way != scene.prey_faces => {}
            Kind::Lid if way != self.facing() => {}
            Kind::Doll | Kind::Dripper | Kind::Lid => {
                if stalks {
                    self.faces_left = way < 0.0;
                    self.advance(Vec2::X * way * speed, level);
                }
            }
            Kind::Flyer if from_home.y.abs() > speed => self.at -= from_home.clamp_length_max(speed),
            Kind::Flyer => self.pace(HOVER_PIXELS, speed / 2.0, level),
            _ => self.pace(BEAT_PIXELS, speed, level),
        }
    }

    /// To and fro, within `reach` pixels of where it was placed.
    fn pace(&mut self, reach: f32, speed: f32, level: &Level) {
        let strays = (self.at.x - self.home.x) * self.facing() > reach;
        self.faces_left ^= strays || !self.advance(Vec2::X * self.facing() * speed, level);
    }

    fn launch(&mut self, scene: &mut Scene) {
        let (form, way) = (usize::from(self.species.is_tough), self.facing());
        let hand = self.at + vec2(way * 18.0, -22.0);
        match self.species.kind {
            Kind::Runner | Kind::Lid | Kind::Doll | Kind::Windup => {}
            Kind::Mimic => {
                let airborne_ticks = -2.0 * BITE[form].y / GRAVITY;
                let onto_him = (scene.prey.x - self.at.x) / airborne_ticks;
                self.velocity = vec2(onto_him.clamp(-BITE[form].x, BITE[form].x), BITE[form].y);
            }
            Kind::Dripper => {
                let fan = [0.0, -1.6, 1.6].into_iter().take(1 + 2 * form);
                let drip = |aside: f32| Missile::new(MissileKind::Drip, self.at, Vec2::X * aside);
                scene
                    .missiles
                    .extend(fan.map(|aside| Missile { pull: Vec2::Y * DRIP_GRAVITY, ..drip(aside) }));
            }
            Kind::Priest => match self.would_raise(scene.remains).map(|index| scene.remains.remove(index)) {
                Some(dead) => {
                    scene.raised.push(Enemy::summoned(dead.species, dead.at));
                    return scene.events.push(Event::Appeared(dead.at));
                }
                None => scene.missiles.push(Missile::lobbed(MissileKind::Spit, hand, scene.prey, 70.0)),
            },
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

    fn attack(&mut self, scene: &Scene) {
        let (form, kind) = (usize::from(self.species.is_tough), self.species.kind);
        let step = match kind {
            Kind::Runner | Kind::Doll | Kind::Windup => Vec2::X * self.facing() * CHARGE_SPEED[form],
            Kind::Lid => Vec2::X * self.facing() * SHOVE_SPEED[form],
            Kind::Flyer => self.velocity,
            Kind::Hatchling | Kind::Mimic => Vec2::X * self.velocity.x,
            Kind::Cook | Kind::Butcher | Kind::Dripper | Kind::Priest => return,
        };
        let is_stopped = !self.advance(step, scene.level) && !matches!(kind, Kind::Hatchling | Kind::Mimic);
        let has_passed_him = kind == Kind::Windup && self.way_to(scene.prey) != self.facing();
        if is_stopped || has_passed_him {
            self.end_attack();
        }
    }

    fn end_attack(&mut self) {
        self.turn_to(Mood::Rest);
        if self.species.kind == Kind::Windup {
            self.health = 0;
        }
    }
}
