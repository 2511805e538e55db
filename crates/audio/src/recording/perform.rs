//! Does the jobs. A page's own module never calls this, and so holds no decoder.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;
use std::sync::Arc;

use super::archive::Archive;
use super::fault::Fault;
use super::formats::Format;
use super::job::{Answer, Cut, Heard, Job, Listing};
use super::media::Media;
use super::reader::Reader;
use super::shelf::{Shelf, folder_of, format_of, read_whole};
use super::sound_font;
use super::survey::{self, Charts, MOST_SMALL_FILE_MEGABYTES, SHORTEST_SECONDS};
use super::tape::{Recorder, Tape};
use crate::analysis::Listener;

/// The shares of the progress bar at which hashing and decoding are done.
const HASHED_SHARE: f32 = 0.05;
const DECODED_SHARE: f32 = 0.95;
const TEMPO_SAMPLE_SECONDS: f64 = 24.0;
const LONGEST_TAPE_SECONDS: f64 = 400.0;

/// `go_on` is told the share that is done, and cancels the job by answering no.
pub fn perform(job: &Job, shelf: &dyn Shelf, go_on: &mut dyn FnMut(f32) -> bool) -> Result<Answer, Fault> {
    guarded(|| match job {
        Job::Survey(files) => survey(files, shelf, go_on).map(Answer::Listings),
        Job::Tempo(media) => tempo(media, shelf).map(Answer::Tempo),
        Job::Cover(media) => {
            media.locate(shelf).map(|(shelf, path)| Answer::Cover(survey::cover(&*shelf, &path)))
        }
        Job::Listen { media, known } => listen(media, known, shelf, go_on),
        Job::Tape { media, cut, score: None } => {
            tape(media, *cut, shelf, go_on).map(Arc::new).map(Answer::Tape)
        }
        Job::Tape { media, cut, score: Some(score) } => {
            let (shelf, path) = media.locate(shelf)?;
            sound_font::play(shelf.open(&path)?, score, seconds_of(*cut), go_on)
                .map(Arc::new)
                .map(Answer::Tape)
        }
    })
}

/// The decoders are other people's, and a damaged file can make one panic.
fn guarded<T>(work: impl FnOnce() -> Result<T, Fault>) -> Result<T, Fault> {
    catch_unwind(AssertUnwindSafe(work)).unwrap_or(Err(Fault::Damaged))
}

fn open(media: &Media, shelf: &dyn Shelf) -> Result<Reader, Fault> {
    let (shelf, path) = media.locate(shelf)?;
    Reader::open(shelf.open(&path)?)
}

fn seconds_of(cut: Cut) -> f64 {
    (f64::from(cut.to_ms.saturating_sub(cut.from_ms)) / 1000.0).min(LONGEST_TAPE_SECONDS)
}

fn survey(
    files: &[Media],
    shelf: &dyn Shelf,
    go_on: &mut dyn FnMut(f32) -> bool,
) -> Result<Vec<Vec<Listing>>, Fault> {
    let mut charts = Charts::default();
    let list = |(index, media): (usize, &Media)| {
        go_on(index as f32 / files.len() as f32).then_some(()).ok_or(Fault::Cancelled)?;
        let found = guarded(|| {
            media.locate(shelf).and_then(|(shelf, path)| survey::listings(&*shelf, &path, &mut charts))
        });
        Ok(found.unwrap_or_else(|fault| vec![Listing { entry: None, summary: Err(fault) }]))
    };
    files.iter().enumerate().map(list).collect()
}

fn tempo(media: &Media, shelf: &dyn Shelf) -> Result<Option<u16>, Fault> {
    let (shelf, path) = media.locate(shelf)?;
    let reader = Reader::open(shelf.open(&path)?)?;
    let from = (survey::seconds_of(&reader, &*shelf, &path)? - TEMPO_SAMPLE_SECONDS).max(0.0) / 2.0;
    let (mut listener, first) = (Listener::new(reader.rate), (from * f64::from(reader.rate)) as u64);
    reader.decode(first, &mut |frames| {
        listener.hear(frames);
        listener.seconds() < TEMPO_SAMPLE_SECONDS
    })?;
    let analysis = listener.finish();
    Ok(analysis.has_beat().then(|| analysis.grid.bpm().round() as u16))
}

