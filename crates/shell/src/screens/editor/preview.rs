//! The picture of whichever stage is chosen in a list.

use kit::edit::Editable;
use kit::map::Map;
use kit::{Rect, Refusal, Source, Ui};

use super::answer::Surroundings;
use super::picture::Picture;
use crate::screens::online::look::{NIGHT, THEME, draw_middle, draw_plate, neon};

pub(super) struct Preview {
    game: &'static dyn Editable,
    picture: Picture,
    /// Tells what is shown from anything else.
    key: Option<(String, u64)>,
    is_drawn: bool,
    /// What keeps it from being played.
    pub fault: Option<Refusal>,
}

impl Preview {
    pub fn new(game: &'static dyn Editable) -> Self {
        Self { game, picture: Picture::new(game, Rect::SCREEN), key: None, is_drawn: false, fault: None }
    }

    /// `read` is called only if `key` is not the last one's.
    pub fn show(
        &mut self,
        area: Rect,
        key: (String, u64),
        read: &dyn Fn() -> Result<Source, Refusal>,
        around: &Surroundings,
        ui: &mut Ui,
    ) {
        let (view, inner) = (around.view(ui), area.inset(6));
        if self.key.as_ref() != Some(&key) || self.picture.camera.area != inner {
            let source = read();
            let map = source.clone().and_then(|source| Map::as_drawn(&source, &self.game.legend()));
            self.fault = source.and_then(|source| around.game.describe(&source)).err();
            (self.key, self.is_drawn, self.picture.camera.area) = (Some(key), map.is_ok(), inner);
            if let Ok(map) = map {
                let palette = self.game.palette();
                let rooms = self.picture.show(&map, &palette, &view);
                self.picture.look_at_start(&map, &palette, &rooms);
            }
        }
        draw_plate(ui.canvas, area, THEME.edge, 0.0);
        if self.is_drawn {
            self.picture.draw(ui.tick, &view, ui.canvas);
        }
        if let Some(fault) = &self.fault {
            let strip = Rect { y: inner.bottom() - 48, h: 48, ..inner };
            ui.canvas.fill(strip, NIGHT.alpha(0.85));
            ui.canvas.draw(super::buttons::icon("warning"), strip.x + 22, strip.centre().y);
            draw_middle(
                ui.canvas,
                &around.tell(fault),
                Rect { x: strip.x + 44, w: strip.w - 52, ..strip },
                neon(14, THEME.ink),
            );
        }
    }
}
