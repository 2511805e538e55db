//! Reads and changes one file that has a backup. A file is never overwritten unless it was read well.

use kit::Notice;

use crate::storage::Storage;

/// Why a file's content is not used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    Damaged,
    Newer,
    /// The file is good, but what was to be written in it would not load again.
    Unwritable,
}

/// Gives a file's new content from its present one, which another copy of the program may have written.
pub type Change = dyn Fn(Option<&[u8]>) -> Result<Vec<u8>, Fault> + Send + Sync;

pub struct Found<T> {
    /// What was read, and from which bytes.
    pub good: Option<(T, Vec<u8>)>,
    pub is_backup: bool,
    /// The files that were tried before, with their bytes.
    pub damaged: Vec<(String, Vec<u8>)>,
}

/// The file, or else its backup. The error says why the file must be left alone.
pub fn find<T>(
    storage: &dyn Storage,
    name: &str,
    read: impl Fn(&[u8]) -> Result<T, Fault>,
) -> Result<Found<T>, Notice> {
    let mut damaged = Vec::new();
    for file in [name.to_owned(), backup_of(name)] {
        let about = |notice: Notice| notice.with("file", storage.locate(&file));
        let unreadable = |cause| about(Notice::new("notice-unreadable")).with("cause", cause);
        let Some(bytes) = storage.read(&file).map_err(unreadable)? else { continue };
        match read(&bytes) {
            Ok(value) => return Ok(Found { good: Some((value, bytes)), is_backup: file != name, damaged }),
            Err(Fault::Damaged) => damaged.push((file, bytes)),
            Err(Fault::Newer) => return Err(about(Notice::new("notice-newer"))),
            Err(Fault::Unwritable) => return Err(about(Notice::new("notice-unwritable-state"))),
        }
    }
    Ok(Found { good: None, is_backup: false, damaged })
}

/// Sets damaged files aside, which `notices` then tell, and keeps the last good content as the backup.
pub fn update(
    storage: &dyn Storage,
    name: &str,
    change: &Change,
    notices: &mut Vec<Notice>,
) -> Result<(), Notice> {
    let _lock = storage.lock();
    let about = |notice: Notice, file: &str| notice.with("file", storage.locate(file));
    let unsaved = |cause| about(Notice::new("notice-unsaved"), name).with("cause", cause);
    let Found { good, is_backup, damaged } = find(storage, name, |bytes| change(Some(bytes)))?;
    let set_aside =
        if good.is_some() { Notice::new("notice-damaged-backup") } else { Notice::new("notice-damaged") };
    let (new, old) = match good {
        Some((new, old)) if new == old && !is_backup => return Ok(()),
        Some((new, old)) => (new, Some(old)),
        None => (change(None).map_err(|_| about(Notice::new("notice-unwritable-state"), name))?, None),
    };
    for (file, bytes) in damaged {
        let is_free = |aside: &String| !matches!(storage.read(aside), Ok(Some(kept)) if kept != bytes);
        let aside = (1..).map(|number| format!("{file}.damaged-{number}")).find(is_free).unwrap_or_default();
        // A copy, so that what can be salvaged stays in place until the new content does.
        storage.write(&aside, &bytes).map_err(unsaved)?;
        notices.push(about(set_aside.clone(), &aside));
    }
    storage.write(&backup_of(name), old.as_ref().unwrap_or(&new)).map_err(unsaved)?;
    storage.write(name, &new).map_err(unsaved)
}

fn backup_of(name: &str) -> String {
    format!("{name}.bak")
}
