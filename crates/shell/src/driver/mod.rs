//! Runs being stepped: the [`Driver`] itself, who can hold its seats, and its uses with no window.

mod bench;
mod input_log;
mod lookback;
mod meeting;
mod online_sim;
mod pacer;
mod playback;
mod player;
mod recorder;
mod recording;
mod reel;
mod replay_sim;
mod rewind;
mod rival;
mod sim;
mod stepping;
mod verifier;

pub use bench::Timings;
pub use input_log::{InputLog, LogError};
pub(crate) use lookback::{CLIP_TICKS, Footage, Lookback};
pub use meeting::{Meeting, battle_request};
pub(crate) use meeting::{Party, note_race_tick, offer, offer_of};
pub use online_sim::{OnlineResult, OnlineSim};
pub(crate) use pacer::Pacer;
pub use playback::Playback;
pub use player::Player;
pub(crate) use player::StandIn;
pub(crate) use recorder::{Recorder, replay_of};
pub(crate) use reel::Reel;
pub use replay_sim::tell_replay_fault;
pub(crate) use rewind::Rewind;
pub(crate) use rival::{Lead, Rival};
pub use sim::Sim;
pub(crate) use stepping::Driver;
pub use verifier::Standing;
