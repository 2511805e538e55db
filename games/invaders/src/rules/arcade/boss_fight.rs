//! What a boss does, and what a hit does to it.

use kit::{Vec2, ticks, vec2};

use super::boss::Slam;
use super::enemy::{Act, Enemy};
use super::game::Arcade;
use crate::rules::beam::Beam;
use crate::rules::event::Event;
use crate::rules::geometry::{FIELD_WIDTH, LANE_WIDTH, lane_of};
use crate::rules::shot::EnemyShot;
use crate::stages::boss_plan::{Attack, PartPlan};
use crate::stages::{Kind, per_second};

/// A part's guard is down for this long after an attack, and a beam's warning and burning are not counted.
const OPEN_TICKS: u32 = ticks(2.3);
/// So many more shots are in each spread.
const SECOND_LOOP_SPREAD: u8 = 2;
const SPREAD_RADIANS: f32 = 0.3;
/// In the sector's shot speeds.
const CURTAIN_SPEED: f32 = 0.7;
const CURTAIN_GAP_LANES: i32 = 2;
/// The gap is at most this many lanes from the ship.
const CURTAIN_GAP_REACH: i32 = 3;
const SWEEP_SPEED: f32 = per_second(200.0);
const SWEEP_PIXELS: f32 = 280.0;
/// A sweep stops this far from a wall, which leaves room for a ship.
const SWEEP_MARGIN: f32 = 100.0;
const HATCH_DRIFT: Vec2 = vec2(per_second(80.0), per_second(45.0));
const MOST_HATCHLINGS: usize = 4;
const HIT_POINTS: u32 = 10;
const PART_POINTS: u32 = 100;
const FLASH_TICKS: u8 = 4;
pub(super) const BURN_TICKS: u32 = ticks(2.6);
const BURST_TICKS: u32 = ticks(0.2);
/// About the hull's centre.
const BURN_HALF_SIZE: Vec2 = vec2(220.0, 70.0);

impl Arcade {
    pub(super) fn advance_boss(&mut self) {
        let (Some(boss), Some(plan)) = (&mut self.boss, self.stage.plan().boss_plan()) else { return };
        // A beam stays on the part that fires it.
        let is_still = boss.is_beaten() || self.field.beams.iter().any(|beam| beam.source.is_some());
        boss.advance(plan, is_still);
        if boss.is_beaten() {
            return self.burn_boss();
        }
        for index in Vec::from_iter(boss.awake(plan).map(|(index, ..)| index)) {
            self.work_part(index, &plan.parts[index]);
        }
    }

    fn work_part(&mut self, index: usize, plan: &PartPlan) {
        let (is_battle_on, period) = (self.field.is_battle_on(), ticks(plan.period));
        let is_any_slamming =
            self.boss.iter().flat_map(|boss| &boss.parts).any(|part| part.slam.is_some() && part.health > 0);
        let Some(part) = self.boss.as_mut().map(|boss| &mut boss.parts[index]) else { return };
        let hitbox = part.hitbox(plan);
        if let Some(slam) = part.slam {
            if slam.age == Slam::RISING {
                part.open = Slam::LEAVING - Slam::RISING;
            }
            if slam.age == Slam::LANDED {
                self.field.tell(Event::Slammed { at: hitbox.motion.at + Vec2::Y * hitbox.half_size.y });
            }
            if slam.is_harmful() {
                self.field.strike_ships(hitbox);
                self.field.crush_obstacles(std::iter::once(hitbox));
            }
        }
        part.ticks_to_attack = part.ticks_to_attack.saturating_sub(is_battle_on.into());
        let attack = plan.attacks[usize::from(part.turn) % plan.attacks.len()];
        // One slam at a time, so that a shut part never hides an open one.
        let must_wait = part.slam.is_some() || (attack == Attack::Slam && is_any_slamming);
        if part.ticks_to_attack > 0 || must_wait || !is_battle_on {
            return;
        }
        (part.turn, part.ticks_to_attack) = (part.turn.wrapping_add(1), period);
        let ship = self.field.nearest_ship(hitbox.motion.at.x);
        match attack {
            Attack::Slam => part.slam = Some(Slam { x: ship.x, age: 0 }),
            Attack::Sweep | Attack::Strike => part.open = OPEN_TICKS + Beam::WARNING_TICKS,
            _ => part.open = OPEN_TICKS,
        }
        self.attack(attack, hitbox.motion.at + Vec2::Y * plan.half_size.y / 2.0, ship);
    }

