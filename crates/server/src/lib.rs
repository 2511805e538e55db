//! The server: it offers the browser version, relays the messages of rooms, and stores nothing. It knows no game.
//! Internal to Fliperama; `docs/server.md` says how to run it, and `docs/development/server.md` how it works.

mod allowance;
mod limits;
mod listener;
mod log;
mod metered;
mod outbox;
mod rooms;
mod routes;
mod session;
mod site;
mod state;
mod visitor;
mod visitors;

pub use allowance::Rate;
pub use limits::Limits;
pub use listener::{listen, serve};
pub use rooms::FirstLetters;
pub use site::Site;
pub use state::Settings;
