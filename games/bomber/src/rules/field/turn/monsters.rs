//! How Monsters move. Each goes from the centre of one Cell to the next, and chooses there.

use crate::rules::field::body::Body;
use crate::rules::field::event::Event;
use crate::rules::field::monster::{Act, DIZZY_TURNS, Monster, RECOVERY_TURNS};
use crate::rules::field::state::Field;
use crate::rules::field::terms::Contest;
use crate::stages::{Cell, Direction, Floor, Goal, Kind, MOST_MONSTERS};

const CORPSE_TURNS: u16 = 50;
/// A Monster that has just appeared waits this long.
const WAKING_TURNS: u16 = 40;
const FROG_REST_TURNS: u16 = 50;
/// Of its choices, where it is drawn to players from afar.
const DRAWN_PERCENT: u32 = 50;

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
            recovery: if matches!(kind, Kind::Firefly | Kind::Bat | Kind::Cloud) {
                self.rng.below(RECOVERY_TURNS.into()) as u16
            } else {
                0
            },
            hop: [cell; 2],
        });
    }

    pub fn is_open_to_monster(&self, kind: Kind, cell: Cell) -> bool {
        kind.enters(self.grid.block(cell)) && self.bomb_at(cell).is_none()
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
        if !self.threaten(monster)
            && let Some(way) =
                self.pick_way(monster, |field, way| field.is_open_to_monster(kind, cell.next(way)))
        {
            monster.facing = way;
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
    pub(super) fn pick_way(
        &mut self,
        monster: &Monster,
        is_open: impl Fn(&Self, Direction) -> bool,
    ) -> Option<Direction> {
        let (cell, ahead, traits) = (monster.body.cell, monster.facing, monster.kind.traits());
        let mut ways = [ahead, ahead.clockwise(), ahead.clockwise().reversed()];
        if monster.kind != Kind::Ant {
            self.rng.shuffle(&mut ways[1..]);
        }
        if self.rng.percent(traits.turn_percent) {
            ways.rotate_left(1);
        }
        let lure = match monster.kind {
            Kind::Anteater if monster.recovery == 0 => {
                self.bombs.iter().map(|bomb| bomb.body.cell).min_by_key(|bomb| bomb.distance(cell))
            }
            Kind::Tumbleweed => self.setting.weather.wind_at(self.turn).map(|wind| cell.next(wind)),
            _ if self.is_drawn_from_afar() && self.rng.percent(DRAWN_PERCENT) => {
                self.nearest_prey(cell, i32::MAX)
            }
            _ => self.nearest_prey(cell, traits.hunts_within),
        };
        let open = ways.into_iter().filter(|way| is_open(self, *way));
        let best = open.min_by_key(|way| lure.map_or(0, |lure| cell.next(*way).distance(lure)));
        best.or_else(|| Some(ahead.reversed()).filter(|back| is_open(self, *back)))
    }

    /// Where hiding would win, every Monster knows where the players are.
    fn is_drawn_from_afar(&self) -> bool {
        matches!(self.setting.goal, Goal::Survive(_) | Goal::Escort) || self.terms.contest == Contest::Waves
    }

    /// The Cell of the nearest player, or of the friend. The dice settle a tie.
    pub(super) fn nearest_prey(&mut self, from: Cell, within: i32) -> Option<Cell> {
        let players = self.characters.iter().filter(|one| one.is_player()).map(|one| one.body.cell);
        let prey = players.chain(self.friend.iter().map(|friend| friend.body.cell));
        let is_hidden = |cell: Cell| {
            self.grid.tile(cell).floor == Floor::Grass && cell.distance(from) > 1 && within < i32::MAX
        };
        let near = prey.filter(|cell| cell.distance(from) <= within && !is_hidden(*cell));
        near.min_by_key(|cell| (cell.distance(from), self.rng.bits()))
    }

    pub fn prey_in_sight(&self, from: Cell, within: i32) -> Option<Direction> {
        let holds_prey =
            |cell: Cell| self.characters.iter().any(|one| one.is_player() && one.body.cell == cell);
        Direction::ALL.into_iter().find(|way| {
            let lane = (1..=within).map(|cells| from.toward(*way, cells));
            lane.take_while(|cell| self.grid.block(*cell).is_low() && self.bomb_at(*cell).is_none())
                .any(holds_prey)
        })
    }
}
