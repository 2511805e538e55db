//! What each command does.

mod bench;
mod check;
mod help;
mod list;
mod order;
mod output;
mod play;
mod progress;
mod replacing;
mod replay;
mod share;
mod sim;

pub use bench::bench;
pub use check::check;
pub use help::{completions, manual};
pub use list::list;
pub use play::play;
pub use progress::{export, import};
pub use replay::replay;
pub use share::share;
pub use sim::sim;
