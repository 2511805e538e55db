//! New Monsters: from nests, and in waves.

use crate::rules::field::event::Event;
use crate::rules::field::state::{Field, Share};
use crate::rules::field::terms::Contest;
use crate::rules::field::timer::{Due, Timer};
use crate::stages::{Block, Cell, Goal, Kind};

const HATCH_TURNS: u16 = 80;
const NEST_TURNS: u32 = 420;
/// In a stage that is to be survived: the time between Monsters, and how many more than at first there may be.
const SIEGE_TURNS: u32 = 200;
const SIEGE_MONSTERS: usize = 2;
const FIRST_WAVE_TURN: u32 = 420;
const FIRST_WAVE_MONSTERS: usize = 2;
const WAVE_STAGGER_TURNS: u16 = 25;
/// A wave draws on this many kinds, and the next on kinds one fiercer.
const KINDS_A_WAVE: usize = 3;
/// A wave's Monsters appear at least this many Cells from everyone, where there is room.
const WAVE_DISTANCE: i32 = 4;

impl Field {
    pub(super) fn spawn_monsters(&mut self) {
        if self.is_decided {
            return;
        }
        if self.terms.contest == Contest::Waves {
            if self.turn >= FIRST_WAVE_TURN && self.monsters_about() == 0 {
                match self.tally.share {
                    Share::Owed | Share::Overdue if self.terms.people != 0 => self.send_straggler(),
                    _ => self.begin_wave(),
                }
            }
        } else if !self.setting.nests.is_empty() {
            self.work_nests();
        }
    }

    /// Alive, or about to appear.
    pub fn monsters_about(&self) -> usize {
        self.living_monsters().count()
            + self.timers.iter().filter(|timer| matches!(timer.due, Due::Hatch(_))).count()
    }

    /// Whether a straggler is about, and a person is alive to beat it. Else its end brings the fallen back.
    pub fn awaits_a_person(&self) -> bool {
        let is_up = |seat: usize| self.terms.is_a_person(seat) && self.characters[seat].is_alive();
        self.tally.share == Share::Overdue && (0..self.characters.len()).any(is_up)
    }

    fn work_nests(&mut self) {
        let (turns, more) = match self.setting.goal {
            // A stage that is won by its last Monster must have one.
            Goal::Clear if !self.terms.is_battle() && self.boss().is_none() => return,
            Goal::Survive(_) => (SIEGE_TURNS, SIEGE_MONSTERS),
            _ => (NEST_TURNS, 0),
        };
        if !self.turn.is_multiple_of(turns) || self.monsters_about() >= self.setting.brood.len() + more {
            return;
        }
        // Of two nests the nearer is taken, so that on a large Grid they come where the players are.
        let gap = |nest: &Cell| self.characters.iter().map(|one| one.body.cell.distance(*nest)).min();
        let nests = [(); 2].map(|()| self.rng.pick(&self.setting.nests).copied());
        if let (Some(cell), Some(&kind)) =
            (nests.into_iter().flatten().min_by_key(gap), self.rng.pick(&self.setting.brood))
        {
            self.timers.push(Timer { cell, turns: HATCH_TURNS, due: Due::Hatch(kind) });
        }
    }

    fn begin_wave(&mut self) {
        self.tally.wave = self.tally.wave.saturating_add(1);
        self.tally.wave_began = self.turn;
        if self.tally.wave > self.terms.waves {
            return;
        }
        self.events.push(Event::WaveBegun);
        self.tally.share = if self.terms.people == 0 { Share::Done } else { Share::Owed };
        self.send_monsters(FIRST_WAVE_MONSTERS + usize::from(self.tally.wave) / 2 + self.characters.len());
    }

    fn send_straggler(&mut self) {
        self.tally.share = Share::Overdue;
        self.send_monsters(1);
    }

    /// The fallen come back to meet them.
    fn send_monsters(&mut self, count: usize) {
        for seat in 0..self.characters.len() {
            if !self.characters[seat].is_alive() {
                self.respawn(seat, self.characters[seat].start);
            }
        }
        let is_near =
            |cell: &Cell| self.characters.iter().any(|one| one.body.cell.distance(*cell) < WAVE_DISTANCE);
        let mut dens: Vec<_> =
            self.grid.find(|tile| matches!(tile.block, Block::None | Block::Soft)).collect();
        self.rng.shuffle(&mut dens);
        dens.sort_by_key(is_near);
        let fiercest = (usize::from(self.tally.wave) + 1).min(Kind::ROAMERS.len());
        let kinds = &Kind::ROAMERS[fiercest.saturating_sub(KINDS_A_WAVE)..fiercest];
        for ((place, cell), kind) in (0..).zip(dens).take(count).zip(kinds.iter().cycle()) {
            self.timers.push(Timer {
                cell,
                turns: HATCH_TURNS + place * WAVE_STAGGER_TURNS,
                due: Due::Hatch(*kind),
            });
        }
    }
}
