//! A run being played in the window: who holds its seats, its assists, and its count-in.

use kit::{Button, Canvas, Cue, Cues, Device, Input, Pace, Rect, TICKS_PER_SECOND, Theme, WIDTH, ticks};
use store::{GameFormat, KeptRun, Settings};

use crate::driver::{Driver, Recorder, Rewind, Rival, StandIn};
use crate::game::{Game, OpenGame, Play};
use crate::input::{Bindings, Devices, REWIND};
use crate::sound::{Due, MusicClock, NOTES_AHEAD_SECONDS, Speaker, Tempo};

const TICKS_UNDONE_A_TICK: u64 = 2;
/// After a pause, a run that no music leads is counted in with this many beats.
const COUNT_IN_BEATS: u32 = 3;
const COUNT_IN_BEAT_TICKS: u32 = ticks(0.35);
/// Over the top of the display, since the player must find the ball, the shots and the hints while it counts.
const COUNT_CARD: Rect = Rect::around(WIDTH / 2, 36, 120, 60);

pub(crate) struct LiveRun {
    pub driver: Driver,
    /// `None` for a run from the command line, of which nothing is stored.
    pub identity: Option<Identity>,
    /// Ticks played, those spent on rewinding too.
    pub ticks: u32,
    /// Empty when every device drives the first seat.
    pub seats: Vec<Option<Device>>,
    pub assisted: bool,
    /// A challenge is the same for everybody, and so allows no assist.
    pub is_challenge: bool,
    pub stand_in: Option<StandIn>,
    pub is_rewinding: bool,
    pub music_clock: MusicClock,
    pub recorder: Recorder,
    pub rival: Option<Rival>,
    count_in_ticks: u32,
    rewind: Rewind,
}

/// How the save knows a run.
#[derive(Clone, Copy)]
pub(crate) struct Identity {
    pub id: u64,
    /// What it is kept under from now on.
    pub key: u64,
    /// The key and the ticks of the suspended run that it went on from.
    pub resumed: Option<(u64, u32)>,
    /// The version of the game's save when the run began.
    pub begun_in: u32,
}

impl Identity {
    /// The keys under which the run may be suspended.
    pub fn keys(self) -> impl Iterator<Item = u64> {
        self.resumed.map(|(key, _)| key).into_iter().chain([self.key])
    }
}

impl LiveRun {
    pub fn new(play: Box<dyn Play>, identity: Option<Identity>, seats: Vec<Option<Device>>) -> Self {
        Self {
            recorder: Recorder::on(identity.and_then(|_| play.course())),
            rival: None,
            driver: Driver::new(play),
            identity,
            ticks: 0,
            seats,
            assisted: false,
            is_challenge: false,
            stand_in: None,
            is_rewinding: false,
            music_clock: MusicClock::default(),
            count_in_ticks: 0,
            rewind: Rewind::default(),
        }
    }

    /// A run that was saved by hand stays in its slot, and what goes on from it is no longer clean.
    pub fn resume(
        kept: &KeptRun,
        is_saved_by_hand: bool,
        (game, open): (&Game, &dyn OpenGame),
        key: u64,
    ) -> Option<Self> {
        let KeptRun { id, ticks, assisted, begun_in, .. } = *kept;
        let identity =
            Identity { id, key, resumed: (!is_saved_by_hand).then_some((kept.key, ticks)), begun_in };
        let mut fresh = Self::new(open.load(&kept.run)?, Some(identity), kept.seats.clone());
        fresh.recorder = Recorder::resume(kept.replay.as_ref(), &mut fresh.driver, game).unwrap_or_default();
        Some(Self { ticks, assisted: assisted || is_saved_by_hand, ..fresh })
    }

    pub fn keep(&self, game: &GameFormat, date: i64) -> Option<KeptRun> {
        let Identity { key, id, begun_in, .. } = self.identity?;
        let (seats, run) = (self.seats.clone(), self.driver.play().save()?);
        Some(KeptRun {
            key,
            id,
            ticks: self.ticks,
            date,
            slot: 0,
            seats,
            assisted: self.assisted,
            begun_in,
            run,
            replay: self.recorder.unfinished(&self.driver, game),
        })
    }

    /// Stops its music. It is counted in when it goes on.
    pub fn interrupt(&mut self, speaker: &mut Speaker) {
        self.music_clock.interrupt(speaker);
        self.count_in_ticks = COUNT_IN_BEATS * COUNT_IN_BEAT_TICKS;
    }

    /// The beats left before play goes on; 0 when it does.
    pub fn count(&self) -> usize {
        self.music_clock.count().max(self.count_in_ticks.div_ceil(COUNT_IN_BEAT_TICKS) as usize)
    }

    pub fn draw_count(&self, theme: &Theme, canvas: &mut Canvas) {
        if let count @ 1.. = self.count() {
            theme.draw_card(canvas, COUNT_CARD);
            canvas.text(&count.to_string(), COUNT_CARD.centre().x, COUNT_CARD.centre().y, theme.banner(2));
        }
    }

    /// 1 for full speed.
    pub fn speed(&self, settings: &Settings) -> f32 {
        let run = self.driver.run();
        run.speed() * if self.allows_assists() { settings.speed_percent as f32 / 100.0 } else { 1.0 }
    }

