//! Blocks drift, wake, take hits, explode, grow, heal and drop capsules.

use kit::{Vec2, ticks, vec2};

use crate::rules::arena::{Arena, Blast, Half};
use crate::rules::event::Event;
use crate::stages::{
    BALL_RADIUS, Block, Capsule, FIELD_SIZE, Material, PADDLE_ROOM, PartKind, TABLE_SIZE, WALL_RADIUS,
};

const FLASH_TICKS: u8 = 6;
const FUSE_TICKS: u8 = 7;
const HEALING_TICKS: u32 = ticks(4.0);
/// Of the capsules that drop by chance.
const CURSE_PERCENT: u32 = 33;
/// Of a weak ball's hits that do no harm.
const WEAK_PERCENT: u32 = 40;
/// With this many capsules in the air no more drop by chance, and with the second number none at all.
const MOST_FALLING: [usize; 2] = [2, 12];
/// Nothing grows nearer than this to the foot of the table.
const FLIPPER_ROOM: f32 = 200.0;
const ANTIVIRUS_REACH: Vec2 = vec2(50.0, 34.0);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Blow {
    Hit,
    /// Breaks whatever must be cleared.
    Blast,
    /// Breaks all but steel.
    Fire,
}

impl Arena {
    pub(super) fn strike_block(&mut self, index: usize, blow: Blow, events: &mut Vec<Event>) {
        let block = &mut self.blocks[index];
        block.flash = FLASH_TICKS;
        if block.must_be_cleared() || blow == Blow::Fire && block.material != Material::Steel {
            block.damage = if blow == Blow::Hit { block.damage + 1 } else { u8::MAX };
            block.timer = if block.material == Material::Healing { HEALING_TICKS } else { 0 };
            self.dry_ticks = 0;
        }
        events.push(Event::BlockHit { material: block.material, at: block.at, broke: block.is_broken() });
    }

