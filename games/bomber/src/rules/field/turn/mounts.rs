//! The mounts' tricks, and being stunned.

use crate::rules::field::body::{CELL, Speed};
use crate::rules::field::character::{Character, LEAP_TURNS, SHELL_TURNS, Stunt};
use crate::rules::field::event::Event;
use crate::rules::field::powerup::Mount;
use crate::rules::field::state::Field;
use crate::stages::{Cell, Direction};

const SPRINT_SPEED: Speed = Speed(16);
/// From the start of one trick to the next, by [`Mount`].
const REST_TURNS: [u16; 3] = [50, 60, 240];
const LEAP_CELLS: i32 = 2;

impl Field {
    /// Where a goat would come down. It clears anything that is one Cell wide.
    pub fn leap_landing(&self, character: &Character, way: Direction) -> Option<Cell> {
        Some(character.body.cell.toward(way, LEAP_CELLS)).filter(|to| self.is_open_to(&character.powers, *to))
    }

    pub(super) fn begin_stunt(&mut self, seat: usize) {
        let character = &self.characters[seat];
        let Some(mount) = character.powers.mount.filter(|_| character.mount_rest == 0) else { return };
        let stunt = match mount {
            Mount::Ema if !character.has_crown => Stunt::Sprint,
            Mount::Goat if self.leap_landing(character, character.facing).is_some() => {
                Stunt::Leap(LEAP_TURNS)
            }
            Mount::Jabuti => Stunt::Shell(SHELL_TURNS),
            _ => return self.events.push(Event::Refused { seat: seat as u8 }),
        };
        let character = &mut self.characters[seat];
        character.body.centre();
        (character.stunt, character.mount_rest) = (Some(stunt), REST_TURNS[mount as usize]);
        (character.is_walking, character.momentum) = (false, None);
        self.events.push(Event::Stunt { seat: seat as u8, mount });
    }

    pub(super) fn play_stunts(&mut self) {
        for seat in 0..self.characters.len() {
            let Character { stunt: Some(stunt), mut body, facing, powers, .. } = self.characters[seat] else {
                continue;
            };
            let left = |turns: u16| turns.checked_sub(1).filter(|left| *left > 0);
            self.characters[seat].stunt = match stunt {
                Stunt::Sprint => {
                    let strides = SPRINT_SPEED.strides(&mut body.carry);
                    let stride = |_| {
                        let is_open =
                            body.along(facing) < 0 || self.is_open_to(&powers, body.cell.next(facing));
                        is_open.then(|| body.nudge(facing)).is_some()
                    };
                    (0..strides).all(stride).then_some(Stunt::Sprint)
                }
                Stunt::Leap(turns) => {
                    for _ in 0..LEAP_CELLS * CELL / i32::from(LEAP_TURNS) {
                        if body.along(facing) < 0 || self.grid.contains(body.cell.next(facing)) {
                            body.nudge(facing);
                        }
                    }
                    left(turns).map(Stunt::Leap)
                }
                Stunt::Shell(turns) => left(turns).map(Stunt::Shell),
                Stunt::Stunned(turns) => left(turns).map(Stunt::Stunned),
            };
            self.characters[seat].body = body;
        }
    }
}
