//! Who is hit in a turn, and what it costs.

use crate::rules::field::boss::Trick;
use crate::rules::field::character::{Character, GRACE_TURNS, Life};
use crate::rules::field::event::Event;
use crate::rules::field::explosion::{Explosion, Rubble};
use crate::rules::field::monster::Act;
use crate::rules::field::state::Field;
use crate::stages::{MOST_SEATS, Powerup};

const MONSTER_PRIZE_PERCENT: u32 = 35;

impl Character {
    fn can_be_hurt(&self) -> bool {
        self.is_alive() && self.grace == 0 && !self.is_unhurt
    }

    pub fn die(&mut self) {
        (self.life, self.curse, self.is_walking) = (Life::Dying(0), None, false);
        self.lives = self.lives.saturating_sub(1);
    }

    /// Whether it lives through the hit.
    fn withstands_hit(&mut self) -> bool {
        match &mut self.boss {
            Some(boss) => boss.lose_health(),
            None => std::mem::take(&mut self.powers.shield),
        }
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
        if !self.is_decided {
            (0..self.characters.len()).for_each(|seat| self.hurt_character(seat));
        }
        if !self.explosions.is_empty() {
            (0..self.monsters.len()).for_each(|index| self.burn_monster(index));
        }
    }

    fn hurt_character(&mut self, seat: usize) {
        let character = &self.characters[seat];
        if !character.can_be_hurt() {
            return;
        }
        let (body, is_boss) = (character.body, character.boss.is_some());
        let flame = self.explosions.iter_mut().fold(None, |found, explosion| {
            let reaches = explosion.covers(body.cell) && (explosion.owner.is_some() || !is_boss);
            if reaches && explosion.claims(seat) { found.or(Some(*explosion)) } else { found }
        });
        let tramples = |other: &Character| {
            other.boss.is_some_and(|boss| boss.trick == Trick::Charging) && other.body.has_met(&body)
        };
        let is_touched = !is_boss
            && (self.monsters.iter().any(|monster| monster.is_harmful() && monster.body.has_met(&body))
                || self.boss().is_some_and(tramples));
        if flame.is_none() && !is_touched {
            return;
        }
        let (character, seat) = (&mut self.characters[seat], seat as u8);
        if character.withstands_hit() {
            character.grace = GRACE_TURNS;
            self.events.push(Event::Survived { seat });
        } else {
            character.die();
            let is_unaided = flame.is_some_and(|flame| !flame.is_tampered);
            self.events.push(Event::Died { seat, by: flame.and_then(|flame| flame.owner), is_unaided });
        }
    }

    fn burn_monster(&mut self, index: usize) {
        let monster = &mut self.monsters[index];
        if monster.health == 0 || monster.grace > 0 || monster.act == Act::Hopping {
            return;
        }
        let (cell, number) = (monster.body.cell, MOST_SEATS + usize::from(monster.id));
        let mut flames = self.explosions.iter_mut().filter(|one| one.owner.is_some() && one.covers(cell));
        let Some(by) = flames.find_map(|flame| flame.claims(number).then_some(flame.owner)) else { return };
        monster.health -= 1;
        if monster.health > 0 {
            monster.grace = GRACE_TURNS;
            return self.events.push(Event::MonsterHurt { cell });
        }
        monster.turns = 0;
        self.events.push(Event::MonsterDied { cell, kind: monster.kind, by });
        if self.terms.item_percent > 0 && self.rng.percent(MONSTER_PRIZE_PERCENT) {
            let prize = Some(Powerup::draw(&mut self.rng, self.terms.has_curses));
            self.rubble.push(Rubble { cell, age: 0, prize });
        }
    }
}
