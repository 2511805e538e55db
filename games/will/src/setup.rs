//! From a chapter, a song or the command line to a Setup.

use audio::CHANNELS_A_PORT;
use kit::{Refusal, Request, Shared, Source, Stage};

use crate::rules::{Chapter, Difficulty, Gender, Level, Origin, Practice, Scenery, Setup};
use crate::stages::song::Song;
use crate::stages::{Arrangement, Figures};

const OPTIONS: [&str; 8] =
    ["difficulty", "gender", "retry", "answers", "practice", "section", "loop", "speed"];
const SONG_OPTIONS: [&str; 3] = ["part", "scenery", "melody"];

impl Setup {
    pub fn for_chapter(chapter: Chapter, difficulty: Difficulty) -> Result<Self, Refusal> {
        Ok(Self { difficulty, ..Self::new(chapter.level(difficulty)?, Origin::Story(chapter)) })
    }

    pub fn for_song(song: &Song, arrangement: Arrangement) -> Result<Self, Refusal> {
        let material = arrangement.material(song);
        let fingerprint = song.fingerprint(arrangement.part, arrangement.voice);
        let origin = Origin::Song { title: song.shown_title.clone(), fingerprint };
        Ok(Self { difficulty: arrangement.difficulty, ..Self::new(Level::generate(&material)?, origin) })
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
        }
    }

    pub fn requested(request: &Request, stages: &[Stage]) -> Result<Self, Refusal> {
        let setup = match &request.file {
            Some(file) => {
                request.allow_options(&[&OPTIONS[..], &SONG_OPTIONS].concat())?;
                let song = Song::read(file)?;
                Self::for_song(&song, requested_arrangement(request, &song)?)?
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

fn requested_arrangement(request: &Request, song: &Song) -> Result<Arrangement, Refusal> {
    let suggested = Arrangement::suggested(song);
    Ok(Arrangement {
        part: numbered(request, "part", song.part_count())?,
        voice: numbered(request, "melody", song.voices.len())?,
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

/// What `fliperama check` says of a song. Its `levels` are those of the first part.
pub fn describe(source: &Source) -> Result<serde_json::Value, Refusal> {
    let song = Song::read(source)?;
    let mut levels = serde_json::Map::new();
    for difficulty in Difficulty::ALL {
        let material = Arrangement { difficulty, ..Arrangement::default() }.material(&song);
        let figures = Figures::of(&Level::generate(&material)?, &material.melody);
        levels.insert(difficulty.id().into(), serde_json::json!(figures));
    }
    let melodies = song.voices.iter().map(|voice| {
        let (port, channel) = (voice.channel / CHANNELS_A_PORT + 1, voice.channel % CHANNELS_A_PORT + 1);
        serde_json::json!({ "name": voice.name, "port": port, "channel": channel, "notes": voice.notes })
    });
    Ok(serde_json::json!({
        "title": song.title,
        "notes": song.file_notes,
        "seconds": (song.file_seconds * 1000.0).round() / 1000.0,
        "parts": song.part_count(),
        "melodies": melodies.collect::<Vec<_>>(),
        "levels": levels,
    }))
}
