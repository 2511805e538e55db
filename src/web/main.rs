//! The shell in a browser. The page's script, in `web/`, does all that touches the browser and calls these.

#[path = "../games.rs"]
mod games;
mod hall;
mod kept_files;
mod page;
mod replay;
mod voice;

/// The page and its audio thread each load the module, and then make what they need of it.
fn main() {}
