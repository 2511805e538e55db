//! One recording, read from its start. Frames are counted by the lengths of its packets, with the encoder's
//! delay left out, so a frame has the same number whether what came before was decoded, skipped or damaged.

use std::io::{self, Read, Seek, SeekFrom};

use symphonia::core::codecs::audio::well_known::{CODEC_ID_AAC, CODEC_ID_MP3, CODEC_ID_OPUS};
use symphonia::core::codecs::audio::{AudioCodecId, AudioDecoder, AudioDecoderOptions};
use symphonia::core::errors::Error;
use symphonia::core::formats::probe::Hint;
use symphonia::core::formats::{FormatReader, TrackType};
use symphonia::core::io::{MediaSource, MediaSourceStream};
use symphonia::core::meta::{MetadataContainer, StandardTag, StandardVisualKey};
use symphonia::core::packet::Packet;
use xxhash_rust::xxh3::Xxh3;

use super::fault::{Fault, MOST_HOURS, MOST_MEGABYTES};
use super::formats::{self, OPENING_BYTES};
use super::mp4;
use super::shelf::{self, Stream};

const SAMPLE_RATES: std::ops::RangeInclusive<u32> = 4000..=384_000;
/// More than any codec's packet holds.
const MOST_PACKET_FRAMES: u64 = 1 << 17;
/// A decoder needs the packets before the first one that is wanted. An MP3's reach furthest back.
const RUN_UP_FRAMES: u64 = 16_384;
/// A song's id is taken from this much of its sound.
const IDENTIFYING_BYTES: usize = 192 << 10;
/// Of each channel past the first two, on both sides.
const SURROUND_GAIN: f32 = 0.5;

pub(super) type Frame = [f32; 2];

#[derive(Default)]
pub(super) struct Tags {
    pub title: String,
    pub artist: String,
    pub bpm: Option<u16>,
    pub picture: Option<Box<[u8]>>,
    /// The encoder's delay, as iTunes writes it.
    priming_frames: Option<u64>,
}

pub(super) struct Reader {
    pub rate: u32,
    /// As the file states it, or as estimated from its size.
    pub stated_seconds: Option<f64>,
    pub tags: Tags,
    format: Box<dyn FormatReader>,
    decoder: Box<dyn AudioDecoder>,
    track: u32,
    /// For a codec whose packets are all one length, which its container may misstate.
    packet_frames: Option<u64>,
    /// What is left for us to trim. The decoder of Vorbis trims its own.
    delay_frames: u64,
}

