//! What a shot fired now would meet in Arcade, from each place. Everything is taken to keep its speed.

use crate::rules::arcade::{Act, Arcade, Chain, Enemy, RockKind};
use crate::rules::{FIELD_WIDTH, Hitbox, Kind, SHIP_SHOT_HALF_SIZE, Ship, ShipShot, Weapon};
use crate::stages::boss_plan::Guard;

/// A shield or a shape that changes within this many ticks of the hit is not trusted.
const RHYTHM_MARGIN_TICKS: f32 = 3.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Quarry {
    /// Its kill is a link of this kind.
    Enemy(Kind),
    /// Worth a shot, whatever the chain wants: a saucer, a mirror to crack, a boss's open part.
    Free,
    Obstacle,
    /// It only stops the shot.
    Guarded,
}

#[derive(Clone, Copy, Debug)]
pub struct Prospect {
    pub quarry: Quarry,
    /// From where it is hit in the middle.
    pub x: f32,
    pub y: f32,
    pub half_width: f32,
    /// Pixels a tick, to the right.
    pub speed: f32,
    /// Ticks from the shot to the hit.
    pub flight: f32,
    /// How much more it is wanted than others, in pixels of walking.
    pub worth: f32,
}

pub struct Prospects {
    pub list: Vec<Prospect>,
    /// As it will be once the shots in the air have hit.
    pub chain: Chain,
}

impl Prospects {
    pub fn of(game: &Arcade, ship: &Ship) -> Self {
        let mut enemies = Vec::from_iter(game.fleet.enemies.iter().filter(|enemy| enemy.is_in_sight()));
        let mut chain = game.chain;
        for shot in &game.field.ship_shots {
            let Some(index) = victim_of(shot, &enemies, game.wind()) else { continue };
            let victim = enemies.swap_remove(index);
            let kind = victim.shape();
            if chain.fever == 0 && chain.takes(kind) && kind != Kind::Saucer && victim.is_in_formation() {
                chain.link(Some(kind));
            }
        }
        let weapon = ship.weapon.map(|(weapon, _)| weapon).filter(|_| chain.fever == 0);
        let gun = Gun { y: ship.muzzle().y, speed: game.shot_speed_of(weapon), wind: game.wind() };
        let mut list =
            Vec::from_iter(enemies.into_iter().filter_map(|enemy| gun.at_enemy(enemy, weapon, game)));
        list.extend(gun.at_boss(game));
        list.extend(game.field.bonus.ship.and_then(|ship| gun.at(ship.hitbox(), Quarry::Free, 200.0)));
        if weapon != Some(Weapon::Rail) {
            let ice = game.rocks.iter().filter(|rock| rock.kind == RockKind::Ice);
            list.extend(ice.filter_map(|rock| gun.at(rock.hitbox(), Quarry::Guarded, 0.0)));
            let obstacles =
                game.field.obstacles.iter().filter(|_| game.are_obstacles_in_the_way() && chain.fever == 0);
            list.extend(obstacles.filter_map(|obstacle| gun.at(obstacle.hitbox(), Quarry::Obstacle, 0.0)));
        }
        Self { list, chain }
    }

    /// Those in the way of a shot from `x` that strays by up to `margin`.
    pub fn over(&self, x: f32, margin: f32) -> impl Iterator<Item = &Prospect> {
        self.list
            .iter()
            .filter(move |other| (other.x - x).abs() < other.half_width + SHIP_SHOT_HALF_SIZE.x + margin)
    }
}

fn victim_of(shot: &ShipShot, enemies: &[&Enemy], wind: f32) -> Option<usize> {
    let gun = Gun { y: shot.motion.at.y, speed: shot.speed, wind };
    let prospects = enemies.iter().enumerate().filter(|(_, enemy)| enemy.is_solid());
    let prospects =
        prospects.filter_map(|(index, enemy)| Some((index, gun.at(enemy.hitbox(), Quarry::Free, 0.0)?)));
    let hit = prospects.filter(|(_, prospect)| (prospect.x - shot.motion.at.x).abs() < prospect.half_width);
    let (index, _) = hit.max_by_key(|(_, prospect)| prospect.y as i32)?;
    let enemy = enemies[index];
    (!enemy.is_shielded() && !enemy.is_reflecting() && !enemy.is_nimble()).then_some(index)
}

/// A shot at this height, going up at `speed` and sideways with the `wind`.
#[derive(Clone, Copy)]
struct Gun {
    y: f32,
    speed: f32,
    wind: f32,
}

impl Gun {
    fn at(self, Hitbox { motion, half_size }: Hitbox, quarry: Quarry, worth: f32) -> Option<Prospect> {
        let step = motion.last_step();
        let flight = (self.y - motion.at.y - half_size.y).max(0.0) / (self.speed + step.y).max(1.0);
        let at = motion.at + step * flight;
        let (x, half_width) = (at.x - self.wind * flight, half_size.x);
        (motion.at.y < self.y && (0.0..FIELD_WIDTH).contains(&at.x)).then_some(Prospect {
            quarry,
            x,
            y: at.y,
            half_width,
            speed: step.x,
            flight,
            worth,
        })
    }

    fn at_enemy(self, enemy: &Enemy, weapon: Option<Weapon>, game: &Arcade) -> Option<Prospect> {
        let worth = match enemy.kind {
            Kind::Saucer | Kind::Queen => 150.0,
            _ if enemy.captive.is_some() => 200.0,
            _ => 0.0,
        };
        let mut prospect = self.at(enemy.hitbox(), Quarry::Free, worth)?;
        // A march turns at the wall.
        let overshoot =
            (prospect.speed * prospect.flight).abs() - game.fleet.room_to_march(enemy).unwrap_or(FIELD_WIDTH);
        prospect.x -= 2.0 * overshoot.max(0.0) * prospect.speed.signum();
        let mut then = *enemy;
        then.clock = enemy.clock.saturating_add(prospect.flight as u32);
        let is_changing = enemy
            .ticks_to_change()
            .is_some_and(|left| (left as f32 - prospect.flight).abs() < RHYTHM_MARGIN_TICKS);
        let pierces = matches!(weapon, Some(Weapon::Rail | Weapon::Bomb));
        let quarry = match enemy.kind {
            _ if is_changing || (then.is_shielded() && !pierces) => Quarry::Guarded,
            _ if then.is_cloaked() => return None,
            Kind::Saucer => Quarry::Free,
            _ if game.boss.is_some() => Quarry::Free,
            _ if enemy.act != Act::Entering && !enemy.is_in_formation() => Quarry::Free,
            _ => Quarry::Enemy(then.shape()),
        };
        Some(Prospect { quarry, ..prospect })
    }

    fn at_boss(self, game: &Arcade) -> impl Iterator<Item = Prospect> {
        let parts = game.boss.iter().zip(game.plan().boss_plan()).flat_map(|(boss, plan)| boss.awake(plan));
        parts.filter_map(move |(_, part, plan)| {
            let prospect = self.at(part.hitbox(plan), Quarry::Free, 120.0)?;
            match plan.guard {
                Guard::Bare => Some(prospect),
                _ if part.open as f32 > prospect.flight + RHYTHM_MARGIN_TICKS => Some(prospect),
                Guard::Cloak => None,
                Guard::Armour | Guard::Mirror => Some(Prospect { quarry: Quarry::Guarded, ..prospect }),
            }
        })
    }
}
