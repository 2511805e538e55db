//! A run being played: who holds its seats, its assists, and what is kept of it.

use kit::{Cue, Cues, Device, Input, Pace, ticks};

use crate::conductor::{Conductor, Due, Tempo};
use crate::controls::{Bindings, REWIND};
use crate::game::{Machine, Play};
use crate::house::House;
use crate::rewind::Rewind;
use crate::sim::StandIn;
use crate::speaker::Speaker;
use store::{KeptRun, Settings};

const TICKS_UNDONE_A_TICK: usize = 2;
/// After a pause, a run that no music leads is counted in with this many beats.
const COUNT_IN_BEATS: u32 = 3;
const COUNT_IN_BEAT_TICKS: u32 = ticks(0.35);

pub(crate) struct Session {
    pub play: Box<dyn Play>,
    pub id: u64,
    /// What it is kept under from now on.
    pub key: u64,
    /// The key and the ticks of the suspended run that it went on from.
    pub resumed: Option<(u64, u32)>,
    /// Ticks played, those spent on rewinding too.
    pub ticks: u32,
    /// The version of the game's save when the run began.
    pub begun_in: u32,
    /// Empty when every device drives the first seat.
    pub seats: Vec<Option<Device>>,
    pub assisted: bool,
    /// False for a run from the command line, of which nothing is stored.
    pub counts: bool,
    pub stand_in: Option<StandIn>,
    pub is_rewinding: bool,
    pub conductor: Conductor,
    count_in_ticks: u32,
    rewind: Rewind,
}

impl Session {
    pub fn new(play: Box<dyn Play>, id: u64, seats: Vec<Option<Device>>, begun_in: u32) -> Self {
        Self {
            play,
            id,
            key: id,
            resumed: None,
            ticks: 0,
            begun_in,
            seats,
            assisted: false,
            counts: true,
            stand_in: None,
            is_rewinding: false,
            conductor: Conductor::default(),
            count_in_ticks: 0,
            rewind: Rewind::default(),
        }
    }

    pub fn resume(kept: &KeptRun, machine: &dyn Machine, key: u64) -> Option<Self> {
        let KeptRun { id, ticks, assisted, begun_in, .. } = *kept;
        let fresh = Self::new(machine.load(&kept.run)?, id, kept.seats.clone(), begun_in);
        Some(Self { key, resumed: Some((kept.key, ticks)), ticks, assisted, ..fresh })
    }

    pub fn keep(&self, date: i64) -> Option<KeptRun> {
        let Self { key, id, ticks, assisted, begun_in, .. } = *self;
        let (seats, run) = (self.seats.clone(), self.play.save()?);
        Some(KeptRun { key, id, ticks, date, slot: 0, seats, assisted, begun_in, run })
    }

    /// The keys under which it may be suspended.
    pub fn keys(&self) -> impl Iterator<Item = u64> + use<> {
        self.resumed.map(|(key, _)| key).into_iter().chain([self.key])
    }

    /// Whether it has been played since it began or was resumed.
    pub fn has_moved(&self) -> bool {
        self.ticks > self.resumed.map_or(0, |(_, ticks)| ticks)
    }

    /// Stops its music. It is counted in when it goes on.
    pub fn interrupt(&mut self, speaker: &mut Speaker) {
        self.conductor.interrupt(speaker);
        self.count_in_ticks = COUNT_IN_BEATS * COUNT_IN_BEAT_TICKS;
    }

    /// The beats left before play goes on; 0 when it does.
    pub fn count(&self) -> usize {
        self.conductor.count().max(self.count_in_ticks.div_ceil(COUNT_IN_BEAT_TICKS) as usize)
    }

    /// 1 for full speed.
    pub fn speed(&self, settings: &Settings) -> f32 {
        if self.play.allows_assists() { settings.speed_percent as f32 / 100.0 } else { 1.0 }
    }

