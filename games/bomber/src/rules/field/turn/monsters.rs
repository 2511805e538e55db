//! What Monsters do. Each goes from the centre of one Cell to the next, and chooses there.

use crate::rules::field::body::Body;
use crate::rules::field::event::Event;
use crate::rules::field::explosion::Explosion;
use crate::rules::field::monster::{Act, DIZZY_TURNS, FIREFLY_STRENGTH, Monster};
use crate::rules::field::state::Field;
use crate::stages::{Block, Cell, Direction, Kind, MOST_MONSTERS};

const CORPSE_TURNS: u16 = 50;
/// A Monster that has just appeared waits this long.
const WAKING_TURNS: u16 = 40;
const GLOW_TURNS: u16 = 90;
const CURL_TURNS: u16 = 45;
const CROUCH_TURNS: u16 = 45;
const MEAL_TURNS: u16 = 40;
const FROG_REST_TURNS: u16 = 50;
/// Between one special act and the next. A full anteater eats nothing, which is when to bomb it.
const RECOVERY_TURNS: u16 = 330;

impl Monster {
    fn begin(&mut self, act: Act, turns: u16) {
        (self.act, self.turns) = (act, turns);
    }
}

impl Field {
    pub fn add_monster(&mut self, kind: Kind, cell: Cell) {
        let is_free = |id: &u8| self.monsters.iter().all(|monster| monster.id != *id);
        let Some(id) = (0..MOST_MONSTERS as u8).find(is_free) else { return };
        self.monsters.push(Monster {
            id,
            kind,
            body: Body::on(cell),
            facing: Direction::ALL[self.rng.below(4) as usize],
            health: kind.traits().health,
            grace: 0,
            act: Act::Resting,
            turns: WAKING_TURNS,
            recovery: if kind == Kind::Firefly { self.rng.below(RECOVERY_TURNS.into()) as u16 } else { 0 },
            hop: [cell; 2],
        });
    }

    pub fn is_open_to_monster(&self, kind: Kind, cell: Cell) -> bool {
        let block = self.grid.block(cell);
        (block == Block::None || block == Block::Soft && kind == Kind::Ghost) && self.bomb_at(cell).is_none()
    }

    pub(super) fn move_monsters(&mut self) {
        self.monsters.retain(|monster| monster.health > 0 || monster.turns < CORPSE_TURNS);
        for index in 0..self.monsters.len() {
            let mut monster = self.monsters[index];
            monster.body.begin_turn();
            monster.grace = monster.grace.saturating_sub(1);
            monster.recovery = monster.recovery.saturating_sub(1);
            match monster.act {
                _ if monster.health == 0 => monster.turns += 1,
                Act::Resting | Act::Warning if monster.turns > 0 => monster.turns -= 1,
                Act::Resting => monster.act = Act::Walking,
                Act::Warning => self.carry_out_threat(&mut monster),
                Act::Walking | Act::Rolling | Act::Hopping => self.advance(&mut monster),
            }
            self.monsters[index] = monster;
        }
    }

    fn advance(&mut self, monster: &mut Monster) {
        for _ in 0..monster.speed().strides(&mut monster.body.carry) {
            if monster.act == Act::Walking && monster.body.is_centred() {
                self.choose(monster);
            }
            let is_blocked = monster.body.along(monster.facing) >= 0
                && !self.is_open_to_monster(monster.kind, monster.body.cell.next(monster.facing));
            match monster.act {
                Act::Resting | Act::Warning => return,
                Act::Hopping if monster.body.is_centred() && monster.body.cell == monster.hop[1] => {
                    return self.come_to_rest(monster, FROG_REST_TURNS);
                }
                Act::Hopping if self.grid.contains(monster.body.cell.next(monster.facing)) => {}
                Act::Hopping if monster.body.along(monster.facing) >= 0 => {
                    return self.come_to_rest(monster, FROG_REST_TURNS);
                }
                Act::Rolling if is_blocked => return self.come_to_rest(monster, DIZZY_TURNS),
                Act::Walking if is_blocked && monster.body.is_centred() => return,
                Act::Walking if is_blocked => monster.facing = monster.facing.reversed(),
                _ => {}
            }
            monster.body.nudge(monster.facing);
        }
    }

    fn come_to_rest(&mut self, monster: &mut Monster, turns: u16) {
        monster.body.centre();
        monster.begin(Act::Resting, turns);
        self.events.push(Event::Thudded { cell: monster.body.cell });
    }

