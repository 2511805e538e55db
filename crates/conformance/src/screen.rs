use kit::{Bitmap, Cabinet, Canvas, Cue, Cues, Language, Piece, Playhead, Prompts, Text, View};
use render::Renderer;

use crate::names::sound_names;

/// Draws a game's runs with no window, and checks that what they sound exists.
pub struct Screen<C: Cabinet> {
    pub canvas: Canvas,
    renderer: Renderer,
    picture: Bitmap,
    pub art: C::Art,
    pub(crate) text: Text,
    pub prompts: Prompts,
    sounds: Vec<String>,
}

impl<C: Cabinet> Screen<C> {
    pub fn new(language: Language) -> Self {
        let (text, prompts) = Self::words(language);
        Self {
            canvas: Canvas::default(),
            renderer: Renderer::default(),
            picture: Bitmap::default(),
            art: C::Art::default(),
            text,
            prompts,
            sounds: sound_names(C::INFO.assets),
        }
    }

    pub(crate) fn words(language: Language) -> (Text, Prompts) {
        let text = Text::new(language, C::INFO.assets);
        let prompts = Prompts::defaults(&C::INFO, &text);
        (text, prompts)
    }

    /// Changes the language, and keeps the art.
    pub(crate) fn swap_words(&mut self, (text, prompts): &mut (Text, Prompts)) {
        std::mem::swap(&mut self.text, text);
        std::mem::swap(&mut self.prompts, prompts);
    }

    pub fn draw(&mut self, run: &C::Run) -> &Bitmap {
        self.draw_with(run, |_| {})
    }

    /// Draws with a view that `adjust` has changed from the default.
    pub fn draw_with(&mut self, run: &C::Run, adjust: impl FnOnce(&mut View)) -> &Bitmap {
        self.describe(run, adjust);
        self.picture()
    }

    /// Fills the canvas and makes no pixels, which is far quicker.
    pub fn describe(&mut self, run: &C::Run, adjust: impl FnOnce(&mut View)) -> &Canvas {
        let mut view = View::new(&self.text, &self.prompts);
        adjust(&mut view);
        self.canvas.restart(1.0);
        C::draw(run, &mut self.art, &view, &mut self.canvas);
        &self.canvas
    }

    /// What is on the canvas, at 960×540. It is transparent where nothing was drawn.
    pub fn picture(&mut self) -> &Bitmap {
        self.renderer.draw_into(&self.canvas, &mut self.picture);
        &self.picture
    }

    /// Takes the cues, and panics on a sound or a piece that is not in the game's assets.
    pub fn hear(&self, cues: &mut Cues, music: Option<Playhead>) {
        for cue in cues.drain() {
            if let Cue::Sound(sound) = cue {
                assert!(self.sounds.iter().any(|name| name == sound.name), "no sound named {}", sound.name);
            }
        }
        if let Some(Playhead { piece: Piece::Named(name), .. }) = music {
            assert!(C::INFO.assets.get(&format!("music/{name}.mid")).is_some(), "no music named {name}");
        }
    }
}
