//! A run with no window, no clock and no storage, stepped by whoever holds it.

use audio::Mixer;
use kit::{
    Canvas, Cues, HEIGHT, Info, Input, Language, Outcome, Prompts, Refusal, Request, Rng, TICKS_PER_SECOND,
    Text, View, WIDTH,
};

use crate::game::{Autopilot, Game, Play};
use crate::input_log::InputLog;
use crate::speaker::Speaker;

/// A stream that no game draws from.
const RANDOM_PLAYER_STREAM: u64 = u64::MAX;
const RANDOM_HOLD_TICKS: std::ops::Range<i32> = 1..30;
const RANDOM_PRESS_PERCENT: u32 = 35;

/// Who holds the first seat in place of a person.
#[derive(Clone, Debug)]
pub enum Player {
    Bot,
    Idle,
    Random,
    Log(InputLog),
}

/// A [`Player`] in the course of one run.
pub(crate) enum StandIn {
    Bot(Box<dyn Autopilot>),
    Random { rng: Rng, held: Input, ticks_left: i32 },
    Log { log: InputLog, tick: u64 },
}

impl StandIn {
    pub fn new(player: Player, play: &dyn Play, seat: usize, seed: u64) -> Self {
        match player {
            Player::Bot => Self::Bot(play.autopilot(seat)),
            Player::Idle => Self::Log { log: InputLog::default(), tick: 0 },
            Player::Random => Self::Random {
                rng: Rng::stream(seed, RANDOM_PLAYER_STREAM),
                held: Input::IDLE,
                ticks_left: 0,
            },
            Player::Log(log) => Self::Log { log, tick: 0 },
        }
    }

    /// Call once a tick. Only what a person could do gets through, and so a log can hold all of it.
    pub fn input(&mut self, play: &dyn Play, info: &Info) -> Input {
        match self {
            Self::Bot(pilot) => within_reach(pilot.input(play), info),
            Self::Random { rng, held, ticks_left } => {
                *ticks_left -= 1;
                if *ticks_left > 0 {
                    return *held;
                }
                *ticks_left = rng.range(RANDOM_HOLD_TICKS);
                let press = |input: Input, action: &kit::Action| {
                    input.with_if(action.button, rng.percent(RANDOM_PRESS_PERCENT))
                };
                *held = info.actions.iter().fold(Input::IDLE, press);
                if play.holds_pointer() {
                    held.pointing_at(rng.range(0..WIDTH), rng.range(0..HEIGHT))
                } else {
                    *held
                }
            }
            Self::Log { log, tick } => {
                *tick += 1;
                log.input_at(*tick - 1)
            }
        }
    }
}

fn within_reach(wish: Input, info: &Info) -> Input {
    let buttons = info.actions.iter().map(|action| action.button);
    let input = buttons.fold(Input::IDLE, |input, button| input.with_if(button, wish.holds(button)));
    wish.pointer_moved_to()
        .map_or(input, |at| input.pointing_at(at.x.clamp(0, WIDTH - 1), at.y.clamp(0, HEIGHT - 1)))
}

pub struct Sim {
    info: Info,
    play: Box<dyn Play>,
    stand_in: StandIn,
    inputs: Vec<Input>,
    cues: Cues,
    ticks: u64,
    ear: Option<Ear>,
}

struct Ear {
    speaker: Speaker,
    mixer: Mixer,
    heard: Vec<f32>,
}

impl Sim {
    pub const SAMPLE_RATE: u32 = 48_000;

    pub fn start(game: &Game, request: &Request, seed: u64, player: Player) -> Result<Self, Refusal> {
        let (info, play) = (game.info(), game.open().start(request, seed)?);
        let stand_in = StandIn::new(player, &*play, 0, seed);
        let inputs = vec![Input::IDLE; info.seats];
        Ok(Self { info, play, stand_in, inputs, cues: Cues::default(), ticks: 0, ear: None })
    }

    /// Mixes the sound of every tick from now on, for [`Sim::heard`].
    pub fn listen(&mut self) {
        let (remote, mixer) = audio::connect(Self::SAMPLE_RATE);
        let mut speaker = Speaker::new(self.info.assets);
        speaker.connect(Some(remote));
        speaker.follow(self.play.music(), 1.0);
        let heard = vec![0.0; (Self::SAMPLE_RATE / TICKS_PER_SECOND * 2) as usize];
        self.ear = Some(Ear { speaker, mixer, heard });
    }

    /// Advances one tick, and tells what the first seat did in it.
    pub fn step(&mut self) -> Input {
        self.inputs[0] = self.stand_in.input(&*self.play, &self.info);
        self.cues.clear();
        self.play.step(&self.inputs, &mut self.cues);
        if let Some(Ear { speaker, mixer, heard }) = &mut self.ear {
            speaker.follow(self.play.music(), 1.0);
            self.cues.drain().for_each(|cue| speaker.play(&cue));
            mixer.fill(heard, self.ticks as f64 / f64::from(TICKS_PER_SECOND));
        }
        self.ticks += 1;
        self.inputs[0]
    }

    /// The last tick's sound, as interleaved stereo.
    pub fn heard(&self) -> &[f32] {
        self.ear.as_ref().map_or(&[], |ear| &ear.heard)
    }

    pub fn frame(&self, language: Language) -> Canvas {
        let text = Text::new(language, self.info.assets);
        let mut canvas = Canvas::screen();
        self.play.draw(&View::new(&text, &Prompts::defaults(&self.info, &text)), &mut canvas);
        canvas
    }

    /// The state as one line of JSON.
    pub fn trace(&self) -> serde_json::Result<String> {
        self.play.trace()
    }

    pub fn ticks(&self) -> u64 {
        self.ticks
    }

    pub fn outcome(&self) -> Outcome {
        self.play.outcome()
    }

    pub fn score(&self) -> u64 {
        self.play.score()
    }

    pub fn hash(&self) -> u64 {
        self.play.hash()
    }
}
