//! Which existing files a command may write over. A slip in a path must not cost the user a file.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{self, Path, PathBuf};

use hound::{SampleFormat, WavReader, WavSpec};
use kit::{Source, TICKS_PER_SECOND};
use shell::{InputLog, Replay, Sim};

use desktop::failure::Failure;

/// With room for the comments that a typed log may begin with.
const BEGINNING_BYTES: u64 = 64 << 10;

pub const WAV_FORMAT: WavSpec = WavSpec {
    channels: 2,
    sample_rate: Sim::SAMPLE_RATE,
    bits_per_sample: 16,
    sample_format: SampleFormat::Int,
};

#[derive(Clone, Copy)]
pub enum Kind {
    Export,
    Picture,
    Sound,
    Log,
    Replay,
    Trace,
}

impl Kind {
    /// Fails if `path` is a file that holds something else. An empty one, as `mktemp` makes, holds nothing.
    pub fn allow_replacing(self, path: &Path) -> io::Result<()> {
        let mut beginning = Vec::new();
        match File::open(path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => {}
            file => _ = file?.take(BEGINNING_BYTES).read_to_end(&mut beginning)?,
        }
        if beginning.is_empty() || self.begins(&beginning) {
            return Ok(());
        }
        let name = self.name();
        Err(io::Error::other(format!(
            "it is not {name}, so it was left as it is; choose another name, or delete it"
        )))
    }

    fn begins(self, bytes: &[u8]) -> bool {
        match self {
            Self::Export => shell::is_export(&Source::new("", bytes)),
            Self::Picture => bytes.starts_with(b"\x89PNG"),
            // A song is a WAV file too, but is hardly ever in our format and a whole number of ticks long.
            Self::Sound => WavReader::new(bytes).is_ok_and(|wav| {
                wav.spec() == WAV_FORMAT && wav.duration() % (Sim::SAMPLE_RATE / TICKS_PER_SECOND) == 0
            }),
            Self::Log => InputLog::begins(bytes),
            // A log may have any name.
            Self::Replay => Replay::begins(bytes) || InputLog::begins(bytes),
            Self::Trace => bytes.starts_with(br#"{"tick":1,"state":"#),
        }
    }

    fn name(self) -> &'static str {
        match self {
            Self::Export => "an export of progress",
            Self::Picture => "a PNG picture",
            Self::Sound => "the sound of a run",
            Self::Log => "an input log",
            Self::Replay => "a replay",
            Self::Trace => "a trace",
        }
    }
}

/// Fails if a file would be written twice, or both read and written. Pipes and devices may be.
pub fn keep_apart<'a>(
    inputs: impl IntoIterator<Item = &'a Path>,
    outputs: impl IntoIterator<Item = &'a Path>,
) -> Result<(), Failure> {
    let mut taken: Vec<_> = inputs.into_iter().map(|path| (resolved(path), "reads it")).collect();
    for path in outputs.into_iter().filter(|path| path.is_file() || !path.exists()) {
        let file = resolved(path);
        if let Some((_, other_use)) = taken.iter().find(|(other, _)| *other == file) {
            let cause = format!("this command also {other_use}, so nothing was written; choose another name");
            return Err(Failure::unusable(path.display(), cause));
        }
        taken.push((file, "writes something else to it"));
    }
    Ok(())
}

/// Copies the file to the first free name like `progress.earlier-1.json` beside it, and gives that.
pub fn keep_copy(path: &Path) -> io::Result<PathBuf> {
    let mut original = File::open(path)?;
    let mut names = (1u32..).map(|number| path.with_extension(format!("earlier-{number}.json")));
    let name = names.find(|name| name.symlink_metadata().is_err()).unwrap_or_default();
    let mut copy = File::create_new(&name)?;
    copy.set_permissions(original.metadata()?.permissions()).ok();
    io::copy(&mut original, &mut copy)?;
    copy.sync_all()?;
    Ok(name)
}

fn resolved(path: &Path) -> PathBuf {
    fs::canonicalize(path).or_else(|_| path::absolute(path)).unwrap_or_else(|_| path.into())
}
