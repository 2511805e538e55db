//! Who is hit in a turn, and what it costs.

use crate::rules::field::boss::{Boss, Trick};
use crate::rules::field::character::{Character, GRACE_TURNS, Life, Stunt};
use crate::rules::field::event::{Event, Source};
use crate::rules::field::explosion::{Explosion, Rubble};
use crate::rules::field::fights::Opening;
use crate::rules::field::monster::{Act, Monster};
use crate::rules::field::state::{Field, Share};
use crate::rules::field::timer::{Due, Timer};
use crate::stages::{Block, Goal, Kind, MOST_SEATS, Powerup};

const MONSTER_PRIZE_PERCENT: u32 = 35;
/// A burning tumbleweed bursts.
const TUMBLEWEED_TURNS: u16 = 50;
const TUMBLEWEED_STRENGTH: u8 = 2;

impl Character {
    pub(super) fn can_be_hurt(&self) -> bool {
        let is_out_of_reach = matches!(self.stunt, Some(Stunt::Leap(_) | Stunt::Shell(_)))
            || self.boss.is_some_and(|boss| matches!(boss.trick, Trick::Leaping(..)));
        self.is_alive() && self.grace == 0 && !self.is_unhurt && !is_out_of_reach
    }
}

impl Explosion {
    /// Whether this is its first touch of the victim with that number.
    fn claims(&mut self, victim: usize) -> bool {
        let is_first = self.victims >> victim & 1 == 0;
        self.victims |= 1 << victim;
        is_first
    }
}

impl Field {
    pub(super) fn deal_damage(&mut self) {
        for seat in 0..self.characters.len() {
            let character = &self.characters[seat];
            match character.boss {
                // It has leapt into a Cell as that closed.
                None if !self.is_decided
                    && (self.is_contested() || !self.terms.is_battle())
                    && character.stunt.is_none()
                    && self.grid.block(character.body.cell) == Block::Fallen =>
                {
                    self.kill(seat, None)
                }
                _ if self.is_decided || !character.can_be_hurt() => {}
                Some(_) => self.hurt_boss(seat),
                None => self.hurt_player(seat),
            }
        }
        if !self.explosions.is_empty() {
            (0..self.monsters.len()).for_each(|index| self.burn_monster(index));
        }
    }

    /// The first of the flames that touch a Character for the first time.
    fn flame_on(&mut self, seat: usize, counts: impl Fn(&Explosion) -> bool) -> Option<Explosion> {
        let cell = self.characters[seat].body.cell;
        let flames = self.explosions.iter_mut().filter(|flame| flame.covers(cell) && counts(flame));
        flames.fold(None, |found, flame| if flame.claims(seat) { found.or(Some(*flame)) } else { found })
    }

    fn hurt_player(&mut self, seat: usize) {
        let (flame, body) = (self.flame_on(seat, |_| true), self.characters[seat].body);
        let tramples = |other: &Character| {
            other.boss.is_some_and(|boss| match boss.stomp() {
                Some((cell, turns)) => turns == 0 && cell.distance(body.cell) <= Boss::STOMP_CELLS,
                None => boss.trick == Trick::Charging && other.body.has_met(&body),
            })
        };
        let is_touched =
            self.monsters.iter().any(|monster| monster.is_harmful() && monster.body.has_met(&body))
                || self.boss().is_some_and(tramples)
                || self.carts.iter().any(|cart| cart.body.has_met(&body))
                || self.is_flooded(body.cell)
                || self.grid.block(body.cell) == Block::Pit;
        if flame.is_none() && !is_touched {
            return;
        }
        let character = &mut self.characters[seat];
        if character.powers.mount.take().is_some() {
            (character.grace, character.stunt) = (GRACE_TURNS, None);
            self.events.push(Event::Unseated { seat: seat as u8 });
        } else if std::mem::take(&mut character.powers.shield) {
            character.grace = GRACE_TURNS;
            self.events.push(Event::Survived { seat: seat as u8 });
        } else {
            self.kill(seat, flame);
        }
    }

