//! Looks for what some tests need from outside the repository, so that they are skipped where it is missing.

use std::path::Path;
use std::process::Command;

fn main() {
    println!("cargo::rustc-check-cfg=cfg(has_public_songs, has_small_disk)");
    println!("cargo::rerun-if-changed=build.rs");

    let songs = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/midi");
    println!("cargo::rustc-env=PUBLIC_SONGS={}", songs.display());
    // Cargo would run this again in every build if it watched a missing folder.
    if songs.is_dir() {
        println!("cargo::rerun-if-changed={}", songs.display());
        println!("cargo::rustc-cfg=has_public_songs");
    }

    // The mount is seen by that one process, and goes with it.
    let mount = Command::new("unshare").args(["-rm", "mount", "-t", "tmpfs", "none", "."]).output();
    if mount.is_ok_and(|output| output.status.success()) {
        println!("cargo::rustc-cfg=has_small_disk");
    }
}
