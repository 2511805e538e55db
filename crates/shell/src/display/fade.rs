use kit::{Canvas, Paint, Sprite};

const FADE_SECONDS: f64 = 0.16;

/// The last screen, dissolving over the new one.
#[derive(Default)]
pub(crate) struct Fade(Option<(Sprite, f64)>);

impl Fade {
    pub fn start(&mut self, from: Sprite) {
        self.0 = Some((from, FADE_SECONDS));
    }

    pub fn pass(&mut self, seconds: f64) {
        self.0 = self.0.take().map(|(from, left)| (from, left - seconds)).filter(|(_, left)| *left > 0.0);
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        if let Some((from, left)) = &self.0 {
            canvas.draw_with(from, 0, 0, Paint::PLAIN.opacity((left / FADE_SECONDS) as f32));
        }
    }
}
