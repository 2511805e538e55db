//! From a chapter, a song or the command line to a Setup.

use audio::CHANNELS_A_PORT;
use kit::{Refusal, Request, Shared, Source, Stage};

use crate::rules::{COUNT_IN_BEATS, Chapter, Gender, Level, Origin, Scenery, Setup};
use crate::stages::song::{Excerpt, Song, Tone};
use crate::stages::{Difficulty, Figures, Plan};

/// The player's choices for a song.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Arrangement {
    /// These two count from 0.
    pub part: usize,
    pub voice: usize,
    pub difficulty: Difficulty,
    pub scenery: Scenery,
}

impl Arrangement {
    /// Each song opens in a scenery of its own.
    pub fn suggested(song: &Song) -> Self {
        Self { scenery: Scenery::ALL[song.score.notes.len() % Scenery::ALL.len()], ..Self::default() }
    }

    pub fn material(&self, song: &Song) -> (Excerpt, Vec<Tone>, Plan) {
        let excerpt = song.excerpt(self.part);
        let after_count_in = (excerpt.beats[COUNT_IN_BEATS - 1].at + excerpt.beats[COUNT_IN_BEATS].at) / 2.0;
        let melody = song.voices[self.voice].line_with_cues(&excerpt.score, after_count_in);
        (excerpt, melody, Plan::for_song(self.difficulty, self.scenery))
    }
}

impl Setup {
    pub fn for_chapter(chapter: Chapter) -> Result<Self, Refusal> {
        Ok(Self::new(chapter.level()?, Origin::Story(chapter)))
    }

    pub fn for_song(song: &Song, arrangement: Arrangement) -> Result<Self, Refusal> {
        let (excerpt, melody, plan) = arrangement.material(song);
        let fingerprint = song.fingerprint(&excerpt, arrangement.voice);
        let board = format!("song-{fingerprint:016x}-{}", arrangement.difficulty.id());
        Ok(Self::new(
            Level::generate(excerpt, &melody, &plan)?,
            Origin::Song { title: song.shown_title.clone(), board },
        ))
    }

    pub fn new(level: Level, origin: Origin) -> Self {
        Self {
            level: Shared::new(level),
            origin,
            gender: Gender::default(),
            is_practice: false,
            retries: false,
        }
    }

    pub fn requested(request: &Request, stages: &[Stage]) -> Result<Self, Refusal> {
        let setup = match &request.file {
            Some(file) => {
                request.allow_options(&[
                    "part",
                    "difficulty",
                    "scenery",
                    "melody",
                    "gender",
                    "practice",
                    "retry",
                ])?;
                let song = Song::read(file)?;
                Self::for_song(&song, requested_arrangement(request, &song)?)?
            }
            None => {
                request.allow_options(&["gender", "practice", "retry"])?;
                Self::for_chapter(Chapter::ALL[request.stage_index(stages)?.unwrap_or(0)])?
            }
        };
        let switch = |name: &str| choice(request, name, [false, true], |on| if on { "on" } else { "off" });
        let gender = choice(request, "gender", Gender::ALL, Gender::id)?.unwrap_or_default();
        let is_practice = switch("practice")?.unwrap_or(false);
        // A bot or a log that loses would otherwise never come to an outcome.
        let retries = switch("retry")?.unwrap_or(request.is_for_person);
        Ok(Self { gender, is_practice, retries, ..setup })
    }
}

fn requested_arrangement(request: &Request, song: &Song) -> Result<Arrangement, Refusal> {
    let numbered = |name: &str, count: usize| {
        let read = |value: &str| value.parse::<usize>().ok()?.checked_sub(1).filter(|index| *index < count);
        Ok(request.option_by(name, &format!("1-{count}"), read)?.unwrap_or(0))
    };
    let suggested = Arrangement::suggested(song);
    Ok(Arrangement {
        part: numbered("part", song.part_count())?,
        voice: numbered("melody", song.voices.len())?,
        difficulty: choice(request, "difficulty", Difficulty::ALL, Difficulty::id)?.unwrap_or_default(),
        scenery: choice(request, "scenery", Scenery::ALL, Scenery::id)?.unwrap_or(suggested.scenery),
    })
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
        let (excerpt, melody, plan) = Arrangement { difficulty, ..Arrangement::default() }.material(&song);
        let figures = Figures::of(&Level::generate(excerpt, &melody, &plan)?, &melody);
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
