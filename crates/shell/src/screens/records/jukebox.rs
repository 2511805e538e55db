//! Plays the music that the player has heard in the games.

use std::sync::Arc;

use audio::Score;
use kit::{
    IVec2, Info, List, Pace, Paint, Piece, Playhead, Rect, Row, Ui, Value, Vec2, WIDTH, fade_out, seconds,
    sway, vec2,
};

use super::decor::{Cabinet, HEADING_Y, MARGIN, column, draw_heading};
use super::page::{Door, Page, Turn, Visit};
use super::words;
use crate::screens::online::buttons;
use crate::screens::online::look::{BACK_BUTTON, CYAN, PINK, THEME, bold, draw_bar, draw_plate, neon};

const JUKEBOX_FOOT: Vec2 = vec2(170.0, 436.0);
const TABS: Rect = Rect::new(336, 72, 600, 50);
const TRACKS: Rect = Rect::new(336, 130, 600, 326);
const LIST: Rect = Rect::new(TRACKS.x + 24, TRACKS.y + 14, TRACKS.w - 90, TRACKS.h - 20);
/// Each of the equaliser's bars stands for this many semitones, from the lowest pitch up.
const BAR_SEMITONES: u8 = 4;
const LOWEST_PITCH: u8 = 32;
const BARS: u8 = 15;
const EQUALISER: Rect = Rect::new(756, 480, 180, 48);
const BAR_FALL_SECONDS: f64 = 0.45;

struct Track {
    name: &'static str,
    score: Arc<Score>,
}

#[derive(Default)]
pub(super) struct JukeboxPage {
    game: usize,
    /// That game's; empty until they are read.
    tracks: Vec<Track>,
    list: List,
    playing: Option<Arc<Score>>,
}

/// Jingles are too short to be listed.
fn pieces(cabinet: &Cabinet) -> impl Iterator<Item = &'static str> + use<> {
    cabinet.game.info().assets.names("music", "mid").into_iter().filter(|name| !name.starts_with("jingle-"))
}

impl JukeboxPage {
    /// Those that have been heard come first, the title's tune before the others.
    fn read_tracks(&mut self, visit: &Visit) {
        let cabinet = &visit.decor.cabinets[self.game];
        let read = |name: &'static str| {
            let mut score =
                Score::from_midi(cabinet.game.info().assets.bytes(&format!("music/{name}.mid"))).ok()?;
            if cabinet.text.has(Info::MUSIC_TITLE) {
                let names = [("piece", name.into()), ("title", score.title.into())];
                score.title = cabinet.text.tr_with(Info::MUSIC_TITLE, &names);
            }
            Some(Track { name, score: Arc::new(score) })
        };
        self.tracks = pieces(cabinet).filter_map(read).collect();
        self.tracks.sort_by_key(|Track { name, .. }| {
            let (family, number) = name.split_at(name.trim_end_matches(char::is_numeric).len());
            (
                !visit.keeper.diary.has_heard(cabinet.id, name),
                *name != "title",
                family,
                number.parse::<u32>().ok(),
            )
        });
    }

    fn choose_game(&mut self, visit: &Visit, ui: &mut Ui) {
        let (cabinets, before) = (&visit.decor.cabinets, self.game);
        let tab = |game: usize| column(TABS, game, cabinets.len(), 6);
        let stepped =
            (before as i32 + ui.nav.step.x + ui.nav.page).rem_euclid(cabinets.len() as i32) as usize;
        self.game = (0..cabinets.len()).find(|game| ui.nav.clicked(tab(*game))).unwrap_or(stepped);
        if self.game != before {
            (self.tracks, self.list) = Default::default();
            ui.cues.sound("ui-move");
        }
        for (game, cabinet) in cabinets.iter().enumerate() {
            let (area, (tube, glow)) =
                (tab(game), if game == self.game { (cabinet.light, 1.0) } else { (THEME.edge, 0.0) });
            draw_plate(ui.canvas, area, tube, glow);
            cabinet.draw_title(area.centre().x, area.centre().y, 0.64, ui.canvas);
        }
    }

    fn choose_track(&mut self, visit: &Visit, ui: &mut Ui) {
        let cabinet = &visit.decor.cabinets[self.game];
        draw_plate(ui.canvas, TRACKS, cabinet.light, 0.0);
        self.turn_page(ui);
        let is_playing =
            |track: &Track| self.playing.as_ref().is_some_and(|score| score.title == track.score.title);
        let row = |track: &Track| {
            let length = words::clock(kit::ticks(track.score.loop_seconds() as f32));
            match visit.keeper.diary.has_heard(cabinet.id, track.name) {
                true if is_playing(track) => {
                    Row::with(track.score.title.clone(), Value::Note(ui.tr("jukebox-playing")))
                }
                true => Row::with(track.score.title.clone(), Value::Note(length)),
                false => Row::with("? ? ?".to_owned(), Value::Note(ui.tr("jukebox-unheard"))).enabled(false),
            }
        };
        let rows: Vec<_> = self.tracks.iter().map(row).collect();
        if let Some(pick) = self.list.show(ui, LIST, &rows, &THEME) {
            let track = &self.tracks[pick.row];
            self.playing = (!is_playing(track)).then(|| Arc::clone(&track.score));
        }
    }

    /// A finger has no wheel.
    fn turn_page(&mut self, ui: &mut Ui) {
        const SIDE: i32 = 40;
        for (way, y) in [(-1, LIST.y), (1, TRACKS.bottom() - 14 - SIDE)] {
            let button = Rect::new(TRACKS.right() - SIDE - 8, y, SIDE, SIDE);
            draw_plate(ui.canvas, button, THEME.edge, f32::from(u8::from(button.contains(ui.nav.pointer))));
            THEME.draw_arrow(ui.canvas, button.centre(), IVec2::Y * way, CYAN);
            if ui.nav.clicked(button) {
                self.list.focus =
                    self.list.focus.saturating_add_signed((way * LIST.h / List::pitch(&THEME)) as isize);
                ui.cues.sound("ui-move");
            }
        }
    }

    fn draw_jukebox(&self, visit: &Visit, ui: &mut Ui) {
        const NOTES: usize = 5;
        const NOTE_SECONDS: f32 = 3.5;
        let (decor, foot) = (visit.decor, JUKEBOX_FOOT.as_ivec2());
        let strength = if self.playing.is_some() { 0.65 + 0.25 * ui.pulse(1.6) } else { 0.35 };
        decor.draw_glow(Rect::around(foot.x, foot.y - 190, 400, 470), PINK.alpha(strength), ui.canvas);
        ui.canvas.draw(&decor.large_jukebox, foot.x, foot.y);
        for note in (0..NOTES).filter(|_| self.playing.is_some()) {
            let age = (seconds(ui.tick) / NOTE_SECONDS + note as f32 / NOTES as f32).fract();
            let side = if note % 2 == 0 { 1.0 } else { -1.0 };
            let at = JUKEBOX_FOOT
                + vec2(side * (128.0 + 14.0 * age + 8.0 * sway(2.0 * age)), -140.0 - 210.0 * age);
            let paint = Paint::PLAIN.tint(decor.stick(note).color, 1.0).opacity(fade_out(age).min(8.0 * age));
            ui.canvas.draw_at(decor.art.sprite("note"), at, paint);
        }
    }
}

