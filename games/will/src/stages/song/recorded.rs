//! A recording, with what was heard in it and the beats that it is played to.

use std::ops::Range;

use audio::{Analysis, Grid, Heard, Media, Sound, Summary};
use kit::state_hash;
use serde::{Deserialize, Serialize};

use super::beat::Beat;
use super::{pulse, title};

/// Most songs are then one level.
const LONGEST_PART_SECONDS: f64 = 300.0;
/// A level keeps at most this many beats of an opening or an ending that has no beat.
const IDLE_BEATS: usize = 16;
/// A beat of a wavering tempo may be this much shorter than the usual limit before it is left out.
const WAVERING_SHARE: f64 = 0.85;
/// Of a part.
const FEWEST_SOUNDS: usize = 8;

/// What the player has changed of a song's beats.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Correction {
    pub grid: Option<Grid>,
    pub shift_ms: i32,
}

#[derive(Clone, Debug)]
pub struct Recorded {
    pub media: Media,
    /// Its title is never empty.
    pub summary: Summary,
    /// See [`super::Song::shown_title`].
    pub shown_title: String,
    pub hash: u64,
    pub analysis: Analysis,
    pub chart: Option<Grid>,
    pub correction: Correction,
    /// Will's, which are every other one of a very fast song's.
    pub(super) beats: Vec<Beat>,
    /// Of `beats`; one for each level that the song gives.
    pub(super) spans: Vec<Range<usize>>,
}

impl Recorded {
    /// It has no parts if it has no beat, and then gives no level until the player has tapped one.
    pub fn new(heard: Heard, analysis: Analysis, correction: Correction) -> Self {
        let Heard { media, mut summary, hash, chart, .. } = heard;
        let stem = title::stem_of(&media);
        if !title::names_a_song(&summary.title) {
            summary.title.clone_from(&stem);
        }
        let (shown_title, beats, spans) = (title::drawable(&summary.title, &stem), Vec::new(), Vec::new());
        let song = Self { media, summary, shown_title, hash, analysis, chart, correction, beats, spans };
        song.corrected(song.correction.clone()).unwrap_or(song)
    }

    /// Whether a beat was heard in it, or came with a chart.
    pub fn has_own_beat(&self) -> bool {
        self.chart.is_some() || self.analysis.has_beat()
    }

    /// Whether it has sounds enough for a level, if it were given a beat.
    pub fn can_be_tapped(&self) -> bool {
        self.analysis.sounds.len() >= FEWEST_SOUNDS
    }

    /// Where to listen while it has no parts.
    pub fn first_seconds(&self) -> Range<f64> {
        let from = f64::from(self.analysis.from_ms) / 1000.0;
        from..self.end().min(from + LONGEST_PART_SECONDS)
    }

    /// `None` if those beats leave nothing to play.
    pub fn corrected(&self, correction: Correction) -> Option<Self> {
        if correction.grid.is_none() && !self.has_own_beat() {
            return None;
        }
        let mut song = Self { correction, ..self.clone() };
        let mut grid = Some(song.grid()).filter(Grid::is_usable)?;
        while grid.beat_seconds() < pulse::SHORTEST_SECONDS {
            grid = grid.halved();
        }
        let beats = grid.beats().map(|(at, starts_bar)| Beat { at, starts_bar }).collect();
        song.beats = pulse::even_out(beats, song.end(), WAVERING_SHARE * pulse::SHORTEST_SECONDS);
        song.spans = song.find_spans();
        (!song.spans.is_empty()).then_some(song)
    }

    /// The chart's beats, or else those that were heard.
    pub fn found_grid(&self) -> &Grid {
        self.chart.as_ref().unwrap_or(&self.analysis.grid)
    }

    /// The player's beats if they gave any, before their shift.
    pub fn unshifted_grid(&self) -> &Grid {
        self.correction.grid.as_ref().unwrap_or(self.found_grid())
    }

    pub fn grid(&self) -> Grid {
        self.unshifted_grid().shifted(f64::from(self.correction.shift_ms) / 1000.0)
    }

    /// A grid that is faster or slower than this would be halved or divided again.
    pub fn can_run_to(grid: &Grid) -> bool {
        grid.is_usable() && (pulse::SHORTEST_SECONDS..pulse::LONGEST_SECONDS).contains(&grid.beat_seconds())
    }

    pub fn part_count(&self) -> usize {
        self.spans.len()
    }

    /// The seconds of the recording between a part's first and last beats.
    pub fn seconds_of(&self, part: usize) -> Range<f64> {
        let span = &self.spans[part.min(self.spans.len() - 1)];
        self.beats[span.start].at..self.beats[span.end].at
    }

    /// What a ranking knows it by. Other beats make another level, with a ranking of its own.
    pub fn fingerprint(&self, part: usize) -> u64 {
        let milliseconds: Vec<_> = self.grid().beats().map(|(at, _)| (at * 1000.0).round() as u32).collect();
        state_hash(&(self.hash, part, milliseconds))
    }

    /// A chart's beats are taken on trust, and so are the player's in a song in which none were heard.
    pub(super) fn pulsed_sounds(&self) -> impl Iterator<Item = (f64, Sound)> {
        let is_trusted = self.chart.is_some() || !self.analysis.has_beat();
        self.analysis.timed_sounds().filter(move |(at, _)| is_trusted || self.analysis.has_pulse_at(*at))
    }

    fn end(&self) -> f64 {
        f64::from(self.analysis.to_ms.min(self.summary.seconds.ceil() as u32 * 1000)) / 1000.0
    }

    /// Parts of about one length, cut at bar lines. One with nothing to play in it is left out.
    fn find_spans(&self) -> Vec<Range<usize>> {
        const BEATS_TO_A_BAR_LINE: usize = 8;
        let beats = &self.beats;
        let beat_at = |at: f64| beats.partition_point(|beat| beat.at <= at).saturating_sub(1);
        let bar_line = |beat: usize| {
            (beat.saturating_sub(BEATS_TO_A_BAR_LINE)..=beat)
                .rev()
                .find(|beat| beats[*beat].starts_bar)
                .unwrap_or(beat)
        };
        let sounds: Vec<_> = self.pulsed_sounds().map(|(at, _)| beat_at(at)).collect();
        let Some((first, last)) = sounds.first().zip(sounds.last()) else { return Vec::new() };
        let heard_from = beat_at(f64::from(self.analysis.from_ms) / 1000.0);
        let first = bar_line(first.saturating_sub(IDLE_BEATS).max(heard_from));
        let last = (last + IDLE_BEATS).min(beat_at(self.end()) + 1).min(beats.len() - 1).max(first);
        let seconds = beats[last].at - beats[first].at;
        let count = (seconds / LONGEST_PART_SECONDS).ceil();
        let cuts = (1..count as usize)
            .map(|part| bar_line(beat_at(beats[first].at + seconds * part as f64 / count)));
        let edges: Vec<_> = [first].into_iter().chain(cuts).chain([last]).collect();
        let sounds_before = |beat: usize| sounds.partition_point(|sound| *sound < beat);
        let spans = edges.windows(2).map(|edge| edge[0]..edge[1]);
        spans.filter(|span| sounds_before(span.end) >= sounds_before(span.start) + FEWEST_SOUNDS).collect()
    }
}
