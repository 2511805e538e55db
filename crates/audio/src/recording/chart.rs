//! The timing of an osu! or StepMania chart. Its notes are not read.

use crate::analysis::Grid;
use crate::decode::decode_text;

/// Gimmick charts use tempos far outside these to scroll oddly. Such a stretch gets no beats.
const BEAT_SECONDS: std::ops::RangeInclusive<f64> = 0.1..=4.0;
const USUAL_BEATS_A_BAR: u32 = 4;
/// Two beats this close are one, as where a timing point restates the beat.
const SAME_BEAT_SECONDS: f64 = 0.09;
const MOST_BEATS: u32 = 200_000;

#[derive(Clone, Debug, PartialEq)]
pub struct Chart {
    /// The file that it is for.
    pub audio: String,
    pub title: String,
    pub artist: String,
    timing: Timing,
}

#[derive(Clone, Debug, PartialEq)]
enum Timing {
    /// Each point's second, the seconds of its beats, and its beats a bar.
    Points(Vec<(f64, f64, u32)>),
    /// The second of beat 0, and what happens at later beats, in order.
    Changes(f64, Vec<(f64, Change)>),
}

/// In the order in which they apply on one beat.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
enum Change {
    Bpm(f64),
    /// Seconds of waiting before the beat, and after it.
    Delay(f64),
    Stop(f64),
    /// Beats that take no time.
    Warp(f64),
}

impl Chart {
    /// `None` if it has no timing.
    pub fn read(bytes: &[u8]) -> Option<Self> {
        let text = decode_text(bytes).replace('\r', "\n");
        if text.trim_start().starts_with("osu file format") { osu(&text) } else { step_mania(&text) }
    }

    /// Its beats within a recording of this length.
    pub fn grid(&self, seconds: f64) -> Grid {
        let mut beats: Vec<(f64, bool)> = Vec::new();
        let mut add = |at: f64, starts_bar| {
            while beats.pop_if(|(last, _)| at - *last < SAME_BEAT_SECONDS).is_some() {}
            beats.push((at, starts_bar));
        };
        match &self.timing {
            Timing::Points(points) => beats_of_points(points, seconds, &mut add),
            Timing::Changes(start, changes) => beats_of_changes(*start, changes, seconds, &mut add),
        }
        Grid::new(beats.into_iter().filter(|(at, _)| (0.0..seconds).contains(at)))
    }
}

fn number(text: &str) -> Option<f64> {
    text.trim().parse().ok().filter(|number: &f64| number.is_finite())
}

fn osu(text: &str) -> Option<Chart> {
    let value = |key: &str| {
        let mut pairs = text.lines().filter_map(|line| line.split_once(':'));
        pairs.find(|(name, _)| name.trim() == key).map_or("", |(_, value)| value.trim()).to_owned()
    };
    // A point with a negative length sets only the sliders' speed.
    let point = |line: &str| {
        let mut fields = line.split(',').map(number);
        let (at, length) = (fields.next()?? / 1000.0, fields.next()?? / 1000.0);
        let beats_a_bar = fields.next().flatten().map_or(USUAL_BEATS_A_BAR, |count| (count as u32).max(1));
        BEAT_SECONDS.contains(&length).then_some((at, length, beats_a_bar))
    };
    let lines = text.split_once("[TimingPoints]")?.1.lines();
    let mut points: Vec<_> =
        lines.take_while(|line| !line.trim().starts_with('[')).filter_map(point).collect();
    points.sort_by(|a, b| a.0.total_cmp(&b.0));
    let timing = (!points.is_empty()).then_some(Timing::Points(points))?;
    Some(Chart { audio: value("AudioFilename"), title: value("Title"), artist: value("Artist"), timing })
}

/// The first point also holds before its own time.
fn beats_of_points(points: &[(f64, f64, u32)], seconds: f64, add: &mut dyn FnMut(f64, bool)) {
    for (index, &(at, length, beats_a_bar)) in points.iter().enumerate() {
        let until = points.get(index + 1).map_or(seconds, |next| next.0.min(seconds));
        let first = if index == 0 || at < 0.0 { (-at / length).ceil() as i32 } else { 0 };
        let beats =
            (first..i32::MAX).take(MOST_BEATS as usize).map(|beat| (beat, at + f64::from(beat) * length));
        for (beat, at) in beats.take_while(|(_, at)| *at < until) {
            add(at, i64::from(beat) % i64::from(beats_a_bar) == 0);
        }
    }
}

/// A `.ssc` may give each of its charts a timing of its own. The song's comes first.
fn step_mania(text: &str) -> Option<Chart> {
    let text: String = text.lines().map(|line| line.split("//").next().unwrap_or_default()).collect();
    let value = |key: &str| {
        let mut pairs = text.split(';').filter_map(|field| field.split_once('#')?.1.split_once(':'));
        pairs.find(|(name, _)| name.trim().eq_ignore_ascii_case(key)).map_or("", |(_, value)| value.trim())
    };
    let listed = |key: &str, change: fn(f64) -> Change| {
        let pairs = value(key).split(',').filter_map(|pair| pair.split_once('='));
        pairs.filter_map(move |(beat, amount)| Some((number(beat)?, change(number(amount)?))))
    };
    let bpms = listed("BPMS", Change::Bpm).filter(|(_, change)| *change != Change::Bpm(0.0));
    let mut changes: Vec<_> = bpms.collect();
    // The first tempo holds from the start.
    changes.first_mut()?.0 = 0.0;
    changes.extend(listed("STOPS", Change::Stop).chain(listed("FREEZES", Change::Stop)));
    changes.extend(listed("DELAYS", Change::Delay).chain(listed("WARPS", Change::Warp)));
    changes.sort_by(|a, b| a.partial_cmp(b).unwrap_or(std::cmp::Ordering::Equal));
    let timing = Timing::Changes(-number(value("OFFSET")).unwrap_or(0.0), changes);
    let [audio, title, artist] = ["MUSIC", "TITLE", "ARTIST"].map(|key| value(key).to_owned());
    Some(Chart { audio, title, artist, timing })
}

fn beats_of_changes(start: f64, changes: &[(f64, Change)], seconds: f64, add: &mut dyn FnMut(f64, bool)) {
    let mut changes = changes.iter().peekable();
    let (mut at, mut reached, mut length, mut warp_end) = (start, 0.0_f64, 0.0, 0.0_f64);
    for count in 0..MOST_BEATS {
        let beat = f64::from(count);
        let is_due = |&&(place, change): &&(f64, Change)| {
            place < beat || place == beat && !matches!(change, Change::Stop(_))
        };
        while let Some(&(place, change)) = changes.next_if(is_due) {
            at += (place - reached.max(warp_end)).max(0.0) * length;
            reached = place;
            match change {
                Change::Bpm(bpm) => length = 60.0 / bpm,
                Change::Delay(wait) | Change::Stop(wait) => at += wait,
                Change::Warp(beats) => warp_end = place + beats,
            }
        }
        at += (beat - reached.max(warp_end)).max(0.0) * length;
        reached = beat;
        if at >= seconds {
            return;
        } else if beat >= warp_end && BEAT_SECONDS.contains(&length) {
            add(at, count % USUAL_BEATS_A_BAR == 0);
        }
    }
}
