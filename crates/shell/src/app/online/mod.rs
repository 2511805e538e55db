//! Online play as the player goes through it: the way in, the lobby, and a shared match or a race.

mod choices;
mod hosting;
mod naming;
mod play;
mod racing;
mod reception;
mod recording;
mod seats;
mod visit;

pub(crate) use play::OnlinePlay;
pub(crate) use reception::{Reception, Welcome};
pub(crate) use visit::{Farewell, OnlineGame, Origin};
