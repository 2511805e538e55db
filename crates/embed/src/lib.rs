//! For build scripts: chooses what goes into the program, since the page's download has a limit.

mod font;

use std::path::{Path, PathBuf};
use std::{env, fs, io};

pub use font::outlines_only;

/// The sources of the music, and the pictures of the tilesets, which only Tiled reads.
const NOT_FOR_A_BROWSER: [&str; 2] = ["abc", "png"];

/// Sets `EMBEDDED_ASSETS` to the crate's `assets` folder or, for a browser, to a copy of what it needs.
pub fn assets() -> io::Result<()> {
    println!("cargo:rerun-if-changed=assets");
    let mut folder = folder_in("CARGO_MANIFEST_DIR")?.join("assets");
    if env::var("CARGO_CFG_TARGET_FAMILY").is_ok_and(|family| family == "wasm") {
        let copy = folder_in("OUT_DIR")?.join("assets");
        if copy.exists() {
            fs::remove_dir_all(&copy)?;
        }
        copy_for_a_browser(&folder, &copy)?;
        folder = copy;
    }
    println!("cargo:rustc-env=EMBEDDED_ASSETS={}", folder.display());
    Ok(())
}

/// Writes a file for `include_bytes!` to find in `OUT_DIR`.
pub fn write(name: &str, bytes: &[u8]) -> io::Result<()> {
    fs::write(folder_in("OUT_DIR")?.join(name), bytes)
}

fn folder_in(variable: &str) -> io::Result<PathBuf> {
    env::var_os(variable).map(PathBuf::from).ok_or_else(|| io::Error::other(format!("{variable} is not set")))
}

fn copy_for_a_browser(from: &Path, to: &Path) -> io::Result<()> {
    fs::create_dir(to)?;
    for entry in fs::read_dir(from)? {
        let name = entry?.file_name();
        let (from, to) = (from.join(&name), to.join(&name));
        if from.is_dir() {
            copy_for_a_browser(&from, &to)?;
        } else if !NOT_FOR_A_BROWSER.iter().any(|ending| from.extension() == Some(ending.as_ref())) {
            fs::copy(from, to)?;
        }
    }
    Ok(())
}
