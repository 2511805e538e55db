//! What a game may use. Internal to Fliperama: nothing here is a stable interface.
//!
//! A game implements [`Cabinet`]. Its [`Run`] is a value that changes only in `step`; its views draw
//! on a [`Canvas`]; its menus are functions of a [`Ui`], called once a tick.

mod assets;
mod cabinet;
mod challenge;
mod cue;
pub mod edit;
mod errand;
mod extras;
mod faults;
mod file_kind;
mod floating;
mod gfx;
mod ghost;
mod info;
mod input;
mod keys;
mod later;
pub mod map;
mod masher;
mod motion;
mod notice;
mod novice;
mod online;
mod pad_family;
mod particles;
mod progress;
mod recording;
mod request;
mod rng;
mod run;
mod shared;
mod source;
mod stage;
mod text;
mod touch;
mod ui;
mod view;

pub use assets::{Assets, COMMON};
pub use audio::decode_text;
pub use cabinet::{Cabinet, MAIN_BOARD, RULES};
pub use challenge::{Challenge, Challenges, Repertoire, Twist, Twists};
pub use cue::{Cue, Cues, Pace, Piece, Playhead, Sound};
pub use errand::{Errand, Reply};
pub use extras::{Extras, PauseChoice, PauseRow, ReadsFiles, SavedByHand};
pub use faults::Faults;
pub use file_kind::FileKind;
pub use floating::Floating;
pub use gfx::{
    Align, Artwork, Bitmap, Blend, Canvas, Color, Command, Counter, Detail, Face, Font, HEIGHT, Magnifier,
    Paint, Readout, Rect, Shape, Sheet, Sprite, Sprites, Style, WIDTH, WeakSprite, forget_lines, pixel,
    pixel_art,
};
pub use ghost::{Ghost, Ghosts};
pub use glam::{Affine2, BVec2, IVec2, Vec2, ivec2, vec2};
pub use info::Info;
pub use input::{Action, Button, Controls, Device, Input};
pub use keys::{Key, MouseButton, PadButton};
pub use later::Later;
pub use libm;
pub use masher::Masher;
pub use motion::{Clock, ease_out, fade_out, seconds, smooth, sway};
pub use notice::Notice;
pub use novice::{LATE_TICKS, Newcomer, Novice, Sight};
pub use online::{Character, Online, Person, Race, TEAMS};
pub use pad_family::PadFamily;
pub use particles::{Particle, Particles, Popup, Shake, Spray};
pub use progress::{Completion, Ledger, Migration, Progress, RunFacts};
pub use recording::Recording;
pub use request::{Blame, BuiltIn, Refusal, Request};
pub use rng::Rng;
pub use run::{Outcome, Parting, Pilot, Ranked, Run, TICKS_PER_SECOND, Verdict, ticks};
pub use shared::{Shared, state_hash, with_shared_data};
pub use source::Source;
pub use stage::{Mode, Stage};
pub use text::{Arg, Language, Text};
pub use touch::{TouchCell, TouchGroup, TouchLayout};
pub use ui::{
    DeviceNav, FOOT_MARGIN, FOOT_Y, Figure, FileChoice, FileList, FileListStyle, Focus, Host, KeyHint, List,
    ListedFile, Nav, Next, Paged, Pager, PagerStyle, Pick, Preferences, Results, Row, RowState, ScoreEntry,
    Step, Target, Targets, Theme, Ui, Value, draw_key,
};
pub use view::{Prompts, View, Wording};
