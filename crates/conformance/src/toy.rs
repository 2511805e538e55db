//! The smallest game that has a wallet, a score and an end, for tests of the shell and the platform.

use std::sync::Arc;

use audio::{ExtraNote, Note, Part, Score};
use kit::{
    Action, Assets, Button, Cabinet, Canvas, Challenge, Challenges, Color, Completion, Controls, Cues,
    Device, Extras, FileKind, Info, Input, Key, Ledger, MAIN_BOARD, Mode, Next, Online, Outcome, Pace,
    PadButton, Piece, Pilot, Playhead, Progress, Ranked, ReadsFiles, Refusal, Repertoire, Request, Run,
    RunFacts, SavedByHand, Source, Stage, Text, Theme, Twist, Ui, Verdict, View,
};
use serde::{Deserialize, Serialize};

const LEFT: Button = Button(0);
const RIGHT: Button = Button(1);
const COLLECT: Button = Button(2);
const FINISH: Button = Button(3);
/// A walk to music gives a note at this tick, if it is going right.
pub const NOTE_TICK: u32 = 30;
pub const COINS_TO_END: u32 = 50;
pub const COINS_FOR_A_SCENE: u64 = 17;
const SHADES: [u32; 2] = [0x204060, 0x206040];

static ASSETS: Assets = Assets::new(include_dir::include_dir!("$CARGO_MANIFEST_DIR/assets"));

pub struct Toy;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Walk {
    pub ticks: u32,
    pub x: [i32; 2],
    pub coins: u64,
    pub unhurt_ticks: u32,
    pub shade: usize,
    #[serde(default)]
    pub bots: [bool; 2],
    #[serde(skip)]
    song: Option<Piece>,
    controls: Controls,
    finished: bool,
}

impl Run for Walk {
    fn step(&mut self, inputs: &[Input], cues: &mut Cues) {
        self.controls.update(inputs[0]);
        self.ticks += 1;
        self.x = [0, 1].map(|seat| self.x[seat] + inputs[seat].axis(LEFT, RIGHT));
        self.unhurt_ticks += u32::from(inputs[0].unhurt);
        self.finished |= self.controls.pressed(FINISH);
        if self.song.is_some() && self.ticks == NOTE_TICK && self.controls.held(RIGHT) {
            let at = f64::from(NOTE_TICK) / 60.0;
            cues.note(1, ExtraNote { at, seconds: 1.0, program: 80, pitch: 72, velocity: 100 });
        }
        if self.controls.pressed(COLLECT) {
            self.coins += 1;
            cues.sound("coin");
            cues.rumble(0, 1.0, 6);
        }
    }

    fn music(&self) -> Option<Playhead> {
        Some(Playhead {
            piece: self.song.clone()?,
            pace: Pace::Locked { seconds: f64::from(self.ticks) / 60.0 },
        })
    }

    fn score(&self) -> u64 {
        self.coins
    }

    fn outcome(&self) -> Outcome {
        self.finished.then_some(Verdict::Won)
    }

    fn ranked(&self) -> Option<Ranked> {
        Some(Ranked { board: MAIN_BOARD.into(), score: self.coins, detail: self.x[0].to_string() })
    }

