//! Clicks over a recording, and the ways to put its beat right. Each change is kept at once.

use std::ops::Range;
use std::sync::Arc;

use audio::{Cut, Grid, Score};
use kit::{List, Pace, Pick, Piece, Playhead, Recording, Row, Ui, Value};

use super::beat_view::{self, TAPS};
use super::calibration::signed_milliseconds;
use super::page::Page;
use super::widgets::{LEFT_PANEL, minutes};
use crate::stages::song::{Beat, Correction, Recorded, click, click_part};
use crate::view::palette::THEME;

const SHIFT_STEP_MS: i32 = 5;
const MOST_SHIFT_MS: i32 = 150;
const SKIP_SECONDS: f64 = 15.0;
/// A tap this long after the last starts a new row of them.
const LONGEST_TAP_SECONDS: f64 = 1.6;

#[derive(Clone, Copy)]
enum Choice {
    Tempo,
    OffBeat,
    Shift,
    Tap,
    Place,
    Reset,
}

/// Each with the message that explains it.
const CHOICES: [(Choice, &str); 6] = [
    (Choice::Tempo, "beat-tempo-help"),
    (Choice::OffBeat, "beat-off-help"),
    (Choice::Shift, "beat-shift-help"),
    (Choice::Tap, "beat-tap-help"),
    (Choice::Place, "beat-place-help"),
    (Choice::Reset, "beat-reset-help"),
];

pub(super) struct BeatCheck {
    pub song: Recorded,
    /// That of `song`, as it stands.
    grid: Grid,
    /// What is played of the recording. The piece's seconds are the recording's.
    seconds: Range<f64>,
    recording: Arc<Recording>,
    /// `None` when it has to start anew from `position`.
    playing: Option<Playhead>,
    position: f64,
    /// `Some` while the player taps, when there are no clicks to mislead them.
    taps: Option<Vec<f64>>,
    /// What came of the last taps, in place of the help.
    verdict: Option<&'static str>,
    list: List,
}

impl BeatCheck {
    /// `cut` is the level's, which is loaded already.
    pub fn new(song: Recorded, seconds: Range<f64>, cut: Cut) -> Self {
        let recording = Arc::new(Recording::new(&song.media, cut, 0.0));
        let (grid, position, list) = (song.grid(), seconds.start, List::default());
        Self { song, grid, seconds, recording, playing: None, position, taps: None, verdict: None, list }
    }

    /// For a song that gives no level as it is. It starts with the taps.
    pub fn tapping(song: Recorded) -> Self {
        let seconds = song.first_seconds();
        let [from_ms, to_ms] = [seconds.start, seconds.end].map(|second| (second * 1000.0) as u32);
        let cut = Cut { id: song.summary.id, from_ms, to_ms };
        let mut check = Self::new(song, seconds, cut);
        // Or a tap too many would change the tempo.
        check.list.focus = Choice::Tap as usize;
        check.taps = Some(Vec::new());
        check
    }

    /// Until it has, there is nothing to do but tap.
    fn has_beats(&self) -> bool {
        self.song.part_count() > 0
    }

    /// Says whether the player is done.
    pub fn show(&mut self, page: &mut Page) -> bool {
        const LIST_PADDING: i32 = 20;
        let delay = f64::from(page.ui.host.preferences().audio_delay_ms) / 1000.0;
        let is_heard = self.follow_music(page.ui);
        THEME.draw_panel(page.ui.canvas, LEFT_PANEL);
        let (rows, area) =
            (CHOICES.map(|(choice, _)| self.row(choice, page.ui)), LEFT_PANEL.inset(LIST_PADDING));
        let (focus, was_tapping) = (self.list.focus, self.taps.is_some());
        let leaves = page.ui.back_button(&THEME);
        if was_tapping {
            List::draw_at_rest(page.ui, area, &rows, &THEME);
            page.ui
                .nav
                .taps
                .iter()
                .filter(|_| !leaves && is_heard)
                .for_each(|tap| self.hear(tap - delay, page));
        } else if let Some(pick) = self.list.show(page.ui, area, &rows, &THEME) {
            self.choose(pick, is_heard, page);
        }
        self.verdict.take_if(|_| self.list.focus != focus);

        let ui = &mut *page.ui;
        let help = match self.verdict {
            Some(verdict) => verdict,
            None if was_tapping => "beat-tapping",
            None => CHOICES[self.list.focus].1,
        };
        let help = ui.tr_with(help, &[("key", ui.view.prompts.confirm.as_str().into())]);
        let grid = self.taps.is_none().then_some(&self.grid);
        beat_view::draw_strip(&self.song.analysis, grid, self.position - delay, ui);
        beat_view::draw_help(&help, self.taps.as_ref().map(Vec::len), ui);
        if leaves && was_tapping {
            (self.taps, self.playing) = (None, None);
        }
        leaves && !(was_tapping && self.has_beats())
    }

