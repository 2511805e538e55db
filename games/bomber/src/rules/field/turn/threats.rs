//! Each Monster's special act: when it gives its warning, and what follows.

use crate::rules::field::event::{Event, Source};
use crate::rules::field::explosion::Explosion;
use crate::rules::field::monster::{Act, DIZZY_TURNS, FIREFLY_STRENGTH, Monster, RECOVERY_TURNS};
use crate::rules::field::state::Field;
use crate::rules::field::timer::Timer;
use crate::stages::{Block, Direction, Kind};

const GLOW_TURNS: u16 = 90;
const CURL_TURNS: u16 = 45;
const CROUCH_TURNS: u16 = 45;
const MEAL_TURNS: u16 = 40;
const SPIT_TURNS: u16 = 70;
const SHOVE_TURNS: u16 = 40;
const UNMASK_TURNS: u16 = 45;
const LIGHTNING_TURNS: u16 = 90;
const SPIT_CELLS: u8 = 4;
const SPINE_CELLS: u8 = 3;
const LIGHTNING_STRENGTH: u8 = 1;
/// Cells within which each notices a player.
const FIREFLY_SIGHT: i32 = 4;
const ARMADILLO_SIGHT: i32 = 7;
const MASK_SIGHT: i32 = 2;
const CLOUD_SIGHT: i32 = 5;

impl Field {
    /// Says whether the Monster stays where it is.
    pub(super) fn threaten(&mut self, monster: &mut Monster) -> bool {
        let (cell, kind, ahead) = (monster.body.cell, monster.kind, monster.facing);
        let threat = match kind {
            Kind::Frog => {
                let way = self.pick_way(monster, |field, way| field.landing(cell, way).is_some());
                monster.hop = [cell, way.and_then(|way| self.landing(cell, way)).unwrap_or(cell)];
                way.map(|way| (way, CROUCH_TURNS))
            }
            Kind::Mask if self.grid.block(cell) == Block::Soft => {
                if self.nearest_prey(cell, MASK_SIGHT).is_none() {
                    monster.begin(Act::Resting, 0);
                    return true;
                }
                Some((ahead, UNMASK_TURNS))
            }
            _ if monster.recovery > 0 => None,
            Kind::Bat => {
                monster.recovery = RECOVERY_TURNS;
                monster.begin(Act::Resting, DIZZY_TURNS);
                return true;
            }
            Kind::Firefly => self.nearest_prey(cell, FIREFLY_SIGHT).map(|_| (ahead, GLOW_TURNS)),
            Kind::Armadillo => self.prey_in_sight(cell, ARMADILLO_SIGHT).map(|way| (way, CURL_TURNS)),
            Kind::Anteater | Kind::Beetle => {
                let way = Direction::ALL.into_iter().find(|way| self.bomb_at(cell.next(*way)).is_some());
                way.map(|way| (way, if kind == Kind::Beetle { SHOVE_TURNS } else { MEAL_TURNS }))
            }
            Kind::Piranha | Kind::Cactus | Kind::Cloud => self.take_aim(monster),
            _ => None,
        };
        let Some((way, turns)) = threat else { return false };
        monster.facing = way;
        monster.begin(Act::Warning, turns);
        self.events.push(Event::Threatened { cell, kind });
        true
    }

    /// Those that strike from afar mark the Cells as they warn.
    fn take_aim(&mut self, monster: &Monster) -> Option<(Direction, u16)> {
        let cell = monster.body.cell;
        let (way, blast, turns) = match monster.kind {
            Kind::Piranha => {
                let way = self.prey_in_sight(cell, SPIT_CELLS.into())?;
                (way, Explosion::jet(cell, way, SPIT_CELLS), SPIT_TURNS)
            }
            Kind::Cactus => (
                self.prey_in_sight(cell, SPINE_CELLS.into())?,
                Explosion::wild(cell, SPINE_CELLS),
                SPIT_TURNS,
            ),
            _ => {
                let bolt = Explosion::wild(self.nearest_prey(cell, CLOUD_SIGHT)?, LIGHTNING_STRENGTH);
                (monster.facing, Explosion { source: Source::Lightning, ..bolt }, LIGHTNING_TURNS)
            }
        };
        self.timers.push(Timer::blast(blast, turns));
        Some((way, turns))
    }

    pub(super) fn carry_out_threat(&mut self, monster: &mut Monster) {
        let (cell, ahead) = (monster.body.cell, monster.body.cell.next(monster.facing));
        monster.recovery = RECOVERY_TURNS;
        monster.begin(Act::Resting, DIZZY_TURNS);
        match monster.kind {
            Kind::Firefly => self.set_off(Explosion::wild(cell, FIREFLY_STRENGTH)),
            Kind::Anteater if self.bomb_at(ahead).is_some() => {
                self.bombs.retain(|bomb| bomb.body.cell != ahead);
                self.events.push(Event::BombEaten { cell: ahead });
            }
            Kind::Beetle => self.kick(ahead, monster.facing, u8::MAX),
            Kind::Mask => {
                self.smash(cell, None);
                monster.begin(Act::Resting, UNMASK_TURNS);
            }
            Kind::Frog => monster.begin(Act::Hopping, 0),
            Kind::Armadillo => monster.begin(Act::Rolling, 0),
            _ => {}
        }
    }
}