/// Each bar jumps with a note of its pitches, and falls.
fn draw_equaliser(score: &Score, ui: &mut Ui) {
    let now = ui.host.music_position().unwrap_or(0.0) % score.loop_seconds().max(1.0);
    let mut levels = [0.0_f64; BARS as usize];
    for note in score
        .notes
        .iter()
        .skip_while(|note| note.at < now - BAR_FALL_SECONDS)
        .take_while(|note| note.at <= now)
    {
        let bar = usize::from((note.pitch.saturating_sub(LOWEST_PITCH) / BAR_SEMITONES).min(BARS - 1));
        levels[bar] = levels[bar].max(1.0 - (now - note.at) / BAR_FALL_SECONDS);
    }
    for (bar, level) in levels.into_iter().enumerate() {
        let (area, height) =
            (column(EQUALISER, bar, BARS.into(), 4), 4 + (level * f64::from(EQUALISER.h - 4)) as i32);
        let color = PINK.mix(CYAN, bar as f32 / f32::from(BARS));
        ui.canvas.fill(Rect { y: area.bottom() - height, h: height, ..area }, color);
    }
}

impl Page for JukeboxPage {
    fn show(&mut self, visit: &mut Visit, ui: &mut Ui) -> Option<Turn> {
        self.draw_jukebox(visit, ui);
        draw_heading(&ui.tr("records-jukebox"), ui.canvas);
        let heard = |cabinet: &Cabinet| {
            Vec::from_iter(pieces(cabinet).map(|name| visit.keeper.diary.has_heard(cabinet.id, name)))
        };
        let all = heard(&visit.decor.cabinets[self.game]);
        let count =
            [("heard", all.iter().filter(|is_heard| **is_heard).count().into()), ("all", all.len().into())];
        ui.canvas.text(
            &ui.tr_with("jukebox-count", &count),
            WIDTH - MARGIN,
            HEADING_Y + 4,
            bold(18, THEME.accent).right(),
        );
        self.choose_game(visit, ui);
        if self.tracks.is_empty() {
            self.read_tracks(visit);
        }
        self.choose_track(visit, ui);

        draw_bar(
            ui,
            &self.playing.as_ref().map_or_else(|| ui.tr("jukebox-remark"), |score| score.title.clone()),
            PINK,
        );
        if let Some(score) = &self.playing {
            draw_equaliser(score, ui);
            ui.music =
                Some(Playhead { piece: Piece::Song(Arc::clone(score)), pace: Pace::Looping { speed: 1.0 } });
        }
        let middle = BACK_BUTTON.centre();
        draw_plate(ui.canvas, BACK_BUTTON, PINK, f32::from(u8::from(BACK_BUTTON.contains(ui.nav.pointer))));
        ui.canvas.text(&ui.tr("ui-back"), middle.x, middle.y, neon(18, THEME.ink).centred());
        (buttons::goes_back(ui) || ui.nav.clicked(BACK_BUTTON)).then(|| Turn::back_to(Door::Jukebox))
    }
}
