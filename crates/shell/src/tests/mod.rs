//! The shell as a player meets it, with a toy game and a disk in memory.

mod assists;
mod carrying;
mod challenges;
mod closing;
mod controls;
mod diary;
mod exhibits;
mod pads;
mod player_files;
mod players;
mod playing;
mod replays;
mod rig;
mod saves;
mod scores;
mod settings;
mod snapshots;
mod tournament;
mod transfer;

#[test]
fn every_sprite_sound_and_message_named_exists() {
    conformance::names::check_sources(&crate::assets::ASSETS, env!("CARGO_MANIFEST_DIR"));
    conformance::names::check_sources(
        &crate::assets::ASSETS,
        concat!(env!("CARGO_MANIFEST_DIR"), "/../store"),
    );
    conformance::names::check_sources(&crate::assets::ASSETS, concat!(env!("CARGO_MANIFEST_DIR"), "/../net"));
}

#[test]
fn the_music_passes_review() {
    conformance::names::review_music(&crate::assets::ASSETS);
}
