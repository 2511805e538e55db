//! The Bosses' tricks.

use crate::controls::DETONATE;
use crate::rules::field::bomb::Bomb;
use crate::rules::field::boss::{Boss, LOBBED_FUSE_TURNS, STRIKE_STRENGTH, Strike, Trick};
use crate::rules::field::character::Character;
use crate::rules::field::event::Event;
use crate::rules::field::explosion::Explosion;
use crate::rules::field::monster::ROLL_SPEED;
use crate::rules::field::state::Field;
use crate::stages::{Block, Cell, Direction, Kind, World};

/// By world: the warning before a trick, and the rest after it.
const WINDUP_TURNS: [u16; 4] = [55, 50, 45, 38];
const WINDED_TURNS: [u16; 4] = [230, 210, 195, 180];
/// By world: from one trick's start to the next, at full health. Each lost hit point takes some off.
const RECOVERY_TURNS: [u16; 4] = [720, 620, 560, 480];
const RECOVERY_TURNS_A_WOUND: u16 = 45;
const STRIKE_TURNS: u16 = 75;
const STRIKE_STAGGER_TURNS: u16 = 12;
const MOST_BROOD: usize = 3;

impl Boss {
    const fn winded(self) -> Trick {
        Trick::Winded(WINDED_TURNS[self.world as usize])
    }

    fn wounds(self) -> u16 {
        (self.full_health() - self.health).into()
    }
}

impl Field {
    pub(super) fn play_tricks(&mut self) {
        let seat = self.characters.len() - 1;
        let character = &self.characters[seat];
        let Some(mut boss) = character.boss.filter(|_| character.is_alive()) else {
            return self.strikes.clear();
        };
        let (cell, is_asked) = (character.body.cell, character.controls.pressed(DETONATE));
        boss.recovery = boss.recovery.saturating_sub(1);
        boss.trick = match boss.trick {
            Trick::None if is_asked && boss.recovery == 0 => {
                boss.recovery = RECOVERY_TURNS[boss.world as usize] - RECOVERY_TURNS_A_WOUND * boss.wounds();
                let facing = self.prey_in_sight(cell, self.grid.width).unwrap_or(Direction::Down);
                let character = &mut self.characters[seat];
                character.body.centre();
                (character.facing, character.is_walking) = (facing, false);
                self.events.push(Event::TrickBegun { cell, world: boss.world });
                Trick::Windup(WINDUP_TURNS[boss.world as usize])
            }
            Trick::None | Trick::Winded(0) => Trick::None,
            Trick::Windup(0) => self.release_trick(boss, cell),
            Trick::Windup(turns) => Trick::Windup(turns - 1),
            Trick::Winded(turns) => Trick::Winded(turns - 1),
            Trick::Charging => self.charge(boss, seat),
        };
        self.characters[seat].boss = Some(boss);
        self.land_strikes(seat);
    }

    fn release_trick(&mut self, boss: Boss, cell: Cell) -> Trick {
        match boss.world {
            World::Garden => self.hatch(boss, cell),
            World::Beach => self.rain(3 + boss.wounds() / 2, true, cell),
            World::Mine => self.rain(4 + boss.wounds() / 2, false, cell),
            World::Carnival => return Trick::Charging,
        }
        boss.winded()
    }

    fn hatch(&mut self, boss: Boss, cell: Cell) {
        if self.living_monsters().count() < MOST_BROOD {
            self.add_monster(if boss.health > 1 { Kind::Snail } else { Kind::Wasp }, cell);
            self.events.push(Event::Hatched { cell });
        }
    }

    /// The first falls where a player stands, and the rest around it.
    fn rain(&mut self, count: u16, is_bomb: bool, boss: Cell) {
        const SCATTER_CELLS: i32 = 4;
        const TRIES: usize = 40;
        let Some(target) = self.nearest_prey(boss, i32::MAX) else { return };
        let (mut cell, mut made) = (target, 0);
        for _ in 0..TRIES {
            let is_clear = self.strikes.iter().all(|strike| strike.cell.distance(cell) > 2);
            if made < count && is_clear && self.grid.block(cell) == Block::None && cell.distance(boss) > 2 {
                self.strikes.push(Strike {
                    cell,
                    turns: STRIKE_TURNS + made * STRIKE_STAGGER_TURNS,
                    is_bomb,
                });
                made += 1;
            }
            let [across, down] = [(); 2].map(|()| self.rng.range(-SCATTER_CELLS..SCATTER_CELLS + 1));
            cell = target.toward(Direction::Right, across).toward(Direction::Down, down);
        }
    }

    fn land_strikes(&mut self, seat: usize) {
        for index in 0..self.strikes.len() {
            let strike = &mut self.strikes[index];
            strike.turns = strike.turns.saturating_sub(1);
            match self.strikes[index] {
                Strike { turns: 0, cell, is_bomb: false } => {
                    self.explosions.push(Explosion::wild(cell, STRIKE_STRENGTH));
                    self.events.push(Event::Exploded { cell, strength: STRIKE_STRENGTH });
                }
                Strike { turns: 0, cell, .. } if self.bomb_at(cell).is_none() => {
                    let bomb = Bomb::new(cell, seat as u8, &self.characters[seat]);
                    self.bombs.push(Bomb { fuse: LOBBED_FUSE_TURNS, ..bomb });
                    self.events.push(Event::Laid { cell });
                }
                _ => {}
            }
        }
        self.strikes.retain(|strike| strike.turns > 0);
    }

    /// The ox runs until something stops it: it smashes a Soft Block, and sends a Bomb flying.
    fn charge(&mut self, boss: Boss, seat: usize) -> Trick {
        let Character { mut body, facing, powers, .. } = self.characters[seat];
        let mut trick = Trick::Charging;
        for _ in 0..ROLL_SPEED.strides(&mut body.carry) {
            let ahead = body.cell.next(facing);
            if body.along(facing) < 0 || self.is_open_to(&powers, ahead) {
                body.nudge(facing);
                continue;
            }
            if self.grid.block(ahead) == Block::Soft {
                self.scorch(ahead, None);
            }
            self.kick(ahead, facing, seat as u8);
            self.events.push(Event::Thudded { cell: body.cell });
            trick = boss.winded();
            break;
        }
        self.characters[seat].body = body;
        trick
    }
}
