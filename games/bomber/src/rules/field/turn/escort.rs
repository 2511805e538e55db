//! The friend walks her path while a player keeps her company. She ducks under flames, but Monsters bite her.
//! One that does gets her basket on its head, and bites no more.

use crate::rules::field::body::Speed;
use crate::rules::field::event::Event;
use crate::rules::field::friend::Friend;
use crate::rules::field::state::Field;
use crate::rules::field::weather::next_flood;
use crate::stages::{Block, Floor};

const SPEED: Speed = Speed(1);
const GRACE_TURNS: u16 = 180;
/// She does not set foot on the shore with less than this before the tide.
const TIDE_MARGIN_TURNS: u16 = 250;

impl Field {
    pub(super) fn lead_friend(&mut self) {
        let Some(mut friend) = self.friend.take() else { return };
        friend.body.begin_turn();
        friend.grace = friend.grace.saturating_sub(1);
        for _ in 0..SPEED.strides(&mut friend.body.carry) {
            self.stride_friend(&mut friend);
        }
        let is_bitten = self.monsters.iter().any(|one| one.is_harmful() && one.body.has_met(&friend.body));
        let is_spared = self.is_decided || self.characters.iter().any(|one| one.is_unhurt);
        if is_bitten && friend.grace == 0 && !is_spared {
            (friend.hearts, friend.grace) = (friend.hearts.saturating_sub(1), GRACE_TURNS);
            self.crush_monsters(|one| one.body.has_met(&friend.body));
            self.events.push(Event::FriendHurt { cell: friend.body.cell });
        }
        if friend.hearts == 0 {
            friend.hearts = Friend::HEARTS;
            (0..self.characters.len()).for_each(|seat| self.kill(seat, None));
        }
        self.friend = Some(friend);
    }

    fn stride_friend(&self, friend: &mut Friend) {
        let (cell, Some(&next)) = (friend.body.cell, friend.ahead.last()) else { return };
        if friend.body.is_centred() {
            let is_shore = |cell| self.grid.tile(cell).floor == Floor::Shore;
            let fears_tide = is_shore(next) && !is_shore(cell) && next_flood(self.turn).0 < TIDE_MARGIN_TURNS;
            let has_company = (self.characters.iter())
                .any(|one| one.is_player() && one.body.cell.distance(cell) <= Friend::COMPANY_CELLS);
            let is_open = self.grid.block(next) == Block::None && self.bomb_at(next).is_none();
            match cell.way_to(next) {
                Some(way) if has_company && is_open && !fears_tide => friend.facing = way,
                _ => return,
            }
        }
        if friend.body.along(friend.facing) < 0 || self.grid.contains(cell.next(friend.facing)) {
            friend.body.nudge(friend.facing);
        }
        if friend.body.is_centred() && friend.body.cell == next {
            friend.ahead.pop();
        }
    }
}
