//! One of the player's songs: its choices, the level that they give, and that level's ranking.

use audio::Media;
use kit::{List, Pace, Pick, Piece, Playhead, Refusal, Row, Ui, Value};

use super::beat::BeatCheck;
use super::destination::{Destination, Step};
use super::page::Page;
use super::practice::Rehearsal;
use super::widgets::{LEFT_PANEL, draw_profile, show_ranking};
use crate::rules::{Difficulty, Scenery, Setup};
use crate::stages::Arrangement;
use crate::stages::song::{Music, Song, names_a_voice, or_untitled};
use crate::view::palette::THEME;

#[derive(Clone, Copy)]
enum Choice {
    Play,
    Difficulty,
    Scenery,
    /// For a recording it is the beat check.
    Melody,
    Part,
    Practice,
}

const CHOICES: [Choice; 6] =
    [Choice::Play, Choice::Difficulty, Choice::Scenery, Choice::Melody, Choice::Part, Choice::Practice];

pub(super) struct Desk {
    song: Music,
    sound_font: Option<Media>,
    arrangement: Arrangement,
    /// Always the proved level of `arrangement`.
    setup: Setup,
    /// Plays on while the choices change.
    preview: Piece,
    beat_check: Option<BeatCheck>,
    rehearsal: Rehearsal,
    list: List,
}

impl Desk {
    pub fn new(song: Music, sound_font: Option<Media>) -> Result<Self, Refusal> {
        let song = song.with_beat()?;
        let arrangement = Arrangement::suggested(&song);
        let setup = Setup::for_song(&song, arrangement, sound_font.as_ref())?;
        let (preview, rehearsal, list) = (setup.level.piece(), Rehearsal::default(), List::default());
        Ok(Self { song, sound_font, arrangement, setup, preview, beat_check: None, rehearsal, list })
    }

    /// Of a recording, as it is played.
    fn bpm(&self) -> Option<u16> {
        let Music::Recorded(song) = &self.song else { return None };
        Some(song.unshifted_grid().bpm().round() as u16)
    }

    /// A whole song is as long as the list says, though its level is trimmed and counted in.
    fn seconds(&self) -> f64 {
        match &self.song {
            song if song.part_count() > 1 => self.setup.level.seconds(),
            Music::Midi(song, _) => song.file_seconds,
            Music::Recorded(song) => song.summary.seconds.into(),
        }
    }

    pub fn show(&mut self, page: &mut Page) -> Option<Step> {
        const LIST_PADDING: i32 = 20;
        page.ui.music = Some(Playhead { piece: self.preview.clone(), pace: Pace::Looping { speed: 1.0 } });
        page.draw_world(self.arrangement.scenery, &or_untitled(self.song.shown_title(), page.ui.view.text));
        if self.rehearsal.is_open {
            return self.rehearsal.show(&self.setup, self.seconds(), page);
        } else if let Some(check) = &mut self.beat_check {
            if check.show(page) {
                self.close_beat_check();
            }
            return None;
        }
        if let Some(best) = page.ui.host.scores(&self.setup.board()).first() {
            page.progress.songs.raise_best(self.song.id(), best.score as u32);
        }

        let ui = &mut *page.ui;
        THEME.draw_panel(ui.canvas, LEFT_PANEL);
        let rows = CHOICES.map(|choice| self.row(choice, ui));
        let pick = self.list.show(ui, LEFT_PANEL.inset(LIST_PADDING), &rows, &THEME);
        draw_profile(&self.setup.level, self.seconds(), self.setup.span(), ui);
        let difficulty = ui.tr(&format!("difficulty-{}", self.arrangement.difficulty.id()));
        if let Some(step) = show_ranking(ui, self.setup.board(), &difficulty) {
            return Some(step);
        } else if ui.back_button(&THEME) {
            return Some(Step::Turn(Destination::Songs));
        }
        match CHOICES[pick?.row] {
            Choice::Play => return Some(page.start(self.setup.clone())),
            Choice::Practice => self.rehearsal.is_open = true,
            Choice::Melody if matches!(self.song, Music::Recorded(_)) => self.open_beat_check(),
            choice => self.rearrange(choice, pick?, ui),
        }
        None
    }

