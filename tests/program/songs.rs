//! Songs that say in a roundabout way what their plain twins say.

use std::process::Command;

use tempfile::TempDir;

use crate::PROGRAM;

/// All that is heard while the bot plays a song.
fn heard(name: &str) -> Vec<u8> {
    let folder = TempDir::new().unwrap();
    let song = format!("{}/tests/songs/{name}.mid", env!("CARGO_MANIFEST_DIR"));
    let mut command = Command::new(PROGRAM);
    command.args(["sim", "will", "--file", &song, "--wav", "heard.wav"]);
    let output = command.current_dir(&folder).env("FLIPERAMA_HOME", folder.path()).output().unwrap();
    assert!(output.status.success(), "{name}: {output:?}");
    std::fs::read(folder.path().join("heard.wav")).unwrap()
}

#[test]
fn a_song_sounds_exactly_like_its_plain_twin() {
    for name in ["gs-drums", "two-ports", "coarse-tuning", "stray-note"] {
        assert!(heard(name) == heard(&format!("{name}-plain")), "{name}");
    }
}
