//! For build scripts: chooses what goes into the program, since the page's download has a limit.

mod browser;
mod font;
mod rules;

use std::path::PathBuf;
use std::{env, fs, io};

use browser::Files;

/// Sets `EMBEDDED_ASSETS` to the crate's `assets` folder or, for a browser, to a copy of what the hall needs.
/// The rest of a game's files then make a pack, whose path is in `ASSET_PACK` for `scripts/build-web.sh`.
pub fn assets() -> io::Result<()> {
    assets_and(Files::new())
}

/// As [`assets`], and writes a TrueType font as `name` for `include_bytes!` to find in `OUT_DIR`. For a browser that
/// file ends before the outlines, and the rest of it is in the pack, under the same name.
pub fn assets_and_font(name: &str, font: &[u8]) -> io::Result<()> {
    let (font, file) = (font::trimmed(font), folder_in("OUT_DIR")?.join(name));
    if is_for_a_browser() {
        fs::write(file, font.measures)?;
        assets_and(Files::from([(name.to_owned(), font.outlines)]))
    } else {
        fs::write(file, [font.measures, font.outlines].concat())?;
        assets()
    }
}

fn assets_and(packed: Files) -> io::Result<()> {
    println!("cargo:rerun-if-changed=assets");
    let mut folder = folder_in("CARGO_MANIFEST_DIR")?.join("assets");
    if is_for_a_browser() {
        let parted = browser::part(&folder, packed, &folder_in("OUT_DIR")?.join("browser"))?;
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

fn is_for_a_browser() -> bool {
    env::var("CARGO_CFG_TARGET_FAMILY").is_ok_and(|family| family == "wasm")
}

fn folder_in(variable: &str) -> io::Result<PathBuf> {
    env::var_os(variable).map(PathBuf::from).ok_or_else(|| io::Error::other(format!("{variable} is not set")))
}
