//! A body against the stage's tiles and lifts.

use kit::{Vec2, ivec2, vec2};

use super::area::Area;
use super::body::{Act, BODY_SIZE, Body, Burst, Setting};
use super::level::cell_of;
use super::machines::LIFT_WIDTH;
use super::tile::{TILE, Tile};

/// How far he is slipped past a corner that his head meets, or lifted onto one that his feet just miss.
const CORNER_PIXELS: u8 = 10;
/// A landing slower than this raises no dust.
const SOFT_LANDING: f32 = 3.0;
const HALF_WIDTH: f32 = BODY_SIZE.x / 2.0;

impl Body {
    pub(super) fn travel(&mut self, setting: &Setting, drops: bool) -> Option<Act> {
        self.slide(setting);
        if self.velocity.y < 0.0 {
            self.rise(setting);
            return None;
        }
        self.descend(setting, drops && self.is_grounded && self.burst.is_none())
    }

    /// Whether there is room and ground for another `step` the way he faces.
    pub(super) fn can_roll_on(&self, setting: &Setting, step: f32) -> bool {
        let ahead = self.at + vec2(self.facing() * step, 0.0);
        let toes = ahead + vec2(self.facing() * 2.0, 1.0);
        let is_on_lift = |index: u16| {
            let lift = setting.level.lifts.get(usize::from(index));
            lift.is_some_and(|lift| (lift.at(setting.clock).x - toes.x).abs() < LIFT_WIDTH / 2.0)
        };
        !self.is_blocked(setting, ahead)
            && (setting.level.tile_at(toes).bears(setting.clock) || self.riding.is_some_and(is_on_lift))
    }

    fn is_blocked(&self, setting: &Setting, feet: Vec2) -> bool {
        let passes_webs =
            || self.burst == Some(Burst::Dash) || setting.level.any(self.area(), |tile| tile == Tile::Web);
        let blocks = |tile: Tile| setting.is_wall(tile) || tile == Tile::Web && !passes_webs();
        setting.level.any(Area::standing(feet, BODY_SIZE), blocks)
    }

    fn slide(&mut self, setting: &Setting) {
        let step = self.velocity.x + self.lent.x + setting.wind;
        let ahead = self.at + vec2(step, 0.0);
        if step == 0.0 || !self.is_blocked(setting, ahead) {
            self.at = ahead;
            return;
        }
        let ledge = vec2(ahead.x, cell_of(ahead).y as f32 * TILE);
        let just_misses = self.velocity.y >= 0.0 && ahead.y - ledge.y <= f32::from(CORNER_PIXELS);
        if just_misses && !self.is_blocked(setting, ledge) {
            self.at = ledge;
            return;
        }
        let way = step.signum();
        let wall =
            cell_of(ahead + vec2(way * HALF_WIDTH, 0.0)).x as f32 * TILE + if way < 0.0 { TILE } else { 0.0 };
        let flush = vec2(wall - way * HALF_WIDTH, self.at.y);
        if !self.is_blocked(setting, flush) {
            self.at = flush;
        }
        (self.velocity.x, self.lent.x) = (0.0, 0.0);
    }

    fn rise(&mut self, setting: &Setting) {
        let above = self.at + vec2(0.0, self.velocity.y);
        let slips = (1..=CORNER_PIXELS).flat_map(|pixels| [f32::from(pixels), -f32::from(pixels)]);
        let onwards = slips.filter(|slip| slip * self.velocity.x >= 0.0);
        let mut places = std::iter::once(0.0).chain(onwards).map(|slip| above + vec2(slip, 0.0));
        match places.find(|place| !self.is_blocked(setting, *place)) {
            Some(place) => self.at = place,
            None => {
                let ceiling = (cell_of(above - vec2(0.0, BODY_SIZE.y)).y + 1) as f32 * TILE;
                self.at.y = self.at.y.min(ceiling + BODY_SIZE.y);
                (self.velocity.y, self.is_jumping) = (0.0, false);
            }
        }
        (self.is_grounded, self.riding) = (false, None);
    }

    fn descend(&mut self, setting: &Setting, drops: bool) -> Option<Act> {
        let below = self.at + vec2(0.0, self.velocity.y);
        let floor = self.floor_above(setting, below, drops);
        let lift = self.lift_above(setting, below).filter(|(_, top)| floor.is_none_or(|(_, y)| *top < y));
        let (was_grounded, speed) = (self.is_grounded, self.velocity.y);
        self.riding = lift.map(|(index, _)| index);
        let Some(y) = lift.map(|(_, top)| top).or(floor.map(|(_, y)| y)) else {
            (self.at, self.is_grounded) = (below, false);
            return None;
        };
        (self.at.y, self.velocity.y, self.is_grounded, self.is_gliding) = (y, 0.0, true, false);
        if lift.is_none() && floor.is_some_and(|(tile, _)| tile == Tile::Spring) {
            self.spring();
            return Some(Act::Spring);
        }
        (!was_grounded && speed > SOFT_LANDING).then_some(Act::Land)
    }

    /// The tile that stops his feet on their way to `below`, and its top.
    fn floor_above(&self, setting: &Setting, below: Vec2, drops: bool) -> Option<(Tile, f32)> {
        let row = cell_of(below).y;
        let top = row as f32 * TILE;
        if self.at.y > top {
            return None;
        }
        let under = [0.0, -HALF_WIDTH, HALF_WIDTH - 0.01]
            .map(|side| setting.level.tile(ivec2(cell_of(below + vec2(side, 0.0)).x, row)));
        let stops =
            |tile: &Tile| setting.is_wall(*tile) || *tile == Tile::Web || !drops && tile.bears(setting.clock);
        under.into_iter().find(stops).map(|tile| (tile, top))
    }

    fn lift_above(&self, setting: &Setting, below: Vec2) -> Option<(u16, f32)> {
        let near = self.area().grown(TILE);
        let lifts = (0..).zip(&setting.level.lifts).filter(|(_, lift)| lift.sweep().overlaps(near));
        lifts.into_iter().find_map(|(index, lift)| {
            let (before, now) = (lift.at(setting.clock.saturating_sub(1)), lift.at(setting.clock));
            let meets = self.riding == Some(index) || self.at.y <= before.y + 1.0 && below.y >= now.y;
            let is_over = (below.x - now.x).abs() < LIFT_WIDTH / 2.0 + HALF_WIDTH;
            (meets && is_over && !self.is_blocked(setting, vec2(below.x, now.y))).then_some((index, now.y))
        })
    }
}
