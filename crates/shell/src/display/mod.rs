//! The canvas, its way to the screen, and what the shell lays over every picture on it.

mod fade;
mod frame_times;
mod notices;
mod resolution;
mod transcript;
mod waiting;

use kit::{Assets, Canvas, Rect, Sheet, Sprite, Target};
use render::Renderer;
use store::Settings;

use self::fade::Fade;
pub(crate) use self::frame_times::FrameTimes;
pub(crate) use self::notices::Notices;
use self::resolution::Sizing;
pub use self::resolution::Surface;
pub use self::transcript::{Choice, Transcript};

#[derive(Default)]
pub(crate) struct Display {
    /// What screens and runs draw on.
    pub canvas: Canvas,
    /// The last frame: the canvas, with what lies over it.
    pub frame: Canvas,
    pub renderer: Renderer,
    pub notices: Notices,
    /// What answers a click in the menu that was last shown.
    pub targets: Vec<Target>,
    /// Whether the page lays things out by the picture, which then takes no notice of whole scaling.
    pub fills_room: bool,
    fade: Fade,
    /// The canvas as it was last shown.
    shown: Canvas,
    /// `None` with no window, and then nothing waits for its art.
    sizing: Option<Sizing>,
    waiting_since: Option<f64>,
    /// Whether the surface has changed since the last frame.
    is_stale: bool,
}

impl Display {
    /// An empty canvas, for a new picture.
    pub fn begin(&mut self) -> &mut Canvas {
        self.canvas.restart(self.renderer.drawn().scale());
        &mut self.canvas
    }

    /// Takes the border from the hall's or a game's assets.
    pub fn use_assets(&mut self, assets: &'static Assets) {
        self.canvas.border = Sheet::border(assets);
    }

    pub fn start_fade(&mut self) {
        // As one layer, the old screen no longer needs its art while the new one's is made.
        let picture = Sprite::layer(Rect::SCREEN, |canvas| canvas.append(&self.shown));
        self.shown.restart(self.renderer.drawn().scale());
        self.shown.draw(&picture, 0, 0);
        self.fade.start(picture);
    }

    pub fn set_surface(&mut self, surface: Surface) {
        if !self.sizing.as_ref().is_some_and(|sizing| sizing.is_for(surface)) {
            (self.sizing, self.is_stale) = (Some(Sizing::new(surface)), true);
        }
    }

    /// Follows the window's size, the options and the speed of the last frames.
    pub fn fit(&mut self, settings: &Settings) {
        if let Some((viewport, lines)) =
            self.sizing.as_mut().map(|sizing| sizing.choose(settings, self.fills_room))
        {
            self.renderer.resize(viewport, lines);
        }
    }

    /// Takes the time since the last frame. It `is_telling` of the machine's speed if nothing else held it back.
    pub fn pass(&mut self, seconds: f64, is_telling: bool) {
        self.fade.pass(seconds);
        if let Some(sizing) = self.sizing.as_mut().filter(|_| is_telling && !self.renderer.is_busy()) {
            sizing.governor.add_frame(seconds);
        }
    }

    /// Whether the canvas cannot be shown yet, and so nothing should go on.
    pub fn is_waiting(&self) -> bool {
        self.waiting_since.is_some()
    }

    /// Whether frames differ even though the canvas does not.
    pub fn is_changing(&self) -> bool {
        self.is_stale || self.is_waiting() || self.renderer.is_changing_scale()
    }

    /// Makes the frame from the canvas or, if that lacks art and `may_wait`, from what was last shown.
    pub fn compose(&mut self, now: f64, may_wait: bool) {
        self.is_stale = false;
        if self.sizing.is_some() && !may_wait {
            self.renderer.prepare_now(&self.canvas);
        } else if self.sizing.is_some() && !self.renderer.prepare(&self.canvas) {
            self.frame.clone_from(&self.shown);
            self.fade.draw(&mut self.frame);
            return waiting::draw((now - *self.waiting_since.get_or_insert(now)) as f32, &mut self.frame);
        }
        if let Some(since) = self.waiting_since.take().filter(|since| waiting::is_seen((now - since) as f32))
        {
            waiting::draw((now - since) as f32, &mut self.shown);
            self.start_fade();
        }
        self.shown.clone_from(&self.canvas);
        self.frame.clone_from(&self.canvas);
        self.fade.draw(&mut self.frame);
    }
}
