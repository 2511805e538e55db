//! The shell's frames, as a platform gets them.

use kit::{Bitmap, Canvas, Notice};
use render::{Renderer, Viewport};

use super::shell::{Place, Shell};
use crate::display::Surface;

impl Shell {
    /// Says what frames are shown on. Until then they are 960×540, and art is made as it is drawn.
    pub fn set_surface(&mut self, surface: Surface) {
        self.services.display.set_surface(surface);
        self.services.display.fit(&self.services.options.settings);
    }

    /// Where the picture lies on the surface.
    pub fn viewport(&self) -> Viewport {
        self.services.display.renderer.window()
    }

    /// Describes the next frame, and says whether there is one: if not, the last still stands.
    pub fn draw(&mut self) -> bool {
        let has_ticked = std::mem::take(&mut self.has_ticked);
        self.services.display.fills_room = self.close_up().is_some();
        self.services.display.fit(&self.services.options.settings);
        match &mut self.place {
            Place::Game(game) if game.is_live() && self.dialog.is_none() => {
                game.draw_live(&mut self.services, self.pacer.blend())
            }
            _ if has_ticked || self.services.display.is_changing() => {}
            _ => return false,
        }
        // The other players of a match would not wait.
        let may_wait = !self.is_online();
        self.services.display.compose(self.services.system.now, may_wait);
        if std::mem::take(&mut self.wants_screenshot) {
            let (picture, done) = (self.picture().to_png(), Notice::new("notice-screenshot"));
            self.services.store.add_file(["screenshots", "fliperama", "png"], picture, done);
        }
        let (shows_notices, theme) = (self.shows_notices(), self.theme());
        // The top of the hall is its sign.
        let is_at_foot = matches!(&self.place, Place::Hall(hall) if hall.rests_on(hall.selected()));
        let display = &mut self.services.display;
        if shows_notices {
            display.notices.draw(&mut display.frame, &self.text, &theme, is_at_foot);
        }
        if self.services.options.settings.frame_times {
            self.frame_times.draw(self.services.devices.least_cap_height(), &mut display.frame);
        }
        true
    }

    /// Whether the last frame was the one that shows while art is being made.
    pub fn is_waiting_for_art(&self) -> bool {
        self.services.display.is_waiting()
    }

    /// The last frame, and the renderer that has its art.
    pub fn frame(&mut self) -> (&Canvas, &mut Renderer) {
        (&self.services.display.frame, &mut self.services.display.renderer)
    }

    /// The last frame, drawn on the CPU at the surface's size.
    pub fn picture(&mut self) -> Bitmap {
        let (frame, renderer) = self.frame();
        renderer.picture(frame)
    }
}
