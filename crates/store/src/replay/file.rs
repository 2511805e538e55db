//! A replay as a file: a line that names the format, the summary as a line of JSON, the parts, and a checksum.

use kit::{BuiltIn, Notice, Shared, Source};
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

use super::content::{Part, Replay, Snapshot, Start, Summary};
use super::input::{Check, Passage};
use super::packed::Packed;

pub const REPLAY_EXTENSION: &str = "replay";
const FORMAT: &str = "fliperama-replay ";
const VERSION: u64 = 1;
const MOST_BYTES: usize = 16 << 20;
const MOST_SNAPSHOTS: usize = 8192;
/// Snapshots fill a file up to this size, for each hour that it has begun.
const BYTES_AN_HOUR: usize = 195_000;
const HOUR_TICKS: u32 = kit::ticks(3600.0);
const MOST_PARTS: usize = 256;
/// Of each text in the summary, since they are drawn.
const MOST_LETTERS: usize = 120;

/// Why a replay is not shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReplayFault {
    Foreign,
    CutShort,
    Changed,
    TooBig,
    Newer,
    /// It is whole, and holds what no run could have made.
    Impossible,
    UnknownGame,
    OtherRules,
    /// It names the present rules, and yet goes another way under them.
    Strays,
    /// It plays to its end, which is not the one that its summary claims.
    FalseClaim,
}

impl ReplayFault {
    pub fn notice(self) -> Notice {
        match self {
            Self::Foreign => Notice::new("replay-foreign"),
            Self::CutShort => Notice::new("replay-cut-short"),
            Self::Changed => Notice::new("replay-changed"),
            Self::TooBig => Notice::new("replay-too-big").with("limit", MOST_BYTES >> 20),
            Self::Newer => Notice::new("replay-newer"),
            Self::Impossible => Notice::new("replay-impossible"),
            Self::UnknownGame => Notice::new("replay-unknown-game"),
            Self::OtherRules => Notice::new("replay-other-rules"),
            Self::Strays => Notice::new("replay-strays"),
            Self::FalseClaim => Notice::new("replay-false-claim"),
        }
    }
}

#[derive(Serialize, Deserialize)]
struct FiledPart {
    start: FiledStart,
    passages: Vec<Passage>,
    snapshots: Vec<(Check, FiledStart)>,
}

#[derive(Serialize, Deserialize)]
struct FiledStart {
    json: Packed,
    seed: Option<u64>,
    built_in: Option<BuiltIn>,
}

impl From<&Start> for FiledStart {
    fn from(start: &Start) -> Self {
        Self { json: (*start.json).clone(), seed: start.seed, built_in: start.built_in.clone() }
    }
}

impl From<FiledStart> for Start {
    fn from(FiledStart { json, seed, built_in }: FiledStart) -> Self {
        Self { json: Shared::new(json), seed, built_in }
    }
}

impl From<FiledPart> for Part {
    fn from(FiledPart { start, passages, snapshots }: FiledPart) -> Self {
        let snapshots = snapshots.into_iter().map(|(check, state)| Snapshot { check, state: state.into() });
        Self { start: start.into(), passages, snapshots: snapshots.collect() }
    }
}

fn filed(snapshot: &Snapshot) -> (Check, FiledStart) {
    (snapshot.check, (&snapshot.state).into())
}

fn bytes_of(value: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(value).unwrap_or_default()
}

impl Replay {
    /// Whether a file is meant as a replay, by its name or by how it begins.
    pub fn is_meant_by(source: &Source) -> bool {
        Self::is_named(&source.name) || Self::begins(&source.bytes)
    }

    pub fn is_named(name: &str) -> bool {
        name.rsplit_once('.').is_some_and(|(_, extension)| extension.eq_ignore_ascii_case(REPLAY_EXTENSION))
    }

    pub fn begins(bytes: &[u8]) -> bool {
        bytes.starts_with(FORMAT.as_bytes())
    }

    pub fn to_file(&self) -> Vec<u8> {
        let hours = self.summary.ticks.div_ceil(HOUR_TICKS) as usize;
        self.to_file_within(BYTES_AN_HOUR.saturating_mul(hours).min(MOST_BYTES / 2))
    }

