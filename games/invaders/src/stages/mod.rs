//! What is fought, as tables: the kinds of enemy, Classic's waves, and Arcade's sectors and bosses.

pub mod boss_plan;
mod bosses;
mod fever;
mod grade;
mod kind;
mod own;
pub mod plan;
mod sector;
mod sectors;
mod speed;
mod waves;
mod weapon;

pub use fever::FEVER_SQUADS;
pub use grade::{Grade, Showing};
pub use kind::{Kind, Outlook};
pub use own::{LARGEST_FORMATION, OwnWave, legend};
pub use sector::{ArcadeStage, Hazard, SECTORS, STAGES_IN_A_SECTOR};
pub use speed::per_second;
pub use waves::{DESIGNED_WAVES, Wave};
pub use weapon::Weapon;
