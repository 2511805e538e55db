//! Parts a crate's assets into what a page has built in, and a pack that it fetches once the hall shows.

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::{fs, io};

/// The sources of the music, and the pictures of the tilesets, which only Tiled reads.
const NEVER_READ: [&str; 2] = [".abc", ".png"];
/// Only a game has one.
const CABINET: &str = "cabinet.svg";
const READ_BY_THE_HALL: [&str; 2] = [CABINET, "text/"];
/// `kit::Assets` reads it: the pack's name, and then a line with the size and the path of each file in it.
const PACK_LIST: &str = "pack.txt";

/// By their paths within the assets.
pub type Files = BTreeMap<String, Vec<u8>>;

pub struct Parted {
    pub built_in: PathBuf,
    pub pack: Option<PathBuf>,
}

/// Empties `output`, and writes both parts there. The pack also takes the files in `late`.
pub fn part(assets: &Path, mut late: Files, output: &Path) -> io::Result<Parted> {
    if output.exists() {
        fs::remove_dir_all(output)?;
    }
    let mut files = Files::new();
    read_into(&mut files, assets, "")?;
    let is_a_game = files.contains_key(CABINET);
    let (mut early, of_the_game): (Files, Files) = files
        .into_iter()
        .partition(|(path, _)| !is_a_game || READ_BY_THE_HALL.iter().any(|start| path.starts_with(start)));
    late.extend(of_the_game);

    let mut parted = Parted { built_in: output.join("assets"), pack: None };
    if !late.is_empty() {
        let name = pack_name(&late);
        let lines: String = late.iter().map(|(path, bytes)| format!("\n{} {path}", bytes.len())).collect();
        early.insert(PACK_LIST.to_owned(), format!("{name}{lines}").into_bytes());
        write(parted.pack.insert(output.join(name)), &late.into_values().flatten().collect::<Vec<_>>())?;
    }
    early.iter().try_for_each(|(path, bytes)| write(&parted.built_in.join(path), bytes))?;
    Ok(parted)
}

/// It follows the content, so that a cache cannot give a program the files of another version.
fn pack_name(files: &Files) -> String {
    let mut hasher = DefaultHasher::new();
    files.hash(&mut hasher);
    format!("{:016x}.bin", hasher.finish())
}

fn read_into(files: &mut Files, folder: &Path, prefix: &str) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let path = format!("{prefix}{}", entry.file_name().display());
        if entry.path().is_dir() {
            read_into(files, &entry.path(), &format!("{path}/"))?;
        } else if !NEVER_READ.iter().any(|ending| path.ends_with(ending)) {
            files.insert(path, fs::read(entry.path())?);
        }
    }
    Ok(())
}

fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    fs::write(path, bytes)
}
