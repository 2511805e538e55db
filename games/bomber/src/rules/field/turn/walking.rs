//! How Characters move: lanes, forgiving corners, Kicks, and floors that move them.

use crate::rules::field::body::Body;
use crate::rules::field::character::Character;
use crate::rules::field::event::Event;
use crate::rules::field::powerup::{Curse, Powers};
use crate::rules::field::state::Field;
use crate::stages::{Block, Cell, Direction, Floor, MOST_SEATS};

/// A Character slides into an open lane that it is more than this many sixteenths toward.
const CORNER_SLACK: i32 = 2;
/// Within this many sixteenths of a lane, it moves along it while it slides in.
pub const CUT_CORNER: i32 = 4;
/// A conveyor moves a Character by a sixteenth once in this many turns.
const CONVEYOR_TURNS: u32 = 2;

/// The Cell of a Bomb, and the way that it is kicked.
type Kick = (Cell, Direction);

impl Field {
    pub fn is_open_to(&self, powers: &Powers, cell: Cell) -> bool {
        let block = self.grid.block(cell);
        (block == Block::None || block.is_soft() && powers.block_pass)
            && (powers.bomb_pass || self.bomb_at(cell).is_none())
    }

    /// All walk on the Grid as it was; Kicks land afterwards, so that no seat goes first.
    pub(super) fn walk_characters(&mut self) {
        let mut kicks = [None; MOST_SEATS];
        for (seat, kick) in kicks.iter_mut().enumerate().take(self.characters.len()) {
            let character = &self.characters[seat];
            if character.is_free() {
                *kick = self.walk(seat);
                self.ride_floor(seat);
            }
        }
        for (seat, kick) in (0..).zip(kicks) {
            let Some((cell, way)) = kick else { continue };
            if kicks.iter().flatten().all(|other| other.0 != cell || other.1 == way) {
                self.kick(cell, way, seat);
            }
        }
    }

    fn walk(&mut self, seat: usize) -> Option<Kick> {
        let held = self.characters[seat].held_directions();
        let character = &self.characters[seat];
        let (powers, mut body) = (character.powers, character.body);
        let is_on_ice = self.grid.tile(body.cell).floor == Floor::Ice;
        let ways = if held == [None; 2] && is_on_ice { [character.momentum, None] } else { held };
        let Some(first) = ways.into_iter().flatten().next() else {
            let character = &mut self.characters[seat];
            (character.is_walking, character.momentum) = (false, None);
            return None;
        };
        let (mut way, mut kick, mut is_moving) = (first, None, true);
        let strides = character.speed().strides(&mut body.carry);
        for _ in 0..strides {
            if powers.kick && body.along(first) >= 0 && self.bomb_at(body.cell.next(first)).is_some() {
                kick = Some((body.cell.next(first), first));
                break;
            }
            match self.stride(&mut body, &powers, ways, held != [None; 2]) {
                Some(taken) => way = taken,
                None => is_moving = false,
            }
        }
        let character = &mut self.characters[seat];
        character.may_tunnel |= body.cell != character.body.cell;
        character.body = body;
        character.facing = way;
        character.momentum = is_moving.then_some(way);
        character.is_walking = held != [None; 2];
        character.walked = character.walked.wrapping_add(strides);
        kick
    }

    /// Moves one sixteenth by the first of `ways` that leads anywhere, and tells which.
    fn stride(
        &self,
        body: &mut Body,
        powers: &Powers,
        ways: [Option<Direction>; 2],
        rounds_corners: bool,
    ) -> Option<Direction> {
        let is_open = |cell: Cell| self.is_open_to(powers, cell);
        let mut ways = ways.into_iter().flatten();
        if let Some(way) = ways.clone().find(|way| body.along(*way) < 0 || is_open(body.cell.next(*way))) {
            let (side, by) = body.aside(way);
            if by > 0 {
                body.nudge(side.reversed());
            }
            if by <= CUT_CORNER {
                body.nudge(way);
            }
            return Some(way);
        }
        let way = ways.find(|way| {
            let (side, by) = body.aside(*way);
            let beside = body.cell.next(side);
            rounds_corners && by > CORNER_SLACK && is_open(beside) && is_open(beside.next(*way))
        })?;
        body.nudge(body.aside(way).0);
        Some(way)
    }

    fn ride_floor(&mut self, seat: usize) {
        let Character { mut body, powers, may_tunnel, .. } = self.characters[seat];
        match self.grid.tile(body.cell).floor {
            Floor::Conveyor(way) if self.turn.is_multiple_of(CONVEYOR_TURNS) => {
                self.stride(&mut body, &powers, [Some(way), None], false);
                let character = &mut self.characters[seat];
                character.may_tunnel |= body.cell != character.body.cell;
                character.body = body;
            }
            Floor::Tunnel if may_tunnel && body.offset().abs().max_element() <= CUT_CORNER => {
                self.characters[seat].may_tunnel = false;
                if let Some(exit) = self.grid.tunnel_exit(body.cell) {
                    self.characters[seat].body = Body::on(exit);
                    self.events.push(Event::Tunnelled { from: body.cell, to: exit });
                }
            }
            _ => {}
        }
    }
}

impl Character {
    /// The newer first.
    fn held_directions(&mut self) -> [Option<Direction>; 2] {
        let controls = self.controls;
        let is_reversed = self.suffers(Curse::Reversed);
        let [across, down] = [Direction::Right, Direction::Down].map(|forward| {
            let (ahead, behind) = (forward.button(), forward.reversed().button());
            if controls.pressed(ahead) || controls.pressed(behind) {
                self.prefers_vertical = forward.is_vertical();
            }
            let axis = controls.axis(behind, ahead);
            (axis != 0).then(|| if (axis > 0) != is_reversed { forward } else { forward.reversed() })
        });
        if self.prefers_vertical { [down, across] } else { [across, down] }
    }
}
