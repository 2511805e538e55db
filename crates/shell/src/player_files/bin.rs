//! The stages that were deleted from a folder, and the sets of them. They are kept for good, each under its name with a number in front.

use std::io;

use kit::Source;

use super::files::PlayerFiles;

#[derive(Default)]
pub(crate) struct Bin {
    folder: String,
    /// Each one's number and the name that it had, the latest last.
    stages: Vec<(u32, String)>,
}

impl Bin {
    pub fn of(folder: &str, files: &dyn PlayerFiles) -> Self {
        let folder = format!("deleted/{folder}");
        let numbered = |name: &str| {
            let (number, name) = name.split_once('-')?;
            Some((number.parse().ok()?, name.to_owned()))
        };
        let listed = files.list(&folder).recv().unwrap_or_default();
        let mut stages: Vec<_> = listed.iter().filter_map(|file| numbered(&file.name)).collect();
        stages.sort();
        Self { folder, stages }
    }

    pub fn is_empty(&self) -> bool {
        self.stages.is_empty()
    }

    pub fn has(&self, name: &str) -> bool {
        self.stages.iter().any(|(_, known)| known == name)
    }

    pub fn put(&mut self, source: &Source, files: &dyn PlayerFiles) -> io::Result<()> {
        // Another copy of the program may have put some in.
        let is_free = |number: &u32| files.read(&self.folder, &file_name(*number, &source.name)).is_err();
        let first = self.stages.last().map_or(1, |(number, _)| number.saturating_add(1));
        let number = (first..=u32::MAX).find(is_free).unwrap_or(first);
        files.keep(&self.folder, &file_name(number, &source.name), &source.bytes)?;
        self.stages.push((number, source.name.clone()));
        Ok(())
    }

    /// Hands the latest to `keep`, and forgets it if that says that it is safe elsewhere.
    pub fn take(&mut self, files: &dyn PlayerFiles, keep: impl FnOnce(Source) -> bool) -> io::Result<()> {
        let Some((number, name)) = self.stages.pop() else { return Ok(()) };
        let file = file_name(number, &name);
        let source = Source::new(name, files.read(&self.folder, &file)?.bytes);
        if keep(source) { files.delete(&self.folder, &file) } else { Ok(()) }
    }
}

fn file_name(number: u32, name: &str) -> String {
    format!("{number}-{name}")
}
