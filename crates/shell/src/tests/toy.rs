//! The smallest game that has a wallet, a score and an end.

use kit::{
    Action, Assets, Button, Cabinet, Canvas, Color, Controls, Cues, Device, FileKind, Info, Input, Key,
    MAIN_BOARD, Mode, Next, Outcome, PadButton, Pilot, Playhead, Ranked, Refusal, Request, Run, Stage, Theme,
    Ui, Verdict, View,
};
use serde::{Deserialize, Serialize};

const LEFT: Button = Button(0);
const RIGHT: Button = Button(1);
const COLLECT: Button = Button(2);
const FINISH: Button = Button(3);
const SHADES: [u32; 2] = [0x204060, 0x206040];

static ASSETS: Assets = Assets::new(include_dir::include_dir!("$CARGO_MANIFEST_DIR/src/tests/assets"));

pub struct Toy;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Walk {
    pub ticks: u32,
    pub x: [i32; 2],
    pub coins: u64,
    pub unhurt_ticks: u32,
    pub shade: usize,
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
        if self.controls.pressed(COLLECT) {
            self.coins += 1;
            cues.sound("coin");
            cues.rumble(0, 1.0, 6);
        }
    }

    fn music(&self) -> Option<Playhead> {
        None
    }

    fn score(&self) -> u64 {
        self.coins
    }

    fn outcome(&self) -> Outcome {
        self.finished.then_some(Verdict::Won)
    }

    fn is_possible(&self) -> bool {
        self.shade < SHADES.len()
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
        theme: Theme::PIXEL,
        suspends: true,
        saves_by_hand: true,
        files: Some(FileKind { folder: "maps/toy", extensions: &["txt"] }),
    };
    type Run = Walk;
    type Setup = ();
    /// The wallet.
    type Progress = u64;
    type Menu = ();
    type Pilot = Walker;
    type Art = ();

    fn stages() -> Vec<Stage> {
        vec![Stage { id: "1".into(), mode: Mode::Story }]
    }

    fn setup(request: &Request) -> Result<(), Refusal> {
        request.allow_options(&[])
    }

    fn attract(_: u32) {}

    fn start((): &(), _: u64) -> Walk {
        Walk::default()
    }

    fn draw(run: &Walk, (): &mut (), _: &View, canvas: &mut Canvas) {
        canvas.clear(Color::hex(SHADES[run.shade]));
    }

    /// Confirm starts; down loads; up shows the scores; right seats the keyboard and a pad.
    fn menu((): &mut (), _: &mut u64, (): &mut (), ui: &mut Ui) -> Next<()> {
        ui.canvas.clear(Color::hex(0x402060));
        match (ui.nav.confirm || ui.nav.click, ui.nav.back, ui.nav.step.to_array()) {
            (true, ..) => Next::Start(()),
            (_, true, _) => Next::Exit,
            (.., [0, 1]) => Next::Load,
            (.., [0, -1]) => Next::Scores(MAIN_BOARD.into()),
            (.., [1, 0]) => Next::StartSeated((), vec![Some(Device::Wasd), Some(Device::Pad(5))]),
            _ => Next::Stay,
        }
    }

    fn bank(run: &Walk, wallet: &mut u64) {
        *wallet += run.coins;
    }

    fn ranked(run: &Walk) -> Option<Ranked> {
        Some(Ranked { board: MAIN_BOARD.into(), score: run.coins, detail: run.x[0].to_string() })
    }
}
