//! Export and import of the toy's progress, as the command line does them.

use conformance::toy::Toy;
use kit::{Language, Source};
use store::MemoryStorage as Disk;

use crate::{Game, MemoryFiles, export_progress, import_progress};

/// The file, and the warnings.
pub fn export(disk: &Disk) -> (Vec<u8>, Vec<String>) {
    export_progress(
        &[Game::of::<Toy>()],
        Box::new(disk.clone()),
        Box::<MemoryFiles>::default(),
        Language::English,
    )
}

pub fn exported(disk: &Disk) -> Source {
    Source::new("carried.json", export(disk).0)
}

pub fn import(disk: &Disk, source: &Source) -> Result<String, String> {
    let (storage, files) = (Box::new(disk.clone()), Box::<MemoryFiles>::default());
    import_progress(&[Game::of::<Toy>()], storage, files, source, false, Language::English)
}
