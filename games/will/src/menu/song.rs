//! One of the player's songs: its choices, the level that they give, and that level's ranking.

use std::sync::Arc;

use audio::Score;
use kit::{List, Pace, Pick, Piece, Playhead, Refusal, Row, Ui, Value};

use super::destination::{Destination, Step};
use super::page::Page;
use super::practice::Rehearsal;
use super::widgets::{LEFT_PANEL, draw_profile, show_ranking};
use crate::rules::{Difficulty, Scenery, Setup};
use crate::stages::Arrangement;
use crate::stages::song::{Song, names_a_voice, or_untitled};
use crate::view::palette::THEME;

#[derive(Clone, Copy)]
enum Choice {
    Play,
    Difficulty,
    Scenery,
    Melody,
    Part,
    Practice,
}

const CHOICES: [Choice; 6] =
    [Choice::Play, Choice::Difficulty, Choice::Scenery, Choice::Melody, Choice::Part, Choice::Practice];

pub(super) struct Desk {
    song: Song,
    arrangement: Arrangement,
    /// Always the proved level of `arrangement`.
    setup: Setup,
    /// Plays on while the choices change.
    preview: Arc<Score>,
    rehearsal: Rehearsal,
    list: List,
}

impl Desk {
    pub fn new(song: Song) -> Result<Self, Refusal> {
        let arrangement = Arrangement::suggested(&song);
        let setup = Setup::for_song(&song, arrangement)?;
        let preview = setup.level.music.clone();
        Ok(Self { song, arrangement, setup, preview, rehearsal: Rehearsal::default(), list: List::default() })
    }

    pub fn show(&mut self, page: &mut Page) -> Option<Step> {
        const LIST_PADDING: i32 = 20;
        page.ui.music =
            Some(Playhead { piece: Piece::Song(self.preview.clone()), pace: Pace::Looping { speed: 1.0 } });
        page.draw_world(self.arrangement.scenery, &or_untitled(&self.song.shown_title, page.ui.view.text));
        if self.rehearsal.is_open {
            return self.rehearsal.show(&self.setup, page);
        }

        let ui = &mut *page.ui;
        THEME.draw_panel(ui.canvas, LEFT_PANEL);
        let rows = CHOICES.map(|choice| self.row(choice, ui));
        let pick = self.list.show(ui, LEFT_PANEL.inset(LIST_PADDING), &rows, &THEME);
        draw_profile(&self.setup.level, self.setup.span(), ui);
        let difficulty = ui.tr(&format!("difficulty-{}", self.arrangement.difficulty.id()));
        if let Some(step) = show_ranking(ui, self.setup.board(), &difficulty) {
            return Some(step);
        } else if ui.back_button(&THEME) {
            return Some(Step::Turn(Destination::Songs));
        }
        match CHOICES[pick?.row] {
            Choice::Play => return Some(page.start(self.setup.clone())),
            Choice::Practice => self.rehearsal.is_open = true,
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
            Choice::Melody => {
                let count = self.song.voices.len();
                let label =
                    ui.tr_with("song-melody", &[("number", (voice + 1).into()), ("count", count.into())]);
                Row::with(label, Value::Choice(self.voice_name(ui))).enabled(count > 1)
            }
            Choice::Part => {
                let count = self.song.part_count();
                row("song-part", format!("{}/{count}", part + 1)).enabled(count > 1)
            }
            Choice::Practice => Row::with(ui.tr("practice"), Value::Note("→".into())),
        }
    }

    /// Its track's name, or else its General MIDI family.
    fn voice_name(&self, ui: &Ui) -> String {
        match &self.song.voices[self.arrangement.voice] {
            voice if names_a_voice(&voice.name) && voice.name != self.song.title => voice.name.clone(),
            voice if voice.is_drums => ui.tr("family-14"),
            voice => ui.tr(&format!("family-{}", voice.program / 8 % 16)),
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
            Choice::Melody => wanted.voice = pick.cycle(wanted.voice, self.song.voices.len()),
            Choice::Part => wanted.part = pick.cycle(wanted.part, self.song.part_count()),
            Choice::Play | Choice::Practice => {}
        }
        let Ok(setup) = Setup::for_song(&self.song, wanted) else {
            ui.cues.sound("ui-deny");
            return;
        };
        if wanted.part != self.arrangement.part {
            self.preview = setup.level.music.clone();
        }
        (self.arrangement, self.setup) = (wanted, setup);
    }
}