    /// A flame hurts it only while it is winded. At other times a flame or a cart may be its opening.
    fn hurt_boss(&mut self, seat: usize) {
        let flame = self.flame_on(seat, |flame| flame.owner.is_some_and(|owner| usize::from(owner) != seat));
        let character = &mut self.characters[seat];
        let (body, Some(boss)) = (character.body, &mut character.boss) else { return };
        if !boss.is_winded() {
            let is_opened = |opening: &Opening| match (opening, flame) {
                (Opening::Cart | Opening::Decoy, _) => self.carts.iter().any(|cart| cart.body.has_met(&body)),
                (Opening::Cannon, Some(flame)) => flame.source == Source::Cannon,
                (Opening::Mirror, Some(flame)) => flame.source == Source::Mirror,
                (Opening::KegFire, Some(flame)) => flame.source == Source::Keg,
                (Opening::Tailwind | Opening::Veer, Some(flame)) => {
                    flame.cell.way_to(body.cell) == flame.wind
                }
                _ => false,
            };
            match boss.opening().filter(is_opened) {
                Some(opening) => self.open_guard(opening, body.cell),
                None => self.events.extend(flame.map(|_| Event::Deflected { cell: body.cell })),
            }
        } else if flame.is_some() {
            let phase = boss.phase();
            if !boss.lose_health() {
                return self.kill(seat, flame);
            }
            self.events.extend((boss.phase() > phase).then_some(Event::Enraged { cell: body.cell }));
            character.grace = GRACE_TURNS;
            self.events.push(Event::Survived { seat: seat as u8 });
        }
    }

    /// No shield or grace helps. A rider whose Bomb has killed takes the victim's place.
    pub(super) fn kill(&mut self, seat: usize, flame: Option<Explosion>) {
        let character = &mut self.characters[seat];
        if !character.is_alive() || character.is_unhurt {
            return;
        }
        (character.life, character.curse, character.is_walking) = (Life::Dying(0), None, false);
        (character.stunt, character.held) = (None, None);
        character.lives = character.lives.saturating_sub(1);
        self.tally.deaths = self.tally.deaths.saturating_add(character.boss.is_none().into());
        let (cell, team, by) = (character.body.cell, character.team, flame.and_then(|flame| flame.owner));
        let is_unaided = flame.is_some_and(|flame| !flame.is_tampered);
        self.events.push(Event::Died { seat: seat as u8, by, is_unaided });
        if self.terms.is_battle() {
            self.scatter_belongings(seat);
        }
        let is_avenged =
            |by: &usize| self.characters[*by].rider.is_some() && self.characters[*by].team != team;
        if let Some(rider) = by.map(usize::from).filter(is_avenged) {
            self.respawn(rider, cell);
        }
    }

    /// Whatever their health.
    pub(super) fn crush_monsters(&mut self, is_under: impl Fn(&Monster) -> bool) {
        for monster in self.monsters.iter_mut().filter(|one| one.health > 0 && is_under(one)) {
            (monster.health, monster.turns) = (0, 0);
            self.events.push(Event::MonsterDied { cell: monster.body.cell, kind: monster.kind, by: None });
        }
    }

    fn burn_monster(&mut self, index: usize) {
        let monster = &mut self.monsters[index];
        if monster.health == 0 || monster.grace > 0 || monster.act == Act::Hopping {
            return;
        }
        let (cell, kind, number) = (monster.body.cell, monster.kind, MOST_SEATS + usize::from(monster.id));
        let mut flames = self.explosions.iter_mut().filter(|one| one.owner.is_some() && one.covers(cell));
        let Some(flame) = flames.find_map(|flame| flame.claims(number).then_some(*flame)) else { return };
        if kind == Kind::Beetle && cell.way_to(flame.cell) == Some(monster.facing) {
            return self.events.push(Event::Deflected { cell });
        }
        monster.health -= 1;
        if monster.health > 0 {
            monster.grace = GRACE_TURNS;
            return self.events.push(Event::MonsterHurt { cell });
        }
        monster.turns = 0;
        if flame.owner.is_some_and(|owner| self.terms.is_a_person(owner.into())) {
            self.tally.share = Share::Done;
        }
        // Nests and Bosses make Monsters without end, so only as many pay as the stage began with.
        self.tally.kills = self.tally.kills.saturating_add(1);
        let is_endless = !self.setting.nests.is_empty() || self.boss().is_some();
        let is_timed = self.terms.is_battle() || matches!(self.setting.goal, Goal::Survive(_));
        let pays = !is_endless || is_timed || usize::from(self.tally.kills) <= self.setting.brood.len();
        self.events.push(Event::MonsterDied { cell, kind, by: flame.owner.filter(|_| pays) });
        // What it was about to spit dies with it.
        self.timers.retain(|timer| {
            timer.cell != cell || !matches!(timer.due, Due::Blast(blast) if blast.owner.is_none())
        });
        if kind == Kind::Tumbleweed {
            self.timers
                .push(Timer::blast(flame.kindle(cell, Source::Keg, TUMBLEWEED_STRENGTH), TUMBLEWEED_TURNS));
        }
        if pays && self.terms.item_percent > 0 && self.rng.percent(MONSTER_PRIZE_PERCENT) {
            let prize = Powerup::draw(&mut self.rng, self.terms.never_dealt());
            self.rubble.push(Rubble { cell, age: 0, prize });
        }
    }
}
