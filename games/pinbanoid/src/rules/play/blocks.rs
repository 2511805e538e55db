//! Blocks drift, take hits and drop capsules.

use kit::Vec2;

use crate::rules::arena::{Arena, Half};
use crate::rules::event::Event;
use crate::rules::pickups::Pickup;

const FLASH_TICKS: u8 = 6;
const DROP_PERCENT: u32 = 30;
const MOST_FALLING: usize = 2;

impl Arena {
    pub(super) fn strike_block(&mut self, index: usize, hits: u8, events: &mut Vec<Event>) {
        let block = &mut self.blocks[index];
        block.flash = FLASH_TICKS;
        if block.must_be_cleared() {
            block.damage = block.damage.saturating_add(hits);
            self.dry_ticks = 0;
        }
        let (material, at, broke) = (block.material, block.at, block.is_broken());
        events.push(Event::BlockHit { material, at, broke });
        if broke && self.half == Half::Field {
            self.maybe_drop_pickup(at);
        }
    }

    pub(super) fn drift_blocks(&mut self) {
        for (index, drift) in self.layout.drifts.iter().enumerate() {
            let turn = drift.turn(self.tick as f32);
            for block in self.blocks.iter_mut().filter(|block| block.drift == Some(index)) {
                block.at = drift.place_at(block.home, turn);
            }
        }
    }

    pub(super) fn maybe_drop_pickup(&mut self, at: Vec2) {
        if self.pickups.falling.len() < MOST_FALLING && self.rng.percent(DROP_PERCENT) {
            self.pickups.falling.extend(self.rng.pick(&Pickup::ALL).map(|pickup| (*pickup, at)));
        }
    }
}