    /// What the music says is due; `None` when the monotonic clock decides.
    pub fn due(
        &mut self,
        devices: &mut Devices,
        speaker: &mut Speaker,
        settings: &Settings,
        now: f64,
    ) -> Option<Due> {
        if self.may_rewind(settings) && devices.holds_any(&REWIND) {
            self.music_clock.interrupt(speaker);
            return None;
        }
        let tempo = Tempo { now, speed: self.speed(settings), delay_seconds: delay_seconds(settings) };
        let due = self.music_clock.due(self.driver.run().music(), speaker, tempo);
        if due.is_some() {
            speaker.hush(self.driver.run().hush());
            // The music counts the run in by its own beats.
            self.count_in_ticks = 0;
        }
        if self.music_clock.count() > 0 {
            devices.wait_for_count();
        }
        due
    }

    pub fn tick(
        &mut self,
        devices: &mut Devices,
        bindings: &Bindings,
        speaker: &mut Speaker,
        settings: &Settings,
    ) {
        if self.count_in_ticks > 0 {
            if self.count_in_ticks.is_multiple_of(COUNT_IN_BEAT_TICKS) {
                speaker.sound("ui-move");
            }
            self.count_in_ticks -= 1;
            return devices.wait_for_count();
        }
        self.is_rewinding = self.may_rewind(settings) && devices.holds_any(&REWIND);
        if self.is_rewinding {
            self.undo();
        } else {
            let unhurt = self.allows_assists() && settings.no_damage;
            self.assisted |= unhurt || self.speed(settings) < 1.0;
            let mut inputs: Vec<_> =
                (0..bindings.info.seats).map(|seat| self.input(seat, devices, bindings)).collect();
            inputs.iter_mut().for_each(|input| input.unhurt |= unhurt);
            self.step(&inputs, devices, speaker, settings);
            self.queue_notes(&inputs, speaker, settings);
        }
        self.rival.iter_mut().filter(|_| settings.ghosts).for_each(|rival| rival.follow(&self.driver));
        devices.end_tick();
    }

    /// One tick of `seats` with only `button` held, for a choice made in the pause menu.
    pub fn choose(
        &mut self,
        button: Button,
        seats: usize,
        devices: &mut Devices,
        speaker: &mut Speaker,
        settings: &Settings,
    ) {
        let mut inputs =
            vec![Input { unhurt: self.allows_assists() && settings.no_damage, ..Input::IDLE }; seats];
        inputs[0] = inputs[0].with(button);
        self.step(&inputs, devices, speaker, settings);
    }

    /// `None` for a seat that nobody holds, and `Some(None)` for one that every device drives.
    pub fn device_in(&self, seat: usize) -> Option<Option<Device>> {
        if self.seats.is_empty() { (seat == 0).then_some(None) } else { self.seats.get(seat)?.map(Some) }
    }

    fn allows_assists(&self) -> bool {
        !self.is_challenge && self.driver.run().allows_assists()
    }

    fn may_rewind(&self, settings: &Settings) -> bool {
        self.allows_assists() && settings.rewind && self.stand_in.is_none()
    }

    fn undo(&mut self) {
        if let Some(earlier) = self.rewind.back(&self.driver, TICKS_UNDONE_A_TICK) {
            (self.driver, self.ticks, self.assisted) = (earlier, self.ticks.saturating_add(1), true);
        }
    }

    fn input(&mut self, seat: usize, devices: &Devices, bindings: &Bindings) -> Input {
        match (self.device_in(seat), &mut self.stand_in) {
            (_, Some(stand_in)) if seat == 0 => stand_in.input(self.driver.run(), &bindings.info),
            (Some(device), _) => devices.input(bindings, device),
            (None, _) => Input::IDLE,
        }
    }

    fn step(&mut self, inputs: &[Input], devices: &mut Devices, speaker: &mut Speaker, settings: &Settings) {
        if self.may_rewind(settings) {
            self.rewind.remember(&self.driver);
        } else {
            self.rewind = Rewind::default();
        }
        let mut cues = Cues::default();
        self.driver.step(inputs, &mut cues);
        self.recorder.follow(&self.driver);
        self.ticks = self.ticks.saturating_add(1);
        let music = self.driver.run().music();
        // Locked music is started by its clock.
        if !music.as_ref().is_some_and(|music| matches!(music.pace, Pace::Locked { .. })) {
            speaker.follow(music, self.speed(settings));
        }
        for cue in cues.drain() {
            match cue {
                Cue::Rumble { seat, strength, ticks } => {
                    self.device_in(seat)
                        .into_iter()
                        .for_each(|device| devices.rumble(device, strength, ticks));
                }
                Cue::Note { id, .. } if self.music_clock.confirm(id) => {}
                cue => speaker.play(&cue),
            }
        }
    }

    /// Queues the notes that the run will give if `inputs` stay held, so that they land on the beat.
    fn queue_notes(&mut self, inputs: &[Input], speaker: &mut Speaker, settings: &Settings) {
        if self.music_clock.is_running() {
            let seconds = NOTES_AHEAD_SECONDS + delay_seconds(settings).max(0.0);
            let (mut ahead, mut cues) = (self.driver.clone(), Cues::default());
            (0..(seconds * f64::from(TICKS_PER_SECOND)) as u32).for_each(|_| ahead.step(inputs, &mut cues));
            self.music_clock.queue_ahead(&mut cues, speaker);
        }
    }
}

fn delay_seconds(settings: &Settings) -> f64 {
    f64::from(settings.preferences.audio_delay_ms) / 1000.0
}
