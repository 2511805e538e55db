//! Runs being stepped: the [`Driver`] itself, who can hold its seats, and its uses with no window.

mod bench;
mod input_log;
mod meeting;
mod online_sim;
mod pacer;
mod player;
mod recording;
mod rewind;
mod sim;
mod stepping;

pub use bench::Timings;
pub use input_log::{InputLog, LogError};
pub use meeting::{Meeting, battle_request};
pub(crate) use meeting::{Party, note_race_tick, offer, offer_of};
pub use online_sim::{OnlineResult, OnlineSim};
pub(crate) use pacer::Pacer;
pub use player::Player;
pub(crate) use player::StandIn;
pub(crate) use rewind::Rewind;
pub use sim::Sim;
pub(crate) use stepping::Driver;
