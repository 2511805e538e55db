//! Which songs a file holds, and what goes with each: its tags, its chart and its cover.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::archive::Archive;
use super::chart::Chart;
use super::cover::Cover;
use super::fault::Fault;
use super::formats::Format;
use super::job::{Listing, Summary};
use super::reader::Reader;
use super::shelf::{Shelf, folder_of, format_of, read_whole};
use crate::score::Score;

/// Of a MIDI file, a chart or a picture.
pub(super) const MOST_SMALL_FILE_MEGABYTES: u64 = 16;
pub(super) const SHORTEST_SECONDS: f64 = 5.0;
const COVER_NAMES: [&str; 6] = ["cover", "folder", "front", "albumart", "jacket", "bg"];

/// The charts of each folder that has been looked at, by the recordings that they are for.
#[derive(Default)]
pub(super) struct Charts(BTreeMap<PathBuf, BTreeMap<PathBuf, Chart>>);

impl Charts {
    pub fn of(&mut self, shelf: &dyn Shelf, recording: &Path) -> Option<&Chart> {
        self.in_folder(shelf, folder_of(recording)).get(recording)
    }

    fn in_folder(&mut self, shelf: &dyn Shelf, folder: &Path) -> &BTreeMap<PathBuf, Chart> {
        self.0.entry(folder.to_owned()).or_insert_with(|| {
            let files = shelf.list(folder);
            // The first of a recording's charts is the last to be entered.
            let charts = files.iter().rev().filter(|path| format_of(path) == Some(Format::Chart));
            charts.filter_map(|path| charted(shelf, path, &files).ok()).collect()
        })
    }
}

/// A chart, and its recording among the files beside it. Charts are made where a name's case does not matter,
/// and StepMania takes a folder's only recording whatever its name.
pub(super) fn charted(shelf: &dyn Shelf, path: &Path, beside: &[PathBuf]) -> Result<(PathBuf, Chart), Fault> {
    let chart = Chart::read(&read_whole(shelf, path, MOST_SMALL_FILE_MEGABYTES)?).ok_or(Fault::BadChart)?;
    let recordings = || beside.iter().filter(|path| format_of(path) == Some(Format::Recording));
    let wanted = chart.audio.to_lowercase();
    let named = recordings()
        .find(|path| path.file_name().is_some_and(|name| name.to_string_lossy().to_lowercase() == wanted));
    let namesake = || recordings().find(|recording| recording.file_stem() == path.file_stem());
    let only = || recordings().next().filter(|_| wanted.is_empty() && recordings().count() == 1);
    match named.or_else(namesake).or_else(only) {
        Some(recording) => Ok((recording.clone(), chart)),
        None => Err(Fault::ChartLacksAudio(chart.audio)),
    }
}

pub(super) fn listings(shelf: &dyn Shelf, path: &Path, charts: &mut Charts) -> Result<Vec<Listing>, Fault> {
    match format_of(path) {
        Some(Format::SoundFont) => Ok(Vec::new()),
        Some(Format::Chart) => charted(shelf, path, &shelf.list(folder_of(path))).map(|_| Vec::new()),
        Some(Format::Archive) => {
            let (archive, charts) = (Archive::new(shelf.open(path)?)?, &mut Charts::default());
            let songs = songs_in(&archive)?.into_iter().map(|song| Listing {
                summary: summary(&archive, &song, charts),
                entry: Some(song.to_string_lossy().into_owned()),
            });
            Ok(songs.collect())
        }
        _ => Ok(vec![Listing { entry: None, summary: summary(shelf, path, charts) }]),
    }
}

/// Never empty. Beside a chart, the other recordings are its sound effects.
pub(super) fn songs_in(archive: &Archive) -> Result<Vec<PathBuf>, Fault> {
    let (mut charts, mut songs) = (Charts::default(), archive.files());
    songs.retain(|path| match format_of(path) {
        Some(Format::Recording) => {
            let beside = charts.in_folder(archive, folder_of(path));
            beside.is_empty() || beside.contains_key(path)
        }
        format => format == Some(Format::Midi),
    });
    if songs.is_empty() { Err(Fault::NoSongsInArchive) } else { Ok(songs) }
}

pub(super) fn summary(shelf: &dyn Shelf, path: &Path, charts: &mut Charts) -> Result<Summary, Fault> {
    if format_of(path) == Some(Format::Midi) {
        return Ok(midi_summary(&read_whole(shelf, path, MOST_SMALL_FILE_MEGABYTES)?));
    }
    let mut reader = Reader::open(shelf.open(path)?)?;
    let seconds = seconds_of(&reader, shelf, path)?;
    if seconds < SHORTEST_SECONDS {
        return Err(if seconds == 0.0 { Fault::Damaged } else { Fault::TooShort });
    }
    let (tags, seconds) = (std::mem::take(&mut reader.tags), seconds as f32);
    let summary = Summary { id: reader.id(), title: tags.title, artist: tags.artist, seconds, bpm: tags.bpm };
    Ok(match summary.title.is_empty().then(|| charts.of(shelf, path)).flatten() {
        Some(chart) => Summary { title: chart.title.clone(), artist: chart.artist.clone(), ..summary },
        None => summary,
    })
}

/// A file that was written as a stream does not state its length, so its packets are counted.
pub(super) fn seconds_of(reader: &Reader, shelf: &dyn Shelf, path: &Path) -> Result<f64, Fault> {
    let count = || Ok(Reader::open(shelf.open(path)?)?.hash(&mut |_| true)?.1);
    reader.stated_seconds.map_or_else(count, Ok)
}

/// A file that cannot be read has only its id, and is refused when it is opened.
fn midi_summary(bytes: &[u8]) -> Summary {
    let score = Score::from_midi(bytes).unwrap_or_default();
    let middle = score.beats.get(score.beats.len() / 2..).and_then(|beats| beats.first_chunk());
    Summary {
        id: Summary::id_of_midi(bytes),
        seconds: score.seconds() as f32,
        bpm: middle.map(|[beat, next]| (60.0 / (next - beat)).round() as u16),
        title: score.title.trim().to_owned(),
        artist: String::new(),
    }
}

/// The picture in its tags, or else the one that its folder has for the album.
pub(super) fn cover(shelf: &dyn Shelf, path: &Path) -> Option<Cover> {
    let reader =
        (format_of(path) == Some(Format::Recording)).then(|| shelf.open(path).and_then(Reader::open));
    let tagged = reader.and_then(|reader| Cover::read(&reader.ok()?.tags.picture?));
    tagged.or_else(|| {
        let is_cover = |file: &PathBuf| {
            let name = file.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
            let (stem, extension) = name.rsplit_once('.').unwrap_or_default();
            ["jpg", "jpeg", "png"].contains(&extension)
                && (COVER_NAMES.contains(&stem) || file.file_stem() == path.file_stem())
        };
        let file = shelf.list(folder_of(path)).into_iter().find(is_cover)?;
        Cover::read(&read_whole(shelf, &file, MOST_SMALL_FILE_MEGABYTES).ok()?)
    })
}
