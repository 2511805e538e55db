//! What a file is, by its name and by its first bytes.

use super::fault::Fault;

/// In lower case. They include formats that are only named, so that no song is passed over in silence.
pub const EXTENSIONS: &[&str] = &[
    "mp3", "ogg", "flac", "wav", "m4a", "oga", "aac", "mp4", "m4b", "aif", "aiff", "mid", "midi", "kar",
    "rmi", "smf", "osu", "sm", "ssc", "osz", "zip", "smzip", "sf2", "opus", "wma", "m4p", "aax", "ape", "wv",
    "webm", "mka",
];

/// Enough to hold any of the signatures below.
pub(super) const OPENING_BYTES: u64 = 64;
/// Each with the offset at which it stands.
const UNREAD_SIGNATURES: [(usize, &[u8], &str); 7] = [
    (28, b"OpusHead", "Opus"),
    (28, b"Speex", "Speex"),
    (0, b"\x30\x26\xb2\x75", "WMA"),
    (0, b"\x1a\x45\xdf\xa3", "WebM/Matroska"),
    (0, b"MAC ", "Monkey's Audio"),
    (0, b"wvpk", "WavPack"),
    (0, b"MPCK", "Musepack"),
];
const PROTECTED_BRANDS: [&[u8]; 2] = [b"ftypM4P ", b"ftypaax "];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Recording,
    Midi,
    /// Of osu! or StepMania.
    Chart,
    Archive,
    SoundFont,
}

impl Format {
    pub fn of(name: &str) -> Option<Self> {
        Some(match &*name.rsplit_once('.')?.1.to_lowercase() {
            "mid" | "midi" | "kar" | "rmi" | "smf" => Self::Midi,
            "osu" | "sm" | "ssc" => Self::Chart,
            "osz" | "zip" | "smzip" => Self::Archive,
            "sf2" => Self::SoundFont,
            other if EXTENSIONS.contains(&other) => Self::Recording,
            _ => return None,
        })
    }

    /// Whether a file of this name is read a little at a time by a [`Job`](super::Job), and never held whole.
    pub fn is_read_in_place(name: &str) -> bool {
        Self::of(name).is_some_and(|format| format != Self::Midi)
    }
}

/// Names a format that cannot be read. A search for MP3 frames could take it for noise.
pub(super) fn check_opening(opening: &[u8]) -> Result<(), Fault> {
    let has =
        |offset: usize, signature| opening.get(offset..).is_some_and(|rest| rest.starts_with(signature));
    match UNREAD_SIGNATURES.iter().find(|(offset, signature, _)| has(*offset, signature)) {
        Some((.., name)) => Err(Fault::Unsupported((*name).to_owned())),
        None if opening.is_empty() => Err(Fault::Empty),
        None if PROTECTED_BRANDS.iter().any(|brand| has(4, brand)) => Err(Fault::Protected),
        None => Ok(()),
    }
}

pub(super) fn opens_as_audio(opening: &[u8]) -> bool {
    [&b"ID3"[..], b"OggS", b"fLaC", b"RIFF", b"FORM", b"\xff"].iter().any(|sign| opening.starts_with(sign))
        || opening.get(4..8) == Some(b"ftyp")
}
