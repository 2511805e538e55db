//! What a player sees around a game, and the one driver of runs. Internal to Fliperama.
//!
//! It runs with no window and names no game: a platform feeds a [`Shell`] its [`Event`]s and the time, and
//! shows its frames. Each module below may use only those after it.
//!
//! | module | its job |
//! | --- | --- |
//! | `app` | joins the rest: where the player is, and what each screen's answer leads to |
//! | `screens` | the hall, pause, options, controls, top tens, replays, lobby and questions |
//! | `export` | carrying progress and stages |
//! | `editor` | a map under the editor's tools, the player's stages and sets, and the autopilot's proof |
//! | `clip`, `player_files`, `launch`, `options`, `display` | GIFs of play; songs and maps; what a platform starts it with; settings; the resolution, fades and notices |
//! | `diary` | what the hall remembers of a player: time, music heard, daily challenges and a tournament |
//! | `input` | from keys and pads to a run's input and a menu's moves |
//! | `driver` | steps and records every run: played, simulated, online, replayed, previewed or timed |
//! | `sound`, `game`, `platform` | cues and the music's clock; a game with its types erased; events and wishes |

mod app;
mod assets;
mod clip;
mod diary;
mod display;
mod driver;
mod editor;
mod export;
mod game;
mod input;
mod launch;
mod options;
mod platform;
mod player_files;
mod screens;
mod sound;
#[cfg(test)]
mod tests;

pub use app::{ReplayBar, Shell, TouchButton, Whereabouts};
pub use display::{Choice, Surface, Transcript};
pub use driver::{
    InputLog, LogError, Meeting, OnlineResult, OnlineSim, Playback, Player, Sim, Standing, Timings,
    battle_request, tell_replay_fault,
};
pub use editor::{ProofOrder, Prover};
pub use export::{export_progress, formats as save_formats, has_all_progress, import_progress};
pub use game::{Day, Game, open_code};
pub use launch::{DirectRun, Launch, Opening};
pub use platform::{ClipboardWish, Event, Rumble, Wishes};
pub use player_files::{Chosen, FileWish, MemoryFiles, PlayerFiles};
pub use store::{Replay, ReplayFault, is_export};
