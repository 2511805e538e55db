//! From a chapter, a song or the command line to a Setup.

use std::sync::Arc;

use audio::{Cut, Media};
use kit::{Recording, Refusal, Request, Shared, Stage, Twists, state_hash};

use crate::rules::{COUNT_IN_BEATS, Chapter, Difficulty, Gender, Level, Origin, Practice, Scenery, Setup};
use crate::stages::Arrangement;
use crate::stages::song::{Music, Recorded};

const OPTIONS: [&str; 8] =
    ["difficulty", "gender", "retry", "answers", "practice", "section", "loop", "speed"];
const SONG_OPTIONS: [&str; 4] = ["part", "scenery", "melody", "soundfont"];
/// A tape runs on past the finish, where the music fades.
const TAPE_TAIL_SECONDS: f64 = 1.0;

impl Setup {
    pub fn for_chapter(chapter: Chapter, difficulty: Difficulty) -> Result<Self, Refusal> {
        Ok(Self { difficulty, ..Self::new(chapter.level(difficulty)?, Origin::Story(chapter)) })
    }

    /// A MIDI song is played on the `sound_font`, if there is one.
    pub fn for_song(
        music: &Music,
        arrangement: Arrangement,
        sound_font: Option<&Media>,
    ) -> Result<Self, Refusal> {
        let material = arrangement.material_of(music);
        let mut level = Level::generate(&material)?;
        match (music, sound_font) {
            (Music::Recorded(song), _) => put_on_tape(&mut level, song, material.excerpt.delay),
            (Music::Midi(..), Some(font)) => put_on_sound_font(&mut level, font),
            (Music::Midi(..), None) => {}
        }
        let fingerprint = music.fingerprint(arrangement.part, arrangement.voice);
        let origin = Origin::Song { title: music.shown_title().to_owned(), fingerprint };
        Ok(Self { difficulty: arrangement.difficulty, ..Self::new(level, origin) })
    }

    pub fn new(level: Level, origin: Origin) -> Self {
        Self {
            level: Shared::new(level),
            origin,
            difficulty: Difficulty::Normal,
            gender: Gender::default(),
            practice: None,
            retries: false,
            shows_answers: false,
            twists: Twists::NONE,
        }
    }

    pub fn requested(request: &Request, stages: &[Stage]) -> Result<Self, Refusal> {
        let setup = match &request.file {
            Some(file) => {
                request.allow_options(&[&OPTIONS[..], &SONG_OPTIONS].concat())?;
                let song = Music::read(file)?;
                let read_path = |path: &str| Some(Media { path: path.into(), ..Media::default() });
                let font = request.option_by("soundfont", "FILE.sf2", read_path)?;
                Self::for_song(&song, requested_arrangement(request, &song)?, font.as_ref())?
            }
            None => {
                request.allow_options(&OPTIONS)?;
                let difficulty = choice(request, "difficulty", Difficulty::IN_THE_STORY, Difficulty::id)?;
                let chapter = Chapter::ALL[request.stage_index(stages)?.unwrap_or(0)];
                Self::for_chapter(chapter, difficulty.unwrap_or_default())?
            }
        };
        Ok(Self {
            gender: choice(request, "gender", Gender::ALL, Gender::id)?.unwrap_or_default(),
            practice: requested_practice(request, &setup.level)?,
            // A bot or a log that loses would otherwise never come to an outcome.
            retries: switch(request, "retry")?.unwrap_or(request.is_for_person),
            shows_answers: switch(request, "answers")?.unwrap_or(false),
            ..setup
        })
    }
}

/// The recording is heard under the count-in too. Of the notes, only the count-in's are played.
fn put_on_tape(level: &mut Level, song: &Recorded, delay: f64) {
    let [from_ms, to_ms] =
        [0.0, level.seconds() + TAPE_TAIL_SECONDS].map(|second| ((second - delay) * 1000.0) as u32);
    let cut = Cut { id: song.summary.id, from_ms, to_ms };
    level.recording = Some(Arc::new(Recording::new(&song.media, cut, delay)));
    Arc::make_mut(&mut level.music).notes.truncate(COUNT_IN_BEATS);
}

fn put_on_sound_font(level: &mut Level, font: &Media) {
    let id = state_hash(&(&level.music, Recording::file_name_of(font)));
    let cut = Cut { id, from_ms: 0, to_ms: ((level.seconds() + TAPE_TAIL_SECONDS) * 1000.0) as u32 };
    level.recording = Some(Arc::new(Recording { is_sound_font: true, ..Recording::new(font, cut, 0.0) }));
}

/// Any choice that only practice has switches it on.
fn requested_practice(request: &Request, level: &Level) -> Result<Option<Practice>, Refusal> {
    let speeds = Practice::SPEEDS.map(|speed| speed.to_string()).join(", ");
    let read_speed = |value: &str| value.parse().ok().filter(|speed| Practice::SPEEDS.contains(speed));
    let practice = Practice {
        section: numbered(request, "section", level.sections().count())?,
        loops: switch(request, "loop")?.unwrap_or(false),
        speed_percent: request.option_by("speed", &speeds, read_speed)?.unwrap_or(100),
    };
    let is_asked = switch(request, "practice")?.unwrap_or(false);
    Ok((is_asked || practice != Practice::default()).then_some(practice))
}

fn requested_arrangement(request: &Request, song: &Music) -> Result<Arrangement, Refusal> {
    let suggested = Arrangement::suggested(song);
    Ok(Arrangement {
        part: numbered(request, "part", song.part_count())?,
        voice: numbered(request, "melody", song.voice_count())?,
        difficulty: choice(request, "difficulty", Difficulty::ALL, Difficulty::id)?.unwrap_or_default(),
        scenery: choice(request, "scenery", Scenery::ALL, Scenery::id)?.unwrap_or(suggested.scenery),
    })
}

/// Given from 1, and counted from 0.
fn numbered(request: &Request, name: &str, count: usize) -> Result<usize, Refusal> {
    let read = |value: &str| value.parse::<usize>().ok()?.checked_sub(1).filter(|index| *index < count);
    Ok(request.option_by(name, &format!("1-{count}"), read)?.unwrap_or(0))
}

fn switch(request: &Request, name: &str) -> Result<Option<bool>, Refusal> {
    choice(request, name, [false, true], |on| if on { "on" } else { "off" })
}

fn choice<T: Copy, const N: usize>(
    request: &Request,
    name: &str,
    all: [T; N],
    id: fn(T) -> &'static str,
) -> Result<Option<T>, Refusal> {
    let read = |value: &str| all.into_iter().find(|known| id(*known).eq_ignore_ascii_case(value));
    request.option_by(name, &all.map(id).join(", "), read)
}
