//! The files of the game's `assets` folder, which are built into the program.

use kit::Assets;

pub static ASSETS: Assets = Assets::new(include_dir::include_dir!("$EMBEDDED_ASSETS"));
