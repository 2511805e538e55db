//! The room with all that stands in it, kept as one picture while nothing moves.

use std::collections::BTreeMap;

use kit::{Canvas, Paint, Rect, Sprite};

use super::Exhibit;
use super::carousel::{Carousel, Occupant};
use super::room::Room;
use super::stand::Stand;

const FADE_IN_PER_TICK: f32 = 0.125;
const HALO_STRENGTH: f32 = 0.8;

pub(super) struct Scene {
    room: Room,
    stands: BTreeMap<Occupant, Stand>,
    /// All of it as one layer, while nothing moves.
    still: Option<Sprite>,
    /// The carousel that is shown, and the slot that was pointed at.
    shown: (Carousel, Option<i32>),
    /// Whether nothing has been shown yet: the first frame waits for no other stand.
    is_opening: bool,
}

impl Scene {
    /// Only the selected cabinet is read, so that the first frame comes soon.
    pub fn new(exhibits: &[Exhibit], carousel: &Carousel) -> Self {
        let mut scene = Self {
            room: Room::new(),
            stands: BTreeMap::new(),
            still: None,
            shown: (*carousel, None),
            is_opening: true,
        };
        scene.bring_in_nearest(exhibits, carousel);
        scene.stands.values_mut().for_each(|stand| stand.presence = 1.0);
        scene
    }

    pub fn room(&self) -> &Room {
        &self.room
    }

    pub fn stand_of(&self, game: usize) -> Option<&Stand> {
        self.stands.get(&Occupant::Game(game))
    }

    pub fn is_complete(&self, carousel: &Carousel) -> bool {
        let is_in = |occupant| self.stands.get(&occupant).is_some_and(|stand| stand.presence == 1.0);
        carousel.places().iter().all(|place| is_in(place.occupant))
    }

    /// Reads at most one more stand in a tick.
    pub fn update(&mut self, exhibits: &[Exhibit], carousel: &Carousel, pointed: Option<i32>) {
        let wanted = (*carousel, pointed.filter(|slot| *slot != 0));
        if std::mem::take(&mut self.is_opening) {
            return;
        } else if wanted == self.shown && self.is_complete(carousel) {
            self.still =
                self.still.take().or_else(|| Some(Sprite::layer(Rect::SCREEN, |canvas| self.paint(canvas))));
            return;
        }
        self.bring_in_nearest(exhibits, carousel);
        for stand in self.stands.values_mut() {
            stand.presence = (stand.presence + FADE_IN_PER_TICK).min(1.0);
        }
        (self.shown, self.still) = (wanted, None);
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        match &self.still {
            Some(still) => canvas.draw(still, 0, 0),
            None => self.paint(canvas),
        }
    }

    fn bring_in_nearest(&mut self, exhibits: &[Exhibit], carousel: &Carousel) {
        let mut occupants = carousel.places().into_iter().map(|place| place.occupant);
        let Some(occupant) = occupants.find(|occupant| !self.stands.contains_key(occupant)) else { return };
        let stand = match occupant {
            Occupant::Game(game) => {
                exhibits.get(game).map(|game| Stand::cabinet(&game.info, &self.room.fittings))
            }
            Occupant::Scenery(name) => Some(Stand::scenery(name)),
        };
        self.stands.extend(stand.map(|stand| (occupant, stand)));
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
            let strength = HALO_STRENGTH * place.focus() * place.focus() * stand.presence;
            canvas.draw_at(
                &self.room.halo,
                place.foot,
                Paint::LIGHT.tint(stand.light, 1.0).opacity(strength),
            );
            stand.draw(place, pointed == Some(place.slot), canvas);
        }
    }
}
