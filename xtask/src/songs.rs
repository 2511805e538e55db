//! How Traveling Will's work grows with a song.

use std::path::PathBuf;

use kit::{Request, Source};
use midly::{Format, Header, MidiMessage, Smf, Timing, TrackEvent, TrackEventKind};
use shell::{Player, Sim};

use crate::bench::least_seconds;
use crate::output::{Result, write};
use crate::stages::games;

/// Each one's name, eighth notes at 120 beats a minute, and voices.
const SONGS: [(&str, u32, u32); 3] = [("usual", 960, 8), ("long", 9600, 8), ("dense", 960, 80)];

/// Make a usual, a long and a dense song, and time Traveling Will from each file to its first level on hard
#[derive(clap::Args)]
pub struct BenchSongs {
    /// Where the songs are left, to measure the whole program on
    #[arg(long, value_name = "FOLDER", default_value = "target/songs")]
    out: PathBuf,
}

impl BenchSongs {
    pub fn run(&self) -> Result {
        let will = &games(Some("will"))?[0];
        for (name, eighths, voices) in SONGS {
            let (path, bytes) = (self.out.join(format!("{name}.mid")), song(eighths, voices)?);
            write(&path, &bytes)?;
            let (file, options) =
                (Some(Source::new("song.mid", bytes)), vec![("difficulty".into(), "hard".into())]);
            let request = Request { file, options, ..Request::default() };
            let start = || Sim::start(will, &request, 0, Player::Idle);
            start().map_err(|refusal| refusal.message)?;
            println!(
                "{}: {} notes in {:.3} s",
                path.display(),
                eighths * voices,
                least_seconds(|_| _ = start())
            );
        }
        Ok(())
    }
}

fn song(eighths: u32, voices: u32) -> Result<Vec<u8>> {
    const TICKS_AN_EIGHTH: u16 = 240;
    let mut track = Vec::new();
    for (eighth, (velocity, delay)) in
        (0..eighths).flat_map(|eighth| [(eighth, (100, 0)), (eighth, (0, TICKS_AN_EIGHTH))])
    {
        track.extend((0..voices).map(|voice| {
            let key = (36 + voice * 5 % 48 + eighth * (voice + 3) % 12) as u8;
            let message = MidiMessage::NoteOn { key: key.into(), vel: velocity.into() };
            let delta = if voice == 0 { u32::from(delay) } else { 0 };
            TrackEvent {
                delta: delta.into(),
                kind: TrackEventKind::Midi { channel: (voice as u8 % 8).into(), message },
            }
        }));
    }
    let (header, mut bytes) =
        (Header::new(Format::SingleTrack, Timing::Metrical((2 * TICKS_AN_EIGHTH).into())), Vec::new());
    Smf { header, tracks: vec![track] }.write_std(&mut bytes)?;
    Ok(bytes)
}
