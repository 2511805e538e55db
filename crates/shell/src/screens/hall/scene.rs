//! The room with all that stands in it, kept as one picture while nothing moves.

use std::collections::BTreeMap;

use kit::{Canvas, Later, Paint, Rect, Sprite};

use super::carousel::{Carousel, Occupant, Place};
use super::exhibit::Exhibit;
use super::room::Room;
use super::stand::Stand;

const HALO_STRENGTH: f32 = 0.8;

pub(super) struct Scene {
    room: Room,
    stands: BTreeMap<Occupant, Stand>,
    /// All of it as one layer, while nothing moves.
    still: Option<Sprite>,
    /// The carousel that is shown, and the slot that was pointed at.
    shown: (Carousel, Option<i32>),
}

impl Scene {
    pub fn new(exhibits: &[Exhibit], carousel: &Carousel) -> Self {
        let mut scene =
            Self { room: Room::new(), stands: BTreeMap::new(), still: None, shown: (*carousel, None) };
        scene.bring_in(exhibits);
        scene
    }

    pub fn room(&self) -> &Room {
        &self.room
    }

    pub fn stand_of(&self, game: usize) -> Option<&Stand> {
        self.stands.get(&Occupant::Game(game))
    }

    pub fn update(&mut self, exhibits: &[Exhibit], carousel: &Carousel, pointed: Option<i32>) {
        let wanted = (*carousel, pointed.filter(|slot| *slot != 0));
        if wanted != self.shown {
            (self.shown, self.still) = (wanted, None);
            self.bring_in(exhibits);
        } else if self.still.is_none() {
            self.still = Some(Sprite::layer(Rect::SCREEN, |canvas| self.paint(canvas)));
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        match &self.still {
            Some(still) => canvas.draw(still, 0, 0),
            None => self.paint(canvas),
        }
    }

    /// Reads what has come into view, side by side.
    fn bring_in(&mut self, exhibits: &[Exhibit]) {
        let mut coming = BTreeMap::new();
        for Place { occupant, .. } in self.shown.0.places() {
            if !self.stands.contains_key(&occupant) {
                coming.entry(occupant).or_insert_with(|| self.begin_reading(occupant, exhibits));
            }
        }
        for (occupant, stand) in coming {
            self.stands.insert(occupant, stand.take());
        }
    }

    fn begin_reading(&self, occupant: Occupant, exhibits: &[Exhibit]) -> Later<Stand> {
        match occupant {
            Occupant::Game(game) => {
                let (info, fittings) = (exhibits[game].info, self.room.fittings.clone());
                Later::begin(move || Stand::cabinet(&info, &fittings))
            }
            Occupant::Scenery(name) => Later::begin(move || Stand::scenery(name)),
        }
    }

    fn paint(&self, canvas: &mut Canvas) {
        let (carousel, pointed) = self.shown;
        let far_first = carousel.places().into_iter().rev();
        let standing: Vec<_> =
            far_first.filter_map(|place| Some((place, self.stands.get(&place.occupant)?))).collect();
        canvas.draw(&self.room.empty, 0, 0);
        for (place, stand) in &standing {
            stand.draw_cast(place, self.room.fittings.sprite("pool"), canvas);
        }
        for (place, stand) in &standing {
            let strength = HALO_STRENGTH * place.focus() * place.focus();
            canvas.draw_at(
                &self.room.halo,
                place.foot,
                Paint::LIGHT.tint(stand.light, 1.0).opacity(strength),
            );
            stand.draw(place, pointed == Some(place.slot), canvas);
        }
    }
}
