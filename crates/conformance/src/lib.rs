//! The tests that every game must pass, and rigs for a game's own tests. Internal to Fliperama.
//!
//! A game joins with one line in a test module: `conformance::suite!(MyGame);`

pub mod editing;
pub mod flashes;
pub mod hints;
pub mod layout;
pub mod lettering;
mod menu_rig;
pub mod menus;
pub mod names;
pub mod novice;
mod outside;
mod playing;
pub mod race;
pub mod runs;
pub mod saves;
mod screen;
pub mod toy;

pub use menu_rig::{MemoryHost, MenuRig};
pub use novice::novice_tries;
pub use outside::public_song;
pub use playing::{play, play_bot};
pub use screen::Screen;

#[macro_export]
macro_rules! suite {
    ($game:ty) => {
        $crate::suite!($game:
            runs::random_input_never_panics
            runs::the_same_input_gives_the_same_hash
            runs::rolling_back_each_tick_changes_nothing
            runs::the_bot_can_win_every_story_stage
            runs::an_idle_player_wins_no_story_stage
            runs::the_launcher_preview_plays
            novice::the_novice_starts_late_and_follows_its_seed
            saves::a_loaded_save_goes_on_exactly
            saves::an_impossible_save_is_refused_or_harmless
            saves::an_impossible_setup_is_refused_or_harmless
            menus::random_presses_never_panic_in_the_menus
            lettering::no_text_in_the_menus_overlaps_or_leaves_its_box
            lettering::no_text_in_a_run_overlaps_or_leaves_its_box
            lettering::the_theme_keeps_names_as_they_were_typed
            editing::every_piece_and_setting_has_its_words_and_picture
            editing::a_new_stage_plays_and_comes_back_from_its_code
            editing::no_edit_makes_a_map_that_cannot_be_drawn
            flashes::the_last_stage_does_not_flash
            names::what_the_shell_asks_for_exists
        );

        #[test]
        #[ignore = "slow: draws every tick of every stage"]
        fn no_stage_flashes() {
            $crate::flashes::no_stage_flashes::<$game>();
        }

        #[test]
        fn every_sprite_sound_and_message_named_exists() {
            $crate::names::check_sources(<$game as kit::Cabinet>::INFO.assets, env!("CARGO_MANIFEST_DIR"));
        }
    };
    ($game:ty: $($module:ident::$test:ident)*) => {
        $(#[test]
        fn $test() {
            $crate::$module::$test::<$game>();
        })*
    };
}