    fn attack(&mut self, attack: Attack, muzzle: Vec2, ship: Vec2) {
        let more_shots = if self.is_second_loop() { SECOND_LOOP_SPREAD } else { 0 };
        let (speed, field) = (self.shot_speed(), &mut self.field);
        match attack {
            Attack::Slam => field.tell(Event::Warned { x: ship.x }),
            Attack::Shot(kind) => field.enemy_shots.push(EnemyShot::new(kind, muzzle, speed, ship)),
            Attack::Spread(kind, count) => {
                let count = count + more_shots;
                let aim = (ship - muzzle).normalize_or(Vec2::Y) * speed;
                let turns =
                    (0..count).map(|place| (f32::from(place) - f32::from(count - 1) / 2.0) * SPREAD_RADIANS);
                let shots =
                    turns.map(|turn| EnemyShot::thrown(kind, muzzle, Vec2::from_angle(turn).rotate(aim)));
                field.enemy_shots.extend(shots);
            }
            Attack::Curtain(kind) => {
                let lanes = (FIELD_WIDTH / LANE_WIDTH) as i32;
                let near = lane_of(ship) + field.rng.range(-CURTAIN_GAP_REACH..CURTAIN_GAP_REACH);
                let gap = near.clamp(0, lanes - CURTAIN_GAP_LANES);
                for lane in (0..lanes).filter(|lane| !(gap..gap + CURTAIN_GAP_LANES).contains(lane)) {
                    let at = vec2((lane as f32 + 0.5) * LANE_WIDTH, muzzle.y);
                    field.enemy_shots.push(EnemyShot::thrown(kind, at, Vec2::Y * speed * CURTAIN_SPEED));
                }
            }
            Attack::Strike => field.add_beam(Beam::lightning(ship.x)),
            Attack::Sweep => {
                let side = (ship.x - muzzle.x).signum();
                let end = (muzzle.x + side * SWEEP_PIXELS).clamp(SWEEP_MARGIN, FIELD_WIDTH - SWEEP_MARGIN);
                let burning = ((end - muzzle.x).abs() / SWEEP_SPEED) as u32 + 1;
                field.add_beam(Beam::laser(Some(muzzle), muzzle.x, side * SWEEP_SPEED, burning));
            }
            Attack::Hatch(kind) => self.hatch(kind, muzzle, ship),
        }
        if let Attack::Shot(kind) | Attack::Spread(kind, _) | Attack::Curtain(kind) = attack {
            self.field.tell(Event::EnemyFired { kind, at: muzzle });
        }
    }

    fn hatch(&mut self, kind: Kind, at: Vec2, ship: Vec2) {
        if self.fleet.enemies.iter().filter(|enemy| enemy.post.is_none()).count() >= MOST_HATCHLINGS {
            return;
        }
        let mut enemy =
            Enemy::loose(kind, at, Act::Drifting(HATCH_DRIFT * vec2((ship.x - at.x).signum(), 1.0)));
        if matches!(kind, Kind::Hornet | Kind::Captor) {
            enemy.begin_dive(ship.x);
        }
        self.fleet.enemies.push(enemy);
        self.field.tell(Event::Hatched { kind, at });
    }

    pub(super) fn damage_part(&mut self, index: usize, damage: u8, at: Vec2) {
        let (Some(boss), Some(plan)) = (&mut self.boss, self.stage.plan().boss_plan()) else { return };
        let part = &mut boss.parts[index];
        let damage = damage.min(part.health);
        (part.health, part.flash) = (part.health - damage, FLASH_TICKS);
        let lost_at = (part.health == 0).then_some(part.motion.at);
        let is_phase_over = boss.awake(plan).next().is_none();
        boss.phase += usize::from(is_phase_over);
        let is_beaten = boss.is_beaten();

        self.field.tell(Event::PartHit { at });
        self.earn(HIT_POINTS * u32::from(damage));
        if let Some(at) = lost_at {
            let points = self.earn(PART_POINTS);
            self.field.events.extend([Event::PartLost { at }, Event::Scored { points, at }]);
        }
        if is_phase_over {
            self.field.dispel_enemy_shots();
            self.field.tell(Event::BossRoared);
        }
        if is_beaten {
            self.rocks.clear();
            self.rout_fleet();
        }
    }

    fn burn_boss(&mut self) {
        let Some(boss) = self.boss.as_mut().filter(|boss| boss.burning < BURN_TICKS) else { return };
        boss.burning += 1;
        if boss.burning == BURN_TICKS {
            self.field.events.extend(boss.parts.iter().map(|part| Event::Burst { at: part.motion.at }));
            self.field.tell(Event::BossFell);
        } else if boss.burning.is_multiple_of(BURST_TICKS) {
            let rng = &mut self.field.rng;
            let near = rng.pick(&boss.parts).map_or(boss.motion.at, |part| part.motion.at);
            let at = near.lerp(boss.motion.at + rng.direction() * BURN_HALF_SIZE, rng.unit() / 2.0);
            self.field.tell(Event::BossBurned { at });
        }
    }
}
