//! Keeps a run in time with its music: says how many ticks are due by the audio clock, counts in a
//! bar after a pause, and queues the run's notes ahead so that they land on the beat.

use std::collections::{BTreeMap, BTreeSet};

use audio::{ExtraNote, Score};
use kit::{Cue, Cues, Pace, Piece, Playhead, TICKS_PER_SECOND};

use super::device_clock::DeviceClock;
use super::speaker::Speaker;

pub(super) const TICK_SECONDS: f64 = 1.0 / TICKS_PER_SECOND as f64;
const LONGEST_STALL_SECONDS: f64 = 0.25;
/// More than a usual device's buffer and a frame together.
pub(crate) const NOTES_AHEAD_SECONDS: f64 = 0.12;
const COUNT_IN_SECONDS: std::ops::RangeInclusive<f64> = 1.0..=3.0;
const PLAIN_COUNT: [f64; 4] = [2.0, 1.5, 1.0, 0.5];
const CLICK: ExtraNote = ExtraNote { at: 0.0, seconds: 0.1, program: 115, pitch: 84, velocity: 120 };

/// What is due in this frame.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Due {
    /// The fraction is how far to draw between the last two of them.
    Ticks(f64),
    /// The music has run too far ahead to be caught up with fairly.
    Stalled,
}

#[derive(Clone, Copy)]
pub(crate) struct Tempo {
    pub now: f64,
    /// 1 for full speed.
    pub speed: f32,
    /// How much later than the device says the player hears it.
    pub delay_seconds: f64,
}

#[derive(Default)]
pub(crate) struct MusicClock {
    take: Option<Take>,
    was_interrupted: bool,
    /// Notes that the mixer has and the run has not yet given.
    queued: BTreeSet<u32>,
}

/// The music from one start to the next.
struct Take {
    piece: Piece,
    clock: DeviceClock,
    had_device: bool,
    /// Where the run stood in the last frame.
    run_seconds: f64,
    /// When each remaining beat of the count ends.
    count: Vec<f64>,
}

impl MusicClock {
    /// Stops the music. The next frame counts in the bar before the run's place.
    pub fn interrupt(&mut self, speaker: &mut Speaker) {
        self.was_interrupted = true;
        if self.take.take().is_some() {
            speaker.follow(None, 1.0);
        }
    }

    /// `None` unless the music is locked.
    pub fn due(&mut self, music: Option<Playhead>, speaker: &mut Speaker, tempo: Tempo) -> Option<Due> {
        let Some(Playhead { piece, pace: Pace::Locked { seconds } }) = music else {
            *self = Self::default();
            return None;
        };
        let goes_on = |take: &Take| {
            let has_jumped = !(0.0..=2.0 * LONGEST_STALL_SECONDS).contains(&(seconds - take.run_seconds));
            take.piece == piece && !has_jumped && take.had_device == speaker.is_connected()
        };
        let mut take =
            self.take.take().filter(goes_on).unwrap_or_else(|| self.start(piece, seconds, speaker, tempo));
        let speed = f64::from(tempo.speed);
        let played = take.clock.advance(tempo.now, speed, speaker.music_position(tempo.now));
        let heard = played - tempo.delay_seconds * speed;
        take.run_seconds = seconds;
        take.count.retain(|beat_end| *beat_end > heard);
        self.take = Some(take);
        Some(match heard - seconds {
            behind if behind > LONGEST_STALL_SECONDS => Due::Stalled,
            behind => Due::Ticks((behind / TICK_SECONDS + 1.0).max(0.0)),
        })
    }

    /// The beats left before play goes on; 0 when it does.
    pub fn count(&self) -> usize {
        self.take.as_ref().map_or(0, |take| take.count.len())
    }

    /// Whether the mixer already has a note that the run now gives.
    pub fn confirm(&mut self, id: u32) -> bool {
        self.queued.remove(&id)
    }

    pub fn is_running(&self) -> bool {
        self.take.is_some()
    }

    /// Queues the notes among the cues that the run is about to give, and cuts those that it no longer will.
    pub fn queue_ahead(&mut self, cues: &mut Cues, speaker: &mut Speaker) {
        let id_of = |cue: Cue| if let Cue::Note { id, .. } = cue { Some((id, cue)) } else { None };
        let coming: BTreeMap<_, _> = cues.drain().filter_map(id_of).collect();
        self.queued.iter().filter(|id| !coming.contains_key(id)).for_each(|id| speaker.cancel_note(*id));
        coming.iter().filter(|(id, _)| !self.queued.contains(id)).for_each(|(_, cue)| speaker.play(cue));
        self.queued = coming.into_keys().collect();
    }

    fn start(&mut self, piece: Piece, seconds: f64, speaker: &mut Speaker, tempo: Tempo) -> Take {
        let score = std::mem::take(&mut self.was_interrupted).then(|| speaker.score(&piece)).flatten();
        let beats = score.map(|score| beats_before(&score, seconds)).unwrap_or_default();
        // A player who hears the music early must not find the run already behind it.
        let from = beats.first().unwrap_or(&seconds) + tempo.delay_seconds.min(0.0) * f64::from(tempo.speed);
        speaker.follow(None, tempo.speed);
        speaker.pause_music(false);
        speaker.follow(
            Some(Playhead { piece: piece.clone(), pace: Pace::Locked { seconds: from } }),
            tempo.speed,
        );
        for (id, at) in (0..=u32::MAX).rev().zip(&beats) {
            speaker.play(&Cue::Note { id, note: ExtraNote { at: *at, ..CLICK } });
        }
        self.queued.clear();
        let count = beats.iter().skip(1).copied().chain(beats.first().map(|_| seconds)).collect();
        let had_device = speaker.is_connected();
        Take {
            piece,
            clock: DeviceClock::start(from, tempo.now, had_device),
            had_device,
            run_seconds: seconds,
            count,
        }
    }
}

/// When the beats of one bar before `seconds` begin.
fn beats_before(score: &Score, seconds: f64) -> Vec<f64> {
    let next_bar = score.bars.partition_point(|bar| *bar <= seconds).max(1);
    let bar = score.bars.get(next_bar - 1..=next_bar).map_or(0.0, |lines| lines[1] - lines[0]);
    let earliest = seconds - bar.clamp(*COUNT_IN_SECONDS.start(), *COUNT_IN_SECONDS.end());
    let beats: Vec<_> =
        score.beats.iter().copied().filter(|beat| (earliest..seconds).contains(beat)).collect();
    if earliest >= 0.0 && beats.len() > 1 {
        beats
    } else {
        PLAIN_COUNT.map(|before| seconds - before).to_vec()
    }
}