impl Reader {
    pub fn open(mut stream: Box<dyn Stream>) -> Result<Self, Fault> {
        let (length, mut opening) = (shelf::measure(&mut *stream, MOST_MEGABYTES)?, Vec::new());
        (&mut stream).take(OPENING_BYTES).read_to_end(&mut opening)?;
        formats::check_opening(&opening)?;
        let boxes = mp4::sound_track(&mut *stream, length).unwrap_or_default();
        if boxes.is_encrypted {
            return Err(Fault::Protected);
        }
        stream.rewind()?;
        let unread = if formats::opens_as_audio(&opening) { Fault::Damaged } else { Fault::NotAudio };
        let source = MediaSourceStream::new(Box::new(Measured { stream, length }), Default::default());
        let probed = symphonia::default::get_probe().probe(
            &Hint::new(),
            source,
            Default::default(),
            Default::default(),
        );
        let mut format = probed.map_err(|_| unread)?;
        let tags = Tags::read(&mut *format);

        let track = format.default_track(TrackType::Audio).ok_or(Fault::NotAudio)?;
        let codec = track.codec_params.as_ref().and_then(|codec| codec.audio()).ok_or(Fault::NotAudio)?;
        // Left to itself, it would also trim all that lies past an MP3's stated length, which may be a guess.
        let options = AudioDecoderOptions::default().gapless(codec.codec != CODEC_ID_MP3);
        let decoder = symphonia::default::get_codecs()
            .make_audio_decoder(codec, &options)
            .map_err(|error| undecodable(&error, codec.codec))?;
        let rate = decoder.codec_params().sample_rate.filter(|rate| SAMPLE_RATES.contains(rate));
        let rate = rate.ok_or(Fault::Damaged)?;
        let (packet_frames, stated_delay) = match codec.codec {
            CODEC_ID_AAC => (Some(1024), tags.priming_frames),
            CODEC_ID_MP3 => (Some(if rate < 32_000 { 576 } else { 1152 }), track.delay.map(u64::from)),
            _ => (None, None),
        };
        let unit_seconds = track
            .time_base
            .map_or(1.0 / f64::from(rate), |base| f64::from(base.numer.get()) / f64::from(base.denom.get()));
        let stated = track.duration.map(|duration| duration.get()).or(track.num_frames);
        let mut stated_seconds =
            stated.map(|units| units as f64 * unit_seconds).filter(|seconds| *seconds > 0.0);
        if let Some(seconds) = stated_seconds.take_if(|seconds| *seconds > f64::from(MOST_HOURS * 3600)) {
            // An MP3 with no tag is estimated from its first frames, and a WAV that was written to a pipe
            // claims all the room that there could be.
            let frame_bytes = codec.channels.as_ref().map_or(1, |channels| channels.count() as u32)
                * (codec.bits_per_sample.unwrap_or(0) / 8);
            let is_guess = codec.codec == CODEC_ID_MP3 && track.delay.is_none()
                || opening.starts_with(b"RIFF")
                    && seconds * f64::from(rate) * f64::from(frame_bytes) > length as f64;
            if !is_guess {
                return Err(Fault::TooLong);
            }
        }
        let edit = boxes.delay.map(|units| (units as f64 * unit_seconds * f64::from(rate)).round() as u64);
        let delay_frames = edit.filter(|edit| *edit > 0).or(stated_delay);
        let (track, delay_frames) = (track.id, delay_frames.unwrap_or(0).min(MOST_PACKET_FRAMES));
        Ok(Self { rate, stated_seconds, tags, format, decoder, track, packet_frames, delay_frames })
    }

    /// Tells songs apart without reading them through. Neither this nor the hash depends on the tags.
    pub fn id(mut self) -> u64 {
        let (mut hash, mut bytes) = (Xxh3::new(), 0);
        hash.update(&(self.stated_seconds.unwrap_or(0.0) as u32).to_le_bytes());
        while let Some(packet) = self.next_packet().filter(|_| bytes < IDENTIFYING_BYTES) {
            hash.update(&packet.data);
            bytes += packet.data.len();
        }
        hash.digest()
    }

    /// Of all its sound, with how many seconds that lasts. `go_on` is told the seconds read so far.
    pub fn hash(mut self, go_on: &mut dyn FnMut(f64) -> bool) -> Result<(u64, f64), Fault> {
        let (mut hash, mut frames) = (Xxh3::new(), 0);
        while let Some(packet) = self.next_packet() {
            hash.update(&packet.data);
            frames += self.frames_of(&packet);
            let seconds = frames as f64 / f64::from(self.rate);
            if seconds > f64::from(MOST_HOURS * 3600) {
                return Err(Fault::TooLong);
            } else if !go_on(seconds) {
                return Err(Fault::Cancelled);
            }
        }
        Ok((hash.digest(), frames as f64 / f64::from(self.rate)))
    }

