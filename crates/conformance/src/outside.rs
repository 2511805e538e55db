//! Tests that need something from outside the repository. Where `build.rs` did not find it, they are listed
//! as ignored, with the reason. `cargo clean -p fliperama-conformance` makes it look again.

use std::path::Path;

/// A file of the public MIDI collection in `../shared/midi`, for a [`test_with_public_songs`].
pub fn public_song(name: &str) -> Vec<u8> {
    let path = Path::new(env!("PUBLIC_SONGS")).join(name);
    std::fs::read(&path).unwrap_or_else(|error| panic!("{}: {error}", path.display()))
}

#[cfg(has_public_songs)]
#[macro_export]
macro_rules! test_with_public_songs {
    ($test:item) => {
        #[test]
        $test
    };
}

#[cfg(not(has_public_songs))]
#[macro_export]
macro_rules! test_with_public_songs {
    ($test:item) => {
        #[test]
        #[ignore = "skipped: there is no ../shared/midi"]
        $test
    };
}

#[cfg(has_small_disk)]
#[macro_export]
macro_rules! test_with_small_disk {
    ($test:item) => {
        #[test]
        $test
    };
}

#[cfg(not(has_small_disk))]
#[macro_export]
macro_rules! test_with_small_disk {
    ($test:item) => {
        #[test]
        #[ignore = "skipped: this system lets no test mount a disk of its own"]
        $test
    };
}
