//! The selected cabinet's screen, on which its game plays itself.

use kit::{Bitmap, Canvas, HEIGHT, IVec2, Paint, Rect, Sheet, Sprite, WIDTH};

use super::carousel::MIDDLE_FOOT;

/// A cabinet's screen, about its foot.
pub(super) const GLASS: Rect = Rect::new(-96, -245, WIDTH / 5, HEIGHT / 5);
const WARM_UP_PER_TICK: f32 = 0.1;

#[derive(Default)]
pub(super) struct Screen {
    /// From 0 to 1, as the preview takes the still's place.
    warmth: f32,
}

impl Screen {
    pub fn show(&mut self, preview: Option<&Sprite>, fittings: &Sheet, canvas: &mut Canvas) {
        let Some(picture) = preview else {
            self.warmth = 0.0;
            return;
        };
        self.warmth = (self.warmth + WARM_UP_PER_TICK).min(1.0);
        let (at, paint) = (GLASS.shifted(MIDDLE_FOOT.x, MIDDLE_FOOT.y), Paint::PLAIN.opacity(self.warmth));
        canvas.draw_with(picture, at.x, at.y, paint);
        canvas.draw_with(fittings.sprite("glass"), at.x, at.y, paint);
    }
}

/// The pixels of the glass, when the hall is drawn with `scale` pixels to a unit.
pub(super) fn glass_pixels(scale: f32) -> IVec2 {
    (GLASS.size().as_vec2() * scale.max(1.0)).round().as_ivec2()
}

/// A game's frame, at the size of the glass.
pub(super) fn televised(frame: Bitmap) -> Sprite {
    Sprite::soft(frame, Rect { x: 0, y: 0, ..GLASS })
}
