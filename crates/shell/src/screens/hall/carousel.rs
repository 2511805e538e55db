//! What stands where. Places are counted in slots from the selected game, rightwards.

use kit::{IVec2, Rect, Vec2, WIDTH, vec2};

/// With this many games they fill the view and go round; fewer stand in a row between scenery.
const GAMES_IN_A_RING: i32 = 5;
/// Slots in view on each side of the middle, at rest.
const REACH_SLOTS: i32 = 2;
const SCENERY_LEFT: [&str; 2] = ["claw", "covered"];
const SCENERY_RIGHT: [&str; 2] = ["counter", "fridge"];

/// Where the selected cabinet stands, at rest.
pub(super) const MIDDLE_FOOT: IVec2 = IVec2::new(WIDTH / 2, 434);
/// Pixels from the middle, the y of the floor, and the scale, at each whole slot from the middle.
const STATIONS: [(f32, f32, f32); 4] =
    [(0.0, MIDDLE_FOOT.y as f32, 1.0), (228.0, 405.0, 0.76), (402.0, 390.0, 0.64), (580.0, 380.0, 0.56)];
/// A cabinet's width and height at scale 1.
const CABINET: Vec2 = vec2(228.0, 330.0);
const ARROW: Rect = Rect::around(WIDTH / 2, 436, 56, 52);
const ARROW_OFFSET_PIXELS: i32 = 146;

/// The share of the way left that is covered in a tick.
const SLIDE_SHARE: f32 = 0.2;
const SLOWEST_SLOTS_PER_TICK: f32 = 0.006;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Occupant {
    Game(usize),
    Scenery(&'static str),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Place {
    pub slot: i32,
    pub occupant: Occupant,
    /// Slots from the middle of the view, which differs from `slot` during a slide.
    pub offset: f32,
    pub foot: Vec2,
    pub scale: f32,
}

impl Place {
    /// 1 in the middle of the view, and 0 from half a slot away.
    pub fn focus(&self) -> f32 {
        (1.0 - 2.0 * self.offset.abs()).max(0.0)
    }

    fn area(&self) -> Rect {
        let (foot, size) = (self.foot.as_ivec2(), (CABINET * self.scale).as_ivec2());
        Rect::new(foot.x - size.x / 2, foot.y - size.y, size.x, size.y)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Carousel {
    games: i32,
    selected: i32,
    /// How many slots right of the middle the selected game still is.
    lag: f32,
}

impl Carousel {
    pub fn new(games: usize, selected: usize) -> Self {
        Self { games: games as i32, selected: selected.min(games.saturating_sub(1)) as i32, lag: 0.0 }
    }

    pub fn selected(&self) -> usize {
        self.selected as usize
    }

    pub fn has_games(&self) -> bool {
        self.games > 0
    }

    pub fn is_settled(&self) -> bool {
        self.lag == 0.0
    }

    /// Selects the game `slots` to the right, wrapping at the ends. Says whether that is another game.
    pub fn turn(&mut self, slots: i32) -> bool {
        let before = self.selected;
        self.selected = (before + slots).rem_euclid(self.games.max(1));
        self.lag += if self.is_ring() { slots } else { self.selected - before } as f32;
        self.selected != before
    }

    pub fn slide(&mut self) {
        let stride = (self.lag.abs() * SLIDE_SHARE).max(SLOWEST_SLOTS_PER_TICK);
        self.lag -= self.lag.clamp(-stride, stride);
    }

    /// All that is in view, the nearest first.
    pub fn places(&self) -> Vec<Place> {
        let slots = (-self.lag).floor() as i32 - REACH_SLOTS..=(-self.lag).ceil() as i32 + REACH_SLOTS;
        let mut places: Vec<_> = slots.filter_map(|slot| self.place(slot)).collect();
        places.sort_by(|one, other| one.offset.abs().total_cmp(&other.offset.abs()));
        places
    }

    /// The slot of the game's cabinet that shows at `point`.
    pub fn game_at(&self, point: IVec2) -> Option<i32> {
        let place = self.places().into_iter().find(|place| place.area().contains(point))?;
        matches!(place.occupant, Occupant::Game(_)).then_some(place.slot)
    }

    /// The way that each arrow turns, and where it is. A lone game has none.
    pub fn arrows(&self) -> impl Iterator<Item = (i32, Rect)> {
        let ways = [-1, 1].into_iter().filter(|_| self.games > 1);
        ways.map(|way| (way, ARROW.shifted(way * ARROW_OFFSET_PIXELS, 0)))
    }

    fn is_ring(&self) -> bool {
        self.games >= GAMES_IN_A_RING
    }

    fn occupant(&self, slot: i32) -> Option<Occupant> {
        let index = self.selected + slot;
        if self.is_ring() || (0..self.games).contains(&index) {
            return Some(Occupant::Game(index.rem_euclid(self.games) as usize));
        }
        let (row, beyond) =
            if index < 0 { (SCENERY_LEFT, -1 - index) } else { (SCENERY_RIGHT, index - self.games) };
        row.get(beyond as usize).copied().map(Occupant::Scenery)
    }

    fn place(&self, slot: i32) -> Option<Place> {
        let offset = slot as f32 + self.lag;
        let (near, far) = (STATIONS.get(offset.abs() as usize)?, STATIONS.get(offset.abs() as usize + 1)?);
        let between = |near: f32, far: f32| near + (far - near) * offset.abs().fract();
        let foot =
            vec2(MIDDLE_FOOT.x as f32 + between(near.0, far.0).copysign(offset), between(near.1, far.1));
        Some(Place { slot, occupant: self.occupant(slot)?, offset, foot, scale: between(near.2, far.2) })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn left_to_right(carousel: &Carousel) -> Vec<Occupant> {
        let mut places = carousel.places();
        places.sort_by_key(|place| place.slot);
        places.iter().map(|place| place.occupant).collect()
    }

    #[test]
    fn five_games_go_round_with_no_scenery() {
        assert_eq!(left_to_right(&Carousel::new(5, 0)), [3, 4, 0, 1, 2].map(Occupant::Game));
    }

    #[test]
    fn the_view_is_full_and_shows_no_game_twice_however_many_there_are() {
        for (games, selected) in (1..9).flat_map(|games| (0..games).map(move |selected| (games, selected))) {
            let mut seen = left_to_right(&Carousel::new(games, selected));
            assert_eq!(seen[2], Occupant::Game(selected));
            seen.sort();
            seen.dedup();
            assert_eq!(seen.len(), 5, "game {selected} of {games}");
        }
    }

    #[test]
    fn a_turn_starts_from_where_things_stand_and_ends_within_half_a_second() {
        for (games, way) in [(2, 1), (4, -1), (5, -1), (7, 1)] {
            let mut carousel = Carousel::new(games, 0);
            let feet = |carousel: &Carousel| -> Vec<_> {
                carousel.places().iter().map(|place| (place.occupant, place.foot)).collect()
            };
            let before = feet(&carousel);
            assert!(carousel.turn(way));
            assert_eq!(feet(&carousel), before);
            (0..kit::ticks(0.5)).for_each(|_| carousel.slide());
            assert!(carousel.is_settled());
        }
    }
}
