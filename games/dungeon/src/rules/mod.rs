//! The game as a value. [`World`] is the play; [`Game`] adds what is only seen, heard and counted.

mod area;
mod body;
mod boss;
mod boss_kind;
mod camera;
mod collide;
mod deeds;
mod effects;
mod enemy;
mod event;
mod game;
mod gear;
mod gun;
mod hero;
mod level;
mod loot;
mod missile;
mod money;
mod pet;
mod play;
mod possible;
mod props;
mod setup;
mod stall;
#[cfg(test)]
mod tests;
mod world;

pub use area::Area;
pub use body::{Body, Burst, Setting};
pub use boss::{Boss, Stance};
pub use boss_kind::{BossKind, Pattern};
pub use camera::SCREEN;
pub use deeds::{DEEDS, Deed, Tally};
pub use effects::{Mark, NOTICE_TICKS, Speck};
pub use enemy::{Enemy, Kind, Mood, Species};
pub use event::Event;
pub use game::Game;
pub use gear::{Ability, Ammo, CATALOGUE, Gear, Item, Prowess};
pub use gun::{BEAM_TICKS, FULL_ROUNDS, RELOAD_TICKS, Shot};
pub use hero::GRACE_TICKS;
pub use level::{
    CYCLE, Eruption, LARGEST_MAP, LIFT_WIDTH, Lesson, Level, Lift, Placed, Region, STAGES, TILE, Thing, Tile,
    cell_of, foot_of, jet_share,
};
pub use loot::Prize;
pub use missile::{Missile, MissileKind};
pub use money::Money;
pub use pet::{Pet, PetKind};
pub use props::Breakable;
#[cfg(test)]
pub use props::cache_area;
pub use setup::Setup;
pub use stall::Ware;
pub use world::{DYING_TICKS, LEAVING_TICKS, Phase, World, door_area};