    /// Gives `take` every frame from `first` on, for as long as it asks for more. A damaged packet is silent,
    /// and a file that is cut short ends there. While earlier packets are passed over, it is given no frames.
    pub fn decode(mut self, first: u64, take: &mut dyn FnMut(&[Frame]) -> bool) -> Result<(), Fault> {
        let (first, mut end, mut has_sound) = (first + self.delay_frames, 0, false);
        let (mut samples, mut frames) = (Vec::<f32>::new(), Vec::new());
        while let Some(packet) = self.next_packet() {
            let (start, count) = (end, self.frames_of(&packet));
            end += count;
            frames.clear();
            if end + RUN_UP_FRAMES > first
                && let Ok(decoded) = self.decoder.decode(&packet)
            {
                decoded.copy_to_vec_interleaved(&mut samples);
                frames.extend(samples.chunks_exact(decoded.num_planes().max(1)).map(to_stereo));
                has_sound = true;
            }
            frames.resize(count as usize, [0.0; 2]);
            if !take(&frames[first.saturating_sub(start).min(count) as usize..]) {
                return Ok(());
            }
        }
        if has_sound { Ok(()) } else { Err(Fault::Damaged) }
    }

    fn next_packet(&mut self) -> Option<Packet> {
        std::iter::from_fn(|| self.format.next_packet().ok()?).find(|packet| packet.track_id == self.track)
    }

    fn frames_of(&self, packet: &Packet) -> u64 {
        self.packet_frames.unwrap_or(packet.dur.get().min(MOST_PACKET_FRAMES))
    }
}

fn undecodable(error: &Error, codec: AudioCodecId) -> Fault {
    let name = match codec {
        _ if !matches!(error, Error::Unsupported(_)) => return Fault::Damaged,
        CODEC_ID_OPUS => "Opus",
        CODEC_ID_AAC => "HE-AAC",
        _ => "",
    };
    Fault::Unsupported(name.to_owned())
}

fn to_stereo(channels: &[f32]) -> Frame {
    let sides = match *channels {
        [left, right] => [left, right],
        [left, right, ref others @ ..] => {
            [left, right].map(|side| side + SURROUND_GAIN * others.iter().sum::<f32>())
        }
        _ => [channels[0]; 2],
    };
    // A file of floats may hold anything.
    sides.map(|side| if side.abs() < 16.0 { side } else { 0.0 })
}

impl Tags {
    /// Later blocks of tags come first: an ID3v2 tag is read after the ID3v1 tag that cuts its names short.
    fn read(format: &mut dyn FormatReader) -> Self {
        let (mut tags, mut log) = (Self::default(), format.metadata());
        while let Some(revision) = log.current() {
            revision.per_track.iter().for_each(|track| tags.add(&track.metadata));
            tags.add(&revision.media);
            if log.pop().is_none() {
                break;
            }
        }
        tags
    }

    fn add(&mut self, block: &MetadataContainer) {
        let tidy = |name: &str| name.replace(char::is_control, " ").trim().to_owned();
        for tag in &block.tags {
            match &tag.std {
                Some(StandardTag::TrackTitle(name)) if !tidy(name).is_empty() => self.title = tidy(name),
                Some(StandardTag::Artist(name)) if !tidy(name).is_empty() => self.artist = tidy(name),
                Some(StandardTag::Bpm(bpm)) => self.bpm = u16::try_from(*bpm).ok().filter(|bpm| *bpm > 0),
                _ if tag.raw.key.ends_with("iTunSMPB") => {
                    let fields = tag.raw.value.to_string();
                    let priming = fields.split_whitespace().nth(1);
                    self.priming_frames = priming.and_then(|hex| u64::from_str_radix(hex, 16).ok());
                }
                _ => {}
            }
        }
        let front =
            block.visuals.iter().min_by_key(|visual| visual.usage != Some(StandardVisualKey::FrontCover));
        self.picture = front.map(|visual| visual.data.clone()).or(self.picture.take());
    }
}

struct Measured {
    stream: Box<dyn Stream>,
    length: u64,
}

impl Read for Measured {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.stream.read(buffer)
    }
}

impl Seek for Measured {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.stream.seek(to)
    }
}

impl MediaSource for Measured {
    fn is_seekable(&self) -> bool {
        true
    }

    fn byte_len(&self) -> Option<u64> {
        Some(self.length)
    }
}
