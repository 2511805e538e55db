use kit::{Cabinet, Canvas, Cue, Cues, Language, Piece, Playhead, Prompts, Text, View};

use crate::names::sound_names;

/// Draws a game's runs with no window, and checks that what they sound exists.
pub struct Screen<C: Cabinet> {
    pub canvas: Canvas,
    pub art: C::Art,
    pub(crate) text: Text,
    pub(crate) prompts: Prompts,
    sounds: Vec<String>,
}

impl<C: Cabinet> Screen<C> {
    pub fn new(language: Language) -> Self {
        let text = Text::new(language, C::INFO.assets);
        let prompts = Prompts::defaults(&C::INFO, &text);
        Self {
            canvas: Canvas::screen(),
            art: C::Art::default(),
            text,
            prompts,
            sounds: sound_names(C::INFO.assets),
        }
    }

    pub fn draw(&mut self, run: &C::Run) -> &Canvas {
        self.draw_with(run, |_| {})
    }

    /// Draws with a view that `adjust` has changed from the default.
    pub fn draw_with(&mut self, run: &C::Run, adjust: impl FnOnce(&mut View)) -> &Canvas {
        let mut view = View::new(&self.text, &self.prompts);
        adjust(&mut view);
        C::draw(run, &mut self.art, &view, &mut self.canvas);
        &self.canvas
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
