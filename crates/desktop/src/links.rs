//! The folders and files elsewhere that the player has added to a game's own folder. They are listed in a text
//! file, one a line, and are only ever read.

use std::collections::BTreeSet;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;

pub struct Links(PathBuf);

impl Links {
    pub fn of(folder: &Path) -> Self {
        let mut name = folder.as_os_str().to_owned();
        name.push("-elsewhere.txt");
        Self(name.into())
    }

    pub fn all(&self) -> Vec<String> {
        self.lines().unwrap_or_default()
    }

    /// Those that lie in no other, since taking one of the rest away would change nothing.
    pub fn outermost(&self) -> Vec<String> {
        let mut lines = self.all();
        let (all, mut seen) =
            (lines.iter().map(|line| path_of(line)).collect::<BTreeSet<_>>(), BTreeSet::new());
        lines.retain(|line| {
            let path = path_of(line);
            !path.ancestors().skip(1).any(|folder| all.contains(folder)) && seen.insert(path)
        });
        lines
    }

    pub fn add(&self, path: &Path) -> io::Result<()> {
        let path = std::path::absolute(path)?;
        let line = path.to_str().filter(|line| !line.contains('\n')).ok_or(io::ErrorKind::InvalidFilename)?;
        let mut lines = self.lines()?;
        if lines.iter().any(|linked| path.starts_with(path_of(linked))) {
            return Ok(());
        }
        lines.push(line.to_owned());
        self.write(&lines)
    }

    /// What was added from inside it goes too.
    pub fn remove(&self, line: &str) -> io::Result<()> {
        let mut lines = self.lines()?;
        lines.retain(|other| !path_of(other).starts_with(path_of(line)));
        self.write(&lines)
    }

    /// A path that is copied from a file manager may come in quotes.
    fn lines(&self) -> io::Result<Vec<String>> {
        let bytes = match fs::read(&self.0) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Vec::new(),
            bytes => bytes?,
        };
        let text = kit::decode_text(&bytes);
        let lines = text.lines().map(|line| line.trim().trim_matches('"'));
        Ok(lines.filter(|line| !line.is_empty()).map(str::to_owned).collect())
    }

    fn write(&self, lines: &[String]) -> io::Result<()> {
        self.0.parent().map_or(Ok(()), fs::create_dir_all)?;
        let mut file = AtomicWriteFile::open(&self.0)?;
        lines.iter().try_for_each(|line| writeln!(file, "{line}"))?;
        file.commit()
    }
}

/// The path that a line means, in which `~` is the player's home.
pub fn path_of(line: &str) -> PathBuf {
    let home = std::env::home_dir().unwrap_or_default();
    home.join(line.strip_prefix("~/").unwrap_or(line))
}
