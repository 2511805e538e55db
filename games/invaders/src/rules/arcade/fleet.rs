//! All the squads and enemies of a stage, and how they move.

use kit::{Vec2, vec2};
use serde::{Deserialize, Serialize};

use super::enemy::{Act, Enemy, TRACTOR_TICKS};
use super::squad::{Post, Squad};
use crate::rules::event::Event;
use crate::rules::field::Field;
use crate::rules::geometry::{ENEMY_HALF_SIZE, GROUND_Y};
use crate::stages::plan::SquadPlan;
use crate::stages::{Kind, per_second};

const RETURN_SPEED: f32 = per_second(300.0);
const HUNT_SPEED: f32 = per_second(230.0);
const HOVER_Y: f32 = 330.0;
/// A captor with no post to go back to cruises with its catch.
const CRUISE: Vec2 = vec2(per_second(110.0), 0.0);
/// A diver that has gone by comes back from here.
const ABOVE_THE_SCREEN_Y: f32 = -20.0;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Fleet {
    /// Spent ones stay, so that a post can name its squad by place.
    pub(super) squads: Vec<Squad>,
    pub enemies: Vec<Enemy>,
}

impl Fleet {
    pub(super) fn launch(&mut self, plan: &SquadPlan) {
        let squad = Squad::new(plan, self.squads.len());
        for &(post, kind) in &squad.roll {
            let at = squad.way_in(post).unwrap_or_else(|| squad.place(post));
            self.enemies.push(Enemy::posted(kind, post, at, Act::Entering));
        }
        self.squads.push(squad);
    }

    /// Neither a fever's saucers nor those who have no post hold up a wave.
    pub fn is_beaten(&self) -> bool {
        self.enemies.iter().all(|enemy| enemy.kind == Kind::Saucer || enemy.post.is_none())
    }

    pub(super) fn squad_of(&self, enemy: &Enemy) -> Option<&Squad> {
        enemy.post.map(|post| &self.squads[post.squad])
    }

    /// How far it can go before its squad turns at a wall.
    pub fn room_to_march(&self, enemy: &Enemy) -> Option<f32> {
        self.squad_of(enemy).filter(|_| enemy.is_in_formation()).map(|squad| squad.room)
    }

    /// Those who sink with their squad, and so can land.
    pub fn ranks(&self) -> impl Iterator<Item = &Enemy> + Clone {
        let is_sinking = |squad: &Squad| !squad.is_passing() && !squad.is_retreating;
        let at_post = self.enemies.iter().filter(|enemy| enemy.act == Act::AtPost);
        at_post.filter(move |enemy| self.squad_of(enemy).is_some_and(is_sinking))
    }

    /// The lowest point of the ranks.
    pub fn bottom(&self) -> f32 {
        self.ranks().map(|enemy| enemy.motion.at.y + ENEMY_HALF_SIZE.y).fold(0.0, f32::max)
    }

    pub(super) fn is_held(&self, post: Post) -> bool {
        self.enemies.iter().any(|enemy| enemy.post == Some(post))
    }

    /// Gives those who have left the field.
    pub(super) fn advance(&mut self, field: &mut Field) -> Vec<Enemy> {
        for (index, squad) in self.squads.iter_mut().enumerate() {
            let living =
                self.enemies.iter().filter_map(|enemy| enemy.post).filter(|post| post.squad == index);
            if squad.advance(living, field.is_battle_on()) {
                field.tell(Event::SteppedDown);
            }
        }
        let has_left = |enemy: &mut Enemy| {
            let squad = enemy.post.map(|post| (&self.squads[post.squad], post));
            enemy.count_down();
            act(enemy, squad, field);
            squad.map_or(enemy.motion.at.y > GROUND_Y, |(squad, post)| squad.has_passed(post))
        };
        self.enemies.extract_if(.., has_left).collect()
    }

    pub(super) fn is_possible(&self, seats: usize) -> bool {
        let is_possible = |enemy: &Enemy| {
            enemy.motion.is_possible()
                && enemy.post.is_none_or(|post| post.squad < self.squads.len())
                && enemy.captive.is_none_or(|seat| seat < seats)
                && enemy.aside.0.abs().max(enemy.aside.1.abs()) < GROUND_Y
        };
        let is_own = |(index, squad): (usize, &Squad)| squad.roll.iter().all(|(post, _)| post.squad == index);
        self.squads.iter().all(Squad::is_possible)
            && self.squads.iter().enumerate().all(is_own)
            && self.enemies.iter().all(is_possible)
    }
}

fn act(enemy: &mut Enemy, squad: Option<(&Squad, Post)>, field: &mut Field) {
    let at = enemy.motion.at;
    let home = squad.map_or(at, |(squad, post)| squad.place(post) + Vec2::X * enemy.aside.0);
    match enemy.act {
        Act::Entering => match squad.and_then(|(squad, post)| squad.way_in(post)) {
            Some(place) => enemy.motion.move_to(place),
            None => {
                enemy.motion.move_to(home);
                enemy.act = Act::AtPost;
            }
        },
        Act::AtPost => enemy.motion.move_to(home),
        Act::Rearing(0) => {
            enemy.motion.rest();
            enemy.begin_dive(field.nearest_ship(at.x).x);
        }
        Act::Rearing(left) => {
            enemy.motion.move_to(home);
            enemy.act = Act::Rearing(left - 1);
        }
        Act::Diving(_) if at.y > GROUND_Y && squad.is_some() => {
            enemy.motion.at = vec2(home.x, ABOVE_THE_SCREEN_Y);
            enemy.motion.rest();
            enemy.act = Act::Returning;
        }
        Act::Diving(_) | Act::Drifting(_) => enemy.ram(field.nearest_ship(at.x).x),
        Act::Hunting(x) => {
            if enemy.fly_to(vec2(x, HOVER_Y), HUNT_SPEED) {
                enemy.act = Act::Beaming(0);
                field.tell(Event::CaptorBeamed { x });
            }
        }
        Act::Beaming(age) => {
            enemy.motion.rest();
            enemy.act = if age < TRACTOR_TICKS.0 { Act::Beaming(age + 1) } else { Act::Returning };
        }
        Act::Returning if squad.is_none() => {
            enemy.act = if enemy.captive.is_some() { Act::Drifting(CRUISE) } else { Act::Diving(Vec2::ZERO) };
        }
        Act::Returning => {
            if enemy.fly_to(home, RETURN_SPEED) {
                enemy.act = Act::AtPost;
            }
        }
    }
}
