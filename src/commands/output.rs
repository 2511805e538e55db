//! Where commands put their results: standard output, and files.

use std::fmt::Display;
use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;

use super::replacing::Kind;
use desktop::failure::Failure;

/// A reader that has stopped reading, as `head` does, is no error.
pub fn print(text: impl Display) -> Result<(), Failure> {
    match writeln!(io::stdout(), "{text}") {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(Failure::unusable("standard output", error))
        }
        _ => Ok(()),
    }
}

pub fn print_json(value: &impl serde::Serialize) -> Result<(), Failure> {
    print(serde_json::to_string(value).map_err(|error| Failure::unusable("standard output", error))?)
}

/// A file that takes the place of an older one of its kind, and only when it is finished.
pub struct OutputFile {
    path: PathBuf,
    /// `None` for a pipe or a device, which must be written to and never replaced.
    replacement: Option<AtomicWriteFile>,
    writer: BufWriter<File>,
}

impl OutputFile {
    pub fn create(path: &Path, kind: Kind) -> Result<Self, Failure> {
        let open = || -> io::Result<_> {
            if fs::metadata(path).is_ok_and(|existing| !existing.is_file()) {
                return Ok((File::options().write(true).open(path)?, None));
            }
            kind.allow_replacing(path)?;
            let replacement = AtomicWriteFile::open(fs::canonicalize(path).unwrap_or_else(|_| path.into()))?;
            Ok((replacement.as_file().try_clone()?, Some(replacement)))
        };
        let (file, replacement) = open().map_err(|error| Failure::unusable(path.display(), error))?;
        Ok(Self { path: path.into(), replacement, writer: BufWriter::new(file) })
    }

    pub fn write(&mut self, bytes: impl AsRef<[u8]>) -> Result<(), Failure> {
        self.writer.write_all(bytes.as_ref()).map_err(|error| self.failure(error))
    }

    /// A second way into the file, for an encoder that must own its writer.
    pub fn seekable(&self) -> Result<BufWriter<File>, Failure> {
        self.writer.get_ref().try_clone().map(BufWriter::new).map_err(|error| self.failure(error))
    }

    pub fn finish(mut self) -> Result<(), Failure> {
        let flushed = self.writer.flush();
        let done = flushed.and_then(|()| self.replacement.take().map_or(Ok(()), AtomicWriteFile::commit));
        done.map_err(|error| self.failure(error))
    }

    pub fn failure(&self, cause: impl Display) -> Failure {
        Failure::unusable(self.path.display(), cause)
    }
}