    /// A ball's own blow, with whatever it carries.
    pub(super) fn hit_block(&mut self, ball: usize, index: usize, events: &mut Vec<Event>) {
        let block = self.blocks[index];
        let is_burning = self.pickups.has(Capsule::Fireball);
        if !is_burning && self.pickups.has(Capsule::Weak) && self.rng.percent(WEAK_PERCENT) {
            return events.push(Event::WallHit { at: self.balls[ball].at, speed: self.field_speed() });
        }
        self.strike_block(index, if is_burning { Blow::Fire } else { Blow::Hit }, events);
        if !block.must_be_cleared() {
            return;
        }
        self.balls[ball].watch.made_progress();
        self.features.repeats.note_block();
        if std::mem::take(&mut self.balls[ball].is_charged) {
            self.blasts.push(Blast { at: block.at, reach: ANTIVIRUS_REACH, ticks_left: 0 });
            events.push(Event::Zapped { at: block.at });
        } else if self.pickups.has(Capsule::Blast) {
            self.blasts.push(blast_around(&block, 0));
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

    /// After the balls have moved, so that no block appears in the way of one.
    pub(super) fn work_blocks(&mut self, events: &mut Vec<Event>) {
        self.work_blasts(events);
        for index in 0..self.blocks.len() {
            let block = self.blocks[index];
            if block.is_broken() {
                self.leave_remains(&block, events);
            } else if block.seal > 0 {
                self.wake(index, events);
            } else if block.timer > 0 {
                heal(&mut self.blocks[index], events);
            }
        }
        self.blocks.retain(|block| !block.is_broken());
    }

    fn work_blasts(&mut self, events: &mut Vec<Event>) {
        for blast in std::mem::take(&mut self.blasts) {
            if let Some(ticks_left) = blast.ticks_left.checked_sub(1) {
                self.blasts.push(Blast { ticks_left, ..blast });
                continue;
            }
            events.push(Event::Exploded { at: blast.at });
            for index in 0..self.blocks.len() {
                let block = &self.blocks[index];
                if block.can_be_harmed() && (block.at - blast.at).abs().cmple(blast.reach).all() {
                    self.strike_block(index, Blow::Blast, events);
                }
            }
        }
    }

    /// A mission's block waits for its place to be free.
    fn wake(&mut self, index: usize, events: &mut Vec<Event>) {
        let block = self.blocks[index];
        let is_in_the_way = |other: &Block| {
            other.can_be_harmed()
                && (other.at - block.at).abs().cmplt(other.half() + block.half() - 1.0).all()
        };
        if u16::from(block.seal) <= self.features.missions_done
            && self.is_clear_of_balls(&block)
            && !self.blocks.iter().any(is_in_the_way)
        {
            (self.blocks[index].seal, self.blocks[index].flash, self.dry_ticks) = (0, FLASH_TICKS, 0);
            events.push(Event::BlockCame { at: block.at });
        }
    }

    fn leave_remains(&mut self, block: &Block, events: &mut Vec<Event>) {
        match block.material {
            Material::Exploding => self.blasts.push(blast_around(block, FUSE_TICKS)),
            // Fire and blasts leave no seed.
            Material::Growing if block.damage < u8::MAX => self.grow_around(block, events),
            _ => {}
        }
        match self.half {
            Half::Table => self.features.bonus.blocks = self.features.bonus.blocks.saturating_add(1),
            Half::Field => self.drop_capsule(block),
        }
    }

    /// A level set's blocks grow at the corners too.
    fn grow_around(&mut self, seed: &Block, events: &mut Vec<Event>) {
        let ways = (-1..=1).flat_map(|y| (-1..=1).map(move |x| vec2(x as f32, y as f32)));
        for way in ways.filter(|way| *way != Vec2::ZERO && (seed.is_large || way.x * way.y == 0.0)) {
            let at = seed.at + 2.0 * way * seed.half();
            let shoot =
                Block { is_large: seed.is_large, flash: FLASH_TICKS, ..Block::new(Material::Blue, at) };
            if self.has_room_for(&shoot) {
                self.blocks.push(shoot);
                events.push(Event::BlockCame { at });
            }
        }
    }

    fn has_room_for(&self, block: &Block) -> bool {
        let room = match self.half {
            Half::Table => TABLE_SIZE - Vec2::Y * FLIPPER_ROOM,
            Half::Field => FIELD_SIZE - Vec2::Y * PADDLE_ROOM,
        };
        let is_apart =
            |other: &Block| (other.at - block.at).abs().cmpge(other.half() + block.half() - 1.0).any();
        let mut parts = self
            .layout
            .parts
            .iter()
            .filter(|part| !matches!(part.kind, PartKind::Well | PartKind::Wind { .. }));
        block.at.clamp(block.half(), room - block.half()) == block.at
            && self.blocks.iter().all(|other| other.is_broken() || is_apart(other))
            && self
                .layout
                .walls
                .iter()
                .all(|wall| block.touch(wall.shape.nearest(block.at)).gap >= WALL_RADIUS)
            && parts.all(|part| block.touch(part.line().nearest(block.at)).gap > part.radius)
            && self.is_clear_of_balls(block)
    }

    pub(super) fn is_clear_of_balls(&self, block: &Block) -> bool {
        self.balls.iter().all(|ball| block.touch(ball.at).gap > BALL_RADIUS)
    }

    fn drop_capsule(&mut self, block: &Block) {
        let [by_chance, at_all] = MOST_FALLING.map(|most| self.pickups.falling.len() < most);
        let is_lucky =
            block.material == Material::Random || by_chance && self.rng.percent(self.layout.drop_percent);
        let capsule = block.capsule.or_else(|| is_lucky.then(|| self.any_capsule())?);
        self.pickups.falling.extend(capsule.filter(|_| at_all).map(|capsule| (capsule, block.at)));
    }

    fn any_capsule(&mut self) -> Option<Capsule> {
        let is_curse = !self.layout.is_kind && self.rng.percent(CURSE_PERCENT);
        let fits = |capsule: &Capsule| capsule.is_curse() == is_curse && *capsule != Capsule::Life;
        self.rng.pick(&Vec::from_iter(Capsule::COMMON.iter().copied().filter(fits))).copied()
    }
}

fn blast_around(block: &Block, ticks_left: u8) -> Blast {
    Blast { at: block.at, reach: 2.0 * block.half() + 1.0, ticks_left }
}

fn heal(block: &mut Block, events: &mut Vec<Event>) {
    block.timer -= 1;
    if block.timer == 0 {
        block.damage = block.damage.saturating_sub(1);
        block.timer = if block.damage > 0 { HEALING_TICKS } else { 0 };
        events.push(Event::Healed { at: block.at });
    }
}
