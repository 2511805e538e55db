//! A run with no window, no clock and no storage, in which a stand-in holds the first seat.

use std::rc::Rc;

use audio::Mixer;
use kit::{
    Bitmap, Canvas, Challenge, Cues, IVec2, Info, Input, Language, Outcome, Prompts, Refusal, Request, Sheet,
    TICKS_PER_SECOND, Text, View,
};
use render::Renderer;
use serde_json::value::RawValue;

use super::input_log::InputLog;
use super::player::{Player, StandIn};
use super::recorder::Recorder;
use super::reel::Reel;
use super::stepping::Driver;
use crate::game::{Game, Play};
use crate::sound::Speaker;

pub struct Sim {
    info: Info,
    pub(crate) driver: Driver,
    stand_in: StandIn,
    sound: Option<Sound>,
    /// A replay that holds every seat, in place of the stand-in.
    pub(super) reel: Option<Rc<Reel>>,
    pub(super) recorder: Option<Recorder>,
}

struct Sound {
    speaker: Speaker,
    mixer: Mixer,
    heard: Vec<f32>,
}

impl Sim {
    pub const SAMPLE_RATE: u32 = 48_000;

    pub fn start(game: &Game, request: &Request, seed: u64, player: Player) -> Result<Self, Refusal> {
        Ok(Self::new(game.info(), game.open().start(request, seed)?, seed, player))
    }

    /// `None` if the game has no challenges.
    pub fn challenge(game: &Game, challenge: Challenge, player: Player) -> Option<Self> {
        Some(Self::new(game.info(), game.open().challenge(challenge)?, challenge.seed, player))
    }

    /// Goes on from a kept run's JSON; `None` if that cannot be played.
    pub fn resume(game: &Game, saved: &RawValue, seed: u64, player: Player) -> Option<Self> {
        Some(Self::new(game.info(), game.open().load(saved)?, seed, player))
    }

    pub(crate) fn new(info: Info, play: Box<dyn Play>, seed: u64, player: Player) -> Self {
        Self {
            info,
            stand_in: StandIn::new(player, &*play, 0, seed),
            driver: Driver::new(play),
            sound: None,
            reel: None,
            recorder: None,
        }
    }

    /// Mixes the sound of every tick from now on, for [`Sim::heard`].
    pub fn listen(&mut self) {
        let (remote, mixer) = audio::connect(Self::SAMPLE_RATE);
        let mut speaker = Speaker::new(self.info.assets);
        speaker.waits_for_tapes = true;
        speaker.connect(Some(remote));
        speaker.follow(self.driver.run().music(), 1.0);
        let heard = vec![0.0; (Self::SAMPLE_RATE / TICKS_PER_SECOND * 2) as usize];
        self.sound = Some(Sound { speaker, mixer, heard });
    }

    /// Advances one tick, and tells what the first seat did in it.
    pub fn step(&mut self) -> Input {
        let (inputs, mut cues) = (self.next_inputs(), Cues::default());
        let seconds = self.ticks() as f64 / f64::from(TICKS_PER_SECOND);
        match &self.reel {
            Some(reel) => reel.step(&mut self.driver, &mut cues),
            None => self.driver.step(&inputs, &mut cues),
        }
        self.recorder.iter_mut().for_each(|recorder| recorder.follow(&self.driver));
        if let Some(Sound { speaker, mixer, heard }) = &mut self.sound {
            speaker.follow(self.driver.run().music(), 1.0);
            speaker.hush(self.driver.run().hush());
            cues.drain().for_each(|cue| speaker.play(&cue));
            mixer.fill(heard, seconds);
        }
        inputs[0]
    }

    /// Call once a tick.
    pub(crate) fn next_inputs(&mut self) -> Vec<Input> {
        if let Some(reel) = &self.reel {
            return reel.inputs(self.ticks() as u32);
        }
        let mut inputs = vec![Input::IDLE; self.info.seats];
        inputs[0] = self.stand_in.input(self.driver.run(), &self.info);
        inputs
    }

    /// The last tick's sound, as interleaved stereo.
    pub fn heard(&self) -> &[f32] {
        self.sound.as_ref().map_or(&[], |sound| &sound.heard)
    }

    /// The run as it stands, to be drawn with `scale` pixels to a unit.
    pub fn frame(&self, language: Language, scale: f32) -> Canvas {
        frame_of(&self.driver, &self.info, language, scale)
    }

    pub fn picture(&self, language: Language, size: IVec2) -> Bitmap {
        picture_of(&self.driver, &self.info, language, size)
    }

    /// Adds to `log` all that the first seat has done.
    pub fn write_input(&self, log: &mut InputLog) {
        self.driver.recording().since(0).into_iter().for_each(|(inputs, ticks)| log.hold(inputs[0], ticks));
    }

    /// The state as one line of JSON.
    pub fn trace(&self) -> serde_json::Result<String> {
        self.driver.play().trace()
    }

    pub fn ticks(&self) -> u64 {
        self.driver.ticks()
    }

    pub fn outcome(&self) -> Outcome {
        self.driver.run().outcome()
    }

    pub fn lives(&self) -> u32 {
        self.driver.run().lives()
    }

    pub fn score(&self) -> u64 {
        self.driver.run().score()
    }

    /// What it has earned as a challenge.
    pub fn points(&self) -> u64 {
        self.driver.play().points()
    }

    pub fn hash(&self) -> u64 {
        self.driver.hash()
    }
}

/// With the default options and keys.
fn frame_of(driver: &Driver, info: &Info, language: Language, scale: f32) -> Canvas {
    let (text, mut canvas) = (Text::new(language, info.assets), Canvas::default());
    canvas.restart(scale);
    canvas.border = Sheet::border(info.assets);
    driver.play().draw(&View::new(&text, &Prompts::defaults(info, &text)), &mut canvas);
    canvas
}

pub(super) fn picture_of(driver: &Driver, info: &Info, language: Language, size: IVec2) -> Bitmap {
    let mut renderer = Renderer::sized(size);
    renderer.picture(&frame_of(driver, info, language, renderer.drawn().scale()))
}