    /// Says whether the song can be heard.
    fn follow_music(&mut self, ui: &mut Ui) -> bool {
        // Until a new piece has started, the position is the last one's.
        let heard = ui.host.music_position().filter(|_| self.playing.is_some());
        self.position = heard.unwrap_or(self.position);
        if self.position >= self.seconds.end {
            (self.position, self.playing) = (self.seconds.start, None);
        }
        if self.playing.is_none() {
            let beats = self.grid.beats().filter(|_| self.taps.is_none());
            let notes = beats.map(|(at, starts_bar)| click(&Beat { at, starts_bar }, 0));
            let notes = notes.map(|note| audio::Note { velocity: 127, ..note }).collect();
            let clicks = Arc::new(Score { parts: vec![click_part()], notes, ..Score::default() });
            let piece = Piece::Recorded(clicks, Arc::clone(&self.recording));
            self.playing = Some(Playhead { piece, pace: Pace::Locked { seconds: self.position } });
        }
        ui.music = self.playing.clone();
        heard.is_some()
    }

    fn row(&self, choice: Choice, ui: &Ui) -> Row {
        let bpm = ui.tr_with("song-bpm", &[("bpm", (self.grid.bpm().round() as u32).into())]);
        let row = match choice {
            Choice::Tempo if !self.has_beats() => Row::button(ui.tr("beat-tempo")),
            Choice::Tempo => Row::with(ui.tr("beat-tempo"), Value::Choice(bpm)),
            Choice::OffBeat => Row::button(ui.tr("beat-off")),
            Choice::Shift => Row::with(
                ui.tr("beat-shift"),
                Value::Choice(signed_milliseconds(self.song.correction.shift_ms)),
            ),
            Choice::Tap => Row::button(ui.tr("beat-tap")),
            Choice::Place => Row::with(ui.tr("beat-place"), Value::Choice(minutes(self.position))),
            Choice::Reset => Row::button(ui.tr("beat-reset"))
                .enabled(self.song.has_own_beat() && self.song.correction != Correction::default()),
        };
        if self.has_beats() || matches!(choice, Choice::Tap) { row } else { row.enabled(false) }
    }

    fn choose(&mut self, pick: Pick, is_heard: bool, page: &mut Page) {
        let (present, mut wanted) = (self.song.unshifted_grid(), self.song.correction.clone());
        self.verdict = None;
        match CHOICES[pick.row].0 {
            Choice::Tempo => {
                let grid = if pick.step < 0 { present.halved() } else { present.doubled() };
                if !Recorded::can_run_to(&grid) && !is_like(&grid, self.song.found_grid()) {
                    self.verdict = Some("beat-out-of-range");
                    page.ui.cues.sound("ui-deny");
                    return;
                }
                wanted.grid = Some(grid);
            }
            Choice::OffBeat => wanted.grid = Some(present.off_beat()),
            Choice::Shift => {
                wanted.shift_ms =
                    (wanted.shift_ms + pick.step * SHIFT_STEP_MS).clamp(-MOST_SHIFT_MS, MOST_SHIFT_MS);
            }
            Choice::Reset => wanted = Correction::default(),
            Choice::Tap if !is_heard => return self.verdict = Some("calibration-silent"),
            Choice::Tap => return (self.taps, self.playing) = (Some(Vec::new()), None),
            Choice::Place => {
                self.position = (self.position + f64::from(pick.step) * SKIP_SECONDS).max(self.seconds.start);
                return self.playing = None;
            }
        }
        if !self.correct(wanted, page) {
            page.ui.cues.sound("ui-deny");
        }
    }

    fn hear(&mut self, tap: f64, page: &mut Page) {
        let Some(taps) = &mut self.taps else { return };
        if taps.last().is_some_and(|last| !(0.0..LONGEST_TAP_SECONDS).contains(&(tap - last))) {
            taps.clear();
        }
        taps.push(tap);
        // The last row's verdict stays until the next is well under way.
        self.verdict.take_if(|_| taps.len() == TAPS / 2);
        let Some(taps) = self.taps.take_if(|taps| taps.len() == TAPS) else { return };
        let grid = self.song.analysis.tapped(self.song.unshifted_grid(), &taps);
        let is_taken = grid.is_some() && self.correct(Correction { grid, shift_ms: 0 }, page);
        page.ui.cues.sound(if is_taken { "ui-confirm" } else { "ui-deny" });
        (self.verdict, self.playing) = (Some(if is_taken { "beat-tapped" } else { "beat-uneven" }), None);
        self.taps = (!self.has_beats()).then(Vec::new);
    }

    /// Says whether those beats leave something to play.
    fn correct(&mut self, mut wanted: Correction, page: &mut Page) -> bool {
        // Beats that come back to those that were found are those, with their bar lines and their rankings.
        wanted.grid.take_if(|grid| self.song.has_own_beat() && is_like(grid, self.song.found_grid()));
        let Some(song) = self.song.corrected(wanted) else { return false };
        page.progress.songs.correct(song.summary.id, song.hash, &song.correction);
        (self.grid, self.song, self.playing) = (song.grid(), song, None);
        true
    }
}

/// Whether nearly all their beats are the same.
fn is_like(one: &Grid, other: &Grid) -> bool {
    const SAME_SECONDS: f64 = 0.03;
    let (ours, theirs) = (one.times(), other.times());
    let is_shared = |at: &&f64| {
        theirs
            .get(theirs.partition_point(|beat| *beat < **at - SAME_SECONDS))
            .is_some_and(|beat| *beat < **at + SAME_SECONDS)
    };
    20 * ours.iter().filter(is_shared).count() >= 19 * ours.len().max(theirs.len())
}