    /// At the centre of a Cell: a special act if one is due, or else the way on.
    fn choose(&mut self, monster: &mut Monster) {
        let (cell, kind) = (monster.body.cell, monster.kind);
        let is_ready = monster.recovery == 0;
        let threat = match kind {
            Kind::Firefly if is_ready && self.nearest_prey(cell, 4).is_some() => {
                Some((monster.facing, GLOW_TURNS))
            }
            Kind::Armadillo if is_ready => self.prey_in_sight(cell, 7).map(|way| (way, CURL_TURNS)),
            Kind::Anteater if is_ready => {
                let way = Direction::ALL.into_iter().find(|way| self.bomb_at(cell.next(*way)).is_some());
                way.map(|way| (way, MEAL_TURNS))
            }
            Kind::Frog => {
                let way = self.pick_way(monster, |field, way| field.landing(cell, way).is_some());
                monster.hop = [cell, way.and_then(|way| self.landing(cell, way)).unwrap_or(cell)];
                way.map(|way| (way, CROUCH_TURNS))
            }
            _ => None,
        };
        if let Some((way, turns)) = threat {
            monster.facing = way;
            monster.begin(Act::Warning, turns);
            self.events.push(Event::Threatened { cell, kind });
        } else if let Some(way) =
            self.pick_way(monster, |field, way| field.is_open_to_monster(kind, cell.next(way)))
        {
            monster.facing = way;
        }
    }

    fn carry_out_threat(&mut self, monster: &mut Monster) {
        let cell = monster.body.cell;
        monster.recovery = RECOVERY_TURNS;
        match monster.kind {
            Kind::Firefly => {
                self.explosions.push(Explosion::wild(cell, FIREFLY_STRENGTH));
                self.events.push(Event::Exploded { cell, strength: FIREFLY_STRENGTH });
                monster.begin(Act::Resting, DIZZY_TURNS);
            }
            Kind::Anteater => {
                let meal = cell.next(monster.facing);
                if self.bomb_at(meal).is_some() {
                    self.bombs.retain(|bomb| bomb.body.cell != meal);
                    self.events.push(Event::BombEaten { cell: meal });
                }
                monster.begin(Act::Resting, DIZZY_TURNS);
            }
            Kind::Frog => monster.act = Act::Hopping,
            _ => monster.act = Act::Rolling,
        }
    }

    /// A frog goes two Cells, over anything but a Hard Block, or else one.
    pub fn landing(&self, from: Cell, way: Direction) -> Option<Cell> {
        let reach = if self.grid.block(from.next(way)).is_hard() { 0 } else { 2 };
        (1..=reach)
            .rev()
            .map(|cells| from.toward(way, cells))
            .find(|to| self.is_open_to_monster(Kind::Frog, *to))
    }

    /// It turns back only where there is no other way.
    fn pick_way(
        &mut self,
        monster: &Monster,
        is_open: impl Fn(&Self, Direction) -> bool,
    ) -> Option<Direction> {
        let (cell, ahead, traits) = (monster.body.cell, monster.facing, monster.kind.traits());
        let mut ways = [ahead, ahead.clockwise(), ahead.clockwise().reversed()];
        self.rng.shuffle(&mut ways[1..]);
        if self.rng.percent(traits.turn_percent) {
            ways.rotate_left(1);
        }
        let lure = match monster.kind {
            Kind::Anteater if monster.recovery == 0 => {
                self.bombs.iter().map(|bomb| bomb.body.cell).min_by_key(|bomb| bomb.distance(cell))
            }
            _ => self.nearest_prey(cell, traits.hunts_within),
        };
        let open = ways.into_iter().filter(|way| is_open(self, *way));
        let best = open.min_by_key(|way| lure.map_or(0, |lure| cell.next(*way).distance(lure)));
        best.or_else(|| Some(ahead.reversed()).filter(|back| is_open(self, *back)))
    }

    /// The Cell of the nearest Character that is not a Boss. The dice settle a tie.
    pub(super) fn nearest_prey(&mut self, from: Cell, within: i32) -> Option<Cell> {
        let prey = self.characters.iter().filter(|one| one.is_alive() && one.boss.is_none());
        let near = prey.map(|one| one.body.cell).filter(|cell| cell.distance(from) <= within);
        near.min_by_key(|cell| (cell.distance(from), self.rng.bits()))
    }

    pub fn prey_in_sight(&self, from: Cell, within: i32) -> Option<Direction> {
        let holds_prey = |cell: Cell| {
            self.characters.iter().any(|one| one.is_alive() && one.boss.is_none() && one.body.cell == cell)
        };
        Direction::ALL.into_iter().find(|way| {
            let lane = (1..=within).map(|cells| from.toward(*way, cells));
            lane.take_while(|cell| self.is_open_to_monster(Kind::Armadillo, *cell)).any(holds_prey)
        })
    }
}
