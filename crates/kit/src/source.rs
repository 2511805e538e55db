use std::fmt;
use std::path::PathBuf;
use std::sync::Arc;

use audio::Media;

type ReadBeside = dyn Fn(&str) -> Option<Vec<u8>> + Send + Sync;

/// A player's file, already read, unless it is of a format that is [read in place](audio::Format::is_read_in_place).
#[derive(Clone, Default)]
pub struct Source {
    /// Its path or name, as the player knows it.
    pub name: String,
    pub bytes: Vec<u8>,
    /// Where it lies, if it is not only in memory.
    pub path: Option<PathBuf>,
    read_beside: Option<Arc<ReadBeside>>,
}

impl Source {
    /// A file with nothing beside it.
    pub fn new(name: impl Into<String>, bytes: impl Into<Vec<u8>>) -> Self {
        Self { name: name.into(), bytes: bytes.into(), path: None, read_beside: None }
    }

    /// A file's name, made from a title, that every system takes.
    pub fn name_for(title: &str, extension: &str) -> String {
        const LONGEST_LETTERS: usize = 40;
        /// Windows keeps these for devices, with or without a digit after them.
        const DEVICES: [&str; 6] = ["con", "prn", "aux", "nul", "com", "lpt"];
        let title: String = title.to_lowercase().chars().take(LONGEST_LETTERS).collect();
        let words: Vec<_> =
            title.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
        match words.join("-") {
            stem if stem.is_empty() => format!("map.{extension}"),
            stem if DEVICES.contains(&stem.trim_end_matches(char::is_numeric)) => {
                format!("{stem}-map.{extension}")
            }
            stem => format!("{stem}.{extension}"),
        }
    }

    pub fn at(self, path: impl Into<PathBuf>) -> Self {
        Self { path: Some(path.into()), ..self }
    }

    pub fn is_in_place(&self) -> bool {
        audio::Format::is_read_in_place(&self.name)
    }

    /// How a [job](audio::Job) finds it.
    pub fn media(&self) -> Media {
        match &self.path {
            Some(path) => Media { path: path.clone(), ..Media::default() },
            None => Media { path: self.name.clone().into(), entry: None, bytes: Some(self.bytes[..].into()) },
        }
    }

    /// `read` answers [`Source::beside`], and is given paths that use `/`.
    pub fn with_neighbours(self, read: impl Fn(&str) -> Option<Vec<u8>> + Send + Sync + 'static) -> Self {
        Self { read_beside: Some(Arc::new(read)), ..self }
    }

    /// A file that this one names, such as a map's template, by its path from this one's folder.
    /// `None` if it is missing, too large or not a regular file.
    pub fn beside(&self, relative_path: &str) -> Option<Vec<u8>> {
        self.read_beside.as_ref()?(&relative_path.replace('\\', "/"))
    }

    /// The name without its folder.
    pub fn file_name(&self) -> &str {
        self.name.rsplit(['/', '\\']).next().unwrap_or_default()
    }

    /// The name without folder or extension.
    pub fn stem(&self) -> &str {
        let file = self.file_name();
        file.rsplit_once('.').map_or(file, |(stem, _)| stem)
    }
}

impl PartialEq for Source {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name && self.bytes == other.bytes
    }
}

impl Eq for Source {}

impl fmt::Debug for Source {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{} ({} bytes)", self.name, self.bytes.len())
    }
}
