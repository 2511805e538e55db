//! For build scripts: chooses what goes into the program, since the page's download has a limit.

mod browser;
mod font;
mod rules;

use std::path::PathBuf;
use std::{env, fs, io};

pub use font::outlines_only;

/// Sets `EMBEDDED_ASSETS` to the crate's `assets` folder or, for a browser, to a copy of what the hall needs.
/// The rest of a game's files then make a pack, whose path is in `ASSET_PACK` for `scripts/build-web.sh`.
pub fn assets() -> io::Result<()> {
    println!("cargo:rerun-if-changed=assets");
    let mut folder = folder_in("CARGO_MANIFEST_DIR")?.join("assets");
    if env::var("CARGO_CFG_TARGET_FAMILY").is_ok_and(|family| family == "wasm") {
        let parted = browser::part(&folder, &folder_in("OUT_DIR")?.join("browser"))?;
        parted.pack.inspect(|pack| println!("cargo:rustc-env=ASSET_PACK={}", pack.display()));
        folder = parted.built_in;
    }
    println!("cargo:rustc-env=EMBEDDED_ASSETS={}", folder.display());
    Ok(())
}

/// Sets `RULES` to a hash of the crate's files whose paths begin with one of `starts`, such as `src/rules`.
pub fn rules(starts: &[&str]) -> io::Result<()> {
    starts
        .iter()
        .filter(|start| start.starts_with("src/"))
        .for_each(|start| println!("cargo:rerun-if-changed={start}"));
    println!("cargo:rustc-env=RULES={:016x}", rules::version(&folder_in("CARGO_MANIFEST_DIR")?, starts)?);
    Ok(())
}

/// Writes a file for `include_bytes!` to find in `OUT_DIR`.
pub fn write(name: &str, bytes: &[u8]) -> io::Result<()> {
    fs::write(folder_in("OUT_DIR")?.join(name), bytes)
}

fn folder_in(variable: &str) -> io::Result<PathBuf> {
    env::var_os(variable).map(PathBuf::from).ok_or_else(|| io::Error::other(format!("{variable} is not set")))
}
