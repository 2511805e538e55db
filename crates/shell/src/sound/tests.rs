//! Against the real mixer, on a simulated device whose clock is off and whose timestamps jitter.

use std::sync::Arc;

use audio::{Mixer, Note, Part, Score};
use kit::{Pace, Piece, Playhead, Rng};

use super::music_clock::TICK_SECONDS;
use super::*;
use crate::assets::ASSETS;
use crate::driver::Pacer;

/// Low, so that an hour is mixed quickly.
const RATE: u32 = 8000;
const BLOCK_FRAMES: usize = 128;
const LATENCY_SECONDS: f64 = 0.04;
const JITTER_SECONDS: f32 = 0.003;

struct Stage {
    music_clock: MusicClock,
    speaker: Speaker,
    pacer: Pacer,
    mixer: Mixer,
    song: Arc<Score>,
    rng: Rng,
    /// The device's frames in a true second.
    true_rate: f64,
    frames_mixed: usize,
    now: f64,
    delay_seconds: f64,
    ticks: u32,
}

impl Stage {
    fn new(parts_per_million: f64) -> Self {
        let (remote, mixer) = audio::connect(RATE);
        let mut speaker = Speaker::new(&ASSETS);
        speaker.connect(Some(remote));
        let note = Note { at: 4000.0, seconds: 0.1, pitch: 60, velocity: 90, ..Note::default() };
        let song = Score {
            parts: vec![Part::default()],
            notes: vec![note],
            beats: (0..8004).map(|beat| f64::from(beat) / 2.0).collect(),
            bars: (0..2002).map(|bar| f64::from(bar) * 2.0).collect(),
            ..Score::default()
        };
        Self {
            music_clock: MusicClock::default(),
            speaker,
            pacer: Pacer::default(),
            mixer,
            song: Arc::new(song),
            rng: Rng::new(1),
            true_rate: f64::from(RATE) * (1.0 + parts_per_million / 1e6),
            frames_mixed: 0,
            now: 0.0,
            delay_seconds: 0.0,
            ticks: 0,
        }
    }

    fn pass(&mut self, seconds: f64, jitter: f32) {
        self.now += seconds;
        while (self.frames_mixed as f64) < self.now * self.true_rate {
            let heard_at = self.frames_mixed as f64 / self.true_rate + LATENCY_SECONDS;
            self.mixer
                .fill(&mut [0.0; 2 * BLOCK_FRAMES], heard_at + f64::from(self.rng.between(-jitter, jitter)));
            self.frames_mixed += BLOCK_FRAMES;
        }
    }

    fn frame_with(&mut self, jitter: f32) -> Due {
        self.pass(1.0 / 75.0, jitter);
        let seconds = f64::from(self.ticks) * TICK_SECONDS;
        let music = Playhead { piece: Piece::Song(Arc::clone(&self.song)), pace: Pace::Locked { seconds } };
        let tempo = Tempo { now: self.now, speed: 1.0, delay_seconds: self.delay_seconds };
        let due = self.music_clock.due(Some(music), &mut self.speaker, tempo).unwrap();
        if let Due::Ticks(owed) = due {
            self.pacer.owe(owed);
            self.ticks += std::iter::from_fn(|| self.pacer.take_tick().then_some(())).count() as u32;
        }
        due
    }

    fn play(&mut self, seconds: f64) {
        let end = self.now + seconds;
        while self.now < end {
            assert_ne!(self.frame_with(JITTER_SECONDS), Due::Stalled);
        }
    }

    /// How far the drawn position is ahead of the sound, which true timestamps give for two frames.
    fn error_seconds(&mut self) -> f64 {
        (0..2).for_each(|_| _ = self.frame_with(0.0));
        let drawn = (f64::from(self.ticks) - 1.0 + f64::from(self.pacer.blend())) * TICK_SECONDS;
        drawn - self.speaker.music_position(self.now).unwrap()
    }
}

#[test]
fn the_picture_stays_within_five_milliseconds_of_the_sound_for_an_hour() {
    for parts_per_million in [-200.0, 200.0] {
        let mut stage = Stage::new(parts_per_million);
        let mut worst: f64 = 0.0;
        for _ in 0..360 {
            stage.play(10.0);
            worst = worst.max(stage.error_seconds().abs());
        }
        println!("{parts_per_million} ppm: at worst {:.2} ms", worst * 1000.0);
        assert!(worst < 0.005 && stage.ticks > 3599 * 60);
    }
}

#[test]
fn a_thousand_pauses_each_count_in_a_bar_and_leave_no_drift() {
    let mut stage = Stage::new(200.0);
    stage.play(3.0);
    let mut worst: f64 = 0.0;
    for _ in 0..1000 {
        stage.music_clock.interrupt(&mut stage.speaker);
        let (pause, paused_at) = (stage.rng.between(0.01, 0.4), stage.ticks);
        stage.pass(pause.into(), JITTER_SECONDS);
        stage.play(0.02);
        assert_eq!(stage.music_clock.count(), 4);
        stage.play(1.4);
        assert_eq!(stage.ticks, paused_at);
        stage.play(0.9);
        assert!(stage.music_clock.count() == 0 && stage.ticks > paused_at);
        worst = worst.max(stage.error_seconds().abs());
    }
    println!("after each pause: at worst {:.2} ms", worst * 1000.0);
    assert!(worst < 0.005);
}

#[test]
fn the_calibrated_delay_moves_the_picture_either_way() {
    for delay_seconds in [-0.5, 0.3] {
        let mut stage = Stage { delay_seconds, ..Stage::new(0.0) };
        stage.play(2.0);
        assert!((stage.error_seconds() + delay_seconds).abs() < 0.005);
    }
}

#[test]
fn a_short_stall_is_caught_up_with_and_a_long_one_is_not() {
    let mut stage = Stage::new(0.0);
    stage.play(1.0);
    stage.pass(0.2, 0.0);
    assert!(stage.error_seconds().abs() < 0.005);
    stage.pass(0.26, 0.0);
    assert_eq!(stage.frame_with(0.0), Due::Stalled);
}

#[test]
fn with_no_device_a_silent_clock_gives_sixty_ticks_a_second() {
    let mut stage = Stage::new(0.0);
    stage.speaker.connect(None);
    stage.play(10.0);
    assert!((599..=602).contains(&stage.ticks), "{}", stage.ticks);
}

#[test]
fn a_run_that_starts_over_starts_the_music_over_with_no_count() {
    let mut stage = Stage::new(0.0);
    stage.play(5.0);
    stage.ticks = 0;
    stage.play(0.5);
    assert!(stage.error_seconds().abs() < 0.005 && (20..35).contains(&stage.ticks));
}