fn listen(
    media: &Media,
    known: &[u64],
    outer: &dyn Shelf,
    go_on: &mut dyn FnMut(f32) -> bool,
) -> Result<Answer, Fault> {
    let (shelf, path) = media.locate(outer)?;
    let (shelf, mut charts) = (&*shelf, Charts::default());
    let (path, chart) = match format_of(&path) {
        Some(Format::Archive) if media.entry.is_none() => {
            let first = survey::songs_in(&Archive::new(shelf.open(&path)?)?)?.swap_remove(0);
            let entry = Some(first.to_string_lossy().into_owned());
            return listen(&Media { entry, ..media.clone() }, known, outer, go_on);
        }
        Some(Format::Midi) => {
            let bytes = read_whole(shelf, &path, MOST_SMALL_FILE_MEGABYTES)?;
            return Ok(Answer::Midi(path.to_string_lossy().into_owned(), bytes));
        }
        Some(Format::Chart) => {
            let (recording, chart) = survey::charted(shelf, &path, &shelf.list(folder_of(&path)))?;
            (recording, Some(chart))
        }
        _ => (path.clone(), charts.of(shelf, &path).cloned()),
    };
    let media =
        if media.entry.is_some() { media.clone() } else { Media { path: path.clone(), ..media.clone() } };
    let mut heard = read_through(media, shelf, &path, known, &mut charts, go_on)?;
    let grid = chart.map(|chart| chart.grid(heard.summary.seconds.into()));
    heard.chart = grid.filter(|grid| grid.is_usable());
    Ok(Answer::Recording(Box::new(heard)))
}

fn read_through(
    media: Media,
    shelf: &dyn Shelf,
    path: &Path,
    known: &[u64],
    charts: &mut Charts,
    go_on: &mut dyn FnMut(f32) -> bool,
) -> Result<Heard, Fault> {
    let mut summary = survey::summary(shelf, path, charts)?;
    let (hash, seconds) = Reader::open(shelf.open(path)?)?
        .hash(&mut |read| go_on(HASHED_SHARE * (read as f32 / summary.seconds.max(1.0)).min(1.0)))?;
    if seconds < SHORTEST_SECONDS {
        // It claimed to be longer, or it would have had no summary.
        return Err(Fault::Damaged);
    }
    summary.seconds = seconds as f32;
    let mut analysis = None;
    if !known.contains(&hash) {
        let reader = Reader::open(shelf.open(path)?)?;
        let (mut listener, mut is_wanted) = (Listener::new(reader.rate), true);
        reader.decode(0, &mut |frames| {
            listener.hear(frames);
            is_wanted =
                go_on(HASHED_SHARE + (DECODED_SHARE - HASHED_SHARE) * (listener.seconds() / seconds) as f32);
            is_wanted
        })?;
        analysis = Some(is_wanted.then(|| listener.finish()).ok_or(Fault::Cancelled)?);
    }
    Ok(Heard { media, summary, hash, analysis, chart: None })
}

fn tape(
    media: &Media,
    cut: Cut,
    shelf: &dyn Shelf,
    go_on: &mut dyn FnMut(f32) -> bool,
) -> Result<Tape, Fault> {
    if open(media, shelf)?.id() != cut.id {
        return Err(Fault::Changed);
    }
    let reader = open(media, shelf)?;
    let first = u64::from(cut.from_ms) * u64::from(reader.rate) / 1000;
    let mut recorder = Recorder::new(reader.rate, first as f64 / f64::from(reader.rate), seconds_of(cut));
    let mut is_wanted = true;
    reader.decode(first, &mut |frames| {
        is_wanted = go_on(recorder.share_filled());
        is_wanted && recorder.add(frames)
    })?;
    is_wanted.then(|| recorder.finish()).ok_or(Fault::Cancelled)
}
