//! What each command does.

mod bench;
mod check;
mod list;
mod order;
mod output;
mod play;
mod sim;

pub use bench::bench;
pub use check::check;
pub use list::list;
pub use play::play;
pub use sim::sim;
