//! What the decoder's MP4 reader leaves out: the edit list, which holds the encoder's delay, and encryption.

use std::io::SeekFrom;
use std::ops::Range;

use super::shelf::Stream;

const HEADER_BYTES: u64 = 8;
const ENCRYPTED_SAMPLES: [&[u8]; 3] = [b"drms", b"enca", b"aavd"];

#[derive(Default)]
pub(super) struct SoundTrack {
    /// Where the sound starts, in the track's own units of time.
    pub delay: Option<u64>,
    pub is_encrypted: bool,
}

/// Of the first track that is sound; `None` if the file is no MP4.
pub(super) fn sound_track(stream: &mut dyn Stream, length: u64) -> Option<SoundTrack> {
    read::<8>(stream, 0).filter(|opening| opening.ends_with(b"ftyp"))?;
    let movie = find(stream, 0..length, &[b"moov"])?;
    let mut rest = movie.clone();
    loop {
        let track = find(stream, rest, &[b"trak"])?;
        let handler = find(stream, track.clone(), &[b"mdia", b"hdlr"])?;
        if &read(stream, handler.start + 8)? == b"soun" {
            let samples = find(stream, track.clone(), &[b"mdia", b"minf", b"stbl", b"stsd"])?;
            let kind = read::<4>(stream, samples.start + 12)?;
            let delay = find(stream, track, &[b"edts", b"elst"]).and_then(|edits| first_edit(stream, edits));
            return Some(SoundTrack { delay, is_encrypted: ENCRYPTED_SAMPLES.contains(&&kind[..]) });
        }
        rest = track.end..movie.end;
    }
}

/// The media time of the first edit that is not a gap, which has a negative one.
fn first_edit(stream: &mut dyn Stream, edits: Range<u64>) -> Option<u64> {
    let is_wide = read::<1>(stream, edits.start)? == [1];
    (edits.start + 8..edits.end).step_by(if is_wide { 20 } else { 12 }).take(2).find_map(|entry| {
        let time = match is_wide {
            true => i64::from_be_bytes(read(stream, entry + 8)?),
            false => i32::from_be_bytes(read(stream, entry + 4)?).into(),
        };
        time.try_into().ok()
    })
}

/// The content of the first box on this path of names.
fn find(stream: &mut dyn Stream, mut within: Range<u64>, path: &[&[u8; 4]]) -> Option<Range<u64>> {
    let Some((wanted, deeper)) = path.split_first() else { return Some(within) };
    while within.start + HEADER_BYTES <= within.end {
        let (header, size) = match u32::from_be_bytes(read(stream, within.start)?) {
            0 => (HEADER_BYTES, within.end - within.start),
            1 => (2 * HEADER_BYTES, u64::from_be_bytes(read(stream, within.start + HEADER_BYTES)?)),
            size => (HEADER_BYTES, size.into()),
        };
        let end = within.start.saturating_add(size.max(header)).min(within.end);
        if &read(stream, within.start + 4)? == *wanted {
            return find(stream, within.start + header..end, deeper);
        }
        within.start = end;
    }
    None
}

fn read<const N: usize>(stream: &mut dyn Stream, at: u64) -> Option<[u8; N]> {
    let mut bytes = [0; N];
    stream.seek(SeekFrom::Start(at)).and_then(|_| stream.read_exact(&mut bytes)).ok()?;
    Some(bytes)
}
