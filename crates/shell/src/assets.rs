/// The hall's art and music, and the messages of all the shell's screens.
pub(crate) static ASSETS: kit::Assets = kit::Assets::new(include_dir::include_dir!("$EMBEDDED_ASSETS"));