    fn is_possible(&self) -> bool {
        self.shade < SHADES.len()
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Wallet(pub Ledger);

impl Progress for Wallet {
    fn join(&mut self, other: &Self) {
        self.0.join(&other.0);
    }

    fn completion(&self) -> Completion {
        let coins = self.0.total();
        Completion { percent: coins.min(100), has_ending: coins >= COINS_TO_END, is_mastered: coins >= 100 }
    }

    fn figures(&self) -> Vec<(&'static str, u64)> {
        vec![("progress-coins", self.0.total().into())]
    }
}

#[derive(Default)]
pub struct Walker;

impl Pilot<Walk> for Walker {
    fn input(&mut self, _: &Walk) -> Input {
        Input::IDLE.with(RIGHT)
    }
}

impl Cabinet for Toy {
    const INFO: Info = Info {
        id: "toy",
        title: "Toy",
        seats: 2,
        actions: &[
            Action::new("left", LEFT, &[Key::ArrowLeft], &[Key::KeyA], &[PadButton::Left]),
            Action::new("right", RIGHT, &[Key::ArrowRight], &[Key::KeyD], &[PadButton::Right]),
            Action::new("collect", COLLECT, &[Key::Space, Key::KeyZ], &[Key::KeyJ], &[PadButton::South]),
            Action::new("finish", FINISH, &[Key::KeyC], &[Key::KeyL], &[PadButton::West]),
        ],
        assets: &ASSETS,
        theme: Theme::HALL,
        resumes_once: false,
    };
    const EXTRAS: Extras<bool, Walk> = Extras {
        online: Some(&Self),
        files: Some(&Self),
        saving: Some(&Self),
        challenges: Some(&Self),
        ..Extras::NONE
    };
    const RULES: &str = "toy";
    type Run = Walk;
    /// Whether it is a walk to music.
    type Setup = bool;
    type Progress = Wallet;
    type Menu = ();
    type Pilot = Walker;
    type Art = ();

    fn stages() -> Vec<Stage> {
        vec![Stage { id: "1".into(), mode: Mode::Story }]
    }

    fn setup(request: &Request) -> Result<bool, Refusal> {
        request.allow_options(&[]).map(|()| false)
    }

    /// Far more than it takes, so that short replays have snapshots.
    fn tick_micros(_: &Walk) -> u32 {
        250
    }

    fn attract(_: u32) -> bool {
        false
    }

    fn start(to_music: &bool, _: u64) -> Walk {
        let late_note = Note { at: 60.0, seconds: 1.0, pitch: 60, velocity: 90, ..Note::default() };
        let song = Score { parts: vec![Part::default()], notes: vec![late_note], ..Score::default() };
        Walk { song: to_music.then(|| Piece::Song(Arc::new(song))), ..Walk::default() }
    }

    fn draw(run: &Walk, (): &mut (), _: &View, canvas: &mut Canvas) {
        canvas.clear(Color::hex(SHADES[run.shade]));
    }

    /// Confirm starts; left starts to music; down loads; up shows the scores; right seats the keyboard and a pad.
    fn menu((): &mut (), _: &mut Wallet, (): &mut (), ui: &mut Ui) -> Next<bool> {
        ui.canvas.clear(Color::hex(0x402060));
        match (ui.nav.confirm || ui.nav.click, ui.nav.back, ui.nav.step.to_array()) {
            (true, ..) => Next::Start(false),
            (.., [-1, 0]) => Next::Start(true),
            (_, true, _) => Next::Exit,
            (.., [0, 1]) => Next::Load,
            (.., [0, -1]) => Next::Scores(MAIN_BOARD.into()),
            (.., [1, 0]) => Next::StartSeated(false, vec![Some(Device::Wasd), Some(Device::Pad(5))]),
            _ => Next::Stay,
        }
    }

    fn bank(run: &Walk, facts: RunFacts, wallet: &mut Wallet) {
        wallet.0.enter(facts.id, run.coins as u32);
    }

    fn leads_to_scene(run: &Walk, _: &Self::Progress) -> bool {
        run.coins == COINS_FOR_A_SCENE
    }

    fn place(run: &Walk, _: &Text) -> String {
        run.x[0].to_string()
    }
}

impl Online<bool, Walk> for Toy {
    fn places(&self, _: &bool) -> usize {
        2
    }

    fn seat_people(&self, setup: &bool, people: &[kit::Person]) -> Option<bool> {
        (people.len() == 2).then_some(*setup)
    }

    fn summary(&self, _: &bool, _: &Text) -> String {
        String::new()
    }

    fn hand_to_bot(&self, run: &mut Walk, seat: usize) -> bool {
        run.bots[seat] = true;
        true
    }
}

impl ReadsFiles<bool> for Toy {
    fn kind(&self) -> FileKind {
        FileKind { folder: "maps/toy", extensions: &["txt"] }
    }

    fn describe(&self, _: &Source) -> Result<serde_json::Value, Refusal> {
        Err(Refusal::foreign())
    }

    fn reload(&self, setup: &bool, edited: &Source) -> Option<Result<bool, Refusal>> {
        (edited.name == "walk.txt")
            .then(|| if edited.bytes.is_empty() { Err(Refusal::foreign()) } else { Ok(*setup) })
    }
}

impl SavedByHand<Walk> for Toy {
    fn can_save(&self, walk: &Walk) -> bool {
        !walk.finished
    }
}

impl Challenges<bool, Walk> for Toy {
    fn repertoire(&self) -> &'static Repertoire {
        const PLAIN: Twist = Twist::new(0, "plain");
        &Repertoire { stages: &["1"], twists: &[PLAIN], rivals: &[], unsuited: &[] }
    }

    fn setup(&self, _: Challenge) -> bool {
        false
    }

    fn points(&self, walk: &Walk) -> u64 {
        walk.coins
    }

    fn shows_points(&self) -> bool {
        false
    }
}
