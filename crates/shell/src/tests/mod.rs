//! The shell as a player meets it, with a toy game and a disk in memory.

mod assists;
mod controls;
mod disk;
mod player_files;
mod playing;
mod rig;
mod saves;
mod settings;
mod transfer;

#[test]
fn every_sprite_sound_and_message_named_exists() {
    conformance::names::check_sources(&crate::ASSETS, env!("CARGO_MANIFEST_DIR"));
}

#[test]
fn the_music_passes_review() {
    conformance::names::review_music(&crate::ASSETS);
}
