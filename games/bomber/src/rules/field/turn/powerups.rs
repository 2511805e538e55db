//! Collecting Powerups and treasure, passing a curse on, and what the dead leave.

use crate::rules::field::character::{Character, Stunt};
use crate::rules::field::event::Event;
use crate::rules::field::explosion::Rubble;
use crate::rules::field::powerup::Curse;
use crate::rules::field::state::Field;
use crate::stages::{Block, Floor, Goal, Powerup, Treasure};

const CURSE_TURNS: u16 = 480;
/// A curse stays this long before it can be passed on, so that two who touch do not hand it to and fro.
const CURSE_HOLD_TURNS: u16 = 60;
/// A new wearer keeps the crown at least this long.
const CROWN_HOLD_TURNS: u16 = 150;
const REELING_TURNS: u16 = 60;

impl Character {
    fn is_on_foot(&self) -> bool {
        self.is_player() && !matches!(self.stunt, Some(Stunt::Leap(_)))
    }
}

impl Field {
    /// Two who reach a Powerup in the same turn both get it. A Boss takes none.
    pub(super) fn collect_powerups(&mut self) {
        let before = self.events.len();
        for (seat, character) in (0..).zip(&mut self.characters).filter(|(_, one)| one.is_on_foot()) {
            let tile = self.grid.tile(character.body.cell);
            if let Some(treasure) = tile.treasure.filter(|_| tile.block == Block::None) {
                self.events.push(Event::Found { seat, treasure });
            }
            let Some(powerup) = tile.exposed() else { continue };
            self.events.push(Event::Collected { seat, powerup, is_spare: !character.gains(powerup) });
            character.powers = character.cap.limit(character.powers.with(powerup));
            if powerup == Powerup::Curse {
                let curse = Curse::ALL[self.rng.below(Curse::ALL.len() as u32) as usize];
                character.curse = Some((curse, CURSE_TURNS));
                self.events.push(Event::Cursed { seat, curse });
            }
        }
        // Of two who reach a treasure together, the dice choose one.
        self.rng.shuffle(&mut self.events[before..]);
        for index in before..self.events.len() {
            match self.events[index] {
                Event::Collected { seat, .. } => {
                    self.grid.tile_mut(self.characters[usize::from(seat)].body.cell).powerup = None
                }
                Event::Found { seat, .. } => self.take_treasure(seat.into()),
                _ => {}
            }
        }
    }

    fn take_treasure(&mut self, seat: usize) {
        let cell = self.characters[seat].body.cell;
        match self.grid.tile_mut(cell).treasure.take() {
            Some(Treasure::Crown) => self.characters[seat].has_crown = true,
            Some(Treasure::Secret) => self.tally.has_secret = true,
            // A death then costs no long walk back.
            Some(_) if matches!(self.setting.goal, Goal::Exit | Goal::Rescue) => {
                let start = self.firm_ground_near(cell);
                self.characters.iter_mut().for_each(|one| one.start = start);
                let exits = self.grid.find(|tile| tile.floor == Floor::Exit).filter(|_| self.tally.left == 1);
                self.events.extend(exits.map(|cell| Event::ExitOpened { cell }));
            }
            _ => {}
        }
    }

    /// Whoever passes it on is rid of it.
    pub(super) fn pass_curses(&mut self) {
        for giver in 0..self.characters.len() {
            let Character { curse: Some((curse, turns)), body, .. } = self.characters[giver] else {
                continue;
            };
            let is_touched =
                |one: &Character| one.is_on_foot() && one.curse.is_none() && one.body.has_met(&body);
            if let Some(taker) = self
                .characters
                .iter()
                .position(is_touched)
                .filter(|_| turns <= CURSE_TURNS - CURSE_HOLD_TURNS)
            {
                (self.characters[giver].curse, self.characters[taker].curse) =
                    (None, Some((curse, CURSE_TURNS)));
                self.events
                    .extend([Event::Cured { seat: giver as u8 }, Event::Cursed { seat: taker as u8, curse }]);
            }
        }
    }

    /// A touch takes it, and leaves its wearer reeling. Of two who touch together, the dice choose.
    pub(super) fn snatch_crown(&mut self) {
        let is_open =
            |one: &Character| one.has_crown && one.crowned_turns >= CROWN_HOLD_TURNS && one.is_free();
        let Some(wearer) = self.characters.iter().position(is_open) else { return };
        let Character { body, team, .. } = self.characters[wearer];
        let touching = self
            .characters
            .iter()
            .enumerate()
            .filter(|(_, one)| one.is_free() && one.team != team && one.body.has_met(&body));
        let Some((taker, _)) = touching.min_by_key(|_| self.rng.bits()) else { return };
        let loser = &mut self.characters[wearer];
        (loser.has_crown, loser.stunt, loser.is_walking) =
            (false, Some(Stunt::Stunned(REELING_TURNS)), false);
        self.characters[taker].has_crown = true;
        self.events.push(Event::Found { seat: taker as u8, treasure: Treasure::Crown });
    }

    /// The crown falls where its wearer did, and the Powerups gained in the round all over the Grid.
    pub(super) fn scatter_belongings(&mut self, seat: usize) {
        let Character { body, powers, brought, has_crown, .. } = self.characters[seat];
        (self.characters[seat].powers, self.characters[seat].has_crown) = (brought, false);
        if has_crown {
            let cell = self.firm_ground_near(body.cell);
            self.grid.tile_mut(cell).treasure = Some(Treasure::Crown);
            self.events.push(Event::CrownDropped { cell });
        }
        let gained = |powerup| {
            std::iter::repeat_n(powerup, powers.level(powerup).saturating_sub(brought.level(powerup)).into())
        };
        let mut cells: Vec<_> =
            self.grid.find(|tile| tile.block == Block::None && tile.powerup.is_none()).collect();
        self.rng.shuffle(&mut cells);
        for (cell, powerup) in cells.into_iter().zip(Powerup::all().into_iter().flat_map(gained)) {
            self.rubble.push(Rubble { cell, age: 0, prize: Some(powerup) });
        }
    }
}
