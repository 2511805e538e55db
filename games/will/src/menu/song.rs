//! One of the player's songs: its choices, the level that they give, and that level's ranking.

use std::sync::Arc;

use audio::Score;
use kit::{List, Pace, Pick, Piece, Playhead, Rect, Refusal, Row, Ui, Value};

use super::destination::{Destination, Step};
use super::page::Page;
use super::widgets::{LEFT_PANEL, draw_ranking, practice_row};
use crate::rules::{Level, Scenery, Setup};
use crate::setup::Arrangement;
use crate::stages::Difficulty;
use crate::stages::song::{Song, names_a_voice, or_untitled};
use crate::view::palette::{GOLD, LILAC, PLUM, THEME, plain};
use crate::view::{draw_backdrop, draw_floor};

const PROFILE: Rect = Rect::new(LEFT_PANEL.x + 22, LEFT_PANEL.bottom() - 124, LEFT_PANEL.w - 44, 72);
const SCROLL_PIXELS_A_SECOND: f32 = 120.0;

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
    is_practice: bool,
    list: List,
}

impl Desk {
    pub fn new(song: Song) -> Result<Self, Refusal> {
        let arrangement = Arrangement::suggested(&song);
        let setup = Setup::for_song(&song, arrangement)?;
        let preview = setup.level.music.clone();
        Ok(Self { song, arrangement, setup, preview, is_practice: false, list: List::default() })
    }

    pub fn show(&mut self, page: &mut Page) -> Option<Step> {
        const LIST_PADDING: i32 = 20;
        page.ui.music =
            Some(Playhead { piece: Piece::Song(self.preview.clone()), pace: Pace::Looping { speed: 1.0 } });
        page.art.keep_worlds(|scenery| scenery == self.arrangement.scenery);
        let (world, travelled) =
            (page.art.world(self.arrangement.scenery), page.seconds * SCROLL_PIXELS_A_SECOND);
        draw_backdrop(world, travelled, page.seconds, page.ui.canvas);
        draw_floor(world, travelled, page.ui.canvas);
        page.draw_heading(&or_untitled(&self.song.shown_title, page.ui.view.text));

        let ui = &mut *page.ui;
        THEME.draw_panel(ui.canvas, LEFT_PANEL);
        let rows = CHOICES.map(|choice| self.row(choice, ui));
        let pick = self.list.show(ui, LEFT_PANEL.inset(LIST_PADDING), &rows, &THEME);
        draw_profile(&self.setup.level, ui);
        let difficulty = ui.tr(&format!("difficulty-{}", self.arrangement.difficulty.id()));
        draw_ranking(ui, self.setup.origin.board(), &difficulty);
        if ui.back_button(&THEME) {
            return Some(Step::Turn(Destination::Songs));
        }
        match CHOICES[pick?.row] {
            Choice::Play => return Some(page.start(self.setup.clone(), self.is_practice)),
            Choice::Practice => self.is_practice ^= true,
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
            Choice::Practice => practice_row(ui, self.is_practice),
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

/// The whole level in outline, over its figures.
fn draw_profile(level: &Level, ui: &mut Ui) {
    const FIGURES_DY: i32 = 24;
    const BAR_PIXELS: i32 = 2;
    const HEIGHT_SHARE: f32 = 0.31;
    ui.canvas.rounded(PROFILE.inset(-2), 6, PLUM.alpha(0.2));
    for x in (0..PROFILE.w).step_by(BAR_PIXELS as usize) {
        let Some(top) = level.top_at(level.finish_x() * x as f32 / PROFILE.w as f32) else { continue };
        let height = (top * HEIGHT_SHARE) as i32 + 2;
        ui.canvas.gradient(
            Rect::new(PROFILE.x + x, PROFILE.bottom() - height, BAR_PIXELS, height),
            GOLD,
            PLUM,
        );
    }
    let seconds = level.seconds().round() as u32;
    let length = format!("{}:{:02}", seconds / 60, seconds % 60);
    let figures = [
        ("length", length.into()),
        ("moves", level.route.len().into()),
        ("pickups", level.pickups.len().into()),
    ];
    let style = plain(15, LILAC).centred().fit(PROFILE.w);
    ui.canvas.text(
        &ui.tr_with("song-figures", &figures),
        PROFILE.centre().x,
        PROFILE.bottom() + FIGURES_DY,
        style,
    );
}