    /// Only snapshots are left out to keep it within about `room` bytes.
    pub(super) fn to_file_within(&self, room: usize) -> Vec<u8> {
        let bare = |part: &Part| FiledPart {
            start: (&part.start).into(),
            passages: part.passages.clone(),
            snapshots: Vec::new(),
        };
        let mut parts: Vec<_> = self.parts.iter().map(bare).collect();
        let mut body = serde_json::to_vec(&self.summary).unwrap_or_default();
        body.push(b'\n');
        let room = room.saturating_sub(body.len() + bytes_of(&parts).len());

        let of_parts = self.parts.iter().enumerate();
        let all: Vec<_> =
            of_parts.flat_map(|(index, part)| part.snapshots.iter().map(move |one| (index, one))).collect();
        let sizes: Vec<_> = all.iter().map(|(_, snapshot)| bytes_of(&filed(snapshot)).len()).collect();
        for (index, snapshot) in spread(&sizes, room, MOST_SNAPSHOTS).map(|chosen| all[chosen]) {
            parts[index].snapshots.push(filed(snapshot));
        }
        body.extend(bytes_of(&parts));
        Self::seal(&body)
    }

    /// Puts the first line before all the rest of a file.
    pub fn seal(body: &[u8]) -> Vec<u8> {
        [format!("{FORMAT}{VERSION} {} {:016x}\n", body.len(), xxh3_64(body)).as_bytes(), body].concat()
    }

    pub fn from_file(bytes: &[u8]) -> Result<Self, ReplayFault> {
        let (summary, parts) = first_line(body_of(bytes)?).ok_or(ReplayFault::Impossible)?;
        let mut summary: Summary = serde_json::from_slice(summary).map_err(|_| ReplayFault::Impossible)?;
        for text in [&mut summary.name, &mut summary.detail]
            .into_iter()
            .chain(&mut summary.place)
            .chain(&mut summary.daily)
        {
            *text = text.chars().filter(|letter| !letter.is_control()).take(MOST_LETTERS).collect();
        }
        let count = postcard::take_from_bytes::<usize>(parts).map_or(0, |(count, _)| count);
        let parts =
            (1..=MOST_PARTS).contains(&count).then(|| postcard::from_bytes::<Vec<FiledPart>>(parts).ok());
        let snapshots = |parts: &Vec<FiledPart>| parts.iter().map(|part| part.snapshots.len()).sum::<usize>();
        let parts = parts.flatten().filter(|parts| snapshots(parts) <= MOST_SNAPSHOTS);
        Ok(Self {
            summary,
            parts: parts.ok_or(ReplayFault::Impossible)?.into_iter().map(Part::from).collect(),
        })
    }
}

fn first_line(bytes: &[u8]) -> Option<(&[u8], &[u8])> {
    bytes.iter().position(|byte| *byte == b'\n').map(|end| (&bytes[..end], &bytes[end + 1..]))
}

fn body_of(bytes: &[u8]) -> Result<&[u8], ReplayFault> {
    let Some(rest) = bytes.strip_prefix(FORMAT.as_bytes()) else {
        let is_a_stub = FORMAT.as_bytes().starts_with(bytes);
        return Err(if is_a_stub { ReplayFault::CutShort } else { ReplayFault::Foreign });
    };
    if bytes.len() > MOST_BYTES {
        return Err(ReplayFault::TooBig);
    }
    let (line, body) = first_line(rest).ok_or(ReplayFault::CutShort)?;
    let mut words = str::from_utf8(line).map_err(|_| ReplayFault::Changed)?.split(' ');
    let mut number = |radix| u64::from_str_radix(words.next()?, radix).ok();
    match (number(10), number(10), number(16)) {
        (Some(version), ..) if version > VERSION => Err(ReplayFault::Newer),
        (Some(VERSION), Some(length), Some(_)) if (body.len() as u64) < length => Err(ReplayFault::CutShort),
        (Some(VERSION), Some(length), Some(sum)) if (length, sum) == (body.len() as u64, xxh3_64(body)) => {
            Ok(body)
        }
        _ => Err(ReplayFault::Changed),
    }
}

/// The places of as many of these sizes as fit in `room`, up to `most`, at even distances from each other and
/// from both ends.
fn spread(sizes: &[usize], room: usize, most: usize) -> impl Iterator<Item = usize> + use<> {
    let all = sizes.len();
    let places = move |count: usize| (1..=count).map(move |nth| nth * (all + 1) / (count + 1) - 1);
    let fits = |count: &usize| places(*count).map(|place| sizes[place]).sum::<usize>() <= room;
    places((1..=all.min(most)).take_while(fits).last().unwrap_or(0))
}