    /// What the music says is due; `None` when the monotonic clock decides.
    pub fn due(&mut self, house: &mut House) -> Option<Due> {
        if self.may_rewind(house) && house.devices.holds_any(&REWIND) {
            self.conductor.interrupt(&mut house.speaker);
            return None;
        }
        let tempo = self.tempo(house);
        let due = self.conductor.due(self.play.music(), &mut house.speaker, tempo);
        if due.is_some() {
            // The music counts the run in by its own beats.
            self.count_in_ticks = 0;
        }
        if self.conductor.count() > 0 {
            house.devices.wait_for_count();
        }
        due
    }

    pub fn tick(&mut self, house: &mut House, bindings: &Bindings) {
        if self.count_in_ticks > 0 {
            if self.count_in_ticks.is_multiple_of(COUNT_IN_BEAT_TICKS) {
                house.sound("ui-move");
            }
            self.count_in_ticks -= 1;
            return house.devices.wait_for_count();
        }
        let (assists, may_rewind) = (self.play.allows_assists(), self.may_rewind(house));
        self.is_rewinding = may_rewind && house.devices.holds_any(&REWIND);
        if self.is_rewinding {
            self.undo();
        } else {
            let unhurt = assists && house.settings.no_damage;
            self.assisted |= unhurt || self.speed(&house.settings) < 1.0;
            let mut inputs: Vec<_> =
                (0..bindings.info.seats).map(|seat| self.input(seat, house, bindings)).collect();
            inputs.iter_mut().for_each(|input| input.unhurt |= unhurt);
            if may_rewind {
                self.rewind.record(&*self.play, &inputs);
            } else {
                self.rewind = Rewind::default();
            }
            self.step(&inputs, house);
            let tempo = self.tempo(house);
            self.conductor.queue_ahead(&*self.play, &inputs, &mut house.speaker, tempo);
        }
        house.devices.end_tick();
    }

    /// One tick with only `button` held, for a choice made in the pause menu.
    pub fn order(&mut self, button: kit::Button, house: &mut House, seats: usize) {
        let mut inputs = vec![Input { unhurt: house.settings.no_damage, ..Input::IDLE }; seats];
        inputs[0] = inputs[0].with(button);
        self.rewind.record(&*self.play, &inputs);
        self.step(&inputs, house);
    }

    fn may_rewind(&self, house: &House) -> bool {
        self.play.allows_assists() && house.settings.rewind && self.stand_in.is_none()
    }

    fn tempo(&self, house: &House) -> Tempo {
        let delay_seconds = f64::from(house.settings.preferences.audio_delay_ms) / 1000.0;
        Tempo { now: house.now, speed: self.speed(&house.settings), delay_seconds }
    }

    fn undo(&mut self) {
        for earlier in std::iter::from_fn(|| self.rewind.undo()).take(TICKS_UNDONE_A_TICK) {
            self.play = earlier;
            self.ticks = self.ticks.saturating_add(1);
            self.assisted = true;
        }
    }

    fn input(&mut self, seat: usize, house: &House, bindings: &Bindings) -> Input {
        match (self.device_in(seat), &mut self.stand_in) {
            (_, Some(stand_in)) if seat == 0 => stand_in.input(&*self.play, &bindings.info),
            (Some(device), _) => house.devices.input(bindings, device),
            (None, _) => Input::IDLE,
        }
    }

    fn step(&mut self, inputs: &[Input], house: &mut House) {
        let mut cues = Cues::default();
        self.play.step(inputs, &mut cues);
        self.ticks = self.ticks.saturating_add(1);
        let music = self.play.music();
        // Locked music is the conductor's to start.
        if !music.as_ref().is_some_and(|music| matches!(music.pace, Pace::Locked { .. })) {
            house.speaker.follow(music, self.speed(&house.settings));
        }
        for cue in cues.drain() {
            match cue {
                Cue::Rumble { seat, strength, ticks } => {
                    self.device_in(seat).into_iter().for_each(|device| house.rumble(device, strength, ticks));
                }
                Cue::Note { id, .. } if self.conductor.confirm(id) => {}
                cue => house.speaker.play(&cue),
            }
        }
    }

    /// `None` for a seat that nobody holds, and `Some(None)` for one that every device drives.
    pub fn device_in(&self, seat: usize) -> Option<Option<Device>> {
        if self.seats.is_empty() { (seat == 0).then_some(None) } else { self.seats.get(seat)?.map(Some) }
    }
}