    fn row(&self, choice: Choice, ui: &Ui) -> Row {
        let Arrangement { part, voice, difficulty, scenery } = self.arrangement;
        let row = |label: &str, value: String| Row::with(ui.tr(label), Value::Choice(value));
        match choice {
            Choice::Play => Row::button(ui.tr("song-play")),
            Choice::Difficulty => row("song-difficulty", ui.tr(&format!("difficulty-{}", difficulty.id()))),
            Choice::Scenery => row("song-scenery", ui.tr(&format!("place-{}", scenery.id()))),
            Choice::Melody => match &self.song {
                Music::Midi(song, _) => melody_row(song, voice, ui),
                Music::Recorded(_) => {
                    let bpm = ui.tr_with("song-bpm", &[("bpm", u32::from(self.bpm().unwrap_or(0)).into())]);
                    Row::with(ui.tr("beat-title"), Value::Note(format!("{bpm}  →")))
                }
            },
            Choice::Part => {
                let count = self.song.part_count();
                row("song-part", format!("{}/{count}", part + 1)).enabled(count > 1)
            }
            Choice::Practice => Row::with(ui.tr("practice"), Value::Note("→".into())),
        }
    }

    fn open_beat_check(&mut self) {
        if let (Music::Recorded(song), Some(recording)) = (&self.song, &self.setup.level.recording) {
            self.beat_check =
                Some(BeatCheck::new((**song).clone(), song.seconds_of(self.arrangement.part), recording.cut));
        }
    }

    fn close_beat_check(&mut self) {
        let Some(check) = self.beat_check.take() else { return };
        let song = Music::Recorded(Box::new(check.song));
        let arrangement =
            Arrangement { part: self.arrangement.part.min(song.part_count() - 1), ..self.arrangement };
        if let Ok(setup) = Setup::for_song(&song, arrangement, None) {
            (self.preview, self.song, self.arrangement, self.setup) =
                (setup.level.piece(), song, arrangement, setup);
        }
    }

    fn rearrange(&mut self, choice: Choice, pick: Pick, ui: &mut Ui) {
        let mut wanted = self.arrangement;
        match choice {
            Choice::Difficulty => {
                wanted.difficulty =
                    Difficulty::ALL[pick.cycle(wanted.difficulty as usize, Difficulty::ALL.len())]
            }
            Choice::Scenery => {
                wanted.scenery = Scenery::ALL[pick.cycle(wanted.scenery as usize, Scenery::ALL.len())]
            }
            Choice::Melody => wanted.voice = pick.cycle(wanted.voice, self.song.voice_count()),
            Choice::Part => wanted.part = pick.cycle(wanted.part, self.song.part_count()),
            Choice::Play | Choice::Practice => {}
        }
        let Ok(setup) = Setup::for_song(&self.song, wanted, self.sound_font.as_ref()) else {
            ui.cues.sound("ui-deny");
            return;
        };
        if wanted.part != self.arrangement.part {
            self.preview = setup.level.piece();
        }
        (self.arrangement, self.setup) = (wanted, setup);
    }
}

/// A voice goes by its track's name, or else by its General MIDI family.
fn melody_row(song: &Song, voice: usize, ui: &Ui) -> Row {
    let count = song.voices.len();
    let label = ui.tr_with("song-melody", &[("number", (voice + 1).into()), ("count", count.into())]);
    let name = match &song.voices[voice] {
        voice if names_a_voice(&voice.name) && voice.name != song.title => voice.name.clone(),
        voice if voice.is_drums => ui.tr("family-14"),
        voice => ui.tr(&format!("family-{}", voice.program / 8 % 16)),
    };
    Row::with(label, Value::Choice(name)).enabled(count > 1)
}
